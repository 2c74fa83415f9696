//! The words for what ring searches claim and ask.
//!
//! Nothing is worked out here. The puzzle is consulted only for the names of its rings and its goal.

use super::bound::{BoundReason, LowerBound};
use super::claim::{BranchClaim, CheckClaim, GreedyClaim, RingClaim, RingQuery, RingResponse};
use super::judgement::{Grounds, Judgement};
use super::puzzle::{RingPuzzle, Rings};
use super::scene::RingScene;
use super::set::RingSet;
use super::verdict::{Verdict, VerdictKind};
use crate::goal::Goal;
use crate::search::Searchable;
use crate::words::{agree, capitalized, count, count_or_no, list};

impl Searchable for RingPuzzle {
    type Scene = RingScene;
    type Claim = RingClaim;
    type Query = RingQuery;
    type Response = RingResponse;

    fn sentence(&self, claim: &RingClaim) -> String {
        match claim {
            RingClaim::Judged(judgement) => judgement.sentence(self),
            RingClaim::NewBest(judgement) => format!("{} A new best!", judgement.sentence(self)),
            RingClaim::NoBetter { opened, best } => {
                let opened = self.rings.named(*opened);
                let best = count_or_no(best, "ring");
                format!("Opening {opened} works, but is no better than opening {best}.")
            }
            RingClaim::SearchOver { last, fewest } => {
                format!("{} {}", self.sentence(last), search_is_over(*fewest))
            }
            RingClaim::Branch(claim) => branch_sentence(self, claim),
            RingClaim::Greedy(claim) => greedy_sentence(self, claim),
            RingClaim::Check(claim) => check_sentence(self, claim),
        }
    }

    fn question_text(&self, query: &RingQuery) -> String {
        let rings = &self.rings;
        match query {
            RingQuery::FirstFailure { opened } => {
                format!("With {} open, which test is the first to fail?", rings.named(*opened))
            }
            RingQuery::ForkRing { opened } => {
                format!("With {} open, which ring is still a fork?", rings.named(*opened))
            }
            RingQuery::JointsNeeded { opened } => format!(
                "With {} open, no fork or cycle is left. How many joints do the pieces need?",
                rings.named(*opened)
            ),
            RingQuery::SubsetOfStep { step } => {
                format!("Step {step} tests subset {step}. Which rings does it open?")
            }
            RingQuery::CanPrune { opened, best, obstacles } => {
                let opened = rings.named(*opened);
                let counted = if obstacles.is_empty() { "the joints" } else { "what is marked" };
                format!(
                    "The best so far is {best}. \
                     With {opened} open, and counting {counted}, can this branch be pruned?"
                )
            }
            RingQuery::RingToBranchOn { .. } => {
                "The search now branches on a fork or a cycle. Which ring may it open?".to_owned()
            }
            RingQuery::MostLinked { .. } => "Which ring may greedy open next?".to_owned(),
            RingQuery::CanUseFewer { opened } => {
                format!("Opening {} works. Can fewer rings do it?", rings.named(*opened))
            }
        }
    }

    fn response_label(&self, response: &RingResponse) -> String {
        match *response {
            RingResponse::Verdict(VerdictKind::Fork) => "fork".to_owned(),
            RingResponse::Verdict(VerdictKind::Cycle) => "cycle".to_owned(),
            RingResponse::Verdict(VerdictKind::Pieces) => "too few joints".to_owned(),
            RingResponse::Verdict(VerdictKind::Ok) => "none: it works".to_owned(),
            RingResponse::Set(set) => self.rings.braced(set),
            RingResponse::Ring(ring) => format!("ring {}", self.rings.label(ring)),
            RingResponse::JointCount(joints) => count(joints, "joint"),
            RingResponse::Prune => "yes, prune it".to_owned(),
            RingResponse::GoOn => "no, go on".to_owned(),
            RingResponse::Yes => "yes".to_owned(),
            RingResponse::No => "no".to_owned(),
        }
    }
}

fn search_is_over(fewest: usize) -> String {
    format!("The search is over: the fewest is {fewest}.")
}

