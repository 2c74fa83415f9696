//! Splits a bracketed list into brackets, colons and words, and skips commas and comments.

use crate::files::error::Fault;
use crate::files::forms::characters::is_blank;
use crate::files::forms::word::Word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Square,
    Round,
    Curly,
}

pub enum ListToken<'a> {
    Open(Bracket),
    Close(Bracket),
    Colon,
    Word(Word<'a>),
}

#[derive(Clone)]
pub struct ListScanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> ListScanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// Reads the next token, and returns it after its byte offset.
    pub fn next_token(&mut self) -> Result<Option<(usize, ListToken<'a>)>, Fault> {
        let rest = skip_gaps_and_comments(&self.text[self.at..]);
        let Some(letter) = rest.chars().next() else { return Ok(None) };
        let at = self.text.len() - rest.len();
        let (token, length) = match letter {
            '[' => (ListToken::Open(Bracket::Square), 1),
            '(' => (ListToken::Open(Bracket::Round), 1),
            '{' => (ListToken::Open(Bracket::Curly), 1),
            ']' => (ListToken::Close(Bracket::Square), 1),
            ')' => (ListToken::Close(Bracket::Round), 1),
            '}' => (ListToken::Close(Bracket::Curly), 1),
            ':' => (ListToken::Colon, 1),
            '"' | '\'' => quoted_word(rest, at)?,
            '“' | '”' | '‘' | '’' => {
                return Err(Fault::at(at, "this is a typographic quote; a list needs a plain \""));
            }
            _ => bare_word(rest, at),
        };
        self.at = at + length;
        Ok(Some((at, token)))
    }

    /// A scanner that is past the opening of an object, `{"key":`, if that comes next.
    pub fn past_object_key(&self) -> Option<Self> {
        let mut ahead = self.clone();
        let Ok(Some((_, ListToken::Open(Bracket::Curly)))) = ahead.next_token() else {
            return None;
        };
        let Ok(Some((_, ListToken::Word(_)))) = ahead.next_token() else { return None };
        let Ok(Some((_, ListToken::Colon))) = ahead.next_token() else { return None };
        Some(ahead)
    }
}

fn is_gap(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | ';')
}

fn skip_gaps_and_comments(text: &str) -> &str {
    let mut rest = text.trim_start_matches(is_gap);
    while rest.starts_with('#') {
        let line_end = rest.find(['\n', '\r']).unwrap_or(rest.len());
        rest = rest[line_end..].trim_start_matches(is_gap);
    }
    rest
}

/// The unquoted word that `rest` starts with, and its length in bytes.
fn bare_word(rest: &str, at: usize) -> (ListToken<'_>, usize) {
    let ends_word = |letter: char| is_gap(letter) || "[](){}:#\"'".contains(letter);
    let length = rest.find(ends_word).unwrap_or(rest.len());
    (ListToken::Word(Word::bare(at, &rest[..length])), length)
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
