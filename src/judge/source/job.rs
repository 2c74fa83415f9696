//! What building has in common in every language: placing the source, and running a tool on it.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::error::first_error_line;
use super::{BuildError, Language};
use crate::judge::run::{Alias, Ending, Invocation, Run, Runner, Signals};
use crate::words::printable;

const BUILD_TIMEOUT: Duration = Duration::from_secs(180);
/// The folder of a source's copy, in the build folder. Messages are searched for this name, so it
/// is one that no user's folder has.
pub const COPY_FOLDER: &str = "chainwalk-copy";

pub struct BuildJob<'a> {
    pub language: Language,
    pub bytes: &'a [u8],
    pub signals: &'a Signals,
    /// The source's path as the user gave it.
    given: &'a Path,
    /// Tools take a word that starts with - or @ for options, so the path is made absolute. gcc
    /// passes on its last part too, which is harmless only in a folder with no file for @ to name.
    original: PathBuf,
    pub folder: PathBuf,
}

/// The file that a tool is given.
pub struct PlacedSource {
    pub path: PathBuf,
    pub is_copy: bool,
    pub aliases: Vec<Alias>,
}

impl<'a> BuildJob<'a> {
    pub fn new(
        given: &'a Path,
        bytes: &'a [u8],
        folder: &Path,
        signals: &'a Signals,
    ) -> Result<Self, BuildError> {
        let Some(language) = Language::of(given) else {
            return Err(BuildError::UnknownLanguage { path: given.to_owned() });
        };
        let unreadable = |error| BuildError::Unreadable { path: given.to_owned(), error };
        let original = std::path::absolute(given).map_err(unreadable)?;
        let folder = std::path::absolute(folder).map_err(unreadable)?;
        Ok(Self { language, bytes, signals, given, original, folder })
    }

    pub fn in_subfolder(&self, name: &str) -> Self {
        Self { original: self.original.clone(), folder: self.folder.join(name), ..*self }
    }

    pub fn given_name(&self) -> String {
        self.given.to_string_lossy().into_owned()
    }

    pub fn file_name(&self) -> &OsStr {
        self.original.file_name().unwrap_or_default()
    }

    /// Where the files beside the source are.
    pub fn original_folder(&self) -> &Path {
        self.original.parent().unwrap_or(&self.folder)
    }

    /// Where a compiler is to put the program.
    pub fn program(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// The original if it holds the bytes, since only that finds its neighbours in every way that
    /// it might. Otherwise a copy.
    pub fn place(&self) -> Result<PlacedSource, BuildError> {
        let is_unaltered =
            self.original.is_file() && fs::read(&self.original).is_ok_and(|now| now == self.bytes);
        if !is_unaltered {
            return self.place_copy(self.file_name(), self.bytes);
        }
        let aliases = vec![self.alias(&self.original)];
        Ok(PlacedSource { path: self.original.clone(), is_copy: false, aliases })
    }

    pub fn place_copy(&self, name: &OsStr, bytes: &[u8]) -> Result<PlacedSource, BuildError> {
        let copy_folder = self.folder.join(COPY_FOLDER);
        let path = copy_folder.join(name);
        let unwritable = |error| BuildError::Unreadable { path: self.given.to_owned(), error };
        fs::create_dir_all(&copy_folder).map_err(unwritable)?;
        fs::write(&path, bytes).map_err(unwritable)?;

        let neighbours = Alias {
            printed: format!("{}{MAIN_SEPARATOR}", copy_folder.display()),
            shown: self.original_folder().join("").display().to_string(),
        };
        let aliases = vec![self.alias(&path), neighbours];
        Ok(PlacedSource { path, is_copy: true, aliases })
    }

    /// Says that `printed`, in a message, means the source.
    pub fn alias(&self, printed: &Path) -> Alias {
        Alias { printed: printed.to_string_lossy().into_owned(), shown: self.given_name() }
    }

    /// How to run some words in the build folder.
    pub fn invocation(&self, words: Vec<OsString>, source: &PlacedSource) -> Invocation {
        Invocation {
            words,
            folder: Some(self.folder.clone()),
            // A language with no macros can look for this in its environment.
            environment: vec![("ONLINE_JUDGE", "1".into())],
            aliases: source.aliases.clone(),
        }
    }

    /// Runs the language's tool. If that fails, its messages are the error.
    pub fn run_tool(
        &self,
        options: &[&str],
        more_arguments: &[&OsStr],
        source: &PlacedSource,
    ) -> Result<Run, BuildError> {
        let mut words = vec![OsString::from(self.language.tool())];
        words.extend(options.iter().map(OsString::from));
        words.extend(more_arguments.iter().map(OsString::from));
        let mut invocation = self.invocation(words, source);
        // A tool that is interrupted leaves its temporary files, and here they go with the folder.
        invocation.environment.push(("TMPDIR", self.folder.clone().into()));

        let runner = Runner { invocation: &invocation, signals: self.signals };
        let run = runner.run("", BUILD_TIMEOUT).map_err(|error| self.start_error(error))?;
        match run.ending {
            Ending::Finished => Ok(run),
            Ending::Interrupted => Err(BuildError::Interrupted),
            _ => Err(self.compile_error(&(invocation.with_users_names(run.output) + &run.errors))),
        }
    }

    fn start_error(&self, error: io::Error) -> BuildError {
        let language = self.language;
        if error.kind() == io::ErrorKind::NotFound {
            return BuildError::ToolMissing { path: self.given.to_owned(), language };
        }
        BuildError::ToolNotStarted { language, error }
    }

    fn compile_error(&self, printed: &str) -> BuildError {
        let lines: Vec<String> =
            printed.lines().map(|line| printable(&line.replace('\t', "    "))).collect();
        BuildError::Compile {
            path: self.given.to_owned(),
            language: self.language,
            messages: lines.join("\n"),
            line: first_error_line(printed, &self.given_name()),
        }
    }
}
