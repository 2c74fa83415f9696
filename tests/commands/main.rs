//! Tests the commands by running them as a user does. This file holds what the tests share.

#![allow(clippy::unwrap_used)]

mod check;
mod export;
mod forms;
mod general;
mod generate;
#[cfg(unix)]
mod lessons;
mod level;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod program;
mod render;
mod results;
#[cfg(unix)]
mod sample;
mod slides;
mod solve;
#[cfg(unix)]
mod stress;
mod trace;
mod worksheet;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");

/// The exit codes of the program.
const DONE: i32 = 0;
const FAULT_FOUND: i32 = 1;
const REFUSED: i32 = 2;
const OUT_OF_TIME: i32 = 3;

/// The arguments for a step of a search that is never reached in practice.
const UNREACHABLE_STEP: &str = "--example backtracking-trap --step 999999999999";

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.env_remove("NO_COLOR").output().unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts that the command succeeded with nothing on standard error, and returns its output.
    #[track_caller]
    fn done(self) -> String {
        assert_eq!(self.code, DONE, "{}{}", self.out, self.errors);
        assert_eq!(self.errors, "", "{}", self.out);
        self.out
    }

    /// As [`Self::done`], for an output that has a JSON value on each line.
    #[track_caller]
    fn json(self) -> Vec<serde_json::Value> {
        self.done().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that the command printed nothing, and ended with this code and this cause.
    #[track_caller]
    fn failed(self, code: i32, cause: &str) {
        assert_eq!(self.code, code, "{}", self.errors);
        assert_eq!(self.out, "", "{}", self.errors);
        assert!(self.errors.contains(cause), "{}", self.errors);
    }

    #[track_caller]
    fn refused(self, cause: &str) {
        self.failed(REFUSED, cause);
    }
}

/// Runs the program in the folder of cases, with arguments that are separated by spaces.
fn run(arguments: &str, input: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.current_dir(project("tests/cases"));
    command.args(arguments.split_whitespace());
    command.write_stdin(input);
    Outcome::of(&mut command)
}

fn project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file in the folder of cases.
fn case(name: &str) -> String {
    fs::read_to_string(project("tests/cases").join(name)).unwrap()
}

/// The fields of a row of tab-separated values, which must have exactly `N` of them.
#[track_caller]
fn fields<const N: usize>(row: &str) -> [&str; N] {
    let fields: Vec<&str> = row.split('\t').collect();
    fields.try_into().expect(row)
}

/// 128 rings that take far too long to prove.
fn hard_rings() -> String {
    let mut links = String::new();
    for ring in 1..=128 {
        for gap in [1, 5, 17, 40, 53] {
            let other = (ring + gap - 1) % 128 + 1;
            links += &format!("{ring}->{other} ");
        }
    }
    links
}

/// Whether the judge's output lays each of the tiles once, with touching halves equal. The tiles
/// are written as `1|2 2|4`.
fn is_chain(tiles: &str, output: &str) -> bool {
    laid_chain(tiles, output).is_some()
}

/// As [`is_chain`], and the chain must also end on the face that it starts with.
fn is_loop(tiles: &str, output: &str) -> bool {
    let Some(chain) = laid_chain(tiles, output) else { return false };
    let [first_face, _] = chain[0];
    let [_, last_face] = chain[chain.len() - 1];
    first_face == last_face
}

/// The left and right faces of each tile as the output lays it, if that is a chain of them all.
fn laid_chain<'a>(tiles: &'a str, output: &str) -> Option<Vec<[&'a str; 2]>> {
    let mut unused: Vec<_> = tiles.split(' ').map(|tile| tile.split_once('|')).collect();
    let mut chain = Vec::new();
    for (number, sign) in output.lines().filter_map(|line| line.split_once(' ')) {
        let number: usize = number.parse().ok()?;
        let (left, right) = unused[number - 1].take()?;
        match sign {
            "+" => chain.push([left, right]),
            "-" => chain.push([right, left]),
            _ => return None,
        }
    }
    let uses_every_tile = chain.len() == unused.len();
    let halves_match = chain.windows(2).all(|pair| pair[0][1] == pair[1][0]);
    if uses_every_tile && halves_match { Some(chain) } else { None }
}
