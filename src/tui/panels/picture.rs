//! The panels that hold the puzzle's figure and its chain.

use ratatui::layout::Rect;

use super::view::View;
use crate::figure::{Chain, ChainRing, RingChain, Role, TileRow};
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};
use crate::rings::RingPuzzle;
use crate::tui::paint::frame::SMALLEST_PANEL;
use crate::tui::paint::{Lens, Painter, ink, padded, split_bottom, split_right};
use crate::tui::session::Tab;

/// The heights at which a chain's panel may have more rows.
const MEDIUM_BODY: u16 = 14;
const BODY_FOR_PIPS: u16 = 19;
const TALL_BODY: u16 = 22;

/// The rows that a chain's panel may have, with its frame.
const FEWEST_CHAIN_ROWS: u16 = 4;
const USUAL_CHAIN_ROWS: u16 = 5;
const LONG_CHAIN_ROWS: u16 = 6;
const CHAIN_ROWS_FOR_PIPS: u16 = 7;
/// In a tall body, it may have this many tenths of the height.
const CHAIN_TENTHS: u16 = 3;

/// No more tiles than this are worth the rows for their pips in a body of medium height.
const MOST_TILES_WITH_PIPS: usize = 6;
const MOST_IN_SHORT_CHAIN: usize = 16;

/// Draws the rings or the faces, and returns the inside of the panel.
pub fn graph(painter: &mut Painter, panel: Rect, tab: &Tab, view: &View) -> Rect {
    if panel.height < SMALLEST_PANEL || panel.width < SMALLEST_PANEL {
        return Rect::ZERO;
    }
    let title = tab.kind().pick("Rings", view.figure.vocabulary.pick("Faces", "Graph"));
    let inside = painter.panel(panel, title);
    let legend = painter.figure(inside, &view.figure, lens(tab, view));
    if !view.figure.nodes.is_empty() {
        painter.legend(panel, legend);
    }
    inside
}

fn lens(tab: &Tab, view: &View) -> Lens {
    Lens { framing: view.framing, camera: tab.camera }
}

/// The rows of `body` that the chain's panel takes. They depend on the puzzle and not on the chain
/// so far, so that the picture above holds still.
pub fn chain_height(painter: &Painter, tab: &Tab, body: Rect) -> u16 {
    let whole = match tab.puzzle() {
        Puzzle::Rings(puzzle) => Chain::Rings(every_ring(puzzle)),
        // A row leaves room for the whole set, however few tiles it has.
        Puzzle::Dominoes(puzzle) => Chain::Tiles(TileRow::new(&puzzle.set, &[], None)),
    };
    let most = most_chain_rows(&whole, tab.puzzle(), body.height);
    painter.chain_height(&whole, Rect { height: most, ..body })
}

/// A chain that takes as much room as any answer will.
fn every_ring(puzzle: &RingPuzzle) -> RingChain {
    let labels = puzzle.rings.labels(puzzle.rings.all());
    let ring = |label| ChainRing { vertex: 0, label, is_joint: false, is_selected: false };
    RingChain { rings: labels.map(ring).collect(), goal: puzzle.goal }
}

fn most_chain_rows(whole: &Chain, puzzle: &Puzzle, body_height: u16) -> u16 {
    let wants_pips = match whole {
        Chain::Rings(_) => false,
        Chain::Tiles(row) => row.room <= MOST_TILES_WITH_PIPS && row.widest.is_empty(),
    };
    let needs_another_row = puzzle.goal() == Goal::Closed || puzzle.size() > MOST_IN_SHORT_CHAIN;
    match body_height {
        TALL_BODY.. => (body_height * CHAIN_TENTHS / 10).max(CHAIN_ROWS_FOR_PIPS),
        BODY_FOR_PIPS.. if wants_pips => CHAIN_ROWS_FOR_PIPS,
        MEDIUM_BODY.. if needs_another_row => LONG_CHAIN_ROWS,
        MEDIUM_BODY.. => USUAL_CHAIN_ROWS,
        _ => FEWEST_CHAIN_ROWS,
    }
}

pub fn chain(painter: &mut Painter, panel: Rect, tab: &Tab, title: &str, chain: &Chain) {
    if panel.height >= SMALLEST_PANEL {
        painter.panel(panel, title);
        painter.chain(panel, chain, tab.scroll);
    }
}

/// Draws the view's chain, or else the `placeholder`, which says when there will be one.
pub fn chain_or_placeholder(
    painter: &mut Painter,
    panel: Rect,
    tab: &Tab,
    title: &str,
    view: &View,
    placeholder: &str,
) {
    if let Some(shown) = &view.chain {
        chain(painter, panel, tab, title, shown);
    } else if panel.height >= SMALLEST_PANEL {
        let inside = painter.panel(panel, title);
        painter.centred(inside, &[vec![ink(placeholder, Role::Muted)]]);
    }
}

/// The focus view: the pictures with no frames. Beneath them is the chain, or else the legend.
pub fn alone(painter: &mut Painter, area: Rect, tab: &Tab, view: &View) {
    // A search keeps the chain's place before it lays a tile, so that the picture holds still.
    let is_searching_tiles = tab.kind() == Kind::Dominoes && view.moment.code.line_count() > 0;
    let has_place_for_chain = view.chain.is_some() || is_searching_tiles;
    let bottom_rows = if has_place_for_chain { chain_height(painter, tab, area) - 1 } else { 1 };
    let [top, bottom] = split_bottom(area, bottom_rows);
    let tree_width = if view.tree.is_some() { top.width / 2 } else { 0 };
    let [left, right] = split_right(top, tree_width);

    let legend = painter.figure(padded(left), &view.figure, lens(tab, view));
    if let Some(tree) = &view.tree {
        painter.tree(right, tree);
    }
    match &view.chain {
        Some(chain) => {
            // A chain is drawn inside a panel, whose unseen top edge can overlap the picture.
            let panel = Rect { y: bottom.y.saturating_sub(1), height: bottom.height + 1, ..bottom };
            painter.chain(panel, chain, tab.scroll);
        }
        None => painter.legend(area, legend),
    }
}
