//! The straight lines between linked slots, and how many of them one line meets.

use std::iter::zip;

use super::lattice::LatticeSlot;

/// A straight line between two slots. It is a point if they are the same.
pub type Chord = [LatticeSlot; 2];

/// Each coordinate has a list of its own, and is a float, so that a processor can test four chords
/// at a time. They are small whole numbers, so the arithmetic is exact.
pub struct Chords {
    start_xs: Vec<f32>,
    start_ys: Vec<f32>,
    end_xs: Vec<f32>,
    end_ys: Vec<f32>,
}

type ChordEnd = [f32; 2];

impl Chords {
    /// This many chords, which are yet to be set.
    pub fn new(count: usize) -> Self {
        let zeros = vec![0.0; count];
        Self {
            start_xs: zeros.clone(),
            start_ys: zeros.clone(),
            end_xs: zeros.clone(),
            end_ys: zeros,
        }
    }

    pub fn set(&mut self, index: usize, chord: Chord) {
        let [start, end] = ends(chord);
        [self.start_xs[index], self.start_ys[index]] = start;
        [self.end_xs[index], self.end_ys[index]] = end;
    }

    /// How many of them have a point in common with `chord`, even if that is only an end.
    pub fn touching(&self, chord: Chord) -> u32 {
        let line = ends(chord);
        let starts = zip(&self.start_xs, &self.start_ys);
        let ends = zip(&self.end_xs, &self.end_ys);
        let mut count = 0;
        for ((&start_x, &start_y), (&end_x, &end_y)) in zip(starts, ends) {
            if do_touch(line, [[start_x, start_y], [end_x, end_y]]) {
                count += 1;
            }
        }
        count
    }
}

fn ends([start, end]: Chord) -> [ChordEnd; 2] {
    [[start[0] as f32, start[1] as f32], [end[0] as f32, end[1] as f32]]
}

/// Every test is made, since stopping early would keep the loop to one chord at a time.
#[inline]
fn do_touch(line: [ChordEnd; 2], other: [ChordEnd; 2]) -> bool {
    let share_a_box = share_a_span(line, other, 0) & share_a_span(line, other, 1);
    share_a_box & straddles(line, other) & straddles(other, line)
}

/// Whether neither line lies wholly before the other along an axis.
#[inline]
fn share_a_span([a, b]: [ChordEnd; 2], [c, d]: [ChordEnd; 2], axis: usize) -> bool {
    let low = a[axis].min(b[axis]);
    let high = a[axis].max(b[axis]);
    ((c[axis] >= low) | (d[axis] >= low)) & ((c[axis] <= high) | (d[axis] <= high))
}

/// Whether the ends of `other` are not both on one side of `line`.
#[inline]
fn straddles(line: [ChordEnd; 2], other: [ChordEnd; 2]) -> bool {
    side_of(line, other[0]) * side_of(line, other[1]) <= 0.0
}

/// It is positive on one side of a line, negative on the other, and 0 in line with it.
#[inline]
fn side_of([a, b]: [ChordEnd; 2], point: ChordEnd) -> f32 {
    (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
}

/// Whether the chords from one slot to two others leave it in the same direction.
pub fn leave_together([x, y]: LatticeSlot, first: LatticeSlot, second: LatticeSlot) -> bool {
    let one = [first[0] - x, first[1] - y];
    let other = [second[0] - x, second[1] - y];
    let are_in_line = one[0] * other[1] == one[1] * other[0];
    are_in_line && one[0] * other[0] + one[1] * other[1] > 0
}
