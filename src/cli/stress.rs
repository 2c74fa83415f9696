//! `chainwalk stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use super::failure::{Failure, Status, tell};
use super::meter::Meter;
use super::{Out, choice};
use crate::files::FileError;
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::judge::diagnosis::{Cause, Diagnosis};
use crate::judge::run::{Runner, Signals};
use crate::judge::stress::{Tester, Trial};
use crate::judge::{counterexample, source};
use crate::puzzle::Kind;
use crate::shell::{file_argument, shell_path};
use crate::words::{count, printable};

/// Lines of the program's output that the report shows.
const LINES_SHOWN: usize = 20;
const REPORT_WIDTH: usize = 78;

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

/// What a whole test found.
#[derive(Default)]
struct Findings {
    /// The saved failures that pass now.
    mended: Vec<PathBuf>,
    /// How it came to light, its smallest form, and its likely cause.
    failure: Option<(String, Trial, Diagnosis)>,
}

impl Stress {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        if let Some(path) = &self.save {
            let words = self.command.iter().map(Path::new);
            let in_use: Vec<&Path> = words.chain(self.source.as_deref()).collect();
            counterexample::check_chosen(path, &in_use)?;
        }
        let signals = Signals::catch()?;
        let findings = self.test(&signals);
        if let Some(signal) = signals.fatal() {
            return Ok(Status::Killed(signal as u8));
        }
        let findings = findings?;
        let failure = &findings.failure;
        // Saved first, so that a closed pipe cannot lose it.
        let saved =
            failure.as_ref().map(|(_, trial, _)| counterexample::save(trial, self.save.as_deref()));
        let opener = saved.and_then(|saved| {
            saved.map_err(|error| tell(format!("The input could not be saved: {error}"))).ok()
        });
        let opener = opener.map(|(input, output)| {
            let answer = output
                .map(|output| format!(" --answer {}", shell_path(&output)))
                .unwrap_or_default();
            format!(
                "chainwalk {}{answer}{}",
                shell_path(&file_argument(&input)),
                if self.closed { " --closed" } else { "" }
            )
        });
        match self.json {
            true => self.print_json(&findings, opener, out)?,
            false => self.print(&findings, opener, out)?,
        }
        Ok(if failure.is_some() { Status::FaultFound } else { Status::Done })
    }

    /// A source file after `--` is built too, unless it is a script that can be run as it is.
    fn source(&self) -> Option<&Path> {
        let [only] = self.command.as_slice() else { return self.source.as_deref() };
        let is_script = || {
            std::fs::read(only).is_ok_and(|text| text.starts_with(b"#!"))
                && is_executable(Path::new(only))
        };
        Some(Path::new(only))
            .filter(|path| source::is_source(path) && path.is_file() && !is_script())
    }

    fn test(&self, signals: &Signals) -> Result<Findings, Failure> {
        let meter = Meter::new();
        let folder = self
            .source()
            .map(|_| tempfile::Builder::new().prefix("chainwalk-").tempdir())
            .transpose()?;
        let command = match self.source().zip(folder.as_ref()) {
            Some((path, folder)) => {
                source::prepare(path, folder.path(), signals).map_err(Failure::bad)?
            }
            None => self.command.clone(),
        };
        let folder = folder.as_ref().map(TempDir::path);
        let runner = Runner { command: &command, folder, signals };
        let goal = if self.closed { Goal::Closed } else { Goal::Line };
        let (program, progress) = (
            |input: &str, timeout| runner.run(input, timeout),
            |text: &dyn Fn() -> String| meter.show(text),
        );
        let tester = Tester {
            program: &program,
            kind: self.puzzle,
            goal,
            timeout: self.timeout,
            progress: &progress,
        };
        let cannot_start = |error| {
            FileError::new(
                &command[0].to_string_lossy(),
                format!("cannot start this program: {error}"),
            )
            .into()
        };
        self.investigate(&tester).map_err(cannot_start)
    }

    fn investigate(&self, tester: &Tester) -> io::Result<Findings> {
        let (mut findings, mut found) = (Findings::default(), None);
        for (path, cases) in counterexample::saved(tester, self.save.as_deref()) {
            let trial = tester.attempt(cases, self.timeout)?;
            if trial.fault.is_some() {
                found =
                    Some((format!("The saved failure {} still fails", shell_path(&path)), trial));
                break;
            }
            findings.mended.push(path);
        }
        if found.is_none() {
            found = tester
                .hunt(self.runs.get(), self.seed)?
                .map(|(run, trial)| (format!("Run {run} of {} failed", self.runs), trial));
        }
        if let Some((lead, trial)) = found {
            let (smallest, diagnosis) = tester.investigate(trial)?;
            findings.failure = Some((lead, smallest, diagnosis));
        }
        Ok(findings)
    }

    fn print_json(
        &self,
        Findings { mended, failure }: &Findings,
        opener: Option<String>,
        out: &mut Out,
    ) -> io::Result<()> {
        let mut object = failure.as_ref().map_or(
            json!({ "passed": true }),
            |(_, trial, Diagnosis { cause, evidence })| {
                json!({
                    "passed": false,
                    "input": input_text(&trial.cases),
                    "output": trial.run.output.chars().take(100_000).collect::<String>(),
                    "fault": trial.fault.as_ref().map(ToString::to_string),
                    "cause": cause.name(),
                    "evidence": evidence,
                    "advice": cause.describe(self.puzzle).1,
                    "open": opener,
                })
            },
        );
        if !mended.is_empty() {
            object["mended"] = mended.iter().map(|path| path.to_string_lossy()).collect();
        }
        writeln!(out, "{object}")
    }

    fn print(
        &self,
        Findings { mended, failure }: &Findings,
        opener: Option<String>,
        out: &mut Out,
    ) -> io::Result<()> {
        mended.iter().try_for_each(|path| {
            writeln!(out, "The saved failure {} passes now.", shell_path(path))
        })?;
        let Some((lead, trial, Diagnosis { cause, evidence })) = failure else {
            return writeln!(out, "No fault in {}.", count(self.runs, "run"));
        };
        writeln!(
            out,
            "{lead}; shrunk to {}.\n\nInput:\n{}",
            trial.summary(),
            input_text(&trial.cases)
        )?;
        print_start("Your program's output", &trial.run.output, out)?;
        if !trial.run.errors.is_empty() {
            print_start("Its standard error", &trial.run.errors, out)?;
        }
        trial.fault.iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
        let (behaviour, advice) = cause.describe(self.puzzle);
        writeln!(
            out,
            "\nLikely cause: {}. {} {behaviour}.",
            cause.name(),
            if *cause == Cause::Unknown { "It" } else { "It behaves as if it" }
        )?;
        for paragraph in [evidence, advice] {
            writeln!(out, "{}", textwrap::indent(&textwrap::fill(paragraph, REPORT_WIDTH), "  "))?;
        }
        opener.iter().try_for_each(|opener| {
            writeln!(
                out,
                "\nSaved, to be tried first next time. See it in the explorer:\n  {opener}"
            )
        })
    }
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|about| {
        std::os::unix::fs::PermissionsExt::mode(&about.permissions()) & 0o111 != 0
    });
    #[cfg(not(unix))]
    return path.extension().is_none();
}

fn print_start(heading: &str, text: &str, out: &mut Out) -> io::Result<()> {
    writeln!(out, "{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(LINES_SHOWN) {
        writeln!(out, "{}", printable(&line.chars().take(200).collect::<String>()))?;
    }
    if text.lines().nth(LINES_SHOWN).is_some() {
        writeln!(out, "...")?;
    }
    writeln!(out)
}
