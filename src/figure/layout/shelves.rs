//! Shelf packing: the drawings of separate pieces, side by side in centred rows.
//!
//! **Idea.** Each piece goes in the first row that has room for it. Many widths of row are tried,
//! and the packing that fits the canvas at the largest scale is kept.
//!
//! **Contract.** Pieces are only moved, never turned or scaled, and their bounding boxes stay apart.
//! Lengths are in link lengths.
//!
//! **Cost.** For each width, a pass over the nodes, and one over the rows for each piece.

use super::canvas::ASPECT;
use super::geometry::{Spot, Spots, X, Y, extent, from_origin};

/// The space between the pieces of a row. Rings that interlock need more than one link length.
const PIECE_GAP: f64 = 1.45;
/// The space below a row, and below one whose pieces have no height.
const ROW_GAP: f64 = 1.1;
const FLAT_ROW_GAP: f64 = 0.95;
/// The widths that are tried start at that of the widest piece, and rise in equal steps.
const WIDTHS_TRIED: u32 = 60;
const WIDTH_STEP: f64 = 0.5;
/// The width and height that the bodies of the outermost nodes add to a packing.
const NODE_SIZE: Spot = [1.0, 0.8];

struct Shelf {
    width: f64,
    height: f64,
    /// Indices of pieces, from left to right.
    pieces: Vec<usize>,
}

/// The spots of all the pieces, in the order given. Each piece starts at the origin, and so does
/// the result. Pieces pack best when the largest come first.
pub fn pack(pieces: &[Spots]) -> Spots {
    let widest = pieces.iter().map(|piece| extent(piece)[X]).fold(0.0, f64::max);
    let widths = (0..WIDTHS_TRIED).map(|step| widest + WIDTH_STEP * f64::from(step));
    let packings = widths.map(|width| position(pieces, &fill_shelves(pieces, width)));
    packings.min_by(|a, b| canvas_width(a).total_cmp(&canvas_width(b))).unwrap_or_default()
}

/// The width of the smallest canvas that holds a packing.
fn canvas_width(spots: &[Spot]) -> f64 {
    let size = extent(spots);
    let width = size[X] + NODE_SIZE[X];
    let height = size[Y] + NODE_SIZE[Y];
    width.max(height * ASPECT)
}

fn fill_shelves(pieces: &[Spots], most_width: f64) -> Vec<Shelf> {
    let mut shelves: Vec<Shelf> = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let [width, height] = extent(piece);
        let width_with_piece = |shelf: &Shelf| shelf.width + PIECE_GAP + width;
        match shelves.iter_mut().find(|shelf| width_with_piece(shelf) <= most_width) {
            Some(shelf) => {
                shelf.width = width_with_piece(shelf);
                shelf.height = shelf.height.max(height);
                shelf.pieces.push(index);
            }
            None => shelves.push(Shelf { width, height, pieces: vec![index] }),
        }
    }
    shelves
}

/// Stacks the shelves, each centred, and moves every piece to its place on its shelf.
fn position(pieces: &[Spots], shelves: &[Shelf]) -> Spots {
    let mut placed = vec![Spots::new(); pieces.len()];
    let mut shelf_top = 0.0;
    for shelf in shelves {
        let mut left = -shelf.width / 2.0;
        for &index in &shelf.pieces {
            let [width, height] = extent(&pieces[index]);
            let top = shelf_top + (shelf.height - height) / 2.0;
            placed[index] = pieces[index].iter().map(|[x, y]| [left + x, top + y]).collect();
            left += width + PIECE_GAP;
        }
        let gap = if shelf.height == 0.0 { FLAT_ROW_GAP } else { ROW_GAP };
        shelf_top += shelf.height + gap;
    }
    from_origin(placed.concat())
}
