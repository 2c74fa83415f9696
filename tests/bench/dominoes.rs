//! Whole runs of `solve` on large sets of dominoes: ordinary and one-way, k-mers, and counts.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::measure::{peak_kilobytes, report, solve_dominoes, time_runs};

const RUNS: usize = 5;
const KMERS: usize = 1_000_000;
const KMER_LENGTH: usize = 21;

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

/// Writes the k-mers of a random genome in random order.
fn write_kmers(path: &Path) {
    let mut random = Pcg32::new(1, 0);
    let mut genome = vec![0; KMERS + KMER_LENGTH - 1];
    genome.fill_with(|| b"ACGT"[random.next_u32() as usize % 4]);
    let mut kmers: Vec<&[u8]> = genome.windows(KMER_LENGTH).collect();
    kmers.sort_by_cached_key(|_| random.next_u64());
    fs::write(path, kmers.join(&b'\n')).unwrap();
}

fn measure(what: &str, input: &Path, flags: &[&str]) {
    let mut peak = None;
    for _ in 0..RUNS {
        peak = peak.max(peak_kilobytes(input, flags));
    }
    let memory = peak.map(|kilobytes| format!(", {kilobytes} kB")).unwrap_or_default();
    let times = time_runs(RUNS, || solve_dominoes(input, flags));
    report(&format!("{what} {}{memory}", flags.join(" ")), &times);
}

fn measure_walk(input: &Path, tiles: usize, faces: u32, flag_sets: &[&[&str]]) {
    write_shuffled_walk(input, tiles, faces);
    for flags in flag_sets {
        measure(&format!("{tiles} tiles over {faces} faces"), input, flags);
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("tiles.txt");
    measure_walk(&input, 100, 7, &[&[]]);
    for faces in [7, 200_000] {
        let flag_sets: [&[&str]; 4] =
            [&[], &["--smallest"], &["--directed"], &["--directed", "--smallest"]];
        measure_walk(&input, 1_000_000, faces, &flag_sets);
        measure_walk(&input, 10_000_000, faces, &[&[]]);
    }
    for tiles in [1_000, 65_536] {
        measure_walk(&input, tiles, 256, &[&["--directed", "--count"]]);
    }
    write_kmers(&input);
    measure(&format!("{KMERS} k-mers"), &input, &["--format", "kmers"]);
}
