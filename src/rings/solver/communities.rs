//! Communities: groups of rings that are linked more among themselves than to the rest.
//!
//! **Idea.** A community needs at least the openings that it would alone, and for a puzzle of
//! loosely tied blocks those add up to nearly the answer.
//!
//! To find them, every ring starts as a community of its own. Each in turn moves to the community
//! that it has the most links to, beyond those that chance would give it (the gain in
//! *modularity*). When none moves, whole communities move in the same way. This is the Louvain
//! method.
//!
//! **Contract.** Every ring is in just one community. Any division would give a true bound, so a
//! poor one costs only time.
//!
//! **Cost.** A pass compares every ring with every community, and a few passes are enough.

use super::partial::Board;
use crate::rings::bits::Bits;

pub fn communities<B: Bits>(board: &Board<B>) -> Vec<B> {
    let mut communities: Vec<B> = board.all.members().map(B::bit).collect();
    loop {
        let movers = communities.clone();
        let mut has_moved = true;
        while has_moved {
            has_moved = move_each(board, &movers, &mut communities);
        }
        communities.retain(|community| community.any());
        if communities.len() == movers.len() {
            return communities;
        }
    }
}

/// Moves each of `movers` to the community that draws it most, and returns whether any moved. Each
/// move raises the modularity, so the moves come to an end.
fn move_each<B: Bits>(board: &Board<B>, movers: &[B], communities: &mut [B]) -> bool {
    let degree_sum = |rings: B| board.link_ends_between(rings, board.all) as isize;
    let all_degrees = degree_sum(board.all);
    let mut has_moved = false;
    for &mover in movers {
        let Some(home) = communities.iter().position(|&rings| (rings & mover).any()) else {
            continue;
        };
        communities[home] &= !mover;

        // This is the gain in modularity, scaled to a whole number.
        let own_degrees = degree_sum(mover);
        let pull = |community: B| {
            let links = board.link_ends_between(mover, community) as isize;
            links * all_degrees - own_degrees * degree_sum(community)
        };
        let mut best = home;
        let mut strongest_pull = pull(communities[home]);
        for (index, &community) in communities.iter().enumerate() {
            let its_pull = pull(community);
            if its_pull > strongest_pull {
                best = index;
                strongest_pull = its_pull;
            }
        }
        communities[best] |= mover;
        has_moved |= best != home;
    }
    has_moved
}
