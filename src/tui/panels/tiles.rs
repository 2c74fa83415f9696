//! A line of dominoes as real tiles, or as compact ones when they are many.

use ratatui::layout::{Margin, Rect};

use super::paging::{Grid, offer_scrolling};
use super::painter::{Ink, Painter, ink, key, padded, row};
use crate::dominoes::{Dominoes, End, Face, Placed, TileId};
use crate::goal::Goal;
use crate::tui::hits::Target;
use crate::tui::theme::Role;

/// The pips of the faces 0 to 9, as bits that run across three rows of three.
const PIPS: [u16; 10] = [0o000, 0o020, 0o401, 0o421, 0o505, 0o525, 0o707, 0o727, 0o757, 0o777];

/// The columns and rows of a tile with pips.
pub const NORMAL: [u16; 2] = [9, 5];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Large,
    Normal,
    Compact,
    /// One row, with no numbers.
    Bare,
}

pub struct TilesPanel<'a> {
    pub set: &'a Dominoes,
    pub line: &'a [Placed],
    pub role: Role,
    pub selected: Option<TileId>,
    pub spliced: &'a [TileId],
    /// The place of a tile that is at fault.
    pub fault: Option<usize>,
    /// The place to keep in view, if not the selected or faulty one.
    pub anchor: Option<usize>,
    /// The end that stays put as the line grows.
    pub grows_from: End,
    /// What to say while the line is empty.
    pub awaited: &'a str,
}

/// What stands in place of a chain that does not exist.
pub fn impossible(goal: Goal) -> &'static str {
    goal.pick("These tiles cannot all be laid.", "These tiles cannot form a loop.")
}

fn digits(set: &Dominoes) -> usize {
    set.tiles().as_flattened().iter().max().map_or(1, |face| face.to_string().len())
}

/// The largest tiles at which the whole set fits, so that they keep their size as a line grows.
fn grid(set: &Dominoes, area: Rect) -> (Size, Grid) {
    let compact = 2 * digits(set) as u16 + 3;
    let grid = |size| match size {
        Size::Large => (size, Grid { area, cell: [17, 5] }),
        Size::Normal => (size, Grid { area, cell: NORMAL }),
        Size::Compact => (size, Grid { area, cell: [compact, 2] }),
        Size::Bare => (size, Grid { area, cell: [compact, 1] }),
    };
    let mut with_pips = [Size::Large, Size::Normal].map(grid).into_iter();
    with_pips.find(|(_, grid)| grid.capacity() >= set.count()).unwrap_or(grid(if area.height < 2 {
        Size::Bare
    } else {
        Size::Compact
    }))
}

/// The height of a panel for the whole set, if it may take no more than `most`.
pub fn height(set: &Dominoes, most: Rect) -> u16 {
    let (_, grid) = grid(set, padded(most.inner(Margin::new(1, 1))));
    (grid.height_for(set.count()).saturating_add(2))
        .min(2 + grid.area.height / grid.cell[1] * grid.cell[1])
        .max(3)
}

impl<'a> TilesPanel<'a> {
    pub fn new(set: &'a Dominoes, line: &'a [Placed], awaited: &'a str) -> Self {
        Self {
            set,
            line,
            role: Role::Text,
            selected: None,
            spliced: &[],
            fault: None,
            anchor: None,
            grows_from: End::Left,
            awaited,
        }
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = padded(painter.panel(panel, title));
        if self.line.is_empty() {
            return painter.centred(area, &[vec![ink(self.awaited, Role::Muted)]]);
        }
        let (size, grid) = grid(self.set, area);
        let grid = grid.centred(self.set.count());
        let selected = self.line.iter().position(|placed| Some(placed.tile()) == self.selected);
        let page = grid.page(self.line.len(), self.anchor.or(selected).or(self.fault).unwrap_or(0));
        // The last page is a full one, so that the tip of a growing line keeps its neighbours.
        let page = page.end.saturating_sub(grid.capacity().max(1))..page.end;
        let digits = digits(self.set);
        let gap = match self.grows_from {
            End::Left => 0,
            End::Right => grid.capacity().min(self.set.count()).saturating_sub(page.len()),
        };
        for place in page.clone() {
            let (placed, slot) = (self.line[place], grid.slot(gap + place - page.start));
            let (role, mark) = match place {
                _ if self.fault == Some(place) => (Role::Bad, "!"),
                _ if selected == Some(place) => (Role::Accent, ""),
                _ if self.spliced.contains(&placed.tile()) => (Role::Opened, "*"),
                _ => (self.role, ""),
            };
            let is_marked = selected == Some(place) || self.fault == Some(place);
            let [left, right] = [self.set.left(placed), self.set.right(placed)];
            if matches!(size, Size::Large | Size::Normal) {
                let label = ink(format!(" {placed}{mark} "), role).reversed_if(is_marked);
                tile(painter, slot, [left, right], label, role);
            } else {
                painter.line(
                    slot,
                    &[ink(format!("[{left:>digits$}|{right:<digits$}]"), role)
                        .reversed_if(is_marked)],
                );
                let label = format!("{}{}{mark}", placed.tile(), placed.sign());
                painter.centred(
                    row(slot, 1),
                    &[vec![ink(label, if role == self.role { Role::Muted } else { role })]],
                );
            }
            painter.region(slot, Target::Tile(placed.tile()));
        }
        offer_scrolling(painter, panel, page, self.line.len());
        let has_spliced = self.line.iter().any(|placed| self.spliced.contains(&placed.tile()));
        let legend = [
            self.fault.map(|_| key("!", Role::Bad, "first fault")),
            has_spliced.then(|| key("*", Role::Opened, "spliced loop")),
            Some(key("+", Role::Text, "as given")),
            Some(key("-", Role::Text, "turned")),
        ];
        painter.legend(panel, legend.into_iter().flatten().filter(|_| size != Size::Bare));
    }
}

/// One tile with pips, as large as its slot.
pub fn tile(painter: &mut Painter, slot: Rect, faces: [Face; 2], label: Ink, role: Role) {
    let size = if slot.width > NORMAL[0] { Size::Large } else { Size::Normal };
    let width = if size == Size::Large { 7 } else { 3 };
    let (edge, frame) = ("─".repeat(width), if role == Role::Text { Role::Muted } else { role });
    painter.line(slot, &[ink(format!("╭{edge}┬{edge}╮"), frame)]);
    for line in 0..3 {
        let [left, right] =
            faces.map(|face| ink(format!("{:^width$}", half(face, line, size)), Role::Strong));
        painter.line(
            row(slot, line + 1),
            &[ink('│', frame), left, ink('│', frame), right, ink('│', frame)],
        );
    }
    painter.line(row(slot, 4), &[ink(format!("╰{edge}─{edge}╯"), frame)]);
    painter.centred(row(slot, 4), &[vec![label]]);
}

/// One of the three rows of a half: pips, or digits for a face that pips cannot show.
fn half(face: Face, line: u16, size: Size) -> String {
    let Some(pips) = PIPS.get(face as usize) else {
        return if line == 1 { face.to_string() } else { String::new() };
    };
    let (pip, gap) = if size == Size::Large { ("●", " ") } else { ("•", "") };
    [0, 1, 2]
        .map(|column| if pips >> (8 - 3 * line - column) & 1 == 1 { pip } else { " " })
        .join(gap)
}
