//! The lines of a text that hold something, and which of them could be titles.

use super::characters::{is_blank, is_separator};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// Only this many pieces of a line decide whether it is a title, since a line may be a whole file.
const SAMPLED_PIECES: usize = 200;
/// Markdown puts this above and below a block of code.
const FENCE: &str = "```";

/// A line without its comment or the space around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContentLine<'a> {
    /// Its byte offset in the text.
    pub at: usize,
    pub text: &'a str,
}

impl<'a> ContentLine<'a> {
    /// A slice of this line, with its own offset.
    pub fn part(self, part: &'a str) -> Self {
        Self { at: self.at + offset_in(self.text, part), text: part }
    }

    /// The byte offset in the text just past its last character.
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }
}

fn without_comment(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }
    let mut is_quoted = false;
    let mut previous = ' ';
    for (at, letter) in line.char_indices() {
        if letter == '"' {
            is_quoted = !is_quoted;
        }
        // A # straight after a letter is part of a name, as in C#.
        if letter == '#' && !is_quoted && !previous.is_alphabetic() {
            return &line[..at];
        }
        previous = letter;
    }
    line
}

/// Each line from the offset `start` on as it stands, with its comment and its spaces.
pub fn whole_lines(text: &str, start: usize) -> impl Iterator<Item = ContentLine<'_>> + Clone {
    text[start..]
        .split(LINE_ENDS)
        .map(move |line| ContentLine { at: offset_in(text, line), text: line })
}

/// The lines from the offset `start` on that hold more than separators and a comment.
pub fn lines(text: &str, start: usize) -> impl Iterator<Item = ContentLine<'_>> + Clone {
    text[start..].split(LINE_ENDS).filter_map(move |line| content_of(line, text))
}

/// As [`lines`], from the last line up.
pub fn lines_backwards(text: &str) -> impl Iterator<Item = ContentLine<'_>> {
    text.rsplit(LINE_ENDS).filter_map(move |line| content_of(line, text))
}

/// What a `line` of `text` holds, unless that is nothing.
fn content_of<'a>(line: &'a str, text: &str) -> Option<ContentLine<'a>> {
    let content = without_comment(line).trim_matches(is_blank);
    if content.chars().all(is_separator) {
        return None;
    }
    Some(ContentLine { at: offset_in(text, content), text: content })
}

/// The byte offset of `part`, which must be a slice of `text`.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether a line could be a title. It must be mostly words: skipping a line of numbers with a
/// typo in it would change the answer.
pub fn could_be_title(line: &str) -> bool {
    if !has_digit(line) {
        return true;
    }
    let is_gap = |letter: char| is_separator(letter) || matches!(letter, '[' | ']');
    let mut first_word = None;
    let mut words = 0;
    let mut numbers = 0;
    for piece in line.split(is_gap).take(SAMPLED_PIECES) {
        if is_surely_data(piece) {
            return false;
        }
        if is_word(piece) {
            first_word.get_or_insert(piece);
            words += 1;
        } else if has_digit(piece) {
            numbers += 1;
        }
    }
    let Some(first_word) = first_word else { return false };
    let opens_with_word = line.trim_start_matches(is_gap).starts_with(first_word);
    let most_numbers = if opens_with_word { words + 1 } else { words };
    numbers <= most_numbers
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether a piece of a line has two letters, or one outside ASCII, which may be a word by itself.
/// One ASCII letter could be a mistyped digit.
fn is_word(piece: &str) -> bool {
    let letters = piece.chars().filter(|letter| letter.is_alphabetic());
    let letter_bytes: usize = letters.map(char::len_utf8).sum();
    letter_bytes > 1
}

/// Whether a piece of a line is one that no title has: `-1`, or a digit with an arrow or a bar.
fn is_surely_data(piece: &str) -> bool {
    piece == "-1" || (has_digit(piece) && (piece.contains("->") || piece.contains(['|', '→'])))
}

/// The length of a leading label such as `tiles:` or `edges =`, with the space after it, or else 0.
pub fn label_length(line: &str) -> usize {
    if !line.starts_with(char::is_alphabetic) {
        return 0;
    }
    let is_in_label = |letter: char| letter.is_alphanumeric() || matches!(letter, ' ' | '_');
    let after_label = line.trim_start_matches(is_in_label);
    match after_label.strip_prefix([':', '=']) {
        Some(data) => line.len() - data.trim_start().len(),
        None => 0,
    }
}

/// The text without the Markdown fence around it, if it has one. Spaces take the place of the
/// opening fence, so that every offset stays the same.
pub fn unfenced(text: &str) -> Option<String> {
    let inside = text.trim().strip_prefix(FENCE)?.strip_suffix(FENCE)?;
    // The opening fence may name a language, such as csv.
    let body = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    if !body.starts_with(LINE_ENDS) {
        return None;
    }
    let (before, _) = text.split_once(FENCE)?;
    let language_length = inside.len() - body.len();
    let spaces = " ".repeat(FENCE.len() + language_length);
    Some(format!("{before}{spaces}{body}"))
}
