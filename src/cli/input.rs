//! The arguments that say which puzzle to read.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::{Failure, tell};
use crate::files::disk::{STANDARD_INPUT, name_of};
use crate::files::examples::{EXAMPLES, Example};
use crate::files::{Document, Expect, FileError, Limits, Reader};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::words::count;

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle file in any form, or - for standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// Which puzzle the input holds; needed for bare pairs such as 1-2 2-3
    #[arg(long)]
    pub puzzle: Option<Kind>,
    /// Aim for a necklace of rings or a loop of dominoes
    #[arg(long)]
    pub closed: bool,
    /// Use a built-in example; `chainwalk examples` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = example_parser())]
    pub example: Option<Example>,
}

fn example_parser() -> impl TypedValueParser<Value = Example> {
    let names = PossibleValuesParser::new(EXAMPLES.iter().map(|example| example.name));
    names.try_map(|name| Example::named(&name).ok_or("no such example"))
}

impl Input {
    pub fn read(&self, limits: Limits) -> Result<Document, Failure> {
        self.options.read(self.file.as_deref(), limits)
    }
}

impl Options {
    /// Reads the example, the file, or else standard input.
    pub fn read(&self, file: Option<&Path>, limits: Limits) -> Result<Document, Failure> {
        let expect = self.puzzle.map_or(Expect::Either, Expect::Only);
        let path = file.unwrap_or(Path::new(STANDARD_INPUT));
        let mut document = match (self.example, file) {
            (Some(_), Some(_)) => return Err(Failure::bad("give a file or --example, not both")),
            (Some(example), None) => example.read(expect)?,
            (None, _) => {
                if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
                    tell("Reading a puzzle from the keyboard. End it with Ctrl-D.");
                }
                Reader { expect, limits }.open(path)?
            }
        };
        if self.closed {
            document.goal = Goal::Closed;
        }
        Ok(document)
    }

    /// As [`Self::read`], for commands that need every case to have an answer.
    pub fn read_solvable(&self, file: Option<&Path>) -> Result<Document, Failure> {
        let document = self.read(file, Limits::COMMANDS)?;
        self.require_answers(&document, file).map(|()| document)
    }

    pub fn require_answers(&self, document: &Document, file: Option<&Path>) -> Result<(), Failure> {
        let name = self.example.map_or_else(
            || name_of(file.unwrap_or(Path::new(STANDARD_INPUT))),
            |example| example.name.to_owned(),
        );
        for (number, case) in (1..).zip(&document.cases) {
            let cause = match case.puzzle.allows(document.goal) {
                _ if case.puzzle.size() == 0 => format!("no puzzle in case {number}: it is empty"),
                Err(error) => format!("case {number}: {error}"),
                Ok(()) => continue,
            };
            return Err(FileError::new(&name, cause).into());
        }
        Ok(())
    }
}

/// The index of the case that `--case` names.
pub fn case_index(document: &Document, case: Option<NonZeroUsize>) -> Result<usize, Failure> {
    match (case.map_or(1, NonZeroUsize::get), document.cases.len()) {
        (_, 0) => Err(Failure::bad("no puzzle here: the input has no cases")),
        (number, cases) if number <= cases => Ok(number - 1),
        (number, cases) => Err(Failure::bad(format!(
            "there is no case {number}: the input has {}",
            count(cases, "case")
        ))),
    }
}
