//! Tests that the explorer draws only what its terminal can show.

use tempfile::tempdir;
use vt100::{Color, Screen};

use super::pty::Pty;
use super::{PROGRAM, RIGHT, SIZE, explorer};

fn is_top_row_coloured(screen: &Screen) -> bool {
    let mut cells = (0..80).filter_map(|column| screen.cell(0, column));
    cells.any(|cell| cell.fgcolor() != Color::Default)
}

#[test]
fn no_color_selects_the_monochrome_theme() {
    let home = tempdir().unwrap();
    assert!(is_top_row_coloured(explorer(home.path()).parser.screen()));

    let mut pty = Pty::start(&["env", "NO_COLOR=1", PROGRAM], home.path(), SIZE);
    pty.sees("Open 2 rings");
    let screen = pty.parser.screen();
    assert!(!is_top_row_coloured(screen));
    assert!(screen.cell(0, 14).unwrap().inverse());
}

#[test]
fn a_poor_terminal_gets_ascii_and_a_dumb_one_a_message() {
    let home = tempdir().unwrap();
    for setting in ["TERM=linux", "LC_ALL=C"] {
        let mut pty = Pty::start(&["env", setting, PROGRAM], home.path(), SIZE);
        pty.sees("q quit");
        assert!(pty.parser.screen().contents().is_ascii());
    }
    let mut pty = Pty::start(&["env", "TERM=dumb", PROGRAM], home.path(), [200, 24]);
    pty.sees("chainwalk solve").sees("chainwalk trace");
}

#[test]
fn the_first_frame_and_keys_do_not_wait_for_the_terminal_to_answer() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&[PROGRAM, "--graphics", "pixels"], home.path(), SIZE);
    pty.sees("Open 2 rings").types("s").sees("Step 0").sees("(6)");

    // These give a black background, cells of 10 by 20 pixels, and support for sixel.
    let answers = "\x1b]11;rgb:0000/0000/0000\x07\x1b[6;20;10t\x1b[?62;4c";
    pty.types(&format!("{answers}{RIGHT}")).sees("Step 1 ");
    // Ring 6 leaves the text once it is drawn in pixels, and G brings it back.
    pty.no_longer_sees("!6!");
    pty.types("G").sees("!6!");
    pty.types("q").ends_with(0);
}
