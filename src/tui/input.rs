//! Keys, pastes and mouse gestures, turned into commands.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::commands::{Key, looking};
use super::dialogs::page::Page;
use super::dialogs::{self, Request};
use super::modes::Gesture;
use super::paint::Target;
use super::session::{Opened, Origin};
use super::{App, Reply};
use crate::search::{Direction, Pick};

/// A press of the left button that has not yet been released.
#[derive(Clone, Copy)]
pub struct Press {
    target: Target,
    last: Position,
    has_moved: bool,
}

/// The key that a character of plain input stands for.
pub fn typed(letter: char) -> KeyEvent {
    match letter {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x08' | '\x7f' => KeyCode::Backspace.into(),
        '\x01'..='\x1a' => {
            KeyEvent::new(KeyCode::Char(char::from(letter as u8 + 0x60)), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(letter).into(),
    }
}

/// Windows reports AltGr as Ctrl with Alt, along with the character that it typed.
pub fn without_alt_gr(mut key: KeyEvent) -> KeyEvent {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(alt_gr) && matches!(key.code, KeyCode::Char(_)) {
        key.modifiers.remove(alt_gr);
    }
    key
}

impl App {
    pub fn handle(&mut self, event: Event, now: Duration) {
        self.now = now;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(without_alt_gr(key)),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.act(|app| app.paste(&text)),
            _ => {}
        }
    }

    /// Whether characters that arrived all at once are a paste that came without its brackets,
    /// and not keys that were typed ahead.
    pub fn is_paste(&self, burst: &str) -> bool {
        let text = burst.trim_end();
        let is_one_line = !text.contains(['\r', '\n']);
        let opens_a_line = text
            .trim_start_matches(['\t', 'c', 'e', 's', 'p'])
            .starts_with(['i', 'o', 'g', 'T', 'N', 'S', 'X', ':']);
        let is_numbers = text.len() <= 8
            && text.chars().all(|letter| letter.is_ascii_digit() || letter.is_whitespace());
        let has_controls =
            text.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
        if is_numbers || has_controls || is_one_line && (opens_a_line || self.dialog.is_some()) {
            return false;
        }
        self.read("paste", text).is_ok()
            || !opens_a_line
                && self.dialog.is_none()
                && text.len() >= 12
                && text.trim().contains(' ')
    }

    fn key(&mut self, mut key: KeyEvent) {
        if Key::of(key) == Key::Ctrl('h') {
            key = KeyCode::Backspace.into();
        }
        if key.modifiers.contains(KeyModifiers::ALT) {
            // Terminals send Alt with a key as Esc and that key. Only a line of text has a use for Alt.
            let is_word_move =
                matches!(key.code, KeyCode::Char('b' | 'f' | 'd') | KeyCode::Backspace);
            if is_word_move && self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text()) {
                return self.act(|app| dialogs::send(app, Request::Key(key)));
            }
            self.key(KeyCode::Esc.into());
            key.modifiers.remove(KeyModifiers::ALT);
        }
        if self.dialog.is_none() && self.mode_and_tab().0.skip() {
            return;
        }
        let pressed = Key::of(key);
        match (
            self.commands().into_iter().find(|command| command.keys.contains(&pressed)),
            key.code,
        ) {
            (Some(_), KeyCode::Char(digit @ '0'..='9')) => {
                self.act(|app| app.digit(digit as u8 - b'0'))
            }
            (Some(command), _) => self.run(command),
            (None, _) => self.transact(|app| dialogs::send(app, Request::Key(key))),
        }
    }

    /// Pasted text goes into an open line, or else is read as a puzzle. It is never taken as keys.
    fn paste(&mut self, text: &str) -> Reply {
        if self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text()) {
            return dialogs::send(self, Request::Paste(text.to_owned()));
        }
        self.dialog = None;
        match self.read("paste", text) {
            Ok(reading) => {
                let note = reading.note();
                self.open(Opened { document: reading.document, origin: Origin::Pasted })
                    .map(|remark| note.or(remark))
            }
            Err(error) => self.show(Page::new("That paste is not a puzzle", vec![error])),
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let now = self.now;
        self.act(|app| {
            let (mode, tab) = app.mode_and_tab();
            mode.gesture(tab, gesture, now)
        });
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let cell = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.hits.at(cell)) {
            (MouseEventKind::Down(_), _)
                if self.dialog.is_none() && self.mode_and_tab().0.skip() => {}
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => self.press(cell, target),
            (MouseEventKind::Down(MouseButton::Right), Some(Target::Pick(pick))) => {
                self.gesture(Gesture::RightClick(pick))
            }
            (MouseEventKind::Drag(MouseButton::Left), _) => self.drag_to(cell),
            (MouseEventKind::Up(MouseButton::Left), target) => self.release(cell, target),
            (MouseEventKind::ScrollUp, target) => {
                self.act(|app| app.wheel(Direction::Back, cell, target))
            }
            (MouseEventKind::ScrollDown, target) => {
                self.act(|app| app.wheel(Direction::Forward, cell, target))
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Position, target: Target) {
        self.press = Some(Press { target, last: cell, has_moved: false });
        match target {
            Target::Run(command) => {
                // A command that is not the dialog's own was chosen from the help, which has done its job.
                if !self.commands().iter().any(|other| other.is(command)) {
                    self.dialog = None;
                }
                self.press = None;
                self.run(command);
            }
            Target::Choose(index) if self.dialog.is_some() => {
                self.act(|app| dialogs::send(app, Request::Choose(index)))
            }
            Target::Choose(index) => self.gesture(Gesture::Choose(index)),
            Target::Step(step) | Target::Scrub(step) => self.gesture(Gesture::Travel(step)),
            Target::Pick(_) | Target::Canvas | Target::Inert => {}
        }
    }

    fn drag_to(&mut self, cell: Position) {
        let Some(Press { target, last, .. }) = self.press.filter(|press| press.last != cell) else {
            return;
        };
        self.press = Some(Press { target, last: cell, has_moved: true });
        match (target, self.hits.canvas) {
            (Target::Scrub(_), _) => self
                .hits
                .scrubbed(cell.x)
                .into_iter()
                .for_each(|step| self.gesture(Gesture::Travel(step))),
            (Target::Pick(Pick::Vertex(from)), Some(canvas)) => {
                self.gesture(Gesture::Drag(from, canvas.point(cell)))
            }
            (Target::Canvas, Some(canvas)) => {
                let share = |from: u16, to: u16, size: u16| {
                    (f64::from(from) - f64::from(to)) / f64::from(size.max(1))
                };
                let camera = &mut self.tab_mut().camera;
                *camera = camera.panned([
                    share(last.x, cell.x, canvas.area.width),
                    share(last.y, cell.y, canvas.area.height),
                ]);
            }
            _ => {}
        }
    }

    fn release(&mut self, cell: Position, under: Option<Target>) {
        let Some(Press { target, last, has_moved }) = self.press.take() else { return };
        let point = self
            .hits
            .canvas
            .filter(|canvas| canvas.area.contains(cell))
            .map(|canvas| canvas.point(cell));
        self.mode_and_tab().0.interrupt();
        self.gesture(match (target, under, point) {
            (Target::Pick(pick), Some(Target::Pick(other)), _) if pick == other => {
                Gesture::Click(pick)
            }
            (Target::Pick(Pick::Vertex(from)), Some(Target::Pick(Pick::Vertex(to))), _) => {
                Gesture::Join(from, to)
            }
            (Target::Pick(Pick::Vertex(from)), _, Some(point)) => Gesture::Drop(from, point),
            (Target::Canvas, _, Some(point)) if !has_moved && last == cell => {
                Gesture::ClickAt(point)
            }
            _ => return,
        });
    }

    fn wheel(&mut self, direction: Direction, cell: Position, target: Option<Target>) -> Reply {
        match target {
            _ if self.dialog.is_some() => dialogs::send(self, Request::Move(direction, 1)),
            _ if self.hits.canvas.is_some_and(|canvas| canvas.area.contains(cell)) => {
                looking::zoom(self, direction.reversed())
            }
            Some(Target::Scrub(_) | Target::Step(_)) => {
                let (now, (mode, tab)) = (self.now, self.mode_and_tab());
                mode.gesture(tab, Gesture::Wheel(direction), now)
            }
            _ => looking::scroll(self, direction),
        }
    }
}
