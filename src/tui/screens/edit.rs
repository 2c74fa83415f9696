//! Edit mode: the puzzle and its answer.

use ratatui::layout::Rect;

use super::{split_bottom, split_top, with_sidebar};
use crate::dominoes::Dominoes;
use crate::puzzle::Puzzle;
use crate::rings::Rings;
use crate::tui::action::{Action, EditAction, Question};
use crate::tui::app::{App, Drag};
use crate::tui::hits::Target;
use crate::tui::modes::edit::Tool;
use crate::tui::panels::faces::FacesPanel;
use crate::tui::panels::painter::{Painter, button, ink};
use crate::tui::panels::rings::RingsPanel;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::tiles::{self, TilesPanel};
use crate::tui::panels::{answer, degrees, links, ring_chain, rules, smallest_sets};
use crate::tui::tab::Tab;
use crate::tui::theme::Role;
use crate::tui::viewport::Viewport;

pub fn draw(painter: &mut Painter, body: Rect, app: &App, tool: Tool) {
    match app.tab().puzzle() {
        Puzzle::Rings(rings) => draw_rings(painter, body, app, rings, tool),
        Puzzle::Dominoes(set) => draw_dominoes(painter, body, app.tab(), set),
    }
}

fn draw_rings(painter: &mut Painter, body: Rect, app: &App, rings: &Rings, tool: Tool) {
    let tab = app.tab();
    let [top, chain] = split_bottom(body, ring_chain::height(body));
    let [canvas, side] = with_sidebar(top, 30);
    let finding = tab.answer.finding();
    let scene =
        finding.map(|finding| finding.scene(rings, tab.goal(), tab.shown)).unwrap_or_default();

    let viewport = Viewport::whole(painter.panel(canvas, "Rings"), tab.camera);
    let mut positions = tab.positions.clone();
    if let Tool::Carrying(ring, at) = tool {
        positions[ring.index()] = at;
    }
    let tether = match (app.drag, tool, tab.selected) {
        (Some(Drag::Ring { ring, to }), ..) => Some((ring, [to.x.into(), to.y.into()])),
        (_, Tool::Linking(ring), Some(selected)) => {
            Some((ring, viewport.cell(positions[selected])))
        }
        _ => None,
    };
    let panel = RingsPanel {
        selected: tab.selected_ring(),
        tether,
        ..RingsPanel::new(rings, &positions, &scene, tab.camera)
    };
    if panel.draw_through(painter, canvas, viewport) {
        painter.corner(canvas, &[ink("click adds, drag links or moves", Role::Muted)]);
    }
    if rings.count() == 0 {
        let ways = [
            (Action::Edit(EditAction::AddRing(None)), "add a ring"),
            (Action::Ask(Question::Entry), "type links: 1-2 2-3"),
        ];
        how_to_begin(painter, viewport.area, "Click anywhere to add a ring.", &ways);
        // The words must not get in the way of the click that they invite.
        painter.region(viewport.area, Target::Canvas);
    }

    let prose = answer::prose(tab);
    let sets = finding
        .filter(|finding| finding.details.is_some())
        .map_or(&[][..], |finding| finding.sets());
    if side.height >= 26 && rings.count() > 0 {
        let [words, lists] =
            split_top(side, prose.height(side.width).clamp(10, side.height / 2 + 2));
        let [others, list] = split_top(
            lists,
            smallest_sets::height(sets, Rect { height: lists.height / 3, ..lists }),
        );
        let list =
            rules::draw_if_room(painter, list, rings.count() as u16 + 2, tab.kind(), tab.goal());
        prose.draw(painter, words, "Answer");
        smallest_sets::draw(painter, others, sets, tab.shown);
        links::draw(painter, list, rings, scene.opened, tab.selected_ring());
    } else {
        prose.draw(painter, side, if rings.count() == 0 { "Rules" } else { "Answer" });
    }
    ring_chain::draw(
        painter,
        chain,
        tab,
        rings,
        finding.map(|_| scene.opened).ok_or("The rings appear here in order."),
    );
}

fn draw_dominoes(painter: &mut Painter, body: Rect, tab: &Tab, set: &Dominoes) {
    let scene = tab.answer.domino_scene(tab.shown);
    let most = Rect { height: (body.height * 3 / 8).max(7), ..body };
    let [top, chain] =
        split_bottom(body, if scene.line.is_empty() { 3 } else { tiles::height(set, most) });
    let [faces, side] = with_sidebar(top, 36);
    let awaited = if set.count() == 0 {
        "The tiles appear here in order."
    } else {
        tiles::impossible(tab.goal())
    };
    let selected = tab.selected_tile();
    TilesPanel { selected, anchor: tab.scroll, ..TilesPanel::new(set, &scene.line, awaited) }
        .draw(painter, chain, "Chain");
    if set.count() == 0 {
        let area = painter.panel(faces, "Faces");
        how_to_begin(
            painter,
            area,
            "Type two digits to add a tile.",
            &[(Action::Ask(Question::Entry), "type a list: 1|2 2|4")],
        );
        return answer::prose(tab).draw(painter, side, "Rules");
    }
    FacesPanel { selected, ..FacesPanel::new(set, &tab.positions, &scene, tab.camera) }
        .draw(painter, faces, "Faces");
    let (prose, list) = (answer::prose(tab), TileList::new(set, tab.selected_tile()));
    let for_tiles = list.height(side.width).min((side.height / 3).max(4));
    let [words, tiles] =
        split_top(side, prose.height(side.width).min(side.height.saturating_sub(for_tiles)));
    prose.draw(painter, words, "Answer");
    let faces: Vec<_> = set.face_graph().degrees().collect();
    let tiles = rules::draw_if_room(
        painter,
        tiles,
        list.height(side.width) + faces.len() as u16 + 2,
        tab.kind(),
        tab.goal(),
    );
    let spare = tiles.height.saturating_sub(list.height(side.width).min(tiles.height * 2 / 3));
    let [tiles, bars] =
        split_bottom(tiles, if spare >= 5 { spare.min(faces.len() as u16 + 2) } else { 0 });
    list.draw(painter, tiles, "Tiles");
    degrees::draw(painter, bars, &faces);
}

fn how_to_begin(painter: &mut Painter, area: Rect, lead: &str, ways: &[(Action, &str)]) {
    let others = [(Action::ChooseShape, "make a random puzzle"), (Action::Open, "open an example")];
    let ways =
        ways.iter().chain(&others).map(|&(action, label)| button(action, &format!("{label:24}")));
    painter.centred(
        area,
        &[vec![ink(lead, Role::Strong)], Vec::new()].into_iter().chain(ways).collect::<Vec<_>>(),
    );
}
