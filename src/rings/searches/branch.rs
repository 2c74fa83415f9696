//! `branch`: a plain branch and bound, one decision or prune a step.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::goal::Goal;
use crate::rings::{Ring, RingScene, RingSet, Rings, Verdict};
use crate::search::{KeyEvent, Level, Moment, Search};
use crate::words::{count, grouped};

const CODE: &[&str] = &[
    "search(S):",
    "  if |S| >= best: prune",
    "  if S works: best = |S|; return",
    "  if kept fork or cycle: prune",
    "  if no ring is left: prune",
    "  open the next ring; search",
    "  keep it closed; search",
    "return best",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Start,
    Open(Ring),
    Keep(Ring),
    NewBest,
    /// The opened rings are no fewer than the best set.
    Bound,
    /// The kept rings have this flaw, whatever happens to the others.
    Flaw(Verdict),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    rings: Arc<Rings>,
    goal: Goal,
    /// The rings in the order of decision: most linked first, as those settle the most.
    order: Arc<[Ring]>,
    depth: usize,
    opened: RingSet,
    kept: RingSet,
    best: Option<RingSet>,
    pruned: u64,
    last: Step,
}

impl Branch {
    pub fn new(rings: &Rings, goal: Goal) -> Self {
        let mut order: Vec<Ring> = rings.all().iter().collect();
        order.sort_by_key(|&ring| Reverse(rings.neighbours(ring).len()));
        Self {
            rings: Arc::new(rings.clone()),
            goal,
            order: order.into(),
            depth: 0,
            opened: RingSet::EMPTY,
            kept: RingSet::EMPTY,
            best: None,
            pruned: 0,
            last: Step::Start,
        }
    }

    fn examine(&mut self) -> Step {
        if self.best.is_some_and(|best| self.opened.len() >= best.len()) {
            return Step::Bound;
        }
        let verdict = self.rings.verdict(self.opened, self.goal);
        if verdict.works() {
            self.best = Some(self.opened);
            return Step::NewBest;
        }
        match (self.rings.count_paths(self.kept), self.order.get(self.depth)) {
            (Err(flaw), _) => Step::Flaw(flaw),
            (Ok(_), None) => Step::Flaw(verdict),
            (Ok(_), Some(&ring)) => {
                self.depth += 1;
                self.opened = self.opened.with(ring);
                Step::Open(ring)
            }
        }
    }

    /// Returns to the latest ring that was opened, and keeps it instead.
    fn back_up(&mut self) -> Step {
        while self.depth > 0 {
            let ring = self.order[self.depth - 1];
            self.kept = self.kept.toggled(ring);
            if self.opened.contains(ring) {
                self.opened = self.opened.without(ring);
                return Step::Keep(ring);
            }
            self.depth -= 1;
        }
        Step::Done
    }

    fn undecided(&self) -> RingSet {
        self.rings.all() - self.opened - self.kept
    }

    pub fn scene(&self) -> RingScene {
        let judged = |set| RingScene::judged(set, self.rings.verdict(set, self.goal));
        let partial = RingScene {
            opened: self.opened,
            settled: self.kept,
            undecided: self.undecided(),
            ..RingScene::default()
        };
        match self.last {
            Step::NewBest | Step::Done => judged(self.best.unwrap_or_default()),
            Step::Open(ring) | Step::Keep(ring) => RingScene { focus: Some(ring), ..partial },
            Step::Flaw(flaw) => RingScene { verdict: Some(flaw), ..partial },
            Step::Start | Step::Bound => partial,
        }
    }

    /// The decision at each depth, with the other choice as tried or still to try.
    pub fn levels(&self) -> Vec<Level> {
        let level = |&ring: &Ring| {
            let opened = self.opened.contains(ring);
            Level {
                place: format!("ring {ring}"),
                tried: Vec::from_iter((!opened).then(|| "open".to_owned())),
                chosen: Some(if opened { "open" } else { "keep" }.to_owned()),
                left: Vec::from_iter(opened.then(|| "keep".to_owned())),
            }
        };
        self.order[..self.depth].iter().map(level).collect()
    }

    fn sentence(&self) -> (usize, String) {
        let best = self.best.unwrap_or_default();
        let reason = |verdict: Verdict, gone| verdict.reason(&self.rings, gone, self.goal);
        match self.last {
            Step::Start => {
                (0, "Nothing is decided yet. The most linked rings are decided first.".to_owned())
            }
            Step::Open(ring) => {
                let flaw = self.rings.verdict(self.opened.without(ring), self.goal);
                (5, format!("Open ring {ring}, since {}.", reason(flaw, self.opened.without(ring))))
            }
            Step::Keep(ring) => (
                6,
                format!("Every way with ring {ring} open has been tried. Keep it closed instead."),
            ),
            Step::NewBest => {
                let reason = reason(self.rings.verdict(best, self.goal), best);
                (2, format!("Opening {} works: {reason}. A new best!", best.named()))
            }
            Step::Bound => (
                1,
                format!(
                    "Prune: opening {} cannot beat the best, {}.",
                    self.opened.named(),
                    count(best.len(), "ring")
                ),
            ),
            Step::Flaw(flaw @ Verdict::Pieces(_)) => (
                4,
                format!(
                    "Prune: every ring is decided, but {}, not {}.",
                    reason(flaw, self.opened),
                    self.opened.len()
                ),
            ),
            Step::Flaw(flaw) => (
                3,
                format!(
                    "Prune: among the kept rings, {}.",
                    reason(flaw, self.rings.all() - self.kept)
                ),
            ),
            Step::Done => (
                7,
                format!(
                    "Every branch is closed. The search is over: the fewest is {}.",
                    best.len()
                ),
            ),
        }
    }
}

impl Search for Branch {
    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Start | Step::Open(_) | Step::Keep(_) => self.examine(),
            Step::NewBest | Step::Bound | Step::Flaw(_) => self.back_up(),
            Step::Done => return false,
        };
        self.pruned += u64::from(matches!(self.last, Step::Bound | Step::Flaw(_)));
        true
    }

    fn event(&self) -> Option<KeyEvent> {
        match self.last {
            Step::NewBest => Some(KeyEvent::NewBest),
            Step::Bound => Some(KeyEvent::Bound),
            Step::Flaw(Verdict::Fork(_)) => Some(KeyEvent::Fork),
            Step::Flaw(Verdict::Cycle(_)) => Some(KeyEvent::Cycle),
            Step::Flaw(_) => Some(KeyEvent::Pieces),
            _ => None,
        }
    }

    fn depth(&self) -> usize {
        // A judgement is a leaf below the decision that led to it.
        self.depth + usize::from(self.event().is_some())
    }

    fn describe(&self) -> Moment {
        let (line, text) = self.sentence();
        let variables = vec![
            ("S", self.opened.to_string()),
            ("best", super::best_so_far(self.best)),
            ("depth", self.depth.to_string()),
            ("pruned", grouped(self.pruned)),
        ];
        Moment { text, code: CODE, line, variables }
    }
}
