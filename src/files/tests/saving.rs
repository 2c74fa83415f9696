use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::files::saving::{self, Seen};
use crate::files::{Case, Document, Expect, FileError, Limits, Point, Reader};
use crate::goal::Goal;
use crate::names::Names;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;

const READER: Reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };

fn open(path: impl AsRef<Path>) -> Document {
    READER.open(path.as_ref()).unwrap().document
}

fn save(path: &Path, document: &Document) -> Result<Seen, FileError> {
    saving::save(path, &saving::text_for(path, document)?)
}

/// These fixtures stay for good: every release must open them.
#[test]
fn version_1_documents_open_whole() {
    let first = Case {
        title: "Lesson 3: \"環\"".to_owned(),
        note: "Two cases.".to_owned(),
        listing: Listing::of_rings(4, vec![[1, 2], [1, 3], [2, 3]]),
        positions: Some(
            [(0, 0), (1000, 0), (500, 1000), (500, 400)].map(|(x, y)| Point { x, y }).to_vec(),
        ),
    };
    let second = Case { title: "Loose".to_owned(), ..Listing::of_rings(3, Vec::new()).into() };
    let rings = open("tests/cases/saved-v1.toml");
    assert_eq!(rings, Document { goal: Goal::Closed, cases: vec![first, second] });

    let tiles =
        Case { title: "Two tiles".to_owned(), ..Listing::of_tiles(vec![[0, 99], [4, 0]]).into() };
    let dominoes = open("tests/cases/saved-v1-dominoes.toml");
    assert_eq!(dominoes, Document { goal: Goal::Line, cases: vec![tiles] });
}

#[test]
fn version_2_is_written_only_for_names_and_the_places_of_faces() {
    let folder = tempfile::tempdir().unwrap();
    for (fixture, version) in
        [("saved-v1.toml", 1), ("saved-v1-dominoes.toml", 1), ("saved-v2.toml", 2)]
    {
        let (document, path) =
            (open(Path::new("tests/cases").join(fixture)), folder.path().join(fixture));
        save(&path, &document).unwrap();
        assert!(fs::read_to_string(&path).unwrap().starts_with(&format!("version = {version}\n")));
        assert_eq!(open(path), document);
    }
    let towns = open("tests/cases/saved-v2.toml").cases.remove(0);
    assert_eq!([1, 2, 7].map(|face| towns.listing.names.whole(face)), ["Bonn", "Köln", "7"]);
    assert_eq!(towns.positions.unwrap()[1], Point { x: 500, y: 1000 });
}

#[test]
fn a_refused_save_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    fs::write(&path, "before").unwrap();
    let error = save(&path, &Document::of([Listing::empty(Kind::Rings)])).unwrap_err();
    assert!(error.to_string().contains("case 1 is empty"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "before");
}

#[test]
fn a_case_of_over_4_mib_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.toml");
    let mut document = Document::of([Listing::of_rings(2, vec![[1, 2]])]);
    document.cases[0].note = "[[page]] ".repeat(2 << 20);
    save(&path, &document).unwrap();
    assert!(open(&path) == document);

    let spaced = " ".repeat(5 << 20);
    let text = format!("version = 1\npuzzle = \"rings\"\nrings = 2\nlinks = [{spaced}[1, 2]]");
    assert_eq!(READER.read("a.toml", &text).unwrap().document.cases[0].listing.pairs, [[1, 2]]);
}

#[test]
fn what_would_not_open_again_is_not_saved() {
    let repeats = Document::of([Listing::of_rings(128, vec![[127, 128]; 1_400_000])]);
    for (name, cause) in [("a.toml", "16 MiB"), ("a.txt", "4 MiB")] {
        let error = saving::text_for(Path::new(name), &repeats).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_dangling_link_keeps_the_link_and_makes_a_plain_file() {
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));

    std::os::unix::fs::symlink(&real, &link).unwrap();
    save(&link, &Document::of([Listing::of_tiles(vec![[1, 2]])])).unwrap();
    assert!(link.is_symlink());
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&real.metadata().unwrap()) & 0o111, 0);
    assert_eq!(fs::read_to_string(real).unwrap(), "1\n1 2\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn save_then_open_is_the_identity(seed: u64, title in "(?s).{0,20}", note in "(?s).{0,40}") {
        let mut random = Random::new(seed);
        let kind = Kind::ALL[random.below(2)];
        let puzzles: Vec<Listing> = (0..random.between(1, 3))
            .map(|_| generate(kind, Shape::any(kind, &mut random), random.between(1, 128), &mut random))
            .collect();
        let plain = Document::of(puzzles);
        let mut rich = Document { goal: [Goal::Line, Goal::Closed][random.below(2)], ..plain.clone() };
        for case in &mut rich.cases {
            let points = case.listing.vertices().into_iter().map(|_| Point { x: random.below(1001) as u16, y: 7 });
            case.positions = Some(points.collect());
            case.listing.names = Names::default();
            case.listing.names.set(case.listing.vertices()[0], &format!("n{title}."));
            (case.title, case.note) = (title.clone(), note.clone());
        }
        let folder = tempfile::tempdir().unwrap();
        for (name, document) in [("a.toml", rich), ("a.txt", plain)] {
            save(&folder.path().join(name), &document).unwrap();
            prop_assert_eq!(open(folder.path().join(name)), document);
        }
    }
}

#[test]
fn a_document_that_a_word_processor_touched_names_the_cause() {
    let reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };
    for (text, cause) in [
        ("version =\u{a0}1", "no-break space"),
        ("version = 1\ntitle = “Hub”", "typographic quote"),
        ("version = 3\nshape = 1", "newer chainwalk"),
        ("\n", "empty"),
    ] {
        let error = reader.read("lesson.toml", text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
