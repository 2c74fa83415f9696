//! The arguments that say which puzzle to read.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};

use super::choice;
use super::failure::{Failure, tell};
use crate::files::disk::{STANDARD_INPUT, name_of};
use crate::files::examples::Example;
use crate::files::{Document, Expect, FileError, Limits, Reader, Reading};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind};
use crate::rings::RingsError;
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
    #[arg(long, value_parser = choice::puzzle())]
    pub puzzle: Option<Kind>,
    /// Aim for a necklace of rings or a loop of dominoes
    #[arg(long)]
    pub closed: bool,
    /// Use a built-in example; `chainwalk examples` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = ExampleParser)]
    pub example: Option<Example>,
}

#[derive(Clone)]
struct ExampleParser;

impl TypedValueParser for ExampleParser {
    type Value = Example;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<Example, clap::Error> {
        Example::named(&name.to_string_lossy())
            .map_err(|cause| clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause + "\n"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Example::all().map(|example| example.name.into())))
    }
}

impl Input {
    pub fn read(&self, limits: Limits) -> Result<Document, Failure> {
        self.options.read(self.file.as_deref(), limits)
    }

    /// The file that is read, or standard input. An example reads neither.
    pub fn source(&self) -> Option<&Path> {
        match (&self.file, self.options.example) {
            (Some(file), _) => Some(file),
            (None, Some(_)) => None,
            (None, None) => Some(Path::new(STANDARD_INPUT)),
        }
    }
}

impl Options {
    pub fn reader(&self, limits: Limits) -> Reader {
        Reader { expect: self.puzzle.map_or(Expect::Either, Expect::Only), limits }
    }

    pub fn with_goal(&self, document: Document) -> Document {
        Document { goal: if self.closed { Goal::Closed } else { document.goal }, ..document }
    }

    /// Reads the example, the file, or else standard input.
    pub fn read(&self, file: Option<&Path>, limits: Limits) -> Result<Document, Failure> {
        let (path, reader) = (file.unwrap_or(Path::new(STANDARD_INPUT)), self.reader(limits));
        let reading: Reading = match (self.example, file) {
            (Some(_), Some(_)) => return Err(Failure::bad("give a file or --example, not both")),
            (Some(example), None) => reader.read(example.name, example.text)?,
            (None, _) => {
                if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
                    tell("Reading a puzzle from the keyboard. End it with Ctrl-D.");
                }
                reader.open(path)?
            }
        };
        reading.note().into_iter().for_each(tell);
        Ok(self.with_goal(reading.document))
    }

    /// As [`Self::read`], for commands that need every case to have an answer.
    pub fn read_solvable(&self, file: Option<&Path>, limits: Limits) -> Result<Document, Failure> {
        let document = self.read(file, limits)?;
        self.require_answers(&document, file).map(|()| document)
    }

    pub fn require_answers(&self, document: &Document, file: Option<&Path>) -> Result<(), Failure> {
        let name = self.example.map_or_else(
            || name_of(file.unwrap_or(Path::new(STANDARD_INPUT))),
            |example| example.name.to_owned(),
        );
        for (number, case) in
            (1..).zip(&document.cases).filter(|(_, case)| case.listing.kind == Kind::Rings)
        {
            let cause = match (case.listing.rings, document.goal) {
                (0, _) => format!("no puzzle in case {number}: it is empty"),
                (1 | 2, Goal::Closed) => {
                    format!("case {number}: {}", RingsError::TooFewForNecklace)
                }
                _ => continue,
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

/// The search that `--algorithm` names, or else the puzzle's default.
pub fn algorithm(name: Option<&str>, kind: Kind) -> Result<Algorithm, Failure> {
    name.map_or(Ok(Algorithm::default_for(kind)), |name| Algorithm::named(name, kind))
        .map_err(Failure::bad)
}
