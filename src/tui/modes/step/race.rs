//! A second search beside the first. Their steps are not alike, so both are allowed the same work.

use super::lane::Lane;
use crate::dominoes::TileKind;
use crate::puzzle::{Algorithm, Puzzle};
use crate::tui::effect::StopFlag;

pub struct Race {
    pub rival: Lane,
    pub allowed_work: u64,
    /// The work of the main search, then of the rival, on puzzles of growing size. Each is empty
    /// until it has been measured.
    pub growth: [Vec<u64>; 2],
    /// The measuring, until it is handed to the runtime.
    request: Option<GrowthRequest>,
    /// Stops that measuring, and tells its result from that of an earlier race.
    stop: StopFlag,
}

/// Asks how the work of the main search and of its rival grows with the puzzle.
pub struct GrowthRequest {
    pub algorithms: [Algorithm; 2],
    pub tile_kind: TileKind,
    pub stop: StopFlag,
}

impl Race {
    /// A search does not race itself: the next one takes its place as the rival.
    pub fn new(main: &Algorithm, rival: Algorithm, puzzle: &Puzzle) -> Result<Self, String> {
        let rival = if rival == *main { rival.next() } else { rival };
        let stop = StopFlag::default();
        let request = GrowthRequest {
            algorithms: [main.clone(), rival.clone()],
            tile_kind: puzzle.tile_kind(),
            stop: stop.clone(),
        };
        Ok(Self {
            rival: Lane::new(rival, puzzle)?,
            allowed_work: 0,
            growth: Default::default(),
            request: Some(request),
            stop,
        })
    }

    /// Hands over the measuring that is still to do. It does so only once.
    pub fn take_request(&mut self) -> Option<GrowthRequest> {
        self.request.take()
    }

    pub fn stop_measuring(&self) {
        self.stop.set();
    }

    /// Takes in the result of the request whose flag is `sender`. An earlier race's is dropped.
    pub fn receive(&mut self, sender: &StopFlag, growth: [Vec<u64>; 2]) {
        if *sender == self.stop {
            self.growth = growth;
        }
    }
}

/// The end of a race stops its measuring.
impl Drop for Race {
    fn drop(&mut self) {
        self.stop_measuring();
    }
}
