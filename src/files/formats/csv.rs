//! CSV, with a header that names the two ends or else with just two columns.
//!
//! From the first row on, `#` is text. Cells are trimmed, and otherwise kept as they are written.

use csv::{ReaderBuilder, StringRecord};

use super::builder::ListingBuilder;
use super::cells::{cells, delimiter_of};
use super::characters::is_blank;
use super::header::TableHeader;
use super::lines::{ContentLine, LINE_ENDS, lines};
use super::shape::TextShape;
use super::word::Word;
use crate::files::error::Fault;
use crate::words::count;

/// Gephi's tables of edges say in a column of this name whether each is directed.
const TYPE_HEADING: &str = "type";
const DIRECTED_TYPE: &str = "Directed";

pub fn read<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    if let Some(header) = TableHeader::find(shape)
        && let Some(delimiter) = header.delimiter
    {
        refuse_misaligned(&header, delimiter)?;
        builder.start = header.rows_start;
        let layout = CsvLayout {
            delimiter,
            width: header.headings.len(),
            end_columns: header.end_columns,
            type_column: header.headings.iter().position(|heading| heading == TYPE_HEADING),
        };
        return layout.read_rows(shape.text, builder);
    }

    let delimiter = delimiter_of(shape.with_comment(shape.last).text).unwrap_or(b',');
    let is_row =
        |line: ContentLine| cells(shape.with_comment(line), Some(delimiter)).take(3).count() == 2;
    shape.skip_titles(builder, shape.is_numeric(), is_row);
    let layout = CsvLayout { delimiter, width: 2, end_columns: [0, 1], type_column: None };
    layout.read_rows(shape.text, builder)?;
    builder.doubt_first_pair();
    Ok(())
}

/// Refuses more headings than the first row has cells, if one is blank or a number. A stray
/// delimiter would otherwise shift the columns unnoticed.
fn refuse_misaligned(header: &TableHeader, delimiter: u8) -> Result<(), Fault> {
    let Some(row) = header.first_row else { return Ok(()) };
    let is_stray = |heading: &String| heading.is_empty() || heading.parse::<f64>().is_ok();
    let row_width = row.text.split(char::from(delimiter)).count();
    if header.headings.len() > row_width && header.headings.iter().any(is_stray) {
        return Err(Fault::at(header.line.at, "these headings do not line up with the rows"));
    }
    Ok(())
}

struct CsvLayout {
    delimiter: u8,
    width: usize,
    end_columns: [usize; 2],
    type_column: Option<usize>,
}

