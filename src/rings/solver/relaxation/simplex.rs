//! A dual simplex that is handed its constraints one at a time.
//!
//! It minimises a cost over points `z` with `terms · z ≥ least` for every constraint. It stands at
//! a corner, where as many constraints are tight as there are unknowns, and each has a dual value.
//! Taking in a broken constraint drops one of them, and never lowers the cost. Nothing here needs
//! to be exact: the caller checks the dual values.

/// Smaller entries are rounding noise.
const NOISE: f32 = 1e-5;
/// Dividing by less than this would magnify that noise.
const SMALLEST_PIVOT: f32 = 2e-3;

/// An unknown, and its factor.
pub type Term = (usize, f32);

#[derive(Clone)]
pub struct Simplex<C> {
    pub point: Vec<f32>,
    pub cost: f32,
    tight: Vec<C>,
    duals: Vec<f32>,
    /// For each unknown, how it moves as each tight constraint is loosened by one.
    moves: Vec<f32>,
    /// The room for each unknown in `moves`.
    stride: usize,
}

impl<C: Copy> Simplex<C> {
    /// Starts at zero, where `floor(i)` says that unknown `i` is not negative.
    pub fn new(costs: Vec<f32>, floor: impl Fn(usize) -> C) -> Self {
        let size = costs.len();
        let mut moves = vec![0.0; size * size];
        moves.iter_mut().step_by(size + 1).for_each(|own| *own = 1.0);
        let tight = (0..size).map(floor).collect();
        Self { point: vec![0.0; size], cost: 0.0, tight, duals: costs, moves, stride: size }
    }

    pub fn positive_duals(&self) -> impl Iterator<Item = (C, f32)> {
        self.tight.iter().copied().zip(self.duals.iter().copied()).filter(|pair| pair.1 > 0.0)
    }

    /// How the sum of `terms` moves as each tight constraint is loosened by one.
    pub fn slopes(&self, terms: &[Term], slopes: &mut Vec<f32>) {
        slopes.clear();
        slopes.resize(self.tight.len(), 0.0);
        for &(unknown, factor) in terms {
            for (slope, step) in slopes.iter_mut().zip(&self.moves[unknown * self.stride..]) {
                *slope += factor * step;
            }
        }
    }

    /// The tight constraint to loosen so that a sum with these slopes rises most cheaply.
    fn cheapest(&self, slopes: &[f32]) -> Option<usize> {
        let (mut best, mut lowest) = (None, f32::MAX);
        for (index, (&slope, &dual)) in slopes.iter().zip(&self.duals).enumerate() {
            // The noise favours a steep slope among equal dual values.
            if (slope > SMALLEST_PIVOT) & (dual + NOISE < lowest * slope) {
                (best, lowest) = (Some(index), (dual + NOISE) / slope);
            }
        }
        best
    }

    /// Makes a constraint that falls `short` tight, or returns false if it cannot be met.
    pub fn take_in(&mut self, constraint: C, short: f32, slopes: &[f32]) -> bool {
        let Some(out) = self.cheapest(slopes) else { return false };
        let scale = slopes[out].recip();
        for (value, row) in self.point.iter_mut().zip(self.moves.chunks_exact_mut(self.stride)) {
            if row[out].abs() > NOISE {
                *value += short * exchange(row, out, scale, slopes);
            } else {
                row[out] = 0.0;
            }
        }
        self.cost += short * exchange(&mut self.duals, out, scale, slopes);
        self.duals.iter_mut().for_each(|dual| *dual = dual.max(0.0));
        self.tight[out] = constraint;
        true
    }

    /// Keeps the constraints that `is_final` picks tight for good, which makes later steps cheaper.
    pub fn freeze(&mut self, is_final: impl Fn(C) -> bool) {
        for index in (0..self.tight.len()).rev() {
            if is_final(self.tight[index]) {
                self.tight.swap_remove(index);
                self.duals.swap_remove(index);
                let last = self.tight.len();
                self.moves.chunks_exact_mut(self.stride).for_each(|row| row[index] = row[last]);
            }
        }
    }
}

/// Restates one row in terms of the new constraint, and returns its entry for that constraint.
fn exchange(row: &mut [f32], out: usize, scale: f32, slopes: &[f32]) -> f32 {
    let entry = row[out] * scale;
    for (value, slope) in row.iter_mut().zip(slopes) {
        *value -= entry * slope;
    }
    row[out] = entry;
    entry
}
