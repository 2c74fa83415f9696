//! Questions about rings. Each choice is judged by the rules, not by what a search would do.

use super::{Obstacle, Ring, RingPuzzle, RingScene, RingSet, Verdict, VerdictKind};
use crate::goal::Goal;
use crate::search::{Candidate, Pick, Problem};
use crate::words::{capitalized, count, sentence};

type Asked = Problem<RingPuzzle>;

impl RingPuzzle {
    fn ring_choice(
        &self,
        ring: Ring,
        is_right: bool,
        reason: String,
        scene: RingScene,
    ) -> Candidate<RingPuzzle> {
        let (label, pick) =
            (format!("ring {}", self.rings.label(ring)), Some(Pick::Vertex(ring.vertex())));
        Candidate {
            response: label,
            is_right,
            reason,
            scene: RingScene { focus: Some(ring), ..scene },
            pick,
        }
    }

    pub(crate) fn ask_verdict(&self, opened: RingSet) -> Asked {
        let verdict = self.verdict(opened);
        let reason = verdict.reason(self, opened);
        let choice = |(kind, label): (VerdictKind, &str)| {
            let lead = match (kind, verdict) {
                (VerdictKind::Cycle, Verdict::Ok(_))
                    if self.goal == Goal::Closed && opened.is_empty() =>
                {
                    "That cycle is the goal"
                }
                _ if kind == verdict.kind() => "",
                (_, Verdict::Fork(_)) => "The fork test fails first",
                (VerdictKind::Fork, _) => "No closed ring has three closed neighbours",
                (_, Verdict::Cycle(_)) => "The cycle test fails first",
                (VerdictKind::Cycle, _) => "The closed rings form no cycle",
                (_, Verdict::Pieces(_)) => "There are too few joints",
                _ => "There are joints enough",
            };
            let reason = if lead.is_empty() {
                sentence(&reason)
            } else {
                format!("{lead}. {}", sentence(&reason))
            };
            let scene = RingScene::judged(opened, verdict);
            Candidate {
                response: label.to_owned(),
                is_right: kind == verdict.kind(),
                reason,
                scene,
                pick: None,
            }
        };
        let labels = ["fork", "cycle", "too few joints", "none: it works"];
        Problem {
            query: format!(
                "With {} open, which test is the first to fail?",
                self.rings.named(opened)
            ),
            scene: RingScene::opening(opened),
            choices: VerdictKind::ALL.into_iter().zip(labels).map(choice).collect(),
        }
    }

    /// Which rings a step's number stands for.
    pub(crate) fn ask_bits(&self, opened: RingSet) -> Asked {
        let (number, all) = (opened.0, self.rings.all().0);
        let mirrored = number.reverse_bits() >> (number.leading_zeros() % 128);
        let mut sets =
            [number, mirrored, number << 1, number >> 1, number ^ 1].map(|set| set & all).to_vec();
        sets.sort_unstable();
        sets.dedup();
        let choice = |set: u128| Candidate {
            response: self.rings.braced(RingSet(set)),
            is_right: set == number,
            reason: format!(
                "{number} is {number:b} in binary. The last bit is ring {}, so it opens {}.",
                self.rings.label(Ring::at(0)),
                self.rings.named(opened)
            ),
            scene: RingScene::opening(opened),
            pick: None,
        };
        let text = format!("Step {number} tests subset {number}. Which rings does it open?");
        Problem {
            query: text,
            scene: RingScene::default(),
            choices: sets.into_iter().map(choice).collect(),
        }
    }

    /// `why` is the clause that gives the lower `bound`, which counts the `obstacles`.
    pub(crate) fn ask_prune(
        &self,
        opened: RingSet,
        best: usize,
        bound: usize,
        obstacles: &[Obstacle],
        why: &str,
    ) -> Asked {
        let scene = RingScene { obstacles: obstacles.to_vec(), ..RingScene::opening(opened) };
        let relation = if bound >= best { "is no better than" } else { "could still beat" };
        let reason =
            format!("{}. That makes {bound}, which {relation} the best, {best}.", capitalized(why));
        let counted = if obstacles.is_empty() { "the joints" } else { "what is marked" };
        Problem {
            query: format!(
                "The best so far is {best}. With {} open, and counting {counted}, can this branch be pruned?",
                self.rings.named(opened)
            ),
            choices: Candidate::either(
                ["yes, prune it", "no, go on"],
                bound >= best,
                &reason,
                &scene,
            ),
            scene,
        }
    }

    pub(crate) fn ask_branch(&self, opened: RingSet, kept: RingSet, obstacle: Obstacle) -> Asked {
        let scene = RingScene { settled: kept, ..RingScene::opening(opened) };
        let (name, shown) =
            (obstacle.name(&self.rings), RingScene { evidence: Some(obstacle), ..scene.clone() });
        let choice = |ring: Ring| {
            let label = self.rings.label(ring);
            let (is_right, reason) = match (obstacle.rings().contains(ring), kept.contains(ring)) {
                (true, false) => {
                    (true, format!("Ring {label} is part of {name}, so opening it breaks that."))
                }
                (true, true) => (
                    false,
                    format!(
                        "Ring {label} is kept closed: an earlier branch tried every set with it open."
                    ),
                ),
                (false, _) => {
                    (false, format!("Ring {label} is no part of {name}, which would remain."))
                }
            };
            self.ring_choice(ring, is_right, reason, shown.clone())
        };
        let text = format!("The search branches on {name}. Which ring may it open?");
        Problem {
            query: text,
            scene,
            choices: (self.rings.all() - opened).iter().map(choice).collect(),
        }
        .trimmed()
    }

    pub(crate) fn ask_most_linked(&self, opened: RingSet) -> Asked {
        let (closed, scene) = (self.rings.all() - opened, RingScene::opening(opened));
        let links = |ring: Ring| (self.rings.neighbours(ring) & closed).len();
        let most = closed.iter().map(links).max().unwrap_or(0);
        let busiest: RingSet = closed.iter().filter(|&ring| links(ring) == most).collect();
        let choice = |ring: Ring| {
            let has = format!(
                "Ring {} has {} to closed rings",
                self.rings.label(ring),
                count(links(ring), "link")
            );
            let reason = match busiest.contains(ring) {
                true => format!("{has}, and none has more."),
                false => format!("{has}. The most is {most}, at {}.", self.rings.named(busiest)),
            };
            self.ring_choice(
                ring,
                busiest.contains(ring),
                reason,
                RingScene { hinted: busiest, ..scene.clone() },
            )
        };
        let choices = closed.iter().map(choice).collect();
        Problem { query: "Which ring may greedy open next?".to_owned(), scene, choices }.trimmed()
    }

    /// `best` must be a smallest set.
    pub(crate) fn ask_fewer(&self, opened: RingSet, best: RingSet) -> Asked {
        let (can, verdict) = (best.len() < opened.len(), self.verdict(best));
        let (reason, scene) = match can {
            true => (verdict.sentence(self, best), RingScene::judged(best, verdict)),
            false => {
                (format!("No set smaller than {} works.", best.len()), RingScene::opening(opened))
            }
        };
        Problem {
            query: format!("Opening {} works. Can fewer rings do it?", self.rings.named(opened)),
            scene: RingScene::opening(opened),
            choices: Candidate::either(["yes", "no"], can, &reason, &scene),
        }
    }
}
