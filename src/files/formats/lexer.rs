//! Splits a text into numbers and the marks between them, and skips separators and comments.
//!
//! Every number of a judge's input passes through here, so a short number after one space or line
//! end has a fast path, and all else but plain spacing is handled out of line.

use super::characters::{is_joiner, is_minus, is_separator};
use crate::files::error::Fault;
use crate::words::excerpt;

/// This holds a space, the highest face, and the byte that ends it.
const WINDOW_BYTES: usize = " 999999 ".len();
/// [`Lexer::may_have_marks`] tests this many bytes between its chances to stop.
const BLOCK_BYTES: usize = 4096;
/// [`Lexer::line_feeds_left`] counts within this many bytes at a time.
const COUNTED_BYTES: usize = 128;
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
        self.rest().chunks(BLOCK_BYTES).any(has_mark)
    }

    /// The most numbers that the rest of the text could hold.
    pub fn most_numbers_left(&self) -> usize {
        self.rest().len().div_ceil(2)
    }

    /// Splits off a lexer for the text before the last line feed in the next `bytes`. No lexeme
    /// or comment spans a line feed, so the two together read just what this one would have.
    pub fn split_off_rows(&mut self, bytes: usize) -> Option<Self> {
        let length = self.rest().get(..bytes)?.iter().rposition(|&byte| byte == b'\n')?;
        let rows = Self::new(&self.text[..self.at + length], self.at);
        self.at += length;
        Some(rows)
    }

    pub fn line_feeds_left(&self) -> usize {
        // A count that fits in a byte lets the compiler test many bytes at once.
        let count_in = |block: &[u8]| block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        self.rest().chunks(COUNTED_BYTES).map(count_in).map(usize::from).sum()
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

    /// The fault of finding something else at the offset `at`, where `wanted` should be.
    #[cold]
    pub fn unexpected(&self, at: usize, wanted: &str) -> Fault {
        let word = self.text[at..].split(is_separator).next().unwrap_or_default();
        Fault::at(at, format!("expected {wanted}, found \"{}\"", excerpt(word)))
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Reads one space, tab or line feed and then a short number, if those come next.
    #[inline(always)]
    fn read_common(&mut self) -> Option<Lexeme> {
        // A window of a fixed size needs no further checks, and its number cannot overflow.
        let window = self.text.as_bytes().get(self.at..self.at + WINDOW_BYTES)?;
        let starts_row = window[0] == b'\n';
        if !starts_row && window[0] != b' ' && window[0] != b'\t' {
            return None;
        }
        let mut value = digit(window[1])?;
        for (offset, &byte) in window.iter().enumerate().skip(2) {
            let Some(digit) = digit(byte) else {
                let at = self.at + 1;
                self.at += offset;
                return Some(Lexeme { symbol: Symbol::Number(value), at, starts_row });
            };
            value = 10 * value + digit;
        }
        None
    }

    /// Returns what [`Self::read_symbol`] reads, and the offset after it. This takes a copy of the
    /// lexer, so that the caller's own can stay in registers.
    #[cold]
    fn read_symbol_on_copy(mut self) -> (Option<Symbol>, usize) {
        let symbol = self.read_symbol();
        (symbol, self.at)
    }

    fn read_number(&mut self) -> u64 {
        let mut value = 0u64;
        while let Some(digit) = self.rest().first().copied().and_then(digit) {
            value = value.saturating_mul(10).saturating_add(digit);
            self.at += 1;
        }
        value
    }

    /// Reads what starts here. A separator or a comment gives `None`.
    fn read_symbol(&mut self) -> Option<Symbol> {
        let (before, rest) = self.text.split_at(self.at);
        let letter = rest.chars().next()?;
        if letter.is_ascii_digit() {
            return Some(Symbol::Number(self.read_number()));
        }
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
            if let Some(mut lexeme) = self.read_common() {
                lexeme.starts_row |= starts_row;
                return Some(lexeme);
            }
            let at = self.at;
            match self.rest().first()? {
                b' ' => self.at += 1,
                b'\n' | b'\r' => {
                    starts_row = true;
                    self.at += 1;
                }
                _ => {
                    let (symbol, end) = self.clone().read_symbol_on_copy();
                    self.at = end;
                    if let Some(symbol) = symbol {
                        return Some(Lexeme { symbol, at, starts_row });
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn digit(byte: u8) -> Option<u64> {
    if byte.is_ascii_digit() { Some(u64::from(byte - b'0')) } else { None }
}
