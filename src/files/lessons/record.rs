//! The learner's record: what was answered in each lesson, and how far the learner has come.
//!
//! It is two journals in chainwalk's folder. One lists the lessons that are done, a name a line.
//! The other holds every other entry, a JSON object a line.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::journal;

const DONE_FILE: &str = "lessons-done.txt";
const ENTRIES_FILE: &str = "lessons-record.jsonl";
/// Every line states its version, since an older and a newer program may share the file.
const VERSION: u32 = 1;

/// How much help the learner had, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    #[default]
    None,
    Hints,
    Revealed,
}

/// One answer to a question, or one go at a task or at playing a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub lesson: String,
    /// Pages are counted from 1.
    pub page: usize,
    /// The question, the idea that a quiz's question tests, or the task's sentence.
    pub question: String,
    pub answer: String,
    #[serde(rename = "right")]
    pub is_right: bool,
    pub help: Help,
}

/// Something that happened in a lesson. Pages are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum RecordEntry {
    Tried(Try),
    /// What a page demands has been met without help. The demand's text is kept, so that a page
    /// which its author has since changed must be passed again.
    Passed {
        lesson: String,
        page: usize,
        question: String,
    },
    /// A hint gave advice, which counts as help in every later try on the page.
    Advised {
        lesson: String,
        page: usize,
    },
    /// The lesson is to resume at this page.
    Reached {
        lesson: String,
        page: usize,
    },
    Finished {
        lesson: String,
    },
}

/// An entry as a line of its file.
#[derive(Serialize, Deserialize)]
struct RecordLine {
    version: u32,
    #[serde(flatten)]
    entry: RecordEntry,
}

#[derive(Clone, Debug, Default)]
pub struct LearnerRecord {
    tries: Vec<Try>,
    lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default)]
struct LessonProgress {
    is_done: bool,
    last_page: Option<usize>,
    /// The number and the demand of each page that has been passed.
    passed: BTreeSet<(usize, String)>,
    advised_pages: BTreeSet<usize>,
}

impl LearnerRecord {
    /// Reads the record in chainwalk's folder. Whatever cannot be read is left out.
    pub fn load(folder: &Path) -> Self {
        let mut record = Self::default();
        for line in journal::read(folder, ENTRIES_FILE).lines() {
            if let Ok(RecordLine { version: VERSION, entry }) = serde_json::from_str(line) {
                record.add(entry);
            }
        }
        for lesson in lessons_done(folder) {
            record.add(RecordEntry::Finished { lesson });
        }
        record
    }

    /// Changes only this copy of the record. [`append`] changes the files.
    pub fn add(&mut self, entry: RecordEntry) {
        match entry {
            RecordEntry::Tried(tried) => self.tries.push(tried),
            RecordEntry::Passed { lesson, page, question } => {
                self.progress_in(lesson).passed.insert((page, question));
            }
            RecordEntry::Advised { lesson, page } => {
                self.progress_in(lesson).advised_pages.insert(page);
            }
            RecordEntry::Reached { lesson, page } => {
                // No page has the number 0, though a file that was edited by hand may say so.
                self.progress_in(lesson).last_page = Some(page.max(1));
            }
            RecordEntry::Finished { lesson } => self.progress_in(lesson).is_done = true,
        }
    }

    fn progress_in(&mut self, lesson: String) -> &mut LessonProgress {
        self.lessons.entry(lesson).or_default()
    }

    pub fn is_done(&self, lesson: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|progress| progress.is_done)
    }

    pub fn lessons_done(&self) -> impl Iterator<Item = &str> {
        self.lessons.keys().map(String::as_str).filter(|lesson| self.is_done(lesson))
    }

    pub fn has_passed(&self, lesson: &str, page: usize, question: &str) -> bool {
        let Some(progress) = self.lessons.get(lesson) else { return false };
        progress.passed.contains(&(page, question.to_owned()))
    }

    pub fn was_advised(&self, lesson: &str, page: usize) -> bool {
        self.lessons.get(lesson).is_some_and(|progress| progress.advised_pages.contains(&page))
    }

    /// The page to resume at. It may be past the end of a lesson that has since been shortened.
    pub fn last_page(&self, lesson: &str) -> Option<usize> {
        self.lessons.get(lesson)?.last_page
    }

    /// Every try in every lesson, oldest first.
    pub fn tries(&self) -> &[Try] {
        &self.tries
    }
}

/// The name under which the lesson in this file is recorded. It leaves out the folder, so that it
/// is the same for a whole class.
pub fn recorded_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn lessons_done(folder: &Path) -> BTreeSet<String> {
    let text = journal::read(folder, DONE_FILE);
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    // Earlier releases listed a teacher's own lesson under the path that was typed.
    lines.map(|line| recorded_name(Path::new(line))).collect()
}

/// Adds entries to the record in chainwalk's folder.
pub fn append(folder: &Path, entries: &[RecordEntry]) -> io::Result<()> {
    let mut lines = String::new();
    let mut finished = BTreeSet::new();
    for entry in entries {
        if let RecordEntry::Finished { lesson } = entry {
            finished.insert(lesson.clone());
        } else {
            let line = RecordLine { version: VERSION, entry: entry.clone() };
            lines += &serde_json::to_string(&line)?;
            lines.push('\n');
        }
    }
    journal::append(folder, ENTRIES_FILE, lines)?;

    for lesson in finished.difference(&lessons_done(folder)) {
        journal::append(folder, DONE_FILE, format!("{lesson}\n"))?;
    }
    Ok(())
}
