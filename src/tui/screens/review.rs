//! A program's answer beside a right one.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::{split_bottom, split_top, with_sidebar};
use crate::dominoes::Dominoes;
use crate::judge::{Claim, Marked};
use crate::puzzle::Puzzle;
use crate::rings::Rings;
use crate::tui::panels::answer;
use crate::tui::panels::faces::FacesPanel;
use crate::tui::panels::painter::Painter;
use crate::tui::panels::prose::Prose;
use crate::tui::panels::ring_chain;
use crate::tui::panels::rings::RingsPanel;
use crate::tui::panels::rules;
use crate::tui::panels::tiles::{self, TilesPanel};
use crate::tui::tab::Tab;
use crate::tui::theme::Role;
use crate::words::count;

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, marked: &Marked) {
    match tab.puzzle() {
        Puzzle::Rings(rings) => draw_rings(painter, body, tab, marked, rings),
        Puzzle::Dominoes(set) => draw_dominoes(painter, body, tab, marked, set),
    }
}

fn claim(marked: &Marked) -> (String, Role) {
    let text = match &marked.claim {
        Claim::Count(rings) => count(rings, "ring"),
        Claim::Chain(chain) => count(chain.len(), "tile"),
        Claim::NoSolution => "no chain".to_owned(),
        Claim::Unreadable => "unreadable".to_owned(),
    };
    match &marked.mistake {
        Some(mistake) => (format!("{text}, wrong at line {}", mistake.line), Role::Bad),
        None => (format!("{text}, right"), Role::Good),
    }
}

/// The answer without its buttons, which belong to edit mode.
fn right_answer(tab: &Tab) -> Prose {
    Prose { footing: Vec::new(), ..answer::prose(tab) }
}

fn draw_rings(painter: &mut Painter, body: Rect, tab: &Tab, marked: &Marked, rings: &Rings) {
    let [top, chain] = split_bottom(body, ring_chain::height(body));
    let [canvas, side] = with_sidebar(top, 32);
    let scene = tab.answer.finding().map(|finding| finding.scene(rings, tab.goal(), tab.shown));
    let opened = scene.as_ref().map(|scene| scene.opened);
    let scene = scene.unwrap_or_default();
    RingsPanel {
        selected: tab.selected_ring(),
        ..RingsPanel::new(rings, &tab.positions, &scene, tab.camera)
    }
    .draw(painter, canvas, "Rings");
    let [yours, right] = split_top(side, 3);
    Prose { paragraphs: vec![claim(marked)], footing: Vec::new() }.draw(
        painter,
        yours,
        "Your answer",
    );
    let right = rules::draw_if_room(painter, right, 14, tab.kind(), tab.goal());
    right_answer(tab).draw(painter, right, "A right answer");
    ring_chain::draw(painter, chain, tab, rings, opened.ok_or(""));
}

fn draw_dominoes(painter: &mut Painter, body: Rect, tab: &Tab, marked: &Marked, set: &Dominoes) {
    let scene = tab.answer.domino_scene(tab.shown);
    let most =
        Rect { height: (body.height / 4).max(if body.height >= 20 { 7 } else { 4 }), ..body };
    let (yours, fault) = match &marked.claim {
        Claim::Chain(chain) => {
            (chain.as_slice(), marked.mistake.as_ref().and_then(|mistake| mistake.tile))
        }
        _ => (&[][..], None),
    };
    let height = |line: &[_]| if line.is_empty() { 3 } else { tiles::height(set, most) };
    let [top, lines] = split_bottom(body, height(yours) + height(&scene.line));
    let [upper, lower] = split_top(lines, height(yours));
    let selected = tab.selected_tile();
    let awaited = if marked.claim == Claim::NoSolution {
        "Your program says that there is no chain."
    } else {
        "No tile could be read."
    };
    let title = format!("Your answer: {}", claim(marked).0);
    TilesPanel { selected, fault, anchor: tab.scroll, ..TilesPanel::new(set, yours, awaited) }
        .draw(painter, upper, &title);
    let right = TilesPanel::new(set, &scene.line, tiles::impossible(tab.goal()));
    TilesPanel { selected, anchor: tab.scroll.or(fault), ..right }.draw(
        painter,
        lower,
        "A right answer",
    );

    let mut faulty = scene.clone();
    faulty.bad_tile = fault.map(|place| yours[place].tile());
    let [faces, words] = if top.height >= 9 {
        with_sidebar(top, 36)
    } else {
        Layout::horizontal([Fill(0), Fill(1)]).areas(top)
    };
    FacesPanel { selected, ..FacesPanel::new(set, &tab.positions, &faulty, tab.camera) }
        .draw(painter, faces, "Faces");
    let words = rules::draw_if_room(painter, words, 9, tab.kind(), tab.goal());
    right_answer(tab).draw(painter, words, "Answer");
}
