//! The two vocabularies for dominoes: the puzzle's, and a textbook's.
//!
//! Every word that differs between them is a row of the table below. A sentence takes the terms
//! that it needs and names them in its format string, where `:#` gives a capital:
//!
//! ```text
//! let Terms { edge, laid, .. } = vocabulary.terms();
//! format!("{edge:#} 3 is already {laid}.")
//! ```
//!
//! Fixed text, such as a line of help, has the same braces, and [`Vocabulary::fill`] fills them.
//! Finished sentences are never translated, so a name such as "tile" stays as its user wrote it.

use std::fmt;

use crate::words::capitalized;

/// Which words dominoes are described in. Rings have only their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vocabulary {
    /// Faces, tiles, chains and loops.
    #[default]
    Puzzle,
    /// Vertices, edges, Euler paths and Euler circuits.
    Graph,
}

/// A word or phrase of one vocabulary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(&'static str);

macro_rules! terms {
    ($($name:ident: $puzzle:literal, $graph:literal;)*) => {
        /// Every term of one vocabulary.
        #[derive(Clone, Copy, Debug)]
        pub struct Terms {
            $(pub $name: Term,)*
        }

        impl Vocabulary {
            pub fn terms(self) -> Terms {
                Terms { $($name: Term(self.pick($puzzle, $graph)),)* }
            }
        }

        impl Terms {
            fn named(&self, name: &str) -> Option<Term> {
                match name {
                    $(stringify!($name) => Some(self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

terms! {
    // The parts.
    vertex: "face", "vertex";
    vertices: "faces", "vertices";
    edge: "tile", "edge";
    an_edge: "a tile", "an edge";
    edges: "tiles", "edges";
    domino: "domino", "edge";
    half: "half", "edge end";
    halves: "halves", "edge ends";
    double: "double", "self-loop";
    doubles: "doubles", "self-loops";
    one_way: "one-way", "directed";
    two_way: "ordinary", "undirected";
    group: "separate group", "component";
    groups: "separate groups", "components";

    // What is made of them. The first four use every tile.
    euler_path: "chain", "Euler path";
    an_euler_path: "a chain", "an Euler path";
    euler_circuit: "loop", "Euler circuit";
    an_euler_circuit: "a loop", "an Euler circuit";
    chain: "chain", "path";
    line: "line", "path";
    circuit: "loop", "circuit";
    circuits: "loops", "circuits";

    // What is done with them.
    lay: "lay", "walk";
    lays: "lays", "walks";
    laid: "laid", "walked";
    laying: "laying", "walking";
    fits: "fits", "leaves";
    that_fits: "that fits", "here";
}

impl Vocabulary {
    pub const ALL: [Self; 2] = [Self::Puzzle, Self::Graph];

    pub fn pick<T>(self, puzzle: T, graph: T) -> T {
        match self {
            Self::Puzzle => puzzle,
            Self::Graph => graph,
        }
    }

    pub fn name(self) -> &'static str {
        self.pick("puzzle", "graph")
    }

    pub fn other(self) -> Self {
        self.pick(Self::Graph, Self::Puzzle)
    }

    /// Puts a term in place of each `{name}` or `{name:#}`, and picks a side of each
    /// `{puzzle words|graph words}`. Other braces stay as they are. The text must be our own, never
    /// a user's.
    pub fn fill(self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match self.fill_start(piece) {
                Some(filled) => text.push_str(&filled),
                None => text.extend(["{", piece]),
            }
        }
        text
    }

    /// Fills in the text after an opening brace, if it starts with the name of a term.
    fn fill_start(self, piece: &str) -> Option<String> {
        let (inside, rest) = piece.split_once('}')?;
        if let Some((puzzle, graph)) = inside.split_once('|') {
            return Some(format!("{}{rest}", self.pick(puzzle, graph)));
        }
        let terms = self.terms();
        match inside.strip_suffix(":#") {
            Some(name) => Some(format!("{:#}{rest}", terms.named(name)?)),
            None => Some(format!("{}{rest}", terms.named(inside)?)),
        }
    }
}

impl Term {
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl AsRef<str> for Term {
    fn as_ref(&self) -> &str {
        self.0
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if out.alternate() { out.pad(&capitalized(self.0)) } else { out.pad(self.0) }
    }
}

#[test]
fn fixed_text_is_filled_as_a_format_string_is() {
    let template = "{an_edge:#} {shows|joins} two {vertices}, such as {1, 2} or {other}.";
    let filled = Vocabulary::ALL.map(|vocabulary| vocabulary.fill(template));
    assert_eq!(filled[0], "A tile shows two faces, such as {1, 2} or {other}.");
    assert_eq!(filled[1], "An edge joins two vertices, such as {1, 2} or {other}.");
}
