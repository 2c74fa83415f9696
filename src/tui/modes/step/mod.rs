//! Step mode: moving through one search, or racing two.
//!
//! `stepper` holds the state, and `travel` moves it. Each search has a `lane` of its own. A
//! learner's own program is looked after by `watching` and `program_run`.

pub mod commands;
mod contents;
mod draw;
mod inside;
mod lane;
mod layout;
mod measuring;
mod pace;
mod panels;
mod program_run;
mod race;
mod seeking;
mod stepper;
mod subset_map;
mod travel;
mod view;
pub mod watching;

use std::time::Duration;

use ratatui::layout::Rect;

use self::lane::Lane;
use self::program_run::ProgramRun;
use self::race::Race;
pub use self::stepper::Stepper;
use super::{Gesture, Mode, ModeRow, Start};
use crate::random::Random;
use crate::tui::commands::puzzle;
use crate::tui::effect::Task;
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

pub static ROW: ModeRow = ModeRow {
    name: "step",
    entrance: &commands::ENTRANCE,
    groups: &[&commands::STEPPING, &puzzle::PUZZLE, &puzzle::RANDOM_PUZZLE],
    is_offered: |_| true,
    start,
};

fn start(app: &mut App, start: Start) -> Result<Box<dyn Mode>, String> {
    let algorithm = start.algorithm_for(app.tab())?;
    let mut stepper = Stepper::new(algorithm, app.tab().puzzle())?;
    if start.algorithm.is_none()
        && let Some(program) = &app.tab().program
    {
        stepper.watch(program.clone(), app.tab(), start.step)?;
    } else {
        stepper.go_to(start.step.unwrap_or(0))?;
    }
    app.tab_mut().selected = None;
    Ok(Box::new(stepper))
}

impl Mode for Stepper {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        draw::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, _: &mut Random) -> Result<(), String> {
        match &self.run {
            Some(run) => self.watch(run.program.clone(), tab, None),
            None => self.restart(self.main.algorithm.clone(), tab.puzzle()),
        }
    }

    /// A search is deterministic, so the same position shows the same step. A program's recording
    /// serves in either words, so it is not run again.
    fn words_changed(&mut self, tab: &mut Tab) -> Result<(), String> {
        let position = self.position();
        for lane in self.lanes_mut() {
            *lane = Lane::new(lane.algorithm.clone(), tab.puzzle())?;
        }
        self.go_to(position)?;
        Ok(())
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
        if self.is_moving() {
            self.halt();
        } else if self.inside.is_some() {
            self.inside = None;
        } else if self.race.is_some() {
            self.race = None;
        } else if tab.selected.is_some() {
            tab.selected = None;
        } else {
            return false;
        }
        true
    }

    fn take_tasks(&mut self) -> Vec<Task> {
        let mut tasks = Vec::from_iter(self.run.as_mut().and_then(ProgramRun::take_task));
        if let Some(request) = self.race.as_mut().and_then(Race::take_request) {
            let program = self.run.as_ref().map(|run| run.program.clone());
            tasks.push(measuring::task(request, program));
        }
        tasks.extend(self.lanes_mut().filter_map(Lane::take_task));
        tasks
    }

    fn wake_at(&self) -> Option<Duration> {
        let is_busy = self.pending_seek.is_some() || self.lanes().any(Lane::is_surveying);
        if is_busy { Some(Duration::ZERO) } else { self.pace.next_step_at() }
    }

    fn tick(&mut self, _: &mut Tab, now: Duration) -> Result<(), String> {
        // A seek that the user is waiting for gets all the time. Running, even flat out, shares it
        // with the survey, so that the end comes into sight.
        if self.pending_seek.is_none() || self.pace.is_running() {
            for lane in self.lanes_mut() {
                lane.survey();
            }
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
