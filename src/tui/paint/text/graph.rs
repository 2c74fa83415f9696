//! A figure as nodes and lines.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::plan::Sketch;
use super::routing::{Board, Cell, Piece, Route, Seat, Use};
use super::{lines, marked};
use crate::figure::{Edge, Figure, Framing, Mark, Node, Projection, Role, Stroke};
use crate::puzzle::Kind;
use crate::search::Pick;
use crate::tui::paint::{Canvas, Ink, Lens, Painter, Target, ink};

/// A cell is about twice as tall as it is wide.
const CELL: [f64; 2] = [1.0, 2.0];
const MOST_LABELLED: usize = 14;

/// The part of a grid that shows in an area of the screen.
struct Window<'a, 'b> {
    painter: &'a mut Painter<'b>,
    area: Rect,
    corner: Cell,
    board: Board,
    /// The captions so far, which must not run together.
    words: Vec<Seat>,
}

/// Draws nothing, and returns false, if the figure would be a tangle.
pub fn draw(painter: &mut Painter, area: Rect, figure: &Figure, lens: Lens) -> bool {
    let [whole, corner] = lens
        .camera
        .window([f64::from(area.width), f64::from(area.height)])
        .map(|pair| pair.map(f64::round));
    let longest = if figure.nodes.len() <= 8 { whole[0] / 5.0 } else { whole[0] / 10.0 }
        .clamp(3.0, 24.0) as usize;
    let labels: Vec<Ink> =
        figure.nodes.iter().map(|node| ink(&node.label, node.role).within(longest)).collect();
    let widest = labels.iter().map(|label| label.text.width()).max().unwrap_or(1).max(2) as f64;
    let has_captions = figure.kind == Kind::Dominoes && area.height >= 11;
    let margin = match (figure.nodes.len(), lens.framing) {
        (..=16, _) if has_captions => {
            [widest / 2.0 + 6.5, if area.height > 11 { 5.0 } else { 3.0 }]
        }
        (..=16, Framing::Fitted) if area.height >= 11 => [widest / 2.0 + 3.5, 3.0],
        _ => [widest / 2.0 + 1.5, 1.0],
    };
    let projection = Projection::new(
        lens.framing,
        &figure.places(),
        [whole[0] * CELL[0], whole[1] * CELL[1]],
        margin,
    );
    let cell_of = |point| {
        [0, 1].map(|axis| (projection.place(point)[axis] / CELL[axis] + 1e-3).floor() as i32)
    };
    let seen = projection.seen_from([corner[0] * CELL[0], corner[1] * CELL[1]]);
    painter.hits.canvas = Some(Canvas { area, projection: seen, cell: CELL });
    let sketch = Sketch {
        size: whole.map(|side| side as i32),
        nodes: figure
            .nodes
            .iter()
            .zip(&labels)
            .map(|(node, label)| (cell_of(node.at), label.text.width().max(1) as i32))
            .collect(),
        links: figure.edges.iter().map(Edge::span).collect(),
    };
    let Some(plan) = painter.easel.plans.get(sketch) else { return false };
    let mut window = Window {
        painter,
        area,
        corner: corner.map(|at| at as i32),
        board: plan.board.clone(),
        words: Vec::new(),
    };
    for ((node, label), &seat) in figure.nodes.iter().zip(labels).zip(&plan.seats) {
        window.node(node, label, seat, figure.kind);
    }
    let mut edges: Vec<(&Edge, &Route)> = figure.edges.iter().zip(&plan.routes).collect();
    edges.sort_by_key(|(edge, _)| (edge.is_selected, edge.stroke));
    // A finished chain needs no weight to tell it from anything, and slants are finer without.
    let is_all_bold = figure.kind == Kind::Dominoes
        && figure.edges.iter().all(|edge| edge.stroke == Stroke::Bold);
    for (edge, route) in &edges {
        let stroke = if is_all_bold { Stroke::Plain } else { edge.stroke };
        window.edge(
            &Edge { stroke, ..(*edge).clone() },
            route,
            edge.span().map(|end| plan.seats[end]),
        );
    }
    let is_crowded = figure.edges.len() > MOST_LABELLED || plan.tangles > 0 && area.height < 20;
    for (edge, route) in
        edges.iter().rev().filter(|(edge, _)| !is_crowded || edge.is_selected || edge.copies[0] > 1)
    {
        let mut places: Vec<usize> = (0..route.len()).collect();
        places.sort_by_key(|place| (2 * place + 1).abs_diff(route.len()));
        let seats =
            places.into_iter().take(9).map(|place| Seat { corner: route[place].0, size: [1, 1] });
        window
            .beside(&Vec::from_iter(edge.label().map(|label| (label, edge.role))), seats.collect());
    }
    figure
        .nodes
        .iter()
        .zip(&plan.seats)
        .for_each(|(node, &seat)| window.beside(&node.captions(), vec![seat]));
    if let Some((from, to)) = figure.tether {
        window.tether(plan.seats[from].middle(), cell_of(to));
    }
    true
}

