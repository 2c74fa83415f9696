//! Checks a program's output: any valid answer passes, and otherwise the first mistake is named.

mod dominoes;
mod output;
mod rings;

use std::convert::Infallible;

use self::dominoes::check_dominoes;
use self::output::ProgramOutput;
use self::rings::check_rings;
use super::exercise::Exercise;
use crate::puzzle::{Checked, Listing, Mistake, Puzzle};
use crate::rings::{RingPuzzle, RingSet};

/// Checks each case in turn. Extra output counts against the last one. `solve` gives a smallest
/// set for the ring case with that number, or a reason to give up.
pub fn check<E>(
    puzzles: impl IntoIterator<Item = Puzzle>,
    output: &str,
    mut solve: impl FnMut(usize, &RingPuzzle) -> Result<RingSet, E>,
) -> impl Iterator<Item = Result<Checked, E>> {
    let mut output = ProgramOutput::new(output);
    let mut cases = (1..).zip(puzzles).peekable();
    std::iter::from_fn(move || {
        let (number, puzzle) = cases.next()?;
        let mut result = match puzzle {
            Puzzle::Rings(puzzle) => {
                check_rings(&puzzle.rings, number, &mut output, || solve(number, &puzzle))
            }
            Puzzle::Dominoes(puzzle) => Ok(check_dominoes(&puzzle, &mut output)),
        };
        let is_last = cases.peek().is_none();
        if is_last
            && let Ok(checked) = &mut result
            && checked.mistake.is_none()
        {
            checked.mistake = output.extra();
        }
        Some(result)
    })
}

/// What is wrong with an output for an input that has no cases.
pub fn extra_output(output: &str) -> Option<Mistake> {
    ProgramOutput::new(output).extra()
}

/// The first mistake in an output, for cases that are small enough to solve at once.
pub fn first_mistake(cases: &[Listing], exercise: Exercise, output: &str) -> Option<Mistake> {
    let puzzles = cases.iter().map(|case| exercise.puzzle(case));
    let solve = |_, puzzle: &RingPuzzle| Ok::<_, Infallible>(puzzle.smallest_set().best);
    check(puzzles, output, solve).find_map(|Ok(checked)| checked.mistake)
}
