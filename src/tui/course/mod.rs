//! Working through a lesson. A page opens its puzzle in an ordinary mode, under a few sentences.
//!
//! Pages turn freely, but a lesson is done only once each page that demands something is passed.
//! The modes know little of this. After every command, `marking` looks at where the mode stands.

mod commands;
mod locking;
mod marking;
mod menus;
mod progress;
mod status;

pub use self::commands::{LESSONS, NEXT_PAGE, PREVIOUS_PAGE, REVIEW, is_editing_freely};
use self::marking::PageVisit;
pub use self::progress::LearnerProgress;
use super::commands::general::PALETTE;
use super::modes::card::{self, Ballot, Card, Topic};
use super::modes::quiz::Quiz;
use super::modes::{self, ModeRow, Start};
use super::session::{Opened, Origin, WorkId, Workbook};
use super::{App, Reply};
use crate::files::Document;
use crate::files::lessons::{Activity, LearnerRecord, Lesson, LessonPage, SearchStep, TaskVerdict};
use crate::search::Direction;

/// The lesson that is under way.
pub struct Course {
    pub lesson: Lesson,
    /// The index of the page on show.
    pub index: usize,
    /// The page's document. The lesson shows only while that does.
    work: WorkId,
    visit: PageVisit,
}

impl Course {
    pub fn page(&self) -> &LessonPage {
        &self.lesson.pages[self.index]
    }

    /// The mode that the page opens in.
    fn own_mode(&self) -> &'static ModeRow {
        match self.page().activity {
            Activity::Edit(_) => &modes::edit::ROW,
            Activity::Step(_) => &modes::step::ROW,
            Activity::Play => &modes::play::ROW,
            Activity::Quiz(_) => &modes::quiz::ROW,
            Activity::Ask(..) | Activity::Read(_) => &card::ROW,
        }
    }
}

impl App {
    /// The lesson that is under way, if its page's document is on show.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref().filter(|course| course.work == self.tab().work().id)
    }

    fn course_mut(&mut self) -> Option<&mut Course> {
        let shown = self.tab().work().id;
        self.course.as_mut().filter(|course| course.work == shown)
    }

    /// Only a lesson's page of text has no puzzle on show.
    pub fn shows_puzzle(&self) -> bool {
        self.course().is_none_or(|course| !course.page().is_text_alone())
    }

    /// Opens a lesson at the page where it was left.
    pub fn begin_lesson(&mut self, lesson: Lesson) -> Reply {
        let index = self.progress.page_to_resume(&lesson);
        self.open_page(lesson, index)?;
        if index == 0 {
            return Ok(None);
        }
        Ok(Some(format!("You left off on this page. {} goes back.", PREVIOUS_PAGE.key())))
    }

    /// Takes in the record of earlier runs. A lesson that the launch began then resumes.
    pub fn take_up_record(&mut self, record: LearnerRecord) {
        self.progress = LearnerProgress::new(record);
        let Some(course) = self.course() else { return };
        let lesson = course.lesson.clone();
        // An offer of recovered work matters more than the remark on resuming.
        let offer = self.message.clone();
        self.transact(|app| app.begin_lesson(lesson));
        if offer.is_some() {
            self.message = offer;
        }
    }

    pub fn turn_page(&mut self, direction: Direction) -> Reply {
        let Some(course) = self.course() else { return Ok(None) };
        let next = direction.moved(course.index, 1);
        if next == course.index {
            return Err("This is the first page.".to_owned());
        }
        if next == course.lesson.pages.len() {
            let ending = menus::ending(&course.lesson, &self.progress);
            self.hand_in_task();
            return self.show(ending);
        }

        if direction == Direction::Forward {
            self.hand_in_task();
        }
        self.go_to_page(next)
    }

    fn go_to_page(&mut self, index: usize) -> Reply {
        let Some(course) = &self.course else { return Ok(None) };
        let leaves_edits = self.tab().book().is_unsaved();
        self.open_page(course.lesson.clone(), index)?;
        if !leaves_edits {
            return Ok(None);
        }
        let key = PALETTE.key();
        Ok(Some(format!("Your edits to that page are unsaved. Press {key} to get back to them.")))
    }

    fn open_page(&mut self, lesson: Lesson, index: usize) -> Result<(), String> {
        let document = lesson.pages[index].puzzle.document();
        self.open(Opened { document, origin: Origin::Lesson })?;
        // A lesson's puzzle must not set a program running.
        self.forget_program(self.session.kind);

        let work = self.tab().work().id;
        self.course = Some(Course { lesson, index, work, visit: PageVisit::default() });
        self.is_focused = false;
        self.start_activity()
    }

    /// Whether the page on show is a quiz, which may go on to fresh puzzles.
    pub fn is_on_quiz_page(&self) -> bool {
        self.course().is_some_and(|course| matches!(course.page().activity, Activity::Quiz(_)))
    }

    /// Puts another puzzle in the place of the page's own, and stays in the lesson.
    pub fn open_on_page(&mut self, document: Document) -> Reply {
        let remark = self.open(Opened { document, origin: Origin::Lesson })?;
        let work = self.tab().work().id;
        if let Some(course) = &mut self.course {
            course.work = work;
        }
        Ok(remark)
    }

    /// Starts the page's own mode afresh.
    fn start_activity(&mut self) -> Result<(), String> {
        let Some(course) = self.course() else { return Ok(()) };
        let page = course.page().clone();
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

    /// Goes back to the page's own mode, if another is on show.
    pub(super) fn return_to_page(&mut self) -> Result<(), String> {
        if self.has_left_pages_mode() { self.start_activity() } else { Ok(()) }
    }

    /// A quiz on another search counts as another mode.
    fn has_left_pages_mode(&self) -> bool {
        let Some(course) = self.course() else { return false };
        match (&course.page().activity, self.mode_as::<Quiz>()) {
            (Activity::Quiz(algorithm), Some(quiz)) => quiz.algorithm() != algorithm,
            _ => !course.own_mode().is(self.mode().row()),
        }
    }

    /// Discards the edits that solved the task, since they have done their job. A title or a note
    /// that the learner wrote is no part of the answer, so a page with one stays as unsaved work.
    fn hand_in_task(&mut self) {
        let is_solved = self.task_verdict() == Some(TaskVerdict::Solved);
        let now = self.tab().work().case();
        let given = self.tab().work().original();
        let has_own_words = now.title != given.title || now.note != given.note;
        if is_solved && !has_own_words {
            self.tab_mut().change(Workbook::discard_shown);
        }
    }

    /// Brings the lesson into line with whatever a command has done.
    pub(super) fn follow_course(&mut self) {
        self.mark_page();
        self.keep_page_locked();
        self.save_progress();
    }
}
