//! The keys of a saved document, and its versions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::syntax::parse;
use crate::files::error::Fault;
use crate::goal::Goal;
use crate::puzzle::Kind;

pub const FIRST_VERSION: u64 = 1;
/// This version added `names`, and `positions` for faces.
pub const VERSION_WITH_NAMES: u64 = 2;
/// This version added `directed`, `words` and `kmers`.
pub const VERSION_WITH_DIRECTION: u64 = 3;
pub const NEWEST_VERSION: u64 = VERSION_WITH_DIRECTION;

/// Two numbers. This is a `Vec` and not an array, so that a third is an error and is not dropped.
pub type SavedPair = Spanned<Vec<u64>>;
/// Each name, under the number of its ring or face.
pub type SavedNames = BTreeMap<String, Spanned<String>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedGoal {
    Line,
    Closed,
}

impl From<SavedGoal> for Goal {
    fn from(goal: SavedGoal) -> Self {
        match goal {
            SavedGoal::Line => Self::Line,
            SavedGoal::Closed => Self::Closed,
        }
    }
}

/// One case as a TOML table. The first case stands at the top level, with the version, the goal and
/// the kind of puzzle. The others follow in `more`.
///
/// The keys are written in the order of these fields.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct SavedCase {
    pub version: Option<u64>,
    pub title: Option<String>,
    pub note: Option<String>,
    pub goal: Option<SavedGoal>,
    pub puzzle: Option<Kind>,
    pub rings: Option<Spanned<u64>>,
    pub links: Option<Vec<SavedPair>>,
    pub positions: Option<Spanned<Vec<SavedPair>>>,
    pub directed: Option<bool>,
    pub tiles: Option<Vec<SavedPair>>,
    pub words: Option<Spanned<Vec<String>>>,
    pub kmers: Option<bool>,
    pub names: Option<SavedNames>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<SavedCase>,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: Spanned<u64>,
}

/// Refuses a document or a lesson, as `noun` says, whose version is past the `newest`. The version
/// is parsed alone, since a newer file may differ in every other way.
pub fn check_version(text: &str, noun: &str, newest: u64) -> Result<(), Fault> {
    let VersionOnly { version } = parse(text)?;
    let cause = match *version.get_ref() {
        0 => "there is no version 0".to_owned(),
        known if known <= newest => return Ok(()),
        newer => format!(
            "this {noun} is version {newer}, from a newer chainwalk; \
             this one reads up to version {newest}"
        ),
    };
    Err(Fault::at(version.span().start, cause))
}
