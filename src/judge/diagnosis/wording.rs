//! Reading an output charitably, to tell a wrong answer from a right one that is badly put.

use std::io;

use super::{Cause, Diagnosis, Record};
use crate::files::output::{NO_SOLUTION, rings_answer};
use crate::judge::stress::{Fault, Trial, first_mistake};
use crate::puzzle::Kind;
use crate::words::{count, excerpt, joined};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// The ways to take one number for each case.
pub fn ring_readings(output: &str, cases: usize) -> Vec<Vec<usize>> {
    let last_of = |lines: &mut dyn Iterator<Item = &str>| {
        lines.filter_map(|line| numbers(line).pop()).collect()
    };
    let readings = [
        last_of(&mut output.lines().filter(|line| line.to_lowercase().contains("minimum"))),
        last_of(&mut output.lines()),
        numbers(output).into_iter().skip(1).step_by(2).collect(),
        numbers(output),
    ];
    readings.into_iter().filter(|reading: &Vec<usize>| reading.len() == cases).collect()
}

fn domino_readings(output: &str, tiles: usize) -> Vec<String> {
    let lower = output.to_lowercase();
    if ["no", "impossible", "cannot"].iter().any(|word| lower.contains(word))
        || lower.trim() == "-1"
    {
        return vec![NO_SOLUTION.to_owned()];
    }
    let is_sign = |letter: &char| matches!(letter, '+' | '-');
    // Lines with no sign are headings or debugging.
    let signed =
        joined(output.lines().filter(|line| line.chars().any(|letter| is_sign(&letter))), "\n");
    let (signs, numbers): (Vec<char>, _) =
        (signed.chars().filter(is_sign).collect(), numbers(&signed));
    let from = |first: usize| {
        joined(
            numbers
                .iter()
                .zip(&signs)
                .map(|(number, sign)| format!("{} {sign}", number.saturating_add(1 - first))),
            "\n",
        )
    };
    [1, 0]
        .map(from)
        .into_iter()
        .filter(|_| numbers.len() == tiles && signs.len() == tiles)
        .collect()
}

fn is_right_at_heart(record: &Record, trial: &Trial) -> bool {
    let (output, cases) = (&trial.run.output, &trial.cases);
    let lines = |answers: Vec<usize>| {
        joined((1..).zip(answers).map(|(number, answer)| rings_answer(number, answer)), "\n")
    };
    let readings = match record.tester.kind {
        Kind::Rings => ring_readings(output, cases.len()).into_iter().map(lines).collect(),
        Kind::Dominoes => domino_readings(output, cases[0].size()),
    };
    matches!(trial.fault, Some(Fault::WrongAnswer(_)))
        && readings
            .iter()
            .any(|reading| first_mistake(cases, record.tester.goal, reading).is_none())
}

pub fn model(record: &Record) -> io::Result<Option<Diagnosis>> {
    let (failed, excused) = (
        record.failures().count(),
        record.failures().filter(|trial| is_right_at_heart(record, trial)).count(),
    );
    // A number can be right by luck, but not on half of the probes.
    let fits = is_right_at_heart(record, record.failure) && 2 * excused >= failed;
    let evidence = || {
        let said = excerpt(record.failure.run.output.trim());
        let others = if excused > 0 {
            format!(" So are {} of the {} that it failed.", excused, count(failed, "probe"))
        } else {
            String::new()
        };
        format!("Read charitably, \"{said}\" is right.{others}")
    };
    Ok(fits.then(|| Diagnosis { cause: Cause::Wording, evidence: evidence() }))
}
