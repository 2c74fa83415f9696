//! A puzzle as a file to show or hand out: SVG, PNG, GIF, HTML or DOT.

mod dot;
mod html;
mod progress;
pub mod raster;
mod slide;
mod steps;
pub mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use std::path::Path;

pub use progress::{Progress, Unfinished, Watcher};
pub use slide::{Slide, Subject};
pub use steps::{MOST_FRAMES, Selection};
pub use worksheet::{MOST_PUZZLES, Worksheet};

use self::raster::Animation;
use crate::figure::Palette;

/// In bytes. An export is made in memory, and a browser has to open it.
const LARGEST_EXPORT: usize = 64 << 20;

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
        Ok(match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "svg" => Self::Svg,
            "png" => Self::Png,
            "dot" | "gv" => Self::Dot,
            "gif" => Self::Gif,
            "html" | "htm" => Self::Html,
            _ => return Err("the name must end in .svg, .png, .dot, .gif or .html".to_owned()),
        })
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
    slides: &[Slide],
    watcher: &mut Watcher,
) -> Result<Vec<u8>, Unfinished> {
    let last = slides.last().ok_or("there is no step to export".to_owned())?;
    match format {
        Format::Svg => Ok(svg::document(&subject.draw(last, false), &subject.title).into_bytes()),
        Format::Png => Ok(raster::png(&subject.draw_for_raster(last, false), Palette::WHITE, 2.0)?),
        Format::Dot => Ok(dot::write(subject, last).into_bytes()),
        Format::Gif => animation(subject, slides, watcher),
        Format::Html => player(subject, slides, watcher),
    }
}

fn animation(
    subject: &Subject,
    slides: &[Slide],
    watcher: &mut Watcher,
) -> Result<Vec<u8>, Unfinished> {
    let frames = slides.len();
    let mut animation = Animation::new(Subject::NARRATED_SIZE)?;
    for (number, slide) in (1..).zip(slides) {
        Progress::Frame { number, frames }.tell(watcher)?;
        animation.add(&subject.draw_for_raster(slide, true), number == frames)?;
        check_projected_size(animation.bytes_so_far(), number, frames)?;
    }
    Ok(animation.finish()?)
}

fn player(
    subject: &Subject,
    slides: &[Slide],
    watcher: &mut Watcher,
) -> Result<Vec<u8>, Unfinished> {
    let frames = slides.len();
    let mut sections = String::new();
    for (number, slide) in (1..).zip(slides) {
        Progress::Frame { number, frames }.tell(watcher)?;
        sections += &html::section(subject, slide, number == 1);
        check_projected_size(sections.len(), number, frames)?;
    }
    Ok(html::player(&subject.title, &sections).into_bytes())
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
        whole.div_ceil(1 << 20),
        LARGEST_EXPORT >> 20,
        LARGEST_EXPORT / each
    ))
}
