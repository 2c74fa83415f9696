//! The course of one `stress`: the saved failures, the seeded inputs, and the evidence for a fault.
//!
//! The ordinary build gets every input. A sanitized build is several times slower, so it gets a
//! shorter series of its own, on another thread.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use super::report::{ExplainedFailure, InputOrigin, StressReport};
use crate::cli::meter::Meter;
use crate::files::output::input_text;
use crate::judge::counterexample;
use crate::judge::exercise::Exercise;
use crate::judge::nearest::nearest_pass;
use crate::judge::run::Signals;
use crate::judge::schedule::{InputOrder, Schedule};
use crate::judge::screening::{Screened, Screening};
use crate::judge::stress::Finding;
use crate::judge::submission::Submission;
use crate::judge::tester::{Program, Tester, Trial};
use crate::puzzle::Listing;

/// This many runs try every shape at the judge's largest size.
const FEWEST_SANITIZED_RUNS: usize = 90;
/// Beyond that, there is one sanitized run for this many ordinary ones.
const RUNS_PER_SANITIZED_RUN: usize = 4;

pub struct Examination<'a> {
    pub submission: &'a Submission,
    pub signals: &'a Signals,
    pub exercise: Exercise,
    pub timeout: Duration,
    pub runs: usize,
    pub seed: u64,
    /// Where the user asked for failures to be saved.
    pub saved_at: Option<&'a Path>,
}

/// The same program, run without the sanitizers and with them.
struct Testers<'a> {
    ordinary: Tester<'a>,
    checked: Tester<'a>,
}

/// The first input that did not pass.
struct FirstFailure {
    origin: InputOrigin,
    cases: Vec<Listing>,
    outcome: Screened,
}

