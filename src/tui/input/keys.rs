//! Key presses: smoothing over how terminals send them, and finding the command for each.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::App;
use crate::tui::commands::Key;
use crate::tui::dialogs::{self, Request};

/// The key that a character of plain input stands for.
pub fn typed(letter: char) -> KeyEvent {
    match letter {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x08' | '\x7f' => KeyCode::Backspace.into(),
        // Ctrl-A to Ctrl-Z arrive as the codes 1 to 26.
        '\x01'..='\x1a' => {
            let with_ctrl = char::from(b'a' + (letter as u8 - 1));
            KeyEvent::new(KeyCode::Char(with_ctrl), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(letter).into(),
    }
}

/// Windows reports AltGr as Ctrl with Alt, along with the character that it typed.
pub fn without_alt_gr(mut key: KeyEvent) -> KeyEvent {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(alt_gr) && matches!(key.code, KeyCode::Char(_)) {
        key.modifiers.remove(alt_gr);
    }
    key
}

impl App {
    pub(super) fn handle_key(&mut self, mut key: KeyEvent) {
        // Some terminals send Backspace as Ctrl-H.
        if Key::of(key) == Key::Ctrl('h') {
            key = KeyCode::Backspace.into();
        }

        // Terminals send Alt with a key as Esc and then that key. Only a line of text has a use
        // for Alt, so anywhere else it is taken as those two presses.
        if key.modifiers.contains(KeyModifiers::ALT) {
            let acts_on_word =
                matches!(key.code, KeyCode::Char('b' | 'f' | 'd') | KeyCode::Backspace);
            if acts_on_word && self.is_taking_text() {
                self.act(|app| dialogs::send(app, Request::Key(key)));
                return;
            }
            self.dispatch_key(KeyCode::Esc.into());
            key.modifiers.remove(KeyModifiers::ALT);
        }
        self.dispatch_key(key);
    }

    /// Runs the key's command. A key that has none goes to the dialog, if one is open.
    fn dispatch_key(&mut self, key: KeyEvent) {
        let is_used_up = self.skip_animation();
        if is_used_up {
            return;
        }

        let pressed = Key::of(key);
        let command = self.commands().into_iter().find(|command| command.keys.contains(&pressed));
        let Some(command) = command else {
            self.transact(|app| dialogs::send(app, Request::Key(key)));
            return;
        };
        // One command stands for all ten digits, so the mode must be told which it was.
        if let KeyCode::Char(digit @ '0'..='9') = key.code {
            self.act(|app| app.digit(digit as u8 - b'0'));
        } else {
            self.run(command);
        }
    }
}
