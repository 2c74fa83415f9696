//! A drawing with no crossing, for any connected graph that has one.
//!
//! Extra edges first remove the cut vertices. Demoucron's method then finds the faces, and Tutte's
//! puts each node at the centre of its neighbours, inside the longest face.

use std::collections::VecDeque;

use super::geometry::Spots;
use super::shapes::circle_spot;

type Links = Vec<Vec<usize>>;

/// The nodes that `from` reaches through those that `is_open` accepts, each with the one before it.
fn spread(
    links: &Links,
    from: usize,
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let (mut before, mut queue) = (vec![None; links.len()], VecDeque::from([from]));
    before[from] = Some(from);
    while let Some(node) = queue.pop_front() {
        for &next in &links[node] {
            if before[next].is_none() && is_open(node, next) {
                before[next] = Some(node);
                queue.push_back(next);
            }
        }
    }
    before
}

fn way_back(before: &[Option<usize>], from: usize) -> Vec<usize> {
    std::iter::successors(Some(from), |&node| before[node].filter(|&earlier| earlier != node))
        .collect()
}

/// Joining two neighbours of a cut vertex from different sides of it keeps a graph planar.
fn without_cut_vertices(mut links: Links) -> Links {
    for cut in 0..links.len() {
        for pair in links[cut].clone().windows(2) {
            if spread(&links, pair[0], |_, next| next != cut)[pair[1]].is_none() {
                links[pair[0]].push(pair[1]);
                links[pair[1]].push(pair[0]);
            }
        }
    }
    links
}

/// A part not yet drawn: the drawn nodes that it touches, and a path through it between two of them.
struct Fragment {
    touches: Vec<usize>,
    path: Vec<usize>,
}

fn fragments(links: &Links, is_drawn: &[bool], drawn: &[Vec<bool>]) -> Vec<Fragment> {
    let (mut found, mut is_seen) = (Vec::new(), is_drawn.to_vec());
    for from in (0..links.len()).filter(|&node| is_drawn[node]) {
        for &next in &links[from] {
            if is_drawn[next] && from < next && !drawn[from][next] {
                found.push(Fragment { touches: vec![from, next], path: vec![from, next] });
            } else if !is_seen[next] {
                let before = spread(links, next, |node, _| !is_drawn[node]);
                let reached = || (0..links.len()).filter(|&node| before[node].is_some());
                reached().for_each(|node| is_seen[node] = true);
                let touches: Vec<usize> = reached().filter(|&node| is_drawn[node]).collect();
                let far = touches.iter().find(|&&node| node != from);
                found.extend(far.map(|&far| Fragment {
                    path: [way_back(&before, far), vec![from]].concat(),
                    touches: touches.clone(),
                }));
            }
        }
    }
    found
}

/// The faces of a graph with no cut vertex, each as a cycle, or `None` if it is not planar.
fn faces(links: &Links) -> Option<Vec<Vec<usize>>> {
    let second = *links[0].first()?;
    let cycle = way_back(&spread(links, 0, |node, next| (node, next) != (0, second)), second);
    let (mut is_drawn, mut drawn) =
        (vec![false; links.len()], vec![vec![false; links.len()]; links.len()]);
    let (mut path, mut faces) = ([&cycle[..], &cycle[..1]].concat(), vec![cycle; 2]);
    loop {
        for pair in path.windows(2) {
            (drawn[pair[0]][pair[1]], drawn[pair[1]][pair[0]], is_drawn[pair[0]]) =
                (true, true, true);
        }
        let homes = |fragment: &Fragment| -> Vec<usize> {
            (0..faces.len())
                .filter(|&face| fragment.touches.iter().all(|node| faces[face].contains(node)))
                .collect()
        };
        let Some(next) = fragments(links, &is_drawn, &drawn)
            .into_iter()
            .min_by_key(|fragment| homes(fragment).len())
        else {
            return Some(faces);
        };
        let mut face = faces.swap_remove(*homes(&next).first()?);
        path = next.path;
        let start = face.iter().position(|&node| node == path[0])?;
        face.rotate_left(start);
        let (end, inner) =
            (face.iter().position(|node| Some(node) == path.last())?, &path[1..path.len() - 1]);
        faces.push(face[..=end].iter().chain(inner.iter().rev()).copied().collect());
        faces.push([&face[end..], &face[..1], inner].concat());
    }
}

pub fn draw(links: &Links) -> Option<Spots> {
    let (count, mut links) = (links.len(), without_cut_vertices(links.clone()));
    let mut faces = faces(&links)?;
    faces.sort_by_key(Vec::len);
    let outer = faces.pop()?;
    // A node in the middle of each face makes every face a triangle, so that none can collapse.
    for face in faces.into_iter().filter(|face| face.len() > 3) {
        let middle = links.len();
        face.iter().for_each(|&node| links[node].push(middle));
        links.push(face);
    }
    let (mut spots, scale) =
        (vec![[0.0; 2]; links.len()], (count as f64 / outer.len() as f64).max(1.0));
    for (step, &node) in outer.iter().enumerate() {
        spots[node] = circle_spot(step, outer.len()).map(|value| value * scale);
    }
    let inner: Vec<usize> = (0..links.len()).filter(|node| !outer.contains(node)).collect();
    for &node in inner.iter().cycle().take(300 * inner.len()) {
        spots[node] = [0, 1].map(|axis| {
            links[node].iter().map(|&other| spots[other][axis]).sum::<f64>()
                / links[node].len() as f64
        });
    }
    spots.truncate(count);
    Some(spots)
}
