//! Where the last frame put things. The mouse is tested against this, so it agrees with the drawing.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::figure::Projection;
use crate::files::Point;
use crate::search::Pick;
use crate::tui::commands::Command;

#[derive(Clone, Copy)]
pub enum Target {
    Run(&'static Command),
    /// An item of the dialog's or the mode's list.
    Choose(usize),
    Pick(Pick),
    Canvas,
    Step(u64),
    /// One cell of the scrubber, and its step.
    Scrub(u64),
    /// Covers whatever lies beneath it.
    Inert,
}

/// Where a figure lies on the screen.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub area: Rect,
    pub projection: Projection,
    /// The size of a cell in the projection's units.
    pub cell: [f64; 2],
}

#[derive(Clone, Default)]
pub struct Hits {
    /// Later regions lie on top.
    pub regions: Vec<(Rect, Target)>,
    pub canvas: Option<Canvas>,
    pub has_pixels: bool,
    /// The part of the chain on show, and the length of the whole.
    pub chain: (Range<usize>, usize),
    pub tiles_in_a_row: usize,
    pub dialog: Rect,
    /// The rows of a dialog on show, and how many it has.
    pub dialog_rows: (usize, usize),
}

impl Canvas {
    pub fn point(&self, cell: Position) -> Point {
        let offset = [
            f64::from(cell.x) - f64::from(self.area.x),
            f64::from(cell.y) - f64::from(self.area.y),
        ];
        self.projection.point([0, 1].map(|axis| (offset[axis] + 0.5) * self.cell[axis]))
    }
}

impl Hits {
    pub fn at(&self, cell: Position) -> Option<Target> {
        self.regions.iter().rev().find(|(area, _)| area.contains(cell)).map(|&(_, target)| target)
    }

    /// The step under a drag of the scrubber, however far the pointer strays from it.
    pub fn scrubbed(&self, column: u16) -> Option<u64> {
        let cells = self.regions.iter().filter_map(|&(area, target)| match target {
            Target::Scrub(step) => Some((area.x.abs_diff(column), step)),
            _ => None,
        });
        cells.min().map(|(_, step)| step)
    }
}
