//! Where the last frame put things. The mouse is tested against this, so it agrees with the drawing.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::figure::Projection;
use crate::files::Point;
use crate::puzzle::Pair;
use crate::search::Pick;
use crate::tui::commands::Command;

/// What a click on a region means.
#[derive(Clone, Copy)]
pub enum Target {
    Run(&'static Command),
    /// An item of the dialog's or the mode's list.
    Choose(usize),
    Pick(Pick),
    /// A tile of the tray.
    NewTile(Pair),
    /// The background of a figure.
    Canvas,
    /// A step of the search to go to.
    Step(u64),
    /// One cell of the scrubber, and its step.
    Scrub(u64),
    /// A region that does nothing, and hides those beneath it.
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

/// The part of a list that is on show.
#[derive(Clone, Default)]
pub struct ShownPart {
    pub shown: Range<usize>,
    /// The length of the whole list.
    pub total: usize,
}

/// What a frame drew and where, for the mouse and for the commands that move or scroll.
#[derive(Clone, Default)]
pub struct Hits {
    /// Later regions lie on top.
    pub regions: Vec<(Rect, Target)>,
    pub canvas: Option<Canvas>,
    /// Whether pictures are drawn in pixels where they can be.
    pub has_pixels: bool,
    pub chain: ShownPart,
    /// How many columns the list of tiles has.
    pub tiles_in_a_row: usize,
    pub dialog: Rect,
    pub dialog_rows: ShownPart,
}

impl Canvas {
    /// The point of the figure that lies under the middle of a cell.
    pub fn point(&self, cell: Position) -> Point {
        let column = f64::from(cell.x) - f64::from(self.area.x);
        let row = f64::from(cell.y) - f64::from(self.area.y);
        self.projection.point([(column + 0.5) * self.cell[0], (row + 0.5) * self.cell[1]])
    }
}

impl Hits {
    /// The target of the topmost region that holds `cell`.
    pub fn at(&self, cell: Position) -> Option<Target> {
        let (_, target) = self.regions.iter().rfind(|(area, _)| area.contains(cell))?;
        Some(*target)
    }

    /// The step under a drag of the scrubber, however far the pointer strays from it.
    pub fn scrubbed(&self, column: u16) -> Option<u64> {
        let distances_and_steps = self.regions.iter().filter_map(|&(area, target)| match target {
            Target::Scrub(step) => Some((area.x.abs_diff(column), step)),
            _ => None,
        });
        let (_, nearest_step) = distances_and_steps.min()?;
        Some(nearest_step)
    }
}
