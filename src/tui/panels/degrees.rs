//! Each face's degree as a bar, with the odd ones marked.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{Figure, Mark, Role};
use crate::search::Pick;
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, marked, padded, split_right};

pub fn draw(painter: &mut Painter, panel: Rect, figure: &Figure) {
    let (area, nodes) = (padded(painter.panel(panel, "Degrees")), &figure.nodes);
    let label = nodes.iter().map(|node| node.label.width()).max().unwrap_or(0).min(12) as u16 + 2;
    let grid = Grid {
        area,
        cell: [if nodes.len() <= area.height.into() { area.width.max(1) } else { label + 10 }, 1],
    };
    let room = usize::from(grid.cell[0].saturating_sub(label + 10));
    let highest = nodes
        .iter()
        .filter_map(|node| node.degree)
        .max()
        .unwrap_or_default()
        .0
        .max(room / 2)
        .max(1);
    let page = grid.page(nodes.len(), 0);
    for (index, node) in nodes[page.clone()].iter().enumerate() {
        let (slot, degree) = (grid.slot(index), node.degree.unwrap_or_default());
        let (parity, role) =
            if degree.is_odd() { ("odd", Role::Opened) } else { ("", Role::Muted) };
        let [name, rest] = split_right(slot, slot.width.saturating_sub(label));
        painter.right(
            name,
            &[ink(marked(&node.label, Mark::Plain), Role::Strong)
                .within(label.into())
                .reversed_if(node.is_selected)],
        );
        let bar = format!("{parity:4}{}", "■".repeat((degree.0 * room).div_ceil(highest)));
        painter.line(rest, &[ink(format!("{degree:>4} "), Role::Text), ink(bar, role)]);
        painter.region(slot, Target::Pick(Pick::Vertex(node.vertex)));
    }
    say_page(painter, panel, &page, nodes.len());
}