impl Window<'_, '_> {
    fn position(&self, cell: Cell) -> Option<Position> {
        let offset = |axis: usize, start: u16| {
            u16::try_from(cell[axis] - self.corner[axis]).ok()?.checked_add(start)
        };
        Some(Position::new(offset(0, self.area.x)?, offset(1, self.area.y)?))
            .filter(|&at| self.area.contains(at))
    }

    fn put(&mut self, cell: Cell, letter: char, role: Role, pick: Option<Pick>) {
        if let Some(at) = self.position(cell) {
            self.painter.put(at, letter, role);
            self.painter
                .hits
                .regions
                .extend(pick.map(|pick| (Rect::new(at.x, at.y, 1, 1), Target::Pick(pick))));
        }
    }

    fn write(&mut self, cell: Cell, ink: Ink) {
        if let Some(at) = self.position(cell) {
            self.painter.line(Rect::new(at.x, at.y, self.area.right() - at.x, 1), &[ink]);
        }
    }

    fn node(&mut self, node: &Node, label: Ink, seat: Seat, kind: Kind) {
        let ([left, top], [right, bottom], pick) =
            (seat.corner, seat.last(), Pick::Vertex(node.vertex));
        let is_boxed = top < bottom;
        let [across, down, corners @ ..] = match kind {
            _ if node.mark == Mark::Fault => lines(Stroke::Bold),
            Kind::Rings => lines(Stroke::Plain),
            Kind::Dominoes => ['─', '│', '┌', '┐', '└', '┘'],
        };
        for cell @ [x, y] in seat.cells().filter(|_| is_boxed) {
            let letter = match (x == left || x == right, y == top || y == bottom) {
                (true, true) => corners[2 * usize::from(y == bottom) + usize::from(x == right)],
                (true, false) => down,
                (false, true) if node.mark == Mark::Opened && y == top && x == seat.middle()[0] => {
                    ' '
                }
                (false, _) => across,
            };
            self.put(cell, letter, node.role, Some(pick));
        }
        let text = marked(&label.text, node.mark);
        let role =
            if node.is_selected && node.role == Role::Strong { Role::Accent } else { node.role };
        let label =
            ink(text, role).reversed_if(node.is_selected).verbatim_if(!label.text.ends_with('…'));
        self.write([left + i32::from(is_boxed), seat.middle()[1]], label.hits(Target::Pick(pick)));
    }

    fn edge(&mut self, edge: &Edge, route: &Route, ends: [Seat; 2]) {
        let (glyphs, pick) = (lines(edge.stroke), Some(edge.pick));
        let has_treads = route.iter().any(|&(_, piece)| piece == Piece::Tread);
        for (place, &(cell @ [x, y], piece)) in route.iter().enumerate() {
            let letter = match (piece, edge.stroke) {
                (Piece::Across, _) => glyphs[0],
                (Piece::Down, _) => glyphs[1],
                (Piece::Corner(corner), _) => glyphs[2 + corner],
                (Piece::Tread, Stroke::Dashed) if place % 2 == 1 => ' ',
                (Piece::Falling | Piece::Rising, Stroke::Dashed)
                    if place % 2 == 1 && !has_treads =>
                {
                    '·'
                }
                (Piece::Tread, Stroke::Bold) => '▄',
                (Piece::Falling, Stroke::Bold) => '▚',
                (Piece::Rising, Stroke::Bold) => '▞',
                (Piece::Tread, _) => '_',
                _ if self.board.at(cell) == Use::Taken => '╳',
                (Piece::Falling, _) => '╲',
                (Piece::Rising, _) => '╱',
            };
            self.put(cell, letter, edge.role, pick);
            let is_near_a_box = |twin: Cell| {
                ends.iter().any(|end| end.gaps(Seat { corner: twin, size: [1, 1] })[1] < 0)
            };
            if edge.stroke == Stroke::Double && matches!(piece, Piece::Falling | Piece::Rising) {
                let twins = [[x + 1, y], [x - 1, y]]
                    .into_iter()
                    .find(|&twin| self.board.is_empty(twin) && !is_near_a_box(twin));
                if let Some(twin) = twins {
                    self.put(twin, letter, edge.role, pick);
                    self.board.set(twin, Use::Taken);
                }
            }
        }
        if edge.is_directed {
            self.arrowhead(edge, route, ends);
        }
    }

