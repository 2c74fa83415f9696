//! Watching a learner's program. The programs are Python, as that needs no build.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{User, example_launch};
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::Listing;
use crate::tui::Launch;

/// It takes opening ring 1 to work, whatever the puzzle.
const HASTY: &str = "\
import sys
print('try 0 no', file=sys.stderr)
print('thinking', file=sys.stderr)
print('try 1 yes', file=sys.stderr)
print('Set 1: Minimum links to open is 1')
";

/// On `early-bridge` it lays the bridge first, takes that back, and then lays a tile twice.
const FORGETFUL: &str = "\
import sys
for move in ['lay 1 2', 'lay 2 3', 'undo', 'undo', 'lay 1 1', 'lay 1 1']:
    print(move, file=sys.stderr)
print('No solution')
";

struct Source {
    path: PathBuf,
    _folder: TempDir,
}

fn source(text: &str) -> Source {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    fs::write(&path, text).unwrap();
    Source { path, _folder: folder }
}

fn watching(example: &str, source: &Source) -> User {
    let program = WatchedProgram::open(&source.path, Signals::default()).unwrap();
    User::launching(Launch { program: Some(program), ..example_launch(example) })
}

#[test]
fn it_opens_at_the_first_wrong_step_and_steps_both_ways() {
    let source = source(HASTY);
    let mut user = watching("two-triangles", &source);
    insta::assert_snapshot!(user.screen());
    user.presses("←").sees("Step 1 of 3").sees("▶ 2 print('try 0 no'").sees("> thinking");
    user.presses("M").sees("Messages").presses("Esc n").sees("Step 2 of 3");
    user.presses("n").sees("prints 1, but the fewest is 2");
    user.presses("Home").clicks("✗").sees("Step 2 of 3");
}

#[test]
fn a_backtracking_program_has_a_tree() {
    let source = source(FORGETFUL);
    let mut user = watching("early-bridge", &source);
    insta::assert_snapshot!(user.screen());
    user.presses("↓").sees("Step 3 of 7").sees("dead end");
}

#[test]
fn a_switch_of_words_tells_the_same_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let runs = folder.path().join("runs");
    let source = source(&format!("open({runs:?}, 'a').write('x')\n{FORGETFUL}"));
    let mut user = watching("early-bridge", &source);
    user.presses("←").sees("Step 5 of 7").sees("Your program lays tile");
    user.presses("E").sees("Step 5 of 7").sees("Your program walks edge");
    user.presses("End").sees("no Euler path").presses("E").sees("no chain");
    assert_eq!(fs::read_to_string(runs).unwrap(), "x");
}

#[test]
fn the_palette_asks_for_a_source_and_says_what_is_wrong_with_a_name() {
    let source = source(HASTY);
    let mut user = User::with("sgu-sample");
    user.presses(":").enters("program").enters("notes.txt").sees("not a C, C++, Python");
    user.presses("Esc W").enters(&source.path.display().to_string());
    user.sees("Code: mine.py").sees("Two triangles").sees("Step 2 of 3");
}

#[test]
fn an_edit_runs_it_again_in_step_mode_or_on_the_way_back_there() {
    let source = source(HASTY);
    let mut user = watching("two-triangles", &source);
    user.presses("c").sees("Edit").presses("i").enters("1-2 2-3 3-1");
    user.presses("s").sees("prints 1, which is right");
    user.presses("i").enters("4-5").sees("Code: mine.py").sees("Step 3 of 3");
    user.presses("i").enters("5-6 6-4").sees("still form a");
}

#[test]
fn it_takes_its_turn_among_the_searches_and_races_them() {
    let source = source(HASTY);
    let mut user = watching("two-triangles", &source);
    user.presses("v").sees("mine.py fails after 2").sees("Work 2 of 64").sees("2   2   2   2");
    user.presses("v a").sees("Code: subsets").presses("a a a a").sees("Code: mine.py");
    user.presses("y").sees("--program").presses("Esc Q").sees("1 of");
    user.presses(":").enters("forget").presses("e s").sees("Code: subsets");
}

#[test]
fn the_wait_for_a_large_puzzles_answer_is_explained() {
    let source = source(FORGETFUL);
    let program = WatchedProgram::open(&source.path, Signals::default()).unwrap();
    let pending_sentence = |rings| {
        let puzzle = Listing::of_rings(rings, Vec::new()).puzzle(Goal::Line);
        program.pending(&puzzle).sentence(0)
    };
    assert_eq!(pending_sentence(15), "Building and running mine.py.");
    assert!(pending_sentence(64).ends_with("can then take up to 10 s."));
}

#[test]
fn a_syntax_error_is_shown_in_place() {
    let source = source("import sys\nprint('Minimum links'\n");
    let mut user = watching("two-triangles", &source);
    user.sees("does not compile, at line 2").sees("SyntaxError").sees("▶ 2 print(");
}

#[test]
fn a_program_that_logs_to_the_wrong_stream_is_told_so() {
    let source = source("print('try 0 no')\n");
    watching("fork", &source).sees("on standard output").sees("file=sys.stderr");
}

#[test]
fn no_lesson_runs_a_program() {
    let source = source(HASTY);
    let mut user = watching("two-triangles", &source);
    let witness = source.path.with_extension("ran");
    fs::write(&source.path, format!("open({witness:?}, 'w')")).unwrap();
    user.presses("L 1 ] ] s W");
    user.does_not_see("Watch your program").does_not_see("mine.py");
    assert!(!witness.exists());
}

#[test]
fn every_step_is_drawn_at_every_size() {
    let silent = source("print('No solution')");
    for (example, source) in [
        ("two-triangles", &source(HASTY)),
        ("early-bridge", &source(FORGETFUL)),
        ("splice", &silent),
    ] {
        let mut user = watching(example, source);
        for (columns, rows) in [(60, 18), (80, 24), (61, 50), (160, 48), (200, 18)] {
            user.resizes(columns, rows).presses("Home → → → End t t z z").sees("Step");
        }
    }
}

#[test]
fn an_earlier_remark_does_not_hide_the_wrong_step() {
    let source = source(HASTY);
    let program = WatchedProgram::open(&source.path, Signals::default()).unwrap();
    let remark = Some("A remark.".to_owned());
    let launch = Launch { program: Some(program), remark, ..Launch::default() };
    User::launching(launch).sees("Your program says");
}
