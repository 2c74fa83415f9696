//! The explorer's whole state, and the one way in which it changes.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::Reply;
use super::commands::{Command, puzzle};
use super::course::Course;
use super::dialogs::Dialog;
use super::effect::Effect;
use super::exporting::RunningExport;
use super::input::Press;
use super::modes::{self, Mode, ModeRow, Start};
use super::paint::{Hits, Look};
use super::session::{Opened, Origin, Session, Tab, Workbook};
use crate::figure::Role;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::goal::Goal;
use crate::judge::Checked;
use crate::puzzle::{Difficulty, Kind};
use crate::random::Random;

/// What the command line asks the explorer to start with.
#[derive(Default)]
pub struct Launch {
    pub opened: Option<Opened>,
    pub kind: Option<Kind>,
    pub goal: Option<Goal>,
    pub case: usize,
    pub mode: Option<&'static ModeRow>,
    pub start: Start,
    /// A program's answer to each case.
    pub checks: Vec<Checked>,
    pub lesson: Option<Lesson>,
    /// It stays on screen until the first command.
    pub remark: Option<String>,
    pub seed: u64,
    pub look: Look,
}

pub struct App {
    pub session: Session,
    /// Each tab has its own.
    modes: [Box<dyn Mode>; 2],
    pub dialog: Option<Box<dyn Dialog>>,
    /// It stays until the next command.
    pub message: Option<(String, Role)>,
    pub export: Option<RunningExport>,
    /// Whether work on a file has dragged on, and the keys are waiting for it.
    pub is_waiting_for_file: bool,
    pub is_focused: bool,
    pub course: Option<Course>,
    /// chainwalk's own folder, and the lessons that it lists as done.
    pub folder: Option<PathBuf>,
    pub lessons_done: BTreeSet<String>,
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
    pub effects: Vec<Effect>,
}

impl App {
    /// Fails if the launch asks for a mode that its puzzle does not allow.
    pub fn launch(launch: Launch) -> Result<Self, String> {
        let Launch {
            mut opened,
            kind,
            goal,
            case,
            mode,
            start,
            checks,
            lesson,
            remark,
            seed,
            look,
        } = launch;
        let kind = opened
            .as_ref()
            .and_then(|opened| opened.document.kind())
            .or(kind)
            .unwrap_or(Kind::Rings);
        let tabs = Kind::ALL.map(|tab| {
            let example = Example::opening(tab);
            let opening =
                || Opened { document: example.document(), origin: Origin::Example(example) };
            let Opened { mut document, origin } =
                opened.take_if(|_| tab == kind).unwrap_or_else(opening);
            if goal.is_some_and(|goal| goal != std::mem::replace(&mut document.goal, goal))
                && matches!(origin, Origin::Example(_))
            {
                document.cases.iter_mut().for_each(|case| case.note.clear());
            }
            let mut book = Workbook::new(Opened { document, origin });
            book.go_to(if tab == kind { case } else { 0 });
            Tab::new(book)
        });
        let mut app = Self {
            session: Session::new(tabs, kind),
            modes: [modes::home(), modes::home()],
            dialog: None,
            message: None,
            export: None,
            is_waiting_for_file: false,
            is_focused: false,
            course: None,
            folder: None,
            lessons_done: BTreeSet::new(),
            checks: (kind, checks.into()),
            level: Difficulty::Medium,
            press: None,
            hits: Hits::default(),
            look,
            random: Random::new(seed),
            now: Duration::ZERO,
            effects: Vec::new(),
        };
        let is_searching = start.algorithm.is_some() || start.step.is_some();
        let implied = if is_searching {
            Some(&modes::step::ROW)
        } else {
            app.checked().map(|_| &modes::check::ROW)
        };
        if let Some(row) = mode.or(implied) {
            app.start(row, start)?;
        }
        app.transact(|app| lesson.map_or(Ok(remark), |lesson| app.begin_lesson(lesson)));
        Ok(app)
    }

    pub fn tab(&self) -> &Tab {
        &self.session.tabs[self.session.kind as usize]
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.session.tabs[self.session.kind as usize]
    }

    pub fn mode(&self) -> &dyn Mode {
        self.modes[self.session.kind as usize].as_ref()
    }

    pub fn mode_and_tab(&mut self) -> (&mut dyn Mode, &mut Tab) {
        let index = self.session.kind as usize;
        (self.modes[index].as_mut(), &mut self.session.tabs[index])
    }

    /// The mode, if it is this one.
    pub fn mode_as<M: Mode>(&self) -> Option<&M> {
        (self.mode() as &dyn Any).downcast_ref()
    }

