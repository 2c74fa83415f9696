//! The cheapest line of level and upright runs between two nodes, found by A*.
//!
//! **Idea.** A state is a cell together with the heading on which the line enters it, so that a
//! bend can be charged for. The estimate is the plain distance to the far node. It is never too
//! high, so the search can stop once no estimate is below the cheapest line found.
//!
//! **Contract.** The line is the cheapest that stays within [`DETOUR`] of the box round the two
//! nodes. Ties are broken by the order of [`QueuedState`], so a figure is always drawn alike.
//!
//! **Cost.** There are four states for each of the c cells in that window, so it takes O(c log c)
//! time and O(c) memory. This is the hot loop of drawing in text.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cell_rect::{COLUMNS_PER_ROW, CellRect, GridCell};
use super::grid::{CellUse, LinePiece, LinkGrid, Route, RouteCell};
use crate::tui::paint::text::symbols::BoxCorner;

// Costs are in columns of plain line. The first two match `CellRect::distance`, the estimate.
const COLUMN_COST: u32 = 1;
const ROW_COST: u32 = COLUMNS_PER_ROW;
const BEND_COST: u32 = 5;
const BESIDE_NODE_COST: u32 = 5;
/// Upright lines side by side would look like one double line.
const BESIDE_UPRIGHT_COST: u32 = 10;
const CROSSING_COST: u32 = 60;
/// An arrow in place of a corner does not point along its line, and may seem to belong to another.
const BENT_ARROW_COST: u32 = 30;
/// A line that meets the top or bottom of a node pays this for each column off its middle, up to
/// [`MOST_OFF_CENTRE_COST`].
const OFF_CENTRE_COST: u32 = 2;
const MOST_OFF_CENTRE_COST: u32 = 4;

/// How many columns and rows a line may stray outside the box round its ends.
const DETOUR: [i32; 2] = [12, 5];

/// The cheapest line from one node to another, or `None` if every way is blocked. One that
/// `has_arrow` has it in its last cell.
pub fn wire(grid: &LinkGrid, [from, to]: [CellRect; 2], has_arrow: bool) -> Option<Route> {
    let exits: Vec<WirePort> = ports(to).filter(|port| grid.is_empty(port.cell)).collect();
    if exits.is_empty() {
        return None;
    }
    let mut search = WireSearch::new(grid, [from, to], exits, has_arrow);
    for port in ports(from).filter(|port| grid.is_empty(port.cell)) {
        let cost = port.cost + search.entry_cost(port.cell, port.outward).unwrap_or(0);
        search.enqueue(port.cell, port.outward, BestEntry { cost, previous: None });
    }
    search.run();
    search.route()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum WireHeading {
    Right,
    Down,
    Left,
    Up,
}

const HEADINGS: usize = 4;

impl WireHeading {
    fn is_upright(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    fn clockwise(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::Up => Self::Right,
        }
    }

    fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    fn anticlockwise(self) -> Self {
        self.opposite().clockwise()
    }

    /// The next cell on this heading.
    fn step_from(self, [x, y]: GridCell) -> GridCell {
        match self {
            Self::Right => [x + 1, y],
            Self::Down => [x, y + 1],
            Self::Left => [x - 1, y],
            Self::Up => [x, y - 1],
        }
    }
}

/// A cell next to a node, at which a line may meet it.
struct WirePort {
    cell: GridCell,
    /// The heading that leads away from the node.
    outward: WireHeading,
    cost: u32,
}

/// A node has a port in the middle of each side, and all along its top and bottom.
fn ports(node: CellRect) -> impl Iterator<Item = WirePort> {
    let [left, top] = node.top_left;
    let [right, bottom] = node.bottom_right();
    let [middle_x, middle_y] = node.middle();
    let sides = [
        WirePort { cell: [right + 1, middle_y], outward: WireHeading::Right, cost: 0 },
        WirePort { cell: [left - 1, middle_y], outward: WireHeading::Left, cost: 0 },
    ];
    // No line meets a box at its corner.
    let inset = if top < bottom { 1 } else { 0 };
    let below_and_above = (left + inset..=right - inset).flat_map(move |x| {
        let cost = (OFF_CENTRE_COST * x.abs_diff(middle_x)).min(MOST_OFF_CENTRE_COST);
        let below = WirePort { cell: [x, bottom + 1], outward: WireHeading::Down, cost };
        let above = WirePort { cell: [x, top - 1], outward: WireHeading::Up, cost };
        [below, above]
    });
    sides.into_iter().chain(below_and_above)
}

/// The cheapest known way to reach a state.
#[derive(Clone, Copy)]
struct BestEntry {
    cost: u32,
    /// The heading on which the cell before was entered, or `None` at the start of the line.
    previous: Option<WireHeading>,
}

/// A state that waits to be expanded. The queue compares these fields in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedState {
    /// The cost so far, and the least that the rest of the line can cost.
    estimate: u32,
    cost: u32,
    cell: GridCell,
    heading: WireHeading,
}

