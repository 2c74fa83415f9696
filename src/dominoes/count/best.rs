//! How many closed trails some one-way tiles have, by the BEST theorem.
//!
//! **Idea.** Fix a root face. The tiles by which a trail leaves each other face for the last time
//! form a tree that leads to the root. Any such tree, with any order of each face's other exits,
//! gives one trail. The trees are counted by the determinant of the Laplacian matrix without the
//! root. A face whose tiles all lead to one other face needs no row in it, so a genome costs only
//! as much as its repeats.
//!
//! **Contract.** The count is exact, or there is none.
//!
//! **Cost.** It is cubic in the number of faces that offer a choice, times the count's length.

use std::sync::atomic::AtomicBool;

use foldhash::HashMap;
use num_bigint::BigUint;
use petgraph::unionfind::UnionFind;

use super::determinant::{MOST_ROWS, SquareMatrix};
use crate::dominoes::balance::Balance;
use crate::dominoes::puzzle::Face;

/// A longer count is not multiplied out, as that and printing it would take many seconds. This many
/// bits make some 3,000,000 digits.
const MOST_BITS: f64 = 1e7;

/// Where the tiles from one face lead, doubles aside.
#[derive(Clone, Copy)]
enum WaysOn {
    None,
    One { to: Face, tiles: usize },
    Several,
}

/// Counts the closed trails over `tiles`, which must have one. `balance` is that of the set that
/// they were made from.
pub fn count_trails(tiles: &[[Face; 2]], balance: &Balance, stop: &AtomicBool) -> Option<BigUint> {
    let root = balance.faces().last()?;
    let ways_on = ways_on(tiles, root);

    let mut factors: Vec<usize> = exit_orders(balance).collect();
    // Each face with one way on is merged with the face that it leads to.
    let mut merged = UnionFind::<Face>::new(root as usize + 1);
    let mut forks = Vec::new();
    for (face, &ways) in (0..root).zip(&ways_on) {
        match ways {
            WaysOn::None => {}
            WaysOn::One { to, tiles } => {
                merged.union(face, to);
                factors.push(tiles);
            }
            WaysOn::Several => forks.push(face),
        }
    }

    let bits: f64 = factors.iter().map(|&factor| (factor as f64).log2()).sum();
    if bits > MOST_BITS || forks.len() > MOST_ROWS {
        return None;
    }
    let trees = laplacian(tiles, &forks, &merged.into_labeling()).determinant(stop)?;
    Some(trees * product(&factors))
}

/// Numbers whose product is the number of orders of all but one exit from each face. Each order
/// gives a trail of its own, for ordinary tiles too, so the product is also a lower bound.
pub fn exit_orders(balance: &Balance) -> impl Iterator<Item = usize> {
    balance.exits().flat_map(|exits| 2..exits)
}

fn ways_on(tiles: &[[Face; 2]], highest: Face) -> Vec<WaysOn> {
    let mut ways_on = vec![WaysOn::None; highest as usize + 1];
    for &[left, right] in tiles {
        if left == right {
            continue;
        }
        let ways = &mut ways_on[left as usize];
        *ways = match *ways {
            WaysOn::None => WaysOn::One { to: right, tiles: 1 },
            WaysOn::One { to, tiles } if to == right => WaysOn::One { to, tiles: tiles + 1 },
            WaysOn::One { .. } | WaysOn::Several => WaysOn::Several,
        };
    }
    ways_on
}

/// The Laplacian matrix with a row and a column for each of the `forks`. `group_of` tells which
/// faces are merged. Each group holds one fork, except for the root's.
fn laplacian(tiles: &[[Face; 2]], forks: &[Face], group_of: &[Face]) -> SquareMatrix {
    let group = |face: Face| group_of[face as usize];
    let row_of: HashMap<Face, usize> = forks.iter().map(|&fork| group(fork)).zip(0..).collect();

    let mut matrix = SquareMatrix::zeros(forks.len());
    for &[left, right] in tiles {
        // Only a fork has tiles that lead out of its group.
        if group(left) == group(right) {
            continue;
        }
        let Some(&row) = row_of.get(&group(left)) else { continue };
        matrix.add(row, row, 1);
        if let Some(&column) = row_of.get(&group(right)) {
            matrix.add(row, column, -1);
        }
    }
    matrix
}

/// Multiplies by halves, as long numbers of about one length multiply quickest.
fn product(factors: &[usize]) -> BigUint {
    match factors {
        [] => BigUint::from(1u8),
        [only] => BigUint::from(*only),
        _ => {
            let (low, high) = factors.split_at(factors.len() / 2);
            product(low) * product(high)
        }
    }
}
