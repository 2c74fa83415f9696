//! Finds where a message names a line of the user's source.

/// The line number, if `text` starts with `NAME:12` or with Python's `File "NAME", line 12`.
pub fn line_at_start(text: &str, name: &str) -> Option<usize> {
    let number_onwards = match text.strip_prefix("File \"") {
        Some(quoted) => quoted.strip_prefix(name)?.strip_prefix("\", line ")?,
        None => text.strip_prefix(name)?.strip_prefix(':')?,
    };
    let digits = number_onwards.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&line| line > 0)
}

/// As [`line_at_start`], but at the start of any word of one line of text.
pub fn line_within(text: &str, name: &str) -> Option<usize> {
    let later_words = text.match_indices([' ', '\t', '(']).map(|(place, _)| &text[place + 1..]);
    std::iter::once(text).chain(later_words).find_map(|rest| line_at_start(rest, name))
}
