//! Setting the explorer up as the command line asks.

use std::sync::Arc;

use super::App;
use super::modes::{self, ModeRow, Start};
use super::paint::Look;
use super::session::{Opened, Origin, Session, Tab, Workbook};
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::puzzle::{Checked, Kind};

/// What the command line asks the explorer to start with.
#[derive(Default)]
pub struct Launch {
    pub opened: Option<Opened>,
    /// The tab to show, if no document settles that.
    pub kind: Option<Kind>,
    /// It overrides the documents' own goals, on both tabs.
    pub goal: Option<Goal>,
    /// The index of the case to show.
    pub case: usize,
    pub mode: Option<&'static ModeRow>,
    pub start: Start,
    /// The learner's program to step through.
    pub program: Option<WatchedProgram>,
    /// A program's answer to each case.
    pub checks: Vec<Checked>,
    pub lesson: Option<Lesson>,
    /// It stays on screen until the first command.
    pub remark: Option<String>,
    pub seed: u64,
    pub look: Look,
}

impl App {
    /// Fails if the launch asks for a mode that its puzzle does not allow.
    pub fn launch(launch: Launch) -> Result<Self, String> {
        let asked_kind = launch.kind.unwrap_or(Kind::Rings);
        let opened = launch.opened.unwrap_or_else(|| opening_example(asked_kind));
        let mut shown_tab = new_tab(opened, launch.goal, launch.case);
        shown_tab.program = launch.program.map(Arc::new);
        let other_tab = new_tab(opening_example(shown_tab.kind().other()), launch.goal, 0);
        let session = Session::new(shown_tab, other_tab);
        let mut app = Self::new(session, launch.checks, launch.look, launch.seed);

        let mode = launch.mode.or_else(|| app.implied_mode(&launch.start));
        if let Some(row) = mode {
            app.start(row, launch.start)?;
        }
        app.transact(|app| match launch.lesson {
            Some(lesson) => app.begin_lesson(lesson),
            None => Ok(launch.remark),
        });
        Ok(app)
    }

    /// The mode that the other options call for, when none is named.
    fn implied_mode(&self, start: &Start) -> Option<&'static ModeRow> {
        if start.algorithm.is_some() || start.step.is_some() || self.tab().program.is_some() {
            Some(&modes::step::ROW)
        } else if self.checked().is_some() {
            Some(&modes::check::ROW)
        } else {
            None
        }
    }
}

fn opening_example(kind: Kind) -> Opened {
    Opened::example(Example::opening(kind))
}

fn new_tab(mut opened: Opened, goal: Option<Goal>, case: usize) -> Tab {
    if let Some(goal) = goal
        && goal != opened.document.goal
    {
        opened.document.goal = goal;
        // An example's notes speak of its own goal, so they no longer hold.
        if matches!(opened.origin, Origin::Example(_)) {
            for case in &mut opened.document.cases {
                case.note.clear();
            }
        }
    }
    let mut book = Workbook::new(opened);
    book.go_to(case);
    Tab::new(book)
}
