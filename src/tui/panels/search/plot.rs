//! A search's work against the size of the puzzle.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::Kind;
use crate::puzzle::growth::{SIZES, family_name};
use crate::tui::paint::{Painter, ink, padded, row};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// `highest` is the top of the scale, which the plots of a race share. A size that has not been
/// measured is left blank.
pub fn draw(painter: &mut Painter, panel: Rect, kind: Kind, works: &[u64], highest: u64) {
    let area =
        padded(painter.panel(
            panel,
            &format!("Work on {}-{} {}", SIZES.start(), SIZES.end(), family_name(kind)),
        ));
    let (width, rows) = (area.width / SIZES.count() as u16, area.height.saturating_sub(2));
    let scaled = |work: u64| libm::log(work as f64 + 1.0) / libm::log(highest.max(1) as f64 + 1.0);
    for ((place, size), &work) in (0..).zip(SIZES).zip(works) {
        let column = Rect { x: area.x + place * width, width, ..area };
        let eighths = (scaled(work) * f64::from(8 * rows)).round() as u16;
        for level in 0..rows {
            let block = EIGHTHS[usize::from(eighths.saturating_sub(8 * level).min(8))]
                .repeat(usize::from(width).saturating_sub(1));
            painter.right(row(column, rows - 1 - level), &[ink(block, Role::Accent)]);
        }
        let amount = match work {
            _ if work < 1000 || width > 7 => work.to_string(),
            100_000.. if width < 5 => format!(".{}M", (work + 50_000) / 100_000),
            _ => format!("{}k", (work + 500) / 1000),
        };
        painter.right(row(column, rows), &[ink(amount, Role::Strong)]);
        painter.right(row(column, rows + 1), &[ink(size, Role::Muted)]);
    }
    painter.legend(panel, [vec![ink("log scale: a ramp is exponential", Role::Muted)]]);
}
