//! A program that mishandles the end of its input: it is right when the same cases end otherwise.

use std::io;

use crate::judge::diagnosis::cause::{Cause, Diagnosis};
use crate::judge::diagnosis::confirmation::{Confirmation, Model, Prediction, confirm};
use crate::judge::diagnosis::forecast::Forecast;
use crate::judge::diagnosis::probe::{InputEnd, Probe};
use crate::judge::diagnosis::record::Record;
use crate::judge::diagnosis::survey::random_case;
use crate::random::Random;

const RING_ENDS: &[InputEnd] = &[
    InputEnd { text: "\n", difference: "the final 0 is left out" },
    InputEnd { text: "", difference: "nothing follows the last -1" },
    InputEnd { text: "\nend\n", difference: "a word takes the place of the final 0" },
];

/// In turn, these stop `while (!feof(stdin))`, a wait for 0, and `while (scanf(...))`.
const DOMINO_ENDS: &[InputEnd] = &[
    InputEnd { text: "", difference: "no line break follows the last tile" },
    InputEnd { text: "\n0\n", difference: "a 0 follows the last tile" },
    InputEnd { text: "\nend\n", difference: "a word follows the last tile" },
];

/// The program fails whenever the input ends as the judge's does, and never when it ends like this.
struct AwaitedEnd(InputEnd);

impl Model for AwaitedEnd {
    fn cause(&self) -> Cause {
        Cause::Eof
    }

    fn grounds(&self, _: &Record) -> String {
        format!(
            "It fails on an input that ends as the judge's does, but not if {}.",
            self.0.difference
        )
    }

    fn predict(&self, record: &Record, random: &mut Random) -> Option<Prediction> {
        let case = random_case(record.exercise(), random);
        let probe = Probe::new(vec![case], record.exercise().goal);
        let is_altered = random.one_in(2);
        if is_altered {
            return Some(Prediction { probe: probe.ending_with(self.0), forecast: Forecast::Pass });
        }
        Some(Prediction { probe, forecast: Forecast::AnyFault })
    }
}

pub fn diagnose(record: &mut Record) -> io::Result<Option<Diagnosis>> {
    if record.ordinary_observations().any(|seen| !seen.trial.has_failed()) {
        return Ok(None);
    }
    for &end in record.exercise().kind.pick(RING_ENDS, DOMINO_ENDS) {
        let altered = record.failure.probe.clone().ending_with(end);
        let Some(seen) = record.run(altered)? else { break };
        if seen.trial.has_failed() {
            continue;
        }
        let confirmation = confirm(record, &AwaitedEnd(end))?;
        if let Confirmation::Confirmed(diagnosis) = confirmation {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}
