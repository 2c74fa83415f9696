//! Machine words as sets of small numbers, and graph searches over such sets.
//!
//! The solver picks the narrowest word that holds the puzzle. A graph is a slice `links`, in which
//! `links[i]` is the set of the neighbours of `i`. Nothing here allocates.

use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, IndexMut, Not};

/// A set that has the member `i` if bit `i` is set.
pub trait Bits:
    Copy
    + Send
    + Sync
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    /// The empty set.
    const NONE: Self;
    /// An array with one byte for each possible member, such as its degree.
    type MemberBytes: Copy + Send + Sync + IndexMut<usize, Output = u8> + AsRef<[u8]> + AsMut<[u8]>;
    const ZEROS: Self::MemberBytes;

    /// The set whose only member is `index`.
    fn bit(index: usize) -> Self;
    fn count(self) -> usize;
    /// The lowest member of a set that is not empty.
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    /// The same set in this word size, which must be able to hold it.
    fn narrowed(wide: u128) -> Self;
    fn widened(self) -> u128;
    /// A byte of 255 for each member, and of 0 for the rest.
    fn byte_mask(self) -> Self::MemberBytes;
    /// The set of the places whose bytes are not 0.
    fn from_nonzero_bytes(bytes: Self::MemberBytes) -> Self;

    fn from_members(members: impl Iterator<Item = usize>) -> Self {
        members.fold(Self::NONE, |set, member| set | Self::bit(member))
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn has(self, index: usize) -> bool {
        (self & Self::bit(index)).any()
    }

    /// For a small `count` this is quicker than counting, since the build does not assume an
    /// instruction that counts bits.
    #[inline]
    fn has_more_than(self, count: usize) -> bool {
        self.without_lowest_n(count).any()
    }

    fn without_lowest_n(self, count: usize) -> Self {
        let mut rest = self;
        for _ in 0..count {
            rest = rest.without_lowest();
        }
        rest
    }

    /// The lowest `count` members, or all of them if there are fewer.
    #[inline]
    fn lowest_n(self, count: usize) -> Self {
        self ^ self.without_lowest_n(count)
    }

    /// The members, lowest first.
    fn members(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            if !rest.any() {
                return None;
            }
            let member = rest.lowest();
            rest = rest.without_lowest();
            Some(member)
        })
    }
}

/// For each value of a byte, its eight bits as eight bytes of 0 or 255.
static BYTE_MASKS: [[u8; 8]; 256] = {
    let mut masks = [[0; 8]; 256];
    // A constant cannot be computed with `for` loops.
    let mut byte = 0;
    while byte < 256 {
        let mut bit = 0;
        while bit < 8 {
            if (byte >> bit) & 1 == 1 {
                masks[byte][bit] = u8::MAX;
            }
            bit += 1;
        }
        byte += 1;
    }
    masks
};

/// Turns eight bytes of 0 or 255 into the eight bits of one byte, which undoes [`BYTE_MASKS`].
#[inline(always)]
fn pack_byte_mask(mask: [u8; 8]) -> u8 {
    /// This selects bit `i` of byte `i`.
    const OWN_BITS: u64 = 0x8040_2010_0804_0201;
    /// Multiplying by this sums all eight bytes into the highest.
    const ONES: u64 = 0x0101_0101_0101_0101;

    let own_bits = u64::from_le_bytes(mask) & OWN_BITS;
    (own_bits.wrapping_mul(ONES) >> 56) as u8
}

macro_rules! impl_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;
            type MemberBytes = [u8; <$word>::BITS as usize];
            const ZEROS: Self::MemberBytes = [0; <$word>::BITS as usize];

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
                // The remainder shows the compiler that this is a valid index into `MemberBytes`.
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
            fn byte_mask(self) -> Self::MemberBytes {
                let mut mask = Self::ZEROS;
                for (chunk, byte) in mask.chunks_exact_mut(8).zip(self.to_le_bytes()) {
                    chunk.copy_from_slice(&BYTE_MASKS[usize::from(byte)]);
                }
                mask
            }

            #[inline]
            fn from_nonzero_bytes(bytes: Self::MemberBytes) -> Self {
                let mask = bytes.map(|byte| if byte == 0 { 0 } else { u8::MAX });
                let (chunks, _) = mask.as_chunks();
                Self::from_le_bytes(std::array::from_fn(|index| pack_byte_mask(chunks[index])))
            }
        }
    )*};
}

impl_bits!(u16, u64, u128);

/// Combines two arrays byte by byte, which compiles to a few vector instructions.
#[inline(always)]
pub fn zip_bytes<T: AsRef<[u8]> + AsMut<[u8]>>(
    mut left: T,
    right: &T,
    combine: impl Fn(u8, u8) -> u8,
) -> T {
    for (byte, &other) in left.as_mut().iter_mut().zip(right.as_ref()) {
        *byte = combine(*byte, other);
    }
    left
}

/// Changes every byte of an array, which compiles to a few vector instructions.
#[inline(always)]
pub fn map_bytes<T: AsMut<[u8]>>(mut bytes: T, change: impl Fn(u8) -> u8) -> T {
    for byte in bytes.as_mut() {
        *byte = change(*byte);
    }
    bytes
}

/// Sets to 0 every byte but those of `members`.
#[inline(always)]
pub fn mask_bytes<B: Bits>(bytes: B::MemberBytes, members: B) -> B::MemberBytes {
    zip_bytes(bytes, &members.byte_mask(), |byte, mask| byte & mask)
}

/// Whatever is linked to any of `members`.
pub fn neighbours_of<B: Bits>(links: &[B], members: B) -> B {
    let mut neighbours = B::NONE;
    for member in members.members() {
        neighbours |= links[member];
    }
    neighbours
}

/// `start`, and whatever links lead to from there without leaving `within`.
pub fn reachable<B: Bits>(links: &[B], start: usize, within: B) -> B {
    let mut seen = B::bit(start);
    let mut waiting = seen;
    while waiting.any() {
        let fresh = links[waiting.lowest()] & within & !seen;
        seen |= fresh;
        waiting = waiting.without_lowest() | fresh;
    }
    seen
}

/// The connected pieces of `within`, in the order of their lowest members.
pub fn pieces<B: Bits>(links: &[B], within: B) -> impl Iterator<Item = B> {
    let mut rest = within;
    std::iter::from_fn(move || {
        if !rest.any() {
            return None;
        }
        let piece = reachable(links, rest.lowest(), rest);
        rest &= !piece;
        Some(piece)
    })
}

/// Some of `candidates` that are all linked to each other, chosen greedily.
pub fn clique_within<B: Bits>(links: &[B], mut candidates: B) -> B {
    let mut clique = B::NONE;
    while candidates.any() {
        let member = candidates.lowest();
        clique |= B::bit(member);
        candidates &= links[member];
    }
    clique
}

/// The members of a shortest path from `from` to `to`, which must be in one piece of `within`.
pub fn path_within<B: Bits>(links: &[B], from: usize, to: usize, within: B) -> B {
    // Search breadth first, a whole layer at a time.
    let mut came_from = B::ZEROS;
    let mut seen = B::bit(from);
    let mut layer = seen;
    while layer.any() && !seen.has(to) {
        let seen_before = seen;
        for member in layer.members() {
            let fresh = links[member] & within & !seen;
            for next in fresh.members() {
                came_from[next] = member as u8;
            }
            seen |= fresh;
        }
        layer = seen & !seen_before;
    }

    let mut path = B::bit(to);
    let mut member = to;
    while member != from {
        member = came_from[member].into();
        path |= B::bit(member);
    }
    path
}
