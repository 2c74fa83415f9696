//! The words for the first and last steps of a program's run. Nothing is judged here.

use super::dominoes::claim::TileBlame;
use super::fault::Blame;
use super::log::MOST_MOVES;
use super::recording::{JudgedMoves, PROOF_TIME, Recording, RunEnd, RunLimit};
use super::{dominoes, rings};
use crate::puzzle::generate::{HIGHEST_FACE, judge_size};
use crate::puzzle::{Checked, MistakeKind, PrintedAnswer, Puzzle};
use crate::rings::{QUICK_RINGS, RingSet};
use crate::vocabulary::Terms;
use crate::words::count;

impl Recording {
    pub fn sentence(&self, step: usize) -> String {
        if step == self.last_step() {
            return self.end_sentences().join(" ");
        }
        if step == 0 {
            return self.start_sentence();
        }
        match &self.moves {
            JudgedMoves::Rings(tried) => rings::wording::move_sentence(tried, tried.claim(step)),
            JudgedMoves::Dominoes(laid) => {
                dominoes::wording::move_sentence(laid, step, self.source.can_log_return())
            }
        }
    }

    fn start_sentence(&self) -> String {
        let moves = self.move_count();
        if moves == 0 {
            return "Your program logs no moves on this puzzle.".to_owned();
        }
        let verdict = match self.first_wrong_move {
            Some(step) => format!("The first wrong one is step {step}."),
            None => "None of them is wrong.".to_owned(),
        };
        format!("Your program logs {}. {verdict}", count(moves, "move"))
    }

    fn end_sentences(&self) -> Vec<String> {
        let Terms { euler_path, chain, lays, .. } = self.puzzle.vocabulary().terms();
        let ending = match self.blame {
            // The difference says more than the checker's own words would.
            Some(Blame::Tiles(
                TileBlame::Misprinted { difference: Some(_), .. }
                | TileBlame::PrintedBackwards { .. },
            )) => {
                format!("Your program {lays} a right {euler_path}, but prints a wrong one.")
            }
            Some(Blame::Tiles(TileBlame::FirstTileTurned { .. })) => {
                format!("Your program prints a wrong {chain}.")
            }
            _ => self.ending_sentence(),
        };
        let mut sentences = vec![ending];
        sentences.extend(self.blame_sentence());
        if self.fault(self.last_step()).is_some() {
            sentences.extend(beyond_the_judge(&self.puzzle));
        }
        sentences
    }

    /// A wait for the solver must not look like the learner's program hanging.
    fn pending_sentence(&self) -> String {
        let name = self.source.name();
        match &self.puzzle {
            Puzzle::Rings(puzzle) if puzzle.rings.count() > QUICK_RINGS => format!(
                "Building and running {name}. With so many rings, finding the right answer to \
                 judge it by can then take up to {} s.",
                PROOF_TIME.as_secs()
            ),
            _ => format!("Building and running {name}."),
        }
    }

    fn ending_sentence(&self) -> String {
        match &self.end {
            RunEnd::Pending => self.pending_sentence(),
            RunEnd::NotBuilt { cause, .. } => cause.clone(),
            RunEnd::Answered { checked, best } => answer_sentence(&self.puzzle, checked, *best),
            RunEnd::Unjudged => {
                "Your program ends, but this puzzle is too hard to tell whether its answer is right."
                    .to_owned()
            }
            RunEnd::Crashed { what, line: Some(line) } => {
                format!("Your program crashes at line {line}: {what}.")
            }
            RunEnd::Crashed { what, line: None } => format!("Your program crashes ({what})."),
            RunEnd::Cut(limit) => {
                let limit = match limit {
                    RunLimit::Time(time) => format!("after {} s", time.as_secs_f64()),
                    RunLimit::Moves => format!("after {}", count(MOST_MOVES, "move")),
                    RunLimit::Output => "for printing far more than any answer".to_owned(),
                };
                format!("Your program was cut off {limit}. It may be endless, or only too slow.")
            }
        }
    }

    /// Why its answer is wrong, as far as its moves show that.
    pub fn blame_sentence(&self) -> Option<String> {
        match (self.blame.as_ref()?, &self.puzzle) {
            (Blame::WrongMove { step }, _) if self.wrong_moves == 1 => {
                Some(format!("Step {step} is wrong."))
            }
            (Blame::WrongMove { step }, _) => {
                Some(format!("{} are wrong, from step {step} on.", count(self.wrong_moves, "step")))
            }
            (Blame::Sets(blame), Puzzle::Rings(puzzle)) => {
                Some(rings::wording::blame_sentence(puzzle, *blame))
            }
            (Blame::Tiles(blame), Puzzle::Dominoes(puzzle)) => {
                Some(dominoes::wording::blame_sentence(puzzle, blame))
            }
            _ => None,
        }
    }
}

/// A program that is right for its judge need not cope with more.
fn beyond_the_judge(puzzle: &Puzzle) -> Option<String> {
    let kind = puzzle.kind();
    let Terms { vertex, edge, .. } = puzzle.vocabulary().terms();
    if puzzle.size() > judge_size(kind) {
        let most = count(judge_size(kind), kind.pick("ring", edge.as_str()));
        return Some(format!("Note that the judge gives at most {most}."));
    }
    let Puzzle::Dominoes(puzzle) = puzzle else { return None };
    if puzzle.set.face_range() > HIGHEST_FACE as usize + 1 {
        return Some(format!("Note that the judge gives no {vertex} above {HIGHEST_FACE}."));
    }
    None
}

fn answer_sentence(puzzle: &Puzzle, checked: &Checked, best: Option<RingSet>) -> String {
    let vocabulary = puzzle.vocabulary();
    let Terms { edge, chain, euler_path, euler_circuit, .. } = vocabulary.terms();
    let solution = vocabulary.pick(chain, puzzle.goal().pick(euler_path, euler_circuit));
    let printed = match &checked.printed {
        PrintedAnswer::Count(rings) => rings.to_string(),
        PrintedAnswer::Chain(tiles) => format!("a {chain} of {}", count(tiles.len(), edge)),
        PrintedAnswer::NoSolution => format!("that there is no {solution}"),
        PrintedAnswer::Unreadable => "nothing that can be read".to_owned(),
    };
    let Some(mistake) = &checked.mistake else {
        return format!("Your program prints {printed}, which is right.");
    };
    match (mistake.kind, best) {
        (MistakeKind::TooManyRings | MistakeKind::TooFewRings, Some(best)) => {
            format!("Your program prints {printed}, but the fewest is {}.", best.len())
        }
        (MistakeKind::MissedChain, _) => {
            format!("Your program prints {printed}, but there is one.")
        }
        _ => format!("Your program's output is wrong at {}.", mistake.in_words(vocabulary)),
    }
}
