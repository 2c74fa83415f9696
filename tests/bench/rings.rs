//! The ring solver on puzzles of the judge's size, on large ones, and on shapes that people draw.

use std::time::Duration;

use chainwalk::{Goal, Rings};

use super::families::{FAMILIES, Family, Links};
use super::measure::{PROGRAM, median, report, time_runs, timed};
use super::shapes::{Shape, shapes};

/// How many large puzzles of each family and size are solved.
const SEEDS: u64 = 5;
/// The most rings that the judge's cases have.
const JUDGE_RINGS: usize = 15;

/// The slowest puzzles of 64 rings that are known, one to a line. Each began as a slow random
/// one, and random changes to its links were kept if they made its proof longer.
pub const EVOLVED: &str = include_str!("../cases/rings-evolved.in");

/// The baseline: test every subset, as the usual solution does, though with bit masks.
fn fewest_by_enumeration(rings: usize, links: &Links) -> usize {
    let mut neighbours = vec![0u32; rings];
    for &(a, b) in links {
        neighbours[a - 1] |= 1 << (b - 1);
        neighbours[b - 1] |= 1 << (a - 1);
    }
    let working_sets = (0..1u32 << rings).filter(|&opened| works(&neighbours, opened));
    working_sets.map(u32::count_ones).min().unwrap() as usize
}

/// Whether the rings in `opened` leave only paths, and are enough to join them.
fn works(neighbours: &[u32], opened: u32) -> bool {
    let rings = neighbours.len();
    let degree = |ring: usize, among: u32| (neighbours[ring] & among).count_ones();
    let members = |set: u32| (0..rings).filter(move |ring| (set >> ring) & 1 == 1);
    let mut closed = !opened & ((1 << rings) - 1);

    let mut path_ends = 0;
    for ring in members(closed) {
        let links = degree(ring, closed);
        if links > 2 {
            return false;
        }
        path_ends += 2 - links;
    }
    let paths = path_ends / 2;
    if paths > opened.count_ones() + 1 {
        return false;
    }

    // Taking the ends off paths, again and again, leaves only the cycles.
    while let Some(end) = members(closed).find(|&ring| degree(ring, closed) < 2) {
        closed ^= 1 << end;
    }
    closed == 0
}

fn fewest_by_solver(rings: usize, links: &Links) -> usize {
    let puzzle = Rings::new(rings, links.clone()).unwrap();
    puzzle.solve(Goal::Line).unwrap().open.len()
}

fn measure_judge_size() {
    let mut cases = Vec::new();
    for (seed, family) in (0..2000).zip(FAMILIES.iter().cycle()) {
        cases.push(family.links(JUDGE_RINGS, seed));
    }
    let (baseline, expected) = timed(|| -> Vec<usize> {
        cases.iter().map(|links| fewest_by_enumeration(JUDGE_RINGS, links)).collect()
    });
    let times = time_runs(9, || {
        for (links, &fewest) in cases.iter().zip(&expected) {
            assert_eq!(fewest_by_solver(JUDGE_RINGS, links), fewest);
        }
    });
    let ours = median(&times);
    let ratio = baseline.div_duration_f64(ours);
    println!(
        "2,000 cases of 15 rings: {ours:.1?}; plain enumeration {baseline:.1?}, {ratio:.0} times as long"
    );
}

/// Times whole runs of `solve`, which fails if it has no proof within its time limit.
fn measure_family(family: Family, rings: usize) {
    let mut times = Vec::new();
    let mut proved = 0;
    for seed in 1..=SEEDS {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(["solve", "--time-limit", "10"]).write_stdin(family.text(rings, seed));
        let (time, output) = timed(|| command.output().unwrap());
        times.push(time);
        if output.status.success() {
            proved += 1;
        }
    }
    report(&format!("{rings} rings, {family:?}: {proved} of {SEEDS} proved"), &times);
}

pub fn run() {
    measure_judge_size();
    for rings in [64, 128] {
        for family in FAMILIES {
            measure_family(family, rings);
        }
    }
}

/// The time for the slower of the two goals.
fn time_to_solve(shape: &Shape) -> Duration {
    let links = shape.links.iter().map(|&(a, b)| (a + 1, b + 1));
    let puzzle = Rings::new(shape.rings, links).unwrap();
    let time_for = |goal| median(&time_runs(3, || puzzle.solve(goal)));
    time_for(Goal::Line).max(time_for(Goal::Closed))
}

fn measure_evolved(number: usize, case: &str) {
    let times = time_runs(3, || {
        assert_cmd::Command::new(PROGRAM).arg("solve").write_stdin(case).assert().success()
    });
    report(&format!("Evolved puzzle {number}"), &times);
}

pub fn run_shapes() {
    for (kind, shapes) in shapes() {
        let results = shapes.iter().map(|shape| (time_to_solve(shape), &shape.name));
        let (time, name) = results.max().unwrap();
        println!("{kind}: the slowest of {} is {name}, at {time:.1?}", shapes.len());
    }
    for (number, case) in (1..).zip(EVOLVED.lines()) {
        measure_evolved(number, case);
    }
}
