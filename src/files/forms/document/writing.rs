//! Writes a document as TOML.

use toml::Spanned;

use super::schema::{FIRST_VERSION, NEWEST_VERSION, SavedCase, SavedGoal, SavedNames, SavedPair};
use super::syntax::check_size;
use crate::files::document::{Case, Document};
use crate::names::Names;
use crate::puzzle::Kind;

/// The text of a document. One that uses no newer key is written as version 1, so that older
/// releases open it.
pub fn write(document: &Document) -> Result<String, String> {
    let needs_newest = document.cases.iter().any(needs_newest_version);
    let mut top = document.cases.first().map(table_of).unwrap_or_default();
    top.version = Some(if needs_newest { NEWEST_VERSION } else { FIRST_VERSION });
    top.goal = Some(document.goal.pick(SavedGoal::Line, SavedGoal::Closed));
    top.puzzle = document.kind();

    let mut text = write_table(&top)?;
    for case in document.cases.iter().skip(1) {
        let outer = SavedCase { more: vec![table_of(case)], ..SavedCase::default() };
        text.push('\n');
        text += &write_table(&outer)?;
    }
    Ok(text)
}

fn needs_newest_version(case: &Case) -> bool {
    let has_names = !case.listing.names.is_empty();
    let has_face_positions = case.listing.kind == Kind::Dominoes && case.positions.is_some();
    has_names || has_face_positions
}

/// Writes one case, unless it is too large to be read again.
fn write_table(table: &SavedCase) -> Result<String, String> {
    let text = toml::to_string(table).map_err(|error| error.to_string())?;
    check_size(&text)?;
    Ok(text)
}

fn table_of(case: &Case) -> SavedCase {
    let listing = &case.listing;
    let mut table = SavedCase {
        title: Some(case.title.clone()),
        note: Some(case.note.clone()),
        ..SavedCase::default()
    };
    let pairs = listing.pairs.iter().map(|&[a, b]| saved_pair(a.into(), b.into())).collect();
    match listing.kind {
        Kind::Rings => {
            table.rings = Some(without_span(listing.rings.into()));
            table.links = Some(pairs);
        }
        Kind::Dominoes => table.tiles = Some(pairs),
    }
    if let Some(points) = &case.positions {
        let pairs = points.iter().map(|point| saved_pair(point.x.into(), point.y.into()));
        table.positions = Some(without_span(pairs.collect()));
    }
    if !listing.names.is_empty() {
        table.names = Some(saved_names(&listing.names));
    }
    table
}

fn saved_pair(a: u64, b: u64) -> SavedPair {
    without_span(vec![a, b])
}

fn saved_names(names: &Names) -> SavedNames {
    names.iter().map(|(vertex, name)| (vertex.to_string(), without_span(name.to_owned()))).collect()
}

/// Gives a value an empty span. The schema has spans for its messages, and writing ignores them.
fn without_span<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
