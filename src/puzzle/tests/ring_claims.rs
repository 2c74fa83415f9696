//! What each step of each ring search claims and shows, judged by brute force.
//!
//! No `match` here has a wildcard arm, so a new kind of claim does not compile until it is judged.

use super::ring_oracle::RingOracle;
use crate::puzzle::{Algorithm, Kind};
use crate::rings::bound::LowerBound;
use crate::rings::claim::{BranchClaim, CheckClaim, GreedyClaim, RingClaim};
use crate::rings::judgement::Judgement;
use crate::rings::{Obstacle, Ring, RingPuzzle, RingScene, RingSet, VerdictKind};
use crate::search::StepReport;
use crate::search::coverage::Coverage;

/// Every search of a small sample must end in fewer steps than this.
const MOST_STEPS: usize = 10_000;
/// This many steps are enough to open the rings of the hypercube's answer one by one.
const HYPERCUBE_STEPS: usize = 70;

#[test]
fn every_step_of_every_ring_search_is_true() {
    let mut coverage = Coverage::default();
    for oracle in RingOracle::small_puzzles() {
        for algorithm in Algorithm::all(Kind::Rings) {
            let fewest = judge_search(&oracle, algorithm, MOST_STEPS, &mut coverage);
            assert_eq!(fewest, Some(oracle.fewest()), "the last step must give the fewest");
        }
    }

    // Only a large puzzle makes a search admit that it has no proof.
    let hypercube = RingOracle::hypercube();
    for algorithm in Algorithm::all(Kind::Rings) {
        let fewest = judge_search(&hypercube, algorithm, HYPERCUBE_STEPS, &mut coverage);
        assert!(fewest.is_none_or(|fewest| fewest == hypercube.fewest()));
    }
    coverage.assert_complete();
}

/// Judges the first `steps` of a search and the steps inside them. It returns the number that the
/// last of them gives as the fewest, if it gives one.
fn judge_search(
    oracle: &RingOracle,
    algorithm: &Algorithm,
    steps: usize,
    coverage: &mut Coverage,
) -> Option<usize> {
    let mut search = oracle.start(algorithm);
    let mut judge = RingClaimJudge::new(oracle);
    for _ in 0..steps {
        assert_eq!(judge.fewest, None, "a search must end when it gives the fewest");
        if let Some(placeholder) = search.placeholder() {
            coverage.note(&placeholder.claim);
            judge.check_step(&placeholder);
        }

        let report = search.describe();
        coverage.note(&report.claim);
        judge.check_step(&report);

        let mut inner_judge = RingClaimJudge::new(oracle);
        for inner in search.inside() {
            assert_eq!(inner.scene.opened, report.scene.opened);
            coverage.note(&inner.claim);
            inner_judge.check_step(&inner);
        }

        let has_moved = search.step();
        if !has_moved {
            break;
        }
    }
    judge.fewest
}

/// A branch that a search has said it takes.
struct TakenBranch {
    /// The rings that were open before it.
    parent: RingSet,
    ring: Ring,
    obstacle: Option<Obstacle>,
}

/// Judges a run of steps. It remembers what they have said, since later claims refer to that.
struct RingClaimJudge<'a> {
    oracle: &'a RingOracle,
    /// The smallest size that has been said to work.
    best: Option<usize>,
    /// The size that has been said to be the fewest.
    fewest: Option<usize>,
    branches: Vec<TakenBranch>,
    prunes: u64,
    /// The rings that have been opened for having the most links.
    opened_greedily: RingSet,
    /// The pieces that a check has found so far.
    pieces: Vec<RingSet>,
}

impl<'a> RingClaimJudge<'a> {
    fn new(oracle: &'a RingOracle) -> Self {
        Self {
            oracle,
            best: None,
            fewest: None,
            branches: Vec::new(),
            prunes: 0,
            opened_greedily: RingSet::EMPTY,
            pieces: Vec::new(),
        }
    }

    fn check_step(&mut self, report: &StepReport<RingPuzzle>) {
        println!("{:?}", report.claim);
        assert!(report.line < report.code.len());
        self.oracle.check_scene(&report.scene);
        self.check_claim(&report.claim, &report.scene);
    }

