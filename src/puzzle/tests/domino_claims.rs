//! What each step of each domino search claims and shows, judged by brute force.
//!
//! No `match` here has a wildcard arm, so a new kind of claim does not compile until it is judged.

use std::collections::BTreeSet;

use super::domino_oracle::{DominoOracle, extended, stack_of};
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::tests::is_chain;
use crate::dominoes::{Degree, DominoPuzzle, DominoScene, Face, Placed, TileId};
use crate::puzzle::{Algorithm, Kind};
use crate::search::coverage::Coverage;
use crate::search::{Event, StepReport};

/// Every search of a small sample must end in fewer steps than this.
const MOST_STEPS: usize = 100_000;

#[test]
fn every_step_of_every_domino_search_is_true() {
    let mut coverage = Coverage::default();
    for oracle in DominoOracle::small_puzzles() {
        for algorithm in Algorithm::all(Kind::Dominoes) {
            judge_search(&oracle, algorithm, &mut coverage);
        }
    }
    coverage.assert_complete();
}

fn judge_search(oracle: &DominoOracle, algorithm: &Algorithm, coverage: &mut Coverage) {
    let mut search = oracle.start(algorithm);
    let mut judge = DominoClaimJudge::new(oracle);
    for _ in 0..MOST_STEPS {
        let report = search.describe();
        coverage.note(&report.claim);
        assert_eq!(search.event(), event_of(&report.claim), "{:?}", report.claim);
        judge.check_step(report);

        let has_moved = search.step();
        assert_eq!(has_moved, !judge.has_concluded, "a search must end just when it concludes");
        if !has_moved {
            return;
        }
    }
    panic!("the search did not end");
}

/// The key event that a step with this claim is.
fn event_of(claim: &DominoClaim) -> Option<Event> {
    use DominoClaim::*;
    match claim {
        LayFirstFit { .. } | LayFirstUntried { .. } | LayNonBridge { .. } | LayForced { .. } => {
            Some(Event::Lay)
        }
        StrandedFromTheStart { .. }
        | StrandedByBridge { .. }
        | StuckAtEnd { .. }
        | StuckAfterLoop { .. } => Some(Event::Stuck),
        DeadEnd { .. } => Some(Event::DeadEnd),
        TakeBack { .. } => Some(Event::TakeBack),
        SkipBridge { .. } => Some(Event::Bridge),
        Splice { .. } => Some(Event::Splice),
        AllBalanced
        | OnlyEndsUnbalanced { .. }
        | DegreeRule
        | BalancedFace { .. }
        | UnbalancedFace { .. } => None,
        Connected | SingleTile | NoIsolatedTile | MissedDouble { .. } => None,
        StartAnywhere { .. } | StartAtEnd { .. } => None,
        Consider { .. } | Follow { .. } | MoveToChain { .. } => None,
        TooUnbalanced { .. } | Disconnected { .. } | IsolatedTile { .. } => None,
        Exhausted { .. } | NeverReached { .. } => None,
        SolvedByLuck | SolvedByTrying { .. } => None,
        SolvedBySkipping { .. } | SolvedBySplicing { .. } => None,
    }
}

/// Judges a run of steps. It remembers what they have said, since later claims refer to that.
struct DominoClaimJudge<'a> {
    oracle: &'a DominoOracle,
    /// What the step that is being judged shows.
    scene: DominoScene,
    /// What the step before it showed.
    before: DominoScene,
    has_concluded: bool,
    /// The faces that have been counted and found unbalanced.
    unbalanced_found: Vec<Face>,
    start: Option<Face>,
    /// The tiles of each line that has been tried.
    tried: BTreeSet<Vec<TileId>>,
    dead_ends: u64,
    bridges_skipped: usize,
    /// The face at which each loop was spliced in.
    loop_faces: Vec<Face>,
    /// The right-hand part of the chain that has been said to be final.
    final_part: Vec<Placed>,
}

