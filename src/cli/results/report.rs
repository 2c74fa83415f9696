//! A class's results, laid out to be read in a terminal.

use std::io::{self, Write};

use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use crate::files::results::{Class, ClassMember, Completion, QuestionTally};
use crate::words::{abridged, count, excerpt, grouped};

const LINE_WIDTH: usize = 80;
/// A longer name has a line to itself. This leaves room for nine lessons beside a name.
const WIDEST_NAME_COLUMN: usize = 23;
/// The width of a lesson's column, with the space before it.
const LESSON_COLUMN: usize = 6;

pub fn write(class: &Class, out: &mut impl Write) -> io::Result<()> {
    write_lessons(class, out)?;
    write_who_finished(class, out)?;
    write_questions(class, out)
}

/// Lists the lessons with the numbers that head their columns, where their names would not fit.
fn write_lessons(class: &Class, out: &mut impl Write) -> io::Result<()> {
    let learners = class.members.len();
    writeln!(out, "Lessons, in a class of {}", grouped(learners))?;
    let names: Vec<_> = class.lessons.keys().map(|lesson| excerpt(&lesson.name)).collect();
    let width = widest(&names);
    for (index, tally) in class.lessons.values().enumerate() {
        let name = padded(&names[index], width);
        writeln!(out, "{:3}  {name}  finished by {}", index + 1, grouped(tally.finished))?;
    }
    Ok(())
}

fn write_who_finished(class: &Class, out: &mut impl Write) -> io::Result<()> {
    let labels: Vec<_> = class.members.iter().map(label).collect();
    let width = widest(&labels).min(WIDEST_NAME_COLUMN);
    let numbers = (1..=class.lessons.len()).map(|number| number.to_string());
    writeln!(out, "\nWho finished what")?;
    write_row(&padded("", width), numbers, out)?;

    for (member, label) in class.members.iter().zip(&labels) {
        let marks = class.lessons.keys().map(|lesson| mark(member.results.completion_of(lesson)));
        if label.width() > width {
            writeln!(out, "  {label}")?;
            write_row(&padded("", width), marks, out)?;
        } else {
            write_row(&padded(label, width), marks, out)?;
        }
    }
    Ok(())
}

fn write_row(
    label: &str,
    cells: impl Iterator<Item = impl AsRef<str>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let cells: String = cells.map(|cell| padded(cell.as_ref(), LESSON_COLUMN)).collect();
    writeln!(out, "  {label}  {}", cells.trim_end())
}

fn label(member: &ClassMember) -> String {
    let name = excerpt(&member.results.name);
    if member.has_namesake { format!("{name} ({})", member.file) } else { name }
}

fn mark(completion: Option<Completion>) -> &'static str {
    match completion {
        None => "-",
        Some(Completion::Unknown) => "?",
        Some(known) => known.word(),
    }
}

fn write_questions(class: &Class, out: &mut impl Write) -> io::Result<()> {
    for (lesson, lesson_tally) in &class.lessons {
        if !lesson_tally.questions.is_empty() {
            writeln!(out, "\nRight first time in {}", excerpt(&lesson.name))?;
        }
        for (question, tally) in &lesson_tally.questions {
            let share = format!("{:5}%  ", tally.percent_right());
            let indent = padded("", share.width());
            let asked = format!("Page {}: {}", question.page, abridged(&question.text));
            let options = Options::new(LINE_WIDTH).subsequent_indent(&indent);
            writeln!(out, "{}", textwrap::fill(&asked, options.clone().initial_indent(&share)))?;
            writeln!(out, "{}", textwrap::fill(&details(tally), options.initial_indent(&indent)))?;
        }
    }
    Ok(())
}

fn details(tally: &QuestionTally) -> String {
    let right = grouped(tally.right_first_time);
    let mut text = format!("{right} of {}", count(tally.answered, "learner"));
    if tally.helped > 0 {
        text += &format!("; {} had help", grouped(tally.helped));
    }
    text.push('.');
    if let Some((answer, times)) = tally.commonest_wrong_answer() {
        text += &format!(" Commonest wrong answer, from {}: {}", grouped(times), abridged(answer));
    }
    text
}

fn widest(texts: &[String]) -> usize {
    texts.iter().map(|text| text.width()).max().unwrap_or(0)
}

/// Pads by columns on the screen, where `format!` would count characters.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}
