//! What play mode shows: the player's own attempt, over the task or a hint.

use super::game::{Game, HintGiven};
use crate::dominoes::DegreesShown;
use crate::figure::Role;
use crate::puzzle::{Attempt, Kind, Moment, Scene};
use crate::tui::panels::View;
use crate::tui::session::Tab;

const HOW_TO_LAY: &str = "Click a {vertex} to start, then each next {vertex}; or click the {edges}. \
    The arrows and Enter do the same.";
/// Here "the arrows" would be taken for those of the picture.
const HOW_TO_LAY_ONE_WAY: &str = "Click a {vertex} to start, then each {vertex} that an arrow leads \
    to; or click the {edges}. The arrow keys and Enter do the same.";

pub fn view(game: &Game, tab: &Tab) -> View {
    let (text, role) = match game.hint_given() {
        HintGiven::Nothing if game.is_solved(tab) => (String::new(), Role::Text),
        HintGiven::Nothing => (task(tab), Role::Text),
        HintGiven::Idea(idea) => (format!("Hint 1 of 3. {idea}"), Role::Accent),
        HintGiven::Place { text, .. } => {
            (format!("Hint 2 of 3. {text} One more hint makes the move."), Role::Accent)
        }
    };
    View::new(tab, Moment::still(scene(game, tab), text), role)
}

fn task(tab: &Tab) -> String {
    match tab.kind() {
        Kind::Rings => {
            let whole = tab.goal().pick("chain", "necklace");
            format!("Click rings to open them: as few as will make one {whole}.")
        }
        Kind::Dominoes => tab.fill(tab.listing().tile_kind.pick(HOW_TO_LAY, HOW_TO_LAY_ONE_WAY)),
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
