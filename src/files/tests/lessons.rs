//! The lessons that ship with chainwalk, and what is said of a mistake in a teacher's own.

use crate::files::lessons::{LESSONS, Lesson};

#[test]
fn every_shipped_lesson_reads() {
    let files = std::fs::read_dir("assets/lessons").unwrap();
    assert_eq!(LESSONS.len(), files.count());

    for (name, text) in LESSONS {
        let lesson = Lesson::read(name, text).unwrap();
        assert!(lesson.pages.len() >= 8, "{name}");
    }
}

#[test]
fn a_mistake_in_a_lesson_names_its_line() {
    let mistakes = [
        ("example = 'hubb'", "own.toml:5:11: there is no example"),
        ("rings = '1-1'", "own.toml:5:9: ring 1 is linked to itself"),
        ("rings = '1-2'\nalgorithm = 'fleury'", "own.toml:6:13: fleury is a search for dominoes"),
        ("rings = '1-2'\nmode = 'watch'", "own.toml:6:8: expected edit, step, play, quiz or text"),
        ("rings = '1-2'\nquestion = 'Why?'", "own.toml:6:12: a question needs 2 to 9"),
        ("rings = '1-2'\nsteps = 3", "own.toml:6:1: unknown field `steps`"),
        ("", "own.toml:3:1: this page needs exactly one"),
    ];
    for (page, expected) in mistakes {
        let text = format!("version = 1\ntitle = 'Mine'\n[[page]]\ntext = 'Look.'\n{page}");
        let error = Lesson::read("own.toml", &text).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}
