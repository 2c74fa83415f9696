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
    Parity,
    Loops,
    Unused,
    Twice,
    Repeats,
    Forks,
    Cycles,
    Pieces,
    Joints,
    State,
    Eof,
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
            Self::Parity => "never counts the odd faces",
            Self::Loops => "accepts only tiles that make a loop",
            Self::Unused => "starts at a face that no tile has",
            Self::Twice => "uses a tile twice",
            Self::Repeats => "counts a repeated pair as two links",
            Self::Forks => "leaves out the test for forks",
            Self::Cycles => "leaves out the test for cycles",
            Self::Pieces => "leaves out the test for pieces",
            Self::Joints => "is off by one between pieces and joints",
            Self::State => "carries something over from one case to the next",
            Self::Eof => "handles the end of the input wrongly",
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
                "When the walk is stuck, go back for the tiles left over. Add a tile to the \
                 answer after the recursive call returns, and print that list backwards. If it \
                 backtracks, check that a tile taken back is marked as unused again."
            }
            Self::Signs => {
                "+ means as given, with its first face on the left. Reversing the list turns \
                 every tile too."
            }
            Self::Zero => {
                "Faces run from 0 to 6. Look for a loop that starts at 1, or for 0 used to mean \
                 \"none\"."
            }
            Self::Parity => {
                "Using every tile is not enough. Before the walk, count the faces of odd degree: \
                 a line allows 0 or 2, and a loop none."
            }
            Self::Loops => {
                "The chain need not end where it began. Two odd faces are fine: start at one of \
                 them."
            }
            Self::Unused => {
                "When no face is odd, start at a face that some tile has, such as the first \
                 tile's, and not at a fixed one."
            }
            Self::Twice => {
                "Mark the tile as used, not just one direction of it, and give each of two equal \
                 tiles its own number."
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
            Self::Eof => kind.pick(
                "Read cases until the count of rings is 0, and stop there with no answer for it: \
                 while (scanf(\"%d\", &n) == 1 && n != 0).",
                "The input is one set, then a line break, with no 0 after it. Read it once. At \
                 the end scanf returns -1, which is true, and feof is true only after a read fails.",
            ),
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
