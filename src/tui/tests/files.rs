//! Saving, opening, pasting and exporting, with real files in temporary folders.

use std::fs;

use tempfile::TempDir;

use super::User;
use crate::tui::screenshot;

/// A new temporary folder, and the path that a file of this name would have in it.
fn temporary_path(name: &str) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name).display().to_string();
    (folder, path)
}

fn contents(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

/// Whether the header has the star that marks unsaved changes.
fn is_marked_unsaved(user: &mut User) -> bool {
    let screen = user.screen();
    let header = screen.lines().next().unwrap();
    header.contains('*')
}

#[test]
fn what_is_saved_opens_again_through_the_picker() {
    let (_folder, path) = temporary_path("lesson.toml");
    let mut teacher = User::new();
    teacher.presses("a l T").enters("環 lesson");
    teacher.presses("N").enters("Watch ring 7");
    assert!(is_marked_unsaved(&mut teacher));

    teacher.presses("Ctrl-S").enters(&path).sees("Saved 1 case");
    teacher.presses("a Ctrl-S").sees("Saved 1 case");
    assert!(!is_marked_unsaved(&mut teacher));

    let mut student = User::new();
    student.presses("o").enters(&path).sees("環 lesson").sees("Watch ring 7").sees("necklace");
    teacher.presses("Esc");
    // Only the teacher's footer has anything to undo.
    let above_footer =
        |user: &mut User| user.screen().trim_end().rsplit_once('\n').unwrap().0.to_owned();
    assert_eq!(above_footer(&mut student), above_footer(&mut teacher));
}

#[test]
fn an_opened_document_is_saved_at_once_unless_that_would_lose_something() {
    let (_folder, path) = temporary_path("mine.toml");
    let text = "version = 1\npuzzle = \"rings\"\nrings = 2\n";
    fs::write(&path, text).unwrap();
    User::new().presses("o").enters(&path).presses("a Ctrl-S").sees("Saved 1 case");
    assert!(contents(&path).contains("rings = 3"));

    fs::write(&path, format!("# mine\n{text}")).unwrap();
    User::new().presses("o").enters(&path).presses("a Ctrl-S").sees("has comments");
}

#[test]
fn another_file_is_replaced_only_when_asked() {
    let (_folder, path) = temporary_path("taken.txt");
    fs::write(&path, "precious").unwrap();
    let mut user = User::with("sgu-sample");
    user.presses("Ctrl-S").enters(&path).sees("Replace it");
    user.presses("Enter");
    assert_eq!(contents(&path), "precious");

    user.presses("Ctrl-S").enters(&path).presses("y");
    assert_eq!(contents(&path), "5\n1 2\n2 4\n2 4\n6 4\n2 1\n");
}

#[test]
fn saving_keeps_the_other_cases() {
    let (_folder, path) = temporary_path("cases.in");
    let mut user = User::new();
    user.pastes("2 1 2 -1 -1\n3 -1 -1\n1 -1 -1\n0\n");
    user.presses("] a Ctrl-S").enters(&path);
    assert_eq!(contents(&path), "2 1 2 -1 -1\n4 -1 -1\n1 -1 -1\n0\n");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let (_folder, path) = temporary_path("missing/lesson.toml");
    let mut user = User::new();
    user.presses("a q s").enters(&path).sees("Could not save");
    user.presses("Esc").sees("7");
    assert!(!user.0.has_quit);
    assert!(is_marked_unsaved(&mut user));
}

#[test]
fn quitting_asks_first_while_either_tab_is_unsaved() {
    let mut user = User::new();
    user.presses("a u q");
    assert!(user.0.has_quit);

    let mut user = User::new();
    user.presses("a Tab Ctrl-C").sees("unsaved changes");
    user.presses("n");
    assert!(!user.0.has_quit);
    user.presses("q y");
    assert!(user.0.has_quit);
}

#[test]
fn the_picker_filters_previews_and_opens_undoably() {
    let mut user = User::new();
    user.presses("a");
    let drawn = user.puzzle();

    user.presses("o p e t e r").sees("Petersen").sees("10 rings").does_not_see("Bow tie");
    user.presses("Enter").sees("Open 4 rings");
    user.presses("u");
    assert_eq!(user.puzzle(), drawn);

    user.presses("o").clicks("Bow tie").clicks("Bow tie").sees("Open 1 ring");
}

#[test]
fn a_file_that_fails_shows_its_error_and_changes_nothing() {
    let (folder, path) = temporary_path("typo.txt");
    fs::write(&path, "2\n1 2\n2 x\n").unwrap();
    let mut user = User::new();
    let before = user.screen();
    user.presses("o").pastes(&format!("{}/", folder.path().display())).sees("typo.txt");
    user.enters("typo").sees("2 x");
    user.presses("Esc");
    assert_eq!(user.screen(), before);
}

#[test]
fn a_paste_is_a_puzzle_and_never_keys() {
    let mut user = User::new();
    let before = user.puzzle();
    user.pastes("c q y").sees("not a puzzle");
    user.presses("Esc");
    assert_eq!(user.puzzle(), before);
    assert!(!user.0.has_quit);

    user.pastes("My tiles\r\n[1|2] [2|3]\r\n").sees("Chain of 2 dominoes");
}

#[test]
fn users_text_stays_text_on_screen_and_in_pictures() {
    let (_folder, path) = temporary_path("slide.svg");
    let mut user = User::new();
    user.presses("N").pastes("<script>&\u{1b}[31m\u{202e}環").presses("Enter");
    user.sees("<script>&");
    assert!(!user.screen().contains(['\u{1b}', '\u{202e}']));

    user.presses("T").pastes("<script>&").presses("Enter");
    user.presses("X").enters(&path).sees("Exported");
    assert!(contents(&path).contains("<title>&lt;script&gt;&amp;</title>"));

    user.presses("Esc");
    let svg = screenshot::svg(&user.0.draw());
    let xml = roxmltree::Document::parse(&svg).unwrap();
    assert!(xml.descendants().any(|node| node.text() == Some("<script>&")));
}

#[test]
fn a_search_is_exported_from_the_palette_and_no_file_is_replaced_unasked() {
    let (_folder, path) = temporary_path("search.html");
    let mut user = User::with("early-bridge");
    user.presses("s :").enters("export").enters(&path).sees("Exported");
    assert_eq!(contents(&path).matches("<section").count(), 12);
    user.presses("X").enters(&path).sees("already exists");
}

#[test]
fn an_export_is_refused_over_an_opened_file_or_where_it_cannot_be_written() {
    let (folder, path) = temporary_path("g.dot");
    fs::write(&path, "graph { a -- b }").unwrap();
    let mut user = User::new();
    user.resizes(200, 24).presses("o").enters(&path);

    let same_file = format!("{}/./g.dot", folder.path().display());
    user.presses("X").enters(&same_file).sees("the file that was read");
    let inside_a_file = format!("{path}/a.gif");
    user.presses("Esc X").enters(&inside_a_file).sees("Could not export to");
    assert_eq!(contents(&path), "graph { a -- b }");
}

#[test]
fn a_doubtful_reading_is_noted_on_screen() {
    User::new().presses("Tab").pastes("n/a,x\n1,2\n2,3\n").sees("note:");
}

#[cfg(unix)]
#[test]
fn the_command_for_a_file_names_it_to_a_shell() {
    use std::process::Command;

    use crate::files::saving::Seen;
    use crate::tui::{Opened, Origin};

    let long = "it's a long\tname ".repeat(9);
    let names_and_arguments =
        [("solve", "./solve"), ("-", "./-"), ("a\tb", "a\tb"), (&long, &long)];
    for (name, argument) in names_and_arguments {
        let mut user = User::new();
        let document = user.0.app.tab().work().document();
        let origin = Origin::Opened(name.into(), Seen::new(name.as_ref(), ""));
        user.0.app.act(|app| app.open(Opened { document, origin }));
        let command = user.presses("y").shell_command();

        // A shell function stands in for the program, and prints the first argument that it gets.
        let script = format!("chainwalk() {{ printf %s \"$1\"; }}\n{command}");
        let output = Command::new("sh").args(["-c", &script]).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(printed, argument, "{}", user.screen());
    }
}

#[test]
fn an_export_is_named_after_the_puzzles_file() {
    let (_folder, path) = temporary_path("towns.toml");
    let mut user = User::new();
    user.presses("X").sees("chainwalk.svg").presses("Esc");
    user.presses("S").enters(&path).presses("X").sees("towns.svg");
}
