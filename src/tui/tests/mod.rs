//! The explorer as people use it: real events in, and the screen's text out.

mod commands;
#[cfg(unix)]
mod decoding;
mod editing;
mod encoding;
mod files;
mod keeping;
mod learning;
#[cfg(unix)]
mod panicking;
mod pictures;
mod playing;
mod robustness;
mod screens;
mod sizes;
mod stepping;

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

struct User(Headless);

fn example_launch(name: &str) -> Launch {
    let example = Example::named(name).unwrap();
    Launch {
        opened: Some(Opened { document: example.document(), origin: Origin::Example(example) }),
        ..Launch::default()
    }
}

/// A key by its name in the help.
fn key(name: &str) -> KeyEvent {
    if let Some(letter) = name.strip_prefix("Ctrl-") {
        return KeyEvent::new(key(&letter.to_lowercase()).code, KeyModifiers::CONTROL);
    }
    KeyEvent::from(match name {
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
    })
}

impl User {
    fn launching(launch: Launch) -> Self {
        let mut user = Self(Headless::new(App::launch(launch).unwrap(), [80, 24]));
        user.screen();
        user
    }

    fn new() -> Self {
        Self::launching(Launch::default())
    }

    /// As `--answer` starts.
    fn checking(input: &str, output: &str) -> Self {
        let document = Self::new().0.app.read("in", input).unwrap().document;
        let puzzles = document.clone().into_puzzles();
        let checks = check(puzzles, output, |_, puzzle| Ok::<_, ()>(puzzle.smallest_set().best))
            .flatten()
            .collect();
        Self::launching(Launch {
            opened: Some(Opened { document, origin: Origin::Given }),
            checks,
            ..Launch::default()
        })
    }

    fn then(mut self, keys: &str) -> Self {
        self.presses(keys);
        self
    }

    /// Moves the clock on, a frame at a time.
    fn waits(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 100.0).round() as u32 {
            self.0.app.now += Duration::from_millis(10);
            self.0.settle();
        }
        self
    }

    fn with(example: &str) -> Self {
        Self::launching(example_launch(example))
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.0.app.handle(event, self.0.app.now);
        self.screen();
        self
    }

    fn resizes(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.0.size = Rect::new(0, 0, columns, rows);
        self.send(Event::Resize(columns, rows))
    }

    fn presses(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |user, name| user.send(Event::Key(key(name))))
    }

    /// Types a line, then presses Enter.
    fn enters(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| _ = self.send(Event::Key(KeyCode::Char(letter).into())));
        self.presses("Enter")
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn drags(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from)
            .mouse(MouseEventKind::Drag(MouseButton::Left), to)
            .mouse(MouseEventKind::Up(MouseButton::Left), to)
    }

    fn clicks_at(&mut self, at: Position) -> &mut Self {
        self.drags(at, at)
    }

    #[track_caller]
    fn clicks(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.clicks_at(at)
    }

    fn screen(&mut self) -> String {
        self.0.settle();
        screenshot::text(&self.0.draw())
    }

    /// The middle of the first place where this is written.
    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let found = (0..).zip(screen.lines()).find_map(|(y, line)| {
            Some(Position::new((line[..line.find(text)?].width() + text.width() / 2) as u16, y))
        });
        let Some(at) = found else { panic!("no {text:?} in\n{screen}") };
        at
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

    fn puzzle(&self) -> Puzzle {
        self.0.app.tab().puzzle().clone()
    }
}
