//! Tests the explorer in a real pseudo-terminal. This file holds what the tests share.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod appearance;
mod input;
mod long_work;
mod program;
mod pty;
mod recovery;
mod slow_link;
mod suspending;

use std::fs;
use std::path::{Path, PathBuf};

use pty::Pty;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use vt100::{MouseProtocolMode, Screen};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");
/// The terminal's columns and rows.
const SIZE: [u16; 2] = [80, 24];

const ESC: &str = "\x1b";
const RIGHT: &str = "\x1b[C";
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

/// Starts the explorer, and waits for its first answer.
fn explorer(home: &Path) -> Pty {
    let mut pty = Pty::start(&[PROGRAM], home, SIZE);
    pty.sees("Open 2 rings");
    pty
}

/// The exit code of a program that a signal has ended.
fn exit_code_for(signal: Signal) -> u32 {
    128 + signal.as_raw() as u32
}

fn recovery_folder(home: &Path) -> PathBuf {
    home.join("chainwalk")
}

fn count_recovery_files(home: &Path) -> usize {
    fs::read_dir(recovery_folder(home)).unwrap().count()
}

fn has_no_mouse(screen: &Screen) -> bool {
    screen.mouse_protocol_mode() == MouseProtocolMode::None
}

impl Pty {
    fn pid(&self) -> Pid {
        let id = self.child.process_id().unwrap();
        Pid::from_raw(id as i32).unwrap()
    }

    /// Sends the text as a terminal does that brackets its pastes.
    fn pastes(&mut self, text: &str) -> &mut Self {
        self.types(&format!("\x1b[200~{text}\x1b[201~"))
    }

    #[track_caller]
    fn no_longer_sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| !screen.contents().contains(text))
    }

    fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Ends the program with no chance to clean up.
    fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.child.wait().unwrap();
    }

    #[track_caller]
    fn is_suspended(&self) {
        let (_, status) = waitpid(Some(self.pid()), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
    }

    /// Waits until the terminal is as a shell expects it.
    #[track_caller]
    fn is_given_back(&mut self) {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.bracketed_paste()
                && !screen.hide_cursor()
                && has_no_mouse(screen)
        });
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
    }

    #[track_caller]
    fn ends_with(&mut self, code: u32) {
        let status = self.child.wait().unwrap();
        assert_eq!(status.exit_code(), code);
        self.is_given_back();
    }
}
