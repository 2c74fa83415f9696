//! What checking a program's output for one case finds.

use std::fmt;
use std::sync::Arc;

use super::chain_flaw::ChainFlaw;
use crate::dominoes::{DominoPuzzle, Placed};
use crate::vocabulary::Vocabulary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub printed: PrintedAnswer,
    pub mistake: Option<Mistake>,
}

/// What the output says for one case, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintedAnswer {
    Count(usize),
    Chain(Vec<Placed>),
    NoSolution,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The line of the output, counting from 1.
    pub line: usize,
    pub flaw: Flaw,
    /// The right answer, if it is short and the flaw does not show it.
    pub right_answer: Option<&'static str>,
    /// The place in a claimed chain of the tile at fault.
    pub tile: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its words are the same in both vocabularies.
    Worded(String),
    InChain(Arc<DominoPuzzle>, ChainFlaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The output is not in the judge's format, or has too little or too much in it.
    Format,
    TooManyRings,
    TooFewRings,
    /// It says that there is no chain, and there is one.
    MissedChain,
    /// A tile is used twice, is turned though it is one-way, or does not fit where it is laid.
    WrongTile,
}

impl From<String> for Flaw {
    fn from(text: String) -> Self {
        Self::Worded(text)
    }
}

impl Mistake {
    /// The same mistake, told in this vocabulary.
    pub fn in_words(&self, vocabulary: Vocabulary) -> Self {
        let mut mistake = self.clone();
        if let Flaw::InChain(puzzle, _) = &mut mistake.flaw
            && puzzle.set.vocabulary != vocabulary
        {
            Arc::make_mut(puzzle).set.vocabulary = vocabulary;
        }
        mistake
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match &self.flaw {
            Flaw::Worded(text) => text,
            Flaw::InChain(puzzle, flaw) => &flaw.text(puzzle),
        };
        write!(out, "line {}: {text}", self.line)?;
        if let Some(answer) = self.right_answer {
            write!(out, "; the right answer is \"{answer}\"")?;
        }
        Ok(())
    }
}
