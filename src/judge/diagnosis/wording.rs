//! Reading an output charitably, to tell a wrong answer from a right one that is badly put.

use std::io;

use super::cause::{Cause, Diagnosis};
use super::record::Record;
use crate::files::output::{NO_SOLUTION, rings_answer};
use crate::judge::check::first_mistake;
use crate::judge::tester::Trial;
use crate::puzzle::Kind;
use crate::words::{count, excerpt, joined};

/// Words with which programs say that there is no chain.
const REFUSALS: [&str; 3] = ["no", "impossible", "cannot"];
const SIGNS: [char; 2] = ['+', '-'];

pub fn diagnose(record: &Record) -> io::Result<Option<Diagnosis>> {
    let failed = record.failures().count();
    let excused = record.failures().filter(|trial| is_only_badly_put(record, trial)).count();
    // A number can be right by luck, but not on half of the probes.
    if 2 * excused < failed || !is_only_badly_put(record, record.failure) {
        return Ok(None);
    }
    let said = excerpt(record.failure.run.output.trim());
    let mut evidence = format!("Read charitably, \"{said}\" is right.");
    if excused > 0 {
        evidence += &format!(" So are {excused} of the {} that it failed.", count(failed, "probe"));
    }
    Ok(Some(Diagnosis { cause: Cause::Wording, evidence }))
}

/// Whether a wrong answer is right in some reading, once that is put in the judge's format.
fn is_only_badly_put(record: &Record, trial: &Trial) -> bool {
    if !trial.has_wrong_answer() {
        return false;
    }
    let output = &trial.run.output;
    let cases = &trial.cases;
    let readings = match record.tester.kind {
        Kind::Rings => ring_readings(output, cases.len()).into_iter().map(ring_output).collect(),
        Kind::Dominoes => domino_readings(output, cases[0].size()),
    };
    readings.iter().any(|reading| first_mistake(cases, record.tester.goal, reading).is_none())
}

fn numbers(text: &str) -> Vec<usize> {
    let runs_of_digits = text.split(|letter: char| !letter.is_ascii_digit());
    runs_of_digits.filter_map(|digits| digits.parse().ok()).collect()
}

fn last_number_of_each<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<usize> {
    lines.filter_map(|line| numbers(line).last().copied()).collect()
}

/// The ways to take one number for each case, the likeliest first.
pub fn ring_readings(output: &str, cases: usize) -> Vec<Vec<usize>> {
    let answer_lines = output.lines().filter(|line| line.to_lowercase().contains("minimum"));
    let after_each_label = numbers(output).into_iter().skip(1).step_by(2).collect();
    let mut readings = vec![
        last_number_of_each(answer_lines),
        last_number_of_each(output.lines()),
        after_each_label,
        numbers(output),
    ];
    readings.retain(|reading| reading.len() == cases);
    readings
}

fn ring_output(answers: Vec<usize>) -> String {
    let lines = (1..).zip(answers).map(|(number, answer)| rings_answer(number, answer));
    joined(lines, "\n")
}

/// What the program may have meant, in the judge's format.
fn domino_readings(output: &str, tiles: usize) -> Vec<String> {
    let lower = output.to_lowercase();
    if REFUSALS.iter().any(|word| lower.contains(word)) || lower.trim() == "-1" {
        return vec![NO_SOLUTION.to_owned()];
    }
    // Lines with no sign are headings or debugging.
    let signed_lines = joined(output.lines().filter(|line| line.contains(SIGNS)), "\n");
    let signs: Vec<&str> = signed_lines.matches(SIGNS).collect();
    let from_one = numbers(&signed_lines);
    if from_one.len() != tiles || signs.len() != tiles {
        return Vec::new();
    }
    // The program may have numbered its tiles from 0.
    let from_zero: Vec<usize> = from_one.iter().map(|number| number.saturating_add(1)).collect();
    vec![domino_output(&from_one, &signs), domino_output(&from_zero, &signs)]
}

fn domino_output(numbers: &[usize], signs: &[&str]) -> String {
    let lines = numbers.iter().zip(signs).map(|(number, sign)| format!("{number} {sign}"));
    joined(lines, "\n")
}
