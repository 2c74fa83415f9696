//! `backtrack`: the usual depth-first search, with two quick checks before it. Two details are
//! easy to get wrong: a lone tile is not "isolated", and every tile at the starting face gets a turn.

use std::sync::Arc;

use super::trail::Trail;
use crate::dominoes::{DominoPuzzle, DominoScene, Face, Placed, TileId};
use crate::search::{
    Descent, Event, Finished, Level, Problem, Search, Standing, StepReport, Tree, TreeNode,
};
use crate::words::{count, grouped};

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "if a non-double is alone: fail",
    "search(an odd face, or any):",
    "  if every tile is laid: done",
    "  for each tile that fits:",
    "    lay it; search(its far face)",
    "    take it back",
    "  dead end",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Isolated(Option<TileId>),
    Start,
    Place(Placed),
    DeadEnd,
    TakeBack(Placed),
    Solved,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backtrack {
    trail: Trail,
    descent: Descent<Placed>,
    last: Step,
    placed: u64,
    dead_ends: u64,
}

impl Backtrack {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        let trail = Trail::new(puzzle);
        Self { trail, descent: Descent::new(), last: Step::Degrees, placed: 0, dead_ends: 0 }
    }

    /// The first double, or the first other tile, that shares no face with another.
    fn isolated_tile(&self, is_double: bool) -> Option<TileId> {
        let set = self.trail.set();
        let alone = |face: Face| self.trail.pool.fitting(face).nth(1).is_none();
        let isolated = |&tile: &TileId| matches!(set.tile(tile), [a, b] if (a == b) == is_double && alone(a) && alone(b));
        set.ids().find(isolated).filter(|_| set.count() > 1)
    }

    fn place(&mut self, placed: Placed) -> Step {
        self.trail.lay(placed);
        self.descent.enter();
        self.placed += 1;
        Step::Place(placed)
    }

    fn take_back(&mut self) -> Step {
        let Some(placed) = self.trail.take_back() else { return Step::Failed };
        self.descent.leave(placed);
        Step::TakeBack(placed)
    }

    fn isolation(&self, found: Option<TileId>) -> (String, DominoScene) {
        let (set, missed) = (self.trail.set(), self.isolated_tile(true));
        let name = |tile| set.name(Placed::new(tile, false));
        let text = match (found, missed) {
            (Some(tile), _) => {
                format!("No other tile shares a face with {}. No solution.", name(tile))
            }
            (None, Some(tile)) => format!(
                "This quick check passes doubles by, so it misses that {} touches no other. The search begins anyway.",
                name(tile)
            ),
            _ if set.count() == 1 => {
                "A single tile needs no neighbour, so the search can begin.".to_owned()
            }
            _ => "Every tile shares a face with another, so the search can begin.".to_owned(),
        };
        (text, DominoScene { bad_tile: found.or(missed), ..DominoScene::default() })
    }

    fn narrate(&self) -> (usize, (String, DominoScene)) {
        let (set, at, scene) = (self.trail.set(), self.trail.here(), self.trail.scene());
        let about = |placed: Placed| DominoScene { focus: Some(placed.tile()), ..scene.clone() };
        let tried =
            format!("{} and {}", count(self.placed, "try"), count(self.dead_ends, "dead end"));
        match self.last {
            Step::Degrees => (0, self.trail.check()),
            Step::Isolated(found) => (1, self.isolation(found)),
            Step::Start => (2, (self.trail.start_text(), scene)),
            Step::Place(placed) => {
                let face = set.label(set.left(placed));
                (
                    5,
                    (
                        format!(
                            "Lay {}, the first untried tile that fits face {face}.",
                            set.name(placed)
                        ),
                        about(placed),
                    ),
                )
            }
            Step::DeadEnd => {
                let stranded = self.trail.stranded(None);
                let text = format!(
                    "Dead end: face {at} fits nothing, with {} still to lay.",
                    set.listed(&stranded)
                );
                (7, (text, DominoScene { bad_faces: vec![self.trail.at()], stranded, ..scene }))
            }
            Step::TakeBack(placed) => (
                6,
                (
                    format!("Take back {}: no way on from it lays every tile.", set.name(placed)),
                    about(placed),
                ),
            ),
            Step::Solved => (
                3,
                (format!("Every tile is laid, after {tried}."), DominoScene { at: None, ..scene }),
            ),
            Step::Failed => {
                let text = format!(
                    "Every tile at face {at} has been tried in vain, with {tried}. No solution."
                );
                (7, (text, DominoScene { at: None, stranded: self.trail.stranded(None), ..scene }))
            }
        }
    }

    fn choice(&self, placed: Placed) -> String {
        let set = self.trail.set();
        format!("{} {}", placed.tile(), set.bars(set.faces(placed)))
    }

    fn finished_node(&self, finished: &Finished<Placed>) -> TreeNode {
        let (note, standing) = match finished.size() {
            ..=2 => ("dead end".to_owned(), Standing::Failure),
            steps => (format!("{}, in vain", count(steps, "step")), Standing::Folded),
        };
        finished.node(self.choice(finished.summary), note, standing)
    }

    /// The node of the path at `depth`.
    fn node(&self, choice: String, depth: usize, step: Option<u64>) -> TreeNode {
        let is_tip = depth == self.trail.laid.len();
        let note = match self.last {
            Step::DeadEnd if is_tip => "dead end",
            Step::Solved if is_tip => "all laid",
            Step::Failed => "all in vain",
            _ => "",
        };
        let standing = if is_tip { Standing::Current } else { Standing::Path };
        TreeNode { choice, note: note.to_owned(), standing, step }
    }
}

