//! The search tree as an indented outline, with one node on each row.

use std::ops::Range;

use ratatui::layout::Rect;

use super::label::{clickable, label};
use crate::figure::tree::{ShownNode, ShownTree, legend};
use crate::figure::{Legend, Role};
use crate::search::{Standing, Tree};
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::{Line, ink, width};
use crate::tui::paint::painter::Painter;

/// The indent leaves a node this many columns, unless that allows it too few levels.
const NODE_COLUMNS: u16 = 29;
const FEWEST_INDENTS: u16 = 3;
const INDENT_COLUMNS: u16 = 2;

/// The part of an outline that is in view.
struct OutlineWindow {
    rows: Range<usize>,
    /// Deep trees keep only their last few levels of indent, which are those below this depth.
    unindented_depth: usize,
}

impl OutlineWindow {
    fn new(nodes: &[ShownNode], area: Rect) -> Self {
        // The view scrolls to leave up to a third of its rows below the current node.
        let height = usize::from(area.height);
        let current = nodes.iter().rposition(ShownNode::is_on_path).unwrap_or(0);
        let end = (current + 1 + height / 3).max(height).min(nodes.len());
        let rows = end.saturating_sub(height)..end;

        let deepest = nodes[rows.clone()].iter().map(|node| node.depth).max().unwrap_or(0);
        let indents =
            (area.width.saturating_sub(NODE_COLUMNS) / INDENT_COLUMNS).max(FEWEST_INDENTS);
        Self { rows, unindented_depth: deepest.saturating_sub(indents.into()) }
    }
}

/// Whether each unfolded subtree is wholly in view, and indented under its parent.
fn fits(shown: &ShownTree, area: Rect) -> bool {
    let nodes = &shown.nodes;
    let window = OutlineWindow::new(nodes, area);
    for (index, node) in nodes.iter().enumerate() {
        let Some(parent) = node.parent else { continue };
        let is_inside_finished = nodes[parent].standing == Standing::Finished;
        let is_clear = window.rows.contains(&index)
            && window.rows.contains(&parent)
            && nodes[parent].depth > window.unindented_depth;
        if is_inside_finished && !is_clear {
            return false;
        }
    }
    true
}

/// Returns the legend of the rows in view.
pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) -> Legend {
    let nodes = ShownTree::fitted(tree, 0, |shown| fits(shown, area)).nodes;
    let OutlineWindow { rows, unindented_depth } = OutlineWindow::new(&nodes, area);

    // This has a flag for each node on the way from the root down to the one in hand.
    let mut has_later_sibling: Vec<bool> = Vec::new();
    for (index, node) in nodes[..rows.end].iter().enumerate() {
        has_later_sibling.resize(node.depth, false);
        has_later_sibling.push(!node.is_last_sibling);
        if rows.contains(&index) {
            let indented_levels = has_later_sibling.get(unindented_depth + 1..).unwrap_or_default();
            let line = node_line(indent(indented_levels), node, area.width);
            painter.line(row(area, (index - rows.start) as u16), &line);
        }
    }
    legend(&nodes[rows])
}

/// The lines that lead to a node. There is a flag for each indented ancestor, and then its own.
fn indent(has_later_sibling: &[bool]) -> String {
    let mut indent = String::new();
    let Some((&own, ancestors)) = has_later_sibling.split_last() else { return indent };
    for &ancestor in ancestors {
        indent.push_str(if ancestor { "│ " } else { "  " });
    }
    indent.push_str(if own { "├─" } else { "└─" });
    indent
}

fn node_line(indent: String, node: &ShownNode, columns: u16) -> Line {
    let mut line = vec![ink(indent, Role::Muted), label(node)];
    let room = columns.saturating_sub(width(&line));
    let note = ink(format!("  {}", node.note), Role::Text).within(room.into());
    line.push(clickable(note, node));
    line
}
