//! The saved `.toml` document.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml_parser::lexer::TokenKind;

use crate::files::document::{Case, Document, Point};
use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::goal::Goal;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing};
use crate::rings::Rings;

/// Version 2 added `names`, and `positions` for faces.
const NEWEST: u64 = 2;
/// In bytes. Parsing takes some 80 times as much memory, and a case is up to 4 times as long as
/// the explorer's largest input.
const LARGEST_CASE: usize = 16 << 20;

/// A list rather than an array, so that a third number is an error and is not dropped.
type Pair = Spanned<Vec<u64>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedGoal {
    Line,
    Closed,
}

impl From<SavedGoal> for Goal {
    fn from(goal: SavedGoal) -> Self {
        if matches!(goal, SavedGoal::Closed) { Self::Closed } else { Self::Line }
    }
}

/// The first case stands at the top level, with the version and the goal. Others follow in `more`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    version: Option<u64>,
    title: Option<String>,
    note: Option<String>,
    goal: Option<SavedGoal>,
    puzzle: Option<Kind>,
    rings: Option<Spanned<u64>>,
    links: Option<Vec<Pair>>,
    positions: Option<Spanned<Vec<Pair>>>,
    tiles: Option<Vec<Pair>>,
    names: Option<BTreeMap<String, Spanned<String>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more: Vec<Table>,
}

/// Whether text is meant as a document: some line of it sets a key that only documents have.
pub fn looks_like(text: &str) -> bool {
    let sets_key = |line: &str| {
        line.split_once('=').is_some_and(|(key, value)| match key.trim() {
            "version" => true,
            key => key == "puzzle" && !value.trim_start().starts_with(['[', '(']),
        })
    };
    text.contains('=') && text.split(['\n', '\r']).any(sets_key)
}

pub fn has_comments(text: &str) -> bool {
    toml_parser::Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment)
}

/// Terminals send a paste's line ends as CR, which TOML does not allow. Offsets stay as they are.
pub fn with_newlines(text: &str) -> String {
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}

/// Refuses a case that is too large to parse. Titles, notes and names are cheap, and do not count.
fn check_size(case: &str) -> Result<(), String> {
    if case.len() <= LARGEST_CASE {
        return Ok(());
    }
    let tokens = toml_parser::Source::new(case).lex();
    let structure = tokens.filter(|token| token.kind().encoding().is_none());
    if structure.map(|token| token.span().len()).sum::<usize>() > LARGEST_CASE {
        return Err(format!("a case is too large: the limit is {} MiB", LARGEST_CASE >> 20));
    }
    Ok(())
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    check_size(text).map_err(Fault::whole)?;
    toml::from_str(text).map_err(|error| {
        let at = error.span().map(|span| span.start);
        // These look right on the screen, so the parser's own words would only puzzle.
        let cause = match at.and_then(|at| text.get(at..)?.chars().next()) {
            _ if text.trim().is_empty() => "no puzzle here: it is empty",
            Some('\u{a0}') => "this is a no-break space; a .toml needs a plain one",
            Some('“' | '”' | '‘' | '’') => {
                "this is a typographic quote; a .toml needs a plain \""
            }
            _ => error.message(),
        };
        Fault { at, cause: cause.to_owned() }
    })
}

/// The version is read alone, since a newer document may differ in every other way.
pub fn check_version(text: &str) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: Spanned<u64>,
    }
    let Header { version } = parse(text)?;
    let cause = match *version.get_ref() {
        1..=NEWEST => return Ok(()),
        0 => "there is no version 0".to_owned(),
        newer => format!(
            "this document is version {newer}, from a newer chainwalk; this one reads up to version {NEWEST}"
        ),
    };
    Err(Fault::at(version.span().start, cause))
}

pub fn read(text: &str, limits: &Limits) -> Result<Document, Fault> {
    if crate::files::lessons::looks_like(text) {
        return Err(Fault::whole("this is a lesson; open it with `chainwalk learn FILE`"));
    }
    let text = with_newlines(text);
    // Each case is parsed alone, so that memory follows the size of the file.
    let newlines =
        toml_parser::Source::new(&text).lex().filter(|token| token.kind() == TokenKind::Newline);
    let cuts =
        newlines.map(|token| token.span().end()).filter(|&at| text[at..].starts_with("[[more]]"));
    let mut ends = cuts.chain([text.len()]);
    let mut start = ends.next().unwrap_or(0);
    check_version(&text[..start])?;
    let mut first: Table = parse(&text[..start])?;
    let kind = first
        .puzzle
        .ok_or_else(|| Fault::whole("missing field `puzzle`: \"rings\" or \"dominoes\""))?;
    let (goal, more) =
        (first.goal.map(Goal::from).unwrap_or_default(), std::mem::take(&mut first.more));
    let mut cases = vec![first.into_case(kind, limits)?];
    let mut add = |more: Vec<Table>| {
        for table in more {
            if table.version.is_some()
                || table.goal.is_some()
                || table.puzzle.is_some()
                || !table.more.is_empty()
            {
                return Err(Fault::whole(
                    "`version`, `goal`, `puzzle` and `more` belong at the top only",
                ));
            }
            limits.check_cases(cases.len() as u64 + 1).map_err(Fault::whole)?;
            cases.push(table.into_case(kind, limits)?);
        }
        Ok(())
    };
    add(more)?;
    for end in ends {
        let added = parse(&text[start..end]).and_then(|table: Table| add(table.more));
        added.map_err(|fault| Fault { at: Some(start + fault.at.unwrap_or(0)), ..fault })?;
        start = end;
    }
    Ok(Document { goal, cases })
}

