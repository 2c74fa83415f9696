//! Puzzles in and out: every format that is read, saved documents, recovery, examples, lessons
//! and their results.

pub mod disk;
mod document;
mod error;
pub mod examples;
mod expect;
mod file_name;
mod flag;
mod format;
mod formats;
mod journal;
pub mod lessons;
mod limits;
pub mod output;
mod owed;
mod reader;
pub mod recovery;
pub mod results;
pub mod saving;
#[cfg(test)]
mod tests;

pub use document::{Case, Document, Point};
pub use error::FileError;
pub use expect::Expect;
pub use file_name::is_document_name;
pub use flag::ReadingFlag;
pub use format::InputFormat;
pub use formats::dot::NAME_ATTRIBUTE as DOT_NAME_ATTRIBUTE;
pub use limits::Limits;
pub use owed::{IdeaResult, OwedIdeas};
pub use reader::{Reader, Reading};