impl Examination<'_> {
    /// Fails if the program cannot be started, or on an interruption.
    pub fn report(&self) -> io::Result<StressReport> {
        let meter = Meter::new();
        let progress = |text: &dyn Fn() -> String| meter.show(text);
        let run = |input: &str, timeout| self.submission.run(input, timeout, self.signals);
        let check =
            |input: &str, timeout| self.submission.run_checked(input, timeout, self.signals);
        let testers = Testers {
            ordinary: Tester { progress: &progress, ..self.quiet_tester(&run) },
            checked: Tester { progress: &progress, ..self.quiet_tester(&check) },
        };

        let mut mended = Vec::new();
        let mut first = self.retry_saved(&testers, &mut mended)?;
        if first.is_none() {
            first = self.try_both_builds(&testers.ordinary)?;
        }
        let failure = match first {
            Some(first) => Some(self.explain(&testers, first)?),
            None => None,
        };
        let is_built_from_source = self.submission.is_built;
        Ok(StressReport {
            exercise: self.exercise,
            runs: self.runs,
            is_built_from_source,
            mended,
            failure,
        })
    }

    fn quiet_tester<'t>(&self, program: Program<'t>) -> Tester<'t> {
        Tester { program, exercise: self.exercise, timeout: self.timeout, progress: &|_| {} }
    }

    /// Each one that passes now is added to `mended`.
    fn retry_saved(
        &self,
        testers: &Testers,
        mended: &mut Vec<PathBuf>,
    ) -> io::Result<Option<FirstFailure>> {
        let mut screening = Screening::new(&testers.ordinary);
        for saved in counterexample::saved(&testers.ordinary, self.saved_at) {
            let mut found = screening.attempt(saved.cases.clone())?;
            if found.is_none() {
                let crashed =
                    self.sanitizer_failure(&testers.checked, &saved.cases, self.signals)?;
                found = crashed.map(Screened::Failed);
            }
            if let Some(outcome) = found {
                let origin = InputOrigin::Saved(saved.path);
                return Ok(Some(FirstFailure { origin, cases: saved.cases, outcome }));
            }
            mended.push(saved.path);
        }
        Ok(None)
    }

    /// A failure of the ordinary build comes first.
    fn try_both_builds(&self, ordinary: &Tester) -> io::Result<Option<FirstFailure>> {
        if !self.submission.is_sanitized() {
            return self.try_ordinary(ordinary);
        }
        let has_spare_core = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if has_spare_core {
            return self.try_sanitized_during(|| self.try_ordinary(ordinary));
        }
        // Sharing the one core would make the ordinary build seem slower than it is.
        match self.try_ordinary(ordinary)? {
            Some(first) => Ok(Some(first)),
            None => self.try_sanitized_during(|| Ok(None)),
        }
    }

    /// If `other_work` finds no failure, the sanitized series has one more time-out in which to end.
    fn try_sanitized_during(
        &self,
        other_work: impl FnOnce() -> io::Result<Option<FirstFailure>>,
    ) -> io::Result<Option<FirstFailure>> {
        let sanitized_signals = self.signals.separately_cancelled();
        let (sender, sanitized_result) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| {
                // The receiver outlives this thread, so sending cannot fail.
                _ = sender.send(self.try_sanitized(&sanitized_signals));
            });
            let mut result = other_work();
            if let Ok(None) = result {
                result = sanitized_result.recv_timeout(self.timeout).unwrap_or(Ok(None));
            }
            sanitized_signals.cancel();
            result
        })
    }

    fn try_ordinary(&self, tester: &Tester) -> io::Result<Option<FirstFailure>> {
        let mut screening = Screening::new(tester);
        let order =
            if self.submission.starts_slowly() { InputOrder::Sweeps } else { InputOrder::Rising };
        for input in Schedule::new(tester, self.runs, self.seed, order) {
            let found = screening.attempt(input.cases.clone())?;
            if let Some(outcome) = found {
                let origin = InputOrigin::Run { number: input.number, runs: self.runs };
                return Ok(Some(FirstFailure { origin, cases: input.cases, outcome }));
            }
        }
        Ok(None)
    }

    fn try_sanitized(&self, signals: &Signals) -> io::Result<Option<FirstFailure>> {
        let check = |input: &str, timeout| self.submission.run_checked(input, timeout, signals);
        let tester = self.quiet_tester(&check);
        let runs = FEWEST_SANITIZED_RUNS.max(self.runs / RUNS_PER_SANITIZED_RUN).min(self.runs);
        for input in Schedule::new(&tester, runs, self.seed, InputOrder::Sweeps) {
            let crashed = self.sanitizer_failure(&tester, &input.cases, signals)?;
            if let Some(trial) = crashed {
                let origin = InputOrigin::SanitizedRun { number: input.number, runs };
                let outcome = Screened::Failed(trial);
                return Ok(Some(FirstFailure { origin, cases: input.cases, outcome }));
            }
        }
        Ok(None)
    }

    /// The trial of these cases, if a sanitizer finds a fault in it. Fails on an interruption.
    fn sanitizer_failure(
        &self,
        tester: &Tester,
        cases: &[Listing],
        signals: &Signals,
    ) -> io::Result<Option<Trial>> {
        let fault = self.submission.sanitizer_fault(&input_text(cases), self.timeout, signals)?;
        let Some(run) = fault else { return Ok(None) };
        tester.judge(cases.to_vec(), run, self.timeout).map(Some)
    }

    fn explain(&self, testers: &Testers, first: FirstFailure) -> io::Result<ExplainedFailure> {
        let mut tester = &testers.ordinary;
        let finding = match first.outcome {
            Screened::TimedOut(finding) => finding,
            Screened::Failed(mut trial) => {
                // What follows a bad index is chance, so the index is the fault to shrink.
                let crashed =
                    self.sanitizer_failure(&testers.checked, &trial.cases, self.signals)?;
                if let Some(crashed) = crashed {
                    tester = &testers.checked;
                    trial = crashed;
                }
                Finding::of(tester, trial)?
            }
        };
        let Finding { trial: smallest, diagnosis, budget } = finding;

        let input = input_text(&smallest.cases);
        let crash =
            self.submission.locate_crash(&smallest.run, &input, budget.brief, self.signals)?;
        let log = self.submission.review_log(&smallest, self.exercise);
        let move_line = log.moves.as_ref().and_then(|moves| self.submission.line(moves.line?));
        Ok(ExplainedFailure {
            origin: first.origin,
            first_cases: first.cases,
            log,
            move_line,
            crash,
            nearest: nearest_pass(tester, &smallest.cases, budget)?,
            smallest,
            diagnosis,
            open_command: None,
        })
    }
}
