//! `fleury`: never cross a bridge while another tile fits.

use std::sync::Arc;

use petgraph::algo::has_path_connecting;
use petgraph::graph::{EdgeIndex, EdgeReference};
use petgraph::visit::{EdgeFiltered, EdgeRef};

use super::trail::Trail;
use crate::dominoes::{DominoScene, Dominoes, FaceGraph, Obstruction, Placed};
use crate::goal::Goal;
use crate::search::{KeyEvent, Moment, Search};
use crate::words::count;

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "if the tiles fall apart: fail",
    "start at an odd face, or any",
    "while tiles remain:",
    "  consider the next tile that fits",
    "  if a bridge, and others fit: skip",
    "  else lay it",
    "return the chain",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Connected,
    Apart,
    Start,
    Consider(Placed),
    Skip(Placed),
    /// No other tile was left to try.
    Forced(Placed),
    Take(Placed),
    Done,
}

#[derive(Clone, Debug)]
pub struct Fleury {
    trail: Trail,
    faces: Arc<FaceGraph>,
    used: Vec<bool>,
    skipped: usize,
    last: Step,
}

impl Fleury {
    pub fn new(set: &Dominoes, goal: Goal) -> Self {
        let (faces, used) = (Arc::new(set.face_graph()), vec![false; set.count()]);
        Self { trail: Trail::new(set, goal), faces, used, skipped: 0, last: Step::Degrees }
    }

    fn obstruction(&self) -> Option<Obstruction> {
        self.faces.obstruction(self.trail.goal())
    }

    fn is_bridge(&self, placed: Placed) -> bool {
        let tile = EdgeIndex::new(placed.tile().index());
        let others = |edge: EdgeReference<()>| edge.id() != tile && !self.used[edge.id().index()];
        let rest = EdgeFiltered::from_fn(&self.faces.graph, others);
        self.faces
            .graph
            .edge_endpoints(tile)
            .is_some_and(|(a, b)| !has_path_connecting(&rest, a, b, None))
    }

    fn decide(&mut self, placed: Placed) -> Step {
        let is_last = self.trail.pool.after(placed).is_none();
        if !is_last && self.is_bridge(placed) {
            self.skipped += 1;
            return Step::Skip(placed);
        }
        self.used[placed.tile().index()] = true;
        self.trail.lay(placed);
        if is_last { Step::Forced(placed) } else { Step::Take(placed) }
    }

    pub fn scene(&self) -> DominoScene {
        let scene = self.trail.scene();
        match self.last {
            Step::Degrees | Step::Connected | Step::Done => DominoScene { at: None, ..scene },
            Step::Apart => DominoScene {
                groups: self.obstruction().unwrap_or_default().groups,
                at: None,
                ..scene
            },
            Step::Consider(placed) | Step::Take(placed) | Step::Forced(placed) => {
                DominoScene { focus: Some(placed.tile()), ..scene }
            }
            Step::Skip(placed) => DominoScene { bad_tile: Some(placed.tile()), ..scene },
            Step::Start => scene,
        }
    }

    fn sentence(&self) -> (usize, String) {
        let (set, at) = (self.trail.set(), self.trail.at());
        match self.last {
            Step::Degrees => (0, self.trail.degrees_text()),
            Step::Connected => {
                (1, "Every tile can be reached from every other, so a chain exists.".to_owned())
            }
            Step::Apart => (
                1,
                format!(
                    "{} No solution.",
                    self.obstruction().unwrap_or_default().text(self.trail.goal())
                ),
            ),
            Step::Start => (2, self.trail.start_text()),
            Step::Consider(placed) => (
                4,
                format!(
                    "Consider {}: is there a way back to face {at} without it?",
                    set.name(placed)
                ),
            ),
            Step::Skip(placed) => (
                5,
                format!(
                    "Skip {}: it is a bridge, and would strand the other tiles at face {at}.",
                    set.name(placed)
                ),
            ),
            Step::Take(placed) => {
                (6, format!("Lay {}: it is no bridge, so nothing is stranded.", set.name(placed)))
            }
            Step::Forced(placed) => (
                6,
                format!(
                    "Lay {}: no other tile is left to try at face {}.",
                    set.name(placed),
                    set.left(placed)
                ),
            ),
            Step::Done => (
                7,
                format!(
                    "Every tile is laid, with {} skipped and none taken back.",
                    count(self.skipped, "bridge")
                ),
            ),
        }
    }
}

impl Search for Fleury {
    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Degrees if self.trail.degrees_allow() => {
                self.obstruction().map_or(Step::Connected, |_| Step::Apart)
            }
            Step::Connected => Step::Start,
            Step::Start | Step::Take(_) | Step::Forced(_) => {
                self.trail.first_fit().map_or(Step::Done, Step::Consider)
            }
            Step::Consider(placed) => self.decide(placed),
            Step::Skip(placed) => self.trail.pool.after(placed).map_or(Step::Done, Step::Consider),
            Step::Degrees | Step::Apart | Step::Done => return false,
        };
        true
    }

    fn event(&self) -> Option<KeyEvent> {
        match self.last {
            Step::Skip(_) => Some(KeyEvent::Bridge),
            Step::Take(_) | Step::Forced(_) => Some(KeyEvent::Take),
            _ => None,
        }
    }

    fn depth(&self) -> usize {
        0
    }

    fn describe(&self) -> Moment {
        let (line, text) = self.sentence();
        let mut variables = self.trail.variables();
        variables.push(("bridges", self.skipped.to_string()));
        Moment { text, code: CODE, line, variables }
    }
}
