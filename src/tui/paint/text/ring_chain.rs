//! A chain of rings in which every other one is seen edge on. Rows run to and fro, and a necklace
//! comes back round.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::{lines, marked};
use crate::figure::{ChainRing, Mark, RingChain, Role, Stroke};
use crate::goal::Goal;
use crate::search::Pick;
use crate::tui::paint::paging::offer_scrolling;
use crate::tui::paint::{Ink, Painter, Target, ink};

#[derive(Clone, Copy)]
struct Layout {
    /// The rows of the screen that a row of rings takes: 3, or 1 where space is short.
    tall: u16,
    label: u16,
    /// The columns of a ring that is seen face on, and of one that is seen edge on.
    widths: [u16; 2],
    /// Even, unless one row holds them all, so that a row always turns on an edge-on ring.
    in_a_row: usize,
    rows: u16,
    is_closed: bool,
}

impl Layout {
    fn height(self) -> u16 {
        self.tall * self.rows + u16::from(self.is_closed && self.rows % 2 == 1)
    }

    fn width(self, rings: usize) -> u16 {
        (0..rings).map(|place| self.widths[place % 2]).sum()
    }

    fn of(chain: &RingChain, area: Rect) -> Self {
        let longest =
            chain.rings.iter().map(|ring| ring.label.width()).max().unwrap_or(1).clamp(1, 10)
                as u16;
        let (count, is_closed) = (chain.rings.len(), chain.goal == Goal::Closed);
        let layout = |(tall, label, widths): (u16, u16, [u16; 2])| {
            let mut layout =
                Self { tall, label, widths, in_a_row: count.max(1), rows: 1, is_closed };
            if layout.width(count) + 2 * u16::from(is_closed) > area.width {
                let most =
                    2 * usize::from(area.width.saturating_sub(4) / (widths[0] + widths[1])).max(1);
                layout.in_a_row =
                    count.div_ceil(count.div_ceil(most).max(1)).next_multiple_of(2).max(2);
                layout.rows = count.div_ceil(layout.in_a_row) as u16;
            }
            layout
        };
        let label = longest + 2;
        let styles = [
            (3, label, [label + 6, label + 2]),
            (3, label, [label + 4, label]),
            (3, label, [label + 2, label]),
        ];
        let mut tall =
            styles.map(layout).into_iter().filter(|layout| layout.height() <= area.height);
        let flat = || layout((1, label, [label, label]));
        tall.clone().find(|layout| layout.rows == 1).or_else(|| tall.next()).unwrap_or_else(flat)
    }
}

pub fn rows(chain: &RingChain, most: Rect) -> u16 {
    Layout::of(chain, most).height().max(3).min(most.height)
}

fn look(ring: &ChainRing) -> (Role, [char; 6]) {
    if ring.is_joint {
        (Role::Opened, lines(Stroke::Double))
    } else {
        (Role::Text, lines(Stroke::Bold))
    }
}

fn name(ring: &ChainRing, layout: Layout, is_face_on: bool) -> Ink {
    let mut label = ink(&ring.label, Role::Text).within(usize::from(layout.label) - 2).text;
    if layout.tall == 1 && is_face_on {
        label.insert_str(
            0,
            &" ".repeat((usize::from(layout.label) - 2).saturating_sub(label.width())),
        );
    }
    let (text, role) = match ring.is_joint {
        true => (marked(&label, Mark::Opened), Role::Opened),
        false if is_face_on && layout.tall == 1 => (marked(&label, Mark::Plain), Role::Strong),
        false => (label, Role::Strong),
    };
    ink(text, role).reversed_if(ring.is_selected)
}

pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    chain: &RingChain,
    anchor: Option<usize>,
) {
    let (layout, rings) = (Layout::of(chain, area), &chain.rings);
    let capacity = usize::from(area.height / layout.tall).max(1) * layout.in_a_row;
    let anchor = anchor
        .or(rings.iter().position(|ring| ring.is_selected))
        .unwrap_or(0)
        .min(rings.len().saturating_sub(1));
    let page = anchor / capacity * capacity..rings.len().min((anchor / capacity + 1) * capacity);
    let (across, is_whole) = (layout.width(layout.in_a_row), layout.height() <= area.height);
    let [left, top] = [
        area.x + area.width.saturating_sub(across) / 2,
        area.y + area.height.saturating_sub(layout.height()) / 2,
    ];
    let slot = |place: usize| {
        let (row, column) =
            ((place - page.start) / layout.in_a_row, (place - page.start) % layout.in_a_row);
        let (start, width) = (layout.width(column), layout.widths[column % 2]);
        Rect::new(
            left + if row % 2 == 0 { start } else { across - start - width },
            top + layout.tall * row as u16,
            width,
            layout.tall,
        )
    };
    let middle = |slot: Rect| slot.y + layout.tall / 2;
    let mut put = |x: u16, y: u16, letter: char, role: Role| {
        Some(Position::new(x, y))
            .filter(|&at| area.contains(at))
            .into_iter()
            .for_each(|at| painter.put(at, letter, role));
    };
    for place in page.clone().step_by(2).filter(|_| layout.tall > 1) {
        let (slot, role) = (slot(place), look(&rings[place]).0);
        let [level, upright, corners @ ..] = lines(Stroke::Plain);
        (slot.x..slot.right())
            .for_each(|x| [slot.y, slot.y + 2].into_iter().for_each(|y| put(x, y, level, role)));
        for (side, x) in [slot.x, slot.right() - 1].into_iter().enumerate() {
            [corners[side], upright, corners[2 + side]]
                .into_iter()
                .zip(slot.y..)
                .for_each(|(letter, y)| put(x, y, letter, role));
        }
    }
    // Each bar runs from inside one face-on ring to inside the next, through the corners given.
    let last = rings.len().saturating_sub(1);
    let is_bar = |place: &usize| place % 2 == 1 || *place == last && layout.is_closed && is_whole;
    for place in page.clone().filter(is_bar) {
        let ((role, glyphs), own) = (look(&rings[place]), slot(place));
        let goes_right = (place - page.start) / layout.in_a_row % 2 == 0;
        let wall = |slot: Rect, is_right: bool| {
            [if is_right { slot.right() - 1 } else { slot.x }, middle(slot)]
        };
        let beyond = if goes_right { left + across } else { left.saturating_sub(1) };
        let (mut path, end) =
            (vec![wall(slot(place - place % 2), goes_right)], wall(own, goes_right));
        let joins_next = place < last && page.contains(&(place + 1));
        if joins_next && slot(place + 1).y == own.y {
            path.push(wall(slot(place + 1), !goes_right));
        } else if joins_next {
            path.extend([
                [beyond, end[1]],
                [beyond, middle(slot(place + 1))],
                wall(slot(place + 1), goes_right),
            ]);
        } else if layout.is_closed && is_whole {
            let (home, first) =
                (left.saturating_sub(if layout.rows > 2 { 2 } else { 1 }), wall(slot(0), false));
            let bottom = if goes_right { own.bottom() } else { end[1] };
            path.extend(
                [[end[0] + 1, end[1]], [end[0] + 1, bottom]].into_iter().filter(|_| goes_right),
            );
            path.extend([[home, bottom], [home, first[1]], first]);
        } else {
            path.push(end);
        }
        let cells = trace(&path);
        let crossing = if rings[place].is_joint { '╪' } else { '┿' };
        let is_loose = place == last && !layout.is_closed || place < last && !joins_next;
        for (index, &[x, y]) in cells.iter().enumerate() {
            let [before, after] = [index.saturating_sub(1), (index + 1).min(cells.len() - 1)]
                .map(|other| cells[other]);
            let inward = |other: [u16; 2]| (2 * x).saturating_sub(other[0]);
            match (before[1] == after[1], before[0] == after[0]) {
                _ if index > 0
                    && (index + 1 < cells.len() || is_loose)
                    && before[1] != after[1]
                    && before[0] != after[0] =>
                {
                    let corner = 2 * usize::from(before[1].min(after[1]) < y)
                        + usize::from(before[0].min(after[0]) < x);
                    put(x, y, glyphs[2 + corner], role);
                }
                _ if index == 0 || index + 1 == cells.len() && !is_loose => {
                    if layout.tall > 1 {
                        put(x, y, crossing, role);
                        (layout.widths[0] > layout.label + 2).then(|| {
                            put(inward(if index == 0 { after } else { before }), y, glyphs[0], role)
                        });
                    }
                }
                (is_level, _) => put(x, y, glyphs[usize::from(!is_level)], role),
            }
        }
    }
    for place in page.clone() {
        let slot = slot(place).intersection(area);
        painter.centred(slot, &[vec![name(&rings[place], layout, place % 2 == 0)]]);
        painter.region(slot, Target::Pick(Pick::Vertex(rings[place].vertex)));
    }
    offer_scrolling(painter, panel, page, rings.len());
}

/// Every cell along level and upright runs between these corners.
fn trace(corners: &[[u16; 2]]) -> Vec<[u16; 2]> {
    let mut cells = corners[..1].to_vec();
    for corner in corners {
        while let Some(&at) = cells.last().filter(|&at| at != corner) {
            cells.push([0, 1].map(|axis| {
                at[axis] + u16::from(at[axis] < corner[axis]) - u16::from(at[axis] > corner[axis])
            }));
        }
    }
    cells
}
