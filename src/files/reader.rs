//! The one reader, for files, pipes, pastes and the entry line alike.

use super::document::Document;
use super::error::{Fault, FileError};
use super::forms;
use super::limits::Limits;
use crate::puzzle::Kind;

/// What is known of the puzzle before reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Either,
    /// The open tab: it settles bare pairs, and gives way to any other form.
    Prefer(Kind),
    /// `--puzzle`: anything else is an error.
    Only(Kind),
}

impl Expect {
    pub fn only(self) -> Option<Kind> {
        self.kind().filter(|_| matches!(self, Self::Only(_)))
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Either => None,
            Self::Prefer(kind) | Self::Only(kind) => Some(kind),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub document: Document,
    /// Where the text could be read another way: which reading this is, and how to get the other.
    pub doubt: Option<FileError>,
}

impl Reading {
    /// The doubt as it is told to the user.
    pub fn note(&self) -> Option<String> {
        self.doubt.as_ref().map(|doubt| format!("note: {}", doubt.first_line()))
    }

    /// Refuses a document with nothing to show.
    pub fn with_a_case(self, name: &str) -> Result<Self, FileError> {
        if self.document.cases.is_empty() {
            return Err(FileError::new(name, "no puzzle here: it has no cases"));
        }
        Ok(self)
    }
}

impl Reader {
    /// A document may have no cases: UVa's format allows a lone `0`.
    pub fn read(&self, name: &str, text: &str) -> Result<Reading, FileError> {
        let locate = |fault: Fault| fault.locate(name, text);
        self.limits
            .for_name(name)
            .check_bytes(text.len() as u64)
            .map_err(Fault::whole)
            .map_err(locate)?;
        let (document, doubt) = forms::read(name, text, self).map_err(locate)?;
        match (self.expect, document.kind()) {
            (Expect::Only(wanted), Some(kind)) if kind != wanted => {
                Err(FileError::new(name, format!("this holds {kind}, but --puzzle says {wanted}")))
            }
            _ => Ok(Reading { document, doubt: doubt.map(locate) }),
        }
    }
}
