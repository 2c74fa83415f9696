//! How the numbers of a text stand in their rows, which tells a judge's input from a table.

use crate::files::forms::lexer::{Lexeme, Lexer, Symbol};
use crate::rings::MOST_RINGS;

/// [`row_widths`] looks at no more than this many numbers.
const SAMPLED_NUMBERS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowShape {
    /// The whole text is one number.
    OneNumber,
    /// Every row has two numbers.
    Pairs,
    /// There are several rows of this many numbers, which are not each a whole case.
    Columns(usize),
    /// Anything else, which may be a judge's input.
    Other,
}

impl RowShape {
    pub fn of(lexer: Lexer) -> Self {
        let mut after_first = lexer.clone();
        let Some(first) = after_first.next() else { return Self::Other };
        if after_first.clone().next().is_none() {
            return Self::OneNumber;
        }
        // A first row may be a whole file, so its width is only counted up to a bound.
        let rest_of_row = after_first.take(2 * MOST_RINGS).take_while(|next| !next.starts_row);
        let width = 1 + rest_of_row.count();
        if width == 1 {
            return Self::Other;
        }
        let Some(rows) = count_rows_of_width(lexer, width) else { return Self::Other };
        if width == 2 {
            return Self::Pairs;
        }
        // A row may be a whole case: a count of two or more, then that many pairs.
        let pairs_after_first = width as u64 / 2;
        let is_case =
            width > 3 && width % 2 == 1 && first.symbol == Symbol::Number(pairs_after_first);
        if rows == 1 || is_case { Self::Other } else { Self::Columns(width) }
    }
}

/// The number of rows, if every row has exactly `width` numbers.
fn count_rows_of_width(lexer: Lexer, width: usize) -> Option<usize> {
    let mut seen = 0;
    for lexeme in lexer {
        let should_start_row = seen % width == 0;
        if seen > 0 && lexeme.starts_row != should_start_row {
            return None;
        }
        seen += 1;
    }
    if seen % width == 0 { Some(seen / width) } else { None }
}

/// How many numbers stand in each of the opening rows.
pub fn row_widths(lexer: Lexer) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut width = 0;
    for lexeme in lexer.take(SAMPLED_NUMBERS) {
        if lexeme.starts_row && width > 0 {
            widths.push(width);
            width = 0;
        }
        width += 1;
    }
    widths.push(width);
    widths
}

/// Whether a line could open a judge's input: a count, alone or with pairs after it.
pub fn starts_case(line: &str) -> bool {
    let mut lexer = Lexer::new(line, 0);
    let Some(Lexeme { symbol: Symbol::Number(_), .. }) = lexer.next() else { return false };
    let Some(second) = lexer.next() else { return true };
    let has_third = lexer.next().is_some();
    second.symbol != Symbol::Unknown && has_third
}
