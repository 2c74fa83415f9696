//! Reads a saved document, and checks each of its cases.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use toml::Spanned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::schema::{NEWEST_VERSION, SavedCase, SavedNames, SavedPair, check_version};
use super::syntax::{CASE_HEADING, looks_like_lesson, parse, with_newlines};
use crate::dominoes::{TileKind, TileLabels};
use crate::files::document::{Case, Document, Point};
use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::goal::Goal;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing, Pair};
use crate::rings::{Rings, RingsError};
use crate::vocabulary::Vocabulary;

/// Reads a document. Each case is parsed alone, since parsing takes many times the memory of the
/// text that it parses.
pub fn read(text: &str, limits: &Limits) -> Result<Document, Fault> {
    if looks_like_lesson(text) {
        return Err(Fault::whole("this is a lesson; open it with `chainwalk learn FILE`"));
    }
    let text = with_newlines(text);
    let mut ends = case_ends(&text);
    let top_end = ends.next().unwrap_or(0);
    let mut reader = CaseReader::from_top(&text[..top_end], limits)?;

    let mut start = top_end;
    for end in ends {
        reader.read_later_case(&text[start..end]).map_err(|fault| shifted(fault, start))?;
        start = end;
    }

    let mut document = reader.document;
    if document.cases.iter().all(|case| came_as_graph(&case.listing)) {
        document.vocabulary = Vocabulary::Graph;
    }
    Ok(document)
}

/// Whether these are dominoes whose faces all have names, as those of a graph's file do.
fn came_as_graph(listing: &Listing) -> bool {
    let is_named = |&face: &Vertex| listing.names.get(face).is_some();
    let faces = listing.pairs.as_flattened();
    listing.kind == Kind::Dominoes && !faces.is_empty() && faces.iter().all(is_named)
}

/// The offset where the text of each case ends. TOML's own lexer finds the starts of lines, so that
/// a heading inside a note ends nothing.
fn case_ends(text: &str) -> impl Iterator<Item = usize> {
    let newlines = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Newline);
    let line_starts = newlines.map(|token| token.span().end());
    let headings = line_starts.filter(|&at| text[at..].starts_with(CASE_HEADING));
    headings.chain([text.len()])
}

/// Places a fault of the case that starts at the offset `start` in the whole text.
fn shifted(fault: Fault, start: usize) -> Fault {
    let at_in_case = fault.at.unwrap_or(0);
    Fault { at: Some(start + at_in_case), ..fault }
}

/// Gathers the cases of a document.
struct CaseReader<'a> {
    kind: Kind,
    limits: &'a Limits,
    document: Document,
}

impl<'a> CaseReader<'a> {
    /// Reads the text above the first heading: the version, the goal, the kind and the first case.
    fn from_top(text: &str, limits: &'a Limits) -> Result<Self, Fault> {
        check_version(text, "document", NEWEST_VERSION)?;
        let mut top: SavedCase = parse(text)?;
        let Some(kind) = top.puzzle else {
            return Err(Fault::whole("missing field `puzzle`: \"rings\" or \"dominoes\""));
        };
        let goal = top.goal.map(Goal::from).unwrap_or_default();
        // TOML has other ways to write `more` than a heading, and those cases are in this text too.
        let more = mem::take(&mut top.more);
        let cases = vec![read_case(top, kind, limits)?];
        let mut reader = Self { kind, limits, document: Document::new(goal, cases) };
        reader.add_cases(more)?;
        Ok(reader)
    }

    /// Reads the text from one heading to the next.
    fn read_later_case(&mut self, text: &str) -> Result<(), Fault> {
        let outer: SavedCase = parse(text)?;
        self.add_cases(outer.more)
    }

    fn add_cases(&mut self, tables: Vec<SavedCase>) -> Result<(), Fault> {
        let cases = &mut self.document.cases;
        for table in tables {
            refuse_top_level_keys(&table)?;
            self.limits.check_cases(cases.len() as u64 + 1).map_err(Fault::whole)?;
            cases.push(read_case(table, self.kind, self.limits)?);
        }
        Ok(())
    }
}

fn refuse_top_level_keys(table: &SavedCase) -> Result<(), Fault> {
    let SavedCase { version, goal, puzzle, more, .. } = table;
    if version.is_some() || goal.is_some() || puzzle.is_some() || !more.is_empty() {
        return Err(Fault::whole("`version`, `goal`, `puzzle` and `more` belong at the top only"));
    }
    Ok(())
}

fn read_case(table: SavedCase, kind: Kind, limits: &Limits) -> Result<Case, Fault> {
    let listing = match kind {
        Kind::Rings => read_rings(&table)?,
        Kind::Dominoes => read_tiles(&table, limits)?,
    };
    let mut case = Case::from(listing);
    if let Some(names) = &table.names {
        case.listing.names = read_names(names, &case.listing, limits)?;
    }
    if let Some(positions) = &table.positions {
        case.positions = Some(read_positions(positions, &case.listing)?);
    }
    case.title = table.title.unwrap_or_default();
    case.note = table.note.unwrap_or_default();
    Ok(case)
}

