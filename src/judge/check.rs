//! Marks a program's output: any valid answer passes, and otherwise the first fault is named.

use std::collections::VecDeque;
use std::fmt;

use crate::dominoes::{Dominoes, Placed, TileId, bars};
use crate::files::Document;
use crate::files::judge::{NO_SOLUTION, rings_answer};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{RingSet, Rings};
use crate::words::{agree, count, excerpt, joined, named};

/// What the output says for one case, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Count(usize),
    Chain(Vec<Placed>),
    NoSolution,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub text: String,
    /// The place in a claimed chain of the tile at fault.
    pub tile: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub claim: Claim,
    pub mistake: Option<Mistake>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.text)
    }
}

/// The output's words with their line numbers.
struct Output<'a> {
    lines: std::str::Lines<'a>,
    /// The words of the current line that are still unread.
    words: VecDeque<&'a str>,
    line: usize,
}

impl<'a> Output<'a> {
    fn peek(&mut self) -> Option<&'a str> {
        while self.words.is_empty() {
            self.words.extend(self.lines.next()?.split_whitespace());
            self.line += 1;
        }
        self.words.front().copied()
    }

    fn word(&mut self) -> Option<&'a str> {
        self.peek().and_then(|_| self.words.pop_front())
    }

    fn rest_of_line(&mut self) -> Option<String> {
        self.peek().map(|_| joined(self.words.drain(..), " "))
    }

    fn mistake(&self, text: String) -> Option<Mistake> {
        Some(Mistake { line: self.line.max(1), text, tile: None })
    }

    fn missing(&self, text: String) -> Option<Mistake> {
        Some(Mistake { line: self.line + 1, text, tile: None })
    }

    fn extra(&mut self) -> Option<Mistake> {
        let extra = self.rest_of_line()?;
        self.mistake(format!("extra output after the last answer: \"{}\"", excerpt(&extra)))
    }
}

/// Marks each case in turn. Extra output counts against the last one.
pub fn mark<'a>(document: &'a Document, output: &'a str) -> impl Iterator<Item = Marked> + 'a {
    let mut output = Output { lines: output.lines(), words: VecDeque::new(), line: 0 };
    (1..).zip(&document.cases).map(move |(number, case)| {
        let mut marked = match &case.puzzle {
            Puzzle::Rings(rings) => mark_rings(rings, document.goal, number, &mut output),
            Puzzle::Dominoes(set) => mark_dominoes(set, document.goal, &mut output),
        };
        if number == document.cases.len() {
            marked.mistake = marked.mistake.or_else(|| output.extra());
        }
        marked
    })
}

pub fn first_mistake(document: &Document, output: &str) -> Option<Mistake> {
    match document.cases.is_empty() {
        true => Output { lines: output.lines(), words: VecDeque::new(), line: 0 }.extra(),
        false => mark(document, output).find_map(|marked| marked.mistake),
    }
}

fn mark_rings(rings: &Rings, goal: Goal, number: usize, output: &mut Output) -> Marked {
    let Some(line) = output.rest_of_line() else {
        let mistake =
            output.missing(format!("the output ends, but the line for Set {number} is missing"));
        return Marked { claim: Claim::Unreadable, mistake };
    };
    let parts =
        line.strip_prefix("Set ").and_then(|rest| rest.split_once(": Minimum links to open is "));
    let plain = |word: &str| word.parse::<usize>().ok().filter(|value| value.to_string() == word);
    let Some((label, Some(claimed))) = parts.map(|(label, claimed)| (label, plain(claimed))) else {
        let text =
            format!("expected \"{}\", found \"{}\"", rings_answer(number, "N"), excerpt(&line));
        return Marked { claim: Claim::Unreadable, mistake: output.mistake(text) };
    };
    let best = rings.smallest_set(goal).best;
    let fault = if plain(label) != Some(number) {
        Some(format!("the label says Set {}, but this is Set {number}", excerpt(label)))
    } else if claimed > best.len() {
        let enough = format!("{} {} enough", best.len(), agree(best.len(), "is", "are"));
        Some(format!(
            "Set {number}: {claimed} is too high; {enough}: open {}",
            named_in_full(rings, best)
        ))
    } else if claimed < best.len() {
        let fewest =
            format!("the fewest is {}, such as {}", best.len(), named_in_full(rings, best));
        Some(format!(
            "Set {number}: {claimed} is too low; no set of {} works, and {fewest}",
            count(claimed, "ring")
        ))
    } else {
        None
    };
    Marked { claim: Claim::Count(claimed), mistake: fault.and_then(|text| output.mistake(text)) }
}

