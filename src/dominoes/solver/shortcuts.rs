//! Segments of trail that are walked in advance, many at once, to overlap their cache misses.
//!
//! Tile `t` has the halves `2t` and `2t + 1`, so `half ^ 1` is the other half of the same tile. A
//! trail is a list of left halves, in which `partner[half ^ 1]` comes after `half`.
//!
//! **Idea.** Over many faces, each step of a walk misses the cache, and the next must wait for it.
//! Separate walks can wait together. So evenly spaced tiles are made *stations*, and several
//! walkers step in turn, each logging the segment from one station to the next one on its trail.
//! Following a trail later is then mostly a matter of copying those logs.
//!
//! **Contract.** A segment holds just the halves that following `partner` would give. A small set
//! has no stations, and a trail that passes no station has no shortcut.
//!
//! **Cost.** Time and memory are linear. One log serves for both directions, so a segment is walked
//! twice only if two walkers are on it at once.

use std::ops::Range;

/// The number of halves from one station to the next in the set. Stations are counted back from the
/// last tile, so that it is one.
const STATION_SPACING: usize = 512;
/// How many walks wait for memory together.
const WALKERS: usize = 32;
/// With fewer faces, paired halves lie close enough for the cache.
const FEWEST_FACES: usize = 5000;

/// Where the part of a trail between two stations is logged.
#[derive(Clone)]
struct TrailSegment {
    walker: usize,
    /// Its places in that walker's log, which include the stations at both ends.
    steps: Range<usize>,
    /// Whether the walker went the other way, so that the log must be read from its end.
    is_backwards: bool,
}

#[derive(Default)]
pub struct Shortcuts {
    /// The even half of the first station.
    first_station: usize,
    /// For each half of each station, the segment that starts with that half on the left.
    segments: Vec<Option<TrailSegment>>,
    /// The left halves that each walker has passed.
    logs: [Vec<u32>; WALKERS],
}

impl Shortcuts {
    /// Walks every segment, if the set is large enough for that to pay. `partner` must pair every
    /// half.
    pub fn new(partner: &[u32], faces: usize) -> Self {
        if faces < FEWEST_FACES || partner.len() < STATION_SPACING {
            return Self::default();
        }
        let last_tile = partner.len() - 2;
        let station_count = partner.len().div_ceil(STATION_SPACING);
        let mut shortcuts = Self {
            first_station: last_tile % STATION_SPACING,
            segments: vec![None; 2 * station_count],
            logs: Default::default(),
        };
        shortcuts.walk_all_segments(partner);
        shortcuts
    }

    fn walk_all_segments(&mut self, partner: &[u32]) {
        let mut departures = self.stations().flat_map(|half| [half, half + 1]).peekable();
        // For each walker that is not idle, where its current segment starts in its log.
        let mut log_starts = [None; WALKERS];
        // The half that each walker has reached. Idle walkers step too, but nothing is logged.
        let mut halves = [0; WALKERS];
        loop {
            // Nothing comes between these loads, so that they all wait at once.
            for half in &mut halves {
                *half = partner[*half ^ 1] as usize;
            }
            for walker in 0..WALKERS {
                let log_start = match log_starts[walker] {
                    Some(log_start) => log_start,
                    None => {
                        let unwalked = departures.find(|&half| self.segment_from(half).is_none());
                        let Some(departure) = unwalked else { continue };
                        halves[walker] = departure;
                        self.logs[walker].len()
                    }
                };
                let has_arrived = self.log_step(walker, log_start, halves[walker]);
                log_starts[walker] = if has_arrived { None } else { Some(log_start) };
            }
            let all_are_idle = log_starts.iter().all(Option::is_none);
            if all_are_idle && departures.peek().is_none() {
                return;
            }
        }
    }

    /// Logs that a walker has reached `half`, and returns whether that ends its segment. If so, the
    /// segment is recorded for both directions.
    fn log_step(&mut self, walker: usize, log_start: usize, half: usize) -> bool {
        self.logs[walker].push(half as u32);
        let steps = log_start..self.logs[walker].len();
        // The way back starts with this tile turned round.
        let Some(backwards) = self.segment_index(half ^ 1) else { return false };
        let is_departure = steps.len() == 1;
        if is_departure {
            return false;
        }
        let departure = self.logs[walker][log_start] as usize;
        // A departure is always a station, so the fallback is never used.
        let forwards = self.segment_index(departure).unwrap_or(backwards);
        self.segments[backwards] =
            Some(TrailSegment { walker, steps: steps.clone(), is_backwards: true });
        self.segments[forwards] = Some(TrailSegment { walker, steps, is_backwards: false });
        true
    }

    /// The place in `segments` for this half, if its tile is spaced as a station.
    fn segment_index(&self, half: usize) -> Option<usize> {
        let even_half = half & !1;
        if even_half % STATION_SPACING != self.first_station {
            return None;
        }
        let station = half / STATION_SPACING;
        Some(2 * station + half % 2)
    }

    /// Each station's even half. A trail with a station must be followed from one, or a segment
    /// would run past the trail's end.
    pub fn stations(&self) -> impl Iterator<Item = usize> + use<> {
        let first_station = self.first_station;
        let station_count = self.segments.len() / 2;
        (0..station_count).map(move |station| first_station + station * STATION_SPACING)
    }

    /// If `half` is on a station, the left halves from it up to and including the next station's.
    #[inline]
    pub fn segment_from(&self, half: usize) -> Option<impl Iterator<Item = u32>> {
        let index = self.segment_index(half)?;
        let segment = self.segments.get(index)?.as_ref()?;
        let steps = &self.logs[segment.walker][segment.steps.clone()];
        // Both directions must give one type of iterator, so this chains two, of which one is
        // empty.
        let forwards = if segment.is_backwards { &[] } else { steps };
        let backwards = if segment.is_backwards { steps } else { &[] };
        let turned_round = backwards.iter().rev().map(|half| half ^ 1);
        Some(forwards.iter().copied().chain(turned_round))
    }
}
