//! Whole screens: snapshots of them, and checks that their text is not cut short.

use super::{USUAL_SIZE, User};
use crate::files::examples::Example;

const MEDIUM: [u16; 2] = [120, 36];
const LARGE: [u16; 2] = [160, 48];
/// This many steps of each search are checked for text that does not fit.
const STEPS_CHECKED: usize = 25;

/// Opens an example, presses some keys, and compares the screen with the snapshot of that name.
fn assert_screen(snapshot: &str, example: &str, keys: &str, [columns, rows]: [u16; 2]) {
    insta::assert_snapshot!(
        snapshot,
        User::with(example).resizes(columns, rows).presses(keys).screen()
    );
}

#[test]
fn screens_look_as_they_did() {
    assert_screen("rings", "two-triangles", "e", USUAL_SIZE);
    assert_screen("rings-large", "two-triangles", "e", LARGE);
    assert_screen("dominoes", "sgu-sample", "→", USUAL_SIZE);
    assert_screen("no-chain", "two-groups", "e", USUAL_SIZE);
    assert_screen("necklace", "jeweller", "e", MEDIUM);
    assert_screen("subsets", "two-triangles", "s g 8 Enter", USUAL_SIZE);
    assert_screen("branch", "bow-tie", "s a a → → →", USUAL_SIZE);
    assert_screen("backtrack", "early-bridge", "s n", USUAL_SIZE);
    assert_screen("hierholzer", "splice", "s a g 9 Enter", MEDIUM);
    assert_screen("fleury", "early-bridge", "s a a n", USUAL_SIZE);
    assert_screen("play", "hub", "p h h", USUAL_SIZE);
    assert_screen("help", "hub", "?", USUAL_SIZE);
    assert_screen("house", "envelope", "p", USUAL_SIZE);
    assert_screen("table", "double-six", "e", USUAL_SIZE);
    assert_screen("tree", "hub", "s a a g 1 0 Enter", LARGE);
    assert_screen("race", "backtracking-trap", "s v", USUAL_SIZE);
    assert_screen("quiz", "greedy-tiles", "s a a Q 1 Enter 1 Enter 2", USUAL_SIZE);
    assert_screen("lesson", "hub", "L 2", USUAL_SIZE);
    assert_screen("palette", "hub", ": s t", USUAL_SIZE);
}

#[test]
fn no_examples_note_or_answer_is_cut_short_on_a_projector() {
    for example in Example::all() {
        let screen = User::with(example.name).screen();
        // The header and the picture may cut names short, so only the rightmost panel is checked.
        for line in screen.lines().skip(1) {
            let rightmost_panel = line.rsplit("││").next().unwrap_or(line);
            assert!(!rightmost_panel.contains('…'), "{screen}");
        }
    }
}

/// Checks that every line of the search's code is on show, and so is the end of the step's sentence.
fn assert_step_fits(user: &mut User) {
    let app = &user.0.app;
    let moment = app.mode().view(app.tab()).moment;
    for row in moment.code.rows(usize::MAX) {
        user.sees(row.text.trim());
    }
    let last_word = moment.text.rsplit(' ').next().unwrap();
    user.sees(last_word);
}

#[test]
fn every_line_of_code_and_every_sentence_fits_on_a_projector() {
    for example in ["bow-tie", "splice"] {
        for keys in ["s", "s a", "s a a", "s a a a"] {
            let mut user = User::with(example);
            user.presses(keys);
            for _ in 0..STEPS_CHECKED {
                assert_step_fits(&mut user);
                user.presses("→");
            }
        }
    }
}
