//! The step's number, the scrubber and the speed.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::tui::modes::step::Stepper;
use crate::tui::modes::step::commands::{FASTER, GO_TO, RUN, SLOWER};
use crate::tui::paint::{Painter, Target, ink, padded, width};
use crate::words::{grouped, roughly};

/// Replaying this many steps would take an hour or more.
const OUT_OF_REACH: u128 = 100_000_000_000;

pub fn draw(painter: &mut Painter, area: Rect, stepper: &Stepper) {
    let (area, step, furthest) = (padded(area), stepper.position(), stepper.furthest());
    let (extent, reach) = match stepper.last() {
        Some(last) if last < OUT_OF_REACH => (format!(" of {last}"), last as u64),
        Some(last) => (format!(" of {}, out of reach", roughly(last)), furthest),
        None => (", end unknown".to_owned(), furthest),
    };
    let inside =
        stepper.inside.as_ref().map(|(steps, at)| format!(", check {} of {}", at + 1, steps.len()));
    let label = [
        ink(
            format!("{} {step}", if stepper.race.is_some() { "Work" } else { "Step" }),
            Role::Strong,
        ),
        ink(extent + &inside.unwrap_or_default(), Role::Text),
    ];
    let rest = painter.line(area, &label.clone().map(|ink| ink.does(&GO_TO)));

    let speed =
        stepper.speed().map_or("flat out".to_owned(), |speed| format!("{}/s", grouped(speed)));
    let controls = [
        ink(if stepper.is_running() { " ■ pause" } else { " ▶ run  " }, Role::Accent).does(&RUN),
        ink(" - ", Role::Accent).does(&SLOWER),
        ink(speed, Role::Text),
        ink(" +", Role::Accent).does(&FASTER),
    ];
    painter.right(rest, &controls);

    // The track starts at a fixed place, so that it holds still while the number grows.
    let indent =
        (width(&label) + 1 + reach.to_string().len().saturating_sub(step.to_string().len()) as u16)
            .min(area.width);
    let cells = u128::from(area.width.saturating_sub(indent + width(&controls) + 1));
    if cells < 2 {
        return;
    }
    let reach = u128::from(reach.max(step).max(1));
    let knob = (u128::from(step) * (cells - 1) + reach / 2) / reach;
    let cell = |index: u128| {
        let mark = match index.cmp(&knob) {
            std::cmp::Ordering::Less => ink('━', Role::Accent),
            std::cmp::Ordering::Equal => ink('●', Role::Accent),
            std::cmp::Ordering::Greater => ink('─', Role::Muted),
        };
        mark.hits(Target::Scrub(((index * reach + (cells - 1) / 2) / (cells - 1)) as u64))
    };
    painter.line(
        Rect { x: area.x + indent, width: cells as u16, ..area },
        &(0..cells).map(cell).collect::<Vec<_>>(),
    );
}
