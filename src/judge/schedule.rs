//! The seeded inputs that a program is tried on, and their order.
//!
//! They come from small to large, so that the first failure is a small one. A program whose every
//! run is slow would take long to reach the large ones, so it gets them in several rising sweeps.
//! The order never depends on the clock, so that a seed gives the same failure each time.

use super::tester::Tester;
use crate::puzzle::generate::{Shape, judge_size};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::sorting::SharedSort;

/// Sizes reach the judge's limit after this share of the runs.
const RISING_SHARE: f64 = 0.9;
/// The logarithm of the size follows this power of the share of runs that are done.
const RISING_POWER: f64 = 0.7;
/// A ring input has this many more cases, to catch what is carried from one to the next.
const EXTRA_RING_CASES: usize = 3;

/// The sweeps begin after this many inputs, by when each shape has been tried at its smallest.
const BEFORE_SWEEPS: usize = 12;
/// A sweep takes one input in this many. It is prime, so that a sweep meets every shape.
const STRIDE: usize = 11;
/// Inputs are made this many at a time, so that memory does not grow with the number of runs.
const BATCH: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputOrder {
    Rising,
    Sweeps,
}

pub struct NumberedInput {
    /// Its place in the rising order, counting from 1.
    pub number: usize,
    pub cases: Vec<Listing>,
}

pub struct Schedule<'a> {
    tester: &'a Tester<'a>,
    runs: usize,
    random: Random,
    made: usize,
    waiting: Vec<NumberedInput>,
    order: InputOrder,
    taken: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(tester: &'a Tester<'a>, runs: usize, seed: u64, order: InputOrder) -> Self {
        Self {
            tester,
            runs,
            random: Random::new(seed),
            made: 0,
            waiting: Vec::new(),
            order,
            taken: 0,
        }
    }

    fn make_batch(&mut self) {
        while self.made < self.runs && self.waiting.len() < BATCH {
            let cases = input_for(self.tester, self.made, self.runs, &mut self.random);
            self.made += 1;
            self.waiting.push(NumberedInput { number: self.made, cases });
        }
        if self.order == InputOrder::Sweeps {
            let later = BEFORE_SWEEPS.min(self.waiting.len());
            self.waiting[later..].order_by_key(|input| input.number % STRIDE);
        }
    }
}

impl Iterator for Schedule<'_> {
    type Item = NumberedInput;

    fn next(&mut self) -> Option<NumberedInput> {
        if self.waiting.is_empty() {
            self.make_batch();
        }
        if self.waiting.is_empty() {
            return None;
        }
        self.taken += 1;
        (self.tester.progress)(&|| format!("Run {} of {}", self.taken, self.runs));
        Some(self.waiting.remove(0))
    }
}

/// The shapes take turns, so that each is tried both small and large.
fn input_for(tester: &Tester, run: usize, runs: usize, random: &mut Random) -> Vec<Listing> {
    let kind = tester.exercise.kind;
    let shapes = Shape::all(kind);
    let size = size_for(kind, run, runs).max(tester.smallest_size());
    let mut cases = vec![tester.exercise.test_case(shapes[run % shapes.len()], size, random)];
    if kind == Kind::Rings {
        for _ in 0..EXTRA_RING_CASES {
            let shape = Shape::any(kind, random);
            let extra_size = random.between(tester.smallest_size(), size);
            cases.push(tester.exercise.test_case(shape, extra_size, random));
        }
        random.shuffle(&mut cases);
    }
    cases.retain(|case| tester.is_posed(case));
    cases
}

/// Sizes rise slowly at first, and end at the judge's limit.
fn size_for(kind: Kind, run: usize, runs: usize) -> usize {
    let share = run as f64 / (RISING_SHARE * runs as f64);
    let exponent = libm::pow(share.min(1.0), RISING_POWER);
    libm::pow(judge_size(kind) as f64, exponent).round() as usize
}
