//! Hierholzer's algorithm: split the tiles into closed trails, and splice them where they meet.
//! Time and memory are linear, and nothing recurses.
//!
//! On a large set the cost is cache misses, each of which the next must wait for. So the way out
//! of every face is chosen in advance, in one pass in file order. Following a tile then takes
//! one such miss, where a walk over adjacency lists takes three, and [`Shortcuts`] overlaps those.

use std::hint::select_unpredictable;

use super::shortcuts::Shortcuts;
use super::trails::{NONE, Trails};
use crate::dominoes::balance::Balance;
use crate::dominoes::puzzle::{Dominoes, Face, Placed};
use crate::goal::Goal;

/// Every face must be below `range`.
pub fn lay(set: &Dominoes, range: usize, goal: Goal) -> Option<Vec<Placed>> {
    let faces = set.tiles().as_flattened();
    let mut partner = pair_halves(faces, range);
    let odd: Vec<usize> = (0..faces.len()).filter(|&half| partner[half] == NONE).take(3).collect();
    if odd.len() > Balance::most_odd_for(goal) {
        return None;
    }

    // An imaginary last tile from the end back to the start makes a line a closed trail too.
    let imaginary = faces.len();
    let mut trails = Trails::new(set.count() + 1, range);
    if let [start, end] = odd[..] {
        partner[end] = imaginary as u32;
        partner[start] = imaginary as u32 + 1;
        partner.extend([end as u32, start as u32]);
    }
    let closing_face = odd.first().map_or(0, |&start| faces[start]);
    let arrival = |half: usize| faces.get(half ^ 1).copied().unwrap_or(closing_face);
    let shortcuts = Shortcuts::scout(&partner, range);
    let cut = (!odd.is_empty()).then_some(imaginary);
    let starts = cut.into_iter().chain(shortcuts.stations()).chain((0..imaginary).step_by(2));
    starts.for_each(|half| {
        if partner[half] != NONE {
            let trail = trails.follow(half, &mut partner, &shortcuts);
            trails.splice(trail, arrival);
        }
    });
    let mut order = partner;
    trails.read_into(&mut order, cut.is_some())?;
    Some(order.into_iter().map(Placed).collect())
}

/// Pairs each half with another of the same face: a trail that arrives by one leaves by the other.
/// An odd face has one half left over.
fn pair_halves(faces: &[Face], range: usize) -> Vec<u32> {
    let mut partner = Vec::with_capacity(faces.len() + 2);
    // One more than the half that waits at each face, so that untouched pages cost nothing.
    let mut waiting = vec![0u32; range];
    // Written without branches, since whether a half waits cannot be predicted.
    partner.extend((1u32..).zip(faces).map(|(next, &face)| {
        let other = waiting[face as usize];
        waiting[face as usize] = select_unpredictable(other == 0, next, 0);
        other.wrapping_sub(1)
    }));
    // A second pass, or every load above would wait to learn where these stores go.
    for half in 0..faces.len() as u32 {
        let other = partner[half as usize];
        partner[other.min(half) as usize] = select_unpredictable(other == NONE, NONE, half);
    }
    partner
}
