//! One file a form. Which form a text is in is decided here, from its brackets, marks, rows and
//! columns, before any of it is read as a graph.

mod brackets;
pub mod document;
pub mod dot;
mod graph;
mod joined;
mod judge;
mod lexer;
mod lines;
mod table;

use self::graph::Graph;
use self::lexer::{Lexer, Symbol};
use self::lines::{Line, is_title, lines};
use super::document::Document;
use super::error::Fault;
use super::reader::{Expect, Reader};
use crate::puzzle::Kind;

const USE_PAIRS: &str = "write one pair for each link or tile, such as 1-2 2-3";
const TAKEN_AS_TITLE: &str =
    "this line was taken as a title; if it is part of the puzzle, move it below the first pair";

/// A fault that does not stop the reading.
type Doubt = Option<Fault>;

enum Form {
    Judge(Kind),
    Dot,
    Brackets,
    Joined,
    Table(table::Layout),
}

struct Shape {
    form: Form,
    /// Where the data starts, below any titles.
    start: usize,
    doubt: Doubt,
}

pub fn read(name: &str, text: &str, reader: &Reader) -> Result<(Document, Doubt), Fault> {
    let unfenced = lines::unfenced(text);
    let text = unfenced.as_deref().unwrap_or(text);
    if super::is_document_name(name) || document::looks_like(text) {
        return Ok((document::read(text, &reader.limits)?, None));
    }
    let Shape { form, start, doubt } = shape(text, reader.expect)?;
    let mut graph = Graph::new(reader, start);
    let later = match form {
        Form::Judge(kind) => {
            let (cases, later) = judge::read(Lexer::new(text, start), kind, &reader.limits)?;
            return Ok((Document { cases, ..Document::of([]) }, doubt.or(later)));
        }
        Form::Dot => dot::read(text, start, &mut graph).map(|()| None),
        Form::Brackets => brackets::read(text, start, &mut graph).map(|()| None),
        Form::Joined => joined::read(text, start, &mut graph),
        Form::Table(layout) => table::read(text, start, layout, &mut graph),
    }?;
    Ok((Document::of([graph.finish()?]), doubt.or(later)))
}

fn shape(text: &str, expect: Expect) -> Result<Shape, Fault> {
    let found = |form, start| Ok(Shape { form, start, doubt: None });
    // Lines of words may be titles, or pairs of names. What follows them tells which.
    let mut wordy = Vec::new();
    let mut numbers = None;
    for line in lines(text, 0) {
        if dot::starts_at(&text[line.at..]) {
            return found(Form::Dot, line.at);
        }
        if let Some(start) = brackets::starts_in(text, line) {
            return found(Form::Brackets, start);
        }
        if !is_title(line.text) {
            numbers = Some(line);
            break;
        }
        wordy.push(line);
        if wordy.len() > lines::MOST_TITLES {
            break;
        }
    }
    let Some(top) = wordy.first().copied().or(numbers) else {
        return Err(Fault::whole("no puzzle here: it is empty"));
    };
    let marks = numbers.map(|first| Marks::of(Lexer::new(text, first.at)));
    if let (Some(first), Some(Marks { ends_cases: true, .. })) = (numbers, marks) {
        return found(Form::Judge(Kind::Rings), first.at);
    }
    refuse_adjacency_list(text, top.at)?;
    let is_numeric = marks.is_some_and(|marks| !marks.has_words);
    // Under a header of two columns, plain numbers may still be a judge's case, unless rows with names come first.
    let is_table = |header: &table::Header| {
        !is_numeric || header.layout.width > 2 || numbers.is_some_and(|first| header.end < first.at)
    };
    let header = table::header(text, &wordy).filter(is_table);
    if let Some(header) = header {
        return found(Form::Table(header.layout), header.end);
    }
    match (numbers, marks) {
        (Some(first), Some(marks)) if is_numeric => {
            numeric_shape(text, &wordy, first, marks, expect)
        }
        (Some(first), _)
            if judge::starts_case(first.text) && !joined::has_joiner(&text[first.at..]) =>
        {
            found(Form::Judge(expect.only().unwrap_or(Kind::Dominoes)), first.at)
        }
        _ => named_shape(text, top, numbers),
    }
}

