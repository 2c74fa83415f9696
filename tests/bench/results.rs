//! Summing up a class of 500, each of whom took the whole course. That should take under a second.

use std::fs;
use std::process::Command;

use super::measure::{PROGRAM, report, time_runs};

const RUNS: usize = 5;
const LEARNERS: usize = 500;
const LESSONS: usize = 9;
const QUESTIONS_IN_A_LESSON: usize = 15;
const HEADER: &str =
    "name,lesson,page,question,first_answer,right_first_time,attempts,helped,lesson_done\n";

fn results_of(learner: usize) -> String {
    let mut text = HEADER.to_owned();
    for lesson in 1..=LESSONS {
        for page in 1..=QUESTIONS_IN_A_LESSON {
            let question = format!("\"With {page} tiles laid, which may the search lay next?\"");
            let face = (learner + lesson * page) % 4;
            let right = if face == 0 { "yes" } else { "no" };
            text += &format!("Learner {learner},lesson-{lesson},{page},{question},");
            text += &format!("'{face}|5,{right},2,no,yes\n");
        }
    }
    text
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for learner in 1..=LEARNERS {
        fs::write(folder.path().join(format!("{learner}.csv")), results_of(learner)).unwrap();
    }
    let sum_up = || Command::new(PROGRAM).arg("results").arg(folder.path()).output().unwrap();
    let output = sum_up();
    assert!(output.status.success() && output.stderr.is_empty());

    let rows = LESSONS * QUESTIONS_IN_A_LESSON;
    report(&format!("results, {LEARNERS} files of {rows} rows"), &time_runs(RUNS, sum_up));
}
