//! How much of each node's name a graph in text has room for.

use crate::figure::Figure;
use crate::words::printable;

/// The columns that a name may take are kept between these two.
const LEAST_NAME_ROOM: usize = 3;
const MOST_NAME_ROOM: usize = 24;
/// The columns that a node needs besides its name: its brackets, and a link to the next.
const COLUMNS_ROUND_NAME: usize = 5;
/// A drawing of n nodes is taken to be at least this many times √n nodes wide.
const BREADTH: f64 = 1.2;

/// The rooms to try for names on a grid of this width, the widest first.
pub fn name_rooms(node_count: usize, grid_width: usize) -> Vec<usize> {
    let abreast = (BREADTH * (node_count as f64).sqrt()).ceil().max(1.0) as usize;
    let share = (grid_width / abreast).saturating_sub(COLUMNS_ROUND_NAME);
    let widest = share.clamp(LEAST_NAME_ROOM, MOST_NAME_ROOM);
    let mut rooms = vec![widest, (widest / 2).max(LEAST_NAME_ROOM), LEAST_NAME_ROOM];
    rooms.dedup();
    rooms
}

/// For each of the `rooms`, the nodes' names cut to fit it. A room that gives the same names as
/// the one before is left out.
pub fn name_cuts(figure: &Figure, rooms: &[usize]) -> Vec<Vec<String>> {
    let mut cuts = Vec::new();
    for &room in rooms {
        cuts.push(figure.labels_within(room).iter().map(|name| printable(name)).collect());
    }
    cuts.dedup();
    cuts
}
