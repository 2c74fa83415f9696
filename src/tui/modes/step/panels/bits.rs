//! The opened rings as a binary number, with a column for each ring.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::Role;
use crate::rings::{Ring, RingSet, Rings};
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{Line, Painter, ink, padded};
use crate::words::joined;

const HEADINGS: [&str; 4] = ["ring", "bit", "worth", "open"];
const HEADING_COLUMNS: usize = 5;
const GAP_COLUMNS: usize = 2;
/// The table, a blank row, and the sum.
pub const BITS_ROWS: u16 = HEADINGS.len() as u16 + 2 + FRAME_ROWS;

pub fn draw(painter: &mut Painter, panel: Rect, rings: &Rings, opened: RingSet) {
    let area = padded(painter.panel(panel, "Bits"));
    let shown = lowest_that_fit(rings, area.width.into());

    let heading = |text| vec![ink(format!("{text:HEADING_COLUMNS$}"), Role::Muted)];
    let mut lines: Vec<Line> = HEADINGS.map(heading).into();
    for &ring in shown.iter().rev() {
        let cells = column(rings, ring, opened);
        let width = column_width(rings, ring);
        let role = if opened.contains(ring) { Role::Opened } else { Role::Text };
        for (line, cell) in lines.iter_mut().zip(cells) {
            let indent = " ".repeat(width - cell.width());
            line.push(ink(indent + &cell, role));
        }
    }
    lines.push(Line::new());
    lines.push(vec![ink(sum(opened), Role::Strong).within(area.width.into())]);
    painter.lines(area, &lines);

    if shown.len() < rings.all().len() {
        let share = format!("lowest {} of {}", shown.len(), rings.all().len());
        painter.corner(panel, &[ink(share, Role::Muted)]);
    }
}

fn lowest_that_fit(rings: &Rings, room: usize) -> Vec<Ring> {
    let mut shown = Vec::new();
    let mut width = HEADING_COLUMNS;
    for ring in rings.all().iter() {
        width += column_width(rings, ring);
        if width > room {
            break;
        }
        shown.push(ring);
    }
    shown
}

/// What a ring has in the row of each heading.
fn column(rings: &Rings, ring: Ring, opened: RingSet) -> [String; HEADINGS.len()] {
    let digit = if opened.contains(ring) { "1" } else { "0" };
    [rings.label(ring), ring.index().to_string(), worth(ring), digit.to_owned()]
}

fn column_width(rings: &Rings, ring: Ring) -> usize {
    GAP_COLUMNS + rings.label(ring).width().max(worth(ring).len())
}

fn worth(ring: Ring) -> String {
    RingSet::of(ring).0.to_string()
}

/// `S = 5 = 4 + 1`
fn sum(opened: RingSet) -> String {
    let mask = opened.0;
    if opened.len() < 2 {
        return format!("S = {mask}");
    }
    let mut terms: Vec<String> = opened.iter().map(worth).collect();
    terms.reverse();
    format!("S = {mask} = {}", joined(terms, " + "))
}
