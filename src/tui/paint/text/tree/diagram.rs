//! The search tree as a diagram. Each level is a row of siblings, under a line that joins them to
//! their parent.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::label::{MARK_WIDTH, clickable, label};
use crate::figure::Role;
use crate::search::{Standing, Tree, TreeNode};
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::{ink, wrapped};
use crate::tui::paint::painter::Painter;
use crate::words::count;

/// The columns that a node needs.
const NODE_WIDTH: u16 = 13;
/// The columns that siblings have between them, if there is room.
const NODE_GAP: u16 = 3;
const NOTE_ROWS: u16 = 2;
/// A node is its label and its note.
const NODE_HEIGHT: u16 = 1 + NOTE_ROWS;
/// A level is a joining line and its nodes.
const LEVEL_HEIGHT: u16 = 1 + NODE_HEIGHT;
const ROOT_NOTE_ROWS: u16 = 1;
const ROOT_HEIGHT: u16 = 1 + ROOT_NOTE_ROWS;
/// A diagram needs the width of at least this many siblings, however few the tree has now.
const FEWEST_SIBLINGS: usize = 4;
/// This leaves room for the root and three levels.
const FEWEST_ROWS: u16 = 15;

pub fn fits(area: Rect, tree: &Tree) -> bool {
    let most_siblings = tree.levels.iter().map(|level| level.nodes.len()).max().unwrap_or(0);
    let columns = NODE_WIDTH * most_siblings.max(FEWEST_SIBLINGS) as u16;
    area.width >= columns && area.height >= FEWEST_ROWS
}

/// Draws the root, and as many of the deepest levels as there is room for. Check [`fits`] first.
pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) {
    let levels: Vec<_> = tree.levels.iter().filter(|level| !level.nodes.is_empty()).collect();
    let room_for_levels = usize::from((area.height - ROOT_HEIGHT) / LEVEL_HEIGHT);
    let skipped = levels.len().saturating_sub(room_for_levels);

    draw_node(painter, area, &tree.root, ROOT_NOTE_ROWS);
    let hidden = tree.hidden + skipped;
    if hidden > 0 {
        painter.right(area, &[ink(format!("{} above", count(hidden, "more level")), Role::Muted)]);
    }

    let mut parent_x = area.x + area.width / 2;
    let mut y = area.y + ROOT_HEIGHT;
    for level in &levels[skipped..] {
        parent_x = draw_level(painter, area, &level.nodes, parent_x, y);
        y += LEVEL_HEIGHT;
    }
}

/// Draws siblings under their parent, from row `y`. Returns the column in which the path goes on.
fn draw_level(painter: &mut Painter, area: Rect, nodes: &[TreeNode], parent_x: u16, y: u16) -> u16 {
    let count = nodes.len() as u16;
    let longest = nodes.iter().map(text_width).max().unwrap_or(0) as u16;
    let slot_width = (area.width / count).min(longest + NODE_GAP);
    let level_width = slot_width * count;
    let left = parent_x.saturating_sub(level_width / 2).clamp(area.x, area.right() - level_width);

    let middles: Vec<u16> =
        (0..count).map(|place| left + slot_width * place + slot_width / 2).collect();
    let path_x = match nodes.iter().position(TreeNode::is_on_path) {
        Some(place) => middles[place],
        None => parent_x,
    };
    draw_joining_line(painter, y, parent_x, &middles, path_x);

    for (place, node) in (0..).zip(nodes) {
        let x = left + slot_width * place;
        let slot = Rect::new(x, y + 1, slot_width, NODE_HEIGHT).intersection(area);
        // The path runs on down through the node's last row, unless its note covers that.
        if node.standing == Standing::Path && slot.height == NODE_HEIGHT {
            painter.put(Position::new(path_x, y + NODE_HEIGHT), '│', Role::Accent);
        }
        draw_node(painter, slot, node, NOTE_ROWS);
    }
    path_x
}

fn text_width(node: &TreeNode) -> usize {
    node.note.width().max(MARK_WIDTH + node.choice.width())
}

fn draw_node(painter: &mut Painter, slot: Rect, node: &TreeNode, note_rows: u16) {
    let room = slot.width.saturating_sub(1);
    painter.centred(row(slot, 0), &[vec![label(node).within(room.into())]]);
    let mut note = wrapped(&node.note, Role::Text, room);
    if note_rows == 1 && note.len() > 1 {
        note = vec![vec![ink(&node.note, Role::Text).within(room.into())]];
    }
    for (index, line) in (1..=note_rows).zip(note) {
        let line = line.into_iter().map(|ink| clickable(ink, node)).collect();
        painter.centred(row(slot, index), &[line]);
    }
}

/// Joins a parent to the columns of its children, and highlights the part that leads to `path_x`.
fn draw_joining_line(painter: &mut Painter, y: u16, parent_x: u16, children: &[u16], path_x: u16) {
    let first = children[0].min(parent_x);
    let last = children[children.len() - 1].max(parent_x);
    let path = parent_x.min(path_x)..=parent_x.max(path_x);
    for x in first..=last {
        let arms = JunctionArms {
            left: x > first,
            right: x < last,
            up: x == parent_x,
            down: children.contains(&x),
        };
        let role = if path.contains(&x) { Role::Accent } else { Role::Muted };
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
