//! Running a program once on some cases, and judging what it does.

use std::time::Duration;
use std::{fmt, io};

use super::check::first_mistake;
use super::exercise::Exercise;
use super::run::{Ending, MOST_OUTPUT, Run};
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::puzzle::generate::judge_size;
use crate::puzzle::{Kind, Listing, Mistake};
use crate::rings::SMALLEST_NECKLACE;

/// Runs the program on an input, for no longer than a time-out.
pub type Program<'a> = &'a dyn Fn(&str, Duration) -> io::Result<Run>;

pub struct Tester<'a> {
    pub program: Program<'a>,
    pub exercise: Exercise,
    pub timeout: Duration,
    /// Hears what is going on. The text is made only if it is to be shown.
    pub progress: &'a dyn Fn(&dyn Fn() -> String),
}

/// One run, judged.
#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Listing>,
    pub run: Run,
    pub fault: Option<RunFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFault {
    WrongAnswer(Mistake),
    Crash(String),
    TimeOut(Duration),
    Flood,
}

impl Tester<'_> {
    /// Fails if the program cannot be started, or on an interruption.
    pub fn attempt(&self, cases: Vec<Listing>, timeout: Duration) -> io::Result<Trial> {
        let run = (self.program)(&input_text(&cases), timeout)?;
        self.judge(cases, run, timeout)
    }

    /// Judges a run of these cases that was given this time-out. Fails if it was interrupted.
    pub fn judge(&self, cases: Vec<Listing>, run: Run, timeout: Duration) -> io::Result<Trial> {
        let fault = match &run.ending {
            Ending::Interrupted => return Err(io::ErrorKind::Interrupted.into()),
            Ending::TimedOut => Some(RunFault::TimeOut(timeout)),
            Ending::Flooded => Some(RunFault::Flood),
            Ending::Crashed(status) => Some(RunFault::Crash(status.clone())),
            Ending::Finished => {
                first_mistake(&cases, self.exercise, &run.output).map(RunFault::WrongAnswer)
            }
        };
        Ok(Trial { cases, run, fault })
    }

    /// Whether the case is of the right puzzle, and of a size that the program must handle.
    pub fn is_posed(&self, case: &Listing) -> bool {
        let kind = self.exercise.kind;
        let sizes = self.smallest_size()..=judge_size(kind);
        case.kind == kind && sizes.contains(&case.size())
    }

    pub fn smallest_size(&self) -> usize {
        let is_necklace = self.exercise.kind == Kind::Rings && self.exercise.goal == Goal::Closed;
        if is_necklace { SMALLEST_NECKLACE } else { 1 }
    }
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub fn has_wrong_answer(&self) -> bool {
        matches!(self.fault, Some(RunFault::WrongAnswer(_)))
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.fault, Some(RunFault::TimeOut(_)))
    }

    /// The rings or tiles in all its cases.
    pub fn size(&self) -> usize {
        self.cases.iter().map(Listing::size).sum()
    }
}

impl fmt::Display for RunFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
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
