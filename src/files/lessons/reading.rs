//! Reading a lesson's TOML file. Each mistake is reported at the value that caused it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::lesson::{Activity, Lesson, LessonPage, Poll, PollChoice, SearchStep};
use super::task::EditTask;
use crate::files::error::Fault;
use crate::files::examples::Example;
use crate::files::formats::document::{SavedGoal, check_version, parse, with_newlines};
use crate::files::{Case, Document, Expect, FileError, Limits, Reader};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind};
use crate::vocabulary::Vocabulary;
use crate::words::joined;

/// The most characters of text on a page, which is four lines at 80×24.
const LONGEST_TEXT: usize = 290;
/// How many choices a question may have. Each is chosen by one digit.
const CHOICE_COUNTS: RangeInclusive<usize> = 2..=9;

/// A lesson as its file has it, before any of it is checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct Written {
    #[serde(rename = "version")]
    _version: u64,
    title: String,
    page: Vec<Spanned<WrittenPage>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct WrittenPage {
    text: Spanned<String>,
    example: Option<Spanned<String>>,
    rings: Option<Spanned<String>>,
    dominoes: Option<Spanned<String>>,
    goal: Option<SavedGoal>,
    mode: Option<Spanned<String>>,
    algorithm: Option<Spanned<String>>,
    step: Option<u64>,
    question: Option<Spanned<String>>,
    #[serde(default)]
    choices: Vec<WrittenChoice>,
    task: Option<Spanned<EditTask>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct WrittenChoice {
    text: String,
    #[serde(default)]
    right: bool,
    why: String,
}

/// Whether a text is meant as a lesson, even one with mistakes in it.
pub fn looks_like(text: &str) -> bool {
    // This cheap test comes first, since the text may be a huge puzzle.
    if !text.contains("[[page]]") || text.contains("[[more]]") {
        return false;
    }
    let mut lines = text.split(['\n', '\r']);
    let has_page_header = lines.any(|line| line.trim_start().starts_with("[[page]]"));
    if !has_page_header {
        return false;
    }
    // In valid TOML, that line may be only a part of a long string, such as a document's note.
    match parse::<toml::Table>(&with_newlines(text)) {
        Ok(table) => table.contains_key("page"),
        Err(_) => true,
    }
}

impl Lesson {
    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        read_lesson(name, &with_newlines(text)).map_err(|fault| fault.locate(name, text))
    }
}

fn read_lesson(name: &str, text: &str) -> Result<Lesson, Fault> {
    check_version(text)?;
    let written: Written = parse(text)?;

    let mut pages = Vec::new();
    for written_page in &written.page {
        let offset = written_page.span().start;
        let page = written_page.get_ref().read(offset, pages.last())?;
        pages.push(page);
    }
    if pages.is_empty() {
        return Err(Fault::whole("a lesson needs a [[page]]"));
    }
    Ok(Lesson { name: name.to_owned(), title: written.title, pages })
}

impl WrittenPage {
    /// `offset` is where the page starts in the file, for mistakes that no one value causes.
    fn read(&self, offset: usize, previous: Option<&LessonPage>) -> Result<LessonPage, Fault> {
        let (case, puzzles_goal) = self.case_and_goal(offset, previous)?;
        let goal = self.goal.map_or(puzzles_goal, Goal::from);
        let text = self.text()?;
        let activity = self.activity(offset, case.listing.kind)?;
        let page = LessonPage { text, case, goal, activity };

        // Only edit mode can show a puzzle that is not yet complete.
        if !matches!(page.activity, Activity::Edit(_)) {
            page.puzzle().require_posed().map_err(|cause| Fault::at(offset, cause))?;
        }
        Ok(page)
    }

    /// The page's own puzzle, or else that of the page before.
    fn case_and_goal(
        &self,
        offset: usize,
        previous: Option<&LessonPage>,
    ) -> Result<(Arc<Case>, Goal), Fault> {
        let mut document = match (&self.example, &self.rings, &self.dominoes, previous) {
            (Some(name), None, None, _) => read_example(name)?,
            (None, Some(links), None, _) => read_puzzle(Kind::Rings, links)?,
            (None, None, Some(tiles), _) => read_puzzle(Kind::Dominoes, tiles)?,
            (None, None, None, Some(page)) => return Ok((Arc::clone(&page.case), page.goal)),
            _ => {
                let cause = "this page needs exactly one of `example`, `rings` and `dominoes`";
                return Err(Fault::at(offset, cause));
            }
        };
        // The page's text takes the place of the puzzle's note.
        let mut case = document.cases.swap_remove(0);
        case.note.clear();
        Ok((Arc::new(case), document.goal))
    }

