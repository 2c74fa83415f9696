//! The rules of the puzzle, for a screen with room to spare.

use ratatui::layout::Rect;

use super::prose::Prose;
use crate::figure::Role;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::paint::{Painter, split_bottom};

const TITLE: &str = "Rules";

/// A paragraph each on the moves, on how to see the puzzle, and on what the goal needs.
pub fn text(puzzle: &Puzzle) -> [&'static str; 3] {
    match puzzle.kind() {
        Kind::Rings => [
            "Opening a ring cuts all its links. It can then be closed through any others, as a \
             joint.",
            "The closed rings must have no fork and no cycle, so that they form plain pieces of \
             chain.",
            puzzle.goal().pick(
                "One chain needs one joint fewer than it has pieces.",
                "A necklace needs as many joints as it has pieces.",
            ),
        ],
        Kind::Dominoes => [
            "Lay every tile in one line, with touching halves equal. A tile may be turned.",
            "Faces are points and tiles are lines, so a chain is a walk that uses every line once.",
            puzzle.goal().pick(
                "The tiles must be connected, with at most two odd faces.",
                "For a loop, the tiles must be connected, with no odd face.",
            ),
        ],
    }
}

fn prose(puzzle: &Puzzle) -> Prose {
    let mut prose = Prose::default();
    for rule in text(puzzle) {
        prose.say(rule, Role::Muted);
    }
    prose
}

pub fn draw(painter: &mut Painter, panel: Rect, puzzle: &Puzzle) {
    prose(puzzle).draw(painter, panel, TITLE);
}

/// Takes the bottom of `area` if that leaves `rows_to_leave`, and returns what is left.
pub fn draw_if_room(
    painter: &mut Painter,
    area: Rect,
    rows_to_leave: u16,
    puzzle: &Puzzle,
) -> Rect {
    let rules = prose(puzzle);
    let height = rules.height(area.width);
    if area.height < height + rows_to_leave {
        return area;
    }
    let [rest, panel] = split_bottom(area, height);
    rules.draw(painter, panel, TITLE);
    rest
}
