//! What painting keeps from one frame to the next.

use ratatui::layout::Rect;

use super::text::plan::PlanCache;
use crate::figure::vector::Drawing;

/// The state that outlives a frame's painter.
#[derive(Default)]
pub struct PaintState {
    /// The width and height of a cell in pixels, or `None` if pictures are drawn in text.
    pub cell: Option<[u16; 2]>,
    /// The pictures for which the last frame left blank areas.
    pub pictures: Vec<Picture>,
    pub(super) plans: PlanCache,
}

/// A drawing to be shown in pixels, and the cells that it covers.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub area: Rect,
    pub drawing: Drawing,
}
