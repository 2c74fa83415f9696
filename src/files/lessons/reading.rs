//! Reading a lesson's TOML file. Each mistake is reported at the value that caused it.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::lesson::{Activity, Lesson, LessonPage, PagePuzzle, SearchStep};
use super::panels::Panels;
use super::poll::{Answering, ChoiceOrder, Poll, PollChoice};
use super::record::recorded_name;
use super::schema::{FIRST_LESSON_VERSION, NEWEST_LESSON_VERSION, WrittenLesson, WrittenPage};
use super::task::EditTask;
use super::text::LessonText;
use crate::files::error::Fault;
use crate::files::examples::Example;
use crate::files::formats::document::{check_version, parse, with_newlines};
use crate::files::{Document, Expect, FileError, InputFormat, Limits, Reader};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle};
use crate::vocabulary::Vocabulary;
use crate::words::joined;

/// The room that a page's text has at 80×24.
const TEXT_COLUMNS: usize = 76;
const MOST_LINES_BESIDE_PUZZLE: usize = 4;
const MOST_LINES_ALONE: usize = 20;
/// Version 1 counts characters instead of lines.
const LONGEST_PARAGRAPH: usize = 290;
/// A page's search is run no further than this to see that it has the page's step.
const MOST_STEPS_CHECKED: u64 = 10_000;
/// How many choices a question may have. Each is chosen by one digit.
const CHOICE_COUNTS: RangeInclusive<usize> = 2..=9;

impl Lesson {
    /// Messages call the lesson `name`, which may be a path.
    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        read_lesson(name, &with_newlines(text)).map_err(|fault| fault.locate(name, text))
    }
}

fn read_lesson(path: &str, text: &str) -> Result<Lesson, Fault> {
    check_version(text, "lesson", NEWEST_LESSON_VERSION)?;
    let written: WrittenLesson = parse(text)?;

    let mut pages = Vec::new();
    let mut last_puzzle = None;
    for page in &written.page {
        let reader = PageReader {
            page: page.get_ref(),
            offset: page.span().start,
            version: written.version,
        };
        pages.push(reader.read(&mut last_puzzle)?);
    }
    if pages.is_empty() {
        return Err(Fault::whole("a lesson needs a [[page]]"));
    }

    Ok(Lesson { name: recorded_name(Path::new(path)), title: written.title, pages })
}

struct PageReader<'a> {
    page: &'a WrittenPage,
    /// Where the page starts in the file, for mistakes that no one value causes.
    offset: usize,
    version: u64,
}

