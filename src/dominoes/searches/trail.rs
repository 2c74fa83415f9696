//! What the domino searches share: the check of the degrees, the start, and a trail of tiles.

use std::sync::Arc;

use super::pool::Pool;
use crate::dominoes::{
    Balance, Degree, Degrees, DominoPuzzle, DominoScene, Dominoes, Face, Placed, TileId,
};
use crate::words::ordinal;

/// A failing check visits every face of a set with no more than this, and else only odd ones.
const FEW_FACES: usize = 10;

#[derive(Debug, PartialEq)]
struct Setup {
    puzzle: Arc<DominoPuzzle>,
    balance: Balance,
    start: Face,
    /// The faces and degrees that a failing check counts, a step each.
    counted: Vec<(Face, Degree)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    setup: Arc<Setup>,
    /// The steps that a failing check has taken.
    checked: usize,
    pub pool: Pool,
    pub laid: Vec<Placed>,
}

impl Trail {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        let balance = puzzle.balance();
        let mut halves = puzzle.set.tiles().as_flattened().iter().copied();
        let start = halves.find(|&face| balance.may_start_at(face)).unwrap_or(0);
        let degrees = balance.degrees();
        let counted = if degrees.len() <= FEW_FACES {
            degrees.to_vec()
        } else {
            let odd = degrees.iter().copied().filter(|(_, degree)| degree.is_odd());
            odd.take(balance.most_odd() + 1).collect()
        };
        let pool = Pool::new(&puzzle.set);
        let setup = Arc::new(Setup { puzzle, balance, start, counted });
        Self { setup, checked: 0, pool, laid: Vec::new() }
    }

    pub fn puzzle(&self) -> &DominoPuzzle {
        &self.setup.puzzle
    }

    pub fn set(&self) -> &Dominoes {
        &self.setup.puzzle.set
    }

    pub fn degrees_allow(&self) -> bool {
        self.setup.balance.allows_chain()
    }

    /// Takes the next step of a failing check, if it has one.
    pub fn check_on(&mut self) -> bool {
        let has_more = self.checked <= self.setup.counted.len();
        self.checked += usize::from(has_more);
        has_more
    }

    /// The face that this step of a failing check counts, and the one that the next will.
    pub fn counting(&self) -> [Option<(Face, Degree)>; 2] {
        let at = |step: usize| self.setup.counted.get(step.checked_sub(1)?).copied();
        [at(self.checked), at(self.checked + 1)].map(|face| face.filter(|_| !self.degrees_allow()))
    }

    pub fn has_checked(&self) -> bool {
        self.checked > 0
    }

    /// The face at the growing end.
    pub fn at(&self) -> Face {
        self.laid.last().map_or(self.setup.start, |&last| self.set().right(last))
    }

    /// That face, as sentences name it.
    pub fn here(&self) -> String {
        self.set().label(self.at())
    }

    pub fn first_fit(&self) -> Option<Placed> {
        self.pool.first(self.at())
    }

    pub fn lay(&mut self, placed: Placed) {
        self.pool.take(placed.tile());
        self.laid.push(placed);
    }

    pub fn take_back(&mut self) -> Option<Placed> {
        self.laid.pop().inspect(|placed| self.pool.put_back(placed.tile()))
    }

    pub fn is_complete(&self) -> bool {
        self.laid.len() == self.set().count()
    }

    /// The tiles not yet laid that would be out of reach after laying `next`, or that are now.
    pub fn stranded(&self, next: Option<Placed>) -> Vec<TileId> {
        let mut is_unused = vec![true; self.set().count()];
        self.laid.iter().chain(&next).for_each(|placed| is_unused[placed.tile().index()] = false);
        let at = next.map_or(self.at(), |placed| self.set().right(placed));
        self.set().out_of_reach(at, |tile| is_unused[tile.index()])
    }

    /// The current step of the check of the degrees.
    pub fn check(&self) -> (String, DominoScene) {
        let Setup { puzzle, balance, counted, .. } = &*self.setup;
        let DominoPuzzle { set, goal } = &**puzzle;
        let odd = balance.odd_faces();
        let scene = |bad_faces, at| DominoScene { bad_faces, at, ..DominoScene::default() };
        let text = match (self.counting(), odd) {
            (_, []) => "Every face has even degree, so the degrees allow a chain.".to_owned(),
            _ if self.degrees_allow() => {
                format!("Only {} have odd degree, so the degrees allow a chain.", set.named(odd))
            }
            ([Some((face, degree)), _], _) => {
                let so_far: Vec<Face> = counted[..self.checked]
                    .iter()
                    .filter(|seen| seen.1.is_odd())
                    .map(|seen| seen.0)
                    .collect();
                let lead = format!("Face {} has degree {degree}", set.label(face));
                let text = match (degree.is_odd(), so_far.len()) {
                    (false, _) => format!("{lead}, which is even: its halves can all be paired."),
                    (_, found) => {
                        let verdict = if found > balance.most_odd() {
                            "there is no end left for it"
                        } else {
                            "it would have to be an end"
                        };
                        format!(
                            "{lead}, so one half has no partner. It is the {} odd face, and {verdict}.",
                            ordinal(found)
                        )
                    }
                };
                return (text, scene(so_far, Some(face)));
            }
            ([None, Some(_)], _) => format!(
                "Halves touch in equal pairs, so count the halves at each face: its degree. {}",
                goal.pick("Only the two ends of a line may be odd.", "In a loop none may be odd.")
            ),
            _ => {
                return (
                    format!("{} No solution.", puzzle.too_many_odd(odd)),
                    scene(odd.to_vec(), None),
                );
            }
        };
        (text, DominoScene::default())
    }

    pub fn start_text(&self) -> String {
        let start = self.set().label(self.setup.start);
        match self.setup.balance.odd_faces() {
            [] => format!("No face is odd, so any will do. Start at face {start}, from tile 1."),
            odd => format!(
                "Any chain must run between {}. Start at face {start}.",
                self.set().named(odd)
            ),
        }
    }

    pub fn scene(&self) -> DominoScene {
        DominoScene {
            line: self.laid.clone(),
            at: Some(self.at()),
            degrees: Degrees::Unused,
            ..DominoScene::default()
        }
    }

    pub fn variables(&self) -> Vec<(&'static str, String)> {
        vec![
            ("face", self.here()),
            ("laid", format!("{} of {}", self.laid.len(), self.set().count())),
        ]
    }
}
