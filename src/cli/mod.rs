//! The command line: arguments, and one file a command.

mod check;
mod choice;
mod completions;
mod examples;
mod explore;
mod export;
mod failure;
mod generate;
mod input;
mod learn;
mod meter;
mod program;
mod prover;
mod render;
mod results;
mod solve;
mod stress;
mod terminal;
mod trace;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::error::ContextValue;
use clap::{Parser, Subcommand};

use self::failure::{Failure, Status};
use crate::words::abridged;

const EXAMPLES: &str = "\
Examples:
  chainwalk                                  Open the explorer
  chainwalk learn parity                     Take a ten-minute lesson
  chainwalk --example hub --step 1           Watch a search from a given step
  chainwalk solve input.txt --explain        Answer as the judge expects, and say why
  chainwalk stress dominoes main.cpp         Find what your program gets wrong, and why
  chainwalk input.txt --program main.cpp     Step to its first wrong move
  chainwalk input.txt --answer output.txt    See your answer beside a right one

Exit codes: 0 done, 1 a fault was found, 2 bad usage or input, 3 the time limit passed.";

/// Explore two classic puzzles: rings (UVa 818) and dominoes (SGU 101).
#[derive(Parser)]
#[command(name = "chainwalk", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    explore: explore::Explore,
}

#[derive(Subcommand)]
enum CliCommand {
    /// List the lessons, or open one
    Learn(learn::Learn),
    /// Print your results in the lessons as CSV, or sum up a class's
    #[command(after_help = results::EXAMPLES)]
    Results(results::Results),
    /// Print the answer as the judge expects it
    Solve(solve::Solve),
    /// Print a search, one step a line
    Trace(trace::Trace),
    /// Print a screen of the explorer as text, or write it as an SVG
    Render(render::Render),
    /// Write a picture, an animation or a worksheet
    #[command(after_help = export::EXAMPLES)]
    Export(export::Export),
    /// Check a program's output, and name its first fault
    Check(check::Check),
    /// Print seeded cases in the judge's format
    Generate(generate::Generate),
    /// Run a program on many cases, and say why it fails
    Stress(stress::Stress),
    /// List the built-in examples
    Examples,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// Half of what a pipe holds, so that its reader can work on one block while the next is made.
const OUTPUT_BLOCK: usize = 1 << 15;

/// Standard output, written in blocks.
type Out = BufWriter<io::Stdout>;

impl CliCommand {
    fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        match self {
            Self::Learn(command) => command.run(out),
            Self::Results(command) => command.run(out),
            Self::Solve(command) => command.run(out),
            Self::Trace(command) => command.run(out),
            Self::Render(command) => command.run(out),
            Self::Export(command) => command.run(),
            Self::Check(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Stress(command) => command.run(out),
            Self::Examples => examples::run(out),
            Self::Completions { shell } => completions::run(*shell, out),
        }
    }
}

/// clap quotes a bad argument whole, however long it is.
fn with_short_values(mut error: clap::Error) -> clap::Error {
    let quoted: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in quoted {
        match value {
            ContextValue::String(text) => {
                error.insert(kind, ContextValue::String(abridged(&text)));
            }
            // These are tips, which repeat the argument.
            ContextValue::StyledStrs(mut tips) => {
                tips.retain(|tip| abridged(&tip.to_string()) == tip.to_string());
                error.insert(kind, ContextValue::StyledStrs(tips));
            }
            _ => {}
        }
    }
    error
}

/// Runs the `chainwalk` program with the arguments of this process.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| with_short_values(error).exit());
    let mut out = BufWriter::with_capacity(OUTPUT_BLOCK, io::stdout());
    let result = match arguments.command {
        Some(command) => command.run(&mut out),
        None => arguments.explore.run(),
    };
    let flushed = out.flush().map_err(Failure::from);
    final_status(result, flushed).exit_code()
}

/// Reports the command's own failure, or else a failure to write the last of its output.
fn final_status(result: Result<Status, Failure>, flushed: Result<(), Failure>) -> Status {
    let status = match result {
        Ok(status) => status,
        Err(failure) => return failure.report(),
    };
    // After a hang-up nothing can be flushed, and that is no news.
    if matches!(status, Status::Signalled(_) | Status::Killed(_)) {
        return status;
    }
    match flushed {
        Ok(()) | Err(Failure::ClosedPipe) => status,
        Err(failure) => failure.report(),
    }
}
