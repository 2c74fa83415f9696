//! `chainwalk check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Out;
use super::failure::{Failure, Status};
use super::input::InputOptions;
use super::prover::{Prover, TimeLimit};
use crate::files::disk::{STANDARD_INPUT, with_text};
use crate::files::{Document, Limits};
use crate::judge::source::{is_program, is_source};
use crate::judge::{check, extra_output};
use crate::puzzle::{Checked, Mistake};
use crate::shell::shell_path;
use crate::words::count;

#[derive(clap::Args)]
pub struct Check {
    /// The puzzle file; with --example, leave it out
    input: PathBuf,
    /// The program's output, or - for standard input
    #[arg(required_unless_present = "example")]
    output: Option<PathBuf>,
    /// Ignored, so that this can serve as `oj test --judge-command`
    ignored: Option<PathBuf>,
    #[command(flatten)]
    options: InputOptions,
    #[command(flatten)]
    limit: TimeLimit,
}

/// Checks the output for each case in turn. A case is solved only when the iterator reaches it.
pub fn each_case(
    document: Document,
    output: &str,
    prover: Prover,
) -> impl Iterator<Item = Result<Checked, Failure>> {
    check(document.into_puzzles(), output, move |number, puzzle| {
        Ok(prover.prove(number, puzzle)?.best)
    })
}

/// Reads a program's output, unless it is the program itself that was given.
pub fn with_output<T>(
    path: &Path,
    limits: &Limits,
    read: impl FnOnce(&str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let has_separator = std::env::args_os().any(|word| word == "--");
    let is_command = has_separator && !path.exists() && path != Path::new(STANDARD_INPUT);
    if is_program(path) || is_command {
        return Err(Failure::bad(advice_for_program(path)));
    }
    with_text(path, limits, read)?
}

fn advice_for_program(path: &Path) -> String {
    let program = shell_path(path);
    let separator = if is_source(path) { "" } else { "-- " };
    format!(
        "{program} looks like a program, and this takes a program's output. \
         To check one run, pipe it in:\n  PROGRAM < INPUT | chainwalk check INPUT -\n\
         To try it on many inputs:\n  chainwalk stress rings|dominoes {separator}{program}"
    )
}

fn first_mistake(
    document: Document,
    output: &str,
    prover: Prover,
) -> Result<Option<Mistake>, Failure> {
    if document.cases.is_empty() {
        return Ok(extra_output(output));
    }
    for checked in each_case(document, output, prover) {
        if let Some(mistake) = checked?.mistake {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}

impl Check {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let prover = self.limit.start();
        let input = self.input_file();
        let output = self.output_file();
        if input == Some(output) && output.as_os_str() == STANDARD_INPUT {
            return Err(Failure::bad("only one of INPUT and OUTPUT can be standard input"));
        }

        let document = self.options.read_solvable(input, Limits::COMMANDS)?;
        let cases = document.cases.len();
        let mistake =
            with_output(output, &Limits::COMMANDS, |text| first_mistake(document, text, prover))?;
        let Some(mistake) = mistake else {
            writeln!(out, "Right: {} checked.", count(cases, "case"))?;
            return Ok(Status::Done);
        };
        writeln!(out, "{mistake}")?;
        Ok(Status::FaultFound)
    }

    /// With `--example` only one path is given, and that is the output.
    fn input_file(&self) -> Option<&Path> {
        if self.output.is_some() { Some(&self.input) } else { None }
    }

    fn output_file(&self) -> &Path {
        self.output.as_ref().unwrap_or(&self.input)
    }
}
