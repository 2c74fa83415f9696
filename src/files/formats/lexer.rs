//! Splits a text into numbers and the marks between them, and skips separators and comments.
//!
//! Every number of a judge's input passes through here, so digits and plain spacing have a fast
//! path, and all else is handled out of line.

use super::characters::{is_joiner, is_minus, is_separator};
use crate::files::error::Fault;
use crate::words::excerpt;

/// A number of up to this many digits cannot overflow a `u64`.
const MOST_SAFE_DIGITS: usize = 18;
/// [`Lexer::may_have_marks`] tests this many bytes between its chances to stop.
const BLOCK_BYTES: usize = 4096;
/// A row of more numbers than this is no row of a table.
const WIDEST_ROW: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Numbers too large to hold become `u64::MAX`, which is past every limit.
    Number(u64),
    /// A minus sign, and the number after it.
    Negative(u64),
    /// A mark between the ends of a pair, or one of Unicode's dominoes.
    Joiner,
    /// One character of anything else, such as a letter.
    Unknown,
}

impl Symbol {
    /// Two of these in a row end a case of rings.
    pub const MINUS_ONE: Self = Self::Negative(1);
}

/// A symbol and its place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lexeme {
    pub symbol: Symbol,
    /// Its byte offset in the text.
    pub at: usize,
    /// Whether the lexer passed a line break just before it.
    pub starts_row: bool,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// A quick test of the rest of the text. If it fails, every symbol there is a plain number.
    pub fn may_have_marks(&self) -> bool {
        // Neither closure short-circuits, so that the compiler can test many bytes at once.
        let is_mark = |byte: u8| {
            (byte > b'9') | ((b'$'..b'0').contains(&byte) & (byte != b',')) | (byte == b'!')
        };
        let has_mark =
            |block: &[u8]| block.iter().fold(false, |found, &byte| found | is_mark(byte));
        self.text.as_bytes()[self.at..].chunks(BLOCK_BYTES).any(has_mark)
    }

    /// The most numbers that the rest of the text could hold.
    pub fn most_numbers_left(&self) -> usize {
        (self.text.len() - self.at).div_ceil(2)
    }

    /// How many numbers each of the remaining rows has, if that is the same for all and above one.
    pub fn common_row_width(self) -> Option<usize> {
        // A first row may be a whole file, so its width is only counted up to a bound.
        let rest_of_row = self.clone().skip(1).take(WIDEST_ROW).take_while(|next| !next.starts_row);
        let width = 1 + rest_of_row.count();
        if width == 1 {
            return None;
        }
        let mut seen = 0;
        for lexeme in self {
            let should_start_row = seen % width == 0;
            if seen > 0 && lexeme.starts_row != should_start_row {
                return None;
            }
            seen += 1;
        }
        if seen % width == 0 { Some(width) } else { None }
    }

    /// The fault of finding `found` where `wanted` should be.
    #[cold]
    pub fn unexpected(&self, found: Lexeme, wanted: &str) -> Fault {
        let word = self.text[found.at..].split(is_separator).next().unwrap_or_default();
        Fault::at(found.at, format!("expected {wanted}, found \"{}\"", excerpt(word)))
    }

    #[inline(always)]
    fn read_number(&mut self) -> u64 {
        let bytes = self.text.as_bytes();
        let start = self.at;
        let mut end = start;
        let mut value = 0u64;
        while let Some(digit @ 0..=9) = bytes.get(end).map(|byte| byte.wrapping_sub(b'0')) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            end += 1;
        }
        self.at = end;
        if end - start > MOST_SAFE_DIGITS {
            // The value may have wrapped round, so it is parsed again with checks.
            return self.text[start..end].parse().unwrap_or(u64::MAX);
        }
        value
    }

    /// Returns what [`Self::read_uncommon`] reads, and the offset after it. This takes a copy of
    /// the lexer, so that the caller's own can stay in registers.
    #[cold]
    fn read_uncommon_on_copy(mut self) -> (Option<Symbol>, usize) {
        let symbol = self.read_uncommon();
        (symbol, self.at)
    }

    /// Reads anything but digits and plain spacing. A separator or a comment gives `None`.
    fn read_uncommon(&mut self) -> Option<Symbol> {
        let (before, rest) = self.text.split_at(self.at);
        let letter = rest.chars().next()?;
        let after = &rest[letter.len_utf8()..];
        self.at += letter.len_utf8();

        if letter == '#' {
            self.at += after.find(['\n', '\r']).unwrap_or(after.len());
            return None;
        }
        if is_minus(letter) {
            if after.starts_with('>') {
                self.at += 1;
                return Some(Symbol::Joiner);
            }
            // Straight after a digit or a letter, as in 1-2, a minus is a joiner and not a sign.
            let precedes_digit = after.starts_with(|next: char| next.is_ascii_digit());
            if precedes_digit && !before.ends_with(char::is_alphanumeric) {
                return Some(Symbol::Negative(self.read_number()));
            }
        }
        if is_joiner(letter) {
            return Some(Symbol::Joiner);
        }
        if is_separator(letter) { None } else { Some(Symbol::Unknown) }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Lexeme;

    #[inline(always)]
    fn next(&mut self) -> Option<Lexeme> {
        let mut starts_row = false;
        loop {
            let at = self.at;
            match *self.text.as_bytes().get(at)? {
                b'0'..=b'9' => {
                    let symbol = Symbol::Number(self.read_number());
                    return Some(Lexeme { symbol, at, starts_row });
                }
                b' ' => self.at += 1,
                b'\n' | b'\r' => {
                    starts_row = true;
                    self.at += 1;
                }
                _ => {
                    let (symbol, end) = self.clone().read_uncommon_on_copy();
                    self.at = end;
                    if let Some(symbol) = symbol {
                        return Some(Lexeme { symbol, at, starts_row });
                    }
                }
            }
        }
    }
}
