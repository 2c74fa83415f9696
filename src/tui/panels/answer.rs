//! The answer in words.

use super::painter::{Line, button, ink};
use super::prose::Prose;
use super::rules;
use crate::dominoes::{Dominoes, Placed};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::Rings;
use crate::search::Direction;
use crate::tui::action::{Action, EditAction, ModeName, ViewAction};
use crate::tui::answer::{Answer, Finding};
use crate::tui::keymap::key_for;
use crate::tui::tab::Tab;
use crate::tui::theme::Role;
use crate::words::{agree, count, grouped, joined, sentence};

pub fn prose(tab: &Tab) -> Prose {
    let goal = tab.goal();
    let (paragraphs, footing) = match (tab.puzzle(), &tab.answer) {
        (Puzzle::Rings(rings), Answer::Rings(finding)) => {
            return about_rings(rings, goal, finding, tab.shown);
        }
        (Puzzle::Dominoes(set), Answer::Chains(found, others)) => {
            let total = if others.is_some() {
                " of …".to_owned()
            } else {
                format!(" of {}", found.len())
            };
            let paragraphs = about_chain(set, &found[tab.shown], goal);
            (
                paragraphs,
                vec![pager(format!("chain {}{total}", tab.shown + 1)), button(Action::Why, "why")],
            )
        }
        (_, Answer::NoChain(obstruction, repair)) => (
            vec![("No solution".to_owned(), Role::Bad), (obstruction.text(goal), Role::Text)],
            vec![
                button(
                    Action::Edit(EditAction::Repair),
                    &format!("add {}", count(repair.len(), "tile")),
                ),
                button(Action::Why, "why"),
            ],
        ),
        (_, Answer::Awaited) => (vec![("Solving…".to_owned(), Role::Muted)], Vec::new()),
        (puzzle, _) => match puzzle.allows(goal) {
            Err(error) if puzzle.size() > 0 => (
                vec![(sentence(error), Role::Text)],
                vec![button(Action::Edit(EditAction::ToggleGoal), "aim for a line")],
            ),
            _ => return rules::prose(puzzle.kind(), goal),
        },
    };
    Prose { paragraphs, footing }
}

fn about_chain(set: &Dominoes, chain: &[Placed], goal: Goal) -> Vec<(String, Role)> {
    let start = chain.first().map_or(0, |&first| set.left(first));
    let end = chain.last().map_or(0, |&last| set.right(last));
    let course = if start == end {
        format!("A loop from {start}.")
    } else {
        format!("From {start} to {end}.")
    };
    vec![
        (
            format!("Chain of {} {}", chain.len(), agree(chain.len(), "domino", "dominoes")),
            Role::Good,
        ),
        (format!("{course} {}", set.face_graph().reason(goal)), Role::Text),
    ]
}

fn pager(label: String) -> Line {
    let turn = |direction| Action::View(ViewAction::OtherAnswer(direction));
    let back = turn(Direction::Back);
    [
        vec![ink(key_for(back) + " ", Role::Accent).does(back)],
        button(turn(Direction::Forward), &label),
    ]
    .concat()
}

fn about_rings(rings: &Rings, goal: Goal, finding: &Finding, shown: usize) -> Prose {
    let (progress, opened) = (&finding.progress, finding.sets()[shown]);
    if !progress.is_proved() {
        let paragraphs = vec![
            (format!("Unproved: best so far {}", opened.len()), Role::Opened),
            (
                format!(
                    "The fewest is at least {} and at most {}.",
                    progress.at_least,
                    opened.len()
                ),
                Role::Text,
            ),
            (
                format!(
                    "Searching for a set of {}: about {:.0}% done, after {} in all.",
                    progress.at_least,
                    100.0 * progress.explored,
                    count(progress.branches, "branch")
                ),
                Role::Muted,
            ),
        ];
        return Prose {
            paragraphs,
            footing: vec![button(Action::Enter(ModeName::Step), "watch a search")],
        };
    }
    let numbers = match opened.len() {
        1..=12 => format!(": {}", joined(opened.iter(), ", ")),
        _ => String::new(),
    };
    let works = sentence(rings.verdict(opened, goal).reason(rings, opened, goal));
    let mut paragraphs = vec![
        (format!("Open {}{numbers}", count(opened.len(), "ring")), Role::Good),
        (works, Role::Text),
    ];
    let mut footing = Vec::new();
    if let Some((argument, all)) = finding.details.as_ref().filter(|_| !opened.is_empty()) {
        paragraphs.push((argument.text(opened.len(), goal), Role::Text));
        let total =
            format!("{}{}", if all.complete { "" } else { "at least " }, grouped(all.sets.len()));
        footing = vec![pager(format!("set {} of {total}", shown + 1)), button(Action::Why, "why")];
    }
    Prose { paragraphs, footing }
}
