//! Seeded grids: each wire against Dijkstra's algorithm, and squeezed routes against the contract.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::costs::{BEND_COST, passing_cost};
use super::heading::{WireHeading, piece, ports};
use super::tolls::Tolls;
use super::wire::{LOPSIDED_BEND_COST, WireRequest, search_window, wire};
use super::{CellRect, GridCell, LinePiece, LinkGrid, Route, SqueezedGrid, Wiring};
use crate::random::Random;

const HEADINGS: [WireHeading; 4] =
    [WireHeading::Right, WireHeading::Down, WireHeading::Left, WireHeading::Up];

/// Boxes and bare labels, no two of which touch.
fn random_nodes(size: [i32; 2], random: &mut Random) -> Vec<CellRect> {
    let mut nodes: Vec<CellRect> = Vec::new();
    while nodes.len() < 7 {
        let node_size = [[3, 1], [4, 1], [7, 3]][random.below(3)];
        let top_left = [0, 1].map(|axis| random.below((size[axis] - node_size[axis]) as usize));
        let node = CellRect { top_left: top_left.map(|at| at as i32), size: node_size };
        if nodes.iter().all(|other| other.distance(node) > 0) {
            nodes.push(node);
        }
    }
    nodes
}

fn random_link(node_count: usize, random: &mut Random) -> [usize; 2] {
    let from = random.below(node_count);
    [from, (from + random.between(1, node_count - 1)) % node_count]
}

fn bend_cost([x, y]: GridCell, [from, to]: [CellRect; 2]) -> u32 {
    let halfway = [0, 1].map(|axis| from.middle()[axis].midpoint(to.middle()[axis]));
    if x == halfway[0] || y == halfway[1] { BEND_COST } else { BEND_COST + LOPSIDED_BEND_COST }
}

fn port_cost(node: CellRect, cell: GridCell) -> Option<u32> {
    ports(node, true).iter().find(|port| port.cell == cell).map(|port| port.cost)
}

/// The cost of the cheapest line, by Dijkstra's algorithm over cells and headings.
fn least_cost(grid: &LinkGrid, ends: [CellRect; 2]) -> Option<u32> {
    let [from, to] = ends;
    let window = search_window(grid, from, to);
    // An entry is the cost before a cell, that cell, and the index of the heading into it.
    let mut queue = BinaryHeap::new();
    for port in ports(from, true).into_iter().filter(|port| grid.is_empty(port.cell)) {
        let heading = HEADINGS.iter().position(|&heading| heading == port.outward).unwrap();
        queue.push(Reverse((port.cost, port.cell, heading)));
    }

    let mut seen = BTreeSet::new();
    let mut totals = Vec::new();
    while let Some(Reverse((cost, cell, heading))) = queue.pop() {
        let Some(toll) = passing_cost(grid, cell, HEADINGS[heading].is_upright()) else { continue };
        let is_new = seen.insert((cell, heading));
        if !is_new || !window.contains(cell) {
            continue;
        }
        let turns: &[usize] = if grid.has_line(cell) { &[0] } else { &[0, 1, 3] };
        for &turn in turns {
            let cost = cost + toll + if turn == 0 { 0 } else { bend_cost(cell, ends) };
            let leaving = (heading + turn) % HEADINGS.len();
            let next = HEADINGS[leaving].opposite().cell_before(cell);
            queue.push(Reverse((cost, next, leaving)));
            if to.contains(next)
                && !grid.has_line(cell)
                && let Some(exit_cost) = port_cost(to, cell)
            {
                totals.push(cost + exit_cost);
            }
        }
    }
    totals.into_iter().min()
}

/// The heading from one cell into the next, which must be its neighbour.
fn heading_between(cell: GridCell, next: GridCell) -> WireHeading {
    HEADINGS.into_iter().find(|heading| heading.cell_before(next) == cell).unwrap()
}

