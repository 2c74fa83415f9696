//! `branch`: every working set opens a ring of each fork and cycle, so try those of one in turn.
//! A ring that has been tried stays closed in the later branches, so no set is met twice.

use std::cmp::Reverse;
use std::sync::Arc;

use super::bound::LowerBound;
use super::subsets::RingSearch;
use crate::rings::{Obstacle, Ring, RingPuzzle, RingScene, RingSet, Rings};
use crate::search::{
    Descent, Event, Finished, Level, Problem, Search, Standing, StepReport, Tree, TreeNode,
};
use crate::words::{agree, capitalized, count, grouped};

const CODE: &[&str] = &[
    "search(S):",
    "  if bound(S) >= best: prune",
    "  if S works: best = |S|; return",
    "  if only paths: open an end",
    "  else pick a fork or cycle:",
    "    if all of it is kept: prune",
    "    open each ring, then keep it",
    "return best",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Start,
    Open(Ring),
    NewBest,
    /// The bound is no better than the best, whether or not some branches have been tried.
    Pruned,
    Blocked(Obstacle),
    Done,
}

/// A set on the path from the root.
#[derive(Clone, Debug, PartialEq)]
struct Node {
    opened: RingSet,
    kept: RingSet,
    bound: usize,
    /// What its branches break. With none, joints are lacking.
    obstacle: Option<Obstacle>,
    /// The branch being tried, and those after it.
    trying: Option<Ring>,
    untried: RingSet,
    best_before: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Summary {
    ring: Ring,
    bound: usize,
    /// The best size as it was left, and whether it was found there.
    best: Option<usize>,
    improved: bool,
    ending: Step,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    puzzle: Arc<RingPuzzle>,
    above: Vec<Node>,
    here: Node,
    descent: Descent<Summary>,
    best: Option<RingSet>,
    judged: u64,
    pruned: u64,
    last: Step,
}

impl Node {
    fn new(puzzle: &RingPuzzle, opened: RingSet, kept: RingSet, best: Option<usize>) -> Self {
        let bound = LowerBound::of(puzzle, opened).size;
        let untried = RingSet::EMPTY;
        Self { opened, kept, bound, obstacle: None, trying: None, untried, best_before: best }
    }

    /// The most linked first, as those find a small set soonest.
    fn waiting(&self, rings: &Rings) -> Vec<Ring> {
        let mut waiting: Vec<Ring> = self.untried.iter().collect();
        waiting.sort_by_key(|&ring| Reverse((rings.neighbours(ring) - self.opened).len()));
        waiting
    }
}

impl Branch {
    pub fn new(puzzle: Arc<RingPuzzle>) -> Self {
        Self {
            above: Vec::new(),
            here: Node::new(&puzzle, RingSet::EMPTY, RingSet::EMPTY, None),
            puzzle,
            descent: Descent::new(),
            best: None,
            judged: 1,
            pruned: 0,
            last: Step::Start,
        }
    }

    fn best_size(&self) -> Option<usize> {
        self.best.map(RingSet::len)
    }

    fn is_hopeless(&self) -> bool {
        self.best_size().is_some_and(|best| self.here.bound >= best)
    }

    fn bound(&self) -> LowerBound {
        LowerBound::of(&self.puzzle, self.here.opened)
    }

    fn examine(&mut self) -> Step {
        let (rings, Node { opened, kept, .. }) = (&self.puzzle.rings, self.here.clone());
        if self.is_hopeless() {
            return Step::Pruned;
        }
        if self.puzzle.verdict(opened).works() {
            self.best = Some(opened);
            return Step::NewBest;
        }
        let closed = rings.all() - opened;
        self.here.obstacle = rings.tightest_obstacle(closed, kept);
        self.here.untried = match self.here.obstacle {
            Some(obstacle) if (obstacle.rings() - kept).is_empty() => {
                return Step::Blocked(obstacle);
            }
            Some(obstacle) => obstacle.rings() - kept,
            // Using up the shortest piece is the best way on. It needs no kept ring: an earlier
            // branch would have found as good a set, and the exact bound would have pruned this.
            None => {
                let piece =
                    rings.pieces(closed).min_by_key(|piece| piece.len()).unwrap_or_default();
                let ends = piece.iter().filter(|&ring| (rings.neighbours(ring) & piece).len() < 2);
                ends.take(1).collect()
            }
        };
        self.open_next()
    }

    fn open_next(&mut self) -> Step {
        let Some(&ring) = self.here.waiting(&self.puzzle.rings).first() else {
            return self.back_up();
        };
        self.here.untried = self.here.untried.without(ring);
        self.here.trying = Some(ring);
        let (opened, kept) = (self.here.opened.with(ring), self.here.kept);
        let child = Node::new(&self.puzzle, opened, kept, self.best_size());
        self.above.push(std::mem::replace(&mut self.here, child));
        self.descent.enter();
        self.judged += 1;
        Step::Open(ring)
    }