/// Hands both numbers of each pair to `read`, and blames the pair for any fault.
fn each_pair<T, E: ToString>(
    pairs: &[Pair],
    mut read: impl FnMut(u64, u64) -> Result<T, E>,
) -> Result<Vec<T>, Fault> {
    let one = |pair: &Pair| match pair.get_ref()[..] {
        [a, b] => read(a, b).map_err(|cause| Fault::at(pair.span().start, cause)),
        _ => Err(Fault::at(pair.span().start, "expected two numbers")),
    };
    pairs.iter().map(one).collect()
}

fn anywhere<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl Table {
    fn into_case(self, kind: Kind, limits: &Limits) -> Result<Case, Fault> {
        let saturated = |number: u64| number.try_into().unwrap_or(usize::MAX);
        let mut listing = match (kind, self.rings, self.links, self.tiles) {
            (Kind::Rings, Some(count), links, None) => {
                let rings = saturated(*count.get_ref());
                Rings::new(rings, []).map_err(|error| Fault::at(count.span().start, error))?;
                let link = |a, b| {
                    Rings::new(rings, [(saturated(a), saturated(b))])
                        .map(|_| [a as Vertex, b as Vertex])
                };
                Listing::of_rings(rings, each_pair(&links.unwrap_or_default(), link)?)
            }
            (Kind::Dominoes, None, None, Some(tiles)) => {
                limits.check_tiles(tiles.len() as u64).map_err(Fault::whole)?;
                let tile = |a, b| Ok::<_, String>([limits.check_face(a)?, limits.check_face(b)?]);
                Listing::of_tiles(each_pair(&tiles, tile)?)
            }
            (Kind::Rings, ..) => {
                return Err(Fault::whole("a case of rings needs `rings`, and has no `tiles`"));
            }
            (Kind::Dominoes, ..) => {
                return Err(Fault::whole(
                    "a case of dominoes needs `tiles`, and has no `rings` or `links`",
                ));
            }
        };
        listing.names = self
            .names
            .map(|names| read_names(names, &listing, limits))
            .transpose()?
            .unwrap_or_default();
        let positions = self.positions.map(|pairs| positions(&pairs, &listing)).transpose()?;
        Ok(Case {
            title: self.title.unwrap_or_default(),
            note: self.note.unwrap_or_default(),
            listing,
            positions,
        })
    }

    fn from_case(case: &Case) -> Self {
        let pairs = |pairs: &[[u32; 2]]| {
            pairs.iter().map(|pair| anywhere(pair.map(u64::from).to_vec())).collect()
        };
        let points = |points: &Vec<Point>| {
            anywhere(pairs(
                &points.iter().map(|point| [point.x.into(), point.y.into()]).collect::<Vec<_>>(),
            ))
        };
        let Listing { kind, rings, pairs: written, names } = &case.listing;
        let named =
            names.iter().map(|(vertex, name)| (vertex.to_string(), anywhere(name.to_owned())));
        Self {
            title: Some(case.title.clone()),
            note: Some(case.note.clone()),
            rings: kind.pick(Some(anywhere(u64::from(*rings))), None),
            links: (*kind == Kind::Rings).then(|| pairs(written)),
            tiles: (*kind == Kind::Dominoes).then(|| pairs(written)),
            positions: case.positions.as_ref().map(points),
            names: (!names.is_empty()).then(|| named.collect()),
            ..Self::default()
        }
    }
}

fn read_names(
    given: BTreeMap<String, Spanned<String>>,
    listing: &Listing,
    limits: &Limits,
) -> Result<Names, Fault> {
    let noun = listing.kind.vertex();
    let range = listing.kind.pick(1..=listing.rings, 0..=limits.face);
    let mut names = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for (key, name) in &given {
        let fault = |cause: String| Fault::at(name.span().start, cause);
        let vertex = key.parse().ok().filter(|vertex| range.contains(vertex));
        let vertex = vertex.ok_or_else(|| fault(format!("there is no {noun} {key} to name")))?;
        if taken.contains(name.get_ref()) {
            return Err(fault(format!("another {noun} has this name")));
        }
        taken.insert(name.get_ref());
        names.insert(vertex, name.get_ref().clone());
    }
    Ok(Names::new(names))
}

fn positions(pairs: &Spanned<Vec<Pair>>, listing: &Listing) -> Result<Vec<Point>, Fault> {
    let (wanted, noun) = (listing.vertices().len(), listing.kind.vertex());
    if pairs.get_ref().len() != wanted {
        return Err(Fault::at(
            pairs.span().start,
            format!("expected {wanted} positions, one for each {noun}"),
        ));
    }
    each_pair(pairs.get_ref(), |x, y| match x.max(y) <= Point::SPAN.into() {
        true => Ok(Point { x: x as u16, y: y as u16 }),
        false => Err(format!("a position runs from 0 to {}", Point::SPAN)),
    })
}

/// A document that uses no newer key is written as version 1, so that older releases open it.
pub fn write(document: &Document) -> Result<String, String> {
    let is_newer = |case: &Case| {
        !case.listing.names.is_empty()
            || case.listing.kind == Kind::Dominoes && case.positions.is_some()
    };
    let mut tables = document.cases.iter().map(Table::from_case);
    let top = Table {
        version: Some(if document.cases.iter().any(is_newer) { NEWEST } else { 1 }),
        goal: Some(document.goal.pick(SavedGoal::Line, SavedGoal::Closed)),
        puzzle: document.kind(),
        ..tables.next().unwrap_or_default()
    };
    let mut text = write_case(&top)?;
    for table in tables {
        text.push('\n');
        text += &write_case(&Table { more: vec![table], ..Table::default() })?;
    }
    Ok(text)
}

fn write_case(table: &Table) -> Result<String, String> {
    let text = toml::to_string(table).map_err(|error| error.to_string())?;
    check_size(&text)?;
    Ok(text)
}
