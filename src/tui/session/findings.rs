//! What is known of one puzzle's answers. Slow work is a task, which an edit cancels.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::count::Count;
use crate::dominoes::{Chains, DominoPuzzle};
use crate::puzzle::{Answer, Kind, Puzzle, Scene, Solution};
use crate::rings::{Alternatives, Argument, Progress, RingPuzzle, RingSet};
use crate::search::Direction;
use crate::tui::effect::{Report, StopFlag, Task, Urgency};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Puzzles up to this size are done within a frame's grace, so none is drawn without its answer.
const QUICK_RINGS: usize = 40;
const QUICK_TILES: usize = 12;

pub struct Findings {
    /// The answer on show, once it is proved.
    pub answer: Option<Answer>,
    /// That answer as a picture, or else the best so far.
    pub scene: Scene,
    /// The ring solver's bounds.
    pub progress: Option<Progress>,
    pub count: Option<Count>,
    /// The best solutions known, and which of them is on show.
    pub solutions: Vec<Solution>,
    pub shown: usize,
    argument: Option<Argument>,
    more_chains: Option<(Arc<DominoPuzzle>, Chains)>,
    stop: StopFlag,
    has_task: bool,
}

enum News {
    Bounds(Arc<RingPuzzle>, Progress),
    Sets(Arc<RingPuzzle>, Argument, Alternatives),
    Chains(Count),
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
            stop: StopFlag::default(),
            has_task: puzzle.require_posed().is_ok(),
        };
        if let (Puzzle::Dominoes(puzzle), true) = (puzzle, findings.has_task) {
            let answer = Answer::of_tiles(puzzle);
            match &answer.solution {
                Solution::Chain(_, chain) => {
                    findings.more_chains = Some((puzzle.clone(), Chains::new(puzzle, chain)))
                }
                _ => findings.has_task = false,
            }
            (findings.solutions, findings.scene) =
                (vec![answer.solution.clone()], answer.solution.scene());
            findings.answer = Some(answer);
        }
        findings
    }

    /// The work that is still to do, once.
    pub fn task(&mut self, puzzle: &Puzzle) -> Option<Task> {
        std::mem::take(&mut self.has_task).then_some(())?;
        let puzzle = puzzle.clone();
        let kind = puzzle.kind();
        let urgency = if puzzle.size() <= kind.pick(QUICK_RINGS, QUICK_TILES) {
            Urgency::Quick
        } else {
            Urgency::Slow
        };
        let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
            let mut tell = |news| report(delivery(kind, stop.clone(), news));
            match &puzzle {
                Puzzle::Rings(puzzle) => solve(puzzle, stop, &mut tell),
                Puzzle::Dominoes(puzzle) => {
                    tell(News::Chains(puzzle.count_chains(stop.as_atomic())))
                }
            }
        };
        Some(Task { stop: self.stop.clone(), urgency, job: Box::new(job) })
    }

    /// Whether the solver has given bounds, and no proof yet.
    fn is_unproved(&self) -> bool {
        self.progress.is_some_and(|progress| !progress.is_proved())
    }

    /// Stops the search for a proof. The bounds that it has reached stay.
    pub fn stop_proving(&mut self) {
        if self.is_unproved() {
            self.stop.set();
        }
    }

    /// Whether the task was stopped with work still to do.
    pub fn was_stopped(&self) -> bool {
        self.count.is_none() && self.stop.is_set()
    }

    pub fn sets(&self) -> Vec<RingSet> {
        let opened = |solution: &Solution| {
            if let Solution::Open(_, set) = solution { Some(*set) } else { None }
        };
        self.solutions.iter().filter_map(opened).collect()
    }

    pub fn show(&mut self, index: usize) {
        let Some(solution) = self.solutions.get(index).cloned() else { return };
        self.shown = index;
        self.scene = solution.scene();
        if let Solution::Open(puzzle, opened) = &solution {
            let is_proved = self.progress.is_some_and(|progress| progress.is_proved());
            self.answer =
                is_proved.then(|| Answer::of_rings(puzzle, *opened, self.argument.as_ref()));
        } else if let Some(answer) = &mut self.answer {
            answer.solution = solution;
        }
    }

    /// The place of the solution before or after this one, which is looked for if need be.
    pub fn neighbour(&mut self, direction: Direction) -> Result<usize, String> {
        if direction == Direction::Forward && self.shown + 1 == self.solutions.len() {
            let next = self
                .more_chains
                .as_mut()
                .and_then(|(puzzle, chains)| Some(Solution::Chain(puzzle.clone(), chains.next()?)));
            self.solutions.extend(next);
        }
        match (self.solutions.len(), direction) {
            (..=1, _) => Err("No other answer is known.".to_owned()),
            (known, Direction::Forward) => Ok((self.shown + 1) % known),
            (known, Direction::Back) => Ok((self.shown + known - 1) % known),
        }
    }
}

impl Drop for Findings {
    fn drop(&mut self) {
        self.stop.set();
    }
}

fn delivery(kind: Kind, stop: StopFlag, news: News) -> Report {
    Box::new(move |app| {
        let tab = &mut app.session.tabs[kind as usize];
        let findings = &mut tab.findings;
        match news {
            _ if stop != findings.stop => return Ok(None),
            News::Bounds(puzzle, progress) => {
                (findings.progress, findings.solutions) =
                    (Some(progress), vec![Solution::Open(puzzle, progress.best)])
            }
            News::Sets(puzzle, argument, all) => {
                (findings.argument, findings.count) = (Some(argument), Some(all.count()));
                findings.solutions =
                    all.sets.into_iter().map(|set| Solution::Open(puzzle.clone(), set)).collect();
            }
            News::Chains(count) => findings.count = Some(count),
        }
        findings.show(findings.shown);
        Ok(None)
    })
}

fn solve(puzzle: &Arc<RingPuzzle>, stop: &StopFlag, tell: &mut dyn FnMut(News)) {
    let mut due = Instant::now();
    let progress = puzzle.solve_watched(&mut |&progress| {
        if Instant::now() >= due {
            due = Instant::now() + REPORT_INTERVAL;
            tell(News::Bounds(puzzle.clone(), progress));
        }
        if stop.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    tell(News::Bounds(puzzle.clone(), progress));
    if progress.is_proved() {
        let news = News::Sets(
            puzzle.clone(),
            puzzle.argument(&progress, stop.as_atomic()),
            puzzle.alternatives(progress.best, stop.as_atomic()),
        );
        if !stop.is_set() {
            tell(news);
        }
    }
}
