//! What a shortened search says where it leaves steps out.

use super::counted::CountedSearch;
use crate::export::slide::Subject;
use crate::figure::vector::{Drawing, Outline, Pen, VectorColour};
use crate::figure::{Role, font};
use crate::puzzle::Algorithm;
use crate::words::{count, grouped, list, roughly};

/// The band that holds a gap's words in an animation, in pixels.
const BAND_HEIGHT: f64 = 96.0;
const BAND_PADDING: f64 = 25.0;
const BAND_FONT: f64 = 21.0;
const LINE_SPACING: f64 = 28.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The last step before it.
    pub after: u64,
    pub text: String,
}

impl Gap {
    /// The steps that come after the one that is `shown`, as far as `last_skipped`.
    pub(super) fn between(
        shown: &CountedSearch,
        last_skipped: &CountedSearch,
        algorithm: &Algorithm,
    ) -> Self {
        let mut events = Vec::new();
        for &event in &algorithm.events {
            let number = last_skipped.tally.of(event) - shown.tally.of(event);
            if number > 0 {
                events.push(event.counted(number, shown.search.vocabulary()));
            }
        }

        let mut text = format!("Skipped {}", count(last_skipped.step - shown.step, "step"));
        if !events.is_empty() {
            text += &format!(", with {}", list(events));
        }
        text += ".";
        if let Some(fatal_step) = last_skipped.search.fatal_step()
            && fatal_step <= shown.step
        {
            text += &format!(" All follow from the bad choice at step {}.", grouped(fatal_step));
        }
        Self { after: shown.step, text }
    }

    /// All the steps after the last that was reached.
    pub(super) fn out_of_reach(last: &CountedSearch) -> Self {
        let mut text = "The end is out of reach: ".to_owned();
        match last.search.last_step() {
            Some(end) => text += &format!("the search takes {} steps.", roughly(end)),
            None => text += &format!("the search goes on past step {}.", grouped(last.step)),
        }
        if let Some(fatal_step) = last.search.fatal_step() {
            text += &format!(" It has yet to undo the bad choice at step {}.", grouped(fatal_step));
        }
        Self { after: last.step, text }
    }

    /// Lays its words over the sentence of a narrated slide, on a band that no step has.
    pub fn draw_over(&self, drawing: &mut Drawing) {
        let [width, height] = Subject::NARRATED_SIZE;
        let centre = [width / 2.0, height - BAND_HEIGHT / 2.0];
        let half_size = [width / 2.0, BAND_HEIGHT / 2.0];
        let band = Outline::RoundedBox { centre, half_size, corner_radius: 0.0 };
        drawing.add(band, Pen::Fill, Role::Accent);

        let lines = font::wrapped(&self.text, BAND_FONT, width - 2.0 * BAND_PADDING);
        let [x, mut y] = centre;
        y -= LINE_SPACING * (lines.len() - 1) as f64 / 2.0;
        for line in lines {
            drawing.text(line, [x, y], BAND_FONT, VectorColour::Paper);
            y += LINE_SPACING;
        }
    }
}