/// What stands among the numbers.
#[derive(Clone, Copy, Default)]
struct Marks {
    has_joiners: bool,
    has_words: bool,
    /// `-1 -1`, before any arrow or bar.
    ends_cases: bool,
}

impl Marks {
    fn of(lexer: Lexer) -> Self {
        let (mut marks, mut previous) = (Self::default(), None);
        for token in lexer.clone().take(if lexer.may_have_marks() { usize::MAX } else { 0 }) {
            match token.symbol {
                Symbol::Negative(1) if previous == Some(token.symbol) && !marks.has_joiners => {
                    return Self { ends_cases: true, ..marks };
                }
                Symbol::Joiner => marks.has_joiners = true,
                Symbol::Unknown => marks.has_words = true,
                _ => {}
            }
            previous = Some(token.symbol);
        }
        marks
    }
}

/// The data from `first` on is all numbers, but a line of words above it may be data too.
fn numeric_shape(
    text: &str,
    wordy: &[Line],
    first: Line,
    marks: Marks,
    expect: Expect,
) -> Result<Shape, Fault> {
    let layout = table::Layout::of(first.text);
    let rows = judge::Rows::of(Lexer::new(text, first.at));
    let form = match (rows, expect) {
        _ if marks.has_joiners => Form::Joined,
        (judge::Rows::Lone, Expect::Prefer(Kind::Rings)) => Form::Joined,
        (judge::Rows::Pairs, _) => Form::Table(table::Layout::NUMBERS),
        (judge::Rows::Columns(columns), _) => {
            return Err(table::refuse_columns(text, first.at, columns));
        }
        _ => Form::Judge(expect.only().unwrap_or(Kind::Dominoes)),
    };
    if matches!(form, Form::Judge(_))
        && layout.has_delimiter()
        && table::header(text, wordy).is_some()
    {
        let doubt = "this row was read as a count, though a header stands above it; if it is a pair, one end is missing";
        return Ok(Shape { form, start: first.at, doubt: Some(Fault::at(first.at, doubt)) });
    }
    let is_like_data = |line: &&Line| match form {
        Form::Joined => joined::is_all_pairs(line.text, Some(first.text)),
        Form::Table(_) => layout.cells(line.text).len() == 2,
        _ => false,
    };
    let alike = &wordy[wordy.len() - wordy.iter().rev().take_while(is_like_data).count()..];
    let Some(&top) = alike.first().filter(|_| table::header(text, wordy).is_none()) else {
        let ends_like_a_row = |line: &&Line| match (&form, &layout.cells(line.text)[..]) {
            (Form::Table(_), [_, .., last]) => {
                layout.has_delimiter() && last.parse::<u64>().is_ok()
            }
            _ => false,
        };
        let doubt =
            wordy.last().filter(ends_like_a_row).map(|line| Fault::at(line.at, TAKEN_AS_TITLE));
        return Ok(Shape { form, start: first.at, doubt });
    };
    let has_number = |line: &Line| line.text.contains(char::is_numeric);
    if alike.len() > 1
        || alike.iter().any(has_number) && (marks.has_joiners || layout.has_delimiter())
    {
        let form = if marks.has_joiners { form } else { Form::Table(layout) };
        return Ok(Shape { form, start: top.at, doubt: None });
    }
    let doubt = "this line was taken as a title, though it has the shape of a pair; if it is one, move it below the first pair";
    Ok(Shape { form, start: first.at, doubt: Some(Fault::at(top.at, doubt)) })
}

