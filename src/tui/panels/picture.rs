//! The panels that hold the puzzle's figure and its chain.

use ratatui::layout::{Margin, Rect};

use crate::figure::{Chain, ChainRing, RingChain, Role, TileRow};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::tui::modes::View;
use crate::tui::paint::{Lens, Painter, ink, split_bottom, split_right};
use crate::tui::session::Tab;

/// Returns the inside of the panel.
pub fn graph(painter: &mut Painter, panel: Rect, tab: &Tab, view: &View) -> Rect {
    if panel.height < 3 || panel.width < 3 {
        return Rect::ZERO;
    }
    let inside = painter.panel(panel, tab.kind().pick("Rings", "Faces"));
    let keys =
        painter.figure(inside, &view.figure, Lens { framing: view.framing, camera: tab.camera });
    painter.legend(panel, keys.into_iter().filter(|_| !view.figure.nodes.is_empty()));
    inside
}

/// It depends on the puzzle's size alone, so that the picture above holds still.
pub fn chain_height(painter: &Painter, tab: &Tab, body: Rect) -> u16 {
    let whole = match tab.puzzle() {
        Puzzle::Dominoes(puzzle) => Chain::Tiles(TileRow::new(&puzzle.set, &[], None)),
        Puzzle::Rings(puzzle) => {
            let rings = &puzzle.rings;
            let ring = |label| ChainRing { vertex: 0, label, is_joint: false, is_selected: false };
            Chain::Rings(RingChain {
                rings: rings.labels(rings.all()).map(ring).collect(),
                goal: tab.goal(),
            })
        }
    };
    let has_pips = matches!(&whole, Chain::Tiles(row) if row.room <= 6 && row.widest.is_empty());
    let most = match body.height {
        ..14 => 4,
        19..22 if has_pips => 7,
        14..22 if tab.goal() == Goal::Closed || tab.puzzle().size() > 16 => 6,
        14..22 => 5,
        height => (height * 3 / 10).max(7),
    };
    painter.chain_height(&whole, Rect { height: most, ..body })
}

/// Draws a chain, or else says what is awaited.
pub fn chain(
    painter: &mut Painter,
    panel: Rect,
    tab: &Tab,
    title: &str,
    chain: Result<&Chain, &str>,
) {
    if panel.height < 3 {
        return;
    }
    let inside = painter.panel(panel, title);
    match chain {
        Ok(chain) => painter.chain(panel, chain, tab.scroll),
        Err(awaited) => painter.centred(inside, &[vec![ink(awaited, Role::Muted)]]),
    }
}

/// The focus view: the pictures with no frames.
pub fn alone(painter: &mut Painter, area: Rect, tab: &Tab, view: &View) {
    let has_row = view.chain.is_some()
        || matches!(tab.puzzle(), Puzzle::Dominoes(_)) && !view.moment.code.is_empty();
    let [top, row] =
        split_bottom(area, if has_row { chain_height(painter, tab, area) - 1 } else { 1 });
    let [left, right] = split_right(top, if view.tree.is_some() { top.width / 2 } else { 0 });
    let keys = painter.figure(
        left.inner(Margin::new(1, 0)),
        &view.figure,
        Lens { framing: view.framing, camera: tab.camera },
    );
    view.tree.iter().for_each(|tree| painter.tree(right, tree));
    view.chain.iter().for_each(|chain| {
        painter.chain(
            Rect { y: row.y.saturating_sub(1), height: row.height + 1, ..row },
            chain,
            tab.scroll,
        )
    });
    if view.chain.is_none() {
        painter.legend(area, keys);
    }
}
