//! Every export parses, and users' text stays text in it.

use std::ops::ControlFlow;

use super::*;
use crate::figure::layout;
use crate::files::examples::Example;
use crate::files::{Case, Expect, Limits, Reader};
use crate::goal::Goal;
use crate::names::Names;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Answer, Kind, Listing, Puzzle, ordered};
use crate::random::Random;

const HOSTILE: [&str; 4] =
    ["", "</text><script>alert(1)</script>", "a\"b\\ & 'c' -- d]]>", "環\u{1b}[2J\u{202e}"];

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn subject_of(case: &Case, goal: Goal) -> (Subject, Vec<Slide>) {
    let subject = Subject::new(case, goal, layout::places(case));
    let walk = Algorithm::default_for(case.listing.kind).start(&subject.puzzle).unwrap();
    (subject, Selection::range(walk, [0, 3], &mut go_on).unwrap().slides)
}

fn hostile(kind: Kind) -> (Subject, Vec<Slide>) {
    let names = Names::new((0..).zip(HOSTILE.map(str::to_owned)));
    let listing = Listing { kind, rings: kind.pick(3, 0), pairs: vec![[1, 2], [2, 3]], names };
    subject_of(&Case { title: HOSTILE[1].to_owned(), ..listing.into() }, Goal::Line)
}

fn text(format: Format, (subject, slides): &(Subject, Vec<Slide>)) -> String {
    String::from_utf8(encode(format, subject, slides, &mut go_on).unwrap()).unwrap()
}

#[test]
fn every_example_is_an_svg_that_parses_and_a_dot_that_reads_back() {
    for example in Example::all() {
        let document = example.document();
        let (listing, shown) =
            (&document.cases[0].listing, subject_of(&document.cases[0], document.goal));
        assert!(
            roxmltree::Document::parse(&text(Format::Svg, &shown)).unwrap().descendants().count()
                > 5,
            "{}",
            example.name
        );
        let dot = text(Format::Dot, &shown);
        let read = Reader { expect: Expect::Only(listing.kind), limits: Limits::EXPLORER }
            .read("out.dot", &dot)
            .unwrap()
            .document;
        assert_eq!(read.cases[0].listing.size(), listing.size(), "{}", example.name);
        assert_eq!(dot.matches("pos=\"").count(), listing.vertices().len());
    }
}

#[test]
fn pngs_and_gifs_decode_with_a_frame_for_each_step() {
    let (subject, slides) = hostile(Kind::Rings);
    let png =
        tiny_skia::Pixmap::decode_png(&encode(Format::Png, &subject, &slides, &mut go_on).unwrap())
            .unwrap();
    assert_eq!((png.width(), png.pixels()[0].red()), (1920, 255));
    assert!(png.pixels().iter().any(|pixel| pixel.red() < 64));
    let bytes = encode(Format::Gif, &subject, &slides, &mut go_on).unwrap();
    assert_eq!(
        gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter().count(),
        4
    );
}

#[test]
fn hostile_names_and_titles_stay_text() {
    for kind in Kind::ALL {
        let shown = hostile(kind);
        let svg = text(Format::Svg, &shown);
        let parsed = roxmltree::Document::parse(&svg).unwrap();
        assert!(parsed.descendants().all(|node| node.tag_name().name() != "script"));
        assert!(parsed.descendants().any(|node| node.text() == Some(HOSTILE[1])));
        let answer = match &shown.0.puzzle {
            Puzzle::Rings(puzzle) => Answer::of_proof(puzzle, &puzzle.smallest_set()),
            Puzzle::Dominoes(puzzle) => Answer::of_tiles(puzzle),
        };
        let player = text(Format::Html, &shown);
        let sheet = Worksheet::asking(std::slice::from_ref(&shown.0), &mut go_on).unwrap();
        let sheet = sheet.with_key(HOSTILE[1], &[answer]).unwrap();
        assert_eq!([&player, &sheet].map(|page| page.matches("<script").count()), [1, 0]);
        let dot = text(Format::Dot, &shown);
        let read = Reader { expect: Expect::Only(kind), limits: Limits::EXPLORER }
            .read("out.dot", &dot)
            .unwrap()
            .document;
        assert_eq!(
            read.cases[0].listing.names.iter().take(2).map(|(_, name)| name).collect::<Vec<_>>(),
            HOSTILE[1..3]
        );
        assert!(
            [svg, player, sheet, dot].iter().all(|file| !file.contains(['\u{1b}', '\u{202e}']))
        );
    }
}