impl CsvLayout {
    fn read_rows<'a>(&self, text: &'a str, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
        let start = builder.start;
        let mut parser = ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        let mut record = StringRecord::new();
        let mut types = EdgeTypes::default();
        loop {
            let from = start + parser.position().byte() as usize;
            let has_row =
                parser.read_record(&mut record).map_err(|error| Fault::at(from, error))?;
            if !has_row {
                break;
            }
            let to = start + parser.position().byte() as usize;
            let row = ContentLine { at: from, text: &text[from..to] };
            let row = row.part(row.text.trim_matches(LINE_ENDS));
            self.read_row(row, &record, &mut types, builder)?;
        }
        types.apply(builder)
    }

    /// Reads one row, which is given both as it is written and as its cells.
    fn read_row<'a>(
        &self,
        row: ContentLine<'a>,
        record: &StringRecord,
        types: &mut EdgeTypes,
        builder: &mut ListingBuilder<'a>,
    ) -> Result<(), Fault> {
        let Some(width) = filled_width(record) else { return Ok(()) };
        let has_ends = self.end_columns.iter().all(|&column| column < width);
        if !has_ends && lines(row.text, 0).next().is_none() {
            builder.doubt(row.at, "this row has no two ends, and was skipped as a comment");
            return Ok(());
        }
        self.refuse_stray_quote(row)?;
        let is_short = self.end_columns.iter().any(|&column| column >= record.len());
        if is_short || width > self.width {
            let found = count(width, "cell");
            let cause = format!("this row has {found}, but the others have {}", self.width);
            return Err(Fault::at(row.at, cause));
        }

        let a = self.end(row, record, self.end_columns[0], builder)?;
        let b = self.end(row, record, self.end_columns[1], builder)?;
        if let Some(column) = self.type_column {
            types.add(row.at, record.get(column).unwrap_or_default());
        }
        builder.add_pair(a, b)
    }

    /// The parser never fails: a quote that is left open swallows rows up to the next one.
    fn refuse_stray_quote(&self, row: ContentLine) -> Result<(), Fault> {
        let is_multiline = row.text.contains(LINE_ENDS);
        for cell in self.written_cells(row) {
            let cell = cell.text.trim();
            let is_closed = cell.len() > 1 && cell.ends_with('"') && has_paired_quotes(cell);
            if cell.starts_with('"') && !is_closed && (is_multiline || !has_paired_quotes(cell)) {
                return Err(Fault::at(row.at, "a quote in this row is never closed"));
            }
        }
        Ok(())
    }

    /// The cells of a row as they are written, with their quotes and their places.
    fn written_cells<'a>(&self, row: ContentLine<'a>) -> impl Iterator<Item = ContentLine<'a>> {
        let delimiter = char::from(self.delimiter);
        let mut starts_cell = true;
        let mut is_quoted_cell = false;
        let mut is_in_quotes = false;
        let ends_cell = move |letter: char| {
            if starts_cell {
                is_quoted_cell = letter == '"';
            }
            if is_quoted_cell && letter == '"' {
                is_in_quotes = !is_in_quotes;
            }
            starts_cell = letter == delimiter && !is_in_quotes;
            starts_cell
        };
        row.text.split(ends_cell).map(move |cell| row.part(cell))
    }

    /// The end in one column of a row.
    fn end<'a>(
        &self,
        row: ContentLine<'a>,
        record: &StringRecord,
        column: usize,
        builder: &mut ListingBuilder,
    ) -> Result<Word<'a>, Fault> {
        let written = self.written_cells(row).nth(column).unwrap_or(row);
        let ContentLine { at, text } = written.part(written.text.trim_matches(is_blank));
        if text.contains(LINE_ENDS) {
            return Err(Fault::at(row.at, "a name must end on the line where its quote opens"));
        }
        if written.text.starts_with('"') {
            return Ok(Word::quoted(at, record[column].trim().to_owned()));
        }
        // The parser takes a quote that follows a space for text.
        if let Some(inside) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            return Ok(Word::quoted(at, inside.replace("\"\"", "\"")));
        }
        if text.starts_with("# ") || text.contains(" # ") {
            builder.doubt(at, "in CSV # starts no comment, so this was read as a name");
        }
        Ok(Word::bare(at, text))
    }
}

fn has_paired_quotes(cell: &str) -> bool {
    cell.matches('"').count().is_multiple_of(2)
}

/// How many cells a row has, without the empty ones that spreadsheets add at its end.
fn filled_width(record: &StringRecord) -> Option<usize> {
    let is_filled = |&column: &usize| !record[column].chars().all(is_blank);
    let last_filled = (0..record.len()).rfind(is_filled)?;
    Some(last_filled + 1)
}

/// The offsets of the first row that is marked as directed, and of the first that is not.
#[derive(Default)]
struct EdgeTypes {
    directed: Option<usize>,
    other: Option<usize>,
}

impl EdgeTypes {
    fn add(&mut self, at: usize, edge_type: &str) {
        let first =
            if edge_type.trim() == DIRECTED_TYPE { &mut self.directed } else { &mut self.other };
        first.get_or_insert(at);
    }

    fn apply(&self, builder: &mut ListingBuilder) -> Result<(), Fault> {
        let Some(directed) = self.directed else { return Ok(()) };
        if let Some(other) = self.other {
            let cause =
                "some edges are Directed and some are not, but they must be all of one type";
            return Err(Fault::at(directed.max(other), cause));
        }
        builder.set_one_way();
        Ok(())
    }
}
