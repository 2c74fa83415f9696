//! Naming the mistake in a domino program. A right program may print any chain, so a mistake's
//! model cannot predict an output. It says which sets must fail, and how.

mod habits;
mod probe;
mod suspects;

use std::io;

use self::probe::DominoProbe;
use self::suspects::{ENOUGH_FAILURES, suspects};
use super::cause::{Cause, Diagnosis, singles_then_pairs};
use super::record::Record;
use crate::dominoes::Placed;
use crate::goal::Goal;
use crate::judge::check::{PrintedAnswer, first_mistake};
use crate::judge::tester::Trial;
use crate::words::{count, joined};

/// The one mistake, or else the two, that account for every failure.
pub fn diagnose(record: &Record) -> io::Result<Option<Diagnosis>> {
    let goal = record.tester.goal;
    let probes: Vec<DominoProbe> =
        record.trials.iter().map(|trial| DominoProbe::new(trial, goal)).collect();
    // The first probe is the shrunk failure. If that passes now, there is nothing to explain.
    if !probes[0].has_failed {
        return Ok(None);
    }

    let suspects = suspects(&probes);
    for mut mistakes in singles_then_pairs(&suspects) {
        let is_affected = |index: usize| mistakes.iter().any(|mistake| mistake.affects[index]);
        let unaffected: Vec<usize> =
            (0..probes.len()).filter(|&index| !is_affected(index)).collect();
        if unaffected.iter().any(|&index| probes[index].has_failed) {
            continue;
        }
        // Of two, the one to name is the one that the shrunk failure shows.
        mistakes.sort_by_key(|mistake| !mistake.affects[0]);
        let mut evidence = mistakes[0].evidence.clone();
        if let Some(second) = mistakes.get(1) {
            let behaviour = second.cause.behaviour();
            evidence += &format!(". {}, so it probably also {behaviour}", second.evidence);
        }
        evidence += &format!("; it was right on the other {}.", unaffected.len());
        return Ok(Some(Diagnosis { cause: mistakes[0].cause, evidence }));
    }
    Ok(None)
}

/// Its chains are right once every sign is changed, and never right only as they stand.
pub fn diagnose_signs(record: &Record) -> io::Result<Option<Diagnosis>> {
    let mut mended = 0;
    for trial in &record.trials {
        let is_right_flipped = is_right_with_signs_changed(trial, record.tester.goal);
        if !trial.has_failed() && !is_right_flipped {
            return Ok(None);
        }
        if trial.has_failed() && is_right_flipped {
            mended += 1;
        }
    }
    if mended < ENOUGH_FAILURES {
        return Ok(None);
    }
    let evidence = format!(
        "On {} its chain is right once every sign is changed; \
         on none is it right only as it stands.",
        count(mended, "set")
    );
    Ok(Some(Diagnosis { cause: Cause::Signs, evidence }))
}

fn is_right_with_signs_changed(trial: &Trial, goal: Goal) -> bool {
    let PrintedAnswer::Chain(chain) = DominoProbe::new(trial, goal).printed else {
        return !trial.has_failed();
    };
    let flipped = joined(chain.into_iter().map(Placed::flipped), "\n");
    first_mistake(&trial.cases, goal, &flipped).is_none()
}
