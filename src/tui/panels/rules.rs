//! The rules of the puzzle, for a screen with room to spare.

use ratatui::layout::Rect;

use super::prose::Prose;
use crate::figure::Role;
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::paint::{Painter, split_bottom};

pub fn text(kind: Kind, goal: Goal) -> [&'static str; 3] {
    match kind {
        Kind::Rings => [
            "Opening a ring cuts all its links. It can then be closed through any others, as a joint.",
            "The closed rings must have no fork and no cycle, so that they form plain pieces of chain.",
            goal.pick(
                "One chain needs one joint fewer than it has pieces.",
                "A necklace needs as many joints as it has pieces.",
            ),
        ],
        Kind::Dominoes => [
            "Lay every tile in one line, with touching halves equal. A tile may be turned.",
            "Faces are points and tiles are lines, so a chain is a walk that uses every line once.",
            goal.pick(
                "The tiles must be connected, with at most two odd faces.",
                "For a loop, the tiles must be connected, with no odd face.",
            ),
        ],
    }
}

pub fn prose(kind: Kind, goal: Goal) -> Prose {
    Prose {
        paragraphs: text(kind, goal).map(|text| (text.to_owned(), Role::Muted)).into(),
        footing: Vec::new(),
    }
}

/// Takes the bottom of `area` if that leaves `needed` rows, and returns what is left.
pub fn draw_if_room(
    painter: &mut Painter,
    area: Rect,
    needed: u16,
    kind: Kind,
    goal: Goal,
) -> Rect {
    let rules = prose(kind, goal);
    if needed > 0 && area.height < rules.height(area.width) + needed {
        return area;
    }
    let [left, own] =
        split_bottom(area, if needed == 0 { area.height } else { rules.height(area.width) });
    rules.draw(painter, own, "Rules");
    left
}
