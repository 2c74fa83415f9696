//! The two orders in which subsets are enumerated. Throughout, `count` is the number of rings.

use crate::rings::set::{Ring, RingSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Subset N is N in binary.
    Binary,
    /// The smallest come first, and those of one size are in binary order.
    BySize,
}

impl Order {
    /// The subset that follows `set`. In either order, the last is that of all the rings.
    pub fn after(self, set: RingSet, count: usize) -> Option<RingSet> {
        if set == RingSet::first(count) {
            return None;
        }
        match self {
            Self::Binary => Some(RingSet(set.0 + 1)),
            Self::BySize => Some(next_by_size(set, count)),
        }
    }

    /// `first` and every subset after it.
    pub fn subsets_from(self, first: RingSet, count: usize) -> impl Iterator<Item = RingSet> {
        std::iter::successors(Some(first), move |&set| self.after(set, count))
    }

    /// The subset tested at `step`, found without visiting the ones before it.
    pub fn subset_at(self, step: u64, count: usize) -> Option<RingSet> {
        match self {
            Self::Binary => {
                let set = RingSet(step.into());
                if set <= RingSet::first(count) { Some(set) } else { None }
            }
            Self::BySize => subset_by_size_at(step, count),
        }
    }
}

fn next_by_size(set: RingSet, count: usize) -> RingSet {
    let last_of_its_size = RingSet::first(count) - RingSet::first(count - set.len());
    if set == last_of_its_size {
        return RingSet::first(set.len() + 1);
    }

    // One bit of the lowest run of ones is carried up by a place, and the rest drop to the bottom.
    let run_start = set.0.trailing_zeros();
    let run_length = (set.0 >> run_start).trailing_ones() as usize;
    let carried = RingSet(set.0 + (1 << run_start));
    carried | RingSet::first(run_length - 1)
}

fn subset_by_size_at(step: u64, count: usize) -> Option<RingSet> {
    let mut place = step;
    for size in 0..=count {
        let sets_of_size = choose(count, size);
        if place < sets_of_size {
            return Some(subset_of_size_at(place, size, count));
        }
        place -= sets_of_size;
    }
    None
}

/// The subset at this `place` among those of `size` rings. Its rings are decided from the highest
/// down: all the sets that lack a ring come before those that have it.
fn subset_of_size_at(mut place: u64, size: usize, count: usize) -> RingSet {
    let mut set = RingSet::EMPTY;
    for index in (0..count).rev() {
        let missing = size - set.len();
        if missing == 0 {
            break;
        }
        let sets_without = choose(index, missing);
        if place >= sets_without {
            place -= sets_without;
            set = set.with(Ring::at(index));
        }
    }
    set
}

/// The number of ways to choose `k` of `n`, or `u64::MAX` if that is more.
fn choose(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    // Choosing `k` is the same as leaving out the rest. Up to the smaller of the two, the number
    // of ways only grows, so one that is too large stays so.
    let mut ways: u128 = 1;
    for chosen in 0..k.min(n - k) {
        ways = ways * (n - chosen) as u128 / (chosen as u128 + 1);
        if ways > u128::from(u64::MAX) {
            return u64::MAX;
        }
    }
    ways as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_visits_every_subset_once_and_can_jump() {
        for order in [Order::Binary, Order::BySize] {
            let mut expected: Vec<_> = (0..1 << 7).map(RingSet).collect();
            if order == Order::BySize {
                expected.sort_by_key(|set| set.len());
            }

            let stepped: Vec<_> = order.subsets_from(RingSet::EMPTY, 7).collect();
            assert_eq!(stepped, expected);
            let jumped: Vec<_> = (0..).map_while(|step| order.subset_at(step, 7)).collect();
            assert_eq!(jumped, expected);

            let far_along = order.subsets_from(RingSet::EMPTY, 128).nth(9000);
            assert_eq!(far_along, order.subset_at(9000, 128));
        }
    }
}
