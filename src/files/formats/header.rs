//! Finds a table's header: the line that says which columns hold the two ends of each pair.

use super::cells::{delimiter_of, words};
use super::lines::{ContentLine, LINE_ENDS, lines, whole_lines};
use super::shape::TextShape;

/// A header is looked for in this many lines at the top of a text, not counting comments.
const MOST_LINES_SEARCHED: usize = 20;

/// The headings that name the two ends, in the order that they are tried.
const END_HEADINGS: &[[&str; 2]] = &[
    ["source", "target"],
    ["from", "to"],
    ["left", "right"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["origin", "destination"],
    ["origin", "dest"],
    ["prefix", "suffix"],
    ["start", "end"],
    ["first", "second"],
    ["head", "tail"],
];
/// Two headings also name the ends if they are one stem with these suffixes.
const END_SUFFIXES: [[&str; 2]; 3] = [["1", "2"], [" a", " b"], ["_a", "_b"]];
/// With a shorter stem, as in `v1,v2`, the headings are as likely to be a pair of names.
const SHORTEST_STEM: usize = 3;

pub struct TableHeader<'a> {
    pub line: ContentLine<'a>,
    /// The byte between its cells. With none, spaces part them.
    pub delimiter: Option<u8>,
    /// Each heading, in lower case.
    pub headings: Vec<String>,
    /// The columns that hold the two ends of each pair.
    pub end_columns: [usize; 2],
    /// The offset of the line below it.
    pub rows_start: usize,
    pub first_row: Option<ContentLine<'a>>,
}

impl<'a> TableHeader<'a> {
    /// The first line above the numbers that names two ends.
    pub fn find(shape: &TextShape<'a>) -> Option<Self> {
        let above = &shape.text[..shape.number_line.map_or(shape.text.len(), |line| line.at)];
        let candidates = whole_lines(above, 0).filter(|line| could_be_header(line.text));
        candidates.take(MOST_LINES_SEARCHED).find_map(|line| Self::read(shape, line))
    }

    fn read(shape: &TextShape<'a>, line: ContentLine<'a>) -> Option<Self> {
        let text = shape.text;
        let without_remark = line.part(line.text.split(" # ").next().unwrap_or(line.text));
        let delimiter = delimiter_of(without_remark.text);
        let headings = lowercase_cells(without_remark, delimiter);
        let first_row = lines(text, line.end()).next();
        let end_columns = named_ends(&headings).or_else(|| {
            let first_cells = lowercase_cells(shape.with_comment(first_row?), delimiter);
            suffixed_ends(&headings, &first_cells)
        })?;

        // A title such as "From Bonn to Ulm" has the right words too, but its rows do not fit it.
        let width = headings.len();
        let fits_row = |row: ContentLine| words(row).take(width + 1).count() == width;
        if delimiter.is_none() && !first_row.is_none_or(fits_row) {
            return None;
        }
        let rows_start = text.len() - text[line.end()..].trim_start_matches(LINE_ENDS).len();
        Some(Self { line, delimiter, headings, end_columns, rows_start, first_row })
    }
}

/// Whether a line is neither blank nor a comment. A `#` by itself may head a column of numbers.
fn could_be_header(line: &str) -> bool {
    match line.trim_start().strip_prefix('#') {
        Some(comment) => comment.starts_with([',', ';']),
        None => line.contains(char::is_alphabetic),
    }
}

fn lowercase_cells(line: ContentLine, delimiter: Option<u8>) -> Vec<String> {
    let Some(delimiter) = delimiter else {
        let content = lines(line.text, 0).flat_map(words);
        return content.map(|word| word.text.to_lowercase()).collect();
    };
    let mut parser =
        csv::ReaderBuilder::new().delimiter(delimiter).from_reader(line.text.as_bytes());
    let Ok(record) = parser.headers() else { return Vec::new() };
    let mut cells: Vec<String> =
        record.iter().map(|cell| cell.trim().trim_matches('"').to_lowercase()).collect();
    // Spreadsheets add empty cells at the end.
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

/// The columns of two headings such as `source` and `target`.
fn named_ends(headings: &[String]) -> Option<[usize; 2]> {
    let column = |name: &str| headings.iter().position(|heading| heading == name);
    END_HEADINGS.iter().find_map(|[a, b]| Some([column(a)?, column(b)?]))
}

/// The columns of two headings such as `node1` and `node2`. If a cell of the first row has their
/// stem too, they are a pair of names and no header.
fn suffixed_ends(headings: &[String], first_cells: &[String]) -> Option<[usize; 2]> {
    for [first_suffix, second_suffix] in END_SUFFIXES {
        let Some(a) = headings.iter().position(|heading| heading.ends_with(first_suffix)) else {
            continue;
        };
        let stem = headings[a].strip_suffix(first_suffix)?;
        let is_partner = |heading: &String| heading.strip_suffix(second_suffix) == Some(stem);
        let Some(b) = headings.iter().position(is_partner) else { continue };
        let is_in_row = first_cells.iter().any(|cell| cell.starts_with(stem));
        if stem.len() >= SHORTEST_STEM && !is_in_row {
            return Some([a, b]);
        }
    }
    None
}