fn named_in_full(rings: &Rings, set: RingSet) -> String {
    match rings.answer_for(set).open.as_slice() {
        open @ ([] | [_]) => named("ring", open),
        open => format!("rings {}", joined(open, ", ")),
    }
}

fn mark_dominoes(set: &Dominoes, goal: Goal, output: &mut Output) -> Marked {
    if output.peek().is_some_and(|word| word.to_lowercase().starts_with("no")) {
        let line = output.rest_of_line().unwrap_or_default();
        let fault = match set.solve(goal).as_deref() {
            _ if line != NO_SOLUTION => {
                Some(format!("expected \"{NO_SOLUTION}\" exactly, found \"{}\"", excerpt(&line)))
            }
            Some(chain) => {
                let more = if chain.len() > 8 { ", ..." } else { "" };
                Some(format!(
                    "\"{NO_SOLUTION}\" is wrong; a chain exists: {}{more}",
                    joined(chain.iter().take(8), ", ")
                ))
            }
            None => None,
        };
        return Marked {
            claim: Claim::NoSolution,
            mistake: fault.and_then(|text| output.mistake(text)),
        };
    }
    let (mut chain, mut mistake) = (Vec::<Placed>::new(), None);
    let mut laid_on_line = vec![0; set.count()];
    while chain.len() < set.count() {
        let placed = match read_tile(set, output) {
            Ok(Some(placed)) => placed,
            Ok(None) => {
                let missing =
                    named("tile", set.ids().filter(|tile| laid_on_line[tile.index()] == 0));
                let verb = agree(set.count() - chain.len(), "is", "are");
                mistake = mistake
                    .or(output.missing(format!("the output ends, but {missing} {verb} missing")));
                break;
            }
            Err(text) => {
                mistake = mistake.or(output.mistake(text));
                break;
            }
        };
        let earlier = std::mem::replace(&mut laid_on_line[placed.tile().index()], output.line);
        chain.push(placed);
        if mistake.is_none() {
            let fault = tile_fault(set, goal, &chain, earlier);
            mistake =
                fault.map(|text| Mistake { line: output.line, text, tile: Some(chain.len() - 1) });
        }
    }
    if let Some(mistake) = &mut mistake
        && set.solve(goal).is_none()
    {
        mistake.text += &format!("; the right answer is \"{NO_SOLUTION}\"");
    }
    Marked {
        claim: if chain.is_empty() { Claim::Unreadable } else { Claim::Chain(chain) },
        mistake,
    }
}

/// What is wrong with the last tile of `chain`, which was also laid on line `earlier` unless that is 0.
fn tile_fault(set: &Dominoes, goal: Goal, chain: &[Placed], earlier: usize) -> Option<String> {
    let (&placed, before) = chain.split_last()?;
    let (tile, left, right) = (placed.tile(), set.left(placed), set.right(placed));
    let (start, end) = (set.left(chain[0]), before.last().map_or(left, |&last| set.right(last)));
    if earlier > 0 {
        Some(format!("tile {tile} is used twice, first on line {earlier}"))
    } else if left != end {
        let turn = if right == end {
            format!(" (turned the other way, {} would fit)", bars([right, left]))
        } else {
            String::new()
        };
        Some(format!("tile {tile} starts with {left}, but the chain ends in {end}{turn}"))
    } else if goal == Goal::Closed && chain.len() == set.count() && right != start {
        Some(format!(
            "the loop does not close: tile {tile} ends in {right}, but the chain starts with {start}"
        ))
    } else {
        None
    }
}

fn read_tile(set: &Dominoes, output: &mut Output) -> Result<Option<Placed>, String> {
    let Some(word) = output.word() else { return Ok(None) };
    let (digits, attached) =
        word.split_at(word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len()));
    if digits.is_empty() {
        return Err(format!("expected a tile number, found \"{}\"", excerpt(word)));
    }
    let Some(number) = digits.parse().ok().filter(|number| (1..=set.count()).contains(number))
    else {
        return Err(format!(
            "there is no tile {}: the tiles are numbered 1 to {}",
            excerpt(digits),
            set.count()
        ));
    };
    let sign = if attached.is_empty() { output.words.pop_front() } else { Some(attached) };
    match sign {
        Some(sign @ ("+" | "-")) => Ok(Some(Placed::new(TileId::at(number - 1), sign == "-"))),
        Some(other) => {
            Err(format!("expected + or - after tile {number}, found \"{}\"", excerpt(other)))
        }
        None => Err(format!("tile {number} has no + or - after it")),
    }
}
