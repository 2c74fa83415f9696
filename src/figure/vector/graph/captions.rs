//! Words beside nodes and edges, kept clear of the lines and of each other.

use super::Painter;
use crate::figure::layout::geometry::{Spot, distance_to_segment};
use crate::figure::vector::{Ink, Outline, Pen};
use crate::figure::{Role, font};

impl Painter<'_> {
    pub(super) fn caption(&mut self, node: usize) {
        let captions = self.figure.nodes[node].captions();
        self.beside(
            &captions,
            &[self.centres[node]],
            self.bodies[node].map(|half| half + (0.42 * self.radius).max(4.0)),
        );
    }

    /// Writes the fullest of `texts` that fits `clear` of one of the `places`, off the lines if it can.
    pub(super) fn beside(&mut self, texts: &[(String, Role)], places: &[Spot], clear: Spot) {
        let size = (0.72 * self.radius).clamp(11.0, 19.0);
        let mut best: Option<(usize, [Spot; 2], &(String, Role))> = None;
        for (brevity, text) in texts.iter().enumerate() {
            let half = [font::width(&text.0, size) / 2.0 + 1.0, 0.55 * size];
            let sides = [
                [0.0, 1.0],
                [0.0, -1.0],
                [1.0, 0.0],
                [-1.0, 0.0],
                [0.8, 0.8],
                [-0.8, 0.8],
                [0.8, -0.8],
                [-0.8, -0.8],
                [1.0, 1.0],
                [-1.0, 1.0],
                [1.0, -1.0],
                [-1.0, -1.0],
            ];
            for (place, side) in places.iter().flat_map(|place| sides.map(|side| (place, side))) {
                let at = [0, 1].map(|axis| place[axis] + side[axis] * (clear[axis] + half[axis]));
                let overlaps = |[centre, other]: &[Spot; 2]| {
                    (0..2).all(|axis| (at[axis] - centre[axis]).abs() < half[axis] + other[axis])
                };
                let is_inside = (0..2).all(|axis| {
                    (half[axis]..=self.drawing.size[axis] - half[axis]).contains(&at[axis])
                });
                if !is_inside
                    || self.boxes.iter().any(overlaps)
                    || best.is_some_and(|best| best.0 <= brevity)
                {
                    continue;
                }
                let reach = (half[0] - half[1]).max(0.0);
                let probes =
                    [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| [at[0] + share * reach, at[1]]);
                let touched = self.lines.iter().filter(|&&line| {
                    probes.iter().any(|&probe| distance_to_segment(probe, line) < half[1] + 2.0)
                });
                let cost = brevity + 3 * touched.take(4).count();
                best = best.filter(|best| best.0 <= cost).or(Some((cost, [at, half], text)));
            }
        }
        if let Some((cost, [at, half], (text, role))) = best {
            if cost >= 3 {
                self.drawing.add(Outline::Box(at, half, 3.0), Pen::Fill, Ink::Paper);
            }
            self.drawing.text(text, at, size, *role);
            self.boxes.push([at, half]);
        }
    }
}
