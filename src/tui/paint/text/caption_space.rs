//! The places where the words beside a node may go. A caption keeps clear of other captions, and
//! lies plainly nearer to its own node than to any other.

use super::routing::{CellRect, GridCell, LinkGrid};

/// Two captions in one row have at least this many columns between them.
const CAPTION_GAP: i32 = 2;
/// Every other node is at least this many columns further from a caption than its own.
const PLAINLY_FURTHER: u32 = 2;

pub struct CaptionSpace<'a> {
    nodes: &'a [CellRect],
    /// The cells that are kept for each node's caption, until it is written.
    pub rooms: Vec<Option<CellRect>>,
    /// The captions and labels that have been written.
    pub written: Vec<CellRect>,
}

impl<'a> CaptionSpace<'a> {
    pub fn new(nodes: &'a [CellRect], rooms: Vec<Option<CellRect>>) -> Self {
        Self { nodes, rooms, written: Vec::new() }
    }

    /// The places for a node's caption, if lines were no obstacle. Those that the fewest lines pass
    /// through come first, and among them those that no line touches.
    pub fn places_beside_node(&self, grid: &LinkGrid, node: usize, width: i32) -> Vec<CellRect> {
        let mut places = Vec::new();
        for top_left in starts_beside(self.nodes[node], width) {
            let place = CellRect { top_left, size: [width, 1] };
            let is_on_open_ground = place.cells().all(|cell| !grid.is_solid(cell));
            if is_on_open_ground
                && !places.contains(&place)
                && self.is_plainly_of(node, place)
                && self.is_unclaimed(place)
            {
                places.push(place);
            }
        }
        let lines_in = |area: CellRect| area.cells().filter(|&cell| grid.has_line(cell)).count();
        places.sort_by_cached_key(|&place| (lines_in(place), lines_in(place.widened())));
        places
    }

    /// Whether words here would keep clear of all other words, and of the rooms kept for them.
    pub fn is_unclaimed(&self, place: CellRect) -> bool {
        let mut claimed = self.rooms.iter().flatten().chain(&self.written);
        !claimed.any(|&other| would_run_together(other, place))
    }

    fn is_plainly_of(&self, node: usize, place: CellRect) -> bool {
        let too_near = place.distance(self.nodes[node]) + PLAINLY_FURTHER;
        let mut others = (0..self.nodes.len()).filter(|&other| other != node);
        others.all(|other| place.distance(self.nodes[other]) >= too_near)
    }
}

fn would_run_together(a: CellRect, b: CellRect) -> bool {
    let [across, down] = a.gaps(b);
    let share_a_row = down < 0;
    share_a_row && across < CAPTION_GAP
}

/// The cells at which a caption of `width` may start beside a node, the best first. Each place lies
/// within the same one for a wider caption, so a short caption fits the room kept for a long one.
fn starts_beside(node: CellRect, width: i32) -> Vec<GridCell> {
    let [left, top] = node.top_left;
    let [right, bottom] = node.bottom_right();
    let [middle_x, middle_y] = node.middle();
    let centred = middle_x - width / 2;
    let before = left - 1 - width;
    let after = right + 2;
    let above = top - 1;
    let below = bottom + 1;

    let mut starts =
        vec![[centred, above], [centred, below], [after, middle_y], [before, middle_y]];
    if top < bottom {
        starts.extend([[after, top], [before, top], [after, bottom], [before, bottom]]);
    }
    // These lie beside a line that leaves the middle of the node, and then further and further out.
    let beside_line = [middle_x - 2, middle_x + 2];
    let past_corners = [0, 1, 2].map(|overhang| [left - overhang, right + overhang]);
    for [last_on_left, first_on_right] in [beside_line].into_iter().chain(past_corners) {
        for y in [above, below] {
            starts.push([first_on_right, y]);
            starts.push([last_on_left + 1 - width, y]);
        }
    }
    starts
}
