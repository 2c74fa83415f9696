//! The line of keys that explains a figure's marks and strokes.

use std::f64::consts::PI;

use super::drawing::Drawing;
use super::ring::DrawnRing;
use crate::figure::layout::geometry::{Spot, on_circle};
use crate::figure::{Figure, LegendEntry, LegendSample, Mark, Role, Stroke, font};

/// The room for a key's sample, and the spare room that each key has, in sizes of the text.
const SAMPLE_WIDTH: f64 = 2.4;
const ENTRY_SPACING: f64 = 1.6;
/// A sample of a line stops this far short of each end of its room.
const LINE_INSET: f64 = 4.0;
/// The space between a sample and its meaning.
const MEANING_GAP: f64 = 3.0;

const UP: f64 = -PI / 2.0;
const UP_AND_RIGHT: f64 = -PI / 4.0;

impl Drawing {
    /// The entries of a figure's legend that explain something in this drawing of it.
    pub fn legend_of(&self, figure: &Figure) -> Vec<LegendEntry> {
        let mut entries = figure.legend.clone();
        if self.is_interlocked {
            entries.retain(|entry| !entry.explains(Stroke::Dashed));
        }
        entries
    }

    /// One line of entries, centred on a spot, in text of this size.
    pub fn legend(&mut self, entries: &[LegendEntry], [middle, y]: Spot, size: f64) {
        let sample_width = SAMPLE_WIDTH * size;
        let entry_width = |entry: &LegendEntry| {
            sample_width + font::width(entry.meaning, size) + ENTRY_SPACING * size
        };
        let total_width: f64 = entries.iter().map(entry_width).sum();
        let mut left = middle - total_width / 2.0;
        for entry in entries {
            self.sample(entry.sample, entry.role, [left, y], size);
            let meaning_left = left + sample_width + MEANING_GAP;
            let meaning_middle = meaning_left + font::width(entry.meaning, size) / 2.0;
            self.text(entry.meaning, [meaning_middle, y], size, Role::Muted);
            left += entry_width(entry);
        }
    }

    fn sample(&mut self, sample: LegendSample, role: Role, [left, y]: Spot, size: f64) {
        let width = SAMPLE_WIDTH * size;
        let centre = [left + width / 2.0, y];
        match sample {
            LegendSample::Degree => self.text(LegendSample::DEGREE_WORD, centre, size, role),
            LegendSample::InAndOut => {
                // It is wider than the other samples, so it reaches into the room before it.
                let half_width = font::width(LegendSample::IN_AND_OUT, size) / 2.0;
                let centre = [left + width - MEANING_GAP - half_width, y];
                self.text(LegendSample::IN_AND_OUT, centre, size, role);
            }
            LegendSample::Word(word) => self.text(word, centre, size, role),
            LegendSample::Stroke(stroke) => {
                let line = vec![[left + LINE_INSET, y], [left + width - LINE_INSET, y]];
                let plain_width = size / 7.0;
                self.stroke(line, stroke, role, plain_width);
            }
            LegendSample::Mark(mark) => self.mark_sample(mark, role, centre, size),
        }
    }

    /// A small ring that bears a mark.
    fn mark_sample(&mut self, mark: Mark, role: Role, centre: Spot, size: f64) {
        let ring = DrawnRing { centre, role, is_open: mark == Mark::Opened };
        let radius = 0.55 * size;
        let thickness = size / 6.0;
        self.ring(ring, [radius; 2], thickness, UP);

        let badge_centre = on_circle(centre, 0.7 * size, UP_AND_RIGHT);
        let badge_radius = 0.42 * size;
        self.badge(mark, role, badge_centre, badge_radius);
    }
}
