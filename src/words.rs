//! Numbers, lists and users' text as they appear in sentences.

use std::fmt::Display;

/// A list names this many items, then counts the rest.
const LISTED: usize = 8;
/// The characters of an overlong message that stay, before its middle and after it.
const KEPT_AT_EACH_END: usize = 200;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// In full up to a trillion, and then as `3.4e38`.
pub fn roughly(number: u128) -> String {
    if number < 1_000_000_000_000 { grouped(number) } else { format!("{:.1e}", number as f64) }
}

/// `1 ring`, `2 rings`, `5 dominoes`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = match noun {
        _ if number == "1" => "",
        "try" => return format!("{number} tries"),
        _ if noun.ends_with('o') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// The form of a verb that agrees with `number`.
pub fn agree(number: usize, one: &'static str, many: &'static str) -> &'static str {
    if number == 1 { one } else { many }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `1, 2 and 3`, cut short when long.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let named: Vec<_> = items.by_ref().take(LISTED).collect();
    match (named.as_slice(), items.count()) {
        ([], _) => "none".to_owned(),
        ([only], _) => only.to_string(),
        ([most @ .., last], 0) => format!("{} and {last}", joined(most, ", ")),
        (all, more) => format!("{} and {} more", joined(all, ", "), grouped(more)),
    }
}

/// `ring 4`, `rings 1 and 2`, `no rings`.
pub fn named<T: Display>(noun: &str, items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.len() {
        0 => format!("no {noun}s"),
        1 => format!("{noun} {}", items[0]),
        _ => format!("{noun}s {}", list(items)),
    }
}

pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A clause as a sentence of its own.
pub fn sentence(clause: impl Display) -> String {
    capitalized(&clause.to_string()) + "."
}

/// Users' text on one line, with nothing left in it that a terminal or XML would obey.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The start of users' text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// A message that may quote a value of any length, without its middle. The end is kept, as that is
/// where a message says what was expected.
pub fn abridged(message: &str) -> String {
    let start_ends = message.char_indices().nth(KEPT_AT_EACH_END);
    let end_starts = message.char_indices().nth_back(KEPT_AT_EACH_END);
    match (start_ends, end_starts) {
        (Some((start_ends, _)), Some((end_starts, _))) if start_ends < end_starts => {
            format!("{}...{}", &message[..start_ends], &message[end_starts..])
        }
        _ => message.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(count(1, "ring"), "1 ring");
        assert_eq!(count(1_000_000, "domino"), "1,000,000 dominoes");
        assert_eq!([1, 12, 22, 113].map(ordinal), ["1st", "12th", "22nd", "113th"]);
        assert_eq!(named("ring", 1..=3), "rings 1, 2 and 3");
        assert_eq!(list(1..=10), "1, 2, 3, 4, 5, 6, 7, 8 and 2 more");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\u{1b}[2J\n\u{9b}環"), "a\u{fffd}[2J \u{fffd}環");
    }
}
