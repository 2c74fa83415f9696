//! Building a set of dominoes with nothing but the mouse.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::User;

/// Two empty cells of the picture, far apart.
const LEFT: Position = Position::new(8, 4);
const RIGHT: Position = Position::new(38, 12);

impl User {
    fn with_no_tiles() -> Self {
        Self::new().then("Tab c")
    }

    fn joins(&mut self, from: &str, to: &str) -> &mut Self {
        let from = self.find(from);
        let to = self.find(to);
        self.drags(from, to)
    }
}

#[test]
fn the_tray_gives_a_first_tile_stays_open_and_undo_can_be_clicked() {
    let mut user = User::with_no_tiles();
    user.clicks("3|3").clicks("5|3").clicks("6|0").sees("in the set");
    assert_eq!(user.tiles(), [[3, 3], [5, 3], [6, 0]]);

    user.clicks("u undo");
    assert_eq!(user.tiles(), [[3, 3], [5, 3]]);
    user.clicks("a hides").does_not_see("6|6").clicks("a tray").sees("6|6");
}

#[test]
fn the_tray_has_one_way_tiles_both_ways_round() {
    let mut user = User::with_no_tiles().then("O");
    user.clicks("1→4").clicks("4→1");
    assert_eq!(user.tiles(), [[1, 4], [4, 1]]);
}

#[test]
fn a_click_puts_down_a_face_which_keeps_its_place_when_a_drag_gives_it_a_tile() {
    let mut user = User::with_no_tiles();
    user.clicks_at(LEFT).sees("Face 1 has no tile yet").clicks_at(RIGHT);
    let place = user.sees("(n) no tile yet").find("(2)");
    assert!(user.tiles().is_empty());

    user.joins("(1)", "(2)");
    assert_eq!(user.tiles(), [[1, 2]]);
    assert!(user.find("(2)").x.abs_diff(place.x) <= 1);
}

#[test]
fn the_picture_holds_still_when_building_loses_the_chain() {
    let mut user = User::with_no_tiles();
    let height = |user: &User| user.0.app.hits.canvas.unwrap().area.height;
    let before = height(user.clicks("2|1"));
    assert_eq!(height(user.clicks("5|4").sees("No solution")), before);
}

#[test]
fn a_loose_face_is_undone_or_removed_and_stays_with_its_own_puzzle() {
    let mut user = User::with_no_tiles().then("2 4");
    user.clicks_at(LEFT).sees("(1)").presses("u").does_not_see("(1)");
    assert_eq!(user.tiles(), [[2, 4]]);

    let face = user.clicks_at(LEFT).find("(1)");
    user.mouse(MouseEventKind::Down(MouseButton::Right), face).does_not_see("(1)");
    assert_eq!(user.tiles(), [[2, 4]]);

    user.clicks_at(LEFT).pastes("5|6").sees("(5)");
    user.presses(":").enters("koenigsberg").does_not_see("(1)");
}

#[test]
fn a_face_that_is_put_down_among_names_is_a_new_one() {
    let mut user = User::with("koenigsberg");
    user.presses("a").sees("The tray has no names");
    user.clicks_at(Position::new(3, 4)).joins("(5)", "!east!");
    assert_eq!(user.0.app.tab().listing().vertices().len(), 5);
}
