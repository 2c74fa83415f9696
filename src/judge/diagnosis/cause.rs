//! The causes that can be named, and what to look for in the code.

use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub cause: Cause,
    pub evidence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Connectivity,
    Doubles,
    Start,
    Splice,
    Signs,
    Zero,
    Repeats,
    Forks,
    Cycles,
    Pieces,
    Joints,
    State,
    Size,
    Slow,
    Wording,
    Unknown,
}

impl Cause {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What a program with this mistake does, as the end of a sentence.
    pub fn behaviour(self) -> &'static str {
        match self {
            Self::Connectivity => "never checks that the tiles connect",
            Self::Doubles => "counts or lays a double wrongly",
            Self::Start => "starts at an even face when two are odd",
            Self::Splice => "writes tiles as it walks, so a loop passed by is lost or out of place",
            Self::Signs => "has + and - the wrong way round",
            Self::Zero => "has no room for face 0",
            Self::Repeats => "counts a repeated pair as two links",
            Self::Forks => "leaves out the test for forks",
            Self::Cycles => "leaves out the test for cycles",
            Self::Pieces => "leaves out the test for pieces",
            Self::Joints => "is off by one between pieces and joints",
            Self::State => "carries something over from one case to the next",
            Self::Size => "is right until some size, and wrong from there on",
            Self::Slow => "takes exponential time",
            Self::Wording => "has the right answer in the wrong words or layout",
            Self::Unknown => "fits none of the usual mistakes",
        }
    }

    /// What to look for in the code.
    pub fn advice(self, kind: Kind) -> &'static str {
        match self {
            Self::Connectivity => {
                "Even degrees are not enough. After the walk, check that it used every tile."
            }
            Self::Doubles => {
                "A double adds 2 to its face's degree, is laid exactly once, and must touch the \
                 other tiles."
            }
            Self::Start => {
                "Look at how the first face is chosen: an odd one if there is any, else one that \
                 a tile has."
            }
            Self::Splice => {
                "Add a tile to the answer after the recursive call returns, not before it, and \
                 print that list backwards."
            }
            Self::Signs => {
                "+ means as given, with its first face on the left. Reversing the list turns \
                 every tile too."
            }
            Self::Zero => {
                "Faces run from 0 to 6. Look for a loop that starts at 1, or for 0 used to mean \
                 \"none\"."
            }
            Self::Repeats => {
                "A pair may be given twice, in either order. Keep links in a set or a matrix."
            }
            Self::Forks => "No closed ring may have more than two closed neighbours.",
            Self::Cycles => {
                "Closed rings with two neighbours each can still form a cycle, which has no ends \
                 to join."
            }
            Self::Pieces => {
                "Each opened ring is one joint. Count the pieces left, loose rings too, and check \
                 that there are joints enough."
            }
            Self::Joints => "A chain needs opened >= pieces - 1, and a necklace opened >= pieces.",
            Self::State => {
                "Reset the links, the marks and the best answer at the start of every case."
            }
            Self::Size => kind.pick(
                "Look at array lengths, the type and bound of the mask, and the starting best. \
                 There can be 15 rings and 105 links.",
                "Look at array lengths and the depth of recursion. There can be 100 tiles, which \
                 is 200 directed edges.",
            ),
            Self::Slow => kind.pick(
                "2^15 subsets are fine if each is cheap: skip those no smaller than the best, use \
                 bit masks, and never try orders.",
                "Backtracking tries every order of equal tiles. Hierholzer's algorithm never \
                 takes a tile back: `chainwalk learn hierholzer`.",
            ),
            Self::Wording => kind.pick(
                "Print only \"Set K: Minimum links to open is N\" for each case, with K counting \
                 from 1.",
                "Print only \"No solution\", or a line for each tile: its number from 1, a space, \
                 and + or -.",
            ),
            Self::Unknown => "Work through the input above by hand, beside your code.",
        }
    }
}

/// The explanations to try, simplest first: each mistake alone, and then each two together.
pub fn singles_then_pairs<T>(mistakes: &[T]) -> Vec<Vec<&T>> {
    let mut explanations: Vec<Vec<&T>> = mistakes.iter().map(|only| vec![only]).collect();
    for (index, first) in mistakes.iter().enumerate() {
        for second in &mistakes[index + 1..] {
            explanations.push(vec![first, second]);
        }
    }
    explanations
}
