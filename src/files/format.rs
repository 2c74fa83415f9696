//! The formats that `--format` names.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    Judge,
    Pairs,
    Csv,
    Json,
    Dot,
    Edges,
    Counted,
    Adjacency,
    Words,
    Kmers,
}

impl InputFormat {
    pub const ALL: [Self; 10] = [
        Self::Judge,
        Self::Pairs,
        Self::Csv,
        Self::Json,
        Self::Dot,
        Self::Edges,
        Self::Counted,
        Self::Adjacency,
        Self::Words,
        Self::Kmers,
    ];

    /// The format that a file's extension suggests.
    pub fn of_file(name: &str) -> Option<Self> {
        let extension = Path::new(name).extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "csv" | "tsv" => Some(Self::Csv),
            "json" => Some(Self::Json),
            "dot" | "gv" => Some(Self::Dot),
            "edgelist" => Some(Self::Edges),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Pairs => "pairs",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Dot => "dot",
            Self::Edges => "edges",
            Self::Counted => "counted",
            Self::Adjacency => "adjacency",
            Self::Words => "words",
            Self::Kmers => "kmers",
        }
    }

    /// What a text in this format holds, as a phrase.
    pub fn about(self) -> &'static str {
        match self {
            Self::Judge => "cases of UVa 818 or SGU 101",
            Self::Pairs => "one pair after another",
            Self::Csv => "a table of delimited cells",
            Self::Json => "a list of pairs in brackets",
            Self::Dot => "a Graphviz graph",
            Self::Edges => "rows that each start with two ends",
            Self::Counted => "edges below the counts of vertices and edges",
            Self::Adjacency => "rows of a vertex and its neighbours",
            Self::Words => "a chain of first and last letters",
            Self::Kmers => "strings that overlap in all but one letter",
        }
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
