//! A figure as nodes and lines, in the manner of a metro map, with captions beside them.

mod captions;
mod edges;
mod names;
mod viewport;

use std::rc::Rc;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use self::captions::write_captions;
use self::names::{name_cuts, name_rooms};
use self::viewport::GraphViewport;
use super::placement::NodeToPlace;
use super::plan::{EFFORT_PER_PICTURE, Plan, PlanCache, PlanInput};
use super::routing::GridCell;
use super::symbols::LineGlyphs;
use crate::figure::{Figure, Framing, Projection, Stroke};
use crate::files::Point;
use crate::puzzle::Kind;
use crate::tui::paint::hits::Canvas;
use crate::tui::paint::lens::Lens;
use crate::tui::paint::painter::Painter;

/// The size of a cell in the projection's units. It is about twice as tall as it is wide.
const CELL: [f64; 2] = [1.0, 2.0];
/// This is added before rounding down, so that a point on the edge of a cell falls inside it
/// whatever its rounding error.
const ROUNDING_SLACK: f64 = 1e-3;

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

/// The widths of the room that is kept beside each node for its caption, the best first. A face has
/// `deg 3` or `start`, or at least `d3` or `1:2`. A ring has a letter.
const FACE_CAPTION_WIDTHS: &[i32] = &[5, 3];
const RING_CAPTION_WIDTHS: &[i32] = &[1];

/// With more links than this, no grid is worth trying.
const MOST_LINKS: usize = 200;

/// A figure that has been fitted to a grid.
struct FittedGraph {
    labels: Vec<String>,
    projection: Projection,
    plan: Rc<Plan>,
}

/// Draws nothing, and returns false, if the figure would be a tangle.
pub fn draw(painter: &mut Painter, area: Rect, figure: &Figure, lens: Lens) -> bool {
    // The grid holds the whole figure, so it is larger than the area when the user has zoomed in.
    let area_size = [f64::from(area.width), f64::from(area.height)];
    let window = lens.camera.window(area_size);
    let grid_size = window.zoomed_size.map(f64::round);
    let first_cell = window.corner.map(f64::round);

    let rooms = name_rooms(figure.nodes.len(), grid_size[0] as usize);
    let margin = margin(figure, rooms[0], area, lens.framing);
    let projection = Projection::new(lens.framing, &figure.places(), in_units(grid_size), margin);
    let on_show = projection.seen_from(in_units(first_cell));
    painter.hits.canvas = Some(Canvas { area, projection: on_show, cell: CELL });

    let plans = &mut painter.paint_state.plans;
    let size = grid_size.map(|side| side as i32);
    let Some(fitted) = fit(plans, figure, &rooms, projection, size) else { return false };

    let first_cell = first_cell.map(|at| at as i32);
    let mut viewport = GraphViewport::new(painter, area, first_cell, &fitted.plan.grid);
    draw_fitted(&mut viewport, figure, &fitted);
    true
}

/// Plans the figure with names as long as the first of `rooms` allows. They are cut shorter only if
/// that leaves no plan or a cluttered one, and shorter names do much better. Each cut has an equal
/// share of the effort, and is passed over if longer names have used that up.
fn fit(
    plans: &mut PlanCache,
    figure: &Figure,
    rooms: &[usize],
    projection: Projection,
    size: [i32; 2],
) -> Option<FittedGraph> {
    if figure.edges.len() > MOST_LINKS {
        return None;
    }
    let cuts = name_cuts(figure, rooms);
    let share_of_effort = EFFORT_PER_PICTURE / cuts.len();
    let mut allowed = 0;
    let mut spent = 0;
    let mut best: Option<FittedGraph> = None;
    for labels in cuts {
        allowed += share_of_effort;
        // No tidiness makes up for a name that the reader can no longer find.
        let loses_names = best
            .as_ref()
            .is_some_and(|best| figure.names_lost_in(&labels) > figure.names_lost_in(&best.labels));
        if spent >= allowed || loses_names {
            continue;
        }
        let outcome = plans.get(plan_input(figure, &labels, projection, size, allowed - spent));
        spent += outcome.effort;

        let Some(plan) = outcome.plan else { continue };
        if best.as_ref().is_none_or(|best| plan.is_much_tidier_than(&best.plan)) {
            best = Some(FittedGraph { labels, projection, plan });
        }
        if best.as_ref().is_some_and(|best| best.plan.is_tidy()) {
            break;
        }
    }
    best
}

fn draw_fitted(viewport: &mut GraphViewport, figure: &Figure, fitted: &FittedGraph) {
    let FittedGraph { labels, projection, plan } = fitted;
    for ((node, label), &rect) in figure.nodes.iter().zip(labels).zip(&plan.nodes) {
        viewport.draw_node(node, label, rect, node_outline(figure));
    }
    draw_edges(viewport, figure, plan);
    if let Some((from, to)) = figure.tether {
        viewport.draw_tether(plan.nodes[from].middle(), cell_of(to, *projection));
    }
    write_captions(viewport, figure, plan);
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

fn margin(figure: &Figure, name_room: usize, area: Rect, framing: Framing) -> [f64; 2] {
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
    let widest_label = figure.nodes.iter().map(|node| node.label.width()).max().unwrap_or(0);
    let label_width = widest_label.min(name_room).max(NARROWEST_MARGIN_LABEL);
    [label_width as f64 / 2.0 + across, down]
}

fn plan_input(
    figure: &Figure,
    labels: &[String],
    projection: Projection,
    size: [i32; 2],
    most_effort: usize,
) -> PlanInput {
    let nodes = figure.nodes.iter().zip(labels).map(|(node, label)| NodeToPlace {
        middle: cell_of(node.at, projection),
        label_width: label.width().max(1) as i32,
    });
    let links = figure.edges.iter().map(|edge| edge.canonical(figure.tile_kind)).collect();
    PlanInput {
        size,
        nodes: nodes.collect(),
        links,
        is_one_way: figure.is_one_way(),
        caption_widths: figure.kind.pick(RING_CAPTION_WIDTHS, FACE_CAPTION_WIDTHS),
        has_words: figure.has_words(),
        most_effort,
    }
}

fn draw_edges(viewport: &mut GraphViewport, figure: &Figure, plan: &Plan) {
    for (edge, route) in figure.edges.iter().zip(&plan.routes) {
        viewport.draw_edge(edge, route);

        let ends = edge.canonical(figure.tile_kind).map(|node| plan.nodes[node]);
        let is_loop = edge.ends[0] == edge.ends[1];
        if figure.is_one_way()
            && !is_loop
            && let Some(head) = route.last()
        {
            viewport.draw_arrow_into(ends[1], edge, head.cell);
        } else if edge.is_directed {
            viewport.draw_arrow_along(edge, route, ends);
        }
    }
}
