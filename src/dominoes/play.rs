//! Laying tiles by hand: legal moves, whether the rest can still be laid, and hints.

use super::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId};
use crate::goal::Goal;
use crate::hint::Hint;
use crate::words::ordinal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Left,
    Right,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Lay(TileId, End),
    TakeBack(TileId),
    /// Take back all but the first so many tiles laid.
    Rewind(usize),
    DeclareImpossible,
}

/// The tiles laid so far, in the order that they were laid. Any first few of them form a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    moves: Vec<(Placed, End)>,
}

impl Table {
    pub fn from_line(line: &[Placed]) -> Self {
        Self { moves: line.iter().map(|&placed| (placed, End::Right)).collect() }
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// The tiles from left to right.
    pub fn line(&self) -> Vec<Placed> {
        let at = |end| self.moves.iter().filter(move |laid| laid.1 == end).map(|laid| laid.0);
        at(End::Left).rev().chain(at(End::Right)).collect()
    }

    pub fn holds(&self, tile: TileId) -> bool {
        self.moves.iter().any(|laid| laid.0.tile() == tile)
    }

    /// The faces that show at the left and right ends.
    pub fn ends(&self, set: &Dominoes) -> Option<[Face; 2]> {
        let line = self.line();
        Some([set.left(*line.first()?), set.right(*line.last()?)])
    }

    pub fn is_solved(&self, puzzle: &DominoPuzzle) -> bool {
        let set = &puzzle.set;
        let ends_fit = |[left, right]: [Face; 2]| puzzle.goal == Goal::Line || left == right;
        self.count() == set.count() && self.ends(set).is_some_and(ends_fit)
    }

    /// An end at which a tile fits, the right one for choice, or why there is none.
    pub fn end_for(&self, set: &Dominoes, tile: TileId) -> Result<End, String> {
        let faces = set.tile(tile);
        match self.ends(set) {
            Some([left, right]) if !faces.contains(&right) => match faces.contains(&left) {
                true => Ok(End::Left),
                false => Err(format!(
                    "Tile {tile} {} does not fit: the ends show {} and {}.",
                    set.bars(faces),
                    set.label(left),
                    set.label(right)
                )),
            },
            _ => Ok(End::Right),
        }
    }

    /// Lays a tile, turning it if need be, or says why it cannot go there.
    pub fn lay(&mut self, set: &Dominoes, tile: TileId, end: End) -> Result<(), String> {
        let name = format!("Tile {tile} {}", set.bars(set.tile(tile)));
        if self.holds(tile) {
            return Err(format!("{name} is already laid."));
        }
        let placed = match self.ends(set).map(|ends| ends[end as usize]) {
            None => Placed::new(tile, false),
            Some(face) => {
                let placed = set.starting_with(tile, face).ok_or_else(|| {
                    let face = set.label(face);
                    format!(
                        "{name} does not fit: the {} end shows {face}, and the tile has no {face}.",
                        end.name()
                    )
                })?;
                if end == End::Left && set.right(placed) != face {
                    placed.flipped()
                } else {
                    placed
                }
            }
        };
        self.moves.push((placed, end));
        Ok(())
    }

    /// Takes a tile back, if it is at either end.
    pub fn take_back(&mut self, tile: TileId) -> Result<(), String> {
        let line = self.line();
        if ![line.first(), line.last()].into_iter().flatten().any(|placed| placed.tile() == tile) {
            return Err(format!(
                "Tile {tile} is inside the line. Only an end tile can be taken back."
            ));
        }
        self.moves.retain(|laid| laid.0.tile() != tile);
        Ok(())
    }

    pub fn rewound(&self, kept: usize) -> Self {
        Self { moves: self.moves[..kept].to_vec() }
    }

    /// The tiles to lay to the left (outwards) and to the right, if the rest can still be laid.
    /// The line so far acts as one long tile, so the solver can answer that.
    pub fn completion(&self, puzzle: &DominoPuzzle) -> Option<[Vec<Placed>; 2]> {
        let set = &puzzle.set;
        let mut laid = vec![false; set.count()];
        for (placed, _) in &self.moves {
            laid[placed.tile().index()] = true;
        }
        let (ids, mut tiles) = set.only(|tile| !laid[tile.index()]);
        tiles.extend(self.ends(set));
        let mut chain = Dominoes::from_tiles(tiles).solve(puzzle.goal)?;
        let is_line = |placed: &Placed| placed.tile().index() == ids.len();
        if chain.iter().any(|placed| is_line(placed) && placed.is_turned()) {
            chain = chain.into_iter().rev().map(Placed::flipped).collect();
        }
        let original =
            |placed: &Placed| Placed::new(ids[placed.tile().index()], placed.is_turned());
        let mut sides = chain.rsplit(is_line);
        let right = sides.next().unwrap_or_default().iter().map(original).collect();
        let left = sides.next().unwrap_or_default().iter().rev().map(original).collect();
        Some([left, right])
    }

    /// How many moves came before the first one that made the set impossible to finish.
    pub fn before_fatal_move(&self, puzzle: &DominoPuzzle) -> Option<usize> {
        let lengths: Vec<usize> = (0..=self.count()).collect();
        let alive =
            lengths.partition_point(|&kept| self.rewound(kept).completion(puzzle).is_some());
        (1..=self.count()).contains(&alive).then(|| alive - 1)
    }

    pub fn hint(&self, puzzle: &DominoPuzzle) -> Option<Hint<Move>> {
        let set = &puzzle.set;
        if let Some(obstruction) = puzzle.obstruction() {
            let idea = "Before laying anything, count the odd faces, and see whether all the tiles connect.";
            return Some(Hint {
                idea: idea.to_owned(),
                place: obstruction.text(puzzle),
                marked: obstruction.odd,
                action: Move::DeclareImpossible,
                confirmation: "Declared that there is no chain.".to_owned(),
            });
        }
        if let Some(kept) = self.before_fatal_move(puzzle) {
            let fatal = self.moves[kept].0;
            let idea = "An earlier move cut some tiles off, so the rest can no longer be laid.";
            return Some(Hint {
                idea: idea.to_owned(),
                place: format!("It was your {} move, {}.", ordinal(kept + 1), set.name(fatal)),
                marked: set.tile(fatal.tile()).to_vec(),
                action: Move::Rewind(kept),
                confirmation: format!("Went back to before {}.", set.name(fatal)),
            });
        }
        let (placed, end, face) = match self.completion(puzzle)?.map(|side| side.first().copied()) {
            [_, Some(placed)] => (placed, End::Right, set.left(placed)),
            [Some(placed), _] => (placed, End::Left, set.right(placed)),
            [None, None] => return None,
        };
        let (idea, place) = match self.count() {
            0 => (
                "Odd faces must be the ends of the line. With none, any face can start it.",
                format!("Start with a tile that has face {}.", set.label(face)),
            ),
            _ => (
                "Never cross a bridge while tiles remain behind it: use up doubles and loops first.",
                format!("Play at the {} end, on face {}.", end.name(), set.label(face)),
            ),
        };
        Some(Hint {
            idea: idea.to_owned(),
            place,
            marked: vec![face],
            action: Move::Lay(placed.tile(), end),
            confirmation: format!("Laid {}.", set.name(placed)),
        })
    }
}
