//! Decodes the terminal's bytes into keys, mouse reports, pastes and answers to queries.
//!
//! Over a slow link any of these can arrive in pieces, cut at any byte. So nothing is decided until
//! it is whole, or until the wait for the rest is over. What was sure to be the terminal's own
//! message is then dropped; only what a person could have typed becomes keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

pub const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const DELETE: u8 = 0x7f;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// What follows the escape in the terminal's own messages. Nobody types these all at once, so they
/// are recognised even when the escape has already been taken for the Esc key.
const MESSAGE_STARTS: [&[u8]; 6] = [b"[<", b"[?", b"[6;", b"[200~", b"]11;", b"P>|"];

/// The wait after a lone escape. It is longer than the usual gap within a message over SSH, and too
/// short to notice after Esc.
const ESCAPE_WAIT: Duration = Duration::from_millis(100);
/// The wait after an escape and a key such as `[`. People seldom type these together, and most
/// messages start with them.
const PREFIX_WAIT: Duration = Duration::from_millis(500);
/// The wait for the rest of what is sure to be a message or a paste.
const MESSAGE_WAIT: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum TerminalInput {
    Event(Event),
    /// Characters that arrived together: typed ahead, or pasted without brackets.
    Burst(String),
    /// The terminal's answer to a query, without its escapes.
    Answer(String),
}

/// What the bytes that are waiting start with.
enum Decoded {
    Whole {
        /// There is none if the bytes mean nothing to the explorer.
        input: Option<TerminalInput>,
        /// How many bytes it takes up.
        length: usize,
    },
    Unfinished(PartialInput),
}

