//! Checks the chain, or the "No solution", that answers a set of dominoes.

use std::sync::Arc;

use super::output::ProgramOutput;
use crate::dominoes::{DominoPuzzle, Dominoes, Placed, TileId, TileKind};
use crate::files::output::{EMPTY_CHAIN, NO_SOLUTION};
use crate::goal::Goal;
use crate::puzzle::{ChainFlaw, Checked, Flaw, Mistake, MistakeKind, PrintedAnswer};
use crate::words::excerpt;

/// A chain that was missed is quoted as far as this many tiles.
const TILES_QUOTED: usize = 8;

pub fn check_dominoes(puzzle: &Arc<DominoPuzzle>, output: &mut ProgramOutput) -> Checked {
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
        mistake.right_answer = Some(NO_SOLUTION);
    }
    checked
}

fn check_no_solution(puzzle: &Arc<DominoPuzzle>, output: &mut ProgramOutput) -> Option<Mistake> {
    let line = output.rest_of_line().unwrap_or_default();
    if line != NO_SOLUTION {
        let text = format!("expected \"{NO_SOLUTION}\" exactly, found \"{}\"", excerpt(&line));
        return Some(output.mistake(MistakeKind::Format, text));
    }
    let chain = puzzle.solve()?;
    let start = chain.into_iter().take(TILES_QUOTED).collect();
    let flaw = Flaw::InChain(puzzle.clone(), ChainFlaw::Missed { start });
    Some(output.mistake(MistakeKind::MissedChain, flaw))
}

/// Reads on past a wrong tile, so that the whole of the claimed chain can be shown.
fn check_chain(puzzle: &Arc<DominoPuzzle>, output: &mut ProgramOutput) -> Checked {
    let set = &puzzle.set;
    let in_chain = |flaw| Flaw::InChain(puzzle.clone(), flaw);
    let mut chain = ClaimedChain::new(puzzle);
    let mut first_mistake = None;
    while chain.tiles.len() < set.count() {
        let Some(word) = output.word() else {
            first_mistake.get_or_insert_with(|| output.missing(in_chain(chain.unlaid())));
            break;
        };
        let placed = match read_tile(set, word, output) {
            Ok(placed) => placed,
            Err(flaw) => {
                first_mistake.get_or_insert(output.mistake(MistakeKind::Format, in_chain(flaw)));
                break;
            }
        };
        if first_mistake.is_none()
            && let Some(flaw) = chain.objection_to(placed)
        {
            let mistake = output.mistake(MistakeKind::WrongTile, in_chain(flaw));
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
    fn objection_to(&self, placed: Placed) -> Option<ChainFlaw> {
        let set = &self.puzzle.set;
        let tile = placed.tile();
        let [left, right] = set.faces(placed);

        let first_line = self.laid_on_line[tile.index()];
        if first_line > 0 {
            return Some(ChainFlaw::UsedTwice { tile, first_line });
        }
        if placed.is_turned() && set.tile_kind == TileKind::OneWay {
            return Some(ChainFlaw::Turned { tile });
        }

        let end = self.tiles.last().map_or(left, |&last| set.right(last));
        if left != end {
            return Some(ChainFlaw::Misfit { placed, end });
        }

        let start = self.tiles.first().map_or(left, |&first| set.left(first));
        let is_last = self.tiles.len() + 1 == set.count();
        if self.puzzle.goal == Goal::Closed && is_last && right != start {
            return Some(ChainFlaw::NotClosed { last: placed, start });
        }
        None
    }

    fn unlaid(&self) -> ChainFlaw {
        let is_unlaid = |tile: &TileId| self.laid_on_line[tile.index()] == 0;
        ChainFlaw::Unlaid { tiles: self.puzzle.set.ids().filter(is_unlaid).collect() }
    }
}

/// Reads a tile's number from `word`, and its sign from the end of that word or from the next.
fn read_tile(set: &Dominoes, word: &str, output: &mut ProgramOutput) -> Result<Placed, ChainFlaw> {
    let after_digits = word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len());
    let (digits, attached) = word.split_at(after_digits);
    if digits.is_empty() {
        return Err(ChainFlaw::NotANumber { found: excerpt(word) });
    }
    let Some(number) = digits.parse().ok().filter(|number| (1..=set.count()).contains(number))
    else {
        return Err(ChainFlaw::NoSuchTile { number: excerpt(digits) });
    };

    let tile = TileId::at(number - 1);
    let sign = if attached.is_empty() { output.word_on_this_line() } else { Some(attached) };
    match sign {
        Some(sign @ ("+" | "-")) => Ok(Placed::new(tile, sign == "-")),
        Some(other) => Err(ChainFlaw::NotASign { tile, found: excerpt(other) }),
        None => Err(ChainFlaw::NoSign { tile }),
    }
}
