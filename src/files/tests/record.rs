//! The learner's record and its two files.

use std::fs;
use std::thread;

use tempfile::tempdir;

use crate::files::lessons::{Help, LearnerRecord, RecordEntry, Try, append};

/// A record of version 1, which every later release must still read.
const VERSION_1: &str = r#"{"version":1,"event":"reached","lesson":"parity","page":2}
{"version":1,"event":"tried","lesson":"parity","page":2,"question":"Why?","answer":"3","right":false,"help":"hints"}
{"version":1,"event":"passed","lesson":"parity","page":2,"question":"Why?"}
"#;

fn wrong_try(answer: &str) -> Try {
    Try {
        lesson: "parity".into(),
        page: 2,
        question: "Why?".into(),
        answer: answer.into(),
        is_right: false,
        help: Help::Hints,
    }
}

fn finished(lesson: &str) -> RecordEntry {
    RecordEntry::Finished { lesson: lesson.into() }
}

#[test]
fn entries_are_written_as_documented_and_read_back() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new");
    let entries = [
        RecordEntry::Reached { lesson: "parity".into(), page: 2 },
        RecordEntry::Tried(wrong_try("3")),
        RecordEntry::Passed { lesson: "parity".into(), page: 2, question: "Why?".into() },
        finished("subsets"),
    ];
    append(&folder, &entries).unwrap();
    assert_eq!(fs::read_to_string(folder.join("lessons-record.jsonl")).unwrap(), VERSION_1);
    assert_eq!(fs::read_to_string(folder.join("lessons-done.txt")).unwrap(), "subsets\n");

    let record = LearnerRecord::load(&folder);
    assert_eq!(record.tries(), [wrong_try("3")]);
    assert_eq!(record.last_page("parity"), Some(2));
    assert!(record.has_passed("parity", 2, "Why?"));
    assert!(!record.has_passed("parity", 2, "A question that has replaced it"));
    assert!(record.is_done("subsets"));
    assert!(!record.is_done("parity"));
}

#[test]
fn a_lesson_resumes_at_the_latest_page_and_not_the_furthest() {
    let mut record = LearnerRecord::default();
    for page in [1, 5, 3] {
        record.add(RecordEntry::Reached { lesson: "parity".into(), page });
    }
    assert_eq!(record.last_page("parity"), Some(3));
    assert_eq!(record.last_page("subsets"), None);
}

#[test]
fn a_write_that_was_cut_anywhere_costs_only_its_own_line() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lessons-record.jsonl");
    append(folder.path(), &[RecordEntry::Tried(wrong_try("環\n"))]).unwrap();
    let line = fs::read(&path).unwrap();

    for cut in 0..line.len() - 1 {
        fs::write(&path, [&line, &line[..cut]].concat()).unwrap();
        append(folder.path(), &[RecordEntry::Tried(wrong_try("later"))]).unwrap();
        let record = LearnerRecord::load(folder.path());
        assert_eq!(record.tries(), [wrong_try("環\n"), wrong_try("later")], "cut at {cut}");
    }
}

#[test]
fn lines_of_a_later_version_are_skipped() {
    let folder = tempdir().unwrap();
    let later = VERSION_1.replace(r#""version":1"#, r#""version":2"#);
    fs::write(folder.path().join("lessons-record.jsonl"), later + VERSION_1).unwrap();
    assert_eq!(LearnerRecord::load(folder.path()).tries().len(), 1);
}

#[test]
fn lessons_that_an_earlier_release_marked_stay_done() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lessons-done.txt");
    fs::write(&path, "parity\r\n../week 1/mine.toml").unwrap();
    append(folder.path(), &["mine.toml", "subsets", "subsets"].map(finished)).unwrap();

    let record = LearnerRecord::load(folder.path());
    for lesson in ["parity", "mine.toml", "subsets"] {
        assert!(record.is_done(lesson), "{lesson}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "parity\r\n../week 1/mine.toml\nsubsets\n");
}

#[test]
fn explorers_that_write_at_once_lose_nothing() {
    let folder = tempdir().unwrap();
    let write_many = || {
        for _ in 0..200 {
            append(folder.path(), &[RecordEntry::Tried(wrong_try("3"))]).unwrap();
        }
    };
    thread::scope(|scope| {
        scope.spawn(write_many);
        scope.spawn(write_many);
    });
    assert_eq!(LearnerRecord::load(folder.path()).tries().len(), 400);
}
