//! What a model says that the program will do on a probe.

use super::answer::StatedAnswer;
use super::record::Observation;
use crate::judge::tester::RunFault;

#[derive(Clone, PartialEq, Eq)]
pub enum Forecast {
    Pass,
    /// It ends well, with this wrong answer.
    Says(StatedAnswer),
    /// It ends well, with the right answer in a form that the judge refuses.
    BadlyPut,
    /// It ends well, with whatever a variable held before it had found an answer.
    AnyWrongAnswer,
    /// It ends well and answers every case: the first rightly, and a later one wrongly.
    WrongAfterFirstCase,
    /// It writes past the end of something, which may or may not stop it.
    WrongAnswerOrCrash,
    /// It reads what is not there, after which anything may happen.
    AnyFault,
}

impl Forecast {
    pub fn is_met_by(&self, seen: &Observation) -> bool {
        let trial = &seen.trial;
        let said = seen.answer.as_ref();
        let right = &seen.probe.right_answer;
        match self {
            Self::Pass => !trial.has_failed(),
            Self::Says(answer) => said == Some(answer),
            Self::BadlyPut => trial.has_wrong_answer() && said == Some(right),
            Self::AnyWrongAnswer => trial.has_wrong_answer(),
            Self::WrongAfterFirstCase => said.is_some_and(|said| differs_only_later(said, right)),
            Self::WrongAnswerOrCrash => {
                matches!(trial.fault, Some(RunFault::WrongAnswer(_) | RunFault::Crash(_)))
            }
            Self::AnyFault => trial.has_failed(),
        }
    }
}

fn differs_only_later(said: &StatedAnswer, right: &StatedAnswer) -> bool {
    let StatedAnswer::Counts(said) = said else { return false };
    let StatedAnswer::Counts(right) = right else { return false };
    said.len() == right.len() && said[0] == right[0] && said != right
}
