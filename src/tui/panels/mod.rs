//! One file a panel. They draw, and change nothing.

pub mod answer;
pub mod footer;
pub mod frame;
pub mod header;
pub mod picture;
pub mod prose;
pub mod rules;
pub mod tile_list;
