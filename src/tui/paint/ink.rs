//! Runs of text, and lines of them.

use unicode_width::UnicodeWidthStr;

use super::Target;
use crate::figure::Role;
use crate::tui::commands::Command;
use crate::words::printable;

/// A run of text in one role.
#[derive(Clone)]
pub struct Ink {
    pub text: String,
    pub role: Role,
    pub(super) reversed: bool,
    /// Users' own text, which `--ascii` leaves alone.
    pub(super) verbatim: bool,
    pub(super) target: Option<Target>,
}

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

    pub fn hits(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn does(self, command: &'static Command) -> Self {
        self.hits(Target::Run(command))
    }

    /// Cut to `most` columns, with a mark if anything is lost.
    pub fn within(mut self, most: usize) -> Self {
        if self.text.width() > most {
            self.text = self.text.chars().take(2 * most).collect();
            while self.text.width() >= most && self.text.pop().is_some() {}
            self.text.extend((most > 0).then_some('…'));
        }
        self
    }
}

/// A command's key and a label, both clickable.
pub fn button(command: &'static Command, label: &str) -> Line {
    let inks = [ink(command.key(), Role::Accent), ink(format!(" {label}"), Role::Text)];
    inks.map(|ink| ink.does(command)).into_iter().chain([ink("  ", Role::Text)]).collect()
}

pub fn width(inks: &[Ink]) -> u16 {
    inks.iter().map(|ink| ink.text.width()).sum::<usize>().min(u16::MAX.into()) as u16
}

/// One line of a panel.
pub type Line = Vec<Ink>;

/// Text broken into lines no wider than `width`.
pub fn wrapped(text: &str, role: Role, width: u16) -> Vec<Line> {
    let text = printable(text);
    textwrap::wrap(&text, usize::from(width).max(1))
        .iter()
        .map(|line| vec![ink(line, role)])
        .collect()
}

/// A file's error: its cause wraps, while the quoted line and its mark stay in step.
pub fn error_lines(error: &str, role: Role, width: u16) -> Vec<Line> {
    let mut lines = error.lines();
    let cause = wrapped(lines.next().unwrap_or_default(), role, width);
    cause
        .into_iter()
        .chain(lines.map(|line| vec![ink(line, Role::Text).verbatim_if(true)]))
        .collect()
}

/// Groups of inks set side by side, starting a new line where one would not fit.
pub fn flowed(groups: impl IntoIterator<Item = Line>, most: u16) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for group in groups {
        let padding =
            group.last().map_or(0, |last| last.text.len() - last.text.trim_end().len()) as u16;
        match lines.last_mut() {
            Some(line) if width(line).saturating_add(width(&group)) <= most + padding => {
                line.extend(group)
            }
            _ => lines.push(group),
        }
    }
    lines
}

/// A mark and its meaning.
pub fn legend_key(mark: &str, role: Role, meaning: impl ToString) -> Line {
    vec![ink(mark, role), ink(format!(" {}", meaning.to_string()), Role::Muted)]
}
