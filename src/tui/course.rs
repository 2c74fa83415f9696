//! Working through a lesson. A page opens its puzzle in an ordinary mode, under a few sentences.

use super::commands::general::PALETTE;
use super::commands::key::key;
use super::commands::{commands, row};
use super::dialogs::menu::{Menu, MenuItem};
use super::modes::card::{Ballot, Card, Topic};
use super::modes::{self, Start, is_editing};
use super::session::{Opened, Origin, WorkId, Workbook};
use super::{App, Reply};
use crate::files::lessons::{self, Activity, Lesson, LessonPage, SearchStep};
use crate::search::Direction;

/// The lesson that is under way.
pub struct Course {
    pub lesson: Lesson,
    /// The index of the page on show.
    pub index: usize,
    /// The page's document. The lesson shows only while that does.
    work: WorkId,
}

/// How a page's task stands.
pub struct TaskStatus {
    pub text: String,
    pub is_solved: bool,
}

commands! { LESSONS "Lessons":
    row("previous or next page").when(is_in_lesson).footer("page") => {
        PREVIOUS_PAGE "previous page" [key('[')] |app| app.turn_page(Direction::Back);
        NEXT_PAGE "next page" [key(']')] |app| app.turn_page(Direction::Forward);
    }
    row("keep the puzzle, without the lesson").when(is_in_lesson) => {
        LEAVE "leave the lesson" [] leave_lesson;
    }
    row("choose a ten-minute lesson").footer_if("lessons", is_editing_freely) => {
        CHOOSE "lessons" [key('L')] |app| show_lessons(app, "Each takes about ten minutes.");
    }
}

impl Course {
    pub fn page(&self) -> &LessonPage {
        &self.lesson.pages[self.index]
    }

    fn is_on_last_page(&self) -> bool {
        self.index + 1 == self.lesson.pages.len()
    }
}

fn is_in_lesson(app: &App) -> bool {
    app.course().is_some()
}

/// Whether edit mode is on show, outside any lesson.
pub fn is_editing_freely(app: &App) -> bool {
    is_editing(app) && !is_in_lesson(app)
}

fn leave_lesson(app: &mut App) -> Reply {
    app.course = None;
    Ok(None)
}

/// Shows the menu of lessons, with its cursor on the first that is not done.
fn show_lessons(app: &mut App, text: &str) -> Reply {
    let mut items = Vec::new();
    let mut first_not_done = None;
    for (key, lesson) in ('1'..).zip(Lesson::all()) {
        let mut label = lesson.title.clone();
        if app.lessons_done.contains(&lesson.name) {
            label += "  ✓ done";
        } else if first_not_done.is_none() {
            first_not_done = Some(items.len());
        }
        items.push(MenuItem::new(key, label, move |app| app.begin_lesson(lesson)));
    }
    let menu = Menu::new("Lessons", text, items);
    app.show(menu.at(first_not_done.unwrap_or(0)))
}

impl App {
    /// The lesson that is under way, if its page's document is on show.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref().filter(|course| course.work == self.tab().work().id)
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) -> Reply {
        self.open_page(lesson, 0)
    }

    fn open_page(&mut self, lesson: Lesson, index: usize) -> Reply {
        let page = lesson.pages[index].clone();
        self.open(Opened { document: page.puzzle.document(), origin: Origin::Lesson })?;
        // A lesson's puzzle must not set a program running.
        self.forget_program(self.session.kind);

        self.course = Some(Course { lesson, index, work: self.tab().work().id });
        self.is_focused = false;
        self.start_activity(page)?;
        Ok(None)
    }

    fn start_activity(&mut self, page: LessonPage) -> Result<(), String> {
        match page.activity {
            Activity::Edit(_) => self.set_mode(modes::home()),
            Activity::Step(SearchStep { algorithm, step }) => {
                let start = Start { algorithm: Some(algorithm), step: Some(step), scene: None };
                self.start(&modes::step::ROW, start)?;
            }
            Activity::Play => self.start(&modes::play::ROW, Start::default())?,
            Activity::Quiz(algorithm) => {
                let start = Start { algorithm: Some(algorithm), ..Start::default() };
                self.start(&modes::quiz::ROW, start)?;
            }
            Activity::Ask(poll, moment) => {
                let topic = Topic::picture(self.tab().puzzle(), moment)?;
                let ballot = Some(Ballot::new(poll, &mut self.random));
                self.set_mode(Box::new(Card { topic, ballot }));
            }
            Activity::Read(poll) => {
                let ballot = poll.map(|poll| Ballot::new(poll, &mut self.random));
                self.set_mode(Box::new(Card { topic: Topic::Text(page.text), ballot }));
            }
        }
        Ok(())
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
            return show_lessons(self, text);
        }

        let leaves_edits = self.tab().book().is_unsaved();
        self.open_page(lesson, next)?;
        if !leaves_edits {
            return Ok(None);
        }
        let key = PALETTE.key();
        Ok(Some(format!("Your edits to that page are unsaved. Press {key} to get back to them.")))
    }

    /// Discards the edits that solved the task, since they have done their job. A title or a note
    /// that the learner wrote is no part of the answer, so a page with one stays as unsaved work.
    fn hand_in_task(&mut self) {
        let is_solved = self.task_status().is_some_and(|status| status.is_solved);
        let now = self.tab().work().case();
        let given = self.tab().work().original();
        let has_own_words = now.title != given.title || now.note != given.note;
        if is_solved && !has_own_words {
            self.tab_mut().change(Workbook::discard_shown);
        }
    }

    /// Marks the lesson as done once its last page is reached.
    pub(super) fn record_lesson_progress(&mut self) {
        let Some(course) = self.course() else { return };
        if !course.is_on_last_page() {
            return;
        }
        let name = course.lesson.name.clone();
        let is_newly_done = self.lessons_done.insert(name.clone());
        if !is_newly_done {
            return;
        }

        let Some(folder) = self.folder.clone() else { return };
        // Asking for the work cannot fail. A failure to write is reported when it comes.
        _ = self.file_task(
            move |_| lessons::mark_done(&folder, &name),
            |_, result| match result {
                Ok(()) => Ok(None),
                Err(error) => Err(format!("This lesson could not be marked as done: {error}.")),
            },
        );
    }

    /// How the page's task stands, if it has one.
    pub fn task_status(&self) -> Option<TaskStatus> {
        let page = self.course()?.page();
        let Activity::Edit(Some(task)) = page.activity else { return None };
        let tab = self.tab();

        // An answer for the other goal is not the answer that the task asks about.
        let solution = match &tab.findings.answer {
            Some(answer) if tab.goal() == page.puzzle.goal => Some(&answer.solution),
            _ => None,
        };
        let given = &tab.work().original().listing;
        if let Err(lack) = task.judge(given, tab.listing(), solution) {
            return Some(TaskStatus { text: lack, is_solved: false });
        }

        let key = NEXT_PAGE.key();
        let text = format!("Solved. That does it. Press {key} to hand it in and turn the page.");
        Some(TaskStatus { text, is_solved: true })
    }
}