/// The last cell of a line that reaches the far node.
#[derive(Clone, Copy)]
struct WireEnd {
    /// The cost of the whole line.
    cost: u32,
    cell: GridCell,
    entering: WireHeading,
    leaving: WireHeading,
}

struct WireSearch<'a> {
    grid: &'a LinkGrid,
    target: CellRect,
    /// The ports of the target whose cells are empty.
    exits: Vec<WirePort>,
    has_arrow: bool,
    /// The cells that the line may use.
    window: CellRect,
    /// There is one for each state, at [`Self::state_index`].
    best: Vec<BestEntry>,
    queue: BinaryHeap<Reverse<QueuedState>>,
    cheapest_end: Option<WireEnd>,
}

impl<'a> WireSearch<'a> {
    fn new(
        grid: &'a LinkGrid,
        [from, to]: [CellRect; 2],
        exits: Vec<WirePort>,
        has_arrow: bool,
    ) -> Self {
        let window = search_window(grid, from, to);
        let states = HEADINGS * (window.size[0] * window.size[1]) as usize;
        let best = vec![BestEntry { cost: u32::MAX, previous: None }; states];
        Self {
            grid,
            target: to,
            exits,
            has_arrow,
            window,
            best,
            queue: BinaryHeap::new(),
            cheapest_end: None,
        }
    }

    fn state_index(&self, [x, y]: GridCell, heading: WireHeading) -> usize {
        let [left, top] = self.window.top_left;
        let cell_index = (y - top) * self.window.size[0] + x - left;
        HEADINGS * cell_index as usize + heading as usize
    }

    fn best_entry(&self, cell: GridCell, heading: WireHeading) -> BestEntry {
        self.best[self.state_index(cell, heading)]
    }

    fn enqueue(&mut self, cell: GridCell, heading: WireHeading, entry: BestEntry) {
        let index = self.state_index(cell, heading);
        self.best[index] = entry;
        let estimate = entry.cost + self.target.distance(CellRect::of_cell(cell));
        self.queue.push(Reverse(QueuedState { estimate, cost: entry.cost, cell, heading }));
    }

    fn run(&mut self) {
        while let Some(Reverse(state)) = self.queue.pop() {
            if self.cheapest_end.is_some_and(|end| end.cost <= state.estimate) {
                break;
            }
            let is_outdated = state.cost > self.best_entry(state.cell, state.heading).cost;
            if is_outdated {
                continue;
            }
            self.leave(state, state.heading, state.cost);
            // A line cannot bend in a cell where it crosses another.
            if self.grid.is_empty(state.cell) {
                self.leave(state, state.heading.clockwise(), state.cost + BEND_COST);
                self.leave(state, state.heading.anticlockwise(), state.cost + BEND_COST);
            }
        }
    }

