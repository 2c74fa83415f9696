//! Working through a lesson. A page opens its puzzle in an ordinary mode, under a few sentences.

use std::sync::Arc;

use super::commands::general::PALETTE;
use super::commands::key::*;
use super::commands::{commands, row};
use super::dialogs::menu::{Item, Menu};
use super::modes::edit::is_editing;
use super::modes::quiz::Quiz;
use super::modes::{self, Start};
use super::session::{Opened, Origin, WorkId, Workbook};
use super::{App, Reply};
use crate::files::Document;
use crate::files::lessons::{self, Activity, Lesson, Page};
use crate::search::Direction;

pub struct Course {
    pub lesson: Lesson,
    pub index: usize,
    /// The page's document. The lesson shows only while that does.
    work: WorkId,
}

commands! { LESSONS "Lessons":
    row("previous or next page").when(|app| app.course().is_some()).footer("page") => {
        PREVIOUS_PAGE "previous page" [key('[')] |app| app.turn_page(Direction::Back);
        NEXT_PAGE "next page" [key(']')] |app| app.turn_page(Direction::Forward);
    }
    row("keep the puzzle, without the lesson").when(|app| app.course().is_some()) => {
        LEAVE "leave the lesson" [] |app| {
            app.course = None;
            Ok(None)
        };
    }
    row("choose a ten-minute lesson").footer_if("lessons", |app| is_editing(app) && app.course().is_none()) => {
        CHOOSE "lessons" [key('L')] |app| choose(app, "Each takes about ten minutes.");
    }
}

impl Course {
    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }
}

fn choose(app: &mut App, text: &str) -> Reply {
    let item = |(key, lesson): (char, Lesson)| {
        let done = if app.lessons_done.contains(&lesson.name) { "  ✓ done" } else { "" };
        Item::new(key, format!("{}{done}", lesson.title), move |app| app.begin_lesson(lesson))
    };
    let next = Lesson::all().position(|lesson| !app.lessons_done.contains(&lesson.name));
    let menu = Menu::new("Lessons", text, ('1'..).zip(Lesson::all()).map(item).collect());
    app.show(menu.at(next.unwrap_or(0)))
}

impl App {
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref().filter(|course| course.work == self.tab().work().id)
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) -> Reply {
        self.open_page(lesson, 0)
    }

    fn open_page(&mut self, lesson: Lesson, index: usize) -> Reply {
        let Page { case, goal, activity, .. } = lesson.pages[index].clone();
        self.open(Opened {
            document: Document { goal, cases: vec![Arc::unwrap_or_clone(case)] },
            origin: Origin::Given,
        })?;
        (self.course, self.is_focused) =
            (Some(Course { lesson, index, work: self.tab().work().id }), false);
        let search = |algorithm, step| Start { algorithm: Some(algorithm), step, scene: None };
        match activity {
            Activity::Edit(_) => self.set_mode(modes::home()),
            Activity::Step(algorithm, step) => {
                self.start(&modes::step::ROW, search(algorithm, Some(step)))?
            }
            Activity::Play => self.start(&modes::play::ROW, Start::default())?,
            Activity::Quiz(algorithm) => self.start(&modes::quiz::ROW, search(algorithm, None))?,
            Activity::Ask(poll, moment) => {
                self.set_mode(Box::new(Quiz::of_poll(self.tab(), poll, moment)?))
            }
        }
        Ok(None)
    }

    pub fn turn_page(&mut self, direction: Direction) -> Reply {
        let Some(course) = self.course() else { return Ok(None) };
        let lesson = course.lesson.clone();
        let next = direction.moved(course.index, 1);
        if next == course.index {
            return Err("This is the first page.".to_owned());
        }
        if direction == Direction::Forward {
            self.hand_in_task();
        }
        if next == lesson.pages.len() {
            let text = "That was the last page. Choose another lesson, or press Esc to stay.";
            return choose(self, text);
        }
        let leaves_edits = self.tab().book().is_unsaved();
        self.open_page(lesson, next)?;
        if leaves_edits {
            let key = PALETTE.key();
            return Ok(Some(format!(
                "Your edits to that page are unsaved. Press {key} to get back to them."
            )));
        }
        Ok(None)
    }

    /// The answer to a solved task has done its job, so it is not work to keep once it is handed in.
    /// A title or a note of the learner's own is no part of an answer, and still is.
    fn hand_in_task(&mut self) {
        let is_solved = self.task_report().is_some_and(|(_, is_done)| is_done);
        let now = self.tab().work().case();
        let given = self.tab().work().original();
        if is_solved && now.title == given.title && now.note == given.note {
            self.tab_mut().change(Workbook::discard_shown);
        }
    }

    /// A lesson counts as done once its last page is reached.
    pub(super) fn note_progress(&mut self) {
        let finished = self.course().filter(|course| course.index + 1 == course.lesson.pages.len());
        let Some(name) = finished.map(|course| course.lesson.name.clone()) else { return };
        if let (true, Some(folder)) = (self.lessons_done.insert(name.clone()), self.folder.clone())
        {
            let failure = |error| format!("This lesson could not be marked as done: {error}.");
            _ = self.errand(
                move |_| lessons::mark_done(&folder, &name),
                move |_, result| result.map(|()| None).map_err(failure),
            );
        }
    }

    /// How the page's task stands, and whether it is done.
    pub fn task_report(&self) -> Option<(String, bool)> {
        let Activity::Edit(Some(task)) = self.course()?.page().activity else { return None };
        let (tab, work) = (self.tab(), self.tab().work());
        let answer = tab.findings.answer.as_ref().filter(|_| {
            tab.goal() == self.course().map_or(tab.goal(), |course| course.page().goal)
        });
        Some(
            match task.judge(
                &work.original().listing,
                tab.listing(),
                answer.map(|answer| &answer.solution),
            ) {
                Ok(()) => (
                    format!(
                        "Solved. That does it. Press {} to hand it in and turn the page.",
                        NEXT_PAGE.key()
                    ),
                    true,
                ),
                Err(lack) => (lack, false),
            },
        )
    }
}
