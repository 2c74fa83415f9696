//! A finished chain or necklace, as rings that pass through each other.
//!
//! The centres are first laid out in radii. The radii are then made as large as the picture allows,
//! and wider than they are tall if the labels need it.

use std::f64::consts::{PI, TAU};

use crate::figure::layout::geometry::{AXES, Spot, Spots, X, Y, extent, from_origin, on_circle};
use crate::figure::vector::drawing::{Drawing, Touch};
use crate::figure::vector::ring::{DrawnRing, ring_thickness};
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainRing, NameRoom, RingChain, Role, font};
use crate::goal::Goal;
use crate::search::Pick;

/// The radii between the centres of two rings in a row, and between two rows.
const RING_PITCH: f64 = 1.5;
const ROW_PITCH: f64 = 2.3;
/// The ring on which two rows turn lies halfway between them, and this many radii past their ends.
const TURN_OFFSET: f64 = 1.05;
/// The rows of a necklace are this much looser than those of a chain.
const NECKLACE_SLACK: f64 = 1.04;
/// A longer necklace is drawn as two rows.
const LONGEST_ROUND_NECKLACE: usize = 7;
const MOST_ROWS: usize = 6;

/// The room that a ring takes, with its thickness, in radii.
const RING_SIZE: f64 = 2.3;
/// The width and the height of the picture that are left empty.
const PADDING: f64 = 4.0;
/// Limits on the vertical radius. No row is added to make it larger than the comfortable one.
const SMALLEST_RADIUS: f64 = 7.0;
const COMFORTABLE_RADIUS: f64 = 20.0;
const LARGEST_RADIUS: f64 = 36.0;
/// Limits on the width over the height that a ring would have if there were room.
const LEAST_ASPECT: f64 = 1.25;
const MOST_ASPECT: f64 = 3.2;

/// The size of a label in vertical radii, and the slightly smaller size that rings are widened for.
const LABEL_SIZE: f64 = 0.7;
const MEASURED_LABEL_SIZE: f64 = 0.62;
const SMALLEST_LABEL: f64 = 8.0;
/// The room for a label between the two neighbouring rings, in horizontal radii.
const LABEL_ROOM: f64 = 0.85;
const PLATE_PADDING: f64 = 2.0;
const PLATE_CORNER_RADIUS: f64 = 3.0;
/// A click this many radii from its centre picks a ring.
const TOUCH_REACH: f64 = 0.7;

/// One way to fit a chain into a picture.
struct RingArrangement {
    /// The centre of each ring, in radii from the top left.
    spots: Spots,
    /// The width and height that the centres span, in radii.
    extent: Spot,
    radii: Spot,
}

/// `None` if the rings would be too small to read.
pub fn draw(chain: &RingChain, size: Spot) -> Option<Drawing> {
    let arrangement = best_arrangement(chain, size)?;
    let radii = arrangement.radii;
    let room = NameRoom::Pixels { width: LABEL_ROOM * radii[X], text_size: label_size(radii) };
    let chain = chain.with_names_in(room);
    let mut drawing = Drawing::new(size);
    let mut rings = Vec::new();
    for (place, ring) in chain.rings.iter().enumerate() {
        let role = if ring.is_joint { Role::Opened } else { Role::Strong };
        let drawn = DrawnRing { centre: arrangement.centre(place, size), role, is_open: false };
        drawing.ring(drawn, radii, ring_thickness(radii), 0.0);
        rings.push(drawn);
    }
    let link_count = rings.len() - chain.goal.joints_saved();
    for place in 0..link_count {
        let next = (place + 1) % rings.len();
        drawing.interlock([rings[place], rings[next]], radii);
    }
    let touch_reach = radii.map(|radius| TOUCH_REACH * radius);
    for (ring, drawn) in chain.rings.iter().zip(rings) {
        draw_label(&mut drawing, ring, drawn, radii);
        drawing.add_touch(drawn.centre, touch_reach, Touch::Pick(Pick::Vertex(ring.vertex)));
    }
    Some(drawing)
}

fn label_size(radii: Spot) -> f64 {
    (LABEL_SIZE * radii[Y]).max(SMALLEST_LABEL)
}

fn draw_label(drawing: &mut Drawing, ring: &ChainRing, drawn: DrawnRing, radii: Spot) {
    let size = label_size(radii);
    // The label of a joint or of the selection sits on a plate, to differ by more than its colour.
    let has_plate = ring.is_selected || ring.is_joint;
    if has_plate {
        let role = if ring.is_selected { Role::Accent } else { drawn.role };
        drawing.add(plate(&ring.label, drawn.centre, size, radii), Pen::Fill, role);
    }
    let colour = if has_plate { VectorColour::Paper } else { drawn.role.into() };
    drawing.text_within(&ring.label, drawn.centre, size, LABEL_ROOM * radii[X], colour);
}

