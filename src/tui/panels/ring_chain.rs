//! The finished chain of rings, in order.

use ratatui::layout::Rect;

use super::paging::{Grid, offer_scrolling};
use super::painter::{Painter, ink, key, padded, row};
use super::rings::ring_label;
use crate::goal::Goal;
use crate::rings::{RingSet, Rings};
use crate::tui::hits::Target;
use crate::tui::tab::Tab;
use crate::tui::theme::Role;

/// It depends on the terminal alone, so that the canvas above never moves under the pointer.
pub fn height(body: Rect) -> u16 {
    match body.height {
        ..26 => 3,
        26..50 => 5,
        _ => 8,
    }
}

/// Draws the chain that `opened` gives, or else says what is `awaited`.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    tab: &Tab,
    rings: &Rings,
    opened: Result<RingSet, &str>,
) {
    let goal = tab.goal();
    let area = padded(painter.panel(panel, goal.pick("Finished chain", "Finished necklace")));
    let opened = match opened {
        Ok(opened) => opened,
        Err(awaited) => return painter.centred(area, &[vec![ink(awaited, Role::Muted)]]),
    };
    let chain = rings.finished_chain(opened);
    let digits = rings.count().to_string().len();
    let boxes = Grid { area, cell: [digits as u16 + 6, 3] };
    let is_boxed = boxes.capacity() >= chain.len();
    let grid = if is_boxed { boxes } else { Grid { area, cell: [digits as u16 + 3, 1] } }
        .centred(chain.len());

    let selected =
        tab.selected_ring().and_then(|ring| chain.iter().position(|&other| other == ring));
    let page = grid.page(chain.len(), tab.scroll.or(selected).unwrap_or(0));
    for place in page.clone() {
        let (ring, slot) = (chain[place], grid.slot(place - page.start));
        let next = chain.get(place + 1).or(chain.first().filter(|_| goal == Goal::Closed));
        let (is_open, is_joint) = (
            opened.contains(ring),
            next.is_some_and(|&next| opened.contains(ring) || opened.contains(next)),
        );
        let (name, role) = ring_label(ring, opened);
        let number = if is_boxed && !is_open { format!(" {ring} ") } else { name };
        let label = if is_boxed { format!("{number:^0$}", digits + 2) } else { number };
        let label = ink(label, role).reversed_if(selected == Some(place));
        let middle = if is_boxed {
            let edge = "─".repeat(digits + 2);
            painter.line(
                slot,
                &[ink(
                    if is_open {
                        format!("╭{:1$}╮", "", digits + 2)
                    } else {
                        format!("╭{edge}╮")
                    },
                    role,
                )],
            );
            painter.line(row(slot, 2), &[ink(format!("╰{edge}╯"), role)]);
            painter.line(row(slot, 1), &[ink('│', role), label, ink('│', role)])
        } else {
            painter.line(slot, &[label])
        };
        if next.is_some() {
            let (link, role) = if is_joint { ("═", Role::Opened) } else { ("─", Role::Text) };
            let link = if place + 1 == chain.len() {
                "↺".to_owned()
            } else {
                link.repeat(middle.width.into())
            };
            painter.line(middle, &[ink(link, role)]);
        }
        painter.region(slot, Target::Ring(ring));
    }
    offer_scrolling(painter, panel, page, chain.len());
    let legend = [key("─", Role::Text, "old link"), key("═", Role::Opened, "new joint")];
    painter.legend(
        panel,
        legend
            .into_iter()
            .chain((goal == Goal::Closed).then(|| key("↺", Role::Opened, "back to the first"))),
    );
}
