//! Switching between the kinds of tile and between the vocabularies, and editing one-way tiles.

use std::sync::Arc;

use super::learning::Correctness;
use super::{User, example_launch};
use crate::dominoes::{TileId, TileKind, TileLabels};
use crate::files::Document;
use crate::puzzle::{Kind, Listing, Pair, Puzzle};
use crate::tui::{Launch, Opened, Origin, Overrides};
use crate::vocabulary::Vocabulary;

impl User {
    /// Presses the key for the other kind of tile, unless they are of this kind already.
    pub(super) fn makes_tiles(&mut self, tile_kind: TileKind) -> &mut Self {
        if self.tile_kind() != tile_kind {
            self.presses("O");
        }
        self
    }

    /// Starts with the word chain ant, tea, asp, pit.
    pub(super) fn with_words() -> Self {
        let mut listing = Listing::of_tiles(vec![[1, 2], [2, 1], [1, 3], [3, 2]]);
        listing.tile_kind = TileKind::OneWay;
        for (face, letter) in (1..).zip(["a", "t", "p"]) {
            listing.names.set(face, letter);
        }
        let words = ["ant", "tea", "asp", "pit"].map(str::to_owned);
        listing.labels = TileLabels::Words(Arc::new(words.to_vec()));
        Self::given(Document::of([listing]))
    }

    fn given(document: Document) -> Self {
        let opened = Opened { document, origin: Origin::Given };
        Self::launching(Launch { opened: Some(opened), ..Launch::default() })
    }

    fn tile_kind(&self) -> TileKind {
        self.0.app.tab().listing().tile_kind
    }

    pub(super) fn tiles(&self) -> &[Pair] {
        &self.0.app.tab().listing().pairs
    }

    /// The word of each tile, or a dash if it has none.
    fn words(&self) -> String {
        let Puzzle::Dominoes(puzzle) = self.puzzle() else { panic!("these are rings") };
        let word_of = |tile: TileId| puzzle.set.word(tile).unwrap_or("-".to_owned());
        puzzle.set.ids().map(word_of).collect::<Vec<_>>().join(" ")
    }

    fn vocabulary(&self) -> Vocabulary {
        self.puzzle().vocabulary()
    }

    fn has_unsaved_work(&self) -> bool {
        self.0.app.session.unsaved().next().is_some()
    }
}

#[test]
fn making_tiles_one_way_is_an_edit_that_can_be_undone() {
    let mut user = User::with("sgu-sample");
    user.presses("O").sees("→ one-way").sees("No solution");
    assert!(user.has_unsaved_work());
    user.presses("Esc").does_not_see("4 and 6 are odd");

    user.presses("u").does_not_see("one-way").sees("Chain of 5 dominoes").sees("The puzzle: lay");
    assert!(!user.has_unsaved_work());
    user.presses("Ctrl-R").clicks("one-way").sees("Chain of 5 dominoes");
}

#[test]
fn the_kind_of_tile_holds_for_every_case_and_outlasts_clearing() {
    let cases = [vec![[1, 2]], vec![[1, 2], [3, 2]]].map(Listing::of_tiles);
    let mut user = User::given(Document::of(cases));
    user.presses("O ]").sees("No solution");
    user.presses("c 2 1").sees("→ one-way");
    assert_eq!(user.tiles(), [[2, 1]]);
}

#[test]
fn random_puzzles_keep_the_kind_of_tile_and_the_words() {
    let mut user = User::with("sgu-sample").then("O E r e");
    user.sees("→ directed").sees("Euler path").does_not_see("No solution");
    assert!(user.0.app.tab().work().case().title.ends_with(" edges"));
    user.presses("E");
    assert!(user.0.app.tab().work().case().title.ends_with(" tiles"));
}

#[test]
fn switching_words_is_no_edit() {
    let mut user = User::with("single-tile").then("E");
    user.sees("A single edge").sees("One edge is already an Euler path");
    assert!(!user.has_unsaved_work());
    user.presses("u").sees("There is nothing to undo.");

    user.presses("2 3 E u").sees("A single tile").sees("One tile is already a chain");
    user.presses("E Ctrl-R").sees("A single edge");
}

#[test]
fn an_example_is_saved_in_plain_words_and_a_users_text_is_left_alone() {
    let mut user = User::with("single-tile").then("E");
    let case = user.0.app.tab().work().document().cases.swap_remove(0);
    assert_eq!(case.title, "A single edge");
    assert!(case.note.starts_with("One edge is"));

    user.presses("T Ctrl-U").enters("My tile {edge}").presses("E E").sees("My tile {edge}");
}

#[test]
fn chosen_words_hold_for_later_documents_but_not_for_lessons() {
    let mut user = User::with("sgu-sample").then("E");
    assert_eq!(user.pastes("1|2 2|3").vocabulary(), Vocabulary::Graph);

    user.presses(":").enters("learn parity").presses("E O");
    assert_eq!(user.vocabulary(), Vocabulary::Puzzle);
    assert_eq!(user.tile_kind(), TileKind::Ordinary);

    user.presses(":").enters("koenigsberg").sees("7 bridges as edges");
}

