//! `subsets` and `by-size`: one subset a step.

use std::sync::Arc;

use super::inspection::inspect;
use super::order::Order;
use super::subsets::{RingSearch, Subsets};
use crate::rings::{RingPuzzle, RingScene, RingSet, Tally, Verdict, VerdictKind};
use crate::search::{Event, Problem, Search, StepReport};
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
    puzzle: Arc<RingPuzzle>,
    order: Order,
    opened: RingSet,
    verdict: Verdict,
    best: Option<RingSet>,
    tally: Tally,
}

impl Enumeration {
    pub fn new(puzzle: Arc<RingPuzzle>, order: Order) -> Self {
        let mut search = Self {
            puzzle,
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
        self.verdict = self.puzzle.verdict(opened);
        self.tally.add(self.verdict.kind());
        if self.verdict.works() && self.best.is_none_or(|best| opened.len() < best.len()) {
            self.best = Some(opened);
        }
    }

    fn next_subset(&self) -> Option<RingSet> {
        match (self.order, self.best) {
            (Order::BySize, Some(_)) => None,
            _ => self.order.after(self.opened, self.puzzle.rings.count()),
        }
    }

    fn sentence(&self) -> String {
        let verdict = self.verdict.sentence(&self.puzzle, self.opened);
        let judged = match (self.verdict, self.best) {
            (Verdict::Ok(_), Some(best)) if best != self.opened => format!(
                "Opening {} works, but is no better than {}.",
                self.puzzle.rings.named(self.opened),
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

impl RingSearch for Enumeration {
    fn subsets(&self) -> Option<Subsets<'_>> {
        Some(Subsets { puzzle: &self.puzzle, order: self.order })
    }
}

impl Search for Enumeration {
    type Puzzle = RingPuzzle;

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
        30_000 / (self.puzzle.rings.count() as u64 + 10)
    }

    fn last_step(&self) -> Option<u128> {
        match self.order {
            Order::Binary => Some(self.puzzle.rings.all().0),
            Order::BySize => None,
        }
    }

    fn has_inside(&self) -> bool {
        true
    }

    fn inside(&self) -> Vec<StepReport<RingPuzzle>> {
        inspect(&self.puzzle, self.opened)
    }

    fn questions(&self) -> Vec<Problem<RingPuzzle>> {
        let mut questions = vec![self.puzzle.ask_verdict(self.opened)];
        if self.order == Order::Binary && self.work().is_multiple_of(3) {
            questions.push(self.puzzle.ask_bits(self.opened));
        }
        questions
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        let works = self.tally.of(VerdictKind::Ok);
        let mut variables = vec![("S", self.puzzle.rings.braced(self.opened))];
        if self.puzzle.rings.count() <= 24 {
            let bits = format!("{:0width$b}", self.opened.0, width = self.puzzle.rings.count());
            variables.push(("bits", bits));
        }
        variables.extend([
            ("best", super::best_so_far(&self.puzzle.rings, self.best)),
            ("rejected", grouped(self.tally.total() - works)),
            ("worked", grouped(works)),
        ]);
        StepReport {
            claim: self.sentence(),
            code: &CODE[self.order as usize][self.puzzle.goal as usize],
            line: 1 + self.verdict.kind() as usize,
            variables,
            scene: RingScene::judged(self.opened, self.verdict),
        }
    }
}
