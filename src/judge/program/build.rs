//! A learner's source, built so that its moves can be traced to their lines.

use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::print_sites::PrintSites;
use crate::judge::run::{Invocation, Signals};
use crate::judge::source::{self, BuildError};
use crate::puzzle::Kind;
use crate::puzzle::replay::SourceText;

pub struct BuiltProgram {
    /// The source as it was read.
    pub bytes: Vec<u8>,
    pub source: Arc<SourceText>,
    pub has_print_sites: bool,
    /// There is one for C and C++, where the compiler has sanitizers.
    pub sanitized: Option<Invocation>,
    /// It is made when it is first needed.
    ordinary: Option<Invocation>,
    respelled: Vec<u8>,
    /// It holds both builds, and is removed when this is dropped.
    folder: TempDir,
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
        let folder = source::new_folder()
            .map_err(|error| BuildError::Unreadable { path: path.to_owned(), error })?;
        let mut program = Self {
            bytes: bytes.to_vec(),
            source: Arc::new(SourceText::new(path, bytes, sites.printing_lines())),
            has_print_sites: !sites.is_empty(),
            sanitized: None,
            ordinary: None,
            respelled,
            folder,
        };
        program.sanitized = program.build("sanitized", source::build_sanitized, signals)?;
        Ok(program)
    }

    pub fn ordinary(&mut self, signals: &Signals) -> Result<Invocation, BuildError> {
        if let Some(invocation) = &self.ordinary {
            return Ok(invocation.clone());
        }
        let invocation = self.build("ordinary", source::build, signals)?;
        self.ordinary = Some(invocation.clone());
        Ok(invocation)
    }

    /// Builds the respelled source with `builder`, in a folder of this name.
    fn build<T>(
        &self,
        name: &str,
        builder: fn(&Path, &[u8], &Path, &Signals) -> Result<T, BuildError>,
        signals: &Signals,
    ) -> Result<T, BuildError> {
        let path = &self.source.path;
        let folder = self.folder.path().join(name);
        std::fs::create_dir_all(&folder)
            .map_err(|error| BuildError::Unreadable { path: path.clone(), error })?;
        let mut built = builder(path, &self.respelled, &folder, signals);
        if let Err(BuildError::Compile { messages, .. }) = &mut built {
            *messages = as_written(messages, &self.respelled, &self.bytes);
        }
        built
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
