//! Numbers and the marks between them. Everything that changes nothing is skipped here.

use super::joined::is_joiner;
use crate::files::error::Fault;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Numbers too large to hold become `u64::MAX`, which is past every limit.
    Number(u64),
    Negative(u64),
    Joiner,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub symbol: Symbol,
    /// Its byte offset in the text.
    pub at: usize,
    pub starts_row: bool,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

pub fn is_minus(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}' | '\u{ff0d}')
}

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;\"\u{1a}\u{200b}\u{feff}，；".contains(letter)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub fn count_up_to(&self, most: usize) -> usize {
        self.clone().take(most).count()
    }

    /// A quick test that can rule out everything but numbers and what changes nothing.
    pub fn may_have_marks(&self) -> bool {
        let is_mark = |byte: u8| {
            (byte > b'9') | (b'$'..b'0').contains(&byte) & (byte != b',') | (byte == b'!')
        };
        let mut blocks = self.text.as_bytes()[self.at..].chunks(4096);
        blocks.any(|block| block.iter().fold(false, |found, &byte| found | is_mark(byte)))
    }

    /// The most numbers that the rest of the text could hold.
    pub fn room(&self) -> usize {
        (self.text.len() - self.at).div_ceil(2)
    }

    /// The fault of finding `token` where `wanted` should be.
    #[cold]
    pub fn unexpected(&self, token: Token, wanted: &str) -> Fault {
        let word = self.text[token.at..].split(is_separator).next().unwrap_or_default();
        Fault::at(token.at, format!("expected {wanted}, found \"{}\"", excerpt(word)))
    }

    #[inline(always)]
    fn number(&mut self) -> u64 {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let (mut at, mut value) = (start, 0u64);
        while let Some(digit @ 0..=9) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        self.at = at;
        if at - start > 18 { self.text[start..at].parse().unwrap_or(u64::MAX) } else { value }
    }

    /// Works on a copy, so that a caller's lexer can stay in registers.
    #[cold]
    fn past_uncommon(mut self) -> (Option<Symbol>, usize) {
        (self.uncommon(), self.at)
    }

    /// Reads anything but digits and plain spacing. `None` means that it changes nothing.
    fn uncommon(&mut self) -> Option<Symbol> {
        let (before, rest) = self.text.split_at(self.at);
        let letter = rest.chars().next()?;
        let after = &rest[letter.len_utf8()..];
        self.at += letter.len_utf8();
        let is_digit = |letter: char| letter.is_ascii_digit();
        Some(match letter {
            '#' => {
                self.at += after.find(['\n', '\r']).unwrap_or(after.len());
                return None;
            }
            _ if is_minus(letter) && after.starts_with('>') => {
                self.at += 1;
                Symbol::Joiner
            }
            _ if is_minus(letter)
                && after.starts_with(is_digit)
                && !before.ends_with(char::is_alphanumeric) =>
            {
                Symbol::Negative(self.number())
            }
            _ if is_joiner(letter) => Symbol::Joiner,
            _ if is_separator(letter) => return None,
            _ => Symbol::Unknown,
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let mut starts_row = false;
        loop {
            let at = self.at;
            match *self.text.as_bytes().get(at)? {
                b'0'..=b'9' => {
                    return Some(Token { symbol: Symbol::Number(self.number()), at, starts_row });
                }
                b' ' => self.at += 1,
                b'\n' | b'\r' => {
                    starts_row = true;
                    self.at += 1;
                }
                _ => {
                    let symbol;
                    (symbol, self.at) = self.clone().past_uncommon();
                    if let Some(symbol) = symbol {
                        return Some(Token { symbol, at, starts_row });
                    }
                }
            }
        }
    }
}
