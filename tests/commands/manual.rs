//! Tests that the README and the manual are true.
//!
//! With `UPDATE_MANUAL` set, the transcripts and pictures are renewed instead of being compared.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use super::project;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn page_paths() -> Vec<PathBuf> {
    let mut paths = files_in(&project("assets/manual"));
    paths.push(project("README.md"));
    paths
}

/// Where each link and picture of a page leads, unless that is another site.
fn link_targets(page: &str) -> Vec<String> {
    let link = Regex::new(r#"(?:\]\(|<img src=")([^)":]+)[)"]"#).unwrap();
    link.captures_iter(page).map(|found| found[1].to_owned()).collect()
}

/// The anchor of each heading of a page, as GitHub makes it.
fn anchors(page: &str) -> Vec<String> {
    let heading = Regex::new(r"(?m)^#+ (.*)$").unwrap();
    let punctuation = Regex::new(r"[^\w -]").unwrap();
    let mut anchors = Vec::new();
    for found in heading.captures_iter(page) {
        let words = punctuation.replace_all(&found[1], "");
        anchors.push(words.to_lowercase().replace(' ', "-"));
    }
    anchors
}

#[test]
fn every_link_leads_somewhere() {
    for path in page_paths() {
        let page = fs::read_to_string(&path).unwrap();
        for target in link_targets(&page) {
            let (file, anchor) = target.split_once('#').unwrap_or((&target, ""));
            let linked = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(linked.exists(), "{target} in {}", path.display());

            if !anchor.is_empty() {
                let anchors = anchors(&fs::read_to_string(linked).unwrap());
                assert!(anchors.contains(&anchor.to_owned()), "{target} in {}", path.display());
            }
        }
    }
}

#[test]
fn the_readme_leads_to_every_page() {
    let targets = link_targets(&fs::read_to_string(project("README.md")).unwrap());
    for path in files_in(&project("assets/manual")) {
        let is_linked = targets.iter().any(|target| project(target) == path);
        assert!(is_linked, "{}", path.display());
    }
}

/// In a `console` block each `$` line is run, and must print what follows it. A block that has a
/// file's name after its language is saved under that name first.
#[cfg(unix)]
#[test]
fn every_transcript_is_true() {
    let console_block = Regex::new(r"(?s)```console\n(.*?)```").unwrap();
    let file_block = Regex::new(r"(?s)```\w+ (\S+)\n(.*?)```").unwrap();
    let mut blocks_run = 0;
    for path in page_paths() {
        let page = fs::read_to_string(&path).unwrap();

        // A page's commands share a folder, so that one can read what an earlier one wrote.
        let folder = tempfile::tempdir().unwrap();
        for block in file_block.captures_iter(&page) {
            fs::write(folder.path().join(&block[1]), &block[2]).unwrap();
        }

        let true_page = console_block.replace_all(&page, |block: &regex::Captures| {
            blocks_run += 1;
            format!("```console\n{}```", run_again(&block[1], folder.path()))
        });
        assert_holds(&path, &true_page);
    }
    assert!(blocks_run > 0);
}

#[cfg(unix)]
#[test]
fn every_picture_is_current() {
    let pictures = project("assets/pictures");
    let script = pictures.join("draw.sh");
    let folder = tempfile::tempdir().unwrap();
    fs::copy(&script, folder.path().join("draw.sh")).unwrap();
    assert_eq!(printed_by("sh draw.sh", folder.path()), "");

    let drawn = files_in(folder.path());
    for path in &drawn {
        let fresh = fs::read_to_string(path).unwrap();
        assert!(!fresh.is_empty(), "{}", path.display());
        assert_holds(&pictures.join(path.file_name().unwrap()), &fresh);
    }
    assert_eq!(files_in(&pictures).len(), drawn.len(), "a picture is not made by the script");
}

/// The transcript's commands, each followed by what it prints now.
#[cfg(unix)]
fn run_again(transcript: &str, folder: &Path) -> String {
    let mut fresh = String::new();
    for command in transcript.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let exchange = format!("$ {command}\n{}", printed_by(command, folder));
        fresh += exchange.trim_end();
        fresh.push('\n');
    }
    fresh
}

/// Asserts that the file holds this text, and otherwise shows the first line that differs.
#[cfg(unix)]
#[track_caller]
fn assert_holds(path: &Path, fresh: &str) {
    let committed = fs::read_to_string(path).unwrap_or_default();
    if committed == fresh {
        return;
    }
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(path, fresh).unwrap();
        return;
    }

    let advice = format!("{} is out of date; run UPDATE_MANUAL=1 cargo test", path.display());
    for (committed_line, fresh_line) in committed.lines().zip(fresh.lines()) {
        assert_eq!(committed_line, fresh_line, "{advice}");
    }
    panic!("{advice}");
}

/// Runs a line of shell with the program on its `PATH`, and returns its output and then its errors.
/// The program sees none of the developer's own progress in lessons and quizzes.
#[cfg(unix)]
pub(super) fn printed_by(command: &str, folder: &Path) -> String {
    let program_folder = Path::new(super::PROGRAM).parent().unwrap();
    let search_path = format!("{}:{}", program_folder.display(), std::env::var("PATH").unwrap());
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", command]).current_dir(folder);
    shell.env("PATH", search_path).env("XDG_STATE_HOME", folder);
    let outcome = super::Outcome::of(&mut shell);
    outcome.out + &outcome.errors
}
