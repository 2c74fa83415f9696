//! What step mode shows: the picture, the code, and the tree or the map of subsets.

use ratatui::layout::Rect;

use super::commands::{CHOOSE_EVENT, LARGE_TREE, NEXT_EVENT, UNFOLD};
use super::{Stepper, race};
use crate::figure::Role;
use crate::puzzle::{Puzzle, Scene};
use crate::search::Tree;
use crate::tui::modes::View;
use crate::tui::paint::{
    Line, Painter, button, ink, split_bottom, split_right, split_top, with_sidebar,
};
use crate::tui::panels::picture;
use crate::tui::panels::search::{code, map, nearby, transport};
use crate::tui::panels::tile_list::TileList;
use crate::tui::session::Tab;

const CODE_WIDTH: u16 = 39;
/// More levels than any screen shows.
const TREE_LEVELS: usize = 40;

pub fn view(stepper: &Stepper, tab: &Tab) -> View {
    let mut view = View {
        tree: stepper.main.walk().tree(TREE_LEVELS),
        ..View::new(tab, stepper.moment(), Role::Strong)
    };
    if let Some(progress) = stepper.progress() {
        (view.moment.text, view.role) = (format!("{progress} Esc cancels."), Role::Accent);
    } else if stepper.race.is_some() {
        view.moment.text = race::sentence(stepper, tab.kind());
    }
    view
}

pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, stepper: &Stepper, view: &View) -> Rect {
    let [rest, controls] = split_bottom(area, 1);
    let [body, words] = split_bottom(rest, if area.width < 76 { 3 } else { 2 });
    transport::draw(painter, controls, stepper);
    match &stepper.race {
        Some(race) => race::draw(painter, body, tab, stepper, race),
        None => panels(painter, body, tab, stepper, view),
    }
    words
}

fn panels(painter: &mut Painter, body: Rect, tab: &Tab, stepper: &Stepper, view: &View) {
    let (lane, is_roomy) = (&stepper.main, body.height >= 28);
    let side_width = match (&view.tree, stepper.is_tree_large) {
        (Some(_), true) => body.width * 2 / 3,
        (Some(_), false) if is_roomy => body.width / 2,
        _ => with_sidebar(body, CODE_WIDTH)[1].width,
    };
    // The row of tiles or the map takes the whole width, unless the tree needs the height.
    let (left, side, below) = match (lane.walk().subsets(), tab.puzzle()) {
        (None, Puzzle::Dominoes(_)) if view.tree.is_some() && !is_roomy => {
            let [left, side] = split_right(body, side_width);
            let [left, below] = split_bottom(
                left,
                picture::chain_height(painter, tab, Rect { height: left.height.min(12), ..left }),
            );
            (left, side, below)
        }
        (enumeration, puzzle) => {
            let height = match (enumeration, puzzle) {
                (Some(_), _) => {
                    map::height(lane, Rect { height: (body.height * 3 / 10).max(3) + 1, ..body })
                }
                (None, Puzzle::Dominoes(_)) => picture::chain_height(painter, tab, body),
                (None, Puzzle::Rings(_)) if view.tree.is_none() => {
                    picture::chain_height(painter, tab, body)
                }
                (None, Puzzle::Rings(_)) => 0,
            };
            let [top, below] = split_bottom(body, height);
            let [left, side] = split_right(top, side_width);
            (left, side, below)
        }
    };
    picture::graph(painter, left, tab, view);
    match (lane.walk().subsets(), &view.moment.scene) {
        (Some(search), _) => map::draw(painter, below, lane, search),
        (None, Scene::Dominoes(_, scene)) => {
            let title = if scene.stack.is_some() {
                "Stack, from the left; finished chain, from the right"
            } else {
                "Laid"
            };
            picture::chain(
                painter,
                below,
                tab,
                title,
                view.chain.as_ref().ok_or("No tile is laid."),
            );
        }
        (None, Scene::Rings(..)) => picture::chain(
            painter,
            below,
            tab,
            "Finished chain",
            view.chain.as_ref().ok_or("It appears once the set works."),
        ),
    }
    side_panels(painter, side, tab, stepper, view, is_roomy);
}

fn side_panels(
    painter: &mut Painter,
    side: Rect,
    tab: &Tab,
    stepper: &Stepper,
    view: &View,
    is_roomy: bool,
) {
    let lines = view.moment.code.len() as u16;
    let height = match &view.tree {
        Some(_) if stepper.is_tree_large => 0,
        Some(_) => (lines + 2).min(side.height.saturating_sub(8).max(5)),
        None => code::height(&view.moment, is_roomy),
    };
    let [upper, lower] = split_top(
        side,
        if view.tree.is_none() && side.height < height + 4 { side.height } else { height },
    );
    let title = if stepper.inside.is_some() {
        "Inside the check".to_owned()
    } else {
        format!("Code: {}", stepper.main.algorithm)
    };
    code::draw(painter, upper, &title, &view.moment);
    if let Some(event) = stepper.event {
        let next = button(&NEXT_EVENT, &format!("next {}", event.name()));
        painter.legend(upper, [tight(next), tight(button(&CHOOSE_EVENT, "change"))]);
    }
    match (&view.tree, stepper.main.walk().subsets(), &view.moment.scene) {
        (Some(tree), ..) => draw_tree(painter, lower, tree, stepper),
        (_, Some(search), ..) => nearby::draw(painter, lower, search, stepper.main.timeline.step()),
        (_, _, Scene::Dominoes(puzzle, scene)) => {
            TileList::new(&puzzle.set, tab).using(scene).draw(painter, lower, "Tiles")
        }
        _ => _ = crate::tui::panels::rules::draw_if_room(painter, lower, 0, tab.kind(), tab.goal()),
    }
}

fn tight(mut button: Line) -> Line {
    button.pop();
    button
}

fn draw_tree(painter: &mut Painter, panel: Rect, tree: &Tree, stepper: &Stepper) {
    let inside = painter.panel(panel, "Search tree");
    painter.tree(inside, tree);
    painter.corner(panel, &[ink(&tree.summary, Role::Strong)]);
    let size = if stepper.is_tree_large {
        format!("code of {}", stepper.main.algorithm)
    } else {
        "larger".to_owned()
    };
    painter.legend(
        panel,
        [tight(button(&LARGE_TREE, &size)), tight(button(&UNFOLD, "or a click unfolds"))],
    );
}
