//! Pairs with a mark between their ends: `1->2->3`, `1|2`, `A-B`, `1/2`, and Unicode's dominoes.

use super::graph::{Graph, Word};
use super::lexer::{is_minus, is_separator};
use super::lines::{Line, label_length, lines};
use super::{Doubt, USE_PAIRS};
use crate::files::error::Fault;
use crate::puzzle::Kind;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Joiner {
    Arrow,
    Bar,
    Dash,
    Slash,
}

#[derive(Clone, Debug)]
enum Token<'a> {
    Word(Word<'a>),
    Joiner(usize, Joiner),
    Tile(usize, [u32; 2]),
    /// A comma, a bracket or the like, which sets a loose ring apart.
    Break,
}

/// The faces of one of Unicode's dominoes, lying or standing.
fn tile(letter: char) -> Option<[u32; 2]> {
    let index = [0x1f031, 0x1f063]
        .into_iter()
        .find_map(|first| u32::from(letter).checked_sub(first).filter(|&index| index < 49))?;
    Some([index / 7, index % 7])
}

pub fn is_joiner(letter: char) -> bool {
    is_minus(letter) || "|/→".contains(letter) || tile(letter).is_some()
}

pub fn has_joiner(text: &str) -> bool {
    lines(text, 0).any(|line| line.text.contains(is_joiner))
}

fn is_gap(letter: char) -> bool {
    is_separator(letter) || "[]()\u{fe0e}\u{fe0f}".contains(letter)
}

/// The joiner that `rest` starts with, and its length.
fn joiner(rest: &str) -> Option<(Joiner, usize)> {
    let dashes = rest.len() - rest.trim_start_matches(is_minus).len();
    Some(match rest.chars().next()? {
        '|' => (Joiner::Bar, 1),
        '/' => (Joiner::Slash, 1),
        '→' => (Joiner::Arrow, '→'.len_utf8()),
        _ if rest.starts_with("<->") => (Joiner::Dash, 3),
        _ if dashes > 0 && rest[dashes..].starts_with('>') => (Joiner::Arrow, dashes + 1),
        _ if dashes > 0 => (Joiner::Dash, dashes),
        _ => return None,
    })
}