impl<'a> DominoClaimJudge<'a> {
    fn new(oracle: &'a DominoOracle) -> Self {
        Self {
            oracle,
            scene: DominoScene::default(),
            before: DominoScene::default(),
            has_concluded: false,
            unbalanced_found: Vec::new(),
            start: None,
            tried: BTreeSet::new(),
            dead_ends: 0,
            bridges_skipped: 0,
            loop_faces: Vec::new(),
            final_part: Vec::new(),
        }
    }

    fn check_step(&mut self, report: StepReport<DominoPuzzle>) {
        println!("{:?}", report.claim);
        assert!(report.line < report.code.len());
        self.oracle.check_scene(&report.scene);
        assert!(report.scene.line.ends_with(&self.final_part));

        self.scene = report.scene;
        self.check_claim(report.claim);
        self.before = self.scene.clone();
    }

    fn check_claim(&mut self, claim: DominoClaim) {
        use DominoClaim::*;
        let oracle = self.oracle;
        match claim {
            AllBalanced => assert!(oracle.unbalanced_faces().is_empty()),
            OnlyEndsUnbalanced { ends } => self.check_ends(ends),
            DegreeRule => assert!(oracle.is_too_unbalanced()),
            BalancedFace { face, degree } => self.check_balanced_face(face, degree),
            UnbalancedFace { face, degree, rank, has_end } => {
                assert_eq!(has_end, oracle.has_end_for(face, &self.unbalanced_found));
                self.check_unbalanced_face(face, degree);
                assert_eq!(rank, self.unbalanced_found.len());
            }
            TooUnbalanced { degrees } => self.check_too_unbalanced(&degrees),

            Connected => assert!(oracle.groups().len() == 1 && oracle.has_chain),
            Disconnected { groups } => self.check_disconnected(&groups),
            SingleTile => assert_eq!(oracle.all_tiles().len(), 1),
            NoIsolatedTile => {
                assert!(!oracle.all_tiles().into_iter().any(|tile| oracle.is_isolated(tile)));
            }
            IsolatedTile { tile } => {
                self.check_isolated(tile);
                self.conclude_no_chain();
            }
            MissedDouble { tile } => {
                self.check_isolated(tile);
                let [a, b] = oracle.halves(tile);
                assert_eq!(a, b);
            }

            StartAnywhere { face, tile } => {
                assert!(oracle.unbalanced_faces().is_empty());
                assert!(oracle.halves(tile).contains(&face));
                self.check_start(face);
            }
            StartAtEnd { face, ends } => {
                self.check_ends(ends);
                assert!(ends.contains(&face));
                self.check_start(face);
            }

            LayFirstFit { placed, face } => {
                self.check_laid(placed, face);
                assert_eq!(placed.tile(), oracle.fitting(face, &self.before)[0]);
            }
            SolvedByLuck => self.conclude_with_chain(),
            StrandedFromTheStart { face, stranded } => {
                self.check_stranded(face, &stranded);
                assert!(oracle.groups().len() > 1);
                self.conclude_no_chain();
            }
            StrandedByBridge { face, stranded, move_number, bridge } => {
                self.check_stranded(face, &stranded);
                self.check_fatal_move(move_number, bridge);
                self.has_concluded = true;
            }

            LayFirstUntried { placed, face } => self.check_first_untried(placed, face),
            DeadEnd { face, unlaid } => {
                self.check_stranded(face, &unlaid);
                self.dead_ends += 1;
            }
            TakeBack { placed } => self.check_taken_back(placed),
            SolvedByTrying { tries, dead_ends } => {
                self.check_effort(tries, dead_ends);
                self.conclude_with_chain();
            }
            Exhausted { face, tries, dead_ends } => {
                assert_eq!(Some(face), self.start);
                assert!(self.scene.line.is_empty());
                assert_eq!(self.first_untried(face, &self.scene), None);
                self.check_effort(tries, dead_ends);
                self.conclude_no_chain();
            }

            Consider { placed, far_face } => {
                self.check_could_lay(placed);
                assert_eq!(far_face, oracle.right(placed));
                assert_eq!(self.scene.focus, Some(placed.tile()));
            }
            SkipBridge { placed, face, stranded } => self.check_bridge(placed, face, &stranded),
            LayNonBridge { placed } => self.check_non_bridge(placed),
            LayForced { placed, face } => {
                self.check_laid(placed, face);
                assert_eq!(oracle.fitting(face, &self.before), [placed.tile()]);
            }
            SolvedBySkipping { bridges } => {
                assert_eq!(bridges, self.bridges_skipped);
                self.conclude_with_chain();
            }

            Follow { placed, far_face } => {
                self.check_pushed(placed);
                assert_eq!(far_face, oracle.right(placed));
            }
            Splice { placed, face } => self.check_splice(placed, face),
            StuckAtEnd { face, top } => {
                self.check_stuck_walk(face, top);
                assert!(self.scene.line.is_empty());
            }
            StuckAfterLoop { face, top, front } => {
                self.check_stuck_walk(face, top);
                assert_eq!(self.loop_faces.last(), Some(&face));
                assert_eq!(self.scene.line.first(), Some(&front));
                assert_eq!(oracle.left(front), face);
            }
            MoveToChain { placed, face } => self.check_moved_to_chain(placed, face),
            SolvedBySplicing { loops } => {
                assert_eq!(loops, self.loop_faces.len());
                self.conclude_with_chain();
            }
            NeverReached { tiles } => self.check_never_reached(&tiles),
        }
    }

