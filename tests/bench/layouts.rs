//! How often a planar graph is drawn with no crossing, from the places that `export` gives.

use std::path::Path;
use std::sync::LazyLock;

use rand_core::Rng;
use rand_pcg::Pcg32;
use regex::Regex;

use super::measure::PROGRAM;

const GRAPHS: usize = 900;

/// A vertex's place in a DOT file.
static POSITION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"pos="([\d.]+),([\d.]+)""#).unwrap());

#[derive(Clone, Copy)]
struct VertexPlace {
    x: f64,
    y: f64,
}

/// The sign of this tells on which side of the line through `from` and `to` the place `other` is.
fn side(from: VertexPlace, to: VertexPlace, other: VertexPlace) -> f64 {
    (to.x - from.x) * (other.y - from.y) - (to.y - from.y) * (other.x - from.x)
}

/// Whether the ends of `other` are on opposite sides of the line through `link`.
fn separates(places: &[VertexPlace], link: [usize; 2], other: [usize; 2]) -> bool {
    let side_of = |vertex: usize| side(places[link[0]], places[link[1]], places[vertex]);
    side_of(other[0]) * side_of(other[1]) < 0.0
}

fn crosses_any(places: &[VertexPlace], link: [usize; 2], others: &[[usize; 2]]) -> bool {
    others.iter().any(|&other| separates(places, link, other) && separates(places, other, link))
}

/// Draws lines between random points, and keeps each that crosses none so far.
fn random_planar_links(rings: usize, random: &mut Pcg32) -> Vec<[usize; 2]> {
    let mut places = Vec::new();
    for _ in 0..rings {
        // With only 20 bits in each, the products in `side` are exact.
        let x = f64::from(random.next_u32() >> 12);
        let y = f64::from(random.next_u32() >> 12);
        places.push(VertexPlace { x, y });
    }
    let tries_per_ring = 1 + random.next_u32() as usize % 8;
    let mut links = Vec::new();
    for _ in 0..rings * tries_per_ring {
        let from = random.next_u32() as usize % rings;
        let to = random.next_u32() as usize % rings;
        if from != to && !crosses_any(&places, [from, to], &links) {
            links.push([from, to]);
        }
    }
    links
}

/// Has the program export the puzzle to the DOT file `path`, and reads back where it put each ring.
fn exported_places(rings: usize, links: &[[usize; 2]], path: &Path) -> Vec<VertexPlace> {
    let pairs: String = links.iter().map(|[a, b]| format!("{} {} ", a + 1, b + 1)).collect();
    assert_cmd::Command::new(PROGRAM)
        .args(["export", "--output"])
        .arg(path)
        .write_stdin(format!("{rings} {pairs}-1 -1"))
        .assert()
        .success();
    let dot = std::fs::read_to_string(path).unwrap();
    POSITION
        .captures_iter(&dot)
        .map(|found| VertexPlace { x: found[1].parse().unwrap(), y: found[2].parse().unwrap() })
        .collect()
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("graph.dot");
    let mut random = Pcg32::new(1, 0);
    let mut uncrossed = 0;
    for rings in (4..=12).cycle().take(GRAPHS) {
        let links = random_planar_links(rings, &mut random);
        let places = exported_places(rings, &links, &path);
        let has_crossing = links.iter().any(|&link| crosses_any(&places, link, &links));
        if !has_crossing {
            uncrossed += 1;
        }
    }
    println!(
        "{uncrossed} of {GRAPHS} random planar graphs of 4 to 12 vertices are drawn with no crossing"
    );
}