/// Checks that a route is one unbroken line between two nodes, and returns its heading into each
/// of its cells.
fn assert_joins(route: &Route, [from, to]: [CellRect; 2]) -> Vec<WireHeading> {
    let outward =
        |node, cell| ports(node, true).into_iter().find(|port| port.cell == cell).unwrap().outward;
    let mut headings = vec![outward(from, route[0].cell)];
    for pair in route.windows(2) {
        headings.push(heading_between(pair[0].cell, pair[1].cell));
    }
    headings.push(outward(to, route[route.len() - 1].cell).opposite());
    for (step, pair) in route.iter().zip(headings.windows(2)) {
        assert_eq!(step.piece, piece(pair[0], pair[1]));
    }
    headings
}

fn cost_of(route: &Route, grid: &LinkGrid, ends: [CellRect; 2]) -> u32 {
    let mut cost = port_cost(ends[0], route[0].cell).unwrap();
    for (step, heading) in route.iter().zip(assert_joins(route, ends)) {
        cost += passing_cost(grid, step.cell, heading.is_upright()).unwrap();
        if step.piece.is_corner() {
            cost += bend_cost(step.cell, ends);
        }
    }
    cost + port_cost(ends[1], route[route.len() - 1].cell).unwrap()
}

#[test]
fn each_wire_is_the_cheapest_as_lines_are_laid_and_lifted() {
    let mut random = Random::new(27);
    let mut blocked = 0;
    let mut crossings = 0;
    for _ in 0..25 {
        let size = [36, 14];
        let nodes = random_nodes(size, &mut random);
        let mut grid = LinkGrid::new(size, &nodes);
        let mut tolls = Tolls::new(&grid, &nodes);
        for turn in 0..20 {
            let ends = random_link(nodes.len(), &mut random).map(|node| nodes[node]);
            let request =
                WireRequest { ends, has_arrow: false, is_centred: true, most_cost: u32::MAX };
            let route = wire(&grid, &tolls, request, &mut 0);
            let cost = route.as_ref().map(|route| cost_of(route, &grid, ends));
            assert_eq!(cost, least_cost(&grid, ends));

            let Some(route) = route else {
                blocked += 1;
                continue;
            };
            grid.lay(&route);
            tolls.update_along(&grid, &route);
            if turn % 5 == 0 {
                grid.lift(&route);
                tolls.update_along(&grid, &route);
            }
        }
        crossings += grid.crossings;
    }
    assert!(blocked > 0 && crossings > 0, "{blocked} blocked, {crossings} crossings");
}

#[test]
fn stretched_routes_are_unbroken_and_meet_only_to_cross() {
    let mut random = Random::new(4);
    let mut checked = 0;
    for stride in [2, 3, 5].repeat(10) {
        let size = [240, 70];
        let nodes = random_nodes(size, &mut random);
        let links: Vec<_> = (0..10).map(|_| random_link(nodes.len(), &mut random)).collect();
        let squeezed = SqueezedGrid::new(size, &nodes, stride);
        assert!(squeezed.size()[0] < size[0] && squeezed.size()[1] < size[1]);
        let squeezed_nodes = squeezed.squeezed_nodes(&nodes);
        let mut wiring = Wiring::new(squeezed.size(), &squeezed_nodes, &links, false);
        let is_laid = wiring.lay_all(usize::MAX, u32::MAX);
        if !is_laid {
            continue;
        }

        let mut pieces_by_cell = BTreeMap::<GridCell, Vec<LinePiece>>::new();
        for (route, link) in squeezed.stretched_routes(&wiring.routes).iter().zip(&links) {
            assert_joins(route, link.map(|node| nodes[node]));
            for step in route {
                assert!(nodes.iter().all(|node| !node.contains(step.cell)));
                pieces_by_cell.entry(step.cell).or_default().push(step.piece);
            }
        }
        pieces_by_cell.retain(|_, pieces| pieces.len() > 1);
        assert_eq!(pieces_by_cell.len(), wiring.grid.crossings);
        for pieces in pieces_by_cell.values() {
            assert!(pieces.len() == 2 && pieces[0] != pieces[1]);
            assert!(pieces.iter().all(|piece| !piece.is_corner()));
        }
        checked += 1;
    }
    assert!(checked > 20, "only {checked} of 30 were laid");
}