    fn conclude_with_chain(&mut self) {
        self.check_no_tile_moved();
        assert!(is_chain(&self.oracle.set, &self.scene.line, self.oracle.goal));
        self.has_concluded = true;
    }

    fn conclude_no_chain(&mut self) {
        assert!(!self.oracle.has_chain);
        self.has_concluded = true;
    }

    fn check_no_tile_moved(&self) {
        assert_eq!(self.scene.line, self.before.line);
        assert_eq!(self.scene.stack, self.before.stack);
    }
}

/// The steps before the first tile.
impl DominoClaimJudge<'_> {
    /// These must be the unbalanced faces, and no chain may start anywhere else. A chain of one-way
    /// tiles must start at the first.
    fn check_ends(&self, ends: [Face; 2]) {
        let oracle = self.oracle;
        let [start, end] = ends;
        assert_eq!(oracle.unbalanced_faces(), [start.min(end), start.max(end)]);
        assert!(!oracle.is_too_unbalanced());

        let starts = if oracle.is_one_way() { &ends[..1] } else { &ends[..] };
        for face in oracle.faces_of(&oracle.all_tiles()) {
            assert_eq!(oracle.can_start_at(face), oracle.has_chain && starts.contains(&face));
        }
    }

    fn check_balanced_face(&self, face: Face, degree: Degree) {
        assert!(!self.oracle.unbalanced_faces().contains(&face));
        self.check_counted_face(face, degree);
    }

    fn check_unbalanced_face(&mut self, face: Face, degree: Degree) {
        assert!(self.oracle.unbalanced_faces().contains(&face));
        assert!(!self.unbalanced_found.contains(&face));
        self.unbalanced_found.push(face);
        self.check_counted_face(face, degree);
    }

    fn check_counted_face(&self, face: Face, degree: Degree) {
        assert_eq!(degree, self.oracle.degree(face));
        assert_eq!(self.scene.at, Some(face));
        assert_eq!(self.scene.bad_faces, self.unbalanced_found);
    }

    fn check_too_unbalanced(&mut self, degrees: &[(Face, Degree)]) {
        let faces = self.oracle.unbalanced_faces();
        let true_degrees: Vec<_> =
            faces.iter().map(|&face| (face, self.oracle.degree(face))).collect();
        assert_eq!(degrees, true_degrees);
        assert_eq!(faces, self.scene.bad_faces);
        assert!(self.oracle.lacks_ends_for(&self.unbalanced_found), "the count must have shown it");
        self.conclude_no_chain();
    }

    fn check_disconnected(&mut self, groups: &[Vec<Face>]) {
        assert!(groups.len() > 1);
        assert_eq!(groups, self.oracle.groups());
        assert_eq!(groups, self.scene.groups);
        self.conclude_no_chain();
    }

    fn check_isolated(&self, tile: TileId) {
        assert!(self.oracle.all_tiles().len() > 1);
        assert!(self.oracle.is_isolated(tile));
        assert_eq!(self.scene.bad_tile, Some(tile));
    }

    /// If there is a chain, one must start at this face.
    fn check_start(&mut self, face: Face) {
        assert_eq!(self.oracle.can_start_at(face), self.oracle.has_chain);
        assert_eq!(self.oracle.unused(&self.scene), self.oracle.all_tiles());
        assert_eq!(self.scene.at, Some(face));
        self.start = Some(face);
    }
}

