//! Step mode's commands.

use super::ROW;
use super::inside::InsideSteps;
use super::race::Race;
use super::stepper::Stepper;
use crate::puzzle::{Algorithm, Landmark, Seek};
use crate::search::Direction::{self, Back, Forward};
use crate::search::{Event, Tree};
use crate::tui::commands::key::*;
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::menu::{Menu, MenuItem};
use crate::tui::dialogs::prompt::{Prompt, whole_number};
use crate::tui::modes::{Start, has_no_lesson, is_editing};
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

commands! { ENTRANCE "Modes":
    row("step through a search").footer_if("step", |app| is_editing(app) && has_no_lesson(app)) => {
        ENTER_MODE "step mode" [key('s')] |app| app.enter(&ROW);
    }
}

commands! { STEPPING "Stepping":
    row("one step back or forwards").keys_only().footer("step") => {
        STEP_BACK "step back" [LEFT] |app| step_once(app, Back);
        STEP_FORWARD "step forward" [RIGHT] |app| step_once(app, Forward);
    }
    row("run by itself, or stop").footer("run") => {
        RUN "run or pause" [SPACE] toggle_running;
    }
    row("change the speed of a run") => {
        SLOWER "slower" [key('-')] |app| change_speed(app, Back);
        FASTER "faster" [key('+'), key('=')] |app| change_speed(app, Forward);
    }
    row("jump to a step that matters").when(has_events) => {
        NEXT_EVENT "next key event" [key('n')] |app| find_event(app, Forward);
        PREVIOUS_EVENT "previous key event" [key('N')] |app| find_event(app, Back);
    }
    row("choose what n and N jump to").when(has_events) => {
        CHOOSE_EVENT "kind of key event" [key('k')] ask_for_event;
    }
    row("jump to the start or the end") => {
        FIRST "first step" [HOME] |app| go_to(app, 0);
        LAST "last step" [END] |app| app.with(go_to_end);
    }
    row("go to a step by its number") => {
        GO_TO "go to step" [key('g')] ask_for_position;
    }
    row("another search on this puzzle").footer_if("algorithm", has_no_lesson) => {
        NEXT_ALGORITHM "next algorithm" [key('a')] |app| app.with(next_algorithm);
    }
    row("look inside a subset's check")
        .when(has_inside)
        .footer_if("inside", |app| !is_inside(app)) => {
        INSIDE "look inside" [DOWN] |app| app.with(look_inside);
    }
    row("out of a check or a subtree")
        .when(|app| is_inside(app) || has_depth(app))
        .footer_if("out", is_inside) => {
        OUTSIDE "step out" [UP] |app| app.with(|stepper, _| climb(stepper, 1));
    }
    row("jump over this subtree").when(has_depth) => {
        OVER "step over" [key('j')] |app| app.with(|stepper, _| climb(stepper, 0));
    }
    row("go back into the last finished subtree").when(has_tree) => {
        UNFOLD "unfold" [DOWN] |app| app.with(unfold);
    }
    row("a larger tree, or the code again").when(has_tree) => {
        LARGE_TREE "larger tree" [key('t')] |app| app.with(toggle_large_tree);
    }
    row("race another search, or stop").footer_if("race", has_no_lesson) => {
        RACE "race" [key('v')] |app| app.with(toggle_race);
    }
    row("change the second search").when(is_racing).footer("rival") => {
        NEXT_RIVAL "next rival" [key('V')] |app| app.with(next_rival);
    }
}

/// Shows a search from its start, on the tab of its puzzle.
pub fn watch(app: &mut App, algorithm: Algorithm) -> Reply {
    app.show_tab(algorithm.kind())?;
    app.require_unlocked()?;
    let start = Start { algorithm: Some(algorithm), ..Start::default() };
    app.start(&ROW, start).map_err(|cause| format!("Not yet: {cause}."))?;
    Ok(None)
}

fn stepper(app: &App) -> Option<&Stepper> {
    app.mode_as()
}

fn is_racing(app: &App) -> bool {
    stepper(app).is_some_and(|stepper| stepper.race.is_some())
}

fn is_inside(app: &App) -> bool {
    stepper(app).is_some_and(|stepper| stepper.inside.is_some())
}

fn has_events(app: &App) -> bool {
    stepper(app).is_some_and(|stepper| stepper.event.is_some())
}

fn has_inside(app: &App) -> bool {
    !is_racing(app) && stepper(app).is_some_and(|stepper| stepper.main.search().has_inside())
}

fn has_tree(app: &App) -> bool {
    !is_racing(app) && stepper(app).is_some_and(|stepper| stepper.main.search().tree(0).is_some())
}

fn has_depth(app: &App) -> bool {
    stepper(app).is_some_and(|stepper| stepper.main.search().depth().is_some())
}

fn step_once(app: &mut App, direction: Direction) -> Reply {
    app.with(|stepper: &mut Stepper, _| stepper.step_once(direction))
}

