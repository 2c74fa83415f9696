//! Pressing a key in a pseudo-terminal, and timing what comes back.

use std::time::{Duration, Instant};

use crate::pty::Pty;

/// Every frame ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[?25l";
/// A frame that follows within this time is counted too, since it may be the one that was asked for.
const FRAME_SILENCE: Duration = Duration::from_millis(2);
/// After a silence this long, earlier work is taken to have finished drawing.
const IDLE_SILENCE: Duration = Duration::from_millis(20);
/// Work that never stops drawing is waited for only this long.
const LONGEST_WAIT_FOR_IDLE: Duration = Duration::from_millis(200);
/// After a silence this long, no more pictures are expected.
const PICTURE_SILENCE: Duration = Duration::from_millis(100);

/// What one frame took.
#[derive(Clone, Copy)]
pub struct FrameTime {
    /// From the key going in to the last byte of the frame coming out.
    pub wait: Duration,
    /// The processor time of the drawing thread, which other programs hardly change. It includes
    /// any work in the silence after the frame, such as a search looking ahead.
    pub work: Duration,
}

impl Pty {
    fn wait_until_idle(&mut self) {
        let deadline = Instant::now() + LONGEST_WAIT_FOR_IDLE;
        while let Ok(bytes) = self.output.recv_timeout(IDLE_SILENCE) {
            self.parser.process(&bytes);
            if Instant::now() > deadline {
                break;
            }
        }
    }

    /// Times the frame that follows `act`. Earlier work finishes drawing first, so that its frames
    /// are not taken for this one.
    pub fn time_frame(&mut self, act: impl FnOnce(&mut Self)) -> FrameTime {
        self.wait_until_idle();
        let work_before = self.work_so_far();
        let started = Instant::now();
        act(self);

        let mut bytes = Vec::new();
        while !bytes.ends_with(FRAME_END) {
            bytes.extend(self.output.recv().unwrap());
        }
        let mut wait = started.elapsed();
        while let Ok(more) = self.output.recv_timeout(FRAME_SILENCE) {
            bytes.extend(more);
            wait = started.elapsed();
        }
        let work = self.work_so_far() - work_before;

        self.parser.process(&bytes);
        FrameTime { wait, work }
    }

    pub fn time_key(&mut self, key: &str) -> FrameTime {
        self.time_frame(|pty| _ = pty.types(key))
    }

    /// Presses a key, and returns how long after that each block of output came.
    pub fn time_each_output(&mut self, key: &str) -> Vec<Duration> {
        std::thread::sleep(PICTURE_SILENCE);
        for _earlier_output in self.output.try_iter() {}
        let pressed = Instant::now();
        self.types(key);
        let mut arrivals = Vec::new();
        while let Ok(_output) = self.output.recv_timeout(PICTURE_SILENCE) {
            arrivals.push(pressed.elapsed());
        }
        arrivals
    }

    /// The processor time of the program's first thread, which draws. It is 0 without `/proc`.
    fn work_so_far(&self) -> Duration {
        let statistics = self.process_file("schedstat").unwrap_or_default();
        let nanoseconds = statistics.split(' ').next().and_then(|first| first.parse().ok());
        Duration::from_nanos(nanoseconds.unwrap_or(0))
    }

    /// The program's highest resident size with its unit, where `/proc` gives it.
    pub fn peak_memory(&self) -> Option<String> {
        let status = self.process_file("status")?;
        let size = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(size.trim().to_owned())
    }

    fn process_file(&self, name: &str) -> Option<String> {
        let process = self.child.process_id()?;
        std::fs::read_to_string(format!("/proc/{process}/{name}")).ok()
    }
}
