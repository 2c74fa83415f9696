//! Writes one image in the sixel format.
//!
//! A sixel is a column of six pixels, sent as one character with a bit for each. The image goes in
//! bands of six rows, and each band goes once for each colour that it has.

use std::fmt::{self, Write};
use std::iter;

use crate::figure::Rgb;

const BAND_HEIGHT: usize = 6;
/// The character of the sixel with no bit set. The others follow it in ASCII.
const EMPTY_SIXEL: u8 = b'?';
/// Moves down to the next band.
const NEXT_BAND: char = '-';
/// Moves back to the start of this band, for its next colour.
const BAND_START: char = '$';
/// A longer run of equal sixels is shorter when it is sent with a count.
const LONGEST_UNCOUNTED_RUN: usize = 3;

/// Each pixel in `rows` is an index into `palette`.
pub fn write_image(out: &mut String, palette: &[Rgb], rows: &[&[u8]]) -> fmt::Result {
    let width = rows.first().map_or(0, |row| row.len());
    let height = rows.len();
    write!(out, "\x1bP0;1q\"1;1;{width};{height}")?;
    for (colour, rgb) in palette.iter().enumerate() {
        let [red, green, blue] = rgb.map(rounded_percent);
        write!(out, "#{colour};2;{red};{green};{blue}")?;
    }
    for (number, band) in rows.chunks(BAND_HEIGHT).enumerate() {
        if number > 0 {
            out.push(NEXT_BAND);
        }
        for (colour, sixels) in sixels_by_colour(band, palette.len()).iter().enumerate() {
            if !sixels.is_empty() {
                write!(out, "#{colour}")?;
                write_runs(out, sixels)?;
                out.push(BAND_START);
            }
        }
    }
    out.write_str("\x1b\\")
}

fn rounded_percent(channel: u8) -> u32 {
    (u32::from(channel) * 100 + 127) / 255
}

/// For each colour, the band's sixels from the left edge to the last pixel of that colour.
fn sixels_by_colour(band: &[&[u8]], colours: usize) -> Vec<Vec<u8>> {
    let mut by_colour = vec![Vec::new(); colours];
    for (bit, row) in band.iter().enumerate() {
        for (x, &colour) in row.iter().enumerate() {
            let sixels = &mut by_colour[usize::from(colour)];
            if sixels.len() <= x {
                sixels.resize(x + 1, 0);
            }
            sixels[x] |= 1 << bit;
        }
    }
    by_colour
}

fn write_runs(out: &mut String, sixels: &[u8]) -> fmt::Result {
    for run in sixels.chunk_by(|a, b| a == b) {
        let character = char::from(EMPTY_SIXEL + run[0]);
        if run.len() > LONGEST_UNCOUNTED_RUN {
            write!(out, "!{}{character}", run.len())?;
        } else {
            out.extend(iter::repeat_n(character, run.len()));
        }
    }
    Ok(())
}
