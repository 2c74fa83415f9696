//! A program that is right until some size: it then fails on puzzles that need no thought at all.

use std::io;

use super::{Cause, Diagnosis, Record};
use crate::puzzle::Listing;
use crate::puzzle::generate::judge_size;
use crate::words::count;

type Family = (&'static str, fn(u32) -> Listing);

fn rings(count: u32, links: impl Iterator<Item = [u32; 2]>) -> Listing {
    Listing::of_rings(count as usize, links.collect())
}

const RINGS: &[Family] = &[
    ("a finished chain", |size| rings(size, (1..size).map(|ring| [ring, ring + 1]))),
    ("one cycle", |size| rings(size, (1..=size).map(|ring| [ring, ring % size + 1]))),
    ("loose rings", |size| rings(size, std::iter::empty())),
    ("rings that are all linked", |size| {
        rings(size, (1..=size).flat_map(|b| (1..b).map(move |a| [a, b])))
    }),
    ("a chain that ends in a triangle", |size| {
        rings(size, (1..size).map(|ring| [ring, ring + 1]).chain([[size - 2, size]]))
    }),
];

const DOMINOES: &[Family] = &[
    ("tiles that are already in order", |size| {
        Listing::of_tiles((0..size).map(|tile| [tile % 7, (tile + 1) % 7]).collect())
    }),
    ("equal tiles", |size| Listing::of_tiles(vec![[1, 2]; size as usize])),
    ("equal doubles", |size| Listing::of_tiles(vec![[1, 1]; size as usize])),
];

pub fn model(record: &Record) -> io::Result<Option<Diagnosis>> {
    let (kind, least) = (record.tester.kind, record.tester.kind.pick(5, 7));
    // Under `--closed` most lines fail at once and rightly, so only whole loops show anything.
    let stride =
        if kind == crate::puzzle::Kind::Dominoes { record.tester.goal.pick(1, 14) } else { 1 };
    let sizes: Vec<u32> =
        (least..=judge_size(kind) as u32).filter(|size| size % stride == 0).collect();
    let smallest_failure = record.failures().map(|trial| trial.size()).min().unwrap_or(usize::MAX);
    if smallest_failure <= least as usize {
        return Ok(None);
    }
    for (name, family) in kind.pick(RINGS, DOMINOES) {
        let fails = |size: u32| record.attempt(family(size)).map(|trial| trial.fault.is_some());
        let (mut low, mut high) = (0, sizes.len() - 1);
        if !fails(sizes[high])? || fails(sizes[low])? {
            continue;
        }
        while high - low > 1 {
            let middle = (low + high) / 2;
            *if fails(sizes[middle])? { &mut high } else { &mut low } = middle;
        }
        // One that was already slow just below is running out of time, not out of room.
        if record.attempt(family(sizes[high]))?.has_timed_out()
            && record.attempt(family(sizes[low]))?.run.time > record.brief / 3
        {
            continue;
        }
        let above: Vec<u32> =
            sizes[high..].iter().copied().step_by(((sizes.len() - high) / 4) | 1).collect();
        if above.iter().try_fold(true, |all, &size| fails(size).map(|failed| all && failed))? {
            let evidence = format!(
                "Given {name}, it is right at {} and wrong at {}, and at each larger size tried; it passed {}, all small.",
                family(sizes[low]).summary(),
                sizes[high],
                count(record.passes(), "other probe")
            );
            return Ok(Some(Diagnosis { cause: Cause::Size, evidence }));
        }
    }
    Ok(None)
}