/// The steps of a line that grows and shrinks at its right end.
impl DominoClaimJudge<'_> {
    fn check_laid(&self, placed: Placed, face: Face) {
        assert_eq!(self.oracle.left(placed), face);
        assert_eq!(self.scene.line, extended(&self.before.line, placed));
        self.check_crossed(placed);
    }

    /// The search must have gone from the tile's left face to its right one.
    fn check_crossed(&self, placed: Placed) {
        assert_eq!(self.before.at, Some(self.oracle.left(placed)));
        assert_eq!(self.scene.at, Some(self.oracle.right(placed)));
        assert_eq!(self.scene.focus, Some(placed.tile()));
    }

    /// The search must still stand at `face`, and no unused tile may fit there.
    fn check_stuck(&self, face: Face) {
        self.check_no_tile_moved();
        assert_eq!(self.before.at, Some(face));
        assert_eq!(self.scene.at, Some(face));
        assert_eq!(self.scene.bad_faces, [face]);
        assert!(self.oracle.fitting(face, &self.scene).is_empty());
    }

    fn check_stranded(&self, face: Face, stranded: &[TileId]) {
        self.check_stuck(face);
        assert!(!stranded.is_empty());
        assert_eq!(stranded, self.oracle.unused(&self.scene));
        assert_eq!(stranded, self.scene.stranded);
    }

    /// A chain must have been possible until this move, and not after it.
    fn check_fatal_move(&self, move_number: usize, bridge: Placed) {
        let earlier = &self.scene.line[..move_number - 1];
        assert_eq!(self.scene.line[move_number - 1], bridge);
        assert_eq!(self.scene.bad_tile, Some(bridge.tile()));
        assert!(self.oracle.can_go_on(earlier, self.oracle.left(bridge)));
        assert!(!self.oracle.can_start_with(&extended(earlier, bridge)));
    }

    fn check_first_untried(&mut self, placed: Placed, face: Face) {
        self.check_laid(placed, face);
        assert_eq!(self.first_untried(face, &self.before), Some(placed.tile()));
        self.tried.insert(tiles_of(&self.scene.line));
    }

    /// The first tile that fits `face` and has not been tried after the scene's line.
    fn first_untried(&self, face: Face, scene: &DominoScene) -> Option<TileId> {
        self.oracle.fitting(face, scene).into_iter().find(|&tile| {
            let mut line = tiles_of(&scene.line);
            line.push(tile);
            !self.tried.contains(&line)
        })
    }

    fn check_taken_back(&self, placed: Placed) {
        assert_eq!(self.before.line, extended(&self.scene.line, placed));
        assert!(!self.oracle.can_start_with(&self.before.line));
        assert_eq!(self.scene.at, Some(self.oracle.left(placed)));
        assert_eq!(self.scene.focus, Some(placed.tile()));
    }

    fn check_effort(&self, tries: u64, dead_ends: u64) {
        assert_eq!(tries, self.tried.len() as u64);
        assert_eq!(dead_ends, self.dead_ends);
    }

    /// The tile must fit where the search stands, but must not have been laid.
    fn check_could_lay(&self, placed: Placed) {
        let face = self.oracle.left(placed);
        self.check_no_tile_moved();
        assert_eq!(self.before.at, Some(face));
        assert_eq!(self.scene.at, Some(face));
        assert!(self.oracle.fitting(face, &self.scene).contains(&placed.tile()));
    }

    fn check_bridge(&mut self, placed: Placed, face: Face, stranded: &[TileId]) {
        let oracle = self.oracle;
        self.check_could_lay(placed);
        assert_eq!(face, oracle.left(placed));

        let line = extended(&self.scene.line, placed);
        assert!(!oracle.can_start_with(&line));
        assert_eq!(stranded, oracle.cut_off(&oracle.tiles_outside(&line), oracle.right(placed)));
        assert!(oracle.faces_of(stranded).contains(&face), "there must be no way back");

        assert_eq!(self.scene.stranded, stranded);
        assert_eq!(self.scene.bad_tile, Some(placed.tile()));
        self.bridges_skipped += 1;
    }

    fn check_non_bridge(&self, placed: Placed) {
        let oracle = self.oracle;
        let face = oracle.left(placed);
        self.check_laid(placed, face);
        assert!(oracle.can_start_with(&self.scene.line));
        // The rest of the chain uses these tiles, so there is a way back.
        assert!(!oracle.fitting(face, &self.scene).is_empty());
    }
}

