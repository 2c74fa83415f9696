//! Every mode, dialog and lesson page, through its states, at every size, in text and in pixels.
//!
//! Drawing each state at all 30,000 sizes would take hours. So each is drawn at the extremes, and
//! then at the next few sizes of a sweep that passes every width and every height.
//! Set `SIZES` to draw each state at more of the sweep.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::User;
use super::commands::stopped;
use super::learning::Correctness;
use crate::files::lessons::{Activity, Lesson};
use crate::puzzle::ALGORITHMS;
use crate::tui::screen::SMALLEST;
use crate::tui::{Launch, MODES};

const WIDEST: u16 = 300;
const TALLEST: u16 = 100;
const EXTREMES: [[u16; 2]; 5] =
    [[1, 1], SMALLEST, [WIDEST, SMALLEST[1]], [SMALLEST[0], TALLEST], [WIDEST, TALLEST]];
/// These share no factor with the widest or the tallest, so the sweep comes to each size once.
const WIDTH_STRIDE: usize = 107;
const HEIGHT_STRIDE: usize = 37;
/// Each state is drawn at this many sizes of the sweep, unless `SIZES` is set.
const USUAL_SIZES_PER_STATE: usize = 6;
/// The width and height of a cell in pixels.
const PIXEL_CELL: [u16; 2] = [9, 19];

/// An example, and keys that lead through states of the explorer.
const TOURS: &[(&str, &str)] = &[
    // Edit mode and its tools.
    ("two-triangles", "1 Space Esc m → Enter z F F Z l v Esc c a l"),
    ("koenigsberg", "→ 1 Esc f v Esc c"),
    ("double-twelve", "→ z"),
    // Step mode's panels and races.
    ("fifteen-rings", "s ↓ → Esc n v V F"),
    ("hub", "s a a n t ↓"),
    ("backtracking-trap", "s n v V"),
    // Play mode, with hints, a fatal move, and the end.
    ("fork", "p h h h F"),
    ("single-tile", "p d f h h h"),
    ("koenigsberg", "p n 1"),
    // One-way tiles and graph words, apart and together, in each mode.
    ("splice", "O → d 1 Esc I Esc s n p h h n Esc"),
    ("envelope", "E w Esc s a n v p h h h"),
    ("double-twelve", "O E l f c"),
    // The dialogs.
    ("hub", "? Esc : z z z Esc o ↓ Tab Esc I Esc w Esc y Esc L Esc X Esc r 1 0 Enter Esc"),
    ("hub", "i x Enter Esc T x Enter q s Esc s k Esc g"),
];

/// Draws states at one size after another, and records what it has covered.
#[derive(Default)]
struct SizeSweep {
    sizes_drawn: usize,
    sizes_for_each_state: usize,
    widths_seen: BTreeSet<u16>,
    heights_seen: BTreeSet<u16>,
    modes_seen: BTreeSet<&'static str>,
}

impl SizeSweep {
    fn new() -> Self {
        let sizes_for_each_state = match std::env::var("SIZES") {
            Ok(count) => count.parse().unwrap(),
            Err(_) => USUAL_SIZES_PER_STATE,
        };
        Self { sizes_for_each_state, ..Self::default() }
    }

    fn next_size(&mut self) -> [u16; 2] {
        self.sizes_drawn += 1;
        // The height slips by one on each lap of the widths, so that the laps differ.
        let laps = self.sizes_drawn / usize::from(WIDEST);
        let columns = self.sizes_drawn * WIDTH_STRIDE % usize::from(WIDEST);
        let rows = (self.sizes_drawn * HEIGHT_STRIDE + laps) % usize::from(TALLEST);
        [columns as u16 + 1, rows as u16 + 1]
    }

