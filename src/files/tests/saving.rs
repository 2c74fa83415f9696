use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::dominoes::tests::set;
use crate::files::*;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;
use crate::rings::Rings;

const READER: Reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };

/// These fixtures stay for good: every release must open them.
#[test]
fn version_1_documents_open_whole() {
    let first = Case {
        title: "Lesson 3: \"環\"".to_owned(),
        note: "Two cases.".to_owned(),
        puzzle: Puzzle::Rings(Rings::new(4, [(1, 2), (2, 3), (3, 1)]).unwrap()),
        positions: Some(
            [(0, 0), (1000, 0), (500, 1000), (500, 400)].map(|(x, y)| Point { x, y }).to_vec(),
        ),
    };
    let second =
        Case { title: "Loose".to_owned(), ..Puzzle::Rings(Rings::new(3, []).unwrap()).into() };
    let rings = READER.open(Path::new("tests/cases/saved-v1.toml"));
    assert_eq!(rings, Ok(Document { goal: Goal::Closed, cases: vec![first, second] }));

    let tiles = Case { title: "Two tiles".to_owned(), ..Puzzle::Dominoes(set("0|99 4|0")).into() };
    let dominoes = READER.open(Path::new("tests/cases/saved-v1-dominoes.toml"));
    assert_eq!(dominoes, Ok(Document { goal: Goal::Line, cases: vec![tiles] }));
}

#[test]
fn a_refused_save_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    fs::write(&path, "before").unwrap();
    let error = disk::save(&path, &Document::of([Puzzle::empty(Kind::Rings)])).unwrap_err();
    assert!(error.to_string().contains("case 1 is empty"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "before");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));
    fs::write(&real, "").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    disk::save(&link, &Document::of([Puzzle::Dominoes(set("1|2"))])).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(real).unwrap(), "1\n1 2\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn save_then_open_is_the_identity(seed: u64, title in "(?s).{0,20}", note in "(?s).{0,40}") {
        let mut random = Random::new(seed);
        let kind = Kind::ALL[random.below(2)];
        let puzzles: Vec<Puzzle> = (0..random.between(1, 3))
            .map(|_| generate(kind, Shape::any(kind, &mut random), random.between(1, 128), &mut random).puzzle())
            .collect();
        let plain = Document::of(puzzles);
        let mut rich = Document { goal: [Goal::Line, Goal::Closed][random.below(2)], ..plain.clone() };
        for case in &mut rich.cases {
            let points = (0..case.puzzle.size()).map(|_| Point { x: random.below(1001) as u16, y: 7 });
            case.positions = (kind == Kind::Rings).then_some(points.collect());
            (case.title, case.note) = (title.clone(), note.clone());
        }
        let folder = tempfile::tempdir().unwrap();
        for (name, document) in [("a.toml", rich), ("a.txt", plain)] {
            disk::save(&folder.path().join(name), &document).unwrap();
            prop_assert_eq!(READER.open(&folder.path().join(name)), Ok(document));
        }
    }
}

#[test]
fn a_document_that_a_word_processor_touched_names_the_cause() {
    let reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };
    for (text, cause) in [
        ("version =\u{a0}1", "no-break space"),
        ("version = 1\ntitle = “Hub”", "typographic quote"),
        ("version = 2\nshape = 1", "newer chainwalk"),
        ("\n", "empty"),
    ] {
        let error = reader.read("lesson.toml", text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
