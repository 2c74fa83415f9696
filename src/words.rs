//! Numbers, lists and users' text as they appear in sentences.

use std::fmt::Display;

/// A list names this many items, then counts the rest.
const MOST_LISTED: usize = 8;
/// An excerpt keeps this many characters.
const EXCERPT_LENGTH: usize = 40;
/// An overlong message keeps this many characters before its middle, and about as many after it.
const KEPT_AT_EACH_END: usize = 200;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number in full below a trillion, and then as `3.4e38`.
pub fn roughly(number: u128) -> String {
    if number < 1_000_000_000_000 { grouped(number) } else { format!("{:.1e}", number as f64) }
}

/// `1 ring`, `2 rings`, `5 dominoes`.
pub fn count(number: impl Display, noun: impl AsRef<str>) -> String {
    let number = grouped(number);
    let noun = noun.as_ref();
    if number == "1" { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

/// As [`count`], but `no rings` where that would say `0 rings`.
pub fn count_or_no(number: impl Display, noun: impl AsRef<str>) -> String {
    if number.to_string() == "0" {
        return format!("no {}", plural(noun.as_ref()));
    }
    count(number, noun)
}

fn plural(noun: &str) -> String {
    match noun {
        "try" => "tries".to_owned(),
        "vertex" => "vertices".to_owned(),
        _ if noun.ends_with('o') || noun.ends_with("ch") => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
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
    ShortList::of(items).text()
}

/// `ring 4`, `rings 1 and 2`, `no rings`.
pub fn named<T: Display>(noun: impl AsRef<str>, items: impl IntoIterator<Item = T>) -> String {
    ShortList::of(items).text_after(noun.as_ref())
}

/// The first few items of a list, as text. Only making one is generic, so the wording is compiled
/// once for all its callers.
#[derive(Default)]
struct ShortList {
    listed: Vec<String>,
    unlisted: usize,
}

impl ShortList {
    fn of<T: Display>(items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::default();
        for item in items {
            list.add(&item);
        }
        list
    }

    fn add(&mut self, item: &dyn Display) {
        if self.listed.len() < MOST_LISTED {
            self.listed.push(item.to_string());
        } else {
            self.unlisted += 1;
        }
    }

    fn text(&self) -> String {
        if self.unlisted > 0 {
            return format!("{} and {} more", self.listed.join(", "), grouped(self.unlisted));
        }
        match self.listed.as_slice() {
            [] => "none".to_owned(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        }
    }

    fn text_after(&self, noun: &str) -> String {
        match self.listed.as_slice() {
            [] => format!("no {}", plural(noun)),
            [only] => format!("{noun} {only}"),
            _ => format!("{} {}", plural(noun), self.text()),
        }
    }
}

/// `1st`, `12th`, `22nd`.
pub fn ordinal(number: usize) -> String {
    if (11..=13).contains(&(number % 100)) {
        return format!("{number}th");
    }
    let ending = match number % 10 {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// A clause as a sentence of its own.
pub fn sentence(clause: impl Display) -> String {
    capitalized(&clause.to_string()) + "."
}

/// Users' text on one line, with nothing left in it that a terminal or XML would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_letter).collect()
}

fn printable_letter(letter: char) -> char {
    let is_tab_or_line_end = matches!(letter, '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}');
    if is_tab_or_line_end {
        return ' ';
    }
    let changes_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_illegal_in_xml = matches!(letter, '\u{fffe}' | '\u{ffff}');
    if letter.is_control() || changes_direction || is_illegal_in_xml {
        return char::REPLACEMENT_CHARACTER;
    }
    letter
}

/// The start of users' text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// A message that may quote a value of any length, without its middle. The end is kept, as that is
/// where a message says what was expected.
pub fn abridged(message: &str) -> String {
    without_middle(message, KEPT_AT_EACH_END)
}

/// As short as an [`excerpt`], but cut in the middle. Long names, such as paths, often differ only
/// at their ends.
pub fn both_ends(name: &str) -> String {
    printable(&without_middle(name, EXCERPT_LENGTH / 2))
}

fn without_middle(text: &str, kept_at_each_end: usize) -> String {
    if let Some((cut_start, _)) = text.char_indices().nth(kept_at_each_end)
        && let Some((cut_end, _)) = text.char_indices().nth_back(kept_at_each_end)
        && cut_start < cut_end
    {
        return format!("{}...{}", &text[..cut_start], &text[cut_end..]);
    }
    text.to_owned()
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
