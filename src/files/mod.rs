//! Puzzles in and out: the judges' formats, shorthand, saved documents and the examples.

pub mod disk;
mod document;
mod error;
pub mod examples;
pub mod judge;
mod lexer;
mod limits;
mod reader;
pub mod recovery;
mod saved;
mod shorthand;
#[cfg(test)]
mod tests;

pub use document::{Case, Document, Point};
pub use error::FileError;
pub use limits::Limits;
pub use reader::{Expect, Reader};

/// Whether a file of this name is a saved document, not a judge's input.
pub fn is_document_name(name: &str) -> bool {
    std::path::Path::new(name)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
