//! The string that a row of k-mers spells, as a row that has a slot for each letter.
//!
//! The first k-mer of a run brings all its letters, and each later one adds its last. A run ends at
//! the gap in Hierholzer's row, and wherever a learner's k-mers do not overlap.

use super::role::Role;
use super::tile_row::{BREAK_MARK, ChainTile, TileRow, widest_of};

impl TileRow {
    /// How many letters each k-mer has.
    pub fn kmer_length(&self) -> usize {
        self.widest.chars().count()
    }

    /// Each letter is a copy of the tile that brought it, with the letter for its word. Only the
    /// last letter of a k-mer has its caption, but all the letters of a selected one are selected.
    pub fn letters(&self) -> Self {
        let first_at_end = self.tiles.len() - self.at_end;
        let mut letters = Vec::new();
        let mut letters_before_gap = 0;
        for place in 0..self.tiles.len() {
            self.spell(place, &mut letters);
            if place < first_at_end {
                letters_before_gap = letters.len();
            }
        }

        let whole_length = self.room + self.kmer_length().saturating_sub(1);
        let least_gap = self.gap().len().min(1);
        let every_letter = letters.iter().map(|letter| letter.word.clone());
        Self {
            style: self.style,
            room: whole_length.max(letters.len() + least_gap),
            at_end: letters.len() - letters_before_gap,
            widest: widest_of(every_letter.chain(self.widest.chars().map(String::from))),
            has_stack: self.has_stack,
            has_signs: self.has_signs,
            names: self.names.clone(),
            glossary: self.glossary.clone(),
            tiles: letters,
        }
    }

    /// For a row of [`Self::letters`], the slot in which each k-mer ends, from the left.
    pub fn kmer_ends(&self) -> impl Iterator<Item = usize> {
        let places = (0..self.tiles.len()).filter(|&place| !self.tiles[place].caption.is_empty());
        places.map(|place| self.slot(place))
    }

    /// Adds the letters that the tile at `place` brings.
    fn spell(&self, place: usize, letters: &mut Vec<ChainTile>) {
        let tile = &self.tiles[place];
        let length = tile.word.chars().count();
        let is_after_another = place > 0 && self.is_followed(place - 1);
        let mut shared = 0;
        if is_after_another && overlaps(&self.tiles[place - 1].word, &tile.word) {
            shared = length - 1;
        } else if is_after_another {
            letters.push(ChainTile { role: Role::Bad, ..letter_of(tile, BREAK_MARK) });
        }
        letters.extend(tile.word.chars().skip(shared).map(|letter| letter_of(tile, letter)));

        if let Some(last) = letters.last_mut() {
            last.caption.clone_from(&tile.caption);
        }
        if tile.is_selected {
            for letter in letters.iter_mut().rev().take(length) {
                letter.is_selected = true;
                letter.role = tile.role;
            }
        }
    }
}

fn letter_of(tile: &ChainTile, letter: char) -> ChainTile {
    ChainTile {
        word: letter.to_string(),
        caption: String::new(),
        is_selected: false,
        ..tile.clone()
    }
}

/// Whether `next` starts with all but the first letter of `kmer`, and adds one letter.
fn overlaps(kmer: &str, next: &str) -> bool {
    let mut next_letters = next.chars();
    next_letters.next_back();
    kmer.chars().skip(1).eq(next_letters)
}
