//! Runs of text, and lines of them.

use unicode_width::UnicodeWidthStr;

use super::hits::Target;
use crate::figure::Role;
use crate::tui::commands::Command;
use crate::words::printable;

/// A run of text in one role.
#[derive(Clone)]
pub struct Ink {
    pub text: String,
    pub role: Role,
    pub(super) reversed: bool,
    /// Whether it is the user's own text, which `--ascii` leaves alone.
    pub(super) verbatim: bool,
    /// What a click on it means.
    pub(super) target: Option<Target>,
}

/// One line of a panel.
pub type Line = Vec<Ink>;

pub fn ink(text: impl ToString, role: Role) -> Ink {
    Ink { text: printable(&text.to_string()), role, reversed: false, verbatim: false, target: None }
}

impl Ink {
    pub fn verbatim_if(self, verbatim: bool) -> Self {
        Self { verbatim, ..self }
    }

    pub fn reversed_if(self, reversed: bool) -> Self {
        Self { reversed, ..self }
    }

    /// Makes a click on it mean `target`.
    pub fn hits(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Makes a click on it run `command`.
    pub fn does(self, command: &'static Command) -> Self {
        self.hits(Target::Run(command))
    }

    /// Cuts it to `most` columns, with a mark if anything is lost.
    pub fn within(mut self, most: usize) -> Self {
        if self.text.width() <= most {
            return self;
        }
        // A rough cut comes first, so that a very long text is not measured again and again.
        self.text = self.text.chars().take(2 * most).collect();
        while self.text.width() >= most && !self.text.is_empty() {
            self.text.pop();
        }
        if most > 0 {
            self.text.push('…');
        }
        self
    }

    /// Cuts it to its last `most` columns, with a mark if anything is lost.
    pub fn ending_within(mut self, most: usize) -> Self {
        if self.text.width() <= most {
            return self;
        }
        while self.text.width() >= most && !self.text.is_empty() {
            self.text.remove(0);
        }
        if most > 0 {
            self.text.insert(0, '…');
        }
        self
    }
}

/// A command's key and a label, both clickable.
pub fn button(command: &'static Command, label: &str) -> Line {
    vec![
        ink(command.key(), Role::Accent).does(command),
        ink(format!(" {label}"), Role::Text).does(command),
        ink("  ", Role::Text),
    ]
}

/// The columns that `inks` take, side by side.
pub fn width(inks: &[Ink]) -> u16 {
    let columns: usize = inks.iter().map(|ink| ink.text.width()).sum();
    u16::try_from(columns).unwrap_or(u16::MAX)
}

/// Text broken into lines no wider than `width`.
pub fn wrapped(text: &str, role: Role, width: u16) -> Vec<Line> {
    let text = printable(text);
    textwrap::wrap(&text, usize::from(width).max(1))
        .iter()
        .map(|line| vec![ink(line, role)])
        .collect()
}

/// The lines of a file's error. Its first line, the cause, is wrapped. The rest quote the file and
/// point at a column, so they are left as they are.
pub fn error_lines(error: &str, role: Role, width: u16) -> Vec<Line> {
    let mut parts = error.lines();
    let cause = parts.next().unwrap_or_default();
    let mut lines = wrapped(cause, role, width);
    for quoted in parts {
        lines.push(vec![ink(quoted, Role::Text).verbatim_if(true)]);
    }
    lines
}

/// Sets groups of inks side by side in lines of `most` columns, and never splits a group.
pub fn flowed(groups: impl IntoIterator<Item = Line>, most: u16) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for group in groups {
        // The spaces that end a group may hang over the end of the line.
        let room = most + trailing_spaces(&group);
        match lines.last_mut() {
            Some(line) if width(line).saturating_add(width(&group)) <= room => line.extend(group),
            _ => lines.push(group),
        }
    }
    lines
}

fn trailing_spaces(inks: &[Ink]) -> u16 {
    let Some(last) = inks.last() else { return 0 };
    (last.text.len() - last.text.trim_end().len()) as u16
}

/// One entry of a legend: a mark and its meaning.
pub fn legend_key(mark: &str, role: Role, meaning: impl ToString) -> Line {
    vec![ink(mark, role), ink(format!(" {}", meaning.to_string()), Role::Muted)]
}
