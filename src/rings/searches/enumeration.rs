//! `subsets` and `by-size`: one subset a step.

use std::sync::Arc;

use super::inspection::{Inspected, inspect};
use super::order::Order;
use crate::goal::Goal;
use crate::rings::{RingScene, RingSet, Rings, Tally, Verdict, VerdictKind};
use crate::search::{KeyEvent, Moment, Search};
use crate::words::{count, grouped};

const fn code(first: &'static str, joints: &'static str, last: &'static str) -> [&'static str; 5] {
    [first, "  if a ring has 3+ links: reject", "  if a cycle remains: reject", joints, last]
}
const BINARY: &str = "for each subset S of the rings";
const BY_SIZE: &str = "for each subset S, smallest first";
const LINE: &str = "  if pieces − 1 > |S|: reject";
const CLOSED: &str = "  if pieces > |S|: reject";
const KEEP_BEST: &str = "  best = min(best, |S|)";
const STOP: &str = "  return S";
static CODE: [[[&str; 5]; 2]; 2] = [
    [code(BINARY, LINE, KEEP_BEST), code(BINARY, CLOSED, KEEP_BEST)],
    [code(BY_SIZE, LINE, STOP), code(BY_SIZE, CLOSED, STOP)],
];

#[derive(Clone, Debug, PartialEq)]
pub struct Enumeration {
    rings: Arc<Rings>,
    goal: Goal,
    order: Order,
    opened: RingSet,
    verdict: Verdict,
    best: Option<RingSet>,
    tally: Tally,
}

impl Enumeration {
    pub fn new(rings: &Rings, goal: Goal, order: Order) -> Self {
        let mut search = Self {
            rings: Arc::new(rings.clone()),
            goal,
            order,
            opened: RingSet::EMPTY,
            verdict: Verdict::Ok(0),
            best: None,
            tally: Tally::default(),
        };
        search.test(RingSet::EMPTY);
        search
    }

    fn test(&mut self, opened: RingSet) {
        self.opened = opened;
        self.verdict = self.rings.verdict(opened, self.goal);
        self.tally.add(self.verdict.kind());
        if self.verdict.works() && self.best.is_none_or(|best| opened.len() < best.len()) {
            self.best = Some(opened);
        }
    }

    fn next_subset(&self) -> Option<RingSet> {
        match (self.order, self.best) {
            (Order::BySize, Some(_)) => None,
            _ => self.order.after(self.opened, self.rings.count()),
        }
    }

    pub fn scene(&self) -> RingScene {
        RingScene::judged(self.opened, self.verdict)
    }

    /// The check of the current subset, in small steps.
    pub fn inspect(&self) -> Vec<Inspected> {
        inspect(&self.rings, self.opened, self.goal)
    }

    /// The number of the last subset in the whole space.
    pub fn last_subset(&self) -> u128 {
        self.rings.all().0
    }

    /// The number of the last step, where it is known without running the search.
    pub fn last_step(&self) -> Option<u128> {
        (self.order == Order::Binary).then(|| self.last_subset())
    }

    /// The verdicts of the subsets from `step` to the end of the space.
    pub fn verdicts_from(&self, step: u64) -> impl Iterator<Item = (RingSet, Verdict)> + '_ {
        let count = self.rings.count();
        let sets = self
            .order
            .nth(step, count)
            .into_iter()
            .flat_map(move |set| self.order.from(set, count));
        sets.map(|set| (set, self.rings.verdict(set, self.goal)))
    }

    fn sentence(&self) -> String {
        let opening = format!("Opening {}", self.opened.named());
        let reason = self.verdict.reason(&self.rings, self.opened, self.goal);
        let judged = match (self.verdict, self.best) {
            (Verdict::Ok(_), Some(best)) if best != self.opened => {
                format!("{opening} works, but is no better than {}.", count(best.len(), "ring"))
            }
            (Verdict::Ok(_), _) if self.order == Order::BySize => {
                format!("{opening} works: {reason}.")
            }
            (Verdict::Ok(_), _) => format!("{opening} works: {reason}. A new best!"),
            (Verdict::Pieces(_), _) => {
                format!("{opening} fails: {reason}, not {}.", self.opened.len())
            }
            _ => format!("{opening} fails: {reason}."),
        };
        match (self.next_subset(), self.best) {
            (None, Some(best)) => {
                format!("{judged} The search is over: the fewest is {}.", best.len())
            }
            _ => judged,
        }
    }
}

impl Search for Enumeration {
    fn step(&mut self) -> bool {
        self.next_subset().map(|set| self.test(set)).is_some()
    }

    fn event(&self) -> Option<KeyEvent> {
        Some(match self.verdict {
            Verdict::Fork(_) => KeyEvent::Fork,
            Verdict::Cycle(_) => KeyEvent::Cycle,
            Verdict::Pieces(_) => KeyEvent::Pieces,
            Verdict::Ok(_) if self.best == Some(self.opened) => KeyEvent::NewBest,
            Verdict::Ok(_) => KeyEvent::Works,
        })
    }

    fn depth(&self) -> usize {
        0
    }

    fn describe(&self) -> Moment {
        let works = self.tally.of(VerdictKind::Ok);
        let mut variables = vec![("S", self.opened.to_string())];
        if self.rings.count() <= 24 {
            let bits = format!("{:0width$b}", self.opened.0, width = self.rings.count());
            variables.push(("bits", bits));
        }
        variables.extend([
            ("best", super::best_so_far(self.best)),
            ("rejected", grouped(self.tally.total() - works)),
            ("worked", grouped(works)),
        ]);
        Moment {
            text: self.sentence(),
            code: &CODE[self.order as usize][self.goal as usize],
            line: 1 + self.verdict.kind() as usize,
            variables,
        }
    }
}
