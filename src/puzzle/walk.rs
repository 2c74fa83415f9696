//! The six searches behind one type.

use std::fmt;

use super::{Kind, Puzzle};
use crate::dominoes::DominoScene;
use crate::dominoes::searches::{Backtrack, Fleury, Hierholzer};
use crate::goal::Goal;
use crate::rings::RingScene;
use crate::rings::searches::{Branch, Enumeration, Order};
use crate::search::{KeyEvent, Level, Moment, Search};
use crate::words::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Rings: test every subset in binary order
    Subsets,
    /// Rings: test subsets smallest first, until one works
    BySize,
    /// Rings: branch and bound
    Branch,
    /// Dominoes: depth-first search
    Backtrack,
    /// Dominoes: follow tiles, and splice in loops
    Hierholzer,
    /// Dominoes: avoid bridges
    Fleury,
}

impl Algorithm {
    /// The searches for a puzzle, the default first.
    pub fn all(kind: Kind) -> [Self; 3] {
        match kind {
            Kind::Rings => [Self::Subsets, Self::BySize, Self::Branch],
            Kind::Dominoes => [Self::Backtrack, Self::Hierholzer, Self::Fleury],
        }
    }

    pub fn kind(self) -> Kind {
        if Self::all(Kind::Rings).contains(&self) { Kind::Rings } else { Kind::Dominoes }
    }

    pub fn next(self) -> Self {
        let all = Self::all(self.kind());
        all.into_iter().cycle().skip_while(|&other| other != self).nth(1).unwrap_or(self)
    }

    /// The key events that it has, the default first.
    pub fn events(self) -> &'static [KeyEvent] {
        use KeyEvent::*;
        match self {
            Self::Subsets => &[NewBest, Works, Fork, Cycle, Pieces],
            Self::BySize => &[NewBest, Fork, Cycle, Pieces],
            Self::Branch => &[NewBest, Bound, Fork, Cycle, Pieces],
            Self::Backtrack => &[DeadEnd, TakeBack, Take],
            Self::Hierholzer => &[Stuck, Splice],
            Self::Fleury => &[Bridge, Take],
        }
    }

    /// Whether its steps form a tree, whose subtrees can be stepped over.
    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::Branch | Self::Backtrack | Self::Hierholzer)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let value = clap::ValueEnum::to_possible_value(self).ok_or(fmt::Error)?;
        out.pad(value.get_name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Rings(RingScene),
    Dominoes(DominoScene),
}

#[derive(Clone, Debug)]
pub enum Walk {
    Enumeration(Enumeration),
    Branch(Branch),
    Backtrack(Backtrack),
    Hierholzer(Hierholzer),
    Fleury(Fleury),
}

macro_rules! each {
    ($walk:expr, $search:ident => $body:expr) => {
        match $walk {
            Walk::Enumeration($search) => $body,
            Walk::Branch($search) => $body,
            Walk::Backtrack($search) => $body,
            Walk::Hierholzer($search) => $body,
            Walk::Fleury($search) => $body,
        }
    };
}

impl Walk {
    /// The search at step 0, or why it cannot run on this puzzle.
    pub fn new(algorithm: Algorithm, puzzle: &Puzzle, goal: Goal) -> Result<Self, String> {
        if puzzle.size() == 0 {
            return Err(format!("there are no {} to search", puzzle.kind()));
        }
        puzzle.allows(goal).map_err(|error| error.to_string())?;
        Ok(match (algorithm, puzzle) {
            (Algorithm::Subsets, Puzzle::Rings(rings)) => {
                Self::Enumeration(Enumeration::new(rings, goal, Order::Binary))
            }
            (Algorithm::BySize, Puzzle::Rings(rings)) => {
                Self::Enumeration(Enumeration::new(rings, goal, Order::BySize))
            }
            (Algorithm::Branch, Puzzle::Rings(rings)) => Self::Branch(Branch::new(rings, goal)),
            (Algorithm::Backtrack, Puzzle::Dominoes(set)) => {
                Self::Backtrack(Backtrack::new(set, goal))
            }
            (Algorithm::Hierholzer, Puzzle::Dominoes(set)) => {
                Self::Hierholzer(Hierholzer::new(set, goal))
            }
            (Algorithm::Fleury, Puzzle::Dominoes(set)) => Self::Fleury(Fleury::new(set, goal)),
            _ => {
                let (kind, choices) = (puzzle.kind(), list(Algorithm::all(puzzle.kind())));
                return Err(format!(
                    "{algorithm} is a search for {}; {kind} have {choices}",
                    algorithm.kind()
                ));
            }
        })
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Enumeration(search) => Scene::Rings(search.scene()),
            Self::Branch(search) => Scene::Rings(search.scene()),
            Self::Backtrack(search) => Scene::Dominoes(search.scene()),
            Self::Hierholzer(search) => Scene::Dominoes(search.scene()),
            Self::Fleury(search) => Scene::Dominoes(search.scene()),
        }
    }

    pub fn enumeration(&self) -> Option<&Enumeration> {
        match self {
            Self::Enumeration(search) => Some(search),
            _ => None,
        }
    }

    /// At least the deepest `most` levels of the search tree, for a search that has one.
    pub fn levels(&self, most: usize) -> Option<Vec<Level>> {
        match self {
            Self::Branch(search) => Some(search.levels()),
            Self::Backtrack(search) => Some(search.levels(most)),
            _ => None,
        }
    }
}

impl Search for Walk {
    fn step(&mut self) -> bool {
        each!(self, search => search.step())
    }

    fn event(&self) -> Option<KeyEvent> {
        each!(self, search => search.event())
    }

    fn depth(&self) -> usize {
        each!(self, search => search.depth())
    }

    fn describe(&self) -> Moment {
        each!(self, search => search.describe())
    }
}
