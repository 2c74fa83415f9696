//! What is true of a ring puzzle, by brute force on its list of links.
//!
//! It uses the crate's types to hold rings and evidence, but none of the code that works them out.

use crate::goal::Goal;
use crate::puzzle::{Algorithm, RunningSearch};
use crate::random::Random;
use crate::rings::bound::{BoundReason, LowerBound};
use crate::rings::judgement::{Grounds, Judgement};
use crate::rings::searches::RingSearch;
use crate::rings::tests::{RingSample, samples};
use crate::rings::{Obstacle, Ring, RingScene, RingSet, Verdict, VerdictKind};

/// The hypercube of this many dimensions has the most rings that a puzzle can.
const HYPERCUBE_DIMENSIONS: usize = 7;
const STRAY_LINKS: usize = 4;

/// Branching seldom meets an obstacle whose rings are all kept, and never in the seeded samples.
/// It does on these 11 rings, which are counted from 0.
#[rustfmt::skip]
const LINKS_WITH_A_KEPT_OBSTACLE: [(usize, usize); 23] = [
    (0, 1), (0, 3), (0, 5), (0, 6), (0, 7), (0, 8), (1, 2), (1, 4), (1, 8), (1, 9), (2, 3), (2, 9),
    (3, 6), (3, 9), (3, 10), (4, 6), (5, 7), (5, 8), (5, 10), (6, 9), (6, 10), (7, 8), (7, 10),
];

pub struct RingOracle {
    pub sample: RingSample,
    /// Every working set, or for the hypercube only a smallest one.
    working: Vec<RingSet>,
    /// Each ring's neighbours.
    neighbours: Vec<RingSet>,
}

impl RingOracle {
    /// The puzzles that are small enough to try every set of.
    pub fn small_puzzles() -> Vec<Self> {
        let with_kept_obstacle =
            RingSample::new(11, LINKS_WITH_A_KEPT_OBSTACLE.to_vec(), Goal::Line);
        let mut oracles = Vec::new();
        for sample in samples(160, 8).chain([with_kept_obstacle]) {
            let working = sample.working_sets().into_iter().map(RingSet).collect();
            oracles.push(Self::new(sample, working));
        }
        oracles
    }

    /// A puzzle that is too large for a quick proof, but whose answer is known. Opening the corners
    /// of even parity leaves 64 loose rings, which works. Any 65 corners have a fork among them, by
    /// Huang's theorem on the degrees of a hypercube's induced subgraphs.
    ///
    /// Each even corner also has a few stray links to odd ones. They change neither argument, but
    /// hide the smaller cubes, from which the solver would have its proof at once.
    pub fn hypercube() -> Self {
        let corners: usize = 1 << HYPERCUBE_DIMENSIONS;
        let mut links = Vec::new();
        for corner in 0..corners {
            for dimension in 0..HYPERCUBE_DIMENSIONS {
                let other = corner ^ (1 << dimension);
                if corner < other {
                    links.push((corner, other));
                }
            }
        }

        let (even, mut odd): (Vec<_>, Vec<_>) =
            (0..corners).partition(|corner| corner.count_ones().is_multiple_of(2));
        let mut random = Random::new(1);
        for _ in 0..STRAY_LINKS {
            random.shuffle(&mut odd);
            links.extend(even.iter().zip(&odd).map(|(&a, &b)| (a.min(b), a.max(b))));
        }
        links.sort_unstable();
        links.dedup();

        let answer = even.into_iter().map(Ring::at).collect();
        Self::new(RingSample::new(corners, links, Goal::Line), vec![answer])
    }

    fn new(sample: RingSample, working: Vec<RingSet>) -> Self {
        let mut neighbours = vec![RingSet::EMPTY; sample.rings.count()];
        for &(a, b) in &sample.links {
            neighbours[a] = neighbours[a].with(Ring::at(b));
            neighbours[b] = neighbours[b].with(Ring::at(a));
        }
        Self { sample, working, neighbours }
    }

