//! Trying a program on many inputs, and making the most of the first that it fails.

use std::convert::Infallible;
use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::diagnosis::{Diagnosis, diagnose};
use super::run::{Ending, MOST_OUTPUT, Run};
use super::shrink::shrink;
use super::{check, growth};
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::words::list;

/// Shrinking stops after this long, with the smallest failure so far.
const SHRINKING: Duration = Duration::from_secs(5);
/// A run that is only looking for more evidence gets at least this long.
const BRIEFEST: Duration = Duration::from_millis(200);

/// Runs the program on an input, for no longer than a time-out.
pub type Program<'a> = &'a dyn Fn(&str, Duration) -> io::Result<Run>;

pub struct Tester<'a> {
    pub program: Program<'a>,
    pub kind: Kind,
    pub goal: Goal,
    pub timeout: Duration,
    /// Hears what is going on.
    pub progress: &'a dyn Fn(&dyn Fn() -> String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer(String),
    Crash(String),
    TimeOut(Duration),
    Flood,
}

/// One run, judged.
#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Listing>,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::WrongAnswer(mistake) => write!(out, "Wrong answer: {mistake}"),
            Self::Crash(status) => write!(out, "Crash: {status}"),
            Self::TimeOut(limit) => {
                write!(out, "Time-out: still running after {} s", limit.as_secs_f64())
            }
            Self::Flood => write!(out, "Too much output: more than {} MiB", MOST_OUTPUT >> 20),
        }
    }
}

impl Trial {
    pub fn has_timed_out(&self) -> bool {
        matches!(self.fault, Some(Fault::TimeOut(_)))
    }

    pub fn size(&self) -> usize {
        self.cases.iter().map(Listing::size).sum()
    }

    pub fn summary(&self) -> String {
        list(self.cases.iter().map(Listing::summary))
    }
}

/// The first mistake in an output, for inputs that are small enough to solve at once.
pub(super) fn first_mistake(cases: &[Listing], goal: Goal, output: &str) -> Option<String> {
    let mut checks = check(cases.iter().map(|case| case.puzzle(goal)), output, |_, puzzle| {
        Ok::<_, Infallible>(puzzle.smallest_set().best)
    });
    checks.find_map(|Ok(checked)| checked.mistake).map(|mistake| mistake.to_string())
}

impl Tester<'_> {
    /// Fails if the program cannot be started, or on an interruption.
    pub fn attempt(&self, cases: Vec<Listing>, timeout: Duration) -> io::Result<Trial> {
        let run = (self.program)(&input_text(&cases), timeout)?;
        let fault = match &run.ending {
            Ending::Interrupted => return Err(io::ErrorKind::Interrupted.into()),
            Ending::TimedOut => Some(Fault::TimeOut(timeout)),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Crashed(status) => Some(Fault::Crash(status.clone())),
            Ending::Finished => {
                first_mistake(&cases, self.goal, &run.output).map(Fault::WrongAnswer)
            }
        };
        Ok(Trial { cases, run, fault })
    }

    pub fn is_posed(&self, case: &Listing) -> bool {
        case.size() >= self.smallest()
            && case.size() <= judge_size(self.kind)
            && case.kind == self.kind
    }

    pub(super) fn smallest(&self) -> usize {
        self.kind.pick(self.goal.pick(1, 3), 1)
    }

    /// The first of `runs` seeded inputs that fails, and its number.
    pub fn hunt(&self, runs: usize, seed: u64) -> io::Result<Option<(usize, Trial)>> {
        let mut random = Random::new(seed);
        for run in 0..runs {
            (self.progress)(&|| format!("Run {} of {runs}", run + 1));
            let trial = self.attempt(self.input(run, runs, &mut random), self.timeout)?;
            if trial.fault.is_some() {
                return Ok(Some((run + 1, trial)));
            }
        }
        Ok(None)
    }

    /// Sizes rise slowly at first, so that every shape is tried small, and end at the judge's limit.
    fn input(&self, run: usize, runs: usize, random: &mut Random) -> Vec<Listing> {
        let (kind, shapes) = (self.kind, Shape::all(self.kind));
        let share = run as f64 / (0.9 * runs as f64);
        let size = (libm::pow(judge_size(kind) as f64, libm::pow(share.min(1.0), 0.7)).round()
            as usize)
            .max(self.smallest());
        let mut cases = vec![generate(kind, shapes[run % shapes.len()], size, random)];
        if kind == Kind::Rings {
            cases.extend((0..3).map(|_| {
                generate(
                    kind,
                    Shape::any(kind, random),
                    random.between(self.smallest(), size),
                    random,
                )
            }));
            random.shuffle(&mut cases);
        }
        cases.retain(|case| self.is_posed(case));
        cases
    }

    /// The smallest form of a failure, and its likely cause.
    pub fn investigate(&self, failure: Trial) -> io::Result<(Trial, Diagnosis)> {
        let tiny =
            generate(self.kind, self.kind.pick(Shape::Paths, Shape::Loop), 3, &mut Random::new(1));
        let start_up = self.attempt(vec![tiny], self.timeout)?;
        let start_up = if start_up.has_timed_out() { Duration::ZERO } else { start_up.run.time };
        let own = if failure.has_timed_out() { Duration::ZERO } else { 3 * failure.run.time };
        let brief = (5 * start_up).max(own).max(BRIEFEST).min(self.timeout);
        if failure.has_timed_out()
            && let Some(found) = growth::exponential(self, &failure, start_up)?
        {
            return Ok(found);
        }
        let smallest = self.shrunk(failure, brief)?;
        let diagnosis = diagnose(self, &smallest, brief)?;
        Ok((smallest, diagnosis))
    }

    fn shrunk(&self, failure: Trial, brief: Duration) -> io::Result<Trial> {
        let (deadline, mut best, mut error) = (
            Instant::now() + SHRINKING / if failure.has_timed_out() { 2 } else { 1 },
            failure.clone(),
            None,
        );
        let sort = |trial: &Trial| trial.fault.as_ref().map(discriminant);
        shrink(failure.cases.clone(), |cases| {
            if error.is_some()
                || Instant::now() > deadline
                || !cases.iter().all(|case| self.is_posed(case))
            {
                return false;
            }
            (self.progress)(&|| format!("A run failed. Shrinking: {}", best.summary()));
            let again =
                self.attempt(cases.to_vec(), brief).map_err(|cause| error = Some(cause)).ok();
            again.filter(|again| sort(again) == sort(&failure)).map(|again| best = again).is_some()
        });
        error.map_or(Ok(()), Err)?;
        // A time-out counts only at the full limit.
        if best.has_timed_out() && best.cases != failure.cases {
            best = Some(self.attempt(best.cases, self.timeout)?)
                .filter(Trial::has_timed_out)
                .unwrap_or(failure);
        }
        Ok(best)
    }
}
