//! The trait that every search implements.

use std::sync::atomic::AtomicBool;

use dyn_clone::DynClone;

use super::event::Event;
use super::problem::Problem;
use super::searchable::Searchable;
use super::tree::Tree;

/// A small, deterministic state that moves one step at a time. A new search stands at step 0.
pub trait Search: DynClone {
    type Puzzle: Searchable;

    /// Moves to the next step. At the last step it changes nothing and returns false.
    fn step(&mut self) -> bool;

    /// What the current step claims and shows. Only steps that are shown pay for this.
    fn describe(&self) -> StepReport<Self::Puzzle>;

    /// What kind of key event the current step is, if it is one.
    fn event(&self) -> Option<Event>;

    /// The sets judged or tiles tried so far: the measure on which searches are compared.
    fn work(&self) -> u64;

    /// How many steps take about a quarter of a millisecond, so that keys never wait for a seek.
    fn batch(&self) -> u64;

    /// What a learner can be asked about the position at this step.
    fn questions(&self) -> Vec<Problem<Self::Puzzle>>;

    /// Slow work that describing a later step will need, and that another thread can do meanwhile.
    fn groundwork(&self) -> Option<Groundwork> {
        None
    }

    /// What can be said of the current step at once, if describing it needs groundwork that is not
    /// yet done.
    fn placeholder(&self) -> Option<StepReport<Self::Puzzle>> {
        None
    }

    /// The number of the last step, for a search that knows it without running.
    fn last_step(&self) -> Option<u128> {
        None
    }

    /// How deep the current step is, for a search whose subtrees can be stepped over.
    fn depth(&self) -> Option<usize> {
        None
    }

    /// The step whose choice, while it stands, dooms all that the search tries after it.
    fn fatal_step(&self) -> Option<u64> {
        None
    }

    /// The deepest `levels` of the search tree, for a search that has one.
    fn tree(&self, _levels: usize) -> Option<Tree> {
        None
    }

    /// Whether [`Self::inside`] has anything to show. This is asked on every frame.
    fn has_inside(&self) -> bool {
        false
    }

    /// The smaller steps that this one is made of.
    fn inside(&self) -> Vec<StepReport<Self::Puzzle>> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(<P> Search<Puzzle = P>);

/// Work whose result a search shares with its clones. If nobody does it, the search will. It
/// ends with no result once the flag is set.
pub type Groundwork = Box<dyn FnOnce(&AtomicBool) + Send>;

/// One step, before it is put into words.
#[derive(Clone, Debug)]
pub struct StepReport<P: Searchable> {
    pub claim: P::Claim,
    /// The search in a few lines, which may hold terms of the vocabulary in braces.
    pub code: Vec<&'static str>,
    /// The line of `code` that this step ran.
    pub line: usize,
    /// Each variable's name and value.
    pub variables: Vec<(&'static str, String)>,
    pub scene: P::Scene,
}
