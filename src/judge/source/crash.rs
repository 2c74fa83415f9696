//! Reads where and how a program crashed from what its runtime wrote to standard error.
//!
//! The program's own lines may come before the report, and the last of them may be unfinished. So
//! each reader looks for its runtime's heading anywhere in a line, and reads on from there.

use std::path::Path;

use super::Language;
use super::location::{line_at_start, line_within};
use crate::words::printable;

const LONGEST_PHRASE: usize = 160;
const STACK_OVERFLOW: &str = "the recursion went too deep (stack overflow)";

/// The address sanitizer's names for faults, and what each means.
const ADDRESS_FAULTS: &[(&str, &str)] = &[
    ("global-buffer-overflow", "it went outside a global array"),
    ("stack-buffer-overflow", "it went outside a local array"),
    ("stack-buffer-underflow", "it went outside a local array"),
    ("dynamic-stack-buffer-overflow", "it went outside a local array"),
    ("heap-buffer-overflow", "it went outside a vector or an allocated array"),
    ("container-overflow", "it went outside a vector"),
    ("heap-use-after-free", "it used memory that had been freed or moved"),
    ("stack-use-after-scope", "it used a variable that no longer exists"),
    ("stack-overflow", STACK_OVERFLOW),
    ("SEGV", "it used an address that is not its own (segmentation fault)"),
    ("FPE", "it divided by zero"),
    ("ILL", "it reached an illegal instruction"),
    ("ABRT", "it aborted"),
];

/// Parts of the assertions in the C++ library, and what it means when one fails.
const LIBRARY_ASSERTIONS: &[(&str, &str)] = &[
    ("__n < this->size()", "an index is outside its vector or array"),
    ("__pos <= size()", "an index is outside its string"),
    ("empty()", "it took an item from an empty container"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The innermost line of the user's source, counting from 1. A few reports give none.
    pub line: Option<usize>,
    /// What happened, as one phrase that is safe for a terminal.
    pub what: String,
    /// Where the report begins in the standard error. What comes before is the program's own.
    pub report_start: usize,
}

impl Crash {
    /// `errors` is the standard error of a run that failed, and `source` is the path that was built.
    pub fn find(errors: &str, source: &Path) -> Option<Self> {
        let name = source.to_string_lossy();
        let mut crash = match Language::of(source)? {
            Language::C | Language::Cpp => {
                undefined_behaviour(errors, &name).or_else(|| address_fault(errors, &name))
            }
            Language::Python => python_traceback(errors, &name),
            Language::Rust => rust_panic(errors, &name),
            Language::Java => java_exception(errors, &name),
            Language::Go => go_panic(errors, &name),
        }?;
        let phrase: String = crash.what.trim().chars().take(LONGEST_PHRASE).collect();
        crash.what = printable(&phrase);
        Some(crash)
    }

    pub fn is_stack_overflow(&self) -> bool {
        self.what == STACK_OVERFLOW
    }
}

/// A runtime's report, found by its heading.
struct CrashReport<'a> {
    /// Where the heading's line begins.
    start: usize,
    /// The text from there on.
    text: &'a str,
    /// The rest of the heading's line.
    message: &'a str,
}

impl<'a> CrashReport<'a> {
    /// The last report with this heading.
    fn find(errors: &'a str, heading: &str) -> Option<Self> {
        let place = errors.rfind(heading)?;
        let start = line_start(errors, place);
        let message = errors[place + heading.len()..].lines().next().unwrap_or_default();
        Some(Self { start, text: &errors[start..], message })
    }

    /// The crash, at the first line of the source that the report names.
    fn crash(&self, what: &str, name: &str) -> Crash {
        let line = self.text.lines().find_map(|text| line_within(text, name));
        Crash { line, what: what.to_owned(), report_start: self.start }
    }
}

fn line_start(text: &str, place: usize) -> usize {
    text[..place].rfind('\n').map_or(0, |line_end| line_end + 1)
}

fn undefined_behaviour(errors: &str, name: &str) -> Option<Crash> {
    let report = CrashReport::find(errors, ": runtime error: ")?;
    // Addresses differ from run to run, and tell a reader nothing.
    if report.message.contains("with insufficient space") {
        return Some(report.crash("it went outside an array", name));
    }
    let words: Vec<&str> =
        report.message.split(' ').filter(|word| !word.starts_with("0x")).collect();
    Some(report.crash(&words.join(" "), name))
}

