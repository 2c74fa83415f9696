//! Checks the line that answers a ring case.

use super::output::ProgramOutput;
use crate::files::output::RingsLine;
use crate::puzzle::{Checked, Mistake, MistakeKind, PrintedAnswer};
use crate::rings::{RingSet, Rings};
use crate::words::{agree, count, excerpt, joined};

/// `solve` may be slow, so it is called only once the line has been read.
pub fn check_rings<E>(
    rings: &Rings,
    number: usize,
    output: &mut ProgramOutput,
    solve: impl FnOnce() -> Result<RingSet, E>,
) -> Result<Checked, E> {
    let Some(line) = output.rest_of_line() else {
        let text = format!("the output ends, but the line for Set {number} is missing");
        return Ok(unreadable(output.missing(text)));
    };
    let Some((label, claimed)) = parse_answer(&line) else {
        let expected = RingsLine { case: number, opened: "N" };
        let text = format!("expected \"{expected}\", found \"{}\"", excerpt(&line));
        return Ok(unreadable(output.mistake(MistakeKind::Format, text)));
    };

    let best = solve()?;
    let fewest = best.len();
    let mistake = if plain_number(label) != Some(number) {
        let text = format!("the label says Set {}, but this is Set {number}", excerpt(label));
        Some(output.mistake(MistakeKind::Format, text))
    } else if claimed > fewest {
        let text = format!(
            "Set {number}: {claimed} is too high; {fewest} {} enough: open {}",
            agree(fewest, "is", "are"),
            named_in_full(rings, best)
        );
        Some(output.mistake(MistakeKind::TooManyRings, text))
    } else if claimed < fewest {
        let text = format!(
            "Set {number}: {claimed} is too low; no set of {} works, \
             and the fewest is {fewest}, such as {}",
            count(claimed, "ring"),
            named_in_full(rings, best)
        );
        Some(output.mistake(MistakeKind::TooFewRings, text))
    } else {
        None
    };
    Ok(Checked { printed: PrintedAnswer::Count(claimed), mistake })
}

fn unreadable(mistake: Mistake) -> Checked {
    Checked { printed: PrintedAnswer::Unreadable, mistake: Some(mistake) }
}

/// The label and the count of a line in the judge's format.
fn parse_answer(line: &str) -> Option<(&str, usize)> {
    let rest = line.strip_prefix("Set ")?;
    let (label, claimed) = rest.split_once(": Minimum links to open is ")?;
    Some((label, plain_number(claimed)?))
}

/// The judge compares text, so it takes neither `01` nor `+1` for 1.
fn plain_number(word: &str) -> Option<usize> {
    let number: usize = word.parse().ok()?;
    if number.to_string() == word { Some(number) } else { None }
}

/// Names every ring, however many there are, so that the set can be checked.
fn named_in_full(rings: &Rings, set: RingSet) -> String {
    if set.len() < 2 {
        rings.named(set)
    } else {
        format!("rings {}", joined(rings.labels(set), ", "))
    }
}
