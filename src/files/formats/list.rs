//! Lists of pairs as JSON and Python write them: `[[1, 2], [2, 3]]` and `[('a', 'b')]`.
//!
//! One scanner serves both, since Python's differs only in its brackets, quotes and comments.

use super::builder::ListingBuilder;
use super::characters::{is_blank, is_joiner};
use super::lines::{ContentLine, LINE_ENDS, could_be_title, label_length, lines};
use super::shape::TextShape;
use super::word::Word;
use crate::files::error::Fault;
use crate::words::count;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// A list may lie inside this many objects of one key, such as `{"input": {"dominoes": [...]}}`.
const MOST_WRAPPERS: usize = 4;
/// A bracket's items past this many are not kept, since a flat list may be a whole file.
const MOST_ITEMS_KEPT: usize = 1000;
/// Without quotes, these are values of JSON or Python, and not names.
const KEYWORDS: [&str; 7] = ["null", "None", "true", "false", "True", "False", "NaN"];
pub const BROKEN: &str =
    "this looks like a list of pairs, but something before it or in it is no part of one";
const USE_LIST: &str = "write a list of pairs, such as [[1, 2], [2, 3]]";

/// The offset where a list starts, below any titles and after any label such as `edges =`.
pub fn start(shape: &TextShape) -> Option<usize> {
    shape.opening_lines().find_map(|line| start_in(shape.text, line))
}

fn start_in(text: &str, line: ContentLine) -> Option<usize> {
    let label = label_length(line.text);
    if !opens_list(&line.text[label..]) {
        return None;
    }
    // A title may open with a bracket too, as in "(2024) Homework". It is taken for one if other
    // lines follow it, and none of them closes a bracket.
    let is_heading = could_be_title(line.text)
        && !text[line.end()..].contains(CLOSERS)
        && lines(text, line.end()).next().is_some();
    if is_heading { None } else { Some(line.at + label) }
}

/// Whether `data` opens as a list of pairs does. `[1|2]` and `[draft]` do not.
fn opens_list(data: &str) -> bool {
    if !data.starts_with(OPENERS) {
        return false;
    }
    let inside =
        data.trim_start_matches(|letter: char| OPENERS.contains(&letter) || letter.is_whitespace());
    let first_item = inside.split(CLOSERS).next().unwrap_or_default();
    if first_item.is_empty() || first_item.contains([',', '"', '\'']) {
        return true;
    }
    let starts_with_digit = first_item.starts_with(|letter: char| letter.is_ascii_digit());
    starts_with_digit && !first_item.contains(is_joiner)
}

pub fn read<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    let Some(start) = start(shape) else {
        return Err(Fault::at(shape.top().at, format!("expected a bracket; {USE_LIST}")));
    };
    builder.start = start;
    let mut scanner = ListScanner { text: shape.text, at: start };

    let mut wrappers = 0;
    while wrappers < MOST_WRAPPERS
        && let Some(inside) = scanner.past_object_key()
    {
        scanner = inside;
        wrappers += 1;
    }
    // Pairs may also stand in no list, as in (1, 2), (2, 3).
    let outer = scanner.take_list_opener()?;
    if outer.is_none() && wrappers > 0 {
        return Err(unreadable_object(scanner.at));
    }
    scanner.read_pairs(outer, builder)?;

    for _ in 0..wrappers {
        match scanner.next_token()? {
            Some(ListToken::Mark(_, '}')) => {}
            Some(other) => return Err(unreadable_object(other.at())),
            None => return Err(never_closed(start)),
        }
    }
    match scanner.next_token()? {
        Some(extra) => Err(Fault::at(extra.at(), "expected nothing after the list")),
        None => Ok(()),
    }
}

enum ListToken<'a> {
    /// A bracket or a colon, after its offset.
    Mark(usize, char),
    Word(Word<'a>),
}

impl ListToken<'_> {
    fn at(&self) -> usize {
        match self {
            Self::Mark(at, _) => *at,
            Self::Word(word) => word.at,
        }
    }
}

#[derive(Clone, Copy)]
struct OpenBracket {
    at: usize,
    closer: char,
}

impl OpenBracket {
    fn of(token: &ListToken) -> Option<Self> {
        let &ListToken::Mark(at, mark) = token else { return None };
        let index = OPENERS.iter().position(|&opener| opener == mark)?;
        Some(Self { at, closer: CLOSERS[index] })
    }

    fn is_closed_by(self, token: &ListToken) -> bool {
        matches!(token, &ListToken::Mark(_, mark) if mark == self.closer)
    }
}

