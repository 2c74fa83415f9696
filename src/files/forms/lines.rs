//! The lines of a text that hold something, and which of them could be titles.

use super::lexer::is_separator;

/// More lines of words than this are data, whatever follows them.
pub const MOST_TITLES: usize = 1000;

/// A line without its comment or the space around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its byte offset in the text.
    pub at: usize,
    pub text: &'a str,
}

fn without_comment(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }
    let (mut is_quoted, mut previous) = (false, ' ');
    let starts_comment = |letter: char| {
        is_quoted ^= letter == '"';
        // A mark straight after a letter is part of a name, as in C#.
        let follows_letter = std::mem::replace(&mut previous, letter).is_alphabetic();
        letter == '#' && !is_quoted && !follows_letter
    };
    &line[..line.find(starts_comment).unwrap_or(line.len())]
}

pub fn lines(text: &str, start: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_space =
        |letter: char| letter.is_whitespace() || "\u{1a}\u{200b}\u{feff}".contains(letter);
    let each = text[start..].split_inclusive(['\n', '\r']).scan(start, move |next, whole| {
        let at = std::mem::replace(next, *next + whole.len());
        let content = without_comment(whole).trim_end_matches(is_space);
        let text = content.trim_start_matches(is_space);
        Some(Line { at: at + content.len() - text.len(), text })
    });
    each.filter(|line| !line.text.chars().all(is_separator))
}

/// A title is words, not numbers with a typo in them: skipping those would change the answer.
pub fn is_title(line: &str) -> bool {
    let has_digit = |word: &str| word.bytes().any(|byte| byte.is_ascii_digit());
    let is_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
    };
    let is_gap = |letter: char| is_separator(letter) || "[]".contains(letter);
    let (words, others): (Vec<_>, Vec<_>) = line.split(is_gap).take(200).partition(is_word);
    let numbers: Vec<_> = others.into_iter().filter(|word| has_digit(word)).collect();
    let is_linked =
        |word: &&str| has_digit(word) && (word.contains("->") || word.contains(['|', '→']));
    let opens_with_word =
        words.first().is_some_and(|word| line.trim_start_matches(is_gap).starts_with(word));
    let is_prose = words.len() + usize::from(opens_with_word) >= numbers.len() && !words.is_empty();
    !has_digit(line)
        || is_prose && !numbers.iter().chain(&words).any(|word| is_linked(word) || *word == "-1")
}

/// The length of a leading `tiles:` or `edges =`, if there is one.
pub fn label_length(line: &str) -> usize {
    let is_label = |letter: char| letter.is_alphanumeric() || " _".contains(letter);
    let rest = line.trim_start_matches(is_label);
    match rest.strip_prefix([':', '=']) {
        Some(data) if line.starts_with(char::is_alphabetic) => line.len() - data.trim_start().len(),
        _ => 0,
    }
}

/// The text with a Markdown fence around it blanked, so that every place in it stays the same.
pub fn unfenced(text: &str) -> Option<String> {
    let inside = text.trim().strip_prefix("```")?.strip_suffix("```")?;
    let body = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let (before, _) = text.split_once("```")?;
    body.starts_with(['\n', '\r'])
        .then(|| format!("{before}{}{body}", " ".repeat(3 + inside.len() - body.len())))
}
