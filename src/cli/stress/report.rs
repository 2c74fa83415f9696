//! What `stress` found, as text or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::dominoes::TileKind;
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::judge::diagnosis::{Cause, Diagnosis};
use crate::judge::exercise::Exercise;
use crate::judge::nearest::NearbyInput;
use crate::judge::program::LogReview;
use crate::judge::submission::{LocatedCrash, SourceLine};
use crate::judge::tester::{RunFault, Trial};
use crate::puzzle::Listing;
use crate::shell::shell_path;
use crate::vocabulary::Vocabulary;
use crate::words::{count, printable};

/// The text shows this many lines of the program's output, and this many characters of each.
const LINES_SHOWN: usize = 20;
const LONGEST_LINE_SHOWN: usize = 200;
/// The JSON holds this many characters of the program's output.
const LONGEST_JSON_OUTPUT: usize = 100_000;
const REPORT_WIDTH: usize = 78;

pub struct StressReport {
    pub exercise: Exercise,
    pub runs: usize,
    pub is_built_from_source: bool,
    /// The saved failures that pass now.
    pub mended: Vec<PathBuf>,
    pub failure: Option<ExplainedFailure>,
}

pub struct ExplainedFailure {
    pub origin: InputOrigin,
    /// The input on which it came to light.
    pub first_cases: Vec<Listing>,
    pub smallest: Trial,
    pub log: LogReview,
    /// The line that printed the move that the review points at.
    pub move_line: Option<SourceLine>,
    pub crash: Option<LocatedCrash>,
    pub nearest: Option<NearbyInput>,
    pub diagnosis: Diagnosis,
    /// The command that shows it in the explorer, once it is saved.
    pub open_command: Option<String>,
}

pub enum InputOrigin {
    Saved(PathBuf),
    Run { number: usize, runs: usize },
    SanitizedRun { number: usize, runs: usize },
}

impl StressReport {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        for path in &self.mended {
            writeln!(out, "The saved failure {} passes now.", shell_path(path))?;
        }
        let Some(failure) = &self.failure else {
            return writeln!(out, "No fault in {}.", count(self.runs, "run"));
        };
        writeln!(out, "{}\n", failure.heading(self.exercise))?;
        print_run(failure, out)?;
        print_fault(failure, out)?;
        if let Some(nearest) = &failure.nearest {
            writeln!(out, "It is right {}.", nearest.edit)?;
        }
        print_moves(failure, out)?;
        print_diagnosis(&failure.diagnosis, self.exercise, out)?;
        if self.is_built_from_source && !failure.log.can_log && failure.smallest.has_wrong_answer()
        {
            writeln!(out, "\n{}", textwrap::fill(&logging_tip(self.exercise), REPORT_WIDTH))?;
        }
        if let Some(command) = &failure.open_command {
            writeln!(out, "\nSaved, to be tried first next time. See it in the explorer:")?;
            writeln!(out, "  {command}")?;
        }
        Ok(())
    }

    pub fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let mut object = match &self.failure {
            Some(failure) => failure_json(failure, self.exercise),
            None => json!({ "passed": true }),
        };
        if !self.mended.is_empty() {
            object["mended"] = self.mended.iter().map(|path| path.to_string_lossy()).collect();
        }
        writeln!(out, "{object}")
    }
}

impl ExplainedFailure {
    fn heading(&self, exercise: Exercise) -> String {
        let subject = match &self.origin {
            InputOrigin::Saved(path) => format!("The saved failure {}", shell_path(path)),
            InputOrigin::Run { number, runs } => format!("Run {number} of {runs}"),
            InputOrigin::SanitizedRun { number, runs } => {
                format!("With sanitizers, run {number} of {runs}")
            }
        };
        let summary = exercise.summary(&self.smallest.cases);
        // The first input may have been stopped early, and the one shown need not be part of it.
        if self.smallest.has_timed_out() && self.smallest.cases != self.first_cases {
            return format!("{subject} was slow, and that led to a time-out on {summary}.");
        }
        let is_saved = matches!(self.origin, InputOrigin::Saved(_));
        let verb = if is_saved { "still fails" } else { "failed" };
        format!("{subject} {verb}; shrunk to {summary}.")
    }

    /// For a crash, what happened says more than an exit status does.
    fn fault_text(&self) -> Option<String> {
        match (self.smallest.fault.as_ref()?, &self.crash) {
            (RunFault::Crash(_), Some(crash)) => {
                Some(RunFault::Crash(crash.what.clone()).to_string())
            }
            (fault, _) => Some(fault.to_string()),
        }
    }

