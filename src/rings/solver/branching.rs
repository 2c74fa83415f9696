//! Branch and bound: open a ring or keep it. It can pause, so that other work can take turns.

use super::bounds::{Degrees, hopeless};
use super::finish::finish;
use super::partial::{Board, Partial};
use crate::rings::bits::Bits;

pub enum Turn<B> {
    /// A working set within the allowed size.
    Found(B),
    /// No further set of the allowed size works.
    Exhausted,
    Paused,
}

pub struct Branching<'a, B: Bits> {
    board: &'a Board<B>,
    /// Positions still to try, each with its share of the whole tree.
    waiting: Vec<(Partial<B>, f64)>,
    pub branches: u64,
}

impl<'a, B: Bits> Branching<'a, B> {
    pub fn new(board: &'a Board<B>) -> Self {
        let mut waiting = Vec::with_capacity(board.links.len() + 1);
        waiting.push((Partial::new(board), 1.0));
        Self { board, waiting, branches: 0 }
    }

    /// The share of the tree that is done, counting both sides of a choice as equal.
    pub fn explored(&self) -> f64 {
        1.0 - self.waiting.iter().map(|(_, share)| share).sum::<f64>()
    }

    /// Looks for a set of at most `most` rings, which must never rise between calls.
    pub fn advance(&mut self, most: usize, effort: &mut usize) -> Turn<B> {
        let board = self.board;
        while *effort > 0 {
            let Some((mut partial, share)) = self.waiting.pop() else {
                return Turn::Exhausted;
            };
            *effort -= 1;
            self.branches += 1;
            let Some(more) = most.checked_sub(partial.opened(board).count()) else {
                continue;
            };
            let degrees = Degrees::new(board, &partial);
            if !degrees.forks.any() {
                let opened = finish(board, partial.live());
                if opened.count() <= most {
                    return Turn::Found(opened);
                }
                continue;
            }
            if hopeless(board, &partial, &degrees, more) {
                continue;
            }
            let ring = busiest(board, &partial, &degrees);
            let mut keeping = partial;
            keeping.keep(board, ring);
            partial.open(B::bit(ring));
            self.waiting.extend([(keeping, share / 2.0), (partial, share / 2.0)]);
        }
        Turn::Paused
    }
}

/// The free ring whose fate settles the most.
pub fn busiest<B: Bits>(board: &Board<B>, partial: &Partial<B>, degrees: &Degrees<B>) -> usize {
    let kept_forks = partial.kept & degrees.forks;
    let weight = |ring: usize| {
        let pressure = (board.links[ring] & kept_forks).members();
        let pressure: usize = pressure.map(|fork| usize::from(degrees.of[fork])).sum();
        (2 * usize::from(degrees.of[ring]) + pressure) << 8 | (255 - ring)
    };
    255 - (partial.free.members().map(weight).max().unwrap_or(255) & 255)
}
