//! A drawing with no crossing, for a connected graph that has one.
//!
//! **Idea.** Extra edges first remove the cut vertices, so that `faces` can find the faces. Tutte's
//! method then pins the longest face to a circle, and puts every other node at the centre of its
//! neighbours.
//!
//! **Contract.** The piece must have at least three nodes. The drawing is in link lengths, but its
//! inner nodes may be very close together, so it needs refining.
//!
//! **Cost.** That of `faces`, a breadth-first search for each end of each edge, and
//! [`AVERAGING_ROUNDS`] passes over the edges.

use super::faces::planar_faces;
use super::geometry::{AXES, Spot, Spots};
use super::graph::ConnectedPiece;
use super::patterns::circle_spot;
use super::reach::BreadthFirstTree;
use crate::sorting::SharedSort;

/// Tutte's equations are solved by repeated averaging, which this many rounds bring close enough.
const AVERAGING_ROUNDS: usize = 300;

/// A spot for each node, or `None` if the piece is not planar.
pub fn draw(piece: &ConnectedPiece) -> Option<Spots> {
    let count = piece.node_count();
    // By Euler's formula, no planar graph has more edges than this.
    let most_edges = 3 * count - 6;
    if piece.edges.len() > most_edges {
        return None;
    }
    let mut neighbours = piece.neighbours.clone();
    bypass_cut_vertices(&mut neighbours);
    let mut faces = planar_faces(&neighbours)?;
    faces.order_by_key(Vec::len);
    let outer_face = faces.pop()?;
    triangulate(&mut neighbours, faces);

    // The more nodes there are inside the outer face, the larger it is drawn.
    let scale = (count as f64 / outer_face.len() as f64).max(1.0);
    let mut spots = tutte_drawing(&neighbours, &outer_face, scale);
    spots.truncate(count);
    Some(spots)
}

/// Adds edges until no node is a cut vertex. Joining two neighbours of a cut vertex from different
/// sides of it keeps a graph planar.
fn bypass_cut_vertices(neighbours: &mut [Vec<usize>]) {
    for node in 0..neighbours.len() {
        for index in 1..neighbours[node].len() {
            let a = neighbours[node][index - 1];
            let b = neighbours[node][index];
            let avoiding_node = BreadthFirstTree::search(neighbours, a, |_, next| next != node);
            if !avoiding_node.reaches(b) {
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
        }
    }
}

/// Adds a node in the middle of each face that is not a triangle, so that no face can collapse.
fn triangulate(neighbours: &mut Vec<Vec<usize>>, faces: Vec<Vec<usize>>) {
    for face in faces.into_iter().filter(|face| face.len() > 3) {
        let middle = neighbours.len();
        for &node in &face {
            neighbours[node].push(middle);
        }
        neighbours.push(face);
    }
}

/// The outer face as a regular polygon with sides of length `scale`, and the other nodes inside it.
fn tutte_drawing(neighbours: &[Vec<usize>], outer_face: &[usize], scale: f64) -> Spots {
    let mut spots = vec![[0.0; 2]; neighbours.len()];
    for (step, &node) in outer_face.iter().enumerate() {
        spots[node] = circle_spot(step, outer_face.len()).map(|value| value * scale);
    }
    let inner_nodes: Vec<usize> =
        (0..neighbours.len()).filter(|node| !outer_face.contains(node)).collect();
    for _ in 0..AVERAGING_ROUNDS {
        for &node in &inner_nodes {
            spots[node] = centroid(&spots, &neighbours[node]);
        }
    }
    spots
}

fn centroid(spots: &[Spot], nodes: &[usize]) -> Spot {
    AXES.map(|axis| {
        let total: f64 = nodes.iter().map(|&node| spots[node][axis]).sum();
        total / nodes.len() as f64
    })
}
