//! Where a figure's nodes and links go on a grid of cells. This depends on no role, so stepping
//! through a search reuses it, and the picture holds still.

use std::rc::Rc;

use super::routing::{Board, Cell, Piece, Route, Seat};
use crate::figure::layout::geometry::crossings;

const KEPT: usize = 6;
const MOST_BOXED: usize = 64;
/// Boxes read better from afar, and may add this much clutter.
const BOXES_ARE_WORTH: usize = 12;
/// With more links than this, no grid is worth trying.
const MOST_LINKS: usize = 200;

#[derive(PartialEq)]
pub struct Sketch {
    pub size: Cell,
    /// Each node's middle, and the width of its label.
    pub nodes: Vec<(Cell, i32)>,
    pub links: Vec<[usize; 2]>,
}

pub struct Plan {
    pub seats: Vec<Seat>,
    pub routes: Vec<Route>,
    pub board: Board,
    /// How often straight lines between the nodes would cross.
    pub tangles: usize,
}

/// The latest plans. `None` is for a figure that would be a tangle.
#[derive(Default)]
pub struct Plans(Vec<(Sketch, Option<Rc<Plan>>)>);

impl Plans {
    pub fn get(&mut self, sketch: Sketch) -> Option<Rc<Plan>> {
        let known =
            self.0.iter().position(|(other, _)| *other == sketch).map(|at| self.0.remove(at).1);
        let plan = known.unwrap_or_else(|| sketch.plan().map(Rc::new));
        self.0.insert(0, (sketch, plan.clone()));
        self.0.truncate(KEPT);
        plan
    }
}

impl Plan {
    fn clutter(&self) -> usize {
        let count = |wanted: fn(&Piece) -> bool| {
            self.routes.iter().flatten().filter(|(_, piece)| wanted(piece)).count()
        };
        40 * self.board.crossings.saturating_sub(self.tangles)
            + 6 * count(|piece| matches!(piece, Piece::Corner(_)))
            + count(|piece| *piece == Piece::Tread) / if self.tangles > 0 { 20 } else { 2 }
    }
}

impl Sketch {
    fn plan(&self) -> Option<Plan> {
        let mut pairs = self.links.clone();
        pairs.dedup();
        pairs.retain(|[a, b]| a != b);
        // A graph this dense has many crossings however it is drawn.
        if self.links.len() > MOST_LINKS
            || pairs.len() > 10 && 2 * pairs.len() >= 5 * self.nodes.len()
        {
            return None;
        }
        let spots: Vec<_> = self.nodes.iter().map(|&(middle, _)| middle.map(f64::from)).collect();
        let tangles = crossings(&spots, &pairs);
        let most = 6 + self.size[1] as usize / 6;
        (tangles <= most).then_some(())?;
        let best = |seats: Vec<Seat>| {
            let slopes: &[i32] =
                if self.links.len() > 40 { &[2] } else { &[1, if tangles > 0 { 9 } else { 5 }] };
            let plans = slopes.iter().filter_map(|&flattest| {
                Some((flattest, self.routed(&seats, flattest, [tangles, most])?))
            });
            // Lines that cross where they were placed are meant to, as in the envelope.
            plans
                .min_by_key(|(flattest, plan)| (tangles > 0 && *flattest == 1, plan.clutter()))
                .map(|(_, plan)| plan)
        };
        let boxed = self.boxed().and_then(best);
        if boxed.as_ref().is_some_and(|plan| plan.clutter() <= BOXES_ARE_WORTH) {
            return boxed;
        }
        let plans = [(boxed, 0), (self.bare().and_then(best), BOXES_ARE_WORTH)]
            .into_iter()
            .filter_map(|(plan, cost)| Some((plan?, cost)));
        plans.min_by_key(|(plan, cost)| plan.clutter() + cost).map(|(plan, _)| plan)
    }

