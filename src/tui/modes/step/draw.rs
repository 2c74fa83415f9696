//! Drawing step mode: a search's panels or a race, over its sentence and its controls.

use ratatui::layout::Rect;

use super::commands::{CHOOSE_EVENT, NEXT_EVENT};
use super::contents::SearchPanels;
use super::layout::{divide, narration_rows};
use super::panels::{bits, code, map, nearby, notice, race_columns, transport, tree};
use super::stepper::Stepper;
use super::watching::READ_MESSAGES;
use crate::figure::Role;
use crate::files::lessons::Panel;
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
    let panels = SearchPanels::choose(tab.kind(), stepper, view);
    let areas = divide(painter, body, tab, stepper, view, panels);
    picture::graph(painter, areas.graph, tab, view);

    if let Some(notice) = stepper.notice() {
        notice::draw(painter, areas.below, notice);
    } else if let Some(panel) = panels.below {
        draw_panel(painter, areas.below, panel, tab, stepper, view);
    }
    if let Some(panel) = panels.upper {
        draw_panel(painter, areas.upper, panel, tab, stepper, view);
    }
    if let Some(panel) = panels.lower {
        draw_panel(painter, areas.lower, panel, tab, stepper, view);
    }
}

fn draw_panel(
    painter: &mut Painter,
    area: Rect,
    panel: Panel,
    tab: &Tab,
    stepper: &Stepper,
    view: &View,
) {
    match (panel, &view.moment.scene) {
        (Panel::Code, _) => draw_code(painter, area, tab, stepper, view),
        (Panel::Chain, _) => draw_chain(painter, area, tab, view),
        (Panel::Map, _) => draw_map(painter, area, stepper),
        (Panel::Sets, _) => draw_nearby_sets(painter, area, stepper),
        (Panel::Tree, _) => tree::draw(painter, area, view, stepper),
        (Panel::Rules, _) => rules::draw(painter, area, tab.puzzle()),
        (Panel::Bits, Scene::Rings(puzzle, marks)) => {
            bits::draw(painter, area, &puzzle.rings, marks.opened);
        }
        (Panel::Tiles, Scene::Dominoes(puzzle, marks)) => {
            let list = TileList::new(&puzzle.set, tab).using(marks);
            list.draw(painter, area, &tab.fill("{edges:#}"));
        }
        (Panel::Bits | Panel::Tiles | Panel::Answer | Panel::Degrees, _) => {}
    }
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
        buttons.push(legend_button(&CHOOSE_EVENT, "other events"));
    }
    if view.moment.notes.len() > 1 {
        let all_lines = format!("its {} lines", view.moment.notes.len());
        buttons.insert(0, legend_button(&READ_MESSAGES, &all_lines));
    }
    painter.legend(panel, buttons);
}

fn draw_map(painter: &mut Painter, panel: Rect, stepper: &Stepper) {
    if let Some(map) = map::of(&stepper.main) {
        map::draw(painter, panel, map.as_ref());
    }
}

fn draw_nearby_sets(painter: &mut Painter, panel: Rect, stepper: &Stepper) {
    let search = stepper.main.search();
    let step = stepper.main.timeline.step();
    if let Some(subsets) = search.subsets() {
        nearby::draw(painter, panel, subsets, step);
    } else if let Some(tried) = search.recording().and_then(Recording::tried_sets) {
        nearby::draw_tries(painter, panel, tried, step);
    }
}
