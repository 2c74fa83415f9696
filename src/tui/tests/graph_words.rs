//! No screen in graph words has a word of the puzzle's.

use std::collections::BTreeSet;

use crossterm::event::Event;
use ratatui::layout::Rect;

use super::learning::Correctness;
use super::{User, example_launch, key};
use crate::dominoes::TileKind;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::{Algorithm, Kind};
use crate::tui::Launch;
use crate::vocabulary::Vocabulary;

const PUZZLE_WORDS: &[&str] = &[
    "tile", "tiles", "face", "faces", "half", "halves", "domino", "dominoes", "pip", "pips",
    "chain", "chains",
];
/// A projector leaves out some panels, and a large screen has other forms of some.
const SCREEN_SIZES: [[u16; 2]; 2] = [[80, 24], [160, 48]];
const TILE_KINDS: [TileKind; 2] = [TileKind::Ordinary, TileKind::OneWay];
/// Some examples have searches without end, so only this many of their steps are read.
const STEPS_OF_AN_EXAMPLE: usize = 4;
/// Every search of a small set ends within this many steps.
const MOST_STEPS: usize = 200;
const MOST_MOVES: usize = 10;

/// Sets that have a path, a circuit or neither, whichever kind their tiles are.
const SMALL_SETS: &[&str] = &[
    "1|2",
    // A bridge that is listed first, with a circuit and a self-loop behind it.
    "1|2 2|3 2|4 4|5 5|2 4|4",
    // Two circuits, one of them with equal edges.
    "1|2 2|1 2|3 3|4 4|2 1|2 2|1",
    // A path only if an edge may be turned.
    "1|2 3|2",
    // Too many odd vertices, two components, and both at once.
    "1|2 1|3 1|4",
    "1|2 2|1 3|3",
    "1|2 3|4",
];

/// The lines that have a puzzle word. They are all reported at once, when the reading ends.
struct Proofreader {
    offending_lines: BTreeSet<String>,
    /// Names that are the same in any vocabulary.
    names: Vec<String>,
}

impl Proofreader {
    fn new() -> Self {
        let mut names = vec!["Dominoes".to_owned(), "dominoes.toml".to_owned()];
        // An example's name is what `--example` takes, and rings and lessons have their own words.
        for example in Example::all() {
            if example.name.contains('-') {
                names.push(example.name.to_owned());
            }
            let case = example.document().cases.swap_remove(0);
            if case.listing.kind == Kind::Rings {
                names.push(case.title);
            }
        }
        for lesson in Lesson::all() {
            names.push(lesson.name);
            names.push(lesson.title);
        }
        Self { offending_lines: BTreeSet::new(), names }
    }

    fn read(&mut self, user: &mut User) {
        for [columns, rows] in SCREEN_SIZES {
            user.0.size = Rect::new(0, 0, columns, rows);
            for line in user.screen().lines() {
                self.read_line(line);
            }
        }
    }

    fn read_line(&mut self, line: &str) {
        let mut text = line.to_owned();
        for name in &self.names {
            text = text.replace(name, "");
        }
        for in_one_panel in text.split('│') {
            let lower_case = in_one_panel.to_lowercase();
            let mut words = lower_case.split(|letter: char| !letter.is_alphabetic());
            if words.any(|word| PUZZLE_WORDS.contains(&word)) {
                self.offending_lines.insert(in_one_panel.replace('─', "").trim().to_owned());
            }
        }
    }

    /// Reads the screen on show, and the one after each key.
    fn tour(&mut self, user: &mut User, keys: &str) {
        self.read(user);
        for name in keys.split(' ') {
            user.send_without_settling(Event::Key(key(name)));
            self.read(user);
        }
    }

    /// Reads a search's steps, and returns whether it ended within `most_steps`.
    fn follow_search(&mut self, user: &mut User, most_steps: usize) -> bool {
        for _ in 0..most_steps {
            self.read(user);
            let before = user.0.app.mode().standing().step;
            user.send_without_settling(Event::Key(key("→")));
            if user.0.app.mode().standing().step == before {
                return true;
            }
        }
        false
    }

