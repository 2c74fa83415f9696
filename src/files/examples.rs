//! The example library, embedded in the binary.

use super::document::Document;
use super::expect::Expect;
use super::limits::Limits;
use super::reader::Reader;
use crate::dominoes::TileKind;
use crate::puzzle::{Kind, Listing};
use crate::vocabulary::Vocabulary;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    /// Its document, in whose titles and notes a term such as `{edge}` is still to be filled in.
    template: &'static str,
}

/// The names and texts of some `.toml` files in one folder of `assets`.
macro_rules! embedded {
    ($folder:literal: $($name:literal,)*) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name, ".toml")))),*]
    };
}
pub(super) use embedded;

/// Each example's name and text, in the order of a short course.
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
    "itinerary",
    "word-chain",
    "de-bruijn",
    "genome",
];

impl Example {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        EXAMPLES.iter().map(|&(name, template)| Self { name, template })
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::all().find(|example| example.name == name);
        found.ok_or_else(|| {
            format!("there is no example \"{}\"; `chainwalk examples` lists them", excerpt(name))
        })
    }

    /// The example that a tab of this kind shows at first.
    pub fn opening(kind: Kind, tile_kind: TileKind) -> Self {
        let name = kind.pick("two-triangles", tile_kind.pick("sgu-sample", "itinerary"));
        Self::named(name).expect("these examples are in the table")
    }

    /// The example as a file, with its titles and notes in these words.
    pub fn text_in(self, vocabulary: Vocabulary) -> String {
        vocabulary.fill(self.template)
    }

    /// The words that it starts in, which are those of any document like it.
    pub fn vocabulary(self) -> Vocabulary {
        self.read(self.template).vocabulary
    }

    /// Reads the example, in its own words. The document always has at least one case.
    pub fn document(self) -> Document {
        self.document_in(self.vocabulary())
    }

    pub fn document_in(self, vocabulary: Vocabulary) -> Document {
        Document { vocabulary, ..self.read(&self.text_in(vocabulary)) }
    }

    /// Its titles and notes, with their terms still to be filled in.
    pub fn templates(self) -> Vec<String> {
        let cases = self.read(self.template).cases;
        cases.into_iter().flat_map(|case| [case.title, case.note]).collect()
    }

    fn read(self, text: &str) -> Document {
        let reader = Reader::new(Expect::Either, Limits::EXPLORER);
        match reader.read(self.name, text) {
            Ok(reading) => reading.document,
            // A test reads every example, so this empty puzzle is never seen.
            Err(_) => Document::of([Listing::empty(Kind::Rings)]),
        }
    }
}
