//! A program that is right until some size: it then fails on puzzles that need no thought at all.
//!
//! Each family of easy puzzles is bisected for the size at which the program starts to fail.

use std::io;

use super::cause::{Cause, Diagnosis};
use super::record::Record;
use crate::goal::Goal;
use crate::judge::tester::Trial;
use crate::puzzle::generate::{HIGHEST_FACE, judge_size};
use crate::puzzle::{Kind, Listing, Pair};
use crate::words::count;

/// A program that fails at this size or below has not run out of room.
const FEWEST_RINGS: u32 = 5;
const FEWEST_TILES: u32 = 7;
const FACES: u32 = HIGHEST_FACE + 1;
/// Every family of tiles makes a loop at each multiple of this size.
const LOOP_PERIOD: u32 = 2 * FACES;
/// About this many sizes above the threshold are tried, to confirm it.
const CONFIRMATIONS: usize = 4;

/// Easy puzzles of one pattern, at any size.
struct EasyFamily {
    name: &'static str,
    pairs: fn(u32) -> Vec<Pair>,
}

const RING_FAMILIES: &[EasyFamily] = &[
    EasyFamily { name: "a finished chain", pairs: chain },
    EasyFamily { name: "one cycle", pairs: |size| [chain(size), vec![[size, 1]]].concat() },
    EasyFamily { name: "loose rings", pairs: |_| Vec::new() },
    EasyFamily { name: "rings that are all linked", pairs: all_links },
    EasyFamily {
        name: "a chain that ends in a triangle",
        pairs: |size| [chain(size), vec![[size - 2, size]]].concat(),
    },
];

const DOMINO_FAMILIES: &[EasyFamily] = &[
    EasyFamily { name: "tiles that are already in order", pairs: tiles_in_order },
    EasyFamily { name: "equal tiles", pairs: |size| vec![[1, 2]; size as usize] },
    EasyFamily { name: "equal doubles", pairs: |size| vec![[1, 1]; size as usize] },
];

fn chain(rings: u32) -> Vec<Pair> {
    (1..rings).map(|ring| [ring, ring + 1]).collect()
}

fn all_links(rings: u32) -> Vec<Pair> {
    let mut links = Vec::new();
    for higher in 1..=rings {
        for lower in 1..higher {
            links.push([lower, higher]);
        }
    }
    links
}

fn tiles_in_order(tiles: u32) -> Vec<Pair> {
    (0..tiles).map(|tile| [tile % FACES, (tile + 1) % FACES]).collect()
}

impl EasyFamily {
    fn attempt(&self, size: u32, record: &Record) -> io::Result<Trial> {
        let pairs = (self.pairs)(size);
        let case = match record.tester.kind {
            Kind::Rings => Listing::of_rings(size as usize, pairs),
            Kind::Dominoes => Listing::of_tiles(pairs),
        };
        record.attempt(case)
    }
}

/// A pass and a failure at two neighbouring sizes.
struct Threshold {
    last_pass: Trial,
    first_failure: Trial,
}

pub fn diagnose(record: &Record) -> io::Result<Option<Diagnosis>> {
    let kind = record.tester.kind;
    let fewest = kind.pick(FEWEST_RINGS, FEWEST_TILES);
    if record.failures().any(|trial| trial.size() <= fewest as usize) {
        return Ok(None);
    }
    let mut sizes: Vec<u32> = (fewest..=judge_size(kind) as u32).collect();
    // Under `--closed` most lines fail at once and rightly, so only whole loops show anything.
    if kind == Kind::Dominoes && record.tester.goal == Goal::Closed {
        sizes.retain(|size| size.is_multiple_of(LOOP_PERIOD));
    }

    for family in kind.pick(RING_FAMILIES, DOMINO_FAMILIES) {
        let threshold = bisect(record, family, &sizes)?;
        let Some(Threshold { last_pass, first_failure }) = threshold else { continue };
        // One that was already slow just below is running out of time, not out of room.
        if first_failure.has_timed_out() && last_pass.run.time > record.brief / 3 {
            continue;
        }
        let failing_sizes =
            &sizes[sizes.partition_point(|&size| size as usize <= last_pass.size())..];
        let is_confirmed = fails_at_larger_sizes(record, family, failing_sizes)?;
        if !is_confirmed {
            continue;
        }
        let evidence = format!(
            "Given {}, it is right at {} and wrong at {}, and at each larger size tried; \
             it passed {}, all small.",
            family.name,
            last_pass.summary(),
            first_failure.size(),
            count(record.passes(), "other probe")
        );
        return Ok(Some(Diagnosis { cause: Cause::Size, evidence }));
    }
    Ok(None)
}

/// There is no threshold unless the program passes the smallest size and fails the largest.
fn bisect(record: &Record, family: &EasyFamily, sizes: &[u32]) -> io::Result<Option<Threshold>> {
    let mut high = sizes.len() - 1;
    let mut first_failure = family.attempt(sizes[high], record)?;
    if !first_failure.has_failed() {
        return Ok(None);
    }
    let mut low = 0;
    let mut last_pass = family.attempt(sizes[low], record)?;
    if last_pass.has_failed() {
        return Ok(None);
    }

    while high - low > 1 {
        let middle = (low + high) / 2;
        let trial = family.attempt(sizes[middle], record)?;
        if trial.has_failed() {
            high = middle;
            first_failure = trial;
        } else {
            low = middle;
            last_pass = trial;
        }
    }
    Ok(Some(Threshold { last_pass, first_failure }))
}

/// Tries a few of `sizes`. The first is known to fail, and is not run again.
fn fails_at_larger_sizes(record: &Record, family: &EasyFamily, sizes: &[u32]) -> io::Result<bool> {
    // The stride is made odd, so that both odd and even sizes are tried.
    let stride = (sizes.len() / CONFIRMATIONS) | 1;
    for &size in sizes.iter().step_by(stride).skip(1) {
        let trial = family.attempt(size, record)?;
        if !trial.has_failed() {
            return Ok(false);
        }
    }
    Ok(true)
}
