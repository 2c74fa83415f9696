//! Dialogs: what each holds. At most one is open.

use std::path::PathBuf;

use tui_input::Input;

use super::action::Question;
use super::picker::Picker;
use crate::puzzle::generate::Shape;
use crate::search::KeyEvent;

pub enum Overlay {
    Help {
        scroll: usize,
    },
    Page {
        title: &'static str,
        paragraphs: Vec<String>,
        scroll: usize,
    },
    /// The words of a shell command.
    Command(Vec<String>),
    Prompt(Prompt),
    Menu(Menu),
    Picker(Box<Picker>),
}

/// What to do once a save has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    Document(Then),
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Question(Question),
    Path(Writing),
    Size(Shape),
}

pub struct Prompt {
    pub purpose: Purpose,
    pub title: String,
    pub advice: String,
    pub input: Input,
    /// A suggestion that typing replaces whole, until the cursor is moved in it.
    pub is_suggestion: bool,
    pub error: Option<String>,
}

impl Prompt {
    pub fn new(
        purpose: Purpose,
        title: impl ToString,
        advice: impl ToString,
        suggestion: String,
    ) -> Self {
        Self {
            purpose,
            title: title.to_string(),
            advice: advice.to_string(),
            is_suggestion: !suggestion.is_empty(),
            input: Input::new(suggestion),
            error: None,
        }
    }

    /// Readies the line for new text.
    pub fn before_typing(&mut self) {
        if std::mem::take(&mut self.is_suggestion) {
            self.input.reset();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Cancel,
    Quit,
    SaveAndQuit,
    Replace(Writing, PathBuf),
    Event(KeyEvent),
    Shape(Shape),
}

pub struct Item {
    pub key: char,
    pub label: String,
    pub choice: Choice,
}

pub struct Menu {
    pub title: &'static str,
    pub text: String,
    pub items: Vec<Item>,
    pub cursor: usize,
}

impl Menu {
    pub fn new<L: ToString>(
        title: &'static str,
        text: impl ToString,
        items: impl IntoIterator<Item = (char, L, Choice)>,
    ) -> Self {
        let items = items.into_iter().map(|(key, label, choice)| Item {
            key,
            label: label.to_string(),
            choice,
        });
        Self { title, text: text.to_string(), items: items.collect(), cursor: 0 }
    }

    pub fn position_of(&self, choice: &Choice) -> Option<usize> {
        self.items.iter().position(|item| item.choice == *choice)
    }
}

/// Inserts pasted text at the cursor, in one go however long it is.
pub fn insert(input: &mut Input, text: &str) {
    let (value, cursor) = (input.value(), input.cursor());
    let (before, after) =
        value.split_at(value.char_indices().nth(cursor).map_or(value.len(), |(at, _)| at));
    *input =
        Input::new(format!("{before}{text}{after}")).with_cursor(cursor + text.chars().count());
}
