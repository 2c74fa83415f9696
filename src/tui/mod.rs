//! The explorer. An event becomes a named command, which changes the state and may ask for effects,
//! and the screen is drawn from the state alone.

mod app;
mod background;
mod commands;
mod course;
mod dialogs;
mod effect;
mod exporting;
mod input;
mod launch;
mod modes;
mod opening;
mod paint;
mod panels;
mod runtime;
mod screen;
mod session;
#[cfg(test)]
mod tests;

pub use app::App;
pub use dialogs::readings::ReadingChoice;
pub use launch::{Launch, Overrides};
pub use modes::{MODES, ModeRow};
pub use paint::{Glyphs, Graphics, Look, screenshot};
pub use runtime::{ExitReason, Undrawn, explore, render};
pub use session::{Opened, Origin};

/// What a command has to say: nothing, a remark, or why it was refused.
type Reply = Result<Option<String>, String>;