    /// Gives each question a right or a wrong answer, and reads on to the score.
    fn finish_quiz(&mut self, user: &mut User, answer: Correctness) {
        while let Some(digit) = user.choice(answer) {
            self.tour(user, &digit);
            user.presses("Enter");
        }
        self.read(user);
    }

    #[track_caller]
    fn finds_nothing(self) {
        assert!(self.offending_lines.is_empty(), "{:#?}", self.offending_lines);
    }
}

/// A user for each small set, with each kind of tile and each goal.
fn users_of_small_sets() -> Vec<User> {
    let mut users = Vec::new();
    for tile_kind in TILE_KINDS {
        for set in SMALL_SETS {
            for is_closed in [false, true] {
                let mut user = User::with("sgu-sample").then("E");
                user.pastes(set).makes_tiles(tile_kind);
                if is_closed {
                    user.presses("l");
                }
                users.push(user);
            }
        }
    }
    users
}

#[test]
fn the_proofreader_finds_puzzle_words() {
    let mut reader = Proofreader::new();
    reader.read(&mut User::with("sgu-sample"));
    assert!(reader.offending_lines.contains("Chain of 5 dominoes"));
}

#[test]
fn every_example_is_in_graph_words() {
    let mut reader = Proofreader::new();
    for example in Example::all() {
        let document = example.document();
        assert!(!document.cases[0].title.contains('{') && !document.cases[0].note.contains('{'));
        if document.kind() == Some(Kind::Rings) {
            continue;
        }
        for tile_kind in TILE_KINDS {
            let mut user = User::with(example.name);
            if document.vocabulary == Vocabulary::Puzzle {
                user.presses("E");
            }
            reader.tour(user.makes_tiles(tile_kind), "I Esc w Esc p h h h s");
            for _ in Algorithm::all(Kind::Dominoes) {
                reader.follow_search(&mut user, STEPS_OF_AN_EXAMPLE);
                user.presses("a");
            }
        }
    }
    reader.finds_nothing();
}

#[test]
fn answers_are_in_graph_words() {
    let mut reader = Proofreader::new();
    for mut user in users_of_small_sets() {
        reader.tour(&mut user, "w Esc I Esc . F F v");
        for _ in 0..MOST_MOVES {
            reader.read(user.waits(0.5));
        }
        reader.tour(&mut user, "Esc f f");
    }
    reader.finds_nothing();
}

#[test]
fn searches_are_in_graph_words_to_their_end() {
    let mut reader = Proofreader::new();
    for mut user in users_of_small_sets() {
        user.presses("s");
        for _ in Algorithm::all(Kind::Dominoes) {
            let has_ended = reader.follow_search(&mut user, MOST_STEPS);
            assert!(has_ended);
            reader.tour(&mut user, "n a");
        }
    }
    reader.finds_nothing();
}

#[test]
fn play_is_in_graph_words() {
    let mut reader = Proofreader::new();
    for mut user in users_of_small_sets() {
        // These are moves that are refused or fatal, and both reasons for giving up.
        reader.tour(&mut user, "p d f x b Enter 3 , . 2 Enter h h b 1 Enter c n 1 c n 2 c");
        reader.tour(&mut user, "/ Enter Enter / Enter / Enter c");
        for _ in 0..MOST_MOVES {
            if !user.screen().contains("Solved") {
                reader.tour(&mut user, "h h h");
            }
        }
        user.sees("Solved");
    }
    reader.finds_nothing();
}

#[test]
fn quizzes_are_in_graph_words() {
    let mut reader = Proofreader::new();
    for (index, mut user) in users_of_small_sets().into_iter().enumerate() {
        for (turn, algorithm) in Algorithm::all(Kind::Dominoes).enumerate() {
            user.presses(":").enters(&algorithm.name).presses("Q");
            reader.finish_quiz(&mut user, Correctness::alternating(index + turn));
        }
    }
    reader.finds_nothing();
}

