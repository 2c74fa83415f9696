//! How to run a program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
    /// Variables that are added to this process's own.
    pub environment: Vec<(&'static str, OsString)>,
    /// Names that its messages use, and that the user knows otherwise.
    pub aliases: Vec<Alias>,
}

#[derive(Clone, Debug)]
pub struct Alias {
    pub printed: String,
    pub shown: String,
}

impl Invocation {
    /// Runs the words as they are, in the current folder.
    pub fn of(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }

    /// A message of the program's, with each file named as the user named it.
    pub fn with_users_names(&self, mut message: String) -> String {
        for alias in &self.aliases {
            message = message.replace(&alias.printed, &alias.shown);
        }
        message
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command.envs(self.environment.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
