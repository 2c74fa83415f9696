//! The program under test, in its ordinary build and, for C and C++, a sanitized one.
//!
//! Only a sanitizer's report is taken from the sanitized build. Answers and times always come from
//! the ordinary one, so nothing is blamed on a program that only the sanitizers' cost brought about.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::exercise::Exercise;
use super::program::{LogReview, review};
use super::run::{Alias, Ending, Invocation, Run, Runner, Signals};
use super::source::{self, BuildError, Crash, Language};
use super::tester::Trial;
use crate::cores::run_both;

/// A sanitized run gets this many times the time-out.
const SANITIZED_SLOWDOWN: u32 = 3;
/// If a bad index is what makes a program hang, a sanitizer finds it at once.
const HANGING_TIMEOUT: Duration = Duration::from_millis(50);
/// How long a sanitizer may take to look up the line of a fault.
const LINE_LOOKUP_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Submission {
    /// Whether it was built here, and is not a command that is run as it is.
    pub is_built: bool,
    ordinary: Invocation,
    sanitized: Option<Invocation>,
    source: Option<SourceFile>,
}

struct SourceFile {
    /// As the user gave it.
    path: PathBuf,
    bytes: Vec<u8>,
}

/// What a runtime or a sanitizer said went wrong, and where.
pub struct LocatedCrash {
    pub what: String,
    pub line: Option<SourceLine>,
}

pub struct SourceLine {
    pub path: PathBuf,
    /// It counts from 1.
    pub number: usize,
    pub text: String,
}

impl Submission {
    /// A command to run as it is. If it names a source, as `python3 a.py` does, a crash can still
    /// be traced to a line of that.
    pub fn of_command(words: Vec<OsString>) -> Self {
        let source = words.iter().find_map(|word| SourceFile::named_by(Path::new(word)));
        let mut ordinary = Invocation::of(words);
        if let Some(source) = &source
            && let Ok(folder) = env::current_dir()
        {
            let printed = folder.join(&source.path).display().to_string();
            ordinary.aliases.push(Alias { printed, shown: source.path.display().to_string() });
        }
        Self { is_built: false, ordinary, sanitized: None, source }
    }

    /// Makes both builds at once, in two folders that are new and empty.
    pub fn build(
        path: &Path,
        [ordinary_folder, sanitized_folder]: [&Path; 2],
        signals: &Signals,
    ) -> Result<Self, BuildError> {
        let bytes = source::read(path)?;
        let (ordinary, sanitized) = run_both(
            || source::build(path, &bytes, ordinary_folder, signals),
            || source::build_sanitized(path, &bytes, sanitized_folder, signals),
        );
        Ok(Self {
            is_built: true,
            ordinary: ordinary?,
            // What a judge can build is tested, even if it cannot be built with sanitizers.
            sanitized: sanitized.unwrap_or(None),
            source: Some(SourceFile { path: path.to_owned(), bytes }),
        })
    }

    /// The first word of the command that runs it.
    pub fn program_name(&self) -> String {
        self.ordinary.words[0].to_string_lossy().into_owned()
    }

    /// Whether its language takes tens of milliseconds to start, where others take one.
    pub fn starts_slowly(&self) -> bool {
        let language = self.source.as_ref().and_then(|source| Language::of(&source.path));
        matches!(language, Some(Language::Python | Language::Java))
    }

    pub fn is_sanitized(&self) -> bool {
        self.sanitized.is_some()
    }

    /// Runs the ordinary build.
    pub fn run(&self, input: &str, timeout: Duration, signals: &Signals) -> io::Result<Run> {
        Runner { invocation: &self.ordinary, signals }.run(input, timeout)
    }

