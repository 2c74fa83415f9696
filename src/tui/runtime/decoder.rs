//! The terminal's bytes as keys, mouse reports, pastes and answers to queries.
//!
//! Over a slow link any of these can arrive in pieces, cut at any byte. So nothing is decided until
//! it is whole, or until the wait for the rest is over. What was sure to be the terminal's own
//! message is then dropped; only what a person could have typed becomes keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

pub const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How messages go on after their escape. Nobody types these all at once, so they are known even
/// when they come too late.
const MESSAGE_TAILS: [&[u8]; 6] = [b"[<", b"[?", b"[6;", b"[200~", b"]11;", b"P>|"];

/// Longer than the usual gap within a message over SSH, and too short to notice after Esc.
const ESCAPE_WAIT: Duration = Duration::from_millis(100);
/// For Esc and a key such as `[`, which people seldom type together and most messages start with.
const PREFIX_WAIT: Duration = Duration::from_millis(500);
const MESSAGE_WAIT: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum Input {
    Event(Event),
    /// Characters that arrived together: typed ahead, or pasted without brackets.
    Burst(String),
    /// The terminal's answer to a query, without its escapes.
    Answer(String),
}

/// What the bytes that are waiting start with.
enum Decoded {
    /// Something of this many bytes, which may mean nothing to the explorer.
    Whole(Option<Input>, usize),
    Unfinished(Pending),
}

#[derive(Clone, Copy, PartialEq)]
enum Pending {
    /// The Esc key, or the first byte of a message.
    Escape,
    /// Esc and a few typed characters, or the start of a message.
    Prefix,
    Message,
    Paste,
}

#[derive(Default)]
pub struct Decoder {
    bytes: Vec<u8>,
    unfinished: Option<Pending>,
    /// Whether the last byte was an escape, and was taken for the Esc key.
    has_guessed_escape: bool,
}

impl Decoder {
    /// Takes in more bytes, and returns every input that is now whole.
    pub fn feed(&mut self, block: &[u8]) -> Vec<Input> {
        if self.has_guessed_escape && MESSAGE_TAILS.iter().any(|tail| block.starts_with(tail)) {
            self.bytes.push(ESCAPE);
        }
        self.has_guessed_escape = false;
        let unsearched = self.bytes.len().saturating_sub(PASTE_END.len());
        self.bytes.extend(block);
        // Searching a long paste from its start for each block would take quadratic time.
        let is_pasting = self.unfinished == Some(Pending::Paste);
        if is_pasting && find(&self.bytes[unsearched..], PASTE_END).is_none() {
            return Vec::new();
        }
        let mut inputs = Vec::new();
        let mut used = 0;
        self.unfinished = None;
        while used < self.bytes.len() && self.unfinished.is_none() {
            match decode_first(&self.bytes[used..]) {
                Decoded::Whole(input, length) => {
                    inputs.extend(input);
                    used += length;
                }
                Decoded::Unfinished(what) => self.unfinished = Some(what),
            }
        }
        self.bytes.drain(..used);
        inputs
    }

    pub fn is_mid_message(&self) -> bool {
        self.unfinished.is_some()
    }

    /// How long to wait for more bytes before calling [`Self::give_up`].
    pub fn patience(&self) -> Duration {
        match self.unfinished {
            None => Duration::MAX,
            Some(Pending::Escape) => ESCAPE_WAIT,
            Some(Pending::Prefix) => PREFIX_WAIT,
            Some(Pending::Message | Pending::Paste) => MESSAGE_WAIT,
        }
    }

