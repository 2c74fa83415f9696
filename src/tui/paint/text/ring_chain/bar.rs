//! The bar of an edge-on ring, which runs from inside one face-on ring to inside the next.

use std::cmp::Ordering;

use super::layout::is_face_on;
use super::page::{RingChainPage, ring_role};
use crate::figure::Stroke;
use crate::tui::paint::painter::Painter;
use crate::tui::paint::text::symbols::{BoxCorner, LineGlyphs};

/// Every edge-on ring has a bar. So does the last ring of a necklace, even if it is face on.
pub fn is_needed(page: &RingChainPage, place: usize) -> bool {
    !is_face_on(place) || closes_necklace(page, place)
}

/// Draws the bar of the ring at `place`, and marks where it passes through the wall of a box.
pub fn draw(painter: &mut Painter, page: &RingChainPage, place: usize) {
    let ring = &page.rings[place];
    let glyphs = LineGlyphs::of(if ring.is_joint { Stroke::Double } else { Stroke::Bold });
    let through_wall = if ring.is_joint { '╪' } else { '┿' };
    let mut put = |cell: [u16; 2], letter: char| page.put(painter, cell, letter, ring_role(ring));

    let ends_in_a_ring =
        if page.is_last(place) { page.layout.is_closed } else { joins_next(page, place) };
    let cells = cells_along(&waypoints(page, place));
    let last = cells.len() - 1;
    for (index, &cell) in cells.iter().enumerate() {
        let before = cells[index.saturating_sub(1)];
        let after = cells[(index + 1).min(last)];
        let is_in_wall = index == 0 || (index == last && ends_in_a_ring);
        if !is_in_wall {
            put(cell, glyph_between(before, cell, after, glyphs));
        } else if page.layout.has_boxes() {
            put(cell, through_wall);
            if page.layout.has_room_inside_boxes() {
                // The tip is the cell across the wall from the rest of the bar.
                let [x, y] = cell;
                let [outside_x, _] = if index == 0 { after } else { before };
                put([(2 * x).saturating_sub(outside_x), y], glyphs.across);
            }
        }
    }
}

fn joins_next(page: &RingChainPage, place: usize) -> bool {
    page.places.contains(&(place + 1))
}

fn closes_necklace(page: &RingChainPage, place: usize) -> bool {
    page.is_last(place) && page.shows_closing_bar()
}

/// The cell in the middle of a ring's left side.
fn left_wall(page: &RingChainPage, place: usize) -> [u16; 2] {
    let slot = page.slot(place);
    [slot.left(), slot.y + slot.height / 2]
}

/// The cell in the middle of a ring's right side.
fn right_wall(page: &RingChainPage, place: usize) -> [u16; 2] {
    let slot = page.slot(place);
    [slot.right() - 1, slot.y + slot.height / 2]
}

/// The side of a ring at which the chain comes in.
fn entry_wall(page: &RingChainPage, place: usize) -> [u16; 2] {
    if page.runs_right(place) { left_wall(page, place) } else { right_wall(page, place) }
}

/// The side of a ring at which the chain goes on.
fn exit_wall(page: &RingChainPage, place: usize) -> [u16; 2] {
    if page.runs_right(place) { right_wall(page, place) } else { left_wall(page, place) }
}

/// The cells at which a bar starts, turns and ends.
fn waypoints(page: &RingChainPage, place: usize) -> Vec<[u16; 2]> {
    let starting_ring = if is_face_on(place) { place } else { place - 1 };
    let start = exit_wall(page, starting_ring);
    if closes_necklace(page, place) {
        return closing_waypoints(page, place, start);
    }
    if !joins_next(page, place) {
        return vec![start, exit_wall(page, place)];
    }
    let end = entry_wall(page, place + 1);
    if page.row_of(place + 1) == page.row_of(place) {
        return vec![start, end];
    }
    // The bar turns down just past the end of its row, and comes back into the next row.
    let turning_x = if page.runs_right(place) { page.right } else { page.left.saturating_sub(1) };
    vec![start, [turning_x, start[1]], [turning_x, end[1]], end]
}

/// The way from the last ring of a necklace back to the first, up the left side of the chain.
fn closing_waypoints(page: &RingChainPage, last: usize, start: [u16; 2]) -> Vec<[u16; 2]> {
    let mut waypoints = vec![start];
    let [exit_x, mut return_y] = exit_wall(page, last);
    if page.runs_right(last) {
        // The bar is heading away from the left side, so it turns back underneath its row.
        waypoints.push([exit_x + 1, return_y]);
        return_y = page.slot(last).bottom();
        waypoints.push([exit_x + 1, return_y]);
    }
    // With more than two rows, the nearest column on the left holds the turns between them.
    let clearance = if page.layout.rows > 2 { 2 } else { 1 };
    let return_x = page.left.saturating_sub(clearance);
    let end = entry_wall(page, 0);
    waypoints.extend([[return_x, return_y], [return_x, end[1]], end]);
    waypoints
}

/// Every cell of the level and upright runs that join the waypoints.
fn cells_along(waypoints: &[[u16; 2]]) -> Vec<[u16; 2]> {
    let mut at = waypoints[0];
    let mut cells = vec![at];
    for &waypoint in waypoints {
        while at != waypoint {
            at = [step_towards(at[0], waypoint[0]), step_towards(at[1], waypoint[1])];
            cells.push(at);
        }
    }
    cells
}

fn step_towards(from: u16, to: u16) -> u16 {
    match from.cmp(&to) {
        Ordering::Less => from + 1,
        Ordering::Equal => from,
        Ordering::Greater => from - 1,
    }
}

/// The character that joins `cell` to the cells before and after it.
fn glyph_between(before: [u16; 2], cell: [u16; 2], after: [u16; 2], glyphs: LineGlyphs) -> char {
    if before[1] == after[1] {
        return glyphs.across;
    }
    if before[0] == after[0] {
        return glyphs.down;
    }
    let has_arm_up = before[1].min(after[1]) < cell[1];
    let has_arm_left = before[0].min(after[0]) < cell[0];
    glyphs.corner(BoxCorner::with_arms(has_arm_up, has_arm_left))
}
