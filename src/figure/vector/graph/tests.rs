//! Seeded graphs with names, judged by the shapes that are drawn for them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::dominoes::{DegreesShown, TileKind};
use crate::figure::layout::geometry::{AXES, Spot, X, Y, along, distance};
use crate::figure::layout::{arrange, places};
use crate::figure::vector::{Drawing, Outline, Pen, VectorColour, VectorShape};
use crate::figure::{Figure, Role, font, samples};
use crate::files::Point;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::names::Names;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing, Scene};
use crate::random::Random;
use crate::vocabulary::Vocabulary;

const SLIDE: Spot = [960.0, 400.0];
/// The picture of a race at 80×24.
const RACE_PANEL: Spot = [380.0, 100.0];
const SIZES: [Spot; 5] = [SLIDE, [480.0, 400.0], [460.0, 220.0], RACE_PANEL, [180.0, 160.0]];

/// A long name, one of wide letters, one that is neither, or none.
fn any_name(vertex: u32, style: usize) -> String {
    match style {
        0 => format!("junction_{vertex}_north"),
        1 => format!("WMW環状線{vertex}"),
        2 => format!("the same long start, which goes on and on, {vertex}"),
        3 => format!("v{vertex}"),
        _ => String::new(),
    }
}

/// Rings, ordinary tiles and one-way ones, with names in one style or in a mixture.
fn named_listings(cases: usize) -> Vec<Listing> {
    let mut random = Random::new(26);
    let mut listings = Vec::new();
    for case in 0..cases {
        let mut listing = if case % 3 == 2 {
            samples::any_one_way(&mut random)
        } else {
            let kind = Kind::ALL[case % 3];
            let shape = Shape::any(kind, &mut random);
            generate(kind, TileKind::Ordinary, shape, random.between(1, 40), &mut random)
        };
        let is_mixed = random.one_in(2);
        let shared_style = random.below(5);
        let mut names = Vec::new();
        for vertex in listing.vertices() {
            let style = if is_mixed { random.below(5) } else { shared_style };
            names.push((vertex, any_name(vertex, style)));
        }
        listing.names = Names::new(names);
        listings.push(listing);
    }
    listings
}

/// A figure that is drawn with lines, and has labels and no pips.
fn figure_at(listing: &Listing, places: &[Point]) -> Figure {
    let mut scene = listing.puzzle(Goal::Line).in_words(Vocabulary::Graph).plain_scene();
    if let Scene::Dominoes(_, marks) = &mut scene {
        marks.degrees = DegreesShown::Whole;
    }
    Figure { may_interlock: false, ..Figure::new(&scene, places, None) }
}

#[derive(Clone, Copy, Debug)]
struct Extent {
    low: Spot,
    high: Spot,
}

impl Extent {
    fn new(centre: Spot, half_size: Spot) -> Self {
        let corner = |sign: f64| AXES.map(|axis| centre[axis] + sign * half_size[axis]);
        Self { low: corner(-1.0), high: corner(1.0) }
    }

    fn span(self, axis: usize) -> RangeInclusive<f64> {
        self.low[axis]..=self.high[axis]
    }

    fn holds(self, spot: Spot) -> bool {
        AXES.into_iter().all(|axis| self.span(axis).contains(&spot[axis]))
    }

    fn holds_all_of(self, other: Self) -> bool {
        self.holds(other.low) && self.holds(other.high)
    }

    fn distance_to(self, other: Self) -> f64 {
        let gap = |axis: usize| {
            (other.low[axis] - self.high[axis]).max(self.low[axis] - other.high[axis]).max(0.0)
        };
        distance(AXES.map(gap), [0.0; 2])
    }

    fn centre(self) -> Spot {
        along(self.low, self.high, 0.5)
    }
}

/// The filled body of each node, in the figure's order.
fn bodies(drawing: &Drawing) -> Vec<Extent> {
    let mut bodies = Vec::new();
    for shape in &drawing.shapes {
        let VectorShape::Outline { outline, pen: Pen::Fill, colour } = shape else { continue };
        match (outline, colour) {
            (&Outline::Ellipse { centre, radii: half_size }, VectorColour::Paper)
            | (&Outline::RoundedBox { centre, half_size, .. }, VectorColour::Ivory) => {
                bodies.push(Extent::new(centre, half_size));
            }
            _ => {}
        }
    }
    bodies
}

fn texts(drawing: &Drawing) -> Vec<(&str, Extent)> {
    let mut texts = Vec::new();
    for shape in &drawing.shapes {
        if let VectorShape::Text { text, centre, size, .. } = shape {
            let half_size = [font::width(text, *size) / 2.0, size / 2.0];
            texts.push((text.as_str(), Extent::new(*centre, half_size)));
        }
    }
    texts
}

/// Spots about one unit apart along every line and round every arrowhead.
fn spots_on_lines(drawing: &Drawing) -> Vec<Spot> {
    let mut spots = Vec::new();
    for shape in &drawing.shapes {
        let VectorShape::Outline { outline: Outline::Path(path), .. } = shape else { continue };
        for pair in path.windows(2) {
            let steps = distance(pair[0], pair[1]).ceil().max(1.0) as u32;
            let share = |step: u32| f64::from(step) / f64::from(steps);
            spots.extend((0..=steps).map(|step| along(pair[0], pair[1], share(step))));
        }
    }
    spots
}