impl PageReader<'_> {
    /// A page with no puzzle of its own takes the `last_puzzle`, and any other replaces it.
    fn read(&self, last_puzzle: &mut Option<PagePuzzle>) -> Result<LessonPage, Fault> {
        let panels = self.page.show.as_deref().map_or(Panels::ALL, Panels::of);
        if self.mode() == Some("text") {
            let puzzle = last_puzzle.clone().unwrap_or_else(PagePuzzle::empty);
            let text = self.text(MOST_LINES_ALONE)?;
            return Ok(LessonPage { text, puzzle, panels, activity: self.reading()? });
        }

        let puzzle = self.puzzle(last_puzzle.as_ref())?;
        let text = self.text(MOST_LINES_BESIDE_PUZZLE)?;
        let activity = self.activity(puzzle.case.listing.kind)?;
        // Only edit mode can show a puzzle that is not yet complete.
        if !matches!(activity, Activity::Edit(_)) {
            puzzle.posed().require_posed().map_err(|cause| self.fault(cause))?;
        }
        // A file that an earlier release opened must still open.
        if self.version != FIRST_LESSON_VERSION {
            self.check_sense(&activity, &puzzle.posed())?;
        }
        *last_puzzle = Some(puzzle.clone());
        Ok(LessonPage { text, puzzle, panels, activity })
    }

    /// Refuses a task that cannot be meant, and a step that its search never reaches.
    fn check_sense(&self, activity: &Activity, puzzle: &Puzzle) -> Result<(), Fault> {
        if let Some(task) = &self.page.task
            && let Some(flaw) = task.get_ref().flaw(puzzle)
        {
            return Err(fault_at(task, flaw));
        }

        let (Activity::Step(moment) | Activity::Ask(_, Some(moment))) = activity else {
            return Ok(());
        };
        let mut search = moment.algorithm.start(puzzle).map_err(|cause| self.fault(cause))?;
        for step in 0..moment.step.min(MOST_STEPS_CHECKED) {
            let has_moved = search.step();
            if !has_moved {
                let algorithm = &moment.algorithm;
                return Err(self.fault(format!("on this puzzle, {algorithm} ends at step {step}")));
            }
        }
        Ok(())
    }

    fn mode(&self) -> Option<&str> {
        self.page.mode.as_ref().map(|mode| mode.get_ref().as_str())
    }

    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::at(self.offset, cause)
    }

    fn text(&self, most_lines: usize) -> Result<LessonText, Fault> {
        let written = self.page.text.get_ref();
        let too_long = |limit: String| {
            let cause = format!(
                "this text would not fit a projector: keep it to {limit}, or split the page"
            );
            fault_at(&self.page.text, cause)
        };

        if self.version == FIRST_LESSON_VERSION {
            let paragraph = joined(written.split_whitespace(), " ");
            if paragraph.chars().count() > LONGEST_PARAGRAPH {
                return Err(too_long(format!("{LONGEST_PARAGRAPH} characters")));
            }
            return Ok(LessonText::new(&paragraph));
        }

        let text = LessonText::new(written);
        let lines = text.wrapped(TEXT_COLUMNS).len();
        if lines > most_lines {
            let limit = format!("{most_lines} lines of {TEXT_COLUMNS} columns (it takes {lines})");
            return Err(too_long(limit));
        }
        Ok(text)
    }

    /// The page's own puzzle or else the last one, with the page's goal and words.
    fn puzzle(&self, last_puzzle: Option<&PagePuzzle>) -> Result<PagePuzzle, Fault> {
        let page = self.page;
        let says_how_to_read = page.format.is_some() || page.directed.is_some();
        if says_how_to_read && page.dominoes.is_none() {
            return Err(self.fault("`format` and `directed` go with `dominoes`"));
        }

        let mut puzzle = match (&page.example, &page.rings, &page.dominoes, last_puzzle) {
            (Some(name), None, None, _) => first_puzzle(read_example(name)?),
            (None, Some(links), None, _) => first_puzzle(self.read_pairs(Kind::Rings, links)?),
            (None, None, Some(tiles), _) => first_puzzle(self.read_pairs(Kind::Dominoes, tiles)?),
            (None, None, None, Some(puzzle)) => puzzle.clone(),
            _ => {
                let cause = "this page needs exactly one of `example`, `rings` and `dominoes`";
                return Err(self.fault(cause));
            }
        };
        if let Some(goal) = page.goal {
            puzzle.goal = Goal::from(goal);
        }
        if let Some(words) = &page.words {
            puzzle.vocabulary = one_of(words, &Vocabulary::ALL, Vocabulary::name)?;
            if puzzle.case.listing.kind == Kind::Rings {
                return Err(fault_at(words, "only dominoes have a choice of `words`"));
            }
        }
        Ok(puzzle)
    }

    fn read_pairs(&self, kind: Kind, text: &Spanned<String>) -> Result<Document, Fault> {
        let mut reader = Reader::new(Expect::Only(kind), Limits::EXPLORER);
        reader.is_directed = self.page.directed == Some(true);
        if let Some(format) = &self.page.format {
            reader.format = Some(one_of(format, &InputFormat::ALL, InputFormat::name)?);
        }
        let reading = reader.read("", text.get_ref()).and_then(|reading| reading.with_a_case(""));
        match reading {
            Ok(reading) => Ok(reading.document),
            Err(error) => Err(fault_at(text, error.cause())),
        }
    }

    /// What there is to do on a page of text alone.
    fn reading(&self) -> Result<Activity, Fault> {
        let page = self.page;
        let has_puzzle = page.example.is_some() || page.rings.is_some() || page.dominoes.is_some();
        let has_rules = page.goal.is_some() || page.directed.is_some();
        let has_look = page.words.is_some() || page.format.is_some() || page.show.is_some();
        if has_puzzle || has_rules || has_look || self.names_a_search() || page.task.is_some() {
            let cause = "a page of text alone has no puzzle, and so only `text` and a question";
            return Err(self.fault(cause));
        }
        Ok(Activity::Read(self.poll()?))
    }

    fn names_a_search(&self) -> bool {
        self.page.algorithm.is_some() || self.page.step.is_some()
    }

    fn activity(&self, kind: Kind) -> Result<Activity, Fault> {
        let algorithm = self.algorithm(kind)?;
        let moment = SearchStep { algorithm: algorithm.clone(), step: self.page.step.unwrap_or(0) };

        if let Some(poll) = self.poll()? {
            let moment = if self.names_a_search() { Some(moment) } else { None };
            return Ok(Activity::Ask(poll, moment));
        }
        if let Some(task) = &self.page.task {
            self.check_task(task, kind)?;
            return Ok(Activity::Edit(Some(*task.get_ref())));
        }

        match &self.page.mode {
            None if self.names_a_search() => Ok(Activity::Step(moment)),
            None => Ok(Activity::Edit(None)),
            Some(mode) => match mode.get_ref().as_str() {
                "edit" => Ok(Activity::Edit(None)),
                "step" => Ok(Activity::Step(moment)),
                "play" => Ok(Activity::Play),
                "quiz" => Ok(Activity::Quiz(algorithm)),
                _ => Err(fault_at(mode, "expected edit, step, play, quiz or text")),
            },
        }
    }

    fn algorithm(&self, kind: Kind) -> Result<Algorithm, Fault> {
        let Some(name) = &self.page.algorithm else { return Ok(Algorithm::default_for(kind)) };
        Algorithm::named(name.get_ref(), kind).map_err(|cause| fault_at(name, cause))
    }

    /// The page's own question, if it has one.
    fn poll(&self) -> Result<Option<Poll>, Fault> {
        let page = self.page;
        let Some(question) = &page.question else {
            if page.choices.is_empty() {
                return Ok(None);
            }
            return Err(self.fault("this page has `choices` but no `question`"));
        };
        if self.mode().is_some_and(|mode| mode != "text") || page.task.is_some() {
            let cause = "a page with a question has no `task`, and no `mode` but \"text\"";
            return Err(fault_at(question, cause));
        }
        let has_right_choice = page.choices.iter().any(|choice| choice.right);
        if !CHOICE_COUNTS.contains(&page.choices.len()) || !has_right_choice {
            let cause = "a question needs 2 to 9 `choices`, with `right = true` in one or more";
            return Err(fault_at(question, cause));
        }

        let keeps_order = page.in_order || self.version == FIRST_LESSON_VERSION;
        Ok(Some(Poll {
            question: question.get_ref().clone(),
            choices: self.choices()?,
            answering: if page.tick { Answering::TickAll } else { Answering::ChooseOne },
            order: if keeps_order { ChoiceOrder::AsWritten } else { ChoiceOrder::Shuffled },
        }))
    }

    fn choices(&self) -> Result<Vec<PollChoice>, Fault> {
        let mut choices: Vec<PollChoice> = Vec::new();
        for choice in &self.page.choices {
            let label = choice.text.get_ref().clone();
            let is_repeated = choices.iter().any(|earlier| earlier.label == label);
            if is_repeated && self.version != FIRST_LESSON_VERSION {
                return Err(fault_at(&choice.text, "an earlier choice has this same text"));
            }
            choices.push(PollChoice { label, is_right: choice.right, reason: choice.why.clone() });
        }
        Ok(choices)
    }

    fn check_task(&self, task: &Spanned<EditTask>, kind: Kind) -> Result<(), Fault> {
        if self.mode().is_some_and(|mode| mode != "edit") {
            return Err(fault_at(task, "a task is done in edit mode"));
        }
        if !task.get_ref().suits(kind) {
            let aim = kind.pick("`open`", "`chain`");
            let cause =
                format!("this page has {kind}, so its task needs {aim}, and `add` or `remove`");
            return Err(fault_at(task, cause));
        }
        Ok(())
    }
}

fn read_example(name: &Spanned<String>) -> Result<Document, Fault> {
    let example = Example::named(name.get_ref()).map_err(|cause| fault_at(name, cause))?;
    Ok(example.document_in(Vocabulary::Puzzle))
}

fn first_puzzle(mut document: Document) -> PagePuzzle {
    // The page's text takes the place of the puzzle's note.
    let mut case = document.cases.swap_remove(0);
    case.note.clear();
    PagePuzzle { case: Arc::new(case), goal: document.goal, vocabulary: Vocabulary::Puzzle }
}

/// The one of `all` whose name is the `word`.
fn one_of<T: Copy>(
    word: &Spanned<String>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Fault> {
    let found = all.iter().copied().find(|&item| name(item) == word.get_ref());
    found.ok_or_else(|| {
        let names = joined(all.iter().map(|&item| name(item)), ", ");
        fault_at(word, format!("expected one of {names}"))
    })
}

fn fault_at<T>(value: &Spanned<T>, cause: impl ToString) -> Fault {
    Fault::at(value.span().start, cause)
}
