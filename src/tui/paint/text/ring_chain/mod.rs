//! A chain of rings in text. Those in even places are seen face on, as boxes. Those in odd places
//! are seen edge on, as bars that run from one box into the next. Rows run to and fro, and a
//! necklace comes back round to its first ring.

mod bar;
mod layout;
mod page;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use self::layout::{BOX_HEIGHT, BRACKETS, RingChainLayout, is_face_on};
use self::page::{RingChainPage, ring_role};
use super::symbols::{BoxCorner, LineGlyphs, marked};
use crate::figure::{ChainRing, Mark, NameRoom, RingChain, Role, Stroke};
use crate::search::Pick;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::paging::offer_scrolling;
use crate::tui::paint::painter::Painter;

/// The rows that the chain takes, within `most`.
pub fn rows(chain: &RingChain, most: Rect) -> u16 {
    RingChainLayout::fit(chain, most).height().max(BOX_HEIGHT).min(most.height)
}

pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    chain: &RingChain,
    anchor: Option<usize>,
) {
    let page = RingChainPage::new(chain, area, anchor);
    if page.layout.has_boxes() {
        for place in page.places.clone().filter(|&place| is_face_on(place)) {
            draw_box(painter, &page, place);
        }
    }
    for place in page.places.clone().filter(|&place| bar::is_needed(&page, place)) {
        bar::draw(painter, &page, place);
    }
    let chain = chain.with_names_in(NameRoom::Columns((page.layout.name_width - BRACKETS).into()));
    for place in page.places.clone() {
        let ring = &chain.rings[place];
        let slot = page.slot(place).intersection(area);
        painter.centred(slot, &[vec![name(ring, place, page.layout)]]);
        painter.region(slot, Target::Pick(Pick::Vertex(ring.vertex)));
    }
    offer_scrolling(painter, panel, page.places, chain.rings.len());
}

fn draw_box(painter: &mut Painter, page: &RingChainPage, place: usize) {
    let slot = page.slot(place);
    let role = ring_role(&page.rings[place]);
    let glyphs = LineGlyphs::of(Stroke::Plain);
    let mut put = |x: u16, y: u16, letter: char| page.put(painter, [x, y], letter, role);
    let left = slot.left();
    let right = slot.right() - 1;
    let top = slot.top();
    let bottom = top + BOX_HEIGHT - 1;
    for x in left + 1..right {
        put(x, top, glyphs.across);
        put(x, bottom, glyphs.across);
    }
    put(left, top + 1, glyphs.down);
    put(right, top + 1, glyphs.down);
    put(left, top, glyphs.corner(BoxCorner::TopLeft));
    put(right, top, glyphs.corner(BoxCorner::TopRight));
    put(left, bottom, glyphs.corner(BoxCorner::BottomLeft));
    put(right, bottom, glyphs.corner(BoxCorner::BottomRight));
}

fn name(ring: &ChainRing, place: usize, layout: RingChainLayout) -> Ink {
    let room = usize::from(layout.name_width - BRACKETS);
    let mut label = ink(&ring.label, Role::Text).within(room).text;
    // With no boxes, the brackets stand for a face-on ring, so they must reach the bars beside it.
    let stands_for_box = is_face_on(place) && !layout.has_boxes();
    if stands_for_box {
        let padding = " ".repeat(room.saturating_sub(label.width()));
        label.insert_str(0, &padding);
    }
    let name = if ring.is_joint {
        ink(marked(&label, Mark::Opened), Role::Opened)
    } else if stands_for_box {
        ink(marked(&label, Mark::Plain), Role::Strong)
    } else {
        ink(label, Role::Strong)
    };
    name.reversed_if(ring.is_selected)
}
