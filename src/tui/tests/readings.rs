//! A text that could be in two formats is shown both ways, and the user picks one.

use std::fs;

use super::User;
use crate::files::{Expect, Limits, Reader};
use crate::puzzle::Kind;
use crate::tui::{Launch, Origin, ReadingChoice};

/// As pairs this is seven tiles, and as a counted graph it is six.
const COUNTED: &str = "5 6\n1 2\n2 3\n3 1\n3 4\n4 5\n5 3\n";
const QUESTION: &str = "How should this be read?";

#[test]
fn a_paste_shows_both_readings_and_opens_the_one_that_is_picked() {
    for (key, tiles) in [("1", 7), ("2", 6)] {
        let mut user = User::new();
        user.presses("Tab").pastes(COUNTED).sees(QUESTION);
        user.sees("pairs: 7 tiles, 5-6 1-2").sees("counted: 6 edges, 1-2 2-3");
        user.presses(key).does_not_see(QUESTION);
        assert_eq!(user.puzzle().size(), tiles);
    }
}

#[test]
fn cancelling_opens_neither_reading() {
    let mut user = User::new();
    let before = user.puzzle();
    user.pastes("tiger\nrat\ntree\n").sees("words: 3 edges, t→r r→t t→e").does_not_see("kmers");
    user.presses("Esc");
    assert_eq!(user.puzzle(), before);
}

#[test]
fn the_command_for_a_file_names_the_format_that_was_picked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("graph.txt");
    fs::write(&path, COUNTED).unwrap();

    let mut user = User::new();
    user.presses("Tab o").enters(path.to_str().unwrap()).sees(QUESTION).presses("2");
    assert_eq!(user.puzzle().size(), 6);
    assert!(user.presses("y").shell_command().contains("--format counted"));
}

#[test]
fn a_launch_asks_too_and_keeps_what_it_shows_if_that_is_picked() {
    let reader = Reader::new(Expect::Only(Kind::Dominoes), Limits::EXPLORER);
    let readings = reader.alternatives("in", COUNTED, &reader.read("in", COUNTED));
    let readings = ReadingChoice::among(readings, &Origin::Given).unwrap();
    let opened = Some(readings.likelier().clone());

    let mut user =
        User::launching(Launch { opened, readings: Some(readings), ..Launch::default() });
    user.sees(QUESTION).presses("Enter").does_not_see(QUESTION);
    assert!(user.0.app.tab().book().is_as_launched());
    assert_eq!(user.puzzle().size(), 7);
}

#[test]
fn typed_arrows_never_lose_their_direction() {
    let mut user = User::new();
    user.presses("Tab i").enters("1->2").sees("An arrow is one-way");
    user.presses("Esc c i").enters("1->2 3->2").sees("No solution");
}
