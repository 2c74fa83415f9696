//! Which puzzle the caller expects a text to hold.

use crate::puzzle::Kind;

/// What is known of the puzzle before reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    /// Nothing is known, so the text itself must say which puzzle it holds.
    Either,
    /// The kind of the open tab. It settles bare pairs, and gives way to a form that has a kind.
    Prefer(Kind),
    /// The kind that `--puzzle` gave. The other kind is an error.
    Only(Kind),
}

impl Expect {
    /// The kind that is required, if one is.
    pub fn only(self) -> Option<Kind> {
        match self {
            Self::Only(kind) => Some(kind),
            Self::Either | Self::Prefer(_) => None,
        }
    }

    /// The kind that is preferred or required, if one is.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Either => None,
            Self::Prefer(kind) | Self::Only(kind) => Some(kind),
        }
    }
}
