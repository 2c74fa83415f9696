//! Puzzles in and out: every form that is read, saved documents, recovery, examples and lessons.

pub mod disk;
mod document;
mod error;
pub mod examples;
mod expect;
mod file_name;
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
pub use file_name::is_document_name;
pub use forms::dot::NAME_ATTRIBUTE as DOT_NAME_ATTRIBUTE;
pub use limits::Limits;
pub use reader::{Expect, Reader, Reading};
