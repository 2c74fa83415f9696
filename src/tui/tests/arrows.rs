//! Tests the text pictures of one-way tiles, of words and of graphs.

use std::collections::BTreeSet;

use ratatui::layout::{Offset, Position};

use super::{USUAL_SIZE, User};
use crate::figure::samples;
use crate::files::Document;
use crate::files::examples::Example;
use crate::puzzle::{Listing, Pair};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::paint::{Glyphs, Target};
use crate::tui::{Launch, Opened, Origin};
use crate::vocabulary::Vocabulary::{self, Graph, Puzzle};

const LARGE: [u16; 2] = [160, 48];

impl User {
    fn looking_at(listing: &Listing, vocabulary: Vocabulary) -> Self {
        let document = Document { vocabulary, ..Document::of([listing.clone()]) };
        let opened = Opened { document, origin: Origin::Given };
        Self::launching(Launch { opened: Some(opened), ..Launch::default() })
    }

    fn pick_at(&self, cell: Position) -> Option<Pick> {
        match self.0.app.hits.at(cell) {
            Some(Target::Pick(pick)) => Some(pick),
            _ => None,
        }
    }

    /// Each cell of the picture that belongs to a tile, with that tile's faces.
    fn tile_cells(&self) -> Vec<(Position, Pair)> {
        let mut cells = Vec::new();
        for cell in self.0.app.hits.canvas.unwrap().area.positions() {
            if let Some(Pick::Tile(index)) = self.pick_at(cell) {
                cells.push((cell, self.0.app.tab().listing().pairs[index]));
            }
        }
        cells
    }

    /// The rows of the screen as far as the picture's right side, and then the chain's panel.
    fn pictures(&mut self) -> String {
        let screen = self.screen();
        let canvas = self.0.app.hits.canvas.unwrap().area;
        let mut lines: Vec<String> = Vec::new();
        for (row, line) in (0..).zip(screen.lines()).skip(1) {
            if row <= canvas.bottom() {
                lines.push(line.chars().take(usize::from(canvas.right()) + 1).collect());
            } else if line.starts_with(['╭', '│', '╰']) {
                lines.push(line.to_owned());
            }
        }
        lines.join("\n")
    }
}

/// Checks that the arrows point at their tiles' second faces, and returns the tiles that have one.
fn tiles_with_arrows(user: &mut User) -> BTreeSet<Pair> {
    let screen = user.0.draw();
    let mut tiles = BTreeSet::new();
    for (cell, [first, second]) in user.tile_cells() {
        let (x, y) = match screen[cell].symbol() {
            "▶" => (1, 0),
            "◀" => (-1, 0),
            "▼" => (0, 1),
            "▲" => (0, -1),
            _ => continue,
        };
        // A double has its arrow along its arch.
        if first != second {
            let pointed_at = user.pick_at(cell.offset(Offset { x, y }));
            assert_eq!(pointed_at, Some(Pick::Vertex(second)), "{}", user.screen());
        }
        tiles.insert([first, second]);
    }
    tiles
}

#[test]
fn every_one_way_tile_has_an_arrow_that_points_at_its_second_face() {
    let mut random = Random::new(24);
    let mut graphs = 0;
    for _ in 0..150 {
        let listing = samples::any_one_way(&mut random);
        let mut user = User::looking_at(&listing, Puzzle);
        for [columns, rows] in [USUAL_SIZE, LARGE] {
            for keys in ["e", "s a → → → →"] {
                let screen = user.resizes(columns, rows).presses(keys).screen();
                if screen.contains("row → column") || screen.contains("→ leads to") {
                    continue;
                }
                assert_eq!(tiles_with_arrows(&mut user), listing.distinct_pairs(), "{screen}");
                graphs += 1;
            }
        }
    }
    assert!(graphs > 300, "only {graphs} sets were drawn as graphs");
}

/// Each face leads to those that are 1, 2 and 3 after it, which is too dense for lines.
fn dense(faces: u32) -> Listing {
    let onward = |face| [1, 2, 3].map(|step| [face, (face + step) % faces]);
    samples::one_way(&Vec::from_iter((0..faces).flat_map(onward)))
}

