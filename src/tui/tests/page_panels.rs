//! The panels that a lesson's page shows.

use super::User;
use crate::files::lessons::Lesson;
use crate::tui::Launch;

/// A screen with room for every panel.
const LARGE: [u16; 2] = [160, 48];

/// Starts on a lesson of one page, which has these keys besides its text.
fn on_page(keys: &str) -> User {
    let text = format!("version = 2\ntitle = 'Mine'\n[[page]]\ntext = 'Look.'\n{keys}");
    let lesson = Lesson::read("own.toml", &text).unwrap();
    User::launching(Launch { lesson: Some(lesson), ..Launch::default() })
}

/// The first word of each panel's title, in alphabetical order.
fn titles(user: &mut User) -> String {
    let screen = user.screen();
    let after_corners = screen.split("╭ ").skip(1);
    let mut words: Vec<&str> =
        after_corners.filter_map(|rest| rest.split([' ', ':', ',']).next()).collect();
    words.retain(|word| word.starts_with(char::is_uppercase));
    words.sort_unstable();
    words.join(" ")
}

#[test]
fn a_page_draws_only_the_panels_that_it_names() {
    let tiles = "example = 'greedy-tiles'";
    let rings = "example = 'hub'";
    let pages = [
        (tiles, "mode = 'edit'", "[]", "Faces"),
        (tiles, "mode = 'edit'", "['answer']", "Answer Faces"),
        (tiles, "mode = 'edit'", "['degrees', 'chain']", "Chain Degrees Faces"),
        (tiles, "mode = 'edit'", "['tiles', 'code']", "Faces Tiles"),
        (rings, "mode = 'edit'", "['rules']", "Rings Rules"),
        (rings, "mode = 'edit'", "['sets']", "Rings Smallest"),
        (tiles, "mode = 'play'", "[]", "Faces Your"),
        (tiles, "mode = 'play'", "['chain', 'tiles']", "Faces Tiles Your Your"),
        (tiles, "algorithm = 'backtrack'", "['tree']", "Faces Search"),
        (tiles, "algorithm = 'backtrack'", "['tiles', 'chain']", "Faces Laid Tiles"),
        (tiles, "algorithm = 'greedy'", "['tree', 'map', 'bits']", "Faces"),
        (rings, "algorithm = 'branch'", "['code']", "Code Rings"),
        (rings, "algorithm = 'branch'", "['tree', 'chain']", "Finished Rings Search"),
        (rings, "algorithm = 'subsets'", "['bits', 'sets', 'map']", "All Bits Nearby Rings"),
        (rings, "algorithm = 'subsets'", "['chain']", "Finished Rings"),
    ];
    for (puzzle, activity, show, expected) in pages {
        let mut user = on_page(&format!("{puzzle}\n{activity}\nshow = {show}"));
        assert_eq!(titles(&mut user), expected, "{}", user.screen());

        let [columns, rows] = LARGE;
        user.resizes(columns, rows);
        assert_eq!(titles(&mut user), expected, "{}", user.screen());
    }
}

#[test]
fn the_picture_takes_the_room_that_is_freed() {
    for activity in ["mode = 'edit'", "algorithm = 'branch'"] {
        let screen = on_page(&format!("example = 'hub'\n{activity}\nshow = []")).screen();
        let top_edge = screen.lines().find(|line| line.starts_with("╭ Rings")).unwrap();
        assert_eq!(top_edge.chars().position(|letter| letter == '╮'), Some(79), "{screen}");
    }
}

#[test]
fn the_bits_add_up_to_the_step() {
    let mut user = on_page("rings = '1-2-3-4'\nstep = 5\nshow = ['bits']");
    user.sees("worth  8  4  2  1").sees("open   0  1  0  1").sees("S = 5 = 4 + 1");

    let mut user = on_page("example = 'fifteen-rings'\nstep = 1025\nshow = ['bits']");
    user.sees("lowest 8 of 15").sees("S = 1025 = 1024 + 1");
}

#[test]
fn a_lesson_numbers_its_tiles_without_the_judges_signs() {
    let mut user = on_page("example = 'greedy-tiles'\nalgorithm = 'hierholzer'\nstep = 6");
    user.sees(" 3* ").does_not_see("1 +").does_not_see("as given");
    user.presses(":").enters("leave the lesson").sees("3 +*").sees("as given");
}
