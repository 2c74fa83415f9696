//! What a step of the backtracking search claims and shows.

use super::{Backtrack, BacktrackStep};
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, TileKind};
use crate::dominoes::scene::DominoScene;
use crate::dominoes::searches::code::degree_check_code;
use crate::goal::Goal;
use crate::search::StepReport;
use crate::words::grouped;

fn code(puzzle: &DominoPuzzle) -> Vec<&'static str> {
    let start = match (puzzle.set.tile_kind, puzzle.goal) {
        (TileKind::Ordinary, Goal::Line) => "search(an odd {vertex}, or any):",
        (TileKind::OneWay, Goal::Line) => "search(where out > in, or any):",
        (_, Goal::Closed) => "search(any {vertex}):",
    };
    vec![
        degree_check_code(puzzle),
        "if a {non-double|non-loop edge} is alone: fail",
        start,
        "  if every {edge} is {laid}: done",
        "  for each {edge} {that_fits}:",
        "    {lay} it; search(its far {vertex})",
        "    take it back",
        "  dead end",
    ]
}

const CHECK_DEGREES_LINE: usize = 0;
const CHECK_ISOLATED_LINE: usize = 1;
const START_LINE: usize = 2;
const DONE_LINE: usize = 3;
const LAY_LINE: usize = 5;
const TAKE_BACK_LINE: usize = 6;
const DEAD_END_LINE: usize = 7;

impl Backtrack {
    pub(super) fn describe_step(&self) -> StepReport<DominoPuzzle> {
        let trail = &self.trail;
        match self.step {
            BacktrackStep::CheckDegrees => {
                self.report(CHECK_DEGREES_LINE, trail.check.claim(), trail.check.scene())
            }
            BacktrackStep::Isolated(tile) => {
                let scene = DominoScene { bad_tile: Some(tile), ..DominoScene::default() };
                self.report(CHECK_ISOLATED_LINE, DominoClaim::IsolatedTile { tile }, scene)
            }
            BacktrackStep::NoneIsolated => self.describe_none_isolated(),
            BacktrackStep::Start => self.report(START_LINE, trail.start_claim(), trail.scene()),
            BacktrackStep::Lay(placed) => {
                let claim = DominoClaim::LayFirstUntried { placed, face: trail.set().left(placed) };
                self.report(LAY_LINE, claim, trail.scene().focused_on(placed))
            }
            BacktrackStep::DeadEnd => self.describe_dead_end(),
            BacktrackStep::TakeBack(placed) => {
                let claim = DominoClaim::TakeBack { placed };
                self.report(TAKE_BACK_LINE, claim, trail.scene().focused_on(placed))
            }
            BacktrackStep::Solved => {
                let claim =
                    DominoClaim::SolvedByTrying { tries: self.tries, dead_ends: self.dead_ends };
                self.report(DONE_LINE, claim, DominoScene { at: None, ..trail.scene() })
            }
            BacktrackStep::Failed => self.describe_failure(),
        }
    }

    fn describe_none_isolated(&self) -> StepReport<DominoPuzzle> {
        let set = self.trail.set();
        // The check found nothing, so an isolated tile can only be a double.
        let missed = self.isolated_tiles().first().copied();
        let claim = if let Some(tile) = missed {
            DominoClaim::MissedDouble { tile }
        } else if set.count() == 1 {
            DominoClaim::SingleTile
        } else {
            DominoClaim::NoIsolatedTile
        };
        let scene = DominoScene { bad_tile: missed, ..DominoScene::default() };
        self.report(CHECK_ISOLATED_LINE, claim, scene)
    }

    fn describe_dead_end(&self) -> StepReport<DominoPuzzle> {
        let face = self.trail.end();
        let scene = self.trail.stuck_scene();
        // Nothing fits, so every tile that is left is stranded.
        let unlaid = scene.stranded.clone();
        self.report(DEAD_END_LINE, DominoClaim::DeadEnd { face, unlaid }, scene)
    }

    fn describe_failure(&self) -> StepReport<DominoPuzzle> {
        let face = self.trail.start();
        let claim = DominoClaim::Exhausted { face, tries: self.tries, dead_ends: self.dead_ends };
        let scene = DominoScene { at: None, stranded: self.trail.stranded(), ..self.trail.scene() };
        self.report(DEAD_END_LINE, claim, scene)
    }

    fn report(
        &self,
        line: usize,
        claim: DominoClaim,
        scene: DominoScene,
    ) -> StepReport<DominoPuzzle> {
        let mut variables = self.trail.variables();
        variables.push(("tries", grouped(self.tries)));
        variables.push(("dead ends", grouped(self.dead_ends)));
        let code = code(self.trail.puzzle());
        StepReport { claim, code, line, variables, scene }
    }
}
