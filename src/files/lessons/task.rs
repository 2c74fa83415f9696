//! A lesson's task, which is to reach some answer within a few edits, and how it is judged.

use serde::Deserialize;

use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::puzzle::{Answer, Kind, Listing, Pair, Puzzle, Solution};
use crate::vocabulary::Vocabulary;
use crate::words::{count, joined};

/// A larger puzzle might take too long to solve while its lesson is being read.
const MOST_RINGS_CHECKED: usize = 20;

/// A page's `task` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct EditTask {
    /// Whether the dominoes must have a chain.
    chain: Option<bool>,
    /// How many rings the answer must open.
    open: Option<usize>,
    /// The most tiles or links that may be added.
    #[serde(default)]
    add: usize,
    /// The most tiles or links that may be removed.
    #[serde(default)]
    remove: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskVerdict {
    /// Some edits are still to be made, or the answer is not yet known.
    Underway,
    Overdone,
    /// Every edit that is allowed has been made, and the aim is not met.
    Missed,
    Solved,
}

/// The pairs by which one listing differs from another, in rising order.
pub struct PairEdits {
    added: Vec<Pair>,
    removed: Vec<Pair>,
}

impl EditTask {
    /// Whether it allows some edit, and its only aim is one that this kind of puzzle can have.
    pub(super) fn suits(self, kind: Kind) -> bool {
        let has_fitting_aim = match kind {
            Kind::Rings => self.open.is_some() && self.chain.is_none(),
            Kind::Dominoes => self.chain.is_some() && self.open.is_none(),
        };
        has_fitting_aim && self.add + self.remove > 0
    }

    /// Why the task cannot be meant as it is written, if that is quick to tell.
    pub(super) fn flaw(self, puzzle: &Puzzle) -> Option<String> {
        puzzle.require_posed().ok()?;
        let solution = match puzzle {
            Puzzle::Rings(_) if puzzle.size() > MOST_RINGS_CHECKED => return None,
            Puzzle::Rings(rings) => Solution::Open(rings.clone(), rings.smallest_set().best),
            Puzzle::Dominoes(tiles) => Answer::of_tiles(tiles).solution,
        };
        if self.is_met_by(&solution) {
            return Some("the puzzle meets this task before any edit; check its `goal`".to_owned());
        }

        let Puzzle::Dominoes(tiles) = puzzle else { return None };
        let needed = tiles.face_graph().repair().len();
        if self.remove == 0 && self.add < needed {
            return Some(format!("no one can do this task: it takes `add = {needed}`"));
        }
        None
    }

    /// Judges the edits that turned `before` into `now`. `solution` is that of `now`, if it is
    /// known yet.
    pub fn judge(
        self,
        before: &Listing,
        now: &Listing,
        solution: Option<&Solution>,
    ) -> TaskVerdict {
        let PairEdits { added, removed } = PairEdits::between(before, now);
        let has_same_rules = before.rings == now.rings && before.tile_kind == now.tile_kind;
        if !has_same_rules || added.len() > self.add || removed.len() > self.remove {
            return TaskVerdict::Overdone;
        }

        let has_made_every_edit = added.len() == self.add && removed.len() == self.remove;
        match solution {
            Some(solution) if self.is_met_by(solution) => TaskVerdict::Solved,
            Some(_) if has_made_every_edit => TaskVerdict::Missed,
            _ => TaskVerdict::Underway,
        }
    }

    fn is_met_by(self, solution: &Solution) -> bool {
        if let Some(open) = self.open {
            matches!(solution, Solution::Open(_, set) if set.len() == open)
        } else if self.chain == Some(true) {
            matches!(solution, Solution::Chain(..))
        } else {
            matches!(solution, Solution::NoChain(_))
        }
    }

    /// The whole task as a clause, such as "add up to 1 tile, so that a chain exists".
    pub fn wording(self, kind: Kind, goal: Goal, vocabulary: Vocabulary) -> String {
        let whole = goal.pick("{an_euler_path}", "{an_euler_circuit}");
        let aim = if let Some(open) = self.open {
            format!("the answer opens {}", count(open, "ring"))
        } else if self.chain == Some(true) {
            vocabulary.fill(&format!("{whole} exists"))
        } else {
            vocabulary.fill(&format!("{whole} is impossible"))
        };
        format!("{}, so that {aim}", self.allowed_edits(kind, vocabulary))
    }

    /// The limits as a phrase, such as "add up to 1 tile and remove up to 2 tiles".
    pub fn allowed_edits(self, kind: Kind, vocabulary: Vocabulary) -> String {
        let noun = kind.pick("link", vocabulary.terms().edge.as_str());
        let mut edits = Vec::new();
        if self.add > 0 {
            edits.push(format!("add up to {}", count(self.add, noun)));
        }
        if self.remove > 0 {
            edits.push(format!("remove up to {}", count(self.remove, noun)));
        }
        joined(edits, " and ")
    }
}

impl PairEdits {
    pub fn between(before: &Listing, now: &Listing) -> Self {
        // Each old pair cancels one equal new pair, since tiles may repeat.
        let canonical = |&pair| before.tile_kind.canonical(pair);
        let mut added: Vec<Pair> = now.pairs.iter().map(canonical).collect();
        let mut removed = Vec::new();
        for pair in before.pairs.iter().map(canonical) {
            match added.iter().position(|&other| other == pair) {
                Some(twin) => _ = added.swap_remove(twin),
                None => removed.push(pair),
            }
        }
        added.sort_unstable();
        removed.sort_unstable();
        Self { added, removed }
    }

    /// Such as `add 1-3, remove 2-4`, in the names of the listings that it is between.
    pub fn wording(&self, before: &Listing, now: &Listing) -> String {
        let mut edits = Vec::new();
        for &pair in &self.added {
            edits.push(format!("add {}", pair_as_typed(now, pair)));
        }
        for &pair in &self.removed {
            edits.push(format!("remove {}", pair_as_typed(before, pair)));
        }
        if edits.is_empty() { "no change".to_owned() } else { joined(edits, ", ") }
    }
}

fn pair_as_typed(listing: &Listing, pair: Pair) -> String {
    let [from, to] = pair.map(|vertex| listing.names.full_name(vertex));
    match listing.tile_kind {
        TileKind::Ordinary => format!("{from}-{to}"),
        TileKind::OneWay => format!("{from}->{to}"),
    }
}
