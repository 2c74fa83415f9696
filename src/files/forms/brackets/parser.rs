//! Turns the tokens of a bracketed list into pairs, and says what else a list seems to be.

use std::mem;

use super::scanner::{Bracket, ListScanner, ListToken};
use crate::files::error::Fault;
use crate::files::forms::advice::USE_PAIRS;
use crate::files::forms::builder::ListingBuilder;
use crate::files::forms::word::Word;
use crate::words::count;

/// A list may lie inside this many objects of one key, such as `{"input": {"dominoes": [...]}}`.
const MOST_WRAPPERS: usize = 4;
/// This many brackets are open around a word in a list of pairs: the list's and the pair's.
const DEPTH_IN_LIST: usize = 2;
/// Only the pair's own bracket is open around a word where no list holds the pairs.
const DEPTH_WITHOUT_LIST: usize = 1;
/// Without quotes, these are values of JSON or Python, and not names.
const KEYWORDS: [&str; 7] = ["null", "None", "true", "false", "True", "False", "NaN"];
const USE_LIST: &str = "write a list of pairs, such as [[1, 2], [2, 3]]";

/// Adds the pairs of the list at the offset `start` to `builder`.
pub fn read<'a>(
    text: &'a str,
    start: usize,
    builder: &mut ListingBuilder<'a>,
) -> Result<(), Fault> {
    let mut scanner = ListScanner::new(text, start);
    let mut wrappers = 0;
    while wrappers < MOST_WRAPPERS {
        let Some(inside) = scanner.past_object_key() else { break };
        scanner = inside;
        wrappers += 1;
    }

    let mut parser = ListParser::new(builder, wrappers);
    while let Some((at, token)) = scanner.next_token()? {
        match token {
            ListToken::Open(bracket) => parser.open(at, bracket)?,
            ListToken::Close(bracket) => parser.close(at, bracket)?,
            ListToken::Word(word) => parser.read_word(word)?,
            ListToken::Colon => return Err(unreadable_object(at)),
        }
    }
    parser.refuse_unclosed(start)
}

struct OpenBracket {
    at: usize,
    bracket: Bracket,
}

struct ListParser<'a, 'b> {
    builder: &'b mut ListingBuilder<'a>,
    /// Whether the list lies inside an object.
    is_wrapped: bool,
    /// How many of the objects around the list are still open.
    open_wrappers: usize,
    /// The open brackets inside those objects, outermost first.
    open: Vec<OpenBracket>,
    /// The words since the last bracket.
    words: Vec<Word<'a>>,
    /// How many brackets are open around the first word. Every other must lie as deep.
    word_depth: Option<usize>,
    has_list_ended: bool,
}

impl<'a, 'b> ListParser<'a, 'b> {
    fn new(builder: &'b mut ListingBuilder<'a>, wrappers: usize) -> Self {
        Self {
            builder,
            is_wrapped: wrappers > 0,
            open_wrappers: wrappers,
            open: Vec::new(),
            words: Vec::new(),
            word_depth: None,
            has_list_ended: false,
        }
    }

    fn open(&mut self, at: usize, bracket: Bracket) -> Result<(), Fault> {
        self.refuse_after_list(at)?;
        if self.open.len() == DEPTH_IN_LIST || !self.words.is_empty() {
            return Err(Fault::at(at, format!("these brackets are nested too deeply; {USE_LIST}")));
        }
        self.open.push(OpenBracket { at, bracket });
        Ok(())
    }

    fn read_word(&mut self, word: Word<'a>) -> Result<(), Fault> {
        let depth = self.open.len();
        if self.is_wrapped && depth < DEPTH_IN_LIST {
            return Err(unreadable_object(word.at));
        }
        self.refuse_after_list(word.at)?;
        let expected_depth = *self.word_depth.get_or_insert(depth);
        if depth == 0 || depth != expected_depth {
            return Err(Fault::at(word.at, format!("this stands outside any pair; {USE_LIST}")));
        }
        if !word.is_quoted && KEYWORDS.contains(&&*word.text) {
            let cause = format!("expected a whole number or a name, found {}", word.text);
            return Err(Fault::at(word.at, cause));
        }
        self.words.push(word);
        Ok(())
    }

    /// Closes a pair, the list, or an object around the list.
    fn close(&mut self, at: usize, bracket: Bracket) -> Result<(), Fault> {
        if bracket == Bracket::Curly && self.open.is_empty() && self.open_wrappers > 0 {
            self.open_wrappers -= 1;
            return Ok(());
        }
        let innermost = self.open.pop();
        let Some(opener) = innermost.filter(|opener| opener.bracket == bracket) else {
            return Err(Fault::at(at, "this bracket closes nothing"));
        };

        let is_outermost = self.open.is_empty();
        if is_outermost && self.words.is_empty() && self.word_depth != Some(DEPTH_WITHOUT_LIST) {
            self.has_list_ended = true;
            return Ok(());
        }
        let words = mem::take(&mut self.words);
        match <[Word; 2]>::try_from(words) {
            Ok([a, b]) => self.builder.add_pair(a, b),
            Err(words) if is_outermost => Err(Fault::at(opener.at, flat_list_cause(&words))),
            Err(words) => Err(Fault::at(opener.at, not_a_pair_cause(&words))),
        }
    }

    fn refuse_after_list(&self, at: usize) -> Result<(), Fault> {
        if self.has_list_ended {
            return Err(Fault::at(at, "expected nothing after the list"));
        }
        Ok(())
    }

    /// Refuses a bracket that is open at the end of the text. An object's is blamed on `start`.
    fn refuse_unclosed(&self, start: usize) -> Result<(), Fault> {
        let cause = "this bracket is never closed";
        if let Some(outermost) = self.open.first() {
            return Err(Fault::at(outermost.at, cause));
        }
        if self.open_wrappers > 0 {
            return Err(Fault::at(start, cause));
        }
        Ok(())
    }
}

fn unreadable_object(at: usize) -> Fault {
    let guess = "this looks like an adjacency list or an object with more than the pairs in it";
    Fault::at(at, format!("{guess}; {USE_LIST}"))
}

fn flat_list_cause(words: &[Word]) -> String {
    format!("this is a flat list of {}; {USE_LIST}", count(words.len(), "item"))
}

fn not_a_pair_cause(words: &[Word]) -> String {
    let is_zero_or_one = |word: &Word| matches!(word.number(), Some(0 | 1));
    if words.len() > 2 && words.iter().all(is_zero_or_one) {
        return format!(
            "this looks like a row of an adjacency matrix, which is not read; {USE_PAIRS}"
        );
    }
    let items = count(words.len(), "item");
    format!(
        "this has {items}, as weighted edges or an adjacency list would, but a pair has two; {USE_LIST}"
    )
}
