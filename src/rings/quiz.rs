//! Questions about rings. Each choice is judged by the rules, not by what a search would do.

use std::cmp::Reverse;

use super::bound::LowerBound;
use super::claim::{RingQuery, RingResponse};
use super::obstacles::{FORK_ARMS, Obstacle};
use super::puzzle::RingPuzzle;
use super::scene::RingScene;
use super::set::{Ring, RingSet};
use super::verdict::{Verdict, VerdictKind};
use crate::goal::Goal;
use crate::search::{Candidate, Pick, Problem};
use crate::sorting::SharedSort;
use crate::words::{capitalized, count, sentence};

pub type RingProblem = Problem<RingPuzzle>;

/// A question that asks for a number offers this many.
const NUMBERS_OFFERED: usize = 4;

impl RingPuzzle {
    /// Asks which test is the first to fail.
    pub(crate) fn ask_verdict(&self, opened: RingSet) -> RingProblem {
        let verdict = self.verdict(opened);
        let evidence = sentence(verdict.reason(self, opened));
        let judged = RingScene::judged(opened, verdict);

        let mut choices = Vec::new();
        for guess in VerdictKind::ALL {
            let is_right = guess == verdict.kind();
            let reason = if is_right {
                evidence.clone()
            } else {
                format!("{}. {evidence}", self.correction(guess, opened, verdict))
            };
            let response = RingResponse::Verdict(guess);
            choices.push(Candidate::plain(response, is_right, &reason, &judged));
        }

        let query = RingQuery::FirstFailure { opened };
        Problem { query, scene: RingScene::opening(opened), choices }
    }

