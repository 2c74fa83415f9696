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
use crate::search::Searchable;
use crate::words::{agree, capitalized, count, list};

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
                format!("Opening {opened} works, but is no better than {}.", count(best, "ring"))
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
            RingQuery::RingToBranchOn { obstacle, .. } => {
                format!("The search branches on {}. Which ring may it open?", obstacle.name(rings))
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
            let why = capitalized(&bound.clause(rings));
            format!("{why}. So no set is smaller than {}.", bound.size())
        }
        BranchClaim::OpenToBreak { ring, obstacle, tried } => {
            let ring = rings.label(*ring);
            let obstacle = obstacle.name(rings);
            format!("Open ring {ring} to break {obstacle}. {}", tried_sentence(rings, *tried))
        }
        BranchClaim::OpenEnd { ring, before } => {
            let ring = rings.label(*ring);
            let lack = before.clause(puzzle);
            format!("Only paths are left, but {lack}. Open ring {ring}, an end of the shortest.")
        }
        BranchClaim::Prune { bound, best, branches_left } => {
            let prune = match branches_left {
                0 => "Prune".to_owned(),
                left => format!("Prune the {} left", count(left, "branch")),
            };
            let why = bound.clause(rings);
            format!("{prune}: {why}. That makes {}, no better than the best, {best}.", bound.size())
        }
        BranchClaim::Unbreakable { obstacle, opened } => format!(
            "Prune: every ring of {} is kept closed, so nothing below {} can break it.",
            obstacle.name(rings),
            rings.braced(*opened),
        ),
        BranchClaim::Exhausted { judged, pruned, fewest } => {
            let judged = count(judged, "set");
            let pruned = count(pruned, "time");
            format!("Judged {judged} and pruned {pruned}. {}", search_is_over(*fewest))
        }
    }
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
            let links = count(links, "link");
            let outcome = if after.works() { "Now it works" } else { "It still fails" };
            let why = after.clause(puzzle);
            format!("Open ring {ring}: it has {links}, and none has more. {outcome}: {why}.")
        }
        GreedyClaim::Optimal { size } => format!(
            "Greedy opened {}. It was lucky here, as no set is smaller: the fewest is {size}.",
            count(size, "ring")
        ),
        GreedyClaim::Unproved { size, at_least } => format!(
            "Greedy opened {}. Whether fewer will do is unproved; \
             the fewest is at least {at_least}.",
            count(size, "ring")
        ),
        GreedyClaim::Beaten { size, extra, better, is_proved } => {
            let size = count(size, "ring");
            let is = if is_proved { "is" } else { "is at most" };
            let fewest = better.len();
            let better = puzzle.rings.named(better);
            format!(
                "Greedy opened {size}, {extra} too many, since it never undoes a choice. \
                 Opening {better} works: the fewest {is} {fewest}."
            )
        }
    }
}

fn check_sentence(puzzle: &RingPuzzle, claim: &CheckClaim) -> String {
    let rings = &puzzle.rings;
    match *claim {
        CheckClaim::FewLinks { ring, links } => {
            let ring = rings.label(ring);
            let links = count(links, "link");
            format!("Ring {ring} has {links} to closed rings, which a chain allows.")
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
                format!("{}, not {}", pieces_need(pieces, joints), self.opened.len())
            }
            Grounds::EnoughJoints { pieces, joints } => {
                format!("{}, and {}", pieces_need(pieces, joints), are_open(self.opened.len()))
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
    pub fn clause(&self, rings: &Rings) -> String {
        let open = are_open(self.opened);
        let more = self.more;
        if let BoundReason::Joints { pieces } = self.reason {
            let pieces = count(pieces, "piece");
            return format!("{open}, and joining {pieces} takes at least {more} more");
        }
        match self.obstacles() {
            [] => format!("{open} already"),
            [only] => format!("{open}, and {} needs 1 more", only.name(rings)),
            _ => format!("{open}, and {more} forks or cycles that share no ring need 1 more each"),
        }
    }
}

/// `3 pieces need 2 joints`.
fn pieces_need(pieces: usize, joints: usize) -> String {
    let need = agree(pieces, "needs", "need");
    format!("{} {need} {}", count(pieces, "piece"), count(joints, "joint"))
}

/// `2 rings are open`.
fn are_open(rings: usize) -> String {
    format!("{} {} open", count(rings, "ring"), agree(rings, "is", "are"))
}
