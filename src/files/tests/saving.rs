//! What is saved opens again as it was, and what would not is refused.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::dominoes::{TileKind, TileLabels};
use crate::files::saving::{self, Seen};
use crate::files::{Case, Document, Expect, FileError, Limits, Point, Reader};
use crate::goal::Goal;
use crate::names::Names;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::vocabulary::Vocabulary;

const READER: Reader = Reader::new(Expect::Either, Limits::EXPLORER);

fn open(path: impl AsRef<Path>) -> Document {
    READER.open(path.as_ref()).unwrap().document
}

fn save(path: &Path, document: &Document) -> Result<Seen, FileError> {
    let text = saving::text_for(path, document)?;
    saving::save(path, &text)
}

/// These fixtures stay for good: every release must open them.
#[test]
fn version_1_documents_open_whole() {
    let positions = vec![
        Point { x: 0, y: 0 },
        Point { x: 1000, y: 0 },
        Point { x: 500, y: 1000 },
        Point { x: 500, y: 400 },
    ];
    let first = Case {
        title: "Lesson 3: \"環\"".to_owned(),
        note: "Two cases.".to_owned(),
        listing: Listing::of_rings(4, vec![[1, 2], [1, 3], [2, 3]]),
        positions: Some(positions),
    };
    let second = Case { title: "Loose".to_owned(), ..Listing::of_rings(3, Vec::new()).into() };
    let rings = open("tests/cases/saved-v1.toml");
    assert_eq!(rings, Document::new(Goal::Closed, vec![first, second]));

    let tiles =
        Case { title: "Two tiles".to_owned(), ..Listing::of_tiles(vec![[0, 99], [4, 0]]).into() };
    let dominoes = open("tests/cases/saved-v1-dominoes.toml");
    assert_eq!(dominoes, Document::new(Goal::Line, vec![tiles]));
}

#[test]
fn version_2_is_written_only_for_names_and_the_places_of_faces() {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = [("saved-v1.toml", 1), ("saved-v1-dominoes.toml", 1), ("saved-v2.toml", 2)];
    for (fixture, version) in fixtures {
        let document = open(Path::new("tests/cases").join(fixture));
        let path = folder.path().join(fixture);
        save(&path, &document).unwrap();
        let saved = fs::read_to_string(&path).unwrap();
        assert!(saved.starts_with(&format!("version = {version}\n")));
        assert_eq!(open(path), document);
    }

    let towns = open("tests/cases/saved-v2.toml").cases.remove(0);
    assert_eq!([1, 2, 7].map(|face| towns.listing.names.full_name(face)), ["Bonn", "Köln", "7"]);
    assert_eq!(towns.positions.unwrap()[1], Point { x: 500, y: 1000 });
}

#[test]
fn version_3_keeps_one_way_tiles_and_their_labels() {
    let document = open("tests/cases/saved-v3.toml");
    let [words, kmers, plain] = [0, 1, 2].map(|index| &document.cases[index].listing);
    assert_eq!(words.tile_kind, TileKind::OneWay);
    assert_eq!(words.labels, TileLabels::Words(vec!["Tiger".to_owned(), "rat".to_owned()].into()));
    assert_eq!(kmers.labels, TileLabels::Kmers);
    assert_eq!(plain.tile_kind, TileKind::Ordinary);
    assert_eq!(document.vocabulary, Vocabulary::Graph);

    let text = saving::text_for(Path::new("a.toml"), &document).unwrap();
    assert!(text.starts_with("version = 3\n"));
    assert_eq!(READER.read("a.toml", &text).unwrap().document, document);
}

#[test]
fn keys_of_version_3_are_checked() {
    for (body, cause) in [
        ("puzzle = 'rings'\nrings = 2\ndirected = true", "for dominoes"),
        ("puzzle = 'dominoes'\ntiles = []\nwords = ['a']", "more `words` than `tiles`"),
        ("puzzle = 'dominoes'\ntiles = [[1, 1]]\nwords = ['a']\nkmers = true", "not both"),
    ] {
        let error = READER.read("a.toml", &format!("version = 3\n{body}")).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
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
    // A failing `assert_eq!` would print megabytes.
    assert!(open(&path) == document);

    let spaced = " ".repeat(5 << 20);
    let text = format!("version = 1\npuzzle = \"rings\"\nrings = 2\nlinks = [{spaced}[1, 2]]");
    let reading = READER.read("a.toml", &text).unwrap();
    assert_eq!(reading.document.cases[0].listing.pairs, [[1, 2]]);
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
    use std::os::unix::fs::{MetadataExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.txt");
    let link = folder.path().join("link.txt");
    symlink(&real, &link).unwrap();

    save(&link, &Document::of([Listing::of_tiles(vec![[1, 2]])])).unwrap();
    assert!(link.is_symlink());
    let execute_bits = real.metadata().unwrap().mode() & 0o111;
    assert_eq!(execute_bits, 0);
    assert_eq!(fs::read_to_string(real).unwrap(), "1\n1 2\n");
}

#[cfg(unix)]
#[test]
fn saving_again_keeps_the_permissions_and_leaves_no_draft() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.txt");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();

    save(&path, &Document::of([Listing::of_tiles(vec![[1, 2]])])).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "1\n1 2\n");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// One to three random cases of one kind, with only what a judge's format can hold.
fn random_document(random: &mut Random) -> Document {
    let kind = Kind::ALL[random.below(2)];
    let cases = random.between(1, 3);
    let mut listings = Vec::new();
    for _ in 0..cases {
        let shape = Shape::any(kind, random);
        let size = random.between(1, 128);
        listings.push(generate(kind, TileKind::Ordinary, shape, size, random));
    }
    Document::of(listings)
}

/// The document with all that only a `.toml` can hold.
fn annotated(mut document: Document, title: &str, note: &str, random: &mut Random) -> Document {
    let goals = [Goal::Line, Goal::Closed];
    document.goal = goals[random.below(goals.len())];
    for case in &mut document.cases {
        let vertices = case.listing.vertices();
        let mut positions = Vec::new();
        for _ in &vertices {
            let x = random.below(usize::from(Point::SPAN) + 1) as u16;
            positions.push(Point { x, y: 7 });
        }
        case.positions = Some(positions);
        case.listing.names = Names::default();
        case.listing.names.set(vertices[0], &format!("n{title}."));
        if case.listing.kind == Kind::Dominoes && random.one_in(2) {
            case.listing.tile_kind = TileKind::OneWay;
            case.listing.labels = TileLabels::Words(vec![note.to_owned()].into());
        }
        case.title = title.to_owned();
        case.note = note.to_owned();
    }
    document
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn save_then_open_is_the_identity(seed: u64, title in "(?s).{0,20}", note in "(?s).{0,40}") {
        let mut random = Random::new(seed);
        let plain = random_document(&mut random);
        let rich = annotated(plain.clone(), &title, &note, &mut random);
        let folder = tempfile::tempdir().unwrap();
        for (name, document) in [("a.toml", rich), ("a.txt", plain)] {
            let path = folder.path().join(name);
            save(&path, &document).unwrap();
            let reopened = open(path);
            prop_assert_eq!(reopened.goal, document.goal);
            prop_assert_eq!(reopened.cases, document.cases);
        }
    }
}

#[test]
fn a_document_that_a_word_processor_touched_names_the_cause() {
    for (text, cause) in [
        ("version =\u{a0}1", "no-break space"),
        ("version = 1\ntitle = “Hub”", "typographic quote"),
        ("version = 4\nshape = 1", "newer chainwalk"),
        ("\n", "empty"),
    ] {
        let error = READER.read("lesson.toml", text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
