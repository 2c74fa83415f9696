//! The row beneath a search: the step's number, the scrubber and the speed.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::tui::modes::step::commands::{FASTER, GO_TO, RUN, SLOWER};
use crate::tui::modes::step::pace::Pace;
use crate::tui::modes::step::stepper::Stepper;
use crate::tui::paint::{Line, Painter, Target, ink, padded, width};
use crate::words::{grouped, roughly};

/// Replaying this many steps would take an hour or more.
const OUT_OF_REACH: u128 = 100_000_000_000;
/// A scrubber needs a cell for each of its ends.
const SHORTEST_SCRUBBER: u16 = 2;

pub fn draw(painter: &mut Painter, area: Rect, stepper: &Stepper) {
    let area = padded(area);
    let label = position_label(stepper);
    let controls = controls(stepper.pace);
    let rest = painter.line(area, &label);
    painter.right(rest, &controls);

    // The scrubber starts at a fixed place, so that it holds still while the number grows.
    let position = stepper.position();
    let end = scrubber_end(stepper);
    let digits_to_come = end.to_string().len().saturating_sub(position.to_string().len()) as u16;
    let indent = width(&label) + digits_to_come + 1;
    let length = area.width.saturating_sub(indent + width(&controls) + 1);
    if length >= SHORTEST_SCRUBBER {
        let track = Rect { x: area.x + indent, width: length, ..area };
        painter.line(track, &scrubber(position, end, length));
    }
}

/// Such as `Step 8 of 63`. A click on it asks where to go.
fn position_label(stepper: &Stepper) -> Line {
    let unit = if stepper.race.is_some() { "Work" } else { "Step" };
    let mut extent = match stepper.last_position() {
        Some(last) if last < OUT_OF_REACH => format!(" of {last}"),
        Some(last) => format!(" of {}, out of reach", roughly(last)),
        None => ", end unknown".to_owned(),
    };
    if let Some(inside) = &stepper.inside {
        extent += &format!(", check {} of {}", inside.number(), inside.count());
    }
    vec![
        ink(format!("{unit} {}", stepper.position()), Role::Strong).does(&GO_TO),
        ink(extent, Role::Text).does(&GO_TO),
    ]
}

fn controls(pace: Pace) -> Line {
    let run_or_pause = if pace.is_running() { " ■ pause" } else { " ▶ run  " };
    let speed = match pace.speed() {
        Some(speed) => format!("{}/s", grouped(speed)),
        None => "flat out".to_owned(),
    };
    vec![
        ink(run_or_pause, Role::Accent).does(&RUN),
        ink(" - ", Role::Accent).does(&SLOWER),
        ink(speed, Role::Text),
        ink(" +", Role::Accent).does(&FASTER),
    ]
}

/// The last position if it can be reached, or else the furthest that has been seen.
fn scrubber_end(stepper: &Stepper) -> u64 {
    match stepper.last_position() {
        Some(last) if last < OUT_OF_REACH => last as u64,
        _ => stepper.furthest_position(),
    }
}

/// A track of `length` cells that runs from 0 to `end`, with a knob at `position`.
fn scrubber(position: u64, end: u64, length: u16) -> Line {
    let end = end.max(position).max(1);
    let last_cell = u64::from(length - 1);
    let knob = rescaled(position, end, last_cell);

    let mut line = Line::new();
    for cell in 0..=last_cell {
        let mark = match cell.cmp(&knob) {
            Ordering::Less => ink('━', Role::Accent),
            Ordering::Equal => ink('●', Role::Accent),
            Ordering::Greater => ink('─', Role::Muted),
        };
        line.push(mark.hits(Target::Scrub(rescaled(cell, last_cell, end))));
    }
    line
}

/// The whole number that is as nearly the same share of `new_end` as `value` is of `old_end`.
fn rescaled(value: u64, old_end: u64, new_end: u64) -> u64 {
    let product = u128::from(value) * u128::from(new_end);
    let old_end = u128::from(old_end);
    ((product + old_end / 2) / old_end) as u64
}
