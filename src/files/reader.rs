//! The one reader, for files, pipes, pastes and the entry line alike.

use std::path::Path;

use super::disk::{name_of, with_text};
use super::document::Document;
use super::error::{Fault, FileError};
pub use super::expect::Expect;
use super::forms;
use super::limits::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub limits: Limits,
}

/// A text that was read without an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub document: Document,
    /// If the text could be read another way, this says which was taken and how to get the other.
    pub doubt: Option<FileError>,
}

impl Reading {
    /// The doubt as it is told to the user.
    pub fn note(&self) -> Option<String> {
        self.doubt.as_ref().map(|doubt| format!("note: {}", doubt.first_line()))
    }

    /// Refuses a document that has no case to show.
    pub fn with_a_case(self, name: &str) -> Result<Self, FileError> {
        if self.document.cases.is_empty() {
            return Err(FileError::new(name, "no puzzle here: it has no cases"));
        }
        Ok(self)
    }
}

impl Reader {
    /// Reads a file, or standard input if the path is `-`.
    pub fn open(&self, path: &Path) -> Result<Reading, FileError> {
        with_text(path, &self.limits, |text| self.read(&name_of(path), text))?
    }

    /// Reads a text in any form. Messages call it `name`, and a `.toml` name makes it a document.
    ///
    /// The result may have no cases, since UVa's format allows a lone `0`.
    pub fn read(&self, name: &str, text: &str) -> Result<Reading, FileError> {
        let size_limits = self.limits.for_name(name);
        size_limits.check_bytes(text.len() as u64).map_err(|cause| FileError::new(name, cause))?;

        let locate = |fault: Fault| fault.locate(name, text);
        let (document, doubt) =
            forms::read(name, text, self.expect, &self.limits).map_err(locate)?;
        if let Some(wanted) = self.expect.only()
            && let Some(kind) = document.kind()
            && kind != wanted
        {
            let cause = format!("this holds {kind}, but --puzzle says {wanted}");
            return Err(FileError::new(name, cause));
        }
        Ok(Reading { document, doubt: doubt.map(locate) })
    }
}
