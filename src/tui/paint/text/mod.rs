//! Figures, chains and trees as characters, for a terminal that draws no pixels.

mod caption_space;
mod chain;
mod figure;
mod graph;
mod legend;
mod neighbours;
mod pieces;
mod placement;
pub mod plan;
mod ring_chain;
mod routing;
mod symbols;
mod table;
mod tile_row;
mod tree;

pub use self::chain::{draw as chain, rows as chain_rows};
pub use self::figure::draw as figure;
pub use self::legend::{pixel_keys, text_keys};
pub use self::symbols::marked;
pub use self::tile_row::tile;
pub use self::tree::draw as tree;
