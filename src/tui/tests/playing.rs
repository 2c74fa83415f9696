//! Play mode, in which the user solves a puzzle, and check mode, which shows a program's answer.

use super::User;
use crate::files::examples::Example;

/// No example takes this many moves to solve.
const MOVE_LIMIT: usize = 100;

#[test]
fn rings_are_judged_as_they_are_opened() {
    let mut user = User::new();
    user.presses("p").does_not_see("Open 2").sees("A cycle remains");
    user.clicks("!1!").presses("4 Space").sees("Solved").sees("<4>");
    user.presses("5 Space").sees("It works, but").does_not_see("Solved");
    user.presses("u").sees("Solved");

    User::with("hub").presses("p Space").sees("6 pieces need 5 joints");
}

#[test]
fn an_illegal_move_says_why_and_a_fatal_one_can_be_taken_back() {
    let mut user = User::with("early-bridge");
    user.presses("p 2 Enter 3 Enter").sees("does not fit");
    user.presses("n 1").sees("Not so");
    user.presses("c f 1 Enter").sees("can still be laid");
    user.presses("3 Enter").sees("can still be laid");
    user.presses("2 Enter").sees("Solved");

    let mut user = User::with("splice");
    user.presses("p f 1 Enter 2 Enter 3 Enter").sees("cannot be laid");
    user.presses("b").sees("can still be laid").sees("5 to go");
}

#[test]
fn the_legend_explains_hints_and_partly_used_equal_tiles() {
    User::with("sgu-sample").presses("p h h").sees("? look here");
    User::with("backtracking-trap").resizes(160, 48).presses("s g 9 Enter").sees("k/n tiles used");
}

#[test]
fn a_set_with_no_chain_can_be_declared() {
    let mut user = User::with("koenigsberg");
    user.presses("p").does_not_see("No solution").does_not_see("odd");
    user.presses("d").sees("odd");
    user.presses("n 2").sees("Not so");
    user.presses("n 1").sees("Solved");
    user.presses("n").sees("Medium").does_not_see("Solved");
}

#[test]
fn tiles_are_laid_by_clicking_the_next_face() {
    let mut user = User::with("early-bridge");
    user.presses("p");
    user.clicks("(3)").clicks("(1)").sees("No unused tile");
    user.clicks("(2)").clicks("(1)").clicks("(1)").sees("Solved");
}

#[test]
fn a_repeated_pair_and_a_faulty_tile_are_shown_beside_a_right_answer() {
    let mut user = User::checking("2 1 2 2 1 -1 -1", "Set 1: Minimum links to open is 1");
    user.sees("×2").sees("repeated").sees("too high");

    let mut user = User::checking("1|2 2|3", "1 +\n2 -");
    user.sees("-!").sees("A right chain");
    user.presses("e 4 4").does_not_see("Check");
}

#[test]
fn hints_alone_solve_every_example_for_both_goals() {
    for example in Example::all() {
        for keys in ["p", "l p"] {
            let mut user = User::with(example.name);
            user.presses(keys);
            let is_solved = user.solves_by_hints(MOVE_LIMIT);
            assert!(is_solved, "{} {keys}", example.name);
        }
    }
}

#[test]
fn a_paused_search_can_be_taken_over() {
    User::new().presses("s n p").sees("Solved");
    User::with("sgu-sample").presses("s → → → → p").sees("3 to go");
    User::with("splice").presses("s a g 9 Enter p").sees("3 to go. The ends show 0 and");
}
