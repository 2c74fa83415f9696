//! The example library, embedded in the binary.

use super::document::Document;
use super::error::FileError;
use super::limits::Limits;
use super::reader::{Expect, Reader};
use crate::puzzle::{Kind, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! course {
    ($($name:literal,)*) => {
        &[$(Example { name: $name, text: include_str!(concat!("../../assets/examples/", $name, ".toml")) }),*]
    };
}

/// In the order of a short course.
pub const EXAMPLES: &[Example] = course![
    "two-triangles",
    "uva-sample",
    "one-cycle",
    "fork",
    "hub",
    "loose-rings",
    "short-pieces",
    "bow-tie",
    "all-linked",
    "petersen",
    "fifteen-rings",
    "jeweller",
    "dudeney",
    "sgu-sample",
    "single-tile",
    "doubles",
    "early-bridge",
    "two-groups",
    "koenigsberg",
    "envelope",
    "splice",
    "backtracking-trap",
    "double-six",
    "double-five",
    "double-twelve",
];

impl Example {
    pub fn named(name: &str) -> Option<Self> {
        EXAMPLES.iter().copied().find(|example| example.name == name)
    }

    pub fn read(&self, expect: Expect) -> Result<Document, FileError> {
        Reader { expect, limits: Limits::EXPLORER }.read(self.name, self.text)
    }
}

/// Every example with its document.
pub fn all() -> impl Iterator<Item = (Example, Document)> {
    EXAMPLES.iter().filter_map(|example| Some((*example, example.read(Expect::Either).ok()?)))
}

/// What a tab shows at first.
pub fn opening(kind: Kind) -> (Example, Document) {
    let first = all().find(|(_, document)| document.kind() == Some(kind));
    first.unwrap_or_else(|| (EXAMPLES[0], Document::of([Puzzle::empty(kind)])))
}
