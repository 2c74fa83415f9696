//! The few kinds of shape that every picture is made of.

use crate::figure::layout::geometry::{Spot, Spots, X, Y, on_ellipse};
use crate::figure::{Palette, Rgb, Role};

/// An arc is drawn as straight steps: this many for each radian, and never fewer than the least.
const ARC_STEPS_PER_RADIAN: f64 = 7.0;
const LEAST_ARC_STEPS: f64 = 3.0;

/// A colour by its purpose. A [`Palette`] says what it looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VectorColour {
    Role(Role),
    /// The background.
    Paper,
    /// The body of a tile.
    Ivory,
    /// The pips and lines of a tile.
    Pip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Fill,
    /// A solid line of this width.
    Line(f64),
    /// A dashed line of this width.
    Dashes(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// Straight lines from each spot to the next.
    Path(Spots),
    Ellipse {
        centre: Spot,
        radii: Spot,
    },
    RoundedBox {
        centre: Spot,
        half_size: Spot,
        corner_radius: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum VectorShape {
    Outline { outline: Outline, pen: Pen, colour: VectorColour },
    Text { text: String, centre: Spot, size: f64, colour: VectorColour },
}

impl VectorColour {
    pub fn rgb(self, palette: Palette) -> Rgb {
        match self {
            Self::Role(role) => palette.of(role),
            Self::Paper => palette.paper,
            Self::Ivory => Palette::IVORY,
            Self::Pip => Palette::PIP,
        }
    }
}

impl From<Role> for VectorColour {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

/// The lengths of a dash and of the gap after it, for [`Pen::Dashes`] of this width.
pub fn dash_and_gap(width: f64) -> [f64; 2] {
    let dash = 2.0 * width + 1.0;
    let gap = 2.4 * width + 1.5;
    [dash, gap]
}

/// Points along an ellipse, which start at the angle `from` and turn through `sweep`.
pub fn arc(centre: Spot, radii: Spot, from: f64, sweep: f64) -> Spots {
    let steps = (sweep.abs() * ARC_STEPS_PER_RADIAN).ceil().max(LEAST_ARC_STEPS) as u32;
    let angles = (0..=steps).map(|step| from + sweep * f64::from(step) / f64::from(steps));
    angles.map(|angle| on_ellipse(centre, radii, angle)).collect()
}

impl Outline {
    pub(super) fn circle(centre: Spot, radius: f64) -> Self {
        Self::Ellipse { centre, radii: [radius; 2] }
    }

    pub(super) fn rounded_box(centre: Spot, half_size: Spot, corner_radius: f64) -> Self {
        Self::RoundedBox { centre, half_size, corner_radius }
    }

    fn translate(&mut self, offset: Spot) {
        match self {
            Self::Path(spots) => {
                for spot in spots {
                    translate(spot, offset);
                }
            }
            Self::Ellipse { centre, .. } | Self::RoundedBox { centre, .. } => {
                translate(centre, offset);
            }
        }
    }
}

impl VectorShape {
    pub(super) fn translate(&mut self, offset: Spot) {
        match self {
            Self::Outline { outline, .. } => outline.translate(offset),
            Self::Text { centre, .. } => translate(centre, offset),
        }
    }
}

fn translate(spot: &mut Spot, offset: Spot) {
    spot[X] += offset[X];
    spot[Y] += offset[Y];
}
