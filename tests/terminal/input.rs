//! Tests that keys, clicks, pastes and resizes reach the explorer.

use tempfile::tempdir;

use super::pty::{self, Pty};
use super::{ESC, PROGRAM, RIGHT, SIZE, count_recovery_files, explorer};

#[test]
fn a_newcomer_draws_steps_pastes_resizes_and_quits() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types("ci1-2 2-3 3-1\r").sees("Open 1 ring");
    let press_and_release = "\x1b[<0;5;4M\x1b[<0;5;4m";
    pty.types(press_and_release).sees("(4)");
    pty.types(&format!("s{RIGHT}{RIGHT}")).sees("Step 2 of 15");
    pty.pastes("1|2 2|3 # quit").sees("Chain of 2 dominoes");

    pty.master.resize(pty::size([30, 10])).unwrap();
    pty.sees("Terminal too small");
    pty.master.resize(pty::size(SIZE)).unwrap();
    pty.sees("Chain of 2 dominoes");

    pty.types("q").sees("Unsaved changes").types("y").ends_with(0);
    assert_eq!(count_recovery_files(home.path()), 0);
}

#[test]
fn keys_still_work_when_the_puzzle_comes_from_a_pipe() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(&["sh", "-c", r#"echo '1|2' | "$0""#, PROGRAM], home.path(), SIZE);
    pty.sees("Chain of 1 domino").types("q").ends_with(0);
}

#[test]
fn pastes_work_with_carriage_returns_and_without_brackets() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    let document = "version = 1\rtitle = \"From tmux\"\rpuzzle = \"rings\"\rrings = 3\r";
    pty.pastes(document).sees("From tmux");
    let unbracketed = format!("# quick quiz\r{}", "1|1 ".repeat(600));
    pty.types(&unbracketed).sees("Chain of 600 dominoes");
    pty.types("i").sees("Add tiles");
    pty.types(&format!("{ESC}s")).sees("Step 0");
}
