//! `chainwalk export`.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Status, tell};
use super::input::{Input, SearchChoice, case_index};
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::export::{
    ExportProgress, Format, KeyEntry, MOST_FRAMES, MOST_PUZZLES, Selection, Slide, Subject,
    Unfinished, Worksheet, encode, encode_each, numbered_path,
};
use crate::figure::layout;
use crate::files::disk::{check_output, write_atomically, write_together};
use crate::files::{Document, Limits};
use crate::puzzle::{Answer, Puzzle, Solution};
use crate::shell::shell_path;
use crate::words::count;

pub const EXAMPLES: &str = "\
Examples:
  chainwalk export --example hub --no-answer --output ask.png
      The bare puzzle, for a slide
  chainwalk export --example hub --algorithm branch --steps 0..7 --output hub.png
      A picture a step, from hub-000.png to hub-007.png
  chainwalk export --example splice --algorithm hierholzer --output splice.html
      A page that plays the search
  chainwalk generate rings --level easy --cases 6 > class.txt
  chainwalk export class.txt --worksheet --output sheet.html
      Six puzzles to print, with the key on a sheet of its own";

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
    /// The first and last steps, at most 500 in all; a .png or .svg becomes numbered files
    #[arg(long, value_name = "A..B", value_parser = parse_steps)]
    steps: Option<RangeInclusive<u64>>,
    /// Write the input's puzzles as an .html to print, with the key on a sheet of its own
    #[arg(long, conflicts_with_all = ["step", "steps", "algorithm", "program"])]
    worksheet: bool,
    /// Picture the bare puzzle, or leave the key out of a worksheet
    #[arg(long)]
    no_answer: bool,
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

/// Every proof comes before any count, since a count that the time limit cuts short is still true.
fn key_entries(
    first_number: usize,
    subjects: &[Subject],
    prover: Prover,
) -> Result<Vec<KeyEntry>, Failure> {
    let mut answers = Vec::new();
    for (number, subject) in (first_number..).zip(subjects) {
        answers.push(answer(number, &subject.puzzle, prover)?);
    }

    let mut entries = Vec::new();
    for answer in answers {
        let count = prover.count(|stop| match &answer.solution {
            Solution::Open(puzzle, opened) => puzzle.alternatives(*opened, stop).count(),
            Solution::Chain(puzzle, _) | Solution::NoChain(puzzle) => puzzle.count_chains(stop),
        })?;
        entries.push(KeyEntry { answer, count });
    }
    Ok(entries)
}

