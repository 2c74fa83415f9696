//! The four ways in which a line can run, and the cells at which it can meet a node.

use super::cell_rect::{CellRect, GridCell};
use super::costs::COLUMN_COST;
use super::grid::LinePiece;
use crate::tui::paint::text::symbols::BoxCorner;

/// A line that meets the top or bottom of a node pays this for each column off its middle, up to
/// [`MOST_OFF_CENTRE_COST`]. It is more than the column saves.
const OFF_CENTRE_COST: u32 = COLUMN_COST + 1;
const MOST_OFF_CENTRE_COST: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WireHeading {
    Right,
    Down,
    Left,
    Up,
}

impl WireHeading {
    pub fn is_upright(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }

    /// The two headings at right angles to this one.
    pub fn crosswise(self) -> [Self; 2] {
        if self.is_upright() { [Self::Right, Self::Left] } else { [Self::Down, Self::Up] }
    }

    /// The cell from which a line on this heading enters the given one.
    pub fn cell_before(self, [x, y]: GridCell) -> GridCell {
        match self {
            Self::Right => [x - 1, y],
            Self::Down => [x, y - 1],
            Self::Left => [x + 1, y],
            Self::Up => [x, y + 1],
        }
    }
}

/// The piece for a cell that is entered on one heading and left on another.
pub fn piece(entering: WireHeading, leaving: WireHeading) -> LinePiece {
    if entering == leaving {
        return if entering.is_upright() { LinePiece::Down } else { LinePiece::Across };
    }
    let arms = [entering.opposite(), leaving];
    let has_arm_up = arms.contains(&WireHeading::Up);
    let has_arm_left = arms.contains(&WireHeading::Left);
    LinePiece::Corner(BoxCorner::with_arms(has_arm_up, has_arm_left))
}

/// A cell next to a node, at which a line may meet it.
#[derive(Clone, Copy)]
pub struct WirePort {
    pub cell: GridCell,
    /// The heading that leads away from the node.
    pub outward: WireHeading,
    pub cost: u32,
}

/// A node has a port in the middle of each side, and all along its top and bottom.
pub fn ports(node: CellRect, is_centred: bool) -> Vec<WirePort> {
    let [left, top] = node.top_left;
    let [right, bottom] = node.bottom_right();
    let [middle_x, middle_y] = node.middle();
    let mut ports = vec![
        WirePort { cell: [right + 1, middle_y], outward: WireHeading::Right, cost: 0 },
        WirePort { cell: [left - 1, middle_y], outward: WireHeading::Left, cost: 0 },
    ];

    // No line meets a box at its corner.
    let inset = if top < bottom { 1 } else { 0 };
    let cost_per_column = if is_centred { OFF_CENTRE_COST } else { 0 };
    for x in left + inset..=right - inset {
        let cost = (cost_per_column * x.abs_diff(middle_x)).min(MOST_OFF_CENTRE_COST);
        ports.push(WirePort { cell: [x, bottom + 1], outward: WireHeading::Down, cost });
        ports.push(WirePort { cell: [x, top - 1], outward: WireHeading::Up, cost });
    }
    ports
}
