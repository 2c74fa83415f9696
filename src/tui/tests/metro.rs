//! Tests graphs in text as a reader would: by following the characters that are on the screen.

use std::collections::{BTreeMap, BTreeSet};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};

use super::{USUAL_SIZE, User};
use crate::dominoes::TileKind;
use crate::files::Document;
use crate::files::examples::Example;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::paint::Target;
use crate::tui::{Launch, Opened, Origin};

const LARGE: [u16; 2] = [160, 48];
const SIZES: [[u16; 2]; 3] = [USUAL_SIZE, [110, 32], LARGE];

const LEFT: Offset = Offset { x: -1, y: 0 };
const RIGHT: Offset = Offset { x: 1, y: 0 };
const UP: Offset = Offset { x: 0, y: -1 };
const DOWN: Offset = Offset { x: 0, y: 1 };

/// The two ways in which a piece of line leads out of its cell.
fn arms(symbol: &str) -> Option<[Offset; 2]> {
    match symbol {
        "─" | "╌" | "═" | "━" | "▶" | "◀" => Some([LEFT, RIGHT]),
        "│" | "╎" | "║" | "┃" | "▲" | "▼" => Some([UP, DOWN]),
        "╭" | "╔" | "┏" => Some([RIGHT, DOWN]),
        "╮" | "╗" | "┓" => Some([LEFT, DOWN]),
        "╰" | "╚" | "┗" => Some([RIGHT, UP]),
        "╯" | "╝" | "┛" => Some([LEFT, UP]),
        _ => None,
    }
}

fn opposite(way: Offset) -> Offset {
    Offset { x: -way.x, y: -way.y }
}

/// The gap between two areas, in columns. A row is as long as two.
fn distance(a: Rect, b: Rect) -> u16 {
    let across = a.left().saturating_sub(b.right()).max(b.left().saturating_sub(a.right()));
    let down = a.top().saturating_sub(b.bottom()).max(b.top().saturating_sub(a.bottom()));
    across + 2 * down
}

/// A graph as it is on the screen.
struct DrawnGraph {
    cells: Buffer,
    area: Rect,
    nodes: BTreeMap<Vertex, Rect>,
}

impl DrawnGraph {
    /// `None` if a table or a list stands in for it, or the rings are written out.
    fn on_screen(user: &mut User) -> Option<Self> {
        let cells = user.0.draw();
        let area = user.0.app.hits.canvas?.area;
        let mut nodes = BTreeMap::new();
        for &(region, target) in &user.0.app.hits.regions {
            if let Target::Pick(Pick::Vertex(vertex)) = target
                && area.intersects(region)
            {
                let so_far = nodes.entry(vertex).or_insert(region);
                *so_far = region.union(*so_far);
            }
        }
        let graph = Self { cells, area, nodes };
        let has_uprights =
            graph.line_cells().iter().any(|&at| graph.arms(at) != Some([LEFT, RIGHT]));
        if has_uprights { Some(graph) } else { None }
    }

    fn node_at(&self, cell: Position) -> Option<Vertex> {
        self.nodes.iter().find(|(_, area)| area.contains(cell)).map(|(&vertex, _)| vertex)
    }

    fn arms(&self, cell: Position) -> Option<[Offset; 2]> {
        if !self.area.contains(cell) || self.node_at(cell).is_some() {
            return None;
        }
        arms(self.cells[cell].symbol())
    }

    fn line_cells(&self) -> Vec<Position> {
        self.area.positions().filter(|&cell| self.arms(cell).is_some()).collect()
    }

    /// The node at the end of the line that enters `cell` on this heading, unless the line breaks.
    fn follow(&self, mut cell: Position, mut heading: Offset) -> Option<Vertex> {
        loop {
            if let Some(vertex) = self.node_at(cell) {
                return Some(vertex);
            }
            let [first, second] = self.arms(cell)?;
            let is_hop = heading.y == 0 && [first, second] == [UP, DOWN];
            if first == opposite(heading) {
                heading = second;
            } else if second == opposite(heading) {
                heading = first;
            } else if !is_hop {
                return None;
            }
            cell = cell.offset(heading);
        }
    }

    /// The two ends of every line that leaves a node, so each link is there once from each end.
    fn followed_links(&self) -> Vec<Option<Pair>> {
        let mut links = Vec::new();
        for cell in self.line_cells() {
            for arm in self.arms(cell).unwrap() {
                if let Some(from) = self.node_at(cell.offset(arm)) {
                    links.push(self.follow(cell, opposite(arm)).map(|to| ordered([from, to])));
                }
            }
        }
        links.sort_unstable();
        links
    }

    fn text_in(&self, area: Rect) -> String {
        area.positions().map(|cell| self.cells[cell].symbol()).collect()
    }