    fn back_up(&mut self) -> Step {
        let Some(parent) = self.above.pop() else {
            self.here.untried = RingSet::EMPTY;
            return Step::Done;
        };
        let (child, best) = (std::mem::replace(&mut self.here, parent), self.best_size());
        if let Some(ring) = self.here.trying.take() {
            let improved = best != child.best_before;
            self.descent.leave(Summary {
                ring,
                bound: child.bound,
                best,
                improved,
                ending: self.last,
            });
            self.here.kept = self.here.kept.with(ring);
        }
        if !self.here.untried.is_empty() && self.is_hopeless() {
            return Step::Pruned;
        }
        self.open_next()
    }

    fn scene(&self) -> RingScene {
        let Node { opened, kept, bound, .. } = self.here;
        let judged = |set| RingScene::judged(set, self.puzzle.verdict(set));
        let scene = RingScene { opened, settled: kept, bound: Some(bound), ..RingScene::default() };
        match self.last {
            Step::NewBest | Step::Done => {
                RingScene { bound: self.best_size(), ..judged(self.best.unwrap_or_default()) }
            }
            Step::Open(ring) => {
                let evidence = self.above.last().and_then(|parent| parent.obstacle);
                RingScene { focus: Some(ring), evidence, ..scene }
            }
            Step::Blocked(obstacle) => RingScene { evidence: Some(obstacle), ..scene },
            Step::Start | Step::Pruned => {
                RingScene { obstacles: self.bound().obstacles().to_vec(), ..scene }
            }
        }
    }

    fn sentence(&self) -> (usize, String) {
        let (rings, Node { opened, bound, untried, .. }) = (&self.puzzle.rings, &self.here);
        let best = self.best.unwrap_or_default();
        match self.last {
            Step::Start if *bound == 0 => (0, "Start with no ring open.".to_owned()),
            Step::Start => (
                0,
                format!(
                    "{}. So no set is smaller than {bound}.",
                    capitalized(&self.bound().clause(rings))
                ),
            ),
            Step::Open(ring) => self.opening_sentence(ring),
            Step::NewBest => {
                (2, self.puzzle.verdict(best).sentence(&self.puzzle, best) + " A new best!")
            }
            Step::Pruned => {
                let what = match untried.len() {
                    0 => String::new(),
                    left => format!(" the {} left", count(left, "branch")),
                };
                let why = self.bound().clause(rings);
                (
                    1,
                    format!(
                        "Prune{what}: {why}. That makes {bound}, no better than the best, {}.",
                        best.len()
                    ),
                )
            }
            Step::Blocked(obstacle) => (
                5,
                format!(
                    "Prune: every ring of {} is kept closed, so nothing below {} can break it.",
                    obstacle.name(rings),
                    rings.braced(*opened),
                ),
            ),
            Step::Done => (
                7,
                format!(
                    "Judged {} and pruned {}. The search is over: the fewest is {}.",
                    count(self.judged, "set"),
                    count(self.pruned, "time"),
                    best.len()
                ),
            ),
        }
    }

    fn opening_sentence(&self, ring: Ring) -> (usize, String) {
        let (rings, name) = (&self.puzzle.rings, self.puzzle.rings.label(ring));
        let before = self.here.opened.without(ring);
        let Some(obstacle) = self.above.last().and_then(|parent| parent.obstacle) else {
            let lack = self.puzzle.verdict(before).reason(&self.puzzle, before);
            return (
                3,
                format!(
                    "Only paths are left, but {lack}. Open ring {name}, an end of the shortest."
                ),
            );
        };
        let tried = obstacle.rings() & self.here.kept;
        let kept = match tried.len() {
            0 => "One of its rings must open.".to_owned(),
            many => capitalized(&format!(
                "{} {} closed, having been tried.",
                rings.named(tried),
                agree(many, "stays", "stay")
            )),
        };
        (6, format!("Open ring {name} to break {}. {kept}", obstacle.name(rings)))
    }

    fn note(&self, node: &Node) -> String {
        match (node.obstacle, node.trying) {
            (Some(Obstacle::Fork { centre, .. }), _) => {
                format!("fork at {}", self.puzzle.rings.label(centre))
            }
            (Some(Obstacle::Cycle(cycle)), _) => {
                format!("cycle {}", self.puzzle.rings.braced(cycle))
            }
            (None, Some(_)) => "too few joints".to_owned(),
            (None, None) => format!("bound {}", node.bound),
        }
    }

    fn node(&self, choice: String, depth: usize, step: Option<u64>) -> TreeNode {
        let note = match (self.above.get(depth), self.last) {
            (Some(node), _) => {
                return TreeNode { choice, note: self.note(node), standing: Standing::Path, step };
            }
            (None, Step::NewBest) => format!("works: best {}", self.here.opened.len()),
            (None, Step::Pruned) => {
                format!("{} ≥ best {}", self.bound().sum(), self.best_size().unwrap_or(0))
            }
            (None, Step::Blocked(obstacle)) => format!("a kept {}", obstacle.noun()),
            (None, _) => self.note(&self.here),
        };
        TreeNode { choice, note, standing: Standing::Current, step }
    }

