//! Which part of a figure is on show.

use crate::figure::{Camera, Framing};

/// How a figure is fitted to its area, and then how the user has zoomed and panned it.
#[derive(Clone, Copy)]
pub struct Lens {
    pub framing: Framing,
    pub camera: Camera,
}
