//! What the three domino searches share: the odd-face check, the start, and a trail of tiles.

use std::sync::Arc;

use super::pool::Pool;
use crate::dominoes::verdict::too_many_odd;
use crate::dominoes::{DominoScene, Dominoes, Face, Placed};
use crate::goal::Goal;
use crate::words::{list, named};

#[derive(Debug, PartialEq)]
struct Setup {
    set: Dominoes,
    goal: Goal,
    odd: Vec<Face>,
    start: Face,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    setup: Arc<Setup>,
    pub pool: Pool,
    pub laid: Vec<Placed>,
}

impl Trail {
    pub fn new(set: &Dominoes, goal: Goal) -> Self {
        let odd = set.face_graph().odd_faces();
        let faces = set.tiles().as_flattened();
        let first_odd = faces.iter().find(|face| odd.binary_search(face).is_ok());
        let start = first_odd.or(faces.first()).copied().unwrap_or(0);
        let setup = Arc::new(Setup { set: set.clone(), goal, odd, start });
        Self { setup, pool: Pool::new(set), laid: Vec::new() }
    }

    pub fn set(&self) -> &Dominoes {
        &self.setup.set
    }

    pub fn goal(&self) -> Goal {
        self.setup.goal
    }

    pub fn degrees_allow(&self) -> bool {
        self.setup.odd.len() <= self.goal().odd_faces_allowed()
    }

    /// The face at the growing end.
    pub fn at(&self) -> Face {
        self.laid.last().map_or(self.setup.start, |&last| self.set().right(last))
    }

    pub fn first_fit(&self) -> Option<Placed> {
        self.pool.first(self.at())
    }

    pub fn lay(&mut self, placed: Placed) {
        self.pool.take(placed.tile());
        self.laid.push(placed);
    }

    pub fn is_complete(&self) -> bool {
        self.laid.len() == self.set().count()
    }

    pub fn degrees_text(&self) -> String {
        match self.setup.odd.as_slice() {
            odd if !self.degrees_allow() => {
                format!("{} No solution.", too_many_odd(odd, self.goal()))
            }
            [] => "Every face has even degree, so the degrees allow a chain.".to_owned(),
            odd => format!(
                "Only {} have odd degree, so the degrees allow a chain.",
                named("face", odd)
            ),
        }
    }

    pub fn start_text(&self) -> String {
        let start = self.setup.start;
        match self.setup.odd.as_slice() {
            [] => format!("No face is odd, so any will do. Start at face {start}, from tile 1."),
            odd => {
                format!("The chain must run between faces {}. Start at face {start}.", list(odd))
            }
        }
    }

    pub fn scene(&self) -> DominoScene {
        if !self.degrees_allow() {
            return DominoScene { bad_faces: self.setup.odd.clone(), ..DominoScene::default() };
        }
        DominoScene { line: self.laid.clone(), at: Some(self.at()), ..DominoScene::default() }
    }

    pub fn variables(&self) -> Vec<(&'static str, String)> {
        vec![
            ("face", self.at().to_string()),
            ("laid", format!("{} of {}", self.laid.len(), self.set().count())),
        ]
    }
}
