//! A line of text that is being typed.

use std::path::PathBuf;

use crossterm::event::{Event, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use super::Request;
use crate::figure::Role;
use crate::tui::paint::{Line, ink};
use crate::words::{grouped, printable};

/// The most bytes that a paste may bring a line to.
const LONGEST: usize = 100_000;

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

    /// Says whether the request was for a line of text.
    pub fn edit(&mut self, request: &Request) -> Result<bool, String> {
        match request {
            Request::Key(key) => {
                // tui-input knows Alt as Meta.
                let modifiers = if key.modifiers == KeyModifiers::ALT {
                    KeyModifiers::META
                } else {
                    key.modifiers
                };
                let Some(edit) =
                    to_input_request(&Event::Key(crossterm::event::KeyEvent { modifiers, ..*key }))
                else {
                    return Ok(false);
                };
                if std::mem::take(&mut self.is_suggestion)
                    && matches!(edit, InputRequest::InsertChar(_))
                {
                    self.input.reset();
                }
                self.input.handle(edit);
            }
            Request::Paste(text) if self.text().len() + text.len() > LONGEST => {
                return Err(format!("That is too long: a line holds {} bytes.", grouped(LONGEST)));
            }
            // In one go, since a character at a time would take quadratic time.
            Request::Paste(text) => {
                let (value, cursor) = if std::mem::take(&mut self.is_suggestion) {
                    ("", 0)
                } else {
                    (self.text(), self.input.cursor())
                };
                let (before, after) = value
                    .split_at(value.char_indices().nth(cursor).map_or(value.len(), |(at, _)| at));
                self.input = Input::new(format!("{before}{text}{after}"))
                    .with_cursor(cursor + text.chars().count());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The part of it around its cursor, or `placeholder` while it is empty.
    pub fn shown(&self, width: u16, placeholder: &str) -> Line {
        let letters: Vec<char> = printable(self.text()).chars().collect();
        let (before, after) = letters.split_at(self.input.cursor().min(letters.len()));
        let mut room = usize::from(width).saturating_sub(4);
        let fitting = before.iter().rev().take_while(|letter| {
            room.checked_sub(letter.width().unwrap_or(0)).map(|left| room = left).is_some()
        });
        let own = [
            ink(
                String::from_iter(&before[before.len() - fitting.count()..]),
                if self.is_suggestion { Role::Accent } else { Role::Strong },
            )
            .reversed_if(self.is_suggestion),
            ink(after.first().unwrap_or(&' '), Role::Strong).reversed_if(true),
            ink(String::from_iter(after.iter().skip(1).take(width.into())), Role::Strong),
        ];
        let placeholder = letters.is_empty().then(|| ink(format!(" {placeholder}"), Role::Muted));
        [ink("› ", Role::Accent)]
            .into_iter()
            .chain(own.map(|ink| ink.verbatim_if(true)))
            .chain(placeholder)
            .collect()
    }
}

/// A path as someone types it, where `~/` is their home.
pub fn typed_path(text: &str) -> PathBuf {
    let home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| text.into())
}
