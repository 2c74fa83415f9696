//! Verdicts, answers, explanations and hints, judged by brute force.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::sample::{RingSample, samples};
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::searches::{Enumeration, Order};
use crate::rings::{Argument, Obstacle, RingPuzzle, RingSet, Rings, VerdictKind};
use crate::search::Search;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

#[test]
fn the_verdict_agrees_with_brute_force_on_every_subset() {
    for sample in samples(300, 8) {
        let puzzle = sample.puzzle();
        for mask in 0..1 << sample.rings.count() {
            assert_eq!(puzzle.verdict(RingSet(mask)).works(), sample.works(mask));
        }
    }
}

#[test]
fn the_solver_finds_a_smallest_set_and_a_real_chain() {
    for sample in samples(1200, 11) {
        let RingSample { rings, goal, .. } = &sample;
        let best = sample.puzzle().smallest_set().best;
        assert!(sample.smallest_sets().contains(&best), "{rings:?} {goal:?}");

        let chain = rings.finished_chain(best);
        assert_eq!(chain.len(), rings.count());
        assert_eq!(RingSet::from_iter(chain.iter().copied()), rings.all());
        for place in 0..sample.joints_needed(chain.len()) {
            let ring = chain[place];
            let next = chain[(place + 1) % chain.len()];
            let are_linked = rings.neighbours(ring).contains(next);
            assert!(are_linked || best.contains(ring) || best.contains(next));
        }
    }
}

#[test]
fn every_smallest_set_is_counted() {
    for sample in samples(500, 10) {
        let puzzle = sample.puzzle();
        let best = puzzle.smallest_set().best;
        let mut found = puzzle.alternatives(best, &NEVER_STOP);
        assert!(found.complete);
        assert_eq!(found.sets[0], best);

        found.sets.sort();
        assert_eq!(found.sets, sample.smallest_sets());
    }
}

#[test]
fn counting_admits_when_it_stops() {
    let loose = RingPuzzle { rings: Rings::new(60, []).unwrap(), goal: Goal::Line };
    let found = loose.alternatives(loose.smallest_set().best, &NEVER_STOP);
    assert_eq!(found.sets.len(), 10_000);
    assert!(!found.complete);
}

#[test]
fn every_argument_is_true() {
    let mut kinds = HashSet::new();
    for sample in samples(600, 10) {
        let puzzle = sample.puzzle();
        let argument = puzzle.argument(&puzzle.smallest_set(), &NEVER_STOP);
        check_argument(&sample, &argument);
        kinds.insert(std::mem::discriminant(&argument));
    }
    assert_eq!(kinds.len(), 4);
}

fn check_argument(sample: &RingSample, argument: &Argument) {
    let rings = &sample.rings;
    let fewest = sample.fewest();
    let every_set = (0..1 << rings.count()).map(RingSet);
    let mut smaller = every_set.filter(|set| set.len() < fewest);

    match argument {
        Argument::NothingToOpen => assert_eq!(fewest, 0),
        Argument::Obstacles(obstacles) => {
            assert_eq!(obstacles.len(), fewest);
            check_each_needs_its_own_ring(sample, obstacles);
        }
        Argument::Joints { left, .. } => {
            assert!(sample.joints_needed(*left) >= fewest);
            assert!(smaller.all(|set| rings.pieces(rings.all() - set).count() >= *left));
        }
        Argument::Tally(tally) => {
            assert_eq!(tally.total(), smaller.count() as u64);
            assert_eq!(tally.of(VerdictKind::Ok), 0);
        }
        Argument::Search { .. } => panic!("small puzzles are tallied"),
    }
}

fn check_each_needs_its_own_ring(sample: &RingSample, obstacles: &[Obstacle]) {
    let working = sample.working_sets();
    let mut covered = RingSet::EMPTY;
    for obstacle in obstacles {
        let rings = obstacle.rings();
        assert!((covered & rings).is_empty());
        covered = covered | rings;
        // A finished necklace works with no ring open.
        assert!(working.iter().all(|&mask| mask == 0 || mask & rings.0 != 0));
    }
}

#[test]
fn hints_reach_a_smallest_set_from_any_position() {
    let mut random = Random::new(5);
    for sample in samples(400, 9) {
        let puzzle = sample.puzzle();
        let targets = sample.smallest_sets();
        let mut opened = RingSet(random.below(1 << sample.rings.count()) as u128);
        for _ in 0..sample.rings.count() {
            let Some(hint) = puzzle.hint(opened, &targets) else { break };
            assert!(hint.marked.contains(&hint.action.vertex()));
            opened = opened.toggled(hint.action);
        }
        assert!(targets.contains(&opened));
    }
}

#[test]
fn looking_inside_a_subset_ends_in_its_verdict() {
    for sample in samples(80, 6) {
        let mut search = Enumeration::new(sample.puzzle().into(), Order::Binary);
        let mut has_moved = true;
        while has_moved {
            let last = search.inside().pop().unwrap();
            assert_eq!(last.scene.verdict, search.describe().scene.verdict);
            let is_accepted = last.scene.verdict.unwrap().works();
            assert_eq!(is_accepted, sample.works(last.scene.opened.0));
            has_moved = search.step();
        }
    }
}
