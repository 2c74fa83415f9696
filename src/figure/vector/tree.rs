//! A search tree as nodes and edges: a row for each level, and a triangle for a folded subtree.

use super::drawing::{Drawing, Touch};
use super::shape::{Outline, Pen, VectorColour};
use crate::figure::layout::geometry::{Spot, X, Y};
use crate::figure::{Role, font};
use crate::search::{Standing, Tree, TreeNode};
use crate::words;

/// The height that a row needs to be read, and the most that it is given.
const LEAST_ROW_PITCH: f64 = 58.0;
const MOST_ROW_PITCH: f64 = 1.6 * LEAST_ROW_PITCH;
const FEWEST_ROWS: usize = 3;
/// A row is this many sizes of its text tall, as far as the limits on that size allow.
const TEXT_SIZES_PER_ROW: f64 = 4.6;
const SMALLEST_TEXT: f64 = 12.0;
const LARGEST_TEXT: f64 = 18.0;
/// The least space between two nodes, around a label in its box, and at the picture's right edge.
const PADDING: f64 = 6.0;

const THIN_LINE: f64 = 1.3;
const NODE_BORDER: Pen = Pen::Line(1.8);
const PATH_PEN: Pen = Pen::Line(3.5);
const WAITING_PEN: Pen = Pen::Dashes(THIN_LINE);
/// For the edges from the root, when levels between it and the first row are left out.
const SKIPPING_PEN: Pen = Pen::Dashes(2.0);

// The rest are in sizes of the text.
const ROOT_Y: f64 = 1.2;
const WIDEST_COLUMN: f64 = 11.0;
const BOX_HALF_HEIGHT: f64 = 0.8;
const BOX_CORNER_RADIUS: f64 = 0.5;
const NOTE_SIZE: f64 = 0.85;
/// How far below the centre of a node its note lies, and the edges to its children start.
const NOTE_DROP: f64 = 1.4;
const FOLDED_NOTE_DROP: f64 = 2.1;
const EDGE_DROP: f64 = 1.95;
/// The corners of the triangle under a folded node, from the node's centre.
const FOLDED_TRIANGLE: [Spot; 3] = [[0.0, BOX_HALF_HEIGHT], [-1.3, 1.5], [1.3, 1.5]];

impl Role {
    pub fn of_standing(standing: Standing) -> Self {
        match standing {
            Standing::Path | Standing::Current => Self::Accent,
            Standing::Folded => Self::Text,
            Standing::Success => Self::Good,
            Standing::Failure => Self::Bad,
            Standing::Waiting => Self::Muted,
        }
    }
}

impl Drawing {
    /// The root and as many of the deepest levels as fit. `None` if there is no room for three rows.
    pub fn of_tree(tree: &Tree, size: Spot) -> Option<Self> {
        let most_rows = (size[Y] / LEAST_ROW_PITCH) as usize;
        if most_rows < FEWEST_ROWS {
            return None;
        }
        let levels: Vec<_> = tree.levels.iter().filter(|level| !level.nodes.is_empty()).collect();
        // The root has a row of its own.
        let skipped = levels.len().saturating_sub(most_rows - 1);
        let shown_levels = &levels[skipped..];
        let hidden_levels = tree.hidden + skipped;

        let mut painter = VectorTreePainter::new(size, shown_levels.len() + 1, hidden_levels);
        let mut parent = painter.place_root(&tree.root);
        for (row, level) in (1..).zip(shown_levels) {
            parent = painter.place_row(row, &level.nodes, parent);
        }
        Some(painter.finish())
    }
}

struct PlacedTreeNode<'a> {
    node: &'a TreeNode,
    centre: Spot,
    column_width: f64,
}

/// Draws the edges as it places each row, and all the nodes last, so that they lie on top.
struct VectorTreePainter<'a> {
    drawing: Drawing,
    row_pitch: f64,
    text_size: f64,
    /// How many levels are left out between the root and the row below it.
    hidden_levels: usize,
    placed: Vec<PlacedTreeNode<'a>>,
}

impl<'a> VectorTreePainter<'a> {
    fn new(size: Spot, rows: usize, hidden_levels: usize) -> Self {
        let row_pitch = (size[Y] / rows as f64).min(MOST_ROW_PITCH);
        let text_size = (row_pitch / TEXT_SIZES_PER_ROW).clamp(SMALLEST_TEXT, LARGEST_TEXT);
        let drawing = Drawing::new(size);
        Self { drawing, row_pitch, text_size, hidden_levels, placed: Vec::new() }
    }

    fn row_y(&self, row: u32) -> f64 {
        ROOT_Y * self.text_size + f64::from(row) * self.row_pitch
    }

    /// Returns the root's centre.
    fn place_root(&mut self, root: &'a TreeNode) -> Spot {
        let half_width = self.drawing.size[X] / 2.0;
        let centre = [half_width, self.row_y(0)];
        self.placed.push(PlacedTreeNode { node: root, centre, column_width: half_width });
        centre
    }

