//! A picture as a list of shapes, with what a click on each part of it means.

use super::shape::{Outline, Pen, VectorColour, VectorShape};
use crate::figure::layout::geometry::Spot;
use crate::figure::{Legend, font};
use crate::search::Pick;

/// Text that is too wide shrinks to no less than this share of its size, and is then cut short.
const SMALLEST_TEXT_SHARE: f64 = 0.6;
/// Text that is cut short keeps at least this many letters.
const FEWEST_LETTERS: usize = 3;
/// Text may be this much too wide and still not be cut short.
const WIDTH_TOLERANCE: f64 = 1.0;
/// Keeps empty text from causing a division by zero.
const LEAST_TEXT_WIDTH: f64 = 0.1;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Pick(Pick),
    Step(u64),
}

/// A box that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchArea {
    pub centre: Spot,
    pub half_size: Spot,
    pub touch: Touch,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub size: Spot,
    /// Later shapes lie on top.
    pub shapes: Vec<VectorShape>,
    /// Later areas lie on top.
    pub touch_areas: Vec<TouchArea>,
    /// Rings that pass through each other have no lines between them, cut or whole.
    pub is_interlocked: bool,
    /// Whether its nodes had too little room to be read, so that text would serve better.
    pub is_cramped: bool,
    /// Explains the row of tiles or the tree that it shows. For a graph, see [`Self::legend_of`].
    pub legend: Legend,
}

impl Drawing {
    pub fn new(size: Spot) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn add(&mut self, outline: Outline, pen: Pen, colour: impl Into<VectorColour>) {
        self.shapes.push(VectorShape::Outline { outline, pen, colour: colour.into() });
    }

    pub(super) fn add_touch(&mut self, centre: Spot, half_size: Spot, touch: Touch) {
        self.touch_areas.push(TouchArea { centre, half_size, touch });
    }

    pub fn text(
        &mut self,
        text: impl ToString,
        centre: Spot,
        size: f64,
        colour: impl Into<VectorColour>,
    ) {
        let text = text.to_string();
        self.shapes.push(VectorShape::Text { text, centre, size, colour: colour.into() });
    }

    /// As [`Self::text`], made smaller and then shorter until it is no wider than `most_width`.
    pub(super) fn text_within(
        &mut self,
        text: &str,
        centre: Spot,
        size: f64,
        most_width: f64,
        colour: impl Into<VectorColour>,
    ) {
        let size_that_fits = most_width / font::width(text, 1.0).max(LEAST_TEXT_WIDTH);
        let size = size.min(size_that_fits).max(size * SMALLEST_TEXT_SHARE);
        self.text(shortened(text, size, most_width), centre, size, colour);
    }

    /// Copies the shapes and the legend of another drawing into this one, with its top left corner
    /// at `corner`.
    pub fn place(&mut self, mut other: Self, corner: Spot) {
        for shape in &mut other.shapes {
            shape.translate(corner);
        }
        self.shapes.append(&mut other.shapes);
        self.legend.extend(&other.legend);
    }

    /// Whether the built-in font has every letter of it.
    pub fn is_lettered(&self) -> bool {
        self.shapes.iter().all(|shape| match shape {
            VectorShape::Text { text, .. } => font::covers(text),
            VectorShape::Outline { .. } => true,
        })
    }
}

/// The whole of `text` if it fits, and otherwise its start and an ellipsis.
fn shortened(text: &str, size: f64, most_width: f64) -> String {
    let is_too_wide = |shown: &str| font::width(shown, size) > most_width + WIDTH_TOLERANCE;
    let mut kept = text.to_owned();
    let mut shown = text.to_owned();
    while is_too_wide(&shown) && kept.chars().count() > FEWEST_LETTERS {
        kept.pop();
        shown = format!("{kept}…");
    }
    shown
}
