//! The choices that domino programs make where the puzzle leaves them free.

use std::cmp::Reverse;

use crate::dominoes::{Face, Placed};
use crate::judge::diagnosis::answer::faces_of;
use crate::puzzle::Pair;

#[derive(Clone, Copy)]
pub struct DominoHabits {
    pub odd_start: FaceRule,
    /// Where it starts when it finds no odd face, or does not look for one.
    pub other_start: FaceRule,
    pub tile_rule: TileRule,
    pub connectivity_test: ConnectivityTest,
}

impl DominoHabits {
    pub fn every_combination() -> Vec<Self> {
        let mut all = Vec::new();
        for connectivity_test in ConnectivityTest::ALL {
            for tile_rule in TileRule::ALL {
                for odd_start in FaceRule::FOR_ODD_FACES {
                    for other_start in FaceRule::ALL {
                        all.push(Self { odd_start, other_start, tile_rule, connectivity_test });
                    }
                }
            }
        }
        all
    }
}

/// How a program learns that the tiles do not all connect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConnectivityTest {
    CountsTilesLaid,
    /// It looks for separate groups before the walk, and then trusts the walk.
    FindsGroups,
    /// It accepts only a full chain in which every tile fits, as backtracking does.
    ChecksChain,
}

impl ConnectivityTest {
    const ALL: [Self; 3] = [Self::CountsTilesLaid, Self::FindsGroups, Self::ChecksChain];
}

/// Which face a program takes when several would do.
#[derive(Clone, Copy)]
pub enum FaceRule {
    Lowest,
    Highest,
    FirstListed,
    LastListed,
    SecondOfFirstTile,
    FirstOfLastTile,
    Commonest,
}

impl FaceRule {
    const FOR_ODD_FACES: [Self; 4] =
        [Self::Lowest, Self::Highest, Self::FirstListed, Self::LastListed];
    const ALL: [Self; 7] = [
        Self::FirstListed,
        Self::Lowest,
        Self::Highest,
        Self::LastListed,
        Self::SecondOfFirstTile,
        Self::FirstOfLastTile,
        Self::Commonest,
    ];

    pub fn is_common(self) -> bool {
        matches!(self, Self::Lowest | Self::Highest | Self::FirstListed)
    }

    pub fn choose(self, tiles: &[Pair], will_do: impl Fn(Face) -> bool) -> Option<Face> {
        let halves = tiles.as_flattened();
        let copies = |face: Face| halves.iter().filter(|&&half| half == face).count();
        let mut faces = halves.iter().copied().filter(|&face| will_do(face));
        match self {
            Self::Lowest => faces.min(),
            Self::Highest => faces.max(),
            Self::FirstListed => faces.next(),
            Self::LastListed => faces.next_back(),
            Self::SecondOfFirstTile => faces.nth(1),
            Self::FirstOfLastTile => faces.nth_back(1),
            Self::Commonest => faces.max_by_key(|&face| (copies(face), face)),
        }
    }
}

/// Which tile a program lays when several fit.
#[derive(Clone, Copy)]
pub enum TileRule {
    FirstListed,
    LastListed,
    LowestFarFace,
    HighestFarFace,
    /// It goes on down the list from the tile that it has just laid, and then starts again.
    NextListed,
    UnturnedFirst,
    DoublesFirst,
}

impl TileRule {
    const ALL: [Self; 7] = [
        Self::FirstListed,
        Self::LowestFarFace,
        Self::LastListed,
        Self::HighestFarFace,
        Self::NextListed,
        Self::UnturnedFirst,
        Self::DoublesFirst,
    ];

    pub fn is_common(self) -> bool {
        matches!(self, Self::FirstListed | Self::LastListed | Self::LowestFarFace)
    }

    /// `fitting` is in the order of the list, and `latest` is the tile that was laid last.
    pub fn choose(
        self,
        mut fitting: impl Iterator<Item = Placed>,
        tiles: &[Pair],
        latest: Option<Placed>,
    ) -> Option<Placed> {
        let far_face = |placed: Placed| faces_of(placed, tiles)[1];
        let is_double = |placed: Placed| far_face(placed) == far_face(placed.flipped());
        let is_passed = |placed: Placed| latest.is_some_and(|last| placed.number() < last.number());
        match self {
            Self::FirstListed => fitting.next(),
            Self::LastListed => fitting.last(),
            Self::LowestFarFace => fitting.min_by_key(|&placed| far_face(placed)),
            Self::HighestFarFace => fitting.min_by_key(|&placed| Reverse(far_face(placed))),
            Self::NextListed => fitting.min_by_key(|&placed| is_passed(placed)),
            Self::UnturnedFirst => fitting.min_by_key(|placed| placed.is_turned()),
            Self::DoublesFirst => fitting.min_by_key(|&placed| !is_double(placed)),
        }
    }
}