/// The steps of a stack whose tiles move to the front of the chain.
impl DominoClaimJudge<'_> {
    fn check_pushed(&self, placed: Placed) {
        assert_eq!(stack_of(&self.scene), extended(stack_of(&self.before), placed));
        assert_eq!(self.scene.line, self.before.line);
        self.check_crossed(placed);
    }

    fn check_splice(&mut self, placed: Placed, face: Face) {
        let oracle = self.oracle;
        self.check_pushed(placed);
        assert_eq!(face, oracle.left(placed));
        assert_eq!(face, oracle.left(self.scene.line[0]));
        assert!(oracle.unbalanced_faces_of(&oracle.unused(&self.before)).is_empty());
        assert_eq!(self.scene.spliced, [placed.tile()]);
        self.loop_faces.push(face);
    }

    /// Nothing may fit after the `top` of the stack. Every later step must have it in its place.
    fn check_stuck_walk(&mut self, face: Face, top: Placed) {
        self.check_stuck(face);
        assert_eq!(stack_of(&self.scene).last(), Some(&top));
        self.final_part = self.scene.line.clone();
        self.final_part.insert(0, top);
    }

    fn check_moved_to_chain(&self, placed: Placed, face: Face) {
        assert_eq!(face, self.oracle.right(placed));
        assert!(self.oracle.fitting(face, &self.scene).is_empty());
        assert_eq!(stack_of(&self.before), extended(stack_of(&self.scene), placed));
        assert_eq!(self.scene.line[0], placed);
        assert_eq!(self.scene.line[1..], self.before.line);
        assert_eq!(self.scene.at, Some(self.oracle.left(placed)));
        assert_eq!(self.scene.focus, Some(placed.tile()));
    }

    fn check_never_reached(&mut self, tiles: &[TileId]) {
        let oracle = self.oracle;
        assert!(stack_of(&self.scene).is_empty());
        assert!(!tiles.is_empty());
        assert_eq!(tiles, oracle.unused(&self.scene));
        assert_eq!(tiles, oracle.cut_off(&oracle.all_tiles(), self.start.unwrap()));
        assert_eq!(tiles, self.scene.stranded);
        self.conclude_no_chain();
    }
}

fn tiles_of(line: &[Placed]) -> Vec<TileId> {
    line.iter().map(|placed| placed.tile()).collect()
}
