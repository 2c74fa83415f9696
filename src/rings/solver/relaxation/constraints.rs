//! The ring puzzle as a linear program: inequalities that every working set meets.
//!
//! **Idea.** There is an unknown for each ring, which is 1 if the ring is opened, and the cost is
//! their sum. Where joints are scarce there is one for each link too, which is 1 if both of its
//! rings stay closed. Allowing values between 0 and 1 can only lower the least cost.
//!
//! **Contract.** A working set that opens any ring meets every [`Constraint`], except that a floor
//! or ceiling on a ring holds only for the sets that agree with the node that it was made for.
//!
//! **Cost.** There are exponentially many forks and cycles, so the program is never written out. A
//! constraint is a small value, whose terms are listed on demand in time linear in their number.

use super::simplex::LinearTerm;
use crate::rings::bits::{Bits, clique_within};
use crate::rings::solver::partial::{Board, Partial};
use crate::rings::solver::split::PieceBounds;

/// One inequality. A `link` here is the number of that link's unknown.
#[derive(Clone, Copy, Debug)]
pub enum Constraint<B> {
    /// An unknown is at least this value.
    Floor { unknown: usize, value: f32 },
    /// A ring's unknown is at most this value.
    Ceiling { ring: usize, value: f32 },
    /// Unless the centre is opened, all but two of these neighbours must be.
    Fork { centre: usize, arms: B },
    /// A cycle must lose a ring.
    Cycle(B),
    /// A group must lose its quota of rings.
    Group(GroupQuota<B>),
    /// A link goes when this end of it is opened.
    LinkGoes { link: usize, end: usize },
    /// A link stays unless one of its ends is opened.
    LinkStays { link: usize },
    /// A closed ring keeps two links at most, and an opened one none.
    TwoLinks { ring: usize },
    /// There are enough opened rings to join the paths. The number of paths is that of the closed
    /// rings less that of their links.
    Joints,
}

/// Rings of which at least so many must be opened: all but two of a clique, or what was proved for
/// a separate piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupQuota<B> {
    pub rings: B,
    pub at_least: usize,
}

/// The values that an unknown may take at a node of the search.
pub struct UnknownRange {
    pub least: f32,
    pub most: f32,
}

impl UnknownRange {
    /// The range is 0 to 1 for a free ring, only 0 for a kept one, and only 1 for an opened one.
    #[inline]
    pub fn of_ring<B: Bits>(partial: &Partial<B>, ring: usize) -> Self {
        let is_opened = !partial.live().has(ring);
        let may_be_opened = !partial.kept.has(ring);
        // This runs for every ring before every pivot, so it is written without branches.
        Self { least: f32::from(is_opened), most: f32::from(may_be_opened) }
    }
}

/// The unknowns of one puzzle, numbered with the rings first and then any links.
pub struct LinearProgram<'a, B: Bits> {
    pub(super) board: &'a Board<B>,
    /// The two rings of each link that has an unknown.
    pub(super) link_ends: Vec<[usize; 2]>,
    /// For each ring, the unknowns of its links. It is empty unless joints are counted.
    pub(super) links_at: Vec<Vec<usize>>,
    pub(super) groups: Vec<GroupQuota<B>>,
}

impl<'a, B: Bits> LinearProgram<'a, B> {
    /// A program over the rings alone, which ignores joints. Its groups are the `pieces` that have
    /// a lower bound, and a greedy clique around each link that is in a triangle.
    pub fn new(board: &'a Board<B>, pieces: &[PieceBounds<B>]) -> Self {
        let mut groups = Vec::new();
        for piece in pieces {
            if piece.at_least > 0 {
                groups.push(GroupQuota { rings: piece.rings, at_least: piece.at_least });
            }
        }
        for [a, b] in board.pairs() {
            let others = clique_within(&board.links, board.links[a] & board.links[b]);
            let rings = others | B::bit(a) | B::bit(b);
            let clique = GroupQuota { rings, at_least: others.count() };
            if others.any() && !groups.contains(&clique) {
                groups.push(clique);
            }
        }
        Self { board, link_ends: Vec::new(), links_at: Vec::new(), groups }
    }

