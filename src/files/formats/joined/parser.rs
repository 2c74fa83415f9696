//! Turns the tokens of joined pairs into links or tiles.

use super::tokens::{JoinedToken, Joiner, is_gap, leading_joiner, tokens};
use crate::files::error::Fault;
use crate::files::formats::builder::{ListingBuilder, WordId};
use crate::files::formats::characters::is_joiner;
use crate::files::formats::lines::ContentLine;
use crate::files::formats::word::Word;
use crate::puzzle::{Kind, Pair};
use crate::words::excerpt;

/// With one of these between them, two names may have spaces and need no quotes.
const SPACED_JOINERS: [&str; 6] = [" - ", " -- ", " -> ", " | ", " – ", " → "];

/// The words that joiners have tied together so far, such as `1->2->3`.
struct WordChain<'a> {
    last: Word<'a>,
    last_id: WordId,
    length: usize,
    /// Whether no break stands between the last word and the word before it.
    follows_word: bool,
}

/// What comes after a chain of words, and so ends it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ChainEnding {
    /// Another word, with only a space before it.
    Word,
    /// A break, one of Unicode's dominoes, or the end of the text.
    Break,
}

/// A joiner that still waits for the word after it.
#[derive(Clone, Copy)]
struct PendingJoiner {
    at: usize,
    joiner: Joiner,
}

pub struct JoinedParser<'a, 'b> {
    builder: &'b mut ListingBuilder<'a>,
    chain: Option<WordChain<'a>>,
    pending: Option<PendingJoiner>,
    /// Whether the pairs are tiles, and their first mark that says so is an arrow.
    has_arrow_tiles: bool,
    /// Whether some word so far was joined to no other.
    pub has_loose_ring: bool,
}

impl<'a, 'b> JoinedParser<'a, 'b> {
    pub fn new(builder: &'b mut ListingBuilder<'a>, has_arrow_tiles: bool) -> Self {
        Self { builder, chain: None, pending: None, has_arrow_tiles, has_loose_ring: false }
    }

    pub fn read_line(&mut self, line: ContentLine<'a>) -> Result<(), Fault> {
        // A new line is a break, but a long chain may be wrapped before or after a joiner.
        if leading_joiner(line.text).is_none() {
            self.read_break()?;
        }
        if self.pending.is_none()
            && let Some([a, b]) = spaced_pair(line)
        {
            for token in tokens(line.part(&line.text[a.text.len()..b.at - line.at])) {
                if let JoinedToken::Joiner { at, joiner } = token {
                    self.check_joiner(at, joiner)?;
                }
            }
            return self.builder.add_pair(a, b);
        }
        for token in tokens(line) {
            match token {
                JoinedToken::Word(word) => self.read_word(word)?,
                JoinedToken::Joiner { at, joiner } => self.read_joiner(at, joiner)?,
                JoinedToken::Tile { at, faces } => self.read_tile(at, faces)?,
                JoinedToken::Break => self.read_break()?,
            }
        }
        Ok(())
    }

    /// Ends the current chain where no word can continue it, so a joiner must not be waiting.
    pub fn finish_chain(&mut self) -> Result<(), Fault> {
        if let Some(pending) = self.pending {
            return Err(Fault::at(pending.at, "a number must follow this mark"));
        }
        self.end_chain(ChainEnding::Break)
    }

    fn read_word(&mut self, word: Word<'a>) -> Result<(), Fault> {
        let id = self.builder.add_word(word.clone())?;
        let follows_word = self.chain.is_some();
        let pending = self.pending.take();
        let mut length = 1;
        if let Some(pending) = pending
            && let Some(chain) = &self.chain
        {
            let is_tile =
                self.builder.kind == Some(Kind::Dominoes) || pending.joiner == Joiner::Slash;
            if is_tile && !self.has_arrow_tiles && chain.length > 1 {
                return Err(
                    self.fault(word.at, "{an_edge} has two {vertices}, and this is a third")
                );
            }
            self.builder.link(chain.last.at, [chain.last_id, id])?;
            length += chain.length;
        } else {
            self.end_chain(ChainEnding::Word)?;
        }
        self.chain = Some(WordChain { last: word, last_id: id, length, follows_word });
        Ok(())
    }

