//! The words for each step of a program's run. Nothing is judged here.

use super::claim::{Blame, Difference, Outlook, ReplayClaim, SetClaim, TileClaim};
use super::laid::LaidTiles;
use super::log::{MOST_MOVES, NamedTile};
use super::recording::{JudgedMoves, Recording, RunEnd, RunLimit};
use crate::dominoes::{DominoPuzzle, Dominoes, Placed};
use crate::puzzle::generate::{HIGHEST_FACE, judge_size};
use crate::puzzle::{Checked, MistakeKind, PrintedAnswer, Puzzle};
use crate::rings::judgement::{Grounds, Judgement};
use crate::rings::{RingPuzzle, RingSet};
use crate::words::{agree, count, joined, ordinal};

impl Recording {
    pub fn sentence(&self, step: usize) -> String {
        match (self.claim(step), &self.moves) {
            (ReplayClaim::Start { moves }, _) => self.start_sentence(moves),
            (ReplayClaim::Set(claim), JudgedMoves::Rings(tried)) => {
                set_sentence(&tried.puzzle, claim)
            }
            (ReplayClaim::Tile(claim), JudgedMoves::Dominoes(laid)) => {
                joined(tile_sentences(laid, claim), " ")
            }
            (ReplayClaim::End(blame), _) => joined(self.end_sentences(blame.as_ref()), " "),
            _ => unreachable!("a claim is about the recording's own puzzle"),
        }
    }

    fn start_sentence(&self, moves: usize) -> String {
        if moves == 0 {
            return "Your program logs no moves on this puzzle.".to_owned();
        }
        let verdict = match self.first_wrong_move {
            Some(step) => format!("The first wrong one is step {step}."),
            None => "None of them is wrong.".to_owned(),
        };
        format!("Your program logs {}. {verdict}", count(moves, "move"))
    }

