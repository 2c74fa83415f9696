//! What edit mode shows.

use ratatui::layout::Rect;

use super::commands::{ADD_RING, JOIN};
use super::{Editor, Tool};
use crate::figure::{Framing, Role, Stroke, assembly};
use crate::puzzle::{Kind, Moment, Puzzle, Solution};
use crate::tui::commands::general::OPEN;
use crate::tui::commands::puzzle::{ENTRY, RANDOM};
use crate::tui::modes::View;
use crate::tui::paint::{Painter, Target, button, ink, split_bottom, split_top, with_sidebar};
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::{answer, degrees, picture, rules, smallest_sets};
use crate::tui::session::Tab;

pub fn view(editor: &Editor, tab: &Tab) -> View {
    let name = |vertex| format!("{} {}", tab.kind().vertex(), tab.listing().names.label(vertex));
    let words = match editor.tool {
        Tool::Idle | Tool::Showing { .. } => None,
        Tool::Joining(from) => Some(format!(
            "Joining from {}. Select the other end, then press {}.",
            name(from),
            JOIN.key()
        )),
        Tool::Dragging(from, _) => Some(format!(
            "Drop {} on another to join them, or on empty space to move it.",
            name(from)
        )),
        Tool::Carrying(vertex, _) => Some(format!("Moving {}.", name(vertex))),
        Tool::HalfTile(face) => Some(format!("New tile [{face}|_]. Type its other half.")),
    };
    let moment =
        Moment::still(tab.findings.scene.clone(), words.as_deref().unwrap_or(tab.work().note()));
    let role = if words.is_some() { Role::Accent } else { Role::Text };
    let mut view =
        View { framing: Framing::Canvas, is_idle: words.is_none(), ..View::new(tab, moment, role) };
    let figure = &mut view.figure;
    match editor.tool {
        Tool::Joining(from) => figure.tether = figure.node_of(from).zip(tab.selected_place()),
        Tool::Dragging(from, to) => figure.tether = figure.node_of(from).zip(Some(to)),
        Tool::Carrying(vertex, at) => {
            figure.node_of(vertex).into_iter().for_each(|node| figure.nodes[node].at = at)
        }
        Tool::Showing { length, elapsed, .. } => {
            let progress = elapsed.div_duration_f64(length);
            let stage = assembly::stage(&tab.findings.scene, tab.work().places(), progress);
            let moment = Moment::still(view.moment.scene, stage.sentence);
            return View {
                moment,
                role: Role::Strong,
                figure: stage.figure,
                chain: stage.chain,
                is_idle: false,
                ..view
            };
        }
        Tool::Idle | Tool::HalfTile(_) => {}
    }
    if tab.kind() == Kind::Rings && (figure.tether.is_some() || editor.drawing_until.is_some()) {
        let cut = figure.edges.iter_mut().filter(|edge| edge.stroke == Stroke::Dashed);
        cut.for_each(|edge| (edge.stroke, edge.role) = (Stroke::Plain, Role::Text));
        figure.legend.retain(|entry| !entry.explains(Stroke::Dashed));
    }
    view
}

pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
    let (kind, [body, words]) = (tab.kind(), split_bottom(area, 2));
    let is_impossible = matches!(tab.findings.solutions.first(), Some(Solution::NoChain(_)));
    let [top, chain] = split_bottom(
        body,
        if is_impossible { 0 } else { picture::chain_height(painter, tab, body) },
    );
    let [canvas, side] = with_sidebar(top, kind.pick(30, 32));
    let inside = picture::graph(painter, canvas, tab, view);
    painter.corner(
        canvas,
        &[ink(kind.pick("click adds, drag links or moves", "drag joins or moves"), Role::Muted)],
    );
    let title = kind.pick(tab.goal().pick("Finished chain", "Finished necklace"), "Chain");
    picture::chain(
        painter,
        chain,
        tab,
        title,
        view.chain
            .as_ref()
            .ok_or(kind.pick("The rings appear here in order.", "The tiles appear here in order.")),
    );
    if tab.puzzle().size() == 0 {
        how_to_begin(painter, inside, kind);
        rules::prose(kind, tab.goal()).draw(painter, side, "Rules");
        return words;
    }
    let prose = answer::prose(tab);
    let lists = match tab.puzzle() {
        Puzzle::Dominoes(puzzle) => {
            TileList::new(&puzzle.set, tab).height(side.width).min((side.height / 3).max(4))
        }
        Puzzle::Rings(_) => 0,
    };
    let spare = side.height.saturating_sub(prose.height(side.width));
    let lists = if spare >= 6 {
        spare
    } else {
        lists.min(side.height.saturating_sub(prose.least_height(side.width)))
    };
    let [upper, lower] = split_bottom(side, if lists < 3 { 0 } else { lists });
    prose.draw(painter, upper, "Answer");
    let lower = rules::draw_if_room(painter, lower, 10, kind, tab.goal());
    match tab.puzzle() {
        Puzzle::Rings(puzzle) => smallest_sets::draw(painter, lower, &puzzle.rings, &tab.findings),
        Puzzle::Dominoes(puzzle) => {
            let list = TileList::new(&puzzle.set, tab);
            let [tiles, bars] =
                split_top(lower, list.height(side.width).min((lower.height * 2 / 3).max(4)));
            list.draw(painter, if bars.height < 5 { lower } else { tiles }, "Tiles");
            if bars.height >= 5 {
                degrees::draw(painter, bars, &view.figure);
            }
        }
    }
    words
}

fn how_to_begin(painter: &mut Painter, area: Rect, kind: Kind) {
    let (lead, own): (_, &[_]) = match kind {
        Kind::Rings => (
            "Click anywhere to add a ring.",
            &[(&ADD_RING, "add a ring"), (&ENTRY, "type links: 1-2 2-3")],
        ),
        Kind::Dominoes => ("Type two digits to add a tile.", &[(&ENTRY, "type a list: 1|2 2|4")]),
    };
    let ways =
        own.iter().copied().chain([(&RANDOM, "make a random puzzle"), (&OPEN, "open an example")]);
    let buttons = ways.map(|(command, label)| button(command, &format!("{label:22}")));
    painter.centred(
        area,
        &[vec![ink(lead, Role::Strong)], Vec::new()].into_iter().chain(buttons).collect::<Vec<_>>(),
    );
    if kind == Kind::Rings {
        // The words must not get in the way of the click that they invite.
        painter.region(area, Target::Canvas);
    }
}
