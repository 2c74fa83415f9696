//! Detects the form of a text that has no words below its opening lines.

use super::form::{Detection, Form, taken_as_title};
use crate::files::error::{Doubt, Fault};
use crate::files::expect::Expect;
use crate::files::forms::joined;
use crate::files::forms::judge::RowShape;
use crate::files::forms::lexer::Lexer;
use crate::files::forms::lines::ContentLine;
use crate::files::forms::table::{self, TableLayout};
use crate::puzzle::Kind;

const COUNT_UNDER_HEADER: &str = "this row was read as a count, though a header stands above it; if it is a pair, one end is missing";
const TITLE_SHAPED_AS_PAIR: &str = "this line was taken as a title, though it has the shape of a pair; if it is one, move it below the first pair";

/// A text that is all numbers from the line `first` on. A line of words above it may be data too.
pub struct NumericText<'a> {
    pub text: &'a str,
    /// The lines above `first`.
    pub word_lines: &'a [ContentLine<'a>],
    pub first: ContentLine<'a>,
    /// Whether joiners stand among the numbers.
    pub has_joiners: bool,
    /// Whether one of `word_lines` is a table's header.
    pub has_header: bool,
}

impl NumericText<'_> {
    pub fn detect(&self, expect: Expect) -> Result<Detection, Fault> {
        let form = self.form_of_numbers(expect)?;
        let layout = TableLayout::of(self.first.text);
        let start = self.first.at;
        if matches!(form, Form::Judge(_)) && layout.has_delimiter() && self.has_header {
            let doubt = Some(Fault::at(start, COUNT_UNDER_HEADER));
            return Ok(Detection { form, start, doubt });
        }

        let pair_lines = self.word_lines_shaped_as_pairs(form, layout);
        if pair_lines.is_empty() || self.has_header {
            return Ok(Detection { form, start, doubt: self.doubtful_title(form, layout) });
        }

        // Several such lines are pairs of names. A single one could be a title of two words, so it
        // needs a number in it, and more than a space between its ends.
        let top = pair_lines[0];
        let has_number = top.text.contains(char::is_numeric);
        let has_marks = self.has_joiners || layout.has_delimiter();
        if pair_lines.len() > 1 || (has_number && has_marks) {
            let form = if self.has_joiners { form } else { Form::Table(layout) };
            return Ok(Detection::certain(form, top.at));
        }
        Ok(Detection { form, start, doubt: Some(Fault::at(top.at, TITLE_SHAPED_AS_PAIR)) })
    }

    /// The form that the numbers have by themselves, whatever stands above them.
    fn form_of_numbers(&self, expect: Expect) -> Result<Form, Fault> {
        if self.has_joiners {
            return Ok(Form::Joined);
        }
        match RowShape::of(Lexer::new(self.text, self.first.at)) {
            // In a tab of rings, one number by itself is a loose ring.
            RowShape::OneNumber if expect == Expect::Prefer(Kind::Rings) => Ok(Form::Joined),
            RowShape::Pairs => Ok(Form::Table(TableLayout::NUMBERS)),
            RowShape::Columns(columns) => {
                Err(table::refuse_columns(self.text, self.first.at, columns))
            }
            RowShape::OneNumber | RowShape::Other => Ok(Form::judge_without_end_marks(expect)),
        }
    }

    /// The lines of words just above the numbers that are written as the numbers' pairs are.
    fn word_lines_shaped_as_pairs(&self, form: Form, layout: TableLayout) -> &[ContentLine<'_>] {
        let is_shaped_as_pairs = |line: &ContentLine| match form {
            Form::Joined => joined::is_all_pairs_like(line.text, self.first.text),
            Form::Table(_) => layout.cells(line.text).len() == 2,
            _ => false,
        };
        match self.word_lines.iter().rposition(|line| !is_shaped_as_pairs(line)) {
            Some(last_title) => &self.word_lines[last_title + 1..],
            None => self.word_lines,
        }
    }

    /// Doubts the last title above a delimited table if it ends in a number, as a row would.
    fn doubtful_title(&self, form: Form, layout: TableLayout) -> Doubt {
        if !matches!(form, Form::Table(_)) || !layout.has_delimiter() {
            return None;
        }
        let title = *self.word_lines.last()?;
        match &layout.cells(title.text)[..] {
            [_, .., last] if last.parse::<u64>().is_ok() => Some(taken_as_title(title)),
            _ => None,
        }
    }
}
