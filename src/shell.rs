//! Paths quoted as words of a shell command, for people to copy from the screen.
//!
//! Whatever a screen would not show faithfully is spelled out with escapes.

use std::path::{Path, PathBuf};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::words::printable;

/// The smallest part of a word. A line may break between any two of these.
enum Letter {
    /// A character that a screen shows as it is.
    Shown(char),
    /// Bytes that must be spelled out, such as a tab or something that is not UTF-8.
    Hidden(Vec<u8>),
}

fn letters(word: &Path) -> Vec<Letter> {
    let mut letters = Vec::new();
    for chunk in word.as_os_str().as_encoded_bytes().utf8_chunks() {
        for letter in chunk.valid().chars() {
            let text = letter.to_string();
            let takes_space = letter.width().is_some_and(|columns| columns > 0);
            if printable(&text) == text && takes_space {
                letters.push(Letter::Shown(letter));
            } else {
                letters.push(Letter::Hidden(text.into_bytes()));
            }
        }
        if !chunk.invalid().is_empty() {
            letters.push(Letter::Hidden(chunk.invalid().to_vec()));
        }
    }
    letters
}

/// One word, in which each run of shown letters is quoted and the rest are spelled out.
fn quoted(letters: &[Letter]) -> String {
    let mut word = String::new();
    let mut shown = String::new();
    for letter in letters {
        match letter {
            Letter::Shown(letter) => shown.push(*letter),
            Letter::Hidden(bytes) => {
                word += &quoted_text(&shown);
                shown.clear();
                word += &spelled_out(bytes);
            }
        }
    }
    word + &quoted_text(&shown)
}

fn quoted_text(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    // Only a NUL cannot be quoted, and that is never shown.
    shlex::try_quote(text).unwrap_or_default().into_owned()
}

/// Shell syntax that gives these bytes. `printf` serves in every shell, except for a line end,
/// which `$(...)` would drop.
fn spelled_out(bytes: &[u8]) -> String {
    if bytes == b"\n" {
        return r"$'\n'".to_owned();
    }
    let escapes: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
    format!("\"$(printf '{escapes}')\"")
}

/// A path as one word, which cannot be taken for a flag.
pub fn shell_path(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "''".to_owned();
    }
    if path.to_string_lossy().starts_with('-') {
        return quoted(&letters(&Path::new(".").join(path)));
    }
    quoted(&letters(path))
}

/// A path as it must follow `chainwalk`, where `-x` would be a flag and `solve` a command.
pub fn file_argument(path: &Path) -> PathBuf {
    let text = path.to_string_lossy();
    let could_be_command = text.chars().all(|letter| letter.is_ascii_lowercase());
    if could_be_command || text.starts_with('-') {
        return Path::new(".").join(path);
    }
    path.to_owned()
}

/// A path as one word, in parts of at most `columns`. Each part closes its own quotes, so a
/// backslash and a line end may come between two of them.
pub fn shell_path_in_parts(path: &Path, columns: usize) -> Vec<String> {
    let letters = letters(path);
    let mut rest = letters.as_slice();
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let mut length = 1;
        while length < rest.len() && quoted(&rest[..=length]).width() <= columns {
            length += 1;
        }
        parts.push(quoted(&rest[..length]));
        rest = &rest[length..];
    }
    parts
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::Command;

    use super::*;

    fn as_read_by(shell: &str, word: &str) -> Vec<u8> {
        let script = format!("printf %s {word}");
        Command::new(shell).args(["-c", &script]).output().unwrap().stdout
    }

    #[test]
    fn a_shell_reads_back_every_name_whole_or_in_parts() {
        let names: [&[u8]; 6] = [
            b"a\tb.txt",
            b"it's \"$HOME\" `x` \\ ! * #",
            b"caf\xe9\x1b[2J",
            "環\u{202e}e\u{301}\u{200b}~".as_bytes(),
            b"a b a b a b a b a b a b a b a b a b a b a b",
            b"two\nlines\n",
        ];
        for name in names {
            let path = Path::new(OsStr::from_bytes(name));
            let shell = if name.contains(&b'\n') { "bash" } else { "sh" };
            let word = shell_path(path);
            assert_eq!(printable(&word), word);
            assert_eq!(as_read_by(shell, &word), name);
            let parts = shell_path_in_parts(path, 30);
            assert!(parts.iter().all(|part| part.width() <= 30));
            assert_eq!(as_read_by(shell, &parts.join("\\\n")), name);
        }
    }
}
