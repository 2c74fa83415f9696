//! A program's source, as the code panel shows it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::log::{Keyword, Spelling};
use crate::words::{excerpt, printable};

const TAB: &str = "    ";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct SourceText {
    /// The path as the user gave it.
    pub path: PathBuf,
    pub lines: Vec<String>,
    /// The index of the line that prints each spelling, where only one line can.
    pub(super) printing_lines: BTreeMap<Spelling, usize>,
}

impl SourceText {
    pub fn new(path: &Path, bytes: &[u8], printing_lines: BTreeMap<Spelling, usize>) -> Self {
        let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
        let lines = text.lines().map(narrowed).collect();
        Self { path: path.to_owned(), lines, printing_lines }
    }

    /// A source that has not been read.
    pub fn unread(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Whether a line is known to log `undo` or `emit`.
    pub(super) fn can_log_return(&self) -> bool {
        let mut keywords = self.printing_lines.keys().map(|spelling| spelling.keyword);
        keywords.any(|keyword| matches!(keyword, Keyword::Undo | Keyword::Emit))
    }

    /// Some lines, each after its number. They lose the indent that they share, as a panel is narrow.
    pub fn numbered(&self, range: Range<usize>) -> Vec<String> {
        let digits = range.end.to_string().len();
        let lines = &self.lines[range.clone()];
        let indent_of = |line: &String| line.find(|letter| letter != ' ');
        let shared_indent = lines.iter().filter_map(indent_of).min().unwrap_or(0);

        let mut numbered = Vec::new();
        for (number, line) in (range.start + 1..).zip(lines) {
            let text = line.get(shared_indent..).unwrap_or_default();
            numbered.push(format!("{number:>digits$} {text}"));
        }
        numbered
    }

    /// The file's name, short enough for a title.
    pub fn name(&self) -> String {
        excerpt(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }
}

/// A panel is narrow, so the indent is halved.
fn narrowed(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    let columns = indent.replace('\t', TAB).chars().count();
    " ".repeat(columns.div_ceil(2)) + &printable(code)
}
