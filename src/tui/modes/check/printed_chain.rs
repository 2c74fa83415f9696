//! The chain that a program printed, with its first fault marked.

use std::sync::Arc;

use crate::dominoes::{DominoPuzzle, DominoScene, Placed};
use crate::figure::{Chain, Role, TileRow};
use crate::puzzle::{Checked, PrintedAnswer, Puzzle, Scene};
use crate::search::Pick;

pub struct PrintedChain<'a> {
    puzzle: &'a Arc<DominoPuzzle>,
    tiles: &'a [Placed],
    /// The place among them of the first tile that is wrong.
    fault: Option<usize>,
}

impl<'a> PrintedChain<'a> {
    /// There is none for rings, or if the program printed anything but a chain.
    pub fn of(checked: &'a Checked, puzzle: &'a Puzzle) -> Option<Self> {
        match (puzzle, &checked.printed) {
            (Puzzle::Dominoes(puzzle), PrintedAnswer::Chain(tiles)) => {
                let fault = checked.mistake.as_ref().and_then(|mistake| mistake.tile);
                Some(Self { puzzle, tiles, fault })
            }
            _ => None,
        }
    }

    /// The tiles as far as the fault.
    pub fn scene(&self) -> Scene {
        Scene::Dominoes(self.puzzle.clone(), DominoScene::of_printed(self.tiles, self.fault))
    }

    /// All the tiles in a row.
    pub fn row(&self, selected: Option<Pick>) -> Chain {
        let mut row = TileRow::new(&self.puzzle.set, self.tiles, selected);
        if let Some(place) = self.fault {
            let tile = &mut row.tiles[place];
            tile.role = Role::Bad;
            tile.is_selected = true;
            tile.caption.push('!');
        }
        Chain::Tiles(row)
    }
}
