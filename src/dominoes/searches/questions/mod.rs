//! The questions that a trail of tiles can be asked about.
//!
//! Each is asked only where its idea decides the answer, and is `None` elsewhere. A tile in use is
//! written the way round that it lies, as the screen shows it, and any other as it was given.

mod next_tile;
mod reach;
mod stack;

use std::collections::BTreeSet;

use crate::dominoes::puzzle::{Dominoes, Face, Placed};

/// Equal tiles are one line of the picture, so a question offers only the first of them.
fn without_equals(set: &Dominoes, mut tiles: Vec<Placed>) -> Vec<Placed> {
    let mut seen = BTreeSet::new();
    tiles.retain(|placed| seen.insert(set.tile_kind.canonical(set.tile(placed.tile()))));
    tiles
}

fn without_repeats(mut faces: Vec<Face>) -> Vec<Face> {
    let mut seen = BTreeSet::new();
    faces.retain(|&face| seen.insert(face));
    faces
}
