//! The words for a ring program's moves and answer. Nothing is judged here.

use super::TriedSets;
use super::claim::{SetBlame, SetClaim};
use crate::rings::judgement::{Grounds, Judgement};
use crate::rings::{RingPuzzle, RingSet};
use crate::words::count;

/// The move, and then any likely slip in how it was logged.
pub fn move_sentence(tried: &TriedSets, claim: SetClaim) -> String {
    let mut text = set_sentence(&tried.puzzle, claim);
    if tried.skips_bit_zero && !matches!(claim, SetClaim::Agrees(_)) {
        text += " It seems to take bit 1 as ring 1: log the mask shifted right by 1.";
    }
    text
}

fn set_sentence(puzzle: &RingPuzzle, claim: SetClaim) -> String {
    let says = |opened, says_it_works| {
        let verdict = if says_it_works { "works" } else { "fails" };
        format!("Your program says that opening {} {verdict}", puzzle.rings.named(opened))
    };
    match claim {
        SetClaim::Agrees(truth) => {
            format!("{}. Right: {}.", says(truth.opened, truth.works()), truth.clause(puzzle))
        }
        SetClaim::Disagrees(truth) if truth.works() => {
            format!("{}, but it works: {}.", says(truth.opened, false), truth.clause(puzzle))
        }
        SetClaim::Disagrees(Judgement { opened, grounds: Grounds::Cycle(cycle) })
            if !opened.is_empty() =>
        {
            format!("{}, but {} still form a cycle.", says(opened, true), puzzle.rings.named(cycle))
        }
        SetClaim::Disagrees(truth) => {
            format!("{}, but {}.", says(truth.opened, true), truth.clause(puzzle))
        }
        SetClaim::RejectsAsNoBetter(truth) => format!(
            "{}, but it works: {}. If it skips sets that cannot beat its best, log nothing for them.",
            says(truth.opened, false),
            truth.clause(puzzle)
        ),
        SetClaim::AbsentRing(opened) => {
            let highest = opened.iter().last().map_or(0, |ring| ring.number());
            format!(
                "Your program tries mask {}, which opens ring {highest}, but the last ring is {}. \
                 Bit 0 is ring 1.",
                opened.0,
                puzzle.rings.count()
            )
        }
    }
}

pub fn blame_sentence(puzzle: &RingPuzzle, blame: SetBlame) -> String {
    let opening =
        |opened: RingSet| format!("opening {} (mask {})", puzzle.rings.named(opened), opened.0);
    match blame {
        SetBlame::NeverTried(best) => format!("It never tried {}, which works.", opening(best)),
        SetBlame::Misjudged { opened, step } => {
            format!("At step {step} it misjudged {}.", opening(opened))
        }
        SetBlame::Miscounted { opened, step } => format!(
            "The smallest set that it accepted, at step {step}, has {}. So look at how it counts \
             and keeps its best.",
            count(opened.len(), "ring")
        ),
    }
}
