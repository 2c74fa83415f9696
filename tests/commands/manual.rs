use std::fs;

use regex::Regex;

use super::project;

fn pages() -> impl Iterator<Item = (std::path::PathBuf, String)> {
    let manual = fs::read_dir(project("assets/manual")).unwrap().map(|entry| entry.unwrap().path());
    manual
        .chain([project("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn every_link_leads_somewhere() {
    let link = Regex::new(r"\]\(([^)#:]+)[)#]").unwrap();
    for (path, text) in pages() {
        for found in link.captures_iter(&text) {
            assert!(path.with_file_name(&found[1]).exists(), "{} in {}", &found[1], path.display());
        }
    }
}

/// In a `console` block each `$` line is run, and must print what follows it.
#[cfg(unix)]
#[test]
fn every_transcript_is_true() {
    let block = Regex::new(r"(?s)```console\n(.*?)```").unwrap();
    let programs = std::path::Path::new(super::PROGRAM).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut commands = 0;
    for (_, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for found in block.captures_iter(&text) {
            for exchange in format!("\n{}", &found[1]).split("\n$ ").skip(1) {
                let (command, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let mut shell = assert_cmd::Command::new("sh");
                let outcome = super::Outcome::of(
                    shell.args(["-c", command]).current_dir(&folder).env("PATH", &search_path),
                );
                assert_eq!(
                    (outcome.out + &outcome.errors).trim_end(),
                    expected.trim_end(),
                    "{command}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}
