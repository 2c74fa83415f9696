//! A learner's source, built so that its moves can be traced to their lines.

use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::print_sites::PrintSites;
use crate::judge::run::{Invocation, Signals};
use crate::judge::source::{self, BuildError, BuildKind};
use crate::puzzle::Kind;
use crate::puzzle::replay::SourceText;

pub struct BuiltProgram {
    /// The source as it was read.
    pub bytes: Vec<u8>,
    pub source: Arc<SourceText>,
    pub has_print_sites: bool,
    pub invocation: Invocation,
    /// It is removed when this is dropped.
    _folder: TempDir,
}

impl BuiltProgram {
    pub fn new(
        path: &Path,
        bytes: &[u8],
        kind: Kind,
        signals: &Signals,
    ) -> Result<Self, BuildError> {
        let mut sites = PrintSites::find(bytes, kind);
        let respelled = sites.respell(bytes);
        let folder = tempfile::Builder::new().prefix("chainwalk-").tempdir();
        let folder =
            folder.map_err(|error| BuildError::Unreadable { path: path.to_owned(), error })?;
        let mut built = source::build(path, &respelled, BuildKind::Checked, folder.path(), signals);
        if let Err(BuildError::Compile { messages, .. }) = &mut built {
            *messages = as_written(messages, &respelled, bytes);
        }
        let invocation = built?;
        Ok(Self {
            bytes: bytes.to_vec(),
            source: Arc::new(SourceText::new(path, bytes, sites.printing_lines())),
            has_print_sites: !sites.is_empty(),
            invocation,
            _folder: folder,
        })
    }
}

/// A compiler's messages, quoting the source as it was written and not as it was respelled.
fn as_written(messages: &str, respelled: &[u8], written: &[u8]) -> String {
    let respelled = String::from_utf8_lossy(respelled);
    let written = String::from_utf8_lossy(written);
    let mut messages = messages.to_owned();
    for (changed, original) in respelled.lines().zip(written.lines()) {
        if changed != original {
            messages = messages.replace(changed.trim(), original.trim());
        }
    }
    messages
}
