//! Writing a learner's results, or a class's, as CSV.

use std::io::{self, Write};

use super::cell::cell_for;
use super::class::Class;
use super::columns::HEADINGS;
use super::learner::{Completion, LearnerResults};
use crate::files::lessons::Help;

const QUESTIONS_HEADER: &str =
    "lesson,page,question,answered,share_right,had_help,commonest_wrong_answer,given_by";

/// Writes a row for each question, and one for a lesson that is done and has none.
pub fn write_learner(learner: &LearnerResults, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", HEADINGS.join(","))?;
    let name = cell_for(&learner.name);
    for (lesson, results) in &learner.lessons {
        let lesson = cell_for(&lesson.name);
        let done = yes_or_no(results.completion == Completion::Done);
        if results.questions.is_empty() {
            writeln!(out, "{name},{lesson},,,,,,,{done}")?;
        }
        for (question, result) in &results.questions {
            let page = question.page;
            let text = cell_for(&question.text);
            let answer = cell_for(&result.first_answer);
            let right = yes_or_no(result.is_right_first_time);
            let attempts = result.attempts;
            let help = help_word(result.help);
            writeln!(
                out,
                "{name},{lesson},{page},{text},{answer},{right},{attempts},{help},{done}"
            )?;
        }
    }
    Ok(())
}

/// A spreadsheet leaves these words alone, but would translate `true` into its own language.
fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

fn help_word(help: Help) -> &'static str {
    match help {
        Help::None => "no",
        Help::Hints => "hints",
        Help::Revealed => "revealed",
    }
}

/// Writes two tables, with an empty line between them.
pub fn write_class(class: &Class, out: &mut impl Write) -> io::Result<()> {
    write_who_finished(class, out)?;
    writeln!(out)?;
    write_questions(class, out)
}

fn write_who_finished(class: &Class, out: &mut impl Write) -> io::Result<()> {
    write!(out, "name,file")?;
    for lesson in class.lessons.keys() {
        write!(out, ",{}", cell_for(&lesson.name))?;
    }
    writeln!(out)?;

    for member in &class.members {
        write!(out, "{},{}", cell_for(&member.results.name), cell_for(&member.file))?;
        for lesson in class.lessons.keys() {
            let completion = member.results.completion_of(lesson);
            write!(out, ",{}", completion.map_or("", Completion::word))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_questions(class: &Class, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{QUESTIONS_HEADER}")?;
    for (lesson, lesson_tally) in &class.lessons {
        let lesson = cell_for(&lesson.name);
        for (question, tally) in &lesson_tally.questions {
            write!(out, "{lesson},{},{},", question.page, cell_for(&question.text))?;
            write!(out, "{},{}%,{},", tally.answered, tally.percent_right(), tally.helped)?;
            match tally.commonest_wrong_answer() {
                Some((answer, times)) => writeln!(out, "{},{times}", cell_for(answer))?,
                None => writeln!(out, ",")?,
            }
        }
    }
    Ok(())
}
