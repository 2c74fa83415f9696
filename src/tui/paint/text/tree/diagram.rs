//! The whole search tree as a diagram. Siblings lie in a row, under a line that joins them to their
//! parent.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::label::{clickable, label};
use crate::figure::tree::{ShownNode, ShownTree, legend};
use crate::figure::{Legend, Role};
use crate::search::{Standing, Tree};
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::painter::Painter;

/// The columns between two nodes. The first that fits is used.
const NODE_GAPS: [u16; 2] = [3, 1];
/// Besides its notes, a level has a row of labels, and a row for the lines to the next level.
const ROWS_BESIDE_NOTES: u16 = 2;
/// In a smaller area, a diagram would last for only a few steps.
const FEWEST_COLUMNS: u16 = 52;
const FEWEST_ROWS: u16 = 15;

pub struct TreeDiagram<'a> {
    shown: ShownTree<'a>,
    /// The middle column of each node.
    columns: Vec<u16>,
    /// The row of the labels at each depth, and then that of a level below the last.
    rows: Vec<u16>,
}

impl<'a> TreeDiagram<'a> {
    /// Returns `None` unless every node of the search fits. A tree grows, so this seldom changes
    /// back.
    pub fn fit(area: Rect, tree: &'a Tree) -> Option<Self> {
        if area.width < FEWEST_COLUMNS || area.height < FEWEST_ROWS || tree.hidden > 0 {
            return None;
        }
        let shown = ShownTree::unfolded(tree);
        if shown.nodes.iter().any(|node| node.standing == Standing::Folded) {
            return None;
        }

        let mut rows = vec![area.y];
        let mut next_row = area.y;
        for note_rows in shown.note_lines_by_depth() {
            next_row += ROWS_BESIDE_NOTES + note_rows as u16;
            rows.push(next_row);
        }
        // The last level has no lines below it.
        if next_row - 1 > area.bottom() {
            return None;
        }
        let columns = NODE_GAPS.into_iter().find_map(|gap| middle_columns(&shown, area, gap))?;
        Some(Self { shown, columns, rows })
    }

    pub fn draw(&self, painter: &mut Painter) -> Legend {
        for (index, node) in self.shown.nodes.iter().enumerate() {
            let x = self.columns[index];
            let y = self.rows[node.depth];
            write_centred(painter, x, y, label(node));
            for (y, line) in (y + 1..).zip(node.note_lines()) {
                write_centred(painter, x, y, clickable(ink(line, Role::Text), node));
            }
            self.draw_lines_to_children(painter, index);
        }
        legend(&self.shown.nodes)
    }

    fn draw_lines_to_children(&self, painter: &mut Painter, parent: usize) {
        let nodes = &self.shown.nodes;
        let children: Vec<u16> =
            self.shown.children(parent).map(|child| self.columns[child]).collect();
        if children.is_empty() {
            return;
        }
        let on_path = self.shown.children(parent).find(|&child| nodes[child].is_on_path());
        let path_x = on_path.map(|child| self.columns[child]);

        let node = &nodes[parent];
        let x = self.columns[parent];
        let below_note = self.rows[node.depth] + 1 + node.note_lines().len() as u16;
        let joining_row = self.rows[node.depth + 1] - 1;
        let role = if path_x.is_some() { Role::Accent } else { Role::Muted };
        for y in below_note..joining_row {
            painter.put(Position::new(x, y), '│', role);
        }
        draw_joining_line(painter, joining_row, x, &children, path_x);
    }
}

/// The middle column of each node, or `None` if they do not fit with this gap between them.
fn middle_columns(shown: &ShownTree, area: Rect, gap: u16) -> Option<Vec<u16>> {
    let gap = f64::from(gap);
    let widths: Vec<f64> = shown.nodes.iter().map(|node| node_width(node) + gap).collect();
    let spread = shown.spread(&widths);
    let spare = f64::from(area.width) + gap - spread.width;
    if spare < 0.0 {
        return None;
    }
    let left = f64::from(area.x) + (spare - gap) / 2.0;
    Some(spread.middles.iter().map(|middle| (left + middle) as u16).collect())
}

/// It is made odd, so that a node reaches as far to each side of its middle column.
fn node_width(node: &ShownNode) -> f64 {
    let widest_note = node.note_lines().iter().map(|line| line.width()).max().unwrap_or(0);
    (node.label().width().max(widest_note) | 1) as f64
}

fn write_centred(painter: &mut Painter, middle: u16, y: u16, text: Ink) {
    let width = text.text.width() as u16;
    painter.line(Rect::new(middle.saturating_sub(width / 2), y, width, 1), &[text]);
}

/// Joins a parent to the columns of its children, and highlights the part that leads to `path_x`.
fn draw_joining_line(
    painter: &mut Painter,
    y: u16,
    parent_x: u16,
    children: &[u16],
    path_x: Option<u16>,
) {
    let first = children[0].min(parent_x);
    let last = children[children.len() - 1].max(parent_x);
    let path = path_x.map(|path_x| parent_x.min(path_x)..=parent_x.max(path_x));
    for x in first..=last {
        let arms = JunctionArms {
            left: x > first,
            right: x < last,
            up: x == parent_x,
            down: children.contains(&x),
        };
        let is_on_path = path.as_ref().is_some_and(|path| path.contains(&x));
        let role = if is_on_path { Role::Accent } else { Role::Muted };
        painter.put(Position::new(x, y), arms.glyph(), role);
    }
}

/// The sides on which a cell of a joining line carries on.
struct JunctionArms {
    left: bool,
    right: bool,
    up: bool,
    down: bool,
}

impl JunctionArms {
    fn glyph(self) -> char {
        match self {
            Self { left: false, right: false, .. } => '│',
            Self { up: false, down: false, .. } => '─',
            Self { left: false, up: false, .. } => '╭',
            Self { left: false, down: false, .. } => '╰',
            Self { right: false, up: false, .. } => '╮',
            Self { right: false, down: false, .. } => '╯',
            Self { left: false, .. } => '├',
            Self { right: false, .. } => '┤',
            Self { up: false, .. } => '┬',
            Self { down: false, .. } => '┴',
            _ => '┼',
        }
    }
}
