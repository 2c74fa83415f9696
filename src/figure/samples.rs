//! Sets of one-way tiles for the tests of every painter.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::dominoes::{TileKind, TileLabels};
use crate::names::Names;
use crate::puzzle::{Listing, Pair};
use crate::random::Random;

/// It has the repeat `ATG` three times, so its k-mers can be read in more than one way.
pub const GENOME: &str = "TAATGCCATGGGAT";

pub fn one_way(pairs: &[Pair]) -> Listing {
    Listing { tile_kind: TileKind::OneWay, ..Listing::of_tiles(pairs.to_vec()) }
}

/// Up to 24 tiles on up to 16 faces. Most such sets have doubles, equal tiles and opposite ones.
pub fn any_one_way(random: &mut Random) -> Listing {
    let faces = random.between(1, 16);
    let mut pairs = Vec::new();
    for _ in 0..random.between(1, 24) {
        pairs.push([random.below(faces) as u32, random.below(faces) as u32]);
    }
    one_way(&pairs)
}

/// Its faces are numbered from 1, in the order of their names.
pub fn named(pairs: &[[&str; 2]]) -> Listing {
    let names = Vec::from_iter(BTreeSet::from_iter(pairs.as_flattened()));
    let face = |name: &str| names.partition_point(|&&earlier| earlier < name) as u32 + 1;
    let pairs: Vec<Pair> = pairs.iter().map(|pair| pair.map(face)).collect();
    let names = Names::new((1..).zip(names.iter().map(ToString::to_string)));
    Listing { names, ..one_way(&pairs) }
}

pub fn itinerary() -> Listing {
    named(&[["JFK", "SFO"], ["JFK", "ATL"], ["SFO", "ATL"], ["ATL", "JFK"], ["ATL", "SFO"]])
}

/// Each word must start and end with an ASCII character.
pub fn words(words: &[&str]) -> Listing {
    let pairs: Vec<_> = words.iter().map(|word| [&word[..1], &word[word.len() - 1..]]).collect();
    let labels = TileLabels::Words(Arc::new(words.iter().map(ToString::to_string).collect()));
    Listing { labels, ..named(&pairs) }
}

pub fn word_chain() -> Listing {
    words(&["tiger", "apple", "rabbit", "egg", "toast", "giraffe", "elephant", "tuba"])
}

/// Every k-mer of `text`, in order.
pub fn kmers(text: &str, k: usize) -> Listing {
    let faces = |start: usize| [&text[start..start + k - 1], &text[start + 1..start + k]];
    let pairs: Vec<_> = (0..=text.len() - k).map(faces).collect();
    Listing { labels: TileLabels::Kmers, ..named(&pairs) }
}
