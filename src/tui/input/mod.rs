//! Keys, pastes and mouse gestures, turned into commands.

mod keys;
mod mouse;
mod paste;

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind};

pub use self::keys::{typed, without_alt_gr};
pub use self::mouse::Press;
use super::App;

impl App {
    pub fn handle(&mut self, event: Event, now: Duration) {
        self.now = now;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.handle_key(without_alt_gr(key));
            }
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            Event::Paste(text) => self.act(|app| app.paste(&text)),
            _ => {}
        }
    }

    /// Whether a dialog with a line of text is open.
    fn is_taking_text(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text())
    }

    /// Ends any animation on show. Returns whether the key or click was used up by that.
    fn skip_animation(&mut self) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        self.mode_mut().skip()
    }
}