    /// The sanitized run if it finds a fault, and otherwise the ordinary one.
    pub fn run_checked(
        &self,
        input: &str,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Run> {
        match self.sanitizer_fault(input, timeout, signals)? {
            Some(run) => Ok(run),
            None => self.run(input, timeout, signals),
        }
    }

    /// The sanitized run, if it finds a fault. A stack overflow is none, since sanitized calls take
    /// more room.
    pub fn sanitizer_fault(
        &self,
        input: &str,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Option<Run>> {
        let Some(run) = self.run_sanitized(input, timeout, signals)? else { return Ok(None) };
        // A program's own lines may look like a report, but a sanitizer's is followed by a failure.
        let Ending::Crashed(_) = run.ending else { return Ok(None) };
        let is_fault = self.crash_in(&run).is_some_and(|crash| !crash.is_stack_overflow());
        Ok(if is_fault { Some(run) } else { None })
    }

    /// What went wrong in `failed`, a run on `input`, if its runtime or a sanitizer can tell.
    pub fn locate_crash(
        &self,
        failed: &Run,
        input: &str,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Option<LocatedCrash>> {
        let timeout = if failed.ending == Ending::TimedOut { HANGING_TIMEOUT } else { timeout };
        let mut crash = self.sanitizer_crash_with_line(input, timeout, signals)?;
        // An overflow of the sanitized stack explains nothing if the ordinary build came to an end.
        if failed.ending == Ending::Finished {
            crash = crash.filter(|crash| !crash.is_stack_overflow());
        }
        let Some(crash) = crash.or_else(|| self.crash_in(failed)) else { return Ok(None) };
        let line = crash.line.and_then(|number| self.line(number));
        Ok(Some(LocatedCrash { what: crash.what, line }))
    }

    /// What the moves that it logged on standard error say about a failure.
    pub fn review_log(&self, failure: &Trial, exercise: Exercise) -> LogReview {
        let source = self.source.as_ref().map_or(&[][..], |source| &source.bytes);
        review(failure, self.own_errors(&failure.run), exercise, source)
    }

    /// A line of the source, counting from 1.
    pub fn line(&self, number: usize) -> Option<SourceLine> {
        self.source.as_ref()?.line(number)
    }

    /// The standard error of a run, without any report of a crash.
    fn own_errors<'r>(&self, run: &'r Run) -> &'r str {
        match self.crash_in(run) {
            Some(crash) => &run.errors[..crash.report_start],
            None => &run.errors,
        }
    }

    /// A quick run comes first, so that the long time-out is not spent on a program that hangs.
    fn sanitizer_crash_with_line(
        &self,
        input: &str,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Option<Crash>> {
        let Some(invocation) = &self.sanitized else { return Ok(None) };
        let quick_run = self.run_sanitized(input, timeout, signals)?;
        let Some(without_line) = quick_run.and_then(|run| self.crash_in(&run)) else {
            return Ok(None);
        };
        let run = Runner { invocation, signals }.run(input, LINE_LOOKUP_TIMEOUT)?;
        Ok(self.crash_in(&run).or(Some(without_line)))
    }

    fn run_sanitized(
        &self,
        input: &str,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Option<Run>> {
        let Some(sanitized) = &self.sanitized else { return Ok(None) };
        let runner = Runner { invocation: &source::without_line_lookup(sanitized), signals };
        let run = runner.run(input, timeout.saturating_mul(SANITIZED_SLOWDOWN))?;
        if run.ending == Ending::Interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(Some(run))
    }

    fn crash_in(&self, run: &Run) -> Option<Crash> {
        let crash = Crash::find(&run.errors, &self.source.as_ref()?.path)?;
        // A thread can crash and leave the exit status alone. Its line shows that the report is real.
        let is_real = matches!(run.ending, Ending::Crashed(_)) || crash.line.is_some();
        if is_real { Some(crash) } else { None }
    }
}

impl SourceFile {
    fn named_by(path: &Path) -> Option<Self> {
        // A pipe can be read only once, and that is for the command to do.
        if !source::is_source(path) || !path.is_file() {
            return None;
        }
        let bytes = fs::read(path).ok()?;
        Some(Self { path: path.to_owned(), bytes })
    }

    fn line(&self, number: usize) -> Option<SourceLine> {
        let text = String::from_utf8_lossy(&self.bytes).lines().nth(number - 1)?.to_owned();
        Some(SourceLine { path: self.path.clone(), number, text })
    }
}
