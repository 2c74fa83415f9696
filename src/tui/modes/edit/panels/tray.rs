//! The tray: every tile of a double-six set, each of which a click adds to the puzzle.

use ratatui::layout::Rect;

use crate::dominoes::{Face, TileKind};
use crate::figure::Role;
use crate::tui::modes::edit::commands::TRAY;
use crate::tui::paint::frame::{FRAME_ROWS, legend_button};
use crate::tui::paint::{Ink, Line, Painter, Target, ink, padded};
use crate::tui::session::Tab;

const FACES: Face = 7;
pub const TRAY_ROWS: u16 = FACES as u16 + FRAME_ROWS;

pub fn draw(painter: &mut Painter, panel: Rect, tab: &Tab) {
    let inside = painter.panel(panel, &tab.fill("Click to add {an_edge}"));
    let lines: Vec<Line> = (0..FACES).map(|first| row_of_tiles(first, tab)).collect();
    painter.lines(padded(inside), &lines);

    let mut legend = vec![legend_button(&TRAY, "hides")];
    if !tab.listing().pairs.is_empty() {
        legend.push(vec![sample("in the set".to_owned(), true)]);
    }
    painter.legend(panel, legend);
}

/// The tiles that start with one face. An ordinary tile is listed once, in its higher face's row.
fn row_of_tiles(first: Face, tab: &Tab) -> Line {
    let listing = tab.listing();
    let (last, between) = match listing.tile_kind {
        TileKind::Ordinary => (first, tab.vocabulary().pick('|', '–')),
        TileKind::OneWay => (FACES - 1, '→'),
    };

    let mut line = Line::new();
    for second in 0..=last {
        let tile = [first, second];
        let is_added = listing.copies_of(listing.tile_kind.canonical(tile)) > 0;
        line.push(
            sample(format!("{first}{between}{second}"), is_added).hits(Target::NewTile(tile)),
        );
        line.push(ink(' ', Role::Text));
    }
    line
}

fn sample(text: String, is_added: bool) -> Ink {
    let role = if is_added { Role::Good } else { Role::Text };
    ink(text, role).reversed_if(is_added)
}
