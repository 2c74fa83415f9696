//! Tests what a worksheet says. How it prints is tested in a browser.

use std::fs;

use super::run;

fn worksheet(arguments: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.html");
    run(&format!("export --worksheet {arguments} --output {}", path.display()), input).done();
    fs::read_to_string(path).unwrap()
}

/// A path of this many tiles.
fn tiles(count: usize) -> String {
    (0..count).map(|face| format!("{face}|{} ", face + 1)).collect()
}

#[test]
fn the_key_says_how_many_answers_there_are() {
    for (arguments, input, standing) in [
        ("--example hub", "", "This is one of 15 smallest sets. To check another"),
        ("", "1->2->3", "This is the only smallest set.</p>"),
        ("", "1|2 2|3", "This is one of 2 chains, counting each direction. To check"),
        ("--directed", "1|2 2|3", "This is the only chain.</p>"),
        ("--example double-six", "", "one of 7,959,229,931,520 loops, counting each direction and"),
        ("--example double-twelve", "", "This is one of at least "),
        (
            "--closed --directed --words graph",
            "1|2 2|1",
            "2 Euler circuits, counting each first edge",
        ),
    ] {
        assert!(worksheet(arguments, input).contains(standing), "{arguments} {input}");
    }
    assert!(!worksheet("--example koenigsberg", "").contains("This is"));
}

#[test]
fn the_way_to_check_an_answer_follows_the_rules() {
    for (arguments, input, check) in [
        ("--example hub", "", "it has 3 rings"),
        ("--example hub", "", "at most 4 pieces"),
        ("--example jeweller", "", "at most 3 pieces"),
        ("--closed", "1|2 2|1", "The last must end where the first starts."),
        ("--directed", "1|2 2|1", "no tile may be turned"),
        ("--example de-bruijn", "", "Each must overlap"),
    ] {
        assert!(worksheet(arguments, input).contains(check), "{arguments}: {check}");
    }
}

#[test]
fn without_its_key_a_worksheet_has_the_same_questions_and_nothing_else() {
    let whole = worksheet("--example hub", "");
    let bare = worksheet("--example hub --no-answer", "");
    let (questions, _) = bare.split_once("</body>").unwrap();
    assert!(whole.starts_with(questions));
    for giveaway in ["Answer key", "not enough", "Open 3", "smallest", "rough work"] {
        assert!(whole.contains(giveaway), "{giveaway}");
        assert!(!bare.contains(giveaway), "{giveaway}");
    }
}

#[test]
fn room_to_answer_grows_with_the_puzzle_but_not_with_its_answer() {
    let lines = |input: &str| worksheet("--no-answer", input).matches("class=\"rule\"").count();
    assert!(lines(&tiles(3)) < lines(&tiles(20)));
    assert!(lines(&tiles(20)) < lines(&tiles(90)));
    assert!(lines("1->2, 4") < lines("1->2, 15"));
    assert!(lines("1->2, 15") < lines("1->2, 60"));
    assert_eq!(lines(&"1|2 2|1 ".repeat(10)), lines(&"1|2 3|4 ".repeat(10)));
}

#[test]
fn every_puzzle_of_a_sheet_has_a_line_for_each_link() {
    // On a slide, the rings of a plain path pass through each other, with no lines.
    for (input, links) in [("1->2->3->4", 3), ("1->2->3->4->1->3, 2->4", 6)] {
        let page = worksheet("--no-answer", input);
        let (on_paper, _) = page.split_once("</svg>").unwrap();
        assert_eq!(on_paper.matches("<polyline").count(), links, "{input}");
    }
}

#[test]
fn a_chain_too_long_to_draw_is_written_out() {
    let page = worksheet("", &"1|2 2|1 ".repeat(300));
    let (_, in_order) = page.split_once("In order: ").unwrap();
    assert_eq!(in_order.matches("<span>").count(), 600);
}
