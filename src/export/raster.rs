//! A drawing as pixels, and those as PNG or GIF.

use std::collections::HashMap;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::svg::{BASELINE, colour, dashes};
use crate::figure::vector::{Drawing, Ink, Outline, Pen, Shape};
use crate::figure::{Palette, Rgb, font};

/// How long a frame of a GIF stays, and its last one, in hundredths of a second.
const FRAME_TIME: u16 = 160;
const LAST_FRAME_TIME: u16 = 400;
const GIF_COLOURS: usize = 128;

fn path(outline: &Outline) -> Option<Path> {
    let bounds = |[x, y]: [f64; 2], [across, down]: [f64; 2]| {
        Rect::from_ltrb(
            (x - across) as f32,
            (y - down) as f32,
            (x + across) as f32,
            (y + down) as f32,
        )
    };
    let mut path = PathBuilder::new();
    match outline {
        Outline::Path(spots) => {
            path.move_to(spots.first()?[0] as f32, spots[0][1] as f32);
            spots[1..].iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
        }
        Outline::Ellipse(centre, radii) => path.push_oval(bounds(*centre, *radii)?),
        Outline::Box(centre, half, corner) => {
            let (rect, round) = (bounds(*centre, *half)?, *corner as f32);
            let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()];
            path.move_to(left + round, top);
            for (x, y, across, down) in [
                (right, top, 1.0, 0.0),
                (right, bottom, 0.0, 1.0),
                (left, bottom, -1.0, 0.0),
                (left, top, 0.0, -1.0),
            ] {
                path.line_to(x - across * round, y - down * round);
                path.quad_to(x, y, x - down * round, y + across * round);
            }
            path.close();
        }
    }
    path.finish()
}

struct Glyph(PathBuilder);

impl ttf_parser::OutlineBuilder for Glyph {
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

fn lettering(text: &str, [x, y]: [f64; 2], size: f64) -> impl Iterator<Item = Path> {
    let mut left = x - font::width(text, size) / 2.0;
    text.chars().filter_map(move |letter| {
        let ((id, width), face) = (font::glyph(letter), font::face()?);
        let (at, mut glyph) = (left, Glyph(PathBuilder::new()));
        left += width * size;
        face.outline_glyph(id.unwrap_or_default(), &mut glyph)?;
        let scale = size as f32 / f32::from(face.units_per_em());
        glyph.0.finish()?.transform(Transform::from_row(
            scale,
            0.0,
            0.0,
            -scale,
            at as f32,
            (y + BASELINE * size) as f32,
        ))
    })
}

/// `scale` is the pixels to one unit of the drawing, across and down.
pub fn pixels(drawing: &Drawing, palette: Palette, scale: [f64; 2]) -> Option<Pixmap> {
    let [width, height] = [0, 1].map(|axis| (drawing.size[axis] * scale[axis]).round() as u32);
    let (mut pixmap, transform) =
        (Pixmap::new(width, height)?, Transform::from_scale(scale[0] as f32, scale[1] as f32));
    let solid = |ink: Ink| {
        let [red, green, blue] = colour(ink, palette);
        Color::from_rgba8(red, green, blue, 255)
    };
    pixmap.fill(solid(Ink::Paper));
    for shape in &drawing.shapes {
        let (paths, pen, ink): (Vec<Path>, _, _) = match shape {
            Shape::Outline(outline, pen, ink) => (Vec::from_iter(path(outline)), *pen, *ink),
            Shape::Text(text, at, size, ink) => {
                (lettering(text, *at, *size).collect(), Pen::Fill, *ink)
            }
        };
        let mut paint = Paint::default();
        paint.set_color(solid(ink));
        for path in paths {
            let (Pen::Line(width) | Pen::Dashes(width)) = pen else {
                pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
                continue;
            };
            let dash = StrokeDash::new(dashes(width).map(|length| length as f32).to_vec(), 0.0)
                .filter(|_| pen != Pen::Line(width));
            let stroke = Stroke {
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &paint, &stroke, transform, None);
        }
    }
    Some(pixmap)
}

pub fn png(drawing: &Drawing, palette: Palette, scale: f64) -> Result<Vec<u8>, String> {
    pixels(drawing, palette, [scale; 2])
        .ok_or("the picture is empty")?
        .encode_png()
        .map_err(|error| error.to_string())
}

/// At most `most` colours, and each pixel as one of them. Flat colours stay exact; the blends at
/// their edges share what is left.
pub fn indexed(pixmap: &Pixmap, most: usize) -> (Vec<Rgb>, Vec<u8>) {
    let runs = || {
        pixmap
            .pixels()
            .chunk_by(|a, b| a == b)
            .map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
    };
    let mut uses: HashMap<Rgb, usize> = HashMap::new();
    runs().for_each(|(colour, length)| *uses.entry(colour).or_default() += length);
    let mut commonest: Vec<(Rgb, usize)> = uses.into_iter().collect();
    commonest.sort_unstable_by_key(|&(colour, uses)| (std::cmp::Reverse(uses), colour));
    let apart =
        |a: Rgb, b: Rgb| (0..3).map(|part| u32::from(a[part].abs_diff(b[part]))).sum::<u32>();
    let (mut palette, mut entries) = (Vec::<Rgb>::new(), HashMap::new());
    for (colour, _) in commonest {
        let nearest = (0..palette.len()).min_by_key(|&entry| apart(palette[entry], colour));
        let entry = nearest
            .filter(|&entry| palette.len() == most || apart(palette[entry], colour) < 24)
            .unwrap_or_else(|| {
                palette.push(colour);
                palette.len() - 1
            });
        entries.insert(colour, entry as u8);
    }
    let pixels =
        runs().flat_map(|(colour, length)| std::iter::repeat_n(entries[&colour], length)).collect();
    (palette, pixels)
}

/// A GIF that is being made, a frame at a time.
pub struct Animation(gif::Encoder<Vec<u8>>);

impl Animation {
    /// Every drawing that is added must be of this size.
    pub fn new([width, height]: [f64; 2]) -> Result<Self, String> {
        let encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[]);
        let mut encoder = encoder.map_err(|error| error.to_string())?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| error.to_string())?;
        Ok(Self(encoder))
    }

    pub fn add(&mut self, drawing: &Drawing, is_last: bool) -> Result<(), String> {
        let pixmap = pixels(drawing, Palette::WHITE, [1.0; 2]).ok_or("the picture is empty")?;
        let (palette, pixels) = indexed(&pixmap, GIF_COLOURS);
        let width = pixmap.width() as u16;
        let height = pixmap.height() as u16;
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, pixels, palette.as_flattened(), None);
        frame.delay = if is_last { LAST_FRAME_TIME } else { FRAME_TIME };
        self.0.write_frame(&frame).map_err(|error| error.to_string())
    }

    pub fn bytes_so_far(&self) -> usize {
        self.0.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, String> {
        self.0.into_inner().map_err(|error| error.to_string())
    }
}