    fn arrowhead(&mut self, edge: &Edge, route: &Route, ends: [Seat; 2]) {
        let is_plain = |&place: &usize| matches!(self.board.at(route[place].0), Use::Line(piece) if !matches!(piece, Piece::Corner(_) | Piece::Tread));
        let Some(place) =
            (0..route.len()).filter(is_plain).min_by_key(|place| (2 * place).abs_diff(route.len()))
        else {
            return;
        };
        let before = place.checked_sub(1).map_or(ends[0].middle(), |before| route[before].0);
        let after = route.get(place + 1).map_or(ends[1].middle(), |next| next.0);
        let [is_right, is_down] =
            [0, 1].map(|axis| (after[axis] > before[axis]) == (edge.ends == edge.span()));
        let heads = match route[place].1 {
            Piece::Across => ['◀', '▶'],
            Piece::Down => {
                if is_down {
                    ['▼'; 2]
                } else {
                    ['▲'; 2]
                }
            }
            Piece::Falling => ['↖', '↘'],
            _ => ['↙', '↗'],
        };
        self.put(route[place].0, heads[usize::from(is_right)], edge.role, Some(edge.pick));
    }

    /// Writes the fullest of `texts` that fits in empty cells next to one of the `seats`.
    fn beside(&mut self, texts: &[(String, Role)], seats: Vec<Seat>) {
        let tries = texts.iter().flat_map(|text| seats.iter().map(move |seat| (text, seat)));
        let mut places = tries.flat_map(|(text, seat)| {
            let (width, [left, top], [right, bottom], [x, y]) =
                (text.0.width() as i32, seat.corner, seat.last(), seat.middle());
            let (gap, centred) = (i32::from(left < right), x - width / 2);
            let (before, after) = (left - width - gap, right + 1 + gap);
            let sides = [[centred, top - 1], [centred, bottom + 1], [after, y], [before, y]];
            let corners = [
                [after, top],
                [before, top],
                [after, bottom],
                [before, bottom],
                [right, top - 1],
                [left + 1 - width, top - 1],
                [right, bottom + 1],
                [left + 1 - width, bottom + 1],
            ];
            let corners = corners.into_iter().filter(move |_| left < right);
            sides
                .into_iter()
                .chain(corners)
                .map(move |corner| (text, Seat { corner, size: [width, 1] }))
        });
        let is_free = |seat: &Seat| {
            let flanks =
                [[seat.corner[0] - 1, seat.corner[1]], [seat.last()[0] + 1, seat.corner[1]]];
            let is_word = |cell: Cell| {
                self.board.at(cell) == Use::Taken && (0..self.board.size[0]).contains(&cell[0])
            };
            seat.cells().all(|cell| self.board.is_empty(cell))
                && !flanks.into_iter().any(is_word)
                && !self.words.iter().any(|word| matches!(word.gaps(*seat), [..3, ..0]))
        };
        if let Some(((text, role), seat)) = places.find(|(_, seat)| is_free(seat)) {
            seat.cells().for_each(|cell| self.board.set(cell, Use::Taken));
            self.words.push(seat);
            self.write(seat.corner, ink(text, *role));
        }
    }

    fn tether(&mut self, from: Cell, to: Cell) {
        let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1);
        for step in 1..=steps {
            let cell = [0, 1].map(|axis| {
                from[axis] + (2 * (to[axis] - from[axis]) * step + steps).div_euclid(2 * steps)
            });
            if self.board.is_empty(cell) {
                self.put(cell, '•', Role::Accent, None);
            }
        }
    }
}
