//! What a step of the branching search claims, shows and asks.

use super::{Branch, BranchNode, BranchStep};
use crate::rings::claim::{BranchClaim, RingClaim};
use crate::rings::quiz::RingProblem;
use crate::rings::searches::best_so_far;
use crate::rings::{Obstacle, Ring, RingPuzzle, RingScene};
use crate::search::StepReport;
use crate::words::grouped;

const CODE: &[&str] = &[
    "search(S):",
    "  if bound(S) >= best: prune",
    "  if S works: best = |S|; return",
    "  pick a fork or cycle, else an end",
    "  for each ring r of it, not kept:",
    "    search(S + r)",
    "    later branches keep r closed",
    "search(no rings); return best",
];
const START_LINE: usize = 0;
const PRUNE_LINE: usize = 1;
const NEW_BEST_LINE: usize = 2;
const BLOCKED_LINE: usize = 4;
const RECURSIVE_CALL_LINE: usize = 5;
const RETURN_LINE: usize = 7;

impl Branch {
    pub(super) fn report(&self) -> StepReport<RingPuzzle> {
        let rings = &self.puzzle.rings;
        let scene = self.scene();
        let variables = vec![
            ("S", rings.braced(scene.opened)),
            ("bound", scene.bound.unwrap_or(0).to_string()),
            ("best", best_so_far(rings, self.best)),
            ("pruned", grouped(self.pruned)),
        ];
        StepReport { claim: self.claim(), code: CODE.to_vec(), line: self.line(), variables, scene }
    }

    fn claim(&self) -> RingClaim {
        let best = self.best.unwrap_or_default();
        let claim = match self.last {
            BranchStep::NewBest => return RingClaim::NewBest(self.puzzle.judgement(best)),
            BranchStep::Start if self.here.bound == 0 => BranchClaim::Start,
            BranchStep::Start => BranchClaim::StartWithBound(self.lower_bound()),
            BranchStep::Open(ring) => self.opening_claim(ring),
            BranchStep::Pruned => BranchClaim::Prune {
                bound: self.lower_bound(),
                best: best.len(),
                branches_left: self.here.untried.len(),
            },
            BranchStep::Blocked(obstacle) => {
                BranchClaim::Unbreakable { obstacle, opened: self.here.opened }
            }
            BranchStep::Done => BranchClaim::Exhausted {
                judged: self.judged,
                pruned: self.pruned,
                fewest: best.len(),
            },
        };
        RingClaim::Branch(claim)
    }

    fn opening_claim(&self, ring: Ring) -> BranchClaim {
        let Some(obstacle) = self.broken_obstacle() else {
            let before = self.puzzle.judgement(self.here.opened.without(ring));
            return BranchClaim::OpenEnd { ring, before };
        };
        BranchClaim::OpenToBreak { ring, obstacle, tried: obstacle.rings() & self.here.kept }
    }

    /// The obstacle that the newest ring was opened to break, unless it was opened for a joint.
    fn broken_obstacle(&self) -> Option<Obstacle> {
        self.above.last()?.obstacle
    }

    fn line(&self) -> usize {
        match self.last {
            BranchStep::Start => START_LINE,
            BranchStep::Open(_) => RECURSIVE_CALL_LINE,
            BranchStep::NewBest => NEW_BEST_LINE,
            BranchStep::Pruned => PRUNE_LINE,
            BranchStep::Blocked(_) => BLOCKED_LINE,
            BranchStep::Done => RETURN_LINE,
        }
    }

    fn scene(&self) -> RingScene {
        let BranchNode { opened, kept, bound, .. } = self.here;
        let here = RingScene { opened, kept, bound: Some(bound), ..RingScene::default() };
        match self.last {
            BranchStep::Start | BranchStep::Pruned => {
                RingScene { obstacles: self.lower_bound().obstacles().to_vec(), ..here }
            }
            BranchStep::Open(ring) => {
                RingScene { focus: Some(ring), evidence: self.broken_obstacle(), ..here }
            }
            BranchStep::Blocked(obstacle) => RingScene { evidence: Some(obstacle), ..here },
            BranchStep::NewBest | BranchStep::Done => {
                let best = self.best.unwrap_or_default();
                let judged = RingScene::judged(best, self.puzzle.verdict(best));
                RingScene { bound: self.best_size(), ..judged }
            }
        }
    }

    /// Asks what examining the current set will decide, if that is still to come.
    pub(super) fn questions_about_next_step(&self) -> Vec<RingProblem> {
        if !self.has_just_entered() {
            return Vec::new();
        }
        let BranchNode { opened, kept, .. } = self.here;

        let mut questions = vec![self.puzzle.ask_verdict(opened)];
        if let Some(best) = self.best_size() {
            questions.push(self.puzzle.ask_prune(opened, best));
        }
        let will_branch = !self.is_hopeless() && !self.works();
        if will_branch
            && let Some(obstacle) = self.obstacle_to_break()
            && !(obstacle.rings() - kept).is_empty()
        {
            questions.push(self.puzzle.ask_branch(opened, kept, obstacle));
        }
        questions
    }
}
