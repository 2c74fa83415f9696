//! The answer in words.

use super::prose::Prose;
use crate::figure::Role;
use crate::rings::Progress;
use crate::tui::commands::general::{BACK, TOGGLE_GOAL};
use crate::tui::modes::edit::{NEXT_ANSWER, PREVIOUS_ANSWER, REPAIR, SOLVE_AGAIN, WHY};
use crate::tui::modes::step::commands::ENTER_MODE;
use crate::tui::paint::{button, ink};
use crate::tui::session::Tab;
use crate::words::{count, sentence};

/// The columns that a count may take before it is rounded.
const COUNT_WIDTH: usize = 17;

pub fn prose(tab: &Tab) -> Prose {
    let findings = &tab.findings;
    let Some(answer) = &findings.answer else {
        return match (tab.puzzle().require_posed(), findings.progress) {
            (Err(cause), _) => Prose {
                paragraphs: vec![(sentence(cause), Role::Text)],
                footing: vec![button(&TOGGLE_GOAL, "aim for a line")],
            },
            (_, Some(progress)) => unproved(progress, findings.was_stopped()),
            _ => Prose {
                paragraphs: vec![("Solving…".to_owned(), Role::Muted)],
                footing: Vec::new(),
            },
        };
    };
    let has_chain = answer.solution.has_chain();
    let mut paragraphs =
        vec![(answer.solution.headline(), if has_chain { Role::Good } else { Role::Bad })];
    paragraphs.extend(answer.reasons.iter().map(|reason| (reason.clone(), Role::Text)));
    let mut footing = vec![button(&REPAIR, "add them"), button(&WHY, "why")];
    if has_chain {
        let lead = format!("{} {}", tab.kind().pick("set", "chain"), findings.shown + 1);
        let total = match &findings.count {
            Some(total) => format!(" of {}", total.within(COUNT_WIDTH)),
            None if findings.was_stopped() => ", not counted".to_owned(),
            None => ", counting".to_owned(),
        };
        let back = ink(PREVIOUS_ANSWER.key() + " ", Role::Accent).does(&PREVIOUS_ANSWER);
        let pager = |label: &str| [vec![back.clone()], button(&NEXT_ANSWER, label)].concat();
        // A long count takes a line of its own, so that it is never cut short.
        footing.splice(
            ..1,
            match total.len() {
                ..=8 => vec![pager(&(lead + &total))],
                _ => vec![vec![ink(lead + &total + "  ", Role::Text)], pager("others")],
            },
        );
    }
    Prose { paragraphs, footing }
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
    let control =
        if was_stopped { button(&SOLVE_AGAIN, "search again") } else { button(&BACK, "stop") };
    let paragraphs = vec![
        (format!("Unproved: best so far {best}"), Role::Opened),
        (format!("The fewest is at least {least} and at most {best}."), Role::Text),
        (state, Role::Muted),
    ];
    Prose { paragraphs, footing: vec![control, button(&ENTER_MODE, "watch a search")] }
}