    /// The algorithm's search of this puzzle, at step 0. It prints which they are, so that a test
    /// that fails shows where.
    pub fn start(&self, algorithm: &Algorithm) -> Box<dyn RingSearch> {
        let RingSample { rings, goal, links } = &self.sample;
        println!("{algorithm} on {} rings, {goal:?}, {links:?}", rings.count());
        match algorithm.start(&self.sample.puzzle().into()).unwrap() {
            RunningSearch::Rings(_, search) => search,
            _ => panic!("{algorithm} does not search rings"),
        }
    }

    pub fn works(&self, opened: RingSet) -> bool {
        self.sample.works(opened.0)
    }

    pub fn fewest(&self) -> usize {
        self.working.iter().map(|set| set.len()).min().unwrap()
    }

    /// Whether a working set of fewer than `size` rings includes the `opened` ones.
    pub fn can_beat(&self, opened: RingSet, size: usize) -> bool {
        self.working.iter().any(|&set| set.len() < size && (opened - set).is_empty())
    }

    pub fn closed(&self, opened: RingSet) -> RingSet {
        (0..self.neighbours.len()).map(Ring::at).filter(|&ring| !opened.contains(ring)).collect()
    }

    pub fn neighbours(&self, ring: Ring, among: RingSet) -> RingSet {
        self.neighbours[ring.index()] & among
    }

    pub fn links(&self, ring: Ring, among: RingSet) -> usize {
        self.neighbours(ring, among).len()
    }

    pub fn most_linked(&self, among: RingSet) -> RingSet {
        let most = among.iter().map(|ring| self.links(ring, among)).max();
        among.iter().filter(|&ring| Some(self.links(ring, among)) == most).collect()
    }

    pub fn pieces(&self, among: RingSet) -> Vec<RingSet> {
        let mut pieces: Vec<RingSet> = Vec::new();
        for ring in among.iter() {
            let mut merged = RingSet::of(ring);
            let mut apart = Vec::new();
            for piece in pieces {
                if self.links(ring, piece) > 0 {
                    merged = merged | piece;
                } else {
                    apart.push(piece);
                }
            }
            pieces = apart;
            pieces.push(merged);
        }
        pieces
    }

    pub fn has_fork(&self, among: RingSet) -> bool {
        among.iter().any(|ring| self.links(ring, among) > 2)
    }

    /// Whether any rings are left when loose ends are taken away, again and again.
    pub fn has_cycle(&self, among: RingSet) -> bool {
        let mut left = among;
        while let Some(end) = left.iter().find(|&ring| self.links(ring, left) < 2) {
            left = left.without(end);
        }
        !left.is_empty()
    }

    pub fn first_failure(&self, opened: RingSet) -> VerdictKind {
        let closed = self.closed(opened);
        if self.works(opened) {
            VerdictKind::Ok
        } else if self.has_fork(closed) {
            VerdictKind::Fork
        } else if self.has_cycle(closed) {
            VerdictKind::Cycle
        } else {
            VerdictKind::Pieces
        }
    }

    /// The smallest size that counting joints alone allows for a set that includes `opened`. It
    /// tries every choice of pieces to use up, and supposes that no opening splits the others.
    pub fn joints_bound(&self, opened: RingSet) -> usize {
        let pieces = self.pieces(self.closed(opened));
        let mut smallest = usize::MAX;
        for used_up in 0..1_usize << pieces.len() {
            let mut size = opened.len();
            let mut pieces_left = pieces.len();
            for (place, piece) in pieces.iter().enumerate() {
                if used_up >> place & 1 == 1 {
                    size += piece.len();
                    pieces_left -= 1;
                }
            }
            smallest = smallest.min(size.max(self.sample.joints_needed(pieces_left)));
        }
        smallest
    }

    /// Asserts that this is a fork or a cycle among the rings that are not `opened`.
    pub fn check_obstacle(&self, obstacle: Obstacle, opened: RingSet) {
        assert!((obstacle.rings() & opened).is_empty(), "{obstacle:?} has an opened ring");
        match obstacle {
            Obstacle::Fork { centre, arms } => {
                assert!(arms.len() >= 3, "{obstacle:?}");
                assert_eq!(self.neighbours(centre, arms), arms);
            }
            Obstacle::Cycle(cycle) => {
                assert!(cycle.iter().all(|ring| self.links(ring, cycle) == 2), "{obstacle:?}");
                assert_eq!(self.pieces(cycle).len(), 1);
            }
        }
    }

