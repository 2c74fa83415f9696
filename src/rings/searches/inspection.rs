//! The inside of one subset's check: degrees ring by ring, a DFS link by link, then the pieces.

use crate::rings::{Ring, RingPuzzle, RingScene, RingSet, Verdict};
use crate::search::StepReport;
use crate::words::{capitalized, count};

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

struct Inspector<'a> {
    puzzle: &'a RingPuzzle,
    closed: RingSet,
    /// The real verdict, which the last step shows.
    verdict: Verdict,
    scene: RingScene,
    pieces: usize,
    steps: Vec<StepReport<RingPuzzle>>,
}

/// Every step of the check. There are at most two for each ring, and one more.
pub fn inspect(puzzle: &RingPuzzle, opened: RingSet) -> Vec<StepReport<RingPuzzle>> {
    let mut inspector = Inspector {
        puzzle,
        closed: puzzle.rings.all() - opened,
        verdict: puzzle.verdict(opened),
        scene: RingScene { opened, ..RingScene::default() },
        pieces: 0,
        steps: Vec::new(),
    };
    inspector.run();
    inspector.steps
}

impl Inspector<'_> {
    fn run(&mut self) -> Option<()> {
        for ring in self.closed.iter() {
            self.check_degree(ring)?;
        }
        self.scene.settled = RingSet::EMPTY;
        while let Some(ring) = (self.closed - self.scene.settled).lowest() {
            self.pieces += 1;
            self.visit(ring);
            self.record(
                3,
                format!(
                    "Ring {} has not been seen, so it starts piece {}.",
                    self.puzzle.rings.label(ring),
                    self.pieces
                ),
            );
            self.walk(ring, None)?;
        }
        self.scene.focus = None;
        self.scene.link = None;
        let lead = "No fork and no cycle";
        match self.verdict {
            Verdict::Ok(_) => self.conclude(7, lead, "Accepted."),
            _ => self.conclude(6, lead, "Rejected."),
        }
    }

    fn check_degree(&mut self, ring: Ring) -> Option<()> {
        self.visit(ring);
        let links = (self.puzzle.rings.neighbours(ring) & self.closed).len();
        if links > 2 {
            return self.conclude(1, "a fork", "Rejected.");
        }
        self.record(
            1,
            format!(
                "Ring {} has {} to closed rings, which a chain allows.",
                self.puzzle.rings.label(ring),
                count(links, "link")
            ),
        );
        Some(())
    }

    fn walk(&mut self, ring: Ring, from: Option<Ring>) -> Option<()> {
        for next in (self.puzzle.rings.neighbours(ring) & self.closed)
            .iter()
            .filter(|&next| Some(next) != from)
        {
            let seen = self.scene.settled.contains(next);
            self.visit(next);
            self.scene.link = Some((ring, next));
            let [here, there] = [ring, next].map(|ring| self.puzzle.rings.label(ring));
            if seen {
                let lead = format!("link {here}-{there} leads back to a ring already seen");
                return match self.verdict {
                    Verdict::Ok(_) => self.conclude(7, &lead, "Accepted."),
                    _ => self.conclude(5, &lead, "Rejected."),
                };
            }
            self.record(
                4,
                format!(
                    "Follow link {here}-{there}: ring {there} is new, and joins piece {}.",
                    self.pieces
                ),
            );
            self.walk(next, Some(ring))?;
        }
        Some(())
    }

    fn visit(&mut self, ring: Ring) {
        self.scene.settled = self.scene.settled.with(ring);
        self.scene.focus = Some(ring);
        self.scene.link = None;
    }

    /// Records the last step, and returns `None` to end the check.
    fn conclude(&mut self, line: usize, lead: &str, outcome: &str) -> Option<()> {
        self.scene.verdict = Some(self.verdict);
        let reason = self.verdict.reason(self.puzzle, self.scene.opened);
        self.record(line, format!("{}: {reason}. {outcome}", capitalized(lead)));
        None
    }

    fn record(&mut self, line: usize, text: String) {
        let variables = vec![
            ("S", self.puzzle.rings.braced(self.scene.opened)),
            (
                "ring",
                self.scene.focus.map_or("none".to_owned(), |ring| self.puzzle.rings.label(ring)),
            ),
            ("pieces", self.pieces.to_string()),
        ];
        self.steps.push(StepReport {
            claim: text,
            code: CODE,
            line,
            variables,
            scene: self.scene.clone(),
        });
    }
}
