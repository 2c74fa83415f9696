//! Puzzles in and out: every form that is read, saved documents, recovery, examples and lessons.

pub mod disk;
mod document;
mod error;
pub mod examples;
mod forms;
pub mod lessons;
mod limits;
pub mod output;
mod reader;
pub mod recovery;
pub mod saving;
#[cfg(test)]
mod tests;

pub use document::{Case, Document, Point};
pub use error::FileError;
pub use forms::dot::NAME_ATTRIBUTE as DOT_NAME_ATTRIBUTE;
pub use limits::Limits;
pub use reader::{Expect, Reader, Reading};

/// Whether a file of this name is a saved document, not a judge's input.
pub fn is_document_name(name: &str) -> bool {
    std::path::Path::new(name)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
