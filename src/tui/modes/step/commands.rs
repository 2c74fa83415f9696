//! Step mode's commands.

use super::race::Race;
use super::{ROW, Stepper};
use crate::puzzle::{Algorithm, Landmark, Seek};
use crate::search::Direction::{self, Back, Forward};
use crate::search::Event;
use crate::tui::commands::key::*;
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::menu::{Menu, MenuItem};
use crate::tui::dialogs::prompt::{Prompt, whole_number};
use crate::tui::modes::Start;
use crate::tui::modes::is_editing;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

commands! { ENTRANCE "Modes":
    row("step through a search").footer_if("step", |app| is_editing(app) && app.course().is_none()) => {
        ENTER_MODE "step mode" [key('s')] |app| app.enter(&ROW);
    }
}

commands! { STEPPING "Stepping":
    row("one step back or forwards").footer("step") => {
        STEP_BACK "step back" [LEFT] |app| app.with(|stepper: &mut Stepper, _| stepper.step_once(Back));
        STEP_FORWARD "step forward" [RIGHT] |app| app.with(|stepper: &mut Stepper, _| stepper.step_once(Forward));
    }
    row("run or pause").footer("run") => {
        RUN "run or pause" [SPACE] |app| {
            let now = app.now;
            app.with(|stepper: &mut Stepper, _| stepper.toggle_running(now))
        };
    }
    row("slower or faster") => {
        SLOWER "slower" [key('-')] |app| change_speed(app, Back);
        FASTER "faster" [key('+'), key('=')] |app| change_speed(app, Forward);
    }
    row("next or previous key event").when(|app| holds(app, has_events)) => {
        NEXT_EVENT "next key event" [key('n')] |app| app.with(|stepper, _| find(stepper, Forward));
        PREVIOUS_EVENT "previous key event" [key('N')] |app| app.with(|stepper, _| find(stepper, Back));
    }
    row("choose the kind of key event").when(|app| holds(app, has_events)) => {
        CHOOSE_EVENT "kind of key event" [key('k')] choose_event;
    }
    row("the first or last step") => {
        FIRST "first step" [HOME] |app| app.with(|stepper: &mut Stepper, _| stepper.go_to(0));
        LAST "last step" [END] |app| app.with(|stepper: &mut Stepper, _| stepper.seek(Seek::Find(Forward, Landmark::End)));
    }
    row("go to a step by its number") => {
        GO_TO "go to step" [key('g')] go_to;
    }
    row("next algorithm").footer_if("algorithm", |app| app.course().is_none()) => {
        NEXT_ALGORITHM "next algorithm" [key('a')] |app| {
            app.with(|stepper: &mut Stepper, tab| stepper.restart(stepper.main.algorithm.next(), tab))
        };
    }
    row("look inside a subset's check").when(|app| holds(app, has_inside)).footer_if("inside", |app| holds(app, |stepper| stepper.inside.is_none())) => {
        INSIDE "look inside" [DOWN] |app| app.with(look_inside);
    }
    row("out of a check or a subtree").when(|app| holds(app, |stepper| stepper.inside.is_some() || has_depth(stepper))).footer_if("out", |app| holds(app, |stepper| stepper.inside.is_some())) => {
        OUTSIDE "step out" [UP] |app| app.with(|stepper, _| climb(stepper, 1));
    }
    row("jump over this subtree").when(|app| holds(app, has_depth)) => {
        OVER "step over" [key('j')] |app| app.with(|stepper, _| climb(stepper, 0));
    }
    row("unfold the last finished subtree").when(|app| holds(app, has_tree)) => {
        UNFOLD "unfold" [DOWN] |app| app.with(unfold);
    }
    row("a larger tree, or the code again").when(|app| holds(app, has_tree)) => {
        LARGE_TREE "larger tree" [key('t')] |app| app.with(|stepper: &mut Stepper, _| {
            stepper.is_tree_large = !stepper.is_tree_large;
            Ok(None)
        });
    }
    row("race another search, or stop").footer_if("race", |app| app.course().is_none()) => {
        RACE "race" [key('v')] |app| app.with(|stepper: &mut Stepper, tab| match stepper.race.take() {
            Some(_) => stepper.go_to(stepper.main.timeline.step()),
            None => race(stepper, stepper.main.algorithm.next(), tab),
        });
    }
    row("change the second search").when(|app| holds(app, |stepper| stepper.race.is_some())).footer("rival") => {
        NEXT_RIVAL "next rival" [key('V')] |app| app.with(|stepper: &mut Stepper, tab| {
            let rival = stepper.lanes().last().unwrap_or(&stepper.main).algorithm.next();
            race(stepper, rival, tab)
        });
    }
}

