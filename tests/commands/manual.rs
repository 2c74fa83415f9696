//! Tests that the README and the manual are true.

use std::fs;
use std::path::PathBuf;

use regex::Regex;

use super::project;

fn page_paths() -> Vec<PathBuf> {
    let manual = fs::read_dir(project("assets/manual")).unwrap();
    let mut paths: Vec<PathBuf> = manual.map(|entry| entry.unwrap().path()).collect();
    paths.push(project("README.md"));
    paths
}

#[test]
fn every_link_leads_somewhere() {
    let link_to_file = Regex::new(r"\]\(([^)#:]+)[)#]").unwrap();
    for path in page_paths() {
        let text = fs::read_to_string(&path).unwrap();
        for link in link_to_file.captures_iter(&text) {
            let target = &link[1];
            assert!(path.with_file_name(target).exists(), "{target} in {}", path.display());
        }
    }
}

/// In a `console` block each `$` line is run, and must print what follows it. A block that has a
/// file's name after its language is saved under that name first.
#[cfg(unix)]
#[test]
fn every_transcript_is_true() {
    let console_block = Regex::new(r"(?s)```console\n(.*?)```").unwrap();
    let file_block = Regex::new(r"(?s)```\w+ (\S+)\n(.*?)```").unwrap();
    let mut commands_run = 0;
    for path in page_paths() {
        let text = fs::read_to_string(path).unwrap();
        // A page's commands share a folder, so that one can read what an earlier one wrote.
        let folder = tempfile::tempdir().unwrap();
        for block in file_block.captures_iter(&text) {
            fs::write(folder.path().join(&block[1]), &block[2]).unwrap();
        }
        for block in console_block.captures_iter(&text) {
            let transcript = format!("\n{}", &block[1]);
            for exchange in transcript.split("\n$ ").skip(1) {
                let (command, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let printed = printed_by(command, folder.path());
                assert_eq!(printed.trim_end(), expected.trim_end(), "{command}");
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 0);
}

/// Runs a line of shell with the program on its `PATH`, and returns its output and then its errors.
#[cfg(unix)]
pub(super) fn printed_by(command: &str, folder: &std::path::Path) -> String {
    let program_folder = std::path::Path::new(super::PROGRAM).parent().unwrap();
    let search_path = format!("{}:{}", program_folder.display(), std::env::var("PATH").unwrap());
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", command]).current_dir(folder).env("PATH", search_path);
    let outcome = super::Outcome::of(&mut shell);
    outcome.out + &outcome.errors
}
