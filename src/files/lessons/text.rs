//! A page's text: lines of prose, which wrap, and indented lines of code.

use crate::words::printable;

/// What a tab in a line of code stands for.
const TAB_AS_SPACES: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
pub struct LessonText {
    lines: Vec<LessonLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonLine {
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
                lines.push(LessonLine::Code(line));
            } else {
                lines.push(LessonLine::Prose(line));
            }
        }
        Self { lines }
    }

    /// Its lines, each broken so as to be no wider than `columns`.
    pub fn wrapped(&self, columns: usize) -> Vec<LessonLine> {
        let mut wrapped = Vec::new();
        for line in &self.lines {
            for part in textwrap::wrap(line.as_str(), columns.max(1)) {
                wrapped.push(match line {
                    LessonLine::Prose(_) => LessonLine::Prose(part.into_owned()),
                    LessonLine::Code(_) => LessonLine::Code(part.into_owned()),
                });
            }
        }
        wrapped
    }
}

impl LessonLine {
    pub fn as_str(&self) -> &str {
        match self {
            Self::Prose(text) | Self::Code(text) => text,
        }
    }
}
