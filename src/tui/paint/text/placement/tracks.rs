//! Sliding the rows or the columns in which nodes sit, so that each lies where its nodes were drawn.
//! Tracks keep their order and their least distance, and those that would come too near move as one
//! block. This is isotonic regression, by pooling adjacent violators.

use super::lattice::{Lattice, LatticeAxis, LatticeSlot};
use crate::tui::paint::text::routing::GridCell;

/// The columns and rows that are left round the outermost nodes for lines, if they can be spared.
const BORDER: [i32; 2] = [3, 1];

#[derive(Clone, Copy)]
pub enum TrackSpread {
    AsDrawn,
    /// Tracks share out the whole grid, which leaves the most room for lines between them.
    Even,
}

/// Neighbouring tracks that lie as close together as they may.
struct TrackBlock {
    tracks: usize,
    nodes: i32,
    /// The sum, over its nodes, of where each would have the very first track lie.
    pull: i32,
}

impl TrackBlock {
    /// Where the very first track would lie, if all were as close together as this block's.
    fn origin(&self) -> i32 {
        (f64::from(self.pull) / f64::from(self.nodes)).round() as i32
    }
}

/// Where the middle of each node goes along one axis.
pub fn track_middles(
    lattice: &Lattice,
    axis: usize,
    slots: &[LatticeSlot],
    wanted: &[GridCell],
    spread: TrackSpread,
) -> Vec<i32> {
    let mut in_use: Vec<i32> = slots.iter().map(|slot| slot[axis]).collect();
    in_use.sort_unstable();
    in_use.dedup();
    let track_of = |slot: &LatticeSlot| in_use.partition_point(|&track| track < slot[axis]);

    let measures = lattice.axes[axis];
    let pitch = least_distance(measures, in_use.len() as i32, spread);
    let mut blocks: Vec<_> =
        in_use.iter().map(|_| TrackBlock { tracks: 1, nodes: 0, pull: 0 }).collect();
    for (slot, cell) in slots.iter().zip(wanted) {
        let track = track_of(slot);
        blocks[track].nodes += 1;
        blocks[track].pull += cell[axis] - pitch * track as i32;
    }

    let spare = measures.length - measures.node - pitch * (in_use.len() as i32 - 1);
    let blocks = pooled(blocks);
    // Tracks that did not push each other stay where they were drawn, even at the very edge.
    let were_pushed = blocks.len() < in_use.len();
    let border = if were_pushed { BORDER[axis].min(spare / 2) } else { 0 };
    let first_middle = measures.node / 2;
    let mut middles = Vec::new();
    for block in blocks {
        let origin = block.origin().clamp(first_middle + border, first_middle + spare - border);
        for _ in 0..block.tracks {
            middles.push(origin + pitch * middles.len() as i32);
        }
    }
    slots.iter().map(|slot| middles[track_of(slot)]).collect()
}

fn least_distance(measures: LatticeAxis, tracks: i32, spread: TrackSpread) -> i32 {
    match spread {
        TrackSpread::AsDrawn => measures.pitch(),
        TrackSpread::Even => measures.pitch().max(measures.length / tracks.max(1)),
    }
}

/// Joins each block to the one before it for as long as they would be too near.
fn pooled(blocks: Vec<TrackBlock>) -> Vec<TrackBlock> {
    let mut pooled: Vec<TrackBlock> = Vec::new();
    for mut block in blocks {
        while let Some(earlier) = pooled.pop_if(|earlier| earlier.origin() > block.origin()) {
            block.tracks += earlier.tracks;
            block.nodes += earlier.nodes;
            block.pull += earlier.pull;
        }
        pooled.push(block);
    }
    pooled
}
