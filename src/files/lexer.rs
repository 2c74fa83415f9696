//! Numbers and the marks between them. Everything that changes nothing is skipped here.

use super::error::Fault;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    Arrow,
    Bar,
    Dash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Numbers too large to hold become `u64::MAX`, which is past every limit.
    Number(u64),
    Negative(u64),
    Joiner(Joiner),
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

fn is_minus(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}' | '\u{ff0d}')
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;[]\"\u{1a}\u{200b}\u{feff}，；".contains(letter)
}

/// A title is words, not data with a typo in it: skipping that would change the answer.
fn is_title(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or_default();
    let has_digit = |word: &str| word.bytes().any(|byte| byte.is_ascii_digit());
    let is_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
    };
    let (words, others): (Vec<_>, Vec<_>) = line.split(is_separator).take(200).partition(is_word);
    let numbers: Vec<_> = others.into_iter().filter(|word| has_digit(word)).collect();
    let is_linked =
        |word: &&str| has_digit(word) && (word.contains("->") || word.contains(['|', '→']));
    let opens_with_word =
        words.first().is_some_and(|word| line.trim_start_matches(is_separator).starts_with(word));
    let is_prose = words.len() + usize::from(opens_with_word) >= numbers.len() && !words.is_empty();
    !has_digit(line)
        || is_prose && !numbers.iter().chain(&words).any(|word| is_linked(word) || *word == "-1")
}

impl<'a> Lexer<'a> {
    /// Starts at the data, below any title lines.
    pub fn new(text: &'a str) -> Self {
        let titles = text.split_inclusive(['\n', '\r']).take_while(|line| is_title(line));
        Self { text, at: titles.map(str::len).sum() }
    }

    /// A quick test that can rule out joiners and negative numbers.
    pub fn may_have_marks(&self) -> bool {
        let is_mark = |byte: u8| byte == b'-' || byte >= b'|';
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

    #[inline]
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

    /// Reads anything but digits and plain spacing. `None` means that it changes nothing.
    #[cold]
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
            '|' => Symbol::Joiner(Joiner::Bar),
            '→' => Symbol::Joiner(Joiner::Arrow),
            _ if is_minus(letter) && after.starts_with('>') => {
                self.at += 1;
                Symbol::Joiner(Joiner::Arrow)
            }
            _ if is_minus(letter) && after.starts_with(is_digit) && !before.ends_with(is_digit) => {
                Symbol::Negative(self.number())
            }
            _ if is_minus(letter) => Symbol::Joiner(Joiner::Dash),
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
                    if let Some(symbol) = self.uncommon() {
                        return Some(Token { symbol, at, starts_row });
                    }
                }
            }
        }
    }
}
