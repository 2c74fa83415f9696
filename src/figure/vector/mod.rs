//! The painter that makes shapes of a figure. Terminal pixels and every export draw these shapes.

mod chain;
mod graph;
mod interlock;
mod tree;

pub use self::graph::margin;
use super::layout::geometry::{Spot, Spots};
use super::{Figure, Half, Key, Role, Sample, Stroke, font};
use crate::search::Pick;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Role(Role),
    Paper,
    Ivory,
    Pip,
}

impl From<Role> for Ink {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Fill,
    Line(f64),
    Dashes(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Path(Spots),
    /// A centre and two radii.
    Ellipse(Spot, Spot),
    /// A centre, half the size, and the radius of the corners.
    Box(Spot, Spot, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Outline(Outline, Pen, Ink),
    /// Centred on a spot, at a size.
    Text(String, Spot, f64, Ink),
}

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Pick(Pick),
    Step(u64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub size: Spot,
    pub shapes: Vec<Shape>,
    /// A centre and half a size for each. Later ones lie on top.
    pub touches: Vec<(Spot, Spot, Touch)>,
    /// Rings that pass through each other have no lines between them, cut or whole.
    pub is_interlocked: bool,
}

fn toward([x, y]: Spot, angle: f64, [across, down]: Spot) -> Spot {
    [x + across * libm::cos(angle), y + down * libm::sin(angle)]
}

fn arc(centre: Spot, radii: Spot, from: f64, sweep: f64) -> Spots {
    let steps = (sweep.abs() * 7.0).ceil().max(3.0) as u32;
    (0..=steps)
        .map(|step| toward(centre, from + sweep * f64::from(step) / f64::from(steps), radii))
        .collect()
}

impl Drawing {
    pub fn new(size: Spot) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn add(&mut self, outline: Outline, pen: Pen, ink: impl Into<Ink>) {
        self.shapes.push(Shape::Outline(outline, pen, ink.into()));
    }

    pub fn text(&mut self, text: impl ToString, centre: Spot, size: f64, ink: impl Into<Ink>) {
        self.shapes.push(Shape::Text(text.to_string(), centre, size, ink.into()));
    }

    /// As [`Self::text`], made smaller and then shorter until it is no wider than `most`.
    fn text_within(&mut self, text: &str, centre: Spot, size: f64, most: f64, ink: impl Into<Ink>) {
        let size = size.min(most / font::width(text, 1.0).max(0.1)).max(size * 0.6);
        let (mut kept, mut mark) = (text.to_owned(), "");
        while font::width(&format!("{kept}{mark}"), size) > most + 1.0 && kept.chars().count() > 3 {
            (_, mark) = (kept.pop(), "…");
        }
        self.text(kept + mark, centre, size, ink);
    }

    /// Sets another drawing in this one, with its corner at `corner`.
    pub fn place(&mut self, other: Self, corner: Spot) {
        let moved = |[x, y]: Spot| [x + corner[0], y + corner[1]];
        self.shapes.extend(other.shapes.into_iter().map(|shape| match shape {
            Shape::Text(text, at, size, ink) => Shape::Text(text, moved(at), size, ink),
            Shape::Outline(outline, pen, ink) => {
                let outline = match outline {
                    Outline::Path(spots) => Outline::Path(spots.into_iter().map(moved).collect()),
                    Outline::Ellipse(centre, radii) => Outline::Ellipse(moved(centre), radii),
                    Outline::Box(centre, half, corner) => Outline::Box(moved(centre), half, corner),
                };
                Shape::Outline(outline, pen, ink)
            }
        }));
    }

    /// What one half of a tile shows, within `half` of its centre.
    fn face(&mut self, face: &Half, centre: Spot, half: Spot) {
        let Some(pips) = face.pips().filter(|_| half[1] >= 8.0) else {
            return self.text_within(
                &face.label,
                centre,
                (1.15 * half[1]).min(26.0),
                1.8 * half[0],
                Ink::Pip,
            );
        };
        for pip in pips {
            let at =
                [0, 1].map(|axis| centre[axis] + (f64::from(pip[axis]) - 1.0) * 0.52 * half[1]);
            self.add(Outline::Ellipse(at, [0.19 * half[1]; 2]), Pen::Fill, Ink::Pip);
        }
    }

    /// Those of a figure's keys that explain something in this drawing of it.
    pub fn keys(&self, figure: &Figure) -> Vec<Key> {
        figure
            .legend
            .iter()
            .filter(|(sample, ..)| {
                !self.is_interlocked || *sample != Sample::Stroke(Stroke::Dashed)
            })
            .cloned()
            .collect()
    }

    /// Whether the built-in font has every letter of it.
    pub fn is_lettered(&self) -> bool {
        self.shapes
            .iter()
            .all(|shape| !matches!(shape, Shape::Text(text, ..) if !font::covers(text)))
    }
}
