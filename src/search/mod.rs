//! Searches that can be watched: what each must offer, its tree, its questions, and time travel.

mod question;
mod timeline;
mod tree;

use std::any::Any;

use dyn_clone::DynClone;
pub use question::{Choice, Pick, Question, round};
pub use timeline::{Direction, Landmark, Outcome, Seek, Timeline};
pub use tree::{Descent, Finished, Level, Standing, Tree, TreeNode};

/// A small, deterministic state that moves one step at a time. A new search stands at step 0.
pub trait Search: Any + DynClone {
    type Scene;

    /// Moves to the next step. At the last step it changes nothing and returns false.
    fn step(&mut self) -> bool;

    /// The current step in words and as a picture. Only steps that are shown pay for this.
    fn describe(&self) -> Moment<Self::Scene>;

    /// What kind of key event the current step is, if it is one.
    fn event(&self) -> Option<Event>;

    /// The sets judged or tiles tried so far: the measure on which searches are compared.
    fn work(&self) -> u64;

    /// How many steps take about a quarter of a millisecond, so that keys never wait for a seek.
    fn batch(&self) -> u64;

    /// What a learner can be asked about the position at this step.
    fn questions(&self) -> Vec<Question<Self::Scene>>;

    /// How deep the current step is, for a search whose subtrees can be stepped over.
    fn depth(&self) -> Option<usize> {
        None
    }

    /// The deepest `levels` of the search tree, for a search that has one.
    fn tree(&self, _levels: usize) -> Option<Tree> {
        None
    }

    /// The smaller steps that this one is made of, if it has any.
    fn inside(&self) -> Vec<Moment<Self::Scene>> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(<S> Search<Scene = S>);

/// A kind of step that is worth jumping to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    NewBest,
    Works,
    Fork,
    Cycle,
    Pieces,
    Open,
    Prune,
    DeadEnd,
    TakeBack,
    Stuck,
    Splice,
    Bridge,
    Lay,
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Self::NewBest => "new best",
            Self::Works => "set that works",
            Self::Fork => "fork",
            Self::Cycle => "cycle",
            Self::Pieces => "lack of joints",
            Self::Open => "ring opened",
            Self::Prune => "prune",
            Self::DeadEnd => "dead end",
            Self::TakeBack => "take-back",
            Self::Stuck => "stuck walk",
            Self::Splice => "splice",
            Self::Bridge => "bridge",
            Self::Lay => "tile laid",
        }
    }
}

/// One step, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment<S> {
    pub text: String,
    pub code: &'static [&'static str],
    /// The line of `code` that this step ran.
    pub line: usize,
    pub variables: Vec<(&'static str, String)>,
    pub scene: S,
}

impl<S> Moment<S> {
    /// A picture and its words, with no search behind them.
    pub fn still(scene: S, text: impl ToString) -> Self {
        Self { text: text.to_string(), code: &[], line: 0, variables: Vec::new(), scene }
    }

    pub fn widen<T: From<S>>(self) -> Moment<T> {
        let Self { text, code, line, variables, scene } = self;
        Moment { text, code, line, variables, scene: scene.into() }
    }
}