    fn seat(&self, [x, y]: Cell, size: Cell) -> Seat {
        let corner = [x - size[0] / 2, y - size[1] / 2];
        Seat {
            corner: [0, 1].map(|axis| corner[axis].min(self.size[axis] - size[axis]).max(0)),
            size,
        }
    }

    /// A box round each label, if there is room for that without moving any.
    fn boxed(&self) -> Option<Vec<Seat>> {
        let seats: Vec<Seat> =
            self.nodes.iter().map(|&(middle, label)| self.seat(middle, [label + 4, 3])).collect();
        let is_clear = |(index, seat): (usize, &Seat)| {
            seats[..index]
                .iter()
                .map(|other| seat.gaps(*other))
                .all(|[across, down]| across >= 4 || down >= 2 || across >= 1 && down >= 1)
        };
        (seats.len() <= MOST_BOXED && self.size[1] >= 7 && seats.iter().enumerate().all(is_clear))
            .then_some(seats)
    }

    /// A label that would touch an earlier one moves to the nearest place where it does not.
    fn bare(&self) -> Option<Vec<Seat>> {
        let mut moves: Vec<Cell> = (-2..=2).flat_map(|y| (-5..=5).map(move |x| [x, y])).collect();
        moves.sort_by_key(|[x, y]| x.abs() + 4 * y.abs());
        let mut seats: Vec<Seat> = Vec::new();
        for &([x, y], label) in &self.nodes {
            let is_clear = |seat: &Seat| {
                seats
                    .iter()
                    .map(|other| seat.gaps(*other))
                    .all(|[across, down]| across >= 1 || down >= 1)
            };
            let free = moves
                .iter()
                .map(|by| self.seat([x + by[0], y + by[1]], [label + 2, 1]))
                .find(is_clear)?;
            seats.push(free);
        }
        Some(seats)
    }

    fn routed(
        &self,
        seats: &[Seat],
        flattest: i32,
        [tangles, most_crossings]: [usize; 2],
    ) -> Option<Plan> {
        let (mut board, mut routes) =
            (Board::new(self.size, seats), vec![Route::new(); self.links.len()]);
        let ends = |link: usize| self.links[link].map(|node| seats[node]);
        let is_aligned = |link: usize| {
            ends(link)[0].gaps(ends(link)[1]).iter().zip([-1, 0]).any(|(&gap, most)| gap < most)
        };
        let is_repeat = |link: usize| link > 0 && self.links[link - 1] == self.links[link];
        let is_double = |link: usize| self.links[link][0] == self.links[link][1];
        let mut order: Vec<usize> = (0..self.links.len()).collect();
        order.sort_by_key(|&link| {
            let [across, down] = ends(link)[0].gaps(ends(link)[1]);
            (!is_double(link), is_repeat(link), !is_aligned(link), across.max(0) + 2 * down.max(0))
        });
        // Slants have no way round anything, so they go before the lines that bend.
        for bends in [false, true] {
            for &link in &order {
                let route = match bends {
                    _ if !routes[link].is_empty() => None,
                    _ if is_double(link) => {
                        Some(board.arch(ends(link)[0], self.has_more_below(self.links[link][0]))?)
                    }
                    true => Some(board.wire(ends(link))?),
                    false if is_repeat(link) => None,
                    false if is_aligned(link) => board
                        .wire(ends(link))
                        .filter(|route| route.iter().all(|(_, piece)| *piece == route[0].1)),
                    false => board.slant(ends(link), flattest),
                };
                if let Some(route) = route {
                    board.lay(&route);
                    routes[link] = route;
                }
                (board.crossings <= most_crossings).then_some(())?;
            }
        }
        Some(Plan { seats: seats.to_vec(), routes, board, tangles })
    }

    fn has_more_below(&self, node: usize) -> bool {
        let others =
            self.links.iter().filter(|link| link.contains(&node)).map(|&[a, b]| a ^ b ^ node);
        others.map(|other| (self.nodes[other].0[1] - self.nodes[node].0[1]).signum()).sum::<i32>()
            >= 0
    }
}
