//! How actions change the state. Nothing here does I/O: it asks for effects instead.

mod dialogs;
mod files;
mod input;
mod prompts;

use super::action::{Action, EditAction, ModeName, StepAction, ViewAction};
use super::app::{App, Launch};
use super::effect::{DiskWork, Effect, Report};
use super::modes::Mode;
use super::modes::edit::{self, Tool};
use super::modes::play::Game;
use super::modes::step::Stepper;
use super::overlay::{Overlay, Then, Writing};
use super::picker::{Picker, Source};
use super::tab::Reply;
use crate::puzzle::{Algorithm, Kind};
use crate::search::Direction;

impl App {
    /// Fails if the launch asks for a search that cannot run.
    pub fn launch(launch: Launch) -> Result<Self, String> {
        let search = launch.search;
        let mut app = Self::new(launch);
        if let Some((algorithm, step)) = search {
            let mut stepper = Stepper::new(app.tab(), algorithm)?;
            stepper.update(app.tab(), StepAction::To(step))?;
            app.mode = Mode::Step(Box::new(stepper));
        } else if app.marked().is_some() {
            app.mode = Mode::Review;
        }
        app.settle();
        Ok(app)
    }

    pub fn update(&mut self, action: Action) {
        self.message = None;
        if !matches!(action, Action::View(ViewAction::SelectDigit(_))) {
            self.tab_mut().typed = 0;
        }
        self.transact(|app| app.perform(action));
    }

    pub fn receive(&mut self, report: Report) {
        self.transact(|app| {
            match (report, app.picker()) {
                (Report::Exists(writing, path), _) => return app.ask_to_replace(writing, path),
                (Report::Written(writing, path, result), _) => {
                    return app.written(writing, path, result);
                }
                (Report::Found(revision, finding), _) => {
                    app.tabs[Kind::Rings as usize].receive(revision, finding)
                }
                (Report::Listed(folder, entries), Some(picker)) => {
                    picker.receive_listing(folder, entries)
                }
                (Report::Read(path, document), Some(picker)) => {
                    let document = document.map_err(|error| error.to_string());
                    picker.receive_preview(Source::File(path), Some(document));
                }
                (Report::Listed(..) | Report::Read(..), None) => {}
            }
            Ok(None)
        });
    }

    /// Does a slice of the work that [`Self::wake_in`] announces.
    pub fn work(&mut self) {
        if let Mode::Step(stepper) = &mut self.mode {
            let reply = stepper.work();
            self.say(reply);
        }
    }

    /// Runs a change, then brings modes, the solver and the picker into line with it.
    fn transact(&mut self, change: impl FnOnce(&mut Self) -> Reply) {
        let before = self.tabs.each_ref().map(|tab| tab.revision);
        let reply = change(self);
        self.say(reply);
        for kind in Kind::ALL {
            if self.tabs[kind as usize].revision == before[kind as usize] {
                continue;
            }
            let is_marked = self.marked().is_some();
            let (tab, mode) = (
                &self.tabs[kind as usize],
                if kind == self.kind { &mut self.mode } else { &mut self.other_mode },
            );

            *mode = match mode {
                Mode::Step(stepper) => stepper
                    .restarted(tab, stepper.main.algorithm)
                    .map_or(Mode::EDIT, |stepper| Mode::Step(Box::new(stepper))),
                Mode::Play(_) if tab.puzzle().is_posed(tab.goal()) => Mode::Play(Game::new(None)),
                Mode::Review if is_marked => Mode::Review,
                _ => Mode::EDIT,
            };
            self.drag = None;
        }
        if matches!(self.mode, Mode::Review) && self.marked().is_none() {
            self.mode = Mode::EDIT;
        }
        self.settle();
    }

    fn settle(&mut self) {
        let rings = &self.tabs[Kind::Rings as usize];
        if self.dispatched.replace(rings.revision) != Some(rings.revision) {
            self.effects.extend(rings.job().map(Effect::Solve));
        }
        self.refresh_picker();
    }

    fn picker(&mut self) -> Option<&mut Picker> {
        match &mut self.overlay {
            Some(Overlay::Picker(picker)) => Some(picker),
            _ => None,
        }
    }

    fn open(&mut self, overlay: Overlay) -> Reply {
        (self.overlay, self.drag) = (Some(overlay), None);
        Ok(None)
    }

    fn request(&mut self, effect: Effect) -> Reply {
        self.effects.push(effect);
        Ok(None)
    }

