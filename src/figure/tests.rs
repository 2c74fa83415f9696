//! Properties of figures and of their drawings, on seeded puzzles.

use std::collections::BTreeSet;

use super::layout::arrange;
use super::layout::geometry::{AXES, Spot, along, distance};
use super::vector::{Drawing, Outline, Pen, Touch, VectorShape, margin};
use super::{Figure, Framing, Projection, TileRow, samples};
use crate::dominoes::{DominoScene, Dominoes, Placed, TileId, TileKind};
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing, Pair, Puzzle, ordered};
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

/// An arrowhead of a drawing, with the start of the line that leads to it.
struct DrawnArrow {
    start: Spot,
    base: Spot,
    tip: Spot,
}

fn drawn_arrows(drawing: &Drawing) -> Vec<DrawnArrow> {
    let mut arrows = Vec::new();
    let mut line_start = [0.0; 2];
    for shape in &drawing.shapes {
        let VectorShape::Outline { outline: Outline::Path(spots), pen, .. } = shape else {
            continue;
        };
        if *pen == Pen::Fill {
            let base = along(spots[1], spots[2], 0.5);
            arrows.push(DrawnArrow { start: line_start, base, tip: spots[0] });
        } else {
            line_start = spots[0];
        }
    }
    arrows
}

#[test]
fn every_drawn_arrow_leads_from_its_tiles_first_face_to_its_second() {
    let mut random = Random::new(24);
    for _ in 0..200 {
        let listing = samples::any_one_way(&mut random);
        let scene = listing.puzzle(Goal::Line).plain_scene();
        let figure = Figure::new(&scene, &arrange(&listing), None);
        let (drawing, projection) = Drawing::fitted(&figure, [960.0, 420.0]);
        let nearest = |spot: Spot| {
            let nodes = figure.nodes.iter().map(|node| (node.vertex, projection.place(node.at)));
            nodes.min_by(|a, b| distance(a.1, spot).total_cmp(&distance(b.1, spot))).unwrap()
        };

        let mut drawn = BTreeSet::new();
        for DrawnArrow { start, base, tip } in drawn_arrows(&drawing) {
            let (first, _) = nearest(start);
            let (second, centre) = nearest(tip);
            assert!(distance(tip, centre) < distance(base, centre), "{listing:?}");
            drawn.insert([first, second]);
        }
        assert_eq!(drawn, listing.distinct_pairs());
    }
}

fn set_of(listing: &Listing) -> Dominoes {
    let Puzzle::Dominoes(puzzle) = listing.puzzle(Goal::Line) else { panic!("these are rings") };
    puzzle.set.clone()
}

fn unturned(indices: &[usize]) -> Vec<Placed> {
    indices.iter().map(|&index| Placed::new(TileId::at(index), false)).collect()
}

/// The letters of a row of k-mers, with a dot for each empty slot.
fn spelled(row: &TileRow) -> String {
    let letters = row.letters();
    let mut slots = vec!["."; letters.room];
    for (place, letter) in letters.tiles.iter().enumerate() {
        slots[letters.slot(place)] = &letter.word;
    }
    slots.concat()
}

#[test]
fn a_string_grows_by_a_letter_for_each_kmer_and_shows_where_it_is_broken() {
    let set = set_of(&samples::kmers("ABCDEFGH", 3));
    let line = |indices: &[usize]| spelled(&TileRow::new(&set, &unturned(indices), None));
    assert_eq!(line(&[]), "........");
    assert_eq!(line(&[0]), "ABC.....");
    assert_eq!(line(&[0, 1, 2]), "ABCDE...");
    assert_eq!(line(&[0, 1, 2, 3, 4, 5]), "ABCDEFGH");
    assert_eq!(line(&[0, 3]), "ABC✗DEF.");
}

#[test]
fn hierholzers_two_strings_stay_apart_while_there_is_a_stack() {
    let set = set_of(&samples::kmers("ABCDEFGH", 3));
    let both = |stack: &[usize], line: &[usize]| {
        let stack = Some(unturned(stack));
        let scene = DominoScene { stack, line: unturned(line), ..DominoScene::default() };
        spelled(&TileRow::of_scene(&set, &scene, None))
    };
    assert_eq!(both(&[0], &[5]), "ABC...FGH");
    assert_eq!(both(&[0, 1], &[3, 4, 5]), "ABCD.DEFGH");
    assert_eq!(both(&[0, 1, 2], &[3, 4, 5]), "ABCDE.DEFGH");
    assert_eq!(both(&[], &[0, 1, 2, 3, 4, 5]), "ABCDEFGH");
}

#[test]
fn a_path_shows_both_vertices_where_two_edges_do_not_meet() {
    let set = set_of(&samples::one_way(&[[1, 2], [2, 3], [4, 5]]));
    let row = TileRow::new(&set, &unturned(&[0, 1, 2]), None);
    let vertices = [0, 1, 2].map(|place| row.vertices(place));
    assert_eq!(vertices, [["1", "2"], ["2", "3✗4"], ["3✗4", "5"]]);
}
