//! The solver for puzzles of the judge's size, which sieves all the sets at once.
//!
//! **Idea.** A table has one bit for every set of opened rings. Its *low* rings choose a bit within
//! a word, and its *high* rings choose the word, so one operation judges 128 sets. Each possible
//! fork is marked in the word that closes just the high rings that it needs. Closing more rings
//! never mends a fork, so the marks are then spread to every word that closes more. Few small sets
//! are left unmarked, and only those are tested for cycles and joints.
//!
//! **Contract.** Of the smallest working sets, it finds the lowest as a number, which is the first
//! that the `subsets` search meets. An unbroken necklace must be answered by the caller.
//!
//! **Cost.** The table doubles with each ring. For 15 rings it has 256 words, and takes about a
//! thousand operations on them, with few branches that a processor cannot predict.

use std::ops::Range;
use std::sync::LazyLock;

use super::finish::{more_for_joints, piece_sizes};
use super::proof::Progress;
use crate::goal::Goal;
use crate::rings::bits::Bits;
use crate::rings::puzzle::RingPuzzle;
use crate::rings::set::RingSet;

pub const MOST_SIEVED: usize = u16::BITS as usize;
const LOW_RINGS: usize = SetWord::BITS.ilog2() as usize;
const MOST_HIGH_RINGS: usize = MOST_SIEVED - LOW_RINGS;
const MOST_WORDS: usize = 1 << MOST_HIGH_RINGS;
/// A closed ring with this many closed neighbours is a fork.
const FORK_DEGREE: usize = 3;

/// Bit `i` stands for the set whose opened low rings are the bits of `i`.
type SetWord = u128;

/// What is the same for every puzzle.
struct SieveTables {
    /// For each ring, the sets of a word that may leave it closed. For a high ring that is all.
    closing: [SetWord; MOST_SIEVED],
    /// For each count, the sets of a word that open fewer low rings than that.
    opening_fewer: [SetWord; MOST_SIEVED + 1],
    /// How many rings each set of high rings has. The build assumes no instruction to count bits.
    sizes: [u8; MOST_WORDS],
}

static TABLES: LazyLock<SieveTables> = LazyLock::new(|| {
    let word_of = |is_member: &dyn Fn(u16) -> bool| {
        SetWord::from_members((0..1 << LOW_RINGS).filter(|&set| is_member(set as u16)))
    };
    SieveTables {
        closing: std::array::from_fn(|ring| word_of(&|set| !set.has(ring))),
        opening_fewer: std::array::from_fn(|count| word_of(&|set| set.count() < count)),
        sizes: std::array::from_fn(|set| set.count_ones() as u8),
    }
});

struct Sieve {
    /// Each ring's neighbours.
    links: [u16; MOST_SIEVED],
    all: u16,
    goal: Goal,
    tables: &'static SieveTables,
}

/// Finds a smallest working set of a puzzle that has at most [`MOST_SIEVED`] rings.
pub fn prove(puzzle: &RingPuzzle) -> Progress {
    let mut links = [0; MOST_SIEVED];
    for (around, &row) in links.iter_mut().zip(puzzle.rings.rows()) {
        *around = row as u16;
    }
    let all = puzzle.rings.all().0 as u16;
    let sieve = Sieve { links, all, goal: puzzle.goal, tables: &TABLES };

    // The index of a word is the set of its closed high rings.
    let mut room = [0; MOST_WORDS];
    let forked = &mut room[..=high_part(all)];
    sieve.mark_forks(forked);
    spread_to_supersets(forked);
    let best = sieve.smallest_unmarked(forked);
    Progress { best: RingSet(best.into()), at_least: best.count(), branches: 0, explored: 1.0 }
}

impl Sieve {
    /// For each ring, and each choice of its high neighbours, marks the sets in which those and its
    /// low neighbours make it a fork.
    fn mark_forks(&self, forked: &mut [SetWord]) {
        let SieveTables { closing, sizes, .. } = self.tables;
        for (ring, &around) in self.links.iter().enumerate() {
            if !around.has_more_than(FORK_DEGREE - 1) {
                continue;
            }

            // Entry `i` has the sets in which `i` closed high neighbours are enough for a fork.
            let mut forks_with = [0; FORK_DEGREE + 1];
            forks_with[FORK_DEGREE] = closing[ring];
            for neighbour in low_part(around).members() {
                for count in 0..FORK_DEGREE {
                    forks_with[count] |= forks_with[count + 1] & closing[neighbour];
                }
            }

            let centre = high_part(u16::bit(ring));
            let mut chosen = high_part(around);
            loop {
                let count = usize::from(sizes[chosen]).min(FORK_DEGREE);
                forked[chosen | centre] |= forks_with[count];
                if chosen == 0 {
                    break;
                }
                // This counts down through the subsets of the high neighbours.
                chosen = (chosen - 1) & high_part(around);
            }
        }
    }

