//! What `stress` found, as text or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::files::output::input_text;
use crate::judge::diagnosis::{Cause, Diagnosis};
use crate::judge::tester::Trial;
use crate::puzzle::Kind;
use crate::shell::shell_path;
use crate::words::{count, printable};

/// The text shows this many lines of the program's output, and this many characters of each.
const LINES_SHOWN: usize = 20;
const LONGEST_LINE_SHOWN: usize = 200;
/// The JSON holds this many characters of the program's output.
const LONGEST_JSON_OUTPUT: usize = 100_000;
const REPORT_WIDTH: usize = 78;

pub struct StressReport {
    pub kind: Kind,
    pub runs: usize,
    /// The saved failures that pass now.
    pub mended: Vec<PathBuf>,
    pub failure: Option<ExplainedFailure>,
}

pub struct ExplainedFailure {
    /// How it came to light, as the start of a sentence.
    pub origin: String,
    pub smallest: Trial,
    pub diagnosis: Diagnosis,
    /// The command that shows it in the explorer, once it is saved.
    pub open_command: Option<String>,
}

impl StressReport {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        for path in &self.mended {
            writeln!(out, "The saved failure {} passes now.", shell_path(path))?;
        }
        let Some(failure) = &self.failure else {
            return writeln!(out, "No fault in {}.", count(self.runs, "run"));
        };
        writeln!(out, "{}; shrunk to {}.\n", failure.origin, failure.smallest.summary())?;
        print_trial(&failure.smallest, out)?;
        print_diagnosis(&failure.diagnosis, self.kind, out)?;
        if let Some(command) = &failure.open_command {
            writeln!(out, "\nSaved, to be tried first next time. See it in the explorer:")?;
            writeln!(out, "  {command}")?;
        }
        Ok(())
    }

    pub fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let mut object = match &self.failure {
            Some(failure) => failure_json(failure, self.kind),
            None => json!({ "passed": true }),
        };
        if !self.mended.is_empty() {
            object["mended"] = self.mended.iter().map(|path| path.to_string_lossy()).collect();
        }
        writeln!(out, "{object}")
    }
}

fn failure_json(failure: &ExplainedFailure, kind: Kind) -> Value {
    let trial = &failure.smallest;
    let Diagnosis { cause, evidence } = &failure.diagnosis;
    let output: String = trial.run.output.chars().take(LONGEST_JSON_OUTPUT).collect();
    json!({
        "passed": false,
        "input": input_text(&trial.cases),
        "output": output,
        "fault": trial.fault.as_ref().map(ToString::to_string),
        "cause": cause.name(),
        "evidence": evidence,
        "advice": cause.advice(kind),
        "open": failure.open_command,
    })
}

fn print_trial(trial: &Trial, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Input:\n{}", input_text(&trial.cases))?;
    print_start("Your program's output", &trial.run.output, out)?;
    if !trial.run.errors.is_empty() {
        print_start("Its standard error", &trial.run.errors, out)?;
    }
    if let Some(fault) = &trial.fault {
        writeln!(out, "{fault}")?;
    }
    Ok(())
}

/// Prints the start of what a program wrote, under a heading.
fn print_start(heading: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    if text.is_empty() {
        return writeln!(out, "{heading}: nothing\n");
    }
    writeln!(out, "{heading}:")?;
    for line in text.lines().take(LINES_SHOWN) {
        let start: String = line.chars().take(LONGEST_LINE_SHOWN).collect();
        writeln!(out, "{}", printable(&start))?;
    }
    if text.lines().count() > LINES_SHOWN {
        writeln!(out, "...")?;
    }
    writeln!(out)
}

fn print_diagnosis(diagnosis: &Diagnosis, kind: Kind, out: &mut impl Write) -> io::Result<()> {
    let cause = diagnosis.cause;
    let subject = if cause == Cause::Unknown { "It" } else { "It behaves as if it" };
    writeln!(out, "\nLikely cause: {}. {subject} {}.", cause.name(), cause.behaviour())?;
    for paragraph in [&diagnosis.evidence, cause.advice(kind)] {
        let wrapped = textwrap::fill(paragraph, REPORT_WIDTH);
        writeln!(out, "{}", textwrap::indent(&wrapped, "  "))?;
    }
    Ok(())
}
