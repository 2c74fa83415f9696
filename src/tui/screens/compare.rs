//! Two searches side by side.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::{split_bottom, split_top};
use crate::puzzle::{Kind, Puzzle, Scene};
use crate::search::Search;
use crate::tui::modes::lane::Lane;
use crate::tui::modes::step::Stepper;
use crate::tui::panels::painter::{Painter, ink, padded, wrapped};
use crate::tui::panels::tiles::{self, TilesPanel};
use crate::tui::panels::{code, drawing};
use crate::tui::tab::Tab;
use crate::tui::theme::Role;
use crate::words::{count, grouped, roughly};

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, stepper: &Stepper) {
    let longest = stepper.lanes().map(length).max().unwrap_or(0);
    let columns: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(body);
    for (lane, column) in stepper.lanes().zip(columns) {
        // Ring sentences are longer, and have no tiles to share the column with.
        let [score, mut rest] = split_top(column, if tab.kind() == Kind::Rings { 8 } else { 7 });
        let (moment, scene) = (lane.walk().describe(), lane.walk().scene());
        draw_score(painter, score, lane, longest, &moment.text);
        if let (Puzzle::Dominoes(set), Scene::Dominoes(scene)) = (tab.puzzle(), &scene) {
            let [upper, laid] = split_bottom(
                rest,
                tiles::height(set, Rect { height: (rest.height / 3).max(4), ..rest }),
            );
            let line: Vec<_> = scene.stack.iter().flatten().chain(&scene.line).copied().collect();
            let panel = TilesPanel {
                selected: scene.focus,
                anchor: line.len().checked_sub(1),
                ..TilesPanel::new(set, &line, "No tile is laid.")
            };
            panel.draw(painter, laid, "Laid");
            rest = upper;
        }
        if rest.height >= 26 {
            let [upper, lower] = split_bottom(rest, 12);
            code::draw(painter, lower, "Code", &moment);
            rest = upper;
        }
        let title = if matches!(scene, Scene::Rings(_)) { "Rings" } else { "Faces" };
        drawing::draw(painter, rest, title, tab.puzzle(), &tab.positions, Some(&scene), tab.camera);
    }
}

/// How many steps a search takes, or has been seen to take so far.
fn length(lane: &Lane) -> u128 {
    lane.last().unwrap_or(lane.timeline.furthest().into())
}

fn draw_score(painter: &mut Painter, panel: Rect, lane: &Lane, longest: u128, sentence: &str) {
    let area = padded(painter.panel(panel, &lane.algorithm.to_string()));
    let (total, role) = match lane.last() {
        Some(last) => (
            format!("Takes {} steps", roughly(last)),
            if last < longest { Role::Good } else { Role::Opened },
        ),
        None => (format!("Takes over {}", count(length(lane), "step")), Role::Bad),
    };
    let bar = (length(lane) as f64 / longest.max(1) as f64 * f64::from(area.width)).ceil().max(1.0);
    let mut lines = vec![vec![ink(total, role)], vec![ink("■".repeat(bar as usize), role)]];
    lines.extend(wrapped(sentence, Role::Text, area.width));
    painter.lines(area, &lines);
    let step = grouped(lane.timeline.step());
    let state = if lane.is_finished() {
        ink(format!("✓ ended at {step}"), Role::Good)
    } else {
        ink(format!("at {step}"), Role::Strong)
    };
    painter.corner(panel, &[state]);
}
