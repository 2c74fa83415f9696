//! Each face's degree as a bar, with the odd ones marked.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::dominoes::Degree;
use crate::figure::{Figure, Mark, Node, Role};
use crate::search::Pick;
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, marked, padded, split_right};

const WIDEST_NAME: usize = 12;
const BRACKET_COLUMNS: u16 = 2;
/// The columns between a name and its bar, for the degree and the word "odd".
const DEGREE_COLUMNS: u16 = 10;
/// A bar grows by at most this many columns a degree, so that small degrees look small.
const MOST_COLUMNS_A_DEGREE: usize = 2;

/// The measures that all the rows share.
struct BarScale {
    name_width: u16,
    longest_bar: usize,
    /// The degree that has the longest bar.
    full_degree: usize,
}

pub fn draw(painter: &mut Painter, panel: Rect, figure: &Figure) {
    let area = padded(painter.panel(panel, "Degrees"));
    let nodes = &figure.nodes;
    let widest_name = nodes.iter().map(|node| node.label.width()).max().unwrap_or(0);
    let name_width = widest_name.min(WIDEST_NAME) as u16 + BRACKET_COLUMNS;

    // Faces that are too many for one column go in several, and have no bars.
    let text_width = name_width + DEGREE_COLUMNS;
    let fits_one_column = nodes.len() <= area.height.into();
    let row_width = if fits_one_column { area.width.max(1) } else { text_width };
    let grid = Grid { area, cell: [row_width, 1] };

    let longest_bar = usize::from(row_width.saturating_sub(text_width));
    let highest =
        nodes.iter().filter_map(|node| node.degree).map(Degree::halves).max().unwrap_or(0);
    let full_degree = highest.max(longest_bar / MOST_COLUMNS_A_DEGREE).max(1);
    let scale = BarScale { name_width, longest_bar, full_degree };

    let page = grid.page(nodes.len(), 0);
    for (index, node) in nodes[page.clone()].iter().enumerate() {
        draw_face(painter, grid.slot(index), node, &scale);
    }
    say_page(painter, panel, &page, nodes.len());
}

fn draw_face(painter: &mut Painter, slot: Rect, node: &Node, scale: &BarScale) {
    let [name_area, rest] = split_right(slot, slot.width.saturating_sub(scale.name_width));
    let name = ink(marked(&node.label, Mark::Plain), Role::Strong)
        .within(scale.name_width.into())
        .reversed_if(node.is_selected);
    painter.right(name_area, &[name]);

    let Some(degree) = node.degree else { return };
    let parity = if degree.is_balanced() { "" } else { "odd" };
    let role = if degree.is_balanced() { Role::Muted } else { Role::Opened };
    let bar = "■".repeat((degree.halves() * scale.longest_bar).div_ceil(scale.full_degree));
    let number = ink(format!("{degree:>4} "), Role::Text);
    painter.line(rest, &[number, ink(format!("{parity:4}{bar}"), role)]);

    painter.region(slot, Target::Pick(Pick::Vertex(node.vertex)));
}
