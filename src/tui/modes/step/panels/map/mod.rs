//! The map of all subsets. If they are too many for a cell each, a cell stands for a run of them,
//! and the last row is a close-up of those around the current one.

mod tries;
mod verdicts;

use std::ops::Range;

use ratatui::layout::Rect;

use self::tries::TryMap;
pub use self::tries::try_mark;
use self::verdicts::VerdictMap;
pub use self::verdicts::verdict_mark;
use crate::figure::Role;
use crate::tui::modes::step::lane::Lane;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS, SMALLEST_PANEL};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::{Ink, Line, Painter, Target, ink, padded, row};
use crate::words::{grouped, roughly};

const BEST_MARK: MapMark = ("★", Role::Opened);
const UNJUDGED_MARK: MapMark = ("·", Role::Muted);
/// The map may have one row more than this many tenths of the height.
const HEIGHT_TENTHS: u16 = 3;
const WIDEST_CELL: usize = 5;
const CLOSE_UP_LABEL_COLUMNS: usize = 22;

/// A letter and its colour.
pub type MapMark = (&'static str, Role);

pub struct MapCell {
    mark: MapMark,
    /// The step that a click leads to.
    step: Option<u64>,
}

/// What a map shows. Its subsets are numbered from 0.
pub trait MapContent {
    /// How many subsets it covers.
    fn size(&self) -> usize;

    /// The number of the last subset that there is.
    fn last(&self) -> u128;

    /// The number of the subset on show.
    fn current(&self) -> Option<u64>;

    /// One cell for some of the subsets that it covers.
    fn cell(&self, subsets: Range<usize>) -> MapCell;

    /// Which of its subsets a shared cell shows, in a word.
    fn choice(&self) -> &'static str;

    /// A cell each for up to `most` subsets from the `first`.
    fn close_up(&self, first: u64, most: usize) -> Vec<MapCell>;

    fn legend(&self) -> Vec<Line>;
}

/// The map of a search, if it goes through subsets.
pub fn of(lane: &Lane) -> Option<Box<dyn MapContent + '_>> {
    if let Some(subsets) = lane.search().subsets() {
        return Some(Box::new(VerdictMap { lane, subsets }));
    }
    let recording = lane.search().recording()?;
    Some(Box::new(TryMap::new(recording, lane.timeline.step() as usize)?))
}

/// The height of a panel that has a cell for each subset, or else the most that `body` can spare.
pub fn height(map: &dyn MapContent, body: Rect) -> u16 {
    let columns = most_columns(body.width.saturating_sub(FRAME_COLUMNS));
    let wanted = map.size().div_ceil(columns) + usize::from(FRAME_ROWS);
    let share = (body.height * HEIGHT_TENTHS / 10).max(SMALLEST_PANEL) + 1;
    wanted.min(share.into()) as u16
}

/// Rows of a power of two line up the patterns of the binary order.
fn most_columns(width: u16) -> usize {
    1 << width.max(1).ilog2()
}

pub fn draw(painter: &mut Painter, panel: Rect, map: &dyn MapContent) {
    let size = map.size();
    let area = padded(painter.panel(panel, &title(map)));
    if area.is_empty() {
        return;
    }

    let columns = size.min(most_columns(area.width));
    let needs_close_up = size > columns * usize::from(area.height);
    let rows = if needs_close_up { area.height - 1 } else { area.height };
    let subsets_a_cell = size.div_ceil(columns * usize::from(rows.max(1)));
    let grid = centred_grid(Rect { height: rows, ..area }, columns);
    draw_cells(painter, grid, map, subsets_a_cell);

    if needs_close_up {
        draw_close_up(painter, row(area, rows), map);
        let scale = format!("{} of {} a cell", map.choice(), grouped(subsets_a_cell));
        painter.corner(panel, &[ink(scale, Role::Muted)]);
    }
    painter.legend(panel, map.legend());
}

fn title(map: &dyn MapContent) -> String {
    let mapped = map.size();
    let total = map.last().saturating_add(1);
    if total <= mapped as u128 {
        format!("All {} subsets", grouped(mapped))
    } else {
        format!("The first {} of {} subsets", grouped(mapped), roughly(total))
    }
}

fn centred_grid(area: Rect, columns: usize) -> Grid {
    let cell_width = (usize::from(area.width) / columns).min(WIDEST_CELL);
    let width = (columns * cell_width) as u16;
    let x = area.x + (area.width - width) / 2;
    Grid { area: Rect { x, width, ..area }, cell: [cell_width as u16, 1] }
}

fn draw_cells(painter: &mut Painter, grid: Grid, map: &dyn MapContent, subsets_a_cell: usize) {
    let size = map.size();
    let [cell_width, _] = grid.cell;
    let current = map.current();
    for (index, first) in (0..size).step_by(subsets_a_cell).enumerate() {
        let subsets = first..size.min(first + subsets_a_cell);
        let is_current = current.is_some_and(|current| subsets.contains(&(current as usize)));
        painter.line(grid.slot(index), &[map.cell(subsets).ink(is_current, cell_width.into())]);
    }
}

/// It turns a page at a time, so that the marks hold still while the cursor moves.
fn draw_close_up(painter: &mut Painter, area: Rect, map: &dyn MapContent) {
    let page_length = usize::from(area.width).saturating_sub(CLOSE_UP_LABEL_COLUMNS).max(1);
    let current = map.current();
    let page = current.unwrap_or(0) / page_length as u64;
    let first = page * page_length as u64;

    let label = format!("close-up from {first} ");
    let mut line = vec![ink(format!("{label:>CLOSE_UP_LABEL_COLUMNS$}"), Role::Text)];
    for (subset, cell) in (first..).zip(map.close_up(first, page_length)) {
        line.push(cell.ink(current == Some(subset), 1));
    }
    painter.line(area, &line);
}

impl MapCell {
    fn ink(&self, is_current: bool, width: usize) -> Ink {
        let (letter, role) = self.mark;
        let role = if is_current { role.when_selected() } else { role };
        let cell = ink(format!("{letter:^width$}"), role).reversed_if(is_current);
        match self.step {
            Some(step) => cell.hits(Target::Step(step)),
            None => cell,
        }
    }
}
