//! Watching a learner's own program in step mode: the commands, and what they do to the state.
//!
//! The tab remembers the program, so that it is there again after an edit. It runs only while step
//! mode shows it.

use std::path::PathBuf;
use std::sync::Arc;

use super::ROW;
use super::panels::notice;
use super::program_run::ProgramRun;
use super::stepper::Stepper;
use crate::files::FileError;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::replay::Notice;
use crate::puzzle::{Algorithm, Kind};
use crate::tui::commands::key::key;
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::line::typed_path;
use crate::tui::dialogs::page::{Page, PageText};
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::modes::{self, Start, has_no_lesson};
use crate::tui::paint::frame::FRAME_COLUMNS;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

commands! { WATCHING "Your program":
    row("step through your own solution").when(has_no_lesson) => {
        WATCH_PROGRAM "watch your program" [key('W')] ask_for_source;
    }
    row("read what it or its compiler printed").when(has_messages) => {
        READ_MESSAGES "program's messages" [key('M')] show_messages;
    }
    row("go back to the built-in searches").when(|app| app.tab().program.is_some()) => {
        FORGET_PROGRAM "forget the program" [] forget;
    }
}

fn ask_for_source(app: &mut App) -> Reply {
    let current = app.tab().program.as_ref().map(|program| program.path.display().to_string());
    app.show(prompt(&current.unwrap_or_default()))
}

fn prompt(suggestion: &str) -> Prompt {
    let advice = "A C, C++, Python, Rust, Java or Go file. It is built and run on this puzzle, \
                  and again whenever you save it.";
    Prompt::new("Watch your program", advice, suggestion, |app, text| {
        if text.is_empty() { Ok(None) } else { open_source(app, typed_path(text)) }
    })
}

fn open_source(app: &mut App, path: PathBuf) -> Reply {
    let typed = path.display().to_string();
    let open = move |_: &_| {
        let program = WatchedProgram::open(&path, Signals::default())?;
        let kind = program.puzzle_kind();
        Ok::<_, FileError>((program, kind))
    };
    app.file_task(open, move |app, opened| match opened {
        Ok((program, kind)) => watch(app, program, kind.unwrap_or(app.session.kind)),
        Err(error) => app.show(prompt(&typed).with_error(error.to_string())),
    })
}

fn watch(app: &mut App, program: WatchedProgram, kind: Kind) -> Reply {
    app.show_tab(kind)?;
    app.require_unlocked()?;
    app.tab_mut().program = Some(Arc::new(program));
    app.start(&ROW, Start::default()).map_err(|cause| format!("Not yet: {cause}."))?;
    Ok(None)
}

fn forget(app: &mut App) -> Reply {
    let was_on_show = app.mode_as::<Stepper>().is_some_and(|stepper| stepper.run.is_some());
    app.forget_program(app.session.kind);
    if was_on_show { app.enter(&ROW) } else { Ok(None) }
}

/// What there is to read beside the step on show.
fn messages(app: &App) -> Vec<String> {
    let Some(stepper) = app.mode_as::<Stepper>() else { return Vec::new() };
    let Some(recording) = stepper.main.search().recording() else { return Vec::new() };
    let mut messages = recording.notes(stepper.main.timeline.step() as usize);
    if let Some(notice) = recording.notice() {
        messages.extend_from_slice(&notice.lines);
    }
    messages
}

/// Every frame asks this, so it copies no message.
fn has_messages(app: &App) -> bool {
    let Some(stepper) = app.mode_as::<Stepper>() else { return false };
    let Some(recording) = stepper.main.search().recording() else { return false };
    let has_notice = recording.notice().is_some_and(|notice| !notice.lines.is_empty());
    has_notice || recording.has_notes(stepper.main.timeline.step() as usize)
}

fn show_messages(app: &mut App) -> Reply {
    let messages = messages(app);
    app.show(Page::made_by("Messages", move |_, width| PageText {
        lines: notice::lines(&messages, width.saturating_sub(FRAME_COLUMNS)),
        width,
    }))
}

impl App {
    /// Ends any run of a tab's program, waits for that, and removes what was built.
    pub fn forget_program(&mut self, kind: Kind) {
        let Some(program) = self.session.tab_mut(kind).program.take() else { return };
        let is_on_show = self.mode_of::<Stepper>(kind).is_some_and(|stepper| stepper.run.is_some());
        if is_on_show {
            self.set_mode_of(kind, modes::home());
        }
        program.clean_up();
    }

    /// Ends the runs that are under way and asks for them afresh, to start with the next effects.
    pub fn restart_programs(&mut self) {
        for kind in Kind::ALL {
            let Some((stepper, tab)) = self.mode_and_tab_of::<Stepper>(kind) else { continue };
            let Some(run) = &stepper.run else { continue };
            // A race runs the program too, on the puzzles of its plot.
            if !run.is_running && stepper.race.is_none() {
                continue;
            }
            let program = run.program.clone();
            stepper.run_program_again(tab, run.wanted_step);
            program.clean_up();
        }
        // No command is under way, and only a transaction collects the modes' new tasks as effects.
        self.transact(|_| Ok(None));
    }
}

impl Stepper {
    /// Shows that the program is on its way, and asks for it to be run on the tab's puzzle.
    pub(super) fn watch(
        &mut self,
        program: Arc<WatchedProgram>,
        tab: &Tab,
        wanted_step: Option<u64>,
    ) -> Result<(), String> {
        let pending = Algorithm::of_recording(Arc::new(program.pending(tab.puzzle())));
        self.restart(pending, tab.puzzle())?;
        self.run = Some(ProgramRun::new(program, tab, wanted_step));
        Ok(())
    }

    /// The last run stays on show until the new one has ended.
    pub(super) fn run_program_again(&mut self, tab: &Tab, wanted_step: Option<u64>) {
        if let Some(run) = &mut self.run {
            *run = ProgramRun::new(run.program.clone(), tab, wanted_step);
        }
        if let Some(race) = &self.race {
            race.stop_measuring();
        }
    }

    /// Shows a run that has just ended, at its first wrong step.
    pub(super) fn show_run(&mut self, algorithm: Algorithm, tab: &Tab) -> Reply {
        let Some(mut run) = self.run.take() else { return Ok(None) };
        run.is_running = false;
        let step = run.wanted_step.unwrap_or(algorithm.opening_step());
        let work = algorithm.recording().map_or(0, |recording| recording.work(step as usize));

        self.event = None;
        self.restart(algorithm, tab.puzzle())?;
        self.run = Some(run);
        self.go_to(if self.race.is_some() { work } else { step })
    }

    pub(super) fn is_program_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_running)
    }

    pub(super) fn notice(&self) -> Option<&Notice> {
        self.main.search().recording()?.notice()
    }
}