    /// The page's text as one paragraph.
    fn text(&self) -> Result<String, Fault> {
        let text = joined(self.text.get_ref().split_whitespace(), " ");
        if text.chars().count() > LONGEST_TEXT {
            let cause = format!(
                "this text would not fit a projector: keep it to {LONGEST_TEXT} characters, \
                 or split the page"
            );
            return Err(fault_at(&self.text, cause));
        }
        Ok(text)
    }

    fn activity(&self, offset: usize, kind: Kind) -> Result<Activity, Fault> {
        let algorithm = self.algorithm(kind)?;
        let step = self.step.unwrap_or(0);
        let names_a_search = self.algorithm.is_some() || self.step.is_some();

        if let Some(question) = &self.question {
            let poll = self.poll(question)?;
            let moment = if names_a_search { Some(SearchStep { algorithm, step }) } else { None };
            return Ok(Activity::Ask(poll, moment));
        }
        if !self.choices.is_empty() {
            return Err(Fault::at(offset, "this page has `choices` but no `question`"));
        }
        if let Some(task) = &self.task {
            self.check_task(task, kind)?;
            return Ok(Activity::Edit(Some(*task.get_ref())));
        }

        match &self.mode {
            None if names_a_search => Ok(Activity::Step(SearchStep { algorithm, step })),
            None => Ok(Activity::Edit(None)),
            Some(mode) => match mode.get_ref().as_str() {
                "edit" => Ok(Activity::Edit(None)),
                "step" => Ok(Activity::Step(SearchStep { algorithm, step })),
                "play" => Ok(Activity::Play),
                "quiz" => Ok(Activity::Quiz(algorithm)),
                _ => Err(fault_at(mode, "expected edit, step, play or quiz")),
            },
        }
    }

    fn algorithm(&self, kind: Kind) -> Result<Algorithm, Fault> {
        let Some(name) = &self.algorithm else { return Ok(Algorithm::default_for(kind)) };
        Algorithm::named(name.get_ref(), kind).map_err(|cause| fault_at(name, cause))
    }

    fn poll(&self, question: &Spanned<String>) -> Result<Poll, Fault> {
        if self.mode.is_some() || self.task.is_some() {
            return Err(fault_at(question, "a page with a question has no `mode` and no `task`"));
        }
        let has_right_choice = self.choices.iter().any(|choice| choice.right);
        if !CHOICE_COUNTS.contains(&self.choices.len()) || !has_right_choice {
            let cause = "a question needs 2 to 9 `choices`, with `right = true` in one or more";
            return Err(fault_at(question, cause));
        }

        let mut choices = Vec::new();
        for choice in &self.choices {
            choices.push(PollChoice {
                label: choice.text.clone(),
                is_right: choice.right,
                reason: choice.why.clone(),
            });
        }
        Ok(Poll { question: question.get_ref().clone(), choices })
    }

    fn check_task(&self, task: &Spanned<EditTask>, kind: Kind) -> Result<(), Fault> {
        let is_edit_mode = self.mode.as_ref().is_none_or(|mode| mode.get_ref() == "edit");
        if !is_edit_mode {
            return Err(fault_at(task, "a task is done in edit mode"));
        }
        if !task.get_ref().suits(kind) {
            let cause =
                "a task needs `open` for rings or `chain` for dominoes, and `add` or `remove`";
            return Err(fault_at(task, cause));
        }
        Ok(())
    }
}

fn read_example(name: &Spanned<String>) -> Result<Document, Fault> {
    let example = Example::named(name.get_ref()).map_err(|cause| fault_at(name, cause))?;
    Ok(example.document_in(Vocabulary::Puzzle))
}

fn read_puzzle(kind: Kind, text: &Spanned<String>) -> Result<Document, Fault> {
    let reader = Reader::new(Expect::Only(kind), Limits::EXPLORER);
    let reading = reader.read("", text.get_ref()).and_then(|reading| reading.with_a_case(""));
    match reading {
        Ok(reading) => Ok(reading.document),
        Err(error) => Err(fault_at(text, error.cause())),
    }
}

fn fault_at<T>(value: &Spanned<T>, cause: impl ToString) -> Fault {
    Fault::at(value.span().start, cause)
}
