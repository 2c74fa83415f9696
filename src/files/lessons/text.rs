//! A page's text: lines of prose, which wrap, and indented lines of code.

use crate::words::printable;

/// What a tab in a line of code stands for.
const TAB_AS_SPACES: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
pub struct LessonText {
    lines: Vec<TextLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TextLine {
    Prose(String),
    /// It keeps its indentation.
    Code(String),
}

impl LessonText {
    /// Keeps the line breaks, but not the blank lines at either end.
    pub(super) fn new(text: &str) -> Self {
        let written = text.trim_end().lines().skip_while(|line| line.trim().is_empty());
        let mut lines = Vec::new();
        for line in written {
            let line = printable(&line.trim_end().replace('\t', TAB_AS_SPACES));
            if line.starts_with(' ') {
                lines.push(TextLine::Code(line));
            } else {
                lines.push(TextLine::Prose(line));
            }
        }
        Self { lines }
    }

    /// Its lines, each broken so as to be no wider than `columns`.
    pub fn wrapped(&self, columns: usize) -> Vec<TextLine> {
        let mut wrapped = Vec::new();
        for line in &self.lines {
            for part in textwrap::wrap(line.as_str(), columns.max(1)) {
                wrapped.push(match line {
                    TextLine::Prose(_) => TextLine::Prose(part.into_owned()),
                    TextLine::Code(_) => TextLine::Code(part.into_owned()),
                });
            }
        }
        wrapped
    }
}

impl TextLine {
    pub fn as_str(&self) -> &str {
        match self {
            Self::Prose(text) | Self::Code(text) => text,
        }
    }
}
