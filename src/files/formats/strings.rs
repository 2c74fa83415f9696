//! Words and k-mers: each string is a one-way tile, from its start to its end.

use std::sync::Arc;

use super::builder::ListingBuilder;
use super::cells::words;
use super::lines::{ContentLine, lines, offset_in};
use super::shape::TextShape;
use super::word::Word;
use crate::dominoes::TileLabels;
use crate::files::error::Fault;
use crate::words::{count, excerpt};

/// A line of more words than this is a list of them, and no name.
const LONGEST_PHRASE: usize = 3;
/// A table of k-mers may have one of these above them.
const KMER_HEADINGS: [&str; 4] = ["kmer", "kmers", "k-mer", "k-mers"];

/// Reads words. A word's faces are its first letter and its last, in lower case.
pub fn read_words<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    builder.set_one_way();
    builder.has_only_names = true;
    doubt_phrase(shape, builder);

    let mut labels = Vec::new();
    for word in strings_from(shape.text, past_count(shape.text, 0, None)) {
        let a = letter_face(&word, word.text.chars().next())?;
        let b = letter_face(&word, word.text.chars().next_back())?;
        builder.add_pair(a, b)?;
        labels.push(word.text.into_owned());
    }
    builder.labels = TileLabels::Words(Arc::new(labels));
    Ok(())
}

/// Where the words have a line each, a line of several is a title or a name such as New York.
fn doubt_phrase(shape: &TextShape, builder: &mut ListingBuilder) {
    let is_phrase = |line: &ContentLine| words(*line).nth(1).is_some();
    let is_long = |line: ContentLine| words(line).nth(LONGEST_PHRASE).is_some();
    let phrases = lines(shape.text, 0).filter(is_phrase).count();
    let singles = lines(shape.text, 0).count() - phrases;
    let has_a_word_a_line =
        phrases < singles || (singles > 0 && !lines(shape.text, 0).any(is_long));
    if has_a_word_a_line && let Some(line) = lines(shape.text, 0).find(is_phrase) {
        let cause = "this line was read as several words; put a phrase in double quotes, and # before a title";
        builder.doubt(line.at, cause);
    }
}

/// The face for the letter at one end of a word.
fn letter_face(word: &Word, letter: Option<char>) -> Result<Word<'static>, Fault> {
    let Some(letter) = letter.filter(|letter| letter.is_alphabetic()) else {
        let found = excerpt(&word.text);
        let cause = format!("a word must start and end with a letter, and \"{found}\" does not");
        return Err(Fault::at(word.at, cause));
    };
    // Greek's sigma is written in another way at the end of a word.
    let letter = if letter == 'ς' { 'σ' } else { letter };
    Ok(Word::quoted(word.at, String::from_iter(letter.to_lowercase().take(1))))
}

/// Reads k-mers. A k-mer's faces are all but its last letter, and all but its first.
pub fn read_kmers<'a>(
    shape: &TextShape<'a>,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    builder.set_one_way();
    builder.has_only_names = true;
    builder.labels = TileLabels::Kmers;

    let k = words(shape.last).last().map_or(0, |kmer| letter_count(&kmer));
    if k < 2 {
        let cause = "a k-mer needs two letters or more, and no count may follow it";
        return Err(Fault::at(shape.last.at, cause));
    }
    let first = shape.opening_lines().find(|&line| !is_title(line, k)).unwrap_or(shape.top());

    for kmer in strings_from(shape.text, past_count(shape.text, first.at, Some(k))) {
        let letters = letter_count(&kmer);
        if letters != k {
            let cause =
                format!("this has {}, but the last k-mer has {k}", count(letters, "letter"));
            return Err(Fault::at(kmer.at, cause));
        }
        let [prefix, suffix] = kmer_faces(shape.text, &kmer);
        builder.add_pair(Word::quoted(kmer.at, prefix), Word::quoted(kmer.at, suffix))?;
    }
    Ok(())
}

/// A title is a heading, or has several words of which none is as long as a k-mer.
fn is_title(line: ContentLine, k: usize) -> bool {
    let is_heading = KMER_HEADINGS.iter().any(|one| line.text.trim().eq_ignore_ascii_case(one));
    let is_phrase = words(line).nth(1).is_some();
    is_heading || (is_phrase && words(line).all(|word| letter_count(&word) != k))
}

/// FASTA puts such a line above each sequence.
pub fn is_fasta_label(line: ContentLine) -> bool {
    line.text.starts_with('>')
}

/// A k-mer without its last letter, and without its first. Both are slices of the whole `text`, so
/// that a million of them need no copies.
fn kmer_faces<'a>(text: &'a str, kmer: &Word) -> [&'a str; 2] {
    let letters = &text[offset_in(text, &kmer.text)..][..kmer.text.len()];
    let mut prefix = letters.chars();
    let mut suffix = letters.chars();
    prefix.next_back();
    suffix.next();
    [prefix.as_str(), suffix.as_str()]
}

fn letter_count(word: &Word) -> usize {
    word.text.chars().count()
}

fn strings_from(text: &str, start: usize) -> impl Iterator<Item = Word<'_>> {
    lines(text, start).filter(|&line| !is_fasta_label(line)).flat_map(words)
}

/// The offset past a leading number, if it says how many strings follow or is their length `k`, as
/// in judges' inputs. Otherwise this gives `start`.
fn past_count(text: &str, start: usize, k: Option<usize>) -> usize {
    let mut strings = strings_from(text, start);
    let Some(first) = strings.next() else { return start };
    let Some(number) = first.number() else { return start };
    let could_be_kmer = Some(letter_count(&first)) == k;
    let is_length = k.is_some_and(|k| k as u64 == number);
    let is_count = || strings_from(text, start).skip(1).count() as u64 == number;
    if !could_be_kmer && (is_length || is_count()) {
        return strings.next().map_or(text.len(), |next| next.at);
    }
    start
}
