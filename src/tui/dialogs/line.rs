//! A line of text that is being typed.

use std::path::PathBuf;

use crossterm::event::{Event, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use super::Request;
use crate::figure::Role;
use crate::tui::paint::{Line, ink};
use crate::words::{grouped, printable};

/// The most bytes that a paste may bring a line to.
const LONGEST: usize = 100_000;
/// The columns kept for the mark before the text, and for the cursor and what follows it.
const RESERVED_COLUMNS: usize = 4;

#[derive(Default)]
pub struct TextLine {
    input: Input,
    /// A suggestion is replaced whole by typing, until the cursor is moved in it.
    is_suggestion: bool,
}

impl TextLine {
    pub fn suggesting(text: &str) -> Self {
        Self { input: Input::new(text.to_owned()), is_suggestion: !text.is_empty() }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Returns whether the request was one for a line of text. It fails if a paste is too long.
    pub fn edit(&mut self, request: &Request) -> Result<bool, String> {
        match request {
            Request::Key(key) => {
                let Some(edit) = edit_for(*key) else { return Ok(false) };
                self.apply(edit);
            }
            Request::Paste(text) => self.paste(text)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn apply(&mut self, edit: InputRequest) {
        if self.is_suggestion && matches!(edit, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.is_suggestion = false;
        self.input.handle(edit);
    }

    /// Inserts the text in one go, since a character at a time would take quadratic time.
    fn paste(&mut self, text: &str) -> Result<(), String> {
        if self.text().len() + text.len() > LONGEST {
            return Err(format!("That is too long: a line holds {} bytes.", grouped(LONGEST)));
        }
        if self.is_suggestion {
            self.input.reset();
            self.is_suggestion = false;
        }

        // The cursor counts characters, not bytes.
        let cursor = self.input.cursor();
        let mut value: String = self.text().chars().take(cursor).collect();
        value.push_str(text);
        value.extend(self.text().chars().skip(cursor));
        self.input = Input::new(value).with_cursor(cursor + text.chars().count());
        Ok(())
    }

    /// The part of the line around its cursor, or `placeholder` while it is empty.
    pub fn shown(&self, width: u16, placeholder: &str) -> Line {
        let width = usize::from(width);
        let letters: Vec<char> = printable(self.text()).chars().collect();
        let (before, rest) = letters.split_at(self.input.cursor().min(letters.len()));
        let before = fitting_end(before, width.saturating_sub(RESERVED_COLUMNS));
        let under_cursor = rest.first().unwrap_or(&' ');
        let after: String = rest.iter().skip(1).take(width).collect();

        let before_role = if self.is_suggestion { Role::Accent } else { Role::Strong };
        let mut line = vec![
            ink("› ", Role::Accent),
            ink(before, before_role).reversed_if(self.is_suggestion).verbatim_if(true),
            ink(under_cursor, Role::Strong).reversed_if(true).verbatim_if(true),
            ink(after, Role::Strong).verbatim_if(true),
        ];
        if letters.is_empty() {
            line.push(ink(format!(" {placeholder}"), Role::Muted));
        }
        line
    }
}

fn edit_for(mut key: KeyEvent) -> Option<InputRequest> {
    // tui-input knows Alt as Meta.
    if key.modifiers == KeyModifiers::ALT {
        key.modifiers = KeyModifiers::META;
    }
    to_input_request(&Event::Key(key))
}

/// As many of the last letters as fit in `columns`.
fn fitting_end(letters: &[char], columns: usize) -> String {
    let mut start = letters.len();
    let mut used = 0;
    for letter in letters.iter().rev() {
        used += letter.width().unwrap_or(0);
        if used > columns {
            break;
        }
        start -= 1;
    }
    letters[start..].iter().collect()
}

/// A path as someone types it, where `~/` is their home.
pub fn typed_path(text: &str) -> PathBuf {
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    PathBuf::from(text)
}
