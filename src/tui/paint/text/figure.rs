//! Choosing how to draw a figure in text. The first of these that fits is used: a graph, the pieces
//! written out, a table of vertices by vertices, or a list of each vertex's neighbours.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::legend::{graph_legend, list_legend, table_legend};
use super::symbols::marked;
use super::table::AdjacencyTable;
use super::{graph, neighbours, pieces, table};
use crate::figure::{Figure, Node, Role};
use crate::search::Pick;
use crate::tui::paint::areas::split_top;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, Line, ink, legend_key};
use crate::tui::paint::lens::Lens;
use crate::tui::paint::painter::Painter;

const LONGEST_LABEL: usize = 8;
/// A shorter area has no row to spare for saying how a table or a list is read.
const FEWEST_ROWS_TO_EXPLAIN: u16 = 6;

/// Draws a figure, and returns the entries of its legend.
pub fn draw(painter: &mut Painter, area: Rect, figure: &Figure, lens: Lens) -> Vec<Line> {
    let is_drawn = graph::draw(painter, area, figure, lens);
    if is_drawn {
        return graph_legend(figure);
    }
    let names = figure.labels_within(LONGEST_LABEL);
    let labels: Vec<Ink> = figure.nodes.iter().zip(&names).map(label).collect();
    if let Some(lines) = pieces::lines(figure, &labels, area) {
        painter.centred(area, &lines);
        return graph_legend(figure);
    }
    draw_a_row_per_node(painter, area, figure, &labels)
}

/// Draws a page of the table or of the list, and returns the entries of its legend.
fn draw_a_row_per_node(
    painter: &mut Painter,
    area: Rect,
    figure: &Figure,
    labels: &[Ink],
) -> Vec<Line> {
    let widest_label = labels.iter().map(|label| label.text.width()).max().unwrap_or(0) as u16;
    let anchor = node_to_keep_in_view(figure);

    let explanation_rows = if area.height >= FEWEST_ROWS_TO_EXPLAIN { 1 } else { 0 };
    let [top_row, below] = split_top(area, explanation_rows);

    let mut legend;
    let shown;
    if let Some(table) = AdjacencyTable::fit(below, figure, widest_label) {
        explain(painter, top_row, table::explanations(figure));
        shown = table.draw(painter, labels, anchor);
        legend = table_legend(figure);
    } else if neighbours::are_listed(below, labels.len(), widest_label) {
        explain(painter, top_row, neighbours::explanations(figure));
        shown = neighbours::draw(painter, below, figure, labels, widest_label, anchor);
        legend = list_legend(figure);
    } else {
        shown = neighbours::draw(painter, area, figure, labels, widest_label, anchor);
        legend = list_legend(figure);
    }

    if shown < labels.len() {
        let share = format!("{shown} of {}", labels.len());
        legend.insert(0, legend_key(&share, Role::Text, "shown"));
    }
    legend
}

/// Writes the first of the explanations that fits.
fn explain(painter: &mut Painter, area: Rect, explanations: [String; 2]) {
    if let Some(text) = explanations.iter().find(|text| text.width() <= area.width.into()) {
        painter.centred(area, &[vec![ink(text, Role::Muted)]]);
    }
}

fn label((node, name): (&Node, &String)) -> Ink {
    ink(marked(name, node.mark), node.role)
        .reversed_if(node.is_selected)
        .hits(Target::Pick(Pick::Vertex(node.vertex)))
}

/// The node that a step or the selection is about, or else the first.
fn node_to_keep_in_view(figure: &Figure) -> usize {
    match figure.edges.iter().find(|edge| edge.is_selected) {
        Some(edge) => edge.canonical(figure.tile_kind)[0],
        None => figure.nodes.iter().position(|node| node.is_selected).unwrap_or(0),
    }
}
