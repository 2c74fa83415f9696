//! Help for laying tiles by hand: whether the rest can still be laid, and what to do next.

use super::play::{End, Move, Table};
use super::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId, TileKind};
use super::verdict::Obstruction;
use crate::hint::Hint;
use crate::vocabulary::Terms;
use crate::words::ordinal;

/// The tiles that finish a line. Those of each side are in the order to lay them, from the inside.
#[derive(Clone, Debug)]
pub struct LineCompletion {
    left: Vec<Placed>,
    right: Vec<Placed>,
}

impl Table {
    /// A way to lay the rest of the tiles, if there still is one.
    ///
    /// The line so far acts as one long tile, so the solver can answer this.
    pub fn completion(&self, puzzle: &DominoPuzzle) -> Option<LineCompletion> {
        let set = &puzzle.set;
        let unlaid = self.unlaid(set);
        let mut tiles: Vec<[Face; 2]> = unlaid.iter().map(|&tile| set.tile(tile)).collect();
        let long_tile = TileId::at(tiles.len());
        if let Some(ends) = self.ends(set) {
            tiles.push(ends);
        }
        let mut chain = Dominoes::from_tiles(tiles, set.tile_kind).solve(puzzle.goal)?;

        // The line on the table cannot be turned, so the rest of the chain is turned instead.
        if chain.contains(&Placed::new(long_tile, true)) {
            chain = chain.into_iter().rev().map(Placed::flipped).collect();
        }
        let (left, right) = match chain.iter().position(|placed| placed.tile() == long_tile) {
            Some(place) => (&chain[..place], &chain[place + 1..]),
            None => chain.split_at(0),
        };

        let in_whole_set =
            |placed: &Placed| Placed::new(unlaid[placed.tile().index()], placed.is_turned());
        Some(LineCompletion {
            left: left.iter().rev().map(in_whole_set).collect(),
            right: right.iter().map(in_whole_set).collect(),
        })
    }

    fn unlaid(&self, set: &Dominoes) -> Vec<TileId> {
        let is_laid = set.which_used(self.laid.iter().map(|laid| laid.placed));
        set.ids().filter(|tile| !is_laid[tile.index()]).collect()
    }

    /// How many moves came before the first one that made the set impossible to finish.
    pub fn before_fatal_move(&self, puzzle: &DominoPuzzle) -> Option<usize> {
        let can_finish = |&kept: &usize| self.rewound(kept).completion(puzzle).is_some();
        let lengths: Vec<usize> = (0..=self.count()).collect();
        let shortest_lost = lengths.partition_point(can_finish);
        if shortest_lost > self.count() {
            return None;
        }
        // If even the empty table is lost, no move is to blame.
        shortest_lost.checked_sub(1)
    }

    /// Help with the next move, unless the puzzle is solved.
    pub fn hint(&self, puzzle: &DominoPuzzle) -> Option<Hint<Move>> {
        let set = &puzzle.set;
        if let Some(obstruction) = puzzle.obstruction() {
            return Some(hint_to_declare(puzzle, obstruction));
        }
        if let Some(kept) = self.before_fatal_move(puzzle) {
            return Some(self.hint_to_rewind(set, kept));
        }
        let completion = self.completion(puzzle)?;
        if let Some(&placed) = completion.right.first() {
            return Some(self.hint_to_lay(set, placed, End::Right));
        }
        let &placed = completion.left.first()?;
        Some(self.hint_to_lay(set, placed, End::Left))
    }

    fn hint_to_rewind(&self, set: &Dominoes, kept: usize) -> Hint<Move> {
        let fatal = self.laid[kept].placed;
        let Terms { edges, laid, .. } = set.terms();
        Hint {
            idea: format!(
                "An earlier move cut some {edges} off, so the rest can no longer be {laid}."
            ),
            place: format!("It was your {} move, {}.", ordinal(kept + 1), set.name(fatal)),
            marked: set.tile(fatal.tile()).to_vec(),
            action: Move::Rewind(kept),
            confirmation: format!("Went back to before {}.", set.name(fatal)),
        }
    }

    fn hint_to_lay(&self, set: &Dominoes, placed: Placed, end: End) -> Hint<Move> {
        let face = match end {
            End::Left => set.right(placed),
            End::Right => set.left(placed),
        };
        let Terms { edges, doubles, circuits, laid, .. } = set.terms();
        let idea;
        let place;
        if self.laid.is_empty() {
            idea = where_to_start(set);
            place = format!("Start with {}.", set.a_tile_from(face));
        } else {
            idea = format!(
                "Never cross a bridge while {edges} remain behind it: use up {doubles} and \
                 {circuits} first."
            );
            place = format!("Play at the {} end, on {}.", end.name(), set.face_name(face));
        }
        Hint {
            idea,
            place,
            marked: vec![face],
            action: Move::Lay(placed.tile(), end),
            confirmation: format!("{laid:#} {}.", set.name(placed)),
        }
    }
}

impl Dominoes {
    /// `a tile that has face 3`.
    fn a_tile_from(&self, face: Face) -> String {
        let that_has = self.tile_kind.pick("that has", "out of");
        format!("{} {that_has} {}", self.terms().an_edge, self.face_name(face))
    }
}

fn where_to_start(set: &Dominoes) -> String {
    let Terms { vertex, vertices, line, .. } = set.terms();
    let rule = match set.tile_kind {
        TileKind::Ordinary => format!("Odd {vertices} must be the ends of the {line}."),
        TileKind::OneWay => format!("A {vertex} with more out than in must start the {line}."),
    };
    format!("{rule} With none, any {vertex} can start it.")
}

fn hint_to_declare(puzzle: &DominoPuzzle, obstruction: Obstruction) -> Hint<Move> {
    let Terms { vertex, vertices, edges, laying, euler_path, euler_circuit, .. } =
        puzzle.set.terms();
    let to_count = match puzzle.set.tile_kind {
        TileKind::Ordinary => format!("the odd {vertices}"),
        TileKind::OneWay => format!("each {vertex}'s ways in and out"),
    };
    let shape = puzzle.goal.pick(euler_path, euler_circuit);
    Hint {
        idea: format!(
            "Before {laying} anything, count {to_count}, and see whether all the {edges} connect."
        ),
        place: obstruction.text(puzzle),
        marked: obstruction.unbalanced,
        action: Move::DeclareImpossible,
        confirmation: format!("Declared that there is no {shape}."),
    }
}
