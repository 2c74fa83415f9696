//! Machine words as sets. The solver picks the narrowest word that holds the puzzle.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, IndexMut, Not};

pub trait Bits:
    Copy
    + Send
    + Sync
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    /// One byte for each possible member.
    type Table: Copy + Send + Sync + IndexMut<usize, Output = u8> + AsRef<[u8]> + AsMut<[u8]>;
    const ZEROS: Self::Table;

    fn bit(index: usize) -> Self;
    fn count(self) -> usize;
    /// The lowest member of a set that is not empty.
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    fn narrowed(wide: u128) -> Self;
    fn widened(self) -> u128;
    /// 255 for each member, and 0 for the rest.
    fn spread(self) -> Self::Table;
    /// The members whose bytes are not 0.
    fn gathered(table: Self::Table) -> Self;

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn has(self, index: usize) -> bool {
        (self & Self::bit(index)).any()
    }

    fn without_lowest_n(self, n: usize) -> Self {
        (0..n).fold(self, |rest, _| rest.without_lowest())
    }

    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let member = self.any().then(|| self.lowest());
            self = self.without_lowest();
            member
        })
    }
}

/// Each byte's bits, as eight bytes of 0 or 255.
static SPREAD: [[u8; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u8 * u8::MAX;
        at += 1;
    }
    table
};
/// Multiplying by this sums all eight bytes into the highest.
const ONES: u64 = 0x0101_0101_0101_0101;
/// Bit `i` of byte `i`.
const OWN_BITS: u64 = 0x8040_2010_0804_0201;

macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;
            type Table = [u8; <$word>::BITS as usize];
            const ZEROS: Self::Table = [0; <$word>::BITS as usize];

            #[inline]
            fn bit(index: usize) -> Self {
                1 << index
            }
            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }
            #[inline]
            fn lowest(self) -> usize {
                (self.trailing_zeros() % Self::BITS) as usize
            }
            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
            #[inline]
            fn narrowed(wide: u128) -> Self {
                wide as Self
            }
            #[inline]
            fn widened(self) -> u128 {
                self as u128
            }
            #[inline]
            fn spread(self) -> Self::Table {
                let mut table = Self::ZEROS;
                for (eight, byte) in table.chunks_exact_mut(8).zip(self.to_le_bytes()) {
                    eight.copy_from_slice(&SPREAD[usize::from(byte)]);
                }
                table
            }
            #[inline]
            fn gathered(table: Self::Table) -> Self {
                let table = table.map(|byte| if byte == 0 { 0 } else { u8::MAX });
                let (eights, _) = table.as_chunks();
                let byte = |at: usize| (u64::from_le_bytes(eights[at]) & OWN_BITS).wrapping_mul(ONES) >> 56;
                Self::from_le_bytes(std::array::from_fn(|at| byte(at) as u8))
            }
        }
    )*};
}

bits!(u16, u64, u128);

/// Combines two tables byte by byte, which compiles to a few vector instructions.
#[inline(always)]
pub fn zipped<T: AsRef<[u8]> + AsMut<[u8]>>(
    mut left: T,
    right: &T,
    with: impl Fn(u8, u8) -> u8,
) -> T {
    left.as_mut().iter_mut().zip(right.as_ref()).for_each(|(a, &b)| *a = with(*a, b));
    left
}

#[inline(always)]
pub fn mapped<T: AsMut<[u8]>>(mut table: T, with: impl Fn(u8) -> u8) -> T {
    table.as_mut().iter_mut().for_each(|byte| *byte = with(*byte));
    table
}

/// The members of `within` that links lead to from `start`, where `links[i]` is i's neighbours.
pub fn reach<B: Bits>(links: &[B], start: usize, within: B) -> B {
    let (mut seen, mut waiting) = (B::bit(start), B::bit(start));
    while waiting.any() {
        let fresh = links[waiting.lowest()] & within & !seen;
        seen |= fresh;
        waiting = waiting.without_lowest() | fresh;
    }
    seen
}

/// The connected pieces of `within`, by lowest member.
pub fn pieces<B: Bits>(links: &[B], mut within: B) -> impl Iterator<Item = B> {
    std::iter::from_fn(move || {
        let piece = within.any().then(|| reach(links, within.lowest(), within))?;
        within &= !piece;
        Some(piece)
    })
}

/// Some of `candidates` that are all linked to each other, chosen greedily.
pub fn clique_within<B: Bits>(links: &[B], mut candidates: B) -> B {
    let mut clique = B::NONE;
    while candidates.any() {
        clique |= B::bit(candidates.lowest());
        candidates &= links[candidates.lowest()];
    }
    clique
}

/// The members of a shortest path between two members of one piece of `within`.
pub fn path_within<B: Bits>(links: &[B], from: usize, to: usize, within: B) -> B {
    let (mut came_from, mut seen, mut layer) = (B::ZEROS, B::bit(from), B::bit(from));
    while layer.any() && !seen.has(to) {
        let before = seen;
        for member in layer.members() {
            (links[member] & within & !seen)
                .members()
                .for_each(|next| came_from[next] = member as u8);
            seen |= links[member] & within;
        }
        layer = seen & !before;
    }
    let back = std::iter::successors(Some(to), |&at| (at != from).then(|| came_from[at].into()));
    back.fold(B::NONE, |path, member| path | B::bit(member))
}
