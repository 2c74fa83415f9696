//! Shrinks a failing input until no case, ring, link or tile can be removed.

use crate::puzzle::generate::Listing;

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
    match case {
        Listing::Rings { count, links } => {
            let without_ring = |gone: u32| {
                let links = links.iter().filter(|link| !link.contains(&gone));
                let links = links.map(|link| link.map(|ring| ring - u32::from(ring > gone)));
                Listing::Rings { count: count - 1, links: links.collect() }
            };
            let fewer_links = without_some(links)
                .into_iter()
                .map(|links| Listing::Rings { count: *count, links });
            (1..=*count as u32)
                .filter(|_| *count > 1)
                .map(without_ring)
                .chain(fewer_links)
                .collect()
        }
        Listing::Dominoes(tiles) => {
            // Removing a tile often ends the chain; merging its two faces as well keeps it.
            let merged = (0..tiles.len()).map(|index| {
                let [gone, kept] = tiles[index];
                let rest = [&tiles[..index], &tiles[index + 1..]].concat();
                rest.into_iter()
                    .map(|tile| tile.map(|face| if face == gone { kept } else { face }))
                    .collect()
            });
            let sets = without_some(tiles).into_iter().chain(merged);
            sets.filter(|tiles: &Vec<_>| !tiles.is_empty()).map(Listing::Dominoes).collect()
        }
    }
}
