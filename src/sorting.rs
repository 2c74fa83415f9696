//! Stable sorts that are quick to compile, for lists that are short or seldom sorted.
//!
//! The compiler makes a whole new copy of `sort_by_key` for each closure that it is given, and each
//! copy lengthens the build. These share one copy, which sorts the items' places. That costs an
//! allocation, and an indirect call for each comparison, so hot loops keep the standard sorts.
//!
//! Collecting into a `BTreeMap` sorts too, which is why some maps are filled by inserting.

use std::cmp::Ordering;

pub trait SharedSort<T> {
    /// Gives the same order as `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Gives the same order as `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> SharedSort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let partners = swap_partners(self.len(), &|a, b| compare(&self[a], &self[b]));
        for (place, partner) in partners.into_iter().enumerate() {
            self.swap(place, partner);
        }
    }
}

/// For each place in turn, the place to swap it with so that the items end up sorted.
#[inline(never)]
fn swap_partners(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..count).collect();
    partners.sort_by(|&a, &b| compare(a, b));

    for place in 0..count {
        // An item that began in an earlier place has been swapped away from there.
        while partners[place] < place {
            partners[place] = partners[partners[place]];
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::SharedSort;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(4),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn ties_keep_their_order_as_in_the_standard_sort(mut items in any::<Vec<u16>>()) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 8);

            items.order_by_key(|item| item % 8);
            prop_assert_eq!(items, expected);
        }
    }
}
