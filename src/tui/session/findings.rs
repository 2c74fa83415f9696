//! What is known of one puzzle's answers. Slow work is left to a solver, which an edit cancels.

use std::sync::Arc;

use super::solving::{SolverNews, SolverRequest};
use crate::count::Count;
use crate::dominoes::{Chains, DominoPuzzle};
use crate::puzzle::{Answer, Puzzle, Scene, Solution};
use crate::rings::{Argument, Progress, RingSet};
use crate::search::Direction;
use crate::tui::background::StopFlag;

pub struct Findings {
    /// The answer on show, once it is proved.
    pub answer: Option<Answer>,
    /// That answer as a picture, or else the best so far.
    pub scene: Scene,
    /// The ring solver's bounds.
    pub progress: Option<Progress>,
    /// How many smallest sets or chains there are.
    pub count: Option<Count>,
    /// The best solutions known.
    pub solutions: Vec<Solution>,
    /// The index of the solution on show.
    pub shown: usize,
    argument: Option<Argument>,
    /// The chains that are not yet among the solutions. Each is found only when it is asked for.
    more_chains: Option<(Arc<DominoPuzzle>, Chains)>,
    /// The work that is still to be handed to a solver.
    request: Option<SolverRequest>,
    /// Stops that solver, and tells its news from that of an earlier puzzle's.
    stop: StopFlag,
}

impl Findings {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut findings = Self {
            answer: None,
            scene: puzzle.plain_scene(),
            progress: None,
            count: None,
            solutions: Vec::new(),
            shown: 0,
            argument: None,
            more_chains: None,
            request: None,
            stop: StopFlag::default(),
        };
        if puzzle.require_posed().is_err() {
            return findings;
        }

        let needs_solver = match puzzle {
            Puzzle::Rings(_) => true,
            // One chain is quick to find. Only counting them is slow.
            Puzzle::Dominoes(tiles) => {
                findings.find_first_chain(tiles);
                findings.more_chains.is_some()
            }
        };
        if needs_solver {
            let stop = findings.stop.clone();
            findings.request = Some(SolverRequest { puzzle: puzzle.clone(), stop });
        }
        findings
    }

    /// The findings on the same dominoes in other words. They keep the count and the chain on show.
    pub fn reworded(&self, puzzle: &Puzzle) -> Self {
        let mut findings = Self::new(puzzle);
        if self.count.is_some() {
            findings.count = self.count.clone();
            findings.request = None;
        }
        for _ in 1..self.solutions.len() {
            findings.find_another_chain();
        }
        findings.show(self.shown);
        findings
    }

    fn find_first_chain(&mut self, puzzle: &Arc<DominoPuzzle>) {
        let answer = Answer::of_tiles(puzzle);
        if let Solution::Chain(_, chain) = &answer.solution {
            self.more_chains = Some((puzzle.clone(), Chains::new(puzzle, chain)));
        }
        self.solutions = vec![answer.solution.clone()];
        self.scene = answer.solution.scene();
        self.answer = Some(answer);
    }

    /// Hands over the work that is still to do. It does so only once.
    pub fn take_request(&mut self) -> Option<SolverRequest> {
        self.request.take()
    }

    /// Takes in news from the solver whose flag is `sender`. News of an earlier puzzle is dropped.
    pub fn receive(&mut self, sender: &StopFlag, news: SolverNews) {
        if *sender != self.stop {
            return;
        }
        match news {
            SolverNews::Bounds(puzzle, progress) => {
                self.progress = Some(progress);
                self.solutions = vec![Solution::Open(puzzle, progress.best)];
            }
            SolverNews::Sets(puzzle, argument, alternatives) => {
                self.argument = Some(argument);
                self.count = Some(alternatives.count());
                let sets = alternatives.sets.into_iter();
                self.solutions = sets.map(|set| Solution::Open(puzzle.clone(), set)).collect();
            }
            SolverNews::Chains(count) => self.count = Some(count),
        }
        self.show(self.shown);
    }

    /// Stops the search for a proof, if it has given bounds and is still going. Those bounds stay.
    pub fn stop_proving(&mut self) {
        if self.progress.is_some_and(|progress| !progress.is_proved()) {
            self.stop.set();
        }
    }

    /// Whether the solver was stopped with work still to do.
    pub fn was_stopped(&self) -> bool {
        self.count.is_none() && self.stop.is_set()
    }

    /// The best sets of rings that are known.
    pub fn sets(&self) -> Vec<RingSet> {
        let mut sets = Vec::new();
        for solution in &self.solutions {
            if let Solution::Open(_, set) = solution {
                sets.push(*set);
            }
        }
        sets
    }

    /// Puts the solution with this index on show, if there is one.
    pub fn show(&mut self, index: usize) {
        let Some(solution) = self.solutions.get(index).cloned() else { return };
        self.shown = index;
        self.scene = solution.scene();

        if let Solution::Open(puzzle, opened) = &solution {
            // A set is never called the answer before it is proved to be smallest.
            let is_proved = self.progress.is_some_and(|progress| progress.is_proved());
            self.answer = if is_proved {
                Some(Answer::of_rings(puzzle, *opened, self.argument.as_ref()))
            } else {
                None
            };
        } else if let Some(answer) = &mut self.answer {
            answer.solution = solution;
        }
    }

    /// The index of the solution before or after the one on show, going round at the ends.
    pub fn neighbour(&mut self, direction: Direction) -> Result<usize, String> {
        let is_on_last = self.shown + 1 == self.solutions.len();
        if direction == Direction::Forward && is_on_last {
            self.find_another_chain();
        }

        let known = self.solutions.len();
        if known <= 1 {
            return Err("No other answer is known.".to_owned());
        }
        match direction {
            Direction::Forward => Ok((self.shown + 1) % known),
            Direction::Back => Ok((self.shown + known - 1) % known),
        }
    }

    fn find_another_chain(&mut self) {
        let Some((puzzle, chains)) = &mut self.more_chains else { return };
        if let Some(chain) = chains.next() {
            self.solutions.push(Solution::Chain(puzzle.clone(), chain));
        }
    }
}

/// An edit replaces the findings, and so stops the work on the old puzzle.
impl Drop for Findings {
    fn drop(&mut self) {
        self.stop.set();
    }
}
