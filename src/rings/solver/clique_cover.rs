//! A lower bound for puzzles made of overlapping cliques, such as a rook's moves on a board.
//!
//! **Idea.** Share the links out among cliques. A clique with two closed rings has a link that
//! stays, so the links that stay are at least the closed rings' places in cliques, less one for
//! each clique. Paths have fewer links than rings, and so only so many rings can be closed.
//!
//! **Contract.** No set of fewer rings leaves only paths. The cliques are found greedily, and poor
//! ones only weaken the bound.
//!
//! **Cost.** It sorts the links, and looks at each one's common neighbours.

use std::cmp::Reverse;

use super::partial::Board;
use crate::rings::bits::Bits;
use crate::sorting::SharedSort;

pub fn clique_cover_bound<B: Bits>(board: &Board<B>) -> usize {
    let cliques = cover_links(board);
    let mut places = vec![0; board.ring_count()];
    for clique in &cliques {
        for ring in clique.members() {
            places[ring] += 1;
        }
    }

    // The rings with the fewest places are the cheapest to close.
    places.order_by_key(|&count| count);
    let mut places_taken = 0;
    let mut most_closed = 0;
    for (closed, count) in (1..).zip(places) {
        places_taken += count;
        if places_taken < closed + cliques.len() {
            most_closed = closed;
        }
    }
    board.ring_count() - most_closed
}

/// Cliques that have every link once between them. The links that may be in large ones go first.
fn cover_links<B: Bits>(board: &Board<B>) -> Vec<B> {
    let mut pairs: Vec<_> = board.pairs().collect();
    pairs.order_by_key(|&[a, b]| Reverse((board.links[a] & board.links[b]).count()));

    let mut uncovered = board.links.clone();
    let mut cliques = Vec::new();
    for [a, b] in pairs {
        if !uncovered[a].has(b) {
            continue;
        }
        let clique = large_clique(&uncovered, uncovered[a] & uncovered[b]) | B::bit(a) | B::bit(b);
        for ring in clique.members() {
            uncovered[ring] &= !clique;
        }
        cliques.push(clique);
    }
    cliques
}

/// Some of `candidates` that are all linked to each other. Each leaves as many others as it can.
fn large_clique<B: Bits>(links: &[B], mut candidates: B) -> B {
    let mut clique = B::NONE;
    while let Some(ring) =
        candidates.members().max_by_key(|&ring| (links[ring] & candidates).count())
    {
        clique |= B::bit(ring);
        candidates &= links[ring];
    }
    clique
}
