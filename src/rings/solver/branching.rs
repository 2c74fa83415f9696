//! Branch and bound: open a ring or keep it. It can pause, so that other work can take turns.

use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use crate::rings::bits::Bits;

pub enum Advice<B> {
    /// No way to go on from here stays within the budget.
    Hopeless,
    /// Try this free ring both ways.
    Decide(usize),
    /// The guide has settled some rings itself.
    AskAgain,
    /// A working set within the budget.
    Found(B),
}

/// A partial decision that still has a fork.
pub struct Position<'a, B: Bits> {
    pub board: &'a Board<B>,
    pub partial: &'a mut Partial<B>,
    pub degrees: &'a Degrees<B>,
    /// The budget: how many rings may be opened in all, and how many beyond those opened so far.
    pub most: usize,
    pub more: usize,
}

/// Bounds a position. Each side of a choice gets a copy of the guide.
pub trait Guide<B: Bits>: Clone {
    /// Costly work is taken off `effort`.
    fn advise(&mut self, position: Position<B>, effort: &mut usize) -> Advice<B>;
}

pub enum Turn<B> {
    /// A working set within the budget.
    Found(B),
    /// No further set within the budget works.
    Exhausted,
    Paused,
}

pub struct Branching<'a, B: Bits, G> {
    board: &'a Board<B>,
    /// Positions still to try, each with its share of the whole tree.
    waiting: Vec<(Partial<B>, G, f32)>,
    pub branches: u64,
}

impl<'a, B: Bits, G: Guide<B>> Branching<'a, B, G> {
    pub fn new(board: &'a Board<B>, guide: G) -> Self {
        let mut waiting = Vec::with_capacity(board.rings() + 1);
        waiting.push((Partial::new(board), guide, 1.0));
        Self { board, waiting, branches: 0 }
    }

    /// The share of the tree that is done, counting both sides of a choice as equal.
    pub fn explored(&self) -> f64 {
        1.0 - self.waiting.iter().map(|&(_, _, share)| f64::from(share)).sum::<f64>()
    }

    /// Looks for a set of at most `most` rings, which must never rise between calls.
    pub fn advance(&mut self, most: usize, effort: &mut usize) -> Turn<B> {
        let board = self.board;
        while *effort > 0 {
            let Some((mut partial, mut guide, share)) = self.waiting.pop() else {
                return Turn::Exhausted;
            };
            *effort -= 1;
            self.branches += 1;
            let Some(more) = most.checked_sub(partial.opened(board).count()) else { continue };
            let degrees = Degrees::new(board, &partial);
            if !degrees.forks.any() {
                let opened = finish(board, partial.live());
                if opened.count() <= most {
                    return Turn::Found(opened);
                }
                continue;
            }
            let position = Position { board, partial: &mut partial, degrees: &degrees, most, more };
            match guide.advise(position, effort) {
                Advice::Hopeless => {}
                Advice::AskAgain => self.waiting.push((partial, guide, share)),
                Advice::Found(opened) => {
                    self.waiting.push((partial, guide, share));
                    return Turn::Found(opened);
                }
                Advice::Decide(ring) => {
                    let [keeping, opening] = partial.decided(board, ring);
                    self.waiting.push((keeping, guide.clone(), share / 2.0));
                    self.waiting.push((opening, guide, share / 2.0));
                }
            }
        }
        Turn::Paused
    }
}
