//! Steps of a search as numbered pictures, a file for each.

use std::path::{Path, PathBuf};

/// Numbers are padded to at least this many digits, so that the files of several exports sort too.
const FEWEST_DIGITS: usize = 3;

/// `hub-007.png` for step 7 of `hub.png`. Every name up to that of `last_step` is equally long.
pub fn numbered_path(output: &Path, step: u64, last_step: u64) -> PathBuf {
    let digits = last_step.to_string().len().max(FEWEST_DIGITS);
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{step:0digits$}."));
    name.push(output.extension().unwrap_or_default());
    output.with_file_name(name)
}
