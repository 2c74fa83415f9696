//! A search's code is on the screen whole: no line of it is cut short or scrolled away.

use super::{User, example_launch};
use crate::dominoes::TileKind;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Moment};
use crate::tui::modes::Start;
use crate::tui::{Launch, Overrides};
use crate::vocabulary::Vocabulary;

const SMALL_SCREEN: [u16; 2] = [80, 24];
const LARGE_SCREEN: [u16; 2] = [160, 48];

/// Every choice of rules and words, since each has lines of its own.
fn every_variety(kind: Kind) -> Vec<Overrides> {
    let mut varieties = Vec::new();
    for goal in [Some(Goal::Line), Some(Goal::Closed)] {
        if kind == Kind::Rings {
            varieties.push(Overrides { goal, ..Overrides::default() });
            continue;
        }
        for tile_kind in [Some(TileKind::Ordinary), Some(TileKind::OneWay)] {
            for vocabulary in Vocabulary::ALL.map(Some) {
                varieties.push(Overrides { goal, tile_kind, vocabulary });
            }
        }
    }
    varieties
}

fn watching(example: &str, algorithm: &Algorithm, overrides: Overrides) -> User {
    let start = Start { algorithm: Some(algorithm.clone()), ..Start::default() };
    User::launching(Launch { start, overrides, ..example_launch(example) })
}

/// A user at the start of each search, in each variety, on a small puzzle.
fn every_listing() -> Vec<(&'static Algorithm, User)> {
    let mut users = Vec::new();
    for kind in Kind::ALL {
        let example = kind.pick("bow-tie", "splice");
        for algorithm in Algorithm::all(kind) {
            for overrides in every_variety(kind) {
                users.push((algorithm, watching(example, algorithm, overrides)));
            }
        }
    }
    users
}

fn lines_of(moment: &Moment) -> Vec<String> {
    moment.code.rows(usize::MAX).into_iter().map(|row| row.text).collect()
}

impl User {
    #[track_caller]
    fn sees_all_the_code(&mut self) -> &mut Self {
        let app = &self.0.app;
        let lines = lines_of(&app.mode().view(app.tab()).moment);
        assert!(!lines.is_empty());

        let screen = self.screen();
        for line in lines {
            assert!(screen.contains(&line), "no {line:?} in\n{screen}");
        }
        self
    }
}

#[test]
fn every_line_of_every_search_fits() {
    for (_, mut user) in every_listing() {
        for [columns, rows] in [SMALL_SCREEN, LARGE_SCREEN] {
            user.resizes(columns, rows).presses("Home").sees_all_the_code();
            user.presses("End").sees_all_the_code();
        }
    }
}

#[test]
fn no_example_crowds_the_code_out() {
    for example in Example::all() {
        let kind = example.document().puzzle(0).kind();
        for algorithm in Algorithm::all(kind) {
            let mut user = watching(example.name, algorithm, Overrides::default());
            for [columns, rows] in [SMALL_SCREEN, LARGE_SCREEN] {
                user.resizes(columns, rows).sees_all_the_code();
            }
        }
    }
}

#[test]
fn the_longest_text_of_a_lesson_leaves_room_for_the_code() {
    let four_lines = "Watch the code. ".repeat(17);
    for kind in Kind::ALL {
        let example = kind.pick("bow-tie", "splice");
        for algorithm in Algorithm::all(kind) {
            let file = format!(
                "version = 1\ntitle = 'Code'\n[[page]]\ntext = '{four_lines}'\n\
                 example = '{example}'\nalgorithm = '{algorithm}'"
            );
            let lesson = Some(Lesson::read("code.toml", &file).unwrap());
            User::launching(Launch { lesson, ..Launch::default() }).sees_all_the_code();
        }
    }
}

#[test]
fn every_line_inside_the_check_of_a_subset_fits() {
    for example in ["bow-tie", "fifteen-rings"] {
        for [columns, rows] in [SMALL_SCREEN, LARGE_SCREEN] {
            let mut user = User::with(example);
            user.resizes(columns, rows).presses("s ↓").sees("Inside the check").sees_all_the_code();
        }
    }
}

#[test]
fn a_race_shows_the_code_of_both_searches_whole_or_not_at_all() {
    for (algorithm, mut user) in every_listing() {
        user.presses("v").does_not_see("Code");

        let [columns, rows] = LARGE_SCREEN;
        let screen = user.resizes(columns, rows).sees_all_the_code().screen();
        let is_shown_whole = |rival: &Algorithm| {
            let first_step = rival.start(&user.puzzle()).unwrap().describe();
            lines_of(&first_step).iter().all(|line| screen.contains(line))
        };
        let mut rivals = Algorithm::all(algorithm.kind()).filter(|&other| other != algorithm);
        assert!(rivals.any(is_shown_whole), "{screen}");
    }
}

#[test]
fn branch_shows_its_recursive_call_and_subsets_its_bits() {
    User::with("hub").presses("s a a →").sees("▶     search(S + r)");
    User::with("hub").presses("s").sees("1 << n").sees("n 7");
}