#[test]
fn a_table_or_a_list_has_each_one_way_tile_in_the_row_of_its_first_face() {
    for (listing, legend) in [(dense(8), "row → column"), (dense(16), "→ leads to")] {
        let mut user = User::looking_at(&listing, Puzzle);
        user.sees(legend);
        let mut shown = BTreeSet::new();
        for (cell, pair) in user.tile_cells() {
            let mut to_the_left = (0..cell.x).rev().map(|x| user.pick_at(Position { x, ..cell }));
            let heading = to_the_left.find(|pick| matches!(pick, Some(Pick::Vertex(_))));
            assert_eq!(heading.flatten(), Some(Pick::Vertex(pair[0])));
            shown.insert(pair);
        }
        assert_eq!(shown, listing.distinct_pairs());
    }
}

#[test]
fn pictures_look_as_they_did() {
    let assert_pictures = |snapshot: &str, listing: Listing, vocabulary, keys: &str| {
        let pictures = User::looking_at(&listing, vocabulary).presses(keys).pictures();
        insta::assert_snapshot!(snapshot, pictures);
    };
    let envelope = Example::named("envelope").unwrap().document().cases.remove(0).listing;
    assert_pictures("tiles", samples::one_way(&[[1, 2], [2, 3], [3, 1], [1, 4]]), Puzzle, "e");
    assert_pictures("unbalanced", samples::one_way(&[[1, 2], [1, 3], [3, 3]]), Puzzle, "e");
    assert_pictures("path", envelope, Graph, "e");
    assert_pictures("itinerary", samples::itinerary(), Graph, "e");
    assert_pictures("words", samples::word_chain(), Graph, "e");
    assert_pictures("de-bruijn", samples::kmers("0001011100", 3), Graph, "e");
    assert_pictures("genome", samples::kmers(samples::GENOME, 3), Graph, "s a g 6 Enter");
    assert_pictures("table", dense(8), Puzzle, "e");
}

#[test]
fn the_degrees_panel_names_the_start_and_the_end_or_else_the_excess() {
    let [columns, rows] = LARGE;
    let mut user = User::looking_at(&samples::itinerary(), Graph);
    user.resizes(columns, rows).sees("(JFK)  1:2  start").sees("(SFO)  2:1  end");

    let mut user = User::looking_at(&samples::one_way(&[[1, 2], [1, 3]]), Puzzle);
    user.resizes(columns, rows).sees("(1)  0:2  more out");
}

#[test]
fn under_ascii_every_kind_of_picture_is_ascii() {
    let listings =
        [samples::itinerary(), samples::word_chain(), samples::kmers(samples::GENOME, 3), dense(8)];
    let ordinary = Listing::of_tiles(vec![[1, 2], [2, 3]]);
    for listing in listings.iter().chain([&ordinary]) {
        for vocabulary in Vocabulary::ALL {
            let mut user = User::looking_at(listing, vocabulary);
            user.0.app.look.glyphs = Glyphs::Ascii;
            for keys in ["e", "s a → → → →"] {
                let screen = user.presses(keys).screen();
                assert!(screen.is_ascii(), "{screen}");
            }
        }
    }
}

#[test]
fn long_wide_and_hostile_words_are_drawn_at_every_size() {
    let long = format!("b{}c", "環".repeat(200));
    let listings = [
        samples::words(&["a\u{1b}[2Jb", &long, "c\u{301}\u{202e}a"]),
        samples::kmers(&"ACGGT".repeat(30), 120),
        samples::named(&[[&long, "x"], ["x", "\u{301}"]]),
    ];
    for listing in listings {
        let mut user = User::looking_at(&listing, Graph);
        for keys in ["e", "s a → → → →"] {
            user.presses(keys);
            for (columns, rows) in (20..200).step_by(7).zip((8..50).step_by(5).cycle()) {
                let screen = user.resizes(columns, rows).screen();
                assert!(!screen.contains(['\u{1b}', '\u{202e}']));
            }
        }
    }
}
