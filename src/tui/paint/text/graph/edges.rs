//! Drawing an edge along its route, and the dotted line of an edge that the user is dragging out.

use super::viewport::GraphViewport;
use crate::figure::{Edge, Role};
use crate::tui::paint::text::routing::{CellRect, GridCell, LinePiece, LineUse, Route, RouteCell};
use crate::tui::paint::text::symbols::LineGlyphs;

impl GraphViewport<'_, '_> {
    /// Where two edges cross, the upright one is unbroken and the level one hops over its cell.
    pub fn draw_edge(&mut self, edge: &Edge, route: &Route) {
        let glyphs = LineGlyphs::of(edge.stroke);
        for &RouteCell { cell, piece } in route {
            let letter = match piece {
                LinePiece::Across if self.grid.lines(cell) == LineUse::Crossing => continue,
                LinePiece::Across => glyphs.across,
                LinePiece::Down => glyphs.down,
                LinePiece::Corner(corner) => glyphs.corner(corner),
            };
            self.put(cell, letter, edge.role, Some(edge.pick));
        }
    }

    /// Ends a one-way edge with an arrow into its target. The plan keeps that cell clear for it.
    pub fn draw_arrow_into(&mut self, target: CellRect, edge: &Edge, [x, y]: GridCell) {
        let [left, top] = target.top_left;
        let [_, bottom] = target.bottom_right();
        let arrow = if y < top {
            '▼'
        } else if y > bottom {
            '▲'
        } else if x < left {
            '▶'
        } else {
            '◀'
        };
        self.put([x, y], arrow, edge.role, Some(edge.pick));
    }

    /// Puts an arrow as near to the middle of the route as one can go.
    pub fn draw_arrow_along(&mut self, edge: &Edge, route: &Route, ends: [CellRect; 2]) {
        let places = (0..route.len()).filter(|&place| self.can_hold_arrow(route[place]));
        let badness =
            |&place: &usize| (!self.is_mid_run(route, place), (2 * place).abs_diff(route.len()));
        let Some(place) = places.min_by_key(badness) else { return };
        let before = if place == 0 { ends[0].middle() } else { route[place - 1].cell };
        let after = route.get(place + 1).map_or(ends[1].middle(), |next| next.cell);
        // A route starts at its lower-numbered node, and the edge may be walked the other way.
        let follows_route = edge.ends == edge.span();
        let points_right = (after[0] > before[0]) == follows_route;
        let points_down = (after[1] > before[1]) == follows_route;
        let arrow = match route[place].piece {
            LinePiece::Across if points_right => '▶',
            LinePiece::Across => '◀',
            LinePiece::Down if points_down => '▼',
            LinePiece::Down => '▲',
            LinePiece::Corner(_) => return,
        };
        self.put(route[place].cell, arrow, edge.role, Some(edge.pick));
    }

    /// An arrow would be unclear on a corner or a crossing.
    fn can_hold_arrow(&self, step: RouteCell) -> bool {
        !step.piece.is_corner() && self.grid.lines(step.cell) != LineUse::Crossing
    }

    /// Whether the line is plain on both sides of a place, so that an arrow there stands out.
    fn is_mid_run(&self, route: &Route, place: usize) -> bool {
        let nearby = route.iter().take(place + 2).skip(place.saturating_sub(1));
        nearby.copied().all(|step| self.can_hold_arrow(step))
    }

    /// Dots the empty cells on the straight line between two cells.
    pub fn draw_tether(&mut self, from: GridCell, to: GridCell) {
        let across = to[0] - from[0];
        let down = to[1] - from[1];
        let steps = across.abs().max(down.abs()).max(1);
        for step in 1..=steps {
            let x = from[0] + rounded_quotient(across * step, steps);
            let y = from[1] + rounded_quotient(down * step, steps);
            if self.grid.is_empty([x, y]) {
                self.put([x, y], '•', Role::Accent, None);
            }
        }
    }
}

/// Divides to the nearest whole number, and rounds a half up.
fn rounded_quotient(dividend: i32, divisor: i32) -> i32 {
    (2 * dividend + divisor).div_euclid(2 * divisor)
}
