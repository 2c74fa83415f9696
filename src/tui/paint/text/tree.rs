//! The search tree in text: nodes and edges where there is room, and otherwise an outline.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::figure::Role;
use crate::search::{Standing, Tree, TreeNode};
use crate::tui::paint::{Ink, Line, Painter, Target, ink, row, wrapped};
use crate::words::count;

/// The columns and rows that a node of the picture needs.
const NODE: [u16; 2] = [13, 4];

pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) {
    let widest = tree.levels.iter().map(|level| level.nodes.len()).max().unwrap_or(0).max(4) as u16;
    match area.width >= NODE[0] * widest && area.height >= 4 * NODE[1] - 1 {
        true => picture(painter, area, tree),
        false => outline(painter, area, tree),
    }
}

fn label(node: &TreeNode) -> Ink {
    let mark = match node.standing {
        Standing::Path => '▾',
        Standing::Current => '▶',
        Standing::Folded => '▸',
        Standing::Success => '✓',
        Standing::Failure => '✗',
        Standing::Waiting => '·',
    };
    let label = ink(format!("{mark} {}", node.choice), Role::of_standing(node.standing));
    clickable(label.reversed_if(node.standing == Standing::Current), node)
}

fn clickable(ink: Ink, node: &TreeNode) -> Ink {
    node.step.into_iter().fold(ink, |ink, step| ink.hits(Target::Step(step)))
}

fn outline(painter: &mut Painter, area: Rect, tree: &Tree) {
    let (nodes, rows) = (tree.outline(), usize::from(area.height));
    let current = nodes.iter().rposition(|(.., node)| node.is_on_path()).unwrap_or(0);
    let first = (current + 1 + rows / 3).min(nodes.len()).saturating_sub(rows);
    // Deep trees keep only their last few levels of indent.
    let deepest = nodes.iter().skip(first).take(rows).map(|&(depth, ..)| depth).max().unwrap_or(0);
    let flush = deepest.saturating_sub(usize::from(area.width / 10));
    let mut is_open: Vec<bool> = Vec::new();
    for (index, &(depth, is_last, node)) in nodes.iter().enumerate().take(first + rows) {
        is_open.resize(depth, false);
        let rails =
            is_open.iter().skip(flush + 1).map(|&is_open| if is_open { "│ " } else { "  " });
        let elbow = if depth <= flush {
            ""
        } else if is_last {
            "└─"
        } else {
            "├─"
        };
        let mut line: Line =
            vec![ink(rails.chain([elbow]).collect::<String>(), Role::Muted), label(node)];
        let room = usize::from(area.width.saturating_sub(crate::tui::paint::width(&line)));
        line.push(clickable(ink(format!("  {}", node.note), Role::Text).within(room), node));
        is_open.push(!is_last);
        if index >= first {
            painter.line(row(area, (index - first) as u16), &line);
        }
    }
}

fn picture(painter: &mut Painter, area: Rect, tree: &Tree) {
    let levels: Vec<_> = tree.levels.iter().filter(|level| !level.nodes.is_empty()).collect();
    let skipped = levels.len().saturating_sub(usize::from((area.height - 2) / NODE[1]));
    let mut parent = area.x + area.width / 2;
    let node = |painter: &mut Painter, node: &TreeNode, slot: Rect, rows: u16| {
        let room = slot.width.saturating_sub(1);
        painter.centred(row(slot, 0), &[vec![label(node).within(room.into())]]);
        let mut lines = wrapped(&node.note, Role::Text, room);
        if rows == 1 && lines.len() > 1 {
            lines = vec![vec![ink(&node.note, Role::Text).within(room.into())]];
        }
        for (line, words) in (1..=rows).zip(lines) {
            painter.centred(
                row(slot, line),
                &[words.into_iter().map(|ink| clickable(ink, node)).collect()],
            );
        }
    };
    node(painter, &tree.root, area, 1);
    if let hidden @ 1.. = tree.hidden + skipped {
        painter.right(area, &[ink(format!("{} above", count(hidden, "more level")), Role::Muted)]);
    }
    for (level, y) in levels[skipped..].iter().zip((area.y + 2..).step_by(NODE[1].into())) {
        let count = level.nodes.len() as u16;
        let longest = level
            .nodes
            .iter()
            .map(|node| node.note.width().max(node.choice.width() + 2))
            .max()
            .unwrap_or(0) as u16;
        let width = (area.width / count).min(longest + 3);
        let left =
            parent.saturating_sub(width * count / 2).clamp(area.x, area.right() - width * count);
        let middles: Vec<u16> = (0..count).map(|place| left + width * place + width / 2).collect();
        let next = level
            .nodes
            .iter()
            .position(TreeNode::is_on_path)
            .map_or(parent, |place| middles[place]);
        let [first, last] = [middles[0].min(parent), middles[middles.len() - 1].max(parent)];
        for x in first..=last {
            let letter = match (x > first, x < last, x == parent, middles.contains(&x)) {
                (false, false, ..) => '│',
                (_, _, false, false) => '─',
                (true, true, up, down) => {
                    [['─', '┬'], ['┴', '┼']][usize::from(up)][usize::from(down)]
                }
                (false, true, up, down) => {
                    if !up {
                        '╭'
                    } else if down {
                        '├'
                    } else {
                        '╰'
                    }
                }
                (true, false, up, down) => {
                    if !up {
                        '╮'
                    } else if down {
                        '┤'
                    } else {
                        '╯'
                    }
                }
            };
            let is_on_path = (parent.min(next)..=parent.max(next)).contains(&x);
            painter.put(
                Position::new(x, y),
                letter,
                if is_on_path { Role::Accent } else { Role::Muted },
            );
        }
        for (place, child) in (0..).zip(&level.nodes) {
            let slot =
                Rect::new(left + width * place, y + 1, width, NODE[1] - 1).intersection(area);
            if child.standing == Standing::Path && slot.height > 2 {
                painter.put(Position::new(next, y + 3), '│', Role::Accent);
            }
            node(painter, child, slot, 2);
        }
        parent = next;
    }
}
