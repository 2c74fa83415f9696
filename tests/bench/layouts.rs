//! How often a planar graph is drawn with no crossing, from the places that `export` gives.

use rand_core::Rng;
use rand_pcg::Pcg32;
use regex::Regex;

use super::PROGRAM;

type Spot = [f64; 2];

fn crosses(spots: &[Spot], [a, b]: [usize; 2], [c, d]: [usize; 2]) -> bool {
    let side = |from: usize, to: usize, other: usize| {
        let [[x, y], [x1, y1], [x2, y2]] = [from, to, other].map(|node| spots[node]);
        (x1 - x) * (y2 - y) - (y1 - y) * (x2 - x)
    };
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

pub fn run() {
    const GRAPHS: usize = 900;
    let (folder, mut random, position) = (
        tempfile::tempdir().unwrap(),
        Pcg32::new(1, 0),
        Regex::new(r#"pos="([\d.]+),([\d.]+)""#).unwrap(),
    );
    let mut is_drawn_flat = |rings: usize| {
        // Lines between random points, each kept if it crosses none so far.
        let (spots, mut links): (Vec<Spot>, Vec<[usize; 2]>) = (
            (0..rings).map(|_| [0; 2].map(|_| f64::from(random.next_u32() >> 12))).collect(),
            Vec::new(),
        );
        for _ in 0..rings * (1 + random.next_u32() as usize % 8) {
            let link = [0; 2].map(|_| random.next_u32() as usize % rings);
            links.extend(Some(link).filter(|_| {
                link[0] != link[1] && links.iter().all(|&other| !crosses(&spots, link, other))
            }));
        }
        let (text, path): (String, _) = (
            links.iter().map(|[a, b]| format!("{} {} ", a + 1, b + 1)).collect(),
            folder.path().join("graph.dot"),
        );
        assert_cmd::Command::new(PROGRAM)
            .args(["export", "--output"])
            .arg(&path)
            .write_stdin(format!("{rings} {text}-1 -1"))
            .assert()
            .success();
        let dot = std::fs::read_to_string(path).unwrap();
        let drawn: Vec<Spot> = position
            .captures_iter(&dot)
            .map(|found| [1, 2].map(|part| found[part].parse().unwrap()))
            .collect();
        links.iter().all(|&link| links.iter().all(|&other| !crosses(&drawn, link, other)))
    };
    let flat = (0..GRAPHS).filter(|graph| is_drawn_flat(4 + graph % 9)).count();
    println!(
        "{flat} of {GRAPHS} random planar graphs of 4 to 12 vertices are drawn with no crossing"
    );
}
