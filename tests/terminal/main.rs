//! The explorer in a real pseudo-terminal: a whole flow, and every way out.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod long_work;
mod pty;
mod slow_link;

use std::io::{Read, Write};
use std::path::Path;

use pty::Pty;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use tempfile::tempdir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");

fn explorer(home: &Path) -> Pty {
    let mut pty = Pty::start(&[PROGRAM], home, [80, 24]);
    pty.sees("Open 2 rings");
    pty
}

impl Pty {
    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    #[track_caller]
    fn is_given_back(&mut self) {
        self.until(|screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.bracketed_paste()
                || screen.hide_cursor()
                || has_mouse)
        });
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
    }

    #[track_caller]
    fn ends_with(&mut self, code: u32) {
        assert_eq!(self.child.wait().unwrap().exit_code(), code);
        self.is_given_back();
    }
}

#[test]
fn a_newcomer_draws_steps_pastes_resizes_and_quits() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types("ci1-2 2-3 3-1\r").sees("Open 1 ring");
    pty.types("\x1b[<0;5;4M\x1b[<0;5;4m").sees("(4)");
    pty.types("s\x1b[C\x1b[C").sees("Step 2 of 15");
    pty.types("\x1b[200~1|2 2|3 # quit\x1b[201~").sees("Chain of 2 dominoes");
    pty.master.resize(pty::size([30, 10])).unwrap();
    pty.sees("Terminal too small").master.resize(pty::size([80, 24])).unwrap();
    pty.sees("Chain of 2 dominoes").types("q").sees("Unsaved changes").types("y").ends_with(0);
    assert_eq!(std::fs::read_dir(home.path().join("chainwalk")).unwrap().count(), 0);
}

#[test]
fn keys_still_work_when_the_puzzle_comes_from_a_pipe() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&["sh", "-c", r#"echo '1|2' | "$0""#, PROGRAM], home.path(), [80, 24]);
    pty.sees("Chain of 1 domino").types("q").ends_with(0);
}

#[test]
fn work_survives_a_signal_and_is_offered_until_it_is_dealt_with() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = tempdir().unwrap();
        let mut pty = explorer(home.path());
        kill_process(pty.types("\t66").sees("Chain of 6").pid(), signal).unwrap();
        pty.ends_with(128 + signal.as_raw() as u32);
        explorer(home.path()).sees("recovered").types("s").sees("Step 0").types("q").ends_with(0);
        let mut pty = explorer(home.path());
        pty.sees("recovered").types("R").sees("Chain of 6").types("qy").ends_with(0);
        assert_eq!(std::fs::read_dir(home.path().join("chainwalk")).unwrap().count(), 0);
    }
}

#[test]
fn a_closed_window_ends_the_process_and_keeps_the_work() {
    let home = tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(pty::size([80, 24])).unwrap();
    let mut child = pair.slave.spawn_command(pty::command(&[PROGRAM], home.path())).unwrap();
    let (mut reader, mut keyboard) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let mut parser = pty::parser([80, 24]);
    for (keys, text) in [("", "Open 2 rings"), ("\t66", "Chain of 6")] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !parser.screen().contents().contains(text) {
            let mut block = [0; 4096];
            let length = reader.read(&mut block).unwrap();
            parser.process(&block[..length]);
        }
    }
    drop((pair, reader, keyboard));
    assert_eq!(child.wait().unwrap().exit_code(), 129);
    explorer(home.path()).sees("recovered: 6 tiles");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_resumed() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    let (_, status) =
        waitpid(Some(pty.types("\x1a").pid()), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    pty.is_given_back();
    kill_process(pty.pid(), Signal::CONT).unwrap();
    pty.sees("Open 2 rings").types("s").sees("Step 0").types("q").ends_with(0);
}

#[test]
fn no_color_selects_the_monochrome_theme() {
    let home = tempdir().unwrap();
    let is_coloured = |screen: &vt100::Screen| {
        (0..80)
            .filter_map(|column| screen.cell(0, column))
            .any(|cell| cell.fgcolor() != vt100::Color::Default)
    };
    assert!(is_coloured(explorer(home.path()).parser.screen()));
    let mut pty = Pty::start(&["env", "NO_COLOR=1", PROGRAM], home.path(), [80, 24]);
    let screen = pty.sees("Open 2 rings").parser.screen();
    assert!(!is_coloured(screen) && screen.cell(0, 14).unwrap().inverse());
}

