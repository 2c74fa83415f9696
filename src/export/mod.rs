//! A puzzle as a file to show or hand out: SVG, PNG, GIF, HTML or DOT.

mod dot;
mod html;
mod player;
mod progress;
pub mod raster;
mod series;
mod slide;
mod steps;
pub mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use std::path::Path;

pub use progress::{ExportProgress, ExportWatcher, Unfinished};
pub use series::numbered_path;
pub use slide::{Slide, Subject};
pub use steps::{MOST_FRAMES, Selection};
pub use worksheet::{KeyEntry, MOST_PUZZLES, Worksheet};

use self::player::Player;
use self::raster::Animation;
use crate::figure::Palette;

const MEBIBYTE: usize = 1 << 20;
/// An export is made in memory and a browser has to open it, so it may have only this many bytes.
const LARGEST_EXPORT: usize = 64 * MEBIBYTE;
/// A PNG has this many pixels for each one of the slide, so that it stays sharp on a projector.
const PNG_SCALE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Dot,
    Gif,
    Html,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "dot" | "gv" => Ok(Self::Dot),
            "gif" => Ok(Self::Gif),
            "html" | "htm" => Ok(Self::Html),
            _ => Err("the name must end in .svg, .png, .dot, .gif or .html".to_owned()),
        }
    }

    /// Whether it holds many steps, and not one.
    pub fn is_moving(self) -> bool {
        matches!(self, Self::Gif | Self::Html)
    }
}

/// The bytes of a file. A still format takes the last slide.
pub fn encode(
    format: Format,
    subject: &Subject,
    selection: &Selection,
    watcher: &mut ExportWatcher,
) -> Result<Vec<u8>, Unfinished> {
    let last = selection.slides.last().ok_or("there is no step to export".to_owned())?;
    match format {
        Format::Svg | Format::Png => Ok(still(format, subject, last, last.needs_narration())?),
        Format::Dot => Ok(dot::write(subject, last).into_bytes()),
        Format::Gif => animation(subject, selection, watcher),
        Format::Html => player(subject, selection, watcher),
    }
}

/// The bytes of an SVG or a PNG for each slide. If one needs its sentence, all get theirs, so that
/// they are of one size.
pub fn encode_each(
    format: Format,
    subject: &Subject,
    slides: &[Slide],
    watcher: &mut ExportWatcher,
) -> Result<Vec<Vec<u8>>, Unfinished> {
    let is_narrated = slides.iter().any(Slide::needs_narration);
    let frames = slides.len();
    let mut files = Vec::new();
    let mut bytes_so_far = 0;
    for (number, slide) in (1..).zip(slides) {
        ExportProgress::Frame { number, frames }.tell(watcher)?;
        let file = still(format, subject, slide, is_narrated)?;
        bytes_so_far += file.len();
        check_projected_size(bytes_so_far, number, frames)?;
        files.push(file);
    }
    Ok(files)
}

/// One slide as an SVG or a PNG.
fn still(
    format: Format,
    subject: &Subject,
    slide: &Slide,
    is_narrated: bool,
) -> Result<Vec<u8>, String> {
    let draw = if is_narrated { Subject::draw_narrated } else { Subject::draw };
    if format == Format::Svg {
        return Ok(svg::document(&draw(subject, slide), &subject.title).into_bytes());
    }
    let drawing = draw(subject, &subject.for_built_in_font(slide));
    raster::png(&drawing, Palette::WHITE, PNG_SCALE)
}

fn animation(
    subject: &Subject,
    selection: &Selection,
    watcher: &mut ExportWatcher,
) -> Result<Vec<u8>, Unfinished> {
    let frames = selection.slides.len();
    let mut animation = Animation::new(Subject::NARRATED_SIZE)?;
    for (number, slide) in (1..).zip(&selection.slides) {
        ExportProgress::Frame { number, frames }.tell(watcher)?;
        let mut drawing = subject.draw_narrated(&subject.for_built_in_font(slide));
        let is_last = number == frames;
        animation.add(&drawing, is_last)?;
        if let Some(gap) = selection.gap_after(slide) {
            gap.draw_over(&mut drawing);
            let lingers = true;
            animation.add(&drawing, lingers)?;
        }
        check_projected_size(animation.bytes_so_far(), number, frames)?;
    }
    Ok(animation.finish()?)
}

fn player(
    subject: &Subject,
    selection: &Selection,
    watcher: &mut ExportWatcher,
) -> Result<Vec<u8>, Unfinished> {
    let frames = selection.slides.len();
    let mut player = Player::new(subject, selection);
    for (number, slide) in (1..).zip(&selection.slides) {
        ExportProgress::Frame { number, frames }.tell(watcher)?;
        let is_last = number == frames;
        player.add(slide, is_last);
        // Later steps share the shapes of the first, so those say little about the whole.
        if player.bytes_so_far() > LARGEST_EXPORT {
            check_projected_size(player.bytes_so_far(), number, frames)?;
        }
    }
    Ok(player.finish().into_bytes())
}

/// Refuses an export that would pass the limit, going by its first frames. The frames of a search
/// are much alike, so the very first is usually enough to tell.
fn check_projected_size(bytes: usize, done: usize, frames: usize) -> Result<(), String> {
    let each = bytes.div_ceil(done);
    let whole = each.saturating_mul(frames);
    if whole <= LARGEST_EXPORT {
        return Ok(());
    }
    Err(format!(
        "these {frames} steps would take about {} MiB, and the limit for an export is {} MiB; \
         --steps A..B chooses fewer, and about {} would fit",
        whole.div_ceil(MEBIBYTE),
        LARGEST_EXPORT / MEBIBYTE,
        LARGEST_EXPORT / each
    ))
}
