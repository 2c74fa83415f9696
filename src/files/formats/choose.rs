//! Chooses the format of a text that nothing else has named, by one ordered table of tests.
//!
//! The tests look only at the text's shape. None of it is read as a graph here.

use std::ops::RangeInclusive;

use self::FormatChoice::{Either, Likely, Neither, Sure};
use super::adjacency::{AdjacencyRow, NeighbourMark};
use super::cells::{cells, delimiter_of, words};
use super::characters::is_joiner;
use super::header::TableHeader;
use super::lexer::{Lexer, Symbol};
use super::lines::{ContentLine, label_length, lines, lines_backwards};
use super::rows::{EdgeData, GraphCounts, edge_data, has_delimited_names};
use super::shape::{SAMPLED_ROWS, TextShape};
use super::{dot, joined, list, strings};
use crate::files::expect::Expect;
use crate::files::format::InputFormat;
use crate::files::format::InputFormat::{
    Adjacency, Counted, Csv, Dot, Edges, Json, Judge, Kmers, Pairs, Words,
};
use crate::puzzle::Kind;

/// What a text's shape says of its format. Each choice but the first carries its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatChoice {
    Sure(InputFormat),
    /// The first is taken. If the second can read the text too, a note names both.
    Likely([InputFormat; 2], &'static str),
    /// The text is refused, and the message names both.
    Either([InputFormat; 2], &'static str),
    Neither(&'static str),
}

type ShapeTest = fn(&TextShape) -> bool;

/// The first test that a text passes gives its format.
const TESTS: &[(ShapeTest, FormatChoice)] = &[
    (|shape| dot::start(shape).is_some(), Sure(Dot)),
    (|shape| list::start(shape).is_some(), Sure(Json)),
    (|shape| shape.marks().has_end_of_rings, Sure(Judge)),
    (has_csv_header, Sure(Csv)),
    (has_broken_list, Neither(list::BROKEN)),
    (is_matrix, Neither(MATRIX)),
    (is_fasta, Neither(FASTA)),
    (has_colon_rows, Sure(Adjacency)),
    (|shape| has_arrow_rows(shape) && wants_dominoes(shape), Sure(Adjacency)),
    (|shape| has_arrow_rows(shape) && shape.is_numeric(), Likely([Pairs, Adjacency], ARROW_ROWS)),
    (has_arrow_rows, Either([Pairs, Adjacency], ARROW_ROWS)),
    (has_counts_above_weights, Likely([Counted, Judge], COUNTS)),
    (
        |shape| counts_rows(shape).is_some_and(|top| top.is_on_one_line),
        Likely([Pairs, Counted], COUNTS),
    ),
    (|shape| counts_rows(shape).is_some(), Likely([Judge, Counted], COUNTS)),
    (|shape| has_spaced_header(shape) || has_edge_data(shape), Sure(Edges)),
    (|shape| shape.is_rows_of_pairs() || is_loose_ring(shape), Sure(Pairs)),
    (has_columns_of_numbers, Either([Edges, Judge], COLUMNS)),
    (|shape| shape.is_plain_numbers() || is_mistyped_case(shape), Sure(Judge)),
    (has_hash_in_names, Likely([Pairs, Csv], HASH)),
    (has_delimited_names, Sure(Csv)),
    (has_columns_of_names, Either([Edges, Adjacency], COLUMNS)),
    (joined::is_in, Sure(Pairs)),
    (has_a_word_a_line, Either([Words, Kmers], STRINGS)),
    (has_rows_of_names, Sure(Pairs)),
];

const MATRIX: &str =
    "this looks like an adjacency matrix, which is not read; write pairs, such as 1-2 2-3";
const FASTA: &str = "this looks like FASTA; if each sequence is a k-mer, add --format kmers";
const ARROW_ROWS: &str = "what follows each first pair could be loose rings, or more neighbours";
const COUNTS: &str = "the first numbers could be a header that counts the vertices and edges";
const COLUMNS: &str = "these rows have three columns or more, and no header such as source,target";
const HASH: &str = "a # in these rows could start a comment, or be part of a name";
const STRINGS: &str = "these strings could be words or k-mers";
const NO_PUZZLE: &str = "no puzzle here: write pairs, such as 1-2 2-3";

/// The smallest and the largest matrix that is recognised. Two rows of two are pairs.
const MATRIX_SIZES: RangeInclusive<usize> = 3..=1000;

pub fn choose(shape: &TextShape) -> FormatChoice {
    let passed = TESTS.iter().find(|(test, _)| test(shape));
    passed.map_or(Neither(NO_PUZZLE), |&(_, choice)| choice)
}

fn wants_dominoes(shape: &TextShape) -> bool {
    shape.expect.kind() == Some(Kind::Dominoes)
}

/// In a tab of rings, one number by itself is a loose ring.
fn is_loose_ring(shape: &TextShape) -> bool {
    shape.expect == Expect::Prefer(Kind::Rings) && shape.is_one_number()
}

fn has_csv_header(shape: &TextShape) -> bool {
    let Some(header) = TableHeader::find(shape) else { return false };
    let Some(delimiter) = header.delimiter.map(char::from) else { return false };
    let Some(first_row) = header.first_row else { return true };
    // Under two headings, numbers may still be a judge's case, or pairs with other marks.
    if header.headings.len() == 2 && shape.is_numeric() && first_row == shape.top() {
        let is_pair = first_row.text.contains(delimiter) && words(first_row).count() == 2;
        return is_pair && !shape.marks().has_joiners;
    }
    first_row.text.contains(delimiter) || shape.last.text.contains(delimiter)
}

/// Whether a stray character stands before a list, whose brackets must not become part of names.
fn has_broken_list(shape: &TextShape) -> bool {
    let top = shape.number_line.unwrap_or(shape.last).text;
    (top.contains("[[") || top.contains("[(")) && !joined::is_in(shape)
}

fn has_spaced_header(shape: &TextShape) -> bool {
    let is_spaced = TableHeader::find(shape).is_some_and(|header| header.delimiter.is_none());
    is_spaced && !(shape.is_numeric() && joined::is_in(shape))
}

/// Whether the text ends in a square of numbers, with zeros down its diagonal or with only zeros
/// and ones. Its rows may have labels, and above it may stand titles and one line of numbers.
fn is_matrix(shape: &TextShape) -> bool {
    let width = words(shape.last).take(MATRIX_SIZES.end() + 1).count();
    let sizes = [width, width.saturating_sub(1)];
    sizes.into_iter().any(|size| MATRIX_SIZES.contains(&size) && ends_in_matrix(shape, size, width))
}

fn ends_in_matrix(shape: &TextShape, size: usize, width: usize) -> bool {
    let mut rows = lines_backwards(shape.text);
    let mut has_blank_diagonal = true;
    let mut is_binary = true;
    for index in (0..size).rev() {
        let Some(row) = rows.next() else { return false };
        let entries = words(row).take(width + 1).skip(width - size);
        let entries: Result<Vec<f64>, _> = entries.map(|entry| entry.text.parse()).collect();
        let Some(entries) = entries.ok().filter(|entries| entries.len() == size) else {
            return false;
        };
        has_blank_diagonal &= entries[index] == 0.0;
        is_binary &= entries.iter().all(|&entry| entry == 0.0 || entry == 1.0);
    }
    let is_title = |line: ContentLine| shape.word_lines.contains(&line);
    let has_more_numbers = rows.nth(1).is_some_and(|line| !is_title(line));
    (has_blank_diagonal || is_binary) && !has_more_numbers
}

fn is_fasta(shape: &TextShape) -> bool {
    let has_label = shape.opening_lines().next().is_some_and(strings::is_fasta_label);
    has_label && shape.last.text.chars().all(char::is_alphabetic)
}

/// Whether the rows read `1: 2 3`. A label before pairs, as in `tiles: 1|2`, does not.
fn has_colon_rows(shape: &TextShape) -> bool {
    let lists_neighbours = |line: ContentLine| {
        let row = AdjacencyRow::of(line);
        let neighbours = row.neighbours.text;
        let is_plain = !neighbours.contains(is_joiner) && !neighbours.contains(':');
        row.mark == NeighbourMark::Colon && is_plain && row.vertex_word().is_some()
    };
    lists_neighbours(shape.last) && shape.rows_of(lists_neighbours).is_some()
}

/// Whether the rows read `1 -> 2,3`, with some that have not exactly one neighbour.
fn has_arrow_rows(shape: &TextShape) -> bool {
    let has_one_arrow = |line: ContentLine| {
        let row = AdjacencyRow::of(line);
        let is_plain = !row.neighbours.text.contains(is_joiner) && label_length(line.text) == 0;
        row.mark == NeighbourMark::Arrow && is_plain && row.vertex_word().is_some()
    };
    let has_no_single_neighbour = |row: &ContentLine| {
        words(AdjacencyRow::of(*row).neighbours).count() != 1 && !joined::is_spaced_pair(*row)
    };
    has_one_arrow(shape.last)
        && shape.rows_of(has_one_arrow).is_some_and(|rows| rows.iter().any(has_no_single_neighbour))
}

/// The counts at the top, if the second is the number of rows below them and those are edges.
fn counts_rows(shape: &TextShape) -> Option<GraphCounts> {
    let counts = GraphCounts::of(shape)?;
    if counts.vertices < 2 || counts.edges < 2 {
        return None;
    }
    let rows = lines(shape.text, counts.end);
    let is_edge = |row| shape.cells(row).nth(1).is_some();
    let most_rows = usize::try_from(counts.edges.saturating_add(1)).ok()?;
    if !rows.clone().take(SAMPLED_ROWS).all(is_edge) {
        return None;
    }
    let found = rows.take(most_rows).count() as u64;
    if found == counts.edges { Some(counts) } else { None }
}

fn has_counts_above_weights(shape: &TextShape) -> bool {
    let has_weight = |row| shape.has_cells(row, 3) || edge_data(shape, row) == EdgeData::Attributes;
    has_weight(shape.last)
        && counts_rows(shape)
            .is_some_and(|counts| lines(shape.text, counts.end).take(SAMPLED_ROWS).all(has_weight))
}

/// Whether the rows go on after their ends with what cannot be a vertex, as networkx's do.
fn has_edge_data(shape: &TextShape) -> bool {
    let is_data = |row| matches!(edge_data(shape, row), EdgeData::Attributes | EdgeData::Fraction);
    let has_plain_ends =
        |row| shape.cells(row).take(2).all(|end| !end.is_nearly_number() || end.is_number());
    let first_rows = || shape.number_line.into_iter().chain([shape.last]);
    first_rows().all(|row| shape.cells(row).nth(2).is_some() && has_plain_ends(row))
        && first_rows().any(is_data)
}

/// Whether several rows each have the same three numbers or more, and are not each a whole case.
fn has_columns_of_numbers(shape: &TextShape) -> bool {
    let Some(width) = shape.columns() else { return false };
    let first = words(shape.top()).next().and_then(|word| word.number());
    let is_case = width > 3 && width % 2 == 1 && first == Some(width as u64 / 2);
    shape.top() != shape.last && !is_case
}

/// Whether a text with a stray word in it opens as a judge's input does: with a count, alone or
/// with pairs after it. That reader will point at the word.
fn is_mistyped_case(shape: &TextShape) -> bool {
    let Some(first) = shape.number_line else { return false };
    let symbols: Vec<Symbol> = Lexer::new(first.text, 0).take(3).map(|one| one.symbol).collect();
    let opens_case = match symbols[..] {
        [Symbol::Number(_)] => true,
        [Symbol::Number(_), second, _] => second != Symbol::Unknown,
        _ => false,
    };
    opens_case && !shape.marks().has_joiners
}

/// Whether the last row is two delimited names if `#` is text, and some row has a `#`.
fn has_hash_in_names(shape: &TextShape) -> bool {
    let first = shape.opening_lines().next().unwrap_or(shape.last);
    let last = shape.with_comment(shape.last);
    let delimiter = delimiter_of(last.text);
    let is_row = delimiter.is_some() && cells(last, delimiter).take(3).count() == 2;
    let could_be_names = has_delimited_names(shape) || !joined::is_in(shape);
    is_row && could_be_names && shape.text[first.at..].contains('#')
}

/// Whether the last two lines have as many cells as each other, and more than two.
fn has_columns_of_names(shape: &TextShape) -> bool {
    if shape.is_numeric() || shape.last.text.contains(is_joiner) {
        return false;
    }
    let width = shape.cells(shape.last).count();
    let above = lines_backwards(shape.text).nth(1);
    width > 2 && above.is_some_and(|line| shape.has_cells(line, width))
}

fn has_a_word_a_line(shape: &TextShape) -> bool {
    let is_word = |line: ContentLine| line.text.chars().all(char::is_alphabetic);
    shape.rows_of(is_word).is_some()
}

/// One line of two words, with only a space between them, is taken for a title.
fn has_rows_of_names(shape: &TextShape) -> bool {
    let is_row_above_last = |line: &ContentLine| shape.has_cells(*line, 2) && *line != shape.last;
    shape.number_line.is_some() || shape.word_lines.iter().any(is_row_above_last)
}
