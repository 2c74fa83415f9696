//! Deterministic, readable places for rings and faces: pieces apart, paths straight, cycles round,
//! and no crossing where none is needed.

pub mod geometry;
mod planar;
mod refine;
mod shapes;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};

use self::geometry::{Spot, Spots, crossings, distance, extent, from_origin};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing};

/// The width over the height of the canvas that layouts are made for. Others stretch them a little.
pub const ASPECT: f64 = 1.65;

/// The space between pieces, in link lengths. Rings that interlock need more than one.
const GAP: f64 = 1.45;
/// Up to this size, an edit that brings a needless crossing gets a new layout.
const MOST_REDRAWN: usize = 16;

/// A listing's vertices in rising order, and its edges between their places, without repeats or loops.
fn simple_graph(listing: &Listing) -> (Vec<Vertex>, Vec<[usize; 2]>) {
    let vertices = listing.vertices();
    let place = |vertex: Vertex| vertices.partition_point(|&lower| lower < vertex);
    let pairs = listing.pairs.iter().filter(|[a, b]| a != b);
    let mut edges: Vec<[usize; 2]> =
        pairs.map(|&pair| crate::puzzle::ordered(pair).map(place)).collect();
    edges.sort_unstable();
    edges.dedup();
    (vertices, edges)
}

/// A place for each ring, or for each used face in rising order.
pub fn places(case: &Case) -> Vec<Point> {
    case.positions.clone().unwrap_or_else(|| arrange(&case.listing))
}

pub fn arrange(listing: &Listing) -> Vec<Point> {
    let (vertices, edges) = simple_graph(listing);
    let mut graph = UnGraph::<(), ()>::default();
    vertices.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.iter().map(|&[a, b]| (NodeIndex::new(a), NodeIndex::new(b))));
    let mut pieces = kosaraju_scc(&graph);
    pieces.iter_mut().for_each(|piece| piece.sort_unstable());
    pieces.sort_by_key(|piece| (std::cmp::Reverse(piece.len()), piece[0]));
    // Faces have captions, and tiles have labels, so their rows are shorter and further apart.
    let longest_row = listing.kind.pick(9, 5);
    let draw = |piece: &Vec<NodeIndex>| {
        let around = |&node: &NodeIndex| {
            graph.neighbors(node).filter_map(|other| piece.binary_search(&other).ok()).collect()
        };
        let mut links: Vec<Vec<usize>> = piece.iter().map(around).collect();
        links.iter_mut().for_each(|list| list.sort_unstable());
        from_origin(shapes::draw(&links, longest_row))
    };
    let drawn: Vec<Spots> = pieces.iter().map(draw).collect();

    let widest = drawn.iter().map(|spots| extent(spots)[0]).fold(0.0, f64::max);
    let cramping = |spots: &Spots| (extent(spots)[0] + 1.0).max((extent(spots)[1] + 0.8) * ASPECT);
    let shelvings = (0..60).map(|extra| shelve(&drawn, widest + 0.5 * f64::from(extra)));
    let spots = shelvings.min_by(|a, b| cramping(a).total_cmp(&cramping(b))).unwrap_or_default();

    // A few rings leave room to interlock, and to draw in; anything else needs every cell.
    let [width, height] = extent(&spots);
    let is_roomy = listing.kind == Kind::Rings && spots.len() <= 16;
    let border = if is_roomy { [0.9, 0.7] } else { [0.0; 2] };
    let across =
        (width + border[0]).max((height + border[1]) * ASPECT).max(listing.kind.pick(3.0, 1.8));
    let stretch = if spots.len() > 16 { [2.5; 2] } else { listing.kind.pick([1.0, 1.3], [1.5; 2]) };
    let share =
        |value: f64, size: f64, span: f64| 0.5 + (value - size / 2.0) / span.max(size).max(0.1);
    let spans = [across / stretch[0], (across / ASPECT / stretch[1]).max(height + border[1])];
    let mut points = vec![Point::CENTRE; vertices.len()];
    for (node, [x, y]) in pieces.iter().flatten().zip(spots) {
        points[node.index()] =
            Point::at_share(share(x, width, spans[0]), share(y, height, spans[1]));
    }
    points
}

