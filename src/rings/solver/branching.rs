//! Branch and bound: open a ring or keep it. It can pause, so that other work can take turns.

use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use super::symmetry::orbit;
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
pub trait Guide<B: Bits>: Clone + Send {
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

/// Finding an orbit takes about as long as this many branches that only count.
const ORBIT_EFFORT: usize = 50;

/// A position still to try.
struct Node<B: Bits, G> {
    partial: Partial<B>,
    guide: G,
    /// Its part of the whole tree, counting both sides of a choice as equal.
    share: f32,
    /// Every choice on the way here had an orbit. Looking on after one has none does not pay.
    may_be_symmetric: bool,
}

pub struct Branching<'a, B: Bits, G> {
    board: &'a Board<B>,
    waiting: Vec<Node<B, G>>,
    pub branches: u64,
}

impl<'a, B: Bits, G: Guide<B>> Branching<'a, B, G> {
    pub fn new(board: &'a Board<B>, guide: G) -> Self {
        let mut waiting = Vec::with_capacity(board.rings() + 1);
        waiting.push(Node {
            partial: Partial::new(board),
            guide,
            share: 1.0,
            may_be_symmetric: false,
        });
        Self { board, waiting, branches: 0 }
    }

    /// Orbital branching: if any ring of an orbit is kept, it may as well be the chosen one.
    pub fn using_symmetry(mut self) -> Self {
        self.waiting.iter_mut().for_each(|node| node.may_be_symmetric = true);
        self
    }

    /// The share of the tree that is still to do.
    pub fn unexplored(&self) -> f64 {
        self.waiting.iter().map(|node| f64::from(node.share)).sum()
    }

    pub fn is_exhausted(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Hands the position nearest the root to a search of its own, unless it is the only one.
    pub fn split_off(&mut self) -> Option<Self> {
        let node = (self.waiting.len() > 1).then(|| self.waiting.remove(0))?;
        Some(Self { board: self.board, waiting: vec![node], branches: 0 })
    }

    /// Looks for a set of at most `most` rings, which must never rise between calls.
    pub fn advance(&mut self, most: usize, effort: &mut usize) -> Turn<B> {
        let board = self.board;
        while *effort > 0 {
            let Some(mut node) = self.waiting.pop() else {
                return Turn::Exhausted;
            };
            *effort -= 1;
            self.branches += 1;
            let partial = &mut node.partial;
            let Some(more) = most.checked_sub(partial.opened(board).count()) else { continue };
            let degrees = Degrees::new(board, partial);
            if !degrees.forks.any() {
                let opened = finish(board, partial.live());
                if opened.count() <= most {
                    return Turn::Found(opened);
                }
                continue;
            }
            let position = Position { board, partial, degrees: &degrees, most, more };
            match node.guide.advise(position, effort) {
                Advice::Hopeless => {}
                Advice::AskAgain => self.waiting.push(node),
                Advice::Found(opened) => {
                    self.waiting.push(node);
                    return Turn::Found(opened);
                }
                Advice::Decide(ring) => self.branch(node, ring, effort),
            }
        }
        Turn::Paused
    }

    fn branch(&mut self, mut node: Node<B, G>, ring: usize, effort: &mut usize) {
        let [keeping, mut opening] = node.partial.decided(self.board, ring);
        if node.may_be_symmetric {
            *effort = effort.saturating_sub(ORBIT_EFFORT);
            let orbit = orbit(self.board, &node.partial, ring);
            node.may_be_symmetric = orbit != B::bit(ring);
            opening.open(orbit);
        }
        node.share /= 2.0;
        self.waiting.push(Node { partial: keeping, guide: node.guide.clone(), ..node });
        self.waiting.push(Node { partial: opening, ..node });
    }
}