    fn check_claim(&mut self, claim: &RingClaim, scene: &RingScene) {
        match claim {
            RingClaim::Judged(judgement) => self.check_judged(*judgement, scene),
            RingClaim::NewBest(judgement) => {
                assert!(self.oracle.works(judgement.opened));
                assert!(self.best.is_none_or(|best| judgement.opened.len() < best));
                self.check_judged(*judgement, scene);
            }
            RingClaim::NoBetter { opened, best } => {
                assert_eq!(*opened, scene.opened);
                assert!(self.oracle.works(*opened));
                assert_eq!(Some(*best), self.best);
                assert!(opened.len() >= *best);
            }
            RingClaim::SearchOver { last, fewest } => {
                self.check_claim(last, scene);
                assert_eq!(Some(*fewest), self.best);
                self.fewest = Some(*fewest);
            }
            RingClaim::Branch(claim) => self.check_branch_claim(claim, scene),
            RingClaim::Greedy(claim) => self.check_greedy_claim(claim, scene),
            RingClaim::Check(claim) => self.check_inner_claim(claim, scene),
        }
    }

    /// The judgement must be true of the set that is drawn, and the drawing must show a verdict.
    fn check_judged(&mut self, judgement: Judgement, scene: &RingScene) {
        self.oracle.check_judgement(judgement, scene.opened);
        assert!(scene.verdict.is_some());

        let size = scene.opened.len();
        if judgement.works() && self.best.is_none_or(|best| size < best) {
            self.best = Some(size);
        }
    }

    fn check_branch_claim(&mut self, claim: &BranchClaim, scene: &RingScene) {
        self.check_kept_rings(scene);
        match claim {
            BranchClaim::Start => assert!(scene.opened.is_empty()),
            BranchClaim::StartWithBound(bound) => {
                assert!(scene.opened.is_empty());
                self.check_bound(bound, scene);
            }
            BranchClaim::OpenToBreak { ring, obstacle, tried } => {
                let parent = self.take_branch(*ring, Some(*obstacle), scene);
                self.oracle.check_obstacle(*obstacle, parent);
                assert!(obstacle.rings().contains(*ring));
                assert_eq!(*tried, obstacle.rings() & scene.kept);
            }
            BranchClaim::OpenEnd { ring, before } => {
                let parent = self.take_branch(*ring, None, scene);
                self.oracle.check_judgement(*before, parent);
                self.check_end_of_shortest_path(*ring, parent);
            }
            BranchClaim::Prune { bound, best, branches_left } => {
                self.check_bound(bound, scene);
                assert_eq!(Some(*best), self.best);
                assert!(bound.size() >= *best);
                assert_eq!(*branches_left, self.branches_left(scene));
                self.prunes += 1;
            }
            BranchClaim::Unbreakable { obstacle, opened } => {
                assert_eq!(*opened, scene.opened);
                assert_eq!(Some(*obstacle), scene.evidence);
                self.oracle.check_obstacle(*obstacle, *opened);
                assert!((obstacle.rings() - scene.kept).is_empty());
                self.prunes += 1;
            }
            BranchClaim::Exhausted { judged, pruned, fewest } => {
                // The empty set is judged too, though no branch leads to it.
                assert_eq!(*judged, self.branches.len() as u64 + 1);
                assert_eq!(*pruned, self.prunes);
                assert_eq!(*fewest, scene.opened.len());
                assert!(self.oracle.works(scene.opened));
                self.fewest = Some(*fewest);
            }
        }
    }

    /// Each ring that is shown as kept must have been tried, so that opening it can gain nothing.
    fn check_kept_rings(&self, scene: &RingScene) {
        for ring in scene.kept.iter() {
            let mut tries = self.branches.iter().filter(|branch| branch.ring == ring);
            assert!(tries.any(|branch| (branch.parent - scene.opened).is_empty()));
            assert!(!self.oracle.can_beat(scene.opened.with(ring), self.best.unwrap()));
        }
    }

    fn check_bound(&self, bound: &LowerBound, scene: &RingScene) {
        self.oracle.check_bound(bound, scene.opened);
        assert_eq!(scene.bound, Some(bound.size()));
        assert_eq!(scene.obstacles, bound.obstacles());
    }

    /// Checks that the scene shows this branch, and returns the rings that were open before it.
    fn take_branch(
        &mut self,
        ring: Ring,
        obstacle: Option<Obstacle>,
        scene: &RingScene,
    ) -> RingSet {
        assert!(scene.opened.contains(ring));
        assert_eq!(scene.focus, Some(ring));
        assert_eq!(scene.evidence, obstacle);

        let parent = scene.opened.without(ring);
        self.branches.push(TakenBranch { parent, ring, obstacle });
        parent
    }

    fn check_end_of_shortest_path(&self, ring: Ring, opened: RingSet) {
        assert_eq!(self.oracle.first_failure(opened), VerdictKind::Pieces);
        let paths = self.oracle.pieces(self.oracle.closed(opened));
        let own = *paths.iter().find(|path| path.contains(ring)).unwrap();
        assert!(paths.iter().all(|path| path.len() >= own.len()));
        assert!(self.oracle.links(ring, own) < 2);
    }

