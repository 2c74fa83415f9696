//! One search in step mode: its timeline, and what is learnt about it in the background.

use crate::puzzle::{Algorithm, RunningSearch, Timeline};
use crate::rings::{Tally, VerdictKind};
use crate::tui::session::Tab;

/// The map covers this many subsets, which is all of them up to 18 rings.
const MOST_MAPPED: u128 = 1 << 18;
/// The end of a search is looked for this many batches ahead, unasked.
const MOST_SCOUTED: u64 = 600;

pub struct Lane {
    pub algorithm: Algorithm,
    pub timeline: Timeline,
    /// For an enumeration, the verdict of each subset scanned so far.
    pub map: Vec<VerdictKind>,
    pub tally: Tally,
    /// The steps among those at which a new best is found, each with its size.
    pub records: Vec<(usize, usize)>,
    pub batch: u64,
    scouted: u64,
}

impl Lane {
    pub fn new(algorithm: Algorithm, tab: &Tab) -> Result<Self, String> {
        // A state grows with its puzzle, to some 50 kB at the limit.
        let checkpoints = (100_000 / tab.puzzle().size().max(1)).clamp(256, 4096);
        let walk = algorithm.start(tab.puzzle())?;
        let (batch, timeline) = (walk.batch(), Timeline::new(walk, checkpoints));
        Ok(Self {
            algorithm,
            timeline,
            map: Vec::new(),
            tally: Tally::default(),
            records: Vec::new(),
            batch,
            scouted: 0,
        })
    }

    pub fn walk(&self) -> &RunningSearch {
        self.timeline.state()
    }

    /// The number of the last step, if it is known.
    pub fn last(&self) -> Option<u128> {
        self.timeline.last().map(u128::from).or_else(|| self.walk().last_step())
    }

    /// The work of the whole search, if it is known.
    pub fn total_work(&self) -> Option<u128> {
        let counted = self.timeline.last().map(|_| self.timeline.most_work().into());
        counted.or_else(|| Some(self.last()?.saturating_add(1)))
    }

    pub fn is_finished(&self) -> bool {
        self.last() == Some(self.timeline.step().into())
    }

    /// How many subsets the map will cover.
    pub fn map_size(&self) -> usize {
        self.walk()
            .subsets()
            .map_or(0, |search| search.last().saturating_add(1).min(MOST_MAPPED) as usize)
    }

    fn is_scouting(&self) -> bool {
        self.last().is_none() && self.scouted < MOST_SCOUTED
    }

    pub fn is_surveying(&self) -> bool {
        self.map.len() < self.map_size() || self.is_scouting()
    }

    /// Scans a little more of the map, and looks a little further for the end.
    pub fn survey(&mut self) {
        if let Some(search) = self.timeline.state().subsets() {
            let batch = (self.map_size() - self.map.len()).min(self.batch as usize);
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
            self.scouted += 1;
            self.timeline.run_ahead(self.batch);
        }
    }
}
