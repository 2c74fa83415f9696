//! The cheapest line of level and upright runs between two nodes.
//!
//! **Idea.** Each cell has two costs: that of the cheapest known line that can leave it level, and
//! that of one that can leave it upright. A round sweeps the level costs left and right, bends them
//! into upright ones, sweeps those down and up, and bends them back. So each round allows two more
//! runs. A row is swept again only if a line that has newly bent into it could still be the
//! cheapest, and the search ends when there is no such row. This is Bellman and Ford's method. It
//! looks at more cells than A* would, but needs no queue and takes eight cells at a time.
//!
//! **Contract.** The line is the cheapest that stays within [`DETOUR`] of the box round the two
//! nodes. Ties are broken by fixed rules, so a figure is always drawn alike.
//!
//! **Cost.** A round takes O(c) for the c cells in that window, and most lines need two or three.
//! This is the hot loop of drawing in text.

use std::iter::zip;

use super::cell_rect::{CellRect, GridCell};
use super::cost_sheet::{BLOCKED, CellCost, CostSheet, cell_cost};
use super::costs::{BEND_COST, COLUMN_COST};
use super::grid::{LinkGrid, Route, RouteCell};
use super::heading::{WireHeading, WirePort, piece, ports};
use super::tolls::Tolls;

/// Of lines that are otherwise alike, this favours the one that bends halfway between its nodes.
pub const LOPSIDED_BEND_COST: u32 = 1;

/// How many columns and rows a line may stray outside the box round its ends.
const DETOUR: [i32; 2] = [12, 5];

/// A level sweep takes one cell at a time, so each of its cells counts as this much effort.
const LEVEL_SWEEP_EFFORT: usize = 3;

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
/// cells swept are added to `effort`.
pub fn wire(
    grid: &LinkGrid,
    tolls: &Tolls,
    request: WireRequest,
    effort: &mut usize,
) -> Option<Route> {
    let WireRequest { ends: [from, to], has_arrow, is_centred, most_cost } = request;
    let mut exits = ports(to, is_centred);
    exits.retain(|port| grid.is_empty(port.cell));
    if exits.is_empty() {
        return None;
    }

    let mut search = WireSearch::new(tolls, search_window(grid, from, to), [from, to], exits);
    for port in ports(from, is_centred) {
        search.start_at(port, grid);
    }
    if has_arrow {
        search.forbid_bends_at_exits();
    }
    let exit = search.run(cell_cost(most_cost).min(BLOCKED - 1));
    *effort += search.effort;
    search.route_to(exit?).filter(|route| !meets_itself(route))
}

