//! A dual simplex that is handed its constraints one at a time.
//!
//! **Idea.** It minimises a linear cost over the points that meet constraints of the form
//! `sum of terms ≥ least`. It stands at a corner, where as many constraints are *tight* (met
//! exactly) as there are unknowns. Each tight constraint has a *dual value*: how much the cost
//! rises as that constraint is loosened by one. A *pivot* makes a broken constraint tight and lets
//! go of one other, chosen so that no dual value becomes negative. So the cost never falls.
//!
//! **Contract.** Nothing here is exact, since it works in `f32` and never corrects its rounding.
//! The caller must check whatever it concludes from the dual values.
//!
//! **Cost.** For n unknowns it stores n² numbers, and a pivot updates at most that many.
//! Constraints that are not tight take no memory.

/// Smaller entries are rounding noise.
const NOISE: f32 = 1e-5;
/// Dividing by less than this would magnify that noise.
const SMALLEST_PIVOT: f32 = 2e-3;

/// An unknown times a factor.
#[derive(Clone, Copy)]
pub struct LinearTerm {
    pub unknown: usize,
    pub factor: f32,
}

/// `C` is whatever the caller identifies a constraint by.
#[derive(Clone)]
pub struct Simplex<C> {
    /// The value of each unknown at the current corner.
    pub point: Vec<f32>,
    pub cost: f32,
    /// The tight constraints that a pivot may let go of.
    tight: Vec<C>,
    /// The dual value of each of those.
    duals: Vec<f32>,
    /// A matrix with a row for each unknown and a column for each of `tight`. An entry says how far
    /// the unknown moves as the constraint is loosened by one.
    tableau: Vec<f32>,
    /// The length of a row of `tableau`. Entries past the last column are unused.
    stride: usize,
}

impl<C: Copy> Simplex<C> {
    /// Starts with every unknown at zero. `not_negative(i)` is the constraint that unknown `i` is
    /// at least zero, and `costs` must not be negative.
    pub fn new(costs: Vec<f32>, not_negative: impl Fn(usize) -> C) -> Self {
        let size = costs.len();
        let mut identity = vec![0.0; size * size];
        for unknown in 0..size {
            identity[unknown * size + unknown] = 1.0;
        }
        Self {
            point: vec![0.0; size],
            cost: 0.0,
            tight: (0..size).map(not_negative).collect(),
            duals: costs,
            tableau: identity,
            stride: size,
        }
    }

    /// The tight constraints whose dual values are above zero, each with that value.
    pub fn positive_duals(&self) -> impl Iterator<Item = (C, f32)> {
        let duals = self.duals.iter().copied();
        self.tight.iter().copied().zip(duals).filter(|&(_, dual)| dual > 0.0)
    }

    /// Fills `slopes` with how far the sum of `terms` moves as each tight constraint is loosened by
    /// one.
    pub fn write_slopes(&self, terms: &[LinearTerm], slopes: &mut Vec<f32>) {
        slopes.clear();
        slopes.resize(self.tight.len(), 0.0);
        for &LinearTerm { unknown, factor } in terms {
            let row = &self.tableau[unknown * self.stride..];
            for (slope, entry) in slopes.iter_mut().zip(row) {
                *slope += factor * entry;
            }
        }
    }

    /// The ratio test: finds the tight constraint to loosen so that a sum with these slopes rises
    /// most cheaply.
    fn leaving_column(&self, slopes: &[f32]) -> Option<usize> {
        let mut cheapest = None;
        let mut lowest_ratio = f32::MAX;
        for (column, (&slope, &dual)) in slopes.iter().zip(&self.duals).enumerate() {
            // Adding the noise favours a steep slope among equal dual values.
            let price = dual + NOISE;
            // With `&` the loop has one branch that is rarely taken, rather than two.
            if (slope > SMALLEST_PIVOT) & (price < lowest_ratio * slope) {
                cheapest = Some(column);
                lowest_ratio = price / slope;
            }
        }
        cheapest
    }

    /// Makes a broken constraint tight, given its slopes and how far it falls short. If no pivot
    /// can meet it, this changes nothing and returns false.
    pub fn pivot(&mut self, entering: C, shortfall: f32, slopes: &[f32]) -> bool {
        let Some(column) = self.leaving_column(slopes) else { return false };
        let scale = slopes[column].recip();
        for (value, row) in self.point.iter_mut().zip(self.tableau.chunks_exact_mut(self.stride)) {
            if row[column].abs() > NOISE {
                let rate = restate_row(row, column, scale, slopes);
                *value += shortfall * rate;
            } else {
                row[column] = 0.0;
            }
        }
        let cost_rate = restate_row(&mut self.duals, column, scale, slopes);
        self.cost += shortfall * cost_rate;
        // Rounding may have taken a dual value just below zero.
        for dual in &mut self.duals {
            *dual = dual.max(0.0);
        }
        self.tight[column] = entering;
        true
    }

    /// Keeps the constraints that `is_permanent` picks tight for good. Their columns are dropped,
    /// which makes later pivots cheaper.
    pub fn freeze(&mut self, is_permanent: impl Fn(C) -> bool) {
        for column in (0..self.tight.len()).rev() {
            if !is_permanent(self.tight[column]) {
                continue;
            }
            self.tight.swap_remove(column);
            self.duals.swap_remove(column);
            let last_column = self.tight.len();
            for row in self.tableau.chunks_exact_mut(self.stride) {
                row[column] = row[last_column];
            }
        }
    }
}

/// Restates one row in terms of the constraint that enters at `column`, and returns its new entry
/// there. `scale` is one over that constraint's slope in the same column.
fn restate_row(row: &mut [f32], column: usize, scale: f32, slopes: &[f32]) -> f32 {
    let entry = row[column] * scale;
    for (value, slope) in row.iter_mut().zip(slopes) {
        *value -= entry * slope;
    }
    row[column] = entry;
    entry
}