fn read_rings(table: &SavedCase) -> Result<Listing, Fault> {
    let SavedCase { rings: Some(count), tiles: None, links, .. } = table else {
        return Err(Fault::whole("a case of rings needs `rings`, and has no `tiles`"));
    };
    if table.directed.is_some() || table.words.is_some() || table.kmers.is_some() {
        return Err(Fault::whole("`directed`, `words` and `kmers` are for dominoes, not rings"));
    }
    let rings = saturating_usize(*count.get_ref());
    // A puzzle with no links is built only to have its count checked.
    Rings::new(rings, []).map_err(|error| Fault::at(count.span().start, error))?;
    let links = links.as_deref().unwrap_or_default();
    let links = read_pairs(links, |a, b| check_link(rings, a, b))?;
    Ok(Listing::of_rings(rings, links))
}

/// Checks a link by building a puzzle that has no other, so that a fault can be blamed on it.
fn check_link(rings: usize, a: u64, b: u64) -> Result<Pair, RingsError> {
    Rings::new(rings, [(saturating_usize(a), saturating_usize(b))])?;
    Ok([a as Vertex, b as Vertex])
}

fn saturating_usize(number: u64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

fn read_tiles(table: &SavedCase, limits: &Limits) -> Result<Listing, Fault> {
    let SavedCase { tiles: Some(tiles), rings: None, links: None, .. } = table else {
        let cause = "a case of dominoes needs `tiles`, and has no `rings` or `links`";
        return Err(Fault::whole(cause));
    };
    limits.check_tiles(tiles.len() as u64).map_err(Fault::whole)?;
    let check_tile =
        |a, b| -> Result<Pair, String> { Ok([limits.check_face(a)?, limits.check_face(b)?]) };
    let mut listing = Listing::of_tiles(read_pairs(tiles, check_tile)?);
    if table.directed == Some(true) {
        listing.tile_kind = TileKind::OneWay;
    }
    listing.labels = read_labels(table, tiles.len())?;
    Ok(listing)
}

fn read_labels(table: &SavedCase, tiles: usize) -> Result<TileLabels, Fault> {
    let has_kmers = table.kmers == Some(true);
    let Some(words) = &table.words else {
        return Ok(if has_kmers { TileLabels::Kmers } else { TileLabels::None });
    };
    let at = words.span().start;
    if has_kmers {
        return Err(Fault::at(at, "a case may have `words` or `kmers`, and not both"));
    }
    if words.get_ref().len() > tiles {
        return Err(Fault::at(at, "there are more `words` than `tiles`"));
    }
    Ok(TileLabels::Words(Arc::new(words.get_ref().clone())))
}

fn read_names(saved: &SavedNames, listing: &Listing, limits: &Limits) -> Result<Names, Fault> {
    let noun = listing.kind.vertex(limits.vocabulary);
    let possible_vertices = listing.kind.pick(1..=listing.rings, 0..=limits.face);
    let mut names = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for (key, name) in saved {
        let at = name.span().start;
        let name = name.get_ref();
        let vertex = match key.parse() {
            Ok(vertex) if possible_vertices.contains(&vertex) => vertex,
            _ => return Err(Fault::at(at, format!("there is no {noun} {key} to name"))),
        };
        let is_new = taken.insert(name);
        if !is_new {
            return Err(Fault::at(at, format!("another {noun} has this name")));
        }
        names.insert(vertex, name.clone());
    }
    Ok(Names::new(names))
}

fn read_positions(saved: &Spanned<Vec<SavedPair>>, listing: &Listing) -> Result<Vec<Point>, Fault> {
    let wanted = listing.vertices().len();
    if saved.get_ref().len() != wanted {
        let cause = format!("expected {wanted} positions, one for each ring or vertex in use");
        return Err(Fault::at(saved.span().start, cause));
    }
    read_pairs(saved.get_ref(), check_point)
}

fn check_point(x: u64, y: u64) -> Result<Point, String> {
    if x.max(y) > Point::SPAN.into() {
        return Err(format!("a position runs from 0 to {}", Point::SPAN));
    }
    Ok(Point { x: x as u16, y: y as u16 })
}

/// Hands both numbers of each pair to `check`, and blames the pair for any fault.
fn read_pairs<T, E: ToString>(
    pairs: &[SavedPair],
    check: impl Fn(u64, u64) -> Result<T, E>,
) -> Result<Vec<T>, Fault> {
    let mut values = Vec::with_capacity(pairs.len());
    for pair in pairs {
        let at = pair.span().start;
        let [a, b] = pair.get_ref()[..] else { return Err(Fault::at(at, "expected two numbers")) };
        let value = check(a, b).map_err(|cause| Fault::at(at, cause))?;
        values.push(value);
    }
    Ok(values)
}
