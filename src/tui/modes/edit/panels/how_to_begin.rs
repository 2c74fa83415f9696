//! What stands in the picture's place while the puzzle is empty.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::Kind;
use crate::tui::commands::Command;
use crate::tui::commands::general::OPEN;
use crate::tui::commands::puzzle::{ENTRY, RANDOM};
use crate::tui::modes::edit::commands::ADD_RING;
use crate::tui::paint::{Line, Painter, Target, button, ink};
use crate::tui::session::Tab;

/// Labels of one width stay lined up when each is centred.
const LABEL_WIDTH: usize = 22;

pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab) {
    let kind = tab.kind();
    let lead_for_tiles = tab
        .listing()
        .tile_kind
        .pick("Type two digits, or use the tray.", "Type two digits, from and to.");
    let lead = tab.fill(kind.pick("Click anywhere to add a ring.", lead_for_tiles));
    let mut lines = vec![vec![ink(lead, Role::Strong)], Line::new()];
    match kind {
        Kind::Rings => {
            lines.push(wide_button(&ADD_RING, "add a ring"));
            lines.push(wide_button(&ENTRY, "type links: 1-2 2-3"));
        }
        Kind::Dominoes => {
            let label = tab.vocabulary().pick("type a list: 1|2 2|4", "type a list: 1-2 2-4");
            lines.push(wide_button(&ENTRY, label));
        }
    }
    lines.push(wide_button(&RANDOM, "make a random puzzle"));
    lines.push(wide_button(&OPEN, "open an example"));
    painter.centred(area, &lines);

    if kind == Kind::Rings {
        // The words must not get in the way of the click that they invite.
        painter.region(area, Target::Canvas);
    }
}

fn wide_button(command: &'static Command, label: &str) -> Line {
    button(command, &format!("{label:LABEL_WIDTH$}"))
}
