//! Which of step mode's panels are drawn in each place.

use ratatui::layout::Rect;

use super::commands::{CHOOSE_EVENT, NEXT_EVENT};
use super::layout::{divide, narration_rows};
use super::panels::{code, map, nearby, notice, race_columns, transport, tree};
use super::stepper::Stepper;
use super::watching::READ_MESSAGES;
use crate::figure::Role;
use crate::puzzle::Scene;
use crate::puzzle::replay::Recording;
use crate::tui::paint::frame::legend_button;
use crate::tui::paint::{Painter, ink, split_bottom};
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::{View, picture, rules};
use crate::tui::session::Tab;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, stepper: &Stepper, view: &View) -> Rect {
    let [rest, bottom_row] = split_bottom(area, 1);
    let [body, narration] = split_bottom(rest, narration_rows(area, view));

    transport::draw(painter, bottom_row, stepper);
    match &stepper.race {
        Some(race) => race_columns::draw(painter, body, tab, &stepper.main, race),
        None => draw_one_search(painter, body, tab, stepper, view),
    }
    narration
}

fn draw_one_search(painter: &mut Painter, body: Rect, tab: &Tab, stepper: &Stepper, view: &View) {
    let areas = divide(painter, body, tab, stepper, view);
    picture::graph(painter, areas.graph, tab, view);
    if let Some(notice) = stepper.notice() {
        notice::draw(painter, areas.below, notice);
    } else if let Some(map) = map::of(&stepper.main) {
        map::draw(painter, areas.below, map.as_ref());
    } else {
        draw_chain(painter, areas.below, tab, view);
    }

    draw_code(painter, areas.code, tab, stepper, view);
    draw_beneath_code(painter, areas.beneath_code, tab, stepper, view);
}

fn draw_chain(painter: &mut Painter, panel: Rect, tab: &Tab, view: &View) {
    let title = match &view.moment.scene {
        Scene::Rings(..) => tab.goal().pick("Finished chain", "Finished necklace"),
        Scene::Dominoes(_, marks) if marks.stack.is_some() => tab.goal().pick(
            "Stack, from the left; finished {chain}, from the right",
            "Stack, from the left; finished {circuit}, from the right",
        ),
        Scene::Dominoes(..) => "{laid:#}",
    };
    let placeholder = tab.kind().pick("It appears once the set works.", "No {edge} is {laid}.");
    picture::chain_or_placeholder(
        painter,
        panel,
        tab,
        &tab.fill(title),
        view,
        &tab.fill(placeholder),
    );
}

fn draw_code(painter: &mut Painter, panel: Rect, tab: &Tab, stepper: &Stepper, view: &View) {
    let title = if stepper.inside.is_some() {
        "Inside the check".to_owned()
    } else {
        format!("Code: {}", stepper.main.algorithm)
    };
    code::draw(painter, panel, &title, &view.moment);

    if stepper.is_program_running() {
        painter.corner(panel, &[ink("running", Role::Accent)]);
    }

    let mut buttons = Vec::new();
    if let Some(event) = stepper.event {
        let label = format!("next {}", event.name(tab.vocabulary()));
        buttons.push(legend_button(&NEXT_EVENT, &label));
        buttons.push(legend_button(&CHOOSE_EVENT, "change"));
    }
    if view.moment.notes.len() > 1 {
        let all_lines = format!("its {} lines", view.moment.notes.len());
        buttons.insert(0, legend_button(&READ_MESSAGES, &all_lines));
    }
    painter.legend(panel, buttons);
}

/// Draws whatever tells most about this search. The rules fill a place that has no better use.
fn draw_beneath_code(
    painter: &mut Painter,
    panel: Rect,
    tab: &Tab,
    stepper: &Stepper,
    view: &View,
) {
    if let Some(tree) = &view.tree {
        tree::draw(painter, panel, tree, stepper);
    } else if let Some(subsets) = stepper.main.search().subsets() {
        nearby::draw(painter, panel, subsets, stepper.main.timeline.step());
    } else if let Some(tried) = stepper.main.search().recording().and_then(Recording::tried_sets) {
        nearby::draw_tries(painter, panel, tried, stepper.main.timeline.step());
    } else if let Scene::Dominoes(puzzle, marks) = &view.moment.scene {
        TileList::new(&puzzle.set, tab).using(marks).draw(painter, panel, &tab.fill("{edges:#}"));
    } else {
        rules::draw(painter, panel, tab.puzzle());
    }
}
