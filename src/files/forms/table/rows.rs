//! Reads the rows of a table as pairs.

use super::cells::{CellSplitter, TableLayout};
use crate::files::error::{Doubt, Fault};
use crate::files::forms::advice::USE_PAIRS;
use crate::files::forms::builder::{ListingBuilder, WordId};
use crate::files::forms::lines::{ContentLine, lines};
use crate::files::forms::word::Word;
use crate::words::count;

/// Gephi's tables of edges have this in the `Type` column of a directed edge.
const DIRECTED: &str = "Directed";
const COULD_BE_COUNTS: &str = "this row was read as a pair, but it could be a header that counts the vertices and edges; if it is, remove it";
const COULD_BE_HEADER: &str = "this row was read as a pair, but it could be a header or a title; if it is, write it as source,target or put # before it";

/// Adds the pair of each row from the offset `start` on to `builder`.
pub fn read<'a>(
    text: &'a str,
    start: usize,
    layout: TableLayout,
    builder: &mut ListingBuilder<'a>,
) -> Result<Doubt, Fault> {
    let mut splitter = CellSplitter::new(layout);
    let mut rest = lines(text, start)
        .map(|line| if layout.has_header { with_leading_tabs(text, line) } else { line });
    while let Some(line) = rest.next() {
        let mut cells = splitter.split(line);
        if cells.iter().any(|cell| cell.is_quoted) && has_unpaired_quote(line) {
            cells = read_multiline_row(text, line, &mut rest, layout, &mut splitter)?;
        }
        let [a, b] = ends_of_row(&cells, line.at, layout)?;
        refuse_directed_edge(&cells, layout)?;
        builder.add_pair(a.clone(), b.clone())?;
    }
    if layout.has_header {
        return Ok(None);
    }
    Ok(first_row_doubt(builder, start))
}

/// Gives a line back the tabs that were trimmed from its start, since each ends an empty cell.
fn with_leading_tabs<'a>(text: &'a str, line: ContentLine<'a>) -> ContentLine<'a> {
    let at = text[..line.at].trim_end_matches('\t').len();
    ContentLine { at, text: &text[at..line.end()] }
}

fn has_unpaired_quote(line: ContentLine) -> bool {
    line.text.matches('"').count() % 2 == 1
}

/// Reads the cells of a row whose `first` line leaves a quote open. It takes lines from `rest`, up
/// to and including the one that closes the quote.
fn read_multiline_row<'a>(
    text: &'a str,
    first: ContentLine<'a>,
    rest: &mut impl Iterator<Item = ContentLine<'a>>,
    layout: TableLayout,
    splitter: &mut CellSplitter,
) -> Result<Vec<Word<'a>>, Fault> {
    let closing_line = rest.find(|&line| has_unpaired_quote(line));
    let Some(last) = closing_line.filter(|&line| first_quote_ends_cell(line, layout)) else {
        return Err(Fault::at(first.at, "a quote in this row is never closed"));
    };
    let cells = splitter.split(ContentLine { at: first.at, text: &text[first.at..last.end()] });

    // Another column may run over several lines. In a name, that is a quote gone astray.
    for column in layout.end_columns {
        let is_on_one_line = cells.get(column).is_some_and(|end| !end.text.contains(['\n', '\r']));
        if !is_on_one_line {
            return Err(Fault::at(first.at, "a name must end on the line where its quote opens"));
        }
    }
    Ok(cells)
}

/// Whether the first quote of a line stands at the end of a cell, as a closing quote must. A
/// doubled quote is part of the cell's text, and does not count.
fn first_quote_ends_cell(line: ContentLine, layout: TableLayout) -> bool {
    let without_doubled = line.text.replace("\"\"", "");
    let next_byte = without_doubled.split_once('"').and_then(|(_, after)| after.bytes().next());
    next_byte.is_none() || next_byte == layout.delimiter
}

/// The two ends among the `cells` of the row at the offset `at`.
fn ends_of_row<'c, 'a>(
    cells: &'c [Word<'a>],
    at: usize,
    layout: TableLayout,
) -> Result<[&'c Word<'a>; 2], Fault> {
    // A row may be short only if it has a delimiter. Otherwise nothing shows which cell it lacks.
    let fits = if layout.has_delimiter() {
        cells.len() <= layout.width
    } else {
        cells.len() == layout.width
    };
    if fits
        && let Some(a) = cells.get(layout.end_columns[0])
        && let Some(b) = cells.get(layout.end_columns[1])
    {
        return Ok([a, b]);
    }
    let found = count(cells.len(), "cell");
    Err(Fault::at(at, format!("this row has {found}, but the others have {}", layout.width)))
}

fn refuse_directed_edge(cells: &[Word], layout: TableLayout) -> Result<(), Fault> {
    let has_other_columns = layout.has_header && layout.width > 2;
    if has_other_columns && let Some(cell) = cells.iter().find(|cell| cell.text == DIRECTED) {
        let cause =
            "this edge is directed, but links and tiles have no direction; mark it Undirected";
        return Err(Fault::at(cell.at, cause));
    }
    Ok(())
}

/// Doubts the first row, at the offset `start`, if it could be the counts of a graph's vertices and
/// edges, or a header that names nothing known.
fn first_row_doubt(builder: &ListingBuilder, start: usize) -> Doubt {
    let words = builder.words();
    let (&[a, b], later_rows) = builder.pairs().split_first()?;
    let number = |id: WordId| words[id as usize].word.number();

    if let Some(vertices) = number(a)
        && let Some(edges) = number(b)
    {
        let counts_the_rows = edges > 1 && edges == later_rows.len() as u64;
        let is_within_count = |&id: &WordId| number(id).is_none_or(|vertex| vertex <= vertices);
        if counts_the_rows && later_rows.as_flattened().iter().all(is_within_count) {
            return Some(Fault::at(start, COULD_BE_COUNTS));
        }
        return None;
    }

    // Headings stand only once, while the names in a graph tend to stand again.
    let is_used_once = |id: WordId| words[id as usize].uses == 1;
    if is_used_once(a) && is_used_once(b) && words.iter().any(|counted| counted.uses > 1) {
        return Some(Fault::at(start, COULD_BE_HEADER));
    }
    None
}

/// The fault for rows of more than two cells that have no header.
pub fn refuse_columns(text: &str, start: usize, columns: usize) -> Fault {
    let is_square = lines(text, start).take(columns + 1).count() == columns;
    let first_row = lines(text, start).next();
    let starts_with_zero = first_row.is_some_and(|row| row.text.starts_with('0'));
    let cause = if is_square && starts_with_zero {
        format!("this looks like an adjacency matrix, which is not read; {USE_PAIRS}")
    } else {
        format!(
            "these rows have {columns} columns, but a pair has two. Name the ends in a header, such as source,target,weight; for a judge's cases, put each count on a line of its own"
        )
    };
    Fault::at(start, cause)
}
