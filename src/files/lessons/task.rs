//! A lesson's task, which is to reach some answer within a few edits, and how it is judged.

use serde::Deserialize;

use crate::puzzle::{Kind, Listing, Pair, Solution};
use crate::words::{count, joined};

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

impl EditTask {
    /// Whether it allows some edit, and its only aim is one that this kind of puzzle can have.
    pub(super) fn suits(self, kind: Kind) -> bool {
        let has_fitting_aim = match kind {
            Kind::Rings => self.open.is_some() && self.chain.is_none(),
            Kind::Dominoes => self.chain.is_some() && self.open.is_none(),
        };
        has_fitting_aim && self.add + self.remove > 0
    }

    /// Succeeds if the edits that turned `before` into `now` have done the task. Otherwise it says
    /// what is still lacking. `solution` is that of `now`, if it is known yet.
    pub fn judge(
        self,
        before: &Listing,
        now: &Listing,
        solution: Option<&Solution>,
    ) -> Result<(), String> {
        let allowed = self.allowed_edits(now.kind);
        if !self.allows(before, now) {
            return Err(format!("That changes too much: you may only {allowed}. Press u to undo."));
        }
        if solution.is_some_and(|solution| self.is_met_by(solution)) {
            return Ok(());
        }
        Err(format!("Your task: {allowed}, so that {}.", self.aim()))
    }

    /// Whether `now` differs from `before` by no more than the task allows.
    fn allows(self, before: &Listing, now: &Listing) -> bool {
        // Each old pair cancels one equal new pair, since tiles may repeat.
        let canonical = |pair: Pair| before.tile_kind.canonical(pair);
        let mut added: Vec<Pair> = now.pairs.iter().map(|&pair| canonical(pair)).collect();
        let mut removed = 0;
        for &pair in &before.pairs {
            let twin = added.iter().position(|&other| other == canonical(pair));
            if let Some(index) = twin {
                added.swap_remove(index);
            } else {
                removed += 1;
            }
        }
        let has_same_rules = before.rings == now.rings && before.tile_kind == now.tile_kind;
        has_same_rules && added.len() <= self.add && removed <= self.remove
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

    /// The aim as a clause, such as "the answer opens 2 rings".
    fn aim(self) -> String {
        if let Some(open) = self.open {
            format!("the answer opens {}", count(open, "ring"))
        } else if self.chain == Some(true) {
            "a chain exists".to_owned()
        } else {
            "no chain exists".to_owned()
        }
    }

    /// The limits as a phrase, such as "add up to 1 tile and remove up to 2 tiles".
    fn allowed_edits(self, kind: Kind) -> String {
        let noun = kind.pick("link", "tile");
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
