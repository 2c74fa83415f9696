//! `chainwalk stress`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::mem::discriminant;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Out;
use super::failure::{Failure, Status, tell};
use super::meter::Meter;
use crate::files::disk::write_atomically;
use crate::files::judge::input_text;
use crate::files::{Document, FileError};
use crate::judge::first_mistake;
use crate::judge::run::{Ending, MOST_OUTPUT, Run, Runner};
use crate::judge::shrink::shrink;
use crate::puzzle::Kind;
use crate::puzzle::generate::{Listing, Shape, generate, judge_size};
use crate::random::Random;
use crate::words::{count, list, printable, shell_path};

/// Lines of the program's output that the report shows.
const LINES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Stress {
    /// Which puzzle the program solves
    puzzle: Kind,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "300")]
    runs: NonZeroUsize,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = super::seconds)]
    timeout: Duration,
    /// Where to save a failing input, replacing any file there [default: a new counterexample.txt]
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

enum Fault {
    WrongAnswer(String),
    Crash(String),
    TimeOut,
    Flood,
}

struct Finding {
    fault: Fault,
    run: Run,
}

fn try_input(runner: &Runner, cases: &[Listing]) -> io::Result<Option<Finding>> {
    let run = runner.run(input_text(cases.iter().cloned()))?;
    let fault = match run.ending {
        Ending::Interrupted => None,
        Ending::TimedOut => Some(Fault::TimeOut),
        Ending::Flooded => Some(Fault::Flood),
        Ending::Exited(status) if !status.success() => Some(Fault::Crash(status.to_string())),
        Ending::Exited(_) => {
            let mistake =
                first_mistake(&Document::of(cases.iter().map(Listing::puzzle)), &run.output);
            mistake.map(|mistake| Fault::WrongAnswer(mistake.to_string()))
        }
    };
    Ok(fault.map(|fault| Finding { fault, run }))
}

/// Set by Ctrl-C and its kin, which do not reach a program in a process group of its own.
fn interruption() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&flag))?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

impl Stress {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let (program, arguments) =
            self.command.split_first().ok_or_else(|| Failure::bad("name a program after --"))?;
        let interrupted = interruption()?;
        let is_interrupted = || interrupted.load(Ordering::Relaxed);
        let runner =
            Runner { program, arguments, timeout: self.timeout, interrupted: &interrupted };
        let cannot_start = |error| {
            FileError::new(
                &program.to_string_lossy(),
                format!("cannot start this program: {error}"),
            )
        };
        let (mut random, mut meter) = (Random::new(self.seed), Meter::new());
        for run in 0..self.runs.get() {
            meter.show(|| format!("Run {} of {}", run + 1, self.runs));
            let cases = self.input(run, &mut random);
            let finding = try_input(&runner, &cases).map_err(cannot_start)?;
            if is_interrupted() {
                return Ok(Status::Signalled(signal_hook::consts::SIGINT as u8));
            }
            let Some(mut finding) = finding else { continue };
            let cases = shrink(cases, |cases| {
                meter.show(|| format!("Run {} failed. Shrinking: {}", run + 1, summary(cases)));
                let again =
                    (!is_interrupted()).then(|| try_input(&runner, cases).ok().flatten()).flatten();
                let same = again
                    .filter(|again| discriminant(&again.fault) == discriminant(&finding.fault));
                same.map(|again| finding = again).is_some()
            });
            meter.clear();
            let progress = if is_interrupted() { "partly shrunk" } else { "shrunk" };
            writeln!(
                out,
                "Run {} of {} failed; {progress} to {}.",
                run + 1,
                self.runs,
                summary(&cases)
            )?;
            self.report(&cases, &finding, out)?;
            return Ok(Status::FaultFound);
        }
        meter.clear();
        writeln!(out, "No fault in {}.", count(self.runs, "run"))?;
        Ok(Status::Done)
    }

    /// Sizes rise slowly at first, so that every shape is tried small, and end at the judge's limit.
    fn input(&self, run: usize, random: &mut Random) -> Vec<Listing> {
        let (kind, shapes) = (self.puzzle, Shape::all(self.puzzle));
        let share = run as f64 / (0.9 * self.runs.get() as f64);
        let size =
            libm::pow(judge_size(kind) as f64, libm::pow(share.min(1.0), 0.7)).round() as usize;
        let mut cases = vec![generate(kind, shapes[run % shapes.len()], size, random)];
        if kind == Kind::Rings {
            cases.extend((0..3).map(|_| {
                generate(kind, Shape::any(kind, random), random.between(1, size), random)
            }));
            random.shuffle(&mut cases);
        }
        cases
    }

    fn report(
        &self,
        cases: &[Listing],
        Finding { fault, run }: &Finding,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let input = input_text(cases.iter().cloned());
        // Saved first, so that a closed pipe cannot lose it.
        let saved =
            self.save(&input, matches!(fault, Fault::WrongAnswer(_)).then_some(&run.output));
        writeln!(out, "\nInput:\n{input}")?;
        print_start("Your program's output", &run.output, out)?;
        if !run.errors.is_empty() {
            print_start("Its standard error", &run.errors, out)?;
        }
        match fault {
            Fault::WrongAnswer(mistake) => writeln!(out, "Wrong answer: {mistake}")?,
            Fault::Crash(status) => writeln!(out, "Crash: {status}")?,
            Fault::TimeOut => {
                writeln!(out, "Time-out: still running after {} s", self.timeout.as_secs_f64())?
            }
            Fault::Flood => writeln!(out, "Too much output: more than {} MiB", MOST_OUTPUT >> 20)?,
        }
        match saved {
            Ok(arguments) => {
                writeln!(out, "\nSaved. See it in the explorer:\n  chainwalk {arguments}")?
            }
            Err(error) => tell(format!("The input could not be saved: {error}")),
        }
        Ok(())
    }

    /// Saves the input and a wrong output, and returns the arguments that open them.
    fn save(&self, input: &str, output: Option<&String>) -> Result<String, FileError> {
        let path = match &self.save {
            Some(path) => write_atomically(path, input).map(|()| path.clone())?,
            None => write_new(Path::new("counterexample.txt"), input)?,
        };
        let answer =
            output.map(|output| write_new(&path.with_extension("out"), output)).transpose()?;
        Ok(shell_path(&path)
            + &answer
                .map(|answer| format!(" --answer {}", shell_path(&answer)))
                .unwrap_or_default())
    }
}

/// Writes to `path`, or to `name-2.ext` and so on if it is taken.
fn write_new(path: &Path, text: &str) -> Result<PathBuf, FileError> {
    let (stem, extension) = (
        path.file_stem().unwrap_or_default().display(),
        path.extension().unwrap_or_default().display(),
    );
    let mut free = path.to_owned();
    for number in 2u64.. {
        match File::create_new(&free).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => break,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                free.set_file_name(format!("{stem}-{number}.{extension}"))
            }
            Err(error) => return Err(FileError::new(&free.display().to_string(), error)),
        }
    }
    Ok(free)
}

fn summary(cases: &[Listing]) -> String {
    list(cases.iter().map(|case| case.puzzle().summary()))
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
