//! Why an answer is right: its set works, and one ring fewer cannot.

use std::sync::atomic::{AtomicBool, Ordering};

use super::obstacles::Obstacle;
use super::puzzle::{RingPuzzle, Rings};
use super::searches::Order;
use super::set::RingSet;
use super::solver::Progress;
use super::solver::finish::fewest_pieces_left;
use super::verdict::{Tally, VerdictKind};
use crate::goal::Goal;
use crate::words::{agree, count, grouped, joined, list, sentence};

/// Smaller sets are tallied one by one when there are no more than this.
const MOST_TALLIED: usize = 250_000;

/// The ways in which a set can fail, each with what it leaves.
const FLAWS: [(VerdictKind, &str); 3] = [
    (VerdictKind::Fork, "a fork"),
    (VerdictKind::Cycle, "a cycle"),
    (VerdictKind::Pieces, "too few joints"),
];

/// Why no set is smaller than the answer. The simplest kinds come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The answer is the empty set.
    NothingToOpen,
    /// There are as many obstacles as rings to open, and no two share a ring.
    Obstacles(Vec<Obstacle>),
    /// With one ring fewer, at least `left` of the `pieces` remain.
    Joints { pieces: usize, left: usize },
    /// Each of the smaller sets fails, in these ways.
    Tally(Tally),
    /// The solver ruled out the smaller sets, in this many `branches`.
    Search { branches: u64 },
}

impl RingPuzzle {
    /// The simplest true argument that a proved answer is the smallest.
    pub(crate) fn argument(&self, proof: &Progress, stop: &AtomicBool) -> Argument {
        if proof.best.is_empty() {
            return Argument::NothingToOpen;
        }
        let fewer = proof.best.len() - 1;

        let obstacles = self.rings.obstacles(self.rings.all());
        if obstacles.len() > fewer {
            return Argument::Obstacles(obstacles);
        }

        let mut sizes = self.rings.piece_sizes(self.rings.all());
        let left = fewest_pieces_left(&mut sizes, fewer);
        if self.goal.joints_for(left) > fewer {
            return Argument::Joints { pieces: sizes.len(), left };
        }

        let are_too_many = self.sets_up_to(fewer).nth(MOST_TALLIED).is_some();
        if are_too_many {
            return Argument::Search { branches: proof.branches };
        }

        let mut tally = Tally::default();
        for set in self.sets_up_to(fewer) {
            if stop.load(Ordering::Relaxed) {
                break;
            }
            tally.add(self.verdict(set).kind());
        }
        Argument::Tally(tally)
    }

    /// Every set of at most `size` rings.
    fn sets_up_to(&self, size: usize) -> impl Iterator<Item = RingSet> {
        let smallest_first = Order::BySize.subsets_from(RingSet::EMPTY, self.rings.count());
        smallest_first.take_while(move |set| set.len() <= size)
    }

    /// The reasons for a smallest set, a sentence each, as far as they are known.
    pub(crate) fn explain(&self, opened: RingSet, argument: Option<&Argument>) -> Vec<String> {
        let mut reasons = vec![sentence(self.judgement(opened).clause(self))];
        if let Some(argument) = argument {
            reasons.push(argument.text(self, opened.len()));
        }
        reasons
    }

    /// `Open 2 rings: 1, 4`. The rings are named only if there are at most `most`.
    pub(crate) fn headline(&self, opened: RingSet, most: usize) -> String {
        let size = count(opened.len(), "ring");
        if opened.is_empty() || opened.len() > most {
            return format!("Open {size}");
        }
        format!("Open {size}: {}", joined(self.rings.labels(opened), ", "))
    }
}

impl Argument {
    /// The argument in words, for an answer of `size` rings.
    fn text(&self, puzzle: &RingPuzzle, size: usize) -> String {
        let fewer = size.saturating_sub(1);
        match self {
            Self::NothingToOpen => "No set is smaller than the empty one.".to_owned(),
            Self::Obstacles(obstacles) => obstacles_text(&puzzle.rings, obstacles, fewer),
            Self::Joints { pieces, left } => joints_text(puzzle.goal, *pieces, *left, fewer),
            Self::Tally(tally) => tally_text(tally),
            Self::Search { branches } => format!(
                "Fewer cannot work: an exhaustive search ruled out every set of {} or fewer, in {}.",
                count(fewer, "ring"),
                count(branches, "branch"),
            ),
        }
    }
}

fn obstacles_text(rings: &Rings, obstacles: &[Obstacle], fewer: usize) -> String {
    if fewer == 0 {
        return format!("With none opened, {} would remain.", obstacles[0].name(rings));
    }
    let names = list(obstacles.iter().map(|obstacle| obstacle.name(rings)));
    format!("Fewer cannot work: {names} share no ring, so each needs an opened ring of its own.")
}

fn joints_text(goal: Goal, pieces: usize, left: usize, fewer: usize) -> String {
    if fewer == 0 {
        let unjoined = if pieces == 1 { "two ends".to_owned() } else { count(pieces, "piece") };
        return format!("With none opened, nothing could join the {unjoined}.");
    }

    let all_pieces = count(pieces, "piece");
    let leaves = if left == pieces {
        format!("still leaves at least {all_pieces}")
    } else {
        format!("leaves at least {left} of the {all_pieces}")
    };
    let opened = count(fewer, "ring");
    let joints = count(goal.joints_for(left), "joint");
    format!("Fewer cannot work: opening {opened} {leaves}, which would need {joints}.")
}

fn tally_text(tally: &Tally) -> String {
    let mut failures = Vec::new();
    for (kind, flaw) in FLAWS {
        let sets = tally.of(kind);
        if sets == 0 {
            continue;
        }
        if sets == tally.total() {
            failures.push(format!("every one leaves {flaw}"));
        } else {
            let leave = agree(sets as usize, "leaves", "leave");
            failures.push(format!("{} {leave} {flaw}", grouped(sets)));
        }
    }
    let smaller_sets = count(tally.total(), "smaller set");
    format!("Fewer cannot work: of the {smaller_sets}, {}.", list(failures))
}
