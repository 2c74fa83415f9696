//! Why an answer is right: its set works, and one ring fewer cannot.

use std::sync::atomic::{AtomicBool, Ordering};

use super::obstacles::Obstacle;
use super::puzzle::RingPuzzle;
use super::searches::Order;
use super::set::RingSet;
use super::solver::Progress;
use super::solver::finish::fewest_pieces_left;
use super::verdict::{Tally, VerdictKind};
use crate::words::{agree, count, grouped, joined, list, sentence};

/// Smaller sets are tallied one by one when there are no more than this.
const MOST_TALLIED: u64 = 250_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    NothingToOpen,
    /// As many obstacles as rings to open, no two of which share a ring.
    Obstacles(Vec<Obstacle>),
    /// With one ring fewer, at least `left` of the `pieces` remain.
    Joints {
        pieces: usize,
        left: usize,
    },
    /// How each of the smaller sets fails.
    Tally(Tally),
    Search {
        branches: u64,
    },
}

impl RingPuzzle {
    /// The simplest true argument that a proved answer is the smallest.
    pub(crate) fn argument(&self, proof: &Progress, stop: &AtomicBool) -> Argument {
        let Some(fewer) = proof.best.len().checked_sub(1) else {
            return Argument::NothingToOpen;
        };
        let obstacles = self.rings.obstacles(self.rings.all());
        if obstacles.len() > fewer {
            return Argument::Obstacles(obstacles);
        }
        let mut sizes: Vec<u8> =
            self.rings.pieces(self.rings.all()).map(|piece| piece.len() as u8).collect();
        let left = fewest_pieces_left(&mut sizes, fewer);
        if self.goal.joints_for(left) > fewer {
            return Argument::Joints { pieces: sizes.len(), left };
        }
        let smaller = || {
            Order::BySize
                .from(RingSet::EMPTY, self.rings.count())
                .take_while(|set| set.len() <= fewer)
        };
        if smaller().nth(MOST_TALLIED as usize).is_some() {
            return Argument::Search { branches: proof.branches };
        }
        let mut tally = Tally::default();
        for set in smaller().take_while(|_| !stop.load(Ordering::Relaxed)) {
            tally.add(self.verdict(set).kind());
        }
        Argument::Tally(tally)
    }

    /// The reasons for a smallest set, a sentence each, as far as they are known.
    pub(crate) fn explain(&self, opened: RingSet, argument: Option<&Argument>) -> Vec<String> {
        let works = sentence(self.verdict(opened).reason(self, opened));
        let fewer = argument.map(|argument| argument.text(self, opened.len()));
        [works].into_iter().chain(fewer).collect()
    }

    /// `Open 2 rings: 1, 4`, with at most `most` of them named.
    pub(crate) fn headline(&self, opened: RingSet, most: usize) -> String {
        let size = count(opened.len(), "ring");
        match (1..=most).contains(&opened.len()) {
            true => format!("Open {size}: {}", joined(self.rings.labels(opened), ", ")),
            false => format!("Open {size}"),
        }
    }
}

impl Argument {
    /// The argument in words, for an answer of `size` rings.
    fn text(&self, puzzle: &RingPuzzle, size: usize) -> String {
        let RingPuzzle { rings, goal } = puzzle;
        let fewer = size.saturating_sub(1);
        match self {
            Self::NothingToOpen => "No set is smaller than the empty one.".to_owned(),
            Self::Obstacles(obstacles) if size == 1 => {
                format!("With none opened, {} would remain.", obstacles[0].name(rings))
            }
            Self::Obstacles(obstacles) => format!(
                "Fewer cannot work: {} share no ring, so each needs an opened ring of its own.",
                list(obstacles.iter().map(|obstacle| obstacle.name(rings)))
            ),
            Self::Joints { pieces, .. } if size == 1 => {
                format!(
                    "With none opened, nothing could join the {}.",
                    if *pieces == 1 { "two ends".to_owned() } else { count(pieces, "piece") }
                )
            }
            Self::Joints { pieces, left } if left == pieces => format!(
                "Fewer cannot work: opening {} still leaves at least {}, which would need {}.",
                count(fewer, "ring"),
                count(left, "piece"),
                count(goal.joints_for(*left), "joint"),
            ),
            Self::Joints { pieces, left } => format!(
                "Fewer cannot work: opening {} leaves at least {left} of the {}, which would need {}.",
                count(fewer, "ring"),
                count(pieces, "piece"),
                count(goal.joints_for(*left), "joint"),
            ),
            Self::Tally(tally) => {
                let flaws = [
                    (VerdictKind::Fork, "a fork"),
                    (VerdictKind::Cycle, "a cycle"),
                    (VerdictKind::Pieces, "too few joints"),
                ];
                let flaws = flaws.map(|(kind, flaw)| (tally.of(kind), flaw));
                let ways =
                    flaws.iter().filter(|(sets, _)| *sets > 0).map(|&(sets, flaw)| match sets {
                        _ if sets == tally.total() => format!("every one leaves {flaw}"),
                        _ => format!(
                            "{} {} {flaw}",
                            grouped(sets),
                            agree(sets as usize, "leaves", "leave")
                        ),
                    });
                format!(
                    "Fewer cannot work: of the {}, {}.",
                    count(tally.total(), "smaller set"),
                    list(ways)
                )
            }
            Self::Search { branches } => format!(
                "Fewer cannot work: an exhaustive search ruled out every set of {} or fewer, in {}.",
                count(fewer, "ring"),
                count(branches, "branch"),
            ),
        }
    }
}
