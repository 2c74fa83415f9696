//! What can be seen of a text without reading it as a graph: its opening lines, its last line, and
//! the marks and rows among its numbers.
//!
//! The hard part is the top, where a line of words may be a title or a pair of names. Each format
//! says what its data looks like, and [`TextShape::skip_titles`] skips only lines that do not.

use std::cell::OnceCell;

use super::builder::ListingBuilder;
use super::cells::{cells, delimiter_of};
use super::characters::is_joiner;
use super::lexer::{Lexer, Symbol};
use super::lines::{ContentLine, could_be_title, lines, lines_backwards, whole_lines};
use super::word::Word;
use crate::files::error::Fault;
use crate::files::expect::Expect;
use crate::puzzle::Kind;

/// More lines of words than this are data, whatever follows them.
const MOST_TITLES: usize = 1000;
/// Only this many titles are checked for a mistyped pair, since each check may search all the data.
const MOST_TITLES_CHECKED: usize = 20;
/// A test of every row looks at no more than this many of them.
pub const SAMPLED_ROWS: usize = 1000;
const TAKEN_AS_TITLE: &str =
    "this line was taken as a title; if it is part of the puzzle, move it below the first pair";

pub struct TextShape<'a> {
    pub text: &'a str,
    pub expect: Expect,
    /// The opening lines, as far as they could all be titles.
    pub word_lines: Vec<ContentLine<'a>>,
    /// The line below those, which has too many numbers to be a title.
    pub number_line: Option<ContentLine<'a>>,
    /// This must be data, so it shows what the lines above it must look like to be data too.
    pub last: ContentLine<'a>,
    /// The last line's delimiter. It serves for every row, so that no row is split by a guess.
    pub delimiter: Option<u8>,
    marks: OnceCell<MarksAmongNumbers>,
    columns: OnceCell<Option<usize>>,
}

/// What else stands among the numbers, from the first line of them on.
#[derive(Clone, Copy, Default)]
pub struct MarksAmongNumbers {
    pub has_joiners: bool,
    pub has_words: bool,
    /// Whether `-1 -1` comes before any joiner. If so, the text after it was not looked at.
    pub has_end_of_rings: bool,
}

impl<'a> TextShape<'a> {
    pub fn of(text: &'a str, expect: Expect) -> Result<Self, Fault> {
        let Some(last) = lines_backwards(text).next() else {
            return Err(Fault::whole("no puzzle here: it is empty"));
        };
        let mut word_lines = Vec::new();
        let mut number_line = None;
        for line in lines(text, 0).take(MOST_TITLES) {
            if !could_be_title(line.text) {
                number_line = Some(line);
                break;
            }
            word_lines.push(line);
        }
        let delimiter = delimiter_of(last.text);
        let marks = OnceCell::new();
        let columns = OnceCell::new();
        Ok(Self { text, expect, word_lines, number_line, last, delimiter, marks, columns })
    }

