//! The usual domino program, which counts degrees and then walks, with a step changed or left out.

mod habits;
mod program;
mod switches;
mod walk;

pub use self::habits::DominoHabits;
use self::program::ModelProgram;
use self::switches::{DominoSwitch, ONE_WAY_SLIPS, ORDINARY_SLIPS};
use super::solver::{Habits, Slip};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::judge::diagnosis::answer::{ChainQuality, StatedAnswer};
use crate::puzzle::Listing;

impl Habits for DominoHabits {
    type Switch = DominoSwitch;

    fn slips(tile_kind: TileKind) -> &'static [Slip<DominoSwitch>] {
        tile_kind.pick(ORDINARY_SLIPS, ONE_WAY_SLIPS)
    }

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
        let case = &cases[0];
        let program = ModelProgram {
            habits: self,
            switches,
            tiles: &case.pairs,
            tile_kind: case.tile_kind,
            goal,
        };
        match program.printed_chain() {
            Some(chain) => Some(StatedAnswer::Chain(ChainQuality::of(&chain, case, goal))),
            None => Some(StatedAnswer::NoSolution),
        }
    }
}