/// The data has names, so its last line shows what the lines above must look like.
fn named_shape(text: &str, top: Line, numbers: Option<Line>) -> Result<Shape, Fault> {
    let last = lines(text, top.at).last().unwrap_or(top);
    let layout = table::Layout::of(last.text);
    let first_that = |is_data: &dyn Fn(&str) -> bool| {
        lines(text, top.at).find(|&line| Some(line) == numbers || is_data(line.text))
    };
    let first_row =
        first_that(&|line| layout.cells(line).len() == 2 || joined::is_all_pairs(line, None));
    // Names may have hyphens, but where half of the cells do, those are the pairs.
    let plain_lead = |row: Line| {
        layout
            .cells(row.text)
            .iter()
            .map(|cell| if joined::has_joiner(cell) { -1 } else { 1 })
            .sum::<i64>()
    };
    let is_table = first_row.is_some_and(|first| {
        let rows = lines(text, first.at);
        match layout.has_delimiter() {
            _ if first.text.contains("[[") || first.text.contains("[(") => false,
            _ if !joined::has_joiner(&text[first.at..]) => {
                layout.has_delimiter() || first != last || numbers.is_some()
            }
            true => {
                first != last
                    && rows.clone().all(|row| layout.cells(row.text).len() == 2)
                    && rows.map(plain_lead).sum::<i64>() > 0
            }
            false => false,
        }
    });
    if let Some(first) = first_row.filter(|_| is_table) {
        let is_like_a_row = |line: &str| layout.has_delimiter() && layout.cells(line).len() > 1;
        return Ok(Shape {
            form: Form::Table(layout),
            start: first.at,
            doubt: doubtful_title(text, [top, first], is_like_a_row),
        });
    }
    if let (true, columns @ 3..) = (
        layout.has_delimiter() && !joined::has_joiner(last.text) && top != last,
        layout.cells(last.text).len(),
    ) {
        return Err(table::refuse_columns(text, last.at, columns));
    }
    let first =
        first_that(&|line| joined::is_all_pairs(line, None) || joined::is_mostly_pairs(line));
    let Some(first) = first.or(Some(last).filter(|last| joined::has_joiner(last.text))) else {
        return Err(Fault::whole(format!("no puzzle here: {USE_PAIRS}")));
    };
    Ok(Shape {
        form: Form::Joined,
        start: first.at,
        doubt: doubtful_title(text, [top, first], joined::has_joiner),
    })
}

/// A line above the `first` pair that could be a mistyped one: a lone word, two words of which
/// one is a name below, or a line with the pairs' marks.
fn doubtful_title(
    text: &str,
    [top, first]: [Line; 2],
    is_like_data: impl Fn(&str) -> bool,
) -> Doubt {
    let is_word =
        |line: &str| !line.contains(char::is_whitespace) && line.contains(char::is_alphanumeric);
    let is_named_below = |word: &str| {
        text[first.at..]
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .any(|name| name == word)
    };
    let is_loose_pair = |line: &str| {
        line.split_whitespace().count() == 2 && line.split_whitespace().any(is_named_below)
    };
    let mut titles = lines(text, top.at).take_while(|&line| line != first).take(20);
    let skipped = titles
        .find(|line| is_word(line.text) || is_like_data(line.text) || is_loose_pair(line.text))?;
    Some(Fault::at(skipped.at, TAKEN_AS_TITLE))
}

/// Every line from the first such one on reads `vertex: neighbours`.
fn refuse_adjacency_list(text: &str, start: usize) -> Result<(), Fault> {
    let lists = |line: &Line| {
        line.text.split_once(':').is_some_and(|(head, tail)| {
            !head.trim().contains([' ', ',', '\t', ';']) && !joined::has_joiner(tail)
        })
    };
    let mut rows = lines(text, start).take(lines::MOST_TITLES).skip_while(|line| !lists(line));
    match (rows.next(), rows.next()) {
        (Some(first), Some(second)) if lists(&second) && rows.all(|line| lists(&line)) => {
            Err(Fault::at(
                first.at,
                format!("this looks like an adjacency list, which is not read; {USE_PAIRS}"),
            ))
        }
        _ => Ok(()),
    }
}
