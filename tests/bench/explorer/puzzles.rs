//! The puzzles that the explorer is timed on: every example, and others up to the largest it opens.

use std::path::{Path, PathBuf};

use crate::families::{Family, Links};
use crate::rings::EVOLVED;

/// Up to 60 rings, most of these are drawn as graphs, which is the dearest way to show them.
const RING_PUZZLES: [(Family, usize); 15] = [
    (Family::Degree(4.0), 12),
    (Family::Cubic, 16),
    (Family::Degree(2.5), 20),
    (Family::Degree(4.0), 24),
    (Family::Cubic, 30),
    (Family::Degree(8.0), 30),
    (Family::Density(0.3), 32),
    (Family::Grid, 36),
    (Family::Degree(2.5), 45),
    (Family::Tree, 60),
    (Family::Degree(2.5), 60),
    (Family::Degree(8.0), 60),
    (Family::Degree(2.5), 128),
    (Family::Density(0.3), 128),
    (Family::Density(0.7), 128),
];

/// The tiles and the faces of each long chain.
const WANDERING_CHAINS: [[usize; 2]; 4] = [[30, 13], [60, 29], [1000, 7], [1000, 100]];

/// Maps of named towns, about as tangled as a picture in text may be.
const ROAD_MAPS: [(Family, usize); 4] = [
    (Family::Degree(5.0), 15),
    (Family::Degree(3.0), 40),
    (Family::Degree(3.0), 50),
    (Family::Degree(2.6), 99),
];

pub struct TimedPuzzle {
    pub name: String,
    pub is_rings: bool,
    /// The text of its file. An example has none, and is opened by its name.
    pub text: Option<String>,
}

impl TimedPuzzle {
    fn of_rings(name: String, text: String) -> Self {
        Self { name, is_rings: true, text: Some(text) }
    }

    fn of_tiles(name: String, text: String) -> Self {
        Self { name, is_rings: false, text: Some(text) }
    }
}

pub fn all() -> Vec<TimedPuzzle> {
    let mut puzzles = Vec::new();
    for name in shipped_names("examples") {
        let text = std::fs::read_to_string(assets().join(format!("examples/{name}.toml"))).unwrap();
        let is_rings = text.contains("puzzle = \"rings\"");
        puzzles.push(TimedPuzzle { name, is_rings, text: None });
    }
    for (family, rings) in RING_PUZZLES {
        let name = format!("{rings} rings, {family:?}");
        puzzles.push(TimedPuzzle::of_rings(name, family.text(rings, 1)));
    }
    let slowest_to_prove = EVOLVED.lines().last().unwrap();
    puzzles.push(TimedPuzzle::of_rings("64 evolved rings".to_owned(), slowest_to_prove.to_owned()));
    puzzles.push(TimedPuzzle::of_tiles("double-nine".to_owned(), full_set(9)));
    for (family, towns) in ROAD_MAPS {
        let name = format!("{towns} named towns, {family:?}");
        puzzles.push(TimedPuzzle::of_tiles(name, named_roads(&family.links(towns, 1))));
    }
    for [tiles, faces] in WANDERING_CHAINS {
        let name = format!("{tiles} tiles over {faces} faces");
        puzzles.push(TimedPuzzle::of_tiles(name, wandering_chain(tiles, faces)));
    }
    puzzles
}

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")
}

/// The names of the `examples` or the `lessons`, in order.
pub fn shipped_names(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in assets().join(folder).read_dir().unwrap() {
        let path = entry.unwrap().path();
        names.push(path.file_stem().unwrap().to_string_lossy().into_owned());
    }
    names.sort();
    names
}

/// Every tile with faces from 0 to `highest`.
fn full_set(highest: usize) -> String {
    let mut text = String::new();
    for high in 0..=highest {
        for low in 0..=high {
            text += &format!("{low}|{high} ");
        }
    }
    text
}

/// A walk that wanders irregularly over this many faces.
fn wandering_chain(tiles: usize, faces: usize) -> String {
    let face = |step: usize| step * step / 7 % faces;
    (0..tiles).map(|step| format!("{}|{} ", face(step), face(step + 1))).collect()
}

/// Long names may be cut to several lengths, and a picture is planned for each.
fn named_roads(roads: &Links) -> String {
    roads.iter().map(|(from, to)| format!("north_junction_{from}|north_junction_{to}\n")).collect()
}
