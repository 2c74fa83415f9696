//! The shape of one connected piece, in link lengths.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use super::geometry::{Spot, Spots, extent, from_origin, tangles};
use super::planar;
use super::refine::refined;
use crate::random::Random;

/// Larger pieces take too long to refine, and a drawing of one with no crossing is too cramped.
const MOST_REFINED: usize = 30;
/// A node this near to an edge seems to lie on it.
const HIDDEN: f64 = 0.04;

/// A spot for each node of a connected piece. Paths longer than `longest_row` fold into rows.
pub fn draw(links: &Vec<Vec<usize>>, longest_row: usize) -> Spots {
    let count = links.len();
    let edges: Vec<[usize; 2]> = (0..count)
        .flat_map(|a| links[a].iter().filter(move |&&b| a < b).map(move |&b| [a, b]))
        .collect();
    if links.iter().all(|list| list.len() <= 2) {
        return match links.iter().position(|list| list.len() < 2) {
            Some(end) => along(links, end, |step| row_spot(step, count, longest_row)),
            None => along(links, 0, |step| circle_spot(step, count)),
        };
    }
    if let Some(hub) =
        links.iter().position(|list| list.len() == edges.len()).filter(|_| count <= MOST_REFINED)
    {
        let spoke = |node: usize| {
            let (sin, cos) =
                libm::sincos(TAU * (node - usize::from(node > hub)) as f64 / edges.len() as f64);
            [-cos, -sin].map(|part| part * (edges.len() as f64 / 6.0).max(1.0))
        };
        return (0..count).map(|node| if node == hub { [0.0; 2] } else { spoke(node) }).collect();
    }
    let apart = distances(links);
    if count > MOST_REFINED {
        return if edges.len() < count {
            fanned(links, &apart)
        } else {
            levelled(relaxed(&apart, 0))
        };
    }
    let flat = (edges.len() <= 3 * count - 6).then(|| planar::draw(links)).flatten();
    // With most pairs linked there is no structure to show, and a circle hides no link.
    if flat.is_none() && 3 * edges.len() >= count * (count - 1) * 2 / 3 {
        return (0..count).map(|step| circle_spot(step, count)).collect();
    }
    let attempts = if count <= 12 { 3 } else { 1 };
    let relax = |seed| refined(from_origin(levelled(relaxed(&apart, seed))), &edges, &apart);
    let mut drawings: Vec<_> = (0..attempts).map(relax).collect();
    if drawings.iter().all(|(_, spots)| tangles(spots, &edges, HIDDEN) > 0) {
        drawings.extend(flat.map(|spots| refined(spots, &edges, &apart)));
    }
    let rank = |(cost, spots): &(f64, Spots)| (tangles(spots, &edges, HIDDEN), (cost * 1e6) as i64);
    drawings.into_iter().min_by_key(rank).map(|(_, spots)| spots).unwrap_or_default()
}

pub fn row_spot(step: usize, count: usize, longest: usize) -> Spot {
    let length = if count <= longest { count } else { (count as f64 * 1.4).sqrt().ceil() as usize };
    let (row, column) = (step / length, step % length);
    [if row % 2 == 0 { column } else { length - 1 - column } as f64, 0.8 * row as f64]
}

pub fn circle_spot(step: usize, count: usize) -> Spot {
    let radius = 0.5 / libm::sin(PI / count as f64);
    let angle =
        TAU * (step as f64 - if count.is_multiple_of(2) { 0.5 } else { 0.0 }) / count as f64;
    [radius * libm::sin(angle), -radius * libm::cos(angle)]
}

/// A large tree in rows by distance from its middle, each subtree in columns of its own.
fn fanned(links: &[Vec<usize>], apart: &[Vec<f64>]) -> Spots {
    fn place(
        node: usize,
        links: &[Vec<usize>],
        depth: &[f64],
        leaves: &mut f64,
        spots: &mut Spots,
    ) {
        let first = *leaves;
        for &child in links[node].iter().filter(|&&next| depth[next] > depth[node]) {
            place(child, links, depth, leaves, spots);
        }
        *leaves = leaves.max(first + 1.0);
        spots[node] = [0.6 * (first + *leaves) / 2.0, 1.5 * depth[node]];
    }
    let reach = |node: &usize| apart[*node].iter().fold(0, |most, &links| most.max(links as usize));
    let (root, mut spots) =
        ((0..links.len()).min_by_key(reach).unwrap_or(0), vec![[0.0; 2]; links.len()]);
    place(root, links, &apart[root], &mut 0.0, &mut spots);
    spots
}

/// Walks a path or cycle from `start`, and gives each node the spot for its step.
fn along(links: &[Vec<usize>], start: usize, spot: impl Fn(usize) -> [f64; 2]) -> Spots {
    let mut spots = vec![[0.0; 2]; links.len()];
    let (mut previous, mut at) = (start, start);
    for step in 0..links.len() {
        spots[at] = spot(step);
        (previous, at) =
            (at, links[at].iter().copied().find(|&next| next != previous).unwrap_or(at));
    }
    spots
}

/// How many links apart each two nodes are.
fn distances(links: &[Vec<usize>]) -> Vec<Vec<f64>> {
    let from = |start: usize| {
        let mut apart = vec![f64::INFINITY; links.len()];
        apart[start] = 0.0;
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            for &next in &links[node] {
                if apart[next].is_infinite() {
                    apart[next] = apart[node] + 1.0;
                    queue.push_back(next);
                }
            }
        }
        apart
    };
    (0..links.len()).map(from).collect()
}

/// Stress minimisation: each pair in turn moves towards its distance in the graph, ever more gently.
fn relaxed(apart: &[Vec<f64>], seed: u64) -> Spots {
    let count = apart.len();
    let mut random = Random::new(seed + 1);
    let mut pairs: Vec<(usize, usize)> =
        (0..count).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    random.shuffle(&mut pairs);
    let widest = apart.iter().flatten().copied().fold(1.0, f64::max);
    let gap =
        |spots: &Spots, a: usize, b: usize| [spots[a][0] - spots[b][0], spots[a][1] - spots[b][1]];
    let length = |[x, y]: [f64; 2]| (x * x + y * y).sqrt().max(1e-6);
    let rounds = if count <= MOST_REFINED { 80 } else { 24 };
    let mut spots: Spots =
        (0..count).map(|_| [0; 2].map(|_| random.below(1000) as f64 / 1000.0)).collect();
    for round in 0..rounds {
        let pace = widest
            * widest
            * libm::pow(0.02 / (widest * widest), f64::from(round) / f64::from(rounds - 1));
        for &(a, b) in &pairs {
            let (gap, wanted) = (gap(&spots, a, b), apart[a][b]);
            let pull = (pace / (wanted * wanted)).min(1.0) * (1.0 - wanted / length(gap)) / 2.0;
            for axis in [0, 1] {
                spots[a][axis] -= pull * gap[axis];
                spots[b][axis] += pull * gap[axis];
            }
        }
    }
    spots
}

/// Turns a drawing so that it is as flat as it can be, with its first node towards the top left.
fn levelled(spots: Spots) -> Spots {
    let turned = |degrees: i32| {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        from_origin(spots.iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect())
    };
    let flattest = (0..180).map(turned).min_by(|a, b| extent(a)[1].total_cmp(&extent(b)[1]));
    let spots = flattest.unwrap_or_default();
    let (size, first) = (extent(&spots), spots[0]);
    let mirror = |spot: [f64; 2]| {
        [0, 1].map(|axis| if 2.0 * first[axis] > size[axis] { -spot[axis] } else { spot[axis] })
    };
    spots.into_iter().map(mirror).collect()
}
