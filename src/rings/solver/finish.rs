//! The end game: once no fork is left, the best way on needs no search.
//!
//! **Idea.** Without forks, every piece is a path or a cycle. A cycle must lose a ring, and which
//! one makes no difference. After that only joints can be lacking. Opening a path's end gains one
//! joint, and using a whole path up also saves one, so the shortest paths are opened first.
//!
//! **Contract.** The result works, and no smaller working set contains the rings already opened.
//! It always breaks a cycle, so an unbroken necklace must be answered elsewhere.
//!
//! **Cost.** It takes a number of word operations that is linear in the rings if there are joints
//! enough, and at worst quadratic if not.

use super::partial::Board;
use crate::rings::bits::{Bits, pieces};

/// The smallest working set that opens at least the rings outside `closed`, which has no fork.
pub fn finish<B: Bits>(board: &Board<B>, mut closed: B) -> B {
    let mut paths = 0;
    for piece in pieces(&board.links, closed) {
        paths += 1;
        let is_cycle = path_end(board, piece).is_none();
        if is_cycle {
            closed &= !B::bit(piece.lowest());
        }
    }
    let opened = board.all & !closed;
    if opened.count() >= board.joints_for(paths) {
        return opened;
    }
    open_missing_joints(board, closed)
}

/// Opens the paths in `closed` from their ends until there are joints enough for what is left, and
/// returns all the rings that are then opened.
fn open_missing_joints<B: Bits>(board: &Board<B>, closed: B) -> B {
    let mut shortest_first: Vec<B> = pieces(&board.links, closed).collect();
    shortest_first.sort_by_key(|path| path.count());
    let mut paths_left = shortest_first.len();
    let mut opened = board.all & !closed;
    for mut path in shortest_first {
        while let Some(end) = path_end(board, path) {
            if opened.count() >= board.joints_for(paths_left) {
                return opened;
            }
            opened |= B::bit(end);
            path &= !B::bit(end);
        }
        paths_left -= 1;
    }
    opened
}

/// The lowest ring of `piece` with at most one neighbour in it. A cycle has none.
#[inline]
fn path_end<B: Bits>(board: &Board<B>, piece: B) -> Option<usize> {
    piece.members().find(|&ring| !(board.links[ring] & piece).has_more_than(1))
}

/// Writes the size of each piece of `within` into `room`, and returns that much of it. This runs at
/// nearly every node, and so does not allocate.
#[inline]
pub fn piece_sizes<'a, B: Bits>(
    links: &[B],
    within: B,
    room: &'a mut B::MemberBytes,
) -> &'a mut [u8] {
    let mut piece_count = 0;
    for piece in pieces(links, within) {
        room[piece_count] = piece.count() as u8;
        piece_count += 1;
    }
    &mut room.as_mut()[..piece_count]
}

/// The fewest pieces that can be left after opening `openings` rings of pieces with these sizes,
/// which it sorts. A piece disappears only when all of it is opened.
pub fn fewest_pieces_left(sizes: &mut [u8], openings: usize) -> usize {
    sizes.sort_unstable();
    let mut pieces_left = sizes.len();
    let mut spent = 0;
    for &size in sizes.iter() {
        spent += usize::from(size);
        if spent > openings {
            break;
        }
        pieces_left -= 1;
    }
    pieces_left
}

/// The fewest rings to open in pieces of these sizes, beyond the `opened` ones, to have joints
/// enough for the pieces that must be left.
pub fn more_for_joints(sizes: &mut [u8], opened: usize, joints_saved: usize) -> usize {
    let mut more = 0;
    while fewest_pieces_left(sizes, more) > opened + more + joints_saved {
        more += 1;
    }
    more
}
