//! Step mode's state, and where it stands.

use super::inside::InsideSteps;
use super::lane::Lane;
use super::pace::Pace;
use super::program_run::ProgramRun;
use super::race::Race;
use super::seeking::PendingSeek;
use crate::puzzle::{Algorithm, Moment, Puzzle};
use crate::search::Event;

pub struct Stepper {
    pub(super) main: Lane,
    pub(super) race: Option<Race>,
    /// There is one while the main search is a learner's program.
    pub(super) run: Option<ProgramRun>,
    /// The kind of key event to jump to, unless the search has none.
    pub(super) event: Option<Event>,
    /// The smaller steps of the current one, while the user is looking inside it.
    pub(super) inside: Option<InsideSteps>,
    /// Whether the tree takes the code's place too.
    pub(super) is_tree_large: bool,
    pub(super) pending_seek: Option<PendingSeek>,
    pub(super) pace: Pace,
}

impl Stepper {
    pub(super) fn new(algorithm: Algorithm, puzzle: &Puzzle) -> Result<Self, String> {
        Ok(Self {
            event: algorithm.default_event(),
            main: Lane::new(algorithm, puzzle)?,
            race: None,
            run: None,
            inside: None,
            is_tree_large: false,
            pending_seek: None,
            pace: Pace::default(),
        })
    }

    /// Goes to step 0 of a search. It keeps the user's settings, and any rival.
    pub(super) fn restart(&mut self, algorithm: Algorithm, puzzle: &Puzzle) -> Result<(), String> {
        let mut fresh = Self::new(algorithm, puzzle)?;
        let algorithm = &fresh.main.algorithm;
        if let Some(race) = &self.race {
            fresh.race = Some(Race::new(algorithm, race.rival.algorithm.clone(), puzzle)?);
        }
        if self.event.is_some_and(|event| algorithm.events.contains(&event)) {
            fresh.event = self.event;
        }
        fresh.is_tree_large = self.is_tree_large;
        fresh.pace = self.pace;
        fresh.pace.pause();
        *self = fresh;
        Ok(())
    }

    /// The main search, and then any rival.
    pub(super) fn lanes(&self) -> impl Iterator<Item = &Lane> {
        let rival = self.race.as_ref().map(|race| &race.rival);
        std::iter::once(&self.main).chain(rival)
    }

    pub(super) fn lanes_mut(&mut self) -> impl Iterator<Item = &mut Lane> {
        let rival = self.race.as_mut().map(|race| &mut race.rival);
        std::iter::once(&mut self.main).chain(rival)
    }

    /// The step on show, explained.
    pub(super) fn moment(&self) -> Moment {
        match &self.inside {
            Some(inside) => inside.moment().clone(),
            None => self.main.moment(),
        }
    }

    /// Does on this thread any groundwork that the step on show still needs.
    pub fn complete_step(&self) {
        // Describing a step does its groundwork if nobody has, and the search keeps the result.
        self.main.search().describe();
    }

    /// The number of the step on show, or in a race the work that each search has been allowed.
    pub(super) fn position(&self) -> u64 {
        match &self.race {
            Some(race) => race.allowed_work,
            None => self.main.timeline.step(),
        }
    }

    /// The last position, if it is known.
    pub(super) fn last_position(&self) -> Option<u128> {
        let Some(race) = &self.race else { return self.main.last_step() };
        let main_work = self.main.total_work()?;
        let rival_work = race.rival.total_work()?;
        Some(main_work.max(rival_work))
    }

    /// The furthest position that has been seen.
    pub(super) fn furthest_position(&self) -> u64 {
        match &self.race {
            Some(race) => self.main.timeline.most_work().max(race.rival.timeline.most_work()),
            None => self.main.furthest_step(),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        match &self.inside {
            Some(inside) => inside.is_at_end(),
            None => self.lanes().all(Lane::is_finished),
        }
    }

    /// Whether it is running or seeking.
    pub(super) fn is_moving(&self) -> bool {
        self.pace.is_running() || self.pending_seek.is_some()
    }

    /// How a slow seek is getting on. Running is a series of seeks, which are not worth a word.
    pub fn progress(&self) -> Option<String> {
        let pending = self.pending_seek?;
        if !pending.is_slow() || self.pace.is_running() {
            return None;
        }
        let reached = self.lanes().filter_map(|lane| lane.timeline.seeking_at()).max();
        Some(pending.progress(reached.unwrap_or(0)))
    }
}
