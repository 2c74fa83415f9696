//! `greedy`: open the most linked ring until the set works, then compare it with the best.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use crate::goal::Goal;
use crate::rings::{Progress, Ring, RingScene, RingSet, Rings, Verdict};
use crate::search::{Event, Moment, Question, Search};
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
pub struct Greedy {
    rings: Arc<Rings>,
    goal: Goal,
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

impl Greedy {
    pub fn new(rings: &Rings, goal: Goal) -> Self {
        let rings = Arc::new(rings.clone());
        Self { rings, goal, opened: RingSet::EMPTY, best: Arc::default(), last: Step::Start }
    }

    fn verdict(&self) -> Verdict {
        self.rings.verdict(self.opened, self.goal)
    }

    fn best(&self) -> &Progress {
        self.best.get_or_init(|| {
            let most = if self.rings.count() > LARGE { TURNS_IF_LARGE } else { TURNS };
            let mut turns = 0..most;
            let mut watcher = |_: &Progress| {
                turns.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
            };
            self.rings.solve_watched(self.goal, &mut watcher)
        })
    }

    /// The last step's words, and the set that they are about.
    fn comparison(&self) -> (String, RingSet) {
        let (rings, Progress { best, at_least, .. }) = (&self.rings, *self.best());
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

impl Search for Greedy {
    type Scene = RingScene;

    fn step(&mut self) -> bool {
        self.last = match (self.last, self.rings.most_linked(self.opened)) {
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

    fn describe(&self) -> Moment<RingScene> {
        let (rings, verdict) = (&*self.rings, self.verdict());
        let scene = RingScene::judged(self.opened, verdict);
        let (line, text, scene) = match self.last {
            Step::Start => (0, verdict.sentence(rings, self.opened, self.goal), scene),
            Step::Open(ring) => {
                let links = count((rings.neighbours(ring) - self.opened).len(), "link");
                let (line, outcome) =
                    if verdict.works() { (3, "Now it works") } else { (2, "It still fails") };
                let reason = verdict.reason(rings, self.opened, self.goal);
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
                        ..RingScene::judged(set, rings.verdict(set, self.goal))
                    },
                )
            }
        };
        let variables =
            vec![("S", rings.braced(self.opened)), ("|S|", self.opened.len().to_string())];
        Moment { text, code: CODE, line, variables, scene }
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

    fn questions(&self) -> Vec<Question<RingScene>> {
        let (rings, opened) = (&self.rings, self.opened);
        match self.last {
            Step::Compare if self.best().is_proved() => {
                vec![rings.ask_fewer(opened, self.best().best, self.goal)]
            }
            Step::Compare => Vec::new(),
            _ if self.verdict().works() => vec![rings.ask_verdict(opened, self.goal)],
            _ => vec![rings.ask_verdict(opened, self.goal), rings.ask_most_linked(opened)],
        }
    }
}
