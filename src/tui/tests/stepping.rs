//! Step mode: moving through a search, running it, and racing two.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::layout::Position;

use super::{User, key};
use crate::dominoes::searches::Backtrack;
use crate::puzzle::{ALGORITHMS, Algorithm};
use crate::rings::RingPuzzle;
use crate::rings::searches::{Enumeration, Order, RingSearch};
use crate::search::{self, Problem, Search, StepReport};
use crate::tui::effect::Effect;
use crate::tui::modes::{Start, step};
use crate::tui::{Launch, screenshot};

#[test]
fn the_transport_moves_both_ways() {
    let mut user = User::new();
    user.presses("s").sees("Step 0 of 63");
    user.presses("→ → ←").sees("Step 1 ");
    user.presses("g").enters("8").sees("Opening ring 4 fails: rings 1, 2 and 3 form a cycle");
    user.presses("n").sees("Step 9 ");
    user.presses("End →").sees("Step 63 ");
    user.presses("N").sees("Step 9 ");
    user.presses("Home ←").sees("Step 0 ");
    user.presses("+ +").sees("16/s");
    user.presses("k").clicks("lack of joints").sees("There is no lack of joints");
}

#[test]
fn the_scrubber_and_the_map_seek() {
    let mut user = User::new();
    user.presses("s");
    let knob = user.find("●");
    let right_edge = Position::new(79, 2);
    user.drags(knob, right_edge).sees("Step 63 ");
    user.clicks("★").sees("Step 9 ");
}

#[test]
fn running_keeps_its_pace_and_ends_at_the_last_step() {
    let mut user = User::new();
    // A search runs at four steps a second until it is paused.
    user.presses("s Space").waits(0.24).sees("Step 0 ");
    user.waits(0.01).sees("Step 1 ");
    user.waits(2.0).sees("Step 9 ");
    user.presses("Space").waits(5.0).sees("Step 9 ");

    user.presses("+ + Space").waits(1.0).sees("Step 25 ");
    // It does not catch up on the time for which a dialog was open.
    user.presses("?").waits(60.0).presses("Esc").sees("Step 26 ");
    user.presses("+ + + + + + + +").waits(0.01).sees("Step 63 ").sees("run");
}

#[test]
fn every_search_is_reached() {
    let mut user = User::new();
    for (index, algorithm) in ALGORITHMS.iter().enumerate() {
        user.presses("s").sees(&format!("Code: {algorithm}")).sees("Step 0");
        user.presses("→ →");

        let next = ALGORITHMS.get(index + 1);
        let next_is_for_same_puzzle = next.is_some_and(|next| next.kind() == algorithm.kind());
        user.presses(if next_is_for_same_puzzle { "a" } else { "Tab" });
    }
}

#[test]
fn a_folded_subtree_is_unfolded_by_travelling_there() {
    let mut user = User::with("hub");
    user.presses("s a a End").sees("4 steps, best 3");
    user.clicks("▸ open 1").sees("Step 4 ").sees("works: best 3");
    user.presses("→ ↓").sees("Step 4 ");
}

#[test]
fn the_tree_is_drawn_deep_in_a_search_that_has_no_end_in_sight() {
    let mut user = User::with("backtracking-trap");
    user.presses("s g").enters("3000000").sees("Step 3000000");
    user.presses("←").sees("Step 2999999").sees("▶ ").sees("dead ends");
}

#[test]
fn a_subset_can_be_entered_and_left() {
    let mut user = User::new();
    user.presses("s → ↓").sees("Inside the check").sees("check 1 of");
    user.presses("→").sees("check 2 of");
    user.presses("↑").sees("Code: subsets").sees("Step 1 ");
}

#[test]
fn a_subtree_can_be_stepped_over() {
    let mut user = User::with("early-bridge");
    user.presses("s → → →").sees("Lay tile 1");
    user.presses("j").sees("Take back tile 1");
}

#[test]
fn an_edit_restarts_the_search() {
    let mut user = User::new();
    user.presses("s a → → i").enters("6-7").sees("by-size").sees("Step 0 ").sees("(7)");
}

#[test]
fn a_seek_without_end_shows_progress_and_is_cancelled() {
    let mut user = User::with("backtracking-trap");
    user.presses("s → →").sees("end unknown");

    // This seek never settles, so the clock is moved and the screen is drawn without waiting for it.
    user.send_without_settling(Event::Key(key("End")));
    user.0.app.tick(Duration::ZERO);
    let at_once = screenshot::text(&user.0.draw());
    assert!(!at_once.contains("Seeking"));
    user.0.app.tick(Duration::from_millis(200));
    let later = screenshot::text(&user.0.draw());
    assert!(later.contains("Seeking"));

    user.presses("Esc").sees("Step 2,").does_not_see("Seeking");
}

#[test]
fn the_last_step_of_greedy_is_shown_before_the_solver_has_answered() {
    // Greedy follows branch, both as the next search and as its rival.
    for key_to_greedy in ["a", "v"] {
        let mut user = User::with("greedy-rings").then("s a a");
        user.send_without_settling(Event::Key(key(key_to_greedy)));
        user.send_without_settling(Event::Key(key("End")));

        let at_once = screenshot::text(&user.0.draw());
        assert!(at_once.contains("Looking for"), "{at_once}");
        user.sees("too many").does_not_see("Looking for");
    }
}

