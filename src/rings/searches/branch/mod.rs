//! The search `branch`: branch and bound, one step at a time.
//!
//! **Idea.** Every working set opens a ring of each fork and cycle, so the rings of one of those are
//! tried in turn, depth first. A ring that has been tried is kept closed in the later branches, so
//! no set is met twice. A set is pruned when its lower bound is no better than the best so far.
//!
//! **Contract.** It ends with a smallest working set.
//!
//! **Cost.** The number of steps is exponential in the rings at worst, and each is about quadratic.
//! Only the path from the root, and a few dozen finished branches, are held in memory.
//!
//! This file moves the search on. `report.rs` says what a step claims, shows and asks, and
//! `tree.rs` describes the search tree.

mod report;
mod tree;

use std::cmp::Reverse;
use std::mem;
use std::sync::Arc;

use super::subsets::RingSearch;
use crate::rings::bound::LowerBound;
use crate::rings::quiz::RingProblem;
use crate::rings::{Obstacle, Ring, RingPuzzle, RingSet, Rings};
use crate::search::{Descent, Event, Search, StepReport, Tree};

/// A step looks at about every pair of rings, and a batch has time for this many pairs.
const PAIRS_PER_BATCH: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    puzzle: Arc<RingPuzzle>,
    /// The path from the root down to the parent of `here`.
    above: Vec<BranchNode>,
    here: BranchNode,
    descent: Descent<BranchSummary>,
    best: Option<RingSet>,
    judged: u64,
    pruned: u64,
    last: BranchStep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum BranchStep {
    Start,
    Open(Ring),
    NewBest,
    /// The bound is no better than the best, whether or not some branches have been tried.
    Pruned,
    /// Every ring of this obstacle is kept closed.
    Blocked(Obstacle),
    Done,
}

/// A set on the path from the root.
#[derive(Clone, Debug, PartialEq)]
struct BranchNode {
    opened: RingSet,
    /// The rings that stay closed below it, because earlier branches tried them.
    kept: RingSet,
    /// No working set below it is smaller.
    bound: usize,
    /// What its branches break. If it has branches but no obstacle, joints are lacking.
    obstacle: Option<Obstacle>,
    /// The ring that its current branch opens.
    trying: Option<Ring>,
    /// The rings that its later branches will open.
    untried: RingSet,
    /// The best size when it was entered.
    best_before: Option<usize>,
}

/// What the tree remembers of a branch that has been left. Every checkpoint holds dozens, so it
/// leaves out whatever can be worked out again from its sets.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BranchSummary {
    ring: Ring,
    opened: RingSet,
    /// The rings that were kept closed when it was entered.
    kept: RingSet,
    /// The best size when it was left, or 0 if there was none.
    best: u8,
    /// Whether that best was found in this branch.
    improved: bool,
    ending: BranchEnding,
}

/// What the last step in a branch found.
#[derive(Clone, Copy, Debug, PartialEq)]
enum BranchEnding {
    NewBest,
    Pruned,
    Blocked,
}

impl BranchNode {
    fn new(puzzle: &RingPuzzle, opened: RingSet, kept: RingSet, best: Option<usize>) -> Self {
        Self {
            opened,
            kept,
            bound: LowerBound::of(puzzle, opened).size(),
            obstacle: None,
            trying: None,
            untried: RingSet::EMPTY,
            best_before: best,
        }
    }

    /// The untried rings. The most linked come first, as those find a small set soonest.
    fn waiting(&self, rings: &Rings) -> Vec<Ring> {
        let closed = rings.all() - self.opened;
        let mut waiting: Vec<Ring> = self.untried.iter().collect();
        waiting.sort_by_key(|&ring| Reverse(rings.degree(ring, closed)));
        waiting
    }
}

impl Branch {
    pub fn new(puzzle: Arc<RingPuzzle>) -> Self {
        let root = BranchNode::new(&puzzle, RingSet::EMPTY, RingSet::EMPTY, None);
        Self {
            puzzle,
            above: Vec::new(),
            here: root,
            descent: Descent::new(),
            best: None,
            judged: 1,
            pruned: 0,
            last: BranchStep::Start,
        }
    }

    fn best_size(&self) -> Option<usize> {
        self.best.map(RingSet::len)
    }

    fn is_hopeless(&self) -> bool {
        self.best_size().is_some_and(|best| self.here.bound >= best)
    }

    /// Whether the current set has just been entered, and is still to be examined.
    fn has_just_entered(&self) -> bool {
        matches!(self.last, BranchStep::Start | BranchStep::Open(_))
    }

    fn works(&self) -> bool {
        self.puzzle.verdict(self.here.opened).works()
    }

    fn closed(&self) -> RingSet {
        self.puzzle.rings.all() - self.here.opened
    }

