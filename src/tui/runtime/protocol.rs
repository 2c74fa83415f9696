//! The three protocols in which terminals take images, and the escape sequences of each.

use std::fmt::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::sixel;
use crate::export::raster::indexed;

/// kitty and iTerm2 scale an image to its cells, so there a guess does no harm.
const USUAL_CELL: [u16; 2] = [10, 20];
/// kitty takes at most 4096 characters of base64 in one message, and those hold this many bytes.
const KITTY_CHUNK: usize = 3072;
/// xterm draws no sixel image larger than 1000 pixels a side, so a larger one goes in parts.
const LARGEST_SIXEL: u16 = 960;
const SIXEL_COLOURS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm,
}

/// kitty's number for an image. Each takes a new one, since sending an image under the number of
/// one on show would blank that first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImageId(u32);

impl ImageId {
    /// After the largest number comes 1, since kitty takes 0 for no number.
    pub fn next(self) -> Self {
        Self(self.0 % u32::MAX + 1)
    }
}

impl Protocol {
    /// Erases all of kitty's images.
    pub const KITTY_CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

    /// The cell to draw for when the terminal tells no size. A sixel image is never scaled, so one
    /// made for too large a cell would cover the next panel.
    pub fn guessed_cell(self) -> Option<[u16; 2]> {
        if self == Self::Sixel { None } else { Some(USUAL_CELL) }
    }

    /// The text that erases an image. Only kitty needs any: elsewhere it is enough to write the
    /// image's cells again.
    pub fn erase(self, ImageId(id): ImageId) -> String {
        if self == Self::Kitty { format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\") } else { String::new() }
    }

    /// The text that draws `pixmap` over `area`. `cell` is the pixels of a cell, across and down.
    pub fn encode(
        self,
        pixmap: &Pixmap,
        area: Rect,
        cell: [u16; 2],
        id: ImageId,
    ) -> Option<String> {
        let mut out = move_cursor(area.x, area.y);
        let written = match self {
            Self::Iterm => write_iterm(&mut out, &pixmap.encode_png().ok()?, area),
            Self::Kitty => write_kitty(&mut out, &pixmap.encode_png().ok()?, area, id),
            Self::Sixel => write_sixel_parts(&mut out, pixmap, area, cell),
        };
        written.ok()?;
        Some(out)
    }
}

/// The terminal counts rows and columns from 1.
fn move_cursor(x: u16, y: u16) -> String {
    format!("\x1b[{};{}H", y + 1, x + 1)
}

fn write_iterm(out: &mut String, png: &[u8], area: Rect) -> fmt::Result {
    let Rect { width, height, .. } = area;
    write!(out, "\x1b]1337;File=inline=1;size={};", png.len())?;
    write!(out, "width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1")?;
    write!(out, ":{}\x07", STANDARD.encode(png))
}

fn write_kitty(out: &mut String, png: &[u8], area: Rect, ImageId(id): ImageId) -> fmt::Result {
    let Rect { width, height, .. } = area;
    for (index, chunk) in png.chunks(KITTY_CHUNK).enumerate() {
        out.push_str("\x1b_G");
        if index == 0 {
            // Send and show (a) a PNG (f) in so many columns and rows, and leave the cursor (C).
            write!(out, "a=T,f=100,i={id},p=1,c={width},r={height},C=1,")?;
        }
        // kitty must not answer (q), and is told whether more chunks follow (m).
        let has_more = (index + 1) * KITTY_CHUNK < png.len();
        write!(out, "q=2,m={};{}\x1b\\", u8::from(has_more), STANDARD.encode(chunk))?;
    }
    Ok(())
}

/// Writes the image as a grid of sixel images that are small enough, each of them of whole cells.
fn write_sixel_parts(out: &mut String, pixmap: &Pixmap, area: Rect, cell: [u16; 2]) -> fmt::Result {
    let (palette, pixels) = indexed(pixmap, SIXEL_COLOURS);
    let image_width = pixmap.width() as usize;
    let [cell_width, cell_height] = cell.map(usize::from);
    let part_columns = (usize::from(LARGEST_SIXEL) / cell_width).max(1);
    let part_rows = (usize::from(LARGEST_SIXEL) / cell_height).max(1);
    for y in (0..area.height).step_by(part_rows) {
        for x in (0..area.width).step_by(part_columns) {
            let left = usize::from(x) * cell_width;
            let right = image_width.min(left + part_columns * cell_width);
            let top = usize::from(y) * cell_height;
            let whole_rows = pixels.chunks(image_width).skip(top).take(part_rows * cell_height);
            let rows: Vec<&[u8]> = whole_rows.map(|row| &row[left..right]).collect();
            out.push_str(&move_cursor(area.x + x, area.y + y));
            sixel::write_image(out, &palette, &rows)?;
        }
    }
    Ok(())
}
