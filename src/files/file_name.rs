//! What a file's name says about its contents.

use std::path::Path;

/// Whether a file of this name is a saved document, not a judge's input.
pub fn is_document_name(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
