//! The cheapest line of level and upright runs between two nodes, found by A*.
//!
//! **Idea.** A state is a cell together with the heading on which the line enters it, so that a
//! bend can be charged for. The estimate is the plain distance to the far node, and a bend unless
//! the line is heading for it. That is never too high, so the search can stop once no estimate is
//! below the cheapest line found.
//!
//! **Contract.** The line is the cheapest that stays within [`DETOUR`] of the box round the two
//! nodes. Ties are broken by the order of [`QueuedState`], so a figure is always drawn alike.
//!
//! **Cost.** There are four states for each of the c cells in that window, so it takes O(c log c)
//! time and O(c) memory. This is the hot loop of drawing in text.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cell_rect::{CellRect, GridCell};
use super::costs::{BEND_COST, COLUMN_COST, passing_cost};
use super::grid::{LinePiece, LinkGrid, Route, RouteCell};
use crate::tui::paint::text::symbols::BoxCorner;

/// A line that meets the top or bottom of a node pays this for each column off its middle, up to
/// [`MOST_OFF_CENTRE_COST`]. It is more than the column saves.
const OFF_CENTRE_COST: u32 = COLUMN_COST + 1;
const MOST_OFF_CENTRE_COST: u32 = 12;
/// Of lines that are otherwise alike, this favours the one that bends halfway between its nodes.
const LOPSIDED_BEND_COST: u32 = 1;

/// How many columns and rows a line may stray outside the box round its ends.
const DETOUR: [i32; 2] = [12, 5];

/// What is asked of the router.
#[derive(Clone, Copy)]
pub struct WireRequest {
    pub ends: [CellRect; 2],
    /// Whether it must run straight through its last cell, which holds an arrow.
    pub has_arrow: bool,
    /// Whether it would best meet its nodes in the middle. If not, it leaves the middle to others.
    pub is_centred: bool,
    /// A line that costs more than this is not wanted.
    pub most_cost: u32,
}

/// The cheapest line from one node to another, or `None` if every way is blocked or too dear. The
/// states visited are added to `effort`.
pub fn wire(grid: &LinkGrid, request: WireRequest, effort: &mut usize) -> Option<Route> {
    let WireRequest { ends: [from, to], has_arrow, is_centred, most_cost } = request;
    let free_ports = |node| ports(node, is_centred).filter(|port| grid.is_empty(port.cell));
    let exits: Vec<WirePort> = free_ports(to).collect();
    if exits.is_empty() {
        return None;
    }
    let mut search = WireSearch::new(grid, [from, to], exits, has_arrow);
    for port in free_ports(from) {
        let Some(entry_cost) = search.entry_cost(port.cell, port.outward) else { continue };
        let cost = port.cost + entry_cost;
        search.enqueue(port.cell, port.outward, BestEntry { cost, previous: None });
    }
    *effort += search.run(most_cost);
    search.route().filter(|route| !meets_itself(route))
}