    fn perform(&mut self, action: Action) -> Reply {
        match action {
            Action::Quit => return self.quit(),
            Action::Suspend => return self.request(Effect::Suspend),
            Action::Overlay(action) => return self.in_dialog(action),
            Action::Back if self.overlay.take().is_some() => return Ok(None),
            // Any other action was chosen from the help, which has then done its job.
            _ => self.overlay = None,
        }
        let tab = &mut self.tabs[self.kind as usize];
        match (action, &mut self.mode) {
            (Action::View(action), _) => tab.view(action, &self.hits),
            (Action::Edit(action), Mode::Edit(tool)) => edit::update(tab, tool, action),
            (
                Action::Edit(
                    action @ (EditAction::Undo
                    | EditAction::Redo
                    | EditAction::Clear
                    | EditAction::ToggleGoal),
                ),
                _,
            ) => edit::update(tab, &mut Tool::Idle, action),
            (Action::Step(action), Mode::Step(stepper)) => stepper.update(tab, action),
            (Action::Play(action), Mode::Play(game)) => game.update(tab, action),
            (Action::Back, _) => self.back(),
            (Action::Help, _) => self.open(Overlay::Help { scroll: 0 }),
            (Action::OtherTab, _) => self.show_tab(self.kind.other()),
            (Action::ShowTab(kind), _) => self.show_tab(kind),
            (Action::Enter(name), _) => self.enter(name),
            (Action::Case(direction), _) => self.turn_page(direction),
            (Action::Open, _) => self.open(Overlay::Picker(Box::new(Picker::new(self.kind)))),
            (Action::Save, _) => self.save(Then::Stay),
            (Action::SaveAs, _) => self.ask_for_path(Writing::Document(Then::Stay)),
            (Action::Export, _) => self.ask_for_path(Writing::Picture),
            (Action::Restore, _) => self.restore(),
            (Action::Discard, _) => {
                let files = self.offered.drain(..).map(|rescued| rescued.file).collect();
                self.request(Effect::Disk(DiskWork::Remove(files)))
            }
            (Action::ShowCommand, _) => self.show_command(),
            (Action::Why, _) => self.show_why(),
            (Action::Ask(question), _) => self.ask(question),
            (Action::ChooseShape, _) => self.choose_shape(),
            (Action::ChooseEvent, _) => self.choose_event(),
            _ => Ok(None),
        }
    }

    fn back(&mut self) -> Reply {
        let handled = self.drag.take().is_some()
            || match &mut self.mode {
                Mode::Edit(Tool::Idle) => self.tabs[self.kind as usize].selected.take().is_some(),
                Mode::Step(stepper) => stepper.back(),
                _ => false,
            };
        if !handled {
            self.mode = Mode::EDIT;
        }
        Ok(None)
    }

    fn show_tab(&mut self, kind: Kind) -> Reply {
        if std::mem::replace(&mut self.kind, kind) != kind {
            std::mem::swap(&mut self.mode, &mut self.other_mode);
            self.drag = None;
        }
        Ok(None)
    }

    fn enter(&mut self, name: ModeName) -> Reply {
        let cannot = |cause: String| format!("Not yet: {cause}.");
        let search = || Stepper::new(self.tab(), Algorithm::all(self.kind)[0]).map_err(cannot);
        self.mode = match (name, &self.mode) {
            (ModeName::Edit, _) => Mode::EDIT,
            (name, mode) if name == mode.name() => return Ok(None),
            (ModeName::Step, _) => Mode::Step(Box::new(search()?)),
            (ModeName::Play, Mode::Step(stepper)) => Mode::Play(Game::new(Some(stepper.now().1))),
            // What cannot be searched cannot be played either.
            (ModeName::Play, _) => search().map(|_| Mode::Play(Game::new(None)))?,
            (ModeName::Review, _) => Mode::Review,
        };
        let tab = self.tab_mut();
        tab.scroll = None;
        match name {
            ModeName::Play => tab.select(tab.selected.unwrap_or(0)),
            ModeName::Step | ModeName::Review => tab.selected = None,
            ModeName::Edit => {}
        }
        self.drag = None;
        Ok(None)
    }

    fn turn_page(&mut self, direction: Direction) -> Reply {
        let book = self.tab().book();
        let index = direction.moved(book.index(), 1);
        if index == book.index() || index == book.cases() {
            return Err(format!(
                "There is no {} case.",
                if direction == Direction::Forward { "later" } else { "earlier" }
            ));
        }
        self.tab_mut().switch(|book| book.go_to(index));
        Ok(None)
    }
}
