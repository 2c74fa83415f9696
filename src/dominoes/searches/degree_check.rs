//! The check of the degrees, with which every domino search begins.
//!
//! A check that passes is one step. One that fails is the whole search, so it shows its working: it
//! states the rule, counts faces one at a time, and then gives its verdict.

use std::sync::Arc;

use crate::dominoes::balance::{Balance, Degree};
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Face};
use crate::dominoes::quiz::DominoProblem;
use crate::dominoes::scene::DominoScene;

/// A failing check counts every face of a set with no more than this, and else only unbalanced
/// ones.
const FEW_FACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum DegreeCheckStep {
    Passed,
    Rule,
    /// It counts the face at this place in the list of those to count.
    Count(usize),
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DegreeCheck {
    balance: Arc<Balance>,
    /// The faces that a failing check counts, a step each.
    to_count: Arc<[(Face, Degree)]>,
    step: DegreeCheckStep,
}

impl DegreeCheck {
    pub fn new(balance: Balance) -> Self {
        let to_count = faces_to_count(&balance).into();
        let step =
            if balance.allows_chain() { DegreeCheckStep::Passed } else { DegreeCheckStep::Rule };
        Self { balance: Arc::new(balance), to_count, step }
    }

    pub fn balance(&self) -> &Balance {
        &self.balance
    }

    pub fn has_passed(&self) -> bool {
        self.step == DegreeCheckStep::Passed
    }

    /// Moves to the next step of a failing check, and returns whether there was one.
    pub fn step(&mut self) -> bool {
        let next_place = match self.step {
            DegreeCheckStep::Passed | DegreeCheckStep::Failed => return false,
            DegreeCheckStep::Rule => 0,
            DegreeCheckStep::Count(place) => place + 1,
        };
        self.step = if next_place < self.to_count.len() {
            DegreeCheckStep::Count(next_place)
        } else {
            DegreeCheckStep::Failed
        };
        true
    }

    pub fn claim(&self) -> DominoClaim {
        match self.step {
            DegreeCheckStep::Passed => match self.balance.ends() {
                Some(ends) => DominoClaim::OnlyEndsUnbalanced { ends },
                None => DominoClaim::AllBalanced,
            },
            DegreeCheckStep::Rule => DominoClaim::DegreeRule,
            DegreeCheckStep::Count(place) => self.count_claim(place),
            DegreeCheckStep::Failed => {
                DominoClaim::TooUnbalanced { degrees: self.balance.unbalanced_degrees() }
            }
        }
    }

    fn count_claim(&self, place: usize) -> DominoClaim {
        let (face, degree) = self.to_count[place];
        if degree.is_balanced() {
            return DominoClaim::BalancedFace { face, degree };
        }
        let rank = self.unbalanced_up_to(place).len();
        DominoClaim::UnbalancedFace { face, degree, rank, has_end: self.balance.has_end_for(face) }
    }

    /// The unbalanced faces that have been found once the one at `place` is counted.
    fn unbalanced_up_to(&self, place: usize) -> Vec<Face> {
        let counted = self.to_count[..=place].iter().map(|&(face, _)| face);
        counted.filter(|&face| !self.balance.degree(face).is_balanced()).collect()
    }

    pub fn scene(&self) -> DominoScene {
        let mut scene = DominoScene::default();
        match self.step {
            DegreeCheckStep::Passed | DegreeCheckStep::Rule => {}
            DegreeCheckStep::Count(place) => {
                let (face, _) = self.to_count[place];
                scene.at = Some(face);
                scene.bad_faces = self.unbalanced_up_to(place);
            }
            DegreeCheckStep::Failed => scene.bad_faces = self.balance.unbalanced_faces().to_vec(),
        }
        scene
    }

    pub fn questions(&self, puzzle: &DominoPuzzle) -> Vec<DominoProblem> {
        match self.step {
            DegreeCheckStep::Passed | DegreeCheckStep::Rule => {
                let mut questions = vec![puzzle.ask_exists()];
                let degrees = self.balance.degrees().iter();
                if let Some(&(face, degree)) = degrees.max_by_key(|(_, degree)| degree.halves()) {
                    questions.push(puzzle.ask_degree(face, degree));
                }
                if let Some(question) = puzzle.ask_start() {
                    questions.push(question);
                }
                questions
            }
            DegreeCheckStep::Count(place) => {
                let (face, degree) = self.to_count[place];
                vec![puzzle.ask_degree(face, degree)]
            }
            DegreeCheckStep::Failed => vec![puzzle.ask_repair()],
        }
    }
}

/// Every face if they are few, and otherwise just enough unbalanced ones to rule a chain out.
fn faces_to_count(balance: &Balance) -> Vec<(Face, Degree)> {
    let degrees = balance.degrees();
    if degrees.len() <= FEW_FACES {
        return degrees.to_vec();
    }
    let mut to_count = Vec::new();
    for &face in balance.unbalanced_faces() {
        to_count.push((face, balance.degree(face)));
        if !balance.has_end_for(face) {
            break;
        }
    }
    to_count
}
