//! A step's pictures for a phone, where a whole slide would shrink past reading.
//!
//! The graph and the chain are each drawn as wide as the screen, and as tall as their labels need.
//! One that is too crowded for that is drawn wider, and the reader pans it.

use crate::export::slide::{Slide, Subject};
use crate::figure::layout::geometry::{Spot, X};
use crate::figure::vector::{CentredBox, Drawing, VectorShape};
use crate::figure::{Chain, LegendEntry, font};

/// The width of a small phone, in CSS pixels.
const WIDTH: f64 = 360.0;
/// Any smaller text is enlarged to this size.
const SMALLEST_TEXT: f64 = 12.0;
/// A label of this size has the room around it to be enlarged so.
const SMALLEST_DRAWN_TEXT: f64 = 10.0;

/// The sizes that are tried, in order.
const GRAPH_SIZES: [Spot; 7] = [
    [WIDTH, 280.0],
    [WIDTH, 340.0],
    [WIDTH, 400.0],
    [520.0, 400.0],
    [720.0, 560.0],
    [1000.0, 800.0],
    [1500.0, 1200.0],
];
const CHAIN_SIZES: [Spot; 10] = [
    [WIDTH, 70.0],
    [WIDTH, 120.0],
    [WIDTH, 180.0],
    [WIDTH, 260.0],
    [WIDTH, 340.0],
    [WIDTH, 460.0],
    [WIDTH, 620.0],
    [720.0, 620.0],
    [1500.0, 620.0],
    [6000.0, 620.0],
];

const LEGEND_TEXT: f64 = 13.0;
const LEGEND_HEIGHT: f64 = 26.0;

/// The sizes that every step of an export is drawn at, so that its pictures hold still.
pub struct PhoneLayout {
    graph_size: Spot,
    chain_size: Spot,
}

pub struct PhonePictures {
    pub graph: Drawing,
    /// Each entry is a picture of its own, so that the legend can wrap.
    pub legend: Vec<(LegendEntry, Drawing)>,
    pub chain: Option<Drawing>,
}

impl PhoneLayout {
    pub fn new(subject: &Subject, slides: &[Slide]) -> Self {
        let figure = slides.last().map(|slide| subject.figure(&slide.moment.scene));
        let graph_size =
            first_legible(&GRAPH_SIZES, |size| Some(Drawing::fitted(figure.as_ref()?, size).0));

        let chain = slides.iter().rev().find_map(|slide| Chain::of(&slide.moment.scene, None));
        let chain_size =
            first_legible(&CHAIN_SIZES, |size| Drawing::of_chain(chain.as_ref()?, size));
        Self { graph_size, chain_size }
    }

    pub fn draw(&self, subject: &Subject, slide: &Slide) -> PhonePictures {
        let figure = subject.figure(&slide.moment.scene);
        let (graph, _) = Drawing::fitted(&figure, self.graph_size);
        let chain = Chain::of(&slide.moment.scene, None);
        let chain = chain.and_then(|chain| Drawing::of_chain(&chain, self.chain_size));

        let mut whole_legend = graph.legend_of(&figure);
        if let Some(chain) = &chain {
            whole_legend.extend(&chain.legend);
        }
        let mut legend = Vec::new();
        for entry in whole_legend.entries {
            let drawing = Drawing::of_legend_entry(&figure, &entry, LEGEND_TEXT, LEGEND_HEIGHT);
            legend.push((entry, with_text_enlarged(drawing)));
        }
        PhonePictures {
            graph: with_text_enlarged(graph),
            legend,
            chain: chain.map(with_text_enlarged),
        }
    }
}

pub fn needs_panning(drawing: &Drawing) -> bool {
    drawing.size[X] > WIDTH
}

/// The first size at which the labels can be read, or else the last.
fn first_legible(sizes: &[Spot], draw: impl Fn(Spot) -> Option<Drawing>) -> Spot {
    let mut sizes_that_do = sizes.iter().filter(|&&size| draw(size).is_some_and(is_legible));
    *sizes_that_do.next().unwrap_or(&sizes[sizes.len() - 1])
}

/// Whether its labels are large enough, and clear of each other.
fn is_legible(drawing: Drawing) -> bool {
    let mut earlier: Vec<CentredBox> = Vec::new();
    for shape in &drawing.shapes {
        let VectorShape::Text { text, centre, size, .. } = shape else { continue };
        // A lone sign, such as the one on a badge, is narrow enough to be enlarged from any size.
        if !text.chars().any(char::is_alphanumeric) {
            continue;
        }
        let half_size = [font::width(text, *size) / 2.0, font::BASELINE * size];
        let bounds = CentredBox { centre: *centre, half_size };
        if *size < SMALLEST_DRAWN_TEXT || earlier.iter().any(|other| bounds.overlaps(other)) {
            return false;
        }
        earlier.push(bounds);
    }
    true
}

fn with_text_enlarged(mut drawing: Drawing) -> Drawing {
    for shape in &mut drawing.shapes {
        if let VectorShape::Text { size, .. } = shape {
            *size = size.max(SMALLEST_TEXT);
        }
    }
    drawing
}
