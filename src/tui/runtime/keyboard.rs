//! Reads the terminal. crossterm's own reader cannot serve: it stalls on a long burst, hides which
//! keys came together, and takes the answers to queries for keys.

use std::fs::File;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::decoder::{Decoder, ESCAPE, Input};

/// More plain bytes than this at once are the start of a paste that has no brackets.
const LONGEST_TYPED: usize = 64;
/// Such a paste comes in blocks, with gaps shorter than this between them.
const BURST_GAP: Duration = Duration::from_millis(100);

/// Hands on each input until the terminal is gone, and keeps `is_mid_message` true to the decoder.
pub fn listen(is_mid_message: &AtomicBool, mut deliver: impl FnMut(Input)) -> io::Result<()> {
    let blocks = read_blocks()?;
    let mut decoder = Decoder::default();
    loop {
        let inputs = match blocks.recv_timeout(decoder.patience()) {
            Ok(block) => decoder.feed(&with_rest_of_burst(block, &blocks)),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        // First, since a key that came with the start of a message may end the explorer.
        is_mid_message.store(decoder.is_mid_message(), Ordering::Relaxed);
        inputs.into_iter().for_each(&mut deliver);
    }
}

/// A blocking read on a thread of its own, since macOS cannot poll the terminal.
fn read_blocks() -> io::Result<Receiver<Vec<u8>>> {
    // Not standard input, which may be the puzzle's pipe.
    let mut terminal = File::open("/dev/tty").or_else(|_| File::open("/dev/stdin"))?;
    let (sender, blocks) = channel();
    std::thread::spawn(move || {
        let mut block = [0; 1 << 16];
        while let Ok(length @ 1..) = terminal.read(&mut block) {
            // This fails only once the explorer has ended.
            let _ = sender.send(block[..length].to_vec());
        }
    });
    Ok(blocks)
}

fn with_rest_of_burst(mut bytes: Vec<u8>, blocks: &Receiver<Vec<u8>>) -> Vec<u8> {
    if bytes.len() > LONGEST_TYPED && !bytes.contains(&ESCAPE) {
        while let Ok(more) = blocks.recv_timeout(BURST_GAP) {
            let has_ended = more.contains(&ESCAPE);
            bytes.extend(more);
            if has_ended {
                break;
            }
        }
    }
    bytes
}
