//! The LP bound, which is what proves large sparse puzzles.
//!
//! Give each constraint any dual value that is not negative. A working set meets them all, so its size is
//! at least the weighted sum of what they ask, less what single rings could earn beyond their cost.
//! The simplex proposes the dual values, and [`DualBound`] works the bound out from them alone, so rounding
//! in the simplex can weaken the bound but never falsify it.

pub(super) mod constraints;
mod simplex;

use self::constraints::{Constraint, Model};
use self::simplex::Simplex;

use super::bounds::{busiest, hopeless};
use super::branching::{Advice, Guide, Position};
use super::finish::finish;
use super::partial::{Board, Partial};
use crate::random::Random;
use crate::rings::bits::Bits;

/// Higher dual values are left out, so that the sums in a bound stay small.
const HIGHEST_DUAL: f32 = 1e3;
/// Far more than the rounding in those sums.
const MARGIN: f64 = 1e-6;

/// How many of the most broken constraints are compared before each step.
const CANDIDATES: usize = 12;
/// A step of the simplex takes about as long as this many branches that only count.
const STEP_EFFORT: usize = 8;

#[derive(Clone)]
pub struct Relaxation<'a, B: Bits> {
    model: &'a Model<'a, B>,
    simplex: Simplex<Constraint<B>>,
}

/// What a set of dual values proves.
pub struct DualBound {
    pub at_least: f64,
    /// What each unknown costs, less what it earns from the constraints.
    reduced_costs: Vec<f64>,
}

impl<'a, B: Bits> Relaxation<'a, B> {
    pub fn new(model: &'a Model<'a, B>) -> Self {
        // Slightly uneven costs break the ties on which a simplex stalls.
        let mut random = Random::new(0);
        let cost = |unknown| {
            f32::from(unknown < model.board.rings()) + random.between(100, 1000) as f32 * 1e-6
        };
        let costs = (0..model.unknowns()).map(cost).collect();
        Self { model, simplex: Simplex::new(costs, |unknown| Constraint::Floor(unknown, 0.0)) }
    }

    /// Raises dual values until every constraint is met, or they prove that `most` rings are too few.
    pub fn bound(&mut self, partial: &Partial<B>, most: usize, effort: &mut usize) -> DualBound {
        let (mut broken, mut terms) = (Vec::new(), Vec::new());
        let (mut slopes, mut steepest) = (Vec::new(), Vec::new());
        let rings = self.model.board.rings();
        let is_final = |constraint| match constraint {
            Constraint::Floor(ring, value) | Constraint::Ceiling(ring, value) => {
                ring < rings && partial.range(ring) == [value; 2]
            }
            _ => false,
        };
        self.simplex.freeze(is_final);

        for _ in 0..8 * self.model.unknowns() {
            if self.simplex.cost > most as f32 + 0.05 {
                let bound = self.check(partial);
                if bound.at_least > most as f64 {
                    return bound;
                }
            }
            *effort = effort.saturating_sub(STEP_EFFORT);
            self.model.broken(partial, &self.simplex.point, &mut broken);
            if broken.len() > CANDIDATES {
                broken.select_nth_unstable_by(CANDIDATES, |a, b| b.1.total_cmp(&a.1));
            }
            // The constraint that is farthest away, rather than most short, saves many steps.
            let (mut chosen, mut farthest) = (None, 0.0);
            for &(constraint, short) in broken.iter().take(CANDIDATES) {
                self.model.write_row(constraint, &mut terms);
                self.simplex.slopes(&terms, &mut slopes);
                let distance = short * short / (1e-6 + squared_length(&slopes));
                if distance > farthest {
                    (chosen, farthest) = (Some((constraint, short)), distance);
                    std::mem::swap(&mut slopes, &mut steepest);
                }
            }
            let Some((constraint, short)) = chosen else { break };

            if !self.simplex.take_in(constraint, short, &steepest) {
                break;
            }
            if is_final(constraint) {
                self.simplex.freeze(is_final);
            }
        }
        self.check(partial)
    }

