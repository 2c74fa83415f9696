use crossterm::event::Event;
use ratatui::layout::Position;

use super::{User, key};
use crate::puzzle::ALGORITHMS;
use crate::tui::screenshot;

#[test]
fn the_transport_moves_both_ways() {
    let mut user = User::new();
    user.presses("s").sees("Step 0 of 63").presses("→ → ←").sees("Step 1 ");
    user.presses("g").enters("8").sees("Opening ring 4 fails: rings 1, 2 and 3 form a cycle");
    user.presses("n")
        .sees("Step 9 ")
        .presses("End →")
        .sees("Step 63 ")
        .presses("N")
        .sees("Step 9 ");
    user.presses("Home ←").sees("Step 0 ").presses("+ +").sees("16/s");
    user.presses("k").clicks("lack of joints").sees("There is no lack of joints");
}

#[test]
fn the_scrubber_and_the_map_seek() {
    let mut user = User::new();
    let knob = user.presses("s").find("●");
    user.drags(knob, Position::new(79, 2)).sees("Step 63 ").clicks("★").sees("Step 9 ");
}

#[test]
fn running_keeps_its_pace_and_ends_at_the_last_step() {
    let mut user = User::new();
    user.presses("s Space")
        .waits(0.24)
        .sees("Step 0 ")
        .waits(0.01)
        .sees("Step 1 ")
        .waits(2.0)
        .sees("Step 9 ");
    user.presses("Space")
        .waits(5.0)
        .sees("Step 9 ")
        .presses("+ + Space")
        .waits(1.0)
        .sees("Step 25 ");
    user.presses("?")
        .waits(60.0)
        .presses("Esc")
        .sees("Step 26 ")
        .presses("+ + + + + + + +")
        .waits(0.01)
        .sees("Step 63 ")
        .sees("run");
}

#[test]
fn every_search_is_reached() {
    let mut user = User::new();
    for (index, algorithm) in ALGORITHMS.iter().enumerate() {
        user.presses("s").sees(&format!("Code: {algorithm}")).sees("Step 0").presses("→ →");
        user.presses(
            if ALGORITHMS.get(index + 1).is_some_and(|next| next.kind() == algorithm.kind()) {
                "a"
            } else {
                "Tab"
            },
        );
    }
}

#[test]
fn a_folded_subtree_is_unfolded_by_travelling_there() {
    let mut user = User::with("hub");
    user.presses("s a a g 5 Enter")
        .sees("4 steps, best 3")
        .clicks("▸ open 1")
        .sees("Step 4 ")
        .sees("works: best 3");
    user.presses("→ ↓").sees("Step 4 ");
}

#[test]
fn the_tree_is_drawn_deep_in_a_search_that_has_no_end_in_sight() {
    User::with("backtracking-trap")
        .presses("s g")
        .enters("3000000")
        .sees("Step 3000000")
        .presses("←")
        .sees("Step 2999999")
        .sees("▶ ")
        .sees("dead ends");
}

#[test]
fn a_subset_can_be_entered_and_left() {
    let mut user = User::new();
    user.presses("s → ↓").sees("Inside the check").sees("check 1 of");
    user.presses("→").sees("check 2 of").presses("↑").sees("Code: subsets").sees("Step 1 ");
}

#[test]
fn a_subtree_can_be_stepped_over() {
    let mut user = User::with("early-bridge");
    user.presses("s → → →").sees("Lay tile 1").presses("j").sees("Take back tile 1");
}

#[test]
fn an_edit_restarts_the_search() {
    let mut user = User::new();
    user.presses("s a → → i").enters("6-7").sees("by-size").sees("Step 0 ").sees("(7)");
}

#[test]
fn a_seek_without_end_shows_progress_and_is_cancelled() {
    let mut user = User::with("backtracking-trap");
    user.presses("s → →")
        .sees("end unknown")
        .0
        .app
        .handle(Event::Key(key("End")), Default::default());
    for (millis, is_shown) in [(0, false), (200, true)] {
        user.0.app.tick(std::time::Duration::from_millis(millis));
        assert_eq!(screenshot::text(&user.0.draw()).contains("Seeking"), is_shown);
    }
    user.presses("Esc").sees("Step 2,").does_not_see("Seeking");
}

#[test]
fn a_race_gives_both_searches_the_same_work() {
    let mut user = User::with("backtracking-trap");
    user.presses("s v").sees("backtrack takes over").sees("hierholzer takes 17").sees("14k .1M");
    user.presses("g")
        .enters("9")
        .sees(" 9 of over")
        .sees(" 9 of 17")
        .presses("g")
        .enters("1000")
        .sees("1,000 of over")
        .sees("ended after 38");
}

#[test]
fn the_command_for_a_moment_names_it() {
    let mut user = User::with("hub");
    user.presses("s a → → l → y")
        .sees("echo 7 1 2 1 3")
        .sees("--closed")
        .sees("--algorithm by-size --step 1");
    User::with("hub")
        .presses("s → y")
        .sees("chainwalk --example hub --mode step --algorithm subsets --step 1");
}

#[cfg(unix)]
#[test]
fn a_long_path_is_broken_as_a_shell_would_join_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder
        .path()
        .join(format!("it's {}.toml", "a long name ".repeat(14)))
        .display()
        .to_string();
    let screen = User::new().presses("S").pastes(&path).presses("Enter p y").screen();
    let lines = screen
        .lines()
        .skip_while(|line| !line.starts_with("chainwalk "))
        .take_while(|line| !line.starts_with('╰'));
    let words = shlex::split(&lines.collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(words, ["chainwalk", &path, "--puzzle", "rings", "--mode", "play"]);
}
