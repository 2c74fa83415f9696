//! Reads a long case of tiles on all the cores.
//!
//! The text is cut into blocks of rows. On the guess that each row is one tile, every block knows
//! where its tiles belong, and gets a parser of its own. A block is kept only if the guess was right
//! for it and for all before it. So whatever is unusual or wrong is left for the caller to read.

use super::cases::JudgeParser;
use crate::cores::run_in_parallel;
use crate::files::formats::lexer::Lexer;
use crate::puzzle::Pair;

/// Reading this much takes longer than starting a thread.
const BLOCK_BYTES: usize = 1 << 17;
/// The length of the longest usual row. It bounds how much text is cut up on a wrong guess.
const LONGEST_ROW: usize = "999999 999999\r\n".len();

/// Some whole rows of the text, with room for a tile from each.
struct RowBlock<'a, 'b> {
    rows: Lexer<'a>,
    tiles: &'b mut [Pair],
    /// The text after these rows.
    rest: Lexer<'a>,
    is_read: bool,
}

impl JudgeParser<'_> {
    /// Reads some of the first `tiles` as [`Self::fill`] would, and returns how many.
    pub fn fill_in_parallel(&mut self, tiles: &mut [Pair]) -> usize {
        let mut blocks = cut_into_blocks(self.lexer.clone(), tiles);
        if blocks.is_empty() {
            return 0;
        }
        run_in_parallel(blocks.iter_mut(), |block| {
            let mut parser = JudgeParser::new(block.rows.clone(), self.limits);
            let is_full = parser.fill(block.tiles) == Ok(block.tiles.len());
            let is_used_up = parser.lexer.next().is_none();
            block.is_read = is_full && is_used_up && parser.out_of_step.is_none();
        });

        let mut found = 0;
        for block in blocks.into_iter().take_while(|block| block.is_read) {
            found += block.tiles.len();
            self.lexer = block.rest;
        }
        found
    }
}

/// Cuts blocks from the start of the text, for as long as `tiles` has room for their rows.
fn cut_into_blocks<'a, 'b>(
    mut rest: Lexer<'a>,
    mut tiles: &'b mut [Pair],
) -> Vec<RowBlock<'a, 'b>> {
    let most_blocks = tiles.len() * LONGEST_ROW / BLOCK_BYTES;
    let mut blocks = Vec::new();
    while blocks.len() < most_blocks {
        let Some(rows) = rest.split_off_rows(BLOCK_BYTES) else { break };
        let Some(room) = tiles.split_off_mut(..rows.line_feeds_left()) else { break };
        blocks.push(RowBlock { rows, tiles: room, rest: rest.clone(), is_read: false });
    }
    blocks
}
