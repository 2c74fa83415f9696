//! Finds out whether a program that timed out takes exponential time.
//!
//! The program is timed on families of inputs that are hard for naive searches, at one size after
//! another. If each further ring or tile multiplies its time by a large enough factor, the times
//! are reported as the evidence. This is a measurement and no proof.

use std::io;
use std::time::{Duration, Instant};

use super::diagnosis::{Cause, Diagnosis};
use super::exercise::Exercise;
use super::tester::{Tester, Trial};
use crate::puzzle::Listing;
use crate::puzzle::generate::{Shape, judge_size};
use crate::random::Random;
use crate::words::joined;

/// The limit for one timing run, not counting the time that the program takes to start.
const LONGEST_RUN: Duration = Duration::from_millis(600);
/// After this long, no further family or size is begun.
const BUDGET: Duration = Duration::from_secs(5);
/// Less than this, above the time to start, is noise.
const NOTICEABLE: Duration = Duration::from_millis(25);
/// Each ring or tile must multiply the time by this. A cubic's factor is lower from size 8 on.
const LEAST_FACTOR: f64 = 1.45;
/// A run that takes this many times as long as the size below has hung.
const HANGING_FACTOR: u32 = 40;
const SMALLEST_SIZE: usize = 4;
const LARGEST_SIZE: usize = 60;
/// The evidence gives the times of this many of the last runs.
const TIMES_SHOWN: usize = 4;

/// Inputs of one pattern, at any size.
struct HardFamily {
    /// A template for `Vocabulary::fill`.
    name: &'static str,
    of_size: fn(Exercise, usize) -> Listing,
}

const RING_FAMILIES: &[HardFamily] = &[
    HardFamily {
        name: "densely linked rings",
        of_size: |exercise, size| exercise.generate(Shape::Dense, size, &mut Random::new(1)),
    },
    HardFamily { name: "loose rings", of_size: |_, size| Listing::of_rings(size, Vec::new()) },
];

const DOMINO_FAMILIES: &[HardFamily] = &[
    HardFamily {
        name: "equal {doubles} behind a bridge",
        of_size: |exercise, size| exercise.generate(Shape::Trap, size, &mut Random::new(1)),
    },
    HardFamily { name: "equal {doubles} and a separate pair", of_size: doubles_and_separate_pair },
    HardFamily {
        name: "equal {doubles} and four odd {vertices}",
        of_size: doubles_and_four_odd_faces,
    },
    HardFamily { name: "equal {doubles}, with one left behind", of_size: doubles_with_one_behind },
];

fn doubles_and_separate_pair(exercise: Exercise, size: usize) -> Listing {
    let mut tiles = vec![[1, 1]; size - 2];
    // The pair is a loop, so that the degrees do not give the answer away.
    tiles.extend([[5, 6], exercise.tile_kind.pick([5, 6], [6, 5])]);
    exercise.case_of_tiles(tiles)
}

fn doubles_and_four_odd_faces(exercise: Exercise, size: usize) -> Listing {
    let mut tiles = vec![[1, 1]; size - 3];
    tiles.extend([[1, 2], [1, 3], [1, 4]]);
    exercise.case_of_tiles(tiles)
}

fn doubles_with_one_behind(exercise: Exercise, size: usize) -> Listing {
    let mut tiles = vec![[0, 1]];
    tiles.extend(vec![[2, 2]; size - 3]);
    tiles.extend([[1, 2], [1, 1]]);
    exercise.case_of_tiles(tiles)
}

pub struct ExponentialGrowth {
    /// Its evidence is the times that show the growth.
    pub diagnosis: Diagnosis,
    /// An input that timed out at the user's limit, if the growth led to one.
    pub time_out: Option<Trial>,
}

/// `stopped` is the run that was too slow, and `start_up` is the program's time on a tiny input.
pub fn exponential(
    tester: &Tester,
    stopped: &Trial,
    start_up: Duration,
) -> io::Result<Option<ExponentialGrowth>> {
    // No search is slow on so little, so this one hangs.
    if stopped.cases.iter().all(|case| case.size() <= SMALLEST_SIZE) {
        return Ok(None);
    }
    let timer = GrowthTimer::new(tester, start_up);
    for family in tester.exercise.kind.pick(RING_FAMILIES, DOMINO_FAMILIES) {
        if timer.is_out_of_time() {
            break;
        }
        let Some(growth) = timer.measure(family)? else { continue };
        if growth.factor < LEAST_FACTOR {
            continue;
        }
        let time_out = timer.predicted_time_out(family, &growth, stopped)?;
        let diagnosis =
            Diagnosis { cause: Cause::Slow, evidence: growth.evidence(tester.exercise, family) };
        return Ok(Some(ExponentialGrowth { diagnosis, time_out }));
    }
    Ok(None)
}

/// Times one program, within limits that suit its start-up time and the user's time-out.
struct GrowthTimer<'a> {
    tester: &'a Tester<'a>,
    start_up: Duration,
    deadline: Instant,
    /// The time-out of a timing run.
    run_limit: Duration,
    largest_size: usize,
    /// A run must take this much longer than the start-up for its time to count.
    noticeable: Duration,
}

/// How a program's time grew on one family.
struct MeasuredGrowth {
    /// The runs in order of size. There is at least one.
    trials: Vec<Trial>,
    /// What one more ring or tile multiplies the time by.
    factor: f64,
}