    /// Why a wrong `guess` at the verdict is wrong. It follows the order in which the tests run.
    fn correction(&self, guess: VerdictKind, opened: RingSet, verdict: Verdict) -> &'static str {
        let is_necklace = self.goal == Goal::Closed && opened.is_empty() && verdict.works();
        match (guess, verdict.kind()) {
            (_, VerdictKind::Fork) => "The fork test fails first",
            (VerdictKind::Fork, _) => "No closed ring has three closed neighbours",
            (_, VerdictKind::Cycle) => "The cycle test fails first",
            (VerdictKind::Cycle, _) if is_necklace => "That cycle is the goal",
            (VerdictKind::Cycle, _) => "The closed rings form no cycle",
            (_, VerdictKind::Pieces) => "There are too few joints",
            (_, VerdictKind::Ok) => "There are joints enough",
        }
    }

    /// Asks which ring is a fork, if one is and another only looks like one, because some of its
    /// neighbours are open.
    pub(crate) fn ask_fork(&self, opened: RingSet) -> Option<RingProblem> {
        let closed = self.rings.all() - opened;
        let closed_links = |ring: Ring| self.rings.degree(ring, closed);
        let all_links = |ring: Ring| self.rings.neighbours(ring).len();
        let is_fork = |ring: Ring| closed_links(ring) >= FORK_ARMS;
        let was_fork = |ring: Ring| all_links(ring) >= FORK_ARMS && !is_fork(ring);
        if !closed.iter().any(is_fork) || !closed.iter().any(was_fork) {
            return None;
        }

        let mut rings: Vec<Ring> = closed.iter().collect();
        rings.order_by_key(|&ring| Reverse(all_links(ring)));
        let scene = RingScene::opening(opened);
        let mut choices = Vec::new();
        for ring in rings {
            let has = self.closed_links_clause(ring, closed);
            let reason = format!("{has}. A fork has three or more, and open rings do not count.");
            choices.push(ring_choice(ring, is_fork(ring), reason, &scene));
        }
        Some(Problem { query: RingQuery::ForkRing { opened }, scene, choices }.trimmed())
    }

    /// `Ring 4 has 2 links to closed rings`.
    fn closed_links_clause(&self, ring: Ring, closed: RingSet) -> String {
        let links = count(self.rings.degree(ring, closed), "link");
        format!("Ring {} has {links} to closed rings", self.rings.label(ring))
    }

    /// Asks how many joints the pieces need, if they are paths and there are several.
    pub(crate) fn ask_joints(&self, opened: RingSet) -> Option<RingProblem> {
        let verdict = self.verdict(opened);
        let (Verdict::Pieces(pieces @ 2..) | Verdict::Ok(pieces @ 2..)) = verdict else {
            return None;
        };
        let joints = self.goal.joints_for(pieces);
        let rule = self.goal.pick(
            "A chain has a joint between each piece and the next",
            "A necklace has a joint after every piece",
        );
        let reason = format!(
            "There are {pieces} pieces, counting any loose ring. {rule}, which makes {joints}."
        );
        let judged = RingScene::judged(opened, verdict);

        // The usual slip is to be out by one, so `pieces` and one fewer are both offered.
        let offset = opened.len() % (NUMBERS_OFFERED - 1);
        let fewest = (pieces - 1).saturating_sub(offset);
        let mut choices = Vec::new();
        for number in fewest..fewest + NUMBERS_OFFERED {
            let response = RingResponse::JointCount(number);
            choices.push(Candidate::plain(response, number == joints, &reason, &judged));
        }
        let query = RingQuery::JointsNeeded { opened };
        Some(Problem { query, scene: RingScene::opening(opened), choices })
    }

    /// Asks which rings a step's number stands for. With fewer than two, it is hardly a question.
    pub(crate) fn ask_bits(&self, opened: RingSet) -> Option<RingProblem> {
        if opened.len() < 2 {
            return None;
        }
        let step = opened.0;
        let reason = format!(
            "{step} is {step:b} in binary. The last bit is ring {}, so it opens {}.",
            self.rings.label(Ring::at(0)),
            self.rings.named(opened)
        );
        let shown = RingScene::opening(opened);

        let mut choices = Vec::new();
        for set in readings_of(step, self.rings.all()) {
            choices.push(Candidate::plain(RingResponse::Set(set), set == opened, &reason, &shown));
        }
        let query = RingQuery::SubsetOfStep { step };
        Some(Problem { query, scene: RingScene::default(), choices })
    }

    /// Asks whether the lower bound rules out beating the `best` size so far.
    pub(crate) fn ask_prune(&self, opened: RingSet, best: usize) -> RingProblem {
        let bound = LowerBound::of(self, opened);
        let size = bound.size();
        let can_prune = size >= best;

        let why = capitalized(&bound.clause(self));
        let relation = if can_prune { "is no better than" } else { "could still beat" };
        let reason = format!("{why}. That makes {size}, which {relation} the best, {best}.");

        let obstacles = bound.obstacles().to_vec();
        let scene = RingScene { obstacles: obstacles.clone(), ..RingScene::opening(opened) };
        let responses = [RingResponse::Prune, RingResponse::GoOn];
        let choices = Candidate::either(responses, can_prune, &reason, &scene);
        Problem { query: RingQuery::CanPrune { opened, best, obstacles }, scene, choices }
    }

    /// Asks which ring may be opened next, when the search is about to branch on `obstacle`. The
    /// question does not say which that is, so the rings of other obstacles are not offered.
    pub(crate) fn ask_branch(
        &self,
        opened: RingSet,
        kept: RingSet,
        obstacle: Obstacle,
    ) -> RingProblem {
        let closed = self.rings.all() - opened;
        let scene = RingScene { kept, ..RingScene::opening(opened) };
        let shown = RingScene { evidence: Some(obstacle), ..scene.clone() };
        let name = obstacle.name(&self.rings);

        let mut choices = Vec::new();
        for ring in kept.iter().chain((closed - kept).iter()) {
            let label = self.rings.label(ring);
            if kept.contains(ring) {
                let why = "an earlier branch tried every set with it open";
                let reason = format!("Ring {label} is kept closed: {why}.");
                choices.push(ring_choice(ring, false, reason, &shown));
            } else if obstacle.rings().contains(ring) {
                let reason = format!("Ring {label} is part of {name}, which must lose a ring.");
                choices.push(ring_choice(ring, true, reason, &shown));
            } else if !self.rings.is_in_obstacle(ring, closed) {
                let reason =
                    format!("Ring {label} is in no fork or cycle, so {name} would remain.");
                choices.push(ring_choice(ring, false, reason, &shown));
            }
        }
        Problem { query: RingQuery::RingToBranchOn { opened, kept }, scene, choices }.trimmed()
    }

    /// Asks which closed ring has the most links.
    pub(crate) fn ask_most_linked(&self, opened: RingSet) -> RingProblem {
        let closed = self.rings.all() - opened;
        let links = |ring: Ring| self.rings.degree(ring, closed);
        let most = closed.iter().map(links).max().unwrap_or(0);
        let most_linked: RingSet = closed.iter().filter(|&ring| links(ring) == most).collect();

        let scene = RingScene::opening(opened);
        let shown = RingScene { hinted: most_linked, ..scene.clone() };
        let mut rings: Vec<Ring> = closed.iter().collect();
        rings.order_by_key(|&ring| Reverse(links(ring)));

        let mut choices = Vec::new();
        for ring in rings {
            let has = self.closed_links_clause(ring, closed);
            let is_right = most_linked.contains(ring);
            let reason = if is_right {
                format!("{has}, and none has more.")
            } else {
                format!("{has}. The most is {most}, at {}.", self.rings.named(most_linked))
            };
            choices.push(ring_choice(ring, is_right, reason, &shown));
        }
        Problem { query: RingQuery::MostLinked { opened }, scene, choices }.trimmed()
    }

    /// Asks whether a set smaller than `opened` works too. `best` must be a smallest set.
    pub(crate) fn ask_fewer(&self, opened: RingSet, best: RingSet) -> RingProblem {
        let scene = RingScene::opening(opened);
        let can_use_fewer = best.len() < opened.len();

        let reason;
        let shown;
        if can_use_fewer {
            reason = self.judgement(best).sentence(self);
            shown = RingScene::judged(best, self.verdict(best));
        } else {
            reason = format!("No set smaller than {} works.", best.len());
            shown = scene.clone();
        }

        let responses = [RingResponse::Yes, RingResponse::No];
        let choices = Candidate::either(responses, can_use_fewer, &reason, &shown);
        Problem { query: RingQuery::CanUseFewer { opened }, scene, choices }
    }
}

/// The set that `number` stands for, and those that a learner might mistake it for: its bits read
/// backwards, shifted by one place either way, or with the last one wrong.
fn readings_of(number: u128, all: RingSet) -> Vec<RingSet> {
    // Zero is all leading zeros, and a word cannot be shifted by its whole width.
    let backwards = number.reverse_bits().checked_shr(number.leading_zeros()).unwrap_or(0);
    let readings = [number, backwards, number << 1, number >> 1, number ^ 1];

    let mut sets: Vec<RingSet> = readings.into_iter().map(|bits| RingSet(bits) & all).collect();
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// A choice that can also be made by clicking on its ring.
fn ring_choice(
    ring: Ring,
    is_right: bool,
    reason: String,
    scene: &RingScene,
) -> Candidate<RingPuzzle> {
    Candidate {
        response: RingResponse::Ring(ring),
        is_right,
        reason,
        scene: RingScene { focus: Some(ring), ..scene.clone() },
        pick: Some(Pick::Vertex(ring.vertex())),
    }
}
