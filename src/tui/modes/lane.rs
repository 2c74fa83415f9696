//! One search in step mode: its timeline, and what is learnt about it in the background.

use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle, Walk};
use crate::rings::{Tally, VerdictKind};
use crate::search::Timeline;

/// The map covers this many subsets, which is all of them up to 18 rings.
const MOST_MAPPED: u128 = 1 << 18;

/// The end of a search is looked for this far ahead, unasked.
const MOST_SCOUTED: u64 = 2_000_000;

/// Steps between looks at the clock. The slowest take tens of microseconds each.
pub const BATCH: u64 = 64;

pub struct Lane {
    pub algorithm: Algorithm,
    pub timeline: Timeline<Walk>,
    /// For an enumeration, the verdict of each subset scanned so far.
    pub map: Vec<VerdictKind>,
    pub tally: Tally,
    /// The steps among those at which a new best is found, each with its size.
    pub records: Vec<(usize, usize)>,
}

impl Lane {
    pub fn new(algorithm: Algorithm, puzzle: &Puzzle, goal: Goal) -> Result<Self, String> {
        // A ring state is a few words, while a domino state is 20 kB at the limit.
        let checkpoints = match algorithm.kind() {
            Kind::Rings => 16_384,
            Kind::Dominoes => 512,
        };
        let timeline = Timeline::new(Walk::new(algorithm, puzzle, goal)?, checkpoints);
        Ok(Self {
            algorithm,
            timeline,
            map: Vec::new(),
            tally: Tally::default(),
            records: Vec::new(),
        })
    }

    pub fn walk(&self) -> &Walk {
        self.timeline.state()
    }

    /// The number of the last step, if it is known.
    pub fn last(&self) -> Option<u128> {
        self.timeline.last().map(u128::from).or_else(|| self.walk().enumeration()?.last_step())
    }

    pub fn is_finished(&self) -> bool {
        self.last() == Some(self.timeline.step().into())
    }

    /// How many subsets the map will cover.
    pub fn map_size(&self) -> usize {
        self.walk()
            .enumeration()
            .map_or(0, |search| search.last_subset().saturating_add(1).min(MOST_MAPPED) as usize)
    }

    fn is_scouting(&self) -> bool {
        self.last().is_none() && self.timeline.furthest() < MOST_SCOUTED
    }

    pub fn is_surveying(&self) -> bool {
        self.map.len() < self.map_size() || self.is_scouting()
    }

    /// Scans a little more of the map, and looks a little further for the end.
    pub fn survey(&mut self) {
        if let Some(search) = self.timeline.state().enumeration() {
            let batch = (self.map_size() - self.map.len()).min(8 * BATCH as usize);
            for (set, verdict) in search.verdicts_from(self.map.len() as u64).take(batch) {
                if verdict.works() && self.records.last().is_none_or(|&(_, best)| set.len() < best)
                {
                    self.records.push((self.map.len(), set.len()));
                }
                self.map.push(verdict.kind());
                self.tally.add(verdict.kind());
            }
        }
        if self.is_scouting() {
            self.timeline.scout(BATCH);
        }
    }
}
