//! How a table's rows are laid out, and splitting them into cells.

use crate::files::forms::characters::is_separator;
use crate::files::forms::lines::ContentLine;
use crate::files::forms::word::Word;

/// A row that has several of these is delimited by the one that comes first in this list.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// The delimiter is looked for in no more than this many unquoted stretches of a row.
const SAMPLED_STRETCHES: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableLayout {
    /// The byte between cells. With none, any spacing or punctuation parts them.
    pub delimiter: Option<u8>,
    /// The number of columns.
    pub width: usize,
    /// The columns that hold the two ends of each pair.
    pub end_columns: [usize; 2],
    pub has_header: bool,
}

impl TableLayout {
    /// The layout of rows of two numbers, with any separators between them.
    pub const NUMBERS: Self =
        Self { delimiter: None, width: 2, end_columns: [0, 1], has_header: false };

    /// The layout of two columns with the delimiter that `row` has outside its quotes.
    pub fn of(row: &str) -> Self {
        let unquoted: String = row.split('"').step_by(2).take(SAMPLED_STRETCHES).collect();
        let delimiter = DELIMITERS.into_iter().find(|&mark| unquoted.contains(char::from(mark)));
        Self { delimiter, ..Self::NUMBERS }
    }

    pub fn has_delimiter(self) -> bool {
        self.delimiter.is_some()
    }

    /// The text of each cell of one row. Use a [`CellSplitter`] for a whole table.
    pub fn cells(self, text: &str) -> Vec<String> {
        let cells = CellSplitter::new(self).split(ContentLine { at: 0, text });
        cells.into_iter().map(|cell| cell.text.into_owned()).collect()
    }
}

/// Splits rows into cells.
pub struct CellSplitter {
    delimiter: Option<u8>,
    /// Making a CSV parser is slow, so the first row with quotes makes one that serves them all.
    csv_parser: Option<csv_core::Reader>,
}

impl CellSplitter {
    pub fn new(layout: TableLayout) -> Self {
        Self { delimiter: layout.delimiter, csv_parser: None }
    }

    /// The cells of a row. Empty cells at the end, which spreadsheets add, are dropped.
    pub fn split<'a>(&mut self, line: ContentLine<'a>) -> Vec<Word<'a>> {
        let word = |cell: &'a str| word_within(line, cell);
        let mut cells: Vec<Word> = match self.delimiter {
            None => {
                line.text.split(is_separator).filter(|cell| !cell.is_empty()).map(word).collect()
            }
            Some(delimiter) if line.text.contains('"') => self.split_quoted(line, delimiter),
            Some(delimiter) => {
                line.text.split(char::from(delimiter)).map(str::trim).map(word).collect()
            }
        };
        while cells.last().is_some_and(|cell| cell.text.is_empty()) {
            cells.pop();
        }
        cells
    }

    fn split_quoted<'a>(&mut self, line: ContentLine<'a>, delimiter: u8) -> Vec<Word<'a>> {
        let new_parser = || csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        let parser = self.csv_parser.get_or_insert_with(new_parser);
        parser.reset();
        let mut rest = line.text.as_bytes();
        let mut buffer = vec![0; line.text.len()];
        let mut cells = Vec::new();
        while !rest.is_empty() {
            // The parser would take a quote after a space for part of the cell's text.
            let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
            rest = &rest[spaces..];
            let at = line.end() - rest.len();
            let is_quoted = rest.starts_with(b"\"");
            let (_, read, written) = parser.read_field(rest, &mut buffer);
            let text = String::from_utf8_lossy(&buffer[..written]).trim().to_owned();
            cells.push(Word { at, text: text.into(), is_quoted });
            rest = &rest[read..];
        }
        cells
    }
}

/// The word for `cell`, which must be a slice of the text of `line`.
fn word_within<'a>(line: ContentLine<'a>, cell: &'a str) -> Word<'a> {
    let offset_in_line = cell.as_ptr().addr() - line.text.as_ptr().addr();
    Word::bare(line.at + offset_in_line, cell)
}
