//! The two orders in which subsets are enumerated.

use crate::rings::set::{Ring, RingSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Subset N is N in binary.
    Binary,
    /// Smallest first, and in binary order within one size.
    BySize,
}

/// The number of ways to choose `k` of `n`, or `u64::MAX` if that is more.
fn choose(n: usize, k: usize) -> u64 {
    let Some(rest) = n.checked_sub(k) else { return 0 };
    let grow = |ways: u64, i: usize| {
        u64::try_from(u128::from(ways) * (n - i) as u128 / (i as u128 + 1)).ok()
    };
    (0..k.min(rest)).try_fold(1, grow).unwrap_or(u64::MAX)
}

impl Order {
    pub fn after(self, set: RingSet, count: usize) -> Option<RingSet> {
        let all = RingSet::first(count);
        if set == all {
            return None;
        }
        if self == Self::Binary {
            return Some(RingSet(set.0 + 1));
        }
        if set == all - RingSet::first(count - set.len()) {
            return Some(RingSet::first(set.len() + 1));
        }
        // Carry the lowest run of ones up by one place, and drop the rest of it to the bottom.
        let lowest = set.0.trailing_zeros();
        let run = (set.0 >> lowest).trailing_ones() as usize;
        Some(RingSet(set.0 + (1 << lowest)) | RingSet::first(run - 1))
    }

    /// `first` and every subset after it.
    pub fn from(self, first: RingSet, count: usize) -> impl Iterator<Item = RingSet> {
        std::iter::successors(Some(first), move |&set| self.after(set, count))
    }

    /// The subset tested at `step`, without visiting the ones before it.
    pub fn nth(self, mut step: u64, count: usize) -> Option<RingSet> {
        if self == Self::Binary {
            return Some(RingSet(step.into())).filter(|&set| set <= RingSet::first(count));
        }
        let mut size = 0;
        while step >= choose(count, size) {
            step -= choose(count, size);
            size += 1;
            if size > count {
                return None;
            }
        }
        let mut set = RingSet::EMPTY;
        for index in (0..count).rev() {
            if size > 0 && step >= choose(index, size) {
                step -= choose(index, size);
                set = set.with(Ring::at(index));
                size -= 1;
            }
        }
        Some(set)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_visits_every_subset_once_and_can_jump() {
        for order in [Order::Binary, Order::BySize] {
            let mut expected: Vec<_> = (0..128).map(RingSet).collect();
            if order == Order::BySize {
                expected.sort_by_key(|set| set.len());
            }
            assert_eq!(order.from(RingSet::EMPTY, 7).collect::<Vec<_>>(), expected);
            assert_eq!((0..).map_while(|step| order.nth(step, 7)).collect::<Vec<_>>(), expected);
            assert_eq!(order.from(RingSet::EMPTY, 128).nth(9000), order.nth(9000, 128));
        }
    }
}