/// A line with no room to straighten up for its arrow may have looped the loop to do so.
fn meets_itself(route: &Route) -> bool {
    let mut cells: Vec<GridCell> = route.iter().map(|step| step.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.len() < route.len()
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
fn ports(node: CellRect, is_centred: bool) -> impl Iterator<Item = WirePort> {
    let [left, top] = node.top_left;
    let [right, bottom] = node.bottom_right();
    let [middle_x, middle_y] = node.middle();
    let sides = [
        WirePort { cell: [right + 1, middle_y], outward: WireHeading::Right, cost: 0 },
        WirePort { cell: [left - 1, middle_y], outward: WireHeading::Left, cost: 0 },
    ];
    // No line meets a box at its corner.
    let inset = if top < bottom { 1 } else { 0 };
    let cost_per_column = if is_centred { OFF_CENTRE_COST } else { 0 };
    let below_and_above = (left + inset..=right - inset).flat_map(move |x| {
        let cost = (cost_per_column * x.abs_diff(middle_x)).min(MOST_OFF_CENTRE_COST);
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
    /// The least that the rest can cost. Among equals, the line that is nearest its end goes on.
    rest: u32,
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
    /// The cell halfway between the two nodes.
    halfway: GridCell,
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
            halfway: [0, 1].map(|axis| from.middle()[axis].midpoint(to.middle()[axis])),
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
        let rest = self.least_cost_from(cell, heading);
        self.queue.push(Reverse(QueuedState { estimate: entry.cost + rest, rest, cell, heading }));
    }

    fn least_cost_from(&self, cell: GridCell, heading: WireHeading) -> u32 {
        let [x, y] = cell;
        let [left, top] = self.target.top_left;
        let [right, bottom] = self.target.bottom_right();
        let is_in_its_columns = left <= x && x <= right;
        let is_in_its_rows = top <= y && y <= bottom;
        let is_heading_for_it = match heading {
            WireHeading::Right => is_in_its_rows && x < left,
            WireHeading::Left => is_in_its_rows && x > right,
            WireHeading::Down => is_in_its_columns && y < top,
            WireHeading::Up => is_in_its_columns && y > bottom,
        };
        let length = COLUMN_COST * self.target.distance(CellRect::of_cell(cell));
        if is_heading_for_it { length } else { length + BEND_COST }
    }

    /// Searches, and returns how many states it visited.
    fn run(&mut self, most_cost: u32) -> usize {
        let mut visited = 0;
        while let Some(Reverse(state)) = self.queue.pop() {
            let is_settled = self.cheapest_end.is_some_and(|end| end.cost <= state.estimate);
            if is_settled || state.estimate > most_cost {
                break;
            }
            let cost = state.estimate - state.rest;
            let is_outdated = cost > self.best_entry(state.cell, state.heading).cost;
            if is_outdated {
                continue;
            }
            visited += 1;
            self.leave(state, state.heading, cost);
            // A line cannot bend in a cell where it crosses another.
            if !self.grid.has_line(state.cell) {
                let cost = cost + self.bend_cost(state.cell);
                self.leave(state, state.heading.clockwise(), cost);
                self.leave(state, state.heading.anticlockwise(), cost);
            }
        }
        visited
    }

    fn bend_cost(&self, [x, y]: GridCell) -> u32 {
        let is_halfway = x == self.halfway[0] || y == self.halfway[1];
        if is_halfway { BEND_COST } else { BEND_COST + LOPSIDED_BEND_COST }
    }

    /// Follows the line out of a state's cell, into the target or on to the next cell, if that is
    /// allowed. `cost` includes any bend.
    fn leave(&mut self, state: QueuedState, leaving: WireHeading, cost: u32) {
        let next = leaving.step_from(state.cell);
        if self.target.contains(next) {
            self.arrive(WireEnd { cost, cell: state.cell, entering: state.heading, leaving });
            return;
        }
        let Some(entry_cost) = self.entry_cost(next, leaving) else { return };
        let cost = cost + entry_cost;
        if cost < self.best_entry(next, leaving).cost {
            self.enqueue(next, leaving, BestEntry { cost, previous: Some(state.heading) });
        }
    }

    /// Keeps a line that has reached the target, if it did so at a port and is the cheapest yet.
    fn arrive(&mut self, end: WireEnd) {
        // An arrow in place of a corner would not show which line it belongs to.
        if self.has_arrow && end.entering != end.leaving {
            return;
        }
        let Some(exit) = self.exits.iter().find(|port| port.cell == end.cell) else { return };
        let cost = end.cost + exit.cost;
        if self.cheapest_end.is_none_or(|cheapest| cost < cheapest.cost) {
            self.cheapest_end = Some(WireEnd { cost, ..end });
        }
    }

    /// What it costs to enter a cell, or `None` if that is not allowed.
    fn entry_cost(&self, cell: GridCell, heading: WireHeading) -> Option<u32> {
        if !self.window.contains(cell) {
            return None;
        }
        passing_cost(self.grid, cell, heading.is_upright())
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
