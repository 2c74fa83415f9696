//! Splits a line of joined pairs into words, joiners, Unicode's dominoes and breaks.

use crate::files::formats::characters::{is_joiner, is_minus, is_separator, unicode_tile};
use crate::files::formats::lines::{ContentLine, label_length};
use crate::files::formats::word::Word;
use crate::puzzle::Pair;

/// This has no direction, so it counts as a dash and not as an arrow.
const TWO_WAY_ARROW: &str = "<->";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    Arrow,
    Bar,
    Dash,
    Slash,
}

#[derive(Clone, Debug)]
pub enum JoinedToken<'a> {
    Word(Word<'a>),
    Joiner {
        at: usize,
        joiner: Joiner,
    },
    /// One of Unicode's dominoes.
    Tile {
        at: usize,
        faces: Pair,
    },
    /// A comma, a bracket or the like, which sets a loose ring apart.
    Break,
}

/// Whether this sets words apart and joins nothing. The last two are the variation selectors that
/// may follow one of Unicode's dominoes.
pub fn is_gap(letter: char) -> bool {
    is_separator(letter) || matches!(letter, '[' | ']' | '(' | ')' | '\u{fe0e}' | '\u{fe0f}')
}

/// The joiner that `rest` starts with, and its length in bytes.
pub fn leading_joiner(rest: &str) -> Option<(Joiner, usize)> {
    if rest.starts_with(TWO_WAY_ARROW) {
        return Some((Joiner::Dash, TWO_WAY_ARROW.len()));
    }
    let after_dashes = rest.trim_start_matches(is_minus);
    let dashes_length = rest.len() - after_dashes.len();
    if dashes_length > 0 {
        if after_dashes.starts_with('>') {
            return Some((Joiner::Arrow, dashes_length + 1));
        }
        return Some((Joiner::Dash, dashes_length));
    }
    let letter = rest.chars().next()?;
    let joiner = match letter {
        '|' => Joiner::Bar,
        '/' => Joiner::Slash,
        '→' => Joiner::Arrow,
        _ => return None,
    };
    Some((joiner, letter.len_utf8()))
}

/// The length in bytes of the unquoted word that `rest` starts with.
fn word_length(rest: &str) -> usize {
    for (at, letter) in rest.char_indices() {
        if is_gap(letter) || is_joiner(letter) || rest[at..].starts_with(TWO_WAY_ARROW) {
            return at;
        }
    }
    rest.len()
}

/// The tokens of a line, after any label such as `tiles:`.
pub fn tokens(line: ContentLine<'_>) -> impl Iterator<Item = JoinedToken<'_>> {
    let offset = label_length(line.text);
    JoinedScanner { line, offset, follows_joiner: false, is_in_quoted_cell: false }
}

struct JoinedScanner<'a> {
    line: ContentLine<'a>,
    /// How many bytes of the line have been read.
    offset: usize,
    follows_joiner: bool,
    /// Whether this is inside quotes that hold whole pairs, as a spreadsheet's do.
    is_in_quoted_cell: bool,
}

impl<'a> Iterator for JoinedScanner<'a> {
    type Item = JoinedToken<'a>;

    fn next(&mut self) -> Option<JoinedToken<'a>> {
        let rest = self.line.text[self.offset..].trim_start();
        let start = self.line.text.len() - rest.len();
        let (token, length) = self.token_at(start)?;
        self.offset = start + length;
        self.follows_joiner = matches!(token, JoinedToken::Joiner { .. });
        Some(token)
    }
}

impl<'a> JoinedScanner<'a> {
    /// Reads the token that is `start` bytes into the line, and returns it with its length.
    fn token_at(&mut self, start: usize) -> Option<(JoinedToken<'a>, usize)> {
        let rest = &self.line.text[start..];
        let letter = rest.chars().next()?;
        let after_letter = &rest[letter.len_utf8()..];
        let at = self.line.at + start;

        if let Some(name) = self.quoted_name(rest) {
            let length_with_quotes = name.len() + 2;
            return Some((JoinedToken::Word(Word::quoted(at, name)), length_with_quotes));
        }
        if is_minus(letter) && self.is_sign(start, after_letter) {
            let length = letter.len_utf8() + word_length(after_letter);
            return Some((JoinedToken::Word(Word::bare(at, &rest[..length])), length));
        }
        if let Some((joiner, length)) = leading_joiner(rest) {
            return Some((JoinedToken::Joiner { at, joiner }, length));
        }
        if let Some(faces) = unicode_tile(letter) {
            return Some((JoinedToken::Tile { at, faces }, letter.len_utf8()));
        }
        if is_gap(letter) {
            if letter == '"' {
                self.is_in_quoted_cell = !self.is_in_quoted_cell;
            }
            return Some((JoinedToken::Break, letter.len_utf8()));
        }
        let length = word_length(rest);
        Some((JoinedToken::Word(Word::bare(at, &rest[..length])), length))
    }

    /// The name in double quotes that `rest` starts with, if it starts with one.
    fn quoted_name(&self, rest: &'a str) -> Option<&'a str> {
        if self.is_in_quoted_cell {
            return None;
        }
        let (name, after) = rest.strip_prefix('"')?.split_once('"')?;
        // A spreadsheet quotes whole pairs, as in "1-2", and those quotes change nothing. So quotes
        // with a joiner inside hold a name only if another joiner touches them.
        let touches_joiner = self.follows_joiner || leading_joiner(after.trim_start()).is_some();
        let is_name = !name.is_empty() && (touches_joiner || !name.contains(is_joiner));
        if is_name { Some(name) } else { None }
    }

    /// Whether the minus that is `start` bytes into the line is a number's sign, and not a joiner.
    fn is_sign(&self, start: usize, after_minus: &str) -> bool {
        let precedes_digit = after_minus.starts_with(|next: char| next.is_ascii_digit());
        let starts_line = self.offset == 0;
        let follows_space = start > self.offset;
        precedes_digit && (self.follows_joiner || starts_line || follows_space)
    }
}
