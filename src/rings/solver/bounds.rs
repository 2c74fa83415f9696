//! Quick proofs that a partial decision cannot be completed within a budget.
//!
//! Each takes `more`, the number of free rings that may still be opened.

use super::branching::{Advice, Guide, Position};
use super::finish::fewest_pieces_left;
use super::partial::{Board, Degrees, Partial};
use crate::rings::bits::{Bits, clique_within, mapped, pieces, zipped};

/// Whether the `take` largest values among `rings` sum to less than `wanted`.
fn fall_short<B: Bits>(values: B::Table, rings: B, take: usize, wanted: usize) -> bool {
    let values = zipped(values, &rings.spread(), |value, counts| value & counts);
    // Summed in layers, which needs no sorting.
    let mut sum = 0;
    for layer in 0..u8::MAX {
        let above: u8 = values.as_ref().iter().map(|&value| u8::from(value > layer)).sum();
        sum += take.min(above.into());
        if sum >= wanted || above == 0 {
            break;
        }
    }
    sum < wanted
}

/// Excess degree: every link past a ring's second must go, and opening a ring removes only its
/// own excess and one from each fork beside it.
pub fn excess_degree<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    more: usize,
) -> bool {
    let beside = board.neighbours_among(degrees.forks);
    let relief = zipped(degrees.of, &beside, |degree, forks| degree.saturating_sub(2) + forks);
    fall_short(relief, partial.free, more, degrees.excess)
}

/// Surplus links: paths have fewer links than rings, and opening a ring of degree d gains at most
/// d - 1 on that count.
pub fn surplus_links<B: Bits>(partial: &Partial<B>, degrees: &Degrees<B>, more: usize) -> bool {
    let live = partial.live().count();
    let surplus = (degrees.total / 2 + 1).saturating_sub(live);
    let gain = mapped(degrees.of, |degree| degree.saturating_sub(1));
    more < live && fall_short(gain, partial.free, more, surplus)
}

/// Too few joints: a piece stays at least one piece until all of it is opened.
pub fn too_few_joints<B: Bits>(board: &Board<B>, partial: &Partial<B>, more: usize) -> bool {
    let live = partial.live();
    let most = partial.opened(board).count() + more;
    if 2 * most >= board.links.len() {
        return false;
    }
    let mut sizes = B::ZEROS;
    let mut filled = 0;
    for piece in pieces(&board.links, live) {
        sizes[filled] = piece.count() as u8;
        filled += 1;
    }
    board.joints_for(fewest_pieces_left(&mut sizes.as_mut()[..filled], more)) > most
}

/// Packing: groups of free rings that share no ring each need their own openings. A kept ring
/// admits only as many neighbours as it has room for, rings that are all linked to each other
/// admit two, and a fork must lose one.
pub fn packing<B: Bits>(board: &Board<B>, partial: &Partial<B>, forks: B, more: usize) -> bool {
    let links = &board.links;
    let (mut rest, mut needed) = (partial.free, 0);
    let kept_forks = partial.kept & forks;
    for centres in [kept_forks & partial.touched, kept_forks & !partial.touched] {
        for centre in centres.members() {
            let over = (links[centre] & rest).without_lowest_n(partial.room(centre));
            if over.any() {
                needed += over.count();
                rest &= !links[centre];
            }
        }
    }
    for centre in (rest & forks).members() {
        if needed > more {
            break;
        }
        if !rest.has(centre) {
            continue;
        }
        let around = links[centre] & rest;
        let clique = clique_within(links, around);
        let arms = partial.room(centre) + 1;
        if clique.without_lowest().any() && (arms > 1 || clique.count() > 3) {
            needed += clique.count() - 1;
            rest &= !(clique | B::bit(centre));
        } else if around.without_lowest_n(arms - 1).any() {
            needed += 1;
            rest &= !((around ^ around.without_lowest_n(arms)) | B::bit(centre));
        }
    }
    needed > more
}

/// Whether any of the bounds rules this position out.
pub fn hopeless<B: Bits>(
    board: &Board<B>,
    partial: &Partial<B>,
    degrees: &Degrees<B>,
    more: usize,
) -> bool {
    packing(board, partial, degrees.forks, more)
        || excess_degree(board, partial, degrees, more)
        || surplus_links(partial, degrees, more)
        || too_few_joints(board, partial, more)
}

/// The free ring whose fate settles the most.
pub fn busiest<B: Bits>(board: &Board<B>, partial: &Partial<B>, degrees: &Degrees<B>) -> usize {
    let kept_forks = partial.kept & degrees.forks;
    let weight = |ring: usize| {
        let pressure = (board.links[ring] & kept_forks).members();
        let pressure: usize = pressure.map(|fork| usize::from(degrees.of[fork])).sum();
        (2 * usize::from(degrees.of[ring]) + pressure) << 8 | (255 - ring)
    };
    255 - (partial.free.members().map(weight).max().unwrap_or(255) & 255)
}

/// Guides the search by these bounds alone, which suits small puzzles and dense ones.
#[derive(Clone)]
pub struct Counting;

impl<B: Bits> Guide<B> for Counting {
    fn advise(&mut self, position: Position<B>, _: &mut usize) -> Advice<B> {
        let Position { board, partial, degrees, more, .. } = position;
        match hopeless(board, partial, degrees, more) {
            true => Advice::Hopeless,
            false => Advice::Decide(busiest(board, partial, degrees)),
        }
    }
}
