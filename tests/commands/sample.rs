//! Sources to test: a right program from `tests/cases/programs`, with a few words changed.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub struct Sample {
    /// It holds the source, and is where commands run.
    pub folder: TempDir,
    pub name: String,
    pub text: String,
    puzzle: &'static str,
}

impl Sample {
    pub fn of(name: &str) -> Self {
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/programs");
        Self {
            folder: tempfile::tempdir().unwrap(),
            name: name.to_owned(),
            text: fs::read_to_string(programs.join(name)).unwrap(),
            puzzle: if name.starts_with("rings") { "rings" } else { "dominoes" },
        }
    }

    /// Replaces the first `old`, which must be there.
    #[track_caller]
    pub fn with(mut self, old: &str, new: &str) -> Self {
        assert!(self.text.contains(old), "{} has no {old}", self.name);
        self.text = self.text.replacen(old, new, 1);
        self
    }

    /// Says so if the tool that builds it is missing.
    pub fn can_be_built(&self) -> bool {
        let (_, extension) = self.name.rsplit_once('.').unwrap();
        let tool = match extension {
            "c" => "gcc",
            "cpp" => "g++",
            "py" => "python3",
            "rs" => "rustc",
            "java" => "javac",
            _ => "go",
        };
        let is_installed = Command::new(tool).arg("--help").output().is_ok();
        if !is_installed {
            // The test harness would hide what `eprintln!` prints in a test that passes.
            _ = writeln!(io::stderr(), "Skipped {}: `{tool}` is not on the PATH.", self.name);
        }
        is_installed
    }

    /// Saves the source, and gives the command that tests it.
    pub fn stress_command(&self) -> Command {
        self.command(&["stress", self.puzzle, &self.name])
    }

    /// Saves the source, and gives a command that runs beside it.
    pub fn command(&self, arguments: &[&str]) -> Command {
        fs::write(self.folder.path().join(&self.name), &self.text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_chainwalk"));
        command.current_dir(&self.folder).args(arguments);
        command
    }
}
