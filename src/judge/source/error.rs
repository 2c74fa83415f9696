//! Why a source could not be built and started.

use std::io;
use std::path::PathBuf;

use super::Language;
use super::location::line_at_start;
use crate::shell::shell_path;

/// Each `path` is the source's, as the user gave it.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error(
        "{} is not C, C++, Python, Rust, Java or Go; to run it as it is, put -- before it",
        shell_path(path)
    )]
    UnknownLanguage { path: PathBuf },
    /// The source could not be read, or copied to where it is built.
    #[error("{}: {error}", shell_path(path))]
    Unreadable { path: PathBuf, error: io::Error },
    #[error(
        "{} needs `{}`, for {}, and that is not installed or not on the PATH",
        shell_path(path), language.tool(), language.name()
    )]
    ToolMissing { path: PathBuf, language: Language },
    #[error("`{}` could not be started: {error}", language.tool())]
    ToolNotStarted { language: Language, error: io::Error },
    #[error("`{}` could not build {}:\n{messages}", language.tool(), shell_path(path))]
    Compile {
        path: PathBuf,
        language: Language,
        /// What the tool printed, made safe for a terminal.
        messages: String,
        /// The source's line of the first error, counting from 1.
        line: Option<usize>,
    },
    /// It was built, but the result does not run.
    #[error("{} could not be started: {error}", shell_path(path))]
    ProgramNotStarted { path: PathBuf, error: io::Error },
    #[error("the build was interrupted")]
    Interrupted,
}

/// The first line of the file `name` that a tool's messages give, other than in a warning.
pub fn first_error_line(messages: &str, name: &str) -> Option<usize> {
    // rustc gives the place on the line after the heading.
    let mut is_under_warning = false;
    for message in messages.lines().map(str::trim_start) {
        if message.starts_with("warning") {
            is_under_warning = true;
        } else if message.starts_with("error") {
            is_under_warning = false;
        }
        if is_under_warning || message.contains(": warning: ") || message.contains(": note: ") {
            continue;
        }
        if let Some(line) = line_at_start(message.trim_start_matches("--> "), name) {
            return Some(line);
        }
    }
    None
}