    fn finished_node(&self, finished: &Finished<Summary>) -> TreeNode {
        let Summary { ring, bound, best, improved, ending } = finished.summary;
        let (best, steps) = (best.unwrap_or(0), count(finished.size(), "step"));
        let (note, standing) = match (finished.size(), ending) {
            (..=2, Step::NewBest) => (format!("works: best {best}"), Standing::Success),
            (..=2, Step::Blocked(obstacle)) => {
                (format!("a kept {}", obstacle.noun()), Standing::Failure)
            }
            (..=2, _) => (format!("bound {bound} ≥ best {best}"), Standing::Failure),
            _ if improved => (format!("{steps}, best {best}"), Standing::Folded),
            _ => (format!("{steps}, no better"), Standing::Folded),
        };
        finished.node(self.choice(ring), note, standing)
    }

    fn choice(&self, ring: Ring) -> String {
        format!("open {}", self.puzzle.rings.label(ring))
    }
}

impl RingSearch for Branch {}

impl Search for Branch {
    type Puzzle = RingPuzzle;

    fn step(&mut self) -> bool {
        if self.last == Step::Done {
            return false;
        }
        self.descent.tick();
        self.last = match self.last {
            Step::Start | Step::Open(_) => self.examine(),
            _ => self.back_up(),
        };
        self.pruned += u64::from(self.event() == Some(Event::Prune));
        true
    }

    fn describe(&self) -> StepReport<RingPuzzle> {
        let (line, text) = self.sentence();
        let scene = self.scene();
        let variables = vec![
            ("S", self.puzzle.rings.braced(scene.opened)),
            ("bound", scene.bound.unwrap_or(0).to_string()),
            ("best", super::best_so_far(&self.puzzle.rings, self.best)),
            ("pruned", grouped(self.pruned)),
        ];
        StepReport { claim: text, code: CODE, line, variables, scene }
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            Step::NewBest => Some(Event::NewBest),
            Step::Pruned | Step::Blocked(_) => Some(Event::Prune),
            Step::Open(_) => Some(Event::Open),
            Step::Start | Step::Done => None,
        }
    }

    fn work(&self) -> u64 {
        self.judged
    }

    fn batch(&self) -> u64 {
        1 + 10_000 / (self.puzzle.rings.count() as u64).pow(2)
    }

    fn questions(&self) -> Vec<Problem<RingPuzzle>> {
        let (rings, Node { opened, kept, .. }) = (&self.puzzle.rings, &self.here);
        if !matches!(self.last, Step::Start | Step::Open(_)) {
            return Vec::new();
        }
        let (bound, works) = (self.bound(), self.puzzle.verdict(*opened).works());
        let obstacle = rings.tightest_obstacle(rings.all() - *opened, *kept).filter(|_| !works);
        let prune = self.best_size().map(|best| {
            self.puzzle.ask_prune(
                *opened,
                best,
                bound.size,
                bound.obstacles(),
                &bound.clause(rings),
            )
        });
        let branch = obstacle
            .filter(|_| !self.is_hopeless())
            .map(|obstacle| self.puzzle.ask_branch(*opened, *kept, obstacle));
        let verdict =
            (prune.is_none() && branch.is_none()).then(|| self.puzzle.ask_verdict(*opened));
        [prune, branch, verdict].into_iter().flatten().collect()
    }

    fn depth(&self) -> Option<usize> {
        // A judgement is a leaf below the choice that led to it.
        let is_leaf = matches!(self.last, Step::NewBest | Step::Pruned | Step::Blocked(_));
        Some(self.above.len() + usize::from(is_leaf))
    }

    fn tree(&self, levels: usize) -> Option<Tree> {
        let hidden = (self.above.len() + 1).saturating_sub(levels);
        let level = |(depth, node): (usize, &Node)| {
            let current = node
                .trying
                .map(|ring| self.node(self.choice(ring), depth + 1, self.descent.entered(depth)));
            let waiting =
                node.waiting(&self.puzzle.rings).into_iter().map(|ring| self.choice(ring));
            Level::new(
                self.descent.finished(depth),
                |done| self.finished_node(done),
                current,
                waiting,
            )
        };
        let levels = self.above.iter().chain([&self.here]).enumerate().skip(hidden).map(level);
        let summary = match (self.best_size(), self.last) {
            (Some(best), Step::Done) => format!("done: the fewest is {best}"),
            (Some(best), _) => format!("bound {}, best {best}", self.here.bound),
            (None, _) => format!("bound {}, no best yet", self.here.bound),
        };
        Some(Tree {
            root: self.node("start".to_owned(), 0, Some(0)),
            hidden,
            levels: levels.collect(),
            summary,
        })
    }
}
