//! Shrinks a failing input until no case, ring, link or tile can be removed.

use crate::puzzle::{Kind, Listing};

/// `fails` says whether a candidate still fails in the same way. The last one that did is returned.
pub fn shrink(mut cases: Vec<Listing>, mut fails: impl FnMut(&[Listing]) -> bool) -> Vec<Listing> {
    // Carrying on from the last success, not from the top, saves most of the runs.
    let mut next = 0;
    loop {
        let mut candidates = smaller(&cases);
        let tried = next.min(candidates.len());
        candidates.rotate_left(tried);
        let total = candidates.len();
        let Some((index, found)) =
            candidates.into_iter().enumerate().find(|(_, candidate)| fails(candidate))
        else {
            return cases;
        };
        (next, cases) = ((tried + index) % total, found);
    }
}

/// `items` without a half, then without a quarter, and so on down to one item.
fn without_some<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let lengths = std::iter::successors(Some(items.len().div_ceil(2).max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    let cuts = lengths
        .flat_map(|length| (0..items.len()).step_by(length).map(move |start| (start, length)));
    cuts.map(|(start, length)| {
        [&items[..start], &items[items.len().min(start + length)..]].concat()
    })
    .collect()
}

fn smaller(cases: &[Listing]) -> Vec<Vec<Listing>> {
    let mut candidates = without_some(cases);
    candidates.retain(|cases| !cases.is_empty());
    for (index, case) in cases.iter().enumerate() {
        candidates.extend(
            smaller_case(case)
                .into_iter()
                .map(|case| [&cases[..index], &[case], &cases[index + 1..]].concat()),
        );
    }
    candidates
}

fn smaller_case(case: &Listing) -> Vec<Listing> {
    let with = |pairs| Listing { pairs, ..case.clone() };
    let fewer_pairs = without_some(&case.pairs).into_iter().map(with);
    let without_ring = |gone| {
        let mut smaller = case.clone();
        smaller.remove_vertex(gone);
        smaller
    };
    // Removing a tile often ends the chain; merging its two faces as well keeps it.
    let merged = |index: usize| {
        let ([gone, kept], rest) =
            (case.pairs[index], [&case.pairs[..index], &case.pairs[index + 1..]].concat());
        with(
            rest.into_iter()
                .map(|tile| tile.map(|face| if face == gone { kept } else { face }))
                .collect(),
        )
    };
    let mut smaller: Vec<Listing> = match case.kind {
        Kind::Rings => (1..=case.rings).map(without_ring).chain(fewer_pairs).collect(),
        Kind::Dominoes => fewer_pairs.chain((0..case.size()).map(merged)).collect(),
    };
    smaller.retain(|case| case.size() > 0);
    smaller
}
