//! Points and segments in the plane. Angles are in radians, and y grows downwards.

/// A position, a size or a pair of radii, indexed by [`X`] and [`Y`].
pub type Spot = [f64; 2];
pub type Spots = Vec<Spot>;
pub type LineSegment = [Spot; 2];

pub const X: usize = 0;
pub const Y: usize = 1;
pub const AXES: [usize; 2] = [X, Y];

/// A product of lengths that is smaller than this is taken for rounding error.
const NEGLIGIBLE: f64 = 1e-12;

#[inline]
pub fn distance(a: Spot, b: Spot) -> f64 {
    ((a[X] - b[X]).powi(2) + (a[Y] - b[Y]).powi(2)).sqrt()
}

/// The angle at which `to` is seen from `from`.
pub fn bearing(from: Spot, to: Spot) -> f64 {
    libm::atan2(to[Y] - from[Y], to[X] - from[X])
}

/// The point this share of the way from `a` to `b`.
pub fn along(a: Spot, b: Spot, share: f64) -> Spot {
    AXES.map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// The point at `angle` on the ellipse with this centre and these radii.
pub fn on_ellipse(centre: Spot, radii: Spot, angle: f64) -> Spot {
    [centre[X] + radii[X] * libm::cos(angle), centre[Y] + radii[Y] * libm::sin(angle)]
}

pub fn on_circle(centre: Spot, radius: f64, angle: f64) -> Spot {
    on_ellipse(centre, [radius; 2], angle)
}

#[inline]
pub fn distance_to_segment(spot: Spot, [a, b]: LineSegment) -> f64 {
    let across = b[X] - a[X];
    let down = b[Y] - a[Y];
    let dot_product = (spot[X] - a[X]) * across + (spot[Y] - a[Y]) * down;
    let squared_length = across * across + down * down;
    let share = dot_product / squared_length.max(NEGLIGIBLE);
    let nearest = along(a, b, share.clamp(0.0, 1.0));
    distance(spot, nearest)
}

/// Positive on one side of the line through a segment, and negative on the other.
fn side_of([from, to]: LineSegment, spot: Spot) -> f64 {
    (to[X] - from[X]) * (spot[Y] - from[Y]) - (to[Y] - from[Y]) * (spot[X] - from[X])
}

/// Whether a spot is more than `clearance` from the endless line through a segment.
#[inline]
pub fn is_clear_of_line(spot: Spot, [from, to]: LineSegment, clearance: f64) -> bool {
    let squared_length = (to[X] - from[X]).powi(2) + (to[Y] - from[Y]).powi(2);
    side_of([from, to], spot).powi(2) > clearance.powi(2) * squared_length
}

/// Whether the line through `line` passes strictly between two spots.
fn separates(line: LineSegment, [a, b]: LineSegment) -> bool {
    side_of(line, a) * side_of(line, b) < -NEGLIGIBLE
}

/// Whether two segments cross at a point inside both.
#[inline]
pub fn cross(first: LineSegment, second: LineSegment) -> bool {
    // Making both tests is quicker than a branch that the processor cannot predict.
    separates(first, second) & separates(second, first)
}

/// The segment that an edge is drawn as, when node `n` is at `spots[n]`.
pub fn segment(spots: &[Spot], edge: [usize; 2]) -> LineSegment {
    edge.map(|end| spots[end])
}

/// The end of an edge that is not `node`, or `None` if the edge does not touch `node`.
pub fn other_end([a, b]: [usize; 2], node: usize) -> Option<usize> {
    if a == node {
        Some(b)
    } else if b == node {
        Some(a)
    } else {
        None
    }
}

/// How many pairs of edges cross. It tries every pair.
pub fn crossings(spots: &[Spot], edges: &[[usize; 2]]) -> usize {
    let mut count = 0;
    for (index, &edge) in edges.iter().enumerate() {
        for &earlier in &edges[..index] {
            if cross(segment(spots, edge), segment(spots, earlier)) {
                count += 1;
            }
        }
    }
    count
}

/// How often edges cross, or pass within `clearance` of a node that is not theirs.
pub fn tangles(spots: &[Spot], edges: &[[usize; 2]], clearance: f64) -> usize {
    let mut count = crossings(spots, edges);
    for &edge in edges {
        let line = segment(spots, edge);
        for (node, &spot) in spots.iter().enumerate() {
            if !edge.contains(&node) && distance_to_segment(spot, line) < clearance {
                count += 1;
            }
        }
    }
    count
}

/// The width and height of a drawing that starts at the origin.
pub fn extent(spots: &[Spot]) -> Spot {
    AXES.map(|axis| spots.iter().map(|spot| spot[axis]).fold(0.0, f64::max))
}

/// Moves a drawing so that its least x and its least y are both 0.
pub fn from_origin(spots: Spots) -> Spots {
    let least = |axis: usize| spots.iter().map(|spot| spot[axis]).fold(f64::INFINITY, f64::min);
    let left = least(X);
    let top = least(Y);
    spots.into_iter().map(|[x, y]| [x - left, y - top]).collect()
}
