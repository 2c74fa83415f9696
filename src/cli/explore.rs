//! `chainwalk` with no command: the explorer.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Status};
use super::input::{Input, algorithm, case_index};
use super::prover::{Prover, TimeLimit};
use super::terminal::{Appearance, explore};
use super::{check, choice};
use crate::files::Limits;
use crate::files::disk::{STANDARD_INPUT, name_of, with_text};
use crate::files::examples::Example;
use crate::files::lessons::{self, Lesson};
use crate::files::saving::Seen;
use crate::goal::Goal;
use crate::judge::Checked;
use crate::puzzle::{Algorithm, Kind};
use crate::tui::{Launch, ModeRow, Opened, Origin, Start};

/// The arguments that choose a moment of the explorer, which `render` shares.
#[derive(clap::Args)]
pub struct Explore {
    #[command(flatten)]
    input: Input,
    /// Which case of the input to show, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// The mode to open in [default: edit, or step with --algorithm or --step]
    #[arg(long, value_name = "NAME", value_parser = choice::mode())]
    mode: Option<&'static ModeRow>,
    /// The search to step through, or to be asked about
    #[arg(long, value_name = "NAME", value_parser = choice::algorithm())]
    algorithm: Option<&'static str>,
    /// Show this step of the search, counting from 0
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Show a program's output for the input beside a right answer
    #[arg(long, value_name = "OUTPUT")]
    answer: Option<PathBuf>,
    #[command(flatten)]
    pub limit: TimeLimit,
    #[command(flatten)]
    appearance: Appearance,
}

impl Explore {
    pub fn run(&self) -> Result<Status, Failure> {
        explore(|| self.launch(self.limit.start()))
    }

    /// The files that a launch reads.
    pub fn sources(&self) -> Vec<&Path> {
        self.input.source().into_iter().chain(self.answer.as_deref()).collect()
    }

    /// With nothing to read, each tab starts with its first example.
    pub fn launch(&self, prover: Prover) -> Result<Launch, Failure> {
        let mut launch =
            Launch { mode: self.mode, look: self.appearance.look(), ..Launch::default() };
        self.read_into(&mut launch)?;
        let document = launch.opened.as_ref().map(|opened| &opened.document);
        let has_search =
            |kind: &Kind| self.algorithm.is_none_or(|name| Algorithm::named(name, *kind).is_ok());
        let kind = document.and_then(|document| document.kind()).or(self.input.options.puzzle);
        let kind = kind.or(Kind::ALL.into_iter().find(has_search)).unwrap_or(Kind::Rings);
        let checks: Vec<Checked> = match (&self.answer, document) {
            (Some(output), Some(document)) => {
                self.input.options.require_answers(document, self.input.file.as_deref())?;
                check::with_output(output, &Limits::EXPLORER, |text| {
                    check::each(document.clone(), text, prover).collect()
                })?
            }
            (Some(_), None) => {
                return Err(Failure::bad(
                    "--answer needs the input that it answers: chainwalk FILE --answer OUTPUT",
                ));
            }
            (None, _) => Vec::new(),
        };
        let case = match (document, checks.iter().position(|checked| checked.mistake.is_some())) {
            (_, Some(first_wrong)) if self.case.is_none() => first_wrong,
            (Some(document), _) => case_index(document, self.case)?,
            (None, _) => case_index(&Example::opening(kind).document(), self.case)?,
        };
        let algorithm = self.algorithm.map(|name| algorithm(Some(name), kind)).transpose()?;
        let (goal, start) = (
            self.input.options.closed.then_some(Goal::Closed),
            Start { algorithm, step: self.step, scene: None },
        );
        Ok(Launch { kind: Some(kind), goal, case, start, checks, ..launch })
    }

    fn read_into(&self, launch: &mut Launch) -> Result<(), Failure> {
        let (Input { file, options }, standard_input) = (&self.input, Path::new(STANDARD_INPUT));
        if let Some(example) = options.example {
            let document = options.read(file.as_deref(), Limits::EXPLORER)?;
            let is_as_noted = document.goal == example.document().goal;
            // The launch changes the goal itself, so that a note for the other goal is dropped.
            launch.opened = Some(Opened {
                document: if is_as_noted { document } else { example.document() },
                origin: Origin::Example(example),
            });
            return Ok(());
        }
        let is_piped = !io::stdin().is_terminal() && self.answer.as_deref() != Some(standard_input);
        let Some(path) = file.as_deref().or(is_piped.then_some(standard_input)) else {
            return Ok(());
        };
        with_text(path, &Limits::EXPLORER, |text| {
            if lessons::looks_like(text) {
                launch.lesson = Some(Lesson::read(&name_of(path), text)?);
            } else if file.is_some() || !text.trim().is_empty() {
                let reading = options.reader(Limits::EXPLORER).read(&name_of(path), text)?;
                let origin = if path == standard_input {
                    Origin::Given
                } else {
                    Origin::Opened(path.to_owned(), Seen::new(path, text))
                };
                launch.remark = reading.note();
                launch.opened =
                    Some(Opened { document: options.with_goal(reading.document), origin });
            }
            Ok(())
        })?
    }
}
