//! One set of tiles that a program was given, and what it made of them.

use crate::dominoes::{DominoPuzzle, Dominoes, Face, Obstruction, Placed};
use crate::goal::Goal;
use crate::judge::check::{PrintedAnswer, printed_chain};
use crate::judge::tester::Trial;

pub struct DominoProbe {
    pub set: Dominoes,
    pub odd_faces: Vec<Face>,
    obstruction: Option<Obstruction>,
    pub printed: PrintedAnswer,
    pub has_failed: bool,
    pub has_timed_out: bool,
}

impl DominoProbe {
    pub fn new(trial: &Trial, goal: Goal) -> Self {
        let set = Dominoes::from_tiles(trial.cases[0].pairs.clone());
        let puzzle = DominoPuzzle { set, goal };
        let faces = puzzle.face_graph();
        Self {
            odd_faces: faces.balance.odd_faces().to_vec(),
            obstruction: faces.obstruction(),
            printed: printed_chain(&puzzle, &trial.run.output),
            has_failed: trial.has_failed(),
            has_timed_out: trial.has_timed_out(),
            set: puzzle.set,
        }
    }

    pub fn has_chain(&self) -> bool {
        self.obstruction.is_none()
    }

    /// Whether it has a chain, and that must run from one odd face to the other.
    pub fn has_fixed_ends(&self) -> bool {
        self.has_chain() && self.odd_faces.len() == 2
    }

    /// Whether its degrees allow a chain, and only its separate groups prevent one.
    pub fn is_only_disconnected(&self) -> bool {
        self.obstruction.as_ref().is_some_and(|obstruction| obstruction.odd.is_empty())
    }

    /// Whether it has no double and no face 0, whose mistakes can look like any other.
    pub fn is_plain(&self) -> bool {
        self.set.tiles().iter().all(|&[a, b]| a != b && a != 0 && b != 0)
    }

    pub fn can_start_at(&self, face: Face) -> bool {
        if self.odd_faces.is_empty() {
            self.set.tiles().as_flattened().contains(&face)
        } else {
            self.odd_faces.contains(&face)
        }
    }

    /// Whether the program printed a chain that begins at an even face, where two are odd.
    pub fn began_at_even_face(&self) -> bool {
        let PrintedAnswer::Chain(chain) = &self.printed else { return false };
        self.has_fixed_ends() && !self.can_start_at(self.set.left(chain[0]))
    }

    /// Whether the program printed a walk from a good start that ran out of tiles too soon.
    pub fn got_stuck(&self) -> bool {
        let PrintedAnswer::Chain(chain) = &self.printed else { return false };
        let set = &self.set;
        let walk = self.legal_start_of(chain);
        let start = set.left(walk[0]);
        let end = set.right(walk[walk.len() - 1]);
        let mut unused = set.ids().filter(|&tile| walk.iter().all(|laid| laid.tile() != tile));
        let can_go_on = unused.any(|tile| set.tile(tile).contains(&end));
        self.has_chain() && self.can_start_at(start) && walk.len() < set.count() && !can_go_on
    }

    /// The tiles before the first one that does not fit or is used again.
    fn legal_start_of<'a>(&self, chain: &'a [Placed]) -> &'a [Placed] {
        for place in 1..chain.len() {
            let laid = &chain[..place];
            let next = chain[place];
            let fits = self.set.right(laid[place - 1]) == self.set.left(next);
            let is_used = laid.iter().any(|placed| placed.tile() == next.tile());
            if !fits || is_used {
                return laid;
            }
        }
        chain
    }
}
