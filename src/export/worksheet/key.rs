//! One puzzle in a worksheet's key. Most puzzles have many right answers, so whoever marks it is
//! told how many, and how to check one that differs from the key's.

use super::block::Block;
use super::question::tile_list;
use super::{pictures, prose};
use crate::count::Count;
use crate::dominoes::{DominoPuzzle, Placed, TileKind};
use crate::export::slide::Subject;
use crate::export::svg::escaped;
use crate::figure::{Chain, RowStyle};
use crate::goal::Goal;
use crate::puzzle::{Answer, Solution};
use crate::rings::{RingPuzzle, RingSet};
use crate::vocabulary::Terms;
use crate::words::{count, joined};

/// A count that is wider than this is rounded.
const COUNT_COLUMNS: usize = 20;

pub struct KeyEntry {
    pub answer: Answer,
    /// How many smallest sets or chains there are, this one included.
    pub count: Count,
}

impl KeyEntry {
    pub(super) fn markup(&self, number: usize, subject: &Subject) -> String {
        let title = escaped(&subject.title);
        let headline = escaped(&self.headline());
        let reasons = escaped(&self.answer.reasons.join(" "));

        let mut blocks = Vec::new();
        if let Some(advice) = self.advice_on_marking() {
            blocks.push(prose::paragraph(&advice));
        }
        blocks.push(pictures::graph(subject, &self.answer.solution.scene(), "The answer"));
        blocks.extend(self.finished_chain());
        let rest = joined(blocks.iter().map(|block| &block.markup), "");
        format!(
            "<section>\n<h2>Puzzle {number}. {title}</h2>\n\
             <p><b>{headline}.</b> {reasons}</p>\n{rest}</section>\n"
        )
    }

    /// It names every opened ring, however many there are.
    fn headline(&self) -> String {
        match &self.answer.solution {
            Solution::Open(puzzle, opened) => puzzle.headline(*opened, usize::MAX),
            other => other.headline(),
        }
    }

    /// The chain as a picture, or in writing if it is too long for one.
    fn finished_chain(&self) -> Vec<Block> {
        let solution = &self.answer.solution;
        let chain = Chain::of(&solution.scene(), None);
        if let Some(picture) = chain.and_then(|chain| pictures::chain(&chain, "In order")) {
            return vec![picture];
        }
        match solution {
            Solution::Open(puzzle, opened) => {
                let order = puzzle.rings.finished_chain(*opened);
                let labels = order.into_iter().map(|ring| puzzle.rings.label(ring));
                vec![prose::paragraph(&format!("In order: {}.", joined(labels, ", ")))]
            }
            Solution::Chain(puzzle, line) => tile_list("In order", &puzzle.set, line),
            Solution::NoChain(_) => Vec::new(),
        }
    }

    fn advice_on_marking(&self) -> Option<String> {
        match &self.answer.solution {
            Solution::Open(puzzle, opened) => {
                Some(self.among_others("smallest set", "", &how_to_check_set(puzzle, *opened)))
            }
            Solution::Chain(puzzle, line) => {
                let Terms { euler_path, euler_circuit, .. } = puzzle.set.terms();
                let noun = puzzle.goal.pick(euler_path, euler_circuit);
                let counting = puzzle.set.vocabulary.fill(what_is_counted(puzzle, line));
                Some(self.among_others(noun.as_str(), &counting, &how_to_check_chain(puzzle)))
            }
            Solution::NoChain(_) => None,
        }
    }

    /// `This is one of 36 smallest sets.`, and then `check`, unless there is no other to check.
    fn among_others(&self, noun: &str, counting: &str, check: &str) -> String {
        let standing = match &self.count {
            Count::Exactly(number) if *number == 1u8.into() => {
                return format!("This is the only {noun}.");
            }
            Count::AtLeast(number) if *number <= 1u8.into() => {
                format!("There may be other {noun}s.")
            }
            many => format!("This is one of {} {noun}s{counting}.", many.within(COUNT_COLUMNS)),
        };
        format!("{standing} To check another, {check}")
    }
}

fn how_to_check_set(puzzle: &RingPuzzle, opened: RingSet) -> String {
    let rings = count(opened.len(), "ring");
    let pieces = count(opened.len() + puzzle.goal.joints_saved(), "piece");
    format!(
        "see that it has {rings}, and cross out every link to an opened ring. The closed rings \
         must then have at most two links each, make no cycle, and lie in at most {pieces}. A \
         loose ring is a piece."
    )
}

/// Explains why a count is higher than a student would make it, with the comma before it.
fn what_is_counted(puzzle: &DominoPuzzle, line: &[Placed]) -> &'static str {
    let faces = puzzle.set.faces_along(line);
    let do_ends_meet = faces.first() == faces.last();
    match (puzzle.set.tile_kind, do_ends_meet) {
        (TileKind::Ordinary, true) => ", counting each direction and each first {edge}",
        (TileKind::Ordinary, false) => ", counting each direction",
        (TileKind::OneWay, true) => ", counting each first {edge}",
        (TileKind::OneWay, false) => "",
    }
}

fn how_to_check_chain(puzzle: &DominoPuzzle) -> String {
    let set = &puzzle.set;
    let joints = match (RowStyle::of(set), set.tile_kind) {
        (RowStyle::Dominoes, TileKind::Ordinary) => "Touching halves must be equal.",
        (RowStyle::Dominoes, TileKind::OneWay) => {
            "Touching halves must be equal, and no tile may be turned."
        }
        (RowStyle::Path, TileKind::OneWay) => {
            "Each must start where the one before it ends, and follow its arrow."
        }
        (RowStyle::Path | RowStyle::Words, _) => "Each must start where the one before it ends.",
        (RowStyle::Spelling, _) => "Each must overlap the one before it in all but one letter.",
    };
    let edge = set.terms().edge;
    let mut check = format!("see that it uses every {edge} exactly once. {joints}");
    if puzzle.goal == Goal::Closed {
        check += " The last must end where the first starts.";
    }
    check
}
