//! The lessons that ship with chainwalk, and those that shipped in version 1 of the format.

use std::fs;

use toml::{Table, Value};

use crate::files::lessons::{Activity, Answering, ChoiceOrder, Lesson, LessonPage, Panels, Poll};

/// No text of a page of version 1 is wider than this.
const ONE_LINE: usize = 1000;

fn poll_of(page: &LessonPage) -> Option<&Poll> {
    match &page.activity {
        Activity::Ask(poll, _) | Activity::Read(Some(poll)) => Some(poll),
        _ => None,
    }
}

#[test]
fn lessons_of_version_1_open_whole() {
    let files: Vec<_> = fs::read_dir("tests/cases/lessons-v1").unwrap().collect();
    assert_eq!(files.len(), 6);

    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let written: Table = text.parse().unwrap();
        let written_pages = written["page"].as_array().unwrap();

        let lesson = Lesson::read("old.toml", &text).unwrap();
        assert_eq!(Some(lesson.title.as_str()), written["title"].as_str());
        assert_eq!(lesson.pages.len(), written_pages.len());
        for (page, written_page) in lesson.pages.iter().zip(written_pages) {
            assert_same_page(page, written_page);
        }
    }
}

fn assert_same_page(page: &LessonPage, written: &Value) {
    let text_of = |key| written.get(key).and_then(Value::as_str);
    assert_eq!(Some(page.text.wrapped(ONE_LINE)[0].as_str()), text_of("text"));
    assert_eq!(page.panels, Panels::ALL);

    let written_step = written.get("step").and_then(Value::as_integer).unwrap_or(0);
    match &page.activity {
        Activity::Edit(task) => assert_eq!(task.is_some(), written.get("task").is_some()),
        Activity::Step(moment) | Activity::Ask(_, Some(moment)) => {
            assert_eq!(Some(moment.algorithm.to_string().as_str()), text_of("algorithm"));
            assert_eq!(moment.step as i64, written_step);
        }
        Activity::Ask(_, None) => assert_eq!(text_of("algorithm"), None),
        Activity::Play => assert_eq!(text_of("mode"), Some("play")),
        Activity::Quiz(_) => assert_eq!(text_of("mode"), Some("quiz")),
        Activity::Read(_) => panic!("version 1 has no pages of text alone"),
    }

    let poll = poll_of(page);
    assert_eq!(poll.map(|poll| poll.question.as_str()), text_of("question"));
    if let Some(poll) = poll {
        assert_same_choices(poll, written["choices"].as_array().unwrap());
    }
}

fn assert_same_choices(poll: &Poll, written: &[Value]) {
    assert_eq!(poll.order, ChoiceOrder::AsWritten);
    assert_eq!(poll.choices.len(), written.len());
    for (choice, written_choice) in poll.choices.iter().zip(written) {
        assert_eq!(Some(choice.label.as_str()), written_choice["text"].as_str());
        assert_eq!(Some(choice.reason.as_str()), written_choice["why"].as_str());
        assert_eq!(choice.is_right, written_choice.get("right").is_some());
    }
}

/// The shipped questions that take one answer.
fn single_answer_polls() -> Vec<Poll> {
    let pages: Vec<LessonPage> = Lesson::all().flat_map(|lesson| lesson.pages).collect();
    let polls = pages.iter().filter_map(poll_of);
    polls.filter(|poll| poll.answering == Answering::ChooseOne).cloned().collect()
}

#[test]
fn the_longest_choice_is_right_in_at_most_a_third_of_the_questions() {
    let polls = single_answer_polls();
    let mut wins = 0;
    for poll in &polls {
        let longest = poll.choices.iter().max_by_key(|choice| choice.label.chars().count());
        if longest.unwrap().is_right {
            wins += 1;
        }
    }
    assert!(3 * wins <= polls.len(), "{wins} of {}", polls.len());
}

#[test]
fn no_digit_is_a_safe_guess() {
    for poll in single_answer_polls() {
        assert_eq!(poll.order, ChoiceOrder::Shuffled, "{}", poll.question);
    }
}
