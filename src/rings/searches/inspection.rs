//! The inside of one subset's check, as steps to watch.
//!
//! **Idea.** The closed rings are checked for forks, ring by ring. A depth-first search then follows
//! their links, which finds any cycle and counts the pieces. Last come the joints.
//!
//! **Contract.** The last step gives the same verdict as [`RingPuzzle::verdict`].
//!
//! **Cost.** There are at most two steps for each ring, and one more.

use std::ops::ControlFlow;

use crate::rings::claim::{CheckClaim, RingClaim};
use crate::rings::judgement::Judgement;
use crate::rings::{Ring, RingPuzzle, RingScene, RingSet};
use crate::search::StepReport;

const CODE: &[&str] = &[
    "for each closed ring r",
    "  if links(r) > 2: reject",
    "for each closed ring not seen",
    "  pieces += 1; walk from it",
    "    follow a link to a new ring",
    "    if it was seen: reject",
    "if joints needed > |S|: reject",
    "accept",
];
const FORK_LINE: usize = 1;
const NEW_PIECE_LINE: usize = 3;
const FOLLOW_LINE: usize = 4;
const CYCLE_LINE: usize = 5;
const JOINTS_LINE: usize = 6;
const ACCEPT_LINE: usize = 7;

/// Every step of the check of `opened`.
pub fn inspect(puzzle: &RingPuzzle, opened: RingSet) -> Vec<StepReport<RingPuzzle>> {
    let mut inspector = Inspector {
        puzzle,
        closed: puzzle.rings.all() - opened,
        judgement: puzzle.judgement(opened),
        scene: RingScene::opening(opened),
        pieces: 0,
        steps: Vec::new(),
    };
    let last = match inspector.look_for_flaws() {
        ControlFlow::Break(last) => last,
        ControlFlow::Continue(()) => inspector.count_joints(),
    };
    inspector.conclude(last)
}

struct Inspector<'a> {
    puzzle: &'a RingPuzzle,
    closed: RingSet,
    /// The real judgement, which the last step gives.
    judgement: Judgement,
    /// What the next step shows. Its settled rings are those checked or seen so far.
    scene: RingScene,
    pieces: usize,
    steps: Vec<StepReport<RingPuzzle>>,
}

/// The step that ends a check.
struct LastCheck {
    claim: CheckClaim,
    /// The line of code that rejects the set, unless the set works.
    rejecting_line: usize,
}

impl Inspector<'_> {
    /// Breaks off at the first fork or cycle.
    fn look_for_flaws(&mut self) -> ControlFlow<LastCheck> {
        for ring in self.closed.iter() {
            self.check_links(ring)?;
        }

        self.scene.seen = RingSet::EMPTY;
        while let Some(ring) = (self.closed - self.scene.seen).lowest() {
            self.pieces += 1;
            self.visit(ring);
            self.record(NEW_PIECE_LINE, CheckClaim::StartsPiece { ring, piece: self.pieces });
            self.follow_links(ring, None)?;
        }
        ControlFlow::Continue(())
    }

    fn check_links(&mut self, ring: Ring) -> ControlFlow<LastCheck> {
        self.visit(ring);
        let links = self.puzzle.rings.degree(ring, self.closed);
        if links > 2 {
            let claim = CheckClaim::ForkFound(self.judgement);
            return ControlFlow::Break(LastCheck { claim, rejecting_line: FORK_LINE });
        }
        self.record(FORK_LINE, CheckClaim::FewLinks { ring, links });
        ControlFlow::Continue(())
    }

    /// Searches depth first from a ring, by every link but the one back to the `previous` ring.
    fn follow_links(&mut self, from: Ring, previous: Option<Ring>) -> ControlFlow<LastCheck> {
        let neighbours = self.puzzle.rings.neighbours(from) & self.closed;
        for to in neighbours.iter() {
            if Some(to) == previous {
                continue;
            }
            let was_seen = self.scene.seen.contains(to);
            self.visit(to);
            self.scene.link = Some((from, to));
            if was_seen {
                let claim = CheckClaim::CycleFound { from, to, judgement: self.judgement };
                return ControlFlow::Break(LastCheck { claim, rejecting_line: CYCLE_LINE });
            }
            self.record(FOLLOW_LINE, CheckClaim::JoinsPiece { from, to, piece: self.pieces });
            self.follow_links(to, Some(from))?;
        }
        ControlFlow::Continue(())
    }

    fn count_joints(&mut self) -> LastCheck {
        self.scene.focus = None;
        self.scene.link = None;
        LastCheck { claim: CheckClaim::OnlyPaths(self.judgement), rejecting_line: JOINTS_LINE }
    }

    /// Adds the last step, and returns them all.
    fn conclude(mut self, last: LastCheck) -> Vec<StepReport<RingPuzzle>> {
        let verdict = self.puzzle.verdict(self.scene.opened);
        self.scene.verdict = Some(verdict);
        // Even a check that found a cycle accepts, if that cycle is the finished necklace.
        let line = if verdict.works() { ACCEPT_LINE } else { last.rejecting_line };
        self.record(line, last.claim);
        self.steps
    }

    fn visit(&mut self, ring: Ring) {
        self.scene.seen = self.scene.seen.with(ring);
        self.scene.focus = Some(ring);
        self.scene.link = None;
    }

    fn record(&mut self, line: usize, claim: CheckClaim) {
        let rings = &self.puzzle.rings;
        let ring = match self.scene.focus {
            Some(ring) => rings.label(ring),
            None => "none".to_owned(),
        };
        let variables = vec![
            ("S", rings.braced(self.scene.opened)),
            ("ring", ring),
            ("pieces", self.pieces.to_string()),
        ];
        self.steps.push(StepReport {
            claim: RingClaim::Check(claim),
            code: CODE.to_vec(),
            line,
            variables,
            scene: self.scene.clone(),
        });
    }
}
