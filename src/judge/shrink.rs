//! Shrinks a failing input, in the manner of delta debugging.
//!
//! Each round lists the input's smaller neighbours: without some cases, without a ring, without
//! some links or tiles, or with two one-way tiles joined. The first neighbour that still fails
//! becomes the input. The result is minimal, in that none of its neighbours fails, but a smaller
//! failing input may exist.
//!
//! An input of n cases, rings, links and tiles has O(n) neighbours, and there are at most n + 1
//! rounds. So the worst case is O(n²) calls of the test.

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;
use std::time::Instant;

use super::budget::TimeBudget;
use super::tester::{Tester, Trial};
use crate::dominoes::TileKind;
use crate::files::output::input_text;
use crate::puzzle::{Kind, Listing};

/// The smallest input found that fails in the same way. Each run is cut off at the budget's brief
/// time-out, so a time-out that is returned may not reach the user's limit.
pub fn shrink_failure(tester: &Tester, failure: &Trial, budget: TimeBudget) -> io::Result<Trial> {
    let deadline = Instant::now() + budget.shrinking;
    let kind_of_fault = |trial: &Trial| trial.fault.as_ref().map(discriminant);
    // Equal tiles give equal neighbours, and each need be run only once.
    let mut tried = HashSet::new();

    let mut best = failure.clone();
    shrink(failure.cases.clone(), |cases| -> io::Result<bool> {
        let is_posed = cases.iter().all(|case| tester.is_posed(case));
        if !is_posed || Instant::now() > deadline {
            return Ok(false);
        }
        let is_new = tried.insert(input_text(cases));
        if !is_new {
            return Ok(false);
        }
        (tester.progress)(&|| {
            format!("A run failed. Shrinking: {}", tester.exercise.summary(&best.cases))
        });
        let trial = tester.attempt(cases.to_vec(), budget.brief)?;
        let fails_alike = kind_of_fault(&trial) == kind_of_fault(failure);
        if fails_alike {
            best = trial;
        }
        Ok(fails_alike)
    })?;
    Ok(best)
}

/// `fails` says whether a candidate still fails in the same way. The last one that did is returned.
/// An error from `fails` ends the shrinking.
pub fn shrink<E>(
    mut cases: Vec<Listing>,
    mut fails: impl FnMut(&[Listing]) -> Result<bool, E>,
) -> Result<Vec<Listing>, E> {
    // One case alone is the greatest gain, and a slow program may have time for little else.
    if cases.len() > 1 {
        for case in cases.clone() {
            let alone = vec![case];
            let still_fails = fails(&alone)?;
            if still_fails {
                cases = alone;
                break;
            }
        }
    }

    // Each round starts at the place in the list where the last one succeeded, and wraps round.
    // That saves most of the runs that starting from the top would take.
    let mut last_success = 0;
    'rounds: loop {
        let mut candidates = smaller_inputs(&cases);
        let start = last_success.min(candidates.len());
        for place in (start..candidates.len()).chain(0..start) {
            let still_fails = fails(&candidates[place])?;
            if still_fails {
                last_success = place;
                cases = candidates.swap_remove(place);
                continue 'rounds;
            }
        }
        return Ok(cases);
    }
}

/// The inputs with fewer cases, and then those in which one case is smaller.
fn smaller_inputs(cases: &[Listing]) -> Vec<Vec<Listing>> {
    let mut inputs = without_each_chunk(cases);
    inputs.retain(|input| !input.is_empty());
    for (index, case) in cases.iter().enumerate() {
        let before = &cases[..index];
        let after = &cases[index + 1..];
        for smaller in smaller_cases(case) {
            inputs.push([before, &[smaller], after].concat());
        }
    }
    inputs
}

fn smaller_cases(case: &Listing) -> Vec<Listing> {
    let mut smaller = Vec::new();
    if case.kind == Kind::Rings {
        for ring in 1..=case.rings {
            let mut without_ring = case.clone();
            without_ring.remove_vertex(ring);
            smaller.push(without_ring);
        }
    }
    for pairs in without_each_chunk(&case.pairs) {
        smaller.push(Listing { pairs, ..case.clone() });
    }
    if case.kind == Kind::Dominoes {
        for tile in 0..case.size() {
            smaller.push(contract_tile(case, tile));
        }
    }
    if case.tile_kind == TileKind::OneWay {
        smaller.extend((0..case.size()).filter_map(|tile| join_to_next(case, tile)));
    }
    smaller.retain(|case| case.size() > 0);
    smaller
}

/// Removes a tile and merges its two faces into one. Removing it alone often breaks the chain, and
/// the merge joins the two ends up again.
fn contract_tile(case: &Listing, tile: usize) -> Listing {
    let mut contracted = case.clone();
    let [merged_face, kept_face] = contracted.pairs.remove(tile);
    for face in contracted.pairs.as_flattened_mut() {
        if *face == merged_face {
            *face = kept_face;
        }
    }
    contracted
}

/// Puts one tile in place of this one and the first that can follow it. No face's ways in and out
/// then differ by more or less than they did.
fn join_to_next(case: &Listing, tile: usize) -> Option<Listing> {
    let mut joined = case.clone();
    let [from, middle] = joined.pairs.remove(tile);
    let next = joined.pairs.iter_mut().find(|[left, _]| *left == middle)?;
    next[0] = from;
    Some(joined)
}

/// Copies of `items` without each half, then without each quarter, and so on down to single items.
fn without_each_chunk<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let mut copies = Vec::new();
    let mut chunk_length = items.len().div_ceil(2);
    while chunk_length > 0 {
        for start in (0..items.len()).step_by(chunk_length) {
            let end = items.len().min(start + chunk_length);
            copies.push([&items[..start], &items[end..]].concat());
        }
        chunk_length /= 2;
    }
    copies
}
