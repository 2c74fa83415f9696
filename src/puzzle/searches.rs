//! The table of searches, and any of them behind one type. Nothing else lists them.

use std::any::Any;
use std::fmt;

use super::{Kind, Puzzle};
use crate::dominoes::{self, DominoScene, Dominoes};
use crate::goal::Goal;
use crate::rings::searches::{Enumeration, Order};
use crate::rings::{self, RingScene, Rings};
use crate::search::{Event, Moment, Question, Search, Tree};
use crate::words::list;

type Boxed<S> = Box<dyn Search<Scene = S>>;

#[derive(Clone, Copy, Debug)]
enum Start {
    Rings(fn(&Rings, Goal) -> Boxed<RingScene>),
    Dominoes(fn(&Dominoes, Goal) -> Boxed<DominoScene>),
}

#[derive(Clone, Copy, Debug)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    /// The key events that it has, the default first.
    pub events: &'static [Event],
    start: Start,
}

/// Each puzzle's default comes first.
pub const ALGORITHMS: &[Algorithm] = {
    use Event::*;
    &[
        Algorithm {
            name: "subsets",
            summary: "test every subset in binary order",
            events: &[NewBest, Works, Fork, Cycle, Pieces],
            start: Start::Rings(|rings, goal| {
                Box::new(Enumeration::new(rings, goal, Order::Binary))
            }),
        },
        Algorithm {
            name: "by-size",
            summary: "test subsets smallest first, until one works",
            events: &[NewBest, Fork, Cycle, Pieces],
            start: Start::Rings(|rings, goal| {
                Box::new(Enumeration::new(rings, goal, Order::BySize))
            }),
        },
        Algorithm {
            name: "branch",
            summary: "branch on a fork or cycle, and prune by a bound",
            events: &[NewBest, Prune, Open],
            start: Start::Rings(|rings, goal| Box::new(rings::searches::Branch::new(rings, goal))),
        },
        Algorithm {
            name: "greedy",
            summary: "open the most linked ring until the set works",
            events: &[Works, Open],
            start: Start::Rings(|rings, goal| Box::new(rings::searches::Greedy::new(rings, goal))),
        },
        Algorithm {
            name: "backtrack",
            summary: "lay tiles depth first, and take them back",
            events: &[DeadEnd, TakeBack, Lay],
            start: Start::Dominoes(|set, goal| {
                Box::new(dominoes::searches::Backtrack::new(set, goal))
            }),
        },
        Algorithm {
            name: "hierholzer",
            summary: "follow tiles, and splice in loops",
            events: &[Stuck, Splice],
            start: Start::Dominoes(|set, goal| {
                Box::new(dominoes::searches::Hierholzer::new(set, goal))
            }),
        },
        Algorithm {
            name: "fleury",
            summary: "never cross a bridge while another tile fits",
            events: &[Bridge, Lay],
            start: Start::Dominoes(|set, goal| {
                Box::new(dominoes::searches::Fleury::new(set, goal))
            }),
        },
        Algorithm {
            name: "greedy",
            summary: "lay the first tile that fits, for good",
            events: &[Stuck, Lay],
            start: Start::Dominoes(|set, goal| {
                Box::new(dominoes::searches::Greedy::new(set, goal))
            }),
        },
    ]
};

impl Algorithm {
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> + Clone {
        ALGORITHMS.iter().copied().filter(move |algorithm| algorithm.kind() == kind)
    }

    pub fn default_for(kind: Kind) -> Self {
        Self::all(kind).next().unwrap_or(ALGORITHMS[0])
    }

    /// The search of this name for a puzzle. Both puzzles may have one.
    pub fn named(name: &str, kind: Kind) -> Result<Self, String> {
        Self::all(kind).find(|algorithm| algorithm.name == name).ok_or_else(|| {
            let choices = list(Self::all(kind));
            match Self::all(kind.other()).any(|algorithm| algorithm.name == name) {
                true => format!("{name} is a search for {}; {kind} have {choices}", kind.other()),
                false => format!("there is no search \"{name}\"; {kind} have {choices}"),
            }
        })
    }

    pub fn kind(self) -> Kind {
        match self.start {
            Start::Rings(_) => Kind::Rings,
            Start::Dominoes(_) => Kind::Dominoes,
        }
    }

    pub fn next(self) -> Self {
        Self::all(self.kind()).cycle().skip_while(|&other| other != self).nth(1).unwrap_or(self)
    }

    /// The search at step 0, or why it cannot run on this puzzle.
    pub fn start(self, puzzle: &Puzzle, goal: Goal) -> Result<Walk, String> {
        puzzle.require_posed(goal)?;
        match (self.start, puzzle) {
            (Start::Rings(start), Puzzle::Rings(rings)) => Ok(Walk::Rings(start(rings, goal))),
            (Start::Dominoes(start), Puzzle::Dominoes(set)) => Ok(Walk::Dominoes(start(set, goal))),
            _ => Self::named(self.name, puzzle.kind())?.start(puzzle, goal),
        }
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.kind()) == (other.name, other.kind())
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name)
    }
}

/// What to highlight in a drawing of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Rings(RingScene),
    Dominoes(DominoScene),
}

impl Scene {
    pub fn plain(kind: Kind) -> Self {
        match kind {
            Kind::Rings => RingScene::default().into(),
            Kind::Dominoes => DominoScene::default().into(),
        }
    }
}

impl From<RingScene> for Scene {
    fn from(scene: RingScene) -> Self {
        Self::Rings(scene)
    }
}

impl From<DominoScene> for Scene {
    fn from(scene: DominoScene) -> Self {
        Self::Dominoes(scene)
    }
}

/// A search under way.
#[derive(Clone)]
pub enum Walk {
    Rings(Boxed<RingScene>),
    Dominoes(Boxed<DominoScene>),
}

macro_rules! each {
    ($walk:expr, $search:ident => $body:expr) => {
        match $walk {
            Walk::Rings($search) => $body,
            Walk::Dominoes($search) => $body,
        }
    };
}

impl Walk {
    /// For the panels that map every subset.
    pub fn enumeration(&self) -> Option<&Enumeration> {
        each!(self, search => (search.as_ref() as &dyn Any).downcast_ref())
    }
}

impl Search for Walk {
    type Scene = Scene;

    fn step(&mut self) -> bool {
        each!(self, search => search.step())
    }

    fn describe(&self) -> Moment<Scene> {
        each!(self, search => search.describe().widen())
    }

    fn event(&self) -> Option<Event> {
        each!(self, search => search.event())
    }

    fn work(&self) -> u64 {
        each!(self, search => search.work())
    }

    fn batch(&self) -> u64 {
        each!(self, search => search.batch())
    }

    fn questions(&self) -> Vec<Question<Scene>> {
        each!(self, search => search.questions().into_iter().map(Question::widen).collect())
    }

    fn depth(&self) -> Option<usize> {
        each!(self, search => search.depth())
    }

    fn tree(&self, levels: usize) -> Option<Tree> {
        each!(self, search => search.tree(levels))
    }

    fn inside(&self) -> Vec<Moment<Scene>> {
        each!(self, search => search.inside().into_iter().map(Moment::widen).collect())
    }
}
