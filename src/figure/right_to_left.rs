//! Hebrew and Arabic names in lines that run from left to right.
//!
//! **Idea.** A run of right-to-left words is read as one name, and a comma, a bar or an arrow ends
//! it. So `A→B` keeps A on the left, where the arrow needs it. A browser is only told where each run
//! ends. For the built-in font, the run's letters are joined and then put in reverse order.
//!
//! **Contract.** This is enough for names, and is not Unicode's whole algorithm. [`can_letter`] says
//! which letters it gets right: not vowel points, nor those of other right-to-left scripts.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The blocks of the scripts that are written from right to left.
const BLOCKS: [RangeInclusive<char>; 5] = [
    '\u{590}'..='\u{8ff}',
    '\u{fb1d}'..='\u{fdff}',
    '\u{fe70}'..='\u{fefc}',
    '\u{10800}'..='\u{10fff}',
    '\u{1e800}'..='\u{1efff}',
];
/// The letters of Hebrew, and its two marks of abbreviation.
const HEBREW_LETTERS: RangeInclusive<char> = '\u{5d0}'..='\u{5f4}';
/// The shapes of Arabic, Persian and Urdu letters. Each letter has up to four in a row: alone, at
/// the end of a word, at its start and in its middle.
const ARABIC_SHAPES: [RangeInclusive<char>; 3] =
    ['\u{fb50}'..='\u{fbb1}', '\u{fbfc}'..='\u{fbff}', '\u{fe80}'..='\u{fefc}'];
/// These may stand between the words of a name. The last keeps two Persian letters from joining.
const WORD_BREAKS: [char; 6] = [' ', '_', '-', '.', '\'', '\u{200c}'];
/// The first keeps a closing ellipsis in the run, and the second keeps what follows out of it.
const RUN_END_MARKS: &str = "\u{200f}\u{200e}";

/// The shapes of each Arabic letter, and of each pair that is written as one.
static SHAPES: LazyLock<HashMap<String, Vec<char>>> = LazyLock::new(|| {
    let mut shapes: HashMap<String, Vec<char>> = HashMap::new();
    for shape in ARABIC_SHAPES.into_iter().flatten() {
        shapes.entry(shape.nfkc().collect()).or_default().push(shape);
    }
    shapes
});

fn is_right_to_left(letter: char) -> bool {
    BLOCKS.iter().any(|block| block.contains(&letter))
}

/// Whether [`in_drawing_order`] gives this letter its proper shape and place.
pub fn can_letter(letter: char) -> bool {
    if !is_right_to_left(letter) || letter.is_numeric() {
        return true;
    }
    let is_known = HEBREW_LETTERS.contains(&letter) || SHAPES.contains_key(&letter.to_string());
    is_known && !is_combining_mark(letter)
}

/// The glyphs of a text from left to right.
pub fn in_drawing_order(text: &str) -> Cow<'_, str> {
    with_runs_changed(text, |run| reversed(&joined_up(run)))
}

/// A text with unseen marks that keep a browser from swapping two names that are side by side.
pub fn with_names_kept_in_order(text: &str) -> Cow<'_, str> {
    with_runs_changed(text, |run| format!("{run}{RUN_END_MARKS}"))
}

fn with_runs_changed(text: &str, change: impl Fn(&str) -> String) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut changed = String::new();
    let mut rest = text;
    while let Some(run) = first_run(rest) {
        changed += &rest[..run.start];
        changed += &change(&rest[run.clone()]);
        rest = &rest[run.end..];
    }
    Cow::Owned(changed + rest)
}

/// A run starts with a right-to-left letter, and takes in the numbers and ellipses among its words.
fn first_run(text: &str) -> Option<Range<usize>> {
    let start = text.find(is_right_to_left)?;
    let mut end = start;
    for (at, letter) in text[start..].char_indices() {
        if is_right_to_left(letter) || letter.is_ascii_digit() || letter == '…' {
            end = start + at + letter.len_utf8();
        } else if !WORD_BREAKS.contains(&letter) {
            break;
        }
    }
    Some(start..end)
}

/// Each Arabic letter in the shape that joins it to its neighbours.
fn joined_up(run: &str) -> Vec<char> {
    let letters = shapes_of_letters(run);
    let can_join_last = |shapes: &[char]| shapes.len() >= 2;
    let can_join_next = |shapes: &[char]| shapes.len() == 4;

    let mut glyphs = Vec::with_capacity(letters.len());
    let mut is_joined_to_last = false;
    for (index, shapes) in letters.iter().enumerate() {
        let is_joined_to_next =
            can_join_next(shapes) && letters.get(index + 1).is_some_and(|next| can_join_last(next));
        let shape = match (is_joined_to_last, is_joined_to_next) {
            (false, false) => 0,
            (true, false) => 1,
            (false, true) => 2,
            (true, true) => 3,
        };
        glyphs.push(shapes[shape]);
        is_joined_to_last = is_joined_to_next;
    }
    glyphs
}

/// The shapes that each letter of a run may take. Lam and alef count as one letter.
fn shapes_of_letters(run: &str) -> Vec<Vec<char>> {
    let mut letters = Vec::new();
    let mut rest = run.chars().peekable();
    while let Some(letter) = rest.next() {
        let pair = rest.peek().and_then(|next| SHAPES.get(&format!("{letter}{next}")));
        if pair.is_some() {
            rest.next();
        }
        let shapes = pair.or_else(|| SHAPES.get(&letter.to_string()));
        letters.push(shapes.cloned().unwrap_or_else(|| vec![letter]));
    }
    letters
}

/// The digits of a number still run from left to right.
fn reversed(glyphs: &[char]) -> String {
    glyphs.chunk_by(|a, b| a.is_numeric() && b.is_numeric()).rev().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_reversed_but_not_its_numbers_nor_the_sentence_round_it() {
        let [alef, bet, gimel] = ['\u{5d0}', '\u{5d1}', '\u{5d2}'];
        let sentence = format!("Walk {alef}{bet} 12→{bet}{gimel}, then {alef} {gimel}….");
        let drawn = format!("Walk 12 {bet}{alef}→{gimel}{bet}, then …{gimel} {alef}.");
        assert_eq!(in_drawing_order(&sentence), drawn);
    }

    #[test]
    fn arabic_letters_join() {
        // Salaam: an initial seen, a final lam with alef, and a meem that stands alone.
        assert_eq!(in_drawing_order("\u{633}\u{644}\u{627}\u{645}"), "\u{fee1}\u{fefc}\u{feb3}");
        // Misr: an initial meem, a medial sad and a final reh.
        assert_eq!(in_drawing_order("\u{645}\u{635}\u{631}"), "\u{feae}\u{febc}\u{fee3}");
    }

    #[test]
    fn vowel_points_and_other_scripts_are_not_lettered() {
        let [qamats, fatha, nko_a] = ['\u{5b8}', '\u{64e}', '\u{7ca}'];
        assert!(![qamats, fatha, nko_a].into_iter().any(can_letter));
        assert!("é\u{5d0}\u{645}\u{6cc}\u{663}".chars().all(can_letter));
    }

    #[test]
    fn a_browser_is_told_where_each_name_ends() {
        let marked = with_names_kept_in_order("\u{5d0}→\u{5d1}.");
        assert_eq!(marked, "\u{5d0}\u{200f}\u{200e}→\u{5d1}\u{200f}\u{200e}.");
    }
}