/// Shows a search from its start, on the tab of its puzzle.
pub fn watch(app: &mut App, algorithm: Algorithm) -> Reply {
    app.show_tab(algorithm.kind())?;
    app.start(&ROW, Start { algorithm: Some(algorithm), ..Start::default() })
        .map_err(|cause| format!("Not yet: {cause}."))?;
    Ok(None)
}

fn holds(app: &App, test: fn(&Stepper) -> bool) -> bool {
    app.mode_as().is_some_and(test)
}

fn has_inside(stepper: &Stepper) -> bool {
    stepper.race.is_none() && stepper.main.walk().has_inside()
}

fn has_events(stepper: &Stepper) -> bool {
    stepper.event.is_some()
}

fn has_tree(stepper: &Stepper) -> bool {
    stepper.race.is_none() && stepper.main.walk().tree(0).is_some()
}

fn has_depth(stepper: &Stepper) -> bool {
    stepper.main.walk().depth().is_some()
}

fn change_speed(app: &mut App, direction: Direction) -> Reply {
    let now = app.now;
    app.with(|stepper: &mut Stepper, _| stepper.change_speed(direction, now))
}

fn find(stepper: &mut Stepper, direction: Direction) -> Reply {
    let event = stepper.event.ok_or("This search has no key events.")?;
    stepper.seek(Seek::Find(direction, Landmark::Event(event)))
}

fn choose_event(app: &mut App) -> Reply {
    let Some(stepper) = app.mode_as::<Stepper>() else { return Ok(None) };
    let item = |(key, &event): (char, &Event)| {
        MenuItem::new(key, event.name(), move |app| {
            app.with(|stepper: &mut Stepper, _| {
                stepper.event = Some(event);
                find(stepper, Forward)
            })
        })
    };
    let events = &stepper.main.algorithm.events;
    let cursor = events.iter().position(|&event| Some(event) == stepper.event).unwrap_or(0);
    app.show(
        Menu::new("Key event", "Jump to the next:", ('1'..).zip(events).map(item).collect())
            .at(cursor),
    )
}

fn go_to(app: &mut App) -> Reply {
    let is_race = holds(app, |stepper| stepper.race.is_some());
    let advice = if is_race {
        "How much work each search may do."
    } else {
        "The number of a step. They count from 0."
    };
    app.show(Prompt::new("Go to", advice, "", |app, text| match text {
        "" => Ok(None),
        _ => app.with(|stepper: &mut Stepper, _| stepper.go_to(whole_number(text)?)),
    }))
}

fn look_inside(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    if stepper.inside.is_some() {
        return stepper.step_once(Forward);
    }
    stepper.halt();
    stepper.inside =
        Some((stepper.main.walk().inside(), 0)).filter(|(moments, _)| !moments.is_empty());
    Ok(None)
}

/// Goes on until the search is this many levels higher.
fn climb(stepper: &mut Stepper, levels: usize) -> Reply {
    match (stepper.inside.take(), stepper.main.walk().depth()) {
        (None, Some(depth)) => {
            stepper.seek(Seek::Find(Forward, Landmark::Depth(depth.saturating_sub(levels))))
        }
        _ => Ok(None),
    }
}

fn unfold(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    let tree = stepper.main.walk().tree(usize::MAX);
    let finished = tree.iter().flat_map(|tree| tree.outline()).filter(|row| !row.node.is_on_path());
    let step =
        finished.filter_map(|row| row.node.step).max().ok_or("No finished subtree is on show.")?;
    stepper.go_to(step)
}

fn race(stepper: &mut Stepper, rival: Algorithm, tab: &Tab) -> Reply {
    let work = stepper.race.as_ref().map_or(stepper.main.walk().work(), |race| race.work);
    stepper.race = Some(Race::new(&stepper.main.algorithm, rival, tab)?);
    stepper.go_to(work)
}
