//! Quiz mode: the steps of a search that matter, each asked about before it is shown.

mod commands;
mod draw;
mod revision;
mod score;
mod state;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::commands::FRESH;
pub use self::state::Quiz;
use super::{Gesture, Mode, ModeRow, Start};
use crate::puzzle::Algorithm;
use crate::random::Random;
use crate::tui::commands::puzzle;
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

pub static ROW: ModeRow = ModeRow {
    name: "quiz",
    entrance: &commands::ENTRANCE,
    groups: &[&commands::ANSWERING, &puzzle::RANDOM_PUZZLE],
    is_offered: |_| true,
    start,
};

fn start(app: &mut App, start: Start) -> Result<Box<dyn Mode>, String> {
    let mut algorithm = start.algorithm_for(app.tab())?;
    // A learner's own program has no questions to ask.
    if algorithm.recording().is_some() {
        algorithm = Algorithm::default_for(algorithm.kind());
    }
    let tab = app.session.tab_mut(app.session.kind);
    Ok(Box::new(Quiz::new(algorithm, tab, &mut app.random)?))
}

impl Mode for Quiz {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        match self.asked() {
            Some(question) => draw::draw(painter, area, tab, self, question, view),
            None => score::draw(painter, area, tab, self, view),
        }
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, random: &mut Random) -> Result<(), String> {
        *self = Self::new(self.algorithm().clone(), tab, random)?;
        Ok(())
    }

    fn words_changed(&mut self, tab: &mut Tab) -> Result<(), String> {
        self.reword(tab)
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        match gesture {
            Gesture::Choose(index) => self.choose(Some(index), tab),
            Gesture::Click(pick) => self.choose(self.choice_at(pick, tab.listing()), tab),
            _ => Ok(None),
        }
    }

    fn digit(&mut self, tab: &mut Tab, digit: u8) -> Reply {
        self.choose(usize::from(digit).checked_sub(1), tab)
    }

    fn standing(&self) -> Start {
        Start { algorithm: Some(self.algorithm().clone()), ..Start::default() }
    }
}
