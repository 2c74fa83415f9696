//! The rules of the puzzle, for a screen with room to spare.

use ratatui::layout::Rect;

use super::prose::Prose;
use crate::dominoes::DominoPuzzle;
use crate::dominoes::TileKind;
use crate::figure::Role;
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::tui::paint::{Painter, split_bottom};
use crate::vocabulary::Vocabulary;

const TITLE: &str = "Rules";

/// A paragraph each on the moves, on how to see the puzzle, and on what the goal needs.
pub fn text(puzzle: &Puzzle) -> [String; 3] {
    let paragraphs = match puzzle {
        Puzzle::Rings(puzzle) => for_rings(puzzle.goal),
        Puzzle::Dominoes(puzzle) => [moves(puzzle), way_to_see(puzzle), condition(puzzle)],
    };
    paragraphs.map(|paragraph| puzzle.vocabulary().fill(paragraph))
}

fn for_rings(goal: Goal) -> [&'static str; 3] {
    [
        "Opening a ring cuts all its links. It can then be closed through any others, as a joint.",
        "The closed rings must have no fork and no cycle, so that they form plain pieces of chain.",
        goal.pick(
            "One chain needs one joint fewer than it has pieces.",
            "A necklace needs as many joints as it has pieces.",
        ),
    ]
}

fn moves(puzzle: &DominoPuzzle) -> &'static str {
    match puzzle.set.vocabulary {
        Vocabulary::Puzzle => puzzle.set.tile_kind.pick(
            "Lay every tile in one line, with touching halves equal. A tile may be turned.",
            "Lay every tile in one line, with touching halves equal. No tile may be turned.",
        ),
        Vocabulary::Graph => puzzle.set.tile_kind.pick(
            "An Euler path walks every edge exactly once, in either direction.",
            "An Euler path walks every edge exactly once, the way that its arrow points.",
        ),
    }
}

fn way_to_see(puzzle: &DominoPuzzle) -> &'static str {
    match puzzle.set.vocabulary {
        Vocabulary::Puzzle => puzzle.set.tile_kind.pick(
            "Faces are points and tiles are lines, so a chain is a walk that uses every line once.",
            "Faces are points and tiles are arrows, so a chain is a walk along every arrow once.",
        ),
        Vocabulary::Graph => puzzle.set.tile_kind.pick(
            "A vertex's degree counts the edge ends at it, so a self-loop adds 2.",
            "A vertex has an in-degree and an out-degree. A self-loop adds 1 to each.",
        ),
    }
}

fn condition(puzzle: &DominoPuzzle) -> &'static str {
    match puzzle.set.tile_kind {
        TileKind::Ordinary => puzzle.goal.pick(
            "The {edges} must be connected, with at most two odd {vertices}.",
            "For {an_euler_circuit}, the {edges} must be connected, with no odd {vertex}.",
        ),
        TileKind::OneWay => puzzle.goal.pick(
            "The {edges} must be connected, with as many in as out at each {vertex}. Only the \
             start may have one more out, and the end one more in.",
            "For {an_euler_circuit}, the {edges} must be connected, with as many in as out at \
             every {vertex}.",
        ),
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
