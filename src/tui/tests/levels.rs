//! Opening on a puzzle of some level, and going to the other puzzle without seeing its answer.

use super::User;
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::puzzle::{Difficulty, Kind};
use crate::tui::modes::{ModeRow, play, quiz};
use crate::tui::{Launch, Overrides};

impl User {
    fn is_in(&self, mode: &ModeRow) -> bool {
        self.0.app.mode().row().is(mode)
    }

    fn level(&self) -> Option<Difficulty> {
        Difficulty::of(&self.puzzle())
    }
}

#[test]
fn a_level_opens_both_puzzles_in_play() {
    for level in Difficulty::ALL {
        let mut user = User::launching(Launch { level: Some(level), ..Launch::default() });
        for kind in Kind::ALL {
            assert_eq!(user.puzzle().kind(), kind);
            assert_eq!(user.level(), Some(level));
            assert!(user.is_in(&play::ROW));
            user.presses("Tab");
        }
        assert!(user.0.app.session.unsaved().next().is_none());
    }
}

#[test]
fn a_level_follows_the_rules_and_holds_for_the_next_puzzle() {
    let goal = Some(Goal::Closed);
    let overrides = Overrides { goal, tile_kind: Some(TileKind::OneWay), vocabulary: None };
    let level = Some(Difficulty::Hard);
    let kind = Some(Kind::Dominoes);
    let mut user = User::launching(Launch { level, kind, overrides, ..Launch::default() });
    let first = user.puzzle();
    assert_eq!(first.goal(), Goal::Closed);
    assert_eq!(first.tile_kind(), TileKind::OneWay);
    assert_eq!(user.level(), level);

    assert!(user.solves_by_hints(20));
    user.presses("n");
    assert_ne!(user.puzzle(), first);
    assert_eq!(user.level(), level);
}

#[test]
fn the_menu_has_room_for_each_description() {
    for keys in ["r", "Tab r", "Tab E r"] {
        let mut user = User::new().then(keys);
        let puzzle = user.puzzle();
        for level in Difficulty::ALL {
            user.sees(&level.about(puzzle.kind(), puzzle.vocabulary()));
        }
    }
}

#[test]
fn tab_in_play_shows_no_answer() {
    User::new().presses("p Tab").does_not_see("Chain of 5").sees("Lay all the tiles");
    User::new().presses("Tab p Tab").does_not_see("Open 2").sees("Your try");
    User::new().presses("s End Tab p Tab").does_not_see("the fewest is").sees("Your try");
    User::new().presses("p").clicks("Dominoes").does_not_see("Chain of 5");
}

#[test]
fn tab_in_a_quiz_opens_the_other_quiz() {
    assert!(User::new().then("Q Tab").is_in(&quiz::ROW));
}

#[test]
fn tab_keeps_a_game_that_is_under_way() {
    let mut user = User::new();
    user.presses("p Space Tab Tab").sees("You have opened ring 1");
    user.presses("Tab Q Tab").sees("You have opened ring 1");
}

#[test]
fn tab_in_play_leaves_an_empty_puzzle_to_be_edited() {
    let user = User::new().then("c Tab p Tab");
    assert_eq!(user.puzzle().kind(), Kind::Rings);
    assert!(!user.is_in(&play::ROW));
}