    fn crash_line(&self) -> Option<&SourceLine> {
        self.crash.as_ref()?.line.as_ref()
    }
}

/// The options that make another command see an input as the test did, each after a space.
pub fn options_for(exercise: Exercise) -> String {
    let mut options = String::new();
    if exercise.goal == Goal::Closed {
        options += " --closed";
    }
    if exercise.tile_kind == TileKind::OneWay {
        options += " --directed";
    }
    if exercise.vocabulary == Vocabulary::Graph {
        options += " --words graph";
    }
    options
}

fn logging_tip(exercise: Exercise) -> String {
    // The lines to add are the same for either goal.
    let options = options_for(Exercise { goal: Goal::Line, ..exercise });
    format!(
        "If it printed its moves, you would be told the first wrong one. \
         `chainwalk --program SOURCE{options}` shows the lines to add."
    )
}

fn failure_json(failure: &ExplainedFailure, exercise: Exercise) -> Value {
    let trial = &failure.smallest;
    let Diagnosis { cause, evidence } = &failure.diagnosis;
    let moves = failure.log.moves.as_ref();
    let output: String = trial.run.output.chars().take(LONGEST_JSON_OUTPUT).collect();
    json!({
        "passed": false,
        "input": input_text(&trial.cases),
        "output": output,
        "fault": failure.fault_text(),
        "crash": failure.crash.as_ref().map(|crash| &crash.what),
        "line": failure.crash_line().map(|line| line.number),
        "nearest": failure.nearest.as_ref().map(|nearest| input_text(&nearest.cases)),
        "moves": moves.map(|moves| &moves.text),
        "step": moves.and_then(|moves| moves.first_wrong_step),
        "cause": cause.name(),
        "evidence": evidence,
        "advice": cause.advice(exercise),
        "open": failure.open_command,
    })
}

fn print_run(failure: &ExplainedFailure, out: &mut impl Write) -> io::Result<()> {
    let trial = &failure.smallest;
    writeln!(out, "Input:\n{}", input_text(&trial.cases))?;
    print_start("Your program's output", &trial.run.output, out)?;
    if !failure.log.other_lines.trim().is_empty() {
        print_start("Its standard error", &failure.log.other_lines, out)?;
    }
    Ok(())
}

fn print_fault(failure: &ExplainedFailure, out: &mut impl Write) -> io::Result<()> {
    if let Some(fault) = failure.fault_text() {
        writeln!(out, "{fault}")?;
    }
    let is_crash = matches!(failure.smallest.fault, Some(RunFault::Crash(_)));
    if !is_crash && let Some(crash) = &failure.crash {
        writeln!(out, "It also has a run-time error: {}", crash.what)?;
    }
    print_source_line(failure.crash_line(), out)
}

fn print_moves(failure: &ExplainedFailure, out: &mut impl Write) -> io::Result<()> {
    let Some(moves) = &failure.log.moves else { return Ok(()) };
    writeln!(out, "\n{}", textwrap::fill(&moves.text, REPORT_WIDTH))?;
    print_source_line(failure.move_line.as_ref(), out)
}

fn print_source_line(line: Option<&SourceLine>, out: &mut impl Write) -> io::Result<()> {
    let Some(SourceLine { path, number, text }) = line else { return Ok(()) };
    let path = printable(&path.to_string_lossy());
    writeln!(out, "  {path}:{number}: {}", shown_line(text.trim()))
}

fn shown_line(line: &str) -> String {
    let start: String = line.chars().take(LONGEST_LINE_SHOWN).collect();
    printable(&start)
}

/// Prints the start of what a program wrote, under a heading.
fn print_start(heading: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    if text.is_empty() {
        return writeln!(out, "{heading}: nothing\n");
    }
    writeln!(out, "{heading}:")?;
    for line in text.lines().take(LINES_SHOWN) {
        writeln!(out, "{}", shown_line(line))?;
    }
    if text.lines().count() > LINES_SHOWN {
        writeln!(out, "...")?;
    }
    writeln!(out)
}

fn print_diagnosis(
    diagnosis: &Diagnosis,
    exercise: Exercise,
    out: &mut impl Write,
) -> io::Result<()> {
    let cause = diagnosis.cause;
    let subject = if cause == Cause::Unknown { "It" } else { "It behaves as if it" };
    writeln!(out, "\nLikely cause: {}. {subject} {}.", cause.name(), cause.behaviour(exercise))?;
    for paragraph in [&diagnosis.evidence, &cause.advice(exercise)] {
        let wrapped = textwrap::fill(paragraph, REPORT_WIDTH);
        writeln!(out, "{}", textwrap::indent(&wrapped, "  "))?;
    }
    Ok(())
}
