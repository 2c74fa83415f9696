//! `chainwalk stress`.

mod examination;
mod report;

use std::ffi::OsString;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use self::examination::Examination;
use self::report::{ExplainedFailure, StressReport, options_for};
use super::failure::{Failure, Status, tell};
use super::program::catching_signals;
use super::{Out, choice};
use crate::files::FileError;
use crate::goal::Goal;
use crate::judge::exercise::Exercise;
use crate::judge::run::Signals;
use crate::judge::submission::Submission;
use crate::judge::{counterexample, source};
use crate::puzzle::Kind;
use crate::shell::{file_argument, shell_path};
use crate::vocabulary::Vocabulary;

#[derive(clap::Args)]
pub struct Stress {
    /// Which puzzle the program solves
    #[arg(value_parser = choice::puzzle())]
    puzzle: Kind,
    /// A C, C++, Python, Rust, Java or Go file, to build and run in a temporary folder
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "300")]
    runs: NonZeroUsize,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = choice::seconds)]
    timeout: Duration,
    /// The program makes a necklace of rings or a loop of dominoes
    #[arg(long)]
    closed: bool,
    /// The program lays one-way tiles, and so turns none
    #[arg(long)]
    directed: bool,
    /// The words for dominoes in the report
    #[arg(long, default_value = "puzzle", value_parser = choice::vocabulary())]
    words: Vocabulary,
    /// Where to save a failing input, with its output as a .out beside it; both replace any file but a program [default: a new counterexample.txt]
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments, run with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let exercise = self.exercise()?;
        if let Some(path) = &self.save {
            let mut in_use: Vec<&Path> = self.command.iter().map(Path::new).collect();
            in_use.extend(self.source.as_deref());
            counterexample::check_chosen(path, &in_use)?;
        }

        let mut report = catching_signals(|signals| self.build_and_test(exercise, &signals))?;
        // The failure is saved first, so that a closed pipe cannot lose it.
        if let Some(failure) = &mut report.failure {
            failure.open_command = self.save(exercise, failure);
        }
        if self.json {
            report.print_json(out)?;
        } else {
            report.print(out)?;
        }
        Ok(if report.failure.is_some() { Status::FaultFound } else { Status::Done })
    }

    fn exercise(&self) -> Result<Exercise, Failure> {
        Ok(Exercise {
            kind: self.puzzle,
            tile_kind: choice::tile_kind(self.puzzle, self.directed)?,
            goal: if self.closed { Goal::Closed } else { Goal::Line },
            vocabulary: self.words,
        })
    }

    /// A source file after `--` is built too, unless it is a script that can be run as it is.
    fn source_to_build(&self) -> Option<&Path> {
        let [only] = self.command.as_slice() else { return self.source.as_deref() };
        let path = Path::new(only);
        let needs_building = source::is_source(path) && path.is_file() && !is_script(path);
        if needs_building { Some(path) } else { None }
    }

    fn build_and_test(
        &self,
        exercise: Exercise,
        signals: &Signals,
    ) -> Result<StressReport, Failure> {
        let Some(path) = self.source_to_build() else {
            return self.test(exercise, &Submission::of_command(self.command.clone()), signals);
        };
        let ordinary_folder = source::new_folder()?;
        let sanitized_folder = source::new_folder()?;
        let folders = [ordinary_folder.path(), sanitized_folder.path()];
        let submission = Submission::build(path, folders, signals).map_err(Failure::bad)?;
        self.test(exercise, &submission, signals)
    }

    fn test(
        &self,
        exercise: Exercise,
        submission: &Submission,
        signals: &Signals,
    ) -> Result<StressReport, Failure> {
        let examination = Examination {
            submission,
            signals,
            exercise,
            timeout: self.timeout,
            runs: self.runs.get(),
            seed: self.seed,
            saved_at: self.save.as_deref(),
        };
        examination.report().map_err(|error| {
            let cause = format!("cannot start this program: {error}");
            FileError::new(&submission.program_name(), cause).into()
        })
    }

    /// Returns the command that opens the saved failure. If saving fails, the user is told.
    fn save(&self, exercise: Exercise, failure: &ExplainedFailure) -> Option<String> {
        let paths = match counterexample::save(&failure.smallest, self.save.as_deref()) {
            Ok(paths) => paths,
            Err(error) => {
                tell(format!("The input could not be saved: {error}"));
                return None;
            }
        };
        let mut command = format!("chainwalk {}", shell_path(&file_argument(&paths.input)));
        // With no moves and no wrong output to show, its run still shows where it crashed or hung.
        let is_worth_watching = failure.log.moves.is_some() || paths.output.is_none();
        if is_worth_watching
            && failure.smallest.cases.len() == 1
            && let Some(source) = self.source_to_build()
        {
            command += &format!(" --program {}", shell_path(&file_argument(source)));
        } else if let Some(output) = paths.output {
            command += &format!(" --answer {}", shell_path(&output));
        }
        Some(command + &options_for(exercise))
    }
}

fn is_script(path: &Path) -> bool {
    fs::read(path).is_ok_and(|text| text.starts_with(b"#!")) && is_executable(path)
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    const ANYONE_MAY_EXECUTE: u32 = 0o111;
    path.metadata().is_ok_and(|about| about.permissions().mode() & ANYONE_MAY_EXECUTE != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_none()
}
