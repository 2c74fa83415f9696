//! A search of either puzzle, under way. This is where its claims are put into words.

use std::sync::Arc;

use super::replay::{Recording, Replay};
use super::scene::Scene;
use super::worded::{Choice, Code, Moment, Question};
use crate::dominoes::{DominoPuzzle, DominoScene};
use crate::rings::searches::{RingSearch, Subsets};
use crate::rings::{RingPuzzle, RingScene};
use crate::search::{Event, Groundwork, Problem, Search, Searchable, StepReport, TestsIdea, Tree};
use crate::vocabulary::Vocabulary;

/// Its methods are those of [`Search`], which explains them.
#[derive(Clone)]
pub enum RunningSearch {
    Rings(Arc<RingPuzzle>, Box<dyn RingSearch>),
    Dominoes(Arc<DominoPuzzle>, Box<dyn Search<Puzzle = DominoPuzzle>>),
    Program(Replay),
}

/// Runs the same code on the search of any variant, whose types differ.
macro_rules! on_any {
    ($running:expr, |$search:ident| $body:expr) => {
        match $running {
            RunningSearch::Rings(_, $search) => $body,
            RunningSearch::Dominoes(_, $search) => $body,
            RunningSearch::Program($search) => $body,
        }
    };
}

impl RunningSearch {
    pub fn step(&mut self) -> bool {
        on_any!(self, |search| search.step())
    }

    #[cfg(test)]
    pub fn run_to_end(&mut self) {
        while self.step() {}
    }

    pub fn describe(&self) -> Moment {
        match self {
            Self::Rings(puzzle, search) => moment(puzzle, search.describe()),
            Self::Dominoes(puzzle, search) => moment(puzzle, search.describe()),
            Self::Program(replay) => replay.describe(),
        }
    }

    pub fn vocabulary(&self) -> Vocabulary {
        match self {
            Self::Rings(..) => Vocabulary::Puzzle,
            Self::Dominoes(puzzle, _) => puzzle.set.vocabulary,
            Self::Program(replay) => replay.recording.puzzle.vocabulary(),
        }
    }

    pub fn event(&self) -> Option<Event> {
        on_any!(self, |search| search.event())
    }

    pub fn work(&self) -> u64 {
        on_any!(self, |search| search.work())
    }

    pub fn batch(&self) -> u64 {
        on_any!(self, |search| search.batch())
    }

    pub fn questions(&self) -> Vec<Question> {
        match self {
            Self::Rings(puzzle, search) => questions(puzzle, search.questions()),
            Self::Dominoes(puzzle, search) => questions(puzzle, search.questions()),
            Self::Program(_) => Vec::new(),
        }
    }

    pub fn groundwork(&self) -> Option<Groundwork> {
        match self {
            Self::Rings(_, search) => search.groundwork(),
            Self::Dominoes(_, search) => search.groundwork(),
            Self::Program(_) => None,
        }
    }

    pub fn placeholder(&self) -> Option<Moment> {
        match self {
            Self::Rings(puzzle, search) => Some(moment(puzzle, search.placeholder()?)),
            Self::Dominoes(puzzle, search) => Some(moment(puzzle, search.placeholder()?)),
            Self::Program(_) => None,
        }
    }

    pub fn last_step(&self) -> Option<u128> {
        on_any!(self, |search| search.last_step())
    }

    /// The work of the whole search, if that is known without running it.
    pub fn total_work(&self) -> Option<u128> {
        match self.recording() {
            Some(recording) => Some(recording.work(recording.last_step()).into()),
            // A built-in search that knows its length does one piece of work a step.
            None => Some(self.last_step()?.saturating_add(1)),
        }
    }

    pub fn depth(&self) -> Option<usize> {
        on_any!(self, |search| search.depth())
    }

    pub fn fatal_step(&self) -> Option<u64> {
        match self {
            Self::Rings(_, search) => search.fatal_step(),
            Self::Dominoes(_, search) => search.fatal_step(),
            Self::Program(_) => None,
        }
    }

    pub fn tree(&self, levels: usize) -> Option<Tree> {
        on_any!(self, |search| search.tree(levels))
    }

    pub fn has_inside(&self) -> bool {
        on_any!(self, |search| search.has_inside())
    }

    pub fn inside(&self) -> Vec<Moment> {
        match self {
            Self::Rings(puzzle, search) => moments(puzzle, search.inside()),
            Self::Dominoes(puzzle, search) => moments(puzzle, search.inside()),
            Self::Program(_) => Vec::new(),
        }
    }

    /// The run that it replays, if it is a learner's program.
    pub fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Program(replay) => Some(&replay.recording),
            Self::Rings(..) | Self::Dominoes(..) => None,
        }
    }

    /// The subsets of rings that it goes through, if that is how it works.
    pub fn subsets(&self) -> Option<Subsets<'_>> {
        match self {
            Self::Rings(_, search) => search.subsets(),
            Self::Dominoes(..) | Self::Program(_) => None,
        }
    }
}

/// A puzzle that makes a whole [`Scene`] of what its searches highlight.
trait ToScene: Searchable {
    fn to_scene(self: &Arc<Self>, marks: Self::Scene) -> Scene;

    fn vocabulary(&self) -> Vocabulary;
}

impl ToScene for RingPuzzle {
    fn to_scene(self: &Arc<Self>, marks: RingScene) -> Scene {
        Scene::Rings(self.clone(), marks)
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::Puzzle
    }
}

impl ToScene for DominoPuzzle {
    fn to_scene(self: &Arc<Self>, marks: DominoScene) -> Scene {
        Scene::Dominoes(self.clone(), marks)
    }

    fn vocabulary(&self) -> Vocabulary {
        self.set.vocabulary
    }
}

fn moment<P: ToScene>(puzzle: &Arc<P>, report: StepReport<P>) -> Moment {
    let vocabulary = puzzle.vocabulary();
    Moment {
        text: puzzle.sentence(&report.claim),
        code: Code::Outline { lines: report.code, line: report.line, vocabulary },
        variables: report.variables,
        notes: Vec::new(),
        fault: None,
        scene: puzzle.to_scene(report.scene),
    }
}

fn moments<P: ToScene>(puzzle: &Arc<P>, reports: Vec<StepReport<P>>) -> Vec<Moment> {
    reports.into_iter().map(|report| moment(puzzle, report)).collect()
}

fn questions<P: ToScene>(puzzle: &Arc<P>, problems: Vec<Problem<P>>) -> Vec<Question> {
    problems.into_iter().map(|problem| question(puzzle, problem)).collect()
}

fn question<P: ToScene>(puzzle: &Arc<P>, problem: Problem<P>) -> Question {
    let mut choices = Vec::new();
    for candidate in problem.choices {
        choices.push(Choice {
            label: puzzle.response_label(&candidate.response),
            is_right: candidate.is_right,
            reason: candidate.reason,
            scene: puzzle.to_scene(candidate.scene),
            pick: candidate.pick,
        });
    }
    let text = puzzle.question_text(&problem.query);
    Question { idea: problem.query.idea(), text, scene: puzzle.to_scene(problem.scene), choices }
}