#[test]
fn work_survives_a_kill() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types("\t66").sees("Chain of 6");
    let is_kept = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.unwrap().file_name().to_string_lossy().starts_with("unsaved-")
    };
    while !std::fs::read_dir(home.path().join("chainwalk"))
        .is_ok_and(|mut entries| entries.any(is_kept))
    {
        std::thread::yield_now();
    }
    kill_process(pty.pid(), Signal::KILL).unwrap();
    pty.child.wait().unwrap();
    explorer(home.path()).sees("recovered: 6 tiles");
}

#[test]
fn pastes_work_with_carriage_returns_and_without_brackets() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types(
        "\x1b[200~version = 1\rtitle = \"From tmux\"\rpuzzle = \"rings\"\rrings = 3\r\x1b[201~",
    )
    .sees("From tmux");
    pty.types(&format!("# quick quiz\r{}", "1|1 ".repeat(600))).sees("Chain of 600 dominoes");
    pty.types("i").sees("Add tiles").types("\x1bs").sees("Step 0");
}

#[test]
fn a_poor_terminal_gets_ascii_and_a_dumb_one_a_message() {
    let home = tempdir().unwrap();
    for setting in ["TERM=linux", "LC_ALL=C"] {
        let mut pty = Pty::start(&["env", setting, PROGRAM], home.path(), [80, 24]);
        assert!(pty.sees("q quit").parser.screen().contents().is_ascii());
    }
    Pty::start(&["env", "TERM=dumb", PROGRAM], home.path(), [200, 24])
        .sees("chainwalk solve")
        .sees("chainwalk trace");
}

#[test]
fn ctrl_z_stops_a_wrapper_too() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&["sh", "-c", r#""$0"; exit 7"#, PROGRAM], home.path(), [80, 24]);
    let wrapper = pty.sees("Open 2 rings").types("\x1a").pid();
    assert!(waitpid(Some(wrapper), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    pty.until(|screen| !screen.alternate_screen());
    rustix::process::kill_process_group(wrapper, Signal::CONT).unwrap();
    pty.sees("Open 2 rings").types("q").ends_with(7);
}

#[test]
fn the_first_frame_and_keys_do_not_wait_for_the_terminal_to_answer() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&[PROGRAM, "--graphics", "pixels"], home.path(), [80, 24]);
    pty.sees("Open 2 rings").types("s").sees("Step 0").sees("(6)");
    pty.types("\x1b]11;rgb:0000/0000/0000\x07\x1b[6;20;10t\x1b[?62;4c\x1b[C").sees("Step 1 ");
    pty.until(|screen| !screen.contents().contains("!6!"))
        .types("G")
        .sees("!6!")
        .types("q")
        .ends_with(0);
}

#[test]
fn an_edit_just_before_ctrl_z_is_written() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types("\t66").sees("Chain of 6").types("66\x1a");
    waitpid(Some(pty.pid()), WaitOptions::UNTRACED).unwrap();
    kill_process(pty.pid(), Signal::KILL).unwrap();
    pty.child.wait().unwrap();
    explorer(home.path()).sees("recovered: 7 tiles");
}

#[test]
fn a_failed_write_is_warned_of_until_a_retry_succeeds() {
    let home = tempdir().unwrap();
    let obstacle = home.path().join("chainwalk");
    std::fs::write(&obstacle, "").unwrap();
    let mut pty = explorer(home.path());
    kill_process(pty.types("\t66").sees("Save soon").pid(), Signal::TERM).unwrap();
    pty.sees("Unsaved work is kept in").ends_with(143);

    let mut pty = explorer(home.path());
    pty.sees("recovered: 6 tiles").types("R").sees("Save soon");
    pty.types("s").sees("Step 0").sees("Save soon");
    std::fs::remove_file(&obstacle).unwrap();
    pty.until(|screen| !screen.contents().contains("Save soon"));
    assert_eq!(std::fs::read_dir(&obstacle).unwrap().count(), 1);
}
