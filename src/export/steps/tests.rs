//! A shortened search shows the steps that matter, and accounts for all the others.

use std::ops::ControlFlow;

use super::*;
use crate::export::ExportProgress;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing, Puzzle};
use crate::rings::searches::{Enumeration, Order};
use crate::search::Event;

fn go_on(_: ExportProgress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn example(name: &str) -> Puzzle {
    Example::named(name).unwrap().document().puzzle(0)
}

/// Backtracking passes `1|1` by at step 4, and then tries every order of the doubles.
fn trap(doubles: usize) -> Puzzle {
    let mut tiles = vec![[0, 1], [1, 2]];
    tiles.extend(vec![[2, 2]; doubles]);
    tiles.push([1, 1]);
    Listing::of_tiles(tiles).puzzle(Goal::Line)
}

fn shortened(puzzle: &Puzzle, algorithm: &Algorithm) -> Selection {
    Selection::whole(algorithm.start(puzzle).unwrap(), algorithm, &mut go_on).unwrap()
}

fn steps_of(selection: &Selection) -> Vec<u64> {
    selection.slides.iter().map(|slide| slide.step.unwrap()).collect()
}

/// The key event of each step, found by plain stepping.
fn events_of(puzzle: &Puzzle, algorithm: &Algorithm) -> Vec<Option<Event>> {
    let mut search = algorithm.start(puzzle).unwrap();
    let mut events = vec![search.event()];
    while search.step() {
        events.push(search.event());
    }
    events
}

#[test]
fn every_jump_has_a_gap_that_counts_what_it_skips() {
    for (puzzle, name) in [
        (example("fifteen-rings"), "subsets"),
        (example("fifteen-rings"), "by-size"),
        (example("double-twelve"), "hierholzer"),
        (trap(9), "backtrack"),
    ] {
        let algorithm = Algorithm::named(name, puzzle.kind()).unwrap();
        let selection = shortened(&puzzle, &algorithm);
        let events = events_of(&puzzle, &algorithm);
        let steps = steps_of(&selection);
        assert_eq!(steps[..3], [0, 1, 2], "{name}");
        assert_eq!(steps.last(), Some(&(events.len() as u64 - 1)), "{name}");
        assert_eq!(selection.last_step, Some(events.len() as u128 - 1), "{name}");

        let jumps: Vec<_> = steps.windows(2).filter(|pair| pair[1] != pair[0] + 1).collect();
        assert!(!jumps.is_empty(), "{name}");
        assert_eq!(jumps.len(), selection.gaps.len(), "{name}");
        for (jump, gap) in jumps.iter().zip(&selection.gaps) {
            let skipped = &events[jump[0] as usize + 1..jump[1] as usize];
            assert_eq!(gap.after, jump[0]);
            assert!(gap.text.contains(&format!(" {}", count(skipped.len(), "step"))), "{gap:?}");
            for &event in &algorithm.events {
                let number = skipped.iter().filter(|&&other| other == Some(event)).count();
                let counted = format!(" {}", event.counted(number as u64, puzzle.vocabulary()));
                assert_eq!(gap.text.contains(&counted), number > 0, "{gap:?}");
            }
        }
    }
}

#[test]
fn subsets_show_each_new_best() {
    let puzzle = example("fifteen-rings");
    let algorithm = Algorithm::default_for(Kind::Rings);
    let selection = shortened(&puzzle, &algorithm);
    let steps = steps_of(&selection);
    for (step, event) in (0..).zip(events_of(&puzzle, &algorithm)) {
        assert!(event != Some(Event::NewBest) || steps.contains(&step), "{step}");
    }
    assert!(selection.remark.unwrap().contains("32,768 steps"));
}

#[test]
fn backtracking_shows_its_bad_choice_a_few_dead_ends_and_its_way_out() {
    let puzzle = trap(6);
    let algorithm = Algorithm::default_for(Kind::Dominoes);
    let selection = shortened(&puzzle, &algorithm);
    let events = events_of(&puzzle, &algorithm);
    let steps = steps_of(&selection);

    let dead_ends = steps.iter().filter(|&&step| events[step as usize] == Some(Event::DeadEnd));
    assert_eq!(dead_ends.count(), 3);
    assert!(selection.slides[4].moment.text.contains("This is a bad choice"));
    assert!(selection.gaps[0].text.ends_with("the bad choice at step 4."));
    let way_out = events.iter().rposition(|&event| event == Some(Event::TakeBack)).unwrap() as u64;
    assert!([4, way_out, way_out + 1].iter().all(|step| steps.contains(step)), "{steps:?}");
}

#[test]
fn an_end_that_is_out_of_reach_is_said_to_be() {
    let selection =
        shortened(&example("backtracking-trap"), &Algorithm::default_for(Kind::Dominoes));
    let ending = selection.gap_after(selection.slides.last().unwrap()).unwrap();
    assert!(ending.text.starts_with("The end is out of reach"), "{ending:?}");
    assert!(ending.text.ends_with("the bad choice at step 4."), "{ending:?}");
    assert_eq!(selection.last_step, None);
}

#[test]
fn a_search_with_no_key_events_still_has_a_start_and_an_end() {
    let start = |puzzle| Enumeration::new(puzzle, Order::Binary);
    let algorithm = Algorithm::for_rings("mine", "made at run time", &[], start);
    let steps = steps_of(&shortened(&example("fifteen-rings"), &algorithm));
    assert_eq!([steps.first(), steps.last()], [Some(&0), Some(&32_767)]);
}

#[test]
fn a_range_knows_where_its_search_ends_and_has_a_limit() {
    let algorithm = Algorithm::default_for(Kind::Dominoes);
    let puzzle = trap(6);
    let range =
        |steps| Selection::range(algorithm.start(&puzzle).unwrap(), &algorithm, steps, &mut go_on);

    let last_step = events_of(&puzzle, &algorithm).len() as u128 - 1;
    assert_eq!(range(2..=5).unwrap().last_step, Some(last_step));
    let one_too_many = range(0..=MOST_FRAMES);
    assert!(matches!(one_too_many, Err(Unfinished::Refused(cause)) if cause.contains("500")));
}
