//! Check mode: a program's answer, from `--answer`, beside a right one.

mod draw;
mod printed_chain;
mod view;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{Gesture, Mode, ModeRow, Start};
use crate::puzzle::Checked;
use crate::random::Random;
use crate::tui::commands::key::key;
use crate::tui::commands::{commands, looking, row};
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

pub static ROW: ModeRow = ModeRow {
    name: "check",
    entrance: &ENTRANCE,
    groups: &[&looking::SELECTING],
    is_offered: has_output,
    start,
};

commands! { ENTRANCE "Modes":
    row("check the output given by --answer").when(has_output) => {
        ENTER_MODE "check mode" [key('A')] |app| app.enter(&ROW);
    }
}

/// A program's output, as it was judged.
struct OutputReview {
    /// What was found of each case. There is at least one.
    cases: Rc<[Checked]>,
}

fn has_output(app: &App) -> bool {
    app.checked().is_some()
}

fn start(app: &mut App, _: Start) -> Result<Box<dyn Mode>, String> {
    if !has_output(app) {
        return Err("check mode needs a program's output, from --answer".to_owned());
    }
    let (_, cases) = &app.checks;
    Ok(Box::new(OutputReview { cases: cases.clone() }))
}

impl OutputReview {
    fn case_on_show(&self, tab: &Tab) -> &Checked {
        let last = self.cases.len() - 1;
        &self.cases[tab.work().index().min(last)]
    }
}

impl Mode for OutputReview {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self.case_on_show(tab), tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        draw::draw(painter, area, tab, self.case_on_show(tab), view)
    }

    /// Another case needs nothing new, and after an edit the mode is no longer offered.
    fn puzzle_changed(&mut self, _: &mut Tab, _: &mut Random) -> Result<(), String> {
        Ok(())
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        if let Gesture::Click(pick) = gesture {
            tab.select(pick);
        }
        Ok(None)
    }
}
