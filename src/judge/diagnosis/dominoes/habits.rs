//! The choices that programs make where the puzzle leaves them free, or seems to.

use std::cmp::Reverse;

use super::probe::DominoProbe;
use crate::dominoes::{Dominoes, Face, Placed, TileId};
use crate::puzzle::Pair;

/// Where a program starts when it does not look for an odd face, or finds none.
#[derive(Clone, Copy)]
pub struct StartRule {
    pub name: &'static str,
    /// The faces that it tries.
    pub faces: fn(&[Pair]) -> Vec<Face>,
}

/// These rules pick one face that the tiles have.
const USED_FACE_RULES: [StartRule; 6] = [
    StartRule { name: "the first tile's first face", faces: |tiles| vec![tiles[0][0]] },
    StartRule { name: "the lowest face", faces: lowest_face },
    StartRule { name: "the highest face", faces: highest_face },
    StartRule { name: "the first tile's second face", faces: |tiles| vec![tiles[0][1]] },
    StartRule { name: "the last tile's first face", faces: |tiles| vec![last_tile(tiles)[0]] },
    StartRule { name: "the last tile's second face", faces: |tiles| vec![last_tile(tiles)[1]] },
];

const OTHER_RULES: [StartRule; 3] = [
    StartRule { name: "face 0", faces: |_| vec![0] },
    StartRule { name: "face 1", faces: |_| vec![1] },
    StartRule { name: "either face of the first tile", faces: |tiles| tiles[0].to_vec() },
];

fn lowest_face(tiles: &[Pair]) -> Vec<Face> {
    Vec::from_iter(tiles.as_flattened().iter().copied().min())
}

fn highest_face(tiles: &[Pair]) -> Vec<Face> {
    Vec::from_iter(tiles.as_flattened().iter().copied().max())
}

fn last_tile(tiles: &[Pair]) -> Pair {
    tiles[tiles.len() - 1]
}

impl StartRule {
    pub fn all() -> impl Iterator<Item = Self> {
        USED_FACE_RULES.into_iter().chain(OTHER_RULES)
    }

    /// Whether there is a chain, but none from any face that this rule tries.
    pub fn misleads(self, probe: &DominoProbe) -> bool {
        let tried = (self.faces)(probe.set.tiles());
        probe.has_chain() && !tried.into_iter().any(|face| probe.can_start_at(face))
    }
}

/// Which odd face a program starts from.
#[derive(Clone, Copy)]
enum OddFaceRule {
    Lowest,
    Highest,
    FirstListed,
}

/// Which tile a program lays when several fit.
#[derive(Clone, Copy)]
enum TileRule {
    FirstListed,
    LastListed,
    LowestFarFace,
    HighestFarFace,
}

impl OddFaceRule {
    const ALL: [Self; 3] = [Self::Lowest, Self::Highest, Self::FirstListed];

    fn choose(self, probe: &DominoProbe) -> Option<Face> {
        let odd = &probe.odd_faces;
        let chosen = match self {
            Self::Lowest => odd.first(),
            Self::Highest => odd.last(),
            Self::FirstListed => {
                probe.set.tiles().as_flattened().iter().find(|face| odd.contains(face))
            }
        };
        chosen.copied()
    }
}

impl TileRule {
    const ALL: [Self; 4] =
        [Self::FirstListed, Self::LastListed, Self::LowestFarFace, Self::HighestFarFace];

    fn choose(self, set: &Dominoes, unused: &[TileId], face: Face) -> Option<Placed> {
        let mut fitting = unused.iter().filter_map(|&tile| set.starting_with(tile, face));
        match self {
            Self::FirstListed => fitting.next(),
            Self::LastListed => fitting.next_back(),
            Self::LowestFarFace => fitting.min_by_key(|&placed| set.right(placed)),
            Self::HighestFarFace => fitting.min_by_key(|&placed| Reverse(set.right(placed))),
        }
    }
}

/// A program that lays tiles for as long as one fits, and never turns back.
#[derive(Clone, Copy)]
pub struct GreedyProgram {
    tile_rule: TileRule,
    odd_face_rule: OddFaceRule,
    start_rule: StartRule,
}

impl GreedyProgram {
    pub fn all() -> Vec<Self> {
        let mut programs = Vec::new();
        for tile_rule in TileRule::ALL {
            for odd_face_rule in OddFaceRule::ALL {
                for start_rule in USED_FACE_RULES {
                    programs.push(Self { tile_rule, odd_face_rule, start_rule });
                }
            }
        }
        programs
    }

    /// Whether there is a chain, but this program gets stuck with tiles left over.
    pub fn strands_tiles(self, probe: &DominoProbe) -> bool {
        if !probe.has_chain() {
            return false;
        }
        let set = &probe.set;
        let mut face = match self.odd_face_rule.choose(probe) {
            Some(odd_face) => odd_face,
            None => (self.start_rule.faces)(set.tiles())[0],
        };
        let mut unused: Vec<TileId> = set.ids().collect();
        while let Some(placed) = self.tile_rule.choose(set, &unused, face) {
            unused.retain(|&tile| tile != placed.tile());
            face = set.right(placed);
        }
        !unused.is_empty()
    }
}
