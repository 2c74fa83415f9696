//! Rings that pass through each other.

use std::f64::consts::{PI, TAU};

use super::{Drawing, Ink, Outline, Pen, arc};
use crate::figure::layout::geometry::{Spot, distance};
use crate::figure::{Figure, Role};

/// Linked rings overlap when their centres lie between these many radii apart, and others must lie
/// further apart than the last.
const NEAREST: f64 = 1.42;
const FURTHEST: f64 = 1.78;
const UNLINKED: f64 = 2.2;

#[derive(Clone, Copy)]
pub struct Hoop {
    pub centre: Spot,
    pub role: Role,
    pub is_open: bool,
}

pub fn thickness(radii: Spot) -> f64 {
    (0.17 * radii[1]).clamp(2.0, 9.0)
}

/// The radii at which exactly the linked rings of a figure overlap, if there are any.
pub fn radii(figure: &Figure, centres: &[Spot], size: Spot) -> Option<Spot> {
    if !figure.may_interlock || figure.edges.is_empty() || figure.edges.len() > 2 * centres.len() {
        return None;
    }
    let fit = |aspect: f64| {
        let apart = |a: usize, b: usize| {
            distance(
                [centres[a][0] / aspect, centres[a][1]],
                [centres[b][0] / aspect, centres[b][1]],
            )
        };
        let lengths = figure.edges.iter().map(|edge| apart(edge.ends[0], edge.ends[1]));
        let (shortest, longest) =
            (lengths.clone().fold(f64::MAX, f64::min), lengths.fold(0.0, f64::max));
        let pairs = (0..centres.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let near = pairs.filter(|&[a, b]| apart(a, b) < UNLINKED * shortest / NEAREST);
        let unlinked = near.filter(|&pair| figure.edges.iter().all(|edge| edge.span() != pair));
        let gap = unlinked.map(|[a, b]| apart(a, b)).fold(f64::MAX, f64::min);
        let border = |&[x, y]: &Spot| (x.min(size[0] - x) / aspect).min(y.min(size[1] - y)) - 5.0;
        let radius = centres
            .iter()
            .map(border)
            .fold((shortest / 1.55).max(longest / FURTHEST).min(gap / UNLINKED), f64::min);
        (radius >= 11.0 && longest <= FURTHEST * radius + 1e-6 && shortest >= NEAREST * radius)
            .then_some([aspect * radius, radius])
    };
    [1.0, 1.2, 1.45, 0.85, 1.75, 0.75, 2.1].into_iter().find_map(fit)
}

impl Drawing {
    /// An opened ring has a gap that faces `gap`.
    pub(super) fn hoop(&mut self, hoop: Hoop, radii: Spot, width: f64, gap: f64) {
        let outline = match hoop.is_open {
            true => Outline::Path(arc(hoop.centre, radii, gap + 0.5, TAU - 1.0)),
            false => Outline::Ellipse(hoop.centre, radii),
        };
        self.add(outline, Pen::Line(width), hoop.role);
    }

    /// Where two drawn rings meet, each passes once over the other.
    pub(super) fn weave(&mut self, pair: [Hoop; 2], radii: Spot) {
        let [across, down] =
            [0, 1].map(|axis| (pair[1].centre[axis] - pair[0].centre[axis]) / radii[axis]);
        let (bearing, spread) =
            (libm::atan2(down, across), libm::acos((libm::hypot(across, down) / 2.0).min(1.0)));
        let width = thickness(radii);
        let reach = (1.7 * width / radii[1]).min(0.42);
        for (hoop, angle) in pair.into_iter().zip([bearing + spread, bearing + spread + PI]) {
            let part =
                |reach: f64| Outline::Path(arc(hoop.centre, radii, angle - reach, 2.0 * reach));
            self.add(part(reach), Pen::Line(width * 1.9), Ink::Paper);
            self.add(part(reach + 1.2 * width / radii[1]), Pen::Line(width), hoop.role);
        }
    }
}
