//! Finds a table's header: the line that says which columns hold the two ends of each pair.

use super::cells::TableLayout;
use crate::files::forms::lexer::{Lexer, Symbol};
use crate::files::forms::lines::{ContentLine, lines};

/// A header is looked for in this many lines at the top of a text.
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
    ["start", "end"],
    ["first", "second"],
    ["head", "tail"],
];
/// Two headings also name the ends if they are one stem with these suffixes.
const END_SUFFIXES: [[&str; 2]; 3] = [["1", "2"], [" a", " b"], ["_a", "_b"]];
/// With a shorter stem, as in `v1,v2`, the headings are as likely to be a pair of names.
const SHORTEST_STEM: usize = 3;

pub struct TableHeader {
    pub layout: TableLayout,
    /// The offset where the rows start.
    pub rows_start: usize,
}

/// The first of the `word_lines` that names two ends, and has rows of its shape below it or none.
pub fn header(text: &str, word_lines: &[ContentLine]) -> Option<TableHeader> {
    word_lines.iter().take(MOST_LINES_SEARCHED).find_map(|&line| read_header(text, line))
}

fn read_header(text: &str, line: ContentLine) -> Option<TableHeader> {
    let mut layout = TableLayout::of(line.text);
    let headings: Vec<String> =
        layout.cells(line.text).iter().map(|cell| cell.to_lowercase()).collect();
    layout.width = headings.len();
    layout.has_header = true;

    let Some(first_row) = lines(text, line.at).nth(1) else {
        layout.end_columns = named_ends(&headings)?;
        return Some(TableHeader { layout, rows_start: text.len() });
    };
    let first_cells = layout.cells(first_row.text);
    layout.end_columns =
        named_ends(&headings).or_else(|| suffixed_ends(&headings, &first_cells))?;

    let fits_rows = match layout.delimiter {
        None => first_cells.len() == layout.width,
        Some(delimiter) => {
            let has_both_ends = layout.end_columns.iter().all(|&end| end < first_cells.len());
            // Plain numbers under two headings need not be delimited as the headings are.
            let fits = has_both_ends || (layout.width == 2 && is_all_numbers(text, line.end()));
            fits && !is_misaligned(&headings, first_row, delimiter)
        }
    };
    if fits_rows { Some(TableHeader { layout, rows_start: first_row.at }) } else { None }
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
        let has_stem = |cell: &String| cell.to_lowercase().starts_with(stem);
        if stem.len() >= SHORTEST_STEM && !first_cells.iter().any(has_stem) {
            return Some([a, b]);
        }
    }
    None
}

/// Whether the headings do not line up with the rows: there are more of them than the first row has
/// cells, and one is blank or a number.
fn is_misaligned(headings: &[String], first_row: ContentLine, delimiter: u8) -> bool {
    let row_width = 1 + first_row.text.bytes().filter(|&byte| byte == delimiter).count();
    let is_stray = |heading: &String| heading.is_empty() || heading.parse::<f64>().is_ok();
    headings.len() > row_width && headings.iter().any(is_stray)
}

/// Whether the text holds only numbers from the offset `start` on.
fn is_all_numbers(text: &str, start: usize) -> bool {
    let mut lexer = Lexer::new(text, start);
    lexer.all(|lexeme| matches!(lexeme.symbol, Symbol::Number(_) | Symbol::Negative(_)))
}
