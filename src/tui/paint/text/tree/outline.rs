//! The search tree as an indented outline, with one node on each row.

use ratatui::layout::Rect;

use super::label::{clickable, label};
use crate::figure::Role;
use crate::search::{Tree, TreeNode};
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::{Line, ink, width};
use crate::tui::paint::painter::Painter;

/// The outline shows one level of indent for every this many columns of its area.
const COLUMNS_PER_INDENT: u16 = 10;

pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) {
    let outline = tree.outline();
    let rows = usize::from(area.height);

    // The view scrolls to leave up to a third of its rows below the current node.
    let current = outline.iter().rposition(|entry| entry.node.is_on_path()).unwrap_or(0);
    let end = (current + 1 + rows / 3).min(outline.len());
    let first = end.saturating_sub(rows);

    // Deep trees keep only their last few levels of indent.
    let deepest = outline.iter().skip(first).take(rows).map(|entry| entry.depth).max().unwrap_or(0);
    let unindented_depth = deepest.saturating_sub(usize::from(area.width / COLUMNS_PER_INDENT));

    // This has a flag for each node on the way from the root down to the one in hand.
    let mut has_later_sibling: Vec<bool> = Vec::new();
    for (index, entry) in outline.iter().enumerate().take(first + rows) {
        has_later_sibling.resize(entry.depth, false);
        has_later_sibling.push(!entry.is_last_sibling);
        if index >= first {
            let indented_levels = has_later_sibling.get(unindented_depth + 1..).unwrap_or_default();
            let line = node_line(indent(indented_levels), entry.node, area.width);
            painter.line(row(area, (index - first) as u16), &line);
        }
    }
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

fn node_line(indent: String, node: &TreeNode, columns: u16) -> Line {
    let mut line = vec![ink(indent, Role::Muted), label(node)];
    let room = columns.saturating_sub(width(&line));
    let note = ink(format!("  {}", node.note), Role::Text).within(room.into());
    line.push(clickable(note, node));
    line
}
