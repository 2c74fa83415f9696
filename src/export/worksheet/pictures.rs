//! A worksheet's pictures.
//!
//! A picture as wide as paper is too small to read when it is shrunk to a phone. So each is drawn a
//! second time for that width, and the style sheet shows one of the two. One that cannot be drawn
//! so narrow keeps its size there, and scrolls sideways.

use super::block::{Block, PAGE_WIDTH};
use super::prose;
use crate::export::slide::Subject;
use crate::export::svg::document;
use crate::figure::vector::{Drawing, VectorShape};
use crate::figure::{Chain, Figure};
use crate::puzzle::Scene;

/// What a screen of 390 pixels has between its margins.
const PHONE_WIDTH: f64 = 358.0;
const SMALLEST_ON_PAPER: f64 = 10.0;
const SMALLEST_ON_PHONE: f64 = 12.0;

/// The space above and below a picture.
const PADDING: f64 = 8.0;

/// A graph's height is this many times the square root of its parts, which gives each part about
/// the same area. Its nodes and edges are its parts.
const HEIGHT_PER_ROOT: f64 = 48.0;
const LOWEST_GRAPH: f64 = 150.0;
const TALLEST_GRAPH: f64 = 520.0;
/// On a phone a graph is this much taller, to make up for its width.
const PHONE_STRETCH: f64 = 1.4;
/// A graph is drawn for a phone only if it has no more than this many edges, and its labels would
/// be no wider than this side by side.
const MOST_PHONE_EDGES: usize = 45;
const MOST_PHONE_LABEL_WIDTH: f64 = 1.2 * PHONE_WIDTH;

/// A chain gets the first of these heights at which it can be read.
const CHAIN_HEIGHTS: [f64; 9] = [64.0, 96.0, 128.0, 170.0, 220.0, 280.0, 350.0, 430.0, 520.0];

pub fn graph(subject: &Subject, scene: &Scene, title: &str) -> Block {
    let mut figure = subject.figure(scene);
    // Only some puzzles can be drawn as rings that pass through each other. Lines serve for all, so
    // the puzzles of a sheet look alike, and a pencil can cross a link out.
    figure.may_interlock = false;

    let parts = (figure.nodes.len() + figure.edges.len()) as f64;
    let height = (HEIGHT_PER_ROOT * parts.sqrt()).clamp(LOWEST_GRAPH, TALLEST_GRAPH).round();
    let (wide, _) = Drawing::fitted(&figure, [PAGE_WIDTH, height]);
    block(&wide, graph_for_phone(&figure, height), title)
}

fn graph_for_phone(figure: &Figure, height_on_paper: f64) -> Option<Drawing> {
    let label_width: f64 = figure.nodes.iter().map(|node| prose::width(&node.label)).sum();
    if figure.edges.len() > MOST_PHONE_EDGES || label_width > MOST_PHONE_LABEL_WIDTH {
        return None;
    }
    let height = (PHONE_STRETCH * height_on_paper).round();
    let (narrow, _) = Drawing::fitted(figure, [PHONE_WIDTH, height]);
    if is_legible(&narrow, SMALLEST_ON_PAPER) { Some(narrow) } else { None }
}

/// `None` if it is too long to be read on paper.
pub fn chain(chain: &Chain, title: &str) -> Option<Block> {
    let wide = legible_chain(chain, PAGE_WIDTH, SMALLEST_ON_PAPER)?;
    let narrow = legible_chain(chain, PHONE_WIDTH, SMALLEST_ON_PHONE);
    Some(block(&wide, narrow, title))
}

fn legible_chain(chain: &Chain, width: f64, smallest_text: f64) -> Option<Drawing> {
    CHAIN_HEIGHTS
        .into_iter()
        .filter_map(|height| Drawing::of_chain(chain, [width, height]))
        .find(|drawing| is_legible(drawing, smallest_text))
}

fn is_legible(drawing: &Drawing, smallest_text: f64) -> bool {
    drawing.shapes.iter().all(|shape| match shape {
        VectorShape::Text { size, .. } => *size >= smallest_text,
        VectorShape::Outline { .. } => true,
    })
}

fn block(wide: &Drawing, narrow: Option<Drawing>, title: &str) -> Block {
    let [_, height] = wide.size;
    let wide = document(wide, title);
    let markup = match narrow {
        Some(narrow) => format!(
            "<figure class=\"wide\">{wide}</figure>\n<figure class=\"narrow\">{}</figure>\n",
            document(&narrow, title)
        ),
        None => format!("<figure class=\"scrolls\">{wide}</figure>\n"),
    };
    Block { markup, height: height + 2.0 * PADDING }
}