    /// The current bound with its reason, which the nodes do not store.
    fn lower_bound(&self) -> LowerBound {
        LowerBound::of(&self.puzzle, self.here.opened)
    }

    fn obstacle_to_break(&self) -> Option<Obstacle> {
        self.puzzle.rings.tightest_obstacle(self.closed(), self.here.kept)
    }

    /// Prunes the set just entered, accepts it, or takes its first branch.
    fn examine(&mut self) -> BranchStep {
        if self.is_hopeless() {
            return BranchStep::Pruned;
        }
        if self.works() {
            self.best = Some(self.here.opened);
            return BranchStep::NewBest;
        }

        self.here.obstacle = self.obstacle_to_break();
        if let Some(obstacle) = self.here.obstacle {
            self.here.untried = obstacle.rings() - self.here.kept;
            if self.here.untried.is_empty() {
                return BranchStep::Blocked(obstacle);
            }
        } else if let Some(end) = self.end_of_shortest_path() {
            // Using up the shortest path is the best way on. It needs no kept ring: an earlier
            // branch would have found as good a set, and the exact bound would have pruned this.
            self.here.untried = RingSet::of(end);
        }
        self.open_next()
    }

    fn end_of_shortest_path(&self) -> Option<Ring> {
        let rings = &self.puzzle.rings;
        let shortest = rings.pieces(self.closed()).min_by_key(|path| path.len())?;
        rings.end_of(shortest)
    }

    /// Takes the next branch of the current set, or backs up if it has none left.
    fn open_next(&mut self) -> BranchStep {
        let Some(&ring) = self.here.waiting(&self.puzzle.rings).first() else {
            return self.back_up();
        };
        self.here.untried = self.here.untried.without(ring);
        self.here.trying = Some(ring);

        let opened = self.here.opened.with(ring);
        let child = BranchNode::new(&self.puzzle, opened, self.here.kept, self.best_size());
        let parent = mem::replace(&mut self.here, child);
        self.above.push(parent);
        self.descent.enter();
        self.judged += 1;
        BranchStep::Open(ring)
    }

    fn ending(&self) -> BranchEnding {
        match self.last {
            BranchStep::NewBest => BranchEnding::NewBest,
            BranchStep::Blocked(_) => BranchEnding::Blocked,
            _ => BranchEnding::Pruned,
        }
    }

    /// Leaves the current set, and goes on with the other branches of its parent.
    fn back_up(&mut self) -> BranchStep {
        let Some(parent) = self.above.pop() else {
            return BranchStep::Done;
        };
        let child = mem::replace(&mut self.here, parent);

        let tried = self.here.trying.take();
        if let Some(ring) = tried {
            let best = self.best_size();
            self.descent.leave(BranchSummary {
                ring,
                opened: child.opened,
                kept: self.here.kept,
                best: best.unwrap_or(0) as u8,
                improved: best != child.best_before,
                ending: self.ending(),
            });
            self.here.kept = self.here.kept.with(ring);
        }

        // The branch just left may have found a best that the rest cannot beat.
        if !self.here.untried.is_empty() && self.is_hopeless() {
            return BranchStep::Pruned;
        }
        self.open_next()
    }
}

impl RingSearch for Branch {}

impl Search for Branch {
    type Puzzle = RingPuzzle;

    fn step(&mut self) -> bool {
        if self.last == BranchStep::Done {
            return false;
        }
        self.descent.tick();
        self.last = if self.has_just_entered() { self.examine() } else { self.back_up() };
        if self.event() == Some(Event::Prune) {
            self.pruned += 1;
        }
        true
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        self.report()
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            BranchStep::NewBest => Some(Event::NewBest),
            BranchStep::Pruned | BranchStep::Blocked(_) => Some(Event::Prune),
            BranchStep::Open(_) => Some(Event::Open),
            BranchStep::Start | BranchStep::Done => None,
        }
    }

    fn work(&self) -> u64 {
        self.judged
    }

    fn batch(&self) -> u64 {
        let pairs = (self.puzzle.rings.count() as u64).pow(2);
        1 + PAIRS_PER_BATCH / pairs
    }

    fn questions(&self) -> Vec<RingProblem> {
        self.questions_about_next_step()
    }

    fn depth(&self) -> Option<usize> {
        let depth = self.above.len();
        match self.last {
            BranchStep::Start | BranchStep::Open(_) | BranchStep::Done => Some(depth),
            // A judgement is a leaf below the choice that led to it.
            BranchStep::NewBest | BranchStep::Pruned | BranchStep::Blocked(_) => Some(depth + 1),
        }
    }

    fn tree(&self, levels: usize) -> Option<Tree> {
        Some(self.deepest_levels(levels))
    }
}
