//! What is known of a program, and what it may still cost to learn more.

use std::io;
use std::time::Duration;

use super::answer::StatedAnswer;
use super::probe::Probe;
use super::reading::read_answer;
use crate::goal::Goal;
use crate::judge::exercise::Exercise;
use crate::judge::tester::{RunFault, Tester, Trial};
use crate::puzzle::Listing;

/// A diagnosis runs the program no more often than this.
const MOST_RUNS: usize = 68;
/// It spends no longer than this on runs that have to be stopped.
const MOST_HANGING: Duration = Duration::from_millis(1700);

/// What the program did on one probe.
pub struct Observation {
    pub probe: Probe,
    pub trial: Trial,
    /// What it said. A run that did not end well said nothing, whatever it printed.
    pub answer: Option<StatedAnswer>,
}

impl Observation {
    fn new(probe: Probe, trial: Trial, goal: Goal) -> Self {
        let answer = match trial.fault {
            None => Some(probe.right_answer.clone()),
            Some(RunFault::WrongAnswer(_)) => read_answer(&trial.run.output, &probe, goal),
            Some(RunFault::Crash(_) | RunFault::TimeOut(_) | RunFault::Flood) => None,
        };
        Self { probe, trial, answer }
    }

    pub fn has_hung(&self) -> bool {
        matches!(self.trial.fault, Some(RunFault::TimeOut(_) | RunFault::Flood))
    }
}

pub struct Record<'a> {
    pub tester: &'a Tester<'a>,
    /// The shrunk failure, which is what a cause has to explain.
    pub failure: Observation,
    observations: Vec<Observation>,
    /// How long a probe may run.
    limit: Duration,
    time_hanging: Duration,
}

impl<'a> Record<'a> {
    pub fn new(tester: &'a Tester<'a>, failure: &Trial, brief: Duration) -> Self {
        let probe = Probe::new(failure.cases.clone(), tester.exercise.goal);
        Self {
            tester,
            failure: Observation::new(probe, failure.clone(), tester.exercise.goal),
            observations: Vec::new(),
            limit: brief.min(MOST_HANGING),
            time_hanging: Duration::ZERO,
        }
    }

    /// Runs a probe and keeps the result. There is none once the budget is spent.
    pub fn run(&mut self, probe: Probe) -> io::Result<Option<&Observation>> {
        let can_afford_hang = self.time_hanging + self.limit <= MOST_HANGING;
        if self.runs() >= MOST_RUNS || !can_afford_hang {
            return Ok(None);
        }
        (self.tester.progress)(&|| "Looking for the cause".to_owned());
        let trial = self.attempt(&probe)?;
        let seen = Observation::new(probe, trial, self.tester.exercise.goal);
        if seen.has_hung() {
            self.time_hanging += seen.trial.run.time;
        }
        self.observations.push(seen);
        Ok(self.observations.last())
    }

    /// Runs each case alone, unless it has been run or the program need not handle it.
    pub fn run_each(&mut self, cases: Vec<Listing>) -> io::Result<()> {
        for case in cases {
            if !self.tester.is_posed(&case) {
                continue;
            }
            let probe = Probe::new(vec![case], self.tester.exercise.goal);
            if !self.has_run(&probe) {
                self.run(probe)?;
            }
        }
        Ok(())
    }

    fn attempt(&self, probe: &Probe) -> io::Result<Trial> {
        let tester = self.tester;
        let program = |input: &str, limit: Duration| match probe.altered_end {
            Some(end) => (tester.program)(&end.applied_to(input, tester.exercise.kind), limit),
            None => (tester.program)(input, limit),
        };
        Tester { program: &program, ..*tester }.attempt(probe.cases.clone(), self.limit)
    }

    pub fn exercise(&self) -> Exercise {
        self.tester.exercise
    }

    pub fn runs(&self) -> usize {
        self.observations.len()
    }

    pub fn has_run(&self, probe: &Probe) -> bool {
        self.observations.iter().any(|seen| seen.probe == *probe)
    }

    /// The probes that the judge could have given.
    pub fn ordinary_observations(&self) -> impl Iterator<Item = &Observation> {
        self.observations.iter().filter(|seen| seen.probe.altered_end.is_none())
    }

    /// Those probes, and the failure.
    pub fn all_evidence(&self) -> impl Iterator<Item = &Observation> {
        self.ordinary_observations().chain([&self.failure])
    }
}