fn tokens(line: Line<'_>) -> impl Iterator<Item = Token<'_>> {
    let (mut offset, mut follows_joiner, mut is_in_cell) = (label_length(line.text), false, false);
    std::iter::from_fn(move || {
        let before = &line.text[..offset];
        let rest = line.text[offset..].trim_start();
        let (letter, at) = (rest.chars().next()?, line.at + line.text.len() - rest.len());
        let word_end = |text: &str| {
            let ends = |&(at, letter): &(usize, char)| {
                is_gap(letter) || is_joiner(letter) || text[at..].starts_with("<->")
            };
            text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
        };
        let quoted = rest
            .strip_prefix('"')
            .filter(|_| !is_in_cell)
            .and_then(|inside| inside.split_once('"'));
        // A spreadsheet quotes whole pairs, and those quotes change nothing.
        let name = quoted.filter(|(name, after)| {
            !name.is_empty()
                && (follows_joiner
                    || joiner(after.trim_start()).is_some()
                    || !name.contains(is_joiner))
        });
        let is_negative = is_minus(letter)
            && rest[letter.len_utf8()..].starts_with(|next: char| next.is_ascii_digit())
            && (follows_joiner || before.is_empty() || offset + rest.len() < line.text.len());
        let (token, length) = match (name, joiner(rest), tile(letter)) {
            (Some((name, _)), ..) => {
                (Token::Word(Word { is_quoted: true, ..Word::bare(at, name) }), name.len() + 2)
            }
            _ if is_negative => {
                let length = letter.len_utf8() + word_end(&rest[letter.len_utf8()..]);
                (Token::Word(Word::bare(at, &rest[..length])), length)
            }
            (_, Some((joiner, length)), _) => (Token::Joiner(at, joiner), length),
            (.., Some(faces)) => (Token::Tile(at, faces), letter.len_utf8()),
            _ if is_gap(letter) => {
                is_in_cell ^= letter == '"';
                (Token::Break, letter.len_utf8())
            }
            _ => (Token::Word(Word::bare(at, &rest[..word_end(rest)])), word_end(rest)),
        };
        (offset, follows_joiner) = (at - line.at + length, matches!(token, Token::Joiner(..)));
        Some(token)
    })
}

/// The first tokens of a line, as `w` for a word, `t` for a tile, `,` for a break and else the joiner.
fn pattern(text: &str) -> String {
    let letter = |token| match token {
        Token::Word(_) => 'w',
        Token::Tile(..) => 't',
        Token::Break => ',',
        Token::Joiner(_, joiner) => ['>', '|', '-', '/'][joiner as usize],
    };
    tokens(Line { at: 0, text }).take(200).map(letter).collect()
}

/// How many words of a pattern are joined to another, and how many stand alone.
fn census(pattern: &str) -> [usize; 2] {
    let padded = format!(",{pattern},");
    let words = padded.as_bytes().windows(3).filter(|three| b"wt".contains(&three[1]));
    let is_joined = |three: &[u8]| {
        three[1] == b't' || [three[0], three[2]].iter().any(|mark| b">|-/".contains(mark))
    };
    let joined = words.clone().filter(|three| is_joined(three)).count();
    [joined, words.count() - joined]
}

/// Whether a line holds only pairs, joined as those of the line `like` are.
pub fn is_all_pairs(line: &str, like: Option<&str>) -> bool {
    let own = pattern(line);
    let shares_joiner = |like: &str| {
        own.contains('t')
            || pattern(like).contains(|mark| ">|-/".contains(mark) && own.contains(mark))
    };
    matches!(census(&own), [joined, 0] if joined > 0) && like.is_none_or(shares_joiner)
}

/// Whether a line is more like pairs with a loose ring than like a title with a hyphen.
pub fn is_mostly_pairs(line: &str) -> bool {
    let own = pattern(line);
    let [joined, alone] = census(&own);
    joined > 2 * alone || joined > 0 && (own.contains(['>', '|']) || !own.contains("ww"))
}

/// The puzzle that a line's marks belong to, if they say.
fn kind_of(line: Line) -> Option<Kind> {
    tokens(line).find_map(|token| match token {
        Token::Joiner(_, Joiner::Arrow) => Some(Kind::Rings),
        Token::Joiner(_, Joiner::Bar) | Token::Tile(..) => Some(Kind::Dominoes),
        _ => None,
    })
}

/// `New York - Boston`: one joiner with space around it, on a line of its own.
fn spaced_pair(line: Line<'_>) -> Option<[Word<'_>; 2]> {
    let (left, right) = [" - ", " -- ", " -> ", " | ", " – ", " → "]
        .iter()
        .find_map(|mark| line.text.split_once(mark))?;
    let is_name = |side: &str| {
        let has_marks = side
            .contains(|letter: char| letter != ' ' && is_gap(letter) || letter == ':')
            || side.split(' ').any(|word| word.starts_with(is_joiner))
            || side.trim().contains(' ') && side.contains(is_joiner);
        side.starts_with(char::is_alphabetic) && !has_marks
    };
    let (left, right) = (left.trim(), right.trim());
    (is_name(left) && is_name(right)).then(|| {
        [Word::bare(line.at, left), Word::bare(line.at + line.text.len() - right.len(), right)]
    })
}

/// The words that joiners tie together so far.
struct Run<'a> {
    last: Word<'a>,
    id: u32,
    length: usize,
    /// Whether only a space parts it from the word before.
    is_crowded: bool,
}

struct Parser<'a, 'g> {
    graph: &'g mut Graph<'a>,
    run: Option<Run<'a>>,
    joiner: Option<(usize, Joiner)>,
    has_loose_ring: bool,
}

