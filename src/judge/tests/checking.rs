//! The checker names each kind of mistake, and the shrinker finds a minimal input.

use std::convert::Infallible;

use crate::files::{Expect, Limits, Reader};
use crate::goal::Goal;
use crate::judge::check::first_mistake;
use crate::judge::exercise::Exercise;
use crate::judge::shrink::shrink;
use crate::puzzle::Listing;

/// The first mistake in words, or `right`.
fn fault(input: &str, goal: Goal, output: &str) -> String {
    let reader = Reader::new(Expect::Either, Limits::COMMANDS);
    let document = reader.read("in", input).unwrap().document;
    let cases: Vec<Listing> = document.cases.into_iter().map(|case| case.listing).collect();
    match first_mistake(&cases, Exercise::plain(cases[0].kind, goal), output) {
        Some(mistake) => mistake.to_string(),
        None => "right".to_owned(),
    }
}

#[test]
fn domino_faults_are_named() {
    for (output, expected) in [
        ("2 -\n5 +\n1 +\n3 +\n4 -\n", "right"),
        ("\r\n 4+ \r\n3\t- 5 +\r\n\r\n1 + 2 +", "right"),
        ("2 -\n5 +\n1 +\n4 +\n3 +", "line 4: tile 4 starts with 6, but the chain ends in 2"),
        (
            "2 -\n5 -",
            "line 2: tile 5 starts with 1, but the chain ends in 2 (turned the other way, [2|1] would fit)",
        ),
        ("2 -\n2 +", "line 2: tile 2 is used twice, first on line 1"),
        ("2 -\n5 +\n1 +\n", "line 4: the output ends, but tiles 3 and 4 are missing"),
        ("2 -\n5 +\n1 +\n3 +\n4 -\ndone", "line 6: extra output after the last answer: \"done\""),
        ("0 +", "line 1: there is no tile 0: the tiles are numbered 1 to 5"),
        ("2\n5", "line 1: tile 2 has no + or - after it"),
        ("no solution", "line 1: expected \"No solution\" exactly, found \"no solution\""),
    ] {
        assert_eq!(fault("1|2 2|4 2|4 6|4 2|1", Goal::Line, output), expected);
    }
    assert_eq!(
        fault("1|2", Goal::Line, "No solution"),
        "line 1: \"No solution\" is wrong; a chain exists: 1 +"
    );
    assert_eq!(fault("1|2", Goal::Closed, "No solution"), "right");
    assert!(fault("1|2", Goal::Closed, "1 +").starts_with("line 1: the loop does not close"));
}

#[test]
fn ring_faults_are_named() {
    let line = |label, opened| format!("Set {label}: Minimum links to open is {opened}\n");
    for (output, expected) in [
        (line(1, 1) + "\n  " + &line(2, 0), "right"),
        (line(1, 2), "line 1: Set 1: 2 is too high; 1 is enough: open ring 1"),
        (
            line(1, 0),
            "line 1: Set 1: 0 is too low; no set of 0 rings works, and the fewest is 1, such as ring 1",
        ),
        (line(1, 1) + &line(1, 0), "line 2: the label says Set 1, but this is Set 2"),
        (line(1, 1), "line 2: the output ends, but the line for Set 2 is missing"),
        ("1".to_owned(), "line 1: expected \"Set 1: Minimum links to open is N\", found \"1\""),
    ] {
        assert_eq!(fault("3 1 2 2 3 3 1 -1 -1 1 -1 -1 0", Goal::Line, &output), expected);
    }
}

#[test]
fn shrinking_stops_only_when_nothing_can_go() {
    let rings = |count, links: &[[u32; 2]]| Listing::of_rings(count, links.to_vec());
    let cases =
        vec![rings(3, &[[1, 2]]), rings(9, &[[1, 2], [5, 8], [3, 4], [8, 5]]), rings(4, &[])];
    let has_turned_repeat =
        |case: &Listing| case.pairs.iter().any(|&[a, b]| case.pairs.contains(&[b, a]));
    let fails = |cases: &[Listing]| Ok::<_, Infallible>(cases[1..].iter().any(has_turned_repeat));
    let Ok(smallest) = shrink(cases, fails);
    assert_eq!(smallest, [rings(1, &[]), rings(2, &[[1, 2], [2, 1]])]);
}
