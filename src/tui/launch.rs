//! Setting the explorer up as the command line asks.

use std::sync::Arc;

use super::App;
use super::dialogs::random::open_at_level;
use super::dialogs::readings::ReadingChoice;
use super::modes::{self, ModeRow, Start};
use super::paint::Look;
use super::session::{Opened, Origin, Session, Tab, Workbook};
use crate::dominoes::TileKind;
use crate::files::Document;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::puzzle::{Checked, Difficulty, Kind};
use crate::vocabulary::Vocabulary;

/// What the command line asks the explorer to start with.
#[derive(Default)]
pub struct Launch {
    pub opened: Option<Opened>,
    /// The ways to read an input whose format is in doubt. The launch asks which is meant.
    pub readings: Option<ReadingChoice>,
    /// The tab to show, if no document settles that.
    pub kind: Option<Kind>,
    /// Both tabs start on a fresh puzzle of this level, in place of their examples.
    pub level: Option<Difficulty>,
    pub overrides: Overrides,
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

/// What the command line puts in place of the documents' own rules and words.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    /// It is for both tabs. The others are for dominoes.
    pub goal: Option<Goal>,
    pub tile_kind: Option<TileKind>,
    pub vocabulary: Option<Vocabulary>,
}

impl App {
    /// Fails if the launch asks for a mode that its puzzle does not allow.
    pub fn launch(launch: Launch) -> Result<Self, String> {
        let asked_kind = launch.kind.unwrap_or(Kind::Rings);
        let opened = launch.opened.unwrap_or_else(|| opening_example(asked_kind, launch.overrides));
        let mut shown_tab = new_tab(opened, launch.overrides, launch.case);
        shown_tab.program = launch.program.map(Arc::new);
        let other_example = opening_example(shown_tab.kind().other(), launch.overrides);
        let other_tab = new_tab(other_example, launch.overrides, 0);
        let session = Session::new(shown_tab, other_tab);
        let mut app = Self::new(session, launch.checks, launch.look, launch.seed);
        if let Some(level) = launch.level {
            app.open_both_at(level)?;
        }

        let mode = launch.mode.or_else(|| app.implied_mode(&launch.start, launch.level));
        if let Some(row) = mode {
            app.start(row, launch.start)?;
        }
        app.transact(|app| match launch.lesson {
            Some(lesson) => app.begin_lesson(lesson),
            None => Ok(launch.remark),
        });
        if let Some(readings) = launch.readings {
            readings.ask(&mut app)?;
        }
        Ok(app)
    }

    /// Opens a fresh puzzle on each tab, and ends on the one that was on show.
    fn open_both_at(&mut self, level: Difficulty) -> Result<(), String> {
        let shown = self.session.kind;
        for kind in [shown.other(), shown] {
            self.show_tab(kind)?;
            open_at_level(self, level)?;
        }
        Ok(())
    }

    /// The mode that the other options call for, when none is named.
    fn implied_mode(&self, start: &Start, level: Option<Difficulty>) -> Option<&'static ModeRow> {
        if start.algorithm.is_some() || start.step.is_some() || self.tab().program.is_some() {
            Some(&modes::step::ROW)
        } else if self.checked().is_some() {
            Some(&modes::check::ROW)
        } else if level.is_some() {
            Some(&modes::play::ROW)
        } else {
            None
        }
    }
}

fn opening_example(kind: Kind, overrides: Overrides) -> Opened {
    Opened::example(Example::opening(kind, overrides.tile_kind.unwrap_or_default()))
}

fn new_tab(mut opened: Opened, overrides: Overrides, case: usize) -> Tab {
    let has_other_rules = overrides.apply_rules(&mut opened.document);
    // An example's notes speak of its own rules, so they no longer hold.
    if has_other_rules && matches!(opened.origin, Origin::Example(_)) {
        for case in &mut opened.document.cases {
            case.note.clear();
        }
    }

    let has_tiles = opened.document.kind() == Some(Kind::Dominoes);
    let mut book = Workbook::new(opened);
    book.go_to(case);
    if has_tiles && let Some(vocabulary) = overrides.vocabulary {
        book.choose_vocabulary(vocabulary);
    }
    Tab::new(book)
}

impl Overrides {
    /// Gives a document the goal and the kind of tile, and returns whether that changed it.
    pub fn apply_rules(self, document: &mut Document) -> bool {
        let mut is_changed = false;
        if let Some(goal) = self.goal {
            is_changed |= document.goal != goal;
            document.goal = goal;
        }
        if let Some(tile_kind) = self.tile_kind
            && document.kind() == Some(Kind::Dominoes)
        {
            for case in &mut document.cases {
                is_changed |= case.listing.tile_kind != tile_kind;
                case.listing.tile_kind = tile_kind;
            }
        }
        is_changed
    }
}
