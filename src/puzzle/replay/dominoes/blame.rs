//! Why a domino program's answer is wrong, though each of its moves was legal.

use super::claim::{Difference, Outlook, TileBlame, TileClaim};
use super::{EmittedTile, LaidTiles};
use crate::dominoes::{DominoScene, Dominoes, Face, Placed, TileId, TileKind};
use crate::puzzle::PrintedAnswer;

impl LaidTiles {
    pub fn blame(&self, printed: &PrintedAnswer) -> Option<TileBlame> {
        if let Some(obstruction) = self.puzzle.obstruction() {
            // If it says that there is no chain, then only its wording is wrong.
            let says_no_solution = *printed == PrintedAnswer::NoSolution;
            return if says_no_solution { None } else { Some(TileBlame::NoChain(obstruction)) };
        }
        if let Some((step, chain)) = self.first_whole_chain() {
            return Some(self.blame_printing(step, &chain, printed));
        }
        if self.splices() { self.blame_splicing() } else { self.blame_line() }
    }

    /// It had laid this right `chain` by this step.
    fn blame_printing(&self, step: usize, chain: &[Placed], printed: &PrintedAnswer) -> TileBlame {
        let set = &self.puzzle.set;
        if set.tile_kind == TileKind::OneWay && is_printed_backwards(set, chain, printed) {
            return TileBlame::PrintedBackwards { step };
        }
        let difference = first_difference(set, chain, printed);
        let assumed = chain[0];
        let turns_first = difference.is_some_and(|difference| {
            !difference.is_backwards
                && difference.printed == assumed.flipped()
                && difference.place == 0
        });
        if turns_first && self.logs_numbers && set.may_turn(assumed.tile()) {
            return TileBlame::FirstTileTurned { assumed, step };
        }
        TileBlame::Misprinted { step, difference }
    }

    /// The first step at which it has a right chain, and that chain.
    fn first_whole_chain(&self) -> Option<(usize, Vec<Placed>)> {
        let is_all_laid = |&step: &usize| {
            matches!(self.claim(step), TileClaim::Lay { outlook: Outlook::AllLaid, .. })
        };
        let step = match self.emitted.last() {
            Some(last) => last.step,
            None => (1..=self.move_count()).find(is_all_laid)?,
        };
        let set = &self.puzzle.set;
        let chain: Vec<Placed> = self.position(step).used().collect();
        let is_joined = chain.windows(2).all(|pair| set.right(pair[0]) == set.left(pair[1]));
        if chain.len() == set.count() && is_joined { Some((step, chain)) } else { None }
    }

    /// A search that keeps one line goes wrong where it first leaves a line that could be finished.
    fn blame_line(&self) -> Option<TileBlame> {
        // The last step at which the line could be finished, and the wrong turn taken from there.
        let mut hopeful = 0;
        let mut wrong_turn = None;
        for step in 1..=self.move_count() {
            match self.claim(step) {
                TileClaim::Lay { .. } if wrong_turn.is_none() && self.can_finish(step) => {
                    hopeful = step;
                }
                TileClaim::Lay { .. } if wrong_turn.is_none() => wrong_turn = Some(step),
                TileClaim::Undo { step: lay } if wrong_turn == Some(lay) => wrong_turn = None,
                TileClaim::Undo { .. } if wrong_turn.is_none() => {
                    return self.missed_after(hopeful);
                }
                _ => {}
            }
        }

        if hopeful == 0 && !self.has_any_good_start() {
            return self.wrong_start();
        }
        let Some(step) = wrong_turn else { return self.missed_after(hopeful) };
        let placed = self.claim(step).taken()?;
        let stranded = self.out_of_reach(&self.stack(step));
        if stranded.is_empty() {
            return self.missed_after(hopeful);
        }
        Some(TileBlame::Stranded { placed, stranded, step })
    }

    fn can_finish(&self, step: usize) -> bool {
        self.is_good_line(&self.stack(step))
    }

    /// Whether the rest of the tiles can follow this line. The set must have a chain.
    fn is_good_line(&self, line: &[Placed]) -> bool {
        let Some(&first) = line.first() else { return true };
        let may_start = self.puzzle.balance().may_start_at(self.puzzle.set.left(first));
        may_start && self.out_of_reach(line).is_empty()
    }

    fn out_of_reach(&self, line: &[Placed]) -> Vec<TileId> {
        let set = &self.puzzle.set;
        let Some(&last) = line.last() else { return Vec::new() };
        let is_used = set.which_used(line.iter().copied());
        set.out_of_reach(set.right(last), |tile| !is_used[tile.index()])
    }

