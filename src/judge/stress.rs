//! Trying a program on many inputs, and making the most of the first that it fails.

use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::diagnosis::{Diagnosis, diagnose};
use super::growth;
use super::shrink::shrink;
use super::tester::{Tester, Trial};
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;

/// Sizes reach the judge's limit after this share of the runs.
const RISING_SHARE: f64 = 0.9;
/// The logarithm of the size follows this power of the share of runs that are done.
const RISING_POWER: f64 = 0.7;
/// A ring input has this many more cases, to catch what is carried from one to the next.
const EXTRA_RING_CASES: usize = 3;

/// Shrinking stops after this long, with the smallest failure so far.
const SHRINKING: Duration = Duration::from_secs(5);
/// A run that is only looking for more evidence gets at least this long.
const BRIEFEST: Duration = Duration::from_millis(200);
/// The time on a case of this size is taken as the time that the program needs to start.
const TINY: usize = 3;

/// The first of `runs` seeded inputs that fails, and its number.
pub fn hunt(tester: &Tester, runs: usize, seed: u64) -> io::Result<Option<(usize, Trial)>> {
    let mut random = Random::new(seed);
    for run in 0..runs {
        let number = run + 1;
        (tester.progress)(&|| format!("Run {number} of {runs}"));
        let cases = input_for(tester, run, runs, &mut random);
        let trial = tester.attempt(cases, tester.timeout)?;
        if trial.has_failed() {
            return Ok(Some((number, trial)));
        }
    }
    Ok(None)
}

/// The shapes take turns, so that each is tried both small and large.
fn input_for(tester: &Tester, run: usize, runs: usize, random: &mut Random) -> Vec<Listing> {
    let kind = tester.kind;
    let shapes = Shape::all(kind);
    let size = size_for(kind, run, runs).max(tester.smallest_size());
    let mut cases = vec![generate(kind, shapes[run % shapes.len()], size, random)];
    if kind == Kind::Rings {
        for _ in 0..EXTRA_RING_CASES {
            let shape = Shape::any(kind, random);
            let extra_size = random.between(tester.smallest_size(), size);
            cases.push(generate(kind, shape, extra_size, random));
        }
        random.shuffle(&mut cases);
    }
    cases.retain(|case| tester.is_posed(case));
    cases
}

/// Sizes rise slowly at first, and end at the judge's limit.
fn size_for(kind: Kind, run: usize, runs: usize) -> usize {
    let share = run as f64 / (RISING_SHARE * runs as f64);
    let exponent = libm::pow(share.min(1.0), RISING_POWER);
    libm::pow(judge_size(kind) as f64, exponent).round() as usize
}

/// The smallest form of a failure, and its likely cause.
pub fn investigate(tester: &Tester, failure: Trial) -> io::Result<(Trial, Diagnosis)> {
    let start_up = start_up_time(tester)?;
    if failure.has_timed_out() {
        let growth = growth::exponential(tester, &failure, start_up)?;
        if let Some(found) = growth {
            return Ok(found);
        }
    }
    let brief = brief_timeout(&failure, start_up).min(tester.timeout);
    let smallest = shrunk(tester, failure, brief)?;
    let diagnosis = diagnose(tester, &smallest, brief)?;
    Ok((smallest, diagnosis))
}

fn start_up_time(tester: &Tester) -> io::Result<Duration> {
    let shape = tester.kind.pick(Shape::Paths, Shape::Loop);
    let tiny = generate(tester.kind, shape, TINY, &mut Random::new(1));
    let trial = tester.attempt(vec![tiny], tester.timeout)?;
    Ok(if trial.has_timed_out() { Duration::ZERO } else { trial.run.time })
}

/// A time-out for small inputs: a few times what the program has been seen to need.
fn brief_timeout(failure: &Trial, start_up: Duration) -> Duration {
    let mut timeout = BRIEFEST.max(5 * start_up);
    if !failure.has_timed_out() {
        timeout = timeout.max(3 * failure.run.time);
    }
    timeout
}

/// The smallest input found that fails in the same way, with each run cut off at `brief`.
fn shrunk(tester: &Tester, failure: Trial, brief: Duration) -> io::Result<Trial> {
    // A time-out gets half as long, since its timing has already been measured.
    let budget = if failure.has_timed_out() { SHRINKING / 2 } else { SHRINKING };
    let deadline = Instant::now() + budget;
    let kind_of_fault = |trial: &Trial| trial.fault.as_ref().map(discriminant);

    let mut best = failure.clone();
    shrink(failure.cases.clone(), |cases| -> io::Result<bool> {
        let is_posed = cases.iter().all(|case| tester.is_posed(case));
        if !is_posed || Instant::now() > deadline {
            return Ok(false);
        }
        (tester.progress)(&|| format!("A run failed. Shrinking: {}", best.summary()));
        let trial = tester.attempt(cases.to_vec(), brief)?;
        let fails_alike = kind_of_fault(&trial) == kind_of_fault(&failure);
        if fails_alike {
            best = trial;
        }
        Ok(fails_alike)
    })?;

    // A time-out counts only at the full limit.
    if best.has_timed_out() && best.cases != failure.cases {
        let confirmed = tester.attempt(best.cases, tester.timeout)?;
        return Ok(if confirmed.has_timed_out() { confirmed } else { failure });
    }
    Ok(best)
}
