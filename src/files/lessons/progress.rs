//! The record of which lessons have been worked through to their last page.

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use crate::files::recovery;

/// The file in chainwalk's folder that lists the lessons done, one name a line.
const PROGRESS_FILE: &str = "lessons-done.txt";

/// The names of the lessons that are done. There are none if the record cannot be read.
pub fn done(folder: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(folder.join(PROGRESS_FILE)).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

pub fn mark_done(folder: &Path, name: &str) -> io::Result<()> {
    if done(folder).contains(name) {
        return Ok(());
    }
    recovery::make_private(folder)?;
    let mut file = OpenOptions::new().create(true).append(true).open(folder.join(PROGRESS_FILE))?;
    writeln!(file, "{name}")
}
