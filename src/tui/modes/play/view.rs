//! What play mode shows: the player's own attempt, over the task or a hint.

use super::game::{Game, HintGiven};
use crate::dominoes::DegreesShown;
use crate::figure::Role;
use crate::puzzle::{Attempt, Kind, Moment, Puzzle, Scene};
use crate::tui::panels::View;
use crate::tui::session::Tab;

const HOW_TO_LAY: &str = "Click a face to start, then each next face; or click the tiles. The \
    arrows and Enter do the same.";

pub fn view(game: &Game, tab: &Tab) -> View {
    let (text, role) = match game.hint_given() {
        HintGiven::Nothing if game.is_solved(tab) => (String::new(), Role::Text),
        HintGiven::Nothing => (task(tab.puzzle()), Role::Text),
        HintGiven::Idea(idea) => (format!("Hint 1 of 3. {idea}"), Role::Accent),
        HintGiven::Place { text, .. } => {
            (format!("Hint 2 of 3. {text} One more hint makes the move."), Role::Accent)
        }
    };
    View::new(tab, Moment::still(scene(game, tab), text), role)
}

fn task(puzzle: &Puzzle) -> String {
    match puzzle.kind() {
        Kind::Rings => {
            let whole = puzzle.goal().pick("chain", "necklace");
            format!("Click rings to open them: as few as will make one {whole}.")
        }
        Kind::Dominoes => HOW_TO_LAY.to_owned(),
    }
}

fn scene(game: &Game, tab: &Tab) -> Scene {
    // A player who has found that there is no chain is shown the evidence.
    if let Attempt::Dominoes(attempt) = game.attempt()
        && attempt.is_declared_impossible()
    {
        return tab.findings.scene.clone();
    }

    let hinted = match game.hint_given() {
        HintGiven::Place { marked, .. } => marked.as_slice(),
        HintGiven::Nothing | HintGiven::Idea(_) => &[],
    };
    let degrees = if game.shows_degrees { DegreesShown::Whole } else { DegreesShown::Hidden };
    game.attempt().scene(hinted, degrees)
}
