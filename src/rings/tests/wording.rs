//! The exact words for every kind of claim, query and response.
//!
//! The values here need not be true of any puzzle. Their numbers are chosen to differ, so that a
//! sentence cannot pass by stating one field in the place of another.

use crate::goal::Goal;
use crate::rings::bound::{BoundReason, LowerBound};
use crate::rings::claim::{
    BranchClaim, CheckClaim, GreedyClaim, RingClaim, RingQuery, RingResponse,
};
use crate::rings::judgement::{Grounds, Judgement};
use crate::rings::{Obstacle, Ring, RingPuzzle, RingSet, Rings, VerdictKind};
use crate::search::Searchable;
use crate::search::coverage::Coverage;

fn puzzle() -> RingPuzzle {
    RingPuzzle { rings: Rings::new(9, []).unwrap(), goal: Goal::Line }
}

fn ring(number: usize) -> Ring {
    Ring::at(number - 1)
}

fn set(numbers: &[usize]) -> RingSet {
    numbers.iter().map(|&number| ring(number)).collect()
}

fn triangle() -> Obstacle {
    Obstacle::Cycle(set(&[4, 5, 6]))
}

fn judgement(opened: &[usize], grounds: Grounds) -> Judgement {
    Judgement { opened: set(opened), grounds }
}

fn fork() -> Judgement {
    judgement(&[9], Grounds::Fork { centre: ring(5), arms: set(&[1, 2, 4]) })
}

fn cycle() -> Judgement {
    judgement(&[9], Grounds::Cycle(set(&[4, 5, 6])))
}

fn too_few_joints() -> Judgement {
    judgement(&[9], Grounds::TooFewJoints { pieces: 4, joints: 3 })
}

fn enough_joints() -> Judgement {
    judgement(&[7, 8, 9], Grounds::EnoughJoints { pieces: 2, joints: 1 })
}

fn bound_by(obstacles: &[Obstacle]) -> LowerBound {
    let reason = BoundReason::Obstacles(obstacles.to_vec());
    LowerBound { opened: 3, more: obstacles.len(), reason }
}

fn sentences_about_sets() -> Vec<(RingClaim, &'static str)> {
    let finished = RingClaim::Judged(judgement(&[], Grounds::AlreadyFinished));
    vec![
        (RingClaim::Judged(fork()), "Opening ring 9 fails: ring 5 has 3 links, to 1, 2 and 4."),
        (RingClaim::Judged(cycle()), "Opening ring 9 fails: rings 4, 5 and 6 form a cycle."),
        (
            RingClaim::Judged(too_few_joints()),
            "Opening ring 9 fails: 4 pieces need 3 joints, and only 1 ring is open.",
        ),
        (
            RingClaim::Judged(judgement(&[1, 2], Grounds::AllOpen)),
            "Opening rings 1 and 2 works: every ring is open, so they can be joined in any order.",
        ),
        (
            RingClaim::NewBest(enough_joints()),
            "Opening rings 7, 8 and 9 works: 2 pieces need 1 joint, and 3 rings are open. \
             A new best!",
        ),
        (
            RingClaim::NoBetter { opened: set(&[7, 8, 9]), best: 2 },
            "Opening rings 7, 8 and 9 works, but is no better than opening 2 rings.",
        ),
        (
            RingClaim::SearchOver { last: Box::new(finished), fewest: 5 },
            "Opening no rings works: the rings already form one chain. \
             The search is over: the fewest is 5.",
        ),
    ]
}

