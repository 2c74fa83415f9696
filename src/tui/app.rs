//! The explorer's whole state, and the one way in which it changes.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::Reply;
use super::commands::Command;
use super::course::{Course, LearnerProgress};
use super::dialogs::Dialog;
use super::effect::{Effect, Task};
use super::exporting::RunningExport;
use super::input::Press;
use super::modes::{self, Mode, ModeRow, Start};
use super::paint::{Hits, Look};
use super::session::{PuzzleChange, Session, Tab};
use crate::figure::Role;
use crate::files::OwedIdeas;
use crate::puzzle::{Checked, Difficulty, Kind};
use crate::random::Random;
use crate::vocabulary::Vocabulary;

pub struct App {
    pub session: Session,
    /// Each tab's mode, in the order of the session's tabs.
    modes: [Box<dyn Mode>; 2],
    pub dialog: Option<Box<dyn Dialog>>,
    /// A remark or a refusal, which stays until the next command.
    pub message: Option<(String, Role)>,
    pub export: Option<RunningExport>,
    /// Whether work on a file has dragged on, and the keys are waiting for it.
    pub is_waiting_for_file: bool,
    /// Whether the picture has the whole screen.
    pub is_focused: bool,
    pub course: Option<Course>,
    /// chainwalk's own folder, which holds the learner's record.
    pub folder: Option<PathBuf>,
    pub progress: LearnerProgress,
    /// The ideas that were missed in quizzes, and that fresh puzzles will ask about.
    pub owed: OwedIdeas,
    /// The tab that `--answer` is for, and its checks.
    pub checks: (Kind, Rc<[Checked]>),
    /// How hard the next fresh puzzle is.
    pub level: Difficulty,
    pub press: Option<Press>,
    pub hits: Hits,
    pub look: Look,
    pub random: Random,
    /// The time since the launch, as the runtime last told it.
    pub now: Duration,
    /// The work that has been asked for, and that the runtime has yet to take up.
    pub effects: Vec<Effect>,
}

impl App {
    /// Both tabs start in edit mode. The `checks` are for the tab on show.
    pub(super) fn new(session: Session, checks: Vec<Checked>, look: Look, seed: u64) -> Self {
        Self {
            checks: (session.kind, checks.into()),
            session,
            modes: [modes::home(), modes::home()],
            dialog: None,
            message: None,
            export: None,
            is_waiting_for_file: false,
            is_focused: false,
            course: None,
            folder: None,
            progress: LearnerProgress::default(),
            owed: OwedIdeas::default(),
            level: Difficulty::Medium,
            press: None,
            hits: Hits::default(),
            look,
            random: Random::new(seed),
            now: Duration::ZERO,
            effects: Vec::new(),
        }
    }

    /// The tab on show.
    pub fn tab(&self) -> &Tab {
        self.session.tab(self.session.kind)
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        self.session.tab_mut(self.session.kind)
    }

    /// The words that the dominoes tab is in, whether or not it is on show.
    pub fn domino_vocabulary(&self) -> Vocabulary {
        self.session.tab(Kind::Dominoes).vocabulary()
    }

    /// The mode of the tab on show.
    pub fn mode(&self) -> &dyn Mode {
        self.modes[self.session.kind as usize].as_ref()
    }

    pub fn mode_mut(&mut self) -> &mut dyn Mode {
        self.modes[self.session.kind as usize].as_mut()
    }

    pub fn mode_and_tab(&mut self) -> (&mut dyn Mode, &mut Tab) {
        let kind = self.session.kind;
        (self.modes[kind as usize].as_mut(), self.session.tab_mut(kind))
    }

    /// The mode on show, if it is an `M`.
    pub fn mode_as<M: Mode>(&self) -> Option<&M> {
        let mode: &dyn Any = self.mode();
        mode.downcast_ref()
    }

    /// The mode of a tab, on show or not, if it is an `M`.
    pub fn mode_of<M: Mode>(&mut self, kind: Kind) -> Option<&mut M> {
        self.mode_and_tab_of(kind).map(|(mode, _)| mode)
    }

    pub fn mode_and_tab_of<M: Mode>(&mut self, kind: Kind) -> Option<(&mut M, &Tab)> {
        let mode: &mut dyn Any = self.modes[kind as usize].as_mut();
        Some((mode.downcast_mut()?, self.session.tab(kind)))
    }

    /// Runs one of a mode's own commands, if the mode on show is an `M`.
    pub fn with<M: Mode>(&mut self, command: impl FnOnce(&mut M, &mut Tab) -> Reply) -> Reply {
        let (mode, tab) = self.mode_and_tab();
        let mode: &mut dyn Any = mode;
        match mode.downcast_mut() {
            Some(mode) => command(mode, tab),
            None => Ok(None),
        }
    }

    /// The open dialog, if it is a `D`.
    pub fn dialog_as<D: Dialog>(&mut self) -> Option<&mut D> {
        let dialog: &mut dyn Any = self.dialog.as_deref_mut()?;
        dialog.downcast_mut()
    }

    /// The program's answer to this case, as long as the puzzle is the one that it answered.
    pub fn checked(&self) -> Option<&Checked> {
        let (checked_kind, checks) = &self.checks;
        if *checked_kind != self.session.kind || !self.tab().book().is_as_launched() {
            return None;
        }
        checks.get(self.tab().work().index())
    }

    pub fn run(&mut self, command: &Command) {
        // A command ends any number that was being typed to select by.
        self.tab_mut().typed = 0;
        self.act(command.run);
    }

