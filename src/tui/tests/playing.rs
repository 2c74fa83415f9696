use super::User;
use crate::files::examples::EXAMPLES;

#[test]
fn rings_are_judged_as_they_are_opened() {
    let mut user = User::new();
    user.presses("p").does_not_see("Open 2").sees("A cycle remains");
    user.clicks("!1!").presses("4 Space").sees("Solved").sees("<4>");
    user.presses("5 Space")
        .sees("It works, but")
        .does_not_see("Solved")
        .presses("u")
        .sees("Solved");
    User::with("hub").presses("p Space").sees("6 pieces need 5 joints");
}

#[test]
fn an_illegal_move_says_why_and_a_fatal_one_can_be_taken_back() {
    let mut user = User::with("early-bridge");
    user.presses("p 2 Enter 3 Enter").sees("does not fit").presses("n").sees("Not so");
    user.presses("c f 1 Enter")
        .sees("can still be laid")
        .presses("3 Enter")
        .sees("can still be laid");
    user.presses("2 Enter").sees("Solved");
    let mut user = User::with("splice");
    user.presses("p f 1 Enter 2 Enter 3 Enter").sees("cannot be laid");
    user.presses("b").sees("can still be laid").sees("5 to go");
}

#[test]
fn the_legend_explains_hints_and_partly_used_equal_tiles() {
    User::with("sgu-sample").presses("p h h").sees("? hint");
    User::with("backtracking-trap").resizes(160, 48).presses("s g 9 Enter").sees("k/n tiles used");
}

#[test]
fn a_set_with_no_chain_can_be_declared() {
    User::with("koenigsberg").presses("p").does_not_see("No solution").presses("n").sees("Solved");
}

#[test]
fn hints_alone_solve_every_example_for_both_goals() {
    for example in EXAMPLES {
        for keys in ["p", "l p"] {
            let mut user = User::with(example.name);
            user.presses(keys);
            let is_solved =
                |_| user.screen().contains("Solved") || user.presses("h h h").0.has_quit;
            assert!((0..100).any(is_solved), "{} {keys}", example.name);
        }
    }
}

#[test]
fn a_paused_search_can_be_taken_over() {
    User::new().presses("s n p").sees("Solved");
    User::with("sgu-sample").presses("s → → → → p").sees("3 to go");
}
