//! The linear program's bounds against brute force.

use super::dual_bound::DualBound;
use super::program::LinearProgram;
use super::{Joints, Relaxation};
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::Rings;
use crate::rings::bits::Bits;
use crate::rings::solver::branching::Subproblem;
use crate::rings::solver::partial::{Board, Degrees, Partial};
use crate::rings::solver::tests::{SampledNode, circulant, sampled_nodes};

/// The bound that the search would reach at this node.
fn swept_bound(node: &SampledNode, joints: Joints, budget: usize) -> DualBound {
    let board = &node.board;
    let mut partial = node.partial;
    let degrees = &Degrees::new(board, &partial);
    let openings_left = budget.saturating_sub(partial.opened(board).count());
    let subproblem = Subproblem { board, partial: &mut partial, degrees, budget, openings_left };
    let program = LinearProgram::new(board, &[], joints);
    Relaxation { program }.bound(&subproblem, &mut 0)
}

fn fewest(node: &SampledNode) -> Option<usize> {
    node.sets.iter().map(|set| set.count()).min()
}

#[test]
fn the_bound_is_sound_and_often_exact() {
    let mut exact = 0;
    for node in sampled_nodes() {
        let Some(fewest) = fewest(&node) else { continue };
        for joints in [Joints::Counted, Joints::Ignored] {
            let bound = swept_bound(&node, joints, fewest - 1);
            assert!(bound.at_least <= fewest as f64, "{:?}", node.board.links);
            if bound.at_least > (fewest - 1) as f64 {
                exact += 1;
            }
        }
    }
    assert!(exact > 1500, "{exact}");
}

#[test]
fn the_bound_is_sound_at_any_prices() {
    let mut random = Random::new(2);
    let mut any_price = || random.below(8) as f32 / 10.0 - 0.3;
    for node in sampled_nodes() {
        let Some(fewest) = fewest(&node) else { continue };
        let mut program = Relaxation::new(&node.board, &[], Joints::Counted).program;
        // Prices near the best ones give a bound high enough to show a mistake.
        program.joint_price += any_price() / 10.0;
        program.fork_prices[0] += any_price();
        for link in program.links.iter_mut().take(2) {
            link.stay_price += any_price();
            link.go_prices[1] += any_price();
        }
        for group in program.groups.iter_mut().take(1) {
            group.price += any_price();
        }
        let bound = DualBound::new(&program, &node.board, &node.partial);
        assert!(bound.at_least <= fewest as f64, "{:?}", node.board.links);
    }
}

#[test]
fn rings_are_fixed_as_every_set_in_the_budget_has_them() {
    let mut settled = 0;
    for node in sampled_nodes() {
        let Some(budget) = fewest(&node) else { continue };
        let mut partial = node.partial;
        let bound = swept_bound(&node, Joints::Counted, budget);
        let may_work = bound.fix_rings(&node.board, &mut partial, budget);
        assert!(may_work);
        for set in node.sets.iter().filter(|set| set.count() == budget) {
            assert_eq!(set & !partial.free, partial.opened(&node.board));
        }
        settled += (node.partial.free ^ partial.free).count();
    }
    assert!(settled > 100, "{settled}");
}

/// With d links at every ring and no triangle, the best solution closes d / (2d - 2) of each ring.
#[test]
fn the_sweeps_reach_the_known_solution_of_a_regular_graph() {
    for strides in [&[1, 5][..], &[1, 5, 11], &[1, 5, 11, 19]] {
        let rings = Rings::new(60, circulant(60, strides)).unwrap();
        let board = Board::<u64>::new(&rings, Goal::Line);
        let degree = 2.0 * strides.len() as f64;
        let expected = 60.0 - 60.0 * degree / (2.0 * degree - 2.0);
        for joints in [Joints::Counted, Joints::Ignored] {
            let program = Relaxation::new(&board, &[], joints).program;
            let bound = DualBound::new(&program, &board, &Partial::new(&board));
            assert!((bound.at_least - expected).abs() < 0.05, "{} {expected}", bound.at_least);
        }
    }
}
