//! A drawing as SVG, in only the features that browsers and librsvg draw alike.

use crate::figure::vector::{Drawing, Ink, Outline, Pen, Shape};
use crate::figure::{Palette, Rgb, font};
use crate::words::{joined, printable};

/// The baseline lies this share of the size below the middle of a line of text.
pub const BASELINE: f64 = 0.36;

/// Users' text as character data of XML or HTML, in an element or an attribute.
pub fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn colour(ink: Ink, palette: Palette) -> Rgb {
    match ink {
        Ink::Role(role) => palette.of(role),
        Ink::Paper => palette.paper,
        Ink::Ivory => Palette::IVORY,
        Ink::Pip => Palette::PIP,
    }
}

/// A dash and a gap, for a pen of this width.
pub fn dashes(width: f64) -> [f64; 2] {
    [2.0 * width + 1.0, 2.4 * width + 1.5]
}

fn element(shape: &Shape) -> String {
    let (outline, pen, ink) = match shape {
        Shape::Outline(outline, pen, ink) => (outline, *pen, hex(colour(*ink, Palette::WHITE))),
        Shape::Text(text, [x, y], size, ink) => {
            let (y, ink) = (y + BASELINE * size, hex(colour(*ink, Palette::WHITE)));
            return format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{ink}\">{}</text>",
                escaped(text)
            );
        }
    };
    let paint = match pen {
        Pen::Fill => format!("fill=\"{ink}\""),
        Pen::Line(width) => format!("stroke=\"{ink}\" stroke-width=\"{width:.1}\""),
        Pen::Dashes(width) => {
            let [dash, gap] = dashes(width);
            format!(
                "stroke=\"{ink}\" stroke-width=\"{width:.1}\" stroke-dasharray=\"{dash:.1} {gap:.1}\""
            )
        }
    };
    match outline {
        Outline::Path(spots) => {
            format!(
                "<polyline points=\"{}\" {paint}/>",
                joined(spots.iter().map(|[x, y]| format!("{x:.1},{y:.1}")), " ")
            )
        }
        Outline::Ellipse([x, y], [across, down]) => {
            format!(
                "<ellipse cx=\"{x:.1}\" cy=\"{y:.1}\" rx=\"{across:.1}\" ry=\"{down:.1}\" {paint}/>"
            )
        }
        Outline::Box([x, y], [across, down], corner) => format!(
            "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\" rx=\"{corner:.1}\" {paint}/>",
            x - across,
            y - down,
            2.0 * across,
            2.0 * down
        ),
    }
}

pub fn document(drawing: &Drawing, title: &str) -> String {
    let [width, height] = drawing.size;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\" \
         font-family=\"{}\" text-anchor=\"middle\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{}\n</svg>\n",
        font::FAMILY,
        escaped(title),
        joined(drawing.shapes.iter().map(element), "\n")
    )
}
