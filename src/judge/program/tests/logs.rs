//! Reading a log.

use super::{first_fault, recording, sentences};
use crate::goal::Goal;
use crate::puzzle::replay::Log;
use crate::puzzle::{Kind, Listing};

fn moves_and_notes(text: &str, kind: Kind) -> (usize, Vec<String>) {
    let log = Log::of(text, kind);
    (log.move_count(), log.notes().map(str::to_owned).collect())
}

#[test]
fn a_verdict_is_any_of_six_words_in_any_case() {
    let one_ring = Listing::of_rings(1, Vec::new());
    let answer = "Set 1: Minimum links to open is 0";
    for word in ["yes", "YES", "1", "true", "True"] {
        let run = recording(&one_ring, Goal::Line, &format!("try 0 {word}"), answer);
        assert_eq!((run.move_count(), first_fault(&run)), (1, None), "{word}");
    }
    for word in ["no", "No", "0", "false", "FALSE"] {
        let run = recording(&one_ring, Goal::Line, &format!("try 0 {word}"), answer);
        assert_eq!(first_fault(&run), Some(1), "{word}");
    }
}

#[test]
fn spacing_and_line_ends_do_not_matter() {
    let text = "  lay 1\r\n\tLAY  2   3 \n\nundo 2\r\nemit";
    assert_eq!(moves_and_notes(text, Kind::Dominoes), (4, Vec::new()));
    assert_eq!(moves_and_notes("try\t5   yes \r\n", Kind::Rings), (1, Vec::new()));
}

#[test]
fn a_line_that_is_not_quite_a_move_is_a_note() {
    let lines = ["lay", "lay 1 2 3", "lay one", "layer 1", "undo it", "try 1 yes"];
    assert_eq!(
        moves_and_notes(&lines.join("\n"), Kind::Dominoes),
        (0, lines.map(String::from).into())
    );
    let lines = ["try 1", "try -1 no", "try 1 yes!", "lay 1"];
    assert_eq!(
        moves_and_notes(&lines.join("\n"), Kind::Rings),
        (0, lines.map(String::from).into())
    );
}

#[test]
fn a_line_may_come_in_pieces_and_half_a_line_is_no_move() {
    let mut log = Log::new(Kind::Dominoes);
    for byte in "lay 12\n\u{1b}[2J 環\nlay 1".bytes() {
        log.read(&[byte]);
    }
    assert_eq!(log.move_count(), 1);
    assert_eq!(Vec::from_iter(log.notes()), ["\u{fffd}[2J 環"]);
}

#[test]
fn a_note_goes_with_the_step_that_it_follows() {
    let tile = Listing::of_tiles(vec![[1, 2]]);
    let told = sentences(recording(&tile, Goal::Line, "hello\nlay 1\na\nb\n", "1 +"));
    assert!(told[0].ends_with("It then prints \"hello\"."), "{told:?}");
    assert!(told[1].ends_with("It then prints \"a\" and \"b\"."), "{told:?}");
    assert_eq!(told[2], "Your program prints a chain of 1 tile, which is right.");
}
