//! Reads a Unix terminal. crossterm's own reader cannot serve: it stalls on a long burst, hides which
//! keys came together, and takes the answers to queries for keys.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::decoder::{ESCAPE, InputDecoder, TerminalInput};
use super::event::{LoopEvent, is_hover};
use super::queue::EventSender;

/// More plain bytes than this at once are the start of a paste that has no brackets.
const LONGEST_TYPED: usize = 64;
/// Such a paste comes in blocks, with gaps shorter than this between them.
const BURST_GAP: Duration = Duration::from_millis(100);

/// Sends each input to the loop until the terminal is gone. `is_mid_message` is set while only a
/// part of a message has come.
pub fn forward_input(events: &EventSender, is_mid_message: &AtomicBool) -> io::Result<()> {
    let blocks = spawn_block_reader()?;
    let mut decoder = InputDecoder::default();
    loop {
        let inputs = match blocks.recv_timeout(decoder.timeout()) {
            Ok(block) => decoder.feed(&with_rest_of_burst(block, &blocks)),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        // The flag is set first, since a key that came with the start of a message may be "quit".
        is_mid_message.store(decoder.is_mid_message(), Ordering::Relaxed);
        for input in inputs {
            match input {
                TerminalInput::Event(event) if is_hover(&event) => {}
                TerminalInput::Event(event) => events.send(LoopEvent::Input(event)),
                TerminalInput::Burst(text) => events.send(LoopEvent::Burst(text)),
                TerminalInput::Answer(answer) => events.send(LoopEvent::Answer(answer)),
            }
        }
    }
}

/// The reads block, on a thread of their own, since macOS cannot poll the terminal.
fn spawn_block_reader() -> io::Result<Receiver<Vec<u8>>> {
    let mut terminal = open_terminal()?;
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

fn open_terminal() -> io::Result<File> {
    if let Ok(terminal) = File::open("/dev/tty") {
        return Ok(terminal);
    }
    // Standard input is only the second choice, since it may be the puzzle's pipe. It is not opened
    // by name, as there may be no `/dev` at all.
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

/// If these bytes start a paste that has no brackets, waits for the rest of it and adds that.
fn with_rest_of_burst(mut bytes: Vec<u8>, blocks: &Receiver<Vec<u8>>) -> Vec<u8> {
    if bytes.len() <= LONGEST_TYPED || bytes.contains(&ESCAPE) {
        return bytes;
    }
    while let Ok(more) = blocks.recv_timeout(BURST_GAP) {
        let has_ended = more.contains(&ESCAPE);
        bytes.extend(more);
        if has_ended {
            break;
        }
    }
    bytes
}