    /// The steps that lay a tile on an empty stack, each with the face that it starts from.
    fn starts(&self) -> impl Iterator<Item = (usize, Face)> + '_ {
        let first_lays = (1..=self.move_count()).filter(|&step| self.depth(step) == 1);
        first_lays.filter_map(|step| Some((step, self.puzzle.set.left(self.claim(step).taken()?))))
    }

    fn has_any_good_start(&self) -> bool {
        let balance = self.puzzle.balance();
        self.starts().any(|(_, face)| balance.may_start_at(face))
    }

    /// Blames its first start, if no chain starts there.
    fn wrong_start(&self) -> Option<TileBlame> {
        let (step, face) = self.starts().next()?;
        let balance = self.puzzle.balance();
        let ends = balance.ends()?;
        if balance.may_start_at(face) {
            None
        } else {
            Some(TileBlame::WrongStart { face, ends, step })
        }
    }

    /// A tile that would have carried on the line after `step`, which can be finished.
    fn missed_after(&self, step: usize) -> Option<TileBlame> {
        let line = self.stack(step);
        let keeps_it_good =
            |&next: &Placed| self.is_good_line(&[line.as_slice(), &[next]].concat());
        let missed = self.unused_fitting(step).into_iter().find(keeps_it_good)?;
        Some(TileBlame::MissedTile { missed, step })
    }

    /// Each way to lay an unused tile after a step.
    fn unused_fitting(&self, step: usize) -> Vec<Placed> {
        let set = &self.puzzle.set;
        let is_used = set.which_used(self.position(step).used());
        let mut fitting = Vec::new();
        for tile in set.ids().filter(|tile| !is_used[tile.index()]) {
            for placed in set.placings(tile) {
                if self.face(step).is_none_or(|face| set.left(placed) == face) {
                    fitting.push(placed);
                }
            }
        }
        fitting
    }

    fn blame_splicing(&self) -> Option<TileBlame> {
        self.wrong_start().or_else(|| self.left_behind()).or_else(|| self.broken_answer())
    }

    /// A tile that it never laid, at the last step when that would have fitted.
    fn left_behind(&self) -> Option<TileBlame> {
        let set = &self.puzzle.set;
        let is_used = set.which_used(self.position(self.move_count()).used());
        let never_laid: Vec<TileId> = set.ids().filter(|tile| !is_used[tile.index()]).collect();
        for step in (1..=self.move_count()).rev() {
            let Some(face) = self.face(step) else { continue };
            if let Some(missed) = never_laid.iter().find_map(|&tile| set.starting_with(tile, face))
            {
                return Some(TileBlame::LeftBehind { missed, step });
            }
        }
        None
    }

    fn broken_answer(&self) -> Option<TileBlame> {
        let set = &self.puzzle.set;
        for pair in self.emitted.windows(2) {
            let front = pair[0].placed;
            let EmittedTile { step, placed } = pair[1];
            if set.right(placed) != set.left(front) {
                return Some(TileBlame::BrokenAnswer { placed, front, step });
            }
        }
        None
    }

    /// The position that a blame speaks of, with its evidence marked.
    pub fn blame_scene(&self, blame: &TileBlame) -> DominoScene {
        let marking = |step, placed: Placed| DominoScene {
            bad_tile: Some(placed.tile()),
            ..self.position(step)
        };
        match *blame {
            TileBlame::NoChain(ref obstruction) => obstruction.scene(),
            TileBlame::WrongStart { face, ends: [start, end], .. } => {
                let hinted = self.puzzle.set.tile_kind.pick(vec![start, end], vec![start]);
                DominoScene { at: Some(face), hinted, ..DominoScene::default() }
            }
            TileBlame::Stranded { placed, ref stranded, step } => {
                DominoScene { stranded: stranded.clone(), ..marking(step, placed) }
            }
            TileBlame::MissedTile { missed, step } | TileBlame::LeftBehind { missed, step } => {
                marking(step, missed)
            }
            TileBlame::BrokenAnswer { placed, step, .. } => marking(step, placed),
            TileBlame::Misprinted { step, difference: Some(difference) } => {
                marking(step, difference.laid)
            }
            TileBlame::FirstTileTurned { assumed, step } => marking(step, assumed),
            TileBlame::Misprinted { step, difference: None }
            | TileBlame::PrintedBackwards { step } => self.position(step),
        }
    }
}

/// Equal tiles may stand for each other, and an output may follow ordinary tiles from either end.
fn first_difference(
    set: &Dominoes,
    chain: &[Placed],
    printed: &PrintedAnswer,
) -> Option<Difference> {
    let PrintedAnswer::Chain(printed) = printed else { return None };
    let backwards: Vec<Placed> = chain.iter().rev().map(|placed| placed.flipped()).collect();
    let tiles_in_place =
        |laid: &[Placed]| laid.iter().zip(printed).filter(|&(&a, &b)| are_equal(set, a, b)).count();
    let is_backwards =
        set.tile_kind == TileKind::Ordinary && tiles_in_place(&backwards) > tiles_in_place(chain);
    let followed = if is_backwards { &backwards } else { chain };

    for (place, (&laid, &printed)) in followed.iter().zip(printed).enumerate() {
        if set.faces(laid) != set.faces(printed) {
            return Some(Difference { place, printed, laid, is_backwards });
        }
    }
    None
}

/// Whether the output has the chain's tiles in reverse order, and that differs from their own.
fn is_printed_backwards(set: &Dominoes, chain: &[Placed], printed: &PrintedAnswer) -> bool {
    let PrintedAnswer::Chain(printed) = printed else { return false };
    let is_same = |(&a, &b): (&Placed, &Placed)| are_equal(set, a, b);
    printed.len() == chain.len()
        && chain.iter().rev().zip(printed).all(is_same)
        && !chain.iter().zip(printed).all(is_same)
}

/// Whether one tile can stand for the other, whichever way round they lie.
fn are_equal(set: &Dominoes, a: Placed, b: Placed) -> bool {
    let faces = |placed: Placed| set.tile_kind.canonical(set.tile(placed.tile()));
    faces(a) == faces(b)
}
