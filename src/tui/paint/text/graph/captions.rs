//! Finding empty cells for the words beside a node or an edge. Words that fit nowhere are left out.

use unicode_width::UnicodeWidthStr;

use super::viewport::GraphViewport;
use crate::figure::{Edge, Node, Role};
use crate::tui::paint::ink::ink;
use crate::tui::paint::text::routing::{CellRect, CellUse, GridCell, Route};

/// An edge's label is tried beside this many cells of its route, from the middle outwards.
const ROUTE_CELLS_TRIED: usize = 9;
/// Two captions in one row have at least this many columns between them.
const CAPTION_GAP: i32 = 3;
/// A word makes do with this many, since its edge would otherwise have no name.
const WORD_GAP: i32 = 2;

impl GraphViewport<'_, '_> {
    /// Writes the fullest of a node's captions that fits beside it.
    pub fn caption_node(&mut self, node: &Node, rect: CellRect) {
        for (text, role) in node.captions() {
            if let Some(place) = self.free_place_beside(rect, &text) {
                self.write_caption(place, &text, role);
                return;
            }
        }
    }

    /// Writes the fullest of an edge's labels that fits near the middle of its route.
    pub fn label_edge(&mut self, edge: &Edge, labels: &[String], route: &Route) {
        for label in labels {
            let place = if edge.word.is_some() {
                self.place_for_word(route, label)
            } else {
                middle_first(route)
                    .take(ROUTE_CELLS_TRIED)
                    .find_map(|cell| self.free_place_beside(cell, label))
            };
            if let Some(place) = place {
                self.write_caption(place, label, edge.role);
                return;
            }
        }
    }

    /// A word is all that tells its edge from the others, so it is tried along the whole route. It
    /// goes where the fewest cells of other lines touch it, lest it seem to be theirs.
    fn place_for_word(&self, route: &Route, word: &str) -> Option<CellRect> {
        let is_another_line = |cell: GridCell| {
            matches!(self.grid.at(cell), CellUse::Line(_) | CellUse::Arrow)
                && route.iter().all(|step| step.cell != cell)
        };
        let others_touching =
            |place: &CellRect| place.grown().cells().filter(|&cell| is_another_line(cell)).count();
        let places =
            middle_first(route).flat_map(|cell| self.free_places_beside(cell, word, WORD_GAP));
        places.min_by_key(others_touching)
    }

    fn write_caption(&mut self, place: CellRect, text: &str, role: Role) {
        self.grid.fill(place, CellUse::Taken);
        self.captions.push(place);
        self.write(place.top_left, ink(text, role));
    }

    fn free_place_beside(&self, subject: CellRect, text: &str) -> Option<CellRect> {
        self.free_places_beside(subject, text, CAPTION_GAP).next()
    }

    fn free_places_beside(
        &self,
        subject: CellRect,
        text: &str,
        gap: i32,
    ) -> impl Iterator<Item = CellRect> {
        let width = text.width() as i32;
        starts_beside(subject, width)
            .map(move |top_left| CellRect { top_left, size: [width, 1] })
            .filter(move |&place| self.is_free_for_caption(place, gap))
    }

    fn is_free_for_caption(&self, place: CellRect, gap: i32) -> bool {
        let [left, y] = place.top_left;
        let [right, _] = place.bottom_right();
        place.cells().all(|cell| self.grid.is_empty(cell))
            && self.can_flank_caption([left - 1, y])
            && self.can_flank_caption([right + 1, y])
            && !self.captions.iter().any(|&caption| would_run_together(caption, place, gap))
    }

    /// A caption may end against a line or the side of the grid, but not against a taken cell.
    fn can_flank_caption(&self, cell: GridCell) -> bool {
        let is_on_grid = (0..self.grid.size[0]).contains(&cell[0]);
        !is_on_grid || self.grid.at(cell) != CellUse::Taken
    }
}

/// The cells of a route, from its middle outwards.
fn middle_first(route: &Route) -> impl Iterator<Item = CellRect> {
    let mut places: Vec<usize> = (0..route.len()).collect();
    places.sort_by_key(|place| (2 * place + 1).abs_diff(route.len()));
    places.into_iter().map(|place| CellRect::of_cell(route[place].cell))
}

fn would_run_together(a: CellRect, b: CellRect, gap: i32) -> bool {
    let [across, down] = a.gaps(b);
    let share_a_row = down < 0;
    share_a_row && across < gap
}

/// The cells at which a caption of `width` may start beside `subject`, the best first.
fn starts_beside(subject: CellRect, width: i32) -> impl Iterator<Item = GridCell> {
    let [left, top] = subject.top_left;
    let [right, bottom] = subject.bottom_right();
    let [middle_x, middle_y] = subject.middle();
    // A node has a space before its caption. A single cell of a line has none, and has no corners.
    let is_node = left < right;
    let gap = if is_node { 1 } else { 0 };

    let centred = middle_x - width / 2;
    let before = left - gap - width;
    let after = right + 1 + gap;
    let ending_at_left = left + 1 - width;
    let above = top - 1;
    let below = bottom + 1;
    let sides = [[centred, above], [centred, below], [after, middle_y], [before, middle_y]];
    let corners = [
        [after, top],
        [before, top],
        [after, bottom],
        [before, bottom],
        [right, above],
        [ending_at_left, above],
        [right, below],
        [ending_at_left, below],
    ];
    let corners_tried = if is_node { corners.len() } else { 0 };
    sides.into_iter().chain(corners.into_iter().take(corners_tried))
}
