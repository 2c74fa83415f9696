//! Doubts about edges that were read with no direction, though their file suggests one.

use crate::dominoes::TileKind;
use crate::files::error::Fault;
use crate::puzzle::{Kind, Listing, Pair};

/// Two tiles that mirror each other are common, so it takes this many to raise a doubt.
const FEWEST_MIRRORED: usize = 4;

/// Doubts the listing if the comments and titles above its data call it directed.
pub fn doubt_heading(heading: &str, listing: &Listing, doubts: &mut Vec<Fault>) {
    if listing.tile_kind == TileKind::OneWay {
        return;
    }
    let Some(at) = find_claim_of_direction(heading) else { return };
    let outcome = listing.kind.pick(
        "but the links between rings have no direction",
        "but its edges were read as undirected; add --directed to make them one-way",
    );
    doubts.push(Fault::at(at, format!("this says that the graph is directed, {outcome}")));
}

fn find_claim_of_direction(heading: &str) -> Option<usize> {
    let heading = heading.to_ascii_lowercase();
    let at = heading.find("directed").or_else(|| heading.find("digraph"))?;
    let before = &heading[..at];
    let is_denied = before.ends_with(char::is_alphabetic)
        || ["not ", "non-", "un-"].iter().any(|denial| before.ends_with(denial));
    if is_denied { None } else { Some(at) }
}

/// Doubts ordinary tiles of which each is written as often one way round as the other. Such a file
/// nearly always means one edge by the two. A repeated link counts once, so rings need no doubt.
pub fn doubt_both_ways(start: usize, listing: &Listing, doubts: &mut Vec<Fault>) {
    let has_ordinary_tiles =
        listing.kind == Kind::Dominoes && listing.tile_kind == TileKind::Ordinary;
    if has_ordinary_tiles && is_mirrored(&listing.pairs) {
        let cause = "every edge is listed both ways, and was read as two; list each once if it is one, or add --directed if they are one-way";
        doubts.push(Fault::at(start, cause));
    }
}

fn is_mirrored(pairs: &[Pair]) -> bool {
    let rising = || pairs.iter().copied().filter(|[a, b]| a < b);
    let falling_turned = || pairs.iter().map(|&[a, b]| [b, a]).filter(|[a, b]| a < b);
    // Counting first spares nearly every large file the sorting.
    let half = rising().count();
    if 2 * half < FEWEST_MIRRORED || half != falling_turned().count() {
        return false;
    }
    sorted(rising()) == sorted(falling_turned())
}

fn sorted(pairs: impl Iterator<Item = Pair>) -> Vec<Pair> {
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_unstable();
    pairs
}
