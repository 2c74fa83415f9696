//! Tests that the programs, commands and outputs in the lessons on writing a solution are true.
//!
//! The test does as a learner would, with each run of indented lines on a page in turn.
//!
//! | First line | What follows it |
//! | --- | --- |
//! | `# NAME` or `# NAME, continued` | Code to add to that file |
//! | `# NAME, repaired` | A line of that file after `- `, and its replacement after `+ ` |
//! | `$ COMMAND` | What the command prints, however it is wrapped. `...` stands for anything. |

use std::fs;
use std::path::Path;

use regex::Regex;

use super::manual::printed_by;
use super::project;

const INDENT: &str = "    ";

#[test]
fn the_domino_program_fails_and_is_repaired_as_its_lesson_says() {
    let reports = follow("write-dominoes");
    assert_eq!(causes(&reports), ["connectivity", "start"]);
    assert!(reports[0].contains("Input:\n2\n0 0\n1 1\n"), "{}", reports[0]);
}

#[test]
fn the_ring_program_fails_and_is_repaired_as_its_lesson_says() {
    let reports = follow("write-rings");
    assert_eq!(causes(&reports), ["joints", "repeats"]);
    assert!(reports[0].contains("Input:\n1 -1 -1\n0\n"), "{}", reports[0]);
}

/// Works through a lesson in an empty folder, and returns the reports of `stress`. The last of
/// them must find no fault.
fn follow(lesson: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut reports = Vec::new();
    let mut last_command = String::new();
    let mut printed = String::new();

    for block in blocks(lesson) {
        let (first_line, rest) = block.split_once('\n').unwrap_or((&block, ""));
        if let Some(heading) = first_line.strip_prefix("# ") {
            type_in(folder.path(), heading, rest);
            last_command.clear();
        } else if let Some(command) = first_line.strip_prefix("$ ") {
            // A page may quote the output of the command that the page before asked for.
            if command != last_command {
                printed = printed_by(&unattended(command), folder.path());
                last_command = command.to_owned();
                if command.starts_with("chainwalk stress") {
                    reports.push(printed.clone());
                }
            }
            assert_quotes(&printed, rest);
        }
    }

    assert!(reports.last().unwrap().contains("No fault"), "{reports:?}");
    reports
}

/// Each run of indented lines in the lesson, without its indent. A blank line ends a run, except
/// within a file's code.
fn blocks(lesson: &str) -> Vec<String> {
    let source = fs::read_to_string(project(&format!("assets/lessons/{lesson}.toml"))).unwrap();
    let table: toml::Table = source.parse().unwrap();

    let mut blocks: Vec<String> = Vec::new();
    for page in table["page"].as_array().unwrap() {
        let mut follows_code = false;
        for paragraph in page["text"].as_str().unwrap().split("\n\n") {
            if !paragraph.starts_with(INDENT) {
                follows_code = false;
                continue;
            }
            let lines: Vec<&str> = paragraph.lines().map(|line| &line[INDENT.len()..]).collect();
            let block = lines.join("\n");
            if follows_code && !block.starts_with(['#', '$']) {
                *blocks.last_mut().unwrap() += &format!("\n\n{block}");
            } else {
                follows_code = block.starts_with('#');
                blocks.push(block);
            }
        }
    }
    blocks
}

fn type_in(folder: &Path, heading: &str, code: &str) {
    let (name, purpose) = heading.split_once(", ").unwrap_or((heading, ""));
    let path = folder.join(name);
    let before = fs::read_to_string(&path).unwrap_or_default();
    let after = match purpose {
        "repaired" => repaired(&before, code),
        _ => format!("{before}{code}\n\n"),
    };
    fs::write(path, after).unwrap();
}

fn repaired(program: &str, repair: &str) -> String {
    let (old, new) = repair.strip_prefix("- ").unwrap().split_once("\n+ ").unwrap();
    assert_eq!(program.matches(old).count(), 1, "{old}");
    program.replace(old, new)
}

/// The command as a test can run it. A busy machine must not cause a time-out, and the explorer's
/// screen is printed instead of being opened.
fn unattended(command: &str) -> String {
    if command.starts_with("chainwalk stress") {
        format!("{command} --timeout 60")
    } else {
        command.replace("chainwalk ", "chainwalk render --size 80x24 ")
    }
}

/// Asserts that the parts of the quotation were printed, in that order.
#[track_caller]
fn assert_quotes(printed: &str, quotation: &str) {
    let output = unwrapped(printed);
    let mut rest = output.as_str();
    for part in quotation.split("...").map(unwrapped) {
        let Some((_, after)) = rest.split_once(&part) else { panic!("no {part:?} in\n{printed}") };
        rest = after;
    }
}

fn unwrapped(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

/// The causes that the reports name, with each given once.
fn causes(reports: &[String]) -> Vec<String> {
    let cause = Regex::new(r"Likely cause: (\w+)").unwrap();
    let named = reports.iter().filter_map(|report| cause.captures(report));
    let mut causes: Vec<String> = named.map(|found| found[1].to_owned()).collect();
    causes.dedup();
    causes
}
