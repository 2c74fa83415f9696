//! Properties of layouts and figures, on seeded puzzles.

use super::layout::geometry::cross;
use super::vector::{Drawing, Touch, margin};
use super::*;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Listing, Pair, ordered};
use crate::random::Random;

/// Lines between random points, each kept if it crosses none so far, and then renumbered.
pub fn planar(count: usize, random: &mut Random) -> Listing {
    let spots: Vec<[f64; 2]> =
        (0..count).map(|_| [0; 2].map(|_| random.below(1 << 20) as f64)).collect();
    let mut links: Vec<[usize; 2]> = Vec::new();
    for _ in 0..random.between(count, 6 * count) {
        let link = [random.below(count), random.below(count)];
        if link[0] != link[1]
            && links
                .iter()
                .all(|other| !cross(link.map(|end| spots[end]), other.map(|end| spots[end])))
        {
            links.push(link);
        }
    }
    Listing::of_rings(count, links.iter().map(|link| link.map(|end| end as u32 + 1)).collect())
}

fn any_listings(cases: usize) -> impl Iterator<Item = Listing> {
    let mut random = Random::new(14);
    (0..cases).map(move |case| {
        let kind = Kind::ALL[case % 2];
        generate(kind, Shape::any(kind, &mut random), random.between(1, 24), &mut random)
    })
}

#[test]
fn a_graph_that_can_be_drawn_without_crossings_is() {
    let mut random = Random::new(1);
    for listing in (0..150).map(|case| planar(4 + case % 9, &mut random)) {
        assert_eq!(layout::crossings_of(&listing, &layout::arrange(&listing)), 0, "{listing:?}");
    }
}

#[test]
fn only_examples_that_must_or_are_meant_to_have_crossings_do() {
    let crossed = [
        "all-linked",
        "petersen",
        "fifteen-rings",
        "envelope",
        "double-six",
        "double-five",
        "double-twelve",
    ];
    for example in Example::all().filter(|example| !crossed.contains(&example.name)) {
        for case in example.document().cases {
            assert_eq!(
                layout::crossings_of(&case.listing, &layout::places(&case)),
                0,
                "{}",
                example.name
            );
        }
    }
}

#[test]
fn an_added_ring_moves_no_other_and_lands_on_none() {
    let mut places = Vec::new();
    for count in 1..=40 {
        let grown = layout::extended(
            &Listing::of_rings(count, Vec::new()),
            |ring| places.get(ring as usize - 1).copied(),
            Point::CENTRE,
        );
        assert_eq!(grown[..count - 1], places);
        assert!(!places.contains(&grown[count - 1]));
        places = grown;
    }
}

#[test]
fn every_link_and_tile_is_in_the_figure_once() {
    for listing in any_listings(200) {
        let figure = Figure::new(
            &listing.puzzle(Goal::Line).plain_scene(),
            &layout::arrange(&listing),
            None,
        );
        let ends =
            |edge: &Edge| vec![edge.span().map(|end| figure.nodes[end].vertex); edge.copies[0]];
        let (mut drawn, mut given): (Vec<Pair>, Vec<Pair>) = (
            figure.edges.iter().flat_map(ends).collect(),
            listing.pairs.iter().map(|&pair| ordered(pair)).collect(),
        );
        drawn.sort_unstable();
        given.sort_unstable();
        given.dedup_by(|a, b| listing.kind == Kind::Rings && a == b);
        assert_eq!(drawn, given);
    }
}

#[test]
fn drawn_nodes_are_inside_the_picture_and_none_hides_another() {
    for listing in any_listings(120) {
        let (size, places) = ([960.0, 420.0], layout::arrange(&listing));
        let figure = Figure::new(&listing.puzzle(Goal::Line).plain_scene(), &places, None);
        let drawing = Drawing::of_figure(
            &figure,
            size,
            Projection::new(Framing::Fitted, &places, size, margin(&figure, size)),
        );
        let bodies: Vec<_> = drawing
            .touches
            .iter()
            .filter(|(.., touch)| matches!(touch, Touch::Pick(Pick::Vertex(_))))
            .collect();
        assert_eq!(bodies.len(), places.len());
        for (index, (centre, half, _)) in bodies.iter().enumerate() {
            assert!(
                (0..2).all(|axis| (half[axis]..=size[axis] - half[axis]).contains(&centre[axis])),
                "{listing:?}"
            );
            let is_apart = |(other, ..): &&([f64; 2], [f64; 2], Touch)| {
                (0..2).any(|axis| (centre[axis] - other[axis]).abs() >= half[axis])
            };
            assert!(bodies[..index].iter().all(is_apart), "{listing:?}");
        }
    }
}
