//! Results on their way from a learner's record, through CSV, to a class's figures.

use proptest::prelude::*;

use crate::files::lessons::{Help, LearnerRecord, RecordEntry, Try};
use crate::files::results::{Class, LearnerResults, ResultsFile, write_learner};

/// The results of one wrong try, in which every text is this one.
fn results_saying(text: &str) -> LearnerResults {
    let mut record = LearnerRecord::default();
    record.add(RecordEntry::Tried(Try {
        lesson: text.into(),
        page: 1,
        question: text.into(),
        answer: text.into(),
        is_right: false,
        help: Help::None,
    }));
    LearnerResults::from_record(text, &record)
}

fn csv_of(results: &LearnerResults) -> String {
    let mut out = Vec::new();
    write_learner(results, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// What a spreadsheet finds in the cell of a name.
fn cell_saying(text: &str) -> String {
    let csv = csv_of(&results_saying(text));
    let row = csv::Reader::from_reader(csv.as_bytes()).into_records().next().unwrap().unwrap();
    row[0].to_owned()
}

#[test]
fn only_what_a_spreadsheet_would_change_is_marked_as_text() {
    let formulas = ["=1+1", "+A1", "-x", "@SUM(A1)", "＝A1", "#N/A", "'tis"];
    let values = ["1-2", "3/4", "007", "0|1", "1e5", "50%", "(3)", "May 4", "3 pm", "TRUE"];
    for text in formulas.into_iter().chain(values) {
        assert_eq!(cell_saying(text), format!("'{text}"));
    }
    for text in ["3 and 4", "Ring 2", "May", "O'Neil", "Yes; 2", "a \"b\", c"] {
        assert_eq!(cell_saying(text), text);
    }
    assert_eq!(cell_saying("\t=1+1"), "'=1+1");
    assert_eq!(cell_saying("a;=1+1"), "a;'=1+1");
}

#[test]
fn a_share_is_never_rounded_to_all_or_none() {
    let mut text =
        "name,lesson,page,question,first_answer,right_first_time,attempts,helped\n".to_owned();
    for learner in 0..300 {
        text += &format!("n{learner},parity,1,Hard,a,{},1,no\n", learner == 0);
        text += &format!("n{learner},parity,2,Easy,a,{},1,no\n", learner != 0);
    }
    let class = Class::of(vec![ResultsFile::read("all.csv", &text).unwrap()]);
    let tallies = class.lessons.values().flat_map(|lesson| lesson.questions.values());
    assert_eq!(tallies.map(|tally| tally.percent_right()).collect::<Vec<_>>(), [1, 99]);
}

proptest! {
    #[test]
    fn any_text_is_harmless_and_reads_back(text in "[-=+@'\";,|/ \t\r\n\u{1b}01ae環]{1,8}") {
        prop_assume!(!text.trim().is_empty());
        let results = results_saying(&text);
        let csv = csv_of(&results);

        prop_assert_eq!(csv.matches(char::is_control).count(), 2, "only the two line ends");
        let cell = cell_saying(&text);
        for part in cell.split(';') {
            prop_assert!(!part.trim_start().starts_with(['=', '+', '-', '@']), "{}", cell);
        }
        prop_assert_eq!(ResultsFile::read("a.csv", &csv).unwrap().learners, [results]);
    }
}
