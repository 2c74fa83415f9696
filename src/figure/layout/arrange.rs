//! The layout of a whole puzzle, and of its finished chain.
//!
//! **Idea.** Each connected piece is drawn alone, the drawings are packed into rows, and the result
//! is scaled onto the canvas. Long names make rows shorter, and stretch the drawing across.
//!
//! **Contract.** There is one point for each ring or used face, in rising order. The points depend
//! only on the kind of puzzle, its graph and the width of its names, not on the order in which the
//! pairs are listed.
//!
//! **Cost.** Mostly that of drawing the pieces, which `piece` gives.

use unicode_width::UnicodeWidthStr;

use super::canvas::ASPECT;
use super::geometry::{AXES, Spot, Spots, X, Y, extent, from_origin};
use super::graph::SimpleGraph;
use super::patterns::{circle_spot, row_spot};
use super::{piece, shelves};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing};

/// The longest path that is drawn as one row. Faces have captions, and tiles have labels, so their
/// rows are shorter and further apart.
const LONGEST_RING_ROW: usize = 9;
const LONGEST_FACE_ROW: usize = 5;

/// Names of up to this many columns fit between any two nodes. Longer ones are allowed for, up to
/// the widest.
const USUAL_NAME_WIDTH: usize = 7;
const WIDEST_NAME: usize = 24;
/// A row has about this many columns, and each link in it takes a few.
const ROW_COLUMNS: usize = 80;
const LINK_COLUMNS: usize = 5;

/// A drawing of more nodes than this needs every cell of the canvas.
const MOST_UNCROWDED: usize = 16;
/// The width and height, in link lengths, that a few rings leave free to interlock and to draw in.
const RING_BORDER: Spot = [0.9, 0.7];
/// The fewest link lengths across the canvas, so that a tiny puzzle is not blown up to fill it.
const NARROWEST_FOR_RINGS: f64 = 3.0;
const NARROWEST_FOR_FACES: f64 = 1.8;
/// How far a drawing may be stretched across and down, to use room that would be left empty.
const RING_STRETCH: Spot = [1.0, 1.3];
const FACE_STRETCH: Spot = [1.5, 1.5];
const CROWDED_STRETCH: Spot = [2.5, 2.5];
/// Keeps a drawing that has no width or no height from being divided by zero.
const LEAST_SPAN: f64 = 0.1;

/// A longer finished necklace is set in rows, like a chain.
const LONGEST_ROUND_NECKLACE: usize = 20;
/// The part of the canvas that a finished chain fills, as shares of its width and height.
const CHAIN_CORNER: Spot = [0.04, 0.22];
const CHAIN_SIZE: Spot = [0.92, 0.76];

/// A place for each ring, or for each used face in rising order: the case's own, if it has them.
pub fn places(case: &Case) -> Vec<Point> {
    case.positions.clone().unwrap_or_else(|| arrange(&case.listing))
}

/// Lays a puzzle out afresh.
pub fn arrange(listing: &Listing) -> Vec<Point> {
    let pieces = SimpleGraph::of(listing).pieces();
    let name_width = name_width(listing);
    let longest_row = longest_row(listing.kind, name_width);
    let drawings: Vec<Spots> =
        pieces.iter().map(|piece| from_origin(piece::draw(piece, longest_row))).collect();
    let spots = shelves::pack(&drawings);

    let size = extent(&spots);
    let span = canvas_span(listing.kind, spots.len(), size, name_width);
    let nodes = pieces.iter().flat_map(|piece| &piece.original_nodes);
    let mut points = vec![Point::CENTRE; spots.len()];
    for (&node, spot) in nodes.zip(spots) {
        let [x, y] = AXES.map(|axis| 0.5 + (spot[axis] - size[axis] / 2.0) / span[axis]);
        points[node] = Point::at_share(x, y);
    }
    points
}

/// The columns to allow for each name.
fn name_width(listing: &Listing) -> usize {
    let widest = listing.names.iter().map(|(_, name)| name.width()).max().unwrap_or(0);
    widest.clamp(USUAL_NAME_WIDTH, WIDEST_NAME)
}

fn longest_row(kind: Kind, name_width: usize) -> usize {
    let usual = kind.pick(LONGEST_RING_ROW, LONGEST_FACE_ROW);
    if name_width == USUAL_NAME_WIDTH {
        return usual;
    }
    usual.min(ROW_COLUMNS / (name_width + LINK_COLUMNS))
}

/// How many link lengths the canvas spans across and down, when it shows a drawing of this size.
fn canvas_span(kind: Kind, node_count: usize, size: Spot, name_width: usize) -> Spot {
    let is_crowded = node_count > MOST_UNCROWDED;
    let border = if kind == Kind::Rings && !is_crowded { RING_BORDER } else { [0.0; 2] };
    let stretch = if is_crowded { CROWDED_STRETCH } else { kind.pick(RING_STRETCH, FACE_STRETCH) };
    let narrowest = kind.pick(NARROWEST_FOR_RINGS, NARROWEST_FOR_FACES);

    let width = size[X] + border[X];
    let height = size[Y] + border[Y];
    let unstretched_width = width.max(height * ASPECT).max(narrowest);
    let stretch_for_names = name_width as f64 / USUAL_NAME_WIDTH as f64;
    let across = unstretched_width / stretch[X].max(stretch_for_names);
    let down = unstretched_width / ASPECT / stretch[Y];
    [across.max(size[X]).max(LEAST_SPAN), down.max(height).max(LEAST_SPAN)]
}

/// Places for a finished chain or necklace, in its order, below a free strip along the top.
pub fn row_places(count: usize, goal: Goal) -> Vec<Point> {
    let spots = if goal == Goal::Closed && count <= LONGEST_ROUND_NECKLACE {
        (0..count).map(|step| circle_spot(step, count)).collect()
    } else {
        (0..count).map(|step| row_spot(step, count, LONGEST_RING_ROW)).collect()
    };
    let spots = from_origin(spots);
    let size = extent(&spots);
    spots.into_iter().map(|spot| chain_point(spot, size)).collect()
}

/// Where a spot of a finished chain of this size goes on the canvas.
fn chain_point(spot: Spot, size: Spot) -> Point {
    let [x, y] = AXES.map(|axis| {
        let share = if size[axis] == 0.0 { 0.5 } else { spot[axis] / size[axis] };
        CHAIN_CORNER[axis] + CHAIN_SIZE[axis] * share
    });
    Point::at_share(x, y)
}
