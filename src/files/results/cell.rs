//! Keeping text as text in a spreadsheet.
//!
//! A spreadsheet runs `=1+1` as a formula, and turns `1-2` into a date and `007` into 7, whether or
//! not they are in quotes. A leading apostrophe stops that. It is added only where it is needed, and
//! [`text_of`] undoes [`cell_for`] exactly.

use crate::words::printable;

const TEXT_MARK: char = '\'';
/// A formula starts with one of these. Spreadsheets for East Asia take the wide forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The letters that a number or a time may have, as in `1e5` and `3 pm`.
const NUMBER_WORDS: [&str; 7] = ["e", "a", "p", "am", "pm", "t", "z"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const SHORTEST_MONTH_NAME: usize = 3;

/// Text as results hold it: trimmed, on one line, and with nothing that a terminal would obey.
pub fn tidied(text: &str) -> String {
    printable(text.trim())
}

/// A text as it is written in a CSV file.
pub fn cell_for(text: &str) -> String {
    let mut parts = Vec::new();
    for (index, part) in text.split(';').enumerate() {
        let mark = if needs_mark(part, index) { TEXT_MARK.to_string() } else { String::new() };
        parts.push(mark + part);
    }
    let cell = parts.join(";");
    // The csv crate would leave a semicolon bare, and some spreadsheets split at it too.
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// The text of a cell whose quotes have been taken off.
pub fn text_of(cell: &str) -> String {
    if !cell.contains(TEXT_MARK) {
        return tidied(cell);
    }
    let mut parts = Vec::new();
    for (index, part) in cell.trim().split(';').enumerate() {
        let unmarked = part.strip_prefix(TEXT_MARK).filter(|rest| needs_mark(rest, index));
        parts.push(unmarked.unwrap_or(part));
    }
    tidied(&parts.join(";"))
}

/// Whether this part of a text, between semicolons, needs the mark. Where the comma is the decimal
/// point, Excel starts a cell at every semicolon, so a formula could begin in any part.
fn needs_mark(part: &str, index: usize) -> bool {
    let is_formula = part.trim_start().starts_with(FORMULA_SIGNS);
    let is_first = index == 0;
    is_formula || part.starts_with(TEXT_MARK) || (is_first && looks_like_a_value(part))
}

/// Whether a spreadsheet might take the text for a number, a date, a truth value or an error.
fn looks_like_a_value(text: &str) -> bool {
    let text = text.to_lowercase();
    if text == "true" || text == "false" || text.starts_with('#') {
        return true;
    }
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    text.contains(char::is_numeric) && words.all(may_be_in_a_value)
}

fn may_be_in_a_value(word: &str) -> bool {
    let is_month =
        word.len() >= SHORTEST_MONTH_NAME && MONTHS.iter().any(|month| month.starts_with(word));
    word.is_empty() || is_month || NUMBER_WORDS.contains(&word)
}
