//! The table of built-in searches. Nothing else lists them.

use std::sync::LazyLock;

use super::algorithm::Algorithm;
use super::kind::Kind;
use crate::dominoes::searches::{Backtrack, Fleury, GreedyTrail, Hierholzer};
use crate::rings::searches::{Branch, Enumeration, GreedyOpening, Order};
use crate::search::Event::{
    Bridge, Cycle, DeadEnd, Fork, Lay, NewBest, Open, Pieces, Prune, Splice, Stuck, TakeBack, Works,
};
use crate::search::Idea;
use crate::words::list;

/// Every domino search begins by checking the degrees, and asks about that.
const DEGREE_CHECK_IDEAS: &[Idea] = &[Idea::Degree, Idea::Existence, Idea::Start, Idea::Repair];

/// Each puzzle's default comes first. A summary's terms are filled in where it is shown.
pub static ALGORITHMS: LazyLock<Vec<Algorithm>> = LazyLock::new(|| {
    vec![
        Algorithm::for_rings(
            "subsets",
            "test every subset in binary order",
            &[NewBest, Works, Fork, Cycle, Pieces],
            |puzzle| Enumeration::new(puzzle, Order::Binary),
        )
        .asking(&[Idea::ThreeTests, Idea::Fork, Idea::Joints, Idea::Bits]),
        Algorithm::for_rings(
            "by-size",
            "test subsets smallest first, until one works",
            &[NewBest, Fork, Cycle, Pieces],
            |puzzle| Enumeration::new(puzzle, Order::BySize),
        )
        .asking(&[Idea::ThreeTests, Idea::Fork, Idea::Joints]),
        Algorithm::for_rings(
            "branch",
            "branch on a fork or cycle, and prune by a bound",
            &[NewBest, Prune, Open],
            Branch::new,
        )
        .asking(&[Idea::ThreeTests, Idea::Pruning, Idea::Branching]),
        Algorithm::for_rings(
            "greedy",
            "open the most linked ring until the set works",
            &[Works, Open],
            GreedyOpening::new,
        )
        .asking(&[Idea::ThreeTests, Idea::MostLinked, Idea::Fewest]),
        Algorithm::for_dominoes(
            "backtrack",
            "{lay} {edges} depth first, and take them back",
            &[DeadEnd, TakeBack, Lay],
            Backtrack::new,
        )
        .asking(DEGREE_CHECK_IDEAS)
        .asking(&[Idea::Fit, Idea::Stranding, Idea::TakeBack]),
        Algorithm::for_dominoes(
            "hierholzer",
            "follow {edges}, and splice in {circuits}",
            &[Stuck, Splice],
            Hierholzer::new,
        )
        .asking(DEGREE_CHECK_IDEAS)
        .asking(&[Idea::Fit, Idea::WalkEnd, Idea::Stack, Idea::Splice]),
        Algorithm::for_dominoes(
            "fleury",
            "never cross a bridge while another {tile fits|edge will do}",
            &[Bridge, Lay],
            Fleury::new,
        )
        .asking(DEGREE_CHECK_IDEAS)
        .asking(&[Idea::Bridge, Idea::BridgeLast]),
        Algorithm::for_dominoes(
            "greedy",
            "{lay} the first {tile that fits|unused edge}, for good",
            &[Stuck, Lay],
            GreedyTrail::new,
        )
        .asking(DEGREE_CHECK_IDEAS)
        .asking(&[Idea::Fit, Idea::WalkEnd, Idea::Stranding, Idea::Blame]),
    ]
});

impl Algorithm {
    pub fn all(kind: Kind) -> impl Iterator<Item = &'static Self> {
        ALGORITHMS.iter().filter(move |algorithm| algorithm.kind() == kind)
    }

    pub fn default_for(kind: Kind) -> Self {
        Self::all(kind).next().expect("the table has searches for both puzzles").clone()
    }

    /// The search of this name for a puzzle. Both puzzles may have one.
    pub fn named(name: &str, kind: Kind) -> Result<Self, String> {
        let find = |kind| Self::all(kind).find(|algorithm| algorithm.name == name);
        if let Some(algorithm) = find(kind) {
            return Ok(algorithm.clone());
        }
        let choices = list(Self::all(kind));
        if find(kind.other()).is_some() {
            return Err(format!("{name} is a search for {}; {kind} have {choices}", kind.other()));
        }
        Err(format!("there is no search \"{name}\"; {kind} have {choices}"))
    }

    /// The next search in the table for the same puzzle. After the last comes the first.
    pub fn next(&self) -> Self {
        let mut later = Self::all(self.kind()).skip_while(|&other| other != self).skip(1);
        match later.next() {
            Some(next) => next.clone(),
            None => Self::default_for(self.kind()),
        }
    }
}
