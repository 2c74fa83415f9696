//! Where check mode's panels go: the picture with both answers beside it, and both chains beneath.

use ratatui::layout::Rect;

use super::printed_chain::PrintedChain;
use crate::figure::{Chain, Role};
use crate::puzzle::{Checked, PrintedAnswer};
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{Painter, split_bottom, split_top, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::{View, answer, picture, rules};
use crate::tui::session::Tab;
use crate::vocabulary::Terms;
use crate::words::count;

const NARRATION_ROWS: u16 = 2;
const SIDEBAR_COLUMNS: u16 = 32;
const VERDICT_ROWS: u16 = FRAME_ROWS + 1;
/// The rules are shown only if the right answer keeps this many rows.
const ANSWER_ROWS_ABOVE_RULES: u16 = 12;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, checked: &Checked, view: &View) -> Rect {
    let [body, narration] = split_bottom(area, NARRATION_ROWS);
    let top = draw_chains(painter, body, tab, checked);
    let [graph, side] = with_sidebar(top, SIDEBAR_COLUMNS);
    picture::graph(painter, graph, tab, view);

    let [upper, lower] = split_top(side, VERDICT_ROWS);
    verdict(checked, tab.terms()).draw(painter, upper, "Your answer");
    let rest = rules::draw_if_room(painter, lower, ANSWER_ROWS_ABOVE_RULES, tab.puzzle());
    answer::prose(tab).draw(painter, rest, "A right answer");
    narration
}

/// Draws whichever of the two chains there are along the bottom, and returns the rest of the area.
fn draw_chains(painter: &mut Painter, body: Rect, tab: &Tab, checked: &Checked) -> Rect {
    let mut chains = Vec::new();
    if let Some(printed) = PrintedChain::of(checked, tab.puzzle()) {
        chains.push(("Your {chain}", printed.row(tab.selected)));
    }
    if let Some(right) = Chain::of(&tab.findings.scene, tab.selected) {
        chains.push(("A right {chain}", right));
    }

    // Two chains are each sized for a smaller screen, so that the picture keeps its share.
    let room = if chains.len() > 1 { Rect { height: body.height * 2 / 3, ..body } } else { body };
    let rows_each = picture::chain_height(painter, tab, room);
    let [top, mut below] = split_bottom(body, rows_each * chains.len() as u16);
    for (title, chain) in &chains {
        let [panel, rest] = split_top(below, rows_each);
        picture::chain(painter, panel, tab, &tab.fill(title), chain);
        below = rest;
    }
    top
}

fn verdict(checked: &Checked, terms: Terms) -> Prose {
    let printed = match &checked.printed {
        PrintedAnswer::Count(rings) => count(rings, "ring"),
        PrintedAnswer::Chain(chain) => count(chain.len(), terms.edge),
        PrintedAnswer::NoSolution => format!("no {}", terms.chain),
        PrintedAnswer::Unreadable => "unreadable".to_owned(),
    };
    let mut prose = Prose::default();
    match &checked.mistake {
        Some(mistake) => prose.say(format!("{printed}, wrong at line {}", mistake.line), Role::Bad),
        None => prose.say(format!("{printed}, right"), Role::Good),
    }
    prose
}