    /// Adds an unknown for each link, so that the program can count paths and their joints.
    pub fn with_joints(self) -> Self {
        let ring_count = self.board.ring_count();
        let link_ends: Vec<_> = self.board.pairs().collect();
        let mut links_at = vec![Vec::new(); ring_count];
        for (index, ends) in link_ends.iter().enumerate() {
            for &end in ends {
                links_at[end].push(ring_count + index);
            }
        }
        Self { link_ends, links_at, ..self }
    }

    pub fn counts_joints(&self) -> bool {
        !self.links_at.is_empty()
    }

    pub fn unknown_count(&self) -> usize {
        self.board.ring_count() + self.link_ends.len()
    }

    fn is_ring(&self, unknown: usize) -> bool {
        unknown < self.board.ring_count()
    }

    /// Opening a ring costs 1, and links cost nothing.
    pub fn cost_of(&self, unknown: usize) -> f32 {
        if self.is_ring(unknown) { 1.0 } else { 0.0 }
    }

    pub fn range_of(&self, unknown: usize, partial: &Partial<B>) -> UnknownRange {
        if self.is_ring(unknown) {
            UnknownRange::of_ring(partial, unknown)
        } else {
            UnknownRange { least: 0.0, most: 1.0 }
        }
    }

    /// Whether `constraint`, when tight, holds a kept or opened ring at the only value that it can
    /// have at this node and below it.
    #[inline]
    pub fn pins_decided_ring(&self, constraint: Constraint<B>, partial: &Partial<B>) -> bool {
        match constraint {
            Constraint::Floor { unknown, value } | Constraint::Ceiling { ring: unknown, value } => {
                let range = self.range_of(unknown, partial);
                range.least == value && range.most == value
            }
            _ => false,
        }
    }

    /// Writes a constraint out as `sum of terms ≥ least`: it fills `terms`, and returns `least`.
    pub fn write_row(&self, constraint: Constraint<B>, terms: &mut Vec<LinearTerm>) -> f32 {
        let term = |factor: f32, unknown: usize| LinearTerm { unknown, factor };
        let terms_for = |factor: f32, rings: B| rings.members().map(move |ring| term(factor, ring));
        let ring_count = self.board.ring_count();
        terms.clear();
        match constraint {
            Constraint::Floor { unknown, value } => {
                terms.push(term(1.0, unknown));
                value
            }
            Constraint::Ceiling { ring, value } => {
                terms.push(term(-1.0, ring));
                -value
            }
            // sum of arms ≥ excess × (1 - centre)
            Constraint::Fork { centre, arms } => {
                let excess = arms.count() as f32 - 2.0;
                terms.extend(terms_for(1.0, arms));
                terms.push(term(excess, centre));
                excess
            }
            Constraint::Cycle(cycle) => {
                terms.extend(terms_for(1.0, cycle));
                1.0
            }
            Constraint::Group(group) => {
                terms.extend(terms_for(1.0, group.rings));
                group.at_least as f32
            }
            // link ≤ 1 - end
            Constraint::LinkGoes { link, end } => {
                terms.extend([term(-1.0, link), term(-1.0, end)]);
                -1.0
            }
            // link ≥ 1 - a - b
            Constraint::LinkStays { link } => {
                let [a, b] = self.link_ends[link - ring_count];
                terms.extend([term(1.0, link), term(1.0, a), term(1.0, b)]);
                1.0
            }
            // sum of its links ≤ 2 × (1 - ring)
            Constraint::TwoLinks { ring } => {
                terms.extend(self.links_at[ring].iter().map(|&link| term(-1.0, link)));
                terms.push(term(-2.0, ring));
                -2.0
            }
            // opened ≥ (rings - opened - links that stay) - joints saved
            Constraint::Joints => {
                terms.extend(terms_for(2.0, self.board.all));
                terms.extend((ring_count..self.unknown_count()).map(|link| term(1.0, link)));
                (ring_count - self.board.joints_saved) as f32
            }
        }
    }

    /// The unknowns' values when exactly these rings are opened.
    #[cfg(test)]
    pub fn point_of(&self, opened: B) -> Vec<f32> {
        let rings = (0..self.board.ring_count()).map(|ring| opened.has(ring));
        let links = self.link_ends.iter().map(|&[a, b]| !opened.has(a) && !opened.has(b));
        rings.chain(links).map(f32::from).collect()
    }
}