    /// The rest is not coming.
    pub fn give_up(&mut self) -> Vec<Input> {
        if self.unfinished == Some(Pending::Paste) {
            return self.feed(PASTE_END);
        }
        let Self { bytes, unfinished, .. } = std::mem::take(self);
        let mut inputs = Vec::new();
        if matches!(unfinished, Some(Pending::Escape | Pending::Prefix)) {
            inputs.push(escape_key());
            inputs.extend(self.feed(&bytes[1..]));
        }
        self.has_guessed_escape = unfinished == Some(Pending::Escape);
        inputs
    }
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn escape_key() -> Input {
    Input::Event(Event::Key(KeyCode::Esc.into()))
}

fn decode_first(bytes: &[u8]) -> Decoded {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => paste(bytes),
        [ESCAPE] => Decoded::Unfinished(Pending::Escape),
        [ESCAPE, b'[' | b'O' | b'P' | b']']
        | [ESCAPE, b'[', b'[']
        | [ESCAPE, b'P', b'>']
        | [ESCAPE, b']', b'1']
        | [ESCAPE, b']', b'1', b'1'] => Decoded::Unfinished(Pending::Prefix),
        // The terminal's name, and its background colour.
        [ESCAPE, b'P', b'>', b'|', ..] | [ESCAPE, b']', b'1', b'1', b';', ..] => string(bytes),
        // The oldest form of mouse report, and the Linux console's function keys.
        [ESCAPE, b'[', b'M', ..] => event(bytes, 6),
        [ESCAPE, b'[', b'[', ..] => event(bytes, 4),
        [ESCAPE, b'[', ..] => control_sequence(bytes),
        [ESCAPE, b'O', b'A'..=b'S', ..] => event(bytes, 3),
        // Alt with a key that edits a word.
        [ESCAPE, b'b' | b'f' | b'd' | 0x7f, ..] => event(bytes, 2),
        [ESCAPE, ..] => Decoded::Whole(Some(escape_key()), 1),
        _ => characters(bytes),
    }
}

fn paste(bytes: &[u8]) -> Decoded {
    let Some(end) = find(bytes, PASTE_END) else { return Decoded::Unfinished(Pending::Paste) };
    let paste = Event::Paste(text(&bytes[PASTE_START.len()..end]));
    Decoded::Whole(Some(Input::Event(paste)), end + PASTE_END.len())
}

/// An answer of any length. It ends with a bell, with Esc and a backslash, or in some urxvt
/// releases with Esc alone.
fn string(bytes: &[u8]) -> Decoded {
    let Some(end) = (1..bytes.len()).find(|&at| matches!(bytes[at], BELL | ESCAPE)) else {
        return Decoded::Unfinished(Pending::Message);
    };
    let length = match bytes[end..] {
        [ESCAPE] => return Decoded::Unfinished(Pending::Message),
        [ESCAPE, b'\\', ..] => end + 2,
        // This escape starts the next message, so the string was cut short.
        [ESCAPE, b'[', ..] => end,
        _ => end + 1,
    };
    Decoded::Whole(Some(Input::Answer(text(&bytes[1..end]))), length)
}

/// Esc and `[`, then numbers and marks, then a letter.
fn control_sequence(bytes: &[u8]) -> Decoded {
    let is_parameter = |byte: u8| (b' '..=b'?').contains(&byte);
    let Some(last) = (2..bytes.len()).find(|&at| !is_parameter(bytes[at])) else {
        return Decoded::Unfinished(Pending::Message);
    };
    match bytes[last] {
        // The terminal's features, and the size of its cells.
        b'c' if bytes[2] == b'?' => answer(&bytes[..=last]),
        b't' => answer(&bytes[..=last]),
        b'@'..=b'~' => event(bytes, last + 1),
        _ if last == 2 => Decoded::Whole(Some(escape_key()), 1),
        _ => Decoded::Whole(None, last),
    }
}

fn answer(message: &[u8]) -> Decoded {
    Decoded::Whole(Some(Input::Answer(text(&message[1..]))), message.len())
}

/// A key or a mouse report of this many bytes.
fn event(bytes: &[u8], length: usize) -> Decoded {
    let Some(message) = bytes.get(..length) else { return Decoded::Unfinished(Pending::Message) };
    let parsed = terminput::Event::parse_from(message).ok().flatten();
    let event = parsed.and_then(|event| terminput_crossterm::to_crossterm(event).ok());
    Decoded::Whole(event.map(Input::Event), length)
}

fn characters(bytes: &[u8]) -> Decoded {
    let length = find(bytes, &[ESCAPE]).unwrap_or(bytes.len());
    let is_cut_in_a_letter = |error: std::str::Utf8Error| error.error_len().is_none();
    if length == bytes.len() && std::str::from_utf8(bytes).is_err_and(is_cut_in_a_letter) {
        return Decoded::Unfinished(Pending::Message);
    }
    Decoded::Whole(Some(Input::Burst(text(&bytes[..length]))), length)
}
