//! A drawing as SVG, in only the features that browsers and librsvg draw alike.

use crate::figure::right_to_left::with_names_kept_in_order;
use crate::figure::vector::{Drawing, Outline, Pen, VectorColour, VectorShape, dash_and_gap};
use crate::figure::{Palette, Rgb, font};
use crate::words::{joined, printable};

/// Users' text as character data of XML or HTML, in an element or an attribute.
pub fn escaped(text: &str) -> String {
    with_names_kept_in_order(&printable(text))
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn document(drawing: &Drawing, title: &str) -> String {
    let [width, height] = drawing.size;
    let family = font::FAMILY;
    let title = escaped(title);
    let elements = joined(drawing.shapes.iter().map(element), "\n");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\" height=\"{height}\" role=\"img\" \
         font-family=\"{family}\" text-anchor=\"middle\" \
         fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n\
         {elements}\n\
         </svg>\n"
    )
}

pub fn element(shape: &VectorShape) -> String {
    match shape {
        VectorShape::Outline { outline, pen, colour } => {
            outline_element(outline, &paint_attributes(*pen, *colour))
        }
        VectorShape::Text { text, centre: [x, y], size, colour } => {
            let baseline = y + font::BASELINE * size;
            let paint = paint_attributes(Pen::Fill, *colour);
            let text = escaped(text);
            format!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" {paint}>{text}</text>"#
            )
        }
    }
}

fn paint_attributes(pen: Pen, colour: VectorColour) -> String {
    let colour = hex(colour.rgb(Palette::WHITE));
    match pen {
        Pen::Fill => format!(r#"fill="{colour}""#),
        Pen::Line(width) => format!(r#"stroke="{colour}" stroke-width="{width:.1}""#),
        Pen::Dashes(width) => {
            let [dash, gap] = dash_and_gap(width);
            format!(
                r#"stroke="{colour}" stroke-width="{width:.1}" stroke-dasharray="{dash:.1} {gap:.1}""#
            )
        }
    }
}

fn outline_element(outline: &Outline, paint: &str) -> String {
    match outline {
        Outline::Path(spots) => {
            let points = joined(spots.iter().map(|[x, y]| format!("{x:.1},{y:.1}")), " ");
            format!(r#"<polyline points="{points}" {paint}/>"#)
        }
        Outline::Ellipse { centre: [x, y], radii: [rx, ry] } => {
            format!(r#"<ellipse cx="{x:.1}" cy="{y:.1}" rx="{rx:.1}" ry="{ry:.1}" {paint}/>"#)
        }
        Outline::RoundedBox {
            centre: [x, y],
            half_size: [half_width, half_height],
            corner_radius,
        } => {
            let left = x - half_width;
            let top = y - half_height;
            let width = 2.0 * half_width;
            let height = 2.0 * half_height;
            format!(
                "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" \
                 rx=\"{corner_radius:.1}\" {paint}/>"
            )
        }
    }
}
