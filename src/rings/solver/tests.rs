//! Each rule and bound against brute force, for both goals.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::annealing::Annealing;
use super::bounds::{self, Counting};
use super::branching::{Branching, Turn};
use super::finish::finish;
use super::lanes::Lanes;
use super::partial::{Board, Degrees, Partial};
use super::proof::{Progress, climb, prove_apart};
use super::relaxation::Relaxation;
use super::relaxation::constraints::Model;
use super::split::shares;
use super::symmetry::orbit;
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::Rings;
use crate::rings::bits::Bits;
use crate::rings::set::RingSet;
use crate::rings::tests::{Sample, samples};

/// A position reached by random choices, and the working sets that agree with those choices.
struct Position {
    board: Board<u128>,
    partial: Partial<u128>,
    sets: Vec<u128>,
}

/// The solver answers a finished necklace before it searches.
fn unfinished(cases: u64, most: usize) -> impl Iterator<Item = Sample> {
    samples(cases, most).filter(|sample| !sample.works(0))
}

fn positions() -> impl Iterator<Item = Position> {
    let mut random = Random::new(1);
    unfinished(1500, 10).map(move |sample| {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let (mut partial, mut sets) = (Partial::new(&board), sample.working_sets());
        for _ in 0..random.below(board.rings()) {
            let ring = random.below(board.rings());
            if partial.free.has(ring) {
                let opens = random.one_in(3);
                if opens {
                    partial.open(u128::bit(ring))
                } else {
                    partial.keep(&board, ring)
                }
                sets.retain(|set| set.has(ring) == opens);
            }
        }
        Position { board, partial, sets }
    })
}

/// Checks that a bound never rules out a budget that works, and that it does rule out others.
fn assert_sound(rules_out: impl Fn(&Board<u128>, &Partial<u128>, &Degrees<u128>, usize) -> bool) {
    let mut pruned = 0;
    for Position { board, partial, sets } in positions() {
        let degrees = Degrees::new(&board, &partial);
        let opened = partial.opened(&board).count();
        for more in
            (0..=partial.free.count()).filter(|&more| rules_out(&board, &partial, &degrees, more))
        {
            assert!(sets.iter().all(|set| set.count() > opened + more), "{:?}", board.links);
            pruned += 1;
        }
    }
    assert!(pruned > 100, "{pruned}");
}

#[test]
fn packing_is_sound() {
    assert_sound(|board, partial, degrees, more| {
        bounds::packing(board, partial, degrees.forks, more)
    });
}

#[test]
fn excess_degree_is_sound() {
    assert_sound(bounds::excess_degree);
}

#[test]
fn surplus_links_is_sound() {
    assert_sound(|_, partial, degrees, more| bounds::surplus_links(partial, degrees, more));
}

#[test]
fn too_few_joints_is_sound() {
    assert_sound(|board, partial, _, more| bounds::too_few_joints(board, partial, more));
}

#[test]
fn the_lp_bound_is_sound() {
    assert_sound(|board, partial, _, more| {
        let most = partial.opened(board).count() + more;
        let model = Model::new(board, &[]).with_joints();
        Relaxation::new(&model).bound(partial, most, &mut 0).at_least > most as f64
    });
}

#[test]
fn crowded_full_and_closing_rings_are_opened_in_every_working_set() {
    for Position { board, partial, sets } in positions() {
        let opened = partial.opened(&board);
        assert!(sets.iter().all(|set| set & opened == opened), "{:?}", board.links);
    }
}

#[test]
fn rings_are_fixed_as_every_set_in_the_budget_has_them() {
    let mut settled = 0;
    for Position { board, mut partial, sets } in positions() {
        let Some(most) = sets.iter().map(|set| set.count()).min() else { continue };
        let (model, free) = (Model::new(&board, &[]).with_joints(), partial.free);
        let bound = Relaxation::new(&model).bound(&partial, most, &mut 0);
        assert!(bound.fix_rings(&board, &mut partial, most));
        for set in sets.iter().filter(|set| set.count() == most) {
            assert_eq!(set & !partial.free, partial.opened(&board));
        }
        settled += (free ^ partial.free).count();
    }
    assert!(settled > 100, "{settled}");
}

#[test]
fn every_working_set_meets_every_constraint() {
    let (mut random, mut kinds) = (Random::new(2), HashSet::new());
    let (mut constraints, mut terms) = (Vec::new(), Vec::new());
    for sample in unfinished(400, 8) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let model = Model::new(&board, &[]);
        let model = if random.one_in(2) { model.with_joints() } else { model };
        let points: Vec<_> = sample.working_sets().iter().map(|&set| model.point_of(set)).collect();
        for spread in [1, 3, 15] {
            let mut value = |_| (random.below(spread) as f32 - (spread / 8) as f32) / 10.0;
            let at: Vec<f32> = (0..model.unknowns()).map(&mut value).collect();
            model.broken(&Partial::new(&board), &at, &mut constraints);
            for &(constraint, short) in &constraints {
                let least = model.write_row(constraint, &mut terms);
                let sum = |at: &[f32]| {
                    terms.iter().map(|&(unknown, factor)| factor * at[unknown]).sum::<f32>()
                };
                assert!(points.iter().all(|point| sum(point) >= least), "{constraint:?}");
                assert!((least - sum(&at) - short).abs() < 1e-4, "{constraint:?}");
                kinds.insert(std::mem::discriminant(&constraint));
            }
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn the_end_game_is_the_best_way_on_from_a_position_without_forks() {
    let mut random = Random::new(3);
    for sample in unfinished(800, 10) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let mut partial = Partial::new(&board);
        while Degrees::new(&board, &partial).forks.any() {
            partial.open(u128::bit(random.below(board.rings())));
        }
        let (opened, finished) = (partial.opened(&board), finish(&board, partial.live()));
        let sets = sample.working_sets().into_iter().filter(|set| set & opened == opened);
        assert!(sample.works(finished));
        assert_eq!(Some(finished.count()), sets.map(Bits::count).min());
    }
}

fn knowing_nothing(board: &Board<u128>) -> Progress {
    Progress { best: RingSet(board.all), at_least: 0, branches: 0, explored: 0.0 }
}

#[test]
fn separate_pieces_bracket_the_answer() {
    let mut proved = 0;
    for sample in unfinished(800, 11) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let (mut progress, mut shares) = (knowing_nothing(&board), shares(&board, board.all));
        let _ = prove_apart(&board, &mut shares, &mut progress, &mut |_| ControlFlow::Continue(()));
        assert!(sample.works(progress.best.0) && progress.at_least <= sample.fewest());
        for set in sample.working_sets() {
            assert!(shares.iter().all(|share| (set & share.piece).count() >= share.at_least));
        }
        proved += usize::from(progress.is_proved());
    }
    assert!(proved > 400, "{proved}");
}

