//! Seeded ring puzzles, from trees to dense graphs.

use std::collections::BTreeSet;

use rand_core::Rng;
use rand_pcg::Pcg32;

pub type Links = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug)]
pub enum Family {
    Tree,
    Cubic,
    Grid,
    /// Random links, this many to a ring on average.
    Degree(f64),
    /// Random links between this share of the pairs.
    Density(f64),
}

pub const FAMILIES: [Family; 9] = {
    use Family::*;
    [
        Tree,
        Degree(1.5),
        Degree(2.5),
        Cubic,
        Grid,
        Degree(4.0),
        Degree(8.0),
        Density(0.3),
        Density(0.7),
    ]
};

fn shuffled<T>(items: impl Iterator<Item = T>, random: &mut Pcg32) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_cached_key(|_| random.next_u64());
    items
}

impl Family {
    pub fn links(self, rings: usize, seed: u64) -> Links {
        let random = &mut Pcg32::new(seed, 0);
        let pairs = (0..rings).flat_map(|a| (0..a).map(move |b| (a, b)));
        let links: Links = match self {
            Self::Tree => (1..rings).map(|a| (a, random.next_u32() as usize % a)).collect(),
            Self::Grid => {
                let (width, used) = (rings.isqrt(), rings / rings.isqrt() * rings.isqrt());
                pairs
                    .filter(|&(a, b)| a < used && (a == b + width || a == b + 1 && a % width > 0))
                    .collect()
            }
            Self::Cubic => loop {
                let ends = shuffled((0..rings / 2 * 6).map(|end| end / 3), random);
                let links: BTreeSet<_> =
                    ends.chunks(2).map(|two| (two[0].max(two[1]), two[0].min(two[1]))).collect();
                if 2 * links.len() == ends.len() && links.iter().all(|(a, b)| a != b) {
                    break links.into_iter().collect();
                }
            },
            Self::Degree(degree) => {
                shuffled(pairs, random)[..(degree * rings as f64 / 2.0) as usize].to_vec()
            }
            Self::Density(share) => {
                return Self::Degree(share * (rings - 1) as f64).links(rings, seed);
            }
        };
        let numbers = shuffled(1..=rings, random);
        links.into_iter().map(|(a, b)| (numbers[a], numbers[b])).collect()
    }

    /// One case in the judge's format.
    pub fn text(self, rings: usize, seed: u64) -> String {
        let links: String =
            self.links(rings, seed).iter().map(|(a, b)| format!("{a} {b} ")).collect();
        format!("{rings} {links}-1 -1\n")
    }
}

/// The shapes that people draw, of up to 64 rings.
pub fn symmetric() -> Vec<(String, usize, Links)> {
    let linked = |rings: usize, is_link: &dyn Fn(usize, usize) -> bool| -> Links {
        (0..rings)
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .filter(|&(a, b)| is_link(a, b))
            .map(|(a, b)| (a + 1, b + 1))
            .collect()
    };
    let mut shapes = Vec::new();
    for rings in [32, 64] {
        shapes.push((
            format!("hypercube of {rings}"),
            rings,
            linked(rings, &|a, b| (a ^ b).count_ones() == 1),
        ));
    }
    for [across, down] in (3..=8)
        .flat_map(|down| (down..=64 / down).map(move |across| [across, down]))
        .filter(|[across, down]| across * down > 44)
    {
        for (name, wraps) in [("grid", false), ("torus", true)] {
            let gap = |a: usize, b: usize, size: usize| {
                if wraps { a.abs_diff(b).min(size - a.abs_diff(b)) } else { a.abs_diff(b) }
            };
            let is_link = |a: usize, b: usize| {
                gap(a % across, b % across, across) + gap(a / across, b / across, down) == 1
            };
            shapes.push((
                format!("{name} of {across} by {down}"),
                across * down,
                linked(across * down, &is_link),
            ));
        }
    }
    for side in [2, 3, 4, 8, 16, 24, 32] {
        shapes.push((
            format!("bipartite of {side} and {}", 64 - side),
            64,
            linked(64, &|a, b| (a < side) != (b < side)),
        ));
    }
    shapes
}
