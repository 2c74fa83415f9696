//! Typed texts are read as the puzzles that they mean, or refused with a cause and a place.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::dominoes::DominoPuzzle;
use crate::dominoes::tests::set;
use crate::files::{Expect, Limits, Reader};
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};
use crate::rings::{RingPuzzle, Rings};

fn read(text: &str, expect: Expect) -> Result<Vec<Puzzle>, String> {
    let reader = Reader::new(expect, Limits::EXPLORER);
    let reading = reader.read("in", text).map_err(|error| error.to_string())?;
    Ok(reading.document.into_puzzles().collect())
}

#[test]
fn every_form_of_one_ring_puzzle_reads_alike() {
    let rings = Rings::new(5, [(1, 2), (2, 3), (4, 5)]).unwrap();
    let expected = Ok(vec![RingPuzzle { rings, goal: Goal::Line }.into()]);
    for text in [
        "5 1 2 2 3 4 5 -1 -1",
        "UVa 818 - Cutting Chains\r=====\rCase 1\r5\r1,2\r2;3\r4\t5\r2 1 # again -> 7|7\r\u{2013}1\u{a0}\u{2212}1\r0\r",
        "\"5\",\"\"\n\"1\",\"2\"\n2,3\n4,5\n-1,-1\n,\n",
        "Exported 2024-01-05 10:30\n1->2->3, 4 → 5",
        "1-2 2 - 3 4-5",
        "Rings: 1->2->3\n4->5",
        "from,to\n1 2\n2 3\n4 5",
    ] {
        assert_eq!(read(text, Expect::Prefer(Kind::Rings)), expected, "{text:?}");
    }
}

#[test]
fn every_form_of_one_set_reads_alike() {
    let expected = Ok(vec![DominoPuzzle { set: set("0|1 12|3"), goal: Goal::Line }.into()]);
    for text in [
        "2 0 1 12 3",
        "第 3 课\n2\n0 1\n12 3\n0\n",
        "[0|1][12|3]",
        "0 | 1, 12|3",
        "0-1 12-3",
        "0,1\n12,3\n",
    ] {
        assert_eq!(read(text, Expect::Prefer(Kind::Dominoes)), expected, "{text:?}");
    }
    assert_eq!(read("1\n1 2\n1\n3 4\n", Expect::Either).unwrap().len(), 2);
}

#[test]
fn doubtful_input_is_refused_at_its_place() {
    for (text, expected) in [
        ("l 1 2 -1 -1\n2 -1 -1", "in:1:1: expected the number of rings"),
        ("Input 3 1 2 -1 -1\n2 -1 -1", "in:1:1: expected the number of rings"),
        ("3 1 2 3 -1 -1", "in:1:7: ring 3 has no partner"),
        ("3 1 4 -1 -1", "in:1:5: there is no ring 4"),
        ("2 -1 -1\r\n0\r\n2 -1 -1", "in:3:1: expected nothing after"),
        ("1\n1 2\n2 3\n4 5\n6 0", "in:3:1: the count announces 1 tile, but more follow"),
        ("4\n1 2\n3 4 5\n2 3\n3 1", "in:3:5: the rows and the counts disagree"),
        ("4\n1 2\n3\n2 3\n3 1", "in:3:1: the rows and the counts disagree"),
        ("2\n1 2\n2 -3", "in:3:3: expected a face"),
        ("2\n1 2\n2 -1", "in:3:3: expected a face"),
        ("2\n1 2\n2 3.5", "in:3:4: expected the number of tiles"),
        ("1|2|3", "in:1:5: a tile has two faces"),
        ("1|2 3", "in:1:5: this face has no other half"),
        ("1|2 3->4", "in:1:6: an arrow makes a tile one-way"),
        ("1->", "in:1:2: a number must follow"),
        ("1->129", "the limit is 128"),
        ("1|100", "the explorer's limit is 99"),
        ("1001 1 2", "the explorer's limit is 1,000"),
        ("1->99999999999999999999999999", "the limit is 128"),
        ("version = 4\nshape = []", "in:1:11: this document is version 4, from a newer chainwalk"),
        (
            "version = 1\npuzzle = 'rings'\nrings = 2\nlinks = [[1, 3]]",
            "in:4:10: there is no ring 3",
        ),
        ("version = 1\npuzzle = 'dominoes'\ntiles = [[1, 2, 3]]", "in:3:10: expected two numbers"),
        ("version = 1\npuzzle = 'dominoes'\ntile = []", "in:3:1: unknown field `tile`"),
    ] {
        let error = read(text, Expect::Either).unwrap_err();
        assert!(error.contains(expected), "{text:?} gave {error}");
    }
}

#[test]
fn an_error_shows_its_line_safely() {
    let error = read("2\n1 2\n2 \u{1b}[2J", Expect::Either).unwrap_err();
    assert_eq!(
        error,
        "in:3:3: expected a face, from 0 up, found \"\u{fffd}[2J\"\n  | 2 \u{fffd}[2J\n  |   ^"
    );
}

#[test]
fn no_form_lets_impossible_rings_through() {
    let document = |body| format!("version = 1\npuzzle = \"rings\"\n{body}");
    for (text, cause) in [
        ("3 2 2 -1 -1", "linked to itself"),
        ("1-2 2-02", "linked to itself"),
        ("[[1, 2], [2, 2]]", "linked to itself"),
        ("from,to\na,b\nb,b", "linked to itself"),
        ("graph { a -- a }", "linked to itself"),
        (&document("rings = 3\nlinks = [[2, 2]]"), "linked to itself"),
        ("3 1 4 -1 -1", "there is no ring 4"),
        (&document("rings = 3\nlinks = [[1, 4]]"), "there is no ring 4"),
        ("129 -1 -1", "too many rings"),
        ("1-2 2-129", "too many rings"),
        (&document("rings = 129\nlinks = []"), "too many rings"),
    ] {
        let error = read(text, Expect::Only(Kind::Rings)).unwrap_err();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

/// A pattern for a jumble of the forms' parts and any other characters, which may open as a
/// document does.
const JUMBLED_TEXT: &str = r#"(version = 1\npuzzle = "(rings|dominoes)"\n)?([0-9]{1,3}|-1 -1|[-−|,#\[\] \n\r]|->|rings = |links = |tiles = |\PC|[\x00-\x1f]){0,24}"#;
const EXPECTATIONS: &[Expect] =
    &[Expect::Either, Expect::Prefer(Kind::Rings), Expect::Only(Kind::Dominoes)];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn readers_never_panic_and_errors_hold_no_controls(
        text in JUMBLED_TEXT,
        expect in prop::sample::select(EXPECTATIONS),
    ) {
        let is_unsafe = |letter: char| letter.is_control() && letter != '\n';
        match read(&text, expect) {
            Ok(puzzles) => prop_assert!(puzzles.iter().all(|puzzle| puzzle.size() <= 1000)),
            Err(error) => prop_assert!(!error.contains(is_unsafe)),
        }
    }
}
