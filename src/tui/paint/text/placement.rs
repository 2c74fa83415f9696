//! Giving each node of a figure a rectangle of the grid: a box round its label, or the label alone.

use super::routing::{CellRect, GridCell};

const MOST_BOXES: usize = 64;
/// A grid with fewer rows than this is too short for boxes.
const FEWEST_ROWS_FOR_BOXES: i32 = 7;
const BOX_HEIGHT: i32 = 3;
/// The columns that the two sides of a box take.
const BOX_SIDES: i32 = 2;
/// The columns that the two brackets round a label take.
const BRACKETS: i32 = 2;
/// Boxes that are side by side need this many columns between them for a link.
const COLUMNS_BETWEEN_BOXES: i32 = 4;
/// Boxes that are one over the other need this many rows between them.
const ROWS_BETWEEN_BOXES: i32 = 2;

/// How far a bare label may move from its place.
const MOST_COLUMNS_MOVED: i32 = 5;
const MOST_ROWS_MOVED: i32 = 2;
/// Moving a label by a row is as bad as moving it by this many columns.
const ROW_MOVE_COST: i32 = 4;

#[derive(PartialEq)]
pub struct NodeToPlace {
    /// The cell on which it would best be centred.
    pub middle: GridCell,
    pub label_width: i32,
}

/// Puts a box round each label, if there is room for that without moving any apart.
pub fn place_boxed(nodes: &[NodeToPlace], grid_size: [i32; 2]) -> Option<Vec<CellRect>> {
    if nodes.len() > MOST_BOXES || grid_size[1] < FEWEST_ROWS_FOR_BOXES {
        return None;
    }
    let mut boxes: Vec<CellRect> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let size = [node.label_width + BRACKETS + BOX_SIDES, BOX_HEIGHT];
        let rect = centred_on(node.middle, size, grid_size);
        if !boxes.iter().all(|&earlier| have_room_for_link(rect, earlier)) {
            return None;
        }
        boxes.push(rect);
    }
    Some(boxes)
}

/// Places each label with no box. One that would touch an earlier label moves to the nearest place
/// where it does not, and the result is `None` if there is no such place nearby.
pub fn place_bare(nodes: &[NodeToPlace], grid_size: [i32; 2]) -> Option<Vec<CellRect>> {
    let moves = moves_nearest_first();
    let mut labels: Vec<CellRect> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let [x, y] = node.middle;
        let size = [node.label_width + BRACKETS, 1];
        let mut places =
            moves.iter().map(|[right, down]| centred_on([x + right, y + down], size, grid_size));
        let free =
            places.find(|&place| labels.iter().all(|&earlier| place.distance(earlier) > 0))?;
        labels.push(free);
    }
    Some(labels)
}

fn have_room_for_link(a: CellRect, b: CellRect) -> bool {
    let [across, down] = a.gaps(b);
    let are_diagonally_apart = across >= 1 && down >= 1;
    across >= COLUMNS_BETWEEN_BOXES || down >= ROWS_BETWEEN_BOXES || are_diagonally_apart
}

fn moves_nearest_first() -> Vec<[i32; 2]> {
    let mut moves = Vec::new();
    for down in -MOST_ROWS_MOVED..=MOST_ROWS_MOVED {
        for right in -MOST_COLUMNS_MOVED..=MOST_COLUMNS_MOVED {
            moves.push([right, down]);
        }
    }
    moves.sort_by_key(|[right, down]| right.abs() + ROW_MOVE_COST * down.abs());
    moves
}

/// A rectangle of `size` round `middle`, pushed back on to the grid if it would stick out.
fn centred_on(middle: GridCell, size: [i32; 2], grid_size: [i32; 2]) -> CellRect {
    let start = |axis: usize| {
        let centred = middle[axis] - size[axis] / 2;
        centred.min(grid_size[axis] - size[axis]).max(0)
    };
    CellRect { top_left: [start(0), start(1)], size }
}
