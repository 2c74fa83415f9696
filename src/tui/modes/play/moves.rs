//! The player's moves, and the hints that lead to one.

use super::{Attempt, Game, Told};
use crate::dominoes::{Dominoes, End, Face, Move, Table};
use crate::hint::Hint;
use crate::puzzle::{Puzzle, ordered};
use crate::rings::Ring;
use crate::tui::Reply;
use crate::tui::session::Tab;

/// Why a player says that there is no chain.
#[derive(Clone, Copy)]
pub enum Claim {
    OddFaces,
    Groups,
}

impl Game {
    pub(super) fn toggle(&mut self, tab: &Tab, ring: Ring) -> Reply {
        self.move_to(
            tab,
            Attempt { opened: self.attempt().opened.toggled(ring), ..Attempt::default() },
        );
        Ok(None)
    }

    pub(super) fn make(&mut self, tab: &Tab, chosen: Move) -> Reply {
        let Puzzle::Dominoes(puzzle) = tab.puzzle() else { return Ok(None) };
        let mut next = Attempt { table: self.attempt().table.clone(), ..Attempt::default() };
        match chosen {
            Move::Lay(tile, end) => next.table.lay(&puzzle.set, tile, end)?,
            Move::TakeBack(tile) => next.table.take_back(tile)?,
            Move::Rewind(kept) => next.table = next.table.rewound(kept),
            Move::DeclareImpossible => next.is_declared_impossible = true,
        }
        self.move_to(tab, next);
        Ok(None)
    }

    /// Lays the tile that leads from an end of the line to `face`. The first face is only the start.
    pub(super) fn walk_to(&mut self, tab: &Tab, set: &Dominoes, face: Face) -> Reply {
        let Attempt { table, start, .. } = self.attempt().clone();
        let between = |from: Face| {
            set.ids().find(|&tile| {
                !table.holds(tile) && ordered(set.tile(tile)) == ordered([from, face])
            })
        };
        let missing = |from: Face| {
            format!("No unused tile joins face {} to face {}.", set.label(from), set.label(face))
        };
        match (table.ends(set), start) {
            (Some([left, right]), _) => {
                let (tile, end) = between(right)
                    .zip(Some(End::Right))
                    .or(between(left).zip(Some(End::Left)))
                    .ok_or(missing(right))?;
                return self.make(tab, Move::Lay(tile, end));
            }
            (None, Some(from)) => {
                let first = between(from)
                    .and_then(|tile| set.starting_with(tile, from))
                    .ok_or(missing(from))?;
                self.move_to(
                    tab,
                    Attempt { table: Table::from_line(&[first]), ..Attempt::default() },
                );
            }
            (None, None) => self.move_to(tab, Attempt { start: Some(face), ..Attempt::default() }),
        }
        Ok(None)
    }

    pub(super) fn declare(&mut self, tab: &Tab, claim: Claim) -> Reply {
        let Puzzle::Dominoes(puzzle) = tab.puzzle() else { return Ok(None) };
        let faces = puzzle.face_graph();
        let obstruction = faces.obstruction().unwrap_or_default();
        match (claim, faces.balance.odd_faces().len()) {
            (Claim::OddFaces, 0) => Err("Not so: no face has odd degree.".to_owned()),
            (Claim::OddFaces, _) if obstruction.odd.is_empty() => {
                Err("Not so: only two faces have odd degree, and a line has two ends.".to_owned())
            }
            (Claim::Groups, _) if obstruction.groups.is_empty() => {
                Err("Not so: tiles lead from any face to any other.".to_owned())
            }
            _ => self.make(tab, Move::DeclareImpossible),
        }
    }

    /// Says more each time, and makes the move once there is no more to say.
    pub(super) fn hint(&mut self, tab: &Tab) -> Reply {
        let Attempt { opened, table, .. } = self.attempt().clone();
        match tab.puzzle() {
            _ if self.is_solved(tab) => Err("There is nothing left to hint at.".to_owned()),
            Puzzle::Rings(puzzle) => {
                let hint = puzzle.hint(opened, &tab.findings.sets());
                self.reveal(hint, |game, ring| game.toggle(tab, ring))
            }
            Puzzle::Dominoes(puzzle) => {
                self.reveal(table.hint(puzzle), |game, chosen| game.make(tab, chosen))
            }
        }
    }

    fn reveal<M>(
        &mut self,
        hint: Option<Hint<M>>,
        make: impl FnOnce(&mut Self, M) -> Reply,
    ) -> Reply {
        let hint = hint.ok_or("The solver has nothing better yet. Try again shortly.")?;
        self.told = match self.told {
            Told::Nothing => Told::Idea(hint.idea),
            Told::Idea(_) => Told::Place(hint.place, hint.marked),
            Told::Place(..) => return make(self, hint.action).map(|_| Some(hint.confirmation)),
        };
        Ok(None)
    }
}