    /// The runs of words that lie outside nodes and lines, with their places.
    fn captions(&self) -> Vec<Rect> {
        let mut captions: Vec<Rect> = Vec::new();
        for cell in self.area.positions() {
            let is_blank = self.cells[cell].symbol() == " ";
            if is_blank || self.arms(cell).is_some() || self.node_at(cell).is_some() {
                continue;
            }
            let here = Rect::new(cell.x, cell.y, 1, 1);
            match captions.last_mut() {
                Some(last) if last.y == cell.y && distance(*last, here) <= 1 => {
                    *last = last.union(here);
                }
                _ => captions.push(here),
            }
        }
        captions
    }

    /// The node that is nearest to a place, unless two are as near.
    fn nearest_node(&self, place: Rect) -> Option<Vertex> {
        let mut nearest_first = Vec::from_iter(&self.nodes);
        nearest_first.sort_by_key(|&(_, &node)| distance(node, place));
        let [(&vertex, &nearest), (_, &next), ..] = nearest_first[..] else { return None };
        if distance(nearest, place) < distance(next, place) { Some(vertex) } else { None }
    }
}

/// The degree in a caption such as `deg 3 odd` or `start d3`.
fn degree_in(caption: &str) -> Option<usize> {
    let caption = caption.replace("deg ", "d");
    caption.split(' ').find_map(|word| word.strip_prefix('d')?.parse().ok())
}

/// A connected graph with names of every length, many of which start alike. Tiles may be doubles,
/// and two may be equal.
fn named_graph(kind: Kind, vertices: usize, extra_links: usize, random: &mut Random) -> Listing {
    let mut pairs = Vec::new();
    for vertex in 2..=vertices {
        pairs.push([random.between(1, vertex - 1) as u32, vertex as u32]);
    }
    for _ in 0..extra_links {
        let pair = ordered([0, 1].map(|_| random.between(1, vertices) as u32));
        let most_copies = if pair[0] == pair[1] { kind.pick(0, 1) } else { kind.pick(1, 2) };
        if pairs.iter().filter(|&&other| other == pair).count() < most_copies {
            pairs.push(pair);
        }
    }

    let stems = ["", "v", "Oslo ", "環状", "junction_north_"];
    let kinds_of_stem = random.between(1, stems.len());
    let name = |vertex| (vertex, format!("{}{vertex}", stems[random.below(kinds_of_stem)]));
    let names = Names::new((1..=vertices as u32).map(name));
    let bare = match kind {
        Kind::Rings => Listing::of_rings(vertices, pairs),
        Kind::Dominoes => Listing::of_tiles(pairs),
    };
    Listing { names, ..bare }
}

fn small_graph(kind: Kind, random: &mut Random) -> Listing {
    let vertices = random.between(4, 11);
    named_graph(kind, vertices, random.between(1, 5), random)
}

fn opening(listing: &Listing) -> User {
    let opened = Opened { document: Document::of([listing.clone()]), origin: Origin::Given };
    User::launching(Launch { opened: Some(opened), ..Launch::default() })
}

/// Checks that the nodes are apart and can be told apart, and that the lines are the links.
fn assert_shows(graph: &DrawnGraph, listing: &Listing, screen: &str) {
    assert_eq!(Vec::from_iter(graph.nodes.keys().copied()), listing.vertices(), "{screen}");
    let mut names = BTreeSet::new();
    for (vertex, &node) in &graph.nodes {
        for (_, &other) in graph.nodes.range(..vertex) {
            assert!(distance(node, other) > 0, "{vertex} touches another\n{screen}");
        }
        let label = graph.text_in(Rect { y: node.y + node.height / 2, height: 1, ..node });
        names.insert(label.trim_matches(|letter| "│┃ ()<>[]!".contains(letter)).to_owned());
    }
    assert_eq!(names.len(), graph.nodes.len(), "{screen}");

    let from_both_ends = listing.pairs.iter().flat_map(|&pair| [Some(ordered(pair)); 2]);
    let mut links: Vec<_> = from_both_ends.collect();
    links.sort_unstable();
    assert_eq!(graph.followed_links(), links, "{screen}");
}

#[test]
fn nodes_keep_apart_and_every_link_can_be_followed_to_its_end() {
    let mut random = Random::new(26);
    let mut drawn = 0;
    for round in 0..60 {
        let kind = if round % 3 == 0 { Kind::Rings } else { Kind::Dominoes };
        let mut listing = small_graph(kind, &mut random);
        if round % 3 == 1 {
            listing.tile_kind = TileKind::OneWay;
        }
        let mut user = opening(&listing);
        for [columns, rows] in SIZES {
            for keys in ["e", "s → → →"] {
                let screen = user.resizes(columns, rows).presses(keys).screen();
                if let Some(graph) = DrawnGraph::on_screen(&mut user) {
                    assert_shows(&graph, &listing, &screen);
                    drawn += 1;
                }
            }
        }
    }
    assert!(drawn > 320, "only {drawn} of 360 were drawn as graphs");
}

#[test]
fn a_large_screen_draws_the_double_six_set_and_thirty_tiles_on_twenty_faces() {
    let mut random = Random::new(30);
    let mut listings = vec![User::with("double-six").0.app.tab().listing().clone()];
    for _ in 0..8 {
        listings.push(named_graph(Kind::Dominoes, 20, 11, &mut random));
    }
    for listing in listings {
        let mut user = opening(&listing);
        let screen = user.resizes(LARGE[0], LARGE[1]).screen();
        let graph = DrawnGraph::on_screen(&mut user).expect(&screen);
        assert_shows(&graph, &listing, &screen);
    }
}

