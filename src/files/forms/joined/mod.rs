//! Pairs with a mark between their ends: `1->2->3`, `1|2`, `A-B`, `1/2`, and Unicode's dominoes.
//!
//! Such a mark is called a joiner. A word that no joiner touches is a loose ring.

mod parser;
mod pattern;
mod tokens;

use self::parser::JoinedParser;
use self::pattern::LinePattern;
pub use self::pattern::{has_joiner, is_all_pairs, is_all_pairs_like, is_mostly_pairs};
use self::tokens::{JoinedToken, Joiner, tokens};
use super::advice::USE_PAIRS;
use super::builder::ListingBuilder;
use super::lines::{ContentLine, lines};
use crate::files::error::{Doubt, Fault};
use crate::puzzle::Kind;

/// These stand at the start of a bracketed list of pairs, or between two of its pairs.
const LIST_MARKS: [&str; 4] = ["[[", "[(", "], [", "), ("];

/// Adds the pairs and loose rings from the offset `start` on to `builder`.
pub fn read<'a>(
    text: &'a str,
    start: usize,
    builder: &mut ListingBuilder<'a>,
) -> Result<Doubt, Fault> {
    if let Some(kind) = lines(text, start).find_map(marked_kind) {
        builder.kind = Some(kind);
    }
    let mut parser = JoinedParser::new(builder);
    for line in lines(text, start) {
        parser.read_line(line)?;
    }
    parser.finish_chain()?;
    if !parser.has_loose_ring {
        return Ok(None);
    }

    // Loose rings may be what is left of another form. Arrows show that this form was meant.
    if !text.contains("->") {
        refuse_broken_list(text, start)?;
        if let Some(doubt) = doubt_unjoined_pair(text, start) {
            return Ok(Some(doubt));
        }
    }
    check_for_adjacency_list(text, start, builder)
}

/// The puzzle that a line's marks belong to, if they say: arrows link rings, and bars make tiles.
fn marked_kind(line: ContentLine) -> Option<Kind> {
    tokens(line).find_map(|token| match token {
        JoinedToken::Joiner { joiner: Joiner::Arrow, .. } => Some(Kind::Rings),
        JoinedToken::Joiner { joiner: Joiner::Bar, .. } | JoinedToken::Tile { .. } => {
            Some(Kind::Dominoes)
        }
        _ => None,
    })
}

/// Refuses a bracketed list that a stray character kept from being detected as one.
fn refuse_broken_list(text: &str, start: usize) -> Result<(), Fault> {
    let data = &text[start..];
    let Some(offset) = LIST_MARKS.iter().filter_map(|mark| data.find(mark)).min() else {
        return Ok(());
    };
    let cause =
        "this looks like a list of pairs, but something before it or in it is no part of one";
    Err(Fault::at(start + offset, cause))
}

/// Doubts the first line that is two words with no joiner between them.
fn doubt_unjoined_pair(text: &str, start: usize) -> Doubt {
    let line = lines(text, start).find(|line| LinePattern::of(line.text).is_two_words())?;
    let cause = "these were read as two loose rings; if they are a pair, put - between them";
    Some(Fault::at(line.at, cause))
}

/// Checks for several lines that all read like `1 -> 2 3 4`. Those are refused if they have names,
/// and only doubted if they are all numbers.
fn check_for_adjacency_list(
    text: &str,
    start: usize,
    builder: &ListingBuilder,
) -> Result<Doubt, Fault> {
    let has_several_lines = lines(text, start).nth(1).is_some();
    let lists_neighbours = |line: ContentLine| LinePattern::of(line.text).lists_neighbours();
    if !has_several_lines || !lines(text, start).all(lists_neighbours) {
        return Ok(None);
    }
    let fault = |outcome: &str| {
        Fault::at(start, format!("this looks like an adjacency list, {outcome}; {USE_PAIRS}"))
    };
    let has_names = builder.words().iter().any(|counted| !counted.word.is_number());
    if has_names {
        return Err(fault("which is not read"));
    }
    let outcome =
        "but only the first ring after each arrow was linked, and the others read as loose";
    Ok(Some(fault(outcome)))
}
