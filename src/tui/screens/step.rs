//! Step mode: one search, with its code and its data.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::{split_bottom, split_top, with_sidebar};
use crate::dominoes::{DominoScene, Dominoes, End};
use crate::puzzle::{Puzzle, Scene};
use crate::rings::{RingScene, Rings};
use crate::search::{Direction, Moment};
use crate::tui::action::{Action, StepAction};
use crate::tui::modes::step::Stepper;
use crate::tui::panels::faces::FacesPanel;
use crate::tui::panels::painter::{Painter, button};
use crate::tui::panels::rings::RingsPanel;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::tiles::{self, TilesPanel};
use crate::tui::panels::{code, map, nearby, tree};
use crate::tui::tab::Tab;
use crate::tui::theme::Role;

const CODE_WIDTH: u16 = 40;

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, stepper: &Stepper) {
    let (moment, scene) = stepper.now();
    let screen = Screen { tab, stepper, moment: &moment, is_roomy: body.height >= 28 };
    match (tab.puzzle(), &scene) {
        (Puzzle::Rings(rings), Scene::Rings(scene)) => screen.rings(painter, body, rings, scene),
        (Puzzle::Dominoes(set), Scene::Dominoes(scene)) => {
            screen.dominoes(painter, body, set, scene)
        }
        _ => {}
    }
}

struct Screen<'a> {
    tab: &'a Tab,
    stepper: &'a Stepper,
    moment: &'a Moment,
    is_roomy: bool,
}

impl Screen<'_> {
    fn code(&self, painter: &mut Painter, panel: Rect) {
        let title = if self.stepper.inside.is_some() {
            "Inside the check".to_owned()
        } else {
            format!("Code: {}", self.stepper.main.algorithm)
        };
        code::draw(painter, panel, &title, self.moment);
        let next = Action::Step(StepAction::KeyEvent(Direction::Forward));
        let mut buttons = [
            button(next, &format!("next {}", self.stepper.event.name())),
            button(Action::ChooseEvent, "change"),
        ];
        buttons.iter_mut().for_each(|button| _ = button.pop());
        painter.legend(panel, buttons);
    }

    /// The code above the search tree, or alone where there is no tree.
    fn code_and_tree(&self, painter: &mut Painter, side: Rect) {
        let walk = self.stepper.main.walk();
        let [upper, lower] = split_top(
            side,
            code::height(self.moment, self.is_roomy).min(side.height.saturating_sub(4)),
        );
        let Some(levels) = walk.levels(lower.height.into()) else {
            return self.code(painter, side);
        };
        let laid = if let Scene::Dominoes(scene) = walk.scene() { scene.line.len() + 1 } else { 0 };
        self.code(painter, upper);
        tree::draw(painter, lower, &levels, laid.saturating_sub(levels.len()));
    }

    fn rings(&self, painter: &mut Painter, body: Rect, rings: &Rings, scene: &RingScene) {
        let (tab, lane) = (self.tab, &self.stepper.main);
        let settled = if self.stepper.inside.is_some() { "seen" } else { "kept" };
        let drawing = RingsPanel {
            settled,
            selected: tab.selected_ring(),
            ..RingsPanel::new(rings, &tab.positions, scene, tab.camera)
        };
        let Some(search) = lane.walk().enumeration() else {
            let [left, side] = with_sidebar(body, CODE_WIDTH);
            drawing.draw(painter, left, "Rings");
            return self.code_and_tree(painter, side);
        };
        let [top, bottom] = split_bottom(
            body,
            map::height(lane, Rect { height: (body.height * 3 / 10).max(4) + 1, ..body }),
        );
        let [left, side] =
            with_sidebar(top, if self.is_roomy { 52 } else { CODE_WIDTH }.min(body.width * 2 / 3));
        drawing.draw(painter, left, "Rings");
        map::draw(painter, bottom, lane, search);
        let [upper, lower] = split_top(side, code::height(self.moment, true));
        if lower.height < 5 {
            return self.code(painter, side);
        }
        self.code(painter, upper);
        nearby::draw(painter, lower, search, lane.timeline.step());
    }

    fn dominoes(&self, painter: &mut Painter, body: Rect, set: &Dominoes, scene: &DominoScene) {
        let tab = self.tab;
        let selected = scene.bad_tile.or(scene.focus).or(tab.selected_tile());
        let line = |line, awaited| TilesPanel {
            selected,
            spliced: &scene.spliced,
            ..TilesPanel::new(set, line, awaited)
        };
        let at_tip = |line: &[_]| tab.scroll.or(line.len().checked_sub(1));
        let mut unused = vec![true; set.count()];
        scene
            .stack
            .iter()
            .flatten()
            .chain(&scene.line)
            .for_each(|placed| unused[placed.tile().index()] = false);
        let left_over = TileList {
            tiles: set.ids().filter(|tile| unused[tile.index()]).collect(),
            ..TileList::new(set, selected)
        };
        let has_tree = self.stepper.main.walk().levels(0).is_some();

        // With little room the tree takes the right column's lower part, and the line goes left.
        let is_stacked = scene.stack.is_some();
        let (faces, side, laid) = if has_tree && !self.is_roomy {
            let [left, side] = with_sidebar(body, CODE_WIDTH);
            let [faces, laid] = split_bottom(left, 4);
            (faces, side, laid)
        } else {
            let (across, down) = (
                1 + u16::from(is_stacked && !self.is_roomy),
                1 + u16::from(is_stacked && self.is_roomy),
            );
            let most = Rect {
                width: body.width / across,
                height: if body.height < 24 { 4 } else { (body.height * 2 / 5 / down).max(7) },
                ..body
            };
            let [top, laid] = split_bottom(body, tiles::height(set, most) * down);
            let [faces, side] = with_sidebar(top, CODE_WIDTH);
            (faces, side, laid)
        };
        let spare = side.height.saturating_sub(code::height(self.moment, self.is_roomy));
        let (faces, side, rest) = if has_tree || spare < 3 {
            let [faces, rest] =
                split_bottom(faces, left_over.height(faces.width).min(faces.height / 5).max(3));
            (faces, side, rest)
        } else {
            let [side, rest] = split_bottom(side, spare);
            (faces, side, rest)
        };
        FacesPanel { selected, ..FacesPanel::new(set, &tab.positions, scene, tab.camera) }
            .draw(painter, faces, "Faces");
        self.code_and_tree(painter, side);
        left_over.draw(painter, rest, "Remaining");

        let Some(stack) = &scene.stack else {
            return TilesPanel {
                anchor: at_tip(&scene.line),
                ..line(&scene.line, "No tile is laid.")
            }
            .draw(painter, laid, "Laid");
        };
        let halves = if self.is_roomy {
            Layout::vertical([Fill(1); 2])
        } else {
            Layout::horizontal([Fill(1); 2])
        };
        let [first, second] = halves.areas(laid);
        TilesPanel {
            role: Role::Group(1),
            anchor: at_tip(stack),
            ..line(stack, "The stack is empty.")
        }
        .draw(painter, first, "Stack");
        TilesPanel {
            anchor: tab.scroll.or(Some(0)),
            grows_from: End::Right,
            ..line(&scene.line, "It grows from its right-hand end.")
        }
        .draw(painter, second, "Chain");
    }
}