#[derive(Clone)]
struct ListScanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> ListScanner<'a> {
    /// Reads pairs up to the end of the `outer` bracket, or without one to the end of the text.
    fn read_pairs(
        &mut self,
        outer: Option<OpenBracket>,
        builder: &mut ListingBuilder<'a>,
    ) -> Result<(), Fault> {
        let mut items = Vec::new();
        while let Some(token) = self.next_token()? {
            if outer.is_some_and(|outer| outer.is_closed_by(&token)) {
                return Ok(());
            }
            let Some(bracket) = OpenBracket::of(&token) else { return Err(misplaced(&token)) };
            self.read_items(bracket, &mut items)?;
            let [a, b] = &items[..] else {
                return Err(Fault::at(bracket.at, not_a_pair(&items, outer)));
            };
            builder.add_pair(a.clone(), b.clone())?;
        }
        match outer {
            Some(outer) => Err(never_closed(outer.at)),
            None => Ok(()),
        }
    }

    /// Replaces `items` with the words up to the end of `bracket`.
    fn read_items(&mut self, bracket: OpenBracket, items: &mut Vec<Word<'a>>) -> Result<(), Fault> {
        items.clear();
        while let Some(token) = self.next_token()? {
            if bracket.is_closed_by(&token) {
                return Ok(());
            }
            let ListToken::Word(word) = token else { return Err(misplaced(&token)) };
            if !word.is_quoted && KEYWORDS.contains(&&*word.text) {
                let cause = format!("expected a whole number or a name, found {}", word.text);
                return Err(Fault::at(word.at, cause));
            }
            if items.len() < MOST_ITEMS_KEPT {
                items.push(word);
            }
        }
        Err(never_closed(bracket.at))
    }

    /// Takes the next token if it opens a list of pairs: no word follows it.
    fn take_list_opener(&mut self) -> Result<Option<OpenBracket>, Fault> {
        let mut ahead = self.clone();
        let opener = ahead.next_token()?.as_ref().and_then(OpenBracket::of);
        let opens_pair = matches!(ahead.clone().next_token()?, Some(ListToken::Word(_)));
        if opener.is_none() || opens_pair {
            return Ok(None);
        }
        *self = ahead;
        Ok(opener)
    }

    /// A scanner that is past the opening of an object, `{"key":`, if that comes next.
    fn past_object_key(&self) -> Option<Self> {
        let mut ahead = self.clone();
        let Ok(Some(ListToken::Mark(_, '{'))) = ahead.next_token() else { return None };
        let Ok(Some(ListToken::Word(_))) = ahead.next_token() else { return None };
        let Ok(Some(ListToken::Mark(_, ':'))) = ahead.next_token() else { return None };
        Some(ahead)
    }

    fn next_token(&mut self) -> Result<Option<ListToken<'a>>, Fault> {
        let rest = skip_gaps_and_comments(&self.text[self.at..]);
        let Some(letter) = rest.chars().next() else { return Ok(None) };
        let at = self.text.len() - rest.len();
        let (token, length) = match letter {
            '[' | '(' | '{' | ']' | ')' | '}' | ':' => (ListToken::Mark(at, letter), 1),
            '"' | '\'' => quoted_word(rest, at)?,
            '“' | '”' | '‘' | '’' => {
                return Err(Fault::at(at, "this is a typographic quote; a list needs a plain \""));
            }
            _ => {
                let ends_word = |letter: char| is_gap(letter) || "[](){}:#\"'".contains(letter);
                let length = rest.find(ends_word).unwrap_or(rest.len());
                (ListToken::Word(Word::bare(at, &rest[..length])), length)
            }
        };
        self.at = at + length;
        Ok(Some(token))
    }
}

fn is_gap(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | ';')
}

fn skip_gaps_and_comments(text: &str) -> &str {
    let mut rest = text.trim_start_matches(is_gap);
    while rest.starts_with('#') {
        let line_end = rest.find(LINE_ENDS).unwrap_or(rest.len());
        rest = rest[line_end..].trim_start_matches(is_gap);
    }
    rest
}

/// The quoted word that `rest` starts with, and its length in bytes with the quotes.
fn quoted_word(rest: &str, at: usize) -> Result<(ListToken<'_>, usize), Fault> {
    let Some(close) = closing_quote(rest) else {
        return Err(Fault::at(at, "this quote is never closed"));
    };
    let literal = &rest[..=close];
    let inside = &rest[1..close];
    let word = if inside.contains('\\') {
        let unknown_escape = || Fault::at(at, "this name has an escape that JSON does not know");
        Word::quoted(at, unescape(literal).ok_or_else(unknown_escape)?)
    } else {
        Word::quoted(at, inside)
    };
    Ok((ListToken::Word(word), literal.len()))
}

/// The offset of the quote that closes the one that `rest` starts with, if it is on the same line.
fn closing_quote(rest: &str) -> Option<usize> {
    let quote = rest.as_bytes()[0];
    let mut is_escaped = false;
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        if byte == b'\n' {
            return None;
        }
        if byte == quote && !is_escaped {
            return Some(at);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The value of a string with its quotes, which may be single or double, by JSON's escapes.
fn unescape(literal: &str) -> Option<String> {
    if literal.starts_with('"') {
        return serde_json::from_str(literal).ok();
    }
    let inside = &literal[1..literal.len() - 1];
    let as_json = inside.replace("\\'", "'").replace('"', "\\\"");
    serde_json::from_str(&format!("\"{as_json}\"")).ok()
}

fn never_closed(at: usize) -> Fault {
    Fault::at(at, "this bracket is never closed")
}

fn misplaced(token: &ListToken) -> Fault {
    let cause = match token {
        ListToken::Word(_) => format!("this stands outside any pair; {USE_LIST}"),
        ListToken::Mark(at, ':') => return unreadable_object(*at),
        ListToken::Mark(_, mark) if CLOSERS.contains(mark) => {
            "this bracket closes nothing".to_owned()
        }
        ListToken::Mark(..) => format!("these brackets are nested too deeply; {USE_LIST}"),
    };
    Fault::at(token.at(), cause)
}

fn unreadable_object(at: usize) -> Fault {
    let guess = "this looks like an adjacency list or an object with more than the pairs in it";
    Fault::at(at, format!("{guess}; {USE_LIST}"))
}

/// Says what these `items` seem to be instead. `outer` is the list that they stand in, if any.
fn not_a_pair(items: &[Word], outer: Option<OpenBracket>) -> String {
    let is_zero_or_one = |item: &Word| matches!(item.number(), Some(0 | 1));
    let guess = if outer.is_none() {
        "this is a flat list".to_owned()
    } else if items.len() > 2 && items.iter().all(is_zero_or_one) {
        "this looks like a row of an adjacency matrix, which is not read".to_owned()
    } else {
        let items = count(items.len(), "item");
        format!(
            "this has {items}, as weighted edges or an adjacency list would, but a pair has two"
        )
    };
    format!("{guess}; {USE_LIST}")
}
