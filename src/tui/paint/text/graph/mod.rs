//! A figure as nodes and solid lines, with captions in whatever cells those leave empty.

mod captions;
mod edges;
mod viewport;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use self::viewport::GraphViewport;
use super::placement::NodeToPlace;
use super::plan::{Plan, PlanInput};
use super::routing::{GridCell, Route};
use super::symbols::LineGlyphs;
use crate::figure::{Edge, Figure, Framing, Projection, Stroke};
use crate::files::Point;
use crate::puzzle::Kind;
use crate::tui::paint::hits::Canvas;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::lens::Lens;
use crate::tui::paint::painter::Painter;

/// The size of a cell in the projection's units. It is about twice as tall as it is wide.
const CELL: [f64; 2] = [1.0, 2.0];
/// This is added before rounding down, so that a point on the edge of a cell falls inside it
/// whatever its rounding error.
const ROUNDING_SLACK: f64 = 1e-3;

/// Labels are cut so that this many would fit across the grid.
const LABELS_ACROSS: f64 = 10.0;
/// This replaces [`LABELS_ACROSS`] in a figure with no more than [`MOST_NODES_FOR_LONG_LABELS`].
const LONG_LABELS_ACROSS: f64 = 5.0;
const MOST_NODES_FOR_LONG_LABELS: usize = 8;
/// The columns that a label may take are kept between these two.
const LEAST_LABEL_ROOM: f64 = 3.0;
const MOST_LABEL_ROOM: f64 = 24.0;

/// Only a figure with no more nodes, and no fewer rows, than these can spare a wide margin.
const MOST_NODES_FOR_MARGIN: usize = 16;
const FEWEST_ROWS_FOR_MARGIN: u16 = 11;
// A margin lies round the middles of the nodes, in the projection's units. Half the widest label is
// added to its width.
const TIGHT_MARGIN: [f64; 2] = [1.5, 1.0];
const BOX_MARGIN: [f64; 2] = [3.5, 3.0];
const CAPTION_MARGIN: [f64; 2] = [6.5, 5.0];
const SHORT_CAPTION_MARGIN: [f64; 2] = [6.5, 3.0];
/// A margin allows for a label this wide, even if all are narrower.
const NARROWEST_MARGIN_LABEL: usize = 2;

/// A figure with more edges than this is too crowded to label them all.
const MOST_LABELLED_EDGES: usize = 14;
/// So is one whose lines cross, if it has fewer rows than this.
const FEWEST_ROWS_TO_LABEL_CROSSINGS: u16 = 20;
/// A word that has no room is cut to the first of these widths that has.
const CUT_WORD_WIDTHS: [usize; 3] = [16, 8, 5];

/// Draws nothing, and returns false, if the figure would be a tangle.
pub fn draw(painter: &mut Painter, area: Rect, figure: &Figure, lens: Lens) -> bool {
    // The grid holds the whole figure, so it is larger than the area when the user has zoomed in.
    let area_size = [f64::from(area.width), f64::from(area.height)];
    let window = lens.camera.window(area_size);
    let grid_size = window.zoomed_size.map(f64::round);
    let first_cell = window.corner.map(f64::round);

    let labels = node_labels(figure, grid_size[0]);
    let margin = margin(figure, &labels, area, lens.framing);
    let projection = Projection::new(lens.framing, &figure.places(), in_units(grid_size), margin);
    let on_show = projection.seen_from(in_units(first_cell));
    painter.hits.canvas = Some(Canvas { area, projection: on_show, cell: CELL });

    let input = plan_input(figure, &labels, projection, grid_size.map(|side| side as i32));
    let Some(plan) = painter.paint_state.plans.get(input) else { return false };

    let first_cell = first_cell.map(|at| at as i32);
    let mut viewport = GraphViewport::new(painter, area, first_cell, plan.grid.clone());
    for ((node, label), &rect) in figure.nodes.iter().zip(&labels).zip(&plan.nodes) {
        viewport.draw_node(node, &label.text, rect, node_outline(figure));
    }
    let edges = edges_in_drawing_order(figure, &plan);
    draw_edges(&mut viewport, figure, &plan, &edges);
    label_edges(&mut viewport, figure, &edges, is_crowded(figure, &plan, area));
    for (node, &rect) in figure.nodes.iter().zip(&plan.nodes) {
        viewport.caption_node(node, rect);
    }
    if let Some((from, to)) = figure.tether {
        viewport.draw_tether(plan.nodes[from].middle(), cell_of(to, projection));
    }
    true
}

/// Rings and vertices are round, and the faces of tiles are square.
fn node_outline(figure: &Figure) -> LineGlyphs {
    let round = LineGlyphs::of(Stroke::Plain);
    figure.kind.pick(round, figure.vocabulary.pick(LineGlyphs::SQUARE, round))
}

fn in_units([columns, rows]: [f64; 2]) -> [f64; 2] {
    [columns * CELL[0], rows * CELL[1]]
}

fn cell_of(point: Point, projection: Projection) -> GridCell {
    let place = projection.place(point);
    [0, 1].map(|axis| (place[axis] / CELL[axis] + ROUNDING_SLACK).floor() as i32)
}

