//! What the rules say of the player's attempt, in words, with the buttons that help.

use super::commands::{DECLARE, DEGREES, HINT, OUTLOOK, RESTART, REWIND};
use super::game::Game;
use crate::dominoes::TileKind;
use crate::figure::Role;
use crate::puzzle::{Answer, Attempt, DominoAttempt, RingAttempt};
use crate::rings::{Progress, Verdict};
use crate::tui::paint::button;
use crate::tui::panels::prose::Prose;
use crate::tui::session::Findings;
use crate::vocabulary::Terms;
use crate::words::sentence;

/// How a set of rings compares with the best that is known.
struct SetRating {
    headline: &'static str,
    role: Role,
    /// A sentence on whether fewer rings would do, if this set works.
    on_fewer: Option<&'static str>,
}

pub fn commentary(game: &Game, findings: &Findings) -> Prose {
    let answer = findings.answer.as_ref();
    match game.attempt() {
        Attempt::Rings(attempt) => on_rings(attempt, findings.progress),
        Attempt::Dominoes(attempt) if attempt.is_solved() => on_solved_tiles(attempt, answer),
        Attempt::Dominoes(attempt) => on_unsolved_tiles(attempt, answer, game.shows_outlook),
    }
}

fn on_rings(attempt: &RingAttempt, bounds: Option<Progress>) -> Prose {
    let puzzle = attempt.puzzle();
    let rating = rate(attempt, bounds);
    let mut reason = sentence(attempt.verdict().reason(puzzle, attempt.opened()));
    if let Some(on_fewer) = rating.on_fewer {
        reason = format!("{reason} {on_fewer}");
    }

    let mut prose = Prose::default();
    prose.say(rating.headline, rating.role);
    prose.say(reason, Role::Text);
    prose.say(format!("You have opened {}.", puzzle.rings.named(attempt.opened())), Role::Text);
    prose.footing = vec![button(&HINT, "hint"), button(&RESTART, "restart")];
    prose
}

fn rate(attempt: &RingAttempt, bounds: Option<Progress>) -> SetRating {
    let works = |headline, role, on_fewer| SetRating { headline, role, on_fewer: Some(on_fewer) };
    let fails = |headline| SetRating { headline, role: Role::Bad, on_fewer: None };
    let is_beaten = bounds.is_some_and(|bounds| bounds.best.len() < attempt.opened().len());
    match attempt.verdict() {
        Verdict::Ok(_) if attempt.is_solved(bounds) => {
            works("Solved", Role::Good, "No smaller set works.")
        }
        Verdict::Ok(_) if is_beaten => {
            works("It works, but is not the smallest", Role::Opened, "Fewer rings can do it.")
        }
        Verdict::Ok(_) => works("It works", Role::Opened, "Whether fewer could is not yet proved."),
        Verdict::Pieces(_) => fails("Too few joints"),
        Verdict::Fork(_) => fails("A fork remains"),
        Verdict::Cycle(_) => fails("A cycle remains"),
    }
}

fn on_solved_tiles(attempt: &DominoAttempt, answer: Option<&Answer>) -> Prose {
    let set = &attempt.puzzle().set;
    let detail = match answer {
        Some(answer) if attempt.is_declared_impossible() => answer.reasons[0].clone(),
        _ => format!("You {} {}.", set.terms().laid, set.tile_count(set.count())),
    };
    let mut prose = Prose::default();
    prose.say("Solved", Role::Good);
    prose.say(detail, Role::Text);
    prose
}

fn on_unsolved_tiles(
    attempt: &DominoAttempt,
    answer: Option<&Answer>,
    shows_outlook: bool,
) -> Prose {
    let mut prose = Prose::default();
    prose.say(state_of_line(attempt), Role::Strong);
    if shows_outlook {
        let laid = attempt.puzzle().set.terms().laid;
        if attempt.can_finish() {
            prose.say(format!("The rest can still be {laid}."), Role::Good);
        } else {
            prose.say(format!("The rest cannot be {laid}."), Role::Bad);
        }
    }

    // Without the outlook, a button for the fatal move would give away that there was one.
    let has_chain = answer.is_some_and(|answer| answer.solution.has_chain());
    let way_out = if shows_outlook && has_chain && !attempt.can_finish() {
        button(&REWIND, "back to the fatal move")
    } else {
        button(&DECLARE, "it is impossible")
    };
    prose.footing = vec![button(&DEGREES, "degrees"), button(&OUTLOOK, "outlook"), way_out];
    prose
}

fn state_of_line(attempt: &DominoAttempt) -> String {
    let puzzle = attempt.puzzle();
    let Terms { lay, laid, edges, line, circuit, .. } = puzzle.set.terms();
    let Some(ends) = attempt.table().ends(&puzzle.set) else {
        return format!("{lay:#} all the {edges} in one {}.", puzzle.goal.pick(line, circuit));
    };
    let [left, right] = ends.map(|face| puzzle.set.label(face));
    let unlaid = puzzle.set.count() - attempt.table().count();
    if unlaid == 0 {
        return format!("All are {laid}, but the ends {left} and {right} do not meet.");
    }
    match puzzle.set.tile_kind {
        TileKind::Ordinary => {
            let show = puzzle.set.vocabulary.pick("show", "are");
            format!("{unlaid} to go. The ends {show} {left} and {right}.")
        }
        TileKind::OneWay => format!("{unlaid} to go. The {line} runs from {left} to {right}."),
    }
}
