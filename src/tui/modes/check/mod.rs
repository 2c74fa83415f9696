//! Check mode: a program's answer, from `--answer`, beside a right one.

mod draw;
mod printed_chain;
mod view;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{Gesture, Mode, ModeRow, Start};
use crate::files::Document;
use crate::puzzle::{Checked, Kind};
use crate::random::Random;
use crate::tui::commands::key::key;
use crate::tui::commands::{commands, looking, row};
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};
use crate::vocabulary::Vocabulary;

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

/// What was found of each case of a program's output. A mistake is a finished sentence, so there is
/// a list for each vocabulary.
#[derive(Default)]
pub struct AnswerChecks {
    in_puzzle_words: Vec<Checked>,
    /// It is empty for rings.
    in_graph_words: Vec<Checked>,
}

impl AnswerChecks {
    /// Checks a document with `check_each_case`, once for each vocabulary that its puzzle has.
    pub fn new<E>(
        document: &Document,
        check_each_case: impl Fn(Document) -> Result<Vec<Checked>, E>,
    ) -> Result<Self, E> {
        let check_in = |vocabulary| check_each_case(Document { vocabulary, ..document.clone() });
        let has_tiles = document.kind() == Some(Kind::Dominoes);
        Ok(Self {
            in_puzzle_words: check_in(Vocabulary::Puzzle)?,
            in_graph_words: if has_tiles { check_in(Vocabulary::Graph)? } else { Vec::new() },
        })
    }

    pub fn in_words(&self, vocabulary: Vocabulary) -> &[Checked] {
        vocabulary.pick(&self.in_puzzle_words, &self.in_graph_words)
    }
}

/// A program's output, as it was judged.
struct OutputReview {
    /// It has at least one case.
    checks: Rc<AnswerChecks>,
}

fn has_output(app: &App) -> bool {
    app.checked().is_some()
}

fn start(app: &mut App, _: Start) -> Result<Box<dyn Mode>, String> {
    if !has_output(app) {
        return Err("check mode needs a program's output, from --answer".to_owned());
    }
    let (_, checks) = &app.checks;
    Ok(Box::new(OutputReview { checks: checks.clone() }))
}

impl OutputReview {
    fn case_on_show(&self, tab: &Tab) -> &Checked {
        let cases = self.checks.in_words(tab.vocabulary());
        let last = cases.len() - 1;
        &cases[tab.work().index().min(last)]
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
