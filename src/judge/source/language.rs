//! The languages that can be built, and telling a program's files from others.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How scripts, and programs for Linux, Windows and macOS, begin.
const MAGIC_NUMBERS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe"];
const HEADER_EXTENSIONS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Rust,
    Java,
    Go,
}

impl Language {
    /// The language of a file, by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" | "C" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "go" => Some(Self::Go),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Go => "Go",
        }
    }

    /// The program that builds it.
    pub(super) fn tool(self) -> &'static str {
        match self {
            Self::C => "gcc",
            Self::Cpp => "g++",
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Rust => "rustc",
            Self::Java => "javac",
            Self::Go => "go",
        }
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Whether a file is a source, a header, a script or a built program.
pub fn is_program(path: &Path) -> bool {
    let is_header =
        HEADER_EXTENSIONS.iter().any(|header| path.extension() == Some(header.as_ref()));
    if is_source(path) || is_header {
        return true;
    }
    // A pipe can be read only once, so only a regular file is looked into.
    if !path.is_file() {
        return false;
    }
    let Ok(start) = first_bytes(path) else { return false };
    MAGIC_NUMBERS.iter().any(|magic| start.starts_with(magic))
}

/// Enough of a file for the longest of the magic numbers.
fn first_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut bytes)?;
    Ok(bytes)
}
