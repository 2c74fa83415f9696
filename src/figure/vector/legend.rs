//! The lines of keys that explain a picture's marks and strokes.

use std::f64::consts::PI;

use super::drawing::Drawing;
use super::ring::DrawnRing;
use super::shape::{Outline, Pen, VectorColour};
use crate::figure::layout::geometry::{Spot, X, on_circle};
use crate::figure::{
    Figure, Legend, LegendEntry, LegendSample, Mark, Role, Stroke, Symbol, font, group_tag,
};
use crate::puzzle::Kind;

/// A legend that is too long for one line takes several, in text of this share of the size.
const WRAPPED_TEXT_SHARE: f64 = 0.8;
const MOST_LINES: usize = 2;

// These are in sizes of the text.
const LINE_SPACING: f64 = 1.45;
/// The space after each sample, and between two entries.
const SAMPLE_GAP: f64 = 0.35;
const ENTRY_GAP: f64 = 1.3;
const STROKE_LENGTH: f64 = 1.7;
const SHAPE_WIDTH: f64 = 1.5;
const DOT_RADIUS: f64 = 0.3;
const PLAIN_LINE: f64 = 1.0 / 7.0;
const FACE_HALF_SIZE: Spot = [0.5, 0.5];
const TILE_HALF_SIZE: Spot = [0.7, 0.4];
const CORNER_RADIUS: f64 = 0.15;

const UP: f64 = -PI / 2.0;
const UP_AND_RIGHT: f64 = -PI / 4.0;

impl Drawing {
    /// The legend of a figure, as this drawing of it shows it.
    pub fn legend_of(&self, figure: &Figure) -> Legend {
        let legend = figure.legend();
        if !self.is_interlocked {
            return legend;
        }
        legend.redrawn(|symbol| match symbol {
            Symbol::Stroke(Stroke::Dashed | Stroke::Plain) => None,
            Symbol::Stroke(Stroke::Bold | Stroke::Double) => Some(Symbol::LinkDot),
            _ => Some(symbol),
        })
    }

    /// Writes the legend of a figure that has been placed in this drawing, with that of any row or
    /// tree. It is centred on a spot, in text of up to this size.
    pub fn write_legend(&mut self, figure: &Figure, mut legend: Legend, centre: Spot, size: f64) {
        legend.extend(&self.legend);
        let fits_one_line = lines_of(&legend, self.size[X] / size).len() <= 1;
        let size = if fits_one_line { size } else { WRAPPED_TEXT_SHARE * size };
        let mut lines = lines_of(&legend, self.size[X] / size);
        lines.truncate(MOST_LINES);

        let [middle, y] = centre;
        let mut y = y - LINE_SPACING * size * (lines.len() as f64 - 1.0) / 2.0;
        for line in lines {
            let width: f64 = line.iter().map(|entry| entry_width(entry)).sum();
            let mut left = middle - size * (width - ENTRY_GAP) / 2.0;
            for entry in line {
                self.write_entry(figure, entry, [left, y], size);
                left += size * entry_width(entry);
            }
            y += LINE_SPACING * size;
        }
    }

    /// One entry of a legend, in a picture of this height that is just wide enough for it.
    pub fn of_legend_entry(figure: &Figure, entry: &LegendEntry, size: f64, height: f64) -> Self {
        let mut drawing = Self::new([size * entry_width(entry), height]);
        drawing.write_entry(figure, entry, [size * ENTRY_GAP / 2.0, height / 2.0], size);
        drawing
    }

    fn write_entry(&mut self, figure: &Figure, entry: &LegendEntry, start: Spot, size: f64) {
        let [mut left, y] = start;
        for &sample in &entry.samples {
            let width = size * symbol_width(sample.symbol);
            self.sample(figure, sample, [left + width / 2.0, y], size);
            left += width + size * SAMPLE_GAP;
        }
        let middle = left + font::width(entry.meaning, size) / 2.0;
        self.text(entry.meaning, [middle, y], size, Role::Muted);
    }

