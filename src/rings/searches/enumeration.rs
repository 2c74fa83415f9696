//! The searches `subsets` and `by-size`, which test one subset a step.
//!
//! **Idea.** Every set of rings is tested in turn. In binary order that means all of them, keeping
//! the best. If the smallest come first, the first that works is the answer.
//!
//! **Contract.** It ends with a smallest working set.
//!
//! **Cost.** For n rings it takes up to 2ⁿ steps, each linear in n.

use std::sync::Arc;

use super::best_so_far;
use super::inspection::inspect;
use super::order::Order;
use super::subsets::{RingSearch, Subsets};
use crate::rings::claim::RingClaim;
use crate::rings::quiz::RingProblem;
use crate::rings::{RingPuzzle, RingScene, RingSet, Tally, Verdict, VerdictKind};
use crate::search::{Event, Search, StepReport};
use crate::words::grouped;

// The code that is shown is put together from these, to suit the order and the goal.
const BINARY_LOOP: &[&str] = &["for S = 0 to (1 << n) - 1:", "  open ring i if (S >> (i-1)) & 1"];
const BY_SIZE_LOOP: &[&str] = &["for each subset S, smallest first:"];
const FORK_TEST: &str = "  if a ring has 3+ links: reject";
const CYCLE_TEST: &str = "  if a cycle remains: reject";
const CHAIN_TEST: &str = "  if pieces − 1 > |S|: reject";
const NECKLACE_TEST: &str = "  if pieces > |S|: reject";
const KEEP_BEST: &str = "  best = min(best, |S|)";
const RETURN: &str = "  return S";

// These count from the first line after those that begin the loop.
const FORK_LINE: usize = 0;
const CYCLE_LINE: usize = 1;
const JOINTS_LINE: usize = 2;
const WORKS_LINE: usize = 3;

/// A subset of more rings than this is too wide to show in binary.
const MOST_BITS_SHOWN: usize = 24;
/// A batch has time to look at about this many rings.
const RINGS_PER_BATCH: u64 = 30_000;
/// The rest of a step takes as long as looking at this many.
const STEP_OVERHEAD: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Enumeration {
    puzzle: Arc<RingPuzzle>,
    order: Order,
    /// The subset that this step tested.
    opened: RingSet,
    verdict: Verdict,
    /// The first working subset of the smallest size so far.
    best: Option<RingSet>,
    tally: Tally,
}

impl Enumeration {
    pub fn new(puzzle: Arc<RingPuzzle>, order: Order) -> Self {
        let opened = RingSet::EMPTY;
        let verdict = puzzle.verdict(opened);
        let mut search =
            Self { puzzle, order, opened, verdict, best: None, tally: Tally::default() };
        search.record_verdict();
        search
    }

    fn record_verdict(&mut self) {
        self.tally.add(self.verdict.kind());
        if self.verdict.works() && self.best.is_none_or(|best| self.opened.len() < best.len()) {
            self.best = Some(self.opened);
        }
    }

    fn next_subset(&self) -> Option<RingSet> {
        if self.order == Order::BySize && self.best.is_some() {
            return None;
        }
        self.order.after(self.opened, self.puzzle.rings.count())
    }

    fn claim(&self) -> RingClaim {
        let claim = self.claim_about_subset();
        let is_over = self.next_subset().is_none();
        if is_over && let Some(best) = self.best {
            return RingClaim::SearchOver { last: Box::new(claim), fewest: best.len() };
        }
        claim
    }

    fn claim_about_subset(&self) -> RingClaim {
        let judgement = self.puzzle.judgement(self.opened);
        if !judgement.works() {
            return RingClaim::Judged(judgement);
        }
        if let Some(best) = self.best
            && best != self.opened
        {
            return RingClaim::NoBetter { opened: self.opened, best: best.len() };
        }
        match self.order {
            Order::Binary => RingClaim::NewBest(judgement),
            // The first set that works ends this search, so it has no other to beat.
            Order::BySize => RingClaim::Judged(judgement),
        }
    }

    /// The lines of code that begin the loop over the subsets.
    fn loop_code(&self) -> &'static [&'static str] {
        match self.order {
            Order::Binary => BINARY_LOOP,
            Order::BySize => BY_SIZE_LOOP,
        }
    }

    fn code(&self) -> Vec<&'static str> {
        let joints_test = self.puzzle.goal.pick(CHAIN_TEST, NECKLACE_TEST);
        let if_it_works = match self.order {
            Order::Binary => KEEP_BEST,
            Order::BySize => RETURN,
        };
        [self.loop_code(), &[FORK_TEST, CYCLE_TEST, joints_test, if_it_works]].concat()
    }

    fn line(&self) -> usize {
        let line_in_loop = match self.verdict {
            Verdict::Fork(_) => FORK_LINE,
            Verdict::Cycle(_) => CYCLE_LINE,
            Verdict::Pieces(_) => JOINTS_LINE,
            Verdict::Ok(_) => WORKS_LINE,
        };
        self.loop_code().len() + line_in_loop
    }

    fn variables(&self) -> Vec<(&'static str, String)> {
        let rings = &self.puzzle.rings;
        let worked = self.tally.of(VerdictKind::Ok);

        let mut variables = vec![("S", rings.braced(self.opened))];
        let width = rings.count();
        if width <= MOST_BITS_SHOWN {
            variables.push(("bits", format!("{:0width$b}", self.opened.0)));
        }
        variables.push(("best", best_so_far(rings, self.best)));
        variables.push(("rejected", grouped(self.tally.total() - worked)));
        variables.push(("worked", grouped(worked)));
        if self.order == Order::Binary {
            variables.push(("n", rings.count().to_string()));
        }
        variables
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
        let Some(next) = self.next_subset() else { return false };
        self.opened = next;
        self.verdict = self.puzzle.verdict(next);
        self.record_verdict();
        true
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        StepReport {
            claim: self.claim(),
            code: self.code(),
            line: self.line(),
            variables: self.variables(),
            scene: RingScene::judged(self.opened, self.verdict),
        }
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
        RINGS_PER_BATCH / (self.puzzle.rings.count() as u64 + STEP_OVERHEAD)
    }

    fn questions(&self) -> Vec<RingProblem> {
        let Self { puzzle, opened, .. } = self;
        let mut questions = vec![
            Some(puzzle.ask_verdict(*opened)),
            puzzle.ask_fork(*opened),
            puzzle.ask_joints(*opened),
        ];
        if self.order == Order::Binary {
            questions.push(puzzle.ask_bits(*opened));
        }
        questions.into_iter().flatten().collect()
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
}