/// A line with no room to straighten up for its arrow may have looped the loop to do so.
fn meets_itself(route: &Route) -> bool {
    let mut cells: Vec<GridCell> = route.iter().map(|step| step.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.len() < route.len()
}

/// The cells of the grid that lie within [`DETOUR`] of the box round two nodes.
pub fn search_window(grid: &LinkGrid, from: CellRect, to: CellRect) -> CellRect {
    let mut window = CellRect::of_cell([0, 0]);
    for (axis, detour) in DETOUR.into_iter().enumerate() {
        let first = from.top_left[axis].min(to.top_left[axis]) - detour;
        let last = from.bottom_right()[axis].max(to.bottom_right()[axis]) + detour;
        window.top_left[axis] = first.max(0);
        window.size[axis] = (last + 1).min(grid.size[axis]) - window.top_left[axis];
    }
    window
}

struct WireSearch {
    source: CellRect,
    target: CellRect,
    /// The ports of the target whose cells are empty.
    exits: Vec<WirePort>,
    /// The cells that the line may use. All the sheets cover just these.
    window: CellRect,
    tolls: Tolls,
    bend_costs: CostSheet,
    /// The cost of the cheapest known line that has entered a cell, and can leave it level.
    level: CostSheet,
    /// The same for a line that can leave it upright.
    upright: CostSheet,
    /// For each column, the least that it costs to reach the target's columns from there.
    costs_across: Vec<CellCost>,
    effort: usize,
}

impl WireSearch {
    fn new(tolls: &Tolls, window: CellRect, ends: [CellRect; 2], exits: Vec<WirePort>) -> Self {
        let [source, target] = ends;
        let tolls = tolls.cropped(window);
        let halfway = [0, 1].map(|axis| source.middle()[axis].midpoint(target.middle()[axis]));
        let target_row = target.middle()[1];
        let costs_across = window.columns().map(|x| distance_cost([x, target_row], target));
        Self {
            source,
            target,
            exits,
            window,
            bend_costs: bend_costs(&tolls, window, halfway),
            tolls,
            level: CostSheet::filled(window, BLOCKED),
            upright: CostSheet::filled(window, BLOCKED),
            costs_across: costs_across.collect(),
            effort: window.cell_count(),
        }
    }

    /// Puts a port's cost on the node's own cell behind it, from which the sweeps carry it out.
    fn start_at(&mut self, port: WirePort, grid: &LinkGrid) {
        if !self.window.contains(port.cell) {
            return;
        }
        let (costs, tolls) = if port.outward.is_upright() {
            (&mut self.upright, &mut self.tolls.upright)
        } else {
            (&mut self.level, &mut self.tolls.level)
        };
        costs[port.outward.cell_before(port.cell)] = cell_cost(port.cost);
        if grid.has_line(port.cell) {
            tolls[port.cell] = BLOCKED;
        }
    }

    /// An arrow in place of a corner would not show which line it belongs to.
    fn forbid_bends_at_exits(&mut self) {
        for exit in &self.exits {
            self.bend_costs[exit.cell] = BLOCKED;
        }
    }

    /// Searches, and returns the exit of the cheapest line, unless that costs more than `most_cost`.
    fn run(&mut self, most_cost: CellCost) -> Option<WirePort> {
        let mut rows_to_sweep = vec![self.source.middle()[1]];
        while !rows_to_sweep.is_empty() {
            for y in rows_to_sweep {
                self.sweep_row(y);
            }
            self.sweep_columns();
            let cheapest = self.cost_through(self.cheapest_exit());
            rows_to_sweep = self.bend_into_rows(cheapest.min(most_cost));
        }
        let exit = self.cheapest_exit();
        if self.cost_through(exit) <= most_cost { Some(exit) } else { None }
    }

    /// Carries level lines along a row, to the right and then to the left.
    fn sweep_row(&mut self, y: i32) {
        let tolls = self.tolls.level.row(y);
        carry_along(zip(self.level.row_mut(y), tolls));
        carry_along(zip(self.level.row_mut(y), tolls).rev());
        self.effort += LEVEL_SWEEP_EFFORT * tolls.len();
    }

    /// Bends level lines into upright ones, and carries those down and then up.
    fn sweep_columns(&mut self) {
        lower(self.upright.all_mut(), self.level.all(), self.bend_costs.all());
        let all_but_last = self.window.top_left[1]..self.window.bottom_right()[1];
        for y in all_but_last.clone() {
            let (above, below) = self.upright.two_rows_mut(y);
            lower(below, above, self.tolls.upright.row(y + 1));
        }
        for y in all_but_last.rev() {
            let (above, below) = self.upright.two_rows_mut(y);
            lower(above, below, self.tolls.upright.row(y));
        }
        self.effort += self.window.cell_count();
    }

    /// Bends upright lines into level ones, in the rows where one of them could then reach the
    /// target for no more than `most_cost`. Returns those rows.
    fn bend_into_rows(&mut self, most_cost: CellCost) -> Vec<i32> {
        let mut rows = Vec::new();
        for y in self.window.rows() {
            if self.is_worth_bending_into(y, most_cost) {
                lower(self.level.row_mut(y), self.upright.row(y), self.bend_costs.row(y));
                rows.push(y);
            }
        }
        rows
    }

    fn is_worth_bending_into(&self, y: i32, most_cost: CellCost) -> bool {
        let [target_x, target_y] = self.target.middle();
        let last_bend = if y == target_y { 0 } else { cell_cost(BEND_COST) };
        let to_spend = most_cost - distance_cost([target_x, y], self.target) - last_bend;

        let bends = zip(self.upright.row(y), self.bend_costs.row(y));
        let rivals = zip(self.level.row(y), &self.costs_across);
        // There is no early return, which would keep the loop to one cell at a time.
        let mut is_worth = false;
        for ((upright, bend_cost), (&level, cost_across)) in zip(bends, rivals) {
            let bent = upright + bend_cost;
            is_worth |= (bent < level) & (bent <= to_spend - cost_across);
        }
        is_worth
    }

    fn cheapest_exit(&self) -> WirePort {
        let mut cheapest = self.exits[0];
        for &exit in &self.exits {
            if (self.cost_through(exit), exit.cell) < (self.cost_through(cheapest), cheapest.cell) {
                cheapest = exit;
            }
        }
        cheapest
    }

    /// The cost of the cheapest known line that meets the target at this port.
    fn cost_through(&self, exit: WirePort) -> CellCost {
        self.cost_to_leave(exit.cell, exit.outward) + cell_cost(exit.cost)
    }

    fn cost_to_leave(&self, cell: GridCell, heading: WireHeading) -> CellCost {
        if heading.is_upright() { self.upright[cell] } else { self.level[cell] }
    }

    /// Traces the cheapest line back from its exit.
    fn route_to(&self, exit: WirePort) -> Option<Route> {
        let mut route = Route::new();
        let mut cell = exit.cell;
        let mut leaving = exit.outward.opposite();
        while !self.source.contains(cell) {
            let entering = self.heading_into(cell, leaving)?;
            route.push(RouteCell { cell, piece: piece(entering, leaving) });
            cell = entering.cell_before(cell);
            leaving = entering;
        }
        route.reverse();
        Some(route)
    }

    /// The heading on which the cheapest line enters a cell, given that on which it leaves. Of lines
    /// that cost the same, one that bends here is taken.
    fn heading_into(&self, cell: GridCell, leaving: WireHeading) -> Option<WireHeading> {
        let cost = self.cost_to_leave(cell, leaving);
        for entering in leaving.crosswise() {
            if self.cost_to_enter(cell, entering) == cost - self.bend_costs[cell] {
                return Some(entering);
            }
        }
        if self.cost_to_enter(cell, leaving) == cost { Some(leaving) } else { None }
    }

    fn cost_to_enter(&self, cell: GridCell, heading: WireHeading) -> CellCost {
        let before = heading.cell_before(cell);
        if !self.window.contains(before) {
            return BLOCKED;
        }
        let tolls = if heading.is_upright() { &self.tolls.upright } else { &self.tolls.level };
        self.cost_to_leave(before, heading) + tolls[cell]
    }
}

/// What a line from a cell to a node costs at the least.
fn distance_cost(cell: GridCell, node: CellRect) -> CellCost {
    cell_cost(COLUMN_COST * node.distance(CellRect::of_cell(cell)))
}

/// What it costs to bend in each cell. `halfway` is the cell between the line's two nodes.
fn bend_costs(tolls: &Tolls, window: CellRect, halfway: GridCell) -> CostSheet {
    let mut costs = CostSheet::filled(window, cell_cost(BEND_COST + LOPSIDED_BEND_COST));
    costs.row_mut(halfway[1]).fill(cell_cost(BEND_COST));
    for y in window.rows() {
        costs[[halfway[0], y]] = cell_cost(BEND_COST);
    }

    // A line cannot bend where it crosses another, and such a cell is blocked in one direction.
    let both_tolls = zip(tolls.level.all(), tolls.upright.all());
    for (cost, (&level, &upright)) in zip(costs.all_mut(), both_tolls) {
        *cost = if level.max(upright) == BLOCKED { BLOCKED } else { *cost };
    }
    costs
}

/// Lowers each cost to that of coming `from` the same place in another row, and paying the `extra`.
fn lower(costs: &mut [CellCost], from: &[CellCost], extra: &[CellCost]) {
    for (cost, (from, extra)) in zip(costs, zip(from, extra)) {
        *cost = (*cost).min(from + extra);
    }
}

/// Lowers each cost to that of coming from the cell before, and paying the cell's own toll.
fn carry_along<'a>(costs_and_tolls: impl Iterator<Item = (&'a mut CellCost, &'a CellCost)>) {
    let mut before = BLOCKED;
    for (cost, toll) in costs_and_tolls {
        before = (*cost).min(before + toll);
        *cost = before;
    }
}