    fn read_joiner(&mut self, at: usize, joiner: Joiner) -> Result<(), Fault> {
        self.check_joiner(at, joiner)?;
        if self.chain.is_none() || self.pending.is_some() {
            return Err(Fault::at(at, "a number or a name must come before this mark"));
        }
        self.pending = Some(PendingJoiner { at, joiner });
        Ok(())
    }

    fn read_tile(&mut self, at: usize, [left, right]: Pair) -> Result<(), Fault> {
        self.check_joiner(at, Joiner::Bar)?;
        self.finish_chain()?;
        self.builder.add_pair(Word::bare(at, left.to_string()), Word::bare(at, right.to_string()))
    }

    /// A break ends the chain, unless it stands between a joiner and the word that it waits for.
    fn read_break(&mut self) -> Result<(), Fault> {
        if self.pending.is_some() {
            return Ok(());
        }
        self.end_chain(ChainEnding::Break)
    }

    /// Refuses a joiner that belongs to the other puzzle, or to the other kind of tile.
    fn check_joiner(&self, at: usize, joiner: Joiner) -> Result<(), Fault> {
        let is_arrow = joiner == Joiner::Arrow;
        let cause = match self.builder.kind {
            Some(Kind::Rings) if joiner == Joiner::Bar => {
                "this marks a domino, but these are rings"
            }
            Some(Kind::Dominoes) if is_arrow != self.has_arrow_tiles => {
                "an arrow makes {an_edge} {one_way}, so either every {edge} has one or none does"
            }
            _ => return Ok(()),
        };
        Err(self.fault(at, cause))
    }

    fn fault(&self, at: usize, template: &str) -> Fault {
        Fault::at(at, self.builder.limits.vocabulary.fill(template))
    }

    /// Ends the current chain. If it is a single word, that must be able to be a loose ring.
    fn end_chain(&mut self, ending: ChainEnding) -> Result<(), Fault> {
        let Some(chain) = self.chain.take() else { return Ok(()) };
        if chain.length > 1 {
            return Ok(());
        }
        self.has_loose_ring = true;
        let word = chain.last;
        let is_beside_word = chain.follows_word || ending == ChainEnding::Word;
        if is_beside_word && !word.is_quoted && word.text.contains(char::is_alphabetic) {
            let cause = format!(
                "\"{}\" could be part of a name, or stand alone: put a name with spaces in double quotes, and a comma before a loose ring",
                excerpt(&word.text)
            );
            return Err(Fault::at(word.at, cause));
        }
        if self.builder.kind == Some(Kind::Dominoes) {
            let cause = self.builder.limits.vocabulary.pick(
                "this face has no other half: write a tile as 1|2",
                "this vertex is on no edge: write an edge as 1-2",
            );
            return Err(Fault::at(word.at, cause));
        }
        Ok(())
    }
}

/// Reads a line such as `New York - Boston`: two names, and one joiner with spaces around it.
pub fn spaced_pair(line: ContentLine<'_>) -> Option<[Word<'_>; 2]> {
    let (left, right) = SPACED_JOINERS.iter().find_map(|mark| line.text.split_once(mark))?;
    let left = left.trim();
    let right = right.trim();
    if !is_one_name(left) || !is_one_name(right) {
        return None;
    }
    Some([Word::bare(line.at, left), Word::bare(line.end() - right.len(), right)])
}

/// Whether one side of a spaced joiner is a single name. It may have spaces or hyphens, but with
/// both it could hold further pairs.
fn is_one_name(side: &str) -> bool {
    let is_punctuation = |letter: char| (is_gap(letter) && letter != ' ') || letter == ':';
    if !side.starts_with(char::is_alphabetic) || side.contains(is_punctuation) {
        return false;
    }
    !(side.contains(' ') && side.contains(is_joiner))
}
