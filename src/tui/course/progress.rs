//! The learner's record as the explorer keeps it: in memory, and added to on disk as it grows.

use std::fmt;

use crate::files::lessons::{self, Activity, Help, LearnerRecord, Lesson, RecordEntry, Try};
use crate::tui::App;

#[derive(Default)]
pub struct LearnerProgress {
    record: LearnerRecord,
    /// The entries that have yet to be written.
    unwritten: Vec<RecordEntry>,
    /// A failure to write is reported only once, so that it does not cover every page's words.
    has_reported_failure: bool,
}

#[derive(Clone, Copy)]
pub struct PageOfLesson<'a> {
    lesson: &'a Lesson,
    pub index: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub struct GivenAnswer {
    pub text: String,
    pub is_right: bool,
}

/// How many of a lesson's pages have been passed, and how many must be.
#[derive(Clone, Copy)]
pub struct PageTally {
    pub passed: usize,
    pub demanded: usize,
}

impl fmt::Display for PageTally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {} passed", self.passed, self.demanded)
    }
}

/// How a page that demands something stands in the record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageStanding {
    Skipped,
    /// It has been tried, and not yet passed.
    Missed,
    /// It has been tried with help, and not yet passed without.
    Helped,
    PassedAfterMiss,
    PassedAtOnce,
}

impl<'a> PageOfLesson<'a> {
    pub fn new(lesson: &'a Lesson, index: usize) -> Self {
        Self { lesson, index }
    }

    /// Each page of a lesson that demands something.
    pub fn all_demanding(lesson: &'a Lesson) -> Vec<Self> {
        let pages = (0..lesson.pages.len()).map(|index| Self::new(lesson, index));
        pages.filter(|page| page.demand().is_some()).collect()
    }

    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn demand(self) -> Option<String> {
        self.lesson.pages[self.index].demand()
    }
}

impl GivenAnswer {
    pub fn right(text: &str) -> Self {
        Self { text: text.to_owned(), is_right: true }
    }

    pub fn wrong(text: &str) -> Self {
        Self { text: text.to_owned(), is_right: false }
    }
}

impl LearnerProgress {
    pub fn new(record: LearnerRecord) -> Self {
        Self { record, ..Self::default() }
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.record.is_done(&lesson.name)
    }

    pub fn tally(&self, lesson: &Lesson) -> PageTally {
        let pages = PageOfLesson::all_demanding(lesson);
        let passed = pages.iter().filter(|&&page| self.has_passed(page)).count();
        PageTally { passed, demanded: pages.len() }
    }

    /// The index of the page where the lesson was left. One that is done begins again.
    pub(super) fn page_to_resume(&self, lesson: &Lesson) -> usize {
        match self.record.last_page(&lesson.name) {
            Some(number) if !self.is_done(lesson) => number.min(lesson.pages.len()) - 1,
            _ => 0,
        }
    }

    pub(super) fn has_passed(&self, page: PageOfLesson) -> bool {
        let Some(demand) = page.demand() else { return false };
        self.record.has_passed(&page.lesson.name, page.number(), &demand)
    }

    pub(super) fn standing(&self, page: PageOfLesson) -> PageStanding {
        let tries = self.tries_on(page);
        if !self.has_passed(page) {
            return match tries.last() {
                None => PageStanding::Skipped,
                Some(last) if last.help == Help::None => PageStanding::Missed,
                Some(_) => PageStanding::Helped,
            };
        }
        if tries.iter().all(|tried| tried.is_right) {
            PageStanding::PassedAtOnce
        } else {
            PageStanding::PassedAfterMiss
        }
    }

    /// A try at some other question is left out, since the author may have moved the pages. A quiz
    /// has many questions, which cannot be told apart in that way.
    fn tries_on(&self, page: PageOfLesson) -> Vec<&Try> {
        let demand = page.demand().unwrap_or_default();
        let is_quiz = matches!(page.lesson.pages[page.index].activity, Activity::Quiz(_));
        let mut tries = Vec::new();
        for tried in self.record.tries() {
            let is_on_page = tried.page == page.number() && tried.lesson == page.lesson.name;
            if is_on_page && (is_quiz || tried.question == demand) {
                tries.push(tried);
            }
        }
        tries
    }

    /// Going over a page that is already passed adds nothing to the record.
    pub(super) fn add_try(
        &mut self,
        page: PageOfLesson,
        question: &str,
        answer: &GivenAnswer,
        help: Help,
    ) {
        if self.has_passed(page) {
            return;
        }
        let help = if self.was_advised(page) { help.max(Help::Hints) } else { help };
        self.add(RecordEntry::Tried(Try {
            lesson: page.lesson.name.clone(),
            page: page.number(),
            question: question.to_owned(),
            answer: answer.text.clone(),
            is_right: answer.is_right,
            help,
        }));
    }

    fn was_advised(&self, page: PageOfLesson) -> bool {
        self.record.was_advised(&page.lesson.name, page.number())
    }

    pub(super) fn note_advice(&mut self, page: PageOfLesson) {
        if !self.was_advised(page) {
            let lesson = page.lesson.name.clone();
            self.add(RecordEntry::Advised { lesson, page: page.number() });
        }
    }

    pub(super) fn pass(&mut self, page: PageOfLesson) {
        let Some(question) = page.demand() else { return };
        if !self.has_passed(page) {
            let lesson = page.lesson.name.clone();
            self.add(RecordEntry::Passed { lesson, page: page.number(), question });
        }
    }

    /// Notes the page on show, and whether its lesson is now done.
    fn reach(&mut self, page: PageOfLesson) {
        let lesson = page.lesson;
        if self.is_done(lesson) {
            return;
        }
        if self.page_to_resume(lesson) != page.index {
            self.add(RecordEntry::Reached { lesson: lesson.name.clone(), page: page.number() });
        }

        // A lesson that demands nothing is done once it has been read.
        let PageTally { passed, demanded } = self.tally(lesson);
        let is_finished =
            if demanded == 0 { page.number() == lesson.pages.len() } else { passed == demanded };
        if is_finished {
            self.add(RecordEntry::Finished { lesson: lesson.name.clone() });
        }
    }

    fn add(&mut self, entry: RecordEntry) {
        self.record.add(entry.clone());
        self.unwritten.push(entry);
    }
}

impl App {
    pub(super) fn save_progress(&mut self) {
        if let Some(course) = &self.course {
            self.progress.reach(PageOfLesson::new(&course.lesson, course.index));
        }
        let entries = std::mem::take(&mut self.progress.unwritten);
        let Some(folder) = self.folder.clone() else { return };
        if entries.is_empty() {
            return;
        }

        // Asking for the work cannot fail. A failure to write is reported when it comes.
        _ = self.file_task(
            move |_| lessons::append(&folder, &entries),
            |app, outcome| match outcome {
                Err(error) if !app.progress.has_reported_failure => {
                    app.progress.has_reported_failure = true;
                    Err(format!("Your progress in lessons cannot be saved: {error}."))
                }
                _ => Ok(None),
            },
        );
    }
}