    /// Follows the line out of a state's cell: into the target if it is there, and on to the next
    /// cell if that is allowed. `cost` includes any bend.
    fn leave(&mut self, state: QueuedState, leaving: WireHeading, cost: u32) {
        let is_exit =
            |port: &&WirePort| port.cell == state.cell && port.outward == leaving.opposite();
        if let Some(exit) = self.exits.iter().find(is_exit) {
            let mut cost = cost + exit.cost;
            if self.has_arrow && leaving != state.heading {
                cost += BENT_ARROW_COST;
            }
            if self.cheapest_end.is_none_or(|end| cost < end.cost) {
                self.cheapest_end =
                    Some(WireEnd { cost, cell: state.cell, entering: state.heading, leaving });
            }
        }

        let next = leaving.step_from(state.cell);
        let Some(entry_cost) = self.entry_cost(next, leaving) else { return };
        let step_cost = if leaving.is_upright() { ROW_COST } else { COLUMN_COST };
        let cost = cost + step_cost + entry_cost;
        if cost < self.best_entry(next, leaving).cost {
            self.enqueue(next, leaving, BestEntry { cost, previous: Some(state.heading) });
        }
    }

    /// What it costs to enter a cell, beyond the step itself, or `None` if that is not allowed.
    fn entry_cost(&self, cell: GridCell, heading: WireHeading) -> Option<u32> {
        if !self.window.contains(cell) {
            return None;
        }
        let is_upright = heading.is_upright();
        match self.grid.at(cell) {
            CellUse::Free | CellUse::BesideNode if is_upright && self.is_beside_upright(cell) => {
                Some(BESIDE_UPRIGHT_COST)
            }
            CellUse::Free => Some(0),
            CellUse::BesideNode => Some(BESIDE_NODE_COST),
            // A line may cross another, but may not run along it.
            CellUse::Line(LinePiece::Across | LinePiece::Tread) if !is_upright => None,
            CellUse::Line(LinePiece::Down) if is_upright => None,
            CellUse::Line(LinePiece::Corner(_)) | CellUse::Taken | CellUse::Arrow => None,
            CellUse::Line(_) => Some(CROSSING_COST),
        }
    }

    fn is_beside_upright(&self, [x, y]: GridCell) -> bool {
        let upright = CellUse::Line(LinePiece::Down);
        self.grid.at([x - 1, y]) == upright || self.grid.at([x + 1, y]) == upright
    }

    /// Traces the cheapest line back from its end.
    fn route(&self) -> Option<Route> {
        let WireEnd { mut cell, mut entering, mut leaving, .. } = self.cheapest_end?;
        let mut route = Route::new();
        loop {
            route.push(RouteCell { cell, piece: piece(entering, leaving) });
            let Some(previous) = self.best_entry(cell, entering).previous else { break };
            cell = entering.opposite().step_from(cell);
            leaving = entering;
            entering = previous;
        }
        route.reverse();
        Some(route)
    }
}

/// The cells of the grid that lie within [`DETOUR`] of the box round two nodes.
fn search_window(grid: &LinkGrid, from: CellRect, to: CellRect) -> CellRect {
    let mut window = CellRect::of_cell([0, 0]);
    for (axis, detour) in DETOUR.into_iter().enumerate() {
        let first = from.top_left[axis].min(to.top_left[axis]) - detour;
        let last = from.bottom_right()[axis].max(to.bottom_right()[axis]) + detour;
        window.top_left[axis] = first.max(0);
        window.size[axis] = (last + 1).min(grid.size[axis]) - window.top_left[axis];
    }
    window
}

/// The piece for a cell that is entered on one heading and left on another.
fn piece(entering: WireHeading, leaving: WireHeading) -> LinePiece {
    if entering == leaving {
        return if entering.is_upright() { LinePiece::Down } else { LinePiece::Across };
    }
    let arms = [entering.opposite(), leaving];
    let has_arm_up = arms.contains(&WireHeading::Up);
    let has_arm_left = arms.contains(&WireHeading::Left);
    LinePiece::Corner(BoxCorner::with_arms(has_arm_up, has_arm_left))
}
