//! Lessons: pages of a few sentences, each with a puzzle and perhaps a question or a task.

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::document::Case;
use super::error::{Fault, FileError};
use super::examples::Example;
use super::forms::document::{SavedGoal, check_version, parse, with_newlines};
use super::limits::Limits;
use super::reader::{Expect, Reader};
use super::recovery;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Listing, Pair, Solution, ordered};
use crate::words::{count, joined};

/// Each lesson's name and text, in the order of a course.
pub const LESSONS: &[(&str, &str)] = super::examples::embedded!("lessons":
    "parity", "hierholzer", "backtracking", "ring-tests", "subsets", "branch-and-bound",
);

/// The file in chainwalk's folder that lists the lessons done, one a line.
const DONE: &str = "lessons-done.txt";
/// The most characters of text on a page, which is four lines at 80×24.
const LONGEST_TEXT: usize = 290;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// What it is remembered by.
    pub name: String,
    pub title: String,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub text: String,
    /// Shared with the pages after it that have no puzzle of their own.
    pub case: Arc<Case>,
    pub goal: Goal,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    /// Looking at the puzzle and its answer, perhaps with a task to change it.
    Edit(Option<Task>),
    Step(Algorithm, u64),
    Play,
    Quiz(Algorithm),
    /// The teacher's own question, about the bare puzzle or a step of a search.
    Ask(Poll, Option<(Algorithm, u64)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Poll {
    pub question: String,
    /// Each choice's label, whether it is right, and why.
    pub choices: Vec<(String, bool, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// Whether the dominoes must have a chain.
    pub chain: Option<bool>,
    /// How many rings the answer must open.
    pub open: Option<usize>,
    /// The most tiles or links that may be added, and removed.
    #[serde(default)]
    pub add: usize,
    #[serde(default)]
    pub remove: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: u64,
    title: String,
    page: Vec<Spanned<WrittenPage>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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
    task: Option<Spanned<Task>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChoice {
    text: String,
    #[serde(default)]
    right: bool,
    why: String,
}

pub fn looks_like(text: &str) -> bool {
    text.contains("[[page]]")
        && text.split(['\n', '\r']).any(|line| line.trim_start().starts_with("[[page]]"))
        && parse::<toml::Table>(&with_newlines(text))
            .map_or(true, |table| table.contains_key("page"))
        && !text.contains("[[more]]")
}

fn blame<T>(value: &Spanned<T>, cause: impl ToString) -> Fault {
    Fault::at(value.span().start, cause)
}

impl WrittenPage {
    /// The page's own puzzle, or else the one before's.
    fn puzzle(&self, at: usize, before: Option<&Page>) -> Result<(Arc<Case>, Goal), Fault> {
        let typed = |kind: Kind, text: &Spanned<String>| {
            let reader = Reader { expect: Expect::Only(kind), limits: Limits::EXPLORER };
            let reading =
                reader.read("", text.get_ref()).and_then(|reading| reading.with_a_case(""));
            reading.map(|reading| reading.document).map_err(|error| blame(text, error.cause()))
        };
        let mut document = match (&self.example, &self.rings, &self.dominoes, before) {
            (Some(name), None, None, _) => {
                Example::named(name.get_ref()).map_err(|cause| blame(name, cause))?.document()
            }
            (None, Some(text), None, _) => typed(Kind::Rings, text)?,
            (None, None, Some(text), _) => typed(Kind::Dominoes, text)?,
            (None, None, None, Some(page)) => return Ok((Arc::clone(&page.case), page.goal)),
            _ => {
                return Err(Fault::at(
                    at,
                    "this page needs exactly one of `example`, `rings` and `dominoes`",
                ));
            }
        };
        let case = Case { note: String::new(), ..document.cases.swap_remove(0) };
        Ok((Arc::new(case), document.goal))
    }

    fn into_page(self, at: usize, before: Option<&Page>) -> Result<Page, Fault> {
        let (case, goal) = self.puzzle(at, before)?;
        let (goal, kind) = (self.goal.map_or(goal, Goal::from), case.listing.kind);
        let text = joined(self.text.get_ref().split_whitespace(), " ");
        if text.chars().count() > LONGEST_TEXT {
            return Err(blame(
                &self.text,
                format!(
                    "this text would not fit a projector: keep it to {LONGEST_TEXT} characters, or split the page"
                ),
            ));
        }
        let named = |name: &Spanned<String>| {
            Algorithm::named(name.get_ref(), kind).map_err(|cause| blame(name, cause))
        };
        let algorithm = self.algorithm.as_ref().map(named).transpose()?;
        let is_searching = algorithm.is_some() || self.step.is_some();
        let (algorithm, step) =
            (algorithm.unwrap_or(Algorithm::default_for(kind)), self.step.unwrap_or(0));
        let activity = match (
            self.mode.as_ref().map(|mode| (mode, mode.get_ref().as_str())),
            &self.question,
            &self.task,
        ) {
            (None, Some(question), None) => {
                if !(2..=9).contains(&self.choices.len())
                    || !self.choices.iter().any(|choice| choice.right)
                {
                    return Err(blame(
                        question,
                        "a question needs 2 to 9 `choices`, with `right = true` in one or more",
                    ));
                }
                let choices = self
                    .choices
                    .into_iter()
                    .map(|choice| (choice.text, choice.right, choice.why))
                    .collect();
                Activity::Ask(
                    Poll { question: question.get_ref().clone(), choices },
                    is_searching.then_some((algorithm, step)),
                )
            }
            (_, Some(question), _) => {
                return Err(blame(question, "a page with a question has no `mode` and no `task`"));
            }
            _ if !self.choices.is_empty() => {
                return Err(Fault::at(at, "this page has `choices` but no `question`"));
            }
            (None | Some((_, "edit")), _, Some(task)) => match (kind, *task.get_ref()) {
                (Kind::Rings, aim @ Task { open: Some(_), chain: None, .. })
                | (Kind::Dominoes, aim @ Task { open: None, chain: Some(_), .. })
                    if aim.add + aim.remove > 0 =>
                {
                    Activity::Edit(Some(aim))
                }
                _ => {
                    return Err(blame(
                        task,
                        "a task needs `open` for rings or `chain` for dominoes, and `add` or `remove`",
                    ));
                }
            },
            (_, _, Some(task)) => return Err(blame(task, "a task is done in edit mode")),
            (None, ..) if is_searching => Activity::Step(algorithm, step),
            (None | Some((_, "edit")), ..) => Activity::Edit(None),
            (Some((_, "step")), ..) => Activity::Step(algorithm, step),
            (Some((_, "play")), ..) => Activity::Play,
            (Some((_, "quiz")), ..) => Activity::Quiz(algorithm),
            (Some((mode, _)), ..) => return Err(blame(mode, "expected edit, step, play or quiz")),
        };
        if !matches!(activity, Activity::Edit(_)) {
            case.listing.puzzle(goal).require_posed().map_err(|cause| Fault::at(at, cause))?;
        }
        Ok(Page { text, case, goal, activity })
    }
}

impl Task {
    /// Whether edits that turned `before` into `now` have done it, or what is still lacking.
    pub fn judge(
        self,
        before: &Listing,
        now: &Listing,
        solution: Option<&Solution>,
    ) -> Result<(), String> {
        let pairs =
            |listing: &Listing| listing.pairs.iter().map(|&pair| ordered(pair)).collect::<Vec<_>>();
        let (mut added, noun) = (pairs(now), now.kind.pick("link", "tile"));
        let is_gone = |pair: &Pair| {
            added.iter().position(|other| other == pair).map(|at| added.swap_remove(at)).is_none()
        };
        let removed = pairs(before).into_iter().filter(is_gone).count();
        let allowed =
            [("add", self.add), ("remove", self.remove)].into_iter().filter(|&(_, most)| most > 0);
        let allowed = joined(
            allowed.map(|(verb, most)| format!("{verb} up to {}", count(most, noun))),
            " and ",
        );
        let (aim, is_met) = match (self.open, self.chain == Some(true)) {
            (Some(open), _) => (
                format!("the answer opens {}", count(open, "ring")),
                matches!(solution, Some(Solution::Open(_, set)) if set.len() == open),
            ),
            (_, true) => {
                ("a chain exists".to_owned(), matches!(solution, Some(Solution::Chain(..))))
            }
            (_, false) => {
                ("no chain exists".to_owned(), matches!(solution, Some(Solution::NoChain(_))))
            }
        };
        match added.len() > self.add || removed > self.remove || before.rings != now.rings {
            true => Err(format!("That changes too much: you may only {allowed}. Press u to undo.")),
            false if is_met => Ok(()),
            false => Err(format!("Your task: {allowed}, so that {aim}.")),
        }
    }
}

impl Lesson {
    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        let read = |text: &str| {
            check_version(text)?;
            let written: Written = parse(text)?;
            let mut pages = Vec::new();
            for page in written.page {
                let at = page.span().start;
                pages.push(page.into_inner().into_page(at, pages.last())?);
            }
            if pages.is_empty() {
                return Err(Fault::whole("a lesson needs a [[page]]"));
            }
            Ok(Self { name: name.to_owned(), title: written.title, pages })
        };
        read(&with_newlines(text)).map_err(|fault| fault.locate(name, text))
    }

    /// The built-in lessons.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.iter().filter_map(|(name, text)| Self::read(name, text).ok())
    }
}

/// The names of the lessons that have been worked through to their last page.
pub fn done(folder: &Path) -> BTreeSet<String> {
    fs::read_to_string(folder.join(DONE)).unwrap_or_default().lines().map(str::to_owned).collect()
}

pub fn mark_done(folder: &Path, name: &str) -> io::Result<()> {
    if done(folder).contains(name) {
        return Ok(());
    }
    recovery::make_private(folder)?;
    writeln!(OpenOptions::new().create(true).append(true).open(folder.join(DONE))?, "{name}")
}
