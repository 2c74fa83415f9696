//! Why a set has a chain, or why it has none.

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Face};
use super::scene::DominoScene;
use super::verdict::Obstruction;
use crate::words::{capitalized, count, joined, list};

/// A group is shown by at most this many of its faces.
const MOST_FACES_OF_A_GROUP: usize = 6;

impl DominoPuzzle {
    /// The reasons for the answer: the tests, and then the repair if they fail.
    pub(crate) fn explain(&self) -> Vec<String> {
        let graph = self.face_graph();
        match graph.obstruction() {
            None => vec![self.chain_exists_text(&graph.balance)],
            Some(obstruction) => vec![obstruction.text(self), self.repair_text(&graph.repair())],
        }
    }

    /// `Chain of 5 dominoes`, or `No solution`.
    pub(crate) fn headline(&self, has_chain: bool) -> String {
        if !has_chain {
            return "No solution".to_owned();
        }
        match self.set.count() {
            1 => "Chain of 1 domino".to_owned(),
            tiles => format!("Chain of {tiles} dominoes"),
        }
    }

    pub(super) fn chain_exists_text(&self, balance: &Balance) -> String {
        if self.set.count() == 0 {
            return "There are no tiles, so the chain is the empty one.".to_owned();
        }
        let Some(ends) = balance.ends() else {
            return "The tiles connect, and every face has even degree, so the ends meet."
                .to_owned();
        };
        let ends = self.set.named(&ends);
        format!("The tiles connect, and only {ends} have odd degree, so they are the ends.")
    }

    pub(super) fn repair_text(&self, added: &[[Face; 2]]) -> String {
        let how_many = count(added.len(), "tile");
        let tiles = list(added.iter().map(|&tile| self.set.bars(tile)));
        let shape = self.goal.pick("chain", "loop");
        format!("Adding {how_many}, {tiles}, is the least that gives a {shape}.")
    }

    pub(super) fn too_many_odd_text(&self, odd: &[Face]) -> String {
        let faces = capitalized(&self.set.named(odd));
        let rule =
            self.goal.pick("Only the two ends of a line can.", "A loop has no ends, so none may.");
        format!("{faces} have odd degree. {rule}")
    }

    pub(super) fn separate_groups_text(&self, groups: &[Vec<Face>]) -> String {
        let how_many = count(groups.len(), "separate group");
        let groups = list(groups.iter().map(|group| self.group_in_braces(group)));
        format!("The faces fall into {how_many}, {groups}, and no tile joins them.")
    }

    /// `{1, 2, 4}`.
    fn group_in_braces(&self, group: &[Face]) -> String {
        let shown = group.iter().take(MOST_FACES_OF_A_GROUP);
        let mut faces = joined(shown.map(|&face| self.set.label(face)), ", ");
        if group.len() > MOST_FACES_OF_A_GROUP {
            faces.push_str(", ...");
        }
        format!("{{{faces}}}")
    }
}

impl Obstruction {
    pub fn text(&self, puzzle: &DominoPuzzle) -> String {
        let mut reasons = Vec::new();
        if !self.unbalanced.is_empty() {
            reasons.push(puzzle.too_many_odd_text(&self.unbalanced));
        }
        if !self.groups.is_empty() {
            reasons.push(puzzle.separate_groups_text(&self.groups));
        }
        reasons.join(" ")
    }

    pub fn scene(&self) -> DominoScene {
        DominoScene {
            bad_faces: self.unbalanced.clone(),
            groups: self.groups.clone(),
            ..DominoScene::default()
        }
    }
}
