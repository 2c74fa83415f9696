use crate::files::lessons::{LESSONS, Lesson};

#[test]
fn every_shipped_lesson_reads() {
    assert_eq!(LESSONS.len(), std::fs::read_dir("assets/lessons").unwrap().count());
    for (name, text) in LESSONS {
        assert!(Lesson::read(name, text).unwrap().pages.len() >= 8, "{name}");
    }
}

#[test]
fn a_mistake_in_a_lesson_names_its_line() {
    for (page, expected) in [
        ("example = 'hubb'", "own.toml:5:11: there is no example"),
        ("rings = '1-1'", "own.toml:5:9: ring 1 is linked to itself"),
        ("rings = '1-2'\nalgorithm = 'fleury'", "own.toml:6:13: fleury is a search for dominoes"),
        ("rings = '1-2'\nmode = 'watch'", "own.toml:6:8: expected edit, step, play or quiz"),
        ("rings = '1-2'\nquestion = 'Why?'", "own.toml:6:12: a question needs 2 to 9"),
        ("rings = '1-2'\nsteps = 3", "own.toml:6:1: unknown field `steps`"),
        ("", "own.toml:3:1: this page needs exactly one"),
    ] {
        let error = Lesson::read(
            "own.toml",
            &format!("version = 1\ntitle = 'Mine'\n[[page]]\ntext = 'Look.'\n{page}"),
        )
        .unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}
