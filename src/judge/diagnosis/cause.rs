//! The causes that can be named, and what to look for in the code.
//!
//! The texts are templates for `Vocabulary::fill`.

use crate::dominoes::TileKind;
use crate::judge::exercise::Exercise;
use crate::puzzle::Kind;
use crate::vocabulary::Vocabulary;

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
    Turns,
    Backwards,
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
    pub fn behaviour(self, exercise: Exercise) -> String {
        let template = match exercise.tile_kind {
            TileKind::Ordinary => self.usual_behaviour(),
            TileKind::OneWay => self.one_way_behaviour(),
        };
        exercise.vocabulary.fill(template)
    }

    /// What to look for in the code.
    pub fn advice(self, exercise: Exercise) -> String {
        let Exercise { kind, vocabulary, .. } = exercise;
        let template = match exercise.tile_kind {
            TileKind::Ordinary => self.usual_advice(kind, vocabulary),
            TileKind::OneWay => self.one_way_advice(vocabulary),
        };
        vocabulary.fill(template)
    }

    fn one_way_behaviour(self) -> &'static str {
        match self {
            Self::Start => "does not start at the {vertex} that is left more often than entered",
            Self::Parity => "compares the ways in and out of each {vertex} too loosely, or never",
            _ => self.usual_behaviour(),
        }
    }

    fn usual_behaviour(self) -> &'static str {
        match self {
            Self::Connectivity => "never checks that the {edges} connect",
            Self::Doubles => "counts or {lays} a {double} wrongly",
            Self::Start => "starts at an even {vertex} when two are odd",
            Self::Splice => {
                "writes {edges} as it walks, so a {circuit} passed by is lost or out of place"
            }
            Self::Signs => "has + and - the wrong way round",
            Self::Zero => "has no room for {vertex} 0",
            Self::Parity => "never counts the odd {vertices}",
            Self::Loops => "accepts only {edges} that make {an_euler_circuit}",
            Self::Unused => "starts at a {vertex} that no {edge} has",
            Self::Twice => "uses {an_edge} twice",
            Self::Turns => "takes {edges} either way round, though they are {one_way}",
            Self::Backwards => "prints its {chain} from the last {edge} to the first",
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

    fn one_way_advice(self, vocabulary: Vocabulary) -> &'static str {
        match self {
            Self::Connectivity => {
                "Balanced degrees are not enough. After the walk, check that it used every {edge}."
            }
            Self::Doubles => {
                "A {double} is one way into its {vertex} and one way out, is {laid} exactly once, \
                 and must touch the other {edges}."
            }
            Self::Start => {
                "Look at how the first {vertex} is chosen: the one with out = in + 1 if there is \
                 any, else one that {an_edge} leaves. The one with in = out + 1 is the end."
            }
            Self::Signs => "Each {edge} goes the way that it is given, so every sign is +.",
            Self::Parity => {
                "Even degrees are not enough, and nor is using every {edge}. Each {vertex} needs \
                 in = out, except that a {line} may have one start with out = in + 1 and one end \
                 with in = out + 1."
            }
            Self::Loops => {
                "The {chain} need not end where it began. One {vertex} may be left once more than \
                 it is entered: start there."
            }
            Self::Unused => {
                "When every {vertex} has in = out, start at one that some {edge} leaves, such as \
                 the first {edge}'s, and not at a fixed one."
            }
            Self::Twice => {
                "Mark each {edge} as used, and give each of two equal {edges} its own number."
            }
            Self::Size => {
                "Look at array lengths and the depth of recursion. There can be 100 {edges}, and \
                 all of them may leave one {vertex}."
            }
            Self::Wording => {
                "Print only \"No solution\", or a line for each {edge}: its number from 1, a space, \
                 and +."
            }
            _ => self.usual_advice(Kind::Dominoes, vocabulary),
        }
    }

    fn usual_advice(self, kind: Kind, vocabulary: Vocabulary) -> &'static str {
        match self {
            Self::Connectivity => {
                "Even degrees are not enough. After the walk, check that it used every {edge}."
            }
            Self::Doubles => {
                "A {double} adds 2 to its {vertex}'s degree, is {laid} exactly once, and must touch the \
                 other {edges}."
            }
            Self::Start => {
                "Look at how the first {vertex} is chosen: an odd one if there is any, else one that \
                 {an_edge} has."
            }
            Self::Splice => {
                "When the walk is stuck, go back for the {edges} left over. Add {an_edge} to the \
                 answer after the recursive call returns, and print that list backwards. If it \
                 backtracks, check that {an_edge} taken back is marked as unused again."
            }
            Self::Signs => vocabulary.pick(
                "+ means as given, with its first face on the left. Reversing the list turns \
                 every tile too.",
                "+ means as given, from its first vertex to its second. Reversing the list \
                 reverses every edge too.",
            ),
            Self::Zero => {
                "{vertices:#} run from 0 to 6. Look for a loop that starts at 1, or for 0 used to mean \
                 \"none\"."
            }
            Self::Parity => {
                "Using every {edge} is not enough. Before the walk, count the {vertices} of odd degree: \
                 a {line} allows 0 or 2, and a {circuit} none."
            }
            Self::Loops => {
                "The {chain} need not end where it began. Two odd {vertices} are fine: start at one of \
                 them."
            }
            Self::Unused => {
                "When no {vertex} is odd, start at a {vertex} that some {edge} has, such as the first \
                 {edge}'s, and not at a fixed one."
            }
            Self::Twice => {
                "Mark the {edge} as used, not just one direction of it, and give each of two equal \
                 {edges} its own number."
            }
            Self::Turns => {
                "{an_edge:#} leads only from its first {vertex} to its second. Put it in the list \
                 of the first alone, and count the ways in and the ways out apart. Every sign is \
                 then +."
            }
            Self::Backwards => {
                "Hierholzer's algorithm finishes the last {edge} first, so print its list in \
                 reverse. Check too that each {edge} is read as leading from its first number to \
                 its second."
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
                "Look at array lengths and the depth of recursion. There can be 100 {edges}, which \
                 is 200 directed edges.",
            ),
            Self::Slow => kind.pick(
                "2^15 subsets are fine if each is cheap: skip those no smaller than the best, use \
                 bit masks, and never try orders.",
                "Backtracking tries every order of equal {edges}. Hierholzer's algorithm never \
                 takes {an_edge} back: `chainwalk learn hierholzer`.",
            ),
            Self::Wording => kind.pick(
                "Print only \"Set K: Minimum links to open is N\" for each case, with K counting \
                 from 1.",
                "Print only \"No solution\", or a line for each {edge}: its number from 1, a space, \
                 and + or -.",
            ),
            Self::Unknown => "Work through the input above by hand, beside your code.",
        }
    }
}