#[test]
fn a_long_search_gives_its_key_events_and_says_so() {
    let (document, search) =
        (Example::named("fifteen-rings").unwrap().document(), Algorithm::default_for(Kind::Rings));
    let walk = search.start(&document.puzzle(0)).unwrap();
    let Selection { slides, remark } = Selection::whole(walk.clone(), &search, &mut go_on).unwrap();
    assert!(remark.unwrap().contains("32,768 steps"));
    assert!(slides[1..slides.len() - 1].iter().all(|slide| slide.moment.text.contains("new best")));
    assert!(
        Selection::range(walk, [0, MOST_FRAMES], &mut go_on)
            .is_err_and(|cause| format!("{cause:?}").contains("500"))
    );
}

/// Each pair by the names of its ends. A repeated link counts once.
fn named_pairs(listing: &Listing) -> Vec<[String; 2]> {
    let mut pairs: Vec<[String; 2]> = Vec::new();
    for (index, &pair) in listing.pairs.iter().enumerate() {
        let is_repeat = listing.pairs[..index].iter().any(|&other| ordered(other) == ordered(pair));
        if listing.kind == Kind::Dominoes || !is_repeat {
            pairs.push(pair.map(|vertex| listing.names.whole(vertex)));
        }
    }
    pairs
}

fn through_dot(case: &Case) -> Listing {
    let subject = Subject::new(case, Goal::Line, layout::places(case));
    let slide = Slide::of_scene(subject.puzzle.plain_scene(), String::new());
    let dot = text(Format::Dot, &(subject, vec![slide]));
    assert!(!crate::files::lessons::looks_like(&dot));
    let reader = Reader { expect: Expect::Only(case.listing.kind), limits: Limits::EXPLORER };
    match reader.read("out.dot", &dot) {
        Ok(mut reading) => reading.document.cases.remove(0).listing,
        Err(error) => panic!("{error} in\n{dot}"),
    }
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
        let mut listing = generate(kind, shape, random.between(1, 6), &mut random);
        for vertex in listing.vertices() {
            let name = awkward[random.below(awkward.len())];
            if random.one_in(2) && listing.names.find(name).is_none() {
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
    let listing = generate(Kind::Rings, Shape::Dense, 128, &mut Random::new(1));
    let (subject, slides) = subject_of(&listing.into(), Goal::Line);
    let mut frames_begun = 0;
    let mut count = |_| {
        frames_begun += 1;
        ControlFlow::Continue(())
    };
    let result = encode(Format::Html, &subject, &vec![slides[0].clone(); 500], &mut count);
    assert!(matches!(result, Err(Unfinished::Refused(cause)) if cause.contains("64 MiB")));
    assert_eq!(frames_begun, 1);

    let subjects = vec![subject; MOST_PUZZLES];
    let sheet = Worksheet::asking(&subjects, &mut go_on);
    assert!(matches!(sheet, Err(Unfinished::Refused(cause)) if cause.contains("64 MiB")));
}

#[test]
fn an_export_stops_at_the_frame_where_it_is_told_to() {
    let (subject, slides) = hostile(Kind::Rings);
    let second = Progress::Frame { number: 2, frames: 4 };
    let mut stop_at_second =
        |progress| if progress == second { ControlFlow::Break(()) } else { go_on(progress) };
    for format in [Format::Gif, Format::Html] {
        let result = encode(format, &subject, &slides, &mut stop_at_second);
        assert_eq!(result, Err(Unfinished::Stopped(second)));
    }
}
