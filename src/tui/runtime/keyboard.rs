//! The terminal's bytes as events. crossterm's own reader cannot serve: it stalls on a long burst,
//! hides which keys came together, and takes the answers to queries for keys.

use crossterm::event::{Event, KeyCode};

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Debug, PartialEq)]
pub enum Input {
    Event(Event),
    /// Characters that arrived together: typed ahead, or pasted without brackets.
    Burst(String),
    /// The terminal's answer to a query, without its escapes.
    Answer(String),
}

/// Whether more bytes are sure to follow, however long they take.
fn is_inside_paste(bytes: &[u8]) -> bool {
    bytes.starts_with(PASTE_START)
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

/// The first input in `bytes`, if it means anything, and its length. `None` if it is unfinished.
fn first(bytes: &[u8]) -> Option<(Option<Input>, usize)> {
    let text = |range: std::ops::Range<usize>| String::from_utf8_lossy(&bytes[range]).into_owned();
    let key = |length: usize| {
        let event = terminput::Event::parse_from(&bytes[..length]).ok().flatten();
        Some((
            event.and_then(|event| terminput_crossterm::to_crossterm(event).ok()).map(Input::Event),
            length,
        ))
    };
    match bytes {
        _ if is_inside_paste(bytes) => {
            let end = find(bytes, PASTE_END)?;
            Some((
                Some(Input::Event(Event::Paste(text(PASTE_START.len()..end)))),
                end + PASTE_END.len(),
            ))
        }
        [ESCAPE, b'P', b'>', b'|', ..] | [ESCAPE, b']', b'1', b'1', b';', ..] => {
            let (end, tail) = [(find(bytes, b"\x1b\\"), 2), (find(bytes, b"\x07"), 1)]
                .into_iter()
                .filter_map(|(end, tail)| Some((end?, tail)))
                .min()?;
            Some((Some(Input::Answer(text(1..end))), end + tail))
        }
        [ESCAPE, b'[', b'M', ..] => bytes.get(5).and_then(|_| key(6)),
        [ESCAPE, b'[', b'[', _, ..] => key(4),
        [ESCAPE, b'[', rest @ ..] => {
            let length = 3 + rest.iter().position(|byte| (0x40..0x7f).contains(byte))?;
            if rest[0] == b'?' {
                Some((Some(Input::Answer(text(1..length))), length))
            } else {
                key(length)
            }
        }
        [ESCAPE, b'O', b'A'..=b'S', ..] => key(3),
        [ESCAPE, b'b' | b'f' | b'd' | 0x7f] => key(2),
        [ESCAPE]
        | [ESCAPE, b'O' | b'P' | b']']
        | [ESCAPE, b'P', b'>']
        | [ESCAPE, b']', b'1']
        | [ESCAPE, b']', b'1', b'1'] => None,
        [ESCAPE, ..] => Some((Some(Input::Event(Event::Key(KeyCode::Esc.into()))), 1)),
        _ => {
            let length = find(bytes, &[ESCAPE]).unwrap_or(bytes.len());
            let is_cut = std::str::from_utf8(&bytes[..length])
                .is_err_and(|error| error.error_len().is_none());
            (!is_cut || length < bytes.len()).then(|| (Some(Input::Burst(text(0..length))), length))
        }
    }
}

/// Takes every finished input out of `bytes`. With `is_last`, no more are coming, so an unfinished
/// escape was the Esc key.
pub fn decode(bytes: &mut Vec<u8>, is_last: bool) -> Vec<Input> {
    let (mut inputs, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let (input, length) = match first(&bytes[at..]) {
            Some(found) => found,
            None if !is_last => break,
            None if is_inside_paste(&bytes[at..]) => {
                bytes.extend(PASTE_END);
                continue;
            }
            None => {
                ((bytes[at] == ESCAPE).then(|| Input::Event(Event::Key(KeyCode::Esc.into()))), 1)
            }
        };
        inputs.extend(input);
        at += length;
    }
    bytes.drain(..at);
    inputs
}

/// Hands on each input until the terminal is gone or `deliver` returns false.
pub fn listen(mut deliver: impl FnMut(Input) -> bool) -> std::io::Result<()> {
    use std::io::Read;
    use std::time::Duration;
    /// A paste comes in blocks, with gaps shorter than this between them.
    const BURST_GAP: Duration = Duration::from_millis(15);
    const ESCAPE_WAIT: Duration = Duration::from_millis(12);
    const PASTE_WAIT: Duration = Duration::from_secs(2);

    // Not standard input, which may be the puzzle's pipe. A blocking read, since macOS cannot poll this.
    let mut terminal =
        std::fs::File::open("/dev/tty").or_else(|_| std::fs::File::open("/dev/stdin"))?;
    let (sender, blocks) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut block = [0; 1 << 16];
        while terminal
            .read(&mut block)
            .is_ok_and(|length| length > 0 && sender.send(block[..length].to_vec()).is_ok())
        {
        }
    });
    let mut bytes = Vec::new();
    loop {
        let block = match bytes.is_empty() {
            true => Some(blocks.recv().map_err(std::io::Error::other)?),
            false => blocks
                .recv_timeout(if is_inside_paste(&bytes) { PASTE_WAIT } else { ESCAPE_WAIT })
                .ok(),
        };
        let (is_last, mut is_burst) = (
            block.is_none(),
            block.as_ref().is_some_and(|block| block.len() > 64 && !block.contains(&ESCAPE)),
        );
        bytes.extend(block.unwrap_or_default());
        while is_burst {
            is_burst = blocks.recv_timeout(BURST_GAP).map(|more| bytes.extend(more)).is_ok();
        }
        if !decode(&mut bytes, is_last).into_iter().all(&mut deliver) {
            return Ok(());
        }
    }
}
