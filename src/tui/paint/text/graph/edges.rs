//! Drawing an edge along its route, and the dotted line of an edge that the user is dragging out.

use super::viewport::GraphViewport;
use crate::figure::{Edge, Role, Stroke};
use crate::tui::paint::text::routing::{CellRect, CellUse, GridCell, LinePiece, Route, RouteCell};
use crate::tui::paint::text::symbols::LineGlyphs;

impl GraphViewport<'_, '_> {
    /// Draws an edge in `stroke`. The route runs from the first of `ends` to the second.
    pub fn draw_edge(
        &mut self,
        edge: &Edge,
        stroke: Stroke,
        route: &[RouteCell],
        ends: [CellRect; 2],
    ) {
        let has_treads = route.iter().any(|step| step.piece == LinePiece::Tread);
        for (place, &step) in route.iter().enumerate() {
            // No slanted character is dashed, so a dashed slant has a gap in every other cell.
            let is_gap = stroke == Stroke::Dashed && place % 2 == 1;
            let is_diagonal = matches!(step.piece, LinePiece::Falling | LinePiece::Rising);
            let letter = if is_gap && step.piece == LinePiece::Tread {
                ' '
            } else if is_gap && is_diagonal && !has_treads {
                '·'
            } else {
                self.line_glyph(step, stroke)
            };
            self.put(step.cell, letter, edge.role, Some(edge.pick));
            if stroke == Stroke::Double && is_diagonal {
                self.double_diagonal(edge, step.cell, letter, ends);
            }
        }
    }

    fn line_glyph(&self, step: RouteCell, stroke: Stroke) -> char {
        let glyphs = LineGlyphs::of(stroke);
        let is_bold = stroke == Stroke::Bold;
        match step.piece {
            LinePiece::Across => glyphs.across,
            LinePiece::Down => glyphs.down,
            LinePiece::Corner(corner) => glyphs.corner(corner),
            LinePiece::Tread if is_bold => '▄',
            LinePiece::Falling if is_bold => '▚',
            LinePiece::Rising if is_bold => '▞',
            LinePiece::Tread => '_',
            // A cell of a route is taken only where another line crosses it.
            LinePiece::Falling | LinePiece::Rising if self.grid.at(step.cell) == CellUse::Taken => {
                '╳'
            }
            LinePiece::Falling => '╲',
            LinePiece::Rising => '╱',
        }
    }

    /// No slanted character is double, so this repeats one in an empty cell to its right or left.
    fn double_diagonal(
        &mut self,
        edge: &Edge,
        [x, y]: GridCell,
        letter: char,
        ends: [CellRect; 2],
    ) {
        for twin in [[x + 1, y], [x - 1, y]] {
            let is_level_with_an_end =
                ends.iter().any(|end| end.gaps(CellRect::of_cell(twin))[1] < 0);
            if self.grid.is_empty(twin) && !is_level_with_an_end {
                self.put(twin, letter, edge.role, Some(edge.pick));
                self.grid.set(twin, CellUse::Taken);
                return;
            }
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
        let places = (0..route.len()).filter(|&place| self.can_hold_arrow(route[place].cell));
        let Some(place) = places.min_by_key(|place| (2 * place).abs_diff(route.len())) else {
            return;
        };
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
            LinePiece::Falling if points_right => '↘',
            LinePiece::Falling => '↖',
            LinePiece::Rising if points_right => '↗',
            LinePiece::Rising => '↙',
            LinePiece::Corner(_) | LinePiece::Tread => return,
        };
        self.put(route[place].cell, arrow, edge.role, Some(edge.pick));
    }

    /// An arrow would be unclear on a corner, a tread or a crossing.
    fn can_hold_arrow(&self, cell: GridCell) -> bool {
        match self.grid.at(cell) {
            CellUse::Line(piece) => !piece.is_corner() && piece != LinePiece::Tread,
            _ => false,
        }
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