impl<'a> Parser<'a, '_> {
    fn end_run(&mut self, is_crowded: bool) -> Result<(), Fault> {
        let Some(Run { last, length: 1, is_crowded: before, .. }) = self.run.take() else {
            return Ok(());
        };
        self.has_loose_ring = true;
        let cause = match (self.graph.kind, last.number()) {
            (_, None)
                if !last.is_quoted
                    && (before || is_crowded)
                    && last.text.contains(char::is_alphabetic) =>
            {
                format!(
                    "\"{}\" could be part of a name, or stand alone: put a name with spaces in double quotes, and a comma before a loose ring",
                    excerpt(&last.text)
                )
            }
            (Some(Kind::Dominoes), _) => {
                "this face has no other half: write a tile as 1|2".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Fault::at(last.at, cause))
    }

    fn word(&mut self, word: Word<'a>) -> Result<(), Fault> {
        let id = self.graph.vertex(word.clone())?;
        let is_crowded = self.run.is_some();
        let length = match (self.joiner.take(), &self.run) {
            (Some((_, joiner)), Some(run)) => {
                if run.length > 1
                    && (self.graph.kind == Some(Kind::Dominoes) || joiner == Joiner::Slash)
                {
                    return Err(Fault::at(word.at, "a tile has two faces, and this is a third"));
                }
                self.graph.link(run.last.at, [run.id, id])?;
                run.length + 1
            }
            _ => self.end_run(true).map(|()| 1)?,
        };
        self.run = Some(Run { last: word, id, length, is_crowded });
        Ok(())
    }

    fn token(&mut self, token: Token<'a>) -> Result<(), Fault> {
        match (token, self.graph.kind) {
            (Token::Word(word), _) => self.word(word),
            (Token::Joiner(at, Joiner::Bar) | Token::Tile(at, _), Some(Kind::Rings)) => {
                Err(Fault::at(at, "this marks a domino, but these are rings"))
            }
            (Token::Joiner(at, Joiner::Arrow), Some(Kind::Dominoes)) => {
                Err(Fault::at(at, "an arrow links rings, but these are dominoes"))
            }
            (Token::Joiner(at, _), _) if self.run.is_none() || self.joiner.is_some() => {
                Err(Fault::at(at, "a number or a name must come before this mark"))
            }
            (Token::Joiner(at, joiner), _) => {
                self.joiner = Some((at, joiner));
                Ok(())
            }
            (Token::Tile(at, faces), _) => {
                self.end()?;
                let [a, b] = faces.map(|face| Word::bare(at, face.to_string()));
                self.graph.pair(a, b)
            }
            (Token::Break, _) if self.joiner.is_some() => Ok(()),
            (Token::Break, _) => self.end_run(false),
        }
    }

    fn end(&mut self) -> Result<(), Fault> {
        match self.joiner {
            Some((at, _)) => Err(Fault::at(at, "a number must follow this mark")),
            None => self.end_run(false),
        }
    }
}

pub fn read<'a>(text: &'a str, start: usize, graph: &mut Graph<'a>) -> Result<Doubt, Fault> {
    graph.kind = lines(text, start).find_map(kind_of).or(graph.kind);
    let mut parser = Parser { graph, run: None, joiner: None, has_loose_ring: false };
    for line in lines(text, start) {
        // A long chain may be broken before or after a joiner.
        if joiner(line.text).is_none() {
            parser.token(Token::Break)?;
        }
        match spaced_pair(line).filter(|_| parser.joiner.is_none()) {
            Some([a, b]) => parser.graph.pair(a, b)?,
            None => tokens(line).try_for_each(|token| parser.token(token))?,
        }
    }
    parser.end()?;
    let is_unjoined_pair = |line: &Line| pattern(line.text).replace(',', "") == "ww";
    let could_be_mistyped = parser.has_loose_ring && !text.contains("->");
    if let Some(at) = ["[[", "[(", "], [", "), ("]
        .iter()
        .filter_map(|mark| text[start..].find(mark))
        .min()
        .filter(|_| could_be_mistyped)
    {
        return Err(Fault::at(
            start + at,
            "this looks like a list of pairs, but something before it or in it is no part of one",
        ));
    }
    if let Some(line) =
        could_be_mistyped.then(|| lines(text, start).find(is_unjoined_pair)).flatten()
    {
        return Ok(Some(Fault::at(
            line.at,
            "these were read as two loose rings; if they are a pair, put - between them",
        )));
    }
    let lists = |line: Line| {
        pattern(line.text)
            .replace(',', "")
            .strip_prefix("w>")
            .is_some_and(|rest| !rest.contains('>'))
    };
    if !parser.has_loose_ring
        || lines(text, start).nth(1).is_none()
        || !lines(text, start).all(lists)
    {
        return Ok(None);
    }
    let is_named = parser.graph.seen().0.iter().any(|(word, _)| word.number().is_none());
    let doubt = |outcome| {
        Fault::at(start, format!("this looks like an adjacency list, {outcome}; {USE_PAIRS}"))
    };
    match is_named {
        true => Err(doubt("which is not read")),
        false => Ok(Some(doubt(
            "but only the first ring after each arrow was linked, and the others read as loose",
        ))),
    }
}
