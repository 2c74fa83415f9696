//! Each ring's links as a list, which stays readable when the drawing is crowded.

use ratatui::layout::Rect;

use super::paging::{Grid, say_page};
use super::painter::{Painter, ink, padded};
use super::rings::ring_label;
use crate::rings::{Ring, RingSet, Rings};
use crate::tui::action::{Action, ViewAction};
use crate::tui::theme::Role;
use crate::words::joined;

pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    rings: &Rings,
    opened: RingSet,
    selected: Option<Ring>,
) {
    let area = padded(painter.panel(panel, "Links"));
    let lists: Vec<String> = rings
        .all()
        .iter()
        .map(|ring| joined(rings.neighbours(ring).iter().take(24), " "))
        .collect();
    let label = rings.count().to_string().len() + 2;
    let widest = lists.iter().map(|list| list.len().max(5) + label + 3).max().unwrap_or(1);
    let is_short = rings.count() <= area.height.into();
    let grid = Grid {
        area,
        cell: [if is_short { area.width } else { (widest as u16).min(area.width) }.max(1), 1],
    };
    let page = grid.page(rings.count(), selected.map_or(0, Ring::index));
    for ring in page.clone().map(Ring::at) {
        let (name, role) = ring_label(ring, opened);
        let list = match lists[ring.index()].as_str() {
            "" => ink(" loose", Role::Muted),
            list => ink(format!(" {list}"), Role::Text)
                .within(usize::from(grid.cell[0]).saturating_sub(label)),
        };
        let inks = [ink(format!("{name:>label$}"), role).reversed_if(selected == Some(ring)), list];
        painter.line(
            grid.slot(ring.index() - page.start),
            &inks.map(|ink| ink.does(Action::View(ViewAction::Select(ring.index())))),
        );
    }
    say_page(painter, panel, &page, rings.count());
}
