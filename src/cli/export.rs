//! `chainwalk export`.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use super::failure::{Failure, Status, tell};
use super::input::{Input, SearchChoice, case_index};
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::export::{
    ExportProgress, Format, MOST_FRAMES, MOST_PUZZLES, Selection, Slide, Subject, Unfinished,
    Worksheet, encode,
};
use crate::figure::layout;
use crate::files::disk::{check_output, write_atomically};
use crate::files::{Document, Limits};
use crate::puzzle::{Answer, Puzzle};
use crate::shell::shell_path;

/// A range of steps that is given no end ends here.
const OPEN_END: u64 = u64::MAX;

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchChoice,
    /// Picture this step, counting from 0 [default: the answer, or for .gif and .html the search]
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    step: Option<u64>,
    /// The first and last steps of a .gif or .html, at most 500 in all
    #[arg(long, value_name = "A..B", value_parser = parse_steps)]
    steps: Option<RangeInclusive<u64>>,
    /// Write the input's puzzles as an .html to print, with an answer key
    #[arg(long, conflicts_with_all = ["step", "steps", "algorithm", "program"])]
    worksheet: bool,
    /// Where to write; it ends in .svg, .png, .dot, .gif or .html
    #[arg(long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    limit: TimeLimit,
}

fn parse_steps(text: &str) -> Result<RangeInclusive<u64>, String> {
    match step_range(text) {
        Some(range) if !range.is_empty() => Ok(range),
        _ => Err(format!(
            "expected two steps in order, such as 0..20, for at most {MOST_FRAMES} frames"
        )),
    }
}

/// Reads `A..B` or `A..=B`, which mean the same. Either number may be left out.
fn step_range(text: &str) -> Option<RangeInclusive<u64>> {
    let (first, last) = text.split_once("..")?;
    let last = last.trim_start_matches('=');
    let first = if first.is_empty() { 0 } else { first.parse().ok()? };
    let last = if last.is_empty() { OPEN_END } else { last.parse().ok()? };
    Some(first..=last)
}

fn subject(document: &Document, index: usize) -> Subject {
    let case = &document.cases[index];
    Subject::new(case, document.puzzle(index), layout::places(case))
}

fn answer(number: usize, puzzle: &Puzzle, prover: Prover) -> Result<Answer, Failure> {
    match puzzle {
        Puzzle::Rings(puzzle) => {
            let proof = prover.prove(number, puzzle)?;
            Ok(Answer::of_proof(puzzle, &proof))
        }
        Puzzle::Dominoes(puzzle) => Ok(Answer::of_tiles(puzzle)),
    }
}

/// Shows progress for as long as it lives, and stops the export at the time limit.
fn watcher(prover: Prover) -> impl FnMut(ExportProgress) -> ControlFlow<()> {
    let meter = Meter::new();
    move |progress| {
        meter.show(|| format!("Exporting: {progress}"));
        prover.stop_if_late()
    }
}

impl From<Unfinished> for Failure {
    fn from(unfinished: Unfinished) -> Self {
        match unfinished {
            Unfinished::Refused(cause) => Self::BadInput(cause),
            Unfinished::Stopped(progress) => Self::OutOfTime(format!(
                "The time limit passed at {progress}. Nothing was written."
            )),
        }
    }
}

impl Export {
    pub fn run(&self) -> Result<Status, Failure> {
        let prover = self.limit.start();
        let format = self.format()?;
        let mut sources = Vec::from_iter(self.input.source());
        sources.extend(self.search.program.as_deref());
        check_output(&self.output, &sources)?;
        let document = self.input.read_solvable(Limits::EXPLORER)?;
        let index = case_index(&document, self.search.case)?;
        let bytes = if self.worksheet {
            self.sheet(&document, index, prover)?
        } else {
            self.picture(format, &document, index, prover)?
        };
        write_atomically(&self.output, &bytes)?;
        Ok(Status::Done)
    }

    /// The format that the output's name asks for, if it suits the other arguments.
    fn format(&self) -> Result<Format, Failure> {
        let format = Format::of(&self.output)
            .map_err(|cause| Failure::bad(format!("{}: {cause}", shell_path(&self.output))))?;
        if self.worksheet && format != Format::Html {
            return Err(Failure::bad(
                "a worksheet is a page to print, so its name must end in .html",
            ));
        }
        if self.steps.is_some() && !format.is_moving() {
            return Err(Failure::bad(
                "--steps needs a .gif or an .html; use --step for one picture",
            ));
        }
        Ok(format)
    }

    /// A worksheet of every case, or of the one that `--case` names.
    fn sheet(&self, document: &Document, index: usize, prover: Prover) -> Result<Vec<u8>, Failure> {
        let has_one_case = self.search.case.is_some();
        let cases = if has_one_case { index..index + 1 } else { 0..document.cases.len() };
        if cases.len() > MOST_PUZZLES {
            return Err(Failure::bad(format!(
                "too many puzzles for a worksheet: the limit is {MOST_PUZZLES}"
            )));
        }
        let subjects: Vec<Subject> = cases.map(|index| subject(document, index)).collect();
        let sheet = Worksheet::asking(&subjects, &mut watcher(prover))?;
        let mut answers = Vec::new();
        for (number, subject) in (index + 1..).zip(&subjects) {
            answers.push(answer(number, &subject.puzzle, prover)?);
        }
        let title_for_tiles = document.vocabulary.pick("Dominoes", "Euler paths");
        let title = subjects[0].puzzle.kind().pick("Rings", title_for_tiles);
        Ok(sheet.with_key(title, &answers)?.into_bytes())
    }

    fn picture(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<Vec<u8>, Failure> {
        let selection = self.selection(format, document, index, prover)?;
        let subject = subject(document, index);
        let bytes = encode(format, &subject, &selection, &mut watcher(prover))?;
        // A range with no end asks for the search's own end, which then needs no remark.
        let is_open_ended = self.steps.as_ref().is_some_and(|steps| *steps.end() == OPEN_END);
        if !is_open_ended && let Some(remark) = selection.remark {
            tell(remark);
        }
        if matches!(format, Format::Png | Format::Gif) && !subject.has_printable_names() {
            tell(
                "The built-in font lacks letters of these names, so numbers stand in; \
                 .svg and .html keep them.",
            );
        }
        Ok(bytes)
    }

    /// The steps that were asked for, or else the whole search or the answer.
    fn selection(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<Selection, Failure> {
        let puzzle = document.puzzle(index);
        let algorithm = self.search.algorithm_for(document, index)?;
        let steps = self.chosen_steps();
        let names_search = self.search.algorithm.is_some() || self.search.program.is_some();
        let is_of_search = steps.is_some() || format.is_moving() || names_search;
        if !is_of_search {
            let solution = answer(index + 1, &puzzle, prover)?.solution;
            let slide = Slide::of_scene(solution.scene(), solution.headline());
            return Ok(Selection::still(slide));
        }

        let search = algorithm.start(&puzzle).map_err(Failure::bad)?;
        let mut watcher = watcher(prover);
        let selection = match steps {
            Some(steps) => Selection::range(search, &algorithm, steps, &mut watcher)?,
            None if format.is_moving() => Selection::whole(search, &algorithm, &mut watcher)?,
            None => {
                let step = algorithm.opening_step();
                Selection::range(search, &algorithm, step..=step, &mut watcher)?
            }
        };
        Ok(selection)
    }

    fn chosen_steps(&self) -> Option<RangeInclusive<u64>> {
        match self.step {
            Some(step) => Some(step..=step),
            None => self.steps.clone(),
        }
    }
}