fn address_fault(errors: &str, name: &str) -> Option<Crash> {
    let report = CrashReport::find(errors, "ERROR: AddressSanitizer: ")?;
    let fault = report.message.split(" on ").next()?.split([':', '(']).next()?.trim();
    let meaning = ADDRESS_FAULTS.iter().find(|(known, _)| *known == fault);
    let mut crash = report.crash(meaning.map_or(fault, |(_, meaning)| meaning), name);

    // The heading follows a rule, and for a signal a line that says so.
    let mut before = errors[..report.start].trim_end().trim_end_matches('=').trim_end();
    before = before.trim_end_matches("AddressSanitizer:DEADLYSIGNAL");
    crash.report_start = before.len();
    if fault == "ABRT"
        && let Some((reason, start)) = reason_for_abort(before)
    {
        crash.what = reason;
        crash.report_start = start;
    }
    Some(crash)
}

/// What the C or C++ library said before it aborted, and where that begins.
fn reason_for_abort(errors: &str) -> Option<(String, usize)> {
    if let Some(report) =
        CrashReport::find(errors, "terminate called after throwing an instance of ")
    {
        let exception = report.message.trim_matches('\'');
        return Some((format!("nothing caught a {exception}"), report.start));
    }
    let report = CrashReport::find(errors, ": Assertion ")?;
    let is_the_librarys = report.message.starts_with('\'');
    for (condition, meaning) in LIBRARY_ASSERTIONS {
        if is_the_librarys && report.message.contains(condition) {
            return Some(((*meaning).to_owned(), report.start));
        }
    }
    Some((format!("the assertion {}", report.message.trim_end_matches('.')), report.start))
}

/// The frames are indented, with the innermost last, and the exception follows them.
fn python_traceback(errors: &str, name: &str) -> Option<Crash> {
    let report = CrashReport::find(errors, "Traceback (most recent call last):")?;
    let mut line = None;
    for text in report.text.lines().skip(1) {
        if !text.starts_with(' ') {
            return Some(Crash { line, what: text.to_owned(), report_start: report.start });
        }
        line = line_at_start(text.trim_start(), name).or(line);
    }
    None
}

fn rust_panic(errors: &str, name: &str) -> Option<Crash> {
    if let Some(report) = CrashReport::find(errors, " has overflowed its stack") {
        return Some(report.crash(STACK_OVERFLOW, name));
    }
    // A thread's panic makes the one that joins it panic too, so the first is the cause.
    let first = errors.find(" panicked at ")?;
    let message_end = errors[first..].match_indices('\n').nth(1).map(|(end, _)| first + end);
    let report =
        CrashReport::find(&errors[..message_end.unwrap_or(errors.len())], " panicked at ")?;
    Some(report.crash(report.text.lines().nth(1).unwrap_or("it panicked"), name))
}

fn java_exception(errors: &str, name: &str) -> Option<Crash> {
    let report = CrashReport::find(errors, "Exception in thread \"")?;
    let (_thread, mut exception) = report.message.split_once("\" ")?;
    let mut crash = report.crash("", name);
    // An exception that wraps another says less than that one does.
    if let Some(cause) = CrashReport::find(report.text, "Caused by: ") {
        exception = cause.message;
        crash.line = cause.crash("", name).line.or(crash.line);
    }
    let class_end = exception.find(':').unwrap_or(exception.len());
    let package_end = exception[..class_end].rfind('.').map_or(0, |dot| dot + 1);
    crash.what = exception[package_end..].to_owned();
    Some(crash)
}

fn go_panic(errors: &str, name: &str) -> Option<Crash> {
    if let Some(report) = CrashReport::find(errors, "runtime: goroutine stack exceeds") {
        return Some(report.crash(STACK_OVERFLOW, name));
    }
    let report = CrashReport::find(errors, "panic: ")
        .or_else(|| CrashReport::find(errors, "fatal error: "))?;
    Some(report.crash(report.message.trim_start_matches("runtime error: "), name))
}
