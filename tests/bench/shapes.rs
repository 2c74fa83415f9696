//! Ring puzzles with structure, of the kinds that people draw and load, at up to 64 rings.

const MOST_RINGS: usize = 64;
/// Smaller boards are left out.
const FEWEST_SQUARES: usize = 45;

/// A graph whose rings are numbered from 0.
#[derive(Clone)]
pub struct Shape {
    /// Such as `8 by 7`.
    pub name: String,
    pub rings: usize,
    pub links: Vec<(usize, usize)>,
}

impl Shape {
    /// `are_linked` is asked about every pair once, with the lower ring first.
    fn new(name: impl ToString, rings: usize, are_linked: impl Fn(usize, usize) -> bool) -> Self {
        let pairs = (0..rings).flat_map(|high| (0..high).map(move |low| (low, high)));
        let links = pairs.filter(|&(a, b)| are_linked(a, b)).collect();
        Self { name: name.to_string(), rings, links }
    }
}

/// Each kind's name, and its shapes of several sizes.
pub fn shapes() -> Vec<(&'static str, Vec<Shape>)> {
    vec![
        ("blocks at a hub", block_shapes(MOST_RINGS, around_hub)),
        ("blocks that share a ring", block_shapes(MOST_RINGS, sharing_ring)),
        ("blocks linked in a row", block_shapes(MOST_RINGS, linked_in_row)),
        ("blocks linked in a circle", block_shapes(MOST_RINGS, linked_in_circle)),
        ("blocks among loose rings", blocks_among_loose_rings()),
        ("cliques in a ring", cliques_in_rings()),
        ("wheel", (60..=MOST_RINGS).map(wheel).collect()),
        ("ladder", ladders()),
        ("grid", boards(grid)),
        ("torus", boards(torus)),
        ("rook's graph", boards(rooks_graph)),
        ("king's graph", boards(kings_graph)),
        ("hypercube", vec![hypercube(32), hypercube(64)]),
        ("complete bipartite graph", [2, 3, 4, 8, 16, 32].map(|side| bipartite(side, 64)).into()),
    ]
}

/// Links the squares of a board, given how many columns and rows apart two of them are.
fn board(columns: usize, rows: usize, are_linked: impl Fn(usize, usize) -> bool) -> Shape {
    Shape::new(format!("{columns} by {rows}"), columns * rows, |a, b| {
        are_linked((a % columns).abs_diff(b % columns), (a / columns).abs_diff(b / columns))
    })
}

pub fn grid(columns: usize, rows: usize) -> Shape {
    board(columns, rows, |across, down| across + down == 1)
}

fn torus(columns: usize, rows: usize) -> Shape {
    board(columns, rows, |across, down| around(across, columns) + around(down, rows) == 1)
}

fn rooks_graph(columns: usize, rows: usize) -> Shape {
    board(columns, rows, |across, down| across == 0 || down == 0)
}

fn kings_graph(columns: usize, rows: usize) -> Shape {
    board(columns, rows, |across, down| across.max(down) == 1)
}

/// The shorter way between two places on a circle, given one of the ways.
fn around(distance: usize, length: usize) -> usize {
    distance.min(length - distance)
}

fn boards(shape: fn(usize, usize) -> Shape) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for rows in 3..=MOST_RINGS.isqrt() {
        for columns in rows.max(FEWEST_SQUARES.div_ceil(rows))..=MOST_RINGS / rows {
            shapes.push(shape(columns, rows));
        }
    }
    shapes
}

/// Straight, closed, and closed with a twist.
fn ladders() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for rungs in 30..=MOST_RINGS / 2 {
        let rings = 2 * rungs;
        let twisted = Shape::new(format!("{rungs} twisted"), rings, |a, b| {
            around(b - a, rings) == 1 || b - a == rungs
        });
        shapes.extend([grid(rungs, 2), torus(rungs, 2), twisted]);
    }
    shapes
}

fn wheel(rings: usize) -> Shape {
    Shape::new(rings, rings, |a, b| a == 0 || around(b - a, rings - 1) == 1)
}

