//! `chainwalk` with no command: the explorer.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Status, tell};
use super::input::{Input, case_index};
use crate::files::Limits;
use crate::files::disk::{STANDARD_INPUT, with_text};
use crate::files::examples::opening;
use crate::goal::Goal;
use crate::judge::mark;
use crate::puzzle::{Algorithm, Kind};
use crate::tui::{self, App, Ending, Glyphs, Launch, Look, Origin, Theme};
use crate::words::shell_path;

/// The arguments that choose a moment of the explorer, which `render` shares.
#[derive(clap::Args)]
pub struct Explore {
    #[command(flatten)]
    pub input: Input,
    /// Which case of the input to show, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Show this search in step mode
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// Show this step of the search, counting from 0
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Show a program's output for the input beside a right answer
    #[arg(long, value_name = "OUTPUT")]
    answer: Option<PathBuf>,
    /// The colours to draw in
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl Explore {
    pub fn run(&self) -> Result<Status, Failure> {
        const NO_TERMINAL: &str =
            "the explorer needs a terminal; `chainwalk solve` prints answers without one";
        if !io::stdout().is_terminal() {
            return Err(Failure::bad(NO_TERMINAL));
        }
        let app = App::launch(self.launch(self.input.file.as_deref())?).map_err(Failure::bad)?;
        let ending = tui::explore(app, |rescued| match rescued {
            Ok(file) => tell(format!(
                "Unsaved work is kept in {}. The next launch offers it.",
                shell_path(&file)
            )),
            Err(error) => tell(format!("Unsaved work could not be kept: {error}")),
        });
        match ending.map_err(|error| Failure::bad(format!("{NO_TERMINAL} ({error})")))? {
            Ending::Quit => Ok(Status::Done),
            #[cfg(unix)]
            Ending::Signal(signal) => Ok(Status::Signalled(signal as u8)),
            Ending::TerminalLost => Ok(Status::Signalled(1)),
        }
    }

    /// With neither a file nor an example, each tab starts with its first example.
    pub fn launch(&self, file: Option<&Path>) -> Result<Launch, Failure> {
        let options = &self.input.options;
        let origin = match (options.example, file) {
            (Some(example), _) => Some(Origin::Example(example)),
            (None, Some(path)) if path == Path::new(STANDARD_INPUT) => Some(Origin::Piped),
            (None, path) => path.map(|path| Origin::Opened(path.to_owned())),
        };
        let document = origin.as_ref().map(|_| options.read(file, Limits::EXPLORER)).transpose()?;
        let kind = document
            .as_ref()
            .and_then(|document| document.kind())
            .or(options.puzzle)
            .or(self.algorithm.map(Algorithm::kind));
        let kind = kind.unwrap_or(Kind::Rings);
        let marks: Vec<_> = match (&self.answer, &document) {
            (Some(output), Some(document)) => {
                options.require_answers(document, file)?;
                with_text(output, &Limits::EXPLORER, |text| mark(document, text).collect())?
            }
            (Some(_), None) => {
                return Err(Failure::bad(
                    "--answer needs the input that it answers: chainwalk FILE --answer OUTPUT",
                ));
            }
            (None, _) => Vec::new(),
        };
        let case = match (&document, marks.iter().position(|marked| marked.mistake.is_some())) {
            (_, Some(first_wrong)) if self.case.is_none() => first_wrong,
            (Some(document), _) => case_index(document, self.case)?,
            (None, _) => case_index(&opening(kind).1, self.case)?,
        };
        let is_stepping = self.algorithm.is_some() || self.step.is_some();
        let search = is_stepping
            .then(|| (self.algorithm.unwrap_or(Algorithm::all(kind)[0]), self.step.unwrap_or(0)));
        Ok(Launch {
            document: document.zip(origin),
            kind,
            goal: options.closed.then_some(Goal::Closed),
            case,
            search,
            marks,
            look: self.look(),
        })
    }

    fn look(&self) -> Look {
        let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        // A theme that is asked for by name overrides NO_COLOR, which crossterm would obey.
        crossterm::style::force_color_output(true);
        Look {
            theme: self.theme.unwrap_or(if wants_no_colour { Theme::Mono } else { Theme::Default }),
            glyphs: if self.ascii { Glyphs::Ascii } else { Glyphs::Unicode },
        }
    }
}
