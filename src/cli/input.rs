//! The arguments that say which puzzle to read, and which search to run on it.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};

use super::choice;
use super::failure::{Failure, tell};
use super::program;
use crate::files::disk::{STANDARD_INPUT, name_of};
use crate::files::examples::Example;
use crate::files::{Document, Expect, FileError, InputFormat, Limits, Reader, Reading};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind};
use crate::rings::{RingsError, SMALLEST_NECKLACE};
use crate::vocabulary::Vocabulary;
use crate::words::count;

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle file in any format, or - for standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub options: InputOptions,
}

#[derive(clap::Args)]
pub struct InputOptions {
    /// Which puzzle the input holds; needed for bare pairs such as 1-2 2-3
    #[arg(long, value_parser = choice::puzzle())]
    pub puzzle: Option<Kind>,
    /// What the input is, so that nothing is guessed [default: by its extension and its shape]
    #[arg(long, value_parser = choice::format(), conflicts_with = "example")]
    pub format: Option<InputFormat>,
    /// Aim for a necklace of rings or a loop of dominoes
    #[arg(long)]
    pub closed: bool,
    /// Make the tiles one-way, so that none may be turned
    #[arg(long)]
    pub directed: bool,
    /// The words for dominoes [default: graph if the input is a graph, else puzzle]
    #[arg(long, value_parser = choice::vocabulary())]
    pub words: Option<Vocabulary>,
    /// Use a built-in example; `chainwalk examples` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = ExampleParser)]
    pub example: Option<Example>,
}

/// The arguments that choose one case of the input, and a search to run on it.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct SearchChoice {
    /// Which case of the input to use, counting from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// The search to run [default: subsets or backtrack]
    #[arg(long, value_name = "NAME", value_parser = choice::algorithm())]
    pub algorithm: Option<&'static str>,
    /// Build and run your own solution, and take the moves that it logs as the search
    #[arg(long, value_name = "SOURCE", conflicts_with = "algorithm")]
    pub program: Option<PathBuf>,
}

/// Gives an unknown name the examples' own message, and still offers the names for completion.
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

    pub fn read_solvable(&self, limits: Limits) -> Result<Document, Failure> {
        self.options.read_solvable(self.file.as_deref(), limits)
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

impl InputOptions {
    pub fn reader(&self, limits: Limits) -> Reader {
        let expect = self.puzzle.map_or(Expect::Either, Expect::Only);
        let limits = limits.in_words(self.words.unwrap_or_default());
        Reader { expect, limits, format: self.format, is_directed: self.directed }
    }

    /// `--closed` and `--words` override what a document says.
    pub fn applied_to(&self, mut document: Document) -> Document {
        if self.closed {
            document.goal = Goal::Closed;
        }
        if let Some(vocabulary) = self.words {
            document.vocabulary = vocabulary;
        }
        document
    }

    /// Reads the example, the file, or else standard input.
    pub fn read(&self, file: Option<&Path>, limits: Limits) -> Result<Document, Failure> {
        let reader = self.reader(limits);
        let reading = match (self.example, file) {
            (Some(_), Some(_)) => return Err(Failure::bad("give a file or --example, not both")),
            (Some(example), None) => {
                let vocabulary = self.words.unwrap_or_else(|| example.vocabulary());
                reader.read(example.name, &example.text_in(vocabulary))?
            }
            (None, file) => open(reader, file.unwrap_or(Path::new(STANDARD_INPUT)))?,
        };
        for note in reading.notes() {
            tell(note);
        }
        Ok(self.applied_to(reading.document))
    }

    /// As [`Self::read`], for commands that need every case to have an answer.
    pub fn read_solvable(&self, file: Option<&Path>, limits: Limits) -> Result<Document, Failure> {
        let document = self.read(file, limits)?;
        self.require_answers(&document, file)?;
        Ok(document)
    }

    /// Refuses a document with a case that has too few rings for its goal.
    pub fn require_answers(&self, document: &Document, file: Option<&Path>) -> Result<(), Failure> {
        let name = match self.example {
            Some(example) => example.name.to_owned(),
            None => name_of(file.unwrap_or(Path::new(STANDARD_INPUT))),
        };
        for (number, case) in (1..).zip(&document.cases) {
            if case.listing.kind != Kind::Rings {
                continue;
            }
            let cause = match (case.listing.size(), document.goal) {
                (0, _) => format!("no puzzle in case {number}: it is empty"),
                (..SMALLEST_NECKLACE, Goal::Closed) => {
                    format!("case {number}: {}", RingsError::TooFewForNecklace)
                }
                _ => continue,
            };
            return Err(FileError::new(&name, cause).into());
        }
        Ok(())
    }
}

fn open(reader: Reader, path: &Path) -> Result<Reading, FileError> {
    if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
        tell("Reading a puzzle from the keyboard. End it with Ctrl-D.");
    }
    reader.open(path)
}

impl SearchChoice {
    /// The search of `--program` or `--algorithm` for the case at `index`, or else its default.
    pub fn algorithm_for(&self, document: &Document, index: usize) -> Result<Algorithm, Failure> {
        let listing = &document.cases[index].listing;
        if let Some(source) = &self.program {
            return program::search_of(source, document, index);
        }
        let kind = listing.kind;
        match self.algorithm {
            Some(name) => Algorithm::named(name, kind).map_err(Failure::bad),
            None => Ok(Algorithm::default_for(kind)),
        }
    }
}

/// The index of the case that `--case` names.
pub fn case_index(document: &Document, case: Option<NonZeroUsize>) -> Result<usize, Failure> {
    let number = case.map_or(1, NonZeroUsize::get);
    let cases = document.cases.len();
    if cases == 0 {
        return Err(Failure::bad("no puzzle here: the input has no cases"));
    }
    if number > cases {
        let cases = count(cases, "case");
        return Err(Failure::bad(format!("there is no case {number}: the input has {cases}")));
    }
    Ok(number - 1)
}
