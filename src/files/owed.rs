//! The ideas that a learner has missed in quizzes, and has yet to get right twice.
//!
//! Its journal has a line for each answer that changed what is owed: the idea's name, `right` or
//! `wrong`, and a hash of the puzzle. A line that cannot be read is skipped.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use super::journal;
use crate::puzzle::{Idea, Listing};

const FILE_NAME: &str = "ideas-missed.txt";
const RIGHT: &str = "right";
const WRONG: &str = "wrong";
/// A missed idea is owed until it has been answered rightly this many times.
const RIGHT_ANSWERS_OWED: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwedIdeas(BTreeMap<Idea, Debt>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Debt {
    right_answers: usize,
    /// Answers about this puzzle do not count, as the learner has been shown them.
    missed_on: u64,
}

/// How one question of a quiz was answered.
#[derive(Clone, Copy, Debug)]
pub struct IdeaResult {
    idea: Idea,
    is_right: bool,
    puzzle: u64,
}

impl IdeaResult {
    pub fn new(idea: Idea, is_right: bool, listing: &Listing) -> Self {
        // Should the hash ever change, a puzzle will merely count as fresh once more.
        let mut hasher = DefaultHasher::new();
        listing.rings.hash(&mut hasher);
        listing.pairs.hash(&mut hasher);
        Self { idea, is_right, puzzle: hasher.finish() }
    }
}

impl OwedIdeas {
    /// Nothing is owed if the file in chainwalk's `folder` cannot be read.
    pub fn read(folder: &Path) -> Self {
        let mut owed = Self::default();
        for result in journal::read(folder, FILE_NAME).lines().filter_map(parse_line) {
            owed.note(result);
        }
        owed
    }

    pub fn note_in_file(folder: &Path, result: IdeaResult) -> io::Result<()> {
        let verdict = if result.is_right { RIGHT } else { WRONG };
        let line = format!("{} {verdict} {}\n", result.idea.name(), result.puzzle);
        journal::append(folder, FILE_NAME, line)
    }

    /// Returns whether the result changed what is owed.
    pub fn note(&mut self, IdeaResult { idea, is_right, puzzle }: IdeaResult) -> bool {
        if !is_right {
            self.0.insert(idea, Debt { right_answers: RIGHT_ANSWERS_OWED, missed_on: puzzle });
            return true;
        }
        let Some(debt) = self.0.get_mut(&idea) else { return false };
        if debt.missed_on == puzzle {
            return false;
        }
        debt.right_answers -= 1;
        if debt.right_answers == 0 {
            self.0.remove(&idea);
        }
        true
    }

    pub fn contains(&self, idea: Idea) -> bool {
        self.0.contains_key(&idea)
    }

    /// Each idea, with how many right answers it still needs.
    pub fn iter(&self) -> impl Iterator<Item = (Idea, usize)> + '_ {
        self.0.iter().map(|(&idea, debt)| (idea, debt.right_answers))
    }
}

fn parse_line(line: &str) -> Option<IdeaResult> {
    let mut words = line.split_whitespace();
    let idea = Idea::named(words.next()?)?;
    let is_right = match words.next()? {
        RIGHT => true,
        WRONG => false,
        _ => return None,
    };
    let puzzle = words.next()?.parse().ok()?;
    Some(IdeaResult { idea, is_right, puzzle })
}
