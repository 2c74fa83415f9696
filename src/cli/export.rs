//! `chainwalk export`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::choice;
use super::failure::{Failure, Status, tell};
use super::input::{Input, algorithm, case_index};
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::export::{
    Format, MOST_FRAMES, MOST_PUZZLES, Progress, Selection, Slide, Subject, Unfinished, Worksheet,
    encode,
};
use crate::figure::layout;
use crate::files::disk::{check_output, write_atomically};
use crate::files::{Document, Limits};
use crate::puzzle::{Answer, Puzzle};
use crate::shell::shell_path;

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    input: Input,
    /// Which case of the input to export, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// The search to picture [default: subsets or backtrack]
    #[arg(long, value_name = "NAME", value_parser = choice::algorithm())]
    algorithm: Option<&'static str>,
    /// Picture this step, counting from 0 [default: the answer, or for .gif and .html the search]
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    step: Option<u64>,
    /// The first and last steps of a .gif or .html, at most 500 in all
    #[arg(long, value_name = "A..B", value_parser = steps)]
    steps: Option<[u64; 2]>,
    /// Write the input's puzzles as an .html to print, with an answer key
    #[arg(long, conflicts_with_all = ["step", "steps", "algorithm"])]
    worksheet: bool,
    /// Where to write; it ends in .svg, .png, .dot, .gif or .html
    #[arg(long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    limit: TimeLimit,
}

fn steps(text: &str) -> Result<[u64; 2], String> {
    let end = |text: &str, absent| if text.is_empty() { Some(absent) } else { text.parse().ok() };
    let range = text.split_once("..").and_then(|(first, last)| {
        Some([end(first, 0)?, end(last.trim_start_matches('='), u64::MAX)?])
    });
    range.filter(|[first, last]| first <= last).ok_or(format!(
        "expected two steps in order, such as 0..20, for at most {MOST_FRAMES} frames"
    ))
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
fn watcher(prover: Prover) -> impl FnMut(Progress) -> ControlFlow<()> {
    let meter = Meter::new();
    move |progress| {
        meter.show(|| format!("Exporting: {progress}"));
        if prover.is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
        let format = Format::of(&self.output)
            .map_err(|cause| Failure::bad(format!("{}: {cause}", shell_path(&self.output))))?;
        match (self.worksheet, self.steps) {
            (true, _) if format != Format::Html => {
                return Err(Failure::bad(
                    "a worksheet is a page to print, so its name must end in .html",
                ));
            }
            (_, Some(_)) if !format.is_moving() => {
                return Err(Failure::bad(
                    "--steps needs a .gif or an .html; use --step for one picture",
                ));
            }
            _ => {}
        }
        check_output(&self.output, self.input.source().as_slice())?;
        let document =
            self.input.options.read_solvable(self.input.file.as_deref(), Limits::EXPLORER)?;
        let index = case_index(&document, self.case)?;
        let bytes = if self.worksheet {
            self.sheet(&document, index, prover)?
        } else {
            self.picture(format, &document, index, prover)?
        };
        write_atomically(&self.output, &bytes)?;
        Ok(Status::Done)
    }

    fn sheet(&self, document: &Document, index: usize, prover: Prover) -> Result<Vec<u8>, Failure> {
        let cases =
            if self.case.is_some() { &document.cases[index..=index] } else { &document.cases };
        if cases.len() > MOST_PUZZLES {
            return Err(Failure::bad(format!(
                "too many puzzles for a worksheet: the limit is {MOST_PUZZLES}"
            )));
        }
        let subject = |case| Subject::new(case, document.goal, layout::places(case));
        let subjects: Vec<Subject> = cases.iter().map(subject).collect();
        let sheet = Worksheet::asking(&subjects, &mut watcher(prover))?;
        let mut answers = Vec::new();
        for (number, subject) in (index + 1..).zip(&subjects) {
            answers.push(answer(number, &subject.puzzle, prover)?);
        }
        let title = cases[0].listing.kind.pick("Rings", "Dominoes");
        Ok(sheet.with_key(title, &answers)?.into_bytes())
    }

    fn picture(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<Vec<u8>, Failure> {
        let case = &document.cases[index];
        let Selection { slides, remark } = self.selection(format, document, index, prover)?;
        let subject = Subject::new(case, document.goal, layout::places(case));
        let bytes = encode(format, &subject, &slides, &mut watcher(prover))?;
        // A range with no end asks for the search's own end, which then needs no remark.
        let is_open_ended = self.steps.is_some_and(|[_, last]| last == u64::MAX);
        if let Some(remark) = remark.filter(|_| !is_open_ended) {
            tell(remark);
        }
        if matches!(format, Format::Png | Format::Gif) && !subject.has_printable_names() {
            tell(
                "The built-in font lacks letters of these names, so numbers stand in; .svg and .html keep them.",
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
        let search = algorithm(self.algorithm, puzzle.kind())?;
        let start = || search.start(&puzzle).map_err(Failure::bad);
        let range = match (self.steps, self.step) {
            (Some(range), _) => range,
            (None, Some(step)) => [step, step],
            _ if format.is_moving() => {
                return Ok(Selection::whole(start()?, &search, &mut watcher(prover))?);
            }
            _ if self.algorithm.is_some() => [0, 0],
            _ => {
                let solution = answer(index + 1, &puzzle, prover)?.solution;
                let slide = Slide::of_scene(solution.scene(), solution.headline());
                return Ok(Selection { slides: vec![slide], remark: None });
            }
        };
        Ok(Selection::range(start()?, range, &mut watcher(prover))?)
    }
}
