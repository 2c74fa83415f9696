//! The finished subtrees of a search tree, against what the search was seen to do.

use super::User;
use crate::figure::tree::{ShownNode, ShownTree};
use crate::figure::vector::{Drawing, Touch};
use crate::files::examples::Example;
use crate::puzzle::{Algorithm, Puzzle, RunningSearch};
use crate::search::{RECENT_NODES, Standing, Tree};

const MOST_STEPS: usize = 400;
const LEVELS: usize = 40;

fn start(puzzle: &Puzzle) -> RunningSearch {
    let name = puzzle.kind().pick("branch", "backtrack");
    Algorithm::named(name, puzzle.kind()).unwrap().start(puzzle).unwrap()
}

/// The tree at each step of the search on each small example.
fn histories() -> Vec<Vec<Tree>> {
    let mut histories = Vec::new();
    for puzzle in Example::all().map(|example| example.document().puzzle(0)) {
        if puzzle.size() >= LEVELS {
            continue;
        }
        let mut search = start(&puzzle);
        let mut trees = vec![search.tree(LEVELS).unwrap()];
        while trees.len() < MOST_STEPS && search.step() {
            trees.push(search.tree(LEVELS).unwrap());
        }
        histories.push(trees);
    }
    histories
}

/// The choices that lead to a node, from the node upwards.
fn choices_to<'a>(nodes: &[ShownNode<'a>], mut index: usize) -> Vec<&'a str> {
    let mut choices = Vec::new();
    while let Some(parent) = nodes[index].parent {
        choices.push(nodes[index].choice);
        index = parent;
    }
    choices
}

fn children<'a>(shown: &ShownTree<'a>, parent: usize) -> Vec<&'a str> {
    shown.children(parent).map(|child| shown.nodes[child].choice).collect()
}

#[test]
fn a_finished_node_is_shown_as_it_was_when_the_search_last_stood_on_it() {
    let mut compared = 0;
    for trees in histories() {
        for shown in trees.iter().map(ShownTree::unfolded) {
            for (index, node) in shown.nodes.iter().enumerate() {
                if node.standing != Standing::Finished {
                    continue;
                }
                let then = ShownTree::folded(&trees[node.step.unwrap() as usize], 0);
                let path = choices_to(&shown.nodes, index);
                let is_same = |&old: &usize| {
                    then.nodes[old].is_on_path() && choices_to(&then.nodes, old) == path
                };
                let old = (0..then.nodes.len()).find(is_same).unwrap();
                assert_eq!(children(&shown, index), children(&then, old), "{path:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn a_long_search_remembers_only_its_latest_subtrees() {
    let mut search = start(&Example::named("backtracking-trap").unwrap().document().puzzle(0));
    for _ in 0..1_000_000 {
        search.step();
    }
    let tree = search.tree(LEVELS).unwrap();
    let shown = ShownTree::unfolded(&tree);
    let remembered = shown.nodes.len() - ShownTree::folded(&tree, 0).nodes.len();
    assert!((1..=RECENT_NODES).contains(&remembered), "{remembered}");
}

#[test]
fn in_pixels_the_nodes_lie_inside_the_picture_and_apart() {
    let size = [460.0, 380.0];
    for tree in histories().iter().flatten() {
        let boxes = Drawing::of_tree(tree, size).unwrap().touch_areas;
        for (index, one) in boxes.iter().enumerate() {
            assert!(matches!(one.touch, Touch::Step(_)));
            let [x, y] = one.centre;
            assert!(one.half_size[0] <= x && x + one.half_size[0] <= size[0] && y < size[1]);
            for other in boxes[..index].iter().filter(|other| other.centre[1] == y) {
                assert!((x - other.centre[0]).abs() >= one.half_size[0] + other.half_size[0]);
            }
        }
    }
}

#[test]
fn a_large_screen_shows_finished_branches_and_the_same_after_going_back() {
    let mut user = User::with("hub");
    user.resizes(160, 48).presses("s a a g 7 Enter").sees("● open 1").sees("✓ open 3");
    user.presses("End").does_not_see("▸").does_not_see("untried");
    let first_visit = user.presses("g 7 Enter").screen();
    assert_eq!(user.presses("Home g 7 Enter").screen(), first_visit);
    user.clicks("✓ open 3").sees("Step 4 ");
}

#[test]
fn branches_that_are_pruned_no_longer_look_untried() {
    let mut user = User::with("two-triangles");
    user.resizes(160, 48).presses("s a a g 3 Enter").does_not_see("⊘");
    user.presses("→").sees("⊘ open").sees("⊘ pruned");
    user.presses("End").sees("⊘ open").does_not_see("· open");
}
