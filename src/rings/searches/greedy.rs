//! `greedy`: open the most linked ring until the set works, then compare it with the best.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::subsets::RingSearch;
use crate::rings::{Progress, Ring, RingPuzzle, RingScene, RingSet, Rings, Verdict};
use crate::search::{Event, Problem, Search, StepReport};
use crate::words::count;

const CODE: &[&str] = &[
    "S = no rings",
    "while S does not work:",
    "  open the most linked ring",
    "return S",
    "(compare with the fewest)",
];

/// The solver's turns for the last step. Counting them, not time, keeps every run alike.
const TURNS: usize = 100;
/// Above this many rings a turn can take 25 ms. A step cannot be stopped, so they get fewer.
const LARGE: usize = 64;
const TURNS_IF_LARGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Start,
    Open(Ring),
    Compare,
}

#[derive(Clone, Debug)]
pub struct GreedyOpening {
    puzzle: Arc<RingPuzzle>,
    opened: RingSet,
    best: Arc<OnceLock<Progress>>,
    last: Step,
}

impl Rings {
    /// The closed ring with the most closed neighbours, and the lowest of those.
    fn most_linked(&self, opened: RingSet) -> Option<Ring> {
        (self.all() - opened)
            .iter()
            .min_by_key(|&ring| Reverse((self.neighbours(ring) - opened).len()))
    }
}

impl GreedyOpening {
    pub fn new(puzzle: Arc<RingPuzzle>) -> Self {
        Self { puzzle, opened: RingSet::EMPTY, best: Arc::default(), last: Step::Start }
    }

    fn verdict(&self) -> Verdict {
        self.puzzle.verdict(self.opened)
    }

    fn best(&self) -> &Progress {
        self.best.get_or_init(|| {
            let most = if self.puzzle.rings.count() > LARGE { TURNS_IF_LARGE } else { TURNS };
            let mut turns = 0..most;
            let mut watcher = |_: &Progress| {
                turns.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
            };
            self.puzzle.solve_watched(&mut watcher)
        })
    }

    /// The last step's words, and the set that they are about.
    fn comparison(&self) -> (String, RingSet) {
        let (rings, Progress { best, at_least, .. }) = (&self.puzzle.rings, *self.best());
        let (size, lead) =
            (self.opened.len(), format!("Greedy opened {}", count(self.opened.len(), "ring")));
        if size <= at_least {
            return (
                format!("{lead}. It was lucky here, as no set is smaller: the fewest is {size}."),
                self.opened,
            );
        }
        if best.len() >= size {
            return (
                format!(
                    "{lead}. Whether fewer will do is unproved; the fewest is at least {at_least}."
                ),
                self.opened,
            );
        }
        let (extra, better) = (size - best.len(), rings.named(best));
        let fewest =
            if self.best().is_proved() { "the fewest is" } else { "the fewest is at most" };
        (
            format!(
                "{lead}, {extra} too many, since it never undoes a choice. Opening {better} works: {fewest} {}.",
                best.len()
            ),
            best,
        )
    }
}

impl RingSearch for GreedyOpening {}

impl Search for GreedyOpening {
    type Puzzle = RingPuzzle;

    fn step(&mut self) -> bool {
        self.last = match (self.last, self.puzzle.rings.most_linked(self.opened)) {
            (Step::Compare, _) => return false,
            (_, Some(ring)) if !self.verdict().works() => {
                self.opened = self.opened.with(ring);
                Step::Open(ring)
            }
            _ => Step::Compare,
        };
        if self.last == Step::Compare {
            // Now, so that describing this step calls no solver.
            self.best();
        }
        true
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        let (rings, verdict) = (&self.puzzle.rings, self.verdict());
        let scene = RingScene::judged(self.opened, verdict);
        let (line, text, scene) = match self.last {
            Step::Start => (0, verdict.sentence(&self.puzzle, self.opened), scene),
            Step::Open(ring) => {
                let links = count((rings.neighbours(ring) - self.opened).len(), "link");
                let (line, outcome) =
                    if verdict.works() { (3, "Now it works") } else { (2, "It still fails") };
                let reason = verdict.reason(&self.puzzle, self.opened);
                let text = format!(
                    "Open ring {}: it has {links}, and none has more. {outcome}: {reason}.",
                    rings.label(ring)
                );
                (line, text, RingScene { focus: Some(ring), ..scene })
            }
            Step::Compare => {
                let (text, set) = self.comparison();
                let needless = self.opened - set;
                (
                    4,
                    text,
                    RingScene {
                        hinted: needless,
                        ..RingScene::judged(set, self.puzzle.verdict(set))
                    },
                )
            }
        };
        let variables =
            vec![("S", rings.braced(self.opened)), ("|S|", self.opened.len().to_string())];
        StepReport { claim: text, code: CODE, line, variables, scene }
    }

    fn event(&self) -> Option<Event> {
        matches!(self.last, Step::Open(_))
            .then(|| if self.verdict().works() { Event::Works } else { Event::Open })
    }

    fn work(&self) -> u64 {
        self.opened.len() as u64 + 1
    }

    fn batch(&self) -> u64 {
        64
    }

    fn questions(&self) -> Vec<Problem<RingPuzzle>> {
        let opened = self.opened;
        match self.last {
            Step::Compare if self.best().is_proved() => {
                vec![self.puzzle.ask_fewer(opened, self.best().best)]
            }
            Step::Compare => Vec::new(),
            _ if self.verdict().works() => vec![self.puzzle.ask_verdict(opened)],
            _ => vec![self.puzzle.ask_verdict(opened), self.puzzle.ask_most_linked(opened)],
        }
    }
}
