//! A named way to search one kind of puzzle. It owns the closure that starts it, so it can be made
//! at run time as well as listed in the table.

use std::fmt;
use std::sync::Arc;

use super::either::Puzzle;
use super::kind::Kind;
use super::replay::{Recording, Replay};
use super::running::RunningSearch;
use crate::dominoes::DominoPuzzle;
use crate::rings::RingPuzzle;
use crate::rings::searches::RingSearch;
use crate::search::{Event, Idea, Search};

type StartFn<P> = Arc<dyn Fn(Arc<P>) -> RunningSearch + Send + Sync>;

#[derive(Clone)]
enum Starter {
    Rings(StartFn<RingPuzzle>),
    Dominoes(StartFn<DominoPuzzle>),
    /// A learner's program, which can be replayed only on the puzzle that it was run on, though
    /// in either vocabulary.
    Program(Arc<Recording>),
}

#[derive(Clone)]
pub struct Algorithm {
    pub name: String,
    /// What it does, with terms such as `{edge}` still to be filled in.
    pub summary: String,
    /// The key events that it has, if any. The first is the default.
    pub events: Vec<Event>,
    /// What its questions can test, given the right puzzle.
    pub ideas: Vec<Idea>,
    starter: Starter,
}

impl Algorithm {
    pub fn for_rings<S: RingSearch + 'static>(
        name: &str,
        summary: &str,
        events: &[Event],
        start: impl Fn(Arc<RingPuzzle>) -> S + Send + Sync + 'static,
    ) -> Self {
        let start = move |puzzle: Arc<RingPuzzle>| {
            RunningSearch::Rings(puzzle.clone(), Box::new(start(puzzle)))
        };
        Self::new(name, summary, events, Starter::Rings(Arc::new(start)))
    }

    pub fn for_dominoes<S: Search<Puzzle = DominoPuzzle> + 'static>(
        name: &str,
        summary: &str,
        events: &[Event],
        start: impl Fn(Arc<DominoPuzzle>) -> S + Send + Sync + 'static,
    ) -> Self {
        let start = move |puzzle: Arc<DominoPuzzle>| {
            RunningSearch::Dominoes(puzzle.clone(), Box::new(start(puzzle)))
        };
        Self::new(name, summary, events, Starter::Dominoes(Arc::new(start)))
    }

    pub fn of_recording(recording: Arc<Recording>) -> Self {
        let name = recording.source.name();
        Self::new(&name, "your own program", &recording.events(), Starter::Program(recording))
    }

    fn new(name: &str, summary: &str, events: &[Event], starter: Starter) -> Self {
        Self {
            name: name.to_owned(),
            summary: summary.to_owned(),
            events: events.to_vec(),
            ideas: Vec::new(),
            starter,
        }
    }

    pub fn asking(mut self, ideas: &[Idea]) -> Self {
        self.ideas.extend(ideas);
        self
    }

    pub fn kind(&self) -> Kind {
        match &self.starter {
            Starter::Rings(_) => Kind::Rings,
            Starter::Dominoes(_) => Kind::Dominoes,
            Starter::Program(recording) => recording.puzzle.kind(),
        }
    }

    /// The run that it replays, if it is a learner's program.
    pub fn recording(&self) -> Option<&Arc<Recording>> {
        match &self.starter {
            Starter::Program(recording) => Some(recording),
            Starter::Rings(_) | Starter::Dominoes(_) => None,
        }
    }

    /// The step to show when none is asked for.
    pub fn opening_step(&self) -> u64 {
        self.recording().map_or(0, |recording| recording.opening_step() as u64)
    }

    pub fn default_event(&self) -> Option<Event> {
        self.events.first().copied()
    }

    /// The search at step 0, or why it cannot run on this puzzle.
    pub fn start(&self, puzzle: &Puzzle) -> Result<RunningSearch, String> {
        puzzle.require_posed()?;
        match (&self.starter, puzzle) {
            (Starter::Rings(start), Puzzle::Rings(puzzle)) => Ok(start(puzzle.clone())),
            (Starter::Dominoes(start), Puzzle::Dominoes(puzzle)) => Ok(start(puzzle.clone())),
            (Starter::Program(recording), _) => {
                let recording = recording.in_words(puzzle.vocabulary());
                if recording.puzzle != *puzzle {
                    return Err(format!("{self} was run on another puzzle"));
                }
                Ok(RunningSearch::Program(Replay::new(recording)))
            }
            _ => Err(format!("{self} is a search for {}", self.kind())),
        }
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.kind() == other.kind()
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.name)
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} for {}", self.name, self.kind())
    }
}
