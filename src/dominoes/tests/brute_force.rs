//! What is true of some tiles, found by trying every order. Nothing here knows about degrees.

use crate::dominoes::{Dominoes, Face, Placed};
use crate::goal::Goal;

/// The faces at the left and right ends of a line, unless it is empty.
type LineEnds = Option<[Face; 2]>;

/// One way to lay a tile at the right end of a line, whether or not it fits there.
struct Extension {
    fits: bool,
    ends: LineEnds,
    /// The tiles that are left.
    rest: Vec<[Face; 2]>,
}

/// Each of the `tiles` laid each way round. A double lies only one way.
fn extensions(tiles: &[[Face; 2]], ends: LineEnds) -> Vec<Extension> {
    let mut extensions = Vec::new();
    for (index, &[a, b]) in tiles.iter().enumerate() {
        let ways: &[[Face; 2]] = if a == b { &[[a, b]] } else { &[[a, b], [b, a]] };
        for &[left, right] in ways {
            let [first, last] = ends.unwrap_or([left, left]);
            let mut rest = tiles.to_vec();
            rest.remove(index);
            extensions.push(Extension { fits: last == left, ends: Some([first, right]), rest });
        }
    }
    extensions
}

fn meets_goal(ends: LineEnds, goal: Goal) -> bool {
    goal == Goal::Line || ends.is_some_and(|[first, last]| first == last)
}

/// How many chains there are.
pub fn count_chains(tiles: &[[Face; 2]], goal: Goal) -> usize {
    count_finishes(tiles, None, goal)
}

fn count_finishes(tiles: &[[Face; 2]], ends: LineEnds, goal: Goal) -> usize {
    if tiles.is_empty() && meets_goal(ends, goal) {
        return 1;
    }
    let fitting = extensions(tiles, ends).into_iter().filter(|next| next.fits);
    fitting.map(|next| count_finishes(&next.rest, next.ends, goal)).sum()
}

pub fn has_chain(tiles: &[[Face; 2]], goal: Goal) -> bool {
    can_finish_with_gaps(tiles, None, goal, 0)
}

/// Whether laying all the `tiles` at the right end of a line with these `ends` can give a chain.
pub fn can_finish(tiles: &[[Face; 2]], ends: [Face; 2], goal: Goal) -> bool {
    can_finish_with_gaps(tiles, Some(ends), goal, 0)
}

/// How few tiles must be added to give a chain. One new tile fills any gap between unequal halves.
pub fn fewest_to_add(tiles: &[[Face; 2]], goal: Goal) -> usize {
    (0..).find(|&gaps| can_finish_with_gaps(tiles, None, goal, gaps)).unwrap()
}

/// Whether all the `tiles` can be laid with unequal halves touching in at most `gaps` places.
fn can_finish_with_gaps(tiles: &[[Face; 2]], ends: LineEnds, goal: Goal, gaps: usize) -> bool {
    if tiles.is_empty() {
        return meets_goal(ends, goal) || gaps > 0;
    }
    for next in extensions(tiles, ends) {
        let gaps_left = if next.fits { Some(gaps) } else { gaps.checked_sub(1) };
        let Some(gaps_left) = gaps_left else { continue };
        if can_finish_with_gaps(&next.rest, next.ends, goal, gaps_left) {
            return true;
        }
    }
    false
}

/// The left and right faces of a tile.
pub fn faces_as_laid(set: &Dominoes, placed: Placed) -> [Face; 2] {
    let [a, b] = set.tiles()[placed.number() - 1];
    if placed.is_turned() { [b, a] } else { [a, b] }
}

/// Whether all the halves that touch are equal.
pub fn is_line(set: &Dominoes, line: &[Placed]) -> bool {
    line.windows(2).all(|pair| {
        let [_, right] = faces_as_laid(set, pair[0]);
        let [left, _] = faces_as_laid(set, pair[1]);
        right == left
    })
}

/// Whether this is a line that has every tile once and meets the goal.
pub fn is_chain(set: &Dominoes, chain: &[Placed], goal: Goal) -> bool {
    let mut numbers: Vec<usize> = chain.iter().map(|placed| placed.number()).collect();
    numbers.sort_unstable();
    let has_every_tile_once = numbers.into_iter().eq(1..=set.count());
    if !has_every_tile_once {
        return false;
    }
    let [first, _] = faces_as_laid(set, chain[0]);
    let [_, last] = faces_as_laid(set, chain[chain.len() - 1]);
    is_line(set, chain) && meets_goal(Some([first, last]), goal)
}
