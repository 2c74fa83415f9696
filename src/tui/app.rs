//! The explorer's whole state.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Position;

use super::action::{Action, ModeName, Question};
use super::answer::Revision;
use super::effect::Effect;
use super::hits::Hits;
use super::keymap::Scope;
use super::modes::Mode;
use super::modes::edit::Tool;
use super::overlay::Overlay;
use super::tab::{Reply, Tab};
use super::theme::Look;
use super::workbook::{Origin, Workbook};
use crate::files::Document;
use crate::files::examples::{self, Example};
use crate::files::recovery::Rescued;
use crate::goal::Goal;
use crate::judge::Marked;
use crate::puzzle::{Algorithm, Kind};
use crate::random::Random;
use crate::rings::Ring;

/// What the command line asks the explorer to start with.
pub struct Launch {
    /// It must have a case.
    pub document: Option<(Document, Origin)>,
    pub kind: Kind,
    pub goal: Option<Goal>,
    pub case: usize,
    pub search: Option<(Algorithm, u64)>,
    /// A program's answer to each case.
    pub marks: Vec<Marked>,
    pub look: Look,
}

/// A press of the mouse that has not yet been released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Ring { ring: Ring, to: Position },
    Canvas { last: Position, has_moved: bool },
    Scrubber,
}

pub enum Message {
    Remark(String),
    Refusal(String),
}

pub struct App {
    pub tabs: [Tab; 2],
    pub kind: Kind,
    pub mode: Mode,
    /// The mode that the other tab was left in.
    pub other_mode: Mode,
    pub overlay: Option<Overlay>,
    /// It stays until the next action.
    pub message: Option<Message>,
    pub drag: Option<Drag>,
    pub hits: Hits,
    pub look: Look,
    pub random: Random,
    /// Unsaved work from an earlier run, on offer.
    pub offered: Vec<Rescued>,
    /// The files of restored work, which stay until this run has no more need of them.
    pub restored: Vec<PathBuf>,
    /// The tab that `--answer` is for, and its marks.
    pub marks: (Kind, Vec<Marked>),
    pub effects: Vec<Effect>,
    /// The revision of the rings that was last sent to the solver.
    pub dispatched: Option<Revision>,
}

impl App {
    /// In edit mode; the launch's search and marks are for the caller to open.
    pub fn new(launch: Launch) -> Self {
        let Launch { mut document, kind, goal, case, marks, look, .. } = launch;
        let tabs = Kind::ALL.map(|tab_kind| {
            let given = document.take_if(|_| tab_kind == kind);
            let (mut document, origin) = given.unwrap_or_else(|| {
                let (example, document): (Example, _) = examples::opening(tab_kind);
                (document, Origin::Example(example))
            });
            let goal = goal.unwrap_or(document.goal);
            if matches!(origin, Origin::Example(_)) && goal != document.goal {
                document.cases.iter_mut().for_each(|case| case.note.clear());
            }
            let mut book = Workbook::new(Document { goal, ..document }, origin);
            book.go_to(if tab_kind == kind { case } else { 0 });
            Tab::new(book)
        });
        Self {
            tabs,
            kind,
            mode: Mode::EDIT,
            other_mode: Mode::EDIT,
            overlay: None,
            message: None,
            drag: None,
            hits: Hits::default(),
            look,
            random: Random::new(1),
            offered: Vec::new(),
            restored: Vec::new(),
            marks: (kind, marks),
            effects: Vec::new(),
            dispatched: None,
        }
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.kind as usize]
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.kind as usize]
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Tab> {
        [self.kind, self.kind.other()]
            .into_iter()
            .map(|kind| &self.tabs[kind as usize])
            .filter(|tab| tab.book().is_unsaved())
    }

    /// The program's answer to this case, as long as the puzzle is the one that it answered.
    pub fn marked(&self) -> Option<&Marked> {
        let (book, (kind, marks)) = (self.tab().book(), &self.marks);
        marks.get(book.index()).filter(|_| *kind == self.kind && book.is_as_launched())
    }

    pub fn say(&mut self, reply: Reply) {
        match reply {
            Ok(None) => {}
            Ok(Some(remark)) => self.message = Some(Message::Remark(remark)),
            Err(refusal) => self.message = Some(Message::Refusal(refusal)),
        }
    }

    /// How long until there is work to do without being asked. `None` is idle.
    pub fn wake_in(&self) -> Option<Duration> {
        match &self.mode {
            Mode::Step(stepper) if self.overlay.is_none() => stepper.wake_in(),
            _ => None,
        }
    }

    /// The parts of the key table that apply now.
    pub fn scopes(&self) -> Vec<Scope> {
        match &self.overlay {
            None => self.mode_scopes(),
            Some(Overlay::Help { .. } | Overlay::Page { .. }) => {
                vec![Scope::List, Scope::Reading, Scope::Anywhere]
            }
            Some(Overlay::Command(_)) => vec![Scope::Reading, Scope::Anywhere],
            Some(Overlay::Prompt(_)) => vec![Scope::Dialog, Scope::Anywhere],
            Some(Overlay::Menu(_)) => vec![Scope::List, Scope::Dialog, Scope::Anywhere],
            Some(Overlay::Picker(_)) => {
                vec![Scope::List, Scope::Picker, Scope::Dialog, Scope::Anywhere]
            }
        }
    }

    /// The parts of the key table that apply beneath any dialog.
    pub fn mode_scopes(&self) -> Vec<Scope> {
        use Scope::*;
        let own: &[Scope] = match (&self.mode, self.kind) {
            (Mode::Edit(Tool::Carrying(..)), _) => &[Carrying],
            (Mode::Edit(_), Kind::Rings) => &[EditRings, Editing, Answer, Selecting, Numbered],
            (Mode::Edit(_), Kind::Dominoes) => &[EditDominoes, Editing, Answer, Selecting],
            (Mode::Step(_), _) => &[Step, Editing],
            (Mode::Play(_), Kind::Rings) => &[PlayRings, Play, Selecting, Numbered],
            (Mode::Play(_), Kind::Dominoes) => &[PlayDominoes, Play, Selecting, Numbered],
            (Mode::Review, _) => &[Selecting, Numbered],
        };
        let offers = [(!self.offered.is_empty()).then_some(Offer), self.marked().map(|_| Marked)];
        own.iter().copied().chain(offers.into_iter().flatten()).chain([Main, Anywhere]).collect()
    }

    /// Whether an action is worth its place in the footer just now.
    pub fn suggests(&self, action: Action) -> bool {
        match (action, &self.mode) {
            (Action::Enter(ModeName::Step), Mode::Play(_)) => false,
            (Action::Enter(name), mode) => name != mode.name(),
            (Action::Back, Mode::Edit(tool)) => self.overlay.is_some() || *tool != Tool::Idle,
            (Action::Back, _) => self.overlay.is_some(),
            (Action::Step(action), Mode::Step(stepper)) => stepper.offers(action),
            (
                Action::Edit(_) | Action::Ask(Question::Entry) | Action::ChooseShape | Action::Open,
                Mode::Step(_),
            ) => false,
            _ => true,
        }
    }
}
