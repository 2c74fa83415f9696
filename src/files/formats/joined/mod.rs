//! Pairs with a mark between their ends: `1->2->3`, `1|2`, `A-B`, `1/2`, and Unicode's dominoes.
//!
//! Such a mark is called a joiner. A word that no joiner touches is a loose ring. Arrows are links,
//! or one-way tiles where dominoes are expected.

mod parser;
mod tokens;

use self::parser::{JoinedParser, spaced_pair};
use self::tokens::{JoinedToken, Joiner, tokens};
use super::builder::ListingBuilder;
use super::characters::is_joiner;
use super::lines::{ContentLine, lines};
use super::list;
use super::shape::TextShape;
use crate::files::error::Fault;
use crate::puzzle::Kind;

/// These stand at the start of a bracketed list of pairs, or between two of its pairs.
const LIST_MARKS: [&str; 4] = ["[[", "[(", "], [", "), ("];
/// Only this many tokens of a line show what it looks like, since a line may be a whole file.
const SAMPLED_TOKENS: usize = 200;

/// Whether the data of a text has joiners. A hyphen in a title does not count.
pub fn is_in(shape: &TextShape) -> bool {
    if shape.is_numeric() {
        return shape.marks().has_joiners;
    }
    let has_pairs = |&line: &ContentLine| LinePattern::of(line).is_mostly_pairs();
    shape.marks().has_joiners
        || shape.last.text.contains(is_joiner)
        || shape.word_lines.iter().any(has_pairs)
}

pub fn is_spaced_pair(line: ContentLine) -> bool {
    spaced_pair(line).is_some()
}

pub fn read<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    let is_numeric = shape.is_numeric();
    let model = LinePattern::of(shape.top());
    shape.skip_titles(builder, is_numeric, |line| {
        let pattern = LinePattern::of(line);
        if is_numeric { pattern.is_all_pairs_like(&model) } else { pattern.is_mostly_pairs() }
    });
    let start = builder.start;

    let first_mark = lines(shape.text, start).flat_map(tokens).find_map(telling_mark);
    let has_arrow_tiles = first_mark == Some(Joiner::Arrow) && builder.kind == Some(Kind::Dominoes);
    if has_arrow_tiles {
        builder.set_one_way();
        builder.is_graph = true;
    } else if let Some(mark) = first_mark {
        builder.kind = Some(if mark == Joiner::Arrow { Kind::Rings } else { Kind::Dominoes });
    }

    let mut parser = JoinedParser::new(builder, has_arrow_tiles);
    for line in lines(shape.text, start) {
        parser.read_line(line)?;
    }
    parser.finish_chain()?;

    // Loose rings may be what is left of another format. Arrows show that this one was meant.
    if parser.has_loose_ring && !shape.text.contains("->") {
        refuse_broken_list(shape.text, start)?;
        let is_two_words = |&line: &ContentLine| LinePattern::of(line).is_two_words();
        if let Some(line) = lines(shape.text, start).find(is_two_words) {
            let cause =
                "these were read as two loose rings; if they are a pair, put - between them";
            builder.doubt(line.at, cause);
        }
    }
    Ok(())
}

/// The arrow or bar that a token is, or stands for. Dashes and slashes do not tell the puzzle.
fn telling_mark(token: JoinedToken) -> Option<Joiner> {
    match token {
        JoinedToken::Joiner { joiner: joiner @ (Joiner::Arrow | Joiner::Bar), .. } => Some(joiner),
        JoinedToken::Tile { .. } => Some(Joiner::Bar),
        _ => None,
    }
}

/// Refuses a bracketed list that a stray character kept from being taken for one.
fn refuse_broken_list(text: &str, start: usize) -> Result<(), Fault> {
    let data = &text[start..];
    let Some(offset) = LIST_MARKS.iter().filter_map(|mark| data.find(mark)).min() else {
        return Ok(());
    };
    Err(Fault::at(start + offset, list::BROKEN))
}

/// What the first tokens of a line are, without their text.
#[derive(Default)]
struct LinePattern {
    joiners: Vec<Joiner>,
    /// How many words touch a joiner. One of Unicode's dominoes counts as one.
    joined: usize,
    alone: usize,
    has_tile: bool,
    /// Whether two words have only a space between them.
    has_phrase: bool,
}

impl LinePattern {
    fn of(line: ContentLine) -> Self {
        let sample: Vec<JoinedToken> = tokens(line).take(SAMPLED_TOKENS).collect();
        let mut pattern = Self::default();
        for (index, token) in sample.iter().enumerate() {
            let around = &sample[index.saturating_sub(1)..sample.len().min(index + 2)];
            let touches_joiner = around.iter().any(|one| matches!(one, JoinedToken::Joiner { .. }));
            match token {
                JoinedToken::Word(_) if touches_joiner => pattern.joined += 1,
                JoinedToken::Word(_) => pattern.alone += 1,
                JoinedToken::Joiner { joiner, .. } => pattern.joiners.push(*joiner),
                JoinedToken::Tile { .. } => {
                    pattern.joined += 1;
                    pattern.has_tile = true;
                }
                JoinedToken::Break => {}
            }
        }
        pattern.has_phrase = sample
            .windows(2)
            .any(|two| matches!(two, [JoinedToken::Word(_), JoinedToken::Word(_)]));
        pattern
    }

    fn is_two_words(&self) -> bool {
        self.joined == 0 && self.alone == 2
    }

    /// Whether the line holds only pairs, with a joiner that `model` has too. Unicode's dominoes
    /// go with any model.
    fn is_all_pairs_like(&self, model: &Self) -> bool {
        let shares_joiner = self.joiners.iter().any(|joiner| model.joiners.contains(joiner));
        self.joined > 0 && self.alone == 0 && (self.has_tile || shares_joiner)
    }

    /// Whether the line is more like pairs with a loose ring than like a title with a hyphen. A
    /// title seldom has an arrow or a bar, and usually has a phrase.
    fn is_mostly_pairs(&self) -> bool {
        let has_arrow_or_bar =
            self.joiners.contains(&Joiner::Arrow) || self.joiners.contains(&Joiner::Bar);
        self.joined > 0 && (self.joined > 2 * self.alone || has_arrow_or_bar || !self.has_phrase)
    }
}
