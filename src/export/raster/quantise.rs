//! Reduces pixels to a small palette, as GIF and sixel need.
//!
//! The commonest colours choose their entries first. So a picture's flat colours stay exact, and the
//! blends at their edges share what is left.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::repeat_n;

use tiny_skia::Pixmap;

use crate::figure::Rgb;

/// A colour that differs from an entry by less than this shares it, even if there is room for more.
const LEAST_DIFFERENCE: u32 = 24;

/// Consecutive pixels of one colour. Working by runs saves a look-up for every pixel.
struct PixelRun {
    colour: Rgb,
    length: usize,
}

/// A palette of at most `most_colours`, and each pixel as an index into it.
pub fn indexed(pixmap: &Pixmap, most_colours: usize) -> (Vec<Rgb>, Vec<u8>) {
    let mut palette = Vec::new();
    let mut entry_of = HashMap::new();
    for colour in colours_commonest_first(pixmap) {
        let entry = choose_entry(&mut palette, colour, most_colours);
        entry_of.insert(colour, entry as u8);
    }
    let mut indices = Vec::with_capacity(pixmap.pixels().len());
    for run in runs(pixmap) {
        indices.extend(repeat_n(entry_of[&run.colour], run.length));
    }
    (palette, indices)
}

fn runs(pixmap: &Pixmap) -> impl Iterator<Item = PixelRun> {
    pixmap.pixels().chunk_by(|a, b| a == b).map(|pixels| {
        let first = pixels[0];
        PixelRun { colour: [first.red(), first.green(), first.blue()], length: pixels.len() }
    })
}

fn colours_commonest_first(pixmap: &Pixmap) -> impl Iterator<Item = Rgb> {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in runs(pixmap) {
        *counts.entry(run.colour).or_default() += run.length;
    }
    let mut counts: Vec<(Rgb, usize)> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    counts.into_iter().map(|(colour, _)| colour)
}

/// The entry nearest to `colour`, or a new one if none is near and the palette has room.
fn choose_entry(palette: &mut Vec<Rgb>, colour: Rgb, most_colours: usize) -> usize {
    let is_full = palette.len() == most_colours;
    let nearest = (0..palette.len()).min_by_key(|&entry| difference(palette[entry], colour));
    if let Some(entry) = nearest
        && (is_full || difference(palette[entry], colour) < LEAST_DIFFERENCE)
    {
        return entry;
    }
    palette.push(colour);
    palette.len() - 1
}

/// The sum of the differences in red, green and blue.
fn difference(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel]))).sum()
}
