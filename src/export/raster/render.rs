//! Paints a drawing's shapes into pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, StrokeDash, Transform,
};

use super::paths::{letter_paths, outline_path};
use crate::figure::Palette;
use crate::figure::layout::geometry::{AXES, X, Y};
use crate::figure::vector::{Drawing, Pen, VectorColour, VectorShape, dash_and_gap};

/// The error for a drawing that [`pixels`] makes nothing of.
pub const EMPTY_PICTURE: &str = "the picture is empty";

/// `scale` is the pixels to one unit of the drawing, across and down. `None` if it has no pixels.
pub fn pixels(drawing: &Drawing, palette: Palette, scale: [f64; 2]) -> Option<Pixmap> {
    let [width, height] = AXES.map(|axis| (drawing.size[axis] * scale[axis]).round() as u32);
    let mut pixmap = Pixmap::new(width, height)?;
    pixmap.fill(opaque(VectorColour::Paper, palette));
    let transform = Transform::from_scale(scale[X] as f32, scale[Y] as f32);
    let mut rasteriser = Rasteriser { pixmap, palette, transform };
    for shape in &drawing.shapes {
        rasteriser.paint_shape(shape);
    }
    Some(rasteriser.pixmap)
}

pub fn png(drawing: &Drawing, palette: Palette, scale: f64) -> Result<Vec<u8>, String> {
    let pixmap = pixels(drawing, palette, [scale; 2]).ok_or(EMPTY_PICTURE)?;
    pixmap.encode_png().map_err(|error| error.to_string())
}

struct Rasteriser {
    pixmap: Pixmap,
    palette: Palette,
    /// From the drawing's units to pixels.
    transform: Transform,
}

impl Rasteriser {
    fn paint_shape(&mut self, shape: &VectorShape) {
        match shape {
            VectorShape::Outline { outline, pen, colour } => {
                if let Some(path) = outline_path(outline) {
                    self.paint_path(&path, *pen, &self.paint(*colour));
                }
            }
            VectorShape::Text { text, centre, size, colour } => {
                let paint = self.paint(*colour);
                for path in letter_paths(text, *centre, *size) {
                    self.paint_path(&path, Pen::Fill, &paint);
                }
            }
        }
    }

    fn paint(&self, colour: VectorColour) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(opaque(colour, self.palette));
        paint
    }

    fn paint_path(&mut self, path: &Path, pen: Pen, paint: &Paint) {
        let transform = self.transform;
        match pen {
            Pen::Fill => self.pixmap.fill_path(path, paint, FillRule::Winding, transform, None),
            Pen::Line(width) => {
                self.pixmap.stroke_path(path, paint, &solid_stroke(width), transform, None);
            }
            Pen::Dashes(width) => {
                self.pixmap.stroke_path(path, paint, &dashed_stroke(width), transform, None);
            }
        }
    }
}

fn opaque(colour: VectorColour, palette: Palette) -> Color {
    let [red, green, blue] = colour.rgb(palette);
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn solid_stroke(width: f64) -> Stroke {
    Stroke {
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}

fn dashed_stroke(width: f64) -> Stroke {
    let [dash, gap] = dash_and_gap(width);
    Stroke { dash: StrokeDash::new(vec![dash as f32, gap as f32], 0.0), ..solid_stroke(width) }
}
