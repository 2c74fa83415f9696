//! Finds an input that passes and is one edit away from a failure. The difference between the two
//! is evidence about any bug, whether or not its cause can be named.

use std::io;
use std::time::Instant;

use super::budget::TimeBudget;
use super::exercise::Exercise;
use super::tester::Tester;
use crate::puzzle::generate::HIGHEST_FACE;
use crate::puzzle::{Kind, Listing, Puzzle};

/// An input, and how it differs from the failure.
pub struct NearbyInput {
    pub cases: Vec<Listing>,
    /// It follows "It is right", as `without tile 3` does.
    pub edit: String,
}

struct EditedCase {
    case: Listing,
    edit: String,
}

/// The first edit that the program is run on and passes, if there is one in the time allowed.
pub fn nearest_pass(
    tester: &Tester,
    failing: &[Listing],
    budget: TimeBudget,
) -> io::Result<Option<NearbyInput>> {
    let deadline = Instant::now() + budget.nearest;
    for nearby in nearby_inputs(tester.exercise, failing) {
        if !nearby.cases.iter().all(|case| tester.is_posed(case)) {
            continue;
        }
        (tester.progress)(&|| "Looking for a nearby input that passes".to_owned());
        let trial = tester.attempt(nearby.cases.clone(), budget.brief)?;
        if !trial.has_failed() {
            return Ok(Some(nearby));
        }
        if Instant::now() > deadline {
            break;
        }
    }
    Ok(None)
}

/// Removals come first, since a shrunk failure seldom survives one.
fn nearby_inputs(exercise: Exercise, cases: &[Listing]) -> Vec<NearbyInput> {
    let has_several_cases = cases.len() > 1;
    let mut inputs = Vec::new();
    if has_several_cases {
        for index in 0..cases.len() {
            let mut fewer = cases.to_vec();
            fewer.remove(index);
            inputs.push(NearbyInput { cases: fewer, edit: format!("without case {}", index + 1) });
        }
    }
    for (index, original) in cases.iter().enumerate() {
        for EditedCase { case, mut edit } in edited_cases(exercise, original) {
            if has_several_cases {
                edit += &format!(" in case {}", index + 1);
            }
            let mut edited = cases.to_vec();
            edited[index] = case;
            inputs.push(NearbyInput { cases: edited, edit });
        }
    }
    inputs
}

fn edited_cases(exercise: Exercise, case: &Listing) -> Vec<EditedCase> {
    let mut edited = without_each_pair(exercise, case);
    match case.kind {
        Kind::Rings => edited.extend(without_each_ring(case)),
        Kind::Dominoes => edited.extend(with_each_face_changed(exercise, case)),
    }
    edited
}

fn without_each_pair(exercise: Exercise, original: &Listing) -> Vec<EditedCase> {
    let edge = exercise.vocabulary.terms().edge;
    let mut edited = Vec::new();
    for index in 0..original.pairs.len() {
        let mut case = original.clone();
        let [a, b] = case.pairs.remove(index);
        let edit = match case.kind {
            Kind::Dominoes => format!("without {edge} {}", index + 1),
            Kind::Rings if case.pairs.contains(&[a, b]) => format!("with one link {a} {b} fewer"),
            Kind::Rings => format!("without the link {a} {b}"),
        };
        edited.push(EditedCase { case, edit });
    }
    edited
}

/// The highest ring comes first, as no other is renumbered when it goes.
fn without_each_ring(original: &Listing) -> Vec<EditedCase> {
    let mut edited = Vec::new();
    for ring in (1..=original.rings).rev() {
        let mut case = original.clone();
        case.remove_vertex(ring);
        edited.push(EditedCase { case, edit: format!("without ring {ring}") });
    }
    edited
}

fn with_each_face_changed(exercise: Exercise, original: &Listing) -> Vec<EditedCase> {
    let Puzzle::Dominoes(puzzle) = exercise.puzzle(original) else { return Vec::new() };
    let set = &puzzle.set;
    let edge = set.terms().edge;
    let mut edited = Vec::new();
    for (index, &[left, right]) in original.pairs.iter().enumerate() {
        let other_rights = (0..=HIGHEST_FACE).map(|face| [left, face]);
        let other_lefts = (0..=HIGHEST_FACE).map(|face| [face, right]);
        for [a, b] in other_rights.chain(other_lefts).filter(|&tile| tile != [left, right]) {
            let mut case = original.clone();
            case.pairs[index] = [a, b];
            let edit = format!(
                "when {edge} {} is {} and not {}",
                index + 1,
                set.bars([a, b]),
                set.bars([left, right])
            );
            edited.push(EditedCase { case, edit });
        }
    }
    edited
}
