//! `chainwalk export`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::choice;
use super::failure::{Failure, Status, tell};
use super::input::{Input, algorithm, case_index};
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::export::{
    Format, MOST_FRAMES, MOST_PUZZLES, Selection, Slide, Subject, encode, worksheet,
};
use crate::figure::layout;
use crate::files::disk::{check_output, write_atomically};
use crate::files::{Case, Document, Limits};
use crate::goal::Goal;
use crate::puzzle::{Answer, Puzzle};
use crate::shell::shell_path;
use crate::words::grouped;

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

fn solved(
    number: usize,
    case: &Case,
    goal: Goal,
    prover: Prover,
) -> Result<(Subject, Answer), Failure> {
    let answer = match case.listing.puzzle() {
        Puzzle::Rings(rings) => {
            Answer::of_proof(&rings, goal, &prover.prove(number, &rings, goal)?)
        }
        Puzzle::Dominoes(set) => Answer::of_tiles(&set, goal),
    };
    Ok((Subject::new(case, goal, layout::places(case)), answer))
}

impl Export {
    pub fn run(&self) -> Result<Status, Failure> {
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
            self.sheet(&document, index)?
        } else {
            self.picture(format, index + 1, &document.cases[index], document.goal)?
        };
        write_atomically(&self.output, &bytes)?;
        Ok(Status::Done)
    }

    fn sheet(&self, document: &Document, index: usize) -> Result<Vec<u8>, Failure> {
        let (cases, prover) = (
            if self.case.is_some() { &document.cases[index..=index] } else { &document.cases },
            self.limit.start(),
        );
        if cases.len() > MOST_PUZZLES {
            return Err(Failure::bad(format!(
                "too many puzzles for a worksheet: the limit is {MOST_PUZZLES}"
            )));
        }
        let puzzles: Result<Vec<_>, _> = (index + 1..)
            .zip(cases)
            .map(|(number, case)| solved(number, case, document.goal, prover))
            .collect();
        Ok(worksheet(cases[0].listing.kind.pick("Rings", "Dominoes"), &puzzles?).into_bytes())
    }

    fn picture(
        &self,
        format: Format,
        number: usize,
        case: &Case,
        goal: Goal,
    ) -> Result<Vec<u8>, Failure> {
        let (puzzle, meter, search) =
            (case.listing.puzzle(), Meter::new(), algorithm(self.algorithm, case.listing.kind)?);
        let seeking = |step| meter.show(|| format!("Searching: step {}", grouped(step)));
        let still = (self.algorithm.is_some() && !format.is_moving()).then_some(0);
        let Selection { slides, remark } =
            match self.steps.or(self.step.or(still).map(|step| [step; 2])) {
                Some(range) => search
                    .start(&puzzle, goal)
                    .and_then(|walk| Selection::range(walk, range, seeking)),
                None if format.is_moving() => search
                    .start(&puzzle, goal)
                    .and_then(|walk| Selection::whole(walk, search, seeking)),
                None => {
                    let (_, answer) = solved(number, case, goal, self.limit.start())?;
                    Ok(Selection {
                        slides: vec![Slide::of_scene(
                            answer.scene(&puzzle, goal),
                            answer.headline(&puzzle),
                        )],
                        remark: None,
                    })
                }
            }
            .map_err(Failure::bad)?;
        let subject = Subject::new(case, goal, layout::places(case));
        let bytes = encode(format, &subject, &slides, |done| {
            meter.show(|| format!("Frame {} of {}", done + 1, slides.len()))
        });
        drop(meter);
        let is_lettered =
            !matches!(format, Format::Png | Format::Gif) || subject.lettered() == subject;
        let numbered = (!is_lettered).then(|| "The built-in font lacks letters of these names, so numbers stand in; .svg and .html keep them.".to_owned());
        remark
            .filter(|_| self.steps.is_none_or(|[_, last]| last < u64::MAX))
            .into_iter()
            .chain(numbered)
            .for_each(tell);
        bytes.map_err(Failure::bad)
    }
}
