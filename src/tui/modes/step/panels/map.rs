//! The map of all subsets, marked by verdict. If they are too many for a cell each, a cell stands
//! for a run of them, and the last row is a close-up of those around the current one.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::rings::searches::Subsets;
use crate::rings::{Tally, VerdictKind};
use crate::tui::modes::step::lane::Lane;
use crate::tui::modes::step::subset_map::SubsetMap;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS, SMALLEST_PANEL};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::{Ink, Line, Painter, Target, ink, legend_key, padded, row};
use crate::words::{grouped, roughly};

const NEW_BEST_MARK: (&str, Role) = ("★", Role::Opened);
const UNJUDGED_MARK: (&str, Role) = ("·", Role::Muted);
/// The map may have one row more than this many tenths of the height.
const HEIGHT_TENTHS: u16 = 3;
const WIDEST_CELL: usize = 5;
/// A cell can stand for thousands of subsets, and about this many of them say as much.
const SAMPLES_A_CELL: usize = 16;
const CLOSE_UP_LABEL_COLUMNS: usize = 22;

/// The letter that stands for a verdict.
pub fn mark(kind: VerdictKind) -> (&'static str, Role) {
    match kind {
        VerdictKind::Fork => ("f", Role::Muted),
        VerdictKind::Cycle => ("c", Role::Group(1)),
        VerdictKind::Pieces => ("p", Role::Group(2)),
        VerdictKind::Ok => ("✓", Role::Good),
    }
}

/// The height of a panel that has a cell for each subset, or else the most that `body` can spare.
pub fn height(map: &SubsetMap, body: Rect) -> u16 {
    let columns = most_columns(body.width.saturating_sub(FRAME_COLUMNS));
    let wanted = map.size().div_ceil(columns) + usize::from(FRAME_ROWS);
    let share = (body.height * HEIGHT_TENTHS / 10).max(SMALLEST_PANEL) + 1;
    wanted.min(share.into()) as u16
}

/// Rows of a power of two line up the patterns of the binary order.
fn most_columns(width: u16) -> usize {
    1 << width.max(1).ilog2()
}

pub fn draw(painter: &mut Painter, panel: Rect, lane: &Lane, subsets: Subsets) {
    let size = lane.map.size();
    let area = padded(painter.panel(panel, &title(size, subsets)));
    if area.is_empty() {
        return;
    }

    let columns = size.min(most_columns(area.width));
    let needs_close_up = size > columns * usize::from(area.height);
    let rows = if needs_close_up { area.height - 1 } else { area.height };
    let subsets_a_cell = size.div_ceil(columns * usize::from(rows.max(1)));
    let grid = centred_grid(Rect { height: rows, ..area }, columns);
    draw_cells(painter, grid, lane, subsets_a_cell);

    if needs_close_up {
        draw_close_up(painter, row(area, rows), lane, subsets);
        let scale = format!("typical of {} a cell", grouped(subsets_a_cell));
        painter.corner(panel, &[ink(scale, Role::Muted)]);
    }
    painter.legend(panel, legend(lane.map.tally()));
}

fn title(mapped: usize, subsets: Subsets) -> String {
    let total = subsets.last().saturating_add(1);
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

fn draw_cells(painter: &mut Painter, grid: Grid, lane: &Lane, subsets_a_cell: usize) {
    let size = lane.map.size();
    let [cell_width, _] = grid.cell;
    for (index, first) in (0..size).step_by(subsets_a_cell).enumerate() {
        let end = size.min(first + subsets_a_cell);
        let verdicts = lane.map.verdicts().get(first..end).unwrap_or_default();
        painter.line(grid.slot(index), &[cell(lane, first as u64, verdicts, cell_width.into())]);
    }
}

/// It turns a page at a time, so that the marks hold still while the cursor moves.
fn draw_close_up(painter: &mut Painter, area: Rect, lane: &Lane, subsets: Subsets) {
    let page_length = usize::from(area.width).saturating_sub(CLOSE_UP_LABEL_COLUMNS).max(1);
    let page = lane.timeline.step() / page_length as u64;
    let first = page * page_length as u64;

    let label = format!("close-up from {first} ");
    let mut line = vec![ink(format!("{label:>CLOSE_UP_LABEL_COLUMNS$}"), Role::Text)];
    for (step, (_, verdict)) in (first..).zip(subsets.verdicts_from(first).take(page_length)) {
        line.push(cell(lane, step, &[verdict.kind()], 1));
    }
    painter.line(area, &line);
}

/// One cell for the `verdicts` from step `first` on: a new best if it has one, else the commonest.
/// A cell that is not yet judged has no verdicts.
fn cell(lane: &Lane, first: u64, verdicts: &[VerdictKind], width: usize) -> Ink {
    let steps = first..first + verdicts.len().max(1) as u64;
    let new_best = lane.map.new_bests().iter().copied().rfind(|step| steps.contains(step));
    let (letter, role) = if new_best.is_some() {
        NEW_BEST_MARK
    } else if let Some(kind) = commonest(verdicts) {
        mark(kind)
    } else {
        UNJUDGED_MARK
    };

    let is_current = steps.contains(&lane.timeline.step());
    let role = if is_current { Role::Accent } else { role };
    let target = Target::Step(new_best.unwrap_or(first));
    ink(format!("{letter:^width$}"), role).reversed_if(is_current).hits(target)
}

/// The commonest in a sample of the verdicts.
fn commonest(verdicts: &[VerdictKind]) -> Option<VerdictKind> {
    if verdicts.is_empty() {
        return None;
    }
    // An even stride would see the first ring always open or always closed, so it is made odd.
    let stride = (verdicts.len() / SAMPLES_A_CELL) | 1;
    let mut tally = Tally::default();
    for &kind in verdicts.iter().step_by(stride) {
        tally.add(kind);
    }
    VerdictKind::ALL.into_iter().max_by_key(|&kind| tally.of(kind))
}

fn legend(tally: &Tally) -> Vec<Line> {
    let mut keys = Vec::new();
    for kind in VerdictKind::ALL {
        let (letter, role) = mark(kind);
        keys.push(legend_key(letter, role, format!("{} {}", kind.name(), grouped(tally.of(kind)))));
    }
    let (star, role) = NEW_BEST_MARK;
    keys.push(legend_key(star, role, "new best"));
    keys
}
