//! Turning a source file into a program to run, with the usual tools.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::run::{Ending, Runner, Signals};
use crate::shell::shell_path;
use crate::words::printable;

const PATIENCE: Duration = Duration::from_secs(180);
/// How scripts, and programs for Linux, Windows and macOS, begin.
const PROGRAM_MARKS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe"];
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    /// In these, `SOURCE`, `FOLDER`, `PROGRAM` and `CLASS` stand for what is built from, in and as.
    /// `BESIDE` is the source's own folder.
    build: &'static [&'static str],
    run: &'static [&'static str],
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        build: &["gcc", "-O2", "-o", "PROGRAM", "SOURCE", "-lm"],
        run: &["PROGRAM"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        build: &["g++", "-O2", "-o", "PROGRAM", "SOURCE"],
        run: &["PROGRAM"],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: &[],
        run: &[if cfg!(windows) { "python" } else { "python3" }, "-B", "SOURCE"],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: &["rustc", "-O", "--edition=2021", "--crate-name=main", "-o", "PROGRAM", "SOURCE"],
        run: &["PROGRAM"],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: &["javac", "-sourcepath", "BESIDE", "-d", "FOLDER", "SOURCE"],
        run: &["java", "-XX:TieredStopAtLevel=1", "-cp", "FOLDER", "CLASS"],
    },
    Language {
        name: "Go",
        extensions: &["go"],
        build: &["go", "build", "-o", "PROGRAM", "SOURCE"],
        run: &["PROGRAM"],
    },
];

fn language(path: &Path) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| {
        language.extensions.iter().any(|known| path.extension() == Some(known.as_ref()))
    })
}

pub fn is_source(path: &Path) -> bool {
    language(path).is_some()
}

/// Whether a file is a source, a header, a script or a built program.
pub fn is_program(path: &Path) -> bool {
    let is_header = HEADERS.iter().any(|header| path.extension() == Some(header.as_ref()));
    if is_source(path) || is_header {
        return true;
    }
    // A pipe can be read only once.
    if !path.is_file() {
        return false;
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    read.is_ok() && PROGRAM_MARKS.iter().any(|mark| start.starts_with(mark))
}

/// The class that has `main`, wherever its package has put it.
fn main_class(folder: &Path) -> Option<String> {
    let mut entries: Vec<_> =
        std::fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
    entries.sort();
    entries.iter().find_map(|path| {
        let name = path.file_stem()?.to_string_lossy();
        let has_main = |class: Vec<u8>| {
            class.windows(22).any(|part| part == b"([Ljava/lang/String;)V")
                && class.windows(6).any(|part| part == b"\0\x04main")
        };
        if path.is_dir() {
            Some(format!("{name}.{}", main_class(path)?))
        } else {
            std::fs::read(path).is_ok_and(has_main).then(|| name.into_owned())
        }
    })
}

/// Builds `source` in `folder`, and returns the command that runs it from there.
pub fn prepare(source: &Path, folder: &Path, signals: &Signals) -> Result<Vec<OsString>, String> {
    let name = shell_path(source);
    let language = language(source).ok_or(format!(
        "{name} is not C, C++, Python, Rust, Java or Go; to run it as it is, put -- before it"
    ))?;
    File::open(source).map_err(|error| format!("{name}: {error}"))?;
    // Tools take a word that starts with - or @ for options. gcc passes on the last part of the
    // path too, which is harmless only in a folder that has no file for @ to name.
    let whole_path = std::path::absolute(source).map_err(|error| format!("{name}: {error}"))?;
    let words = |template: &[&str]| -> Vec<OsString> {
        let word = |word: &&str| match *word {
            "SOURCE" => whole_path.clone().into(),
            "BESIDE" => whole_path.parent().unwrap_or(folder).into(),
            "FOLDER" => folder.into(),
            "PROGRAM" => {
                folder.join("program").with_extension(std::env::consts::EXE_EXTENSION).into()
            }
            "CLASS" => main_class(folder).unwrap_or("Main".to_owned()).into(),
            plain => plain.into(),
        };
        template.iter().map(word).collect()
    };
    // An interpreter has nothing to build, but must be there.
    let version = [language.run[0], "--version"];
    let build = if language.build.is_empty() { &version } else { language.build };
    let run = Runner { command: &words(build), folder: Some(folder), signals }
        .run("", PATIENCE)
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!(
                "{name} needs `{}`, for {}, and that is not installed or not on the PATH",
                build[0], language.name
            ),
            _ => format!("`{}` could not be started: {error}", build[0]),
        })?;
    if matches!(run.ending, Ending::Finished | Ending::Interrupted) {
        return Ok(words(language.run));
    }
    let said = (run.output + &run.errors)
        .replace(&*whole_path.to_string_lossy(), &source.to_string_lossy())
        .lines()
        .map(|line| printable(&line.replace('\t', "    ")))
        .collect::<Vec<_>>()
        .join("\n");
    Err(format!("`{}` could not build {name}:\n{said}", build[0]))
}
