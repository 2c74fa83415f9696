//! What a question tests. Each kind of question has an idea of its own.

use crate::vocabulary::Vocabulary;

macro_rules! ideas {
    ($($variant:ident: $name:literal, $about:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Idea {
            $($variant,)*
        }

        impl Idea {
            /// Its name in learners' files, which must therefore never change.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// A short phrase for a learner, such as `a bridge comes last`.
            pub fn about(self, vocabulary: Vocabulary) -> String {
                match self {
                    $(Self::$variant => vocabulary.fill($about),)*
                }
            }
        }
    };
}

// Questions about one step are asked in this order.
ideas! {
    // Rings.
    ThreeTests: "three-tests", "the three tests, in their order";
    Fork: "fork", "only closed neighbours make a fork";
    Joints: "joints", "how many joints the pieces need";
    Bits: "bits", "a number's bits stand for a set";
    Pruning: "pruning", "when a bound prunes a branch";
    Branching: "branching", "which rings are worth a branch";
    MostLinked: "most-linked", "greedy opens the most linked ring";
    Fewest: "fewest", "a set that works may not be the smallest";

    // Dominoes.
    Degree: "degree", "counting a {vertex}'s degree";
    Existence: "existence", "when there is {an_euler_path}";
    Start: "start", "where {an_euler_path} can start";
    Repair: "repair", "how many {edges} a repair takes";
    Fit: "fit", "which {edges} can come next";
    WalkEnd: "walk-end", "where a walk gets stuck";
    Stranding: "stranding", "when {edges} are out of reach";
    Blame: "blame", "which move stranded the rest";
    TakeBack: "take-back", "how far back a dead end began";
    Bridge: "bridge", "what makes {an_edge} a bridge";
    BridgeLast: "bridge-last", "a bridge comes last";
    Stack: "stack", "the top of the stack leaves first";
    Splice: "splice", "where a {circuit} is spliced in";
}