fn assert_apart_with_distinct_labels(figure: &Figure, size: Spot) {
    let (drawing, _) = Drawing::fitted(figure, size);
    let bodies = bodies(&drawing);
    let texts = texts(&drawing);
    assert_eq!(bodies.len(), figure.nodes.len());

    let mut labels = BTreeSet::new();
    for (index, &body) in bodies.iter().enumerate() {
        assert!(Extent { low: [0.0; 2], high: size }.holds_all_of(body), "{size:?} {figure:?}");
        for &earlier in &bodies[..index] {
            assert!(body.distance_to(earlier) > 0.0, "{size:?} {figure:?}");
        }
        let (label, _) = texts.iter().find(|(_, text)| body.holds_all_of(*text)).unwrap();
        assert!(labels.insert(label), "{label} {size:?} {figure:?}");
    }
}

#[test]
fn no_two_boxes_overlap_and_each_holds_a_label_of_its_own() {
    for listing in named_listings(150) {
        let figure = figure_at(&listing, &arrange(&listing));
        for size in SIZES {
            assert_apart_with_distinct_labels(&figure, size);
        }
    }
}

#[test]
fn nodes_that_were_put_on_one_spot_are_drawn_side_by_side() {
    for listing in named_listings(30) {
        let figure = figure_at(&listing, &vec![Point::CENTRE; listing.vertices().len()]);
        for size in SIZES {
            assert_apart_with_distinct_labels(&figure, size);
        }
    }
}

#[test]
fn long_names_move_no_node_from_a_place_that_has_room() {
    let names = [1, 2, 3, 4].map(|vertex| any_name(vertex, 0));
    let listing = samples::named(&[[&names[0], &names[1]], [&names[2], &names[3]]]);
    let places =
        [[0.0, 0.0], [0.2, 0.02], [0.3, 0.9], [1.0, 1.0]].map(|[x, y]| Point::at_share(x, y));
    let (drawing, projection) = Drawing::fitted(&figure_at(&listing, &places), SLIDE);
    for (body, place) in bodies(&drawing).into_iter().zip(places) {
        assert!(distance(body.centre(), projection.place(place)) < 1e-6);
    }
}

#[test]
fn captions_lie_on_no_edge_and_nearest_to_their_own_node() {
    let mut wanted_count = 0;
    let mut written_count = 0;
    for listing in named_listings(90) {
        let mut figure = figure_at(&listing, &arrange(&listing));
        for (index, node) in figure.nodes.iter_mut().enumerate() {
            node.tag = Some((format!("#{index}"), Role::Good));
        }
        for size in SIZES {
            let (drawing, _) = Drawing::fitted(&figure, size);
            let bodies = bodies(&drawing);
            let on_lines = spots_on_lines(&drawing);
            let mut captions = texts(&drawing);
            captions.retain(|&(_, text)| !bodies.iter().any(|body| body.holds_all_of(text)));

            for (text, extent) in captions {
                assert!(!on_lines.iter().any(|&spot| extent.holds(spot)), "{text} {listing:?}");
                let Some(tagged) = text.strip_prefix('#') else { continue };
                let owner: usize = tagged.split(' ').next().unwrap().parse().unwrap();
                let own_distance = extent.distance_to(bodies[owner]);
                let as_near =
                    bodies.iter().filter(|&&body| extent.distance_to(body) <= own_distance);
                assert_eq!(as_near.count(), 1, "{text} {size:?} {listing:?}");
                if size == SLIDE {
                    written_count += 1;
                }
            }
        }
        wanted_count += figure.nodes.len();
    }
    // Leaving every caption out would obey the rule too.
    assert!(10 * written_count >= 8 * wanted_count, "{written_count} of {wanted_count}");
}

fn example_figure(name: &str) -> Figure {
    let example = Example::all().into_iter().find(|example| example.name == name).unwrap();
    let case = &example.document().cases[0];
    figure_at(&case.listing, &places(case))
}

#[test]
fn the_faces_of_a_race_are_spread_over_its_panel() {
    for name in ["double-six", "envelope", "itinerary", "koenigsberg"] {
        let (drawing, _) = Drawing::fitted(&example_figure(name), RACE_PANEL);
        assert!(!drawing.is_cramped, "{name}");
        let centres: Vec<Spot> = bodies(&drawing).into_iter().map(Extent::centre).collect();
        let spread = |axis: usize| {
            let values = centres.iter().map(|centre| centre[axis]);
            values.clone().fold(0.0, f64::max) - values.fold(f64::MAX, f64::min)
        };
        assert!(
            spread(X).min(spread(Y)) >= RACE_PANEL[Y] / 2.0,
            "{name}: {} {}",
            spread(X),
            spread(Y)
        );
    }
}

#[test]
fn the_words_of_the_examples_all_find_room_on_a_slide_and_at_80_by_24() {
    for name in ["word-chain", "genome"] {
        let figure = example_figure(name);
        for size in [SLIDE, [460.0, 220.0]] {
            let (drawing, _) = Drawing::fitted(&figure, size);
            let texts = texts(&drawing);
            for word in figure.edges.iter().filter_map(|edge| edge.word.as_ref()) {
                assert!(texts.iter().any(|(text, _)| text.starts_with(word)), "{word} {size:?}");
            }
        }
    }
}

#[test]
fn only_real_dominoes_have_pips() {
    let pip_count = |listing: &Listing, vocabulary| {
        let scene = listing.puzzle(Goal::Line).in_words(vocabulary).plain_scene();
        let figure = Figure::new(&scene, &arrange(listing), None);
        figure.nodes.iter().filter(|node| node.pips.is_some()).count()
    };
    let dominoes = Listing::of_tiles(vec![[1, 2], [2, 9]]);
    assert_eq!(pip_count(&dominoes, Vocabulary::Puzzle), 3);
    assert_eq!(pip_count(&dominoes, Vocabulary::Graph), 0);
    assert_eq!(pip_count(&Listing::of_tiles(vec![[1, 2], [2, 40]]), Vocabulary::Puzzle), 0);
    assert_eq!(pip_count(&samples::named(&[["1", "2"], ["2", "3"]]), Vocabulary::Puzzle), 0);
}
