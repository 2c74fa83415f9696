//! Stretches of trail that are walked in advance, many at once.
//!
//! Over many faces, each step of a walk misses the cache and the next must wait for it. Separate
//! walks can wait together. So some tiles are stations, and the run from each to the next is noted.

use std::ops::Range;

/// Halves from one station to the next, counting back from the last tile so that it is one.
const SPACING: usize = 512;
const WALKERS: usize = 32;
/// With fewer faces, paired halves lie close enough for the cache.
const FEWEST_FACES: usize = 5000;

#[derive(Clone)]
struct Run {
    walker: usize,
    /// It includes the stations at both ends.
    steps: Range<usize>,
    is_backwards: bool,
}

#[derive(Default)]
pub struct Shortcuts {
    /// The left half of the first station.
    first: usize,
    /// For each half of each station, the run that starts with it on the left.
    runs: Vec<Option<Run>>,
    logs: [Vec<u32>; WALKERS],
}

impl Shortcuts {
    /// `partner` pairs every half.
    pub fn scout(partner: &[u32], faces: usize) -> Self {
        if faces < FEWEST_FACES || partner.len() < SPACING {
            return Self::default();
        }
        let runs = vec![None; 2 * partner.len().div_ceil(SPACING)];
        let mut shortcuts = Self { first: (partner.len() - 2) % SPACING, runs, ..Self::default() };
        let mut waiting = shortcuts.stations().flat_map(|half| [half, half + 1]).peekable();
        // Where each walker's run starts in its log, and the half that it has reached.
        let (mut walks, mut halves) = ([None; WALKERS], [0; WALKERS]);
        loop {
            // Nothing comes between these loads, so that they all wait at once.
            halves.iter_mut().for_each(|half| *half = partner[*half ^ 1] as usize);
            for (walker, (walk, half)) in walks.iter_mut().zip(&mut halves).enumerate() {
                if walk.is_none()
                    && let Some(fresh) = waiting.find(|&half| shortcuts.from(half).is_none())
                {
                    (*walk, *half) = (Some(shortcuts.logs[walker].len()), fresh);
                }
                walk.take_if(|&mut start| shortcuts.log(walker, start, *half));
            }
            if walks.iter().all(Option::is_none) && waiting.peek().is_none() {
                return shortcuts;
            }
        }
    }

    /// Notes a step, and returns whether it ends the run.
    fn log(&mut self, walker: usize, start: usize, half: usize) -> bool {
        self.logs[walker].push(half as u32);
        let steps = start..self.logs[walker].len();
        let Some(backwards) = self.slot(half ^ 1).filter(|_| steps.len() > 1) else { return false };
        let forwards = self.slot(self.logs[walker][start] as usize).unwrap_or(backwards);
        self.runs[backwards] = Some(Run { walker, steps: steps.clone(), is_backwards: true });
        self.runs[forwards] = Some(Run { walker, steps, is_backwards: false });
        true
    }

    fn slot(&self, half: usize) -> Option<usize> {
        ((half % SPACING) & !1 == self.first).then_some(half / SPACING * 2 + half % 2)
    }

    /// Each station's left half. A trail with a station must start at one, or a run would pass its end.
    pub fn stations(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.first;
        (0..self.runs.len() / 2).map(move |station| first + station * SPACING)
    }

    /// The left halves from this one to the next station, if this is a station.
    #[inline]
    pub fn from(&self, half: usize) -> Option<impl Iterator<Item = u32>> {
        let run = self.runs.get(self.slot(half)?)?.as_ref()?;
        let steps = &self.logs[run.walker][run.steps.clone()];
        let (forwards, backwards) =
            if run.is_backwards { (&[][..], steps) } else { (steps, &[][..]) };
        Some(forwards.iter().copied().chain(backwards.iter().rev().map(|half| half ^ 1)))
    }
}