    /// Like [`Self::transact`], but for something that the user did, so the last message goes.
    pub fn act(&mut self, action: impl FnOnce(&mut Self) -> Reply) {
        self.message = None;
        self.transact(action);
    }

    /// Runs a change, then brings the modes, the solver and the recovery folder into line with it.
    pub fn transact(&mut self, change: impl FnOnce(&mut Self) -> Reply) {
        let reply = change(self);
        match reply {
            Ok(None) => {}
            Ok(Some(remark)) => self.message = Some((remark, Role::Strong)),
            Err(refusal) => self.message = Some((refusal, Role::Bad)),
        }

        for kind in Kind::ALL {
            self.follow_tab(kind);
        }
        let is_mode_offered = (self.mode().row().is_offered)(self);
        if !is_mode_offered {
            self.set_mode(modes::home());
        }
        // A lesson's quiz is passed by what is owed, so that is brought up to date first.
        self.follow_quiz();
        self.follow_course();

        // These go ahead of the other effects, since one of those may end the program.
        let recovery_effects = self.recovery_effects();
        self.effects.splice(..0, recovery_effects);
    }

    /// Tells a tab's mode of any new puzzle, and asks for the tasks that the two of them want.
    fn follow_tab(&mut self, kind: Kind) {
        let tab = self.session.tab_mut(kind);
        let mode = &mut self.modes[kind as usize];
        let change = std::mem::replace(&mut tab.unheard, PuzzleChange::Nothing);
        let outcome = match change {
            PuzzleChange::Nothing => Ok(()),
            PuzzleChange::Words => mode.words_changed(tab),
            PuzzleChange::Whole => mode.puzzle_changed(tab, &mut self.random),
        };
        if outcome.is_err() {
            *mode = modes::home();
        }

        if let Some(request) = tab.findings.take_request() {
            self.effects.push(Effect::Task(Task::solving(request)));
        }
        self.effects.extend(mode.take_tasks().into_iter().map(Effect::Task));
    }

    /// How the work that Esc would cancel is getting on.
    pub fn busy_with(&self) -> Option<String> {
        if self.is_waiting_for_file {
            return Some("Working on the file.".to_owned());
        }
        // Esc would close the dialog, and leave any export running.
        if self.dialog.is_some() {
            return None;
        }
        self.export.as_ref().map(RunningExport::status)
    }

    /// How long until [`Self::tick`] has something to do, or `None` if the explorer is idle.
    pub fn wake_in(&self, now: Duration) -> Option<Duration> {
        // A mode stands still beneath a dialog.
        if self.dialog.is_some() {
            return None;
        }
        let wake_at = self.mode().wake_at()?;
        Some(wake_at.saturating_sub(now))
    }

    /// Does a small, fixed amount of whatever the mode has in hand.
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        let (mode, tab) = self.mode_and_tab();
        if let Err(refusal) = mode.tick(tab, now) {
            self.message = Some((refusal, Role::Bad));
        }
    }

    pub fn digit(&mut self, digit: u8) -> Reply {
        let (mode, tab) = self.mode_and_tab();
        mode.digit(tab, digit)
    }

    pub fn show(&mut self, dialog: impl Dialog) -> Reply {
        self.dialog = Some(Box::new(dialog));
        self.press = None;
        Ok(None)
    }

    pub fn show_tab(&mut self, kind: Kind) -> Reply {
        self.session.kind = kind;
        self.press = None;
        Ok(None)
    }

    pub fn set_mode(&mut self, mode: Box<dyn Mode>) {
        self.set_mode_of(self.session.kind, mode);
    }

    pub fn set_mode_of(&mut self, kind: Kind, mode: Box<dyn Mode>) {
        self.modes[kind as usize] = mode;
        self.press = None;
        let tab = self.session.tab_mut(kind);
        tab.scroll = None;
        // The new mode was made for the puzzle as it is now.
        tab.unheard = PuzzleChange::Nothing;
    }

    /// Starts a mode afresh, or says why the puzzle does not allow it.
    pub fn start(&mut self, row: &ModeRow, start: Start) -> Result<(), String> {
        let mode = (row.start)(self, start)?;
        self.set_mode(mode);
        Ok(())
    }

    /// Goes to a mode from wherever the current one stands.
    pub fn enter(&mut self, row: &ModeRow) -> Reply {
        if !row.is(self.mode().row()) {
            self.require_unlocked()?;
            let standing = self.mode().standing();
            self.start(row, standing).map_err(|cause| format!("Not yet: {cause}."))?;
        }
        Ok(None)
    }

    /// Undoes the innermost thing that is going on.
    pub fn back(&mut self) -> Reply {
        if self.dialog.is_some() || self.press.is_some() {
            self.dialog = None;
            self.press = None;
            self.mode_mut().interrupt();
            return Ok(None);
        }
        if self.export.is_some() {
            return Ok(self.cancel_export());
        }

        let (mode, tab) = self.mode_and_tab();
        let has_gone_back = mode.back(tab);
        if has_gone_back {
            return Ok(None);
        }
        if self.is_focused {
            self.is_focused = false;
            return Ok(None);
        }
        // A task is judged by an answer that the learner cannot see being sought.
        if modes::is_editing(self) && !self.hides_answer() {
            self.tab_mut().findings.stop_proving();
        }
        if self.course().is_some() {
            self.return_to_page().map_err(|cause| format!("Not yet: {cause}."))?;
        } else {
            self.set_mode(modes::home());
        }
        Ok(None)
    }
}
