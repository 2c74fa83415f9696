//! Links as lines of cells: straight where they can be, else slanted, else round corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub type Cell = [i32; 2];

const WAYS: [Cell; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// Costs, in columns of plain line.
const BEND: u32 = 5;
const BRUSH: u32 = 5;
const CROSSING: u32 = 60;
/// How far a line may stray outside the box round its ends.
const DETOUR: Cell = [12, 5];

/// The cells that a node takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub corner: Cell,
    pub size: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Across,
    Down,
    /// Top left, top right, bottom left or bottom right.
    Corner(usize),
    /// `╲`
    Falling,
    /// `╱`
    Rising,
    /// `_`, which carries a slant on to its next row.
    Tread,
}

/// From a link's first end to its second.
pub type Route = Vec<(Cell, Piece)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Free,
    /// Next to a node, where a line that is only passing would seem to touch it.
    Beside,
    Taken,
    Line(Piece),
}

#[derive(Clone)]
pub struct Board {
    pub size: Cell,
    cells: Vec<Use>,
    pub crossings: usize,
}

impl Seat {
    pub fn last(self) -> Cell {
        [0, 1].map(|axis| self.corner[axis] + self.size[axis] - 1)
    }

    pub fn middle(self) -> Cell {
        [0, 1].map(|axis| self.corner[axis] + self.size[axis] / 2)
    }

    /// The empty columns and rows between two seats. Overlap is negative.
    pub fn gaps(self, other: Self) -> Cell {
        [0, 1].map(|axis| {
            (self.corner[axis] - other.last()[axis]).max(other.corner[axis] - self.last()[axis]) - 1
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.corner[1]..=self.last()[1])
            .flat_map(move |y| (self.corner[0]..=self.last()[0]).map(move |x| [x, y]))
    }

    /// The cells at which a line may leave, each with its way out and its cost.
    fn ports(self) -> impl Iterator<Item = (Cell, usize, u32)> {
        let ([left, top], [right, bottom], [x, y]) = (self.corner, self.last(), self.middle());
        let inset = i32::from(self.size[1] > 1);
        let ends = (left + inset..=right - inset).flat_map(move |at| {
            let cost = 2 * at.abs_diff(x).min(2);
            [([at, bottom + 1], 1, cost), ([at, top - 1], 3, cost)]
        });
        [([right + 1, y], 0, 0), ([left - 1, y], 2, 0)].into_iter().chain(ends)
    }
}

impl Board {
    pub fn new(size: Cell, seats: &[Seat]) -> Self {
        let mut board =
            Self { size, cells: vec![Use::Free; (size[0] * size[1]) as usize], crossings: 0 };
        for seat in seats {
            let around =
                Seat { corner: seat.corner.map(|at| at - 1), size: seat.size.map(|side| side + 2) };
            around.cells().for_each(|cell| board.set(cell, Use::Beside));
        }
        seats.iter().flat_map(|seat| seat.cells()).for_each(|cell| board.set(cell, Use::Taken));
        board
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        ((0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y))
            .then(|| (y * self.size[0] + x) as usize)
    }

    pub fn at(&self, cell: Cell) -> Use {
        self.index(cell).map_or(Use::Taken, |index| self.cells[index])
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        matches!(self.at(cell), Use::Free | Use::Beside)
    }

