use crossterm::event::Event;
use ratatui::layout::Position;

use super::{User, key};
use crate::tui::picture::text;
use crate::tui::screens::draw;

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
fn running_ends_at_the_last_step() {
    let mut user = User::new();
    user.presses("s + + + + + + + + Space");
    while user.0.app.wake_in().is_some() {
        user.0.app.work();
    }
    user.sees("Step 63 ").sees("run");
}

#[test]
fn all_six_searches_are_reached() {
    let mut user = User::new();
    for name in ["subsets", "by-size", "branch", "backtrack", "hierholzer", "fleury"] {
        user.presses("s").sees(&format!("Code: {name}")).sees("Step 0").presses("→ →");
        user.presses(if name == "branch" { "Tab" } else { "a" });
    }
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
    user.presses("s → →").sees("end unknown").0.app.handle(Event::Key(key("End")));
    user.0.app.work();
    let mut buffer = ratatui::buffer::Buffer::empty(user.0.size);
    draw(&user.0.app, &mut buffer);
    assert!(text(&buffer).contains("Seeking"));
    user.presses("Esc").sees("Step 2,").does_not_see("Seeking");
}

#[test]
fn comparing_shows_the_trap_at_a_glance() {
    let mut user = User::with("backtracking-trap");
    user.presses("s v").sees("Takes over").sees("Takes 38 steps");
    user.presses("g").enters("1000").sees("at 1,000").sees("ended at 38");
}

#[test]
fn the_command_for_a_moment_names_it() {
    let mut user = User::with("hub");
    user.presses("s a → → l → y")
        .sees("echo 7 1 2 1 3")
        .sees("--closed \\")
        .sees("--algorithm by-size --step 1");
    User::with("hub").presses("s → y").sees("chainwalk --example hub --algorithm subsets --step 1");
}
