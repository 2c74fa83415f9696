//! What step mode shows: the step on show, with its tree and its sentence.

use super::stepper::Stepper;
use crate::figure::Role;
use crate::puzzle::Kind;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::words::list;

/// More levels than any screen shows.
const TREE_LEVELS: usize = 40;

pub fn view(stepper: &Stepper, tab: &Tab) -> View {
    let mut view = View::new(tab, stepper.moment(), Role::Strong);
    view.tree = stepper.main.search().tree(TREE_LEVELS);
    if let Some(progress) = stepper.progress() {
        view.moment.text = format!("{progress} Esc cancels.");
        view.role = Role::Accent;
    } else if stepper.race.is_some() {
        view.moment.text = race_summary(stepper, tab.kind());
    }
    view
}

fn race_summary(stepper: &Stepper, kind: Kind) -> String {
    let mut totals = Vec::new();
    for lane in stepper.lanes() {
        totals.push(format!("{} takes {}", lane.algorithm, lane.total_in_words()));
    }
    let unit = kind.pick("sets judged", "tiles tried");
    format!("Work is {unit}. On this puzzle, {}.", list(totals))
}