    /// Tests each set that has no fork and is smaller than the best so far, from the lowest up.
    fn smallest_unmarked(&self, forked: &[SetWord]) -> u16 {
        let at_least = self.fewest_for_joints();
        let mut best = self.all;
        let mut wanted = self.sets_of_sizes(at_least..best.count());

        // Counting the closed high rings down counts the opened ones up.
        for (opened_high, &marked) in forked.iter().rev().enumerate() {
            let high_count = usize::from(self.tables.sizes[opened_high]);
            let mut candidates = wanted[high_count] & !marked;
            while candidates.any() {
                let opened = (opened_high << LOW_RINGS | candidates.lowest()) as u16;
                candidates = candidates.without_lowest();
                if self.works(opened) {
                    best = opened;
                    wanted = self.sets_of_sizes(at_least..best.count());
                    candidates &= wanted[high_count];
                }
            }
        }
        best
    }

    /// For each number of opened high rings, the sets of a word that have one of these `sizes`.
    fn sets_of_sizes(&self, sizes: Range<usize>) -> [SetWord; MOST_HIGH_RINGS + 1] {
        // With fewer than seven rings, a word has bits to spare.
        let real_sets = RingSet::first(usize::from(low_part(self.all)) + 1).0;
        std::array::from_fn(|high_count| {
            let smaller_than =
                |size: usize| self.tables.opening_fewer[size.saturating_sub(high_count)];
            real_sets & smaller_than(sizes.end) & !smaller_than(sizes.start)
        })
    }

    /// A smaller set than this lacks joints. In a puzzle of few links, that rules out thousands
    /// of sets that have no fork.
    fn fewest_for_joints(&self) -> usize {
        let mut room = u16::ZEROS;
        let sizes = piece_sizes(&self.links, self.all, &mut room);
        more_for_joints(sizes, 0, self.goal.joints_saved())
    }

    /// Whether a set that leaves no fork also leaves no cycle, and has joints enough.
    fn works(&self, opened: u16) -> bool {
        let closed = self.all & !opened;
        let mut ends = 0;
        let mut loose = 0;
        // With no branches, this compiles to a few vector instructions.
        for (ring, &around) in self.links.iter().enumerate() {
            let neighbours = around & closed;
            ends |= u16::from(!neighbours.has_more_than(1)) << ring;
            loose |= u16::from(!neighbours.any()) << ring;
        }
        ends &= closed;
        loose &= closed;

        // A loose ring is both ends of its path.
        let paths = (ends.count() + loose.count()) / 2;
        if opened.count() < self.goal.joints_for(paths) {
            return false;
        }

        // Walking in from the ends reaches every ring that is not on a cycle.
        let mut unreached = closed & !ends;
        let mut waiting = ends & !loose;
        while waiting.any() {
            let next = self.links[waiting.lowest()] & unreached;
            unreached &= !next;
            waiting = waiting.without_lowest() | next;
        }
        !unreached.any()
    }
}

/// Gives each word the marks of every word whose index is a subset of its own.
fn spread_to_supersets(words: &mut [SetWord]) {
    for high_ring in 0..words.len().ilog2() {
        // Words that differ only in this ring lie this far apart.
        let distance = 1 << high_ring;
        for run in words.chunks_exact_mut(2 * distance) {
            let (without_ring, with_ring) = run.split_at_mut(distance);
            for (word, marks) in with_ring.iter_mut().zip(without_ring) {
                *word |= *marks;
            }
        }
    }
}

#[inline]
fn low_part(rings: u16) -> u16 {
    rings % (1 << LOW_RINGS)
}

/// The high rings of a set, as the index of a word.
#[inline]
fn high_part(rings: u16) -> usize {
    usize::from(rings >> LOW_RINGS)
}

#[test]
fn the_sieve_finds_the_lowest_of_the_smallest_sets() {
    let samples = crate::rings::tests::samples;
    for sample in samples(600, 10).chain(samples(60, MOST_SIEVED)) {
        let found = sample.puzzle().smallest_set().best;
        assert_eq!(found, sample.smallest_sets()[0], "{:?} {:?}", sample.links, sample.goal);
    }
}
