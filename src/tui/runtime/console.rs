//! Reads a Windows console, where a paste arrives as a burst of key presses.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, poll, read};

use super::event::{LoopEvent, is_hover};
use super::queue::EventSender;
use crate::tui::input::without_alt_gr;

/// Events that are closer together than this belong to one burst.
const BURST_GAP: Duration = Duration::from_millis(2);
/// A burst of up to this many bytes of text is taken for fast typing.
const LONGEST_TYPED: usize = 3;

/// Sends each input to the loop until the console fails. A console's events come whole, so it is
/// never in the middle of a message.
pub fn forward_input(events: &EventSender, _is_mid_message: &AtomicBool) -> io::Result<()> {
    loop {
        let burst = read_burst()?;
        let text: Option<String> = burst.iter().map(typed_character).collect();
        if let Some(text) = text
            && text.len() > LONGEST_TYPED
        {
            events.send(LoopEvent::Burst(text));
        } else {
            for event in burst {
                events.send(LoopEvent::Input(event));
            }
        }
    }
}

/// Waits for the next event, and returns it with those that came with it.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![read()?];
    while poll(BURST_GAP)? {
        burst.push(read()?);
    }
    burst.retain(|event| !is_hover(event) && !event.is_key_release());
    Ok(burst)
}

/// The character that an event types, if it is a key that a paste could hold.
fn typed_character(event: &Event) -> Option<char> {
    let key = without_alt_gr(event.as_key_event()?);
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return None;
    }
    match key.code {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}
