//! Step mode: moving through one search, or racing two.

pub mod commands;
mod lane;
mod race;
mod travel;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::lane::Lane;
use self::race::Race;
use self::travel::Seeking;
use super::{Gesture, Mode, ModeRow, Start, View};
use crate::puzzle::{Algorithm, Moment};
use crate::random::Random;
use crate::search::Event;
use crate::tui::Reply;
use crate::tui::commands::puzzle;
use crate::tui::effect::Task;
use crate::tui::paint::Painter;
use crate::tui::session::Tab;

pub static ROW: ModeRow = ModeRow {
    name: "step",
    entrance: &commands::ENTRANCE,
    groups: &[&commands::STEPPING, &puzzle::PUZZLE, &puzzle::RANDOM_PUZZLE],
    is_offered: |_| true,
    start: |app, start| {
        let mut stepper = Stepper::new(start.algorithm_for(app.tab())?, app.tab())?;
        stepper.go_to(start.step.unwrap_or(0))?;
        app.tab_mut().selected = None;
        Ok(Box::new(stepper))
    },
};

pub struct Stepper {
    pub main: Lane,
    pub race: Option<Race>,
    /// The kind of key event to jump to, unless the search has none.
    pub event: Option<Event>,
    /// The smaller steps of this one, and which is on show.
    pub inside: Option<(Vec<Moment>, usize)>,
    /// Whether the tree takes the code's place too.
    is_tree_large: bool,
    seeking: Option<Seeking>,
    speed: usize,
    /// While running, the time up to which steps have been taken.
    running: Option<Duration>,
}

impl Stepper {
    fn new(algorithm: Algorithm, tab: &Tab) -> Result<Self, String> {
        let event = algorithm.default_event();
        let main = Lane::new(algorithm, tab)?;
        Ok(Self {
            main,
            race: None,
            event,
            inside: None,
            is_tree_large: false,
            seeking: None,
            speed: 2,
            running: None,
        })
    }

    /// The same settings at step 0 of the tab's puzzle.
    fn restart(&mut self, algorithm: Algorithm, tab: &Tab) -> Reply {
        let race = self
            .race
            .as_ref()
            .map(|race| Race::new(&algorithm, race.rival.algorithm.clone(), tab))
            .transpose()?;
        let fresh = Self::new(algorithm, tab)?;
        let event =
            self.event.filter(|event| fresh.main.algorithm.events.contains(event)).or(fresh.event);
        *self = Self { race, event, speed: self.speed, is_tree_large: self.is_tree_large, ..fresh };
        Ok(None)
    }

    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.main].into_iter().chain(self.race.as_ref().map(|race| &race.rival))
    }

    fn lanes_mut(&mut self) -> impl Iterator<Item = &mut Lane> {
        [&mut self.main].into_iter().chain(self.race.as_mut().map(|race| &mut race.rival))
    }

    fn moment(&self) -> Moment {
        self.inside
            .as_ref()
            .map_or_else(|| self.main.walk().describe(), |(moments, at)| moments[*at].clone())
    }
}

impl Mode for Stepper {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        view::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, _: &mut Random) -> Result<(), String> {
        self.restart(self.main.algorithm.clone(), tab).map(drop)
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        match gesture {
            Gesture::Travel(position) => return self.go_to(position),
            Gesture::Wheel(direction) => return self.step_once(direction),
            Gesture::Click(pick) => tab.select(pick),
            Gesture::ClickAt(_) => tab.selected = None,
            _ => {}
        }
        Ok(None)
    }

    fn back(&mut self, tab: &mut Tab) -> bool {
        self.halt()
            || self.inside.take().is_some()
            || self.race.take().is_some()
            || tab.selected.take().is_some()
    }

    fn take_task(&mut self) -> Option<Task> {
        self.race.as_mut()?.task.take()
    }

    fn wake_at(&self) -> Option<Duration> {
        let is_busy = self.seeking.is_some() || self.lanes().any(Lane::is_surveying);
        if is_busy { Some(Duration::ZERO) } else { self.next_step_at() }
    }

    fn tick(&mut self, _: &mut Tab, now: Duration) -> Result<(), String> {
        // Surveying goes on even when running flat out, so that the end comes into sight.
        if self.seeking.is_none() || self.is_running() {
            self.lanes_mut().for_each(Lane::survey);
        }
        self.advance(now)
    }

    fn standing(&self) -> Start {
        Start {
            algorithm: Some(self.main.algorithm.clone()),
            step: Some(self.main.timeline.step()),
            scene: Some(self.moment().scene),
        }
    }
}
