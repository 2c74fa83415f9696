//! A search's work against the size of the puzzle, as bars on a logarithmic scale.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::Puzzle;
use crate::puzzle::growth::{SIZES, family_name};
use crate::tui::paint::{Painter, ink, padded, row};

/// A cell filled from the bottom, by 0 to 8 eighths.
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const EIGHTHS_A_ROW: u16 = 8;
/// Beneath each bar are its amount of work, and then its size of puzzle.
const LABEL_ROWS: u16 = 2;
/// The scale, and the names of those rows, take this many columns on the left.
const AXIS_COLUMNS: u16 = 4;
/// The columns that an amount needs, with a gap, in all its digits and in thousands.
const COLUMNS_FOR_DIGITS: u16 = 8;
const COLUMNS_FOR_THOUSANDS: u16 = 5;
const THOUSAND: u64 = 1000;
const TENTH_OF_A_MILLION: u64 = 100_000;

/// Plots the work of the search that has this name. `highest` is the top of the scale, which the
/// plots of a race share. A size that has not been measured is left blank.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    name: &str,
    puzzle: &Puzzle,
    works: &[u64],
    highest: u64,
) {
    let area = padded(painter.panel(panel, &format!("How the work of {name} grows")));
    let width = area.width.saturating_sub(AXIS_COLUMNS) / SIZES.count() as u16;
    let bar_rows = area.height.saturating_sub(LABEL_ROWS);
    let axis = Rect { width: area.width.min(AXIS_COLUMNS), ..area };
    draw_axis(painter, axis, bar_rows, highest);

    let mut column = Rect { x: axis.right(), width, ..area };
    for (size, &work) in SIZES.zip(works) {
        draw_bar(painter, Rect { height: bar_rows, ..column }, log_share(work, highest));
        painter.right(row(column, bar_rows), &[ink(amount(work, width), Role::Strong)]);
        painter.right(row(column, bar_rows + 1), &[ink(size, Role::Muted)]);
        column.x += width;
    }

    let size = format!("size: {}", family_name(puzzle.kind(), puzzle.vocabulary()));
    let remarks = [&size, "log scale", "a steady climb is exponential"];
    painter.legend(panel, remarks.map(|remark| vec![ink(remark, Role::Muted)]));
}

/// Writes the two ends of the scale, and names the rows of numbers beneath the bars.
fn draw_axis(painter: &mut Painter, axis: Rect, bar_rows: u16, highest: u64) {
    let mut label = |index, text: &str| painter.right(row(axis, index), &[ink(text, Role::Muted)]);
    if bar_rows > 1 && highest > 0 {
        label(0, &amount(highest, COLUMNS_FOR_THOUSANDS));
        label(bar_rows - 1, "0");
    }
    label(bar_rows, "work");
    label(bar_rows + 1, "size");
}

/// It goes from 0 for no work to 1 for the `highest`.
fn log_share(work: u64, highest: u64) -> f64 {
    libm::log(work as f64 + 1.0) / libm::log(highest.max(1) as f64 + 1.0)
}

/// Fills this `share` of the area from the bottom, but for a gap on the left.
fn draw_bar(painter: &mut Painter, area: Rect, share: f64) {
    let eighths = (share * f64::from(EIGHTHS_A_ROW * area.height)).round() as u16;
    let width = usize::from(area.width).saturating_sub(1);
    for level in 0..area.height {
        let filled = eighths.saturating_sub(EIGHTHS_A_ROW * level).min(EIGHTHS_A_ROW);
        let blocks = BLOCKS[usize::from(filled)].repeat(width);
        painter.right(row(area, area.height - 1 - level), &[ink(blocks, Role::Accent)]);
    }
}

/// Such as `137000`, `137k` or `.1M`, whichever is the fullest that fits.
fn amount(work: u64, width: u16) -> String {
    let rounded_to = |unit: u64| (work + unit / 2) / unit;
    if work < THOUSAND || width >= COLUMNS_FOR_DIGITS {
        work.to_string()
    } else if work < TENTH_OF_A_MILLION || width >= COLUMNS_FOR_THOUSANDS {
        format!("{}k", rounded_to(THOUSAND))
    } else {
        format!(".{}M", rounded_to(TENTH_OF_A_MILLION))
    }
}
