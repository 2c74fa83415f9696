//! `chainwalk check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Out;
use super::failure::{Failure, Status};
use super::input::Options;
use super::prover::{Prover, TimeLimit};
use crate::files::disk::{STANDARD_INPUT, with_text};
use crate::files::{Document, Limits};
use crate::judge::source::{is_program, is_source};
use crate::judge::{Checked, check, extra_output};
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
    options: Options,
    #[command(flatten)]
    limit: TimeLimit,
}

pub fn each(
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
    let is_command = !path.exists()
        && path != Path::new(STANDARD_INPUT)
        && std::env::args_os().any(|word| word == "--");
    if is_program(path) || is_command {
        let program = shell_path(path);
        return Err(Failure::bad(format!(
            "{program} looks like a program, and this takes a program's output. To check one run, pipe it in:\n  \
             PROGRAM < INPUT | chainwalk check INPUT -\nTo try it on many inputs:\n  chainwalk stress rings|dominoes {}{program}",
            if is_source(path) { "" } else { "-- " }
        )));
    }
    with_text(path, limits, read)?
}

impl Check {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let (prover, (input, output)) = (
            self.limit.start(),
            self.output
                .as_ref()
                .map_or((None, &self.input), |output| (Some(self.input.as_path()), output)),
        );
        if input == Some(output) && output.as_os_str() == STANDARD_INPUT {
            return Err(Failure::bad("only one of INPUT and OUTPUT can be standard input"));
        }
        let document = self.options.read_solvable(input, Limits::COMMANDS)?;
        let cases = document.cases.len();
        let mistake = with_output(output, &Limits::COMMANDS, |text| match cases {
            0 => Ok(extra_output(text)),
            _ => each(document, text, prover)
                .find_map(|checked| checked.map(|checked| checked.mistake).transpose())
                .transpose(),
        })?;
        let Some(mistake) = mistake else {
            writeln!(out, "Right: {} checked.", count(cases, "case"))?;
            return Ok(Status::Done);
        };
        writeln!(out, "{mistake}")?;
        Ok(Status::FaultFound)
    }
}
