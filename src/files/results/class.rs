//! A class's results, added up.
//!
//! A name does not identify a learner: two may share one, and one may hand in twice. So results are
//! counted once only if they are alike in everything, and a note tells of either case.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::columns::LESSON_DONE;
use super::learner::{Completion, LearnerResults, LessonKey, QuestionKey, QuestionResult};
use super::reading::ResultsFile;
use crate::files::lessons::Help;
use crate::words::{excerpt, list};

#[derive(Debug, Default)]
pub struct Class {
    /// The learners, in the order of their names.
    pub members: Vec<ClassMember>,
    pub lessons: BTreeMap<LessonKey, LessonTally>,
    /// What the teacher should know before trusting the figures.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct ClassMember {
    pub results: LearnerResults,
    pub file: String,
    pub has_namesake: bool,
}

#[derive(Debug, Default)]
pub struct LessonTally {
    pub finished: usize,
    pub questions: BTreeMap<QuestionKey, QuestionTally>,
}

/// How one question went. Each figure is a number of learners.
#[derive(Debug, Default)]
pub struct QuestionTally {
    pub answered: usize,
    pub right_first_time: usize,
    pub helped: usize,
    wrong_answers: BTreeMap<String, usize>,
}

impl Class {
    pub fn of(files: Vec<ResultsFile>) -> Self {
        let mut class = Self { notes: notes_on(&files), ..Self::default() };
        let mut by_name: BTreeMap<String, Vec<ClassMember>> = BTreeMap::new();
        for file in files {
            for results in file.learners {
                let namesakes = by_name.entry(results.name.to_lowercase()).or_default();
                let member = ClassMember { results, file: file.name.clone(), has_namesake: false };
                match namesakes.iter().find(|other| other.results == member.results) {
                    Some(original) => class.notes.push(note_on_copy(&member, original)),
                    None => namesakes.push(member),
                }
            }
        }
        for namesakes in by_name.into_values() {
            class.add_namesakes(namesakes);
        }
        class
    }

    /// Adds all who have one name. Usually there is just one.
    fn add_namesakes(&mut self, namesakes: Vec<ClassMember>) {
        let has_namesake = namesakes.len() > 1;
        if has_namesake {
            self.notes.push(note_on_namesakes(&namesakes));
        }
        for member in namesakes {
            self.tally(&member.results);
            self.members.push(ClassMember { has_namesake, ..member });
        }
    }

    fn tally(&mut self, learner: &LearnerResults) {
        for (lesson, results) in &learner.lessons {
            let tally = self.lessons.entry(lesson.clone()).or_default();
            if results.completion == Completion::Done {
                tally.finished += 1;
            }
            for (question, result) in &results.questions {
                tally.questions.entry(question.clone()).or_default().add(result);
            }
        }
    }
}

impl QuestionTally {
    fn add(&mut self, result: &QuestionResult) {
        self.answered += 1;
        if result.help != Help::None {
            self.helped += 1;
        }
        if result.is_right_first_time {
            self.right_first_time += 1;
        } else if !result.first_answer.is_empty() {
            *self.wrong_answers.entry(result.first_answer.clone()).or_default() += 1;
        }
    }

    /// The share that was right first time. Rounding never makes it 0 or 100.
    pub fn percent_right(&self) -> usize {
        let percent = (100 * self.right_first_time + self.answered / 2) / self.answered;
        let is_mixed = (1..self.answered).contains(&self.right_first_time);
        if is_mixed { percent.clamp(1, 99) } else { percent }
    }

    /// The answer and how many gave it. Of several that tie, it is the one that sorts first.
    pub fn commonest_wrong_answer(&self) -> Option<(&str, usize)> {
        let (answer, times) =
            self.wrong_answers.iter().min_by_key(|(_, times)| Reverse(**times))?;
        Some((answer, *times))
    }
}

/// A note for each kind of flaw that some of the files have.
fn notes_on(files: &[ResultsFile]) -> Vec<String> {
    let mut notes = Vec::new();
    let mut note = |has_flaw: fn(&ResultsFile) -> bool, flaw: &str| {
        let flawed: Vec<_> = files.iter().filter(|file| has_flaw(file)).collect();
        if !flawed.is_empty() {
            notes.push(format!("{}: {flaw}", list(flawed.iter().map(|file| &file.name))));
        }
    };
    note(lacks_completion, &format!("without {LESSON_DONE}, it is unknown what was finished"));
    note(|file| file.has_repeated_rows, "a row that is repeated is counted once");
    note(|file| file.has_unreadable_letters, "some letters are unreadable; save as CSV UTF-8");
    notes
}

fn lacks_completion(file: &ResultsFile) -> bool {
    let mut lessons = file.learners.iter().flat_map(|learner| learner.lessons.values());
    lessons.any(|lesson| lesson.completion == Completion::Unknown)
}

fn note_on_copy(copy: &ClassMember, original: &ClassMember) -> String {
    if copy.file == original.file {
        let name = excerpt(&copy.results.name);
        return format!(
            "the results of \"{name}\" in {} came twice, and are counted once",
            copy.file
        );
    }
    format!(
        "{} and {} have the same name, \"{}\", and the same results, which are counted once; \
         if they are two people's, change one name",
        original.file,
        copy.file,
        excerpt(&copy.results.name)
    )
}

fn note_on_namesakes(namesakes: &[ClassMember]) -> String {
    let name = excerpt(&namesakes[0].results.name);
    let files = list(namesakes.iter().map(|member| &member.file));
    format!(
        "{files} have the same name, \"{name}\", and are counted as different people; \
         if they are one person's, keep only the latest"
    )
}