    fn sample(&mut self, figure: &Figure, sample: LegendSample, centre: Spot, size: f64) {
        let LegendSample { symbol, role } = sample;
        let [x, y] = centre;
        match symbol {
            Symbol::Word(word) => self.text(word, centre, size, role),
            Symbol::GroupLetter(group) => self.text(group_tag(group).0, centre, size, role),
            Symbol::Stroke(stroke) => {
                let reach = STROKE_LENGTH * size / 2.0;
                self.stroke(vec![[x - reach, y], [x + reach, y]], stroke, role, PLAIN_LINE * size);
            }
            Symbol::Mark(mark) => self.mark_sample(figure, mark, role, centre, size),
            Symbol::LinkDot => {
                self.add(Outline::circle(centre, DOT_RADIUS * size), Pen::Fill, role);
            }
            Symbol::Tile => self.ivory_sample(TILE_HALF_SIZE, CORNER_RADIUS, role, centre, size),
            Symbol::StackTop => self.stack_top(centre, size, role),
            Symbol::TreeNode(standing) => self.tree_node_sample(standing, centre, size),
        }
    }

    /// A small tile or face. Its half size and its corner's radius are in sizes of the text.
    fn ivory_sample(&mut self, half_size: Spot, corner: f64, role: Role, centre: Spot, size: f64) {
        let half_size = half_size.map(|half| half * size);
        let outline = Outline::rounded_box(centre, half_size, corner * size);
        self.add(outline.clone(), Pen::Fill, VectorColour::Ivory);
        self.add(outline, Pen::Line(PLAIN_LINE * size), role);
    }

    /// A small ring, face or vertex that bears a mark.
    fn mark_sample(&mut self, figure: &Figure, mark: Mark, role: Role, centre: Spot, size: f64) {
        match figure.kind {
            Kind::Rings => {
                let ring = DrawnRing { centre, role, is_open: mark == Mark::Opened };
                let radius = 0.55 * size;
                let thickness = size / 6.0;
                self.ring(ring, [radius; 2], thickness, UP);
            }
            Kind::Dominoes => {
                let corner = figure.vocabulary.pick(CORNER_RADIUS, FACE_HALF_SIZE[X]);
                self.ivory_sample(FACE_HALF_SIZE, corner, role, centre, size);
            }
        }

        let badge_centre = on_circle(centre, 0.7 * size, UP_AND_RIGHT);
        let badge_radius = 0.42 * size;
        self.badge(mark, role, badge_centre, badge_radius);
    }
}

/// The entries in lines of up to `most_width`. Like the widths below, it is in sizes of the text.
fn lines_of(legend: &Legend, most_width: f64) -> Vec<Vec<&LegendEntry>> {
    let mut lines: Vec<Vec<&LegendEntry>> = Vec::new();
    let mut line_width = 0.0;
    for entry in &legend.entries {
        line_width += entry_width(entry);
        match lines.last_mut() {
            Some(line) if line_width <= most_width => line.push(entry),
            _ => {
                lines.push(vec![entry]);
                line_width = entry_width(entry);
            }
        }
    }
    lines
}

/// It includes the gap after the entry.
fn entry_width(entry: &LegendEntry) -> f64 {
    let samples = entry.samples.iter().map(|sample| symbol_width(sample.symbol) + SAMPLE_GAP);
    samples.sum::<f64>() + font::width(entry.meaning, 1.0) + ENTRY_GAP
}

fn symbol_width(symbol: Symbol) -> f64 {
    match symbol {
        Symbol::Word(word) => font::width(word, 1.0),
        Symbol::GroupLetter(group) => font::width(&group_tag(group).0, 1.0),
        Symbol::Stroke(_) => STROKE_LENGTH,
        Symbol::LinkDot => 2.0 * DOT_RADIUS,
        Symbol::Mark(_) | Symbol::Tile | Symbol::StackTop | Symbol::TreeNode(_) => SHAPE_WIDTH,
    }
}
