//! The real explorer at 200×60, from a key going in to the last byte of its frame coming out.

use std::path::Path;
use std::time::{Duration, Instant};

use super::families::Family;
use super::measure::{PROGRAM, report, time_runs, timed};
use super::pty::Pty;

/// A frame is one write, so a silence this long ends it.
const FRAME_SILENCE: Duration = Duration::from_millis(2);
/// After a silence this long, earlier work is taken to have finished drawing.
const IDLE_SILENCE: Duration = Duration::from_millis(60);
/// Work that never stops drawing is waited for only this long.
const LONGEST_WAIT_FOR_IDLE: Duration = Duration::from_secs(1);
/// After a silence this long, no more pictures are expected.
const PICTURE_SILENCE: Duration = Duration::from_millis(100);

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
const ESCAPE: &str = "\x1b";
/// A terminal's replies that it has a black background, cells of 10 by 20 pixels, and sixel.
const SIXEL_TERMINAL_REPLIES: &str = "\x1b]11;rgb:00/00/00\x07\x1b[6;20;10t\x1b[?62;4c";

/// Two keys that are pressed in turn in one mode, with each press timed.
struct TimedAction {
    name: &'static str,
    /// The key that enters the mode.
    mode_key: &'static str,
    keys: [&'static str; 2],
    repeats: usize,
}

const ACTIONS: [TimedAction; 7] = [
    TimedAction { name: "select", mode_key: "e", keys: [RIGHT, LEFT], repeats: 8 },
    TimedAction { name: "edit and undo", mode_key: "e", keys: ["x", "u"], repeats: 8 },
    TimedAction { name: "zoom", mode_key: "e", keys: ["z", "Z"], repeats: 8 },
    TimedAction { name: "step", mode_key: "s", keys: [RIGHT, RIGHT], repeats: 8 },
    TimedAction { name: "race", mode_key: "v", keys: [RIGHT, LEFT], repeats: 8 },
    TimedAction { name: "play", mode_key: "p", keys: [" ", "u"], repeats: 8 },
    TimedAction { name: "quiz", mode_key: "Q", keys: ["1", "\r"], repeats: 2 },
];

fn start(home: &Path, arguments: &[&str]) -> Pty {
    Pty::start(&[&[PROGRAM], arguments].concat(), home, [200, 60])
}

impl Pty {
    /// Waits for the next frame, and returns when its last byte came.
    fn wait_for_frame(&mut self) -> Instant {
        let mut bytes = self.output.recv().unwrap();
        let mut ended = Instant::now();
        while let Ok(more) = self.output.recv_timeout(FRAME_SILENCE) {
            bytes.extend(more);
            ended = Instant::now();
        }
        self.parser.process(&bytes);
        ended
    }

    fn wait_until_idle(&mut self) {
        let deadline = Instant::now() + LONGEST_WAIT_FOR_IDLE;
        while let Ok(bytes) = self.output.recv_timeout(IDLE_SILENCE) {
            self.parser.process(&bytes);
            if Instant::now() > deadline {
                break;
            }
        }
    }

    /// Presses a key, and returns how long its frame took. Earlier work finishes drawing first, so
    /// that its frames are not taken for this key's.
    fn time_key(&mut self, key: &str) -> Duration {
        self.wait_until_idle();
        let pressed = Instant::now();
        self.types(key);
        self.wait_for_frame() - pressed
    }

    /// Presses a key, and returns how long after that each block of output came.
    fn time_each_output(&mut self, key: &str) -> Vec<Duration> {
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

    /// The program's highest resident size with its unit, where `/proc` gives it.
    fn peak_memory(&self) -> Option<String> {
        let process = self.child.process_id()?;
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let size = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(size.trim().to_owned())
    }
}

/// Times the first frame of a puzzle, and then each of the actions.
fn measure_keys(home: &Path, name: &str, puzzle: &str) {
    std::fs::write(home.join("puzzle.txt"), puzzle).unwrap();
    let open_puzzle = || {
        let mut pty = start(home, &["puzzle.txt"]);
        pty.sees("q quit");
        pty
    };
    report(&format!("{name}: first frame"), &time_runs(9, open_puzzle));

    let mut pty = open_puzzle();
    pty.time_key(RIGHT);
    for action in ACTIONS {
        pty.time_key(action.mode_key);
        let mut times = Vec::new();
        for key in action.keys.repeat(action.repeats) {
            times.push(pty.time_key(key));
        }
        report(&format!("{name}: {}", action.name), &times);
    }
}

/// Times going far into a long search, stepping back from there, and cancelling a seek.
fn measure_seeking(home: &Path) {
    let mut pty = start(home, &["--example", "backtracking-trap", "--step", "0"]);
    pty.sees("Step 0");
    let (seek_time, _) = timed(|| pty.types("g50000000\r").sees("Step 50000000"));
    println!("Step 50,000,000 of the trap is reached in {seek_time:.1?}");

    let mut times = Vec::new();
    for _ in 0..15 {
        times.push(pty.time_key(LEFT));
    }
    report("a step back from there", &times);

    pty.types(END).sees("Seeking");
    let (cancel_time, _) =
        timed(|| pty.types(ESCAPE).until(|screen| !screen.contents().contains("Seeking")));
    println!("Esc cancels a seek in {cancel_time:.1?}");
    if let Some(memory) = pty.peak_memory() {
        println!("Peak memory: {memory}");
    }
}

/// Times steps in sixel at 80×24, where the words come first and the pictures follow.
fn measure_pixels(home: &Path, example: &str) {
    let command = [PROGRAM, "--example", example, "--step", "2", "--graphics", "pixels"];
    let mut pty = Pty::start(&command, home, [80, 24]);
    pty.sees("Step 2");
    pty.time_key(SIXEL_TERMINAL_REPLIES);

    let mut word_times = Vec::new();
    let mut picture_times = Vec::new();
    for _ in 0..9 {
        let arrivals = pty.time_each_output(RIGHT);
        word_times.push(arrivals[0]);
        picture_times.push(arrivals[arrivals.len() - 1]);
    }
    report(&format!("{example} in pixels: the words"), &word_times);
    report(&format!("{example} in pixels: the last picture"), &picture_times);
}

/// A chain of 1,000 tiles that wanders irregularly over this many faces.
fn thousand_tiles(faces: usize) -> String {
    let face = |step: usize| step * step / 7 % faces;
    (0..1000).map(|step| format!("{}|{} ", face(step), face(step + 1))).collect()
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for family in [Family::Degree(2.5), Family::Density(0.7)] {
        measure_keys(home, &format!("128 rings, {family:?}"), &family.text(128, 1));
    }
    for faces in [7, 100] {
        measure_keys(home, &format!("1,000 tiles over {faces} faces"), &thousand_tiles(faces));
    }
    measure_seeking(home);
    for example in ["fifteen-rings", "dudeney", "double-six", "double-twelve"] {
        measure_pixels(home, example);
    }
}
