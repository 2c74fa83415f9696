//! What is known of the current puzzle's answer.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::dominoes::{Chains, DominoScene, Dominoes, Face, Obstruction, Placed};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{Alternatives, Argument, Progress, RingScene, RingSet, Rings};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Counts a tab's puzzles, so that a late result for an earlier one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Ring puzzles can be slow, so they are solved away from the drawing thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub revision: Revision,
    pub rings: Rings,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub progress: Progress,
    /// These follow the proof.
    pub details: Option<(Argument, Alternatives)>,
}

impl Job {
    /// Reports as it goes, and returns early once `stop` is set.
    pub fn run(&self, stop: &AtomicBool, mut report: impl FnMut(Finding)) {
        let Self { rings, goal, .. } = self;
        if rings.count() == 0 || rings.allows(*goal).is_err() {
            return;
        }
        let mut due = Instant::now();
        let progress = rings.solve_watched(*goal, &mut |&progress| {
            if Instant::now() >= due {
                due = Instant::now() + REPORT_INTERVAL;
                report(Finding { progress, details: None });
            }
            if stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        report(Finding { progress, details: None });
        if progress.is_proved() {
            let details = (
                rings.argument(&progress, *goal, stop),
                rings.alternatives(progress.best, *goal, stop),
            );
            if !stop.load(Ordering::Relaxed) {
                report(Finding { progress, details: Some(details) });
            }
        }
    }
}

impl Finding {
    /// The best sets known: all the smallest ones, once they have been counted.
    pub fn sets(&self) -> &[RingSet] {
        self.details
            .as_ref()
            .map_or(std::slice::from_ref(&self.progress.best), |(_, all)| &all.sets)
    }

    pub fn scene(&self, rings: &Rings, goal: Goal, shown: usize) -> RingScene {
        let opened = self.sets()[shown];
        RingScene::judged(opened, rings.verdict(opened, goal))
    }
}

pub enum Answer {
    /// The puzzle is empty, or cannot be posed with this goal.
    Nothing,
    Awaited,
    Rings(Finding),
    /// The chains found so far, and the rest unless they have run out.
    Chains(Vec<Vec<Placed>>, Option<Chains>),
    NoChain(Obstruction, Vec<[Face; 2]>),
}

impl Answer {
    pub fn begin(puzzle: &Puzzle, goal: Goal) -> Self {
        match puzzle {
            _ if !puzzle.is_posed(goal) => Self::Nothing,
            Puzzle::Rings(_) => Self::Awaited,
            Puzzle::Dominoes(set) => Self::for_dominoes(set, goal),
        }
    }

    fn for_dominoes(set: &Dominoes, goal: Goal) -> Self {
        let Some(chain) = set.solve(goal) else {
            let faces = set.face_graph();
            return Self::NoChain(faces.obstruction(goal).unwrap_or_default(), faces.repair(goal));
        };
        let others = Chains::new(set, &chain);
        Self::Chains(vec![chain], Some(others))
    }

    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Rings(finding) => Some(finding),
            _ => None,
        }
    }

    /// How many answers there are to page through, after looking for number `wanted` if need be.
    pub fn count_up_to(&mut self, wanted: usize) -> usize {
        match self {
            Self::Rings(finding) => finding.sets().len(),
            Self::Chains(found, others) => {
                if wanted == found.len() {
                    match others.as_mut().and_then(Iterator::next) {
                        Some(chain) => found.push(chain),
                        None => *others = None,
                    }
                }
                found.len()
            }
            _ => 0,
        }
    }

    pub fn domino_scene(&self, shown: usize) -> DominoScene {
        match self {
            Self::Chains(found, _) => {
                DominoScene { line: found[shown].clone(), ..DominoScene::default() }
            }
            Self::NoChain(Obstruction { odd, groups }, _) => DominoScene {
                bad_faces: odd.clone(),
                groups: groups.clone(),
                ..DominoScene::default()
            },
            _ => DominoScene::default(),
        }
    }
}
