//! Writing the words beside nodes and edges, in cells that the lines leave empty. Words that fit
//! nowhere are left out.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::viewport::GraphViewport;
use crate::figure::{Edge, Figure, Node, Role};
use crate::sorting::SharedSort;
use crate::tui::paint::ink::ink;
use crate::tui::paint::text::caption_space::CaptionSpace;
use crate::tui::paint::text::plan::Plan;
use crate::tui::paint::text::routing::{CellRect, GridCell, LinePiece, Route, RouteCell};

/// A figure with more edges than this is too crowded to label them all.
const MOST_LABELLED_EDGES: usize = 14;
/// So is one whose lines cross, if it has fewer rows than this.
const FEWEST_ROWS_TO_LABEL_CROSSINGS: i32 = 20;
/// A figure with this many cells for each edge is never too crowded.
const AMPLE_CELLS_PER_EDGE: usize = 140;
/// A word that has no room is cut to the first of these widths that has.
const CUT_WORD_WIDTHS: [usize; 3] = [16, 8, 5];

pub fn write_captions(viewport: &mut GraphViewport, figure: &Figure, plan: &Plan) {
    let space = CaptionSpace::new(&plan.nodes, plan.caption_rooms.clone());
    let mut writer = CaptionWriter { viewport, figure, plan, space };
    // A word is all that tells its edge from the others, so words have the first choice of place.
    if figure.has_words() {
        writer.label_edges();
        writer.caption_nodes();
    } else {
        writer.caption_nodes();
        writer.label_edges();
    }
}

struct CaptionWriter<'a, 'b, 'c> {
    viewport: &'a mut GraphViewport<'b, 'c>,
    figure: &'a Figure,
    plan: &'a Plan,
    space: CaptionSpace<'a>,
}

impl CaptionWriter<'_, '_, '_> {
    fn caption_nodes(&mut self) {
        for (index, node) in self.figure.nodes.iter().enumerate() {
            self.space.rooms[index] = None;
            self.caption_node(index, node);
        }
    }

    /// A tag and a degree that do not fit in one place are written apart.
    fn caption_node(&mut self, index: usize, node: &Node) {
        let mut captions = node.captions();
        let Some(tag) = node.tag.as_ref().filter(|_| node.degree.is_some()) else {
            self.write_fullest(index, &captions);
            return;
        };
        captions.retain(|caption| caption != tag);
        let is_written = self.write_fullest(index, &captions);
        if !is_written {
            self.write_fullest(index, &Node { degree: None, ..node.clone() }.captions());
            self.write_fullest(index, &Node { tag: None, ..node.clone() }.captions());
        }
    }

    /// Writes the first of these captions that fits beside a node, and returns whether one did.
    fn write_fullest(&mut self, node: usize, captions: &[(String, Role)]) -> bool {
        for (text, role) in captions {
            let places = self.space.places_beside_node(&self.plan.grid, node, text.width() as i32);
            if let Some(&place) = places.first().filter(|&&place| self.is_empty(place)) {
                self.write(place, text, *role);
                return true;
            }
        }
        false
    }

    /// The selected edge has the first choice of place, and then the short ones, which have the
    /// fewest places.
    fn label_edges(&mut self) {
        let mut edges: Vec<_> = self.figure.edges.iter().zip(&self.plan.routes).collect();
        edges.order_by_key(|(edge, route)| (Reverse(edge.is_selected), route.len()));
        let is_crowded = self.is_crowded();
        for (edge, route) in edges {
            if !is_crowded || needs_label(edge) {
                self.label_edge(edge, route);
            }
        }
    }

    fn is_crowded(&self) -> bool {
        let [columns, rows] = self.plan.grid.size;
        let edge_count = self.figure.edges.len();
        if (columns * rows) as usize >= AMPLE_CELLS_PER_EDGE * edge_count {
            return false;
        }
        let is_short = rows < FEWEST_ROWS_TO_LABEL_CROSSINGS;
        edge_count > MOST_LABELLED_EDGES || (self.plan.grid.crossings > 0 && is_short)
    }

    /// Writes the fullest of an edge's labels that fits along its route.
    fn label_edge(&mut self, edge: &Edge, route: &Route) {
        let mut labels = edge.labels(self.figure.vocabulary);
        if let Some(word) = &edge.word {
            labels.extend(CUT_WORD_WIDTHS.map(|width| ink(word, edge.role).within(width).text));
            labels.dedup();
        }
        for label in labels {
            if let Some(place) = self.place_along(edge, route, label.width() as i32) {
                self.write(place, &label, edge.role);
                return;
            }
        }
    }

    /// The place nearest the middle of a route that no other line touches, lest the label seem to
    /// be that line's. A label that is needed makes do with the place that they touch least.
    fn place_along(&self, edge: &Edge, route: &Route, width: i32) -> Option<CellRect> {
        let mut fallback = None;
        let mut fewest_touching = usize::MAX;
        for place in middle_first(route).flat_map(|step| places_beside(step, width)) {
            if !self.is_free_for_label(place) {
                continue;
            }
            let touching = self.other_lines_touching(place, route);
            if touching == 0 {
                return Some(place);
            }
            if touching < fewest_touching && needs_label(edge) {
                fewest_touching = touching;
                fallback = Some(place);
            }
        }
        fallback
    }

    fn is_free_for_label(&self, place: CellRect) -> bool {
        let abuts_a_node = |node: &CellRect| place.widened().cells().any(|at| node.contains(at));
        self.is_empty(place)
            && self.space.is_unclaimed(place)
            && !self.plan.nodes.iter().any(abuts_a_node)
    }

    fn other_lines_touching(&self, place: CellRect, route: &Route) -> usize {
        let is_another_line = |&cell: &GridCell| {
            self.plan.grid.has_line(cell) && route.iter().all(|step| step.cell != cell)
        };
        place.grown().cells().filter(is_another_line).count()
    }

    fn is_empty(&self, place: CellRect) -> bool {
        place.cells().all(|cell| self.plan.grid.is_empty(cell))
    }

    fn write(&mut self, place: CellRect, text: &str, role: Role) {
        self.space.written.push(place);
        self.viewport.write(place.top_left, ink(text, role));
    }
}

/// Even a crowded figure labels a selected edge, one that stands for several, and one with a word.
fn needs_label(edge: &Edge) -> bool {
    edge.is_selected || edge.copies.all > 1 || edge.word.is_some()
}

/// The cells of a route, from its middle outwards.
fn middle_first(route: &Route) -> impl Iterator<Item = RouteCell> {
    let mut places: Vec<usize> = (0..route.len()).collect();
    places.order_by_key(|place| (2 * place + 1).abs_diff(route.len()));
    places.into_iter().map(|place| route[place])
}

/// The places for a label on either side of one cell of a line.
fn places_beside(step: RouteCell, width: i32) -> [CellRect; 2] {
    let [x, y] = step.cell;
    let starts = if step.piece == LinePiece::Across {
        [[x - width / 2, y - 1], [x - width / 2, y + 1]]
    } else {
        [[x + 1, y], [x - width, y]]
    };
    starts.map(|top_left| CellRect { top_left, size: [width, 1] })
}
