//! The sentence for each claim of the domino searches.

use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Face, Placed, TileId, TileKind};
use crate::goal::Goal;
use crate::vocabulary::Terms;
use crate::words::{agree, capitalized, count, count_or_no, ordinal};

impl DominoPuzzle {
    pub(super) fn claim_text(&self, claim: &DominoClaim) -> String {
        let set = &self.set;
        let Terms { vertex, edge, edges, doubles, .. } = set.terms();
        let Terms { lay, laid, laying, fits, .. } = set.terms();
        let a_solution = self.a_solution();
        let chain = self.chain_or_loop();
        let detour = self.detour();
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

            DominoClaim::Connected => format!(
                "Every {edge} can be reached from every other{}. The degrees passed too, so \
                 {a_solution} exists.",
                set.tile_kind.pick("", ", if the arrows are ignored")
            ),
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
                "This quick check ignores {doubles}, so it misses that {} touches no other {edge}. \
                 The search begins anyway.",
                set.name(Placed::new(tile, false))
            ),

            DominoClaim::StartAnywhere { face, tile } => format!(
                "No {vertex} {}, so any start will do. Start at {}, where {edge} {tile} begins.",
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
                "{lay:#} {}, the first unused {edge} that {fits} {}.",
                set.name(placed),
                set.face_name(face)
            ),
            DominoClaim::SolvedByLuck => format!(
                "Every {edge} is {laid}. Greedy was lucky: it never crossed a bridge too early."
            ),
            DominoClaim::StrandedFromTheStart { face, ref stranded } => format!(
                "{} The {edges} do not all connect, so no order would do. No solution.",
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
                "Dead end: no unused {edge} {fits} {}, with {} still to {lay}.",
                set.face_name(face),
                set.listed(unlaid)
            ),
            DominoClaim::TakeBack { placed } => {
                format!("Take back {}: it leads only to dead ends.", set.name(placed))
            }
            DominoClaim::SolvedByTrying { tries, dead_ends } => {
                format!("Every {edge} is {laid}, after {}.", effort_text(tries, dead_ends))
            }
            DominoClaim::Exhausted { face, tries, dead_ends } => format!(
                "Every way on from the start, {}, has failed, after {}. No solution.",
                set.face_name(face),
                effort_text(tries, dead_ends)
            ),

            DominoClaim::Consider { placed, far_face } => format!(
                "Consider {}: after {laying} it, could every unused {edge} still be reached from {}?",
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
                count_or_no(bridges, "bridge")
            ),

            DominoClaim::Follow { placed, far_face } => format!(
                "Follow {} to {}, and push it on the stack.",
                set.name(placed),
                set.face_name(far_face)
            ),
            DominoClaim::Splice { placed, face } => format!(
                "{vertex:#} {face} still has {tile}, so push it. The unused {edges} had \
                 {balanced}, so this walk must return to {face}: a {detour} to splice in.",
                face = set.label(face),
                tile = set.name(placed),
                balanced = set.tile_kind.pick("only even degrees", "as many in as out")
            ),
            // The search has yet to find out whether the tiles connect.
            DominoClaim::StuckAtEnd { face, top } => format!(
                "Stuck: {} has no unused {edge}, so nothing more can follow {}. It {} the \
                 {}, if there is one.",
                set.face_name(face),
                set.bars_as_laid(top),
                self.goal.pick("ends", "closes"),
                self.goal.pick(set.terms().euler_path, set.terms().euler_circuit)
            ),
            DominoClaim::StuckAfterLoop { face, top, front } => format!(
                "Stuck: the walk is back at {}, which has no unused {edge}. So {} goes just \
                 before {}, at the front of the {chain}.",
                set.face_name(face),
                set.bars_as_laid(top),
                set.bars_as_laid(front)
            ),
            DominoClaim::MoveToChain { placed, face } => format!(
                "{vertex:#} {} is used up, so no {detour} can start there. Move {} to the front \
                 of the {chain}.",
                set.label(face),
                set.name(placed)
            ),
            DominoClaim::SolvedBySplicing { loops } => format!(
                "The stack is empty, and every {edge} is in the {chain}, with {} spliced in.",
                count_or_no(loops, detour)
            ),
            DominoClaim::NeverReached { ref tiles } => format!(
                "The stack is empty, but {} {} never reached: the {edges} do not all connect. \
                 No solution.",
                set.listed(tiles),
                agree(tiles.len(), "was", "were")
            ),
        }
    }

    /// What Hierholzer splices in. It must not be mistaken for the loop that a closed goal asks for.
    fn detour(&self) -> String {
        let circuit = self.set.terms().circuit;
        match self.goal {
            Goal::Line => circuit.to_string(),
            Goal::Closed => format!("smaller {circuit}"),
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
        format!("Stuck at {face}, with {tiles} stranded.")
    }
}

/// `5 tries and 1 dead end`.
fn effort_text(tries: u64, dead_ends: u64) -> String {
    format!("{} and {}", count(tries, "try"), count_or_no(dead_ends, "dead end"))
}
