//! The map of all subsets, marked by verdict.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::rings::searches::Subsets;
use crate::rings::{Tally, VerdictKind};
use crate::tui::modes::step::Lane;
use crate::tui::paint::paging::Grid;
use crate::tui::paint::{Ink, Painter, Target, ink, legend_key, padded, row};
use crate::words::{grouped, roughly};

pub fn mark(kind: VerdictKind) -> (&'static str, Role) {
    match kind {
        VerdictKind::Fork => ("f", Role::Muted),
        VerdictKind::Cycle => ("c", Role::Group(1)),
        VerdictKind::Pieces => ("p", Role::Group(2)),
        VerdictKind::Ok => ("✓", Role::Good),
    }
}

const RECORD: (&str, Role) = ("★", Role::Opened);

/// One cell for the `verdicts` from step `first` on: a new best if it has one, else the commonest.
fn cell(lane: &Lane, first: u64, verdicts: &[VerdictKind], width: usize) -> Ink {
    let steps = first..first + verdicts.len().max(1) as u64;
    let record =
        lane.records.iter().map(|&(step, _)| step as u64).rfind(|step| steps.contains(step));
    // A sample says as much, and a cell can stand for thousands.
    let mut tally = Tally::default();
    verdicts.iter().step_by((verdicts.len() / 16) | 1).for_each(|&kind| tally.add(kind));
    let commonest = VerdictKind::ALL.into_iter().max_by_key(|&kind| tally.of(kind));
    let (letter, role) = match (record, commonest) {
        (Some(_), _) => RECORD,
        (_, Some(kind)) if !verdicts.is_empty() => mark(kind),
        _ => ("·", Role::Muted),
    };
    let is_cursor = steps.contains(&lane.timeline.step());
    let ink = ink(format!("{letter:^width$}"), if is_cursor { Role::Accent } else { role });
    ink.reversed_if(is_cursor).hits(Target::Step(record.unwrap_or(first)))
}

/// The height of a panel that shows each subset singly, or else `most`.
pub fn height(lane: &Lane, most: Rect) -> u16 {
    let width = usize::from(most.width.saturating_sub(4)).max(1);
    (lane.map_size().div_ceil(1 << width.ilog2()) + 2).min(most.height.into()) as u16
}

pub fn draw(painter: &mut Painter, panel: Rect, lane: &Lane, subsets: Subsets) {
    let (size, step) = (lane.map_size(), lane.timeline.step());
    let title = match subsets.last() {
        last if last < size as u128 => format!("All {} subsets", grouped(size)),
        last => {
            format!("The first {} of {} subsets", grouped(size), roughly(last.saturating_add(1)))
        }
    };
    let area = padded(painter.panel(panel, &title));
    if area.is_empty() {
        return;
    }
    // Rows of a power of two line the binary order's patterns up.
    let columns = size.min(1 << area.width.ilog2());
    let cell_width = (usize::from(area.width) / columns).min(5);
    let is_whole = size <= columns * usize::from(area.height);
    let rows = area.height - u16::from(!is_whole);
    let each = size.div_ceil(columns * usize::from(rows.max(1)));
    let across = (columns * cell_width) as u16;
    let grid = Grid {
        area: Rect { x: area.x + (area.width - across) / 2, width: across, height: rows, ..area },
        cell: [cell_width as u16, 1],
    };
    for (index, first) in (0..size).step_by(each).enumerate() {
        let verdicts = lane.map.get(first..size.min(first + each)).unwrap_or_default();
        painter.line(grid.slot(index), &[cell(lane, first as u64, verdicts, cell_width)]);
    }
    if !is_whole {
        let span = u64::from(area.width.saturating_sub(22).max(1));
        let first = step / span * span;
        let near = (first..).zip(subsets.verdicts_from(first).take(span as usize));
        let label = ink(format!("{:>21} ", format!("close-up from {first}")), Role::Text);
        let cells = near.map(|(at, (_, verdict))| cell(lane, at, &[verdict.kind()], 1));
        painter.line(row(area, rows), &[label].into_iter().chain(cells).collect::<Vec<_>>());
        painter.corner(panel, &[ink(format!("typical of {} a cell", grouped(each)), Role::Muted)]);
    }
    let tally = VerdictKind::ALL.map(|kind| {
        legend_key(
            mark(kind).0,
            mark(kind).1,
            format!("{} {}", kind.name(), grouped(lane.tally.of(kind))),
        )
    });
    painter.legend(panel, tally.into_iter().chain([legend_key(RECORD.0, RECORD.1, "new best")]));
}
