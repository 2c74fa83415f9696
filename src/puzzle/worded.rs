//! Steps and questions in words, as people are shown them.

use std::ops::Range;
use std::sync::Arc;

use super::replay::{SourceText, StepFault};
use super::scene::Scene;
use crate::search::{Idea, Pick};
use crate::vocabulary::Vocabulary;
use crate::words::list;

/// One step, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub text: String,
    pub code: Code,
    /// Each variable's name and value.
    pub variables: Vec<(&'static str, String)>,
    /// The other lines that a learner's program printed after this step.
    pub notes: Vec<String>,
    /// What is wrong with it. Only the step of a learner's program can be.
    pub fault: Option<StepFault>,
    pub scene: Scene,
}

/// The code behind a step. Lines are indexed from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// A built-in search in a few lines, and the one that this step ran.
    Outline { lines: Vec<&'static str>, line: usize, vocabulary: Vocabulary },
    /// A learner's program, the line that printed this step if that is known, and the line to show.
    Source { source: Arc<SourceText>, line: Option<usize>, shown: usize },
}

/// One line of code, ready to be drawn.
pub struct CodeRow {
    /// A source's line starts with its number.
    pub text: String,
    pub is_current: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub idea: Idea,
    pub text: String,
    /// The position, with nothing marked that would give the answer away.
    pub scene: Scene,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub is_right: bool,
    pub reason: String,
    /// The picture that goes with the reason.
    pub scene: Scene,
    /// What a click chooses it by, if it is in the picture.
    pub pick: Option<Pick>,
}

impl Question {
    pub fn right_labels(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().filter(|choice| choice.is_right).map(|choice| choice.label.as_str())
    }
}

impl Moment {
    /// A picture and its words, with no search behind them.
    pub fn still(scene: Scene, text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            code: Code::Outline { lines: Vec::new(), line: 0, vocabulary: Vocabulary::Puzzle },
            variables: Vec::new(),
            notes: Vec::new(),
            fault: None,
            scene,
        }
    }

    /// Its text and then its notes, for where there is no other place for those.
    pub fn text_with_notes(&self) -> String {
        if self.notes.is_empty() {
            return self.text.clone();
        }
        let quoted = self.notes.iter().map(|note| format!("\"{}\"", note.trim()));
        format!("{} It then prints {}.", self.text, list(quoted))
    }
}

impl Code {
    pub fn is_source(&self) -> bool {
        matches!(self, Self::Source { .. })
    }

    pub fn line_count(&self) -> usize {
        match self {
            Self::Outline { lines, .. } => lines.len(),
            Self::Source { source, .. } => source.lines.len(),
        }
    }

    /// At most `most` rows around the step's line.
    pub fn rows(&self, most: usize) -> Vec<CodeRow> {
        match self {
            Self::Outline { lines, line, vocabulary } => {
                let row = |index: usize| CodeRow {
                    text: vocabulary.fill(lines[index]),
                    is_current: index == *line,
                };
                window(*line, most, lines.len()).map(row).collect()
            }
            Self::Source { source, line, shown } => {
                let window = window(*shown, most, source.lines.len());
                let texts = source.numbered(window.clone());
                let row = |(index, text)| CodeRow { text, is_current: Some(index) == *line };
                window.zip(texts).map(row).collect()
            }
        }
    }
}

/// Code that does not fit scrolls, so that a third of the rows follow the `line`.
fn window(line: usize, most: usize, line_count: usize) -> Range<usize> {
    let rows = most.min(line_count);
    let end = (line + 1 + rows / 3).clamp(rows, line_count);
    end - rows..end
}
