//! Outlines and text as the paths that tiny-skia fills and strokes.

use std::f64::consts::PI;

use tiny_skia::{Path, PathBuilder, Rect, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::figure::font;
use crate::figure::layout::geometry::{Spot, Spots, Y};
use crate::figure::vector::{Outline, arc};

/// `None` if there is nothing to draw.
pub fn outline_path(outline: &Outline) -> Option<Path> {
    match outline {
        Outline::Path(spots) => polyline(spots),
        Outline::Ellipse { centre, radii } => PathBuilder::from_oval(bounds(*centre, *radii)?),
        Outline::RoundedBox { centre, half_size, corner_radius }
            if *corner_radius >= half_size[Y] =>
        {
            polyline(&round_ended_box(*centre, *half_size))
        }
        Outline::RoundedBox { centre, half_size, corner_radius } => {
            rounded_box(bounds(*centre, *half_size)?, *corner_radius as f32)
        }
    }
}

fn bounds([x, y]: Spot, [half_width, half_height]: Spot) -> Option<Rect> {
    let left = x - half_width;
    let top = y - half_height;
    let right = x + half_width;
    let bottom = y + half_height;
    Rect::from_ltrb(left as f32, top as f32, right as f32, bottom as f32)
}

fn polyline(spots: &[Spot]) -> Option<Path> {
    let (&[start_x, start_y], rest) = spots.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(start_x as f32, start_y as f32);
    for &[x, y] in rest {
        path.line_to(x as f32, y as f32);
    }
    path.finish()
}

/// A box with a half circle at each end. The curves that serve for small corners would look square.
fn round_ended_box([x, y]: Spot, [half_width, radius]: Spot) -> Spots {
    let reach = half_width - radius;
    let mut spots = arc([x + reach, y], [radius; 2], -PI / 2.0, PI);
    spots.extend(arc([x - reach, y], [radius; 2], PI / 2.0, PI));
    spots.push(spots[0]);
    spots
}

/// Goes clockwise from the top left: along each side, and then round the corner at its end.
fn rounded_box(bounds: Rect, radius: f32) -> Option<Path> {
    let left = bounds.left();
    let top = bounds.top();
    let right = bounds.right();
    let bottom = bounds.bottom();
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}

/// A path for each visible letter of a text that is centred on a spot.
pub fn letter_paths(text: &str, [x, y]: Spot, size: f64) -> Vec<Path> {
    let baseline = y + font::BASELINE * size;
    let mut left = x - font::width(text, size) / 2.0;
    let mut paths = Vec::new();
    for glyph in font::glyphs(text) {
        // The default glyph is the font's sign for a letter that it lacks.
        let id = glyph.id.unwrap_or_default();
        if let Some(path) = glyph_path(id, [left, baseline], size) {
            paths.push(path);
        }
        left += glyph.advance * size;
    }
    paths
}

/// `None` for a glyph with no outline, such as a space.
fn glyph_path(id: GlyphId, [left, baseline]: Spot, size: f64) -> Option<Path> {
    let face = font::face()?;
    let mut builder = GlyphPathBuilder(PathBuilder::new());
    face.outline_glyph(id, &mut builder)?;
    let scale = size as f32 / f32::from(face.units_per_em());
    // In a font, y grows upwards.
    let into_place = Transform::from_row(scale, 0.0, 0.0, -scale, left as f32, baseline as f32);
    builder.0.finish()?.transform(into_place)
}

/// Lets the font parser draw a glyph into a path.
struct GlyphPathBuilder(PathBuilder);

impl OutlineBuilder for GlyphPathBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
