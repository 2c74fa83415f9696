//! Whether a program that timed out takes exponential time, from how its time grows with size.

use std::io;
use std::time::{Duration, Instant};

use super::diagnosis::{Cause, Diagnosis};
use super::stress::{Tester, Trial};
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::words::joined;

/// No run here takes longer than the first, and all of them no longer than the second.
const LONGEST_RUN: Duration = Duration::from_millis(1200);
const BUDGET: Duration = Duration::from_secs(6);
/// Less than this, above the time to start, is noise.
const NOTICEABLE: Duration = Duration::from_millis(25);
/// Each ring or tile must multiply the time by this. A cubic's factor is lower from size 8 on.
const LEAST_FACTOR: f64 = 1.45;
const LARGEST: usize = 60;

type Family = (&'static str, fn(usize) -> Listing);

const RINGS: &[Family] = &[
    ("densely linked rings", |size| generate(Kind::Rings, Shape::Dense, size, &mut Random::new(1))),
    ("loose rings", |size| Listing::of_rings(size, Vec::new())),
];

const DOMINOES: &[Family] = &[
    ("equal doubles behind a bridge", |size| {
        generate(Kind::Dominoes, Shape::Trap, size, &mut Random::new(1))
    }),
    ("equal doubles and a separate pair", |size| {
        Listing::of_tiles([vec![[1, 1]; size - 2], vec![[5, 6]; 2]].concat())
    }),
    ("equal doubles and four odd faces", |size| {
        Listing::of_tiles([vec![[1, 1]; size - 3], vec![[1, 2], [1, 3], [1, 4]]].concat())
    }),
    ("equal doubles, with one left behind", |size| {
        Listing::of_tiles(
            [vec![[1, 1], [1, 2]], vec![[2, 2]; size - 3], vec![[0, 1]]]
                .concat()
                .into_iter()
                .rev()
                .collect(),
        )
    }),
];

/// If so, an input that times out and the times that show it.
pub fn exponential(
    tester: &Tester,
    failure: &Trial,
    start_up: Duration,
) -> io::Result<Option<(Trial, Diagnosis)>> {
    let (deadline, limit) = (Instant::now() + BUDGET, (LONGEST_RUN + start_up).min(tester.timeout));
    let (largest, noticeable) =
        (LARGEST.min(judge_size(tester.kind)), NOTICEABLE.min(limit / 30).max(start_up / 2));
    for (name, family) in tester.kind.pick(RINGS, DOMINOES) {
        let attempt = |size: usize, limit: Duration| {
            (tester.progress)(&|| format!("A run timed out. Timing {size} {}", tester.kind));
            tester.attempt(vec![family(size)], limit)
        };
        if Instant::now() > deadline
            || attempt(largest, (start_up + 8 * noticeable).min(limit))?.run.time
                < start_up + 4 * noticeable
        {
            continue;
        }
        let mut trials: Vec<Trial> = Vec::new();
        for size in 4..=largest {
            trials.push(attempt(size, limit)?);
            if trials[trials.len() - 1].run.time > limit / 3 || Instant::now() > deadline {
                break;
            }
        }
        // A program that hangs goes from no time to all of it, with nothing in between.
        let net = |trial: &Trial| trial.run.time.saturating_sub(start_up).as_secs_f64();
        let rising = &trials[trials.len()
            - trials
                .iter()
                .rev()
                .take_while(|trial| trial.run.time > start_up + noticeable)
                .count()..];
        let (factor, last) = match rising {
            [first, .., last] => {
                ((net(last) / net(first)).powf(1.0 / (rising.len() - 1) as f64), last)
            }
            [only] if !only.has_timed_out() && net(only) > 4.0 * noticeable.as_secs_f64() => {
                let next = attempt((only.size() + 1).min(largest), limit)?;
                let factor = net(&next) / net(only);
                trials.push(next);
                (factor, &trials[trials.len() - 1])
            }
            _ => continue,
        };
        if factor < LEAST_FACTOR {
            continue;
        }
        let more =
            (tester.timeout.as_secs_f64() / net(last)).log(factor).ceil().max(0.0) as usize + 1;
        let size =
            Some(last.size() + more).filter(|&size| size <= largest && size < failure.size());
        let smaller = size
            .map(|size| attempt(size, tester.timeout))
            .transpose()?
            .filter(Trial::has_timed_out);
        let time = |trial: &Trial| {
            format!(
                "{} took {}{:.2} s",
                trial.summary(),
                if trial.has_timed_out() { "over " } else { "" },
                trial.run.time.as_secs_f64()
            )
        };
        let times = joined(trials[trials.len().saturating_sub(4)..].iter().map(time), ", ");
        let evidence = format!(
            "On {name}, {times}: each one more multiplies the time by about {factor:.1} or more."
        );
        return Ok(Some((
            smaller.unwrap_or_else(|| failure.clone()),
            Diagnosis { cause: Cause::Slow, evidence },
        )));
    }
    Ok(None)
}
