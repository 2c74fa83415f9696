//! Reading an output charitably, to tell a wrong answer from a right one that is badly put.

use super::answer::{ChainQuality, StatedAnswer};
use super::probe::Probe;
use crate::dominoes::{Placed, TileId};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing};
use crate::words::joined;

/// Words with which programs say that there is no chain.
const REFUSALS: [&str; 3] = ["no", "impossible", "cannot"];
const SIGNS: [char; 2] = ['+', '-'];

/// What the program meant, if that can be told.
pub fn read_answer(output: &str, probe: &Probe, goal: Goal) -> Option<StatedAnswer> {
    let first_case = &probe.cases[0];
    match first_case.kind {
        Kind::Rings => read_counts(output, probe.cases.len()).map(StatedAnswer::Counts),
        Kind::Dominoes => read_chain(output, first_case, goal),
    }
}

fn numbers(text: &str) -> Vec<usize> {
    let runs_of_digits = text.split(|letter: char| !letter.is_ascii_digit());
    runs_of_digits.filter_map(|digits| digits.parse().ok()).collect()
}

fn last_number_of_each<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<usize> {
    lines.filter_map(|line| numbers(line).last().copied()).collect()
}

/// Lines in the judge's words are the answers, however many there are. Without them, the likeliest
/// way to take one number for each case is used.
fn read_counts(output: &str, cases: usize) -> Option<Vec<usize>> {
    let answer_lines = output.lines().filter(|line| line.to_lowercase().contains("minimum"));
    let answers = last_number_of_each(answer_lines);
    if !answers.is_empty() {
        return Some(answers);
    }
    let after_each_label = numbers(output).into_iter().skip(1).step_by(2).collect();
    let readings = [last_number_of_each(output.lines()), after_each_label, numbers(output)];
    readings.into_iter().find(|reading| reading.len() == cases)
}

fn read_chain(output: &str, case: &Listing, goal: Goal) -> Option<StatedAnswer> {
    if output.trim() == "-1" {
        return Some(StatedAnswer::NoSolution);
    }
    // Lines with no sign are headings or debugging.
    let signed_lines = joined(output.lines().filter(|line| line.contains(SIGNS)), "\n");
    let lower_case = output.to_lowercase();
    if REFUSALS.iter().any(|word| lower_case.contains(word)) {
        // One that both refuses and lays tiles has given two answers.
        return if signed_lines.is_empty() { Some(StatedAnswer::NoSolution) } else { None };
    }
    if signed_lines.is_empty() && !output.trim().is_empty() {
        return None;
    }
    let chain = read_tiles(&signed_lines, case.size())?;
    Some(StatedAnswer::Chain(ChainQuality::of(&chain, case, goal)))
}

/// Numbers that name no tile are left out: they come from the unfilled part of an array.
fn read_tiles(signed_lines: &str, tiles: usize) -> Option<Vec<Placed>> {
    let numbers = numbers(signed_lines);
    let signs: Vec<&str> = signed_lines.matches(SIGNS).collect();
    if numbers.len() != signs.len() {
        return None;
    }
    let counts_from_zero = (0..tiles).all(|index| numbers.contains(&index));
    let first_number = if counts_from_zero { 0 } else { 1 };

    let mut chain = Vec::new();
    for (number, sign) in numbers.into_iter().zip(signs) {
        if (first_number..first_number + tiles).contains(&number) {
            chain.push(Placed::new(TileId::at(number - first_number), sign == "-"));
        }
    }
    Some(chain)
}
