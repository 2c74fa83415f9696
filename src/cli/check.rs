//! `chainwalk check`.

use std::io::Write;
use std::path::PathBuf;

use super::Out;
use super::failure::{Failure, Status};
use super::input::Options;
use crate::files::Limits;
use crate::files::disk::{STANDARD_INPUT, with_text};
use crate::judge::first_mistake;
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
}

impl Check {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let (input, output) = match &self.output {
            Some(output) => (Some(self.input.as_path()), output),
            None => (None, &self.input),
        };
        if input == Some(output) && output.as_os_str() == STANDARD_INPUT {
            return Err(Failure::bad("only one of INPUT and OUTPUT can be standard input"));
        }
        let document = self.options.read_solvable(input)?;
        let mistake = with_text(output, &Limits::COMMANDS, |text| first_mistake(&document, text))?;
        let Some(mistake) = mistake else {
            writeln!(out, "Right: {} checked.", count(document.cases.len(), "case"))?;
            return Ok(Status::Done);
        };
        writeln!(out, "{mistake}")?;
        Ok(Status::FaultFound)
    }
}
