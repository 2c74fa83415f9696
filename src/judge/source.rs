//! Builds a source file into a program to run, with its language's usual tools.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::run::{Ending, Run, Runner, Signals};
use crate::shell::shell_path;
use crate::words::printable;

const BUILD_TIMEOUT: Duration = Duration::from_secs(180);
/// How scripts, and programs for Linux, Windows and macOS, begin.
const MAGIC_NUMBERS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe"];
const HEADER_EXTENSIONS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The command that builds a program, which is empty for an interpreter. The words in capitals
    /// are placeholders: see [`BuildPaths::fill_in`].
    build: &'static [&'static str],
    /// The command that runs the program, with the same placeholders.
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
        build: &["javac", "-sourcepath", "SOURCE_FOLDER", "-d", "BUILD_FOLDER", "SOURCE"],
        run: &["java", "-XX:TieredStopAtLevel=1", "-cp", "BUILD_FOLDER", "CLASS"],
    },
    Language {
        name: "Go",
        extensions: &["go"],
        build: &["go", "build", "-o", "PROGRAM", "SOURCE"],
        run: &["PROGRAM"],
    },
];

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| path.extension() == Some(extension.as_ref()))
}

fn language_of(path: &Path) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| has_extension(path, language.extensions))
}

pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some()
}

/// Whether a file is a source, a header, a script or a built program.
pub fn is_program(path: &Path) -> bool {
    if is_source(path) || has_extension(path, &HEADER_EXTENSIONS) {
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

/// Builds `source` in `folder`, and returns the command that runs it from there.
pub fn prepare(source: &Path, folder: &Path, signals: &Signals) -> Result<Vec<OsString>, String> {
    let name = shell_path(source);
    let Some(language) = language_of(source) else {
        return Err(format!(
            "{name} is not C, C++, Python, Rust, Java or Go; to run it as it is, put -- before it"
        ));
    };
    File::open(source).map_err(|error| format!("{name}: {error}"))?;
    // Tools take a word that starts with - or @ for options, so the path is made absolute. gcc
    // passes on its last part too, which is harmless only in a folder with no file for @ to name.
    let absolute = std::path::absolute(source).map_err(|error| format!("{name}: {error}"))?;
    let paths = BuildPaths { source: absolute, folder };

    // An interpreter has nothing to build, but must be there.
    let version_check = [language.run[0], "--version"];
    let template = if language.build.is_empty() { &version_check } else { language.build };
    let tool = template[0];
    let runner = Runner { command: &paths.command(template), folder: Some(folder), signals };
    let build = runner.run("", BUILD_TIMEOUT).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => format!(
            "{name} needs `{tool}`, for {}, and that is not installed or not on the PATH",
            language.name
        ),
        _ => format!("`{tool}` could not be started: {error}"),
    })?;
    // An interruption is no fault of the source. The next run sees the signal too, and ends.
    if matches!(build.ending, Ending::Finished | Ending::Interrupted) {
        return Ok(paths.command(language.run));
    }
    let messages = build_messages(build, &paths.source, source);
    Err(format!("`{tool}` could not build {name}:\n{messages}"))
}

/// What a build printed, made safe for a terminal, and with the source named as the user named it.
fn build_messages(build: Run, absolute_source: &Path, given_source: &Path) -> String {
    let printed = build.output + &build.errors;
    let printed =
        printed.replace(&*absolute_source.to_string_lossy(), &given_source.to_string_lossy());
    let lines: Vec<String> =
        printed.lines().map(|line| printable(&line.replace('\t', "    "))).collect();
    lines.join("\n")
}

/// The paths that a language's commands refer to.
struct BuildPaths<'a> {
    /// The source file, by its absolute path.
    source: PathBuf,
    /// The folder that the program is built in.
    folder: &'a Path,
}

impl BuildPaths<'_> {
    fn command(&self, template: &[&str]) -> Vec<OsString> {
        template.iter().map(|word| self.fill_in(word)).collect()
    }

    /// What a placeholder stands for. Any other word stands for itself.
    fn fill_in(&self, word: &str) -> OsString {
        match word {
            "SOURCE" => self.source.clone().into(),
            "SOURCE_FOLDER" => self.source.parent().unwrap_or(self.folder).into(),
            "BUILD_FOLDER" => self.folder.into(),
            "PROGRAM" => {
                self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION).into()
            }
            "CLASS" => main_class(self.folder).unwrap_or("Main".to_owned()).into(),
            plain => plain.into(),
        }
    }
}

/// The full name of the first Java class under `folder` that has a `main`. Each folder on the way
/// to it is a part of its package's name.
fn main_class(folder: &Path) -> Option<String> {
    let entries = fs::read_dir(folder).ok()?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in &paths {
        let Some(stem) = path.file_stem() else { continue };
        let name = stem.to_string_lossy();
        if path.is_dir() {
            if let Some(class) = main_class(path) {
                return Some(format!("{name}.{class}"));
            }
        } else if has_main_method(path) {
            return Some(name.into_owned());
        }
    }
    None
}

/// Whether a class file holds both the name `main` and the signature of a `main` method.
fn has_main_method(class_file: &Path) -> bool {
    // In a class file, a name comes after two bytes that give its length.
    const NAME: &[u8] = b"\0\x04main";
    const SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";
    let Ok(class) = fs::read(class_file) else { return false };
    let holds = |wanted: &[u8]| class.windows(wanted.len()).any(|part| part == wanted);
    holds(SIGNATURE) && holds(NAME)
}
