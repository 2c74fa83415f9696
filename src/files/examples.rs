//! The example library, embedded in the binary.

use super::document::Document;
use super::limits::Limits;
use super::reader::{Expect, Reader};
use crate::puzzle::{Kind, Listing};
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}

/// The names and texts of some `.toml` files in one folder of `assets`.
macro_rules! embedded {
    ($folder:literal: $($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),*]
    };
}
pub(super) use embedded;

/// In the order of a short course.
const EXAMPLES: &[(&str, &str)] = embedded!["examples":
    "two-triangles",
    "uva-sample",
    "one-cycle",
    "fork",
    "hub",
    "loose-rings",
    "short-pieces",
    "bow-tie",
    "greedy-rings",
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
    "greedy-tiles",
    "splice",
    "backtracking-trap",
    "double-six",
    "double-five",
    "double-twelve",
];

impl Example {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        EXAMPLES.iter().map(|&(name, text)| Self { name, text })
    }

    pub fn named(name: &str) -> Result<Self, String> {
        Self::all().find(|example| example.name == name).ok_or_else(|| {
            format!("there is no example \"{}\"; `chainwalk examples` lists them", excerpt(name))
        })
    }

    /// What a tab shows at first.
    pub fn opening(kind: Kind) -> Self {
        let (name, text) = EXAMPLES[0];
        Self::named(kind.pick(name, "sgu-sample")).unwrap_or(Self { name, text })
    }

    /// It has a case. A test reads every example, so the stand-in is never seen.
    pub fn document(self) -> Document {
        let reading =
            Reader { expect: Expect::Either, limits: Limits::EXPLORER }.read(self.name, self.text);
        reading.map_or_else(
            |_| Document::of([Listing::empty(Kind::Rings)]),
            |reading| reading.document,
        )
    }
}
