//! Drawings as the frames of a looping GIF.

use super::quantise::indexed;
use super::render::{EMPTY_PICTURE, pixels};
use crate::figure::Palette;
use crate::figure::vector::Drawing;

/// How long a frame stays, and one that lingers, in hundredths of a second.
const FRAME_TIME: u16 = 160;
const LINGERING_TIME: u16 = 400;
const COLOURS_PER_FRAME: usize = 128;

/// A GIF that is being made, a frame at a time.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
}

impl Animation {
    /// Every drawing that is added must be of this size.
    pub fn new([width, height]: [f64; 2]) -> Result<Self, String> {
        // Each frame has its own palette, so the global one is empty.
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])
            .map_err(|error| error.to_string())?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| error.to_string())?;
        Ok(Self { encoder })
    }

    pub fn add(&mut self, drawing: &Drawing, lingers: bool) -> Result<(), String> {
        let pixmap = pixels(drawing, Palette::WHITE, [1.0; 2]).ok_or(EMPTY_PICTURE)?;
        let (palette, indices) = indexed(&pixmap, COLOURS_PER_FRAME);
        let width = pixmap.width() as u16;
        let height = pixmap.height() as u16;
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, indices, palette.as_flattened(), None);
        frame.delay = if lingers { LINGERING_TIME } else { FRAME_TIME };
        self.encoder.write_frame(&frame).map_err(|error| error.to_string())
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, String> {
        self.encoder.into_inner().map_err(|error| error.to_string())
    }
}