    /// Draws the state that the user is in, and leaves it as it was.
    fn draw(&mut self, user: &mut User) {
        self.modes_seen.insert(user.0.app.mode().row().name);
        let mut sizes = EXTREMES.to_vec();
        for _ in 0..self.sizes_for_each_state {
            sizes.push(self.next_size());
        }

        // A warning leaves the panels less room than the smallest screen has.
        let has_warning = self.sizes_drawn.is_multiple_of(4);
        let warning = "Save soon. ".repeat(20);
        user.0.app.session.warning = if has_warning { Some(warning) } else { None };

        let size_before = user.0.size;
        for [columns, rows] in sizes {
            self.widths_seen.insert(columns);
            self.heights_seen.insert(rows);
            user.0.size = Rect::new(0, 0, columns, rows);
            draw_in_pixels_and_text(user);
        }

        user.0.size = size_before;
        user.0.app.session.warning = None;
        user.screen();
    }

    fn assert_every_width_and_height_seen(&self) {
        assert_eq!(self.widths_seen.len(), usize::from(WIDEST));
        assert_eq!(self.heights_seen.len(), usize::from(TALLEST));
    }

    /// Draws the state that the user is in, and the state after each key.
    fn tour(&mut self, user: &mut User, keys: &str) {
        self.draw(user);
        for key in keys.split(' ') {
            user.presses(key);
            self.draw(user);
        }
    }

    /// Answers every question, and draws the first of them and the score.
    fn finish_quiz(&mut self, user: &mut User, answer: Correctness) {
        self.draw(user);
        let mut is_first = true;
        while let Some(digit) = user.choice(answer).or(user.choice(Correctness::Right)) {
            user.presses(&digit);
            if is_first {
                self.draw(user);
            }
            is_first = false;
            user.presses("Enter");
        }
        user.sees("Score");
        self.draw(user);
    }
}

/// Draws in pixels and then in text, and checks that no picture sticks out of the screen.
fn draw_in_pixels_and_text(user: &mut User) {
    for cell in [Some(PIXEL_CELL), None] {
        user.0.paint_state.cell = cell;
        user.0.draw();
        for picture in &user.0.paint_state.pictures {
            assert_eq!(picture.area.intersection(user.0.size), picture.area);
        }
    }
}

#[test]
fn every_mode_and_dialog_draws_at_every_size() {
    let mut sweep = SizeSweep::new();
    for (example, keys) in TOURS {
        sweep.tour(&mut User::with(example), keys);
    }

    for (index, algorithm) in ALGORITHMS.iter().enumerate() {
        let mut user = User::with(algorithm.kind().pick("greedy-rings", "greedy-tiles"));
        user.presses(":").enters(&algorithm.name);
        sweep.tour(&mut user, "n End");
        user.presses("Q");
        sweep.finish_quiz(&mut user, Correctness::alternating(index));
    }

    for keys in ["→ v Esc s n a n End p h h h", "E s a a Q 1"] {
        sweep.tour(&mut User::with_words(), keys);
    }

    // These states cannot be reached from an example by keys alone.
    sweep.draw(&mut User::checking("3 1 2 2 1 -1 -1", "Set 1: Minimum links to open is 3"));
    sweep.draw(&mut User::checking("1|2 2|4 4|6", "1 +\n3 +\n2 +"));
    sweep.tour(&mut User::offered(), "D");
    sweep.draw(&mut stopped());
    let mut waiting = User::new();
    waiting.0.app.is_waiting_for_file = true;
    sweep.draw(&mut waiting);
    sweep.draw(User::new().pastes("not a puzzle at all"));

    assert_eq!(sweep.modes_seen, MODES.iter().map(|mode| mode.name).collect());
    sweep.assert_every_width_and_height_seen();
}

#[test]
fn every_lesson_page_draws_at_every_size() {
    let mut sweep = SizeSweep::new();
    for lesson in Lesson::all() {
        let pages = lesson.pages.clone();
        let mut user = User::launching(Launch { lesson: Some(lesson), ..Launch::default() });
        for page in pages {
            match page.activity {
                Activity::Quiz(_) => sweep.finish_quiz(&mut user, Correctness::Wrong),
                Activity::Ask(..) | Activity::Read(Some(_)) => sweep.tour(&mut user, "1"),
                _ => sweep.draw(&mut user),
            }
            user.presses("]");
        }
        sweep.draw(&mut user);
    }
    sweep.assert_every_width_and_height_seen();
}
