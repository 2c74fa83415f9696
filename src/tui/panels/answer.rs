//! The answer in words, or how the search for it is getting on.

use super::prose::Prose;
use crate::figure::Role;
use crate::puzzle::Answer;
use crate::rings::Progress;
use crate::tui::session::Tab;
use crate::words::{count, sentence};

pub fn prose(tab: &Tab) -> Prose {
    let findings = &tab.findings;
    if let Some(answer) = &findings.answer {
        return proved(answer);
    }
    if let Some(progress) = findings.progress {
        return unproved(progress, findings.was_stopped());
    }

    let mut prose = Prose::default();
    match tab.puzzle().require_posed() {
        Ok(()) => prose.say("Solving…", Role::Muted),
        Err(cause) => prose.say(sentence(cause), Role::Text),
    }
    prose
}

fn proved(answer: &Answer) -> Prose {
    let mut prose = Prose::default();
    let role = if answer.solution.has_chain() { Role::Good } else { Role::Bad };
    prose.say(answer.solution.headline(), role);
    for reason in &answer.reasons {
        prose.say(reason, Role::Text);
    }
    prose
}

fn unproved(progress: Progress, was_stopped: bool) -> Prose {
    let best = progress.best.len();
    let least = progress.at_least;
    let branches = count(progress.branches, "branch");
    let share = 100.0 * progress.explored;
    let state = if was_stopped {
        format!("Stopped after {branches}.")
    } else {
        format!("Searching for a set of {least}: about {share:.0}% done, after {branches} in all.")
    };

    let mut prose = Prose::default();
    prose.say(format!("Unproved: best so far {best}"), Role::Opened);
    prose.say(format!("The fewest is at least {least} and at most {best}."), Role::Text);
    prose.say(state, Role::Muted);
    prose
}
