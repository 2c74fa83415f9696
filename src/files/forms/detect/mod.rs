//! Decides which form a text is in, and where its data starts, from its brackets, marks, rows and
//! columns. None of it is read as a graph yet.
//!
//! The hard part is the top of the text, where a line of words may be a title, a table's header or
//! a pair of names. What follows it tells which.

mod form;
mod named;
mod numeric;

pub use self::form::{Detection, Form};
use self::numeric::NumericText;
use super::advice::USE_PAIRS;
use super::lexer::{Lexer, Symbol};
use super::lines::{ContentLine, MOST_TITLES, is_title, lines};
use super::{brackets, dot, joined, judge, table};
use crate::files::error::Fault;
use crate::files::expect::Expect;
use crate::puzzle::Kind;

/// Chooses the form of a text that is not a document.
pub fn detect(text: &str, expect: Expect) -> Result<Detection, Fault> {
    let mut word_lines = Vec::new();
    let mut number_line = None;
    for line in lines(text, 0) {
        if dot::starts_at(&text[line.at..]) {
            return Ok(Detection::certain(Form::Dot, line.at));
        }
        if let Some(start) = brackets::starts_in(text, line) {
            return Ok(Detection::certain(Form::Brackets, start));
        }
        if !is_title(line.text) {
            number_line = Some(line);
            break;
        }
        word_lines.push(line);
        if word_lines.len() > MOST_TITLES {
            break;
        }
    }
    detect_from_rows(text, &word_lines, number_line, expect)
}

/// Chooses among the forms that no opening bracket or keyword gives away. The text opens with
/// `word_lines`, which could all be titles, and then `number_line`, which could not.
fn detect_from_rows(
    text: &str,
    word_lines: &[ContentLine],
    number_line: Option<ContentLine>,
    expect: Expect,
) -> Result<Detection, Fault> {
    let Some(top) = word_lines.first().copied().or(number_line) else {
        return Err(Fault::whole("no puzzle here: it is empty"));
    };
    let mut marks = MarksAmongNumbers::default();
    if let Some(first) = number_line {
        marks = MarksAmongNumbers::of(Lexer::new(text, first.at));
        if marks.has_end_of_rings {
            return Ok(Detection::certain(Form::Judge(Kind::Rings), first.at));
        }
    }
    refuse_adjacency_list(text, top.at)?;

    let is_numeric = number_line.is_some() && !marks.has_words;
    let header = table::header(text, word_lines);
    if let Some(header) = &header {
        // Under a header of two columns, plain numbers may still be a judge's case, unless rows
        // with names come first.
        let has_named_rows = number_line.is_some_and(|first| header.rows_start < first.at);
        if !is_numeric || header.layout.width > 2 || has_named_rows {
            return Ok(Detection::certain(Form::Table(header.layout), header.rows_start));
        }
    }

    if let Some(first) = number_line {
        if is_numeric {
            let has_joiners = marks.has_joiners;
            let has_header = header.is_some();
            return NumericText { text, word_lines, first, has_joiners, has_header }.detect(expect);
        }
        // This is a judge's input with a stray word in it, which that reader will point at.
        if judge::starts_case(first.text) && !joined::has_joiner(&text[first.at..]) {
            return Ok(Detection::certain(Form::judge_without_end_marks(expect), first.at));
        }
    }
    named::detect(text, top, number_line)
}

/// What else stands among the numbers of a text.
#[derive(Default)]
struct MarksAmongNumbers {
    has_joiners: bool,
    has_words: bool,
    /// Whether `-1 -1` comes before any joiner. If so, the text after it was not looked at.
    has_end_of_rings: bool,
}

impl MarksAmongNumbers {
    fn of(lexer: Lexer) -> Self {
        let mut marks = Self::default();
        if !lexer.may_have_marks() {
            return marks;
        }
        let mut follows_minus_one = false;
        for lexeme in lexer {
            match lexeme.symbol {
                Symbol::MINUS_ONE if follows_minus_one && !marks.has_joiners => {
                    marks.has_end_of_rings = true;
                    break;
                }
                Symbol::Joiner => marks.has_joiners = true,
                Symbol::Unknown => marks.has_words = true,
                _ => {}
            }
            follows_minus_one = lexeme.symbol == Symbol::MINUS_ONE;
        }
        marks
    }
}

/// Refuses a text in which two or more lines read `vertex: neighbours`, with no other kind of line
/// after the first of them. Only the opening lines are looked at.
fn refuse_adjacency_list(text: &str, start: usize) -> Result<(), Fault> {
    let opening = lines(text, start).take(MOST_TITLES);
    let mut rows = opening.skip_while(|&line| !lists_neighbours(line));
    let Some(first) = rows.next() else { return Ok(()) };
    let Some(second) = rows.next() else { return Ok(()) };
    if lists_neighbours(second) && rows.all(lists_neighbours) {
        let cause = format!("this looks like an adjacency list, which is not read; {USE_PAIRS}");
        return Err(Fault::at(first.at, cause));
    }
    Ok(())
}

fn lists_neighbours(line: ContentLine) -> bool {
    let Some((vertex, neighbours)) = line.text.split_once(':') else { return false };
    let is_one_word = !vertex.trim().contains([' ', ',', '\t', ';']);
    is_one_word && !joined::has_joiner(neighbours)
}
