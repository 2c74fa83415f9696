//! The routes of all a figure's links.
//!
//! **Idea.** Links are laid one at a time, those that can be straight first. An early line may take
//! the way that a later one needed. So a link that is blocked, or that came out crooked, is taken up
//! with those in its way and given first choice, and the change is kept if it is for the better.
//!
//! **Contract.** The routes keep the rules of this module after every change, as one that fails is
//! undone. The same nodes and links always give the same routes.
//!
//! **Cost.** One search a link, and a few more for each one that is mended. Effort is counted in
//! the cells that the searches sweep, not in time, so that a limit on it is the same everywhere.

use std::mem;

use super::arch::{ArchSide, arch};
use super::cell_rect::CellRect;
use super::costs::{BEND_COST, COLUMN_COST, is_hemmed_in, route_cost};
use super::grid::{Ground, LineUse, LinkGrid, Route};
use super::tolls::Tolls;
use super::wire::{WireRequest, wire};
use crate::sorting::SharedSort;

/// Tidying goes over the links at most this often.
const TIDYING_ROUNDS: usize = 2;

pub struct Wiring<'a> {
    nodes: &'a [CellRect],
    links: &'a [[usize; 2]],
    /// Whether each link ends in an arrow at its second node.
    has_arrows: bool,
    pub grid: LinkGrid,
    tolls: Tolls,
    /// These are in the order of the links. One that is not laid is empty.
    pub routes: Vec<Route>,
    /// Whether each link keeps off the middle of its nodes, to make room for the line beside it.
    gives_way: Vec<bool>,
    /// The cost of all the routes. Lower is easier to read.
    clutter: u32,
    /// How many cells the searches have swept.
    pub effort: usize,
}

impl<'a> Wiring<'a> {
    /// A grid of this size with its nodes, and no link laid yet.
    pub fn new(
        size: [i32; 2],
        nodes: &'a [CellRect],
        links: &'a [[usize; 2]],
        has_arrows: bool,
    ) -> Self {
        let grid = LinkGrid::new(size, nodes);
        let tolls = Tolls::new(&grid, nodes);
        let routes = vec![Route::new(); links.len()];
        let gives_way = vec![false; links.len()];
        Self { nodes, links, has_arrows, grid, tolls, routes, gives_way, clutter: 0, effort: 0 }
    }

    /// Lays every link. Returns false if one finds no way, or as soon as the crossings or the
    /// [`Self::detours`] pass their limit.
    pub fn lay_all(&mut self, most_crossings: usize, most_detours: u32) -> bool {
        for link in self.laying_order() {
            match self.find_route(link, u32::MAX) {
                Some(route) => self.lay(link, route),
                None => self.make_way_for(link),
            }
            let is_tangled = self.grid.crossings > most_crossings || self.detours() > most_detours;
            if self.routes[link].is_empty() || is_tangled {
                return false;
            }
        }
        true
    }

    /// Tries for better routes until none is found, or the effort has reached `most_effort`.
    pub fn tidy(&mut self, most_effort: usize) {
        for _ in 0..TIDYING_ROUNDS {
            let clutter_before = self.clutter;
            for link in self.laying_order().into_iter().rev() {
                if self.effort < most_effort && self.is_crooked(link) {
                    self.straighten(link);
                }
            }
            if self.clutter == clutter_before {
                return;
            }
        }
    }

    /// Keeps `room` clear of lines, and moves those that pass through it. Returns false, and
    /// changes nothing, if that would add `allowance` or more to the clutter.
    pub fn reserve(&mut self, room: CellRect, allowance: u32) -> bool {
        let in_the_way = self.links_through(room);
        let clutter_before = self.clutter;
        let old_routes = self.lift_all(&in_the_way);
        let old_ground: Vec<Ground> = room.cells().map(|cell| self.grid.ground(cell)).collect();
        for cell in room.cells() {
            self.grid.set_ground(cell, Ground::Reserved);
        }
        self.tolls.update_area(&self.grid, room);
        if self.lay_within(&in_the_way, clutter_before + allowance) {
            return true;
        }

        for (cell, ground) in room.cells().zip(old_ground) {
            self.grid.set_ground(cell, ground);
        }
        self.tolls.update_area(&self.grid, room);
        self.restore(&in_the_way, old_routes, clutter_before);
        false
    }

    /// The clutter beyond the plain distances between linked nodes, by which a picture that is
    /// spread out can be compared with a cramped one.
    pub fn detours(&self) -> u32 {
        let laid = (0..self.links.len()).filter(|&link| !self.routes[link].is_empty());
        let distance: u32 =
            laid.map(|link| self.ends(link)).map(|[from, to]| from.distance(to)).sum();
        self.clutter.saturating_sub(COLUMN_COST * distance)
    }