impl Search for Backtrack {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        if matches!(self.last, Step::Isolated(Some(_)) | Step::Solved | Step::Failed) {
            return false;
        }
        self.descent.tick();
        self.last = match self.last {
            Step::Degrees if !self.trail.degrees_allow() => return self.trail.check_on(),
            Step::Degrees => Step::Isolated(self.isolated_tile(false)),
            Step::Start | Step::Place(_) if self.trail.is_complete() => Step::Solved,
            Step::Start | Step::Place(_) => match self.trail.first_fit() {
                Some(placed) => self.place(placed),
                None => {
                    self.dead_ends += 1;
                    Step::DeadEnd
                }
            },
            Step::DeadEnd => self.take_back(),
            Step::TakeBack(placed) => match self.trail.pool.after(placed) {
                Some(next) => self.place(next),
                None => self.take_back(),
            },
            _ => Step::Start,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let (line, (text, scene)) = self.narrate();
        let mut variables = self.trail.variables();
        variables.extend([("tries", grouped(self.placed)), ("dead ends", grouped(self.dead_ends))]);
        StepReport { claim: text, code: CODE, line, variables, scene }
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            Step::DeadEnd => Some(Event::DeadEnd),
            Step::TakeBack(_) => Some(Event::TakeBack),
            Step::Place(_) => Some(Event::Lay),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.placed
    }

    fn batch(&self) -> u64 {
        16_384
    }

    fn questions(&self) -> Vec<Problem<DominoPuzzle>> {
        match self.last {
            Step::Degrees => self.trail.ask_checks(),
            Step::Start | Step::Place(_) if !self.trail.is_complete() => {
                vec![
                    self.trail.ask_fit("The search", &self.trail.scene()),
                    self.trail.ask_outlook(),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn depth(&self) -> Option<usize> {
        // A tile's subtree runs from laying it to taking it back, and both lie just outside.
        Some(self.trail.laid.len() - usize::from(matches!(self.last, Step::Place(_))))
    }

    fn tree(&self, most: usize) -> Option<Tree> {
        let (mut trail, mut levels, mut chosen) = (self.trail.clone(), Vec::new(), None::<Placed>);
        let has_begun = !matches!(self.last, Step::Degrees | Step::Isolated(_));
        while has_begun && levels.len() < most {
            let depth = trail.laid.len();
            let finished = self.descent.finished(depth);
            let current = chosen.map(|placed| {
                self.node(self.choice(placed), depth + 1, self.descent.entered(depth))
            });
            let waiting =
                trail.pool.fitting(trail.at()).skip(finished.len() + usize::from(chosen.is_some()));
            levels.push(Level::new(
                finished,
                |done| self.finished_node(done),
                current,
                waiting.map(|placed| self.choice(placed)),
            ));
            chosen = trail.take_back();
            if chosen.is_none() {
                break;
            }
        }
        levels.reverse();
        let hidden = if chosen.is_some() { trail.laid.len() + 1 } else { 0 };
        let start =
            self.trail.laid.first().map_or(self.trail.at(), |&first| self.trail.set().left(first));
        let root = match has_begun {
            true => self.node(format!("face {}", self.trail.set().label(start)), 0, Some(2)),
            false => self.node("checks first".to_owned(), 0, Some(0)),
        };
        Some(Tree { root, hidden, levels, summary: count(self.dead_ends, "dead end") })
    }
}