#[test]
fn a_document_starts_in_its_own_words_until_some_are_chosen() {
    let plain = Document::of([Listing::of_tiles(vec![[1, 2]])]);
    let mut user = User::given(Document { vocabulary: Vocabulary::Graph, ..plain });
    assert_eq!(user.vocabulary(), Vocabulary::Graph);
    assert_eq!(user.pastes("1|2 2|3").vocabulary(), Vocabulary::Puzzle);
    assert_eq!(user.presses("u").vocabulary(), Vocabulary::Graph);
}

#[test]
fn the_launch_sets_the_dominoes_tab_even_from_the_other() {
    let overrides = Overrides {
        tile_kind: Some(TileKind::OneWay),
        vocabulary: Some(Vocabulary::Graph),
        goal: None,
    };
    let mut user = User::launching(Launch { overrides, ..example_launch("hub") });
    assert_eq!(user.puzzle().kind(), Kind::Rings);
    user.does_not_see("directed").presses("Tab").sees("→ directed").does_not_see("The puzzle:");
    assert!(!user.has_unsaved_work());
    user.presses("y").sees("--example itinerary --directed --words graph");
}

#[test]
fn switching_words_twice_changes_nothing_in_any_mode() {
    let states = [". . →", "s g 7 Enter", "s a v → → →", "p Enter h h h h h", "s a a Q 1 Enter 2"];
    for keys in states {
        let mut user = User::with("splice").then(keys);
        let before = user.screen();
        assert_ne!(user.presses("E").screen(), before, "{keys}");
        assert_eq!(user.presses("E").screen(), before, "{keys}");
    }
}

#[test]
fn moves_and_a_score_outlast_a_switch_of_words() {
    let mut user = User::with("sgu-sample").then("p h h h h h h u E");
    user.sees("4 to go").presses("Ctrl-R").sees("3 to go").sees("Your path");

    let mut user = User::with("greedy-tiles").then("s a a Q");
    let mut answered = 0;
    while let Some(digit) = user.choice(Correctness::Right) {
        user.presses(&digit).presses("E Enter");
        answered += 1;
    }
    user.sees(&format!("Score: {answered} of {answered}"));
}

#[test]
fn the_help_and_the_palette_lead_to_both_switches() {
    User::with("sgu-sample").presses("?").sees("O make tiles one-way").sees("E puzzle words");
    for query in ["one-way", "directed"] {
        User::with("sgu-sample").presses(":").enters(query).sees("→ one-way");
        User::with("sgu-sample").presses("E :").enters(query).sees("→ directed");
    }
    for query in ["words", "graph words"] {
        User::with("sgu-sample").presses(":").enters(query).sees("Vertices");
    }
    User::with("sgu-sample")
        .presses("E :")
        .enters("remove the last tile")
        .sees("4 6–4")
        .does_not_see("5 2–1");
}

#[test]
fn a_one_way_tile_is_drawn_from_its_first_face_and_can_be_reversed() {
    let mut user = User::with("single-tile").then("O c 1 2 3 2");
    user.sees("No solution").presses("d").sees("Chain of 2 dominoes");
    assert_eq!(user.tiles(), [[1, 2], [2, 3]]);

    user.presses("Esc / / / Space / Space");
    assert_eq!(user.tiles()[2], [3, 1]);
    user.presses("i").enters("2|1");
    assert_eq!(user.tiles()[3], [2, 1]);
}

#[test]
fn words_stay_with_their_tiles_through_edits() {
    let mut user = User::with_words();
    assert_eq!(user.presses("→ x").words(), "tea asp pit");
    assert_eq!(user.presses("d").words(), "- asp pit");
    assert_eq!(user.presses("→ Enter Enter").words(), "- asp pit");
    assert_eq!(user.presses("Enter Ctrl-U").enters("t|p").words(), "- - pit");
    assert_eq!(user.presses("u u u").words(), "ant tea asp pit");

    assert_eq!(user.presses("Backspace 2 3").words(), "ant tea asp -");
    assert_eq!(user.presses("Esc / / x").words(), "asp");
}

#[test]
fn words_are_hidden_but_kept_while_their_tiles_may_turn() {
    let mut user = User::with_words();
    user.presses("O").sees("they are hidden").does_not_see("asp");
    assert_eq!(user.presses("→ x O").words(), "tea asp pit");
}

#[test]
fn one_way_tiles_are_played_by_in_and_out() {
    let mut user = User::with("single-tile").then("O c 1 2 3 2 I");
    user.sees("No tile may be").does_not_see("odd");
    user.presses("Esc w").does_not_see("odd");
    user.presses("Esc p n").does_not_see("odd").presses("1").sees("Solved");

    assert!(User::with_words().presses("p").solves_by_hints(5));
}
