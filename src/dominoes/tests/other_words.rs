//! The exact words for one-way tiles, and in the vocabulary of graphs.

use super::sample::{one_way, puzzle, set};
use crate::dominoes::DominoPuzzle;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle};
use crate::vocabulary::Vocabulary;

fn one_way_puzzle(text: &str, goal: Goal) -> DominoPuzzle {
    puzzle(&one_way(&set(text)), goal)
}

/// The text of every step of the default search.
fn steps(puzzle: &Puzzle) -> Vec<String> {
    let mut search = Algorithm::default_for(Kind::Dominoes).start(puzzle).unwrap();
    let mut texts = vec![search.describe().text];
    while search.step() {
        texts.push(search.describe().text);
    }
    texts
}

#[test]
fn one_way_tiles_fail_by_their_ways_in_and_out() {
    assert_eq!(
        steps(&one_way_puzzle("1|4 2|3 3|4", Goal::Line).into()),
        [
            "Passing a face uses a way in and a way out, so count both at each. \
             In and out may differ only at the two ends of a line, and only by 1.",
            "Face 1 has 0 in, 1 out, so a line would have to start there.",
            "Face 2 has 0 in, 1 out, so a line would have to start there, \
             but another face needs that too.",
            "Face 3 has 1 in, 1 out: every way in has a way out.",
            "Face 4 has 2 in, 0 out, but even at the end of a line they may differ only by 1.",
            "Faces 1 and 2 together have 2 more out than in, and face 4 has 2 more in. \
             A line allows only 1 more of each. No solution.",
        ]
    );
}

#[test]
fn the_repair_of_one_way_tiles_points_back() {
    assert_eq!(
        one_way_puzzle("2|1", Goal::Closed).explain(),
        [
            "Face 2 has 1 more out than in, and face 1 has 1 more in. \
             A loop allows no difference.",
            "Adding 1 tile, [1→2], is the least that gives a loop.",
        ]
    );
}

#[test]
fn a_directed_graph_is_walked_in_the_words_of_a_textbook() {
    let puzzle = Puzzle::from(one_way_puzzle("2|1 3|2", Goal::Line));
    assert_eq!(
        steps(&puzzle.in_words(Vocabulary::Graph)),
        [
            "Only vertex 3 has one more out than in, and only vertex 1 one more in, \
             so the degrees allow an Euler path.",
            "Every edge shares a vertex with another, so the search can begin.",
            "Any Euler path must run from vertex 3 to vertex 1. Start at vertex 3.",
            "Walk edge 2 (3→2), the first untried edge that leaves vertex 3.",
            "Walk edge 1 (2→1), the first untried edge that leaves vertex 2.",
            "Every edge is walked, after 2 tries and no dead ends.",
        ]
    );
}