    /// Asserts that these are all obstacles, and that no two share a ring.
    pub fn check_obstacles(&self, obstacles: &[Obstacle], opened: RingSet) {
        let mut covered = RingSet::EMPTY;
        for &obstacle in obstacles {
            self.check_obstacle(obstacle, opened);
            assert!((covered & obstacle.rings()).is_empty(), "{obstacles:?} share a ring");
            covered = covered | obstacle.rings();
        }
    }

    /// Asserts that the judgement is about `opened`, and is true of it.
    pub fn check_judgement(&self, judgement: Judgement, opened: RingSet) {
        assert_eq!(judgement.opened, opened);
        assert_eq!(judgement.works(), self.works(opened));

        let closed = self.closed(opened);
        let kind = match judgement.grounds {
            Grounds::Fork { centre, arms } => {
                self.check_obstacle(Obstacle::Fork { centre, arms }, opened);
                assert_eq!(arms, self.neighbours(centre, closed));
                VerdictKind::Fork
            }
            Grounds::Cycle(cycle) => {
                self.check_obstacle(Obstacle::Cycle(cycle), opened);
                VerdictKind::Cycle
            }
            Grounds::TooFewJoints { pieces, joints } => {
                self.check_joints(closed, pieces, joints);
                VerdictKind::Pieces
            }
            Grounds::EnoughJoints { pieces, joints } => {
                self.check_joints(closed, pieces, joints);
                VerdictKind::Ok
            }
            Grounds::AlreadyFinished => {
                assert!(opened.is_empty());
                VerdictKind::Ok
            }
            Grounds::AllOpen => {
                assert!(closed.is_empty());
                VerdictKind::Ok
            }
        };
        assert_eq!(kind, self.first_failure(opened));
    }

    fn check_joints(&self, closed: RingSet, pieces: usize, joints: usize) {
        assert_eq!(pieces, self.pieces(closed).len());
        assert_eq!(joints, self.sample.joints_needed(pieces));
    }

    /// Asserts that the bound holds below `opened`, for the reason that it gives.
    pub fn check_bound(&self, bound: &LowerBound, opened: RingSet) {
        assert_eq!(bound.opened, opened.len());
        assert_eq!(bound.size(), bound.opened + bound.more);
        assert!(!self.can_beat(opened, bound.size()), "{bound:?} is too high");
        match &bound.reason {
            BoundReason::Obstacles(obstacles) => {
                self.check_obstacles(obstacles, opened);
                assert_eq!(bound.more, obstacles.len());
            }
            BoundReason::Joints { pieces } => {
                assert_eq!(*pieces, self.pieces(self.closed(opened)).len());
                assert_eq!(bound.size(), self.joints_bound(opened));
            }
        }
    }

    /// Asserts that what a scene highlights is so, whichever step or question it belongs to.
    pub fn check_scene(&self, scene: &RingScene) {
        let opened = scene.opened;
        assert!(((scene.kept | scene.seen) & opened).is_empty());
        self.check_obstacles(&scene.obstacles, opened);
        if let Some(verdict) = scene.verdict {
            self.check_verdict(verdict, opened);
        }
        if let Some(bound) = scene.bound {
            assert!(!self.can_beat(opened, bound), "the bound {bound} is too high");
        }
        if let Some((from, to)) = scene.link {
            assert!(self.neighbours(from, self.closed(opened)).contains(to));
        }
        if let Some(obstacle) = scene.evidence {
            // The ring in focus may just have been opened to break it.
            let in_focus = RingSet::from_iter(scene.focus);
            self.check_obstacle(obstacle, opened - in_focus);
        }
    }

    fn check_verdict(&self, verdict: Verdict, opened: RingSet) {
        let closed = self.closed(opened);
        assert_eq!(verdict.kind(), self.first_failure(opened));
        match verdict {
            Verdict::Fork(ring) => assert!(closed.contains(ring) && self.links(ring, closed) > 2),
            Verdict::Cycle(cycle) => self.check_obstacle(Obstacle::Cycle(cycle), opened),
            Verdict::Pieces(pieces) | Verdict::Ok(pieces) => {
                assert_eq!(pieces, self.pieces(closed).len());
            }
        }
    }
}
