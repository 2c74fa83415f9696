//! A tour of every ordinary key, on every puzzle and lesson, in a small terminal and a large one.

use std::time::Duration;

use indexmap::IndexMap;

use super::puzzles::{self, TimedPuzzle};
use super::timing::FrameTime;
use super::{END, LEFT, RIGHT};
use crate::measure::{PROGRAM, median, timed};
use crate::pty::{self, Pty};

const SIZES: [[u16; 2]; 2] = [[80, 24], [200, 60]];
/// No key should wait longer than this. Each one that does is listed.
const LONGEST_WAIT: Duration = Duration::from_millis(16);

/// Keys that belong together. Each activity starts and ends in edit mode, with no dialog open.
struct Activity {
    name: &'static str,
    /// Spaces part the keys, and [`key_bytes`] knows the longer names.
    keys: &'static str,
}

const RING_EDITS: Activity = Activity {
    name: "edit or undo",
    keys: "1 x u Ctrl-R u a u 1 Space 3 Space u l l 2 m Right Down Enter u u t u",
};
const TILE_EDITS: Activity = Activity {
    name: "edit or undo",
    keys: "Right x u Ctrl-R u 1 5 f u u O O l l E E a a / m Right Down Enter u u t u",
};

const ACTIVITIES: [Activity; 10] = [
    Activity { name: "select", keys: "Right Right Down Left / / . . ," },
    Activity { name: "show the answer", keys: "v Right Right Right e" },
    Activity { name: "zoom or pan", keys: "z z z Shift-Right Shift-Down Z Z Z" },
    Activity { name: "full screen or other tab", keys: "F F Tab Tab" },
    Activity {
        name: "help, palette or menu",
        keys: "? Down Esc : s t Down Esc w Esc I Esc X Esc L Down Esc o Down Down Esc",
    },
    Activity {
        name: "step",
        keys: "s Right Right Right Left n N a Right n a Right n t t a Right n F F End a End Home e",
    },
    Activity { name: "race", keys: "s v Right Right Left V Right V Right v a a v End v e" },
    Activity { name: "play", keys: "p Right Space u h h h d f Right Space c e" },
    Activity { name: "quiz", keys: "Q 1 Enter 2 Enter a 1 Enter a 1 a c e" },
    Activity { name: "random puzzle", keys: "r e r m r h Q n e" },
];

const LESSON: Activity = Activity { name: "lesson", keys: "! ] 1 Right" };
const LESSON_PAGES: usize = 10;

fn key_bytes(name: &str) -> &str {
    match name {
        "Up" => "\x1b[A",
        "Down" => "\x1b[B",
        "Right" => RIGHT,
        "Left" => LEFT,
        "Shift-Down" => "\x1b[1;2B",
        "Shift-Right" => "\x1b[1;2C",
        "Home" => "\x1b[H",
        "End" => END,
        "Space" => " ",
        "Enter" => "\r",
        "Tab" => "\t",
        "Ctrl-R" => "\x12",
        // In this form it cannot be the start of a message, so the explorer need not wait for more.
        "Esc" => "\x1b[27u",
        letter if letter.len() == 1 => letter,
        unknown => panic!("no key is called {unknown}"),
    }
}

struct TimedKey {
    /// The key, the puzzle and the terminal's size.
    occasion: String,
    time: FrameTime,
}

/// The keys that have been timed, by the name of their activity.
#[derive(Default)]
struct Tour {
    keys: IndexMap<&'static str, Vec<TimedKey>>,
    first_frames: Vec<(Duration, String)>,
}

impl Tour {
    fn visit_puzzle(&mut self, puzzle: &TimedPuzzle, size: [u16; 2]) {
        let home = tempfile::tempdir().unwrap();
        let command: &[&str] = if let Some(text) = &puzzle.text {
            std::fs::write(home.path().join("puzzle.txt"), text).unwrap();
            &[PROGRAM, "puzzle.txt"]
        } else {
            &[PROGRAM, "--example", &puzzle.name]
        };
        let place = format!("{} at {}×{}", puzzle.name, size[0], size[1]);

        let (start_time, mut pty) = timed(|| {
            let mut pty = Pty::start(command, home.path(), size);
            pty.sees("q quit");
            pty
        });
        self.first_frames.push((start_time, place.clone()));

        self.resize(&mut pty, size, &place);
        let edits = if puzzle.is_rings { &RING_EDITS } else { &TILE_EDITS };
        self.perform(&mut pty, edits, &place);
        for activity in &ACTIVITIES {
            self.perform(&mut pty, activity, &place);
        }
    }

    fn visit_lesson(&mut self, name: &str, size: [u16; 2]) {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(&[PROGRAM, "learn", name], home.path(), size);
        pty.sees("quit");
        for page in 1..=LESSON_PAGES {
            let place = format!("page {page} of {name} at {}×{}", size[0], size[1]);
            self.perform(&mut pty, &LESSON, &place);
        }
    }

    /// Makes the terminal a little smaller, and then as it was.
    fn resize(&mut self, pty: &mut Pty, [columns, rows]: [u16; 2], place: &str) {
        for size in [[columns - 3, rows - 1], [columns, rows]] {
            let time = pty.time_frame(|pty| pty.master.resize(pty::size(size)).unwrap());
            self.record("resize", format!("a resize of {place}"), time);
        }
    }

    fn perform(&mut self, pty: &mut Pty, activity: &Activity, place: &str) {
        for (number, key) in (1..).zip(activity.keys.split(' ')) {
            let time = pty.time_key(key_bytes(key));
            let occasion = format!("{key} ({}, key {number}) on {place}", activity.name);
            self.record(activity.name, occasion, time);
        }
    }

    fn record(&mut self, activity: &'static str, occasion: String, time: FrameTime) {
        self.keys.entry(activity).or_default().push(TimedKey { occasion, time });
    }

    fn report(&self, [columns, rows]: [u16; 2]) {
        println!("At {columns}×{rows}:");
        let start_times: Vec<Duration> = self.first_frames.iter().map(|(time, _)| *time).collect();
        let (worst, place) = self.first_frames.iter().max().unwrap();
        println!("first frame: median {:.1?}, worst {worst:.1?} on {place}", median(&start_times));

        for (activity, keys) in &self.keys {
            report_keys(activity, &Vec::from_iter(keys));
        }
        let all: Vec<&TimedKey> = self.keys.values().flatten().collect();
        report_keys(&format!("all {} keys", all.len()), &all);
        for TimedKey { occasion, time } in all {
            if time.wait > LONGEST_WAIT {
                println!("  slow: {:.1?}, working {:.1?}: {occasion}", time.wait, time.work);
            }
        }
    }
}

fn report_keys(what: &str, keys: &[&TimedKey]) {
    let waits: Vec<Duration> = keys.iter().map(|key| key.time.wait).collect();
    let works: Vec<Duration> = keys.iter().map(|key| key.time.work).collect();
    println!("{what:26} waits: {}   works: {}", summary(&waits), summary(&works));
}

fn summary(times: &[Duration]) -> String {
    format!("median {:>8.1?}, worst {:>8.1?}", median(times), times.iter().max().unwrap())
}

pub fn run() {
    for size in SIZES {
        let mut tour = Tour::default();
        for puzzle in puzzles::all() {
            tour.visit_puzzle(&puzzle, size);
        }
        for lesson in puzzles::shipped_names("lessons") {
            tour.visit_lesson(&lesson, size);
        }
        tour.report(size);
    }
}
