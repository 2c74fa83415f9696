//! What can be wrong with the output for a set of dominoes, and the words for it.
//!
//! A flaw is kept apart from its sentence, so that it can be told again in the other vocabulary.

use crate::dominoes::{DominoPuzzle, Dominoes, Face, Placed, TileId, TileKind};
use crate::vocabulary::Terms;
use crate::words::{agree, joined, named};

/// Quotations of the output are already cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChainFlaw {
    /// It says that there is no chain, and there is one that starts with these tiles.
    Missed {
        start: Vec<Placed>,
    },
    NotANumber {
        found: String,
    },
    NoSuchTile {
        number: String,
    },
    NotASign {
        tile: TileId,
        found: String,
    },
    NoSign {
        tile: TileId,
    },
    UsedTwice {
        tile: TileId,
        first_line: usize,
    },
    /// The tile is one-way, and has the sign `-`.
    Turned {
        tile: TileId,
    },
    /// The chain so far ends in `end`, and the tile does not start with that.
    Misfit {
        placed: Placed,
        end: Face,
    },
    /// The last tile does not lead back to the `start` of a loop.
    NotClosed {
        last: Placed,
        start: Face,
    },
    /// The output ends without these tiles.
    Unlaid {
        tiles: Vec<TileId>,
    },
}

impl ChainFlaw {
    /// A clause that can follow `line 3:`.
    pub fn text(&self, puzzle: &DominoPuzzle) -> String {
        let set = &puzzle.set;
        let Terms { edge, an_edge, edges, chain, circuit, .. } = set.terms();
        match self {
            Self::Missed { start } => missed_text(puzzle, start),
            Self::NotANumber { found } => format!("expected {an_edge} number, found \"{found}\""),
            Self::NoSuchTile { number } => {
                format!(
                    "there is no {edge} {number}: the {edges} are numbered 1 to {}",
                    set.count()
                )
            }
            Self::NotASign { tile, found } => {
                format!("expected + or - after {edge} {tile}, found \"{found}\"")
            }
            Self::NoSign { tile } => format!("{edge} {tile} has no + or - after it"),
            Self::UsedTwice { tile, first_line } => {
                format!("{edge} {tile} is used twice, first on line {first_line}")
            }
            Self::Turned { tile } => turned_text(set, *tile),
            Self::Misfit { placed, end } => misfit_text(set, *placed, *end),
            Self::NotClosed { last, start } => format!(
                "the {circuit} does not close: {edge} {} {}, but the {chain} {}",
                last.tile(),
                ends_in(set, set.right(*last)),
                starts_with(set, *start)
            ),
            Self::Unlaid { tiles } => {
                let verb = agree(tiles.len(), "is", "are");
                format!("the output ends, but {} {verb} missing", named(edge, tiles))
            }
        }
    }
}

fn missed_text(puzzle: &DominoPuzzle, start: &[Placed]) -> String {
    let set = &puzzle.set;
    // To a puzzler a loop is a chain too, but a textbook would not call a circuit a path.
    let a_chain = set.vocabulary.pick(set.terms().an_euler_path, puzzle.a_solution());
    let more = if start.len() < set.count() { ", ..." } else { "" };
    format!("\"No solution\" is wrong; {a_chain} exists: {}{more}", joined(start, ", "))
}

fn turned_text(set: &Dominoes, tile: TileId) -> String {
    let Terms { edge, double, one_way, .. } = set.terms();
    let turned = set.vocabulary.pick("turned", "reversed");
    let objection = format!("{edge} {tile} is {turned}, but it is {one_way}");
    let [from, to] = set.tile(tile);
    if from == to {
        return format!("{objection}: even a {double} must have the sign +");
    }
    let [from, to] = [from, to].map(|face| set.label(face));
    format!("{objection}: it leads from {from} to {to}, and its sign must be +")
}

fn misfit_text(set: &Dominoes, placed: Placed, end: Face) -> String {
    let Terms { edge, chain, .. } = set.terms();
    let [left, right] = set.faces(placed);
    let mut text = format!(
        "{edge} {} {}, but the {chain} {}",
        placed.tile(),
        starts_with(set, left),
        ends_in(set, end)
    );
    if right == end && set.tile_kind == TileKind::Ordinary {
        let turned = set.vocabulary.pick("turned", "walked");
        text += &format!(" ({turned} the other way, {} would fit)", set.bars([right, left]));
    }
    text
}

fn starts_with(set: &Dominoes, face: Face) -> String {
    format!("starts {} {}", set.vocabulary.pick("with", "at"), set.label(face))
}

fn ends_in(set: &Dominoes, face: Face) -> String {
    format!("ends {} {}", set.vocabulary.pick("in", "at"), set.label(face))
}