    pub fn set(&mut self, cell: Cell, now: Use) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = now;
        }
    }

    pub fn lay(&mut self, route: &Route) {
        let mut was_crossing = false;
        for &(cell, piece) in route {
            let is_crossing = !self.is_empty(cell);
            self.crossings += usize::from(is_crossing && !was_crossing);
            was_crossing = is_crossing;
            self.set(cell, if is_crossing { Use::Taken } else { Use::Line(piece) });
        }
    }

    /// A double: an arch over its node, or under it.
    pub fn arch(&self, seat: Seat, prefers_top: bool) -> Option<Route> {
        let (x, rows) = (seat.middle()[0], [(seat.corner[1] - 1, 0), (seat.last()[1] + 1, 2)]);
        let arch = |(y, corner): (i32, usize)| {
            vec![
                ([x - 1, y], Piece::Corner(corner)),
                ([x, y], Piece::Across),
                ([x + 1, y], Piece::Corner(corner + 1)),
            ]
        };
        let sides = if prefers_top { rows } else { [rows[1], rows[0]] };
        sides.map(arch).into_iter().find(|route| route.iter().all(|&(cell, _)| self.is_empty(cell)))
    }

    /// A slanted line that moves at most `flattest` columns a row.
    pub fn slant(&self, ends: [Seat; 2], flattest: i32) -> Option<Route> {
        let is_flipped = ends[0].corner[1] > ends[1].corner[1];
        let [upper, lower] = if is_flipped { [ends[1], ends[0]] } else { ends };
        let (rows, apart) = (upper.gaps(lower)[1], lower.middle()[0] - upper.middle()[0]);
        // Each end may leave from just past the middle of its node, out to just past its corner.
        let slack = upper.size[0] / 2 + lower.size[0] / 2;
        let columns = (apart.abs() - 1 - slack).max(rows);
        // One that is too steep ends in an upright run.
        let upright = (rows + 1 - apart.abs()).max(0);
        if rows < 1
            || upright > if flattest > 1 { rows / 2 } else { 0 }
            || columns > rows + (rows - 1).max(1) * (flattest - 1)
        {
            return None;
        }
        let inset =
            ((apart.abs() - 1 - columns).max(0) * (upper.size[0] / 2) + slack / 2) / slack.max(1);
        let (sign, mut route) = (apart.signum(), Route::new());
        let column = |row: i32| {
            if rows == 1 {
                row * columns
            } else {
                (row * (columns - 1) + (rows - 1) / 2) / (rows - 1)
            }
        };
        for row in 0..rows {
            let cell = |step: i32| {
                [upper.middle()[0] + sign * (1 + inset + step), upper.last()[1] + 1 + row]
            };
            if row >= rows - upright {
                route.push((cell(apart.abs() - 1), Piece::Down));
                continue;
            }
            route.push((cell(column(row)), if sign > 0 { Piece::Falling } else { Piece::Rising }));
            route.extend(
                (column(row) + 1..column(row + 1).min(columns))
                    .map(|step| (cell(step), Piece::Tread)),
            );
        }
        let is_near = |cell: Cell| {
            ends.iter().any(|end| {
                end.gaps(Seat { corner: cell, size: [1, 1] }).iter().all(|&gap| gap <= 0)
            })
        };
        let is_open = |&(cell, piece): &(Cell, Piece)| match self.at(cell) {
            Use::Free => true,
            Use::Beside => is_near(cell),
            Use::Line(other) => {
                !is_near(cell)
                    && (other != piece || piece == Piece::Tread)
                    && !matches!(other, Piece::Corner(_))
            }
            Use::Taken => false,
        };
        if is_flipped {
            route.reverse();
        }
        (route.iter().all(is_open)
            && route.iter().filter(|&&(cell, _)| !self.is_empty(cell)).count() as i32
                <= flattest + 2)
            .then_some(route)
    }

    /// The cheapest line of level and upright runs, by A*.
    pub fn wire(&self, [from, to]: [Seat; 2]) -> Option<Route> {
        let low = [0, 1].map(|axis| (from.corner[axis].min(to.corner[axis]) - DETOUR[axis]).max(0));
        let high = [0, 1].map(|axis| {
            (from.last()[axis].max(to.last()[axis]) + DETOUR[axis]).min(self.size[axis] - 1)
        });
        let columns = high[0] - low[0] + 1;
        let state =
            |[x, y]: Cell, way: usize| 4 * ((y - low[1]) * columns + x - low[0]) as usize + way;
        // For each cell and way of entering it: the least cost, and the way into the cell before.
        let mut best = vec![(u32::MAX, None); state(high, 4)];
        let entry = |cell: Cell, way: usize| match self.at(cell) {
            _ if (0..2).any(|axis| !(low[axis]..=high[axis]).contains(&cell[axis])) => None,
            // Upright lines side by side would look like one double line.
            Use::Free | Use::Beside
                if [-1, 1]
                    .iter()
                    .any(|by| self.at([cell[0] + by, cell[1]]) == Use::Line(Piece::Down))
                    && way % 2 == 1 =>
            {
                Some(2 * BRUSH)
            }
            Use::Free => Some(0),
            Use::Beside => Some(BRUSH),
            Use::Line(Piece::Across | Piece::Tread) if way.is_multiple_of(2) => None,
            Use::Line(Piece::Down) if way % 2 == 1 => None,
            Use::Line(Piece::Corner(_)) | Use::Taken => None,
            Use::Line(_) => Some(CROSSING),
        };
        let ahead = |cell: Cell| {
            let [across, down] =
                to.gaps(Seat { corner: cell, size: [1, 1] }).map(|gap| gap.max(0) as u32);
            across + 2 * down
        };
        let exits: Vec<_> = to.ports().filter(|&(cell, ..)| self.is_empty(cell)).collect();
        let (mut queue, mut found) = (BinaryHeap::new(), None::<(u32, Cell, usize, usize)>);
        for (cell, way, cost) in
            from.ports().filter(|&(cell, ..)| self.is_empty(cell) && !exits.is_empty())
        {
            let cost = cost + entry(cell, way).unwrap_or(0);
            best[state(cell, way)] = (cost, None);
            queue.push(Reverse((cost + ahead(cell), cost, cell, way)));
        }
        while let Some(Reverse((estimate, cost, cell, way))) = queue.pop() {
            if found.is_some_and(|found| found.0 <= estimate) {
                break;
            }
            if cost > best[state(cell, way)].0 {
                continue;
            }
            for turn in [way, (way + 1) % 4, (way + 3) % 4]
                .into_iter()
                .filter(|&turn| turn == way || self.is_empty(cell))
            {
                let (cost, next) = (
                    cost + if turn == way { 0 } else { BEND },
                    [cell[0] + WAYS[turn][0], cell[1] + WAYS[turn][1]],
                );
                if let Some(&(.., extra)) =
                    exits.iter().find(|&&(port, out, _)| port == cell && out == (turn + 2) % 4)
                {
                    found = found.filter(|found| found.0 <= cost + extra).or(Some((
                        cost + extra,
                        cell,
                        way,
                        turn,
                    )));
                }
                let cost = entry(next, turn).map(|extra| cost + extra + 1 + turn as u32 % 2);
                if let Some(cost) = cost.filter(|&cost| cost < best[state(next, turn)].0) {
                    best[state(next, turn)] = (cost, Some(way));
                    queue.push(Reverse((cost + ahead(next), cost, next, turn)));
                }
            }
        }
        let (_, cell, way, out) = found?;
        let back = |&(cell, way, _): &(Cell, usize, usize)| {
            Some(([cell[0] - WAYS[way][0], cell[1] - WAYS[way][1]], best[state(cell, way)].1?, way))
        };
        let mut route: Route = std::iter::successors(Some((cell, way, out)), back)
            .map(|(cell, way, out)| (cell, piece(way, out)))
            .collect();
        route.reverse();
        Some(route)
    }
}

/// The piece that is entered going one way, and left going another.
fn piece(entered: usize, left: usize) -> Piece {
    let has_arm = |way: usize| left == way || (entered + 2) % 4 == way;
    match entered == left {
        true if entered.is_multiple_of(2) => Piece::Across,
        true => Piece::Down,
        false => Piece::Corner(2 * usize::from(has_arm(3)) + usize::from(has_arm(2))),
    }
}