    /// How many branches of the set shown are untried, if it has begun on them.
    fn branches_left(&self, scene: &RingScene) -> usize {
        let begun = self.branches.iter().find(|branch| branch.parent == scene.opened);
        match begun.and_then(|branch| branch.obstacle) {
            Some(obstacle) => (obstacle.rings() - scene.kept).len(),
            None => 0,
        }
    }

    fn check_greedy_claim(&mut self, claim: &GreedyClaim, scene: &RingScene) {
        let oracle = self.oracle;
        match *claim {
            GreedyClaim::OpenMostLinked { ring, links, after } => {
                let closed_before = oracle.closed(self.opened_greedily);
                assert!(oracle.most_linked(closed_before).contains(ring));
                assert_eq!(links, oracle.links(ring, closed_before));

                self.opened_greedily = self.opened_greedily.with(ring);
                assert_eq!(scene.opened, self.opened_greedily);
                assert_eq!(scene.focus, Some(ring));
                self.check_judged(after, scene);
            }
            GreedyClaim::Comparing { size } => {
                self.check_comparison(size, self.opened_greedily, scene);
            }
            GreedyClaim::Optimal { size } => {
                self.check_comparison(size, self.opened_greedily, scene);
                self.fewest = Some(size);
            }
            GreedyClaim::Unproved { size, at_least } => {
                self.check_comparison(size, self.opened_greedily, scene);
                assert!(at_least < size);
                assert!(at_least <= oracle.fewest());
            }
            GreedyClaim::Beaten { size, extra, better, is_proved } => {
                self.check_comparison(size, better, scene);
                assert!(extra > 0);
                assert_eq!(better.len() + extra, size);
                if is_proved {
                    self.fewest = Some(better.len());
                }
            }
        }
    }

    /// The greedy set must work and have this `size`. The `best` set must work and be drawn, with a
    /// mark on each greedy ring that it does without.
    fn check_comparison(&self, size: usize, best: RingSet, scene: &RingScene) {
        assert_eq!(size, self.opened_greedily.len());
        assert!(self.oracle.works(self.opened_greedily));
        assert!(self.oracle.works(best));
        assert_eq!(scene.opened, best);
        assert_eq!(scene.hinted, self.opened_greedily - best);
    }

    fn check_inner_claim(&mut self, claim: &CheckClaim, scene: &RingScene) {
        let oracle = self.oracle;
        let closed = oracle.closed(scene.opened);
        match *claim {
            CheckClaim::FewLinks { ring, links } => {
                assert_eq!(scene.focus, Some(ring));
                assert!(closed.contains(ring));
                assert_eq!(links, oracle.links(ring, closed));
                assert!(links <= 2);
            }
            CheckClaim::ForkFound(judgement) => {
                assert!(oracle.links(scene.focus.unwrap(), closed) > 2);
                self.check_judged(judgement, scene);
            }
            CheckClaim::StartsPiece { ring, piece } => {
                // The pieces found before must be whole, or this ring might belong to one.
                let true_pieces = oracle.pieces(closed);
                assert!(self.pieces.iter().all(|found| true_pieces.contains(found)));
                self.pieces.push(RingSet::EMPTY);
                self.add_to_last_piece(ring, piece, scene);
            }
            CheckClaim::JoinsPiece { from, to, piece } => {
                assert_eq!(scene.link, Some((from, to)));
                assert!(self.pieces.last().unwrap().contains(from));
                self.add_to_last_piece(to, piece, scene);
            }
            CheckClaim::CycleFound { from, to, judgement } => {
                assert_eq!(scene.link, Some((from, to)));
                let piece = *self.pieces.last().unwrap();
                assert!(piece.contains(from) && piece.contains(to));
                oracle.check_obstacle(Obstacle::Cycle(piece), scene.opened);
                self.check_judged(judgement, scene);
            }
            CheckClaim::OnlyPaths(judgement) => {
                assert!(!oracle.has_fork(closed) && !oracle.has_cycle(closed));
                assert_eq!(self.seen(), closed);
                self.check_judged(judgement, scene);
            }
        }
    }

    fn add_to_last_piece(&mut self, ring: Ring, piece: usize, scene: &RingScene) {
        assert_eq!(piece, self.pieces.len());
        assert!(!self.seen().contains(ring));
        let last = self.pieces.last_mut().unwrap();
        *last = last.with(ring);

        assert_eq!(scene.focus, Some(ring));
        assert_eq!(scene.seen, self.seen());
    }

    fn seen(&self) -> RingSet {
        self.pieces.iter().flat_map(|piece| piece.iter()).collect()
    }
}
