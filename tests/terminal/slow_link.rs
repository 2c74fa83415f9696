//! Tests the terminal's own messages when they come late or in pieces.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use super::pty::Pty;
use super::{PROGRAM, RIGHT, SIZE, has_no_mouse};

/// These give the terminal's name, its background and its features, but no size of a cell.
const ANSWERS: &str = "\x1bP>|XTerm(379)\x1b\\\x1b]11;rgb:0000/0000/0000\x07\x1b[?62;4c";

/// Starts the explorer in a shell, which afterwards shows the first line that it can read.
fn explorer_then_shell(graphics: &str, home: &Path) -> Pty {
    let script = r#""$0" --graphics "$1"; echo ended; read -r line; echo "left <$line>""#;
    let mut pty = Pty::start(&["sh", "-c", script, PROGRAM, graphics], home, SIZE);
    pty.sees("Open 2 rings");
    pty
}

impl Pty {
    /// Waits for the explorer to end, and checks that the shell then reads an empty line.
    #[track_caller]
    fn leaves_the_shell_nothing(&mut self) {
        self.sees("ended").types("\r").sees("left <>");
    }
}

#[test]
fn a_message_in_pieces_is_never_typed_into_the_puzzle() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    // The pieces hold Tab, three answers and the start of a mouse report.
    let pieces = [
        "\t\x1bP>|XTerm(3",
        "79)\x1b",
        "\\\x1b]11;rgb:11",
        "11/22/33\x07\x1b[?6",
        "2;4c",
        "\x1b[<65;",
    ];
    for piece in pieces {
        pty.types(piece);
        sleep(Duration::from_millis(40));
    }
    pty.types("70;12Ms").sees("Step 0");
    // An edit would make the explorer ask before it quits.
    pty.types("q").sees("ended");
}

#[test]
fn without_the_size_of_a_cell_sixel_is_not_drawn() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    pty.types(ANSWERS).types(&format!("s{RIGHT}")).sees("Step 1 ").sees("!6!");
}

#[test]
fn an_answer_that_is_late_for_the_end_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    pty.types("q").until(has_no_mouse);
    sleep(Duration::from_millis(200));
    pty.types(ANSWERS).leaves_the_shell_nothing();
}

#[test]
fn the_release_of_a_click_on_quit_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("text", home.path());
    let press = "\x1b[<0;14;24M";
    let release = "\x1b[<0;14;24m";
    let features_answer = "\x1b[?62c";
    // The help's footer stays as it is, where edit mode's changes once the answer is in.
    pty.types("?").sees("↑↓ move  q quit").types(press).until(has_no_mouse);
    pty.types(&format!("{release}{features_answer}")).leaves_the_shell_nothing();
}

#[test]
fn a_report_that_has_begun_at_the_end_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("text", home.path());
    pty.types("q\x1b[<35;").until(has_no_mouse);
    pty.types("10;10M").leaves_the_shell_nothing();
}
