//! Ring puzzles to measure: seeded families from trees to dense graphs.

use std::collections::BTreeSet;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::shapes::grid;

/// Pairs of linked rings. The public functions number rings from 1, and the private ones from 0.
pub type Links = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug)]
pub enum Family {
    Tree,
    /// Random links, three at every ring.
    Cubic,
    Grid,
    /// Random links, this many to a ring on average.
    Degree(f64),
    /// Random links between this share of the pairs.
    Density(f64),
}

pub const FAMILIES: [Family; 9] = [
    Family::Tree,
    Family::Degree(1.5),
    Family::Degree(2.5),
    Family::Cubic,
    Family::Grid,
    Family::Degree(4.0),
    Family::Degree(8.0),
    Family::Density(0.3),
    Family::Density(0.7),
];

impl Family {
    /// The links of one puzzle. Its rings are numbered at random, so that their order gives no
    /// hint.
    pub fn links(self, rings: usize, seed: u64) -> Links {
        let random = &mut Pcg32::new(seed, 0);
        let links = match self {
            Self::Tree => random_tree(rings, random),
            Self::Cubic => random_cubic(rings, random),
            Self::Grid => squarest_grid(rings),
            Self::Degree(degree) => random_links(rings, degree, random),
            Self::Density(share) => random_links(rings, share * (rings - 1) as f64, random),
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

fn shuffled<T>(items: impl Iterator<Item = T>, random: &mut Pcg32) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_cached_key(|_| random.next_u64());
    items
}

/// Every pair of rings once, with the higher ring first.
fn all_pairs(rings: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rings).flat_map(|high| (0..high).map(move |low| (high, low)))
}

fn random_tree(rings: usize, random: &mut Pcg32) -> Links {
    let mut links = Vec::new();
    for ring in 1..rings {
        let parent = random.next_u32() as usize % ring;
        links.push((ring, parent));
    }
    links
}

/// Gives each ring three link ends and pairs them at random, until that makes no link twice and
/// links no ring to itself. Of an odd number of rings, the last stays unlinked.
fn random_cubic(rings: usize, random: &mut Pcg32) -> Links {
    let linked_rings = rings / 2 * 2;
    loop {
        let ends = shuffled((0..3 * linked_rings).map(|end| end / 3), random);
        let links: BTreeSet<_> =
            ends.chunks(2).map(|pair| (pair[0].max(pair[1]), pair[0].min(pair[1]))).collect();
        let has_repeat = 2 * links.len() < ends.len();
        let has_self_link = links.iter().any(|(a, b)| a == b);
        if !has_repeat && !has_self_link {
            return links.into_iter().collect();
        }
    }
}

/// A grid that is about square. Rings that do not fill a last row stay unlinked.
fn squarest_grid(rings: usize) -> Links {
    let columns = rings.isqrt();
    let rows = rings / columns;
    grid(columns, rows).links
}

fn random_links(rings: usize, mean_degree: f64, random: &mut Pcg32) -> Links {
    let mut links = shuffled(all_pairs(rings), random);
    links.truncate((mean_degree * rings as f64 / 2.0) as usize);
    links
}
