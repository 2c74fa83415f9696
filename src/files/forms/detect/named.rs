//! Detects the form of a text whose pairs have names in them.
//!
//! Such pairs look much like titles. The last line must be data, so it shows what the lines above
//! it must look like to be data too.

use super::form::{Detection, Form, taken_as_title};
use crate::files::error::{Doubt, Fault};
use crate::files::forms::advice::USE_PAIRS;
use crate::files::forms::joined;
use crate::files::forms::lines::{ContentLine, lines};
use crate::files::forms::table::{self, TableLayout};

/// Only this many titles are checked for a mistyped pair, since each check may search all the data.
const MOST_TITLES_CHECKED: usize = 20;

/// `top` is the text's first line, and `number_line` is the first that cannot be a title.
pub fn detect(
    text: &str,
    top: ContentLine,
    number_line: Option<ContentLine>,
) -> Result<Detection, Fault> {
    let last = lines(text, top.at).last().unwrap_or(top);
    let layout = TableLayout::of(last.text);
    let named = NamedText { text, top, number_line, last, layout };
    if let Some(detection) = named.detect_table() {
        return Ok(detection);
    }
    named.refuse_wide_rows()?;
    named.detect_joined()
}

struct NamedText<'a> {
    text: &'a str,
    top: ContentLine<'a>,
    number_line: Option<ContentLine<'a>>,
    last: ContentLine<'a>,
    /// The layout that the last line has, if it is a row of a table.
    layout: TableLayout,
}

impl<'a> NamedText<'a> {
    fn detect_table(&self) -> Option<Detection> {
        let first = self.first_data_line(|line| self.is_row(line) || joined::is_all_pairs(line))?;
        if !self.is_table_from(first) {
            return None;
        }
        let is_delimited =
            |line: &str| self.layout.has_delimiter() && self.layout.cells(line).len() > 1;
        let doubt = self.doubtful_title(first, is_delimited);
        Some(Detection { form: Form::Table(self.layout), start: first.at, doubt })
    }

    fn is_row(&self, line: &str) -> bool {
        self.layout.cells(line).len() == 2
    }

    /// Whether the lines from `first` on are rows of two cells, and not joined pairs.
    fn is_table_from(&self, first: ContentLine) -> bool {
        let has_list = first.text.contains("[[") || first.text.contains("[(");
        if has_list {
            return false;
        }
        let has_several_rows = first != self.last;
        if !joined::has_joiner(&self.text[first.at..]) {
            // One line of two words, with only a space between them, is taken for a title.
            return self.layout.has_delimiter() || has_several_rows || self.number_line.is_some();
        }
        self.layout.has_delimiter() && has_several_rows && self.has_rows_of_names_from(first)
    }

    /// Whether every line from `first` on has two cells, and most cells have no joiner. Names may
    /// have hyphens, but where half of the cells do, those cells are the pairs.
    fn has_rows_of_names_from(&self, first: ContentLine) -> bool {
        let mut plain_cells = 0usize;
        let mut joined_cells = 0usize;
        for row in lines(self.text, first.at) {
            let cells = self.layout.cells(row.text);
            if cells.len() != 2 {
                return false;
            }
            for cell in &cells {
                if joined::has_joiner(cell) {
                    joined_cells += 1;
                } else {
                    plain_cells += 1;
                }
            }
        }
        plain_cells > joined_cells
    }

    /// Refuses delimited rows of more than two cells, since no header says which are the ends.
    fn refuse_wide_rows(&self) -> Result<(), Fault> {
        let is_one_line = self.top == self.last;
        if !self.layout.has_delimiter() || is_one_line || joined::has_joiner(self.last.text) {
            return Ok(());
        }
        let columns = self.layout.cells(self.last.text).len();
        if columns > 2 {
            return Err(table::refuse_columns(self.text, self.last.at, columns));
        }
        Ok(())
    }

    fn detect_joined(&self) -> Result<Detection, Fault> {
        let has_pairs = |line: &str| joined::is_all_pairs(line) || joined::is_mostly_pairs(line);
        let first = match self.first_data_line(has_pairs) {
            Some(first) => first,
            None if joined::has_joiner(self.last.text) => self.last,
            None => return Err(Fault::whole(format!("no puzzle here: {USE_PAIRS}"))),
        };
        let doubt = self.doubtful_title(first, joined::has_joiner);
        Ok(Detection { form: Form::Joined, start: first.at, doubt })
    }

    /// The first line that passes `is_data`, or that cannot be a title.
    fn first_data_line(&self, is_data: impl Fn(&str) -> bool) -> Option<ContentLine<'a>> {
        let mut all = lines(self.text, self.top.at);
        all.find(|&line| Some(line) == self.number_line || is_data(line.text))
    }

    /// Doubts a line above the `first` pair that could be a mistyped one: a lone word, a line that
    /// has the pairs' marks, or two words of which one is a name below.
    fn doubtful_title(&self, first: ContentLine, has_marks: impl Fn(&str) -> bool) -> Doubt {
        let data = &self.text[first.at..];
        let titles = lines(self.text, self.top.at).take_while(|&line| line != first);
        for title in titles.take(MOST_TITLES_CHECKED) {
            let line = title.text;
            if is_lone_word(line) || has_marks(line) || is_unmarked_pair(line, data) {
                return Some(taken_as_title(title));
            }
        }
        None
    }
}

fn is_lone_word(line: &str) -> bool {
    !line.contains(char::is_whitespace) && line.contains(char::is_alphanumeric)
}

/// Whether a line is two words, of which at least one is a name in `data`.
fn is_unmarked_pair(line: &str, data: &str) -> bool {
    let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let is_name = |word: &str| data.split(ends_name).any(|name| name == word);
    line.split_whitespace().count() == 2 && line.split_whitespace().any(is_name)
}