    fn end_sentences(&self, blame: Option<&Blame>) -> Vec<String> {
        let ending = match blame {
            // The difference says more than the checker's own words would.
            Some(Blame::Misprinted { difference: Some(_), .. }) => {
                "Your program lays a right chain, but prints a wrong one.".to_owned()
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

    fn ending_sentence(&self) -> String {
        match &self.end {
            RunEnd::Pending => format!("Building and running {}.", self.source.name()),
            RunEnd::NotBuilt { cause, .. } => cause.clone(),
            RunEnd::Answered { checked, best } => answer_sentence(checked, *best),
            RunEnd::Unjudged => {
                "Your program ends, but this puzzle is too hard to tell whether its answer is right."
                    .to_owned()
            }
            RunEnd::Crashed { what, line: Some(line) } => {
                format!("Your program crashes at line {line}: {what}.")
            }
            RunEnd::Crashed { what, line: None } => format!("Your program crashes: {what}."),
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
        let blame = self.blame.as_ref()?;
        Some(match (blame, &self.puzzle) {
            (Blame::WrongMove { step }, _) if self.wrong_moves == 1 => {
                format!("Step {step} is wrong.")
            }
            (Blame::WrongMove { step }, _) => {
                format!("{} are wrong, from step {step} on.", count(self.wrong_moves, "step"))
            }
            (_, Puzzle::Rings(puzzle)) => ring_blame(puzzle, blame),
            (_, Puzzle::Dominoes(puzzle)) => tile_blame(puzzle, blame),
        })
    }
}

/// A program that is right for its judge need not cope with more.
fn beyond_the_judge(puzzle: &Puzzle) -> Option<String> {
    let kind = puzzle.kind();
    if puzzle.size() > judge_size(kind) {
        let most = count(judge_size(kind), kind.pick("ring", "tile"));
        return Some(format!("Note that the judge gives at most {most}."));
    }
    let Puzzle::Dominoes(puzzle) = puzzle else { return None };
    if puzzle.set.face_range() > HIGHEST_FACE as usize + 1 {
        return Some(format!("Note that the judge gives no face above {HIGHEST_FACE}."));
    }
    None
}

fn answer_sentence(checked: &Checked, best: Option<RingSet>) -> String {
    let printed = match &checked.printed {
        PrintedAnswer::Count(rings) => rings.to_string(),
        PrintedAnswer::Chain(tiles) => format!("a chain of {}", count(tiles.len(), "tile")),
        PrintedAnswer::NoSolution => "that there is no chain".to_owned(),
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
        _ => format!("Your program's output is wrong at {mistake}."),
    }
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

fn ring_blame(puzzle: &RingPuzzle, blame: &Blame) -> String {
    let opening =
        |opened: RingSet| format!("opening {} (mask {})", puzzle.rings.named(opened), opened.0);
    match *blame {
        Blame::NeverTried(best) => format!("It never tried {}, which works.", opening(best)),
        Blame::Misjudged { opened, step } => {
            format!("At step {step} it misjudged {}.", opening(opened))
        }
        Blame::Miscounted { opened, step } => format!(
            "The smallest set that it accepted, at step {step}, has {}. So look at how it counts \
             and keeps its best.",
            count(opened.len(), "ring")
        ),
        _ => unreachable!("a blame is about the recording's own puzzle"),
    }
}

/// The move, and then any likely slip in how it was logged.
fn tile_sentences(laid: &LaidTiles, claim: TileClaim) -> Vec<String> {
    let mut sentences = vec![tile_sentence(laid, claim)];
    let only_lays = !laid.takes_back && !laid.splices();
    if claim.fault().is_some() && laid.counts_from_zero {
        sentences.push("It logs \"lay 0\": count tiles from 1.".to_owned());
    } else if matches!(claim, TileClaim::Misfit { .. }) && only_lays {
        sentences.push("If it went back first, log \"undo\" or \"emit\" there.".to_owned());
    }
    sentences
}

fn tile_sentence(laid: &LaidTiles, claim: TileClaim) -> String {
    let set = &laid.puzzle.set;
    let laid_at = |step| match laid.claim(step).taken() {
        Some(placed) => set.name(placed),
        None => format!("the wrong tile of step {step}"),
    };
    match claim {
        TileClaim::Lay { placed, outlook } => lay_sentence(set, placed, outlook),
        TileClaim::Absent(NamedTile::Number(number)) => format!(
            "Your program lays tile {number}, but the tiles are numbered 1 to {}.",
            set.count()
        ),
        TileClaim::Absent(NamedTile::Faces([from, to])) => {
            format!("Your program lays [{from}|{to}], but the set has no such tile.")
        }
        TileClaim::Used { placed, step } => format!(
            "Your program lays {}, but that has been in use since step {step}.",
            set.name(placed)
        ),
        TileClaim::Misfit { placed, face } => {
            let label = set.label(face);
            let objection = if set.right(placed) == face {
                "the tile is the wrong way round".to_owned()
            } else {
                format!("the tile has no {label}")
            };
            let name = set.name(placed);
            format!("Your program lays {name}, but it stands at face {label}, and {objection}.")
        }
        TileClaim::Undo { step } => format!("Your program takes back {}.", laid_at(step)),
        TileClaim::Emit { step } => {
            format!("Your program moves {} from its stack to its answer.", laid_at(step))
        }
        TileClaim::Idle => {
            "Your program goes back with no tile to move. Nothing changes.".to_owned()
        }
    }
}

fn lay_sentence(set: &Dominoes, placed: Placed, outlook: Outlook) -> String {
    let lays = format!("Your program lays {}", set.name(placed));
    let face = set.label(set.right(placed));
    match outlook {
        Outlook::GoesOn => format!("{lays}, and reaches face {face}."),
        Outlook::DeadEnd => format!("{lays}, and reaches face {face}, where no unused tile fits."),
        Outlook::AllLaid => format!("{lays}, the last unused one."),
        Outlook::Unknown => format!("{lays}. After a wrong step, its fit cannot be judged."),
    }
}

fn tile_blame(puzzle: &DominoPuzzle, blame: &Blame) -> String {
    let set = &puzzle.set;
    match *blame {
        Blame::NoChain(ref obstruction) => obstruction.text(puzzle),
        Blame::WrongStart { face, ends, step } => format!(
            "At step {step} it starts at face {}, but every chain runs between {}, which have odd \
             degree.",
            set.label(face),
            set.named(&ends)
        ),
        Blame::Stranded { placed, ref stranded, step } => format!(
            "At step {step} it lays {}, a bridge: {} {} then out of reach.",
            set.name(placed),
            set.listed(stranded),
            agree(stranded.len(), "is", "are")
        ),
        Blame::MissedTile { missed, step: 0 } => {
            format!("It never starts with {}, which leads to a chain.", set.name(missed))
        }
        Blame::MissedTile { missed, step } => format!(
            "The line of step {step} can be finished, with {} next, but it does not try that.",
            set.name(missed)
        ),
        Blame::LeftBehind { missed, step } => format!(
            "It never lays {}, which fits at face {} as late as step {step}.",
            set.name(missed),
            set.label(set.left(missed))
        ),
        Blame::BrokenAnswer { placed, front, step } => format!(
            "At step {step} it puts {} before {} in its answer, and they do not join.",
            set.name(placed),
            set.name(front)
        ),
        Blame::Misprinted { step, difference: None } => {
            format!("By step {step} it had laid a right chain, so look at what it does after that.")
        }
        Blame::Misprinted { difference: Some(difference), .. } => misprint(difference),
        _ => unreachable!("a blame is about the recording's own puzzle"),
    }
}

fn misprint(Difference { place, printed, laid, is_backwards }: Difference) -> String {
    let chain = if is_backwards { "Read backwards, the chain" } else { "The chain" };
    let place = ordinal(place + 1);
    format!("{chain} has \"{laid}\" in {place} place, where the output has \"{printed}\".")
}
