//! Checks the chain, or the "No solution", that answers a set of dominoes.

use super::output::ProgramOutput;
use crate::dominoes::{DominoPuzzle, Dominoes, Placed, TileId};
use crate::files::output::{EMPTY_CHAIN, NO_SOLUTION};
use crate::goal::Goal;
use crate::puzzle::{Checked, Mistake, MistakeKind, PrintedAnswer};
use crate::words::{agree, excerpt, joined, named};

/// A chain that was missed is quoted as far as this many tiles.
const TILES_QUOTED: usize = 8;

pub fn check_dominoes(puzzle: &DominoPuzzle, output: &mut ProgramOutput) -> Checked {
    if puzzle.set.count() == 0 {
        output.skip_line_if(EMPTY_CHAIN);
    }
    let first_word = output.peek().unwrap_or_default();
    if first_word.to_lowercase().starts_with("no") {
        return Checked {
            printed: PrintedAnswer::NoSolution,
            mistake: check_no_solution(puzzle, output),
        };
    }

    let mut checked = check_chain(puzzle, output);
    if let Some(mistake) = &mut checked.mistake
        && puzzle.solve().is_none()
    {
        mistake.text += &format!("; the right answer is \"{NO_SOLUTION}\"");
    }
    checked
}

fn check_no_solution(puzzle: &DominoPuzzle, output: &mut ProgramOutput) -> Option<Mistake> {
    let line = output.rest_of_line().unwrap_or_default();
    if line != NO_SOLUTION {
        let text = format!("expected \"{NO_SOLUTION}\" exactly, found \"{}\"", excerpt(&line));
        return Some(output.mistake(MistakeKind::Format, text));
    }
    let chain = puzzle.solve()?;
    let start = joined(chain.iter().take(TILES_QUOTED), ", ");
    let more = if chain.len() > TILES_QUOTED { ", ..." } else { "" };
    let text = format!("\"{NO_SOLUTION}\" is wrong; a chain exists: {start}{more}");
    Some(output.mistake(MistakeKind::MissedChain, text))
}

/// Reads on past a wrong tile, so that the whole of the claimed chain can be shown.
fn check_chain(puzzle: &DominoPuzzle, output: &mut ProgramOutput) -> Checked {
    let set = &puzzle.set;
    let mut chain = ClaimedChain::new(puzzle);
    let mut first_mistake = None;
    while chain.tiles.len() < set.count() {
        let Some(word) = output.word() else {
            first_mistake.get_or_insert_with(|| output.missing(chain.what_is_missing()));
            break;
        };
        let placed = match read_tile(set, word, output) {
            Ok(placed) => placed,
            Err(text) => {
                first_mistake.get_or_insert(output.mistake(MistakeKind::Format, text));
                break;
            }
        };
        if first_mistake.is_none()
            && let Some(text) = chain.objection_to(placed)
        {
            let mistake = output.mistake(MistakeKind::WrongTile, text);
            first_mistake = Some(Mistake { tile: Some(chain.tiles.len()), ..mistake });
        }
        chain.push(placed, output.line());
    }
    let printed = if chain.tiles.is_empty() {
        PrintedAnswer::Unreadable
    } else {
        PrintedAnswer::Chain(chain.tiles)
    };
    Checked { printed, mistake: first_mistake }
}

/// The tiles that an output has laid so far.
struct ClaimedChain<'a> {
    puzzle: &'a DominoPuzzle,
    tiles: Vec<Placed>,
    /// For each tile of the set, the line of the output that laid it, or 0 if none has.
    laid_on_line: Vec<usize>,
}

impl<'a> ClaimedChain<'a> {
    fn new(puzzle: &'a DominoPuzzle) -> Self {
        Self { puzzle, tiles: Vec::new(), laid_on_line: vec![0; puzzle.set.count()] }
    }

    fn push(&mut self, placed: Placed, line: usize) {
        self.tiles.push(placed);
        self.laid_on_line[placed.tile().index()] = line;
    }

    /// What is wrong with laying this tile next, if anything is.
    fn objection_to(&self, placed: Placed) -> Option<String> {
        let set = &self.puzzle.set;
        let tile = placed.tile();
        let left = set.left(placed);
        let right = set.right(placed);

        let earlier_line = self.laid_on_line[tile.index()];
        if earlier_line > 0 {
            return Some(format!("tile {tile} is used twice, first on line {earlier_line}"));
        }

        let end = self.tiles.last().map_or(left, |&last| set.right(last));
        if left != end {
            let mut text = format!(
                "tile {tile} starts with {}, but the chain ends in {}",
                set.label(left),
                set.label(end)
            );
            if right == end {
                text += &format!(" (turned the other way, {} would fit)", set.bars([right, left]));
            }
            return Some(text);
        }

        let start = self.tiles.first().map_or(left, |&first| set.left(first));
        let is_last = self.tiles.len() + 1 == set.count();
        if self.puzzle.goal == Goal::Closed && is_last && right != start {
            return Some(format!(
                "the loop does not close: tile {tile} ends in {}, but the chain starts with {}",
                set.label(right),
                set.label(start)
            ));
        }
        None
    }

    fn what_is_missing(&self) -> String {
        let set = &self.puzzle.set;
        let unlaid = named("tile", set.ids().filter(|tile| self.laid_on_line[tile.index()] == 0));
        let verb = agree(set.count() - self.tiles.len(), "is", "are");
        format!("the output ends, but {unlaid} {verb} missing")
    }
}

/// Reads a tile's number from `word`, and its sign from the end of that word or from the next.
fn read_tile(set: &Dominoes, word: &str, output: &mut ProgramOutput) -> Result<Placed, String> {
    let after_digits = word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len());
    let (digits, attached) = word.split_at(after_digits);
    if digits.is_empty() {
        return Err(format!("expected a tile number, found \"{}\"", excerpt(word)));
    }
    let tiles = set.count();
    let Some(number) = digits.parse().ok().filter(|number| (1..=tiles).contains(number)) else {
        let number = excerpt(digits);
        return Err(format!("there is no tile {number}: the tiles are numbered 1 to {tiles}"));
    };

    let sign = if attached.is_empty() { output.word_on_this_line() } else { Some(attached) };
    match sign {
        Some(sign @ ("+" | "-")) => Ok(Placed::new(TileId::at(number - 1), sign == "-")),
        Some(other) => {
            Err(format!("expected + or - after tile {number}, found \"{}\"", excerpt(other)))
        }
        None => Err(format!("tile {number} has no + or - after it")),
    }
}