/// The box behind a label. It is at least about square, unless it would reach a neighbouring ring.
fn plate(label: &str, centre: Spot, text_size: f64, radii: Spot) -> Outline {
    let narrowest = 0.55 * text_size;
    let widest = 0.46 * radii[X];
    let wanted = font::width(label, text_size) / 2.0 + PLATE_PADDING;
    let half_width = wanted.max(narrowest).min(widest);
    let half_height = 0.6 * text_size;
    Outline::rounded_box(centre, [half_width, half_height], PLATE_CORNER_RADIUS)
}

/// The arrangement with the largest rings, and of equally good ones that with the fewest rows.
fn best_arrangement(chain: &RingChain, size: Spot) -> Option<RingArrangement> {
    let count = chain.rings.len();
    let label_widths = chain.rings.iter().map(|ring| font::width(&ring.label, MEASURED_LABEL_SIZE));
    let widest_label = label_widths.fold(0.0, f64::max);
    // The last of equal candidates wins, so the fewest rows come last.
    let candidates = match chain.goal {
        Goal::Closed => vec![necklace(count)],
        Goal::Line => (1..=MOST_ROWS).rev().map(|rows| winding_rows(count, rows)).collect(),
    };
    let best = candidates
        .into_iter()
        .map(|spots| RingArrangement::fitted(spots, size, widest_label))
        .max_by_key(|arrangement| arrangement.radii[Y].min(COMFORTABLE_RADIUS) as u32)?;
    if best.radii[Y] >= SMALLEST_RADIUS { Some(best) } else { None }
}

impl RingArrangement {
    /// `widest_label` is in vertical radii.
    fn fitted(spots: Spots, size: Spot, widest_label: f64) -> Self {
        let extent = extent(&spots);
        let most_radii = AXES.map(|axis| (size[axis] - PADDING) / (extent[axis] + RING_SIZE));
        let wanted_aspect = (widest_label / LABEL_ROOM).clamp(LEAST_ASPECT, MOST_ASPECT);
        // Where width is short, rings get rounder, down to this aspect, before they get smaller.
        let needed_aspect = wanted_aspect.min(1.0 + widest_label / 4.0);
        let down = most_radii[Y].min(most_radii[X] / needed_aspect).min(LARGEST_RADIUS);
        let across = most_radii[X].min(down * wanted_aspect);
        Self { spots, extent, radii: [across, down] }
    }

    /// Where a ring goes when the chain is centred in a picture of this size.
    fn centre(&self, place: usize, size: Spot) -> Spot {
        AXES.map(|axis| {
            let radii_from_middle = self.spots[place][axis] - self.extent[axis] / 2.0;
            size[axis] / 2.0 + radii_from_middle * self.radii[axis]
        })
    }
}

/// The centres of a closed chain, clockwise from the left, in radii.
fn necklace(count: usize) -> Spots {
    if count <= LONGEST_ROUND_NECKLACE { round_necklace(count) } else { two_row_necklace(count) }
}

fn round_necklace(count: usize) -> Spots {
    let radius = RING_PITCH / 2.0 / libm::sin(PI / count as f64);
    let angles = (0..count).map(|place| PI + TAU * place as f64 / count as f64);
    from_origin(angles.map(|angle| on_circle([0.0; 2], radius, angle)).collect())
}

/// Two rows that meet in a ring at each end.
fn two_row_necklace(count: usize) -> Spots {
    let top_count = (count - 1) / 2;
    let bottom_count = (count - 2) / 2;
    // The rows are equally long, so a row with a ring more is a little tighter.
    let mean_count = (top_count + bottom_count) as f64 / 2.0;
    let row_length = RING_PITCH * (mean_count - 1.0) * NECKLACE_SLACK;
    let x = |place: usize, row_count: usize| {
        TURN_OFFSET + row_length * place as f64 / (row_count - 1) as f64
    };

    let mut spots = vec![[0.0, ROW_PITCH / 2.0]];
    spots.extend((0..top_count).map(|place| [x(place, top_count), 0.0]));
    spots.push([row_length + 2.0 * TURN_OFFSET, ROW_PITCH / 2.0]);
    spots.extend((0..bottom_count).rev().map(|place| [x(place, bottom_count), ROW_PITCH]));
    spots
}

/// The centres of an open chain, in radii. Its rows run to and fro, and each turns on one ring.
fn winding_rows(count: usize, rows: usize) -> Spots {
    // This includes the ring on which a row turns, which the last row does not need.
    let rings_per_row = (count + 1).div_ceil(rows).max(2);
    let row_length = RING_PITCH * (rings_per_row - 2) as f64;
    let mut spots = Spots::with_capacity(count);
    for place in 0..count {
        let row = place / rings_per_row;
        let column = place % rings_per_row;
        let is_turn = column + 1 == rings_per_row;
        let row_y = ROW_PITCH * row as f64;
        let y = if is_turn { row_y + ROW_PITCH / 2.0 } else { row_y };
        let forward = if is_turn { row_length + TURN_OFFSET } else { RING_PITCH * column as f64 };
        let x = if row.is_multiple_of(2) { forward } else { row_length - forward };
        spots.push([x, y]);
    }
    from_origin(spots)
}
