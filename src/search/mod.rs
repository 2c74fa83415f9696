//! Searches that can be watched, and time travel over them.

mod timeline;

pub use timeline::{Direction, Landmark, Outcome, Seek, Timeline};

/// A small, deterministic state that moves one step at a time. A new search stands at step 0.
pub trait Search: Clone {
    /// Moves to the next step. At the last step it changes nothing and returns false.
    fn step(&mut self) -> bool;

    /// What kind of key event the current step is, if it is one.
    fn event(&self) -> Option<KeyEvent>;

    /// How deep the current step is in the search tree.
    fn depth(&self) -> usize;

    /// The current step in words. Only steps that are shown pay for this.
    fn describe(&self) -> Moment;
}

/// A kind of step that is worth jumping to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    NewBest,
    Works,
    Fork,
    Cycle,
    Pieces,
    Bound,
    DeadEnd,
    TakeBack,
    Stuck,
    Splice,
    Bridge,
    Take,
}

impl KeyEvent {
    pub fn name(self) -> &'static str {
        match self {
            Self::NewBest => "new best",
            Self::Works => "set that works",
            Self::Fork => "fork",
            Self::Cycle => "cycle",
            Self::Pieces => "lack of joints",
            Self::Bound => "bound prune",
            Self::DeadEnd => "dead end",
            Self::TakeBack => "take-back",
            Self::Stuck => "stuck walk",
            Self::Splice => "splice",
            Self::Bridge => "bridge",
            Self::Take => "tile laid",
        }
    }
}

/// One step, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub text: String,
    pub code: &'static [&'static str],
    /// The line of `code` that this step ran.
    pub line: usize,
    pub variables: Vec<(&'static str, String)>,
}

/// One depth of a depth-first search: its choices in the order that they are tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub place: String,
    pub tried: Vec<String>,
    pub chosen: Option<String>,
    pub left: Vec<String>,
}
