//! The formats that a puzzle can be written in.
//!
//! Choosing a format and reading it are kept apart. `choose` looks only at the text's `shape`. Each
//! format's reader then runs alone, and never tries another format. A document and a judge's input
//! give whole cases. The others give pairs, which `builder` turns into one case.

mod adjacency;
mod builder;
mod cells;
mod characters;
mod choose;
mod csv;
mod direction;
pub mod document;
pub mod dot;
mod header;
mod joined;
mod judge;
mod lexer;
mod lines;
mod list;
mod lookalikes;
mod rows;
mod shape;
mod strings;
mod word;

pub use self::builder::ListingBuilder;
pub use self::choose::{FormatChoice, choose};
pub use self::lines::unfenced;
pub use self::shape::TextShape;
use super::document::Document;
use super::error::Fault;
use super::format::InputFormat;
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::vocabulary::Vocabulary;

/// What one format's reader made of a text.
pub struct ParsedText {
    pub document: Document,
    /// Faults that did not stop the reading: the text could be meant another way.
    pub doubts: Vec<Fault>,
}

impl ParsedText {
    pub fn pair_count(&self) -> usize {
        self.document.cases.iter().map(|case| case.listing.pairs.len()).sum()
    }
}

/// Whether a text is meant as a saved document. A graph in DOT may set a `version` too.
pub fn is_document(text: &str) -> bool {
    document::looks_like(text) && !dot::starts_at(text, 0)
}

pub fn read<'a>(
    format: InputFormat,
    shape: &TextShape<'a>,
    mut builder: ListingBuilder<'a>,
) -> Result<ParsedText, Fault> {
    builder.is_graph = !matches!(format, InputFormat::Pairs | InputFormat::Json);
    builder.could_be_directed = shape.could_be_directed();
    let reader = match format {
        InputFormat::Judge => return read_judges_input(shape, &builder),
        InputFormat::Pairs => read_pairs,
        InputFormat::Csv => csv::read,
        InputFormat::Json => list::read,
        InputFormat::Dot => dot::read,
        InputFormat::Edges => rows::read_edges,
        InputFormat::Counted => rows::read_counted,
        InputFormat::Adjacency => adjacency::read,
        InputFormat::Words => strings::read_words,
        InputFormat::Kmers => strings::read_kmers,
    };
    reader(shape, &mut builder)?;

    let listing = builder.take_listing()?;
    let is_graph = builder.is_graph || !listing.names.is_empty();
    let mut doubts = builder.doubts;
    direction::doubt_heading(&shape.text[..builder.start], &listing, &mut doubts);
    if is_graph || shape.is_rows_of_pairs() {
        direction::doubt_both_ways(builder.start, &listing, &mut doubts);
    }

    let mut document = Document::of([listing]);
    if is_graph && document.kind() == Some(Kind::Dominoes) {
        document.vocabulary = Vocabulary::Graph;
    }
    Ok(ParsedText { document, doubts })
}

fn read_judges_input(shape: &TextShape, builder: &ListingBuilder) -> Result<ParsedText, Fault> {
    let mut doubts = Vec::new();
    let document = Document::new(Goal::Line, judge::read(shape, &builder.limits, &mut doubts)?);
    if let Some(case) = document.cases.first()
        && !builder.is_one_way()
    {
        direction::doubt_heading(&shape.text[..shape.top().at], &case.listing, &mut doubts);
    }
    Ok(ParsedText { document, doubts })
}

/// Pairs stand in brackets, or have a mark between their ends, or have a row each.
fn read_pairs<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    if list::start(shape).is_some() {
        list::read(shape, builder)
    } else if shape.is_one_number() || (joined::is_in(shape) && !rows::has_delimited_names(shape)) {
        joined::read(shape, builder)
    } else {
        rows::read_pairs(shape, builder)
    }
}