#[test]
fn leaving_greedy_stops_its_groundwork() {
    let mut user = User::with("greedy-rings").then("s a a");
    user.send_without_settling(Event::Key(key("a")));
    let Some(Effect::Task(groundwork)) = user.0.app.effects.pop() else { panic!("no groundwork") };
    assert!(!groundwork.stop.is_set());

    user.presses("a");
    assert!(groundwork.stop.is_set());
}

#[test]
fn a_race_gives_both_searches_the_same_work() {
    let mut user = User::with("backtracking-trap");
    user.presses("s v").sees("backtrack takes over").sees("hierholzer takes 17").sees("14k .1M");
    user.presses("g").enters("9").sees(" 9 of over").sees(" 9 of 17");
    user.presses("g").enters("1000").sees("1,000 of over").sees("ended after 38");
}

/// A search that ends at another's step 0. It does no work, and has no key events or questions.
#[derive(Clone)]
struct OneStep<S>(S);

impl<S: Search + Clone> Search for OneStep<S> {
    type Puzzle = S::Puzzle;

    fn step(&mut self) -> bool {
        false
    }

    fn describe(&self) -> StepReport<S::Puzzle> {
        StepReport { code: Vec::new(), line: 0, variables: Vec::new(), ..self.0.describe() }
    }

    fn event(&self) -> Option<search::Event> {
        None
    }

    fn work(&self) -> u64 {
        0
    }

    fn batch(&self) -> u64 {
        1
    }

    fn questions(&self) -> Vec<Problem<S::Puzzle>> {
        Vec::new()
    }
}

impl<S: Search<Puzzle = RingPuzzle> + Clone> RingSearch for OneStep<S> {}

/// A search of each puzzle that is made at run time, and lists no key events.
fn searches_without_events() -> [Algorithm; 2] {
    [
        Algorithm::for_rings("mine", "", &[], |puzzle| Enumeration::new(puzzle, Order::Binary)),
        Algorithm::for_dominoes("mine", "", &[], Backtrack::new),
    ]
}

fn searches_of_one_step() -> [Algorithm; 2] {
    [
        Algorithm::for_rings("mine", "", &[], |puzzle| {
            OneStep(Enumeration::new(puzzle, Order::Binary))
        }),
        Algorithm::for_dominoes("mine", "", &[], |puzzle| OneStep(Backtrack::new(puzzle))),
    ]
}

impl User {
    fn stepping_through(algorithm: &Algorithm, [columns, rows]: [u16; 2]) -> Self {
        let start = Start { algorithm: Some(algorithm.clone()), ..Start::default() };
        let launch = Launch { kind: Some(algorithm.kind()), start, ..Launch::default() };
        let mut user = Self::launching(launch);
        user.resizes(columns, rows).sees("Code: mine");
        user
    }
}

/// The name of every key of step mode's own commands, whether or not they apply.
fn step_keys() -> Vec<String> {
    let commands = step::commands::STEPPING.commands.iter();
    commands.flat_map(|command| command.keys).map(ToString::to_string).collect()
}

#[test]
fn every_step_key_works_on_a_search_with_no_key_events_or_one_step() {
    for algorithm in [searches_without_events(), searches_of_one_step()].concat() {
        for size in [[80, 24], [160, 48]] {
            // Each key is tried at the first step, at the last, and in a race.
            for lead_in in ["Home", "End", "v"] {
                for step_key in step_keys() {
                    let mut user = User::stepping_through(&algorithm, size);
                    user.presses(lead_in).presses(&step_key).waits(0.3);
                    user.presses("Enter");
                    assert!(user.0.app.mode().row().is(&step::ROW), "{lead_in} {step_key}");
                }
            }
        }
    }
}

#[test]
fn a_search_with_no_key_events_offers_none_and_can_be_quizzed() {
    for algorithm in searches_without_events() {
        let mut user = User::stepping_through(&algorithm, [80, 24]);
        user.does_not_see("k other events").presses("n N").sees("Step 0 ");
        user.presses("k").does_not_see("Key event");
        user.presses("Q").sees("Your move: mine");
        user.presses("1 Enter").sees("2 of ");
    }
}

#[test]
fn a_search_of_one_step_stays_there_and_has_no_quiz() {
    for algorithm in searches_of_one_step() {
        let mut user = User::stepping_through(&algorithm, [80, 24]);
        user.presses("→ End Space").waits(1.0).sees("Step 0 of 0").sees("▶ run");
        user.presses("Q").sees("too small to ask anything about");
        user.presses("v End").sees("mine takes 0").sees("ended after 0 steps");
    }
}

#[test]
fn the_command_for_a_moment_names_it() {
    let mut user = User::with("hub");
    user.presses("s a → → l → y");
    user.sees("echo 7 1 2 1 3").sees("--closed").sees("--algorithm by-size --step 1");

    let mut user = User::with("hub");
    user.presses("s → y").sees("chainwalk --example hub --mode step --algorithm subsets --step 1");
}

#[cfg(unix)]
#[test]
fn a_long_path_is_broken_as_a_shell_would_join_it() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("it's {}.toml", "a long name ".repeat(14));
    let path = folder.path().join(name).display().to_string();
    let mut user = User::new();
    user.presses("S").pastes(&path).presses("Enter");

    let command = user.presses("p y").shell_command();
    let words = shlex::split(&command).unwrap();
    assert_eq!(words, ["chainwalk", &path, "--puzzle", "rings", "--mode", "play"]);
}