#[test]
fn annealing_offers_only_working_sets() {
    for sample in unfinished(300, 12) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let found = Annealing::new(&board).advance(board.rings(), 500);
        assert!(sample.works(found.unwrap()));
    }
}

/// Puzzles too large for brute force, where the two guides must still agree with each other.
#[test]
fn every_guide_climbs_to_the_same_answer() {
    for sample in unfinished(240, 30) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let (start, watcher) = (knowing_nothing(&board), &mut |_: &_| ControlFlow::Continue(()));
        let counted = climb(&board, &Counting, start, watcher);
        let mut answers = vec![counted, sample.puzzle().smallest_set()];
        if board.pairs().count() < 3 * board.rings() {
            for model in [Model::new(&board, &[]), Model::new(&board, &[]).with_joints()] {
                answers.push(climb(&board, &Relaxation::new(&model), start, watcher));
            }
        }
        for answer in answers {
            assert!(sample.works(answer.best.0));
            assert_eq!((answer.best.len(), answer.at_least), (counted.at_least, counted.at_least));
        }
    }
}

/// Orbital branching rests on this: a set that keeps one ring of an orbit has a twin for each other.
#[test]
fn rings_of_one_orbit_are_kept_by_equally_many_sets_of_each_size() {
    let mut twins = 0;
    for Position { board, partial, sets } in positions() {
        let sizes_keeping = |ring: usize| {
            let mut sizes: Vec<_> =
                sets.iter().filter(|set| !set.has(ring)).map(|set| set.count()).collect();
            sizes.sort_unstable();
            sizes
        };
        for ring in partial.free.members().take(2) {
            let orbit = orbit(&board, &partial, ring);
            assert!(orbit.has(ring) && orbit & !partial.free == 0);
            assert!(orbit.members().all(|other| sizes_keeping(other) == sizes_keeping(ring)));
            twins += orbit.count() - 1;
        }
    }
    assert!(twins > 500, "{twins}");
}

fn circulant(rings: usize, strides: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let from = move |ring: usize| strides.iter().map(move |by| (ring + 1, (ring + by) % rings + 1));
    (0..rings).flat_map(from)
}

#[test]
fn equal_degrees_do_not_make_an_orbit() {
    let hexagon = circulant(6, &[1]);
    let triangles = circulant(6, &[2]).map(|(a, b)| (a + 6, b + 6));
    let board = Board::<u16>::new(&Rings::new(12, hexagon.chain(triangles)).unwrap(), Goal::Line);
    assert_eq!(orbit(&board, &Partial::new(&board), 0), 0b11_1111);
    assert_eq!(orbit(&board, &Partial::new(&board), 6), 0b11_1111 << 6);
}

#[test]
fn symmetry_changes_no_answer_and_saves_branches() {
    let (mut random, mut totals) = (Random::new(4), [0, 0]);
    for _ in 0..60 {
        let count = random.between(8, 26);
        let strides = [(); 3].map(|()| random.between(1, count / 2));
        let board =
            Board::<u64>::new(&Rings::new(count, circulant(count, &strides)).unwrap(), Goal::Line);
        let searches =
            [Branching::new(&board, Counting), Branching::new(&board, Counting).using_symmetry()];
        let [plain, orbital] = searches.map(|mut search| {
            let mut best = count;
            while let Turn::Found(opened) = search.advance(best - 1, &mut { usize::MAX }) {
                best = opened.count();
            }
            (best, search.branches)
        });
        assert_eq!(plain.0, orbital.0, "{count} {strides:?}");
        totals = [totals[0] + plain.1, totals[1] + orbital.1];
    }
    assert!(3 * totals[1] < 2 * totals[0], "{totals:?}");
}

#[test]
fn lanes_cover_the_tree_that_one_search_does() {
    for sample in unfinished(60, 24) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let too_few = sample.puzzle().smallest_set().best.len() - 1;
        let mut alone = Branching::new(&board, Counting);
        assert!(matches!(alone.advance(too_few, &mut { usize::MAX }), Turn::Exhausted));
        let (mut lanes, mut branches) = (Lanes::new(Branching::new(&board, Counting)), 0);
        while let Turn::Paused = lanes.advance(too_few, 7, &mut branches) {}
        assert_eq!((branches, lanes.explored()), (alone.branches, 1.0));
    }
}
