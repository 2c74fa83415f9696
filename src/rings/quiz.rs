//! Questions about rings. Each choice is judged by the rules, not by what a search would do.

use super::{Obstacle, Ring, RingScene, RingSet, Rings, Verdict, VerdictKind};
use crate::goal::Goal;
use crate::search::{Choice, Pick, Question};
use crate::words::{capitalized, count, sentence};

type Asked = Question<RingScene>;

impl Rings {
    fn ring_choice(
        &self,
        ring: Ring,
        is_right: bool,
        reason: String,
        scene: RingScene,
    ) -> Choice<RingScene> {
        let (label, pick) =
            (format!("ring {}", self.label(ring)), Some(Pick::Vertex(ring.vertex())));
        Choice { label, is_right, reason, scene: RingScene { focus: Some(ring), ..scene }, pick }
    }

    pub(crate) fn ask_verdict(&self, opened: RingSet, goal: Goal) -> Asked {
        let verdict = self.verdict(opened, goal);
        let reason = verdict.reason(self, opened, goal);
        let choice = |(kind, label): (VerdictKind, &str)| {
            let lead = match (kind, verdict) {
                (VerdictKind::Cycle, Verdict::Ok(_))
                    if goal == Goal::Closed && opened.is_empty() =>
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
            Choice {
                label: label.to_owned(),
                is_right: kind == verdict.kind(),
                reason,
                scene,
                pick: None,
            }
        };
        let labels = ["fork", "cycle", "too few joints", "none: it works"];
        Question {
            text: format!("With {} open, which test is the first to fail?", self.named(opened)),
            scene: RingScene::opening(opened),
            choices: VerdictKind::ALL.into_iter().zip(labels).map(choice).collect(),
        }
    }

    /// Which rings a step's number stands for.
    pub(crate) fn ask_bits(&self, opened: RingSet) -> Asked {
        let (number, all) = (opened.0, self.all().0);
        let mirrored = number.reverse_bits() >> (number.leading_zeros() % 128);
        let mut sets =
            [number, mirrored, number << 1, number >> 1, number ^ 1].map(|set| set & all).to_vec();
        sets.sort_unstable();
        sets.dedup();
        let choice = |set: u128| Choice {
            label: self.braced(RingSet(set)),
            is_right: set == number,
            reason: format!(
                "{number} is {number:b} in binary. The last bit is ring {}, so it opens {}.",
                self.label(Ring::at(0)),
                self.named(opened)
            ),
            scene: RingScene::opening(opened),
            pick: None,
        };
        let text = format!("Step {number} tests subset {number}. Which rings does it open?");
        Question {
            text,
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
        Question {
            text: format!(
                "The best so far is {best}. With {} open, and counting {counted}, can this branch be pruned?",
                self.named(opened)
            ),
            choices: Choice::either(["yes, prune it", "no, go on"], bound >= best, &reason, &scene),
            scene,
        }
    }

    pub(crate) fn ask_branch(&self, opened: RingSet, kept: RingSet, obstacle: Obstacle) -> Asked {
        let scene = RingScene { settled: kept, ..RingScene::opening(opened) };
        let (name, shown) =
            (obstacle.name(self), RingScene { evidence: Some(obstacle), ..scene.clone() });
        let choice = |ring: Ring| {
            let label = self.label(ring);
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
        Question { text, scene, choices: (self.all() - opened).iter().map(choice).collect() }
            .trimmed()
    }

    pub(crate) fn ask_most_linked(&self, opened: RingSet) -> Asked {
        let (closed, scene) = (self.all() - opened, RingScene::opening(opened));
        let links = |ring: Ring| (self.neighbours(ring) & closed).len();
        let most = closed.iter().map(links).max().unwrap_or(0);
        let busiest: RingSet = closed.iter().filter(|&ring| links(ring) == most).collect();
        let choice = |ring: Ring| {
            let has = format!(
                "Ring {} has {} to closed rings",
                self.label(ring),
                count(links(ring), "link")
            );
            let reason = match busiest.contains(ring) {
                true => format!("{has}, and none has more."),
                false => format!("{has}. The most is {most}, at {}.", self.named(busiest)),
            };
            self.ring_choice(
                ring,
                busiest.contains(ring),
                reason,
                RingScene { hinted: busiest, ..scene.clone() },
            )
        };
        let choices = closed.iter().map(choice).collect();
        Question { text: "Which ring may greedy open next?".to_owned(), scene, choices }.trimmed()
    }

    /// `best` must be a smallest set.
    pub(crate) fn ask_fewer(&self, opened: RingSet, best: RingSet, goal: Goal) -> Asked {
        let (can, verdict) = (best.len() < opened.len(), self.verdict(best, goal));
        let (reason, scene) = match can {
            true => (verdict.sentence(self, best, goal), RingScene::judged(best, verdict)),
            false => {
                (format!("No set smaller than {} works.", best.len()), RingScene::opening(opened))
            }
        };
        Question {
            text: format!("Opening {} works. Can fewer rings do it?", self.named(opened)),
            scene: RingScene::opening(opened),
            choices: Choice::either(["yes", "no"], can, &reason, &scene),
        }
    }
}
