//! The keys that version 2 of a lesson's file added, and how version 1 still differs.

use crate::dominoes::TileKind;
use crate::files::lessons::{
    Activity, ChoiceOrder, Lesson, LessonLine, LessonPage, Panel, Panels, Poll,
};
use crate::vocabulary::Vocabulary;

const QUESTION: &str = "question = 'Which?'
choices = [{ text = 'a', right = true, why = 'So.' }, { text = 'b', why = 'Not so.' }]";

/// Reads a lesson from its pages, of which the first needs no heading.
fn read(version: u64, pages: &str) -> Result<Vec<LessonPage>, String> {
    let text = format!("version = {version}\ntitle = 'Mine'\n[[page]]\n{pages}");
    Lesson::read("own.toml", &text).map(|lesson| lesson.pages).map_err(|error| error.to_string())
}

fn poll(page: &LessonPage) -> &Poll {
    match &page.activity {
        Activity::Ask(poll, _) | Activity::Read(Some(poll)) => poll,
        other => panic!("no question in {other:?}"),
    }
}

#[test]
fn version_1_has_one_paragraph_and_keeps_its_choices_in_order() {
    let page = format!("text = \'\'\'\nOne\n  two\n\'\'\'\nrings = '1-2'\n{QUESTION}");
    for line_end in ["\n", "\r\n", "\r"] {
        let page = page.replace('\n', line_end);
        let old = &read(1, &page).unwrap()[0];
        assert_eq!(old.text.wrapped(80), [LessonLine::Prose("One two".to_owned())]);
        assert_eq!(poll(old).order, ChoiceOrder::AsWritten);

        let new = &read(2, &page).unwrap()[0];
        let lines = [LessonLine::Prose("One".to_owned()), LessonLine::Code("  two".to_owned())];
        assert_eq!(new.text.wrapped(80), lines);
        assert_eq!(poll(new).order, ChoiceOrder::Shuffled);
    }
}

#[test]
fn a_page_of_text_passes_the_last_puzzle_on() {
    let pages = "text = 'a'\ndominoes = 'AB BC'\nformat = 'kmers'\nwords = 'graph'
        [[page]]\ntext = 'b'\nmode = 'text'
        [[page]]\ntext = 'c'\nshow = ['code']";
    let pages = read(2, pages).unwrap();
    assert_eq!(pages[2].puzzle, pages[0].puzzle);
    assert_eq!(pages[2].puzzle.vocabulary, Vocabulary::Graph);
    assert_eq!(pages[2].puzzle.case.listing.tile_kind, TileKind::OneWay);
    assert_eq!([pages[0].panels, pages[2].panels], [Panels::ALL, Panels::of(&[Panel::Code])]);
}

#[test]
fn a_mistake_in_a_newer_key_names_its_place_and_its_cause() {
    let twins = QUESTION.replace("'b'", "'a'");
    let mistakes = [
        ("text = \"1\\n2\\n3\\n4\\n5\"\nrings = '1-2'", "4:8: this text would not fit"),
        ("text = 'a'\nmode = 'text'\nrings = '1-2'", "3:1: a page of text alone has no puzzle"),
        ("text = 'a'\nmode = 'text'\n[[page]]\ntext = 'b'", "6:1: this page needs exactly one"),
        ("text = 'a'\nrings = '1-2'\ndirected = true", "3:1: `format` and `directed` go with"),
        ("text = 'a'\nrings = '1-2'\nwords = 'graph'", "6:9: only dominoes have"),
        ("text = 'a'\ndominoes = '1|2'\nwords = 'maths'", "6:9: expected one of puzzle, graph"),
        ("text = 'a'\nrings = '1-2'\nshow = ['cod']", "6:9: unknown variant `cod`"),
        ("text = 'a'\ndominoes = '1|2'\ntask = { chain = true, add = 1 }", "6:8: the puzzle meets"),
        ("text = 'a'\nrings = '1-2-3-1'\ntask = { open = 1, add = 1 }", "6:8: the puzzle meets"),
        ("text = 'a'\ndominoes = '1|1 2|2 3|3'\ntask = { chain = true, add = 1 }", "6:8: no one"),
        ("text = 'a'\nrings = '1-2'\ntask = { chain = true, add = 1 }", "6:8: this page has rings"),
        ("text = 'a'\nrings = '1-2'\nstep = 200", "3:1: on this puzzle, subsets ends at step"),
        (&format!("text = 'a'\nmode = 'text'\n{twins}"), "7:64: an earlier choice has"),
    ];
    for (pages, expected) in mistakes {
        let error = read(2, pages).unwrap_err();
        assert!(error.starts_with(&format!("own.toml:{expected}")), "{error}");
    }
    assert!(read(3, "").unwrap_err().contains("this lesson is version 3, from a newer"));
}
