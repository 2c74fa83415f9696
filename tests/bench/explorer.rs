//! The real explorer at 200×60, from a key going in to the last byte of its frame coming out.

use std::path::Path;
use std::time::{Duration, Instant};

use super::families::Family;
use super::pty::Pty;
use super::{PROGRAM, report, timed};

/// A frame is one write, so a silence this long ends it.
const SILENCE: Duration = Duration::from_millis(2);
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn start(home: &Path, arguments: &[&str]) -> Pty {
    Pty::start(&[&[PROGRAM], arguments].concat(), home, [200, 60])
}

impl Pty {
    /// When the next frame ended.
    fn frame(&mut self) -> Instant {
        let mut bytes = self.output.recv().unwrap();
        let mut ended = Instant::now();
        while let Ok(more) = self.output.recv_timeout(SILENCE) {
            bytes.extend(more);
            ended = Instant::now();
        }
        self.parser.process(&bytes);
        ended
    }

    /// Lets earlier work finish drawing, so that its frames are not taken for this key's.
    fn response(&mut self, key: &str) -> Duration {
        let deadline = Instant::now() + Duration::from_secs(1);
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(60)) {
            self.parser.process(&bytes);
            if Instant::now() > deadline {
                break;
            }
        }
        let pressed = Instant::now();
        self.types(key).frame() - pressed
    }

    fn memory(&self) -> Option<String> {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
    }
}

fn keys(home: &Path, name: &str, puzzle: &str, edit: &str) {
    std::fs::write(home.join("puzzle.txt"), puzzle).unwrap();
    let first_frame = |_| {
        timed(|| {
            let mut pty = start(home, &["puzzle.txt"]);
            pty.sees("q quit");
            pty
        })
        .0
    };
    report(&format!("{name}: first frame"), (0..9).map(first_frame));
    let mut pty = start(home, &["puzzle.txt"]);
    pty.sees("q quit").response(RIGHT);
    let actions = [
        ("select", "e", [RIGHT, LEFT]),
        ("edit and undo", "e", [edit, "u"]),
        ("zoom", "e", ["z", "Z"]),
        ("step", "s", [RIGHT, RIGHT]),
        ("race", "v", [RIGHT, LEFT]),
        ("play", "p", [" ", "u"]),
        ("quiz", "Q", ["1", "\r"]),
    ];
    for (action, mode, keys) in actions {
        pty.response(mode);
        report(
            &format!("{name}: {action}"),
            keys.repeat(if action == "quiz" { 2 } else { 8 })
                .into_iter()
                .map(|key| pty.response(key)),
        );
    }
}

fn time_travel(home: &Path) {
    let mut pty = start(home, &["--example", "backtracking-trap", "--step", "0"]);
    pty.sees("Step 0");
    let (there, _) = timed(|| pty.types("g50000000\r").sees("Step 50000000"));
    println!("Step 50,000,000 of the trap is reached in {there:.1?}");
    report("a step back from there", (0..15).map(|_| pty.response(LEFT)));
    pty.types("\x1b[F").sees("Seeking");
    println!(
        "Esc cancels a seek in {:.1?}",
        timed(|| pty.types("\x1b").until(|screen| !screen.contents().contains("Seeking"))).0
    );
    pty.memory().inspect(|memory| println!("Peak memory: {memory}"));
}

/// With this end of the terminal claiming sixel and cells of 10 by 20 pixels.
fn pixels(home: &Path, example: &str) {
    let mut pty = Pty::start(
        &[PROGRAM, "--example", example, "--step", "2", "--graphics", "pixels"],
        home,
        [80, 24],
    );
    pty.sees("Step 2").response("\x1b]11;rgb:00/00/00\x07\x1b[6;20;10t\x1b[?62;4c");
    let step = |_| {
        std::thread::sleep(Duration::from_millis(100));
        pty.output.try_iter().for_each(drop);
        let pressed = Instant::now();
        pty.types(RIGHT);
        let arrivals: Vec<_> = std::iter::from_fn(|| {
            pty.output.recv_timeout(Duration::from_millis(100)).ok().map(|_| pressed.elapsed())
        })
        .collect();
        (arrivals[0], arrivals[arrivals.len() - 1])
    };
    let (words, pictures): (Vec<_>, Vec<_>) = (0..9).map(step).unzip();
    report(&format!("{example} in pixels: the words"), words);
    report(&format!("{example} in pixels: the last picture"), pictures);
}

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    for family in [Family::Degree(2.5), Family::Density(0.7)] {
        keys(home.path(), &format!("128 rings, {family:?}"), &family.text(128, 1), "x");
    }
    for faces in [7, 100] {
        let face = |step: usize| step * step / 7 % faces;
        let tiles: String =
            (0..1000).map(|step| format!("{}|{} ", face(step), face(step + 1))).collect();
        keys(home.path(), &format!("1,000 tiles over {faces} faces"), &tiles, "x");
    }
    time_travel(home.path());
    ["fifteen-rings", "dudeney", "double-six", "double-twelve"]
        .into_iter()
        .for_each(|example| pixels(home.path(), example));
}
