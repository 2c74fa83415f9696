//! Tests that no command replaces what it read, and that none starts work that it could not write.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

use super::{Outcome, PROGRAM, UNREACHABLE_STEP};

const GRAPH: &str = "graph { 1 -- 2 }";
const CRASHING_SOURCE: &str = "int main() { return 3; }";

/// Runs a line of shell, in which `chainwalk` stands for the program under test.
fn shell(folder: &Path, line: &str) -> Outcome {
    let script = line.replace("chainwalk", r#""$0""#);
    Outcome::of(Command::new("sh").current_dir(folder).args(["-c", &script, PROGRAM]))
}

#[test]
fn an_output_is_never_the_input_however_it_is_spelled() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    for (command, extension) in [("export", "dot"), ("render", "svg")] {
        let input = here.join(format!("g.{extension}"));
        fs::write(&input, GRAPH).unwrap();
        fs::create_dir_all(here.join("sub")).unwrap();
        symlink(&input, here.join(format!("soft.{extension}"))).unwrap();
        fs::hard_link(&input, here.join(format!("hard.{extension}"))).unwrap();

        for output in ["g", "./g", "sub/../g", "$PWD/g", "soft", "hard"] {
            for given in ["g", "soft", "<g", "- <g", "/dev/stdin <g"] {
                let line = format!(
                    "chainwalk {command} --puzzle rings --output {output}.{extension} {given}.{extension}"
                );
                shell(here, &line).refused("the file that was read");
            }
        }
        assert_eq!(fs::read_to_string(input).unwrap(), GRAPH);
    }
    shell(here, "chainwalk render --example hub --answer g.svg --output g.svg").refused("was read");
    shell(here, "chainwalk export --example hub --output g.dot").done();
}

#[test]
fn a_failure_is_never_saved_over_a_program() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("a.c"), CRASHING_SOURCE).unwrap();
    fs::write(here.join("steps"), "exit 3").unwrap();
    fs::write(here.join("a.h"), "").unwrap();
    symlink("a.c", here.join("link.txt")).unwrap();
    shell(here, "gcc a.c").done();
    for (arguments, cause) in [
        ("--save a.c a.c", "a.c: this is a program"),
        ("--save ./a.c -- ./a.out", "a.c: this is a program"),
        ("--save a.h a.c", "a.h: this is a program"),
        ("--save link.txt a.c", "link.txt: the command under test"),
        ("--save a.txt -- ./a.out", "a.out: this is a program"),
        ("--save a.txt -- sh -c ./a.out", "a.out: this is a program"),
        ("--save steps -- sh ./steps", "steps: the command under test"),
    ] {
        shell(here, &format!("chainwalk stress dominoes {arguments}")).refused(cause);
    }
    assert_eq!(fs::read_to_string(here.join("a.c")).unwrap(), CRASHING_SOURCE);
    assert_eq!(shell(here, "./a.out").code, 3);
}

#[test]
fn a_source_file_is_built_and_run_away_from_the_users_files() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let reopens = r#"#include <stdio.h>
        int main() { return !freopen("output.txt", "w", stdout); }"#;
    for name in ["a.c", "@a.c", "-a.c"] {
        fs::write(here.join(name), reopens).unwrap();
    }
    fs::write(here.join("output.txt"), "precious").unwrap();
    for source in ["a.c", "@a.c", "-- -a.c"] {
        let outcome = shell(here, &format!("chainwalk stress dominoes --timeout 60 {source}"));
        assert!(outcome.out.contains("Wrong answer"), "{source}: {}", outcome.errors);
    }
    assert_eq!(fs::read_to_string(here.join("output.txt")).unwrap(), "precious");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    shell(here, "mkdir folder.svg; touch locked.svg; chmod a-w locked.svg").done();
    // The step is never reached, so only a refusal before the work can end these commands.
    for path in ["missing/a.svg", "folder.svg", "locked.svg"] {
        shell(here, &format!("chainwalk export {UNREACHABLE_STEP} --output {path}")).refused(path);
        shell(here, &format!("chainwalk render {UNREACHABLE_STEP} --output {path}")).refused(path);
        shell(here, &format!("chainwalk stress rings --save {path} -- touch ran")).refused(path);
    }
    assert_eq!(fs::read_dir(here).unwrap().count(), 2);
}
