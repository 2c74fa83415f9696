//! The timeline against a recording of every step.

use super::record;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Landmark, Outcome, Puzzle, RunningSearch, Seek, Timeline};
use crate::random::Random;
use crate::search::{Direction, Event};
use crate::{dominoes, rings};

/// So few checkpoints are thinned out many times, even in a short search.
const CHECKPOINTS: usize = 4;
const TREE_LEVELS: usize = 9;

#[test]
fn any_sequence_of_seeks_matches_a_recording() {
    let mut puzzles: Vec<Puzzle> =
        rings::tests::samples(12, 8).map(|sample| sample.puzzle().into()).collect();
    let traps =
        ["0|1 1|2 2|2 2|2 2|2 2|2 1|1", "1|1 1|1 1|1 1|1 2|2", "0|1 1|2 2|0 1|3 3|4 4|1 2|2"];
    for text in traps {
        puzzles.push(dominoes::tests::puzzle(&dominoes::tests::set(text), Goal::Line).into());
    }
    let mut random = Random::new(3);
    for puzzle in puzzles {
        for algorithm in Algorithm::all(puzzle.kind()) {
            seek_at_random(algorithm, &record(algorithm, &puzzle), &mut random);
        }
    }
}

fn seek_at_random(algorithm: &Algorithm, recording: &[RunningSearch], random: &mut Random) {
    let mut timeline = Timeline::new(recording[0].clone(), CHECKPOINTS);
    for _ in 0..80 {
        let from = timeline.step() as usize;
        let event = algorithm.events[random.below(algorithm.events.len())];
        let (seek, expected) = random_seek(recording, from, event, random);

        timeline.seek(seek);
        timeline.run_ahead(random.below(4) as u64);
        let mut outcome = Outcome::Working;
        while outcome == Outcome::Working {
            outcome = timeline.work(random.between(1, 9) as u64);
        }

        assert_eq!(outcome == Outcome::Arrived, expected.is_some(), "{algorithm} {seek:?}");
        let step = expected.unwrap_or(from);
        assert_eq!(timeline.step() as usize, step, "{algorithm} {seek:?} from {from}");
        assert_eq!(timeline.state().describe(), recording[step].describe());
        assert_eq!(timeline.state().tree(TREE_LEVELS), recording[step].tree(TREE_LEVELS));
    }
}

/// A seek from the step `from`, and the step at which the recording says that it must arrive.
fn random_seek(
    recording: &[RunningSearch],
    from: usize,
    event: Event,
    random: &mut Random,
) -> (Seek, Option<usize>) {
    let last = recording.len() - 1;
    let mut later_steps = from + 1..=last;
    let has_event = |&step: &usize| recording[step].event() == Some(event);
    // The target is sometimes past the end.
    let target = random.below(last + 5);
    match random.below(7) {
        0 => (Seek::Find(Direction::Forward, Landmark::Event(event)), later_steps.find(has_event)),
        1 => (Seek::Find(Direction::Back, Landmark::Event(event)), (0..from).rfind(has_event)),
        2 => (Seek::Find(Direction::Forward, Landmark::End), Some(last)),
        3 => {
            let depth = recording[from].depth().unwrap_or(0);
            let is_as_shallow =
                |&step: &usize| recording[step].depth().is_some_and(|now| now <= depth);
            let step = later_steps.find(is_as_shallow).unwrap_or(last);
            (Seek::Find(Direction::Forward, Landmark::Depth(depth)), Some(step))
        }
        4 => {
            let work = target as u64;
            let step = recording.iter().rposition(|state| state.work() <= work).unwrap_or(0);
            (Seek::Work(work), Some(step))
        }
        _ => (Seek::To(target as u64), Some(target.min(last))),
    }
}