impl Decoded {
    fn whole(input: TerminalInput, length: usize) -> Self {
        Self::Whole { input: Some(input), length }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PartialInput {
    /// The Esc key, or the first byte of a message.
    Escape,
    /// Esc and a few typed characters, or the start of a message.
    Prefix,
    Message,
    Paste,
}

#[derive(Default)]
pub struct InputDecoder {
    /// The bytes that are not yet decoded.
    bytes: Vec<u8>,
    /// What those bytes are the start of.
    unfinished: Option<PartialInput>,
    /// Whether the last byte was an escape, and was taken for the Esc key.
    has_guessed_escape: bool,
}

impl InputDecoder {
    /// Takes in more bytes, and returns every input that is now whole.
    pub fn feed(&mut self, block: &[u8]) -> Vec<TerminalInput> {
        if self.has_guessed_escape && MESSAGE_STARTS.iter().any(|start| block.starts_with(start)) {
            // The guess was wrong, so the message gets its escape back.
            self.bytes.push(ESCAPE);
        }
        self.has_guessed_escape = false;
        // Searching a long paste from its start for each block would take quadratic time.
        let search_from = self.bytes.len().saturating_sub(PASTE_END.len());
        self.bytes.extend(block);
        let is_pasting = self.unfinished == Some(PartialInput::Paste);
        if is_pasting && find(&self.bytes[search_from..], PASTE_END).is_none() {
            return Vec::new();
        }
        self.take_whole_inputs()
    }

    /// Decodes the waiting bytes as far as they go, and leaves the rest waiting.
    fn take_whole_inputs(&mut self) -> Vec<TerminalInput> {
        let mut inputs = Vec::new();
        let mut used = 0;
        self.unfinished = None;
        while used < self.bytes.len() {
            match decode_first(&self.bytes[used..]) {
                Decoded::Whole { input, length } => {
                    if let Some(input) = input {
                        inputs.push(input);
                    }
                    used += length;
                }
                Decoded::Unfinished(partial) => {
                    self.unfinished = Some(partial);
                    break;
                }
            }
        }
        self.bytes.drain(..used);
        inputs
    }

    pub fn is_mid_message(&self) -> bool {
        self.unfinished.is_some()
    }

    /// How long to wait for more bytes before calling [`Self::give_up`].
    pub fn timeout(&self) -> Duration {
        match self.unfinished {
            None => Duration::MAX,
            Some(PartialInput::Escape) => ESCAPE_WAIT,
            Some(PartialInput::Prefix) => PREFIX_WAIT,
            Some(PartialInput::Message | PartialInput::Paste) => MESSAGE_WAIT,
        }
    }

    /// Stops waiting for the rest. A paste ends where it has got to, what could have been typed
    /// becomes keys, and the start of a message is dropped.
    pub fn give_up(&mut self) -> Vec<TerminalInput> {
        if self.unfinished == Some(PartialInput::Paste) {
            return self.feed(PASTE_END);
        }
        let Self { bytes, unfinished, .. } = std::mem::take(self);
        let mut inputs = Vec::new();
        if matches!(unfinished, Some(PartialInput::Escape | PartialInput::Prefix)) {
            inputs.push(escape_key());
            inputs.extend(self.feed(&bytes[1..]));
        }
        self.has_guessed_escape = unfinished == Some(PartialInput::Escape);
        inputs
    }
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn escape_key() -> TerminalInput {
    TerminalInput::Event(Event::Key(KeyCode::Esc.into()))
}

/// Decodes the input that `bytes` start with. There must be at least one byte.
fn decode_first(bytes: &[u8]) -> Decoded {
    if bytes.starts_with(PASTE_START) {
        return decode_paste(bytes);
    }
    match bytes {
        [ESCAPE] => Decoded::Unfinished(PartialInput::Escape),
        [ESCAPE, b'[' | b'O' | b'P' | b']']
        | [ESCAPE, b'[', b'[']
        | [ESCAPE, b'P', b'>']
        | [ESCAPE, b']', b'1']
        | [ESCAPE, b']', b'1', b'1'] => Decoded::Unfinished(PartialInput::Prefix),
        // The terminal's name, and its background colour.
        [ESCAPE, b'P', b'>', b'|', ..] | [ESCAPE, b']', b'1', b'1', b';', ..] => {
            decode_control_string(bytes)
        }
        // The oldest form of mouse report.
        [ESCAPE, b'[', b'M', ..] => decode_event(bytes, 6),
        // The Linux console's function keys.
        [ESCAPE, b'[', b'[', ..] => decode_event(bytes, 4),
        [ESCAPE, b'[', ..] => decode_control_sequence(bytes),
        // The other form of the arrows, Home, End and F1 to F4.
        [ESCAPE, b'O', b'A'..=b'S', ..] => decode_event(bytes, 3),
        // Alt with a key that edits a word.
        [ESCAPE, b'b' | b'f' | b'd' | DELETE, ..] => decode_event(bytes, 2),
        [ESCAPE, ..] => Decoded::whole(escape_key(), 1),
        _ => decode_characters(bytes),
    }
}

fn decode_paste(bytes: &[u8]) -> Decoded {
    let Some(end) = find(bytes, PASTE_END) else { return Decoded::Unfinished(PartialInput::Paste) };
    let paste = Event::Paste(text(&bytes[PASTE_START.len()..end]));
    Decoded::whole(TerminalInput::Event(paste), end + PASTE_END.len())
}

/// A control string is an answer of any length. It ends with a bell, with Esc and a backslash, or
/// in some urxvt releases with Esc alone.
fn decode_control_string(bytes: &[u8]) -> Decoded {
    let Some(end) = (1..bytes.len()).find(|&at| matches!(bytes[at], BELL | ESCAPE)) else {
        return Decoded::Unfinished(PartialInput::Message);
    };
    let length = match bytes[end..] {
        [ESCAPE] => return Decoded::Unfinished(PartialInput::Message),
        [ESCAPE, b'\\', ..] => end + 2,
        // This escape starts the next message, so the string was cut short.
        [ESCAPE, b'[', ..] => end,
        _ => end + 1,
    };
    Decoded::whole(TerminalInput::Answer(text(&bytes[1..end])), length)
}

/// A control sequence is Esc and `[`, then numbers and marks, then a letter.
fn decode_control_sequence(bytes: &[u8]) -> Decoded {
    let is_parameter = |byte: u8| (b' '..=b'?').contains(&byte);
    let Some(last) = (2..bytes.len()).find(|&at| !is_parameter(bytes[at])) else {
        return Decoded::Unfinished(PartialInput::Message);
    };
    let is_final_byte = (b'@'..=b'~').contains(&bytes[last]);
    if !is_final_byte {
        // Straight after the `[`, this shows that the keys were typed. Any later, it shows that a
        // sequence broke off, and that is dropped.
        if last == 2 {
            return Decoded::whole(escape_key(), 1);
        }
        return Decoded::Whole { input: None, length: last };
    }
    match bytes[last] {
        // The terminal's features, and the size of its cells.
        b'c' if bytes[2] == b'?' => decode_answer(&bytes[..=last]),
        b't' => decode_answer(&bytes[..=last]),
        _ => decode_event(bytes, last + 1),
    }
}

fn decode_answer(message: &[u8]) -> Decoded {
    Decoded::whole(TerminalInput::Answer(text(&message[1..])), message.len())
}

/// Decodes a key or a mouse report of this many bytes.
fn decode_event(bytes: &[u8], length: usize) -> Decoded {
    let Some(message) = bytes.get(..length) else {
        return Decoded::Unfinished(PartialInput::Message);
    };
    let parsed = terminput::Event::parse_from(message).ok().flatten();
    let event = parsed.and_then(|event| terminput_crossterm::to_crossterm(event).ok());
    Decoded::Whole { input: event.map(TerminalInput::Event), length }
}

/// Decodes the plain text up to the next escape.
fn decode_characters(bytes: &[u8]) -> Decoded {
    let length = find(bytes, &[ESCAPE]).unwrap_or(bytes.len());
    if length == bytes.len() && ends_mid_character(bytes) {
        return Decoded::Unfinished(PartialInput::Message);
    }
    Decoded::whole(TerminalInput::Burst(text(&bytes[..length])), length)
}

/// Whether the bytes are UTF-8 whose last character is cut short.
fn ends_mid_character(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}