fn sentences_about_branches() -> Vec<(BranchClaim, &'static str)> {
    vec![
        (BranchClaim::Start, "Start with no ring open."),
        (
            BranchClaim::OpenToBreak { ring: ring(5), obstacle: triangle(), tried: set(&[]) },
            "Open ring 5 to break the cycle {4, 5, 6}. One of its rings must open.",
        ),
        (
            BranchClaim::OpenToBreak { ring: ring(5), obstacle: triangle(), tried: set(&[4, 6]) },
            "Open ring 5 to break the cycle {4, 5, 6}. \
             Rings 4 and 6 stay closed, having been tried.",
        ),
        (
            BranchClaim::OpenEnd { ring: ring(7), before: too_few_joints() },
            "No fork or cycle is left, but 4 pieces need 3 joints, and only 1 ring is open. \
             Open ring 7, an end of the shortest piece.",
        ),
        (
            BranchClaim::Unbreakable { obstacle: triangle(), opened: set(&[1, 2]) },
            "Prune: every ring of the cycle {4, 5, 6} is kept closed, \
             so the branch that opened {1, 2} cannot break it.",
        ),
        (
            BranchClaim::Exhausted { judged: 1200, pruned: 7, fewest: 3 },
            "Judged 1,200 sets and pruned 7 times. The search is over: the fewest is 3.",
        ),
    ]
}

fn sentences_about_bounds() -> Vec<(BranchClaim, &'static str)> {
    let by_joints = LowerBound { opened: 1, more: 2, reason: BoundReason::Joints { pieces: 6 } };
    vec![
        (
            BranchClaim::StartWithBound(by_joints),
            "1 ring is open, and joining 6 pieces takes at least 2 more. \
             So the bound is 3: no smaller set can work.",
        ),
        (
            BranchClaim::Prune { bound: bound_by(&[]), best: 2, branches_left: 0 },
            "Prune: 3 rings are open already. That is no better than the best, 2.",
        ),
        (
            BranchClaim::Prune { bound: bound_by(&[triangle()]), best: 2, branches_left: 0 },
            "Prune: 3 rings are open, and the cycle {4, 5, 6} needs 1 more. \
             That makes 4, no better than the best, 2.",
        ),
        (
            BranchClaim::Prune { bound: bound_by(&[triangle(); 2]), best: 4, branches_left: 6 },
            "Prune the 6 branches left: 3 rings are open, and 2 forks or cycles that share no \
             ring need 1 more each. That makes 5, no better than the best, 4.",
        ),
    ]
}

fn sentences_about_greedy_steps() -> Vec<(GreedyClaim, &'static str)> {
    vec![
        (
            GreedyClaim::OpenMostLinked { ring: ring(9), links: 7, after: cycle() },
            "Open ring 9: it has 7 links, and none has more. \
             It still fails: rings 4, 5 and 6 form a cycle.",
        ),
        (
            GreedyClaim::OpenMostLinked { ring: ring(9), links: 7, after: enough_joints() },
            "Open ring 9: it has 7 links, and none has more. \
             Now it works: 2 pieces need 1 joint, and 3 rings are open.",
        ),
        (GreedyClaim::Comparing { size: 4 }, "Greedy opened 4 rings. Looking for a smaller set…"),
        (
            GreedyClaim::Optimal { size: 4 },
            "Greedy opened 4 rings. It was lucky here, as no set is smaller: the fewest is 4.",
        ),
        (
            GreedyClaim::Unproved { size: 5, at_least: 3 },
            "Greedy opened 5 rings. A short search found no smaller set, \
             and proved only that the fewest is at least 3.",
        ),
        (
            GreedyClaim::Beaten { size: 5, extra: 3, better: set(&[7, 8]), is_proved: true },
            "Greedy opened 5 rings, 3 too many, since it never undoes a choice. \
             Opening rings 7 and 8 works: the fewest is 2.",
        ),
        (
            GreedyClaim::Beaten { size: 5, extra: 3, better: set(&[7, 8]), is_proved: false },
            "Greedy opened 5 rings, at least 3 too many, since it never undoes a choice. \
             A short search found that 2 will do.",
        ),
    ]
}

