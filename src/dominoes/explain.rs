//! Why a set has a chain, or why it has none.

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Face};
use super::scene::DominoScene;
use super::verdict::Obstruction;
use crate::vocabulary::{Terms, Vocabulary};
use crate::words::{count, joined, list};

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

    /// `Chain of 5 dominoes`, `Euler path of 5 edges`, or `No solution`.
    pub(crate) fn headline(&self, has_chain: bool) -> String {
        if !has_chain {
            return "No solution".to_owned();
        }
        let Terms { domino, euler_path, euler_circuit, .. } = self.set.terms();
        let shape = match self.set.vocabulary {
            Vocabulary::Puzzle => euler_path,
            Vocabulary::Graph => self.goal.pick(euler_path, euler_circuit),
        };
        format!("{shape:#} of {}", count(self.set.count(), domino))
    }

    pub(super) fn chain_exists_text(&self, balance: &Balance) -> String {
        let Terms { edges, chain, .. } = self.set.terms();
        if self.set.count() == 0 {
            return format!("There are no {edges}, so the {chain} is the empty one.");
        }
        let Some(ends) = balance.ends() else {
            let degrees = self.all_balanced_clause();
            return format!("The {edges} connect, and {degrees}, so the ends meet.");
        };
        let degrees = self.only_ends_clause(ends);
        let ends = self.set.tile_kind.pick("the ends", "the start and the end");
        format!("The {edges} connect, and {degrees}, so they are {ends}.")
    }

    pub(super) fn repair_text(&self, added: &[[Face; 2]]) -> String {
        let how_many = self.set.tile_count(added.len());
        let tiles = list(added.iter().map(|&tile| self.set.bars(tile)));
        format!("Adding {how_many}, {tiles}, is the least that gives {}.", self.a_solution())
    }

    pub(super) fn separate_groups_text(&self, groups: &[Vec<Face>]) -> String {
        let Terms { vertices, edge, group, .. } = self.set.terms();
        let how_many = count(groups.len(), group);
        let groups = list(groups.iter().map(|group| self.group_in_braces(group)));
        format!("The {vertices} fall into {how_many}, {groups}, and no {edge} joins them.")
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
            reasons.push(puzzle.too_unbalanced_text(&puzzle.balance().unbalanced_degrees()));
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
