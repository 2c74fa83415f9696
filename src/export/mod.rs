//! A puzzle as a file to show or hand out: SVG, PNG, GIF, HTML or DOT.

mod dot;
mod html;
pub mod raster;
mod slide;
mod steps;
pub mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use std::path::Path;

pub use slide::{Slide, Subject};
pub use steps::{MOST_FRAMES, Selection};
pub use worksheet::{MOST_PUZZLES, worksheet};

use crate::figure::Palette;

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

/// The bytes of a file. A still format takes the last slide. `progress` hears of each slide done.
pub fn encode(
    format: Format,
    subject: &Subject,
    slides: &[Slide],
    mut progress: impl FnMut(usize),
) -> Result<Vec<u8>, String> {
    let last = slides.last().ok_or("there is no step to export")?;
    let counted = slides.iter().enumerate().map(|(index, slide)| {
        progress(index);
        slide
    });
    match format {
        Format::Svg => Ok(svg::document(&subject.draw(last, false), &subject.title).into_bytes()),
        Format::Png => raster::png(&subject.lettered().draw(last, false), Palette::WHITE, 2.0),
        Format::Dot => Ok(dot::write(subject, last).into_bytes()),
        Format::Gif => {
            let subject = subject.lettered();
            raster::gif(counted.map(|slide| subject.draw(slide, true)), slides.len())
        }
        Format::Html => Ok(html::player(subject, counted).into_bytes()),
    }
}
