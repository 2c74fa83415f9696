//! Where the last frame put things. The mouse is tested against this, so it agrees with the drawing.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::viewport::Viewport;
use crate::dominoes::TileId;
use crate::rings::Ring;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Do(Action),
    Ring(Ring),
    Tile(TileId),
    Canvas,
    /// One cell of the scrubber, and its step.
    Scrub(u64),
    /// Covers whatever lies beneath it.
    Inert,
}

#[derive(Clone, Debug, Default)]
pub struct Hits {
    /// Later regions lie on top.
    pub regions: Vec<(Rect, Target)>,
    pub canvas: Option<Viewport>,
    /// The part of the chain on show, and the length of the whole.
    pub chain: (Range<usize>, usize),
    pub tiles_in_a_row: usize,
    /// The rows of a dialog on show, and how many it has.
    pub dialog_rows: (usize, usize),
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