    /// Doubles have no way round anything, so they go first. Then come links that can be straight,
    /// and within each kind the short ones.
    fn laying_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.links.len()).collect();
        order.order_by_key(|&link| {
            let [from, to] = self.ends(link);
            (!self.is_double(link), !self.can_be_straight(link), from.distance(to))
        });
        order
    }

    fn ends(&self, link: usize) -> [CellRect; 2] {
        self.links[link].map(|node| self.nodes[node])
    }

    fn is_double(&self, link: usize) -> bool {
        let [first, second] = self.links[link];
        first == second
    }

    fn can_be_straight(&self, link: usize) -> bool {
        let [from, to] = self.ends(link).map(CellRect::middle);
        from[0] == to[0] || from[1] == to[1]
    }

    /// About what a link would cost with nothing in its way.
    fn least_cost(&self, link: usize) -> u32 {
        let [from, to] = self.ends(link);
        let length = COLUMN_COST * from.distance(to);
        if self.can_be_straight(link) { length } else { length + BEND_COST }
    }

    /// Whether a link crosses or hugs another, or bends more than the places of its nodes call for.
    fn is_crooked(&self, link: usize) -> bool {
        let route = &self.routes[link];
        let bends = route.iter().filter(|step| step.piece.is_corner()).count();
        let fewest_bends = if self.can_be_straight(link) { 0 } else { 1 };
        let crosses = route.iter().any(|step| self.grid.lines(step.cell) == LineUse::Crossing);
        !self.is_double(link) && (crosses || self.hugs_another(link) || bends > fewest_bends)
    }

    fn hugs_another(&self, link: usize) -> bool {
        self.routes[link].iter().any(|&step| is_hemmed_in(&self.grid, step))
    }

    fn find_route(&mut self, link: usize, most_cost: u32) -> Option<Route> {
        let ends = self.ends(link);
        if self.is_double(link) {
            arch(&self.grid, ends[0], self.arch_side(link))
        } else {
            let is_centred = !self.gives_way[link];
            let request = WireRequest { ends, has_arrow: self.has_arrows, is_centred, most_cost };
            wire(&self.grid, &self.tolls, request, &mut self.effort)
        }
    }

    /// A double goes on the side of its node from which fewer links leave, or over it on a tie.
    fn arch_side(&self, double: usize) -> ArchSide {
        let [node, _] = self.links[double];
        let row_of = |node: usize| self.nodes[node].middle()[1];
        let mut more_below = 0;
        for &[a, b] in self.links.iter().filter(|link| link.contains(&node)) {
            let neighbour = if a == node { b } else { a };
            more_below += (row_of(neighbour) - row_of(node)).signum();
        }
        if more_below >= 0 { ArchSide::Over } else { ArchSide::Under }
    }

    /// Lays a blocked link, if the lines round one of its ends can be moved for it.
    fn make_way_for(&mut self, link: usize) {
        for end in self.ends(link) {
            let mut rivals = self.links_through(end.grown().grown());
            for _ in 0..2 {
                if self.give_first_choice(link, &rivals, u32::MAX) {
                    return;
                }
                rivals.reverse();
            }
        }
    }

    /// Lets a link choose before those that it crosses, and then before those at each of its ends.
    fn straighten(&mut self, link: usize) {
        self.gives_way[link] = self.hugs_another(link) && !self.can_be_straight(link);
        let crossed = self.links_crossed_by(link);
        self.give_first_choice(link, &crossed, self.clutter);
        for node in self.links[link] {
            if self.is_crooked(link) {
                let rivals = self.rivals_at(node);
                self.give_first_choice(link, &rivals, self.clutter);
            }
        }
    }

    fn links_through(&self, area: CellRect) -> Vec<usize> {
        let passes = |route: &Route| route.iter().any(|step| area.contains(step.cell));
        (0..self.links.len()).filter(|&link| passes(&self.routes[link])).collect()
    }

    fn links_crossed_by(&self, link: usize) -> Vec<usize> {
        let mut crossed = Vec::new();
        for step in &self.routes[link] {
            if self.grid.lines(step.cell) == LineUse::Crossing {
                crossed.extend(self.links_through(CellRect::of_cell(step.cell)));
            }
        }
        crossed.sort_unstable();
        crossed.dedup();
        crossed
    }

    /// The links of a node that may have a better way to go.
    fn rivals_at(&self, node: usize) -> Vec<usize> {
        let is_bent = |link: usize| self.routes[link].iter().any(|step| step.piece.is_corner());
        let at_node = (0..self.links.len()).filter(|&link| self.links[link].contains(&node));
        at_node.filter(|&link| is_bent(link) || self.hugs_another(link)).collect()
    }

    /// Lays `link` afresh, and then its rivals. Returns false, and changes nothing, unless they all
    /// find a way and the clutter stays below `limit`.
    fn give_first_choice(&mut self, link: usize, rivals: &[usize], limit: u32) -> bool {
        let mut links = vec![link];
        links.extend(rivals.iter().filter(|&&rival| rival != link));
        let clutter_before = self.clutter;
        let old_routes = self.lift_all(&links);
        let is_better = self.lay_within(&links, limit);
        if !is_better {
            self.restore(&links, old_routes, clutter_before);
        }
        is_better
    }

    /// Lays links in turn. Returns false at the first that is blocked or brings the clutter to `limit`.
    fn lay_within(&mut self, links: &[usize], limit: u32) -> bool {
        let mut still_to_pay: u32 = links.iter().map(|&link| self.least_cost(link)).sum();
        for &link in links {
            still_to_pay -= self.least_cost(link);
            let most_cost = limit.saturating_sub(self.clutter + still_to_pay);
            let Some(route) = self.find_route(link, most_cost) else { return false };
            self.lay(link, route);
            if self.clutter >= limit {
                return false;
            }
        }
        true
    }

    fn lay(&mut self, link: usize, route: Route) {
        self.clutter += route_cost(&self.grid, &route);
        self.grid.lay(&route);
        self.tolls.update_along(&self.grid, &route);
        self.routes[link] = route;
    }

    /// Takes links up, and returns the routes that they had.
    fn lift_all(&mut self, links: &[usize]) -> Vec<Route> {
        let mut lifted = Vec::new();
        for &link in links {
            let route = mem::take(&mut self.routes[link]);
            self.grid.lift(&route);
            self.tolls.update_along(&self.grid, &route);
            self.clutter = self.clutter.saturating_sub(route_cost(&self.grid, &route));
            lifted.push(route);
        }
        lifted
    }

    fn restore(&mut self, links: &[usize], routes: Vec<Route>, clutter: u32) {
        self.lift_all(links);
        for (&link, route) in links.iter().zip(routes) {
            self.lay(link, route);
        }
        self.clutter = clutter;
    }
}
