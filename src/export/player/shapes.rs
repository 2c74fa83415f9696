//! The shapes of all a player's pictures, each written once.
//!
//! One step differs little from the next. So a picture is an empty `<svg>` that lists runs of
//! shapes, such as `0-41 97 43-60`, and the page's script fills it when it is shown.

use indexmap::IndexSet;

use crate::export::svg::{element, escaped};
use crate::figure::vector::Drawing;
use crate::words::joined;

#[derive(Default)]
pub struct ShapePool {
    elements: IndexSet<String>,
    bytes: usize,
}

impl ShapePool {
    /// Takes in a drawing's shapes, and gives the markup that stands for it.
    pub fn picture(&mut self, drawing: &Drawing, label: &str) -> String {
        let indices: Vec<_> = drawing.shapes.iter().map(|shape| self.add(element(shape))).collect();
        let runs = joined(indices.chunk_by(|&index, &next| index + 1 == next).map(run), " ");
        let [width, height] = drawing.size.map(f64::ceil);
        let label = escaped(label);
        format!(
            "<svg viewBox=\"0 0 {width} {height}\" width=\"{width}\" role=\"img\" \
             aria-label=\"{label}\" data-shapes=\"{runs}\"></svg>"
        )
    }

    fn add(&mut self, element: String) -> usize {
        let length = element.len();
        let (index, is_new) = self.elements.insert_full(element);
        if is_new {
            self.bytes += length;
        }
        index
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn markup(&self) -> String {
        let elements = joined(&self.elements, "\n");
        format!("<template id=\"shapes\"><svg>\n{elements}\n</svg></template>\n")
    }
}

fn run(indices: &[usize]) -> String {
    match indices {
        [first, .., last] => format!("{first}-{last}"),
        _ => joined(indices, ""),
    }
}
