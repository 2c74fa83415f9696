//! The search `greedy`, which is quick and sometimes wrong.
//!
//! **Idea.** The most linked ring is opened until the set works, and no choice is ever undone.
//!
//! **Contract.** Its set works, but may not be a smallest one. The last step compares it with what
//! the exact solver can find and prove in a fixed number of turns.
//!
//! **Cost.** There is at most one step for each ring, besides the first and the last.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::subsets::RingSearch;
use crate::rings::claim::{GreedyClaim, RingClaim};
use crate::rings::quiz::RingProblem;
use crate::rings::{Progress, Ring, RingPuzzle, RingScene, RingSet};
use crate::search::{Event, Groundwork, Search, StepReport};

const CODE: &[&str] = &[
    "S = no rings",
    "while S does not work:",
    "  open the most linked ring",
    "return S",
    "(compare with the fewest)",
];
const START_LINE: usize = 0;
const OPEN_LINE: usize = 2;
const RETURN_LINE: usize = 3;
const COMPARE_LINE: usize = 4;

/// The solver's turns for the last step. Counting them, not time, keeps every run alike.
const TURNS: usize = 100;
/// Above this many rings a turn can take 25 ms, so they get fewer.
const LARGE: usize = 64;
const TURNS_IF_LARGE: usize = 10;
/// A key waits for a quiz, so it asks about the solver's answer only up to this many rings.
const MOST_RINGS_COMPARED_IN_QUIZ: usize = 32;
const STEPS_PER_BATCH: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
enum OpeningStep {
    Start,
    Open(Ring),
    Compare,
}

#[derive(Clone, Debug)]
pub struct GreedyOpening {
    puzzle: Arc<RingPuzzle>,
    opened: RingSet,
    /// What the solver found. Clones share it, so replaying the last step does not solve again.
    solved: Arc<OnceLock<Progress>>,
    last: OpeningStep,
}

impl GreedyOpening {
    pub fn new(puzzle: Arc<RingPuzzle>) -> Self {
        Self { puzzle, opened: RingSet::EMPTY, solved: Arc::default(), last: OpeningStep::Start }
    }

    fn works(&self) -> bool {
        self.puzzle.verdict(self.opened).works()
    }

    fn closed(&self) -> RingSet {
        self.puzzle.rings.all() - self.opened
    }

    /// The closed ring with the most closed neighbours, and the lowest of those.
    fn most_linked(&self) -> Option<Ring> {
        let closed = self.closed();
        closed.iter().min_by_key(|&ring| Reverse(self.puzzle.rings.degree(ring, closed)))
    }

    fn solved(&self) -> &Progress {
        self.solved.get_or_init(|| solve_briefly(&self.puzzle, &AtomicBool::new(false)))
    }

    fn claim(&self) -> RingClaim {
        let judgement = self.puzzle.judgement(self.opened);
        match self.last {
            OpeningStep::Start => RingClaim::Judged(judgement),
            OpeningStep::Open(ring) => {
                let links = self.puzzle.rings.degree(ring, self.closed());
                RingClaim::Greedy(GreedyClaim::OpenMostLinked { ring, links, after: judgement })
            }
            OpeningStep::Compare => RingClaim::Greedy(self.comparison()),
        }
    }

    fn comparison(&self) -> GreedyClaim {
        let size = self.opened.len();
        let solved = self.solved();
        if let Some(better) = self.better_set() {
            let extra = size - better.len();
            return GreedyClaim::Beaten { size, extra, better, is_proved: solved.is_proved() };
        }
        if size <= solved.at_least {
            return GreedyClaim::Optimal { size };
        }
        GreedyClaim::Unproved { size, at_least: solved.at_least }
    }

    /// The solver's set, if it is smaller than the greedy one.
    fn better_set(&self) -> Option<RingSet> {
        let best = self.solved().best;
        if best.len() < self.opened.len() { Some(best) } else { None }
    }

