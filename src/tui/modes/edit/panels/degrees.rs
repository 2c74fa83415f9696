//! Each face's degree as a bar, with the odd ones marked. One-way tiles have a bar for each way,
//! and each unbalanced face says whether it is the start or the end.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::dominoes::Degree;
use crate::figure::{Figure, Mark, Node, Role, excess};
use crate::search::Pick;
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Line, Painter, Target, ink, marked, padded, split_right};

const WIDEST_NAME: usize = 12;
const BRACKET_COLUMNS: u16 = 2;
/// The columns between a name and its bar, for the degree and the word "odd".
const DEGREE_COLUMNS: u16 = 10;
/// This replaces it for one-way tiles, which have two degrees and a longer remark.
const IN_AND_OUT_COLUMNS: u16 = 16;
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
    let area = padded(painter.panel(panel, figure.tile_kind.pick("Degrees", "Degrees, in:out")));
    let nodes = &figure.nodes;
    let widest_name = nodes.iter().map(|node| node.label.width()).max().unwrap_or(0);
    let name_width = widest_name.min(WIDEST_NAME) as u16 + BRACKET_COLUMNS;

    // Faces that are too many for one column go in several, and have no bars.
    let text_width = name_width + figure.tile_kind.pick(DEGREE_COLUMNS, IN_AND_OUT_COLUMNS);
    let fits_one_column = nodes.len() <= area.height.into();
    let row_width = if fits_one_column { area.width.max(1) } else { text_width };
    let grid = Grid { area, cell: [row_width, 1] };

    let longest_bar = usize::from(row_width.saturating_sub(text_width));
    let highest = nodes.iter().filter_map(|node| node.degree).map(bar_span).max().unwrap_or(0);
    let full_degree = highest.max(longest_bar / MOST_COLUMNS_A_DEGREE).max(1);
    let scale = BarScale { name_width, longest_bar, full_degree };

    let page = grid.page(nodes.len(), 0);
    for (index, node) in nodes[page.clone()].iter().enumerate() {
        draw_face(painter, grid.slot(index), node, &scale);
    }
    say_page(painter, panel, &page, nodes.len());
}

/// The length of bar that a degree needs. The bars in and out each have half of the room.
fn bar_span(degree: Degree) -> usize {
    match degree {
        Degree::Ordinary(halves) => halves,
        Degree::OneWay { entering, leaving } => 2 * entering.max(leaving),
    }
}

fn draw_face(painter: &mut Painter, slot: Rect, node: &Node, scale: &BarScale) {
    let [name_area, rest] = split_right(slot, slot.width.saturating_sub(scale.name_width));
    let name = ink(marked(&node.label, Mark::Plain), Role::Strong)
        .within(scale.name_width.into())
        .reversed_if(node.is_selected);
    painter.right(name_area, &[name]);

    let Some(degree) = node.degree else { return };
    let line = match degree {
        Degree::Ordinary(_) => degree_line(degree, scale),
        Degree::OneWay { entering, leaving } => in_and_out_line(node, [entering, leaving], scale),
    };
    painter.line(rest, &line);
    painter.region(slot, Target::Pick(Pick::Vertex(node.vertex)));
}

fn degree_line(degree: Degree, scale: &BarScale) -> Line {
    let parity = if degree.is_balanced() { "" } else { "odd" };
    let role = if degree.is_balanced() { Role::Muted } else { Role::Opened };
    let bar = "■".repeat((degree.halves() * scale.longest_bar).div_ceil(scale.full_degree));
    vec![ink(format!("{degree:>4} "), Role::Text), ink(format!("{parity:4}{bar}"), role)]
}

fn in_and_out_line(node: &Node, [entering, leaving]: [usize; 2], scale: &BarScale) -> Line {
    // A chain has one start and one end, and any other face that is unbalanced is at fault.
    let could_be_an_end = node.mark != Mark::Fault && entering.abs_diff(leaving) == 1;
    let (remark, role) = match excess(entering, leaving) {
        None => ("", Role::Muted),
        Some(_) if could_be_an_end && leaving > entering => ("start", Role::Opened),
        Some(_) if could_be_an_end => ("end", Role::Opened),
        Some(excess) => (excess, Role::Opened),
    };
    let numbers = ink(format!("{entering:>3}:{leaving:<3}"), Role::Text);
    let bars = facing_bars([entering, leaving], scale);
    vec![numbers, ink(format!("{remark:9}{bars}"), role)]
}

/// `■|■■`, with the lines of all the rows in one column. Rounding could hide an imbalance, so there
/// are no bars unless each degree has a column of its own.
fn facing_bars([entering, leaving]: [usize; 2], scale: &BarScale) -> String {
    let columns_a_degree = scale.longest_bar.saturating_sub(1) / scale.full_degree;
    if columns_a_degree == 0 {
        return String::new();
    }
    let [bar_in, bar_out] = [entering, leaving].map(|degree| "■".repeat(columns_a_degree * degree));
    let room = columns_a_degree * scale.full_degree / 2;
    format!("{bar_in:>room$}│{bar_out}")
}