#[test]
fn edits_and_dialogs_are_in_graph_words() {
    let tours = [
        // Selecting, changing and removing, with the refusals of each.
        "Enter d → Enter Ctrl-U 1 | 2 Space 3 | 4 Enter Esc d x / Space / Space m Esc x",
        "/ Enter a Enter / Enter a Enter Esc → Enter Ctrl-U a | z Enter Esc",
        "c Backspace 1 s p Q v w f 2 Esc i Esc O O",
        // Lines that the reader refuses.
        "i 1 Space 2 Space 3 Space 4 Enter Ctrl-U 1 - 2 - 3 Enter Ctrl-U 1 - 2 , 3 Enter Esc",
        "i 1 - 1 0 0 Enter Ctrl-U 1 - > 2 Space 2 - 3 Enter Ctrl-U 1 Space 2 Space x Enter Esc",
        // The dialogs.
        "T Esc N Esc S Esc X Esc y Esc W Esc L Esc 1 2 q Esc",
        "r e r m r h Q",
        "r 1 Enter r 2 Enter r 3 Enter r 4 Enter r 5 Enter r 6 Enter r 7 Enter r 8 Enter",
        // The keys and the commands of each mode.
        "? PgDn PgDn Esc : PgDn PgDn PgDn PgDn PgDn Esc / m ? Esc",
        "s ? PgDn Esc : PgDn Esc k 3 N N t a k Esc a k Esc a k Esc v V V",
        "p ? PgDn Esc : PgDn Esc Q ? Esc : Esc",
    ];
    let mut reader = Proofreader::new();
    for tile_kind in TILE_KINDS {
        for keys in tours {
            let mut user = User::with("sgu-sample").then("E");
            reader.tour(user.makes_tiles(tile_kind), keys);
        }
    }

    let mut user = User::with("sgu-sample").then("E o");
    for example in Example::all() {
        if example.document().kind() == Some(Kind::Dominoes) {
            reader.read(&mut user);
            user.presses("↓");
        }
    }
    reader.finds_nothing();
}

#[test]
fn checks_are_in_graph_words() {
    let outputs =
        ["1 +\n2 +\n3 +", "1 +\n3 +\n2 +", "1 +\n1 -\n2 +", "1 +", "9 +", "No solution", "?"];
    let mut reader = Proofreader::new();
    for input in ["1|2 2|4 4|6", "1|2 1|3 1|4"] {
        for output in outputs {
            let mut user = User::checking(input, output).then("E");
            reader.read(user.sees("Your answer"));
        }
    }
    reader.finds_nothing();
}

#[cfg(unix)]
#[test]
fn a_programs_steps_are_in_graph_words() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("mine.py");
    // It makes each kind of move, some of them wrongly, and then gives a wrong answer.
    let moves = r"lay 1\nundo\nlay 2\nlay 2\nlay 9\nlay 5 6\nemit\nemit\nundo\n";
    let text = format!("import sys\nsys.stderr.write('{moves}')\nprint('No solution')\n");
    std::fs::write(&source, text).unwrap();
    let program = WatchedProgram::open(&source, Signals::default()).unwrap();
    let launch = Launch { program: Some(program), ..example_launch("early-bridge") };
    let mut user = User::launching(launch).then("Home → →");
    user.presses("E").sees("Step 2");

    // The words change twice more while the program is running again, after an edit.
    for name in ["l", "E", "E"] {
        user.send_without_settling(Event::Key(key(name)));
    }
    user.sees("Code: mine.py").presses("Home");

    let mut reader = Proofreader::new();
    let has_ended = reader.follow_search(&mut user, MOST_STEPS);
    assert!(has_ended);
    reader.finds_nothing();
}
