//! The explorer. An event becomes an action, `update` changes the state and may ask for effects,
//! and the screens draw from the state alone.

mod action;
mod answer;
mod app;
mod disk_work;
mod effect;
mod headless;
mod history;
mod hits;
mod keymap;
mod layout;
mod modes;
mod overlay;
mod panels;
mod picker;
pub mod picture;
mod runtime;
mod screens;
mod tab;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod update;
mod viewport;
mod workbook;

pub use app::{App, Launch};
pub use headless::render;
pub use runtime::{Ending, explore};
pub use theme::{Glyphs, Look, Theme};
pub use workbook::Origin;
