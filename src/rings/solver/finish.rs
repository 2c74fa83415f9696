//! The end game, once no fork is left.

use super::partial::Board;
use crate::rings::bits::{Bits, pieces};

/// The smallest working set that opens at least the rings outside `closed`, which has no fork.
///
/// A cycle must lose a ring, and which one makes no difference. After that, opening a path's end
/// gains one joint, and using a path up also saves one, so the shortest paths go first.
pub fn finish<B: Bits>(board: &Board<B>, mut closed: B) -> B {
    let end_of = |piece: B| {
        piece.members().find(|&ring| !(board.links[ring] & piece).without_lowest().any())
    };
    let mut paths = 0;
    for piece in pieces(&board.links, closed) {
        paths += 1;
        if end_of(piece).is_none() {
            closed &= !B::bit(piece.lowest());
        }
    }
    let mut opened = board.all & !closed;
    if opened.count() >= board.joints_for(paths) {
        return opened;
    }
    let mut shortest_first: Vec<B> = pieces(&board.links, closed).collect();
    shortest_first.sort_by_key(|path| path.count());
    for mut path in shortest_first {
        while let Some(end) = end_of(path) {
            if opened.count() >= board.joints_for(paths) {
                return opened;
            }
            opened |= B::bit(end);
            path &= !B::bit(end);
        }
        paths -= 1;
    }
    opened
}

/// The fewest pieces that can be left after opening `more` rings of pieces with these sizes.
/// A piece disappears only when all of it is opened.
pub fn fewest_pieces_left(sizes: &mut [u8], more: usize) -> usize {
    sizes.sort_unstable();
    let mut spent = 0;
    let used_up = sizes.iter().take_while(|&&size| {
        spent += usize::from(size);
        spent <= more
    });
    sizes.len() - used_up.count()
}
