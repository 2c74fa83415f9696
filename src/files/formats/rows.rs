//! The formats that give each edge a row: plain pairs, `edges` and `counted`.

use super::builder::ListingBuilder;
use super::cells::words;
use super::characters::is_joiner;
use super::header::TableHeader;
use super::joined;
use super::lines::{ContentLine, lines};
use super::shape::{SAMPLED_ROWS, TextShape};
use super::word::Word;
use crate::files::error::Fault;
use crate::words::{count, grouped};

/// Where the ends stand in each row.
#[derive(Clone, Copy)]
struct RowLayout {
    end_columns: [usize; 2],
    /// How many cells a row must have. Without this, whatever follows the ends is ignored.
    width: Option<usize>,
}

impl RowLayout {
    const PAIR: Self = Self { end_columns: [0, 1], width: Some(2) };
    const EDGE: Self = Self { end_columns: [0, 1], width: None };

    fn read_row<'a>(
        self,
        shape: &TextShape,
        row: ContentLine<'a>,
        builder: &mut ListingBuilder<'a>,
    ) -> Result<(), Fault> {
        let mut ends = [None, None];
        let mut width = 0;
        for (column, cell) in
            shape.cells(row).take(self.width.map_or(2, |width| width + 1)).enumerate()
        {
            width += 1;
            if let Some(end) = self.end_columns.iter().position(|&wanted| wanted == column) {
                ends[end] = Some(cell);
            }
        }
        let wanted = self.width.unwrap_or(2);
        if let [Some(a), Some(b)] = ends
            && width == wanted
        {
            return builder.add_pair(a, b);
        }
        let found = count(shape.cells(row).count(), "cell");
        Err(Fault::at(row.at, format!("this row has {found}, but it needs {wanted}")))
    }

    fn read_rows<'a>(
        self,
        shape: &TextShape<'a>,
        builder: &mut ListingBuilder<'a>,
    ) -> Result<(), Fault> {
        for row in lines(shape.text, builder.start) {
            self.read_row(shape, row, builder)?;
        }
        Ok(())
    }
}

/// Whether the rows are two delimited names each. Names may have hyphens, but where half of the
/// cells do, those cells are the pairs.
pub fn has_delimited_names(shape: &TextShape) -> bool {
    let is_row = |line: ContentLine| shape.has_cells(line, 2);
    if shape.is_numeric() || shape.delimiter.is_none() || !is_row(shape.last) {
        return false;
    }
    if !joined::is_in(shape) {
        return true;
    }
    let Some(rows) = shape.rows_of(is_row) else { return false };
    let ends = rows.iter().flat_map(|&row| shape.cells(row));
    ends.filter(|end| end.text.contains(is_joiner)).count() < rows.len()
}

/// Reads rows of exactly two cells.
pub fn read_pairs<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    let is_pair = |line: ContentLine| shape.has_cells(line, 2);
    read_below_titles(shape, builder, RowLayout::PAIR, shape.is_numeric(), is_pair)
}

/// Reads rows that start with two ends, as networkx's `write_edgelist` gives them.
pub fn read_edges<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    let opens_with_numbers = |row| shape.cells(row).take(2).all(|end| end.is_number());
    let has_numeric_ends = shape.lines_from_top().all(opens_with_numbers);
    // A title is told from an edge by what follows its first two words.
    let last_data = edge_data(shape, shape.last);
    let is_edge = |line: ContentLine| match edge_data(shape, line) {
        EdgeData::None if !has_numeric_ends => shape.has_cells(line, 2),
        EdgeData::None => shape.has_cells(line, 2) && last_data == EdgeData::None,
        EdgeData::Words => last_data == EdgeData::Words || line.text.ends_with('}'),
        _ => !has_numeric_ends || last_data != EdgeData::None,
    };
    read_below_titles(shape, builder, RowLayout::EDGE, has_numeric_ends, is_edge)?;

    // networkx writes a name with a space in it as it stands.
    let is_split =
        |row: &ContentLine| row.text.ends_with('}') && edge_data(shape, *row) == EdgeData::Words;
    if let Some(row) = lines(shape.text, builder.start).take(SAMPLED_ROWS).find(is_split) {
        let cause = "only the first two words of this row were read as its ends; put a name with spaces in double quotes";
        builder.doubt(row.at, cause);
    }
    Ok(())
}

/// Reads the rows below a header that names their ends, or else below any titles.
fn read_below_titles<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
    layout: RowLayout,
    has_numeric_ends: bool,
    is_row: impl Fn(ContentLine) -> bool,
) -> Result<(), Fault> {
    if let Some(header) = TableHeader::find(shape) {
        builder.start = header.rows_start;
        let width = Some(header.headings.len());
        return RowLayout { end_columns: header.end_columns, width }.read_rows(shape, builder);
    }
    shape.skip_titles(builder, has_numeric_ends, is_row);
    layout.read_rows(shape, builder)?;
    builder.doubt_first_pair();
    Ok(())
}

/// What follows the two ends in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeData {
    None,
    WholeNumber,
    Fraction,
    /// networkx's attributes, such as `{'weight': 2}`.
    Attributes,
    Words,
}

pub fn edge_data(shape: &TextShape, row: ContentLine) -> EdgeData {
    let Some(Word { text, .. }) = shape.cells(row).nth(2) else { return EdgeData::None };
    if text.starts_with('{') {
        EdgeData::Attributes
    } else if text.parse::<i64>().is_ok() {
        EdgeData::WholeNumber
    } else if text.parse::<f64>().is_ok() {
        EdgeData::Fraction
    } else {
        EdgeData::Words
    }
}

/// The numbers of vertices and edges that stand above a graph's rows.
pub struct GraphCounts {
    pub vertices: u64,
    pub edges: u64,
    pub is_on_one_line: bool,
    /// The offset just past them.
    pub end: usize,
}

impl GraphCounts {
    pub fn of(shape: &TextShape) -> Option<Self> {
        let mut rows = shape.lines_from_top();
        let first = rows.next()?;
        let is_on_one_line = words(first).nth(1).is_some();
        let last = if is_on_one_line { first } else { rows.next()? };
        let counts = lines(&shape.text[..last.end()], first.at).flat_map(words);
        let counts: Vec<Word> = counts.take(3).collect();
        let [vertices, edges] = &counts[..] else { return None };
        Some(Self {
            vertices: vertices.number()?,
            edges: edges.number()?,
            is_on_one_line,
            end: last.end(),
        })
    }
}

/// Reads the numbers of vertices and edges, and then that many edges.
pub fn read_counted<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    let at = shape.top().at;
    let Some(counts) = GraphCounts::of(shape) else {
        return Err(Fault::at(at, "expected the numbers of vertices and edges, such as 5 6"));
    };
    builder.start = at;
    builder.announce(counts.vertices, counts.edges)?;

    let announced = count(counts.edges, "edge");
    let mut found = 0;
    for row in lines(shape.text, counts.end) {
        if found == counts.edges {
            return Err(Fault::at(
                row.at,
                format!("the count announces {announced}, but more follow"),
            ));
        }
        RowLayout::EDGE.read_row(shape, row, builder)?;
        found += 1;
    }
    if found < counts.edges {
        let cause =
            format!("this announces {announced}, but the rows end after {}", grouped(found));
        return Err(Fault::at(at, cause));
    }
    Ok(())
}
