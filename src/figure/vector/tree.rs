//! A search tree as boxes and lines, with a row for each level.
//!
//! It shows as many of the path's deepest levels as fit, and then unfolds as many finished subtrees
//! as fit beside them. A subtree that stays folded is a triangle.

use super::drawing::{Drawing, Touch};
use super::shape::{Outline, Pen, VectorColour};
use crate::figure::layout::geometry::{Spot, X, Y};
use crate::figure::tree::{ShownNode, ShownTree, legend, standing_mark};
use crate::figure::{Role, font};
use crate::search::{Standing, Tree};
use crate::words;

/// A lower picture has no room for three rows.
const LEAST_HEIGHT: f64 = 174.0;
/// A path gives up no level beyond these for the sake of finished subtrees.
const FEWEST_LEVELS: usize = 3;
const SMALLEST_TEXT: f64 = 12.0;
const LARGEST_TEXT: f64 = 18.0;

const THIN_LINE: f64 = 1.3;
const NODE_BORDER: Pen = Pen::Line(1.8);
const PATH_PEN: Pen = Pen::Line(3.5);
const UNTRIED_PEN: Pen = Pen::Dashes(THIN_LINE);
/// For the edges from the root, when levels between it and the first row are left out.
const SKIPPING_PEN: Pen = Pen::Dashes(2.0);

// The rest are in sizes of the text.
const NODE_GAP: f64 = 0.25;
/// Where there is room, nodes are spread out by up to this factor.
const MOST_SPREAD: f64 = 1.4;
const MARGIN: f64 = 0.2;
const BOX_HEIGHT: f64 = 1.6;
const BOX_PADDING: f64 = 0.25;
const BOX_CORNER_RADIUS: f64 = 0.5;
const NOTE_SIZE: f64 = 0.85;
const NOTE_LINE_HEIGHT: f64 = 1.05;
const TRIANGLE_HALF_WIDTH: f64 = 1.3;
const TRIANGLE_HEIGHT: f64 = 0.7;
/// The height that the edges between two rows have.
const SHORTEST_EDGE: f64 = 1.2;
const LONGEST_EDGE: f64 = 2.6;
/// A path that is cut short anyway leaves this much height for finished subtrees.
const HEIGHT_FOR_SUBTREES: f64 = 7.0;
const SAMPLE_HALF_SIZE: Spot = [0.7, 0.55];

impl Drawing {
    /// `None` if there is no room for three rows.
    pub fn of_tree(tree: &Tree, size: Spot) -> Option<Self> {
        if size[Y] < LEAST_HEIGHT {
            return None;
        }
        let room = size.map(|length| length / SMALLEST_TEXT);
        let is_low_enough = |&skipped: &usize| {
            let folded = ShownTree::folded(tree, skipped);
            let is_long = folded.hidden_levels > 0 && tree.levels.len() - skipped > FEWEST_LEVELS;
            let spare = if is_long { HEIGHT_FOR_SUBTREES } else { 0.0 };
            least_height(&folded) + spare <= room[Y]
        };
        // Each level takes more than a box, so there is no need to try keeping more than this.
        let most_levels = (room[Y] / BOX_HEIGHT) as usize;
        let fewest_skipped = tree.levels.len().saturating_sub(most_levels);
        let skipped = (fewest_skipped..=tree.levels.len()).find(is_low_enough)?;

        let fits =
            |shown: &ShownTree| least_height(shown) <= room[Y] && least_width(shown) <= room[X];
        let shown = ShownTree::fitted(tree, skipped, fits);
        Some(VectorTreePainter::new(&shown, size).draw())
    }

    /// An empty node for a legend.
    pub(super) fn tree_node_sample(&mut self, standing: Standing, centre: Spot, size: f64) {
        let half_size = SAMPLE_HALF_SIZE.map(|half| half * size);
        let mark = standing_mark(standing).to_string();
        self.tree_box(standing, &mark, centre, half_size, NOTE_SIZE * size);
    }

