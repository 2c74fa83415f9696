//! What step mode shows: the step on show, with its tree and its sentence.

use super::stepper::Stepper;
use crate::figure::Role;
use crate::puzzle::replay::{Recording, RunEnd};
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
        view.moment.text = race_summary(stepper, tab);
    } else if let Some(recording) = stepper.main.search().recording() {
        view.role = program_role(recording, stepper.main.timeline.step() as usize);
    }
    view
}

fn program_role(recording: &Recording, step: usize) -> Role {
    if recording.fault(step).is_some() {
        return Role::Bad;
    }
    match recording.end {
        RunEnd::Pending => Role::Accent,
        RunEnd::NotBuilt { .. } => Role::Bad,
        RunEnd::Answered { .. } if step == recording.last_step() && recording.wrong_moves == 0 => {
            Role::Good
        }
        _ => Role::Strong,
    }
}

fn race_summary(stepper: &Stepper, tab: &Tab) -> String {
    let mut totals = Vec::new();
    for lane in stepper.lanes() {
        let verb = if lane.ends_wrongly() { "fails after" } else { "takes" };
        totals.push(format!("{} {verb} {}", lane.algorithm, lane.total_in_words()));
    }
    let unit = tab.fill(tab.kind().pick("sets judged", "{edges} tried"));
    format!("Work is {unit}. On this puzzle, {}.", list(totals))
}