fn sentences_about_checks() -> Vec<(CheckClaim, &'static str)> {
    vec![
        (
            CheckClaim::FewLinks { ring: ring(4), links: 2 },
            "Ring 4 has 2 links to closed rings, so it is no fork.",
        ),
        (CheckClaim::ForkFound(fork()), "A fork: ring 5 has 3 links, to 1, 2 and 4. Rejected."),
        (
            CheckClaim::StartsPiece { ring: ring(4), piece: 2 },
            "Ring 4 has not been seen, so it starts piece 2.",
        ),
        (
            CheckClaim::JoinsPiece { from: ring(4), to: ring(5), piece: 2 },
            "Follow link 4-5: ring 5 is new, and joins piece 2.",
        ),
        (
            CheckClaim::CycleFound { from: ring(6), to: ring(4), judgement: cycle() },
            "Link 6-4 leads back to a ring already seen: rings 4, 5 and 6 form a cycle. Rejected.",
        ),
        (
            CheckClaim::OnlyPaths(enough_joints()),
            "No fork and no cycle: 2 pieces need 1 joint, and 3 rings are open. Accepted.",
        ),
    ]
}

#[test]
fn every_kind_of_claim_has_its_sentence() {
    let puzzle = puzzle();
    let mut coverage = Coverage::default();
    let mut check = |claim: RingClaim, sentence: &str| {
        assert_eq!(puzzle.sentence(&claim), sentence);
        coverage.note(&claim);
    };

    for (claim, sentence) in sentences_about_sets() {
        check(claim, sentence);
    }
    for (claim, sentence) in [sentences_about_branches(), sentences_about_bounds()].concat() {
        check(RingClaim::Branch(claim), sentence);
    }
    for (claim, sentence) in sentences_about_greedy_steps() {
        check(RingClaim::Greedy(claim), sentence);
    }
    for (claim, sentence) in sentences_about_checks() {
        check(RingClaim::Check(claim), sentence);
    }
    coverage.assert_complete();
}

#[test]
fn every_kind_of_query_has_its_text() {
    let opened = set(&[7, 8]);
    let texts = [
        (
            RingQuery::FirstFailure { opened },
            "With rings 7 and 8 open, which test is the first to fail?",
        ),
        (
            RingQuery::SubsetOfStep { step: 11 },
            "Step 11 tests subset 11. Which rings does it open?",
        ),
        (
            RingQuery::CanPrune { opened, best: 3, obstacles: vec![triangle()] },
            "The best so far is 3. With rings 7 and 8 open, and counting what is marked, \
             can this branch be pruned?",
        ),
        (
            RingQuery::CanPrune { opened, best: 3, obstacles: Vec::new() },
            "The best so far is 3. With rings 7 and 8 open, and counting the joints, \
             can this branch be pruned?",
        ),
        (
            RingQuery::RingToBranchOn { opened, kept: set(&[4]) },
            "The search now branches on a fork or a cycle. Which ring may it open?",
        ),
        (RingQuery::ForkRing { opened }, "With rings 7 and 8 open, which ring is still a fork?"),
        (
            RingQuery::JointsNeeded { opened },
            "With rings 7 and 8 open, no fork or cycle is left. \
             How many joints do the pieces need?",
        ),
        (RingQuery::MostLinked { opened }, "Which ring may greedy open next?"),
        (RingQuery::CanUseFewer { opened }, "Opening rings 7 and 8 works. Can fewer rings do it?"),
    ];

    let mut coverage = Coverage::default();
    for (query, text) in texts {
        assert_eq!(puzzle().question_text(&query), text);
        coverage.note(&query);
    }
    coverage.assert_complete();
}

#[test]
fn every_kind_of_response_has_its_label() {
    let labels = [
        (RingResponse::Verdict(VerdictKind::Fork), "fork"),
        (RingResponse::Verdict(VerdictKind::Cycle), "cycle"),
        (RingResponse::Verdict(VerdictKind::Pieces), "too few joints"),
        (RingResponse::Verdict(VerdictKind::Ok), "none: it works"),
        (RingResponse::Set(set(&[1, 4])), "{1, 4}"),
        (RingResponse::Ring(ring(4)), "ring 4"),
        (RingResponse::JointCount(2), "2 joints"),
        (RingResponse::Prune, "yes, prune it"),
        (RingResponse::GoOn, "no, go on"),
        (RingResponse::Yes, "yes"),
        (RingResponse::No, "no"),
    ];

    let mut coverage = Coverage::default();
    for (response, label) in labels {
        assert_eq!(puzzle().response_label(&response), label);
        coverage.note(&response);
    }
    coverage.assert_complete();
}
