//! The painter that makes cells of a figure: solid lines on a grid, with nothing written over them.

mod graph;
mod plan;
mod ring_chain;
mod routing;
mod table;
mod tiles;
mod tree;

use ratatui::layout::Rect;

pub use self::plan::Plans;
pub use self::tiles::tile;
pub use self::tree::draw as tree;
use super::{Lens, Line, Painter, legend_key};
use crate::figure::{Chain, Figure, Key, Mark, Sample, Stroke};

/// Draws a figure as a graph, or as a table or list where that would be a tangle.
pub fn figure(painter: &mut Painter, area: Rect, figure: &Figure, lens: Lens) -> Vec<Line> {
    match graph::draw(painter, area, figure, lens) {
        true => figure.legend.iter().map(key).collect(),
        false => table::draw(painter, area, figure),
    }
}

/// A label between the brackets that stand for its mark.
pub fn marked(label: &str, mark: Mark) -> String {
    let [open, close] = brackets(mark);
    format!("{open}{label}{close}")
}

fn brackets(mark: Mark) -> [char; 2] {
    match mark {
        Mark::Plain => ['(', ')'],
        Mark::Opened => ['<', '>'],
        Mark::Fault => ['!', '!'],
        Mark::Settled => ['[', ']'],
    }
}

/// A stroke's lines and corners: across, down, then top left, top right, bottom left, bottom right.
fn lines(stroke: Stroke) -> [char; 6] {
    match stroke {
        Stroke::Dashed => ['╌', '╎', '╭', '╮', '╰', '╯'],
        Stroke::Plain => ['─', '│', '╭', '╮', '╰', '╯'],
        Stroke::Double => ['═', '║', '╔', '╗', '╚', '╝'],
        Stroke::Bold => ['━', '┃', '┏', '┓', '┗', '┛'],
    }
}

fn key((sample, role, meaning): &Key) -> Line {
    let sample = match *sample {
        Sample::Mark(mark) => marked("n", mark),
        Sample::Stroke(stroke) => lines(stroke)[0].to_string().repeat(2),
        Sample::Word(word) => word.to_owned(),
    };
    legend_key(&sample, *role, meaning)
}

/// The nearest that text comes to a mark as pixels draw it.
pub fn pixel_key(entry @ (sample, role, meaning): &Key) -> Line {
    let Sample::Mark(mark) = sample else { return key(entry) };
    legend_key(["O", "C", "!", "■"][*mark as usize], *role, meaning)
}

/// The rows that a chain takes, within `most`.
pub fn chain_rows(chain: &Chain, most: Rect) -> u16 {
    match chain {
        Chain::Rings(chain) => ring_chain::rows(chain, most),
        Chain::Tiles(row) => tiles::rows(row, most),
    }
}

pub fn chain(painter: &mut Painter, panel: Rect, area: Rect, chain: &Chain, anchor: Option<usize>) {
    match chain {
        Chain::Rings(chain) => ring_chain::draw(painter, panel, area, chain, anchor),
        Chain::Tiles(row) => tiles::draw(painter, panel, area, row, anchor),
    }
}
