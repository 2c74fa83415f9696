//! Writes a document as TOML.

use toml::Spanned;

use super::schema::{
    FIRST_VERSION, SavedCase, SavedGoal, SavedNames, SavedPair, VERSION_WITH_DIRECTION,
    VERSION_WITH_NAMES,
};
use super::syntax::check_size;
use crate::dominoes::{TileKind, TileLabels};
use crate::files::document::{Case, Document};
use crate::names::Names;
use crate::puzzle::{Kind, Listing};

/// The text of a document. It gets the lowest version that can hold it, so that older releases
/// open it if they can.
pub fn write(document: &Document) -> Result<String, String> {
    let mut top = document.cases.first().map(table_of).unwrap_or_default();
    top.version = document.cases.iter().map(lowest_version).max();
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

fn lowest_version(case: &Case) -> u64 {
    let listing = &case.listing;
    if listing.tile_kind == TileKind::OneWay || listing.labels != TileLabels::None {
        return VERSION_WITH_DIRECTION;
    }
    let has_face_positions = listing.kind == Kind::Dominoes && case.positions.is_some();
    if has_face_positions || !listing.names.is_empty() {
        return VERSION_WITH_NAMES;
    }
    FIRST_VERSION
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
        Kind::Dominoes => {
            table.tiles = Some(pairs);
            add_direction_and_labels(&mut table, listing);
        }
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

fn add_direction_and_labels(table: &mut SavedCase, listing: &Listing) {
    if listing.tile_kind == TileKind::OneWay {
        table.directed = Some(true);
    }
    match &listing.labels {
        TileLabels::None => {}
        TileLabels::Words(words) => table.words = Some(without_span(words.to_vec())),
        TileLabels::Kmers => table.kmers = Some(true),
    }
}

fn saved_pair(a: u64, b: u64) -> SavedPair {
    without_span(vec![a, b])
}

fn saved_names(names: &Names) -> SavedNames {
    let mut saved = SavedNames::new();
    for (vertex, name) in names.iter() {
        saved.insert(vertex.to_string(), without_span(name.to_owned()));
    }
    saved
}

/// Gives a value an empty span. The schema has spans for its messages, and writing ignores them.
fn without_span<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
