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
        let mut built = build(path, &respelled, signals);
        // A compiler's messages must quote the source as it was written.
        if respelled != bytes && matches!(built, Err(BuildError::Compile { .. })) {
            sites = PrintSites::find(bytes, kind);
            built = build(path, bytes, signals);
        }
        let (invocation, folder) = built?;
        Ok(Self {
            bytes: bytes.to_vec(),
            source: Arc::new(SourceText::new(path, bytes, sites.printing_lines())),
            has_print_sites: !sites.is_empty(),
            invocation,
            _folder: folder,
        })
    }
}

fn build(
    path: &Path,
    bytes: &[u8],
    signals: &Signals,
) -> Result<(Invocation, TempDir), BuildError> {
    let folder = tempfile::Builder::new().prefix("chainwalk-").tempdir();
    let folder = folder.map_err(|error| BuildError::Unreadable { path: path.to_owned(), error })?;
    let invocation = source::build(path, bytes, BuildKind::Checked, folder.path(), signals)?;
    Ok((invocation, folder))
}
