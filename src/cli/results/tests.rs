//! Tests of the report that a terminal gets.

use unicode_width::UnicodeWidthStr;

use super::report;
use crate::files::results::{Class, ResultsFile};

const HEADER: &str =
    "name,lesson,page,question,first_answer,right_first_time,attempts,helped,lesson_done\n";

fn report_on(files: &[&str]) -> String {
    let mut read = Vec::new();
    for (number, rows) in (1..).zip(files) {
        read.push(ResultsFile::read(&format!("{number}.csv"), &format!("{HEADER}{rows}")).unwrap());
    }
    let mut out = Vec::new();
    report::write(&Class::of(read), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn the_report_lines_up_and_tells_namesakes_apart() {
    let report = report_on(&[
        "Sam,parity,2,Which are odd?,'1-2,no,2,hints,yes\nSam,mine.toml,,,,,,,yes",
        "Sam,parity,2,Which are odd?,'1-2,no,1,no,no",
        "環\u{1b},parity,2,Which are odd?,3 and 4,yes,1,no,",
    ]);
    let expected = "\
Lessons, in a class of 3
  1  parity     finished by 1
  2  mine.toml  finished by 1

Who finished what
               1     2
  Sam (1.csv)  done  done
  Sam (2.csv)  begun -
  環\u{fffd}          ?     -

Right first time in parity
   33%  Page 2: Which are odd?
        1 of 3 learners; 1 had help. Commonest wrong answer, from 2: 1-2
";
    assert_eq!(report, expected);
}

#[test]
fn nine_lessons_and_long_texts_fit_80_columns() {
    let long = "word ".repeat(500);
    let mut rows = String::new();
    for lesson in 1..=9 {
        rows += &format!("{long},lesson {lesson},1,{long},{long},no,1,no,no\n");
    }
    for line in report_on(&[&rows]).lines() {
        assert!(line.width() <= 80, "{line}");
    }
}
