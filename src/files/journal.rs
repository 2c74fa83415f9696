//! Files in chainwalk's folder that are only ever added to, a line at a time.
//!
//! Each line stands alone, so a damaged one costs only itself, and two explorers may write at once.
//! Nothing waits for the disk, since a key may be waiting for the write.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::recovery;

/// A journal that cannot be read is empty.
pub fn read(folder: &Path, file_name: &str) -> String {
    let path = folder.join(file_name);
    // Opening anything else, such as a pipe, could wait for ever.
    if !path.is_file() {
        return String::new();
    }
    let bytes = fs::read(path).unwrap_or_default();
    // A line that was cut in the middle of a letter must not spoil the others.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    text.into_owned()
}

pub fn append(folder: &Path, file_name: &str, mut lines: String) -> io::Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    recovery::make_private(folder)?;
    let path = folder.join(file_name);
    let mut file = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    if ends_in_mid_line(&mut file)? {
        lines.insert(0, '\n');
    }
    // The system adds one write to the end whole, so another explorer's lines cannot cut into it.
    file.write_all(lines.as_bytes())
}

fn ends_in_mid_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last_byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last_byte)?;
    Ok(last_byte != *b"\n")
}
