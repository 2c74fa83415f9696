//! Checks a program's output: any valid answer passes, and otherwise the first fault is named.

use std::collections::VecDeque;
use std::fmt;

use crate::dominoes::{DominoPuzzle, Dominoes, Placed, TileId};
use crate::files::output::{EMPTY_CHAIN, NO_SOLUTION, rings_answer};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{RingPuzzle, RingSet, Rings};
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
pub struct Checked {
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
    fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), words: VecDeque::new(), line: 0 }
    }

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

/// Checks each case in turn. Extra output counts against the last one. `solve` gives a smallest
/// set for the ring case with that number, or a reason to give up.
pub fn check<E>(
    puzzles: impl IntoIterator<Item = Puzzle>,
    output: &str,
    mut solve: impl FnMut(usize, &RingPuzzle) -> Result<RingSet, E>,
) -> impl Iterator<Item = Result<Checked, E>> {
    let (mut output, mut puzzles) = (Output::new(output), (1..).zip(puzzles).peekable());
    std::iter::from_fn(move || {
        let checked = match puzzles.next()? {
            (number, Puzzle::Rings(puzzle)) => {
                check_rings(&puzzle.rings, number, &mut output, || solve(number, &puzzle))
            }
            (_, Puzzle::Dominoes(puzzle)) => Ok(check_dominoes(&puzzle, &mut output)),
        };
        let is_last = puzzles.peek().is_none();
        Some(checked.map(|Checked { claim, mistake }| Checked {
            claim,
            mistake: mistake.or_else(|| is_last.then(|| output.extra())?),
        }))
    })
}

/// What is wrong with an output for an input that has no cases.
pub fn extra_output(output: &str) -> Option<Mistake> {
    Output::new(output).extra()
}

fn check_rings<E>(
    rings: &Rings,
    number: usize,
    output: &mut Output,
    solve: impl FnOnce() -> Result<RingSet, E>,
) -> Result<Checked, E> {
    let Some(line) = output.rest_of_line() else {
        let mistake =
            output.missing(format!("the output ends, but the line for Set {number} is missing"));
        return Ok(Checked { claim: Claim::Unreadable, mistake });
    };
    let parts =
        line.strip_prefix("Set ").and_then(|rest| rest.split_once(": Minimum links to open is "));
    let plain = |word: &str| word.parse::<usize>().ok().filter(|value| value.to_string() == word);
    let Some((label, Some(claimed))) = parts.map(|(label, claimed)| (label, plain(claimed))) else {
        let text =
            format!("expected \"{}\", found \"{}\"", rings_answer(number, "N"), excerpt(&line));
        return Ok(Checked { claim: Claim::Unreadable, mistake: output.mistake(text) });
    };
    let best = solve()?;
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
    Ok(Checked {
        claim: Claim::Count(claimed),
        mistake: fault.and_then(|text| output.mistake(text)),
    })
}

fn named_in_full(rings: &Rings, set: RingSet) -> String {
    if set.len() < 2 {
        rings.named(set)
    } else {
        format!("rings {}", joined(rings.labels(set), ", "))
    }
}

fn check_dominoes(puzzle: &DominoPuzzle, output: &mut Output) -> Checked {
    let set = &puzzle.set;
    if set.count() == 0 && output.peek().is_some() && joined(&output.words, " ") == EMPTY_CHAIN {
        output.words.clear();
    }
    if output.peek().is_some_and(|word| word.to_lowercase().starts_with("no")) {
        let line = output.rest_of_line().unwrap_or_default();
        let fault = match puzzle.solve().as_deref() {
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
        return Checked {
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
            let fault = tile_fault(puzzle, &chain, earlier);
            mistake =
                fault.map(|text| Mistake { line: output.line, text, tile: Some(chain.len() - 1) });
        }
    }
    if let Some(mistake) = &mut mistake
        && puzzle.solve().is_none()
    {
        mistake.text += &format!("; the right answer is \"{NO_SOLUTION}\"");
    }
    Checked {
        claim: if chain.is_empty() { Claim::Unreadable } else { Claim::Chain(chain) },
        mistake,
    }
}

/// What is wrong with the last tile of `chain`, which was also laid on line `earlier` unless that is 0.
fn tile_fault(puzzle: &DominoPuzzle, chain: &[Placed], earlier: usize) -> Option<String> {
    let set = &puzzle.set;
    let (&placed, before) = chain.split_last()?;
    let (tile, left, right) = (placed.tile(), set.left(placed), set.right(placed));
    let (start, end) = (set.left(chain[0]), before.last().map_or(left, |&last| set.right(last)));
    if earlier > 0 {
        Some(format!("tile {tile} is used twice, first on line {earlier}"))
    } else if left != end {
        let turn = if right == end {
            format!(" (turned the other way, {} would fit)", set.bars([right, left]))
        } else {
            String::new()
        };
        Some(format!(
            "tile {tile} starts with {}, but the chain ends in {}{turn}",
            set.label(left),
            set.label(end)
        ))
    } else if puzzle.goal == Goal::Closed && chain.len() == set.count() && right != start {
        Some(format!(
            "the loop does not close: tile {tile} ends in {}, but the chain starts with {}",
            set.label(right),
            set.label(start)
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
