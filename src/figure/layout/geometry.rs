//! Points and segments in the plane.

pub type Spot = [f64; 2];
pub type Spots = Vec<Spot>;

pub fn distance(a: Spot, b: Spot) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The point this share of the way from `a` to `b`.
pub fn along(a: Spot, b: Spot, share: f64) -> Spot {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

pub fn distance_to_segment(spot: Spot, [a, b]: [Spot; 2]) -> f64 {
    let [across, down] = [b[0] - a[0], b[1] - a[1]];
    let share = ((spot[0] - a[0]) * across + (spot[1] - a[1]) * down)
        / (across * across + down * down).max(1e-12);
    distance(spot, along(a, b, share.clamp(0.0, 1.0)))
}

/// Whether two segments cross at a point inside both.
pub fn cross([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> bool {
    let side = |from: Spot, to: Spot, spot: Spot| {
        (to[0] - from[0]) * (spot[1] - from[1]) - (to[1] - from[1]) * (spot[0] - from[0])
    };
    side(a, b, c) * side(a, b, d) < -1e-12 && side(c, d, a) * side(c, d, b) < -1e-12
}

pub fn crossings(spots: &[Spot], edges: &[[usize; 2]]) -> usize {
    let segment = |edge: &[usize; 2]| edge.map(|end| spots[end]);
    let with_earlier = |(index, edge)| {
        edges[..index].iter().filter(|other| cross(segment(edge), segment(other))).count()
    };
    edges.iter().enumerate().map(with_earlier).sum()
}

/// How often edges cross, or pass within `clearance` of a node that is not theirs.
pub fn tangles(spots: &[Spot], edges: &[[usize; 2]], clearance: f64) -> usize {
    let hidden = |edge: &[usize; 2]| {
        let others = (0..spots.len()).filter(|node| !edge.contains(node));
        others
            .filter(|&node| {
                distance_to_segment(spots[node], edge.map(|end| spots[end])) < clearance
            })
            .count()
    };
    crossings(spots, edges) + edges.iter().map(hidden).sum::<usize>()
}

pub fn extent(spots: &[Spot]) -> Spot {
    [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(0.0, f64::max))
}

pub fn from_origin(spots: Spots) -> Spots {
    let [left, top] =
        [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(f64::INFINITY, f64::min));
    spots.into_iter().map(|[x, y]| [x - left, y - top]).collect()
}