fn branch_sentence(puzzle: &RingPuzzle, claim: &BranchClaim) -> String {
    let rings = &puzzle.rings;
    match claim {
        BranchClaim::Start => "Start with no ring open.".to_owned(),
        BranchClaim::StartWithBound(bound) => {
            let why = capitalized(&bound.clause(puzzle));
            format!("{why}. So the bound is {}: no smaller set can work.", bound.size())
        }
        BranchClaim::OpenToBreak { ring, obstacle, tried } => {
            let ring = rings.label(*ring);
            let obstacle = obstacle.name(rings);
            format!("Open ring {ring} to break {obstacle}. {}", tried_sentence(rings, *tried))
        }
        BranchClaim::OpenEnd { ring, before } => {
            let ring = rings.label(*ring);
            let lack = before.clause(puzzle);
            format!(
                "No fork or cycle is left, but {lack}. \
                 Open ring {ring}, an end of the shortest piece."
            )
        }
        BranchClaim::Prune { bound, best, branches_left } => {
            prune_sentence(puzzle, bound, *best, *branches_left)
        }
        BranchClaim::Unbreakable { obstacle, opened } => format!(
            "Prune: every ring of {} is kept closed, so the branch that opened {} cannot break it.",
            obstacle.name(rings),
            rings.braced(*opened),
        ),
        BranchClaim::Exhausted { judged, pruned, fewest } => {
            let judged = count(judged, "set");
            let pruned = match pruned {
                0 => "never pruned".to_owned(),
                1 => "pruned once".to_owned(),
                times => format!("pruned {}", count(times, "time")),
            };
            format!("Judged {judged} and {pruned}. {}", search_is_over(*fewest))
        }
    }
}

fn prune_sentence(
    puzzle: &RingPuzzle,
    bound: &LowerBound,
    best: usize,
    branches_left: usize,
) -> String {
    let prune = match branches_left {
        0 => "Prune".to_owned(),
        1 => "Prune the last branch".to_owned(),
        left => format!("Prune the {} left", count(left, "branch")),
    };
    let why = bound.clause(puzzle);

    let is_a_sum = bound.opened > 0 && bound.more > 0;
    let total = if is_a_sum { format!("makes {},", bound.size()) } else { "is".to_owned() };
    format!("{prune}: {why}. That {total} no better than the best, {best}.")
}

/// What has become of an obstacle's rings, of which earlier branches opened those that are `tried`.
fn tried_sentence(rings: &Rings, tried: RingSet) -> String {
    if tried.is_empty() {
        return "One of its rings must open.".to_owned();
    }
    let subject = capitalized(&rings.named(tried));
    let stay = agree(tried.len(), "stays", "stay");
    format!("{subject} {stay} closed, having been tried.")
}

fn greedy_sentence(puzzle: &RingPuzzle, claim: &GreedyClaim) -> String {
    match *claim {
        GreedyClaim::OpenMostLinked { ring, links, after } => {
            let ring = puzzle.rings.label(ring);
            let choice = match links {
                0 => "no links are left, so any will do".to_owned(),
                _ => format!("it has {}, and none has more", count(links, "link")),
            };
            let outcome = if after.works() { "Now it works" } else { "It still fails" };
            let why = after.clause(puzzle);
            format!("Open ring {ring}: {choice}. {outcome}: {why}.")
        }
        GreedyClaim::Comparing { size } => {
            format!("Greedy opened {}. Looking for a smaller set…", count(size, "ring"))
        }
        GreedyClaim::Optimal { size: 0 } => {
            "Greedy had nothing to open: the fewest is 0.".to_owned()
        }
        GreedyClaim::Optimal { size } => format!(
            "Greedy opened {}. It was lucky here, as no set is smaller: the fewest is {size}.",
            count(size, "ring")
        ),
        GreedyClaim::Unproved { size, at_least } => format!(
            "Greedy opened {}. A short search found no smaller set, \
             and proved only that the fewest is at least {at_least}.",
            count(size, "ring")
        ),
        GreedyClaim::Beaten { size, extra, better, is_proved: true } => format!(
            "Greedy opened {}, {extra} too many, since it never undoes a choice. \
             Opening {} works: the fewest is {}.",
            count(size, "ring"),
            puzzle.rings.named(better),
            better.len()
        ),
        GreedyClaim::Beaten { size, extra, better, is_proved: false } => format!(
            "Greedy opened {}, at least {extra} too many, since it never undoes a choice. \
             A short search found that {} will do.",
            count(size, "ring"),
            better.len()
        ),
    }
}

fn check_sentence(puzzle: &RingPuzzle, claim: &CheckClaim) -> String {
    let rings = &puzzle.rings;
    match *claim {
        CheckClaim::FewLinks { ring, links } => {
            let ring = rings.label(ring);
            let links = count_or_no(links, "link");
            format!("Ring {ring} has {links} to closed rings, so it is no fork.")
        }
        CheckClaim::ForkFound(judgement) => conclusion(puzzle, "A fork", judgement),
        CheckClaim::StartsPiece { ring, piece } => {
            format!("Ring {} has not been seen, so it starts piece {piece}.", rings.label(ring))
        }
        CheckClaim::JoinsPiece { from, to, piece } => {
            let from = rings.label(from);
            let to = rings.label(to);
            format!("Follow link {from}-{to}: ring {to} is new, and joins piece {piece}.")
        }
        CheckClaim::CycleFound { from, to, judgement } => {
            let from = rings.label(from);
            let to = rings.label(to);
            let found = format!("Link {from}-{to} leads back to a ring already seen");
            conclusion(puzzle, &found, judgement)
        }
        CheckClaim::OnlyPaths(judgement) => conclusion(puzzle, "No fork and no cycle", judgement),
    }
}