#[test]
fn names_that_fit_are_not_given_up_for_numbers() {
    // These differ in two places, so that no short part of one tells it from the others.
    let name = |vertex: Vertex| {
        let prefix = ["Bad", "Sankt"][vertex as usize % 2];
        let letter = char::from(b'A' + vertex as u8 / 2);
        (vertex, format!("{prefix} {letter}heim am Main"))
    };
    let mut random = Random::new(31);
    for _ in 0..12 {
        let names = Names::new((1..=24).map(name));
        let listing = Listing { names, ..named_graph(Kind::Dominoes, 24, 8, &mut random) };
        let mut user = opening(&listing);
        let screen = user.resizes(LARGE[0], LARGE[1]).screen();
        let graph = DrawnGraph::on_screen(&mut user).expect(&screen);
        for &node in graph.nodes.values() {
            assert!(graph.text_in(node).contains(char::is_alphabetic), "{screen}");
        }
    }
}

#[test]
fn zooming_in_keeps_a_vertex_in_view() {
    for example in Example::all() {
        let mut user = User::with(example.name);
        for _ in 0..3 {
            let screen = user.presses("z").screen();
            let hits = &user.0.app.hits;
            let area = hits.canvas.unwrap().area;
            let is_vertex_in_view = |&(region, target): &(Rect, Target)| {
                matches!(target, Target::Pick(Pick::Vertex(_))) && area.intersects(region)
            };
            assert!(hits.regions.iter().any(is_vertex_in_view), "{screen}");
        }
    }
}

#[test]
fn a_name_that_the_left_edge_cuts_keeps_its_end() {
    let names = Names::new((1..=16).map(|vertex| (vertex, format!("{vertex}town"))));
    let graph = named_graph(Kind::Dominoes, 16, 4, &mut Random::new(32));
    let mut user = opening(&Listing { names, ..graph }).then("z z");

    let mut cut_names = 0;
    for step in [KeyCode::Left; 10].into_iter().chain([KeyCode::Right; 10]) {
        let screen = user.send(Event::Key(KeyEvent::new(step, KeyModifiers::SHIFT))).screen();
        let is_cut_name = |line: &&str| line.starts_with("│…wn") || line.starts_with("│…own");
        cut_names += screen.lines().filter(is_cut_name).count();
    }
    assert!(cut_names > 0);
}

#[test]
fn lines_stay_where_they_are_whatever_their_roles() {
    let mut random = Random::new(7);
    let mut compared = 0;
    for kind in [Kind::Rings, Kind::Dominoes].repeat(10) {
        let mut user = opening(&small_graph(kind, &mut random));
        user.resizes(110, 32).presses("s");
        let mut shapes_by_area = BTreeMap::new();
        for _ in 0..12 {
            let screen = user.presses("→").screen();
            let Some(graph) = DrawnGraph::on_screen(&mut user) else { continue };
            let cells = graph.line_cells().into_iter();
            let shape: Vec<_> = cells.map(|cell| (cell, graph.arms(cell))).collect();
            if let Some(earlier) = shapes_by_area.insert(graph.area.height, shape.clone()) {
                assert_eq!(earlier, shape, "{screen}");
                compared += 1;
            }
        }
    }
    assert!(compared > 150, "only {compared} steps were compared");
}

#[test]
fn every_degree_is_written_nearest_to_its_own_vertex() {
    let mut random = Random::new(3);
    let mut vertices = 0;
    let mut captioned = 0;
    for _ in 0..40 {
        let listing = small_graph(Kind::Dominoes, &mut random);
        let mut user = opening(&listing);
        for [columns, rows] in SIZES {
            let screen = user.resizes(columns, rows).screen();
            let Some(graph) = DrawnGraph::on_screen(&mut user) else { continue };
            let mut owners = BTreeSet::new();
            for caption in graph.captions() {
                let Some(degree) = degree_in(&graph.text_in(caption)) else { continue };
                let owner = graph.nearest_node(caption).expect(&screen);
                let ends = listing.pairs.as_flattened().iter().filter(|&&end| end == owner);
                assert_eq!(degree, ends.count(), "beside {owner}\n{screen}");
                assert!(owners.insert(owner), "{owner} has two degrees\n{screen}");
            }
            vertices += graph.nodes.len();
            captioned += owners.len();
            let may_be_cramped = [columns, rows] == USUAL_SIZE;
            assert!(may_be_cramped || owners.len() == graph.nodes.len(), "{screen}");
        }
    }
    assert!(100 * captioned >= 99 * vertices, "{captioned} of {vertices} have their degree");
}

#[test]
fn a_table_says_how_it_is_read() {
    User::with("double-six").sees("Entry: a tile joining row and column");
    User::with("all-linked").sees("A mark links row and column");
}
