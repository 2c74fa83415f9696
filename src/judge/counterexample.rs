//! Failing inputs on disk: saved with the wrong output beside them, and tried first the next time.

use std::fs;
use std::path::{Path, PathBuf};

use super::source::is_program;
use super::tester::{Tester, Trial};
use crate::files::disk::{check_writable, is_same_file, write_atomically};
use crate::files::output::input_text;
use crate::files::{Expect, FileError, Limits, Reader};
use crate::puzzle::generate::HIGHEST_FACE;
use crate::puzzle::{Kind, Listing};

/// Only the latest few are tried again.
const MOST_RETRIED: usize = 20;

/// A failing input that an earlier test saved.
pub struct SavedInput {
    pub path: PathBuf,
    pub cases: Vec<Listing>,
}

/// Where a failure has just been saved.
pub struct SavedPaths {
    pub input: PathBuf,
    /// The program's output is saved only if that is what was wrong.
    pub output: Option<PathBuf>,
}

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

/// The path beside an input, which is never the input's own.
fn output_path(input: &Path) -> PathBuf {
    let path = input.with_extension("out");
    if path == input { input.with_extension("answer.out") } else { path }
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
pub fn saved(tester: &Tester, chosen: Option<&Path>) -> Vec<SavedInput> {
    let is_taken = |path: &PathBuf| path.exists() || output_path(path).exists();
    let paths = match chosen {
        Some(path) => vec![path.to_owned()],
        None => usual_paths().take_while(is_taken).collect(),
    };
    let latest_first = paths.into_iter().rev();
    latest_first.filter_map(|path| read_saved(tester, path)).take(MOST_RETRIED).collect()
}

/// A file that is not an input that the judge could give is passed over.
fn read_saved(tester: &Tester, path: PathBuf) -> Option<SavedInput> {
    if !path.is_file() {
        return None;
    }
    let reader = Reader::new(Expect::Only(tester.exercise.kind), Limits::EXPLORER);
    let document = reader.open(&path).ok()?.document;
    // The judge's format does not say whether tiles are one-way.
    let tile_kind = tester.exercise.tile_kind;
    let cases: Vec<Listing> =
        document.cases.into_iter().map(|case| Listing { tile_kind, ..case.listing }).collect();
    let is_allowed = |case: &Listing| tester.is_posed(case) && !has_high_face(case);
    if cases.is_empty() || !cases.iter().all(is_allowed) {
        return None;
    }
    Some(SavedInput { path, cases })
}

fn has_high_face(case: &Listing) -> bool {
    case.kind == Kind::Dominoes && case.vertices().iter().any(|&face| face > HIGHEST_FACE)
}

/// A `chosen` path is replaced, with its output. Otherwise no file ever is.
pub fn save(trial: &Trial, chosen: Option<&Path>) -> Result<SavedPaths, FileError> {
    let input_text = input_text(&trial.cases);
    let output_text = if trial.has_wrong_answer() { Some(trial.run.output.as_str()) } else { None };
    let input = match chosen {
        Some(path) => path.to_owned(),
        None => first_usable_path(&input_text, output_text),
    };
    let output = output_path(&input);

    write_atomically(&input, input_text.as_bytes())?;
    let Some(output_text) = output_text else {
        // An output that is left there would seem to belong to this input.
        _ = fs::remove_file(output);
        return Ok(SavedPaths { input, output: None });
    };
    write_atomically(&output, output_text.as_bytes())?;
    Ok(SavedPaths { input, output: Some(output) })
}

/// The first of the usual paths where saving would change no file.
fn first_usable_path(input: &str, output: Option<&str>) -> PathBuf {
    let is_usable = |path: &PathBuf| {
        is_free_or_holds(path, Some(input)) && is_free_or_holds(&output_path(path), output)
    };
    usual_paths().find(is_usable).unwrap_or_default()
}

fn is_free_or_holds(path: &Path, text: Option<&str>) -> bool {
    let is_free = fs::symlink_metadata(path).is_err();
    if is_free {
        return true;
    }
    let Some(text) = text else { return false };
    fs::read(path).is_ok_and(|old| old == text.as_bytes())
}