fn hypercube(rings: usize) -> Shape {
    Shape::new(format!("hypercube of {rings}"), rings, |a, b| (a ^ b).count_ones() == 1)
}

fn bipartite(side: usize, rings: usize) -> Shape {
    Shape::new(format!("{side} and {}", rings - side), rings, |a, b| a < side && b >= side)
}

fn clique(rings: usize) -> Shape {
    Shape::new(format!("clique of {rings}"), rings, |_, _| true)
}

/// It links the pairs from five things that have nothing in common.
fn petersen_graph() -> Shape {
    let pairs: Vec<u32> = (0..1 << 5).filter(|set: &u32| set.count_ones() == 2).collect();
    Shape::new("Petersen", pairs.len(), |a, b| pairs[a] & pairs[b] == 0)
}

/// Each clique is tied to the next by one link, by one link a ring, or by all that there can be.
fn cliques_in_rings() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for size in 3..=16 {
        let cliques = MOST_RINGS / size;
        shapes.push(linked_in_circle(&clique(size), MOST_RINGS));
        shapes.push(board(size, cliques, |across, down| {
            down == 0 || (across == 0 && around(down, cliques) == 1)
        }));
        shapes.push(board(size, cliques, |_, down| around(down, cliques) <= 1));
    }
    shapes
}

/// Each of several blocks, joined to copies of itself in up to `room` rings.
fn block_shapes(room: usize, join: fn(&Shape, usize) -> Shape) -> Vec<Shape> {
    let named =
        |name: &str, shape: Shape| Shape { name: format!("{name} {}", shape.name), ..shape };
    let blocks = [
        petersen_graph(),
        clique(5),
        hypercube(8),
        hypercube(16),
        hypercube(32),
        named("wheel of", wheel(7)),
        named("bipartite", bipartite(2, 7)),
        named("bipartite", bipartite(4, 8)),
        named("rook's", rooks_graph(4, 4)),
        named("rook's", rooks_graph(6, 5)),
        named("king's", kings_graph(4, 4)),
        named("torus", torus(5, 4)),
    ];
    blocks.iter().map(|block| join(block, room)).collect()
}

/// Copies of a block, each of which starts `stride` rings after the last.
fn repeated(block: &Shape, copies: usize, stride: usize) -> Shape {
    let mut links = Vec::new();
    for copy in 0..copies {
        let first = copy * stride;
        links.extend(block.links.iter().map(|&(a, b)| (first + a, first + b)));
    }
    Shape { name: format!("{copies} × {}", block.name), rings: copies * stride, links }
}

/// One more ring is linked to all the others.
fn around_hub(block: &Shape, room: usize) -> Shape {
    let mut shape = repeated(block, (room - 1) / block.rings, block.rings);
    let hub = shape.rings;
    shape.links.extend((0..hub).map(|ring| (ring, hub)));
    shape.rings += 1;
    shape
}

/// The last ring of every copy is the same one.
fn sharing_ring(block: &Shape, room: usize) -> Shape {
    let own_rings = block.rings - 1;
    let mut shape = repeated(block, (room - 1) / own_rings, own_rings);
    let shared = shape.rings;
    for (link, &(_, high)) in shape.links.iter_mut().zip(block.links.iter().cycle()) {
        if high == own_rings {
            link.1 = shared;
        }
    }
    shape.rings += 1;
    shape
}

fn linked_in_row(block: &Shape, room: usize) -> Shape {
    let mut shape = repeated(block, room / block.rings, block.rings);
    for first in (block.rings..shape.rings).step_by(block.rings) {
        shape.links.push((first - 1, first));
    }
    shape
}

fn linked_in_circle(block: &Shape, room: usize) -> Shape {
    let mut shape = linked_in_row(block, room);
    shape.links.push((0, shape.rings - 1));
    shape
}

/// The loose rings make joints scarce, which ties the blocks together.
fn blocks_among_loose_rings() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for room in [36, 42, 48] {
        shapes.extend(block_shapes(room, sharing_ring));
        shapes.extend(block_shapes(room, linked_in_circle));
    }
    for shape in &mut shapes {
        shape.rings = MOST_RINGS;
    }
    shapes
}
