//! Tests of the explorer as people use it: real events go in, and the screen's text comes out.

mod arrows;
mod code;
mod commands;
mod course;
#[cfg(unix)]
mod decoding;
mod editing;
mod encoding;
mod files;
mod graph_words;
mod keeping;
mod learning;
mod legends;
mod levels;
mod metro;
mod mouse_alone;
mod page_panels;
#[cfg(unix)]
mod panicking;
mod pictures;
mod playing;
mod readings;
mod revising;
mod robustness;
mod screens;
mod sizes;
mod stepping;
mod switching;
mod trees;
#[cfg(unix)]
mod watching;

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::runtime::Headless;
use super::{App, Launch, Opened, Origin, screenshot};
use crate::files::examples::Example;
use crate::judge::check;
use crate::puzzle::Puzzle;

/// The columns and rows of the screen that every test starts with.
const USUAL_SIZE: [u16; 2] = [80, 24];
/// The clock moves on by this much at a time.
const FRAME: Duration = Duration::from_millis(10);

/// A person at the explorer. The screen is drawn after each thing that they do, since the mouse is
/// tested against the last frame.
struct User(Headless);

fn example_launch(name: &str) -> Launch {
    let example = Example::named(name).unwrap();
    let opened = Opened { document: example.document(), origin: Origin::Example(example) };
    Launch { opened: Some(opened), ..Launch::default() }
}

/// The key that has this name in the help.
fn key(name: &str) -> KeyEvent {
    if let Some(letter) = name.strip_prefix("Ctrl-") {
        let code = key(&letter.to_lowercase()).code;
        return KeyEvent::new(code, KeyModifiers::CONTROL);
    }
    let code = match name {
        "←" => KeyCode::Left,
        "→" => KeyCode::Right,
        "↑" => KeyCode::Up,
        "↓" => KeyCode::Down,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Backspace" => KeyCode::Backspace,
        "Space" => KeyCode::Char(' '),
        letter => KeyCode::Char(letter.parse().unwrap()),
    };
    KeyEvent::from(code)
}

impl User {
    fn launching(launch: Launch) -> Self {
        let app = App::launch(launch).unwrap();
        let mut user = Self(Headless::new(app, USUAL_SIZE));
        user.screen();
        user
    }

    fn new() -> Self {
        Self::launching(Launch::default())
    }

    /// Starts with a built-in example open.
    fn with(example: &str) -> Self {
        Self::launching(example_launch(example))
    }

    /// Starts as `--answer` does, with a program's output for the input.
    fn checking(input: &str, output: &str) -> Self {
        let document = Self::new().0.app.read("in", input).unwrap().document;
        let puzzles = document.clone().into_puzzles();
        let checks = check(puzzles, output, |_, puzzle| Ok::<_, ()>(puzzle.smallest_set().best))
            .flatten()
            .collect();
        let opened = Opened { document, origin: Origin::Given };
        Self::launching(Launch { opened: Some(opened), checks, ..Launch::default() })
    }

    /// Does the same as [`Self::presses`], but takes and returns the user by value.
    fn then(mut self, keys: &str) -> Self {
        self.presses(keys);
        self
    }

    /// Moves the clock on, a frame at a time.
    fn waits(&mut self, seconds: f64) -> &mut Self {
        let frames = (seconds / FRAME.as_secs_f64()).round() as u32;
        for _ in 0..frames {
            self.0.app.now += FRAME;
            self.0.settle();
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.send_without_settling(event);
        self.screen();
        self
    }

    /// Sends an event, but does none of the work that it asks for and draws nothing.
    fn send_without_settling(&mut self, event: Event) {
        self.0.app.handle(event, self.0.app.now);
    }

    fn resizes(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.0.size = Rect::new(0, 0, columns, rows);
        self.send(Event::Resize(columns, rows))
    }

    /// Presses each of the keys, whose names are separated by spaces.
    fn presses(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.send(Event::Key(key(name)));
        }
        self
    }

    /// Types a line, then presses Enter.
    fn enters(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.send(Event::Key(KeyCode::Char(letter).into()));
        }
        self.presses("Enter")
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        let event = MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE };
        self.send(Event::Mouse(event))
    }

    fn drags(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to)
    }

    fn clicks_at(&mut self, at: Position) -> &mut Self {
        self.drags(at, at)
    }

    #[track_caller]
    fn clicks(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.clicks_at(at)
    }

    /// The text of the screen, once all the work that is due is done.
    fn screen(&mut self) -> String {
        self.0.settle();
        screenshot::text(&self.0.draw())
    }

    /// The middle of the first place where this is written.
    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let screen = self.screen();
        for (row, line) in screen.lines().enumerate() {
            if let Some(start) = line.find(text) {
                let column = line[..start].width() + text.width() / 2;
                return Position::new(column as u16, row as u16);
            }
        }
        panic!("no {text:?} in\n{screen}");
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// Follows hints in play mode, and returns whether fewer than `move_limit` moves solved the
    /// puzzle. The third hint for a move makes that move.
    fn solves_by_hints(&mut self, move_limit: usize) -> bool {
        for _ in 0..move_limit {
            if self.screen().contains("Solved") {
                return true;
            }
            self.presses("h h h");
        }
        false
    }

    /// The shell command on show, with the line breaks that it has on the screen.
    #[cfg(unix)]
    fn shell_command(&mut self) -> String {
        let screen = self.screen();
        let from_command = screen.lines().skip_while(|line| !line.starts_with("chainwalk "));
        let lines: Vec<&str> = from_command.take_while(|line| !line.starts_with('╰')).collect();
        lines.join("\n")
    }

    fn puzzle(&self) -> Puzzle {
        self.0.app.tab().puzzle().clone()
    }
}
