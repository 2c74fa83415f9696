//! Pasted text, and how to tell it from keys when a terminal does not mark it as a paste.

use super::keys::typed;
use crate::tui::commands::{Command, Key, general, puzzle};
use crate::tui::dialogs::page::Page;
use crate::tui::dialogs::{self, Request};
use crate::tui::modes::{edit, play, step};
use crate::tui::opening::Openable;
use crate::tui::session::Origin;
use crate::tui::{App, Reply};

/// Up to this many bytes of digits and spaces are taken as typed, to select or to answer by number.
const LONGEST_TYPED_NUMBERS: usize = 8;
/// From this many bytes, words that are no puzzle are taken as a stray paste, and not run as keys.
const SHORTEST_PASTED_PROSE: usize = 12;

/// The commands that open a line of text. Whatever follows one of their keys is meant for that line.
static LINE_OPENERS: &[&Command] = &[
    &puzzle::ENTRY,
    &general::OPEN,
    &general::SAVE_AS,
    &general::EXPORT,
    &general::PALETTE,
    &edit::commands::TITLE,
    &edit::commands::NOTE,
    &step::commands::GO_TO,
];

/// The commands that someone may well type on the way to opening a line.
static LEAD_INS: &[&Command] = &[
    &general::OTHER_PUZZLE,
    &puzzle::CLEAR,
    &edit::commands::ENTER_MODE,
    &step::commands::ENTER_MODE,
    &play::commands::ENTER_MODE,
];

impl App {
    /// Whether characters that arrived all at once are a paste that came without its brackets,
    /// and not keys that were typed ahead.
    pub fn is_paste(&self, burst: &str) -> bool {
        let text = burst.trim_end();
        if is_short_numbers(text) || has_control_keys(text) {
            return false;
        }

        let is_for_dialog = self.dialog.is_some() || opens_a_line(text);
        let is_one_line = !text.contains(['\r', '\n']);
        if is_for_dialog && is_one_line {
            return false;
        }

        let is_puzzle = self.read("paste", text).is_ok();
        let is_prose = text.len() >= SHORTEST_PASTED_PROSE && text.trim().contains(' ');
        is_puzzle || (is_prose && !is_for_dialog)
    }

    /// Pasted text goes into an open line, or else is read as a puzzle. It is never taken as keys.
    pub(super) fn paste(&mut self, text: &str) -> Reply {
        if self.is_taking_text() {
            return dialogs::send(self, Request::Paste(text.to_owned()));
        }
        self.dialog = None;
        match Openable::read_text("paste", text, self.reader(), Origin::Pasted) {
            Ok(openable) => openable.open(self),
            Err(error) => {
                self.show(Page::new("That paste is not a puzzle", vec![error.to_string()]))
            }
        }
    }
}

fn is_short_numbers(text: &str) -> bool {
    text.len() <= LONGEST_TYPED_NUMBERS
        && text.chars().all(|letter| letter.is_ascii_digit() || letter.is_whitespace())
}

fn has_control_keys(text: &str) -> bool {
    text.chars().any(|letter| letter.is_control() && !letter.is_whitespace())
}

/// Whether the text, taken as keys, begins by opening a line.
fn opens_a_line(text: &str) -> bool {
    let first_other = text.chars().find(|&letter| !is_key_of(LEAD_INS, letter));
    first_other.is_some_and(|letter| is_key_of(LINE_OPENERS, letter))
}

fn is_key_of(commands: &[&Command], letter: char) -> bool {
    let key = Key::of(typed(letter));
    commands.iter().any(|command| command.keys.contains(&key))
}
