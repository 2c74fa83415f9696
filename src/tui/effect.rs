//! The work that `update` asks for, since it does no I/O itself, and what comes back.

use std::path::PathBuf;

use super::answer::{Finding, Job, Revision};
use super::overlay::Writing;
use crate::files::disk::FolderEntry;
use crate::files::{Document, FileError};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Ask,
    Replace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Cancels any earlier job.
    Solve(Job),
    Disk(DiskWork),
    Suspend,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiskWork {
    List(PathBuf),
    /// Bare pairs are read as this kind.
    Preview(PathBuf, Kind),
    Write(Writing, PathBuf, IfExists),
    Remove(Vec<PathBuf>),
}

pub enum Report {
    Found(Revision, Finding),
    Listed(PathBuf, Vec<FolderEntry>),
    Read(PathBuf, Result<Document, FileError>),
    Exists(Writing, PathBuf),
    Written(Writing, PathBuf, Result<(), FileError>),
}