    /// The box of the current node is filled, and that of an untried one is dashed.
    fn tree_box(&mut self, standing: Standing, label: &str, centre: Spot, half: Spot, size: f64) {
        let colour = VectorColour::Role(Role::of_standing(standing));
        let is_current = standing == Standing::Current;
        let fill_colour = if is_current { colour } else { VectorColour::Paper };
        let text_colour = if is_current { VectorColour::Paper } else { colour };
        let border = if standing == Standing::Untried { UNTRIED_PEN } else { NODE_BORDER };

        let outline = Outline::rounded_box(centre, half, BOX_CORNER_RADIUS * size);
        self.add(outline.clone(), Pen::Fill, fill_colour);
        self.add(outline, border, colour);
        self.text_within(label, centre, size, 2.0 * half[X] - BOX_PADDING * size, text_colour);
    }
}

// These measures are in sizes of the text.

fn box_width(node: &ShownNode) -> f64 {
    font::width(&node.label(), 1.0) + 2.0 * BOX_PADDING
}

/// It includes the gap to the next node.
fn node_width(node: &ShownNode) -> f64 {
    let note_widths = node.note_lines().into_iter().map(|line| font::width(line, NOTE_SIZE));
    note_widths.fold(box_width(node), f64::max) + NODE_GAP
}

fn node_height(node: &ShownNode) -> f64 {
    let triangle = if node.standing == Standing::Folded { TRIANGLE_HEIGHT } else { 0.0 };
    BOX_HEIGHT + triangle + NOTE_LINE_HEIGHT * node.note_lines().len() as f64
}

/// The indices of the nodes at each depth, from the left.
fn rows(shown: &ShownTree) -> Vec<Vec<usize>> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for (index, node) in shown.nodes.iter().enumerate() {
        match rows.get_mut(node.depth) {
            Some(row) => row.push(index),
            None => rows.push(vec![index]),
        }
    }
    rows
}

fn row_height(shown: &ShownTree, row: &[usize]) -> f64 {
    row.iter().map(|&node| node_height(&shown.nodes[node])).fold(0.0, f64::max)
}

fn row_width(shown: &ShownTree, row: &[usize]) -> f64 {
    row.iter().map(|&node| node_width(&shown.nodes[node])).sum()
}

fn least_height(shown: &ShownTree) -> f64 {
    let rows = rows(shown);
    let heights: f64 = rows.iter().map(|row| row_height(shown, row)).sum();
    heights + SHORTEST_EDGE * (rows.len() - 1) as f64 + 2.0 * MARGIN
}

fn least_width(shown: &ShownTree) -> f64 {
    rows(shown).iter().map(|row| row_width(shown, row)).fold(0.0, f64::max)
}

struct VectorTreePainter<'a> {
    shown: &'a ShownTree<'a>,
    drawing: Drawing,
    text_size: f64,
    /// The centre of each node's box.
    centres: Vec<Spot>,
    /// The width that each node has, with its gap.
    widths: Vec<f64>,
}

impl<'a> VectorTreePainter<'a> {
    fn new(shown: &'a ShownTree<'a>, size: Spot) -> Self {
        let widths: Vec<f64> = shown.nodes.iter().map(node_width).collect();
        let spread = shown.spread(&widths);
        let largest_that_fits = (size[X] / spread.width).min(size[Y] / least_height(shown));
        let text_size = largest_that_fits.clamp(SMALLEST_TEXT, LARGEST_TEXT);

        let scale = (size[X] / spread.width).min(MOST_SPREAD * text_size);
        let left = (size[X] - scale * spread.width) / 2.0;
        let mut painter = Self {
            shown,
            drawing: Drawing::new(size),
            text_size,
            centres: spread.middles.iter().map(|middle| [left + scale * middle, 0.0]).collect(),
            widths: widths.iter().map(|width| width * text_size).collect(),
        };
        painter.place_rows();
        painter
    }

    fn place_rows(&mut self) {
        let rows = rows(self.shown);
        let spare = self.drawing.size[Y] / self.text_size - least_height(self.shown);
        let edge_height = (SHORTEST_EDGE + spare / rows.len() as f64).min(LONGEST_EDGE);

        let mut top = MARGIN;
        for row in &rows {
            for &node in row {
                self.centres[node][Y] = (top + BOX_HEIGHT / 2.0) * self.text_size;
            }
            self.push_apart(row);
            top += row_height(self.shown, row) + edge_height;
        }
    }

