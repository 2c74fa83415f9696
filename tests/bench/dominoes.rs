use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{peak_memory, report, solve, timed};

fn write_shuffled_walk(path: &Path, tiles: usize, faces: u32) {
    let mut random = Pcg32::new(1, 0);
    let walk: Vec<u32> = (0..=tiles).map(|_| random.next_u32() % faces).collect();
    let mut set: Vec<_> = walk.windows(2).collect();
    set.sort_by_cached_key(|_| random.next_u64());
    let mut file = BufWriter::new(File::create(path).unwrap());
    writeln!(file, "{tiles}").unwrap();
    set.iter().for_each(|tile| writeln!(file, "{} {}", tile[0], tile[1]).unwrap());
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("tiles.txt");
    for (tiles, faces) in
        [(100, 7), (1_000_000, 7), (10_000_000, 7), (1_000_000, 200_000), (10_000_000, 200_000)]
    {
        write_shuffled_walk(&input, tiles, faces);
        let memory = (0..5).filter_map(|_| peak_memory(&input)).max();
        let memory = memory.map(|most| format!(", {most} kB")).unwrap_or_default();
        report(
            &format!("{tiles} tiles over {faces} faces{memory}"),
            (0..5).map(|_| timed(|| solve(&input)).0),
        );
    }
}
