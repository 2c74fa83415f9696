//! Hierholzer's algorithm for ordinary tiles, over flat arrays.
//!
//! **Idea.** Split the tiles into closed trails, and splice those where they meet.
//!
//! **Contract.** It finds a chain of all the tiles exactly when there is one.
//!
//! **Cost.** Time and memory are linear, and nothing recurses. On a large set the cost is cache
//! misses, each of which the next must wait for. So the way out of every face is chosen in advance,
//! in one pass in file order. Following a tile then takes one such miss, where a walk over
//! adjacency lists takes three, and [`Shortcuts`] overlaps those.

use std::hint::select_unpredictable;

use super::shortcuts::Shortcuts;
use super::trails::{FirstTile, NONE, Trails};
use crate::dominoes::balance::Balance;
use crate::dominoes::puzzle::{Dominoes, Face, Placed};
use crate::goal::Goal;

/// Lays every tile, or returns `None` if that cannot be done. Every face must be below `range`.
pub fn lay(set: &Dominoes, range: usize, goal: Goal) -> Option<Vec<Placed>> {
    let faces = set.tiles().as_flattened();
    let mut partner = pair_halves(faces, range);

    let most_unpaired = Balance::most_unpaired(goal);
    let unpaired = (0..faces.len()).filter(|&half| partner[half] == NONE);
    let unpaired: Vec<usize> = unpaired.take(most_unpaired + 1).collect();
    if unpaired.len() > most_unpaired {
        return None;
    }

    // An imaginary last tile from the end back to the start makes a line a closed trail too.
    let mut imaginary_half = None;
    let mut start_face = 0;
    if let [start, end] = unpaired[..] {
        imaginary_half = Some(add_imaginary_tile(&mut partner, start, end));
        start_face = faces[start];
    }
    // Only the imaginary tile lies beyond `faces`, and it leads to the start.
    let far_face = |half: usize| faces.get(half ^ 1).copied().unwrap_or(start_face);

    let mut trails = Trails::new(set.count() + 1, range);
    let shortcuts = Shortcuts::new(&partner, range);
    // The imaginary tile goes first so that it is easy to leave out. Stations go before the other
    // tiles, since a trail that has one must be followed from one.
    let every_tile = (0..faces.len()).step_by(2);
    let starts = imaginary_half.into_iter().chain(shortcuts.stations()).chain(every_tile);
    for half in starts {
        let is_unused = partner[half] != NONE;
        if is_unused {
            let positions = trails.follow(half, &mut partner, &shortcuts);
            trails.splice(positions, far_face);
        }
    }
    if !trails.are_all_joined() {
        return None;
    }

    let first_tile = if imaginary_half.is_some() { FirstTile::Imaginary } else { FirstTile::Real };
    // The table of partners is no longer needed, so the chain takes over its memory.
    let mut left_halves = partner;
    trails.read_into(&mut left_halves, first_tile);
    Some(left_halves.into_iter().map(Placed).collect())
}

/// Pairs each half with another of the same face: a trail that arrives by one leaves by the other.
/// An odd face has one half left over, whose partner is [`NONE`].
fn pair_halves(faces: &[Face], range: usize) -> Vec<u32> {
    // There is room for the two halves of an imaginary tile.
    let mut partner = Vec::with_capacity(faces.len() + 2);
    // This holds one more than the half that waits at each face. So 0 means that none waits, and
    // untouched pages cost nothing.
    let mut waiting = vec![0u32; range];

    // The later half of each pair learns of the earlier one. Neither pass has a branch, since
    // whether a half waits cannot be predicted.
    let earlier_halves = (1u32..).zip(faces).map(|(half_plus_one, &face)| {
        let waiting_plus_one = waiting[face as usize];
        waiting[face as usize] = select_unpredictable(waiting_plus_one == 0, half_plus_one, 0);
        // If none waits, this wraps round to `NONE`.
        waiting_plus_one.wrapping_sub(1)
    });
    partner.extend(earlier_halves);

    // The earlier half learns of the later one. In a single pass, every load above would wait to
    // learn where these stores go.
    for half in 0..faces.len() as u32 {
        let earlier = partner[half as usize];
        // A half with no earlier partner writes `NONE` over its own `NONE`.
        let place = earlier.min(half);
        partner[place as usize] = select_unpredictable(earlier == NONE, NONE, half);
    }
    partner
}

/// Adds a tile that leads from the unpaired half `end` to `start`, and returns its left half.
fn add_imaginary_tile(partner: &mut Vec<u32>, start: usize, end: usize) -> usize {
    let left_half = partner.len();
    let right_half = left_half + 1;
    partner[end] = left_half as u32;
    partner[start] = right_half as u32;
    partner.extend([end as u32, start as u32]);
    left_half
}
