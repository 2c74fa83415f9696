//! Lists of pairs as JSON and Python write them: `[[1, 2], [2, 3]]` and `[('a', 'b')]`.

mod parser;
mod scanner;

pub use self::parser::read;
use super::characters::is_joiner;
use super::lines::{ContentLine, is_title, label_length, lines};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// The offset where a list starts, if one starts on this line of `text`.
pub fn starts_in(text: &str, line: ContentLine) -> Option<usize> {
    let label = label_length(line.text);
    if !opens_list(&line.text[label..]) {
        return None;
    }
    // A title may open with a bracket too, as in "(2024) Homework". It is taken for one if other
    // lines follow it, and none of them closes a bracket.
    let is_heading = is_title(line.text)
        && !text[line.end()..].contains(CLOSERS)
        && lines(text, line.at).nth(1).is_some();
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
