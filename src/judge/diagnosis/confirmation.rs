//! The test that every model must pass before its cause is named.
//!
//! A model that was chosen to fit some runs proves nothing by fitting them. So it is asked for
//! probes that the program has never seen, some to fail and some to pass, and one miss refutes it.

use std::io;

use super::cause::{Cause, Diagnosis};
use super::forecast::Forecast;
use super::probe::Probe;
use super::record::Record;
use crate::random::Random;

/// A model must be right about this many failures, and as many passes.
const PROBES_OF_EACH_KIND: usize = 5;
pub const FRESH_PROBES: usize = 2 * PROBES_OF_EACH_KIND;
/// A model that has not offered enough probes after this many tries cannot be tested.
const MOST_DRAWS: usize = 5000;

/// An account of a program's mistake that is exact enough to be proved wrong.
pub trait Model {
    fn cause(&self) -> Cause;

    /// What suggested it, in a sentence.
    fn grounds(&self, record: &Record) -> String;

    /// A random probe and what will happen on it, unless that would say nothing about the cause.
    fn predict(&self, record: &Record, random: &mut Random) -> Option<Prediction>;

    /// Whether it says that the program fails on every input. It is then tested on failures alone.
    fn always_fails(&self) -> bool {
        false
    }
}

pub struct Prediction {
    pub probe: Probe,
    pub forecast: Forecast,
}

pub enum Confirmation {
    Confirmed(Diagnosis),
    /// The program did something else, and that run is now in the record.
    Refuted,
    /// The model has too few fresh probes, the budget too few runs, or another fits as well.
    Undecided,
}

impl Confirmation {
    pub fn diagnosis(self) -> Option<Diagnosis> {
        match self {
            Self::Confirmed(diagnosis) => Some(diagnosis),
            Self::Refuted | Self::Undecided => None,
        }
    }
}

pub fn confirm(record: &mut Record, model: &impl Model) -> io::Result<Confirmation> {
    let grounds = model.grounds(record);
    let passes = if model.always_fails() { 0 } else { PROBES_OF_EACH_KIND };
    let Some(predictions) = fresh_predictions(record, model, passes) else {
        return Ok(Confirmation::Undecided);
    };

    for Prediction { probe, forecast } in predictions {
        let Some(seen) = record.run(probe)? else { return Ok(Confirmation::Undecided) };
        if !forecast.is_met_by(seen) {
            return Ok(Confirmation::Refuted);
        }
    }

    let outcome = if passes == 0 {
        "it failed each in just that way".to_owned()
    } else {
        format!("it failed {} and passed {passes}", FRESH_PROBES - passes)
    };
    let evidence =
        format!("{grounds} That predicted what it did on {FRESH_PROBES} fresh probes: {outcome}.");
    Ok(Confirmation::Confirmed(Diagnosis { cause: model.cause(), evidence }))
}

/// Predictions about different probes that have not been run, of which `passes` are of a pass.
fn fresh_predictions(
    record: &Record,
    model: &impl Model,
    passes: usize,
) -> Option<Vec<Prediction>> {
    // The seed changes from one model to the next, but is the same when the diagnosis is repeated.
    let mut random = Random::new(record.runs() as u64);
    let mut passes_wanted = passes;
    let mut failures_wanted = FRESH_PROBES - passes;
    let mut chosen: Vec<Prediction> = Vec::new();

    for _ in 0..MOST_DRAWS {
        let Some(prediction) = model.predict(record, &mut random) else { continue };
        let probe = &prediction.probe;
        let is_chosen = chosen.iter().any(|other| other.probe == *probe);
        let is_fresh = !is_chosen && !record.has_run(probe) && *probe != record.failure.probe;
        let is_pass = prediction.forecast == Forecast::Pass;
        let wanted = if is_pass { &mut passes_wanted } else { &mut failures_wanted };
        if !is_fresh || *wanted == 0 {
            continue;
        }
        *wanted -= 1;
        chosen.push(prediction);
        if chosen.len() == FRESH_PROBES {
            // The rarer kind was drawn last, and is the likelier to refute the model in few runs.
            chosen.reverse();
            return Some(chosen);
        }
    }
    None
}
