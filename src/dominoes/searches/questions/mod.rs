//! The questions that a trail of tiles can be asked about.
//!
//! Each is asked only where its idea decides the answer, and is `None` elsewhere. A tile in use is
//! written the way round that it lies, as the screen shows it, and any other as it was given.

mod next_tile;
mod reach;
mod stack;

use crate::dominoes::puzzle::{Dominoes, Placed};
use crate::search::first_of_each;

/// Equal tiles are one line of the picture, so a question offers only the first of them.
fn without_equals(set: &Dominoes, tiles: Vec<Placed>) -> Vec<Placed> {
    first_of_each(tiles, |placed| set.tile_kind.canonical(set.tile(placed.tile())))
}
