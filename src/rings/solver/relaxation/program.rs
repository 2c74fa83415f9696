//! The ring puzzle as a linear program: inequalities that every working set meets.
//!
//! **Idea.** Each ring has an unknown `closed`, and each link an unknown `stays`. In a working set
//! they are 0 or 1, and the aim is the highest sum of `closed`. Allowing values in between can only
//! raise that sum. Each constraint has a *price*, which is its dual value.
//!
//! | Constraint | In words |
//! | --- | --- |
//! | `closed(a) + closed(b) - stays ≤ 1` | A link between two closed rings stays. |
//! | `sum of its links ≤ 2 × closed` | A closed ring keeps two links at most. |
//! | `sum of closed ≤ most_closed` | Only so many rings of a [`RingGroup`] can be closed. |
//! | `stays ≤ closed(end)` | A link goes when either end is opened. |
//! | `paths ≤ opened + joints saved` | Paths, which are closed rings less links, can be joined. |
//!
//! The last two are used only where joints are scarce. Cycles longer than a triangle are left to
//! the search.
//!
//! **Contract.** Every working set that opens a ring meets all of these, and so does every set that
//! agrees with a node once the program is narrowed to that node.
//!
//! **Cost.** The program's size is linear in the links, and it shrinks as rings are opened.

use crate::rings::MOST_RINGS;
use crate::rings::bits::{Bits, clique_within};
use crate::rings::solver::partial::{Board, Partial};
use crate::rings::solver::split::PieceBounds;

/// A number for each ring.
pub type PerRing = [f32; MOST_RINGS];

/// Whether the program counts paths and the joints between them, which doubles its cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joints {
    Counted,
    Ignored,
}

/// A link, with its unknown and the prices of its constraints.
#[derive(Clone, Copy, Default)]
pub struct PricedLink {
    ends: [u8; 2],
    pub stays: f32,
    /// The price of having to stay between two closed rings.
    pub stay_price: f32,
    /// For each end, the price of having to go when that end is opened.
    pub go_prices: [f32; 2],
}

impl PricedLink {
    #[inline]
    pub fn ends(&self) -> [usize; 2] {
        // The remainder shows the compiler that these are valid indexes into a `PerRing`.
        self.ends.map(|end| usize::from(end) % MOST_RINGS)
    }
}

/// Rings of which only so many can be closed: two of a clique, or what was proved for a separate
/// piece or a community.
#[derive(Clone, Copy)]
pub struct RingGroup<B> {
    pub rings: B,
    pub most_closed: usize,
    pub price: f32,
}

/// The constraints, with the values and the prices that have been reached so far.
#[derive(Clone)]
pub struct LinearProgram<B> {
    pub closed: PerRing,
    /// For each ring, the price of keeping two links at most.
    pub fork_prices: PerRing,
    pub links: Vec<PricedLink>,
    pub groups: Vec<RingGroup<B>>,
    pub joints: Joints,
    pub joint_price: f32,
}

impl<B: Bits> LinearProgram<B> {
    /// Its groups are the `pieces` that have a lower bound, and a greedy clique around each link
    /// that is in a triangle.
    pub fn new(board: &Board<B>, pieces: &[PieceBounds<B>], joints: Joints) -> Self {
        let mut groups = Vec::new();
        for piece in pieces {
            let most_closed = piece.rings.count() - piece.at_least;
            groups.push(RingGroup { rings: piece.rings, most_closed, price: 0.0 });
        }

        let mut links = Vec::new();
        for [a, b] in board.pairs() {
            links.push(PricedLink { ends: [a as u8, b as u8], ..PricedLink::default() });
            let others = clique_within(&board.links, board.links[a] & board.links[b]);
            let rings = others | B::bit(a) | B::bit(b);
            if others.any() && groups.iter().all(|group| group.rings != rings) {
                groups.push(RingGroup { rings, most_closed: 2, price: 0.0 });
            }
        }

        let closed = [0.5; MOST_RINGS];
        Self { closed, fork_prices: [0.0; MOST_RINGS], links, groups, joints, joint_price: 0.0 }
    }

    /// Drops the constraints that cannot be broken at this node or below it.
    pub fn narrow_to(&mut self, board: &Board<B>, partial: &Partial<B>, forks: B) {
        let live = partial.live();
        // Any link may save a joint, but only one at a fork can be one too many.
        let limited = if self.joints == Joints::Counted { live } else { forks };
        self.links.retain(|link| {
            let [a, b] = link.ends();
            live.has(a) && live.has(b) && (limited.has(a) || limited.has(b))
        });
        for ring in (board.all & !limited).members() {
            self.fork_prices[ring] = 0.0;
        }

        for group in &mut self.groups {
            group.rings &= live;
        }
        self.groups.retain(|group| group.rings.count() > group.most_closed);
    }
}
