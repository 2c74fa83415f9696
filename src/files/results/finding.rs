//! Finding a class's files in folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::files::disk::{list, real_path};

/// The names of hidden files start with the first of these, and of Excel's locks with the second.
const IGNORED_PREFIXES: [&str; 2] = [".", "~$"];

/// The paths, with each folder replaced by the files in it. Folders within it count too, since a
/// course's website often gives each student one.
pub fn files_among(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        let mut found = Vec::new();
        if path.is_dir() {
            search(path, &mut BTreeSet::new(), &mut found);
        }
        // A folder with no files stays in the list, to be reported when it is opened.
        if found.is_empty() {
            found.push(path.clone());
        }
        files.extend(found);
    }
    files
}

fn search(folder: &Path, searched: &mut BTreeSet<PathBuf>, found: &mut Vec<PathBuf>) {
    // A symbolic link may lead back to a folder that is being searched.
    let is_new = searched.insert(real_path(folder));
    if !is_new {
        return;
    }
    for entry in list(folder) {
        let name = entry.name.to_string_lossy();
        if IGNORED_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            continue;
        }
        let path = folder.join(&entry.name);
        if entry.is_folder {
            search(&path, searched, found);
        } else if path.is_file() {
            found.push(path);
        }
    }
}
