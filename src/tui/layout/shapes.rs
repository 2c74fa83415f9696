//! The shape of one connected piece, in link lengths.

use crate::random::Random;
use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use petgraph::graph::{NodeIndex, UnGraph};

/// Positions in link lengths.
pub type Spots = Vec<[f64; 2]>;

/// Paths longer than this fold into rows.
const LONGEST_ROW: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    Straight,
    /// Leaves room beside each node for a caption, and along each edge for a label.
    Zigzag,
}

/// A spot for each node of `piece`, which is sorted.
pub fn draw<N>(graph: &UnGraph<N, ()>, piece: &[NodeIndex], paths: Paths) -> Spots {
    let neighbours = |&node: &NodeIndex| {
        let others = graph.neighbors(node).filter(|&other| other != node);
        let mut list: Vec<usize> =
            others.filter_map(|other| piece.binary_search(&other).ok()).collect();
        list.sort_unstable();
        list.dedup();
        list
    };
    let links: Vec<Vec<usize>> = piece.iter().map(neighbours).collect();
    let (count, ends) = (links.len(), links.iter().map(Vec::len).sum::<usize>());
    let path_end = links.iter().position(|list| list.len() < 2);
    match (links.iter().all(|list| list.len() <= 2), path_end) {
        (true, Some(end)) if paths == Paths::Zigzag && (3..=LONGEST_ROW).contains(&count) => {
            along(&links, end, |step| [step as f64, (step % 2) as f64 * (0.5 + 0.2 * count as f64)])
        }
        (true, Some(end)) => along(&links, end, |step| row_spot(step, count)),
        (true, None) => along(&links, 0, |step| circle_spot(step, count)),
        // With most pairs linked there is no structure to show, and a circle hides no link.
        _ if count <= 24 && ends >= count * 3 && ends * 2 >= count * (count - 1) => {
            (0..count).map(|step| circle_spot(step, count)).collect()
        }
        _ if count <= 32 => aligned(levelled(relaxed(&distances(&links)))),
        _ => levelled(relaxed(&distances(&links))),
    }
}

fn row_spot(step: usize, count: usize) -> [f64; 2] {
    let length =
        if count <= LONGEST_ROW { count } else { (count as f64 * 1.4).sqrt().ceil() as usize };
    let (row, column) = (step / length, step % length);
    [if row % 2 == 0 { column } else { length - 1 - column } as f64, 0.8 * row as f64]
}

fn circle_spot(step: usize, count: usize) -> [f64; 2] {
    let radius = 0.6 / libm::sin(PI / count as f64);
    let angle = TAU * (step as f64 - if count == 4 { 0.5 } else { 0.0 }) / count as f64;
    [radius * libm::sin(angle), -radius * libm::cos(angle)]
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
fn relaxed(apart: &[Vec<f64>]) -> Spots {
    let count = apart.len();
    let mut random = Random::new(1);
    let mut pairs: Vec<(usize, usize)> =
        (0..count).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    random.shuffle(&mut pairs);
    let widest = apart.iter().flatten().copied().fold(1.0, f64::max);
    let gap =
        |spots: &Spots, a: usize, b: usize| [spots[a][0] - spots[b][0], spots[a][1] - spots[b][1]];
    let length = |[x, y]: [f64; 2]| (x * x + y * y).sqrt().max(1e-6);
    let attempt = |_| {
        let rounds = if count <= 32 { 120 } else { 24 };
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
        let stress: f64 = pairs
            .iter()
            .map(|&(a, b)| (length(gap(&spots, a, b)) / apart[a][b] - 1.0).powi(2))
            .sum();
        (stress, spots)
    };
    let attempts = (0..if count <= 32 { 4 } else { 1 }).map(attempt);
    attempts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spots)| spots).unwrap_or_default()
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

/// Brings spots that are nearly in a row or column exactly into it, so that links run straight.
fn aligned(mut spots: Spots) -> Spots {
    for axis in [0, 1] {
        let mut values: Vec<&mut f64> = spots.iter_mut().map(|spot| &mut spot[axis]).collect();
        values.sort_by(|a, b| a.total_cmp(b));
        let mut rest = values.as_mut_slice();
        while let Some(first) = rest.first().map(|first| **first) {
            let (near, others) =
                rest.split_at_mut(rest.partition_point(|value| **value < first + 0.22));
            let middle = near.iter().map(|value| **value).sum::<f64>() / near.len() as f64;
            near.iter_mut().for_each(|value| **value = middle);
            rest = others;
        }
    }
    spots
}

pub fn extent(spots: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(0.0, f64::max))
}

pub fn from_origin(spots: Spots) -> Spots {
    let [left, top] =
        [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(f64::INFINITY, f64::min));
    spots.into_iter().map(|[x, y]| [x - left, y - top]).collect()
}