    /// A tab's mode, on show or not, if it is this one.
    pub fn mode_of<M: Mode>(&mut self, kind: Kind) -> Option<&mut M> {
        (self.modes[kind as usize].as_mut() as &mut dyn Any).downcast_mut()
    }

    /// Runs one of a mode's own commands.
    pub fn with<M: Mode>(&mut self, command: impl FnOnce(&mut M, &mut Tab) -> Reply) -> Reply {
        let (mode, tab) = self.mode_and_tab();
        (mode as &mut dyn Any).downcast_mut().map_or(Ok(None), |mode| command(mode, tab))
    }

    /// The dialog, if it is this one.
    pub fn dialog_as<D: Dialog>(&mut self) -> Option<&mut D> {
        (self.dialog.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// The program's answer to this case, as long as the puzzle is the one that it answered.
    pub fn checked(&self) -> Option<&Checked> {
        let (book, (kind, checks)) = (self.tab().book(), &self.checks);
        checks
            .get(book.now().index())
            .filter(|_| *kind == self.session.kind && book.is_as_launched())
    }

    pub fn run(&mut self, command: &Command) {
        self.tab_mut().typed = 0;
        self.act(command.run);
    }

    /// As [`Self::transact`], for something that the user did.
    pub fn act(&mut self, action: impl FnOnce(&mut Self) -> Reply) {
        self.message = None;
        self.transact(action);
    }

    /// Runs a change, then brings the modes, the solver and the recovery folder into line with it.
    pub fn transact(&mut self, change: impl FnOnce(&mut Self) -> Reply) {
        match change(self) {
            Ok(remark) => {
                self.message = remark.map(|remark| (remark, Role::Strong)).or(self.message.take())
            }
            Err(refusal) => self.message = Some((refusal, Role::Bad)),
        }
        for (tab, mode) in self.session.tabs.iter_mut().zip(&mut self.modes) {
            if std::mem::take(&mut tab.is_changed)
                && mode.puzzle_changed(tab, &mut self.random).is_err()
            {
                *mode = modes::home();
            }
            self.effects.extend(tab.task().map(Effect::Task));
            self.effects.extend(mode.take_task().map(Effect::Task));
        }
        if !(self.mode().row().is_offered)(self) {
            self.set_mode(modes::home());
        }
        self.record_lesson_progress();
        // Ahead of the other effects, since one of those may be the end.
        self.effects.splice(..0, self.session.reconcile());
    }

    /// How the work that Esc would cancel is getting on.
    pub fn busy_with(&self) -> Option<String> {
        if self.is_waiting_for_file {
            return Some("Working on the file.".to_owned());
        }
        self.export.as_ref().filter(|_| self.dialog.is_none()).map(RunningExport::status)
    }

    /// How long until [`Self::tick`] has something to do. `None` is idle.
    pub fn wake_in(&self, now: Duration) -> Option<Duration> {
        self.mode().wake_at().filter(|_| self.dialog.is_none()).map(|time| time.saturating_sub(now))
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
        (self.session.kind, self.press) = (kind, None);
        Ok(None)
    }

    pub fn set_mode(&mut self, mode: Box<dyn Mode>) {
        self.modes[self.session.kind as usize] = mode;
        (self.tab_mut().scroll, self.tab_mut().is_changed, self.press) = (None, false, None);
    }

    pub fn start(&mut self, row: &ModeRow, start: Start) -> Result<(), String> {
        (row.start)(self, start).map(|mode| self.set_mode(mode))
    }

    /// Goes to a mode from wherever the current one stands.
    pub fn enter(&mut self, row: &ModeRow) -> Reply {
        if row.name != self.mode().row().name {
            self.start(row, self.mode().standing())
                .map_err(|cause| format!("Not yet: {cause}."))?;
        }
        Ok(None)
    }

    /// Opens a document on its tab. What was there stays in the undo history.
    pub fn open(&mut self, opened: Opened) -> Reply {
        self.show_tab(opened.document.kind().unwrap_or(self.session.kind))?;
        let hides_work = self.tab().book().is_unsaved();
        self.tab_mut().change(|book| book.open(opened));
        Ok(hides_work.then(|| {
            format!("Opened. In edit mode, {} brings back the unsaved puzzle.", puzzle::UNDO.key())
        }))
    }

    /// Undoes the innermost thing that is going on.
    pub fn back(&mut self) -> Reply {
        if self.dialog.take().is_some() | self.press.take().is_some() {
            self.mode_and_tab().0.interrupt();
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
        if modes::edit::is_editing(self) {
            self.tab_mut().findings.stop_proving();
        }
        self.set_mode(modes::home());
        Ok(None)
    }
}
