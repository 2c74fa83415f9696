//! The usual domino program, which counts degrees and then walks, with a step changed or left out.

mod habits;
mod program;
mod switches;
mod walk;

pub use self::habits::DominoHabits;
use self::program::ModelProgram;
use self::switches::{DominoSwitch, SLIPS};
use super::solver::{Habits, Slip};
use crate::goal::Goal;
use crate::judge::diagnosis::answer::{ChainQuality, StatedAnswer};
use crate::puzzle::Listing;

impl Habits for DominoHabits {
    type Switch = DominoSwitch;

    const SLIPS: &'static [Slip<DominoSwitch>] = SLIPS;

    fn all() -> Vec<Self> {
        Self::every_combination()
    }

    fn is_common(self) -> bool {
        self.tile_rule.is_common() && self.odd_start.is_common() && self.other_start.is_common()
    }

    fn answer(
        self,
        switches: &[DominoSwitch],
        cases: &[Listing],
        goal: Goal,
    ) -> Option<StatedAnswer> {
        let tiles = &cases[0].pairs;
        let program = ModelProgram { habits: self, switches, tiles, goal };
        match program.printed_chain() {
            Some(chain) => Some(StatedAnswer::Chain(ChainQuality::of(&chain, tiles, goal))),
            None => Some(StatedAnswer::NoSolution),
        }
    }
}
