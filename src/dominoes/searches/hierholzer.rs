//! `hierholzer`: follow tiles until stuck, then move them from the stack to the chain.

use std::sync::Arc;

use super::trail::Trail;
use crate::dominoes::{DominoPuzzle, DominoScene, Placed, TileId};
use crate::search::{Event, Problem, Search, StepReport};
use crate::words::{agree, count};

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "start at an odd face, or any",
    "repeat:",
    "  if a tile fits: push it; go on",
    "  else stuck; if no stack: stop",
    "  pop a tile to the chain's front",
    "if tiles are left over: fail",
    "return the chain",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Start,
    Follow(Placed),
    /// The first tile of a loop that was passed by.
    Splice(Placed),
    Stuck,
    Move(Placed),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hierholzer {
    /// Its laid tiles are the stack.
    trail: Trail,
    /// The finished end of the chain, from the right.
    finished: Vec<Placed>,
    /// The tiles followed since the latest splice began.
    spliced: Vec<TileId>,
    loops: usize,
    last: Step,
}

impl Hierholzer {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        let trail = Trail::new(puzzle);
        Self { trail, finished: Vec::new(), spliced: Vec::new(), loops: 0, last: Step::Degrees }
    }

    fn advance(&mut self) -> Step {
        let walking = matches!(self.last, Step::Start | Step::Follow(_) | Step::Splice(_));
        match self.trail.first_fit() {
            Some(placed) if walking => {
                self.trail.lay(placed);
                self.spliced.extend((self.loops > 0).then(|| placed.tile()));
                Step::Follow(placed)
            }
            Some(placed) => {
                self.trail.lay(placed);
                self.spliced = vec![placed.tile()];
                self.loops += 1;
                Step::Splice(placed)
            }
            None if walking => Step::Stuck,
            None => {
                let moved = self.trail.laid.pop();
                self.finished.extend(moved);
                moved.map_or(Step::Done, Step::Move)
            }
        }
    }

    fn scene(&self) -> DominoScene {
        DominoScene {
            line: self.finished.iter().rev().copied().collect(),
            stack: Some(self.trail.laid.clone()),
            spliced: self.spliced.clone(),
            ..self.trail.scene()
        }
    }

    fn stuck_text(&self) -> String {
        let (set, at) = (self.trail.set(), self.trail.here());
        let top = self.trail.laid.last().map(|&top| set.bars(set.faces(top))).unwrap_or_default();
        match self.finished.last() {
            None => format!(
                "Stuck: face {at} has no unused tile, so nothing can ever follow {top}. It is final: the last of the chain."
            ),
            Some(&front) => format!(
                "Stuck: the loop is back at face {at}, with no unused tile. Only {} can follow {top}, so that is final.",
                set.bars(set.faces(front))
            ),
        }
    }

    fn narrate(&self) -> (usize, (String, DominoScene)) {
        let (set, at, scene) = (self.trail.set(), self.trail.here(), self.scene());
        let about = |placed: Placed| DominoScene { focus: Some(placed.tile()), ..scene.clone() };
        match self.last {
            Step::Degrees => (0, self.trail.check()),
            Step::Start => (1, (self.trail.start_text(), scene)),
            Step::Follow(placed) => (
                3,
                (
                    format!("Follow {} to face {at}, and push it on the stack.", set.name(placed)),
                    about(placed),
                ),
            ),
            Step::Splice(placed) => {
                let face = set.label(set.left(placed));
                let text = format!(
                    "Face {face} still has {}, so push it. The unused degrees were even, so this walk is a loop: it is spliced in at {face}.",
                    set.name(placed)
                );
                (3, (text, about(placed)))
            }
            Step::Stuck => {
                (4, (self.stuck_text(), DominoScene { bad_faces: vec![self.trail.at()], ..scene }))
            }
            Step::Move(placed) => {
                let face = set.label(set.right(placed));
                let text = format!(
                    "Face {face} is used up, so no loop can start there. Move {} to the front of the chain.",
                    set.name(placed)
                );
                (5, (text, about(placed)))
            }
            Step::Done if self.finished.len() == set.count() => {
                let text = format!(
                    "The stack is empty, and every tile is in the chain, with {} spliced in.",
                    count(self.loops, "loop")
                );
                (7, (text, DominoScene { at: None, ..scene }))
            }
            Step::Done => {
                let stranded = set.out_of_reach(self.trail.at(), |_| true);
                let verb = agree(stranded.len(), "was", "were");
                let text = format!(
                    "The stack is empty, but {} {verb} never reached. No solution.",
                    set.listed(&stranded)
                );
                (6, (text, DominoScene { at: None, stranded, ..scene }))
            }
        }
    }

    /// At a stuck walk: which tile's place is now certain.
    fn ask_final(&self) -> Problem<DominoPuzzle> {
        let (set, stack, scene) = (self.trail.set(), &self.trail.laid, self.scene());
        let choice = |(place, placed): (usize, &Placed)| {
            let is_top = place + 1 == stack.len();
            let reason = match is_top {
                true => self.stuck_text(),
                false => format!(
                    "The stack gives up its top tile first, and {} lies below that.",
                    set.bars(set.faces(*placed))
                ),
            };
            let focus = stack.last().map(|top| top.tile());
            self.trail.puzzle().tile_choice(
                placed.tile(),
                is_top,
                reason,
                DominoScene { focus, ..scene.clone() },
            )
        };
        let mut choices: Vec<_> = stack.iter().enumerate().rev().take(4).map(choice).collect();
        choices.sort_by(|a, b| a.response.cmp(&b.response));
        // Equal tiles would look like the same choice.
        choices.retain(|choice| {
            choice.is_right
                || stack.last().is_none_or(|top| choice.response != set.bars(set.tile(top.tile())))
        });
        let text = format!(
            "Hierholzer is stuck at face {}. Which tile goes to the chain next?",
            self.trail.here()
        );
        Problem { query: text, scene, choices }
    }
}

impl Search for Hierholzer {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Degrees if !self.trail.degrees_allow() => return self.trail.check_on(),
            Step::Degrees => Step::Start,
            Step::Done => return false,
            _ => self.advance(),
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let (line, (text, scene)) = self.narrate();
        let variables = vec![
            ("face", self.trail.here()),
            ("stack", self.trail.laid.len().to_string()),
            ("chain", format!("{} of {}", self.finished.len(), self.trail.set().count())),
            ("loops", self.loops.to_string()),
        ];
        StepReport { claim: text, code: CODE, line, variables, scene }
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            Step::Stuck => Some(Event::Stuck),
            Step::Splice(_) => Some(Event::Splice),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        (self.trail.laid.len() + self.finished.len()) as u64
    }

    fn batch(&self) -> u64 {
        4096
    }

    fn questions(&self) -> Vec<Problem<DominoPuzzle>> {
        match self.last {
            Step::Degrees => self.trail.ask_checks(),
            Step::Stuck => vec![self.ask_final()],
            Step::Done => Vec::new(),
            _ => vec![self.trail.ask_fit("Hierholzer", &self.scene())],
        }
    }

    fn depth(&self) -> Option<usize> {
        Some(
            self.trail.laid.len()
                - usize::from(matches!(self.last, Step::Follow(_) | Step::Splice(_))),
        )
    }
}
