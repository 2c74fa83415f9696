//! The saved `.toml` document.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::document::{Case, Document, Point};
use super::error::Fault;
use super::judge::saturated;
use super::limits::Limits;
use crate::dominoes::Dominoes;
use crate::goal::Goal;
use crate::puzzle::generate::Listing;
use crate::puzzle::{Kind, Puzzle};
use crate::rings::Rings;

const VERSION: u64 = 1;

/// A list rather than an array, so that a third number is an error and is not dropped.
type Pair = Spanned<Vec<u64>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedGoal {
    Line,
    Closed,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more: Vec<Table>,
}

/// Whether text is meant as a document: some line of it sets a key that only documents have.
pub fn looks_like(text: &str) -> bool {
    let sets_key = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| matches!(key.trim(), "version" | "puzzle"))
    };
    text.contains('=') && text.lines().any(sets_key)
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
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

pub fn read(text: &str, limits: &Limits) -> Result<Document, Fault> {
    // A parsed document takes many times the memory of its text.
    Limits::EXPLORER.check_bytes(text.len() as u64).map_err(Fault::whole)?;

    // The version is read alone, since a newer document may differ in every other way.
    #[derive(Deserialize)]
    struct Header {
        version: Spanned<u64>,
    }
    let Header { version } = parse(text)?;
    let cause = match *version.get_ref() {
        VERSION => None,
        0 => Some("there is no version 0".to_owned()),
        newer => Some(format!(
            "this document is version {newer}, from a newer chainwalk; this one reads version {VERSION}"
        )),
    };
    if let Some(cause) = cause {
        return Err(Fault::at(version.span().start, cause));
    }

    let mut first: Table = parse(text)?;
    let kind = first
        .puzzle
        .ok_or_else(|| Fault::whole("missing field `puzzle`: \"rings\" or \"dominoes\""))?;
    let goal =
        if matches!(first.goal, Some(SavedGoal::Closed)) { Goal::Closed } else { Goal::Line };
    let more = std::mem::take(&mut first.more);
    if more.iter().any(|table| {
        table.version.is_some()
            || table.goal.is_some()
            || table.puzzle.is_some()
            || !table.more.is_empty()
    }) {
        return Err(Fault::whole("`version`, `goal`, `puzzle` and `more` belong at the top only"));
    }
    let cases = [first].into_iter().chain(more).map(|table| table.into_case(kind, limits));
    Ok(Document { goal, cases: cases.collect::<Result<_, _>>()? })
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

impl Table {
    fn into_case(self, kind: Kind, limits: &Limits) -> Result<Case, Fault> {
        let puzzle = match (kind, self.rings, self.links, self.tiles) {
            (Kind::Rings, Some(count), links, None) => {
                let mut rings = Rings::new(saturated(*count.get_ref()), [])
                    .map_err(|error| Fault::at(count.span().start, error))?;
                each_pair(&links.unwrap_or_default(), |a, b| {
                    rings.link(rings.ring(saturated(a))?, rings.ring(saturated(b))?)
                })?;
                Puzzle::Rings(rings)
            }
            (Kind::Dominoes, None, None, Some(tiles)) if self.positions.is_none() => {
                limits.check_tiles(tiles.len() as u64).map_err(Fault::whole)?;
                let tile = |a, b| Ok::<_, String>([limits.check_face(a)?, limits.check_face(b)?]);
                Puzzle::Dominoes(Dominoes::from_tiles(each_pair(&tiles, tile)?))
            }
            (Kind::Rings, ..) => {
                return Err(Fault::whole("a case of rings needs `rings`, and has no `tiles`"));
            }
            (Kind::Dominoes, ..) => {
                return Err(Fault::whole(
                    "a case of dominoes needs `tiles`, and has no `rings`, `links` or `positions`",
                ));
            }
        };
        let positions = self.positions.map(|pairs| positions(&pairs, puzzle.size())).transpose()?;
        Ok(Case {
            title: self.title.unwrap_or_default(),
            note: self.note.unwrap_or_default(),
            puzzle,
            positions,
        })
    }

    fn from_case(case: &Case) -> Self {
        fn anywhere<T>(value: T) -> Spanned<T> {
            Spanned::new(0..0, value)
        }
        let pairs = |pairs: Vec<[u32; 2]>| {
            pairs.into_iter().map(|pair| anywhere(pair.map(u64::from).to_vec())).collect()
        };
        let points = |points: &Vec<Point>| {
            anywhere(pairs(points.iter().map(|point| [point.x.into(), point.y.into()]).collect()))
        };
        let table = Self {
            title: Some(case.title.clone()),
            note: Some(case.note.clone()),
            ..Self::default()
        };
        match Listing::of(&case.puzzle) {
            Listing::Rings { count, links } => Self {
                rings: Some(anywhere(count as u64)),
                links: Some(pairs(links)),
                positions: case.positions.as_ref().map(points),
                ..table
            },
            Listing::Dominoes(tiles) => Self { tiles: Some(pairs(tiles)), ..table },
        }
    }
}

fn positions(pairs: &Spanned<Vec<Pair>>, rings: usize) -> Result<Vec<Point>, Fault> {
    if pairs.get_ref().len() != rings {
        return Err(Fault::at(
            pairs.span().start,
            format!("expected {rings} positions, one for each ring"),
        ));
    }
    each_pair(pairs.get_ref(), |x, y| match x.max(y) <= Point::SPAN.into() {
        true => Ok(Point { x: x as u16, y: y as u16 }),
        false => Err(format!("a position runs from 0 to {}", Point::SPAN)),
    })
}

pub fn write(document: &Document) -> Result<String, String> {
    let mut tables = document.cases.iter().map(Table::from_case);
    let first = tables.next().unwrap_or_default();
    let goal = Some(document.goal.pick(SavedGoal::Line, SavedGoal::Closed));
    let top = Table {
        version: Some(VERSION),
        goal,
        puzzle: document.kind(),
        more: tables.collect(),
        ..first
    };
    toml::to_string(&top).map_err(|error| error.to_string())
}
