//! The chain whose sequence of faces comes first.
//!
//! **Idea.** Start at the first face that may start a chain, and always leave by the tile to the
//! first face. Where that choice would strand other tiles, the walk gets stuck, and Hierholzer's
//! stack puts the choice off to the last visit. So no choice comes later than it must.
//!
//! **Contract.** Numbers compare by value and come before names, which compare by code point.
//!
//! **Cost.** It sorts the tiles at each face, and the names if there are any. The rest is linear.

use super::exits::ExitLists;
use crate::dominoes::puzzle::{DominoPuzzle, Dominoes, Face, Placed};

impl DominoPuzzle {
    pub fn smallest_chain(&self) -> Option<Vec<Placed>> {
        let mut lists = ExitLists::new(&self.set, self.goal)?;
        if self.set.names.is_empty() {
            lists.sort_by_rank(|face| face);
        } else {
            let ranks = self.set.ranks();
            lists.sort_by_rank(|face| ranks[face as usize]);
        }
        lists.lay()
    }
}

impl Dominoes {
    /// For each face below [`Self::face_range`], a number that is lower if the face comes earlier.
    fn ranks(&self) -> Vec<u32> {
        let range = self.face_range() as Face;
        let mut named: Vec<(Face, &str)> = self.names.iter().collect();
        named.retain(|&(face, _)| face < range);
        // Numbers that are too high to be faces are held as names.
        if named.iter().all(|&(_, name)| is_plain_number(name)) {
            named.sort_by_key(|&(_, name)| (name.len(), name));
        } else {
            named.sort_by_key(|&(_, name)| name);
        }

        let mut ranks: Vec<u32> = (0..range).collect();
        for (rank, (face, _)) in (range..).zip(named) {
            ranks[face as usize] = rank;
        }
        ranks
    }
}

fn is_plain_number(name: &str) -> bool {
    let has_leading_zero = name.len() > 1 && name.starts_with('0');
    !has_leading_zero && name.bytes().all(|byte| byte.is_ascii_digit())
}
