//! Deterministic, readable positions for rings and faces: pieces apart, paths straight, cycles round.

mod shapes;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::UnGraph;

use self::shapes::{Paths, Spots, extent, from_origin};
use crate::files::{Case, Point};
use crate::puzzle::Puzzle;

/// The width over the height of the canvas that layouts are made for. Others stretch them a little.
pub const ASPECT: f64 = 1.65;

/// The space between pieces, in link lengths.
const GAP: f64 = 0.9;

/// A position for each ring, or for each used face in rising order.
pub fn positions(case: &Case) -> Vec<Point> {
    match (&case.positions, &case.puzzle) {
        (Some(placed), _) => placed.clone(),
        (None, Puzzle::Rings(rings)) => arrange(&rings.graph(), Paths::Straight),
        (None, Puzzle::Dominoes(set)) => arrange(&set.face_graph().graph, Paths::Zigzag),
    }
}

fn arrange<N>(graph: &UnGraph<N, ()>, paths: Paths) -> Vec<Point> {
    let mut pieces = kosaraju_scc(graph);
    pieces.iter_mut().for_each(|piece| piece.sort_unstable());
    pieces.sort_by_key(|piece| (std::cmp::Reverse(piece.len()), piece[0]));
    let drawn: Vec<Spots> =
        pieces.iter().map(|piece| from_origin(shapes::draw(graph, piece, paths))).collect();

    let widest = drawn.iter().map(|spots| extent(spots)[0]).fold(0.0, f64::max);
    let cramping = |spots: &Spots| {
        let [width, height] = extent(spots);
        (width + GAP).max((height + GAP) * ASPECT)
    };
    let shelvings = (0..60).map(|extra| shelve(&drawn, widest + 0.5 * f64::from(extra)));
    let spots = shelvings.min_by(|a, b| cramping(a).total_cmp(&cramping(b))).unwrap_or_default();

    // A small puzzle leaves room around it to draw in; a large one needs every cell.
    let [width, height] = extent(&spots);
    let across = (width + 0.6).max((height + 0.3) * ASPECT).max(3.0);
    let stretch = if spots.len() > 16 { 2.0 } else { 1.0 };
    let share = |value: f64, size: f64, span: f64| {
        0.5 + (value - size / 2.0) / (span / stretch).max(size + 0.1)
    };
    let mut points = vec![Point::CENTRE; graph.node_count()];
    for (node, [x, y]) in pieces.iter().flatten().zip(spots) {
        points[node.index()] =
            Point::at_share(share(x, width, across), share(y, height, across / ASPECT));
    }
    points
}

/// Sets pieces in centred rows no wider than `width`.
fn shelve(pieces: &[Spots], width: f64) -> Spots {
    let (mut placed, mut top, mut rest) = (Spots::new(), 0.0, pieces);
    while !rest.is_empty() {
        let (mut taken, mut used, mut height) = (0, -GAP, 0.0f64);
        while let Some([across, down]) = rest.get(taken).map(|piece| extent(piece))
            && (taken == 0 || used + GAP + across <= width)
        {
            (taken, used, height) = (taken + 1, used + GAP + across, height.max(down));
        }
        let mut left = -used / 2.0;
        for piece in &rest[..taken] {
            let [across, down] = extent(piece);
            placed.extend(piece.iter().map(|[x, y]| [left + x, top + (height - down) / 2.0 + y]));
            left += across + GAP;
        }
        (top, rest) = (top + height + GAP * 0.8, &rest[taken..]);
    }
    from_origin(placed)
}

pub fn distance(a: Point, b: Point) -> f64 {
    let ([ax, ay], [bx, by]) = (a.share(), b.share());
    libm::hypot((ax - bx) * ASPECT, ay - by)
}

/// An empty spot for a new ring, as near to `near` as there is room.
pub fn free_spot(taken: &[Point], near: Point) -> Point {
    let elbow_room = 0.6 / (taken.len() as f64 + 4.0).sqrt();
    let score = |&spot: &Point| {
        let room = taken.iter().map(|&other| distance(spot, other)).fold(elbow_room, f64::min);
        ((10.0 * room - distance(spot, near)) * 1e6) as i64
    };
    let grid = (0..=12).flat_map(|y| {
        (0..=16).map(move |x| Point::at_share(f64::from(x) / 16.0, f64::from(y) / 12.0))
    });
    grid.max_by_key(score).unwrap_or(near)
}