    /// The lines where the data could start.
    pub fn opening_lines(&self) -> impl Iterator<Item = ContentLine<'a>> {
        self.word_lines.iter().copied().chain(self.number_line)
    }

    /// The first line of numbers, or else the first line.
    pub fn top(&self) -> ContentLine<'a> {
        self.number_line.or(self.word_lines.first().copied()).unwrap_or(self.last)
    }

    /// Whether the text is rows with arrows, and the user has not said which puzzle they are for.
    pub fn could_be_directed(&self) -> bool {
        let is_open = matches!(self.expect, Expect::Either | Expect::Prefer(Kind::Rings));
        is_open && self.last.text.contains("->") && self.top() != self.last
    }

    pub fn lines_from_top(&self) -> impl Iterator<Item = ContentLine<'a>> + Clone + use<'a> {
        lines(self.text, self.top().at)
    }

    /// The opening rows from the first that passes `is_row`, if there are several and all do.
    pub fn rows_of(&self, is_row: impl Fn(ContentLine) -> bool) -> Option<Vec<ContentLine<'a>>> {
        let first = self.opening_lines().find(|&line| is_row(line))?;
        let rows: Vec<ContentLine> = lines(self.text, first.at).take(SAMPLED_ROWS).collect();
        if rows.len() > 1 && rows.iter().all(|&row| is_row(row)) { Some(rows) } else { None }
    }

    pub fn cells<'b>(&self, row: ContentLine<'b>) -> impl Iterator<Item = Word<'b>> + use<'b> {
        cells(row, self.delimiter)
    }

    /// Whether a row has exactly this many cells.
    pub fn has_cells(&self, row: ContentLine, wanted: usize) -> bool {
        self.cells(row).take(wanted + 1).count() == wanted
    }

    /// A line with its comment, for the formats in which `#` is text.
    pub fn with_comment(&self, line: ContentLine) -> ContentLine<'a> {
        whole_lines(self.text, line.at).next().unwrap_or(self.last)
    }

    pub fn marks(&self) -> MarksAmongNumbers {
        let Some(first) = self.number_line else { return MarksAmongNumbers::default() };
        *self.marks.get_or_init(|| MarksAmongNumbers::of(Lexer::new(self.text, first.at)))
    }

    /// Whether there is a line of numbers, and no word from there on.
    pub fn is_numeric(&self) -> bool {
        self.number_line.is_some() && !self.marks().has_words
    }

    /// Whether there are only numbers below the titles, with no marks between them.
    pub fn is_plain_numbers(&self) -> bool {
        self.is_numeric() && !self.marks().has_joiners
    }

    /// How many plain numbers stand in each row, if that is the same for all and more than one.
    pub fn columns(&self) -> Option<usize> {
        if !self.is_plain_numbers() {
            return None;
        }
        *self.columns.get_or_init(|| Lexer::new(self.text, self.top().at).common_row_width())
    }

    pub fn is_rows_of_pairs(&self) -> bool {
        self.columns() == Some(2)
    }

    pub fn is_one_number(&self) -> bool {
        self.is_plain_numbers() && Lexer::new(self.text, self.top().at).nth(1).is_none()
    }

    /// Tells `builder` where the data starts, and of any title that could have been data.
    /// `is_data` says whether a line is written as the format's data is, and `has_numeric_ends`
    /// whether every end below the opening lines is a number.
    pub fn skip_titles(
        &self,
        builder: &mut ListingBuilder,
        has_numeric_ends: bool,
        is_data: impl Fn(ContentLine) -> bool,
    ) {
        let (first, doubted) = if has_numeric_ends && self.number_line.is_some() {
            self.split_above_numbers(is_data)
        } else {
            self.split_above_names(is_data)
        };
        builder.start = first.at;
        if let Some(title) = doubted {
            builder.doubt(title.at, TAKEN_AS_TITLE);
        }
    }

    /// The first line of data, and the title that is in doubt, where all the ends below the opening
    /// lines are numbers. A line of words is then less likely to be data.
    fn split_above_numbers(
        &self,
        is_data: impl Fn(ContentLine) -> bool,
    ) -> (ContentLine<'a>, Option<ContentLine<'a>>) {
        let last_title = self.word_lines.iter().rposition(|&line| !is_data(line));
        let like_data = &self.word_lines[last_title.map_or(0, |index| index + 1)..];
        match *like_data {
            // One such line could be a title of two words, unless it has a number and a mark.
            [only] if !only.text.contains(char::is_numeric) || !self.shares_marks(only) => {
                (self.top(), Some(only))
            }
            [first, ..] => (first, None),
            [] => {
                let ends_as_row = |title: &ContentLine| {
                    let ends_in_number =
                        self.cells(*title).last().is_some_and(|end| end.is_number());
                    ends_in_number && self.delimiter.is_some() && self.shares_marks(*title)
                };
                (self.top(), self.word_lines.last().copied().filter(ends_as_row))
            }
        }
    }

    /// As [`Self::split_above_numbers`], for ends that are names. The first line that looks like
    /// data is data, and a title above it is doubted if it could be a mistyped pair.
    fn split_above_names(
        &self,
        is_data: impl Fn(ContentLine) -> bool,
    ) -> (ContentLine<'a>, Option<ContentLine<'a>>) {
        let like_data = self.word_lines.iter().copied().find(|&line| is_data(line));
        let first = like_data.or(self.number_line).unwrap_or(self.last);
        let data = &self.text[first.at..];
        let titles = self.word_lines.iter().copied().take_while(|&line| line != first);
        let could_be_pair = |title: &ContentLine| {
            is_lone_word(title.text) || self.shares_marks(*title) || names_an_end(title.text, data)
        };
        (first, titles.take(MOST_TITLES_CHECKED).find(could_be_pair))
    }

    /// Whether a line has a joiner as the last line does, or else the last line's delimiter.
    fn shares_marks(&self, line: ContentLine) -> bool {
        if self.marks().has_joiners || self.last.text.contains(is_joiner) {
            return line.text.contains(is_joiner);
        }
        self.delimiter.is_some_and(|mark| line.text.contains(char::from(mark)))
    }
}

fn is_lone_word(line: &str) -> bool {
    !line.contains(char::is_whitespace) && line.contains(char::is_alphanumeric)
}

/// Whether a line is two words, of which at least one is a name in `data`.
fn names_an_end(line: &str, data: &str) -> bool {
    let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let is_name = |word: &str| data.split(ends_name).any(|name| name == word);
    line.split_whitespace().count() == 2 && line.split_whitespace().any(is_name)
}

impl MarksAmongNumbers {
    fn of(lexer: Lexer) -> Self {
        let mut marks = Self::default();
        if !lexer.may_have_marks() {
            return marks;
        }
        let mut follows_minus_one = false;
        for lexeme in lexer {
            match lexeme.symbol {
                Symbol::MINUS_ONE if follows_minus_one && !marks.has_joiners => {
                    marks.has_end_of_rings = true;
                    break;
                }
                Symbol::Joiner => marks.has_joiners = true,
                Symbol::Unknown => marks.has_words = true,
                _ => {}
            }
            if marks.has_joiners && marks.has_words {
                break;
            }
            follows_minus_one = lexeme.symbol == Symbol::MINUS_ONE;
        }
        marks
    }
}
