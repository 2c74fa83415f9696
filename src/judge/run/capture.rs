//! Reads a program's pipe to its end, in bounded memory.

use std::io::Read;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{MOST_OUTPUT, OMISSION, lock};

/// How much of the end of a long text is kept. The report of a stack overflow fits in it.
const END_KEPT: usize = 256 << 10;
const BLOCK: usize = 64 << 10;
/// A program that writes each word by itself is slowed by waking the reader for each. So after this
/// many reads the reader lets the pipe fill for a moment.
const EAGER_READS: usize = 200;
const FILLING_TIME: Duration = Duration::from_micros(200);

pub trait Listener: FnMut(&[u8]) + Send + 'static {}

impl<F: FnMut(&[u8]) + Send + 'static> Listener for F {}

/// Drains a pipe on a thread of its own.
pub struct PipeCapture {
    kept: Arc<Mutex<KeptBytes>>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct KeptBytes {
    /// The first [`MOST_OUTPUT`] bytes.
    start: Vec<u8>,
    /// The last of the bytes after those.
    end: Vec<u8>,
    has_gap: bool,
}

impl PipeCapture {
    /// The listener hears every block as it is read, whether or not it is kept.
    pub fn start(mut pipe: impl Read + Send + 'static, mut listener: impl Listener) -> Self {
        let kept = Arc::new(Mutex::new(KeptBytes::default()));
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let mut block = vec![0; BLOCK];
            let mut reads = 0;
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                lock(&shared).add(&block[..length]);
                listener(&block[..length]);
                reads += 1;
                if reads > EAGER_READS && length < BLOCK / 16 {
                    thread::sleep(FILLING_TIME);
                }
            }
        });
        Self { kept, thread }
    }

    pub fn is_open(&self) -> bool {
        !self.thread.is_finished()
    }

    pub fn is_flooded(&self) -> bool {
        !lock(&self.kept).end.is_empty()
    }

    /// The text, as far as [`MOST_OUTPUT`].
    pub fn start_text(&self) -> String {
        decode(&lock(&self.kept).start)
    }

    /// The text, with [`OMISSION`] in place of the middle if it is too long.
    pub fn start_and_end_text(&self) -> String {
        let kept = lock(&self.kept);
        if !kept.has_gap {
            return decode(&[kept.start.as_slice(), &kept.end].concat());
        }
        // Part of a line could be taken for a whole one, so the two at the gap are dropped.
        let start = decode(&kept.start);
        let end = decode(&kept.end);
        let start = start.rsplit_once('\n').map_or(start.as_str(), |(lines, _)| lines);
        let end = end.split_once('\n').map_or(end.as_str(), |(_, lines)| lines);
        format!("{start}\n{OMISSION}\n{end}")
    }
}

impl KeptBytes {
    fn add(&mut self, bytes: &[u8]) {
        let room = MOST_OUTPUT - self.start.len();
        let (early, late) = bytes.split_at(room.min(bytes.len()));
        self.start.extend(early);
        self.end.extend(late);
        // Dropping many bytes at a time keeps the copying linear.
        if self.end.len() > 2 * END_KEPT {
            self.end.drain(..self.end.len() - END_KEPT);
            self.has_gap = true;
        }
    }
}

fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}
