//! The terminal's own messages, late or in pieces.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use super::PROGRAM;
use super::pty::Pty;

const ANSWERS: &str = "\x1bP>|XTerm(379)\x1b\\\x1b]11;rgb:0000/0000/0000\x07\x1b[?62;4c";

/// The explorer, and after it a shell that shows the first line that it is left.
fn explorer_then_shell(graphics: &str, home: &Path) -> Pty {
    let script = r#""$0" --graphics "$1"; echo ended; read -r line; echo "left <$line>""#;
    let mut pty = Pty::start(&["sh", "-c", script, PROGRAM, graphics], home, [80, 24]);
    pty.sees("Open 2 rings");
    pty
}

#[test]
fn a_message_in_pieces_is_never_typed_into_the_puzzle() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    for piece in ["\t\x1bP>|XTerm(3", "79)\x1b", "\\\x1b]11;rgb:11", "11/22/33\x07\x1b[?6", "2;4c"]
    {
        pty.types(piece);
        sleep(Duration::from_millis(40));
    }
    pty.types("\x1b[<65;");
    sleep(Duration::from_millis(40));
    pty.types("70;12Ms").sees("Step 0").types("q").sees("ended");
}

#[test]
fn without_the_size_of_a_cell_sixel_is_not_drawn() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    pty.types(ANSWERS).types("s\x1b[C").sees("Step 1 ").sees("!6!");
}

#[test]
fn an_answer_that_is_late_for_the_end_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("pixels", home.path());
    pty.types("q").until(has_no_mouse);
    sleep(Duration::from_millis(200));
    pty.types(ANSWERS).sees("ended").types("\r").sees("left <>");
}

#[test]
fn the_release_of_a_click_on_quit_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("text", home.path());
    // The help's footer stays as it is, where edit mode's changes once the answer is in.
    pty.types("?").sees("↑↓ move  q quit").types("\x1b[<0;14;24M").until(has_no_mouse);
    pty.types("\x1b[<0;14;24m\x1b[?62c").sees("ended").types("\r").sees("left <>");
}

#[test]
fn a_report_that_has_begun_at_the_end_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut pty = explorer_then_shell("text", home.path());
    pty.types("q\x1b[<35;").until(has_no_mouse);
    pty.types("10;10M").sees("ended").types("\r").sees("left <>");
}

fn has_no_mouse(screen: &vt100::Screen) -> bool {
    screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}