/// The last sentence of a check: what it `found`, and what follows from that.
fn conclusion(puzzle: &RingPuzzle, found: &str, judgement: Judgement) -> String {
    let outcome = if judgement.works() { "Accepted" } else { "Rejected" };
    format!("{found}: {}. {outcome}.", judgement.clause(puzzle))
}

impl Judgement {
    /// `Opening ring 4 fails: rings 1, 2 and 3 form a cycle.`
    pub fn sentence(self, puzzle: &RingPuzzle) -> String {
        let opened = puzzle.rings.named(self.opened);
        let outcome = if self.works() { "works" } else { "fails" };
        format!("Opening {opened} {outcome}: {}.", self.clause(puzzle))
    }

    /// The grounds as a clause, such as `rings 1, 2 and 3 form a cycle`.
    pub fn clause(self, puzzle: &RingPuzzle) -> String {
        let RingPuzzle { rings, goal } = puzzle;
        match self.grounds {
            Grounds::Fork { centre, arms } => {
                let centre = rings.label(centre);
                format!("ring {centre} has {} links, to {}", arms.len(), list(rings.labels(arms)))
            }
            Grounds::Cycle(cycle) => format!("{} form a cycle", rings.named(cycle)),
            Grounds::TooFewJoints { pieces, joints } => {
                let only = if self.opened.is_empty() { "" } else { "only " };
                let open = are_open(self.opened.len());
                format!("{}, and {only}{open}", pieces_need(*goal, pieces, joints))
            }
            Grounds::EnoughJoints { joints: 0, .. } => {
                "one piece is left, which needs no joint".to_owned()
            }
            Grounds::EnoughJoints { pieces, joints } => {
                let open = are_open(self.opened.len());
                format!("{}, and {open}", pieces_need(*goal, pieces, joints))
            }
            Grounds::AlreadyFinished => {
                format!("the rings already form one {}", goal.pick("chain", "necklace"))
            }
            Grounds::AllOpen => "every ring is open, so they can be joined in any order".to_owned(),
        }
    }
}

impl Verdict {
    /// The evidence for the verdict on `opened`, as a clause.
    pub fn reason(self, puzzle: &RingPuzzle, opened: RingSet) -> String {
        Judgement::new(puzzle, opened, self).clause(puzzle)
    }
}

impl LowerBound {
    /// Why more must open, as a clause.
    pub fn clause(&self, puzzle: &RingPuzzle) -> String {
        let open = are_open(self.opened);
        match self.need_clause(puzzle) {
            None => format!("{open} already"),
            Some(need) if self.opened == 0 => need,
            Some(need) => format!("{open}, and {need}"),
        }
    }

    /// What needs the rings that must still open, if any must.
    fn need_clause(&self, puzzle: &RingPuzzle) -> Option<String> {
        let further = |rings: usize| match self.opened {
            0 => count(rings, "opened ring"),
            _ => format!("{rings} more"),
        };
        if let BoundReason::Joints { pieces } = self.reason {
            let task = joining(puzzle.goal, pieces);
            return Some(format!("{task} takes at least {}", further(self.more)));
        }

        let one = further(1);
        match self.obstacles() {
            [] => None,
            [only] => Some(format!("{} needs {one}", only.name(&puzzle.rings))),
            _ => Some(format!("{} forks or cycles that share no ring need {one} each", self.more)),
        }
    }
}

/// `joining 3 pieces`.
fn joining(goal: Goal, pieces: usize) -> String {
    match (goal, pieces) {
        (Goal::Line, _) => format!("joining {pieces} pieces"),
        (Goal::Closed, 1) => "closing the one piece into a necklace".to_owned(),
        (Goal::Closed, _) => format!("a necklace of {pieces} pieces"),
    }
}

/// `3 pieces need 2 joints`. A single piece needs a joint only in a necklace.
fn pieces_need(goal: Goal, pieces: usize, joints: usize) -> String {
    let joints = count(joints, "joint");
    match (goal, pieces) {
        (Goal::Line, _) => format!("{pieces} pieces need {joints}"),
        (Goal::Closed, 1) => format!("the one piece needs {joints} between its ends"),
        (Goal::Closed, _) => format!("a necklace of {pieces} pieces needs {joints}"),
    }
}

/// `2 rings are open`.
fn are_open(rings: usize) -> String {
    if rings == 0 {
        return "no ring is open".to_owned();
    }
    format!("{} {} open", count(rings, "ring"), agree(rings, "is", "are"))
}