impl<'a> GrowthTimer<'a> {
    fn new(tester: &'a Tester<'a>, start_up: Duration) -> Self {
        let run_limit = (LONGEST_RUN + start_up).min(tester.timeout);
        Self {
            tester,
            start_up,
            deadline: Instant::now() + BUDGET,
            run_limit,
            largest_size: LARGEST_SIZE.min(judge_size(tester.exercise.kind)),
            // A short limit needs a finer measure, and a slow start-up brings more noise.
            noticeable: NOTICEABLE.min(run_limit / 30).max(start_up / 2),
        }
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn attempt(&self, family: &HardFamily, size: usize, timeout: Duration) -> io::Result<Trial> {
        let exercise = self.tester.exercise;
        (self.tester.progress)(&|| format!("A run timed out. Timing {}", exercise.size_text(size)));
        let case = (family.of_size)(exercise, size);
        self.tester.attempt(vec![case], timeout)
    }

    /// The time of a run, less the start-up.
    fn net_seconds(&self, trial: &Trial) -> f64 {
        trial.run.time.saturating_sub(self.start_up).as_secs_f64()
    }

    /// Returns `None` if too few runs take long enough to show any growth.
    fn measure(&self, family: &HardFamily) -> io::Result<Option<MeasuredGrowth>> {
        let is_quick = self.is_quick_at_largest_size(family)?;
        if is_quick {
            return Ok(None);
        }
        let mut trials = self.time_rising_sizes(family)?;
        let noticeable_trials = self.noticeable_tail(&trials);
        let factor = match noticeable_trials {
            [first, .., last] => {
                let steps = (noticeable_trials.len() - 1) as f64;
                (self.net_seconds(last) / self.net_seconds(first)).powf(1.0 / steps)
            }
            [only] if self.is_slow_but_finished(only) => {
                let next_size = (only.size() + 1).min(self.largest_size);
                let next = self.attempt(family, next_size, self.run_limit)?;
                let factor = self.net_seconds(&next) / self.net_seconds(only);
                trials.push(next);
                factor
            }
            // A program that hangs goes from no time to all of it, with nothing in between.
            _ => return Ok(None),
        };
        Ok(Some(MeasuredGrowth { trials, factor }))
    }

    /// One short run rules out a family that the program has no trouble with.
    fn is_quick_at_largest_size(&self, family: &HardFamily) -> io::Result<bool> {
        let timeout = (self.start_up + 8 * self.noticeable).min(self.run_limit);
        let trial = self.attempt(family, self.largest_size, timeout)?;
        Ok(trial.run.time < self.start_up + 4 * self.noticeable)
    }

    /// Runs one size after another, until a run takes a third of its limit or the budget is spent.
    fn time_rising_sizes(&self, family: &HardFamily) -> io::Result<Vec<Trial>> {
        let mut trials = Vec::new();
        let mut last_time = self.start_up;
        for size in SMALLEST_SIZE..=self.largest_size {
            let timeout = (HANGING_FACTOR * last_time + 4 * self.noticeable).min(self.run_limit);
            let trial = self.attempt(family, size, timeout)?;
            last_time = trial.run.time;
            let is_near_limit = trial.has_timed_out() || last_time > self.run_limit / 3;
            trials.push(trial);
            if is_near_limit || self.is_out_of_time() {
                break;
            }
        }
        Ok(trials)
    }

    /// The runs after the last one whose time was only noise.
    fn noticeable_tail<'t>(&self, trials: &'t [Trial]) -> &'t [Trial] {
        let is_noise = |trial: &Trial| trial.run.time <= self.start_up + self.noticeable;
        match trials.iter().rposition(is_noise) {
            Some(last_noise) => &trials[last_noise + 1..],
            None => trials,
        }
    }

    fn is_slow_but_finished(&self, trial: &Trial) -> bool {
        !trial.has_timed_out() && self.net_seconds(trial) > 4.0 * self.noticeable.as_secs_f64()
    }

    /// Predicts the size at which the family passes the user's time-out, and returns its run if it
    /// does. It is not tried if `stopped` is as small and has reached that limit already.
    fn predicted_time_out(
        &self,
        family: &HardFamily,
        growth: &MeasuredGrowth,
        stopped: &Trial,
    ) -> io::Result<Option<Trial>> {
        let Some(last) = growth.trials.last() else { return Ok(None) };
        let slowdown_needed = self.tester.timeout.as_secs_f64() / self.net_seconds(last);
        let steps_needed = slowdown_needed.log(growth.factor).ceil().max(0.0) as usize;
        let size_needed = last.size() + steps_needed;
        if size_needed > self.largest_size {
            return Ok(None);
        }
        // One size more is a margin for error.
        let size = (size_needed + 1).min(self.largest_size);
        if stopped.run.time >= self.tester.timeout && stopped.size() <= size {
            return Ok(None);
        }
        let trial = self.attempt(family, size, self.tester.timeout)?;
        Ok(if trial.has_timed_out() { Some(trial) } else { None })
    }
}

impl MeasuredGrowth {
    fn evidence(&self, exercise: Exercise, family: &HardFamily) -> String {
        let first_shown = self.trials.len().saturating_sub(TIMES_SHOWN);
        let times = self.trials[first_shown..].iter().map(|trial| describe_time(exercise, trial));
        let times = joined(times, ", ");
        let name = exercise.vocabulary.fill(family.name);
        let factor = self.factor;
        format!(
            "On {name}, {times}: each one more multiplies the time by about {factor:.1} or more."
        )
    }
}

fn describe_time(exercise: Exercise, trial: &Trial) -> String {
    let over = if trial.has_timed_out() { "over " } else { "" };
    format!("{} took {over}{:.2} s", exercise.summary(&trial.cases), trial.run.time.as_secs_f64())
}