    /// Centres a row under its parent, as far as the picture allows. Returns the centre of the next
    /// row's parent, which is the node of this row that is on the path, if there is one.
    fn place_row(&mut self, row: u32, nodes: &'a [TreeNode], parent: Spot) -> Spot {
        let picture_width = self.drawing.size[X];
        let count = nodes.len() as f64;
        let column_width = (picture_width / count).min(WIDEST_COLUMN * self.text_size);
        let row_width = column_width * count;
        let spare_width = (picture_width - row_width).max(0.0);
        let left = (parent[X] - row_width / 2.0).clamp(0.0, spare_width);

        let mut next_parent = parent;
        for (column, node) in nodes.iter().enumerate() {
            let centre = [left + column_width * (column as f64 + 0.5), self.row_y(row)];
            self.draw_edge(row, parent, centre, node.standing);
            self.placed.push(PlacedTreeNode { node, centre, column_width });
            if node.is_on_path() {
                next_parent = centre;
            }
        }
        next_parent
    }

    /// The edge to a child in this row, which has this standing.
    fn draw_edge(&mut self, row: u32, parent: Spot, child: Spot, standing: Standing) {
        let skips_levels = row == 1 && self.hidden_levels > 0;
        let pen = if skips_levels { SKIPPING_PEN } else { edge_pen(standing) };
        let from = [parent[X], parent[Y] + EDGE_DROP * self.text_size];
        let to = [child[X], child[Y] - BOX_HALF_HEIGHT * self.text_size];
        self.drawing.add(Outline::Path(vec![from, to]), pen, Role::of_standing(standing));
    }

    fn finish(mut self) -> Drawing {
        for placed in &self.placed {
            placed.draw(&mut self.drawing, self.text_size);
        }
        if self.hidden_levels > 0 {
            self.draw_hidden_level_count();
        }
        self.drawing
    }

    fn draw_hidden_level_count(&mut self) {
        let text = format!("{} above", words::count(self.hidden_levels, "more level"));
        let size = NOTE_SIZE * self.text_size;
        let x = self.drawing.size[X] - font::width(&text, size) / 2.0 - PADDING;
        let y = self.row_y(0);
        self.drawing.text(text, [x, y], size, Role::Muted);
    }
}

fn edge_pen(standing: Standing) -> Pen {
    match standing {
        Standing::Path | Standing::Current => PATH_PEN,
        Standing::Waiting => WAITING_PEN,
        Standing::Folded | Standing::Success | Standing::Failure => Pen::Line(THIN_LINE),
    }
}

impl PlacedTreeNode<'_> {
    /// Its label in a box, and its note underneath.
    fn draw(&self, drawing: &mut Drawing, text_size: f64) {
        let [x, y] = self.centre;
        let most_width = self.column_width - PADDING;
        let is_folded = self.node.standing == Standing::Folded;
        if is_folded {
            let corners = FOLDED_TRIANGLE
                .map(|[across, down]| [x + across * text_size, y + down * text_size]);
            drawing.add(Outline::Path(corners.to_vec()), Pen::Fill, Role::Muted);
        }

        let label = self.label();
        let wanted_half_width =
            font::width(&label, text_size) / 2.0 + BOX_CORNER_RADIUS * text_size;
        let half_width = wanted_half_width.min(most_width / 2.0);
        self.draw_box(drawing, &label, half_width, text_size);

        let note_drop = if is_folded { FOLDED_NOTE_DROP } else { NOTE_DROP };
        let note_centre = [x, y + note_drop * text_size];
        let role = Role::of_standing(self.node.standing);
        drawing.text_within(&self.node.note, note_centre, NOTE_SIZE * text_size, most_width, role);

        if let Some(step) = self.node.step {
            drawing.add_touch(self.centre, [half_width, NOTE_DROP * text_size], Touch::Step(step));
        }
    }

    fn label(&self) -> String {
        let choice = &self.node.choice;
        match self.node.standing {
            Standing::Success => format!("✓ {choice}"),
            Standing::Failure => format!("✗ {choice}"),
            _ => choice.clone(),
        }
    }

    /// The box of the current node is filled, and that of a waiting one is dashed.
    fn draw_box(&self, drawing: &mut Drawing, label: &str, half_width: f64, text_size: f64) {
        let standing = self.node.standing;
        let colour = VectorColour::Role(Role::of_standing(standing));
        let is_current = standing == Standing::Current;
        let fill_colour = if is_current { colour } else { VectorColour::Paper };
        let text_colour = if is_current { VectorColour::Paper } else { colour };
        let border = if standing == Standing::Waiting { WAITING_PEN } else { NODE_BORDER };

        let half_size = [half_width, BOX_HALF_HEIGHT * text_size];
        let outline = Outline::rounded_box(self.centre, half_size, BOX_CORNER_RADIUS * text_size);
        drawing.add(outline.clone(), Pen::Fill, fill_colour);
        drawing.add(outline, border, colour);
        drawing.text_within(label, self.centre, text_size, 2.0 * half_width - PADDING, text_colour);
    }
}
