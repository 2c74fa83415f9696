//! Properties of figures and of their drawings, on seeded puzzles.

use super::layout::arrange;
use super::layout::geometry::{AXES, Spot};
use super::vector::{Drawing, Touch, margin};
use super::{Figure, Framing, Projection};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::random::Random;
use crate::search::Pick;

/// Puzzles of both kinds in turn, in any shape, with up to 24 rings or tiles.
fn any_listings(cases: usize) -> Vec<Listing> {
    let mut random = Random::new(14);
    let mut listings = Vec::new();
    for kind in Kind::ALL.into_iter().cycle().take(cases) {
        let shape = Shape::any(kind, &mut random);
        let size = random.between(1, 24);
        listings.push(generate(kind, TileKind::Ordinary, shape, size, &mut random));
    }
    listings
}

/// The pairs of vertices that a figure's edges stand for, in rising order.
fn drawn_pairs(figure: &Figure) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for edge in &figure.edges {
        let pair = edge.span().map(|end| figure.nodes[end].vertex);
        pairs.extend(vec![pair; edge.copies.all]);
    }
    pairs.sort_unstable();
    pairs
}

#[test]
fn every_link_and_tile_is_in_the_figure_once() {
    for listing in any_listings(200) {
        let scene = listing.puzzle(Goal::Line).plain_scene();
        let figure = Figure::new(&scene, &arrange(&listing), None);

        let mut given: Vec<Pair> = listing.pairs.iter().map(|&pair| ordered(pair)).collect();
        given.sort_unstable();
        // A link that is listed twice is still one link, but equal tiles are separate.
        if listing.kind == Kind::Rings {
            given.dedup();
        }
        assert_eq!(drawn_pairs(&figure), given);
    }
}

/// The centre and half the size of each node of a drawing.
fn node_bodies(drawing: &Drawing) -> Vec<(Spot, Spot)> {
    let mut bodies = Vec::new();
    for area in &drawing.touch_areas {
        if matches!(area.touch, Touch::Pick(Pick::Vertex(_))) {
            bodies.push((area.centre, area.half_size));
        }
    }
    bodies
}

#[test]
fn drawn_nodes_are_inside_the_picture_and_none_hides_another() {
    let size = [960.0, 420.0];
    for listing in any_listings(120) {
        let places = arrange(&listing);
        let scene = listing.puzzle(Goal::Line).plain_scene();
        let figure = Figure::new(&scene, &places, None);
        let projection = Projection::new(Framing::Fitted, &places, size, margin(&figure, size));
        let bodies = node_bodies(&Drawing::of_figure(&figure, size, projection));
        assert_eq!(bodies.len(), places.len());

        for (index, &(centre, half_size)) in bodies.iter().enumerate() {
            for axis in AXES {
                let inside = half_size[axis]..=size[axis] - half_size[axis];
                assert!(inside.contains(&centre[axis]), "{listing:?}");
            }
            for (earlier_centre, _) in &bodies[..index] {
                let is_clear_along =
                    |axis: usize| (centre[axis] - earlier_centre[axis]).abs() >= half_size[axis];
                assert!(AXES.into_iter().any(is_clear_along), "{listing:?}");
            }
        }
    }
}
