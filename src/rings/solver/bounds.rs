//! Counting bounds: quick proofs that a node of the search cannot be completed within its budget.
//!
//! **Idea.** Each bound counts something that must go before the live rings can form a chain, and
//! compares it with the most that `openings_left` more openings of free rings could remove.
//!
//! **Contract.** A bound returns true only if no working set agrees with the node and opens at most
//! `openings_left` more rings. False proves nothing.
//!
//! **Cost.** A bound takes a few passes over the rings, as words or as arrays of bytes, and
//! allocates nothing. They run at nearly every node, so much of the search's time is spent here.

use super::branching::{BoundingRule, NodeAction, Subproblem};
use super::finish::{fewest_pieces_left, piece_sizes};
use super::partial::{Board, Degrees, Partial};
use crate::rings::bits::{Bits, clique_within, map_bytes, mask_bytes, zip_bytes};

/// Prunes by the counting bounds alone, which suits small puzzles and dense ones.
#[derive(Clone)]
pub struct CountingBounds;

impl<B: Bits> BoundingRule<B> for CountingBounds {
    fn examine(&mut self, subproblem: Subproblem<B>, _effort: &mut usize) -> NodeAction<B> {
        let Subproblem { board, partial, degrees, openings_left, .. } = subproblem;
        if can_prune(board, partial, degrees, openings_left) {
            return NodeAction::Prune;
        }
        NodeAction::BranchOn(ring_to_branch_on(board, partial, degrees))
    }
}

/// Whether any of the bounds rules this node out.
pub fn can_prune<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    openings_left: usize,
) -> bool {
    cannot_leave_paths(board, partial, degrees, openings_left)
        || too_few_joints(board, partial, openings_left)
}

/// Whether it takes more openings just to get rid of the forks and cycles.
#[inline]
pub fn cannot_leave_paths<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    openings_left: usize,
) -> bool {
    too_many_disjoint_groups(board, partial, degrees.forks, openings_left)
        || too_much_excess_degree(board, partial, degrees, openings_left)
        || too_many_links(partial, degrees, openings_left)
}

/// The packing bound: groups of free rings that share no ring each need their own openings. The
/// groups are picked greedily, and are of three kinds:
///
/// - The neighbours of a kept ring, of which only as many can stay as it has room for.
/// - A clique, whose rings are all linked to each other, so that only two can stay.
/// - A free ring with one neighbour more than it has room for, which must lose one ring.
pub fn too_many_disjoint_groups<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    forks: B,
    openings_left: usize,
) -> bool {
    let links = &board.links;
    let mut ungrouped = partial.free;
    let mut needed = 0;

    // Kept forks that already have a kept neighbour go first, since they have the least room.
    let kept_forks = partial.kept & forks;
    for centres in [kept_forks & partial.beside_kept, kept_forks & !partial.beside_kept] {
        for centre in centres.members() {
            let around = links[centre] & ungrouped;
            let beyond_room = around.without_lowest_n(partial.room(centre));
            if beyond_room.any() {
                needed += beyond_room.count();
                ungrouped &= !links[centre];
            }
        }
    }

    for centre in (ungrouped & forks).members() {
        if needed > openings_left {
            break;
        }
        if !ungrouped.has(centre) {
            continue;
        }
        let around = links[centre] & ungrouped;
        let room = partial.room(centre);
        // These make a clique together with the centre. A centre with no room needs an opening for
        // a group of only two rings, which a small clique does not beat.
        let clique = clique_within(links, around);
        if clique.has_more_than(1) && (room > 0 || clique.count() > 3) {
            needed += clique.count() - 1;
            ungrouped &= !(clique | B::bit(centre));
        } else if around.has_more_than(room) {
            needed += 1;
            ungrouped &= !(around.lowest_n(room + 1) | B::bit(centre));
        }
    }
    needed > openings_left
}

/// The excess degree bound: every link past a ring's second must go, and opening a ring removes
/// only its own excess and one from each fork beside it.
pub fn too_much_excess_degree<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    openings_left: usize,
) -> bool {
    let forks_beside = board.neighbours_among(degrees.forks);
    let gains =
        zip_bytes(degrees.of, &forks_beside, |degree, forks| degree.saturating_sub(2) + forks);
    largest_fall_short(gains, partial.free, openings_left, degrees.excess)
}

/// The surplus links bound: paths have fewer links than rings. Opening a ring of degree d removes d
/// links and one ring, so it gains at most d - 1 on that count.
pub fn too_many_links<B: Bits>(
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    openings_left: usize,
) -> bool {
    let live_rings = partial.live().count();
    // If every ring may be opened, there need be no path at all.
    if openings_left >= live_rings {
        return false;
    }
    let live_links = degrees.total / 2;
    let surplus = (live_links + 1).saturating_sub(live_rings);
    let gains = map_bytes(degrees.of, |degree| degree.saturating_sub(1));
    largest_fall_short(gains, partial.free, openings_left, surplus)
}

/// The joints bound: a piece stays at least one piece until all of it is opened, and the opened
/// rings must be enough to join the pieces.
pub fn too_few_joints<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    openings_left: usize,
) -> bool {
    let budget = partial.opened(board).count() + openings_left;
    // Half of the rings are enough to join the other half, however those lie.
    if 2 * budget >= board.ring_count() {
        return false;
    }
    let mut room = B::ZEROS;
    let sizes = piece_sizes(&board.links, partial.live(), &mut room);
    let pieces_left = fewest_pieces_left(sizes, openings_left);
    board.joints_for(pieces_left) > budget
}

/// Whether the `how_many` largest gains among `rings` sum to less than `wanted`.
fn largest_fall_short<B: Bits>(
    gains: B::MemberBytes,
    rings: B,
    how_many: usize,
    wanted: usize,
) -> bool {
    let gains = mask_bytes(gains, rings);
    // Seen as a bar chart, the gains are summed a horizontal layer at a time. That needs no
    // sorting, and counting the bars in a layer compiles to vector instructions.
    let mut sum = 0;
    for layer in 0..u8::MAX {
        let bars: u8 = gains.as_ref().iter().map(|&gain| u8::from(gain > layer)).sum();
        sum += how_many.min(bars.into());
        if sum >= wanted || bars == 0 {
            break;
        }
    }
    sum < wanted
}

/// The free ring to branch on: the one whose fate settles the most, judged by its own degree and
/// those of the kept forks beside it. The lowest ring wins a tie.
pub fn ring_to_branch_on<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
) -> usize {
    /// The weight and the ring are packed into one key, so that the highest is found without
    /// branches. The ring is in this lowest byte, counting down.
    const RING_BYTE: usize = 0xff;

    let kept_forks = partial.kept & degrees.forks;
    let degree = |ring: usize| usize::from(degrees.of[ring]);
    let key = |ring: usize| {
        let forks_beside = board.links[ring] & kept_forks;
        let weight = 2 * degree(ring) + forks_beside.members().map(degree).sum::<usize>();
        (weight << u8::BITS) | (RING_BYTE - ring)
    };
    let highest_key = partial.free.members().map(key).max().unwrap_or(RING_BYTE);
    RING_BYTE - (highest_key & RING_BYTE)
}
