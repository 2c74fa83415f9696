use chainwalk::{Goal, Rings};

use super::families::{FAMILIES, Links, symmetric};
use super::{PROGRAM, report, spread, timed};

const SEEDS: u64 = 5;

/// The baseline: test every subset, as the usual solution does, though with bit masks.
fn enumerate(rings: usize, links: &Links) -> usize {
    let mut around = vec![0u32; rings];
    for &(a, b) in links {
        around[a - 1] |= 1 << (b - 1);
        around[b - 1] |= 1 << (a - 1);
    }
    let works = |&opened: &u32| {
        let degree = |ring: usize, among: u32| (around[ring] & among).count_ones();
        let members = |set: u32| (0..rings).filter(move |ring| set >> ring & 1 == 1);
        let mut closed = !opened & ((1 << rings) - 1);
        let ends: Option<u32> =
            members(closed).map(|ring| 2u32.checked_sub(degree(ring, closed))).sum();
        if ends.is_none_or(|ends| ends / 2 > opened.count_ones() + 1) {
            return false;
        }
        while let Some(end) = members(closed).find(|&ring| degree(ring, closed) < 2) {
            closed ^= 1 << end;
        }
        closed == 0
    };
    (0..1u32 << rings).filter(works).map(u32::count_ones).min().unwrap() as usize
}

fn judge_size() {
    let cases: Vec<Links> =
        (0..2000).map(|seed| FAMILIES[seed % 9].links(15, seed as u64)).collect();
    let solve = |links: &Links| {
        Rings::new(15, links.clone()).unwrap().solve(Goal::Line).unwrap().open.len()
    };
    let (baseline, expected) =
        timed(|| cases.iter().map(|links| enumerate(15, links)).collect::<Vec<_>>());
    let [ours, _] = spread(
        (0..9).map(|_| timed(|| assert!(cases.iter().map(solve).eq(expected.iter().copied()))).0),
    );
    println!(
        "2,000 cases of 15 rings: {ours:.1?}; plain enumeration {baseline:.1?}, {:.0} times as long",
        baseline.div_duration_f64(ours)
    );
}

pub fn run_symmetric() {
    let solve = |(name, rings, links): (String, usize, Links)| {
        let rings = Rings::new(rings, links).unwrap();
        (spread((0..3).map(|_| timed(|| rings.solve(Goal::Line)).0))[0], name)
    };
    let mut times: Vec<_> = symmetric().into_iter().map(solve).collect();
    times.sort();
    for kind in ["hypercube", "grid", "torus", "bipartite"] {
        let (time, name) = times.iter().rfind(|(_, name)| name.starts_with(kind)).unwrap();
        println!("The slowest {kind} is the {name}: {time:.1?}");
    }
}

pub fn run() {
    judge_size();
    for rings in [64, 128] {
        for family in FAMILIES {
            let solve = |seed| {
                let mut command = assert_cmd::Command::new(PROGRAM);
                command.args(["solve", "--time-limit", "10"]).write_stdin(family.text(rings, seed));
                timed(|| command.output().unwrap().status.success())
            };
            let (times, proofs): (Vec<_>, Vec<_>) = (1..=SEEDS).map(solve).unzip();
            let proved = proofs.into_iter().filter(|&is_proved| is_proved).count();
            report(&format!("{rings} rings, {family:?}: {proved} of {SEEDS} proved"), times);
        }
    }
}