/// Sets pieces, largest first, in centred rows no wider than `width`.
fn shelve(pieces: &[Spots], width: f64) -> Spots {
    let mut rows: Vec<([f64; 2], Vec<usize>)> = Vec::new();
    for (index, [across, down]) in pieces.iter().map(|piece| extent(piece)).enumerate() {
        match rows.iter_mut().find(|([used, _], _)| used + GAP + across <= width) {
            Some(([used, height], row)) => {
                (*used, *height) = (*used + GAP + across, height.max(down));
                row.push(index);
            }
            None => rows.push(([across, down], vec![index])),
        }
    }
    let (mut placed, mut top) = (vec![Spots::new(); pieces.len()], 0.0);
    for ([used, height], row) in rows {
        let mut left = -used / 2.0;
        for index in row {
            let [across, down] = extent(&pieces[index]);
            placed[index] = pieces[index]
                .iter()
                .map(|[x, y]| [left + x, top + (height - down) / 2.0 + y])
                .collect();
            left += across + GAP;
        }
        top += height + if height == 0.0 { 0.95 } else { 1.1 };
    }
    from_origin(placed.concat())
}

fn spot(point: Point) -> Spot {
    [point.share()[0] * ASPECT, point.share()[1]]
}

pub fn crossings_of(listing: &Listing, places: &[Point]) -> usize {
    crossings(
        &places.iter().map(|&point| spot(point)).collect::<Vec<_>>(),
        &simple_graph(listing).1,
    )
}

/// Places after an edit: what `known` has placed stays put, and the rest go where there is room.
pub fn extended(
    listing: &Listing,
    known: impl Fn(Vertex) -> Option<Point>,
    near: Point,
) -> Vec<Point> {
    let (vertices, edges) = simple_graph(listing);
    let mut points: Vec<Option<Point>> = vertices.iter().map(|&vertex| known(vertex)).collect();
    // The length of a link, at which all the nodes would about fill the canvas.
    let unit = (1.15 / (vertices.len() as f64).sqrt()).min(0.42);
    let scaled = |point: Point| spot(point).map(|value| value / unit);
    while let Some(node) = points.iter().position(Option::is_none) {
        let spots: Spots = points.iter().map(|point| point.map_or([1e3; 2], scaled)).collect();
        let is_placed = |end: &usize| *end == node || points[*end].is_some();
        let present: Vec<[usize; 2]> =
            edges.iter().filter(|edge| edge.iter().all(is_placed)).copied().collect();
        let mut anchors: Spots = present
            .iter()
            .filter(|edge| edge.contains(&node))
            .map(|&[a, b]| spots[a ^ b ^ node])
            .collect();
        anchors.extend(anchors.is_empty().then(|| scaled(near)));
        // In a crowd, crossings cannot be helped and are slow to count.
        let present = if present.len() > 60 { &[][..] } else { &present };
        let cost = |&point: &Point| {
            let pull: f64 = anchors.iter().map(|&anchor| distance(scaled(point), anchor)).sum();
            ((refine::clutter(&spots, present, node, scaled(point)) + 0.3 * pull) * 1e6) as i64
        };
        let grid = (0..=12).flat_map(|y| {
            (0..=16).map(move |x| Point::at_share(f64::from(x) / 16.0, f64::from(y) / 12.0))
        });
        points[node] = Some(grid.min_by_key(cost).unwrap_or(near));
    }
    points.into_iter().flatten().collect()
}

/// As [`extended`], for a drawing that nobody has arranged by hand, and that may be laid out afresh
/// when most of it is new or it would otherwise gain a needless crossing.
pub fn following(listing: &Listing, known: impl Fn(Vertex) -> Option<Point>) -> Vec<Point> {
    let vertices = listing.vertices();
    if vertices.len() <= 3
        || 2 * vertices.iter().filter_map(|&vertex| known(vertex)).count() <= vertices.len()
    {
        return arrange(listing);
    }
    let kept = extended(listing, known, Point::CENTRE);
    let is_tangled = vertices.len() <= MOST_REDRAWN && is_tangled(listing, &kept);
    is_tangled
        .then(|| arrange(listing))
        .filter(|fresh| crossings_of(listing, fresh) == 0)
        .unwrap_or(kept)
}

fn is_tangled(listing: &Listing, places: &[Point]) -> bool {
    geometry::tangles(
        &places.iter().map(|&point| spot(point)).collect::<Vec<_>>(),
        &simple_graph(listing).1,
        0.03,
    ) > 0
}

/// Places for a finished chain or necklace, in its order, below a free strip along the top.
pub fn row_places(count: usize, goal: Goal) -> Vec<Point> {
    let spot = |step| match goal {
        Goal::Closed if count <= 20 => shapes::circle_spot(step, count),
        _ => shapes::row_spot(step, count, 9),
    };
    let spots = from_origin((0..count).map(spot).collect());
    let [width, height] = extent(&spots);
    let share = |value: f64, size: f64| if size == 0.0 { 0.5 } else { value / size };
    spots
        .iter()
        .map(|&[x, y]| {
            Point::at_share(0.04 + 0.92 * share(x, width), 0.22 + 0.76 * share(y, height))
        })
        .collect()
}
