//! Keys, as the command table names them.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
    /// Shift with a key that is not a character.
    Shift(KeyCode),
    /// Any digit, which goes to the mode.
    Digit,
}

pub const fn key(letter: char) -> Key {
    Key::Plain(KeyCode::Char(letter))
}

pub const LEFT: Key = Key::Plain(KeyCode::Left);
pub const RIGHT: Key = Key::Plain(KeyCode::Right);
pub const UP: Key = Key::Plain(KeyCode::Up);
pub const DOWN: Key = Key::Plain(KeyCode::Down);
pub const HOME: Key = Key::Plain(KeyCode::Home);
pub const END: Key = Key::Plain(KeyCode::End);
pub const ENTER: Key = Key::Plain(KeyCode::Enter);
pub const ESC: Key = Key::Plain(KeyCode::Esc);
pub const TAB: Key = Key::Plain(KeyCode::Tab);
pub const PAGE_UP: Key = Key::Plain(KeyCode::PageUp);
pub const PAGE_DOWN: Key = Key::Plain(KeyCode::PageDown);
pub const DELETE: Key = Key::Plain(KeyCode::Delete);
pub const BACKSPACE: Key = Key::Plain(KeyCode::Backspace);
pub const SPACE: Key = key(' ');

impl Key {
    pub fn of(event: KeyEvent) -> Self {
        match event.code {
            KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => Self::Ctrl(letter),
            KeyCode::Char('0'..='9') => Self::Digit,
            // Shift is already part of a character, as its case.
            KeyCode::Char(_) => Self::Plain(event.code),
            code if event.modifiers.contains(KeyModifiers::SHIFT) => Self::Shift(code),
            code => Self::Plain(code),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ctrl(letter) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Shift(code) => write!(out, "Shift-{}", Self::Plain(code)),
            Self::Digit => out.write_str("0-9"),
            Self::Plain(KeyCode::Char(letter)) if letter != ' ' => write!(out, "{letter}"),
            Self::Plain(code) => out.write_str(name_of(code)),
        }
    }
}

/// The name of a key that types nothing visible. It knows only the keys that commands use.
fn name_of(code: KeyCode) -> &'static str {
    match code {
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Esc",
        KeyCode::Tab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        _ => "Space",
    }
}
