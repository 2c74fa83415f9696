//! The sentence for each claim of the domino searches.

use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Face, Placed, TileId, TileKind};
use crate::vocabulary::Terms;
use crate::words::{agree, capitalized, count, ordinal};

impl DominoPuzzle {
    pub(super) fn claim_text(&self, claim: &DominoClaim) -> String {
        let set = &self.set;
        let Terms { vertex, edge, edges, doubles, chain, circuit, .. } = set.terms();
        let Terms { lay, lays, laid, laying, fits, .. } = set.terms();
        let a_solution = self.a_solution();
        match *claim {
            DominoClaim::AllBalanced => {
                let fact = capitalized(&self.all_balanced_clause());
                format!("{fact}, so the degrees allow {a_solution}.")
            }
            DominoClaim::OnlyEndsUnbalanced { ends } => {
                let fact = capitalized(&self.only_ends_clause(ends));
                format!("{fact}, so the degrees allow {a_solution}.")
            }
            DominoClaim::DegreeRule => self.degree_rule_text(),
            DominoClaim::BalancedFace { face, degree } => self.balanced_face_text(face, degree),
            DominoClaim::UnbalancedFace { face, degree, rank, has_end } => {
                self.unbalanced_face_text(face, degree, rank, has_end)
            }
            DominoClaim::TooUnbalanced { ref degrees } => {
                format!("{} No solution.", self.too_unbalanced_text(degrees))
            }

            DominoClaim::Connected => match set.tile_kind {
                TileKind::Ordinary => {
                    format!("Every {edge} can be reached from every other, so {a_solution} exists.")
                }
                TileKind::OneWay => {
                    format!("Arrows aside, the {edges} all connect, so {a_solution} exists.")
                }
            },
            DominoClaim::Disconnected { ref groups } => {
                format!("{} No solution.", self.separate_groups_text(groups))
            }
            DominoClaim::SingleTile => {
                format!("A single {edge} needs no neighbour, so the search can begin.")
            }
            DominoClaim::NoIsolatedTile => {
                format!("Every {edge} shares a {vertex} with another, so the search can begin.")
            }
            DominoClaim::IsolatedTile { tile } => format!(
                "No other {edge} shares a {vertex} with {}. No solution.",
                set.name(Placed::new(tile, false))
            ),
            DominoClaim::MissedDouble { tile } => format!(
                "This quick check passes {doubles} by, so it misses that {} touches no other. The \
                 search begins anyway.",
                set.name(Placed::new(tile, false))
            ),

            DominoClaim::StartAnywhere { face, tile } => format!(
                "No {vertex} {}, so any will do. Start at {}, from {edge} {tile}.",
                set.tile_kind.pick("is odd", "has more out than in"),
                set.face_name(face)
            ),
            DominoClaim::StartAtEnd { face, ends } => format!(
                "Any {} must run {}. Start at {}.",
                set.terms().euler_path,
                self.between_text(ends),
                set.face_name(face)
            ),

            DominoClaim::LayFirstFit { placed, face } => format!(
                "{lay:#} {}, the first {edge} that {fits} {}.",
                set.name(placed),
                set.face_name(face)
            ),
            DominoClaim::SolvedByLuck => format!(
                "Every {edge} is {laid}. Greedy was lucky: it never crossed a bridge too early."
            ),
            DominoClaim::StrandedFromTheStart { face, ref stranded } => format!(
                "{} The {edges} never connected, so no order would do. No solution.",
                self.stranded_text(face, stranded)
            ),
            DominoClaim::StrandedByBridge { face, ref stranded, move_number, bridge } => format!(
                "{} The {} move, {}, crossed a bridge too early. {a_solution:#} does exist.",
                self.stranded_text(face, stranded),
                ordinal(move_number),
                set.bars_as_laid(bridge)
            ),

            DominoClaim::LayFirstUntried { placed, face } => format!(
                "{lay:#} {}, the first untried {edge} that {fits} {}.",
                set.name(placed),
                set.face_name(face)
            ),
            DominoClaim::DeadEnd { face, ref unlaid } => format!(
                "Dead end: {} {}, with {} still to {lay}.",
                set.face_name(face),
                set.vocabulary.pick("fits nothing", "has no unused edge"),
                set.listed(unlaid)
            ),
            DominoClaim::TakeBack { placed } => {
                format!("Take back {}: no way on from it {lays} every {edge}.", set.name(placed))
            }
            DominoClaim::SolvedByTrying { tries, dead_ends } => {
                format!("Every {edge} is {laid}, after {}.", effort_text(tries, dead_ends))
            }
            DominoClaim::Exhausted { face, tries, dead_ends } => format!(
                "Every {edge} {} {} has been tried in vain, with {}. No solution.",
                set.tile_kind.pick("at", "out of"),
                set.face_name(face),
                effort_text(tries, dead_ends)
            ),

            DominoClaim::Consider { placed, far_face } => format!(
                "Consider {}: would {laying} it cut other {edges} off from {}?",
                set.name(placed),
                set.face_name(far_face)
            ),
            DominoClaim::SkipBridge { placed, face, ref stranded } => format!(
                "Skip {}: it is a bridge. With no way back to {}, it would strand {}.",
                set.name(placed),
                set.face_name(face),
                set.listed(stranded)
            ),
            DominoClaim::LayNonBridge { placed } => {
                format!("{lay:#} {}: it is no bridge, so nothing is stranded.", set.name(placed))
            }
            DominoClaim::LayForced { placed, face } => format!(
                "{lay:#} {}: no other {edge} {} {}.",
                set.name(placed),
                set.tile_kind.pick("is left at", "leads out of"),
                set.face_name(face)
            ),
            DominoClaim::SolvedBySkipping { bridges } => format!(
                "Every {edge} is {laid}, with {} skipped and none taken back.",
                count(bridges, "bridge")
            ),

            DominoClaim::Follow { placed, far_face } => format!(
                "Follow {} to {}, and push it on the stack.",
                set.name(placed),
                set.face_name(far_face)
            ),
            DominoClaim::Splice { placed, face } => format!(
                "{vertex:#} {face} still has {tile}, so push it. The unused degrees were \
                 {balanced}, so this walk is a {circuit}: it is spliced in at {face}.",
                face = set.label(face),
                tile = set.name(placed),
                balanced = set.tile_kind.pick("even", "balanced")
            ),
            DominoClaim::StuckAtEnd { face, top } => format!(
                "Stuck: {} has no unused {edge}, so nothing can ever follow {}. It is final: the \
                 last of the {chain}.",
                set.face_name(face),
                set.bars_as_laid(top)
            ),
            DominoClaim::StuckAfterLoop { face, top, front } => format!(
                "Stuck: the {circuit} is back at {}, with no unused {edge}. Only {} can follow {}, \
                 so that is final.",
                set.face_name(face),
                set.bars_as_laid(front),
                set.bars_as_laid(top)
            ),
            DominoClaim::MoveToChain { placed, face } => format!(
                "{vertex:#} {} is used up, so no {circuit} can start there. Move {} to the front \
                 of the {chain}.",
                set.label(face),
                set.name(placed)
            ),
            DominoClaim::SolvedBySplicing { loops } => format!(
                "The stack is empty, and every {edge} is in the {chain}, with {} spliced in.",
                count(loops, circuit)
            ),
            DominoClaim::NeverReached { ref tiles } => format!(
                "The stack is empty, but {} {} never reached. No solution.",
                set.listed(tiles),
                agree(tiles.len(), "was", "were")
            ),
        }
    }

    /// `between faces 1 and 4`, or `from face 1 to face 4`.
    fn between_text(&self, ends: [Face; 2]) -> String {
        let [start, end] = ends.map(|face| self.set.face_name(face));
        match self.set.tile_kind {
            TileKind::Ordinary => format!("between {}", self.set.named(&ends)),
            TileKind::OneWay => format!("from {start} to {end}"),
        }
    }

    fn stranded_text(&self, face: Face, stranded: &[TileId]) -> String {
        let face = self.set.face_name(face);
        let tiles = self.set.listed(stranded);
        let verb = agree(stranded.len(), "is", "are");
        format!("Stuck at {face}, and {tiles} {verb} stranded.")
    }
}

/// `5 tries and 1 dead end`.
fn effort_text(tries: u64, dead_ends: u64) -> String {
    format!("{} and {}", count(tries, "try"), count(dead_ends, "dead end"))
}
