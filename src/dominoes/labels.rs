//! The words or k-mers that tiles stand for, and the text that a chain of them makes.

use std::sync::Arc;

use super::puzzle::{Dominoes, Placed, TileId};
use crate::words::joined;

/// What the tiles of a set stand for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum TileLabels {
    /// A tile is only its two faces.
    #[default]
    None,
    /// A word for each tile, in order. A tile that is past the end, or whose word is empty, has
    /// none.
    Words(Arc<Vec<String>>),
    /// Each tile is a k-mer, and its faces are named for all but its last letter and all but its
    /// first. So the k-mers need no memory of their own.
    Kmers,
}

impl TileLabels {
    /// Keeps the words in step with their tiles when the one at `index` is removed.
    pub fn remove(&mut self, index: usize) {
        if let Self::Words(words) = self
            && index < words.len()
        {
            Arc::make_mut(words).remove(index);
        }
    }

    /// Takes the word from the tile at `index`, whose faces no longer match it.
    pub fn clear(&mut self, index: usize) {
        if let Self::Words(words) = self
            && index < words.len()
        {
            Arc::make_mut(words)[index].clear();
        }
    }
}

impl Dominoes {
    /// The word or k-mer of a tile, exactly as it was given.
    pub(crate) fn word(&self, tile: TileId) -> Option<String> {
        match &self.labels {
            TileLabels::None => None,
            TileLabels::Words(words) => {
                words.get(tile.index()).filter(|word| !word.is_empty()).cloned()
            }
            TileLabels::Kmers => self.spelled(&[Placed::new(tile, false)]),
        }
    }

    /// The string that a line of k-mers spells. There is none if the tiles are not k-mers, or if an
    /// edit has left one whose faces do not overlap.
    pub(crate) fn spelled(&self, line: &[Placed]) -> Option<String> {
        if self.labels != TileLabels::Kmers {
            return None;
        }
        let mut prefix = self.names.get(self.left(*line.first()?))?;
        let mut text = prefix.to_owned();
        for &placed in line {
            let suffix = self.names.get(self.right(placed))?;
            text.push(letter_added(prefix, suffix)?);
            prefix = suffix;
        }
        Some(text)
    }

    /// A line as its user thinks of it: its words in order, or the string that its k-mers spell.
    pub(crate) fn reading(&self, line: &[Placed]) -> Option<String> {
        if self.labels == TileLabels::Kmers || line.is_empty() {
            return self.spelled(line);
        }
        let words: Option<Vec<String>> =
            line.iter().map(|placed| self.word(placed.tile())).collect();
        Some(joined(words?, " "))
    }
}

/// The last letter of `suffix`, if the rest of it is `prefix` without its first letter.
fn letter_added(prefix: &str, suffix: &str) -> Option<char> {
    let mut prefix_letters = prefix.chars();
    let mut suffix_letters = suffix.chars();
    prefix_letters.next()?;
    let added = suffix_letters.next_back()?;
    if prefix_letters.as_str() == suffix_letters.as_str() { Some(added) } else { None }
}
