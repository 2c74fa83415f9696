//! Whole runs of `solve` on large sets of dominoes, over few faces and over many.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::measure::{peak_kilobytes, report, solve_dominoes, time_runs};

const RUNS: usize = 5;

/// Writes the steps of a random walk as tiles in random order, so that a chain is sure to exist.
fn write_shuffled_walk(path: &Path, tiles: usize, faces: u32) {
    let mut random = Pcg32::new(1, 0);
    let mut walk = vec![0; tiles + 1];
    walk.fill_with(|| random.next_u32() % faces);
    let mut set: Vec<_> = walk.windows(2).collect();
    set.sort_by_cached_key(|_| random.next_u64());

    let mut file = BufWriter::new(File::create(path).unwrap());
    writeln!(file, "{tiles}").unwrap();
    for tile in set {
        writeln!(file, "{} {}", tile[0], tile[1]).unwrap();
    }
}

fn measure_walk(input: &Path, tiles: usize, faces: u32) {
    write_shuffled_walk(input, tiles, faces);
    let mut peak = None;
    for _ in 0..RUNS {
        peak = peak.max(peak_kilobytes(input));
    }
    let memory = peak.map(|kilobytes| format!(", {kilobytes} kB")).unwrap_or_default();
    let times = time_runs(RUNS, || solve_dominoes(input));
    report(&format!("{tiles} tiles over {faces} faces{memory}"), &times);
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("tiles.txt");
    for tiles in [100, 1_000_000, 10_000_000] {
        measure_walk(&input, tiles, 7);
    }
    for tiles in [1_000_000, 10_000_000] {
        measure_walk(&input, tiles, 200_000);
    }
}
