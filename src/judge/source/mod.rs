//! Builds a source file into a program to run, with its language's usual tools and as the judges do.

mod c_family;
mod crash;
mod error;
mod go;
mod java;
mod job;
mod language;
mod location;
mod python;
mod rust;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

pub use self::c_family::without_line_lookup;
pub use self::crash::Crash;
pub use self::error::BuildError;
use self::job::BuildJob;
pub use self::language::{Language, is_program, is_source};
use super::run::{Invocation, Signals};

/// The bytes of a source, for [`build`].
pub fn read(path: &Path) -> Result<Vec<u8>, BuildError> {
    if !is_source(path) {
        return Err(BuildError::UnknownLanguage { path: path.to_owned() });
    }
    fs::read(path).map_err(|error| BuildError::Unreadable { path: path.to_owned(), error })
}

/// An empty folder to build in, which is removed when it is dropped.
pub fn new_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("chainwalk-").tempdir()
}

/// Builds `bytes` as if they were the file at `path`, which is never changed. Everything is written
/// in `folder`, which should be new and empty, and the program runs there.
pub fn build(
    path: &Path,
    bytes: &[u8],
    folder: &Path,
    signals: &Signals,
) -> Result<Invocation, BuildError> {
    let job = BuildJob::new(path, bytes, folder, signals)?;
    match job.language {
        Language::C | Language::Cpp => c_family::build(&job),
        Language::Python => python::build(&job),
        Language::Rust => rust::build(&job),
        Language::Java => java::build(&job),
        Language::Go => go::build(&job),
    }
}

/// As [`build`], but the program stops at a bad index, an overflow and the like. There is such a
/// build only for C and C++, and only where the compiler has sanitizers.
pub fn build_sanitized(
    path: &Path,
    bytes: &[u8],
    folder: &Path,
    signals: &Signals,
) -> Result<Option<Invocation>, BuildError> {
    let job = BuildJob::new(path, bytes, folder, signals)?;
    match job.language {
        Language::C | Language::Cpp => c_family::build_sanitized(&job),
        Language::Python | Language::Rust | Language::Java | Language::Go => Ok(None),
    }
}
