//! The shapes of rings, links and doubles, as points to draw through.

use std::f64::consts::{PI, TAU};

use ratatui::layout::{Position, Rect};

use super::raster::{Dot, cell_of};

pub fn distance(a: Dot, b: Dot) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn toward([x, y]: Dot, angle: f64, length: f64) -> Dot {
    [x + length * libm::cos(angle), y + length * libm::sin(angle)]
}

fn arc(centre: Dot, radius: f64, from: f64, sweep: f64) -> Vec<Dot> {
    (0..=32).map(|step| toward(centre, from + sweep * f64::from(step) / 32.0, radius)).collect()
}

/// The point at this share of the way along a curve.
pub fn along(curve: &[Dot], share: f64) -> Dot {
    let place = share * (curve.len() - 1) as f64;
    let (from, to) = (curve[place.floor() as usize], curve[place.ceil() as usize]);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * place.fract())
}

/// How large a circle can be drawn round every node, if any can.
pub fn ring_radius(centres: &[Dot]) -> Option<f64> {
    let gaps = centres
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| centres[..index].iter().map(move |&b| distance(a, b)));
    let closest = gaps.fold(f64::INFINITY, f64::min);
    [8.4, 5.4].into_iter().find(|radius| closest >= 3.6 * radius)
}

/// An opened ring has a gap at the top.
pub fn ring(centre: Dot, radius: f64, is_open: bool) -> Vec<Dot> {
    let gap = if is_open { 1.5 } else { 0.0 };
    arc(centre, radius, (gap - PI) / 2.0, TAU - gap)
}

pub fn link(from: Dot, to: Dot, lane: f64, radius: Option<f64>) -> Vec<Dot> {
    let (length, angle) =
        (distance(from, to).max(1.0), libm::atan2(to[1] - from[1], to[0] - from[0]));
    let trim = radius.map_or(0.0, |radius| (radius + 1.0) / length);
    let bow = lane * (length / 3.5).clamp(8.0, 24.0);
    let steps = if lane == 0.0 { 1 } else { 12 };
    let point = |step: i32| {
        let share = trim + (1.0 - 2.0 * trim) * f64::from(step) / f64::from(steps);
        toward(
            toward(from, angle, share * length),
            angle + PI / 2.0,
            bow * 4.0 * share * (1.0 - share),
        )
    };
    (0..=steps).map(point).collect()
}

/// A loop on the side of a node that is in view and furthest from its other links.
pub fn double(
    centre: Dot,
    neighbours: impl Iterator<Item = Dot>,
    radius: Option<f64>,
    area: Rect,
) -> Vec<Dot> {
    let bearings: Vec<f64> =
        neighbours.map(|[x, y]| libm::atan2(y - centre[1], x - centre[0])).collect();
    let size = radius.map_or(4.5, |radius| radius * 0.7);
    let reach = radius.map_or(size + 1.5, |radius| radius + size);
    let room = |angle: &f64| {
        let [x, y] = cell_of(toward(centre, *angle, reach + size));
        let in_view = x >= 0 && y >= 0 && area.contains(Position::new(x as u16, y as u16));
        let crowding =
            bearings.iter().map(|bearing| libm::cos(bearing - angle)).fold(-1.0, f64::max);
        (in_view, (-100.0 * crowding) as i32)
    };
    let angle =
        (0..8).map(|eighth| f64::from(eighth - 1) * TAU / 8.0).max_by_key(room).unwrap_or(0.0);
    arc(toward(centre, angle, reach), size, angle + PI, TAU)
}
