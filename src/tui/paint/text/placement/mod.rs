//! Giving each node of a figure a rectangle of the grid, in rows and columns that it shares with
//! others, so that most links can be straight or bend once.
//!
//! **Idea.** The grid is ruled into a lattice of slots, each large enough for any node and the gap
//! round it. A few lattices are tried, since one may suit the drawing's own rows and columns.
//! `seating` gives each node a slot near where it was drawn. Then `tracks` slides each row
//! and column that is in use back towards its nodes' own places.
//!
//! **Contract.** Every node is on the grid, and any two are at least the spacing's gap apart, across
//! or down. A node with a row and a column to itself, and room round it, is just where it was drawn.
//!
//! **Cost.** That of `seating`.

mod chords;
mod lattice;
mod seating;
mod tracks;

use self::lattice::{Lattice, LatticeAxis};
use self::seating::Seating;
use self::tracks::{TrackSpread, track_middles};
use super::routing::{CellRect, GridCell};

const MOST_BOXES: usize = 64;
/// With more nodes than this, only the finest lattice is tried.
const MOST_NODES_FOR_CHOICE: usize = 50;
const BOX_HEIGHT: i32 = 3;
/// A node with this many links is likely to have two that leave on the same side.
const BUSY_DEGREE: i32 = 4;
/// A grid with this many columns can spare wider boxes for its busy nodes.
const WIDE_GRID: i32 = 80;
/// The columns that the two sides of a box take.
const BOX_SIDES: i32 = 2;
/// The columns that the two brackets round a label take.
const BRACKETS: i32 = 2;

#[derive(PartialEq)]
pub struct NodeToPlace {
    /// The cell on which it would best be centred.
    pub middle: GridCell,
    pub label_width: i32,
}

/// How large nodes are, and how far apart.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub is_boxed: bool,
    /// The fewest columns and rows between two nodes.
    gaps: [i32; 2],
}

impl Spacing {
    pub const BOXED: Self = Self { is_boxed: true, gaps: [5, 2] };
    pub const AIRY: Self = Self { is_boxed: false, gaps: [5, 2] };
    pub const CLOSE: Self = Self { is_boxed: false, gaps: [3, 1] };
    pub const TIGHT: Self = Self { is_boxed: false, gaps: [1, 1] };

    /// A box is made wider for a busy node, so that its links can leave side by side.
    fn node_size(self, node: &NodeToPlace, degree: i32, grid_width: i32) -> [i32; 2] {
        let width = node.label_width + BRACKETS;
        if !self.is_boxed {
            return [width, 1];
        }
        let is_generous = degree >= BUSY_DEGREE && grid_width >= WIDE_GRID;
        let wanted_inside = if is_generous { degree + 2 } else { degree - 1 };
        let padding = (wanted_inside - width).max(0) / 2;
        [width + BOX_SIDES + 2 * padding, BOX_HEIGHT]
    }
}

pub struct Placement {
    pub nodes: Vec<CellRect>,
    /// How far the nodes are from where they were drawn, as [`Lattice::drift`] measures it.
    pub drift: f64,
    /// A forecast of the bends and crossings of the links, in the same units.
    pub link_cost: f64,
}

/// The rounds of seating on every lattice, and then on the best one alone.
struct SeatingRounds {
    on_every_lattice: usize,
    on_the_best: usize,
}

impl SeatingRounds {
    /// A round takes longer with more links, and matters less, since more of them bend anyway.
    fn for_links(count: usize) -> Self {
        match count {
            ..=24 => Self { on_every_lattice: 6, on_the_best: 0 },
            25..=40 => Self { on_every_lattice: 1, on_the_best: 5 },
            41..=100 => Self { on_every_lattice: 0, on_the_best: 2 },
            _ => Self { on_every_lattice: 0, on_the_best: 1 },
        }
    }
}

/// The nodes lined up near their own places, and then the same spread over the whole grid.
/// There is neither if they do not fit.
pub fn placements(
    nodes: &[NodeToPlace],
    links: &[[usize; 2]],
    grid_size: [i32; 2],
    spacing: Spacing,
) -> Vec<Placement> {
    if spacing.is_boxed && nodes.len() > MOST_BOXES {
        return Vec::new();
    }
    let size_of = |(node, degree)| spacing.node_size(node, degree, grid_size[0]);
    let sizes: Vec<_> = nodes.iter().zip(degrees(nodes.len(), links)).map(size_of).collect();
    let wanted: Vec<GridCell> = nodes.iter().map(|node| node.middle).collect();
    let lattices = lattices(&sizes, grid_size, spacing);
    let rounds = SeatingRounds::for_links(links.len());
    let mut seatings = Vec::new();
    for lattice in &lattices {
        let mut seating = Seating::nearest(lattice, &wanted, links);
        seating.improve(rounds.on_every_lattice);
        seatings.push(seating);
    }

    let Some(mut best) = cheapest(seatings, &wanted, &sizes) else { return Vec::new() };
    best.improve(rounds.on_the_best);
    let spreads = [TrackSpread::AsDrawn, TrackSpread::Even];
    spreads.map(|spread| place(&best, &wanted, &sizes, spread)).into()
}

/// The seating that costs least as it was drawn.
fn cheapest<'a>(
    mut seatings: Vec<Seating<'a>>,
    wanted: &[GridCell],
    sizes: &[[i32; 2]],
) -> Option<Seating<'a>> {
    let mut costs = Vec::new();
    for seating in &seatings {
        let as_drawn = place(seating, wanted, sizes, TrackSpread::AsDrawn);
        costs.push(as_drawn.drift + as_drawn.link_cost);
    }
    let best = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))?;
    Some(seatings.swap_remove(best))
}

/// The lattices that are worth trying for nodes of these sizes.
fn lattices(sizes: &[[i32; 2]], grid_size: [i32; 2], spacing: Spacing) -> Vec<Lattice> {
    let [across, down] = [0, 1].map(|axis| {
        let largest = sizes.iter().map(|size| size[axis]).max().unwrap_or(1);
        LatticeAxis::finest(grid_size[axis], largest, spacing.gaps[axis])
    });
    let mut lattices = vec![Lattice::new([across, down])];
    if sizes.len() <= MOST_NODES_FOR_CHOICE {
        lattices.push(Lattice::new([across.coarser(), down]));
        lattices.push(Lattice::new([across, down.coarser()]));
        lattices.push(Lattice::new([across.coarser(), down.coarser()]));
    }
    lattices.retain(|lattice| lattice.slot_count() >= sizes.len());
    lattices
}

/// Gives the nodes of a seating their rectangles.
fn place(
    seating: &Seating,
    wanted: &[GridCell],
    sizes: &[[i32; 2]],
    spread: TrackSpread,
) -> Placement {
    let Seating { lattice, slots, .. } = seating;
    let [xs, ys] = [0, 1].map(|axis| track_middles(lattice, axis, slots, wanted, spread));
    let mut placement = Placement { nodes: Vec::new(), drift: 0.0, link_cost: seating.link_cost() };
    for (node, &size) in sizes.iter().enumerate() {
        let middle = [xs[node], ys[node]];
        placement.nodes.push(CellRect::centred_on(middle, size));
        placement.drift += lattice.drift(wanted[node], middle);
    }
    placement
}

/// How many links end at each node.
pub fn degrees(node_count: usize, links: &[[usize; 2]]) -> Vec<i32> {
    let mut degrees = vec![0; node_count];
    for &end in links.as_flattened() {
        degrees[end] += 1;
    }
    degrees
}
