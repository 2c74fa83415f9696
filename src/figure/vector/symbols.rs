//! Small parts that graphs, chains and legends share: styled lines, arrowheads, badges and the
//! faces of tiles.

use std::f64::consts::PI;

use super::drawing::Drawing;
use super::shape::{Outline, Pen, VectorColour};
use crate::figure::layout::geometry::{
    AXES, LineSegment, Spot, Spots, X, Y, bearing, distance, on_circle,
};
use crate::figure::{Half, Mark, Role, Stroke};

/// The width of each style of line, in widths of a plain one.
const DASHED_WIDTH: f64 = 1.15;
const BOLD_WIDTH: f64 = 2.3;
const DOUBLE_WIDTH: f64 = 3.0;
/// Half the width of an arrowhead, as a share of its length.
const ARROWHEAD_SPREAD: f64 = 0.45;

/// Pips cannot be told apart on a face whose half height is less, so it shows its number.
const LEAST_HALF_HEIGHT_FOR_PIPS: f64 = 8.0;
/// In half heights of a face.
const PIP_PITCH: f64 = 0.52;
const PIP_RADIUS: f64 = 0.19;
const FACE_TEXT_SIZE: f64 = 1.15;
const LARGEST_FACE_TEXT: f64 = 26.0;

impl Drawing {
    /// A line in one of the styles of edge. `plain_width` is how wide a plain one would be.
    pub(super) fn stroke(&mut self, curve: Spots, stroke: Stroke, role: Role, plain_width: f64) {
        let path = Outline::Path(curve);
        match stroke {
            Stroke::Dashed => self.add(path, Pen::Dashes(DASHED_WIDTH * plain_width), role),
            Stroke::Plain => self.add(path, Pen::Line(plain_width), role),
            Stroke::Bold => self.add(path, Pen::Line(BOLD_WIDTH * plain_width), role),
            Stroke::Double => {
                self.add(path.clone(), Pen::Line(DOUBLE_WIDTH * plain_width), role);
                self.add(path, Pen::Line(plain_width), VectorColour::Paper);
            }
        }
    }

    /// A triangle whose outline starts at its tip.
    pub(super) fn arrowhead(&mut self, [base, tip]: LineSegment, colour: impl Into<VectorColour>) {
        let half_width = ARROWHEAD_SPREAD * distance(base, tip);
        let sideways = bearing(base, tip) + PI / 2.0;
        let left = on_circle(base, half_width, sideways);
        let right = on_circle(base, -half_width, sideways);
        self.add(Outline::Path(vec![tip, left, right]), Pen::Fill, colour);
    }

    /// The pointer that lies after Hierholzer's stack, and points back at its top.
    pub(super) fn stack_top(&mut self, [x, y]: Spot, length: f64, role: Role) {
        self.arrowhead([[x + length / 2.0, y], [x - length / 2.0, y]], role);
    }

    /// The sign for a node's mark, if it has one: `!` in a disc for a fault, or a square if settled.
    pub(super) fn badge(&mut self, mark: Mark, role: Role, centre: Spot, radius: f64) {
        match mark {
            Mark::Fault => {
                let text_size = 1.6 * radius;
                self.add(Outline::circle(centre, radius), Pen::Fill, role);
                self.text('!', centre, text_size, VectorColour::Paper);
            }
            Mark::Settled => {
                let half_side = 0.75 * radius;
                let corner_radius = 1.0;
                let square = Outline::rounded_box(centre, [half_side; 2], corner_radius);
                self.add(square, Pen::Fill, role);
            }
            Mark::Plain | Mark::Opened => {}
        }
    }

    /// The pips or the label of one half of a tile, within `half_size` of its centre.
    pub(super) fn face(&mut self, face: &Half, centre: Spot, half_size: Spot) {
        let half_height = half_size[Y];
        if let Some(pips) = face.pips
            && half_height >= LEAST_HALF_HEIGHT_FOR_PIPS
        {
            for pip in pips.cells() {
                self.pip(pip, centre, half_height);
            }
        } else {
            let size = (FACE_TEXT_SIZE * half_height).min(LARGEST_FACE_TEXT);
            let most_width = 1.8 * half_size[X];
            self.text_within(&face.label, centre, size, most_width, VectorColour::Pip);
        }
    }

    /// The pip in this column and row of a face's three by three grid.
    fn pip(&mut self, cell: [u16; 2], face_centre: Spot, half_height: f64) {
        let centre = AXES.map(|axis| {
            let cells_from_middle = f64::from(cell[axis]) - 1.0;
            face_centre[axis] + cells_from_middle * PIP_PITCH * half_height
        });
        self.add(Outline::circle(centre, PIP_RADIUS * half_height), Pen::Fill, VectorColour::Pip);
    }
}
