//! `subsets` and `by-size`: one subset a step.

use std::sync::Arc;

use super::inspection::inspect;
use super::order::Order;
use crate::goal::Goal;
use crate::rings::{RingScene, RingSet, Rings, Tally, Verdict, VerdictKind};
use crate::search::{Event, Moment, Question, Search};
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

    pub fn rings(&self) -> &Rings {
        &self.rings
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
        let verdict = self.verdict.sentence(&self.rings, self.opened, self.goal);
        let judged = match (self.verdict, self.best) {
            (Verdict::Ok(_), Some(best)) if best != self.opened => format!(
                "Opening {} works, but is no better than {}.",
                self.rings.named(self.opened),
                count(best.len(), "ring")
            ),
            (Verdict::Ok(_), _) if self.order == Order::Binary => verdict + " A new best!",
            _ => verdict,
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
    type Scene = RingScene;

    fn step(&mut self) -> bool {
        self.next_subset().map(|set| self.test(set)).is_some()
    }

    fn event(&self) -> Option<Event> {
        Some(match self.verdict {
            Verdict::Fork(_) => Event::Fork,
            Verdict::Cycle(_) => Event::Cycle,
            Verdict::Pieces(_) => Event::Pieces,
            Verdict::Ok(_) if self.best == Some(self.opened) => Event::NewBest,
            Verdict::Ok(_) => Event::Works,
        })
    }

    fn work(&self) -> u64 {
        self.tally.total()
    }

    fn batch(&self) -> u64 {
        30_000 / (self.rings.count() as u64 + 10)
    }

    fn inside(&self) -> Vec<Moment<RingScene>> {
        inspect(&self.rings, self.opened, self.goal)
    }

    fn questions(&self) -> Vec<Question<RingScene>> {
        let mut questions = vec![self.rings.ask_verdict(self.opened, self.goal)];
        if self.order == Order::Binary && self.work().is_multiple_of(3) {
            questions.push(self.rings.ask_bits(self.opened));
        }
        questions
    }

    fn describe(&self) -> Moment<RingScene> {
        let works = self.tally.of(VerdictKind::Ok);
        let mut variables = vec![("S", self.rings.braced(self.opened))];
        if self.rings.count() <= 24 {
            let bits = format!("{:0width$b}", self.opened.0, width = self.rings.count());
            variables.push(("bits", bits));
        }
        variables.extend([
            ("best", super::best_so_far(&self.rings, self.best)),
            ("rejected", grouped(self.tally.total() - works)),
            ("worked", grouped(works)),
        ]);
        Moment {
            text: self.sentence(),
            code: &CODE[self.order as usize][self.goal as usize],
            line: 1 + self.verdict.kind() as usize,
            variables,
            scene: RingScene::judged(self.opened, self.verdict),
        }
    }
}