    fn check(&self, partial: &Partial<B>) -> DualBound {
        let rings = self.model.board.rings();
        let mut reduced_costs: Vec<f64> =
            (0..self.model.unknowns()).map(|unknown| f64::from(unknown < rings)).collect();
        let (mut at_least, mut terms) = (-MARGIN, Vec::new());
        for (constraint, dual) in self.simplex.positive_duals() {
            if !matches!(constraint, Constraint::Floor(..) | Constraint::Ceiling(..))
                && dual < HIGHEST_DUAL
            {
                let dual = f64::from(dual);
                at_least += dual * f64::from(self.model.write_row(constraint, &mut terms));
                for &(unknown, factor) in &terms {
                    reduced_costs[unknown] -= dual * f64::from(factor);
                }
            }
        }
        for (unknown, &cost) in reduced_costs.iter().enumerate() {
            let range = if unknown < rings { partial.range(unknown) } else { [0.0, 1.0] };
            at_least += cost * f64::from(range[usize::from(cost < 0.0)]);
        }
        DualBound { at_least, reduced_costs }
    }
}

/// Summed in lanes, so that it compiles to vector instructions.
fn squared_length(values: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    let (blocks, rest) = values.as_chunks::<8>();
    for block in blocks {
        lanes.iter_mut().zip(block).for_each(|(lane, value)| *lane += value * value);
    }
    lanes.iter().sum::<f32>() + rest.iter().map(|value| value * value).sum::<f32>()
}

impl<B: Bits> Guide<B> for Relaxation<'_, B> {
    fn advise(&mut self, position: Position<B>, effort: &mut usize) -> Advice<B> {
        let Position { board, partial, degrees, most, more } = position;
        if hopeless(board, partial, degrees, more) {
            return Advice::Hopeless;
        }
        let before = *partial;
        if !self.bound(partial, most, effort).fix_rings(board, partial, most) {
            return Advice::Hopeless;
        }
        let at = &self.simplex.point;
        let kept_forks = partial.kept & degrees.forks;
        let weight = |ring: usize| {
            let near = |forks: B| (board.links[ring] & forks).count();
            let stakes = usize::from(degrees.of[ring]) + near(degrees.forks) + 3 * near(kept_forks);
            (at[ring].min(1.0 - at[ring]) + at[ring] / 2.0) * (stakes as f32 + 0.1)
        };
        let half_open = partial.free.members().filter(|&ring| (0.01..0.99).contains(&at[ring]));
        match half_open.map(|ring| (weight(ring), ring)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, ring)) => Advice::Decide(ring),
            None if partial.free != before.free => Advice::AskAgain,
            None => match rounded(board, before, at) {
                opened if opened.count() <= most => Advice::Found(opened),
                _ => Advice::Decide(busiest(board, partial, degrees)),
            },
        }
    }
}

impl DualBound {
    /// Reduced-cost fixing: going against a ring's reduced cost adds that much to the bound, so a ring that
    /// would lift it past `most` is settled. Returns whether the position can still work.
    pub fn fix_rings<B: Bits>(
        &self,
        board: &Board<B>,
        partial: &mut Partial<B>,
        most: usize,
    ) -> bool {
        let slack = most as f64 - self.at_least;
        for ring in partial.free.members() {
            match self.reduced_costs[ring] {
                cost if cost > slack && !partial.free.has(ring) => return false,
                cost if cost > slack => partial.keep(board, ring),
                cost if -cost > slack => partial.open(B::bit(ring)),
                _ => {}
            }
        }
        slack >= 0.0
    }
}

/// The working set nearest to the simplex's point.
fn rounded<B: Bits>(board: &Board<B>, mut partial: Partial<B>, at: &[f32]) -> B {
    for ring in partial.free.members().filter(|&ring| at[ring] < 0.5) {
        if partial.free.has(ring) {
            partial.keep(board, ring);
        }
    }
    finish(board, partial.kept)
}
