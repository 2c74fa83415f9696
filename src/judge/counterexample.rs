//! Failing inputs on disk: saved with the wrong output beside them, and tried first the next time.

use std::fs;
use std::path::{Path, PathBuf};

use super::source::is_program;
use super::stress::{Fault, Tester, Trial};
use crate::files::disk::{check_writable, is_same_file, write_atomically};
use crate::files::output::input_text;
use crate::files::{Expect, FileError, Limits, Reader};
use crate::puzzle::Listing;

/// Only the latest few are tried again.
const MOST_RETRIED: usize = 20;

/// `counterexample.txt`, `counterexample-2.txt` and so on.
fn usual_paths() -> impl Iterator<Item = PathBuf> {
    (1u64..).map(|number| {
        if number == 1 {
            "counterexample.txt".into()
        } else {
            format!("counterexample-{number}.txt").into()
        }
    })
}

fn output_path(input: &Path) -> PathBuf {
    Some(input.with_extension("out"))
        .filter(|path| path != input)
        .unwrap_or_else(|| input.with_extension("answer.out"))
}

/// Refuses a `chosen` path where saving would fail, or would replace or remove a program or one of
/// the files that are `in_use`.
pub fn check_chosen(chosen: &Path, in_use: &[&Path]) -> Result<(), FileError> {
    check_replaceable(chosen, "--save would replace it", in_use)?;
    check_replaceable(&output_path(chosen), "--save would put the program's output there", in_use)
}

fn check_replaceable(path: &Path, effect: &str, in_use: &[&Path]) -> Result<(), FileError> {
    let refusal = |what: &str| {
        let cause = format!("{what}, and {effect}; choose another name, such as failure.txt");
        FileError::new(&path.display().to_string(), cause)
    };
    if path.is_file() && is_program(path) {
        return Err(refusal("this is a program"));
    }
    if in_use.iter().any(|used| is_same_file(path, used)) {
        return Err(refusal("the command under test names this file"));
    }
    check_writable(path)
}

/// The saved inputs that are for this puzzle, latest first.
pub fn saved(tester: &Tester, chosen: Option<&Path>) -> Vec<(PathBuf, Vec<Listing>)> {
    let usual =
        || usual_paths().take_while(|path| path.exists() || output_path(path).exists()).collect();
    let read = |path: PathBuf| {
        let reader = Reader { expect: Expect::Only(tester.kind), limits: Limits::EXPLORER };
        let cases: Vec<Listing> = reader
            .open(path.is_file().then_some(&path)?)
            .ok()?
            .document
            .cases
            .into_iter()
            .map(|case| case.listing)
            .collect();
        (!cases.is_empty()
            && cases.iter().all(|case| {
                tester.is_posed(case) && (case.rings > 0 || case.vertices().last() <= Some(&6))
            }))
        .then_some((path, cases))
    };
    chosen
        .map_or_else(usual, |path| vec![path.to_owned()])
        .into_iter()
        .rev()
        .filter_map(read)
        .take(MOST_RETRIED)
        .collect()
}

/// Returns the input's path, and the output's if that is what was wrong. A `chosen` path is
/// replaced, with its output. Otherwise no file ever is.
pub fn save(trial: &Trial, chosen: Option<&Path>) -> Result<(PathBuf, Option<PathBuf>), FileError> {
    let (input, output) = (
        input_text(&trial.cases),
        matches!(trial.fault, Some(Fault::WrongAnswer(_))).then_some(&trial.run.output),
    );
    let is_usable = |path: &PathBuf| {
        let holds = |path: &Path, text: Option<&String>| {
            fs::symlink_metadata(path).is_err()
                || text.is_some_and(|text| fs::read(path).is_ok_and(|old| old == text.as_bytes()))
        };
        holds(path, Some(&input)) && holds(&output_path(path), output)
    };
    let path =
        chosen.map(Path::to_owned).or_else(|| usual_paths().find(is_usable)).unwrap_or_default();
    write_atomically(&path, input.as_bytes())?;
    match output {
        Some(output) => write_atomically(&output_path(&path), output.as_bytes())?,
        // An output that is left there would seem to belong to this input.
        None => _ = fs::remove_file(output_path(&path)),
    }
    Ok((path.clone(), output.map(|_| output_path(&path))))
}
