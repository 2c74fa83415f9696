//! One file a panel. They draw, and change nothing.

pub mod answer;
pub mod code;
pub mod degrees;
pub mod dialog;
pub mod drawing;
pub mod faces;
pub mod footer;
mod graph;
pub mod header;
pub mod help;
pub mod links;
pub mod map;
pub mod nearby;
mod paging;
pub mod painter;
pub mod picker;
pub mod prose;
pub mod ring_chain;
pub mod rings;
pub mod rules;
pub mod smallest_sets;
pub mod strip;
pub mod tile_list;
pub mod tiles;
pub mod transport;
pub mod tree;