    fn line(&self) -> usize {
        match self.last {
            OpeningStep::Start => START_LINE,
            OpeningStep::Open(_) if self.works() => RETURN_LINE,
            OpeningStep::Open(_) => OPEN_LINE,
            OpeningStep::Compare => COMPARE_LINE,
        }
    }

    fn judged(&self, set: RingSet) -> RingScene {
        RingScene::judged(set, self.puzzle.verdict(set))
    }

    fn scene(&self) -> RingScene {
        match self.last {
            OpeningStep::Start => self.judged(self.opened),
            OpeningStep::Open(ring) => RingScene { focus: Some(ring), ..self.judged(self.opened) },
            OpeningStep::Compare => {
                let best = self.better_set().unwrap_or(self.opened);
                let needless = self.opened - best;
                RingScene { hinted: needless, ..self.judged(best) }
            }
        }
    }

    fn report(&self, claim: RingClaim, scene: RingScene) -> StepReport<RingPuzzle> {
        let variables = vec![
            ("S", self.puzzle.rings.braced(self.opened)),
            ("|S|", self.opened.len().to_string()),
        ];
        StepReport { claim, code: CODE.to_vec(), line: self.line(), variables, scene }
    }
}

fn solve_briefly(puzzle: &RingPuzzle, stop: &AtomicBool) -> Progress {
    let mut turns_left = if puzzle.rings.count() > LARGE { TURNS_IF_LARGE } else { TURNS };
    puzzle.solve_watched(&mut |_| {
        if turns_left == 0 || stop.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        turns_left -= 1;
        ControlFlow::Continue(())
    })
}

impl RingSearch for GreedyOpening {}

impl Search for GreedyOpening {
    type Puzzle = RingPuzzle;

    fn step(&mut self) -> bool {
        if self.last == OpeningStep::Compare {
            return false;
        }
        if !self.works()
            && let Some(ring) = self.most_linked()
        {
            self.opened = self.opened.with(ring);
            self.last = OpeningStep::Open(ring);
            return true;
        }
        self.last = OpeningStep::Compare;
        true
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        self.report(self.claim(), self.scene())
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            OpeningStep::Open(_) if self.works() => Some(Event::Works),
            OpeningStep::Open(_) => Some(Event::Open),
            OpeningStep::Start | OpeningStep::Compare => None,
        }
    }

    fn work(&self) -> u64 {
        // The empty set was judged, and then one more set for each ring opened.
        self.opened.len() as u64 + 1
    }

    fn batch(&self) -> u64 {
        STEPS_PER_BATCH
    }

    fn groundwork(&self) -> Option<Groundwork> {
        let search = self.clone();
        Some(Box::new(move |stop| {
            let progress = solve_briefly(&search.puzzle, stop);
            // A solver that was stopped has had fewer turns than in any other run.
            if !stop.load(Ordering::Relaxed) {
                search.solved.get_or_init(|| progress);
            }
        }))
    }

    fn placeholder(&self) -> Option<StepReport<RingPuzzle>> {
        if self.last != OpeningStep::Compare || self.solved.get().is_some() {
            return None;
        }
        let claim = GreedyClaim::Comparing { size: self.opened.len() };
        Some(self.report(RingClaim::Greedy(claim), self.judged(self.opened)))
    }

    fn questions(&self) -> Vec<RingProblem> {
        if self.last == OpeningStep::Compare {
            if self.puzzle.rings.count() > MOST_RINGS_COMPARED_IN_QUIZ {
                return Vec::new();
            }
            let solved = self.solved();
            // Greedy opens a first ring only if it must, so fewer than one never works.
            if !solved.is_proved() || self.opened.len() <= 1 {
                return Vec::new();
            }
            return vec![self.puzzle.ask_fewer(self.opened, solved.best)];
        }

        let mut questions = vec![self.puzzle.ask_verdict(self.opened)];
        if !self.works() {
            questions.push(self.puzzle.ask_most_linked(self.opened));
        }
        questions
    }
}