/// `Wrote 8 files, hub-000.png to hub-007.png.`
fn what_was_written(paths: &[PathBuf]) -> String {
    let files = count(paths.len(), "file");
    match paths {
        [first, .., last] => {
            format!("Wrote {files}, {} to {}.", shell_path(first), shell_path(last))
        }
        [only] => format!("Wrote {files}, {}.", shell_path(only)),
        [] => format!("Wrote {files}."),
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
        let series = self.steps.as_ref().filter(|_| !format.is_moving());
        // How far a series goes is not known yet, so its first file stands for the rest.
        let first_path = match series {
            Some(steps) => numbered_path(&self.output, *steps.start(), *steps.start()),
            None => self.output.clone(),
        };
        check_output(&first_path, &self.sources())?;

        let document = self.input.read_solvable(Limits::EXPLORER)?;
        let index = case_index(&document, self.search.case)?;
        if self.worksheet {
            self.write_worksheet(&document, index, prover)?;
        } else if series.is_some() {
            self.write_series(format, &document, index, prover)?;
        } else {
            self.write_picture(format, &document, index, prover)?;
        }
        Ok(Status::Done)
    }

    /// The files that are read, which no output may replace.
    fn sources(&self) -> Vec<&Path> {
        [self.input.source(), self.search.program.as_deref()].into_iter().flatten().collect()
    }

    /// The format that the output's name asks for, if it suits the other arguments.
    fn format(&self) -> Result<Format, Failure> {
        let format = Format::of(&self.output)
            .map_err(|cause| Failure::bad(format!("{}: {cause}", shell_path(&self.output))))?;
        match self.objection_to(format) {
            Some(objection) => Err(Failure::bad(objection)),
            None => Ok(format),
        }
    }

    fn objection_to(&self, format: Format) -> Option<&'static str> {
        if self.worksheet && format != Format::Html {
            return Some("a worksheet is a page to print, so its name must end in .html");
        }
        if self.no_answer && self.asks_for_search() {
            return Some(
                "--no-answer shows the puzzle before any search, so it cannot go with --step, \
                 --steps, --algorithm or --program",
            );
        }
        if self.no_answer && format.is_moving() && !self.worksheet {
            return Some(
                "a .gif or an .html plays a search, which finds the answer; with --no-answer, \
                 write an .svg, a .png or a .dot, or an .html with --worksheet",
            );
        }
        if self.steps.is_some() && format == Format::Dot {
            return Some("--steps needs a .png, .svg, .gif or .html; use --step for one .dot");
        }
        None
    }

    fn asks_for_search(&self) -> bool {
        let names_search = self.search.algorithm.is_some() || self.search.program.is_some();
        names_search || self.chosen_steps().is_some()
    }

    /// A worksheet of every case, or of the one that `--case` names.
    fn write_worksheet(
        &self,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<(), Failure> {
        let has_one_case = self.search.case.is_some();
        let cases = if has_one_case { index..index + 1 } else { 0..document.cases.len() };
        if cases.len() > MOST_PUZZLES {
            return Err(Failure::bad(format!(
                "too many puzzles for a worksheet: the limit is {MOST_PUZZLES}"
            )));
        }
        let subjects: Vec<Subject> = cases.map(|index| subject(document, index)).collect();
        let title_for_tiles = document.vocabulary.pick("Dominoes", "Euler paths");
        let title = subjects[0].puzzle.kind().pick("Rings", title_for_tiles);

        let page = if self.no_answer {
            Worksheet::without_key(title, &subjects, &mut watcher(prover))?
        } else {
            let sheet = Worksheet::asking(&subjects, &mut watcher(prover))?;
            sheet.with_key(title, &key_entries(index + 1, &subjects, prover)?)?
        };
        Ok(write_atomically(&self.output, page.as_bytes())?)
    }

    /// A numbered file for each step. None is written until all are checked and drawn.
    fn write_series(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<(), Failure> {
        let Selection { slides, remark, .. } = self.selection(format, document, index, prover)?;
        let steps: Vec<u64> = slides.iter().filter_map(|slide| slide.step).collect();
        let last_step = steps.last().copied().unwrap_or_default();
        if self.steps.as_ref().is_some_and(|asked| *asked.start() > last_step) {
            return Err(Failure::bad(format!("the search ends at step {last_step}")));
        }
        let mut paths = Vec::new();
        for step in steps {
            let path = numbered_path(&self.output, step, last_step);
            check_output(&path, &self.sources())?;
            paths.push(path);
        }

        let subject = subject(document, index);
        let files = encode_each(format, &subject, &slides, &mut watcher(prover))?;
        write_together(&paths, &files)?;
        self.tell_what_is_missing(format, &subject, remark);
        tell(what_was_written(&paths));
        Ok(())
    }

    fn write_picture(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<(), Failure> {
        let selection = self.selection(format, document, index, prover)?;
        let mut subject = subject(document, index);
        if self.no_answer {
            subject = subject.untitled();
        }
        let bytes = encode(format, &subject, &selection, &mut watcher(prover))?;
        write_atomically(&self.output, &bytes)?;
        self.tell_what_is_missing(format, &subject, selection.remark);
        Ok(())
    }

    fn tell_what_is_missing(&self, format: Format, subject: &Subject, remark: Option<String>) {
        // A range with no end asks for the search's own end, which then needs no remark.
        let is_open_ended = self.steps.as_ref().is_some_and(|steps| *steps.end() == OPEN_END);
        if !is_open_ended && let Some(remark) = remark {
            tell(remark);
        }
        if matches!(format, Format::Png | Format::Gif) && !subject.has_printable_names() {
            tell(
                "The built-in font lacks letters of these names, so numbers stand in; \
                 .svg and .html keep them.",
            );
        }
    }

    /// The steps that were asked for, or else the whole search, the answer or the bare puzzle.
    fn selection(
        &self,
        format: Format,
        document: &Document,
        index: usize,
        prover: Prover,
    ) -> Result<Selection, Failure> {
        let puzzle = document.puzzle(index);
        if !self.asks_for_search() && !format.is_moving() {
            let slide = if self.no_answer {
                Slide::of_scene(puzzle.question_scene(), String::new())
            } else {
                let solution = answer(index + 1, &puzzle, prover)?.solution;
                Slide::of_scene(solution.scene(), solution.headline())
            };
            return Ok(Selection::still(slide));
        }

        let algorithm = self.search.algorithm_for(document, index)?;
        let search = algorithm.start(&puzzle).map_err(Failure::bad)?;
        let mut watcher = watcher(prover);
        let selection = match self.chosen_steps() {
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
