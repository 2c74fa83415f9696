//! Faces that were put down with a click, and that no tile has yet.
//!
//! A set of dominoes knows only the faces of its tiles. So these belong to the editor, and are not
//! saved, until a tile joins one to another face.

use std::collections::BTreeSet;

use crate::dominoes::Face;
use crate::files::{Limits, Point};
use crate::puzzle::Listing;

/// The highest face of a real set. The blank comes after it, and before any higher number.
const HIGHEST_USUAL_FACE: Face = 6;

#[derive(Default)]
pub struct LooseFaces {
    /// The oldest comes first.
    faces: Vec<LooseFace>,
    /// How many of the newest were put down since the last edit, and so are the next to be undone.
    undoable: usize,
}

#[derive(Clone, Copy)]
pub struct LooseFace {
    pub face: Face,
    pub at: Point,
}

impl LooseFaces {
    pub fn all(&self) -> &[LooseFace] {
        &self.faces
    }

    pub fn contains(&self, face: Face) -> bool {
        self.faces.iter().any(|loose| loose.face == face)
    }

    pub fn can_undo(&self) -> bool {
        self.undoable > 0
    }

    /// Puts down the first face that is free, unless none is.
    pub fn add(&mut self, listing: &Listing, at: Point) -> Option<Face> {
        let mut taken: BTreeSet<Face> = listing.vertices().into_iter().collect();
        taken.extend(listing.names.iter().map(|(face, _)| face));
        taken.extend(self.faces.iter().map(|loose| loose.face));

        let higher = HIGHEST_USUAL_FACE + 1..=Limits::EXPLORER.face;
        let mut numbers = (1..=HIGHEST_USUAL_FACE).chain([0]).chain(higher);
        let face = numbers.find(|face| !taken.contains(face))?;
        self.faces.push(LooseFace { face, at });
        self.undoable += 1;
        Some(face)
    }

    pub fn move_to(&mut self, face: Face, at: Point) {
        for loose in &mut self.faces {
            if loose.face == face {
                loose.at = at;
            }
        }
    }

    pub fn remove(&mut self, face: Face) {
        self.faces.retain(|loose| loose.face != face);
        self.undoable = self.undoable.saturating_sub(1);
    }

    pub fn undo(&mut self) {
        if let Some(newest) = self.faces.last() {
            self.remove(newest.face);
        }
    }

    /// Drops the faces that an edit has given a tile.
    pub fn follow_edit(&mut self, listing: &Listing) {
        let on_tiles = listing.vertices();
        self.faces.retain(|loose| !on_tiles.contains(&loose.face));
        self.undoable = 0;
    }
}