/// Each node's label, cut to its share of the grid's width.
fn node_labels(figure: &Figure, grid_width: f64) -> Vec<Ink> {
    let has_few_nodes = figure.nodes.len() <= MOST_NODES_FOR_LONG_LABELS;
    let labels_across = if has_few_nodes { LONG_LABELS_ACROSS } else { LABELS_ACROSS };
    let room = (grid_width / labels_across).clamp(LEAST_LABEL_ROOM, MOST_LABEL_ROOM) as usize;
    let labels = figure.labels_within(room);
    labels.iter().zip(&figure.nodes).map(|(label, node)| ink(label, node.role)).collect()
}

fn margin(figure: &Figure, labels: &[Ink], area: Rect, framing: Framing) -> [f64; 2] {
    let has_room =
        figure.nodes.len() <= MOST_NODES_FOR_MARGIN && area.height >= FEWEST_ROWS_FOR_MARGIN;
    let [across, down] = if has_room && figure.kind == Kind::Dominoes {
        // Faces have their degrees written beside them.
        if area.height > FEWEST_ROWS_FOR_MARGIN { CAPTION_MARGIN } else { SHORT_CAPTION_MARGIN }
    } else if has_room && framing == Framing::Fitted {
        BOX_MARGIN
    } else {
        TIGHT_MARGIN
    };
    let widest_label = labels.iter().map(|label| label.text.width()).max().unwrap_or(0);
    let label_width = widest_label.max(NARROWEST_MARGIN_LABEL);
    [label_width as f64 / 2.0 + across, down]
}

fn plan_input(
    figure: &Figure,
    labels: &[Ink],
    projection: Projection,
    size: [i32; 2],
) -> PlanInput {
    let nodes = figure.nodes.iter().zip(labels).map(|(node, label)| NodeToPlace {
        middle: cell_of(node.at, projection),
        label_width: label.text.width().max(1) as i32,
    });
    let links = figure.edges.iter().map(|edge| edge.canonical(figure.tile_kind)).collect();
    PlanInput {
        size,
        nodes: nodes.collect(),
        links,
        is_one_way: figure.is_one_way(),
        has_words: figure.has_words(),
    }
}

/// Heavier edges come later, and a selected one comes last, so that they lie on top at crossings.
fn edges_in_drawing_order<'a>(figure: &'a Figure, plan: &'a Plan) -> Vec<(&'a Edge, &'a Route)> {
    let mut edges: Vec<_> = figure.edges.iter().zip(&plan.routes).collect();
    edges.sort_by_key(|(edge, _)| (edge.is_selected, edge.stroke));
    edges
}

fn draw_edges(
    viewport: &mut GraphViewport,
    figure: &Figure,
    plan: &Plan,
    edges: &[(&Edge, &Route)],
) {
    // A finished chain needs no bold to tell it from unused tiles, and slants are finer without.
    let is_finished_chain = figure.kind == Kind::Dominoes
        && figure.edges.iter().all(|edge| edge.stroke == Stroke::Bold);
    for (edge, route) in edges {
        let stroke = if is_finished_chain { Stroke::Plain } else { edge.stroke };
        let ends = edge.canonical(figure.tile_kind).map(|node| plan.nodes[node]);
        let is_loop = edge.ends[0] == edge.ends[1];
        if figure.is_one_way()
            && !is_loop
            && let Some((head, shaft)) = route.split_last()
        {
            viewport.draw_edge(edge, stroke, shaft, ends);
            viewport.draw_arrow_into(ends[1], edge, head.cell);
        } else {
            viewport.draw_edge(edge, stroke, route, ends);
            if edge.is_directed {
                viewport.draw_arrow_along(edge, route, ends);
            }
        }
    }
}

fn is_crowded(figure: &Figure, plan: &Plan, area: Rect) -> bool {
    let is_short = area.height < FEWEST_ROWS_TO_LABEL_CROSSINGS;
    figure.edges.len() > MOST_LABELLED_EDGES || (plan.straight_crossings > 0 && is_short)
}

/// The edges on top have the first choice of place, but among words the short edges do, as they
/// have the fewest places. A crowded figure labels only a selected edge, those that stand for
/// several copies, and those that have words.
fn label_edges(
    viewport: &mut GraphViewport,
    figure: &Figure,
    edges: &[(&Edge, &Route)],
    is_crowded: bool,
) {
    let mut in_turn: Vec<_> = edges.iter().rev().collect();
    if figure.has_words() {
        in_turn.sort_by_key(|(edge, route)| (!edge.is_selected, route.len()));
    }
    for (edge, route) in in_turn {
        if !is_crowded || edge.is_selected || edge.copies.all > 1 || edge.word.is_some() {
            viewport.label_edge(edge, &edge_labels(figure, edge), route);
        }
    }
}

/// Ways to label an edge, the fullest first.
fn edge_labels(figure: &Figure, edge: &Edge) -> Vec<String> {
    let mut labels = edge.labels(figure.vocabulary);
    if let Some(word) = &edge.word {
        labels.extend(CUT_WORD_WIDTHS.map(|width| ink(word, edge.role).within(width).text));
        labels.dedup();
    }
    labels
}