    /// A tree that is too wide has been pressed together, so its nodes may overlap. This moves them
    /// apart, and narrows them if even that leaves too little room.
    fn push_apart(&mut self, row: &[usize]) {
        let picture_width = self.drawing.size[X];
        let wanted_width: f64 = row.iter().map(|&node| self.widths[node]).sum();
        let narrowing = (picture_width / wanted_width).min(1.0);

        let mut left = 0.0;
        for &node in row {
            self.widths[node] *= narrowing;
            let half_width = self.widths[node] / 2.0;
            self.centres[node][X] = self.centres[node][X].max(left + half_width);
            left = self.centres[node][X] + half_width;
        }
        let mut right = picture_width;
        for &node in row.iter().rev() {
            let half_width = self.widths[node] / 2.0;
            self.centres[node][X] = self.centres[node][X].min(right - half_width);
            right = self.centres[node][X] - half_width;
        }
    }

    /// The nodes come last, so that they lie on top.
    fn draw(mut self) -> Drawing {
        for index in 0..self.shown.nodes.len() {
            self.draw_edge_to(index);
        }
        for index in 0..self.shown.nodes.len() {
            self.draw_node(index);
        }
        if self.shown.hidden_levels > 0 {
            self.draw_hidden_level_count();
        }
        self.drawing.legend = legend(&self.shown.nodes);
        self.drawing
    }

    /// The edge drops clear of the notes in its parent's row, and only then slants.
    fn draw_edge_to(&mut self, index: usize) {
        let nodes = &self.shown.nodes;
        let node = &nodes[index];
        let Some(parent) = node.parent else { return };
        let [x, y] = self.centres[parent];
        let below = |height: f64| [x, y + (height - BOX_HEIGHT / 2.0) * self.text_size];
        let parents_row = nodes.iter().filter(|other| other.depth + 1 == node.depth);
        let row_height = parents_row.map(node_height).fold(0.0, f64::max);
        let [child_x, child_y] = self.centres[index];
        let end = [child_x, child_y - BOX_HEIGHT / 2.0 * self.text_size];
        let mut line = vec![below(node_height(&nodes[parent])), below(row_height), end];
        line.dedup();

        let skips_levels = node.depth == 1 && self.shown.hidden_levels > 0;
        let pen = if skips_levels { SKIPPING_PEN } else { edge_pen(node) };
        self.drawing.add(Outline::Path(line), pen, Role::of_standing(node.standing));
    }

    /// Its label in a box, and its note underneath.
    fn draw_node(&mut self, index: usize) {
        let node = &self.shown.nodes[index];
        let size = self.text_size;
        let centre @ [x, y] = self.centres[index];
        let most_width = self.widths[index] - NODE_GAP * size;
        let half_size = [(box_width(node) * size).min(most_width) / 2.0, BOX_HEIGHT * size / 2.0];

        let mut top = y + half_size[Y];
        if node.standing == Standing::Folded {
            let reach = TRIANGLE_HALF_WIDTH * size;
            let base = top + TRIANGLE_HEIGHT * size;
            let corners = vec![[x, top], [x - reach, base], [x + reach, base]];
            self.drawing.add(Outline::Path(corners), Pen::Fill, Role::Muted);
            top = base;
        }
        self.drawing.tree_box(node.standing, &node.label(), centre, half_size, size);

        let role = Role::of_standing(node.standing);
        for line in node.note_lines() {
            let middle = [x, top + NOTE_LINE_HEIGHT * size / 2.0];
            self.drawing.text_within(line, middle, NOTE_SIZE * size, most_width, role);
            top += NOTE_LINE_HEIGHT * size;
        }
        if let Some(step) = node.step {
            self.drawing.add_touch(centre, [half_size[X], BOX_HEIGHT * size], Touch::Step(step));
        }
    }

    /// Writes in the top corner that is further from the root.
    fn draw_hidden_level_count(&mut self) {
        let text = format!("{} above", words::count(self.shown.hidden_levels, "more level"));
        let size = NOTE_SIZE * self.text_size;
        let inset = font::width(&text, size) / 2.0 + NODE_GAP * size;
        let width = self.drawing.size[X];
        let [root_x, y] = self.centres[0];
        let x = if root_x > width / 2.0 { inset } else { width - inset };
        self.drawing.text(text, [x, y], size, Role::Muted);
    }
}

/// The edge to a node that was never entered is dashed, whether it is waiting or has been pruned.
fn edge_pen(node: &ShownNode) -> Pen {
    if node.is_on_path() {
        PATH_PEN
    } else if node.step.is_none() {
        UNTRIED_PEN
    } else {
        Pen::Line(THIN_LINE)
    }
}
