//! The panels that several modes share. They draw what they are given, change nothing, and know no
//! mode. A panel that only one mode has is in that mode's folder.

pub mod answer;
pub mod lesson_text;
pub mod picture;
pub mod prose;
pub mod question;
pub mod rules;
pub mod tile_list;
mod view;

pub use self::view::View;
