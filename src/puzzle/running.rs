//! A search of either puzzle, under way. This is where its claims are put into words.

use std::sync::Arc;

use super::scene::Scene;
use super::worded::{Choice, Moment, Question};
use crate::dominoes::{DominoPuzzle, DominoScene};
use crate::rings::searches::{RingSearch, Subsets};
use crate::rings::{RingPuzzle, RingScene};
use crate::search::{Event, Problem, Search, Searchable, StepReport, Tree};

/// Its methods are those of [`Search`], which explains them.
#[derive(Clone)]
pub enum RunningSearch {
    Rings(Arc<RingPuzzle>, Box<dyn RingSearch>),
    Dominoes(Arc<DominoPuzzle>, Box<dyn Search<Puzzle = DominoPuzzle>>),
}

/// Runs the same code on the puzzle and the search of either variant, whose types differ.
macro_rules! on_either {
    ($running:expr, |$puzzle:pat_param, $search:ident| $body:expr) => {
        match $running {
            RunningSearch::Rings($puzzle, $search) => $body,
            RunningSearch::Dominoes($puzzle, $search) => $body,
        }
    };
}

impl RunningSearch {
    pub fn step(&mut self) -> bool {
        on_either!(self, |_, search| search.step())
    }

    pub fn run_to_end(&mut self) {
        while self.step() {}
    }

    pub fn describe(&self) -> Moment {
        on_either!(self, |puzzle, search| moment(puzzle, search.describe()))
    }

    pub fn event(&self) -> Option<Event> {
        on_either!(self, |_, search| search.event())
    }

    pub fn work(&self) -> u64 {
        on_either!(self, |_, search| search.work())
    }

    pub fn batch(&self) -> u64 {
        on_either!(self, |_, search| search.batch())
    }

    pub fn questions(&self) -> Vec<Question> {
        on_either!(self, |puzzle, search| {
            search.questions().into_iter().map(|problem| question(puzzle, problem)).collect()
        })
    }

    pub fn last_step(&self) -> Option<u128> {
        on_either!(self, |_, search| search.last_step())
    }

    pub fn depth(&self) -> Option<usize> {
        on_either!(self, |_, search| search.depth())
    }

    pub fn tree(&self, levels: usize) -> Option<Tree> {
        on_either!(self, |_, search| search.tree(levels))
    }

    pub fn has_inside(&self) -> bool {
        on_either!(self, |_, search| search.has_inside())
    }

    pub fn inside(&self) -> Vec<Moment> {
        on_either!(self, |puzzle, search| {
            search.inside().into_iter().map(|report| moment(puzzle, report)).collect()
        })
    }

    /// The subsets of rings that it goes through, if that is how it works.
    pub fn subsets(&self) -> Option<Subsets<'_>> {
        match self {
            Self::Rings(_, search) => search.subsets(),
            Self::Dominoes(..) => None,
        }
    }
}

/// A puzzle that makes a whole [`Scene`] of what its searches highlight.
trait ToScene: Searchable {
    fn to_scene(self: &Arc<Self>, marks: Self::Scene) -> Scene;
}

impl ToScene for RingPuzzle {
    fn to_scene(self: &Arc<Self>, marks: RingScene) -> Scene {
        Scene::Rings(self.clone(), marks)
    }
}

impl ToScene for DominoPuzzle {
    fn to_scene(self: &Arc<Self>, marks: DominoScene) -> Scene {
        Scene::Dominoes(self.clone(), marks)
    }
}

fn moment<P: ToScene>(puzzle: &Arc<P>, report: StepReport<P>) -> Moment {
    Moment {
        text: puzzle.sentence(&report.claim),
        code: report.code,
        line: report.line,
        variables: report.variables,
        scene: puzzle.to_scene(report.scene),
    }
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
    Question { text, scene: puzzle.to_scene(problem.scene), choices }
}
