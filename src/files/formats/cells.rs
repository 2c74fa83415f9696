//! Splits a row of loosely typed text into its cells. CSV has its own, stricter rules.

use std::iter;

use super::characters::{is_blank, is_separator};
use super::lines::ContentLine;
use super::word::Word;

/// A row that has several of these is delimited by the one that comes first in this list.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// The delimiter is looked for in no more than this many unquoted stretches of a row.
const SAMPLED_STRETCHES: usize = 99;

/// The delimiter that a row has outside its quotes, if it has one. Those that only pad its end do
/// not count, and nor do the commas of a weight such as `2,5` or of networkx's attributes.
pub fn delimiter_of(row: &str) -> Option<u8> {
    let row = without_padding(row.split(" {").next().unwrap_or(row));
    let unquoted = || row.split('"').step_by(2).take(SAMPLED_STRETCHES);
    let is_in_row = |mark: &u8| unquoted().any(|stretch| stretch.as_bytes().contains(mark));
    DELIMITERS.into_iter().find(is_in_row).filter(|_| !has_decimal_comma(row))
}

/// Whether a row reads `a b 2,5`.
fn has_decimal_comma(row: &str) -> bool {
    let parts: Vec<&str> = row.splitn(4, ' ').collect();
    let [a, b, weight] = parts[..] else { return false };
    let is_plain = |end: &str| !end.contains(is_separator);
    is_plain(a) && is_plain(b) && weight.replacen(',', ".", 1).parse::<f64>().is_ok()
}

fn without_padding(row: &str) -> &str {
    row.trim_end_matches(|letter| is_separator(letter) && letter != '"')
}

/// The words of a row, which any separator parts. One in double quotes may have spaces.
pub fn words(row: ContentLine<'_>) -> impl Iterator<Item = Word<'_>> {
    cells(row, None)
}

/// The cells of a row. With a delimiter, a name may have spaces, as in `Old inn,mill`. Between
/// numbers any separator serves.
pub fn cells(row: ContentLine<'_>, delimiter: Option<u8>) -> impl Iterator<Item = Word<'_>> {
    let delimiter = delimiter.filter(|_| row.text.contains(char::is_alphabetic)).map(char::from);
    let mut rest = without_padding(row.text);
    iter::from_fn(move || {
        let (cell, after) = match delimiter {
            Some(delimiter) => next_delimited(row.part(rest), delimiter)?,
            None => next_spaced(row.part(rest))?,
        };
        rest = after;
        Some(cell)
    })
}

/// The cell that `rest` starts with, which may be empty, and the text after its delimiter.
fn next_delimited(rest: ContentLine<'_>, delimiter: char) -> Option<(Word<'_>, &str)> {
    let is_space = |letter: char| is_blank(letter) && letter != delimiter;
    let text = rest.text.trim_start_matches(is_space);
    if text.is_empty() {
        return None;
    }
    let at = rest.part(text).at;
    if let Some((name, after)) = split_quoted(text) {
        let after = after.trim_start_matches(is_space);
        return Some((Word::quoted(at, name), after.strip_prefix(delimiter).unwrap_or(after)));
    }
    let (cell, after) = text.split_once(delimiter).unwrap_or((text, &text[text.len()..]));
    Some((Word::bare(at, cell.trim_end()), after))
}

/// The first word of `rest`, and the text after it.
fn next_spaced(rest: ContentLine<'_>) -> Option<(Word<'_>, &str)> {
    let mut text = rest.text;
    loop {
        text = text.trim_start_matches(|letter| is_separator(letter) && letter != '"');
        let at = rest.part(text).at;
        if let Some((name, after)) = split_quoted(text) {
            // Quotes around nothing, or around several numbers, are a spreadsheet's own.
            let is_name = name.contains(char::is_alphabetic) || !name.contains(is_separator);
            if is_name && !name.is_empty() {
                return Some((Word::quoted(at, name), after));
            }
        }
        if let Some(inside) = text.strip_prefix('"') {
            text = inside;
            continue;
        }
        let (word, after) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        return if word.is_empty() { None } else { Some((Word::bare(at, word), after)) };
    }
}

/// The cell in double quotes that `text` starts with, and the text after it.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let (cell, after) = text.strip_prefix('"')?.split_once('"')?;
    let ends_cell = after.chars().next().is_none_or(|next| is_separator(next) && next != '"');
    if ends_cell { Some((cell, after)) } else { None }
}