fn toggle_running(app: &mut App) -> Reply {
    let now = app.now;
    app.with(|stepper: &mut Stepper, _| stepper.toggle_running(now))
}

fn change_speed(app: &mut App, direction: Direction) -> Reply {
    let now = app.now;
    app.with(|stepper: &mut Stepper, _| {
        stepper.pace.change_speed(direction, now);
        Ok(None)
    })
}

fn find_event(app: &mut App, direction: Direction) -> Reply {
    app.with(|stepper: &mut Stepper, _| {
        let event = stepper.event.ok_or("This search has no key events.")?;
        stepper.seek(Seek::Find(direction, Landmark::Event(event)))
    })
}

fn ask_for_event(app: &mut App) -> Reply {
    let Some(stepper) = stepper(app) else { return Ok(None) };
    let events = &stepper.main.algorithm.events;
    let mut items = Vec::new();
    for (digit, &event) in ('1'..).zip(events) {
        let name = event.name(app.tab().vocabulary());
        items.push(MenuItem::new(digit, name, move |app| choose_event(app, event)));
    }
    let current = events.iter().position(|&event| Some(event) == stepper.event).unwrap_or(0);
    app.show(Menu::new("Key event", "Jump to the next:", items).at(current))
}

fn choose_event(app: &mut App, event: Event) -> Reply {
    app.with(|stepper: &mut Stepper, _| {
        stepper.event = Some(event);
        stepper.seek(Seek::Find(Forward, Landmark::Event(event)))
    })
}

fn go_to(app: &mut App, position: u64) -> Reply {
    app.with(|stepper: &mut Stepper, _| stepper.go_to(position))
}

fn go_to_end(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    stepper.seek(Seek::Find(Forward, Landmark::End))
}

fn ask_for_position(app: &mut App) -> Reply {
    let advice = if is_racing(app) {
        "How much work each search may do."
    } else {
        "The number of a step. They count from 0."
    };
    app.show(Prompt::new("Go to", advice, "", go_to_typed))
}

fn go_to_typed(app: &mut App, text: &str) -> Reply {
    if text.is_empty() {
        return Ok(None);
    }
    go_to(app, whole_number(text)?)
}

/// Any program of the learner's comes after the last of the built-in searches.
fn next_algorithm(stepper: &mut Stepper, tab: &mut Tab) -> Reply {
    let is_last_built_in = Algorithm::all(tab.kind()).last() == Some(&stepper.main.algorithm);
    match &tab.program {
        Some(program) if is_last_built_in => stepper.watch(program.clone(), tab, None)?,
        _ => stepper.restart(stepper.main.algorithm.next(), tab.puzzle())?,
    }
    Ok(None)
}

/// Once inside, the same key goes on to the next of the smaller steps.
fn look_inside(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    if stepper.inside.is_some() {
        return stepper.step_once(Forward);
    }
    stepper.halt();
    stepper.inside = InsideSteps::new(stepper.main.search().inside());
    Ok(None)
}

/// Leaves the inside of a step, or else goes on until the search is this many levels higher.
fn climb(stepper: &mut Stepper, levels: usize) -> Reply {
    if stepper.inside.is_some() {
        stepper.inside = None;
        return Ok(None);
    }
    let Some(depth) = stepper.main.search().depth() else { return Ok(None) };
    stepper.seek(Seek::Find(Forward, Landmark::Depth(depth.saturating_sub(levels))))
}

/// Goes back to the end of the latest finished subtree, where it is the current path again.
fn unfold(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    let whole_tree = stepper.main.search().tree(usize::MAX);
    match whole_tree.as_ref().and_then(latest_finished_step) {
        Some(step) => stepper.go_to(step),
        None => Err("No finished subtree is on show.".to_owned()),
    }
}

fn latest_finished_step(tree: &Tree) -> Option<u64> {
    let nodes = tree.levels.iter().flat_map(|level| &level.nodes);
    nodes.filter(|node| !node.is_on_path()).filter_map(|node| node.step).max()
}

fn toggle_large_tree(stepper: &mut Stepper, _: &mut Tab) -> Reply {
    stepper.is_tree_large = !stepper.is_tree_large;
    Ok(None)
}

fn toggle_race(stepper: &mut Stepper, tab: &mut Tab) -> Reply {
    if stepper.race.is_none() {
        return next_rival(stepper, tab);
    }
    stepper.race = None;
    stepper.go_to(stepper.main.timeline.step())
}

/// Races the search that follows the rival, or with no rival the one that follows the main search.
/// The race goes on from the work that has been done.
fn next_rival(stepper: &mut Stepper, tab: &mut Tab) -> Reply {
    let (rival, work) = match &stepper.race {
        Some(race) => (race.rival.algorithm.next(), race.allowed_work),
        None => (stepper.main.algorithm.next(), stepper.main.search().work()),
    };
    stepper.race = Some(Race::new(&stepper.main.algorithm, rival, tab.puzzle())?);
    stepper.go_to(work)
}
