//! Every export parses, and users' text stays text in it.

use std::ops::ControlFlow;

use super::*;
use crate::count::Count;
use crate::dominoes::TileKind;
use crate::figure::{layout, samples};
use crate::files::examples::Example;
use crate::files::{Case, Expect, Limits, Reader};
use crate::goal::Goal;
use crate::names::Names;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Answer, Kind, Listing, Puzzle, ordered};
use crate::random::Random;
use crate::vocabulary::Vocabulary;

const SCRIPT: &str = "</text><script>alert(1)</script>";
const QUOTES: &str = "a\"b\\ & 'c' -- d]]>";
const CONTROLS: &str = "環\u{1b}[2J\u{202e}";

/// A puzzle, with the slides to export it by.
struct Deck {
    subject: Subject,
    selection: Selection,
}

fn go_on(_: ExportProgress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Deck {
    /// The first four steps of the default search.
    fn new(case: &Case, goal: Goal) -> Self {
        let subject = Subject::new(case, case.listing.puzzle(goal), layout::places(case));
        let algorithm = Algorithm::default_for(case.listing.kind);
        let search = algorithm.start(&subject.puzzle).unwrap();
        let selection = Selection::range(search, &algorithm, 0..=3, &mut go_on).unwrap();
        Self { subject, selection }
    }

    /// Every step of a search, or its key events.
    fn in_graph_words(listing: &Listing, goal: Goal, algorithm: &Algorithm) -> Self {
        let case = Case::from(listing.clone());
        let puzzle = listing.puzzle(goal).in_words(Vocabulary::Graph);
        let search = algorithm.start(&puzzle).unwrap();
        let selection = Selection::whole(search, algorithm, &mut go_on).unwrap();
        Self { subject: Subject::new(&case, puzzle, layout::places(&case)), selection }
    }

    /// Its title and names would do harm if they were not escaped.
    fn hostile(kind: Kind) -> Self {
        let pairs = vec![[1, 2], [2, 3]];
        let mut listing = match kind {
            Kind::Rings => Listing::of_rings(3, pairs),
            Kind::Dominoes => Listing::of_tiles(pairs),
        };
        listing.names = Names::new((0..).zip(["", SCRIPT, QUOTES, CONTROLS].map(str::to_owned)));
        Self::new(&Case { title: SCRIPT.to_owned(), ..listing.into() }, Goal::Line)
    }

    fn bytes(&self, format: Format) -> Vec<u8> {
        encode(format, &self.subject, &self.selection, &mut go_on).unwrap()
    }

    fn text(&self, format: Format) -> String {
        String::from_utf8(self.bytes(format)).unwrap()
    }

    fn worksheet(&self, title: &str) -> String {
        let answer = match &self.subject.puzzle {
            Puzzle::Rings(puzzle) => Answer::of_proof(puzzle, &puzzle.smallest_set()),
            Puzzle::Dominoes(puzzle) => Answer::of_tiles(puzzle),
        };
        let sheet = Worksheet::asking(std::slice::from_ref(&self.subject), &mut go_on).unwrap();
        let entry = KeyEntry { answer, count: Count::AtLeast(2u8.into()) };
        sheet.with_key(title, &[entry]).unwrap()
    }
}

fn read_dot(dot: &str, kind: Kind) -> Listing {
    let reader = Reader::new(Expect::Only(kind), Limits::EXPLORER);
    match reader.read("out.dot", dot) {
        Ok(mut reading) => reading.document.cases.remove(0).listing,
        Err(error) => panic!("{error} in\n{dot}"),
    }
}

#[test]
fn every_example_is_an_svg_that_parses_and_a_dot_that_reads_back() {
    for example in Example::all() {
        let document = example.document();
        let listing = &document.cases[0].listing;
        let deck = Deck::new(&document.cases[0], document.goal);

        let svg = deck.text(Format::Svg);
        let elements = roxmltree::Document::parse(&svg).unwrap().descendants().count();
        assert!(elements > 5, "{}", example.name);

        let dot = deck.text(Format::Dot);
        assert_eq!(read_dot(&dot, listing.kind).size(), listing.size(), "{}", example.name);
        assert_eq!(dot.matches("pos=\"").count(), listing.vertices().len());
    }
}

#[test]
fn pngs_and_gifs_decode_with_a_frame_for_each_step() {
    let deck = Deck::hostile(Kind::Rings);
    let png = tiny_skia::Pixmap::decode_png(&deck.bytes(Format::Png)).unwrap();
    assert_eq!(png.width(), 1920);
    assert_eq!(png.pixels()[0].red(), 255);
    assert!(png.pixels().iter().any(|pixel| pixel.red() < 64));

    let gif = deck.bytes(Format::Gif);
    let frames = gif::DecodeOptions::new().read_info(gif.as_slice()).unwrap();
    assert_eq!(frames.into_iter().count(), 4);
}

#[test]
fn hostile_names_and_titles_stay_text() {
    for kind in Kind::ALL {
        let deck = Deck::hostile(kind);
        let svg = deck.text(Format::Svg);
        let parsed = roxmltree::Document::parse(&svg).unwrap();
        assert!(parsed.descendants().all(|node| node.tag_name().name() != "script"));
        assert!(parsed.descendants().any(|node| node.text() == Some(SCRIPT)));

        // The player has one script of its own.
        let player = deck.text(Format::Html);
        assert_eq!(player.matches("<script").count(), 1);
        let sheet = deck.worksheet(SCRIPT);
        assert_eq!(sheet.matches("<script").count(), 0);

        let dot = deck.text(Format::Dot);
        let read = read_dot(&dot, kind);
        let names: Vec<_> = read.names.iter().map(|(_, name)| name).collect();
        assert_eq!(names[..2], [SCRIPT, QUOTES]);

        for file in [svg, player, sheet, dot] {
            assert!(!file.contains(['\u{1b}', '\u{202e}']));
        }
    }
}

#[test]
fn a_gif_has_a_frame_for_each_jump() {
    let document = Example::named("jeweller").unwrap().document();
    let algorithm = Algorithm::default_for(Kind::Rings);
    let deck = Deck::in_graph_words(&document.cases[0].listing, document.goal, &algorithm);
    let Selection { slides, gaps, .. } = &deck.selection;
    assert!(!gaps.is_empty());

    let gif = deck.bytes(Format::Gif);
    let frames = gif::DecodeOptions::new().read_info(gif.as_slice()).unwrap();
    assert_eq!(frames.into_iter().count(), slides.len() + gaps.len());
}

#[test]
fn a_player_writes_once_what_its_steps_have_in_common() {
    let document = Example::named("double-six").unwrap().document();
    let case = &document.cases[0];
    let subject = Subject::new(case, document.puzzle(0), layout::places(case));
    let algorithm = Algorithm::named("hierholzer", Kind::Dominoes).unwrap();
    let search = algorithm.start(&subject.puzzle).unwrap();
    let selection = Selection::whole(search, &algorithm, &mut go_on).unwrap();
    assert!(selection.gaps.is_empty());

    let bytes = Deck { subject, selection }.bytes(Format::Html).len();
    assert!(bytes < 500_000, "{bytes}");
}

/// Each pair by the names of its ends. A repeated link counts once.
fn named_pairs(listing: &Listing) -> Vec<[String; 2]> {
    let mut pairs: Vec<[String; 2]> = Vec::new();
    for (index, &pair) in listing.pairs.iter().enumerate() {
        let is_repeat = listing.pairs[..index].iter().any(|&other| ordered(other) == ordered(pair));
        if listing.kind == Kind::Dominoes || !is_repeat {
            pairs.push(pair.map(|vertex| listing.names.full_name(vertex)));
        }
    }
    pairs
}

fn through_dot(case: &Case) -> Listing {
    let subject = Subject::new(case, case.listing.puzzle(Goal::Line), layout::places(case));
    let slide = Slide::of_scene(subject.puzzle.plain_scene(), String::new());
    let dot = Deck { subject, selection: Selection::still(slide) }.text(Format::Dot);
    assert!(!crate::files::lessons::looks_like(&dot));
    read_dot(&dot, case.listing.kind)
}

#[test]
fn dot_reads_back_as_the_same_graph_whatever_its_title_and_names() {
    let long = "a long title ".repeat(40);
    let awkward = [
        "3",
        "03",
        "0",
        "2.0",
        "-1",
        "-a\"b",
        "a\\",
        "\\n",
        "# a",
        "{ }",
        "a -> b",
        "/* a",
        "// a",
        "node",
        "version = 1",
        "[[page]]",
        "Uq9z000041",
        "A",
        "環",
        " a ",
        "<b>",
        &long,
    ];
    let mut random = Random::new(1);
    for _ in 0..400 {
        let kind = Kind::ALL[random.below(2)];
        let shape = Shape::any(kind, &mut random);
        let size = random.between(1, 6);
        let mut listing = generate(kind, TileKind::Ordinary, shape, size, &mut random);
        for vertex in listing.vertices() {
            let name = awkward[random.below(awkward.len())];
            let is_named = random.one_in(2);
            if is_named && listing.names.find(name).is_none() {
                listing.names.set(vertex, name);
            }
        }
        let title = awkward[random.below(awkward.len())].to_owned();
        let read = through_dot(&Case { title, ..listing.clone().into() });
        assert_eq!(read.vertices().len(), listing.vertices().len(), "{listing:?}");
        assert_eq!(named_pairs(&read), named_pairs(&listing));
    }
}

#[test]
fn dot_keeps_apart_vertices_that_it_cannot_name() {
    let mut rings = Listing::of_rings(4, vec![[1, 2], [2, 3], [3, 4]]);
    rings.names = Names::new((1..).zip(["a\u{1}", "a\u{2}", "b c", "b\u{a0}c"].map(String::from)));
    let mut tiles = Listing::of_tiles((0..99).map(|face| [face, face + 1]).collect());
    tiles.names.set(0, "blank");
    for listing in [rings, tiles] {
        assert_eq!(through_dot(&listing.clone().into()).pairs, listing.pairs);
    }
}

#[test]
fn an_export_that_would_be_too_large_is_refused_after_one_frame() {
    assert_eq!(check_projected_size(MEBIBYTE, 1, 64), Ok(()));
    let cause = check_projected_size(MEBIBYTE, 1, 500).unwrap_err();
    assert!(cause.contains("about 500 MiB") && cause.contains("about 64 would fit"), "{cause}");

    let listing = generate(Kind::Rings, TileKind::Ordinary, Shape::Dense, 128, &mut Random::new(1));
    let Deck { subject, .. } = Deck::new(&listing.into(), Goal::Line);
    let subjects = vec![subject; MOST_PUZZLES];
    let sheet = Worksheet::asking(&subjects, &mut go_on);
    assert!(matches!(sheet, Err(Unfinished::Refused(cause)) if cause.contains("64 MiB")));
}

#[test]
fn an_export_stops_at_the_frame_where_it_is_told_to() {
    let Deck { subject, selection } = Deck::hostile(Kind::Rings);
    let second = ExportProgress::Frame { number: 2, frames: 4 };
    let mut stop_at_second =
        |progress| if progress == second { ControlFlow::Break(()) } else { go_on(progress) };
    for format in [Format::Gif, Format::Html] {
        let result = encode(format, &subject, &selection, &mut stop_at_second);
        assert_eq!(result, Err(Unfinished::Stopped(second)));
    }
}

#[test]
fn one_way_tiles_are_a_digraph_that_reads_back_as_the_same_puzzle() {
    let mut random = Random::new(24);
    let mut listings =
        vec![samples::itinerary(), samples::word_chain(), samples::kmers("0001011100", 3)];
    listings.extend((0..50).map(|_| samples::any_one_way(&mut random)));
    for listing in listings {
        let read = through_dot(&listing.clone().into());
        assert_eq!(read.tile_kind, listing.tile_kind);
        assert_eq!(named_pairs(&read), named_pairs(&listing));
    }
}

#[test]
fn no_export_in_graph_words_has_a_word_of_the_puzzle() {
    let example = |name| Example::named(name).unwrap().document().cases.remove(0).listing;
    let mut listings =
        ["koenigsberg", "splice", "two-groups", "early-bridge"].map(example).to_vec();
    listings.extend([samples::itinerary(), samples::word_chain()]);
    listings.extend([samples::kmers(samples::GENOME, 3), samples::one_way(&[[1, 2], [1, 3]])]);

    for (listing, goal) in listings.iter().zip([Goal::Line, Goal::Closed].into_iter().cycle()) {
        for algorithm in Algorithm::all(Kind::Dominoes) {
            let deck = Deck::in_graph_words(listing, goal, algorithm);
            let mut files = [Format::Svg, Format::Dot, Format::Html].map(|f| deck.text(f)).to_vec();
            files.push(deck.worksheet(""));
            for line in files.iter().flat_map(|file| file.lines()) {
                let text = line.to_lowercase();
                let words = ["tile", "face", "half", "halves", "domino"];
                assert!(!words.iter().any(|word| text.contains(word)), "{algorithm}: {line}");
            }
        }
    }
}

#[test]
fn hostile_words_stay_text() {
    let listing = samples::words(&[SCRIPT, "><b>&x", "x\u{1b}[2J\u{202e}環y"]);
    let deck = Deck::new(&listing.into(), Goal::Line);
    let svg = deck.text(Format::Svg);
    roxmltree::Document::parse(&svg).unwrap();
    let sheet = deck.worksheet("");
    assert!(sheet.contains("&gt;&lt;b&gt;&amp;x</text>"));

    for file in [svg, deck.text(Format::Html), sheet] {
        assert!(!file.contains("<script>alert") && !file.contains("<b>&x"));
        assert!(!file.contains(['\u{1b}', '\u{202e}']));
    }
    assert!(!deck.text(Format::Dot).contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn words_that_the_built_in_font_lacks_are_left_out_of_a_png() {
    let Deck { subject, selection } =
        Deck::new(&samples::words(&["a環b", "bc"]).into(), Goal::Line);
    assert!(!subject.draw(&selection.slides[0]).is_lettered());
    assert!(subject.draw(&subject.for_built_in_font(&selection.slides[0])).is_lettered());
}
