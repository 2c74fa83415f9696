//! The steps of a model program around its walk: the tests, the start and the printing.

use petgraph::unionfind::UnionFind;

use super::habits::{ConnectivityTest, DominoHabits};
use super::switches::DominoSwitch::{self, *};
use super::walk::walk;
use crate::dominoes::{Degree, Face, Placed, TileId, TileKind};
use crate::goal::Goal;
use crate::judge::diagnosis::answer::{faces_of, is_walk};
use crate::puzzle::Pair;
use crate::puzzle::generate::HIGHEST_FACE;

pub struct ModelProgram<'a> {
    pub habits: DominoHabits,
    pub switches: &'a [DominoSwitch],
    pub tiles: &'a [Pair],
    pub tile_kind: TileKind,
    pub goal: Goal,
}

impl ModelProgram<'_> {
    /// There is no chain if the program says "No solution".
    pub fn printed_chain(&self) -> Option<Vec<Placed>> {
        let has_zero = self.tiles.as_flattened().contains(&0);
        let refuses_zero = has_zero && self.has(RefusesZero);
        if refuses_zero || !self.passes_degree_test() {
            return None;
        }
        let chain =
            walk(self.tiles, self.tile_kind, self.habits.tile_rule, self.switches, self.start());
        if !self.passes_connectivity_test(&chain) {
            return None;
        }
        Some(self.as_printed(chain))
    }

    fn has(&self, switch: DominoSwitch) -> bool {
        self.switches.contains(&switch)
    }

    /// The degree as the program counts it, if it takes the tiles to be of this kind.
    fn degree(&self, face: Face, tile_kind: TileKind) -> Degree {
        if face == 0 && self.has(ZeroIsNeverOdd) {
            return Degree::new(tile_kind, 0, 0);
        }
        let counts_right = |&&[a, b]: &&Pair| b == face && !(a == b && self.has(DoubleAddsOne));
        let left = self.tiles.iter().filter(|&&[a, _]| a == face).count();
        let right = self.tiles.iter().filter(counts_right).count();
        Degree::new(tile_kind, left, right)
    }

    fn passes_degree_test(&self) -> bool {
        if self.has(NoParityTest) {
            return true;
        }
        let tile_kind = if self.has(TestsOnlyParity) { TileKind::Ordinary } else { self.tile_kind };
        let unpaired = (0..=HIGHEST_FACE).map(|face| self.degree(face, tile_kind).unpaired());
        if self.has(AllowsManyEnds) {
            return unpaired.max() <= Some(1);
        }
        let ends = if self.has(AllowsAnySurplus) {
            unpaired.filter(|&halves| halves > 0).count()
        } else {
            unpaired.sum()
        };
        let may_have_ends = self.goal == Goal::Line && !self.has(RefusesOddFaces);
        match ends {
            0 => true,
            1 => may_have_ends && self.has(AllowsOneOddFace),
            2 => may_have_ends,
            _ => false,
        }
    }

    fn start(&self) -> Face {
        if let Some(face) = self.start_by_degree() {
            return face;
        }
        if self.has(DefaultsToZero) {
            return 0;
        }
        if self.has(DefaultsToOne) {
            return 1;
        }
        let has_way_out = |face| self.tiles.iter().any(|&[from, _]| from == face);
        let will_do = |face| !self.has(NeedsWayOut) || has_way_out(face);
        self.habits.other_start.choose(self.tiles, will_do).unwrap_or_default()
    }

    fn start_by_degree(&self) -> Option<Face> {
        if self.has(IgnoresOddFaces) {
            return None;
        }
        let rule = self.habits.odd_start;
        if self.has(PrefersEvenFaces) {
            return rule.choose(self.tiles, |face| self.degree(face, self.tile_kind).is_balanced());
        }
        let searched = if self.has(StartsOnFirstTile) { &self.tiles[..1] } else { self.tiles };
        let face = rule.choose(searched, |face| self.seems_a_start(face))?;
        if face == 0 && self.has(ZeroMeansNoStart) { None } else { Some(face) }
    }

    fn seems_a_start(&self, face: Face) -> bool {
        let tile_kind =
            if self.has(StartsAtEitherEnd) { TileKind::Ordinary } else { self.tile_kind };
        let degree = self.degree(face, tile_kind);
        if self.has(StartsAtEnd) {
            return !degree.is_balanced() && !degree.can_start();
        }
        degree.can_start()
    }

    fn passes_connectivity_test(&self, chain: &[Placed]) -> bool {
        if self.has(NoConnectivityTest) {
            return true;
        }
        if self.has(OverlooksLoneDoubles) {
            return is_one_group(self.tiles.iter().copied().filter(|[a, b]| a != b));
        }
        let is_full = chain.len() >= self.tiles.len();
        match self.habits.connectivity_test {
            ConnectivityTest::CountsTilesLaid => is_full,
            ConnectivityTest::FindsGroups => is_one_group(self.tiles.iter().copied()),
            ConnectivityTest::ChecksChain => is_full && is_walk(chain, self.tiles, self.goal),
        }
    }

    fn as_printed(&self, chain: Vec<Placed>) -> Vec<Placed> {
        let mut lines: Vec<Placed> = chain.into_iter().map(|laid| self.line_for(laid)).collect();
        if self.has(PrintsBackwards) {
            lines.reverse();
        }
        if self.has(PrintsStartOfWalk) {
            lines.truncate(self.tiles.len());
        }
        if self.has(PrintsEndOfWalk) {
            lines.drain(..lines.len().saturating_sub(self.tiles.len()));
        }
        lines
    }

    fn line_for(&self, laid: Placed) -> Placed {
        let named = if self.has(ConfusesEqualTiles) { self.first_equal_to(laid) } else { laid };
        if self.has(PrintsOnlyPlus) {
            return Placed::new(named.tile(), false);
        }
        if self.has(SwapsSigns) { named.flipped() } else { named }
    }

    /// The first tile that has the same faces, turned to lie in the same way.
    fn first_equal_to(&self, laid: Placed) -> Placed {
        let faces = faces_of(laid, self.tiles);
        let is_equal =
            |&tile: &Pair| self.tile_kind.canonical(tile) == self.tile_kind.canonical(faces);
        let first = self.tiles.iter().position(is_equal);
        first.map_or(laid, |index| Placed::new(TileId::at(index), self.tiles[index] != faces))
    }
}

fn is_one_group(tiles: impl Iterator<Item = Pair> + Clone) -> bool {
    let mut groups = UnionFind::<Face>::new(HIGHEST_FACE as usize + 1);
    for [a, b] in tiles.clone() {
        groups.union(a, b);
    }
    let mut roots = tiles.map(|[face, _]| groups.find(face));
    let first_root = roots.next();
    roots.all(|root| Some(root) == first_root)
}
