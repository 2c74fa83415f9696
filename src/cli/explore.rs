//! `chainwalk` with no command: the explorer.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Status};
use super::input::{Input, case_index};
use super::prover::{Prover, TimeLimit};
use super::terminal::{Appearance, explore};
use super::{check, choice};
use crate::dominoes::TileKind;
use crate::files::disk::{STANDARD_INPUT, name_of, with_text};
use crate::files::examples::Example;
use crate::files::lessons::{self, Lesson};
use crate::files::saving::Seen;
use crate::files::{Document, Limits};
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::{Algorithm, Checked, Difficulty, Kind};
use crate::tui::{Launch, ModeRow, Opened, Origin, Overrides, ReadingChoice};

/// The arguments that choose a moment of the explorer, which `render` shares.
#[derive(clap::Args)]
pub struct Explore {
    #[command(flatten)]
    input: Input,
    /// Which case of the input to show, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Open a fresh puzzle of this level; `rings` or `dominoes` in place of FILE says which
    #[arg(long, value_name = "NAME", value_parser = choice::level())]
    level: Option<Difficulty>,
    /// The mode to open in [default: step with --algorithm, --program or --step; else play with
    /// --level; else edit]
    #[arg(long, value_name = "NAME", value_parser = choice::mode())]
    mode: Option<&'static ModeRow>,
    /// The search to step through, or to be asked about
    #[arg(long, value_name = "NAME", value_parser = choice::algorithm())]
    algorithm: Option<&'static str>,
    /// Build and run your own solution, and step through the moves that it logs
    #[arg(long, value_name = "SOURCE", conflicts_with = "algorithm")]
    pub program: Option<PathBuf>,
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
        // An answer and a program are for one reading of the input, which cannot change later.
        let may_ask = self.answer.is_none() && self.program.is_none();
        explore(|| self.launch(self.limit.start(), Signals::default(), may_ask))
    }

    /// The files that a launch reads.
    pub fn sources(&self) -> Vec<&Path> {
        let mut sources = Vec::new();
        sources.extend(self.input.source());
        sources.extend(self.answer.as_deref());
        sources.extend(self.program.as_deref());
        sources
    }

    /// With nothing to read, each tab starts with its first example. The `signals` are for the
    /// runs of any `--program`. `may_ask` says whether the user can be asked how to read the input.
    pub fn launch(
        &self,
        prover: Prover,
        signals: Signals,
        may_ask: bool,
    ) -> Result<Launch, Failure> {
        let mut launch =
            Launch { mode: self.mode, look: self.appearance.look(), ..Launch::default() };
        if self.level.is_some() {
            self.check_level_options()?;
            launch.level = self.level;
        } else {
            self.read_into(&mut launch, may_ask)?;
        }
        if let Some(source) = &self.program {
            if launch.lesson.is_some() {
                return Err(Failure::bad("--program needs a puzzle, and this is a lesson"));
            }
            launch.program = Some(WatchedProgram::open(source, signals)?);
        }

        let document = launch.opened.as_ref().map(|opened| &opened.document);
        let kind = self.kind(document, launch.program.as_ref());
        launch.kind = Some(kind);
        launch.checks = self.check_answer(document, prover)?;
        launch.case = self.first_case(document, kind, &launch.checks)?;
        launch.start.step = self.step;
        if let Some(name) = self.algorithm {
            launch.start.algorithm = Some(Algorithm::named(name, kind).map_err(Failure::bad)?);
        }
        launch.overrides = self.overrides();
        Ok(launch)
    }

    /// Refuses whatever brings a puzzle of its own, or cannot be so of the one that `--level` makes.
    fn check_level_options(&self) -> Result<(), Failure> {
        if let Some(other) = self.other_source_of_puzzle()? {
            return Err(Failure::bad(format!(
                "--level makes a puzzle of its own, so it cannot go with {other}"
            )));
        }

        let options = &self.input.options;
        let Some(kind) = self.named_kind() else { return Ok(()) };
        if options.puzzle == Some(kind.other()) {
            return Err(Failure::bad("ask for rings or dominoes, not both"));
        }
        choice::tile_kind(kind, options.directed)?;
        Ok(())
    }

    /// The first argument, besides `--level`, that gives a puzzle or is about a given one.
    fn other_source_of_puzzle(&self) -> Result<Option<&'static str>, Failure> {
        let options = &self.input.options;
        let sources = [
            ("a file", self.input.file.is_some() && self.kind_in_place_of_file().is_none()),
            ("--example", options.example.is_some()),
            ("--format", options.format.is_some()),
            ("--case", self.case.is_some()),
            ("--answer", self.answer.is_some()),
            ("--program", self.program.is_some()),
        ];
        if let Some((name, _)) = sources.into_iter().find(|&(_, is_given)| is_given) {
            return Ok(Some(name));
        }
        if io::stdin().is_terminal() {
            return Ok(None);
        }
        let is_empty_pipe =
            with_text(Path::new(STANDARD_INPUT), &Limits::EXPLORER, |text| text.trim().is_empty())?;
        Ok(if is_empty_pipe { None } else { Some("a puzzle on standard input") })
    }

    /// `--level` reads no file, so a puzzle may be named there, as it is for `generate`.
    fn kind_in_place_of_file(&self) -> Option<Kind> {
        self.level?;
        let word = self.input.file.as_deref()?;
        Kind::ALL.into_iter().find(|kind| word == Path::new(kind.name()))
    }

    fn named_kind(&self) -> Option<Kind> {
        self.kind_in_place_of_file().or(self.input.options.puzzle)
    }

    fn overrides(&self) -> Overrides {
        let options = &self.input.options;
        Overrides {
            goal: if options.closed { Some(Goal::Closed) } else { None },
            tile_kind: if options.directed { Some(TileKind::OneWay) } else { None },
            vocabulary: options.words,
        }
    }

    /// The puzzle to open on: that of the input, else of `--puzzle` or `--directed`, else of the
    /// search.
    fn kind(&self, document: Option<&Document>, program: Option<&WatchedProgram>) -> Kind {
        if let Some(kind) = document.and_then(Document::kind).or(self.named_kind()) {
            return kind;
        }
        if self.input.options.directed {
            return Kind::Dominoes;
        }
        if let Some(kind) = program.and_then(WatchedProgram::puzzle_kind) {
            return kind;
        }
        let Some(name) = self.algorithm else { return Kind::Rings };
        let has_search = |&kind: &Kind| Algorithm::named(name, kind).is_ok();
        Kind::ALL.into_iter().find(has_search).unwrap_or(Kind::Rings)
    }

    /// A verdict on each case of `--answer`, if that was given.
    fn check_answer(
        &self,
        document: Option<&Document>,
        prover: Prover,
    ) -> Result<Vec<Checked>, Failure> {
        let Some(output) = &self.answer else { return Ok(Vec::new()) };
        let Some(document) = document else {
            return Err(Failure::bad(
                "--answer needs the input that it answers: chainwalk FILE --answer OUTPUT",
            ));
        };
        // An example still has its own rules, until the launch changes them.
        let mut document = document.clone();
        self.overrides().apply_rules(&mut document);
        self.input.options.require_answers(&document, self.input.file.as_deref())?;
        check::with_output(output, &Limits::EXPLORER, |text| {
            check::each_case(document, text, prover).collect()
        })
    }

    /// The index of the case that `--case` names, or else of the first wrong answer.
    fn first_case(
        &self,
        document: Option<&Document>,
        kind: Kind,
        checks: &[Checked],
    ) -> Result<usize, Failure> {
        if self.case.is_none()
            && let Some(first_wrong) = checks.iter().position(|checked| checked.mistake.is_some())
        {
            return Ok(first_wrong);
        }
        match document {
            Some(document) => case_index(document, self.case),
            None => case_index(&Example::opening(kind, TileKind::Ordinary).document(), self.case),
        }
    }

    /// Gives the launch its example, its puzzle file or its lesson.
    fn read_into(&self, launch: &mut Launch, may_ask: bool) -> Result<(), Failure> {
        if let Some(example) = self.input.options.example {
            // Reading refuses options that do not suit the example.
            self.input.read(Limits::EXPLORER)?;
            // The launch changes the rules itself, so that a note for other rules is dropped.
            launch.opened = Some(Opened::example(example));
            return Ok(());
        }
        let Some(path) = self.file_or_pipe() else { return Ok(()) };
        with_text(path, &Limits::EXPLORER, |text| self.read_text_into(launch, path, text, may_ask))?
    }

    /// The file that was named, or else standard input if a puzzle may be piped into it.
    fn file_or_pipe(&self) -> Option<&Path> {
        if let Some(file) = &self.input.file {
            return Some(file);
        }
        let standard_input = Path::new(STANDARD_INPUT);
        let holds_the_answer = self.answer.as_deref() == Some(standard_input);
        if io::stdin().is_terminal() || holds_the_answer { None } else { Some(standard_input) }
    }

    fn read_text_into(
        &self,
        launch: &mut Launch,
        path: &Path,
        text: &str,
        may_ask: bool,
    ) -> Result<(), Failure> {
        if lessons::looks_like(text) {
            launch.lesson = Some(Lesson::read(&name_of(path), text)?);
            return Ok(());
        }
        let is_empty_pipe = self.input.file.is_none() && text.trim().is_empty();
        if is_empty_pipe {
            return Ok(());
        }
        let options = &self.input.options;
        let origin = if path == Path::new(STANDARD_INPUT) {
            Origin::Given
        } else {
            Origin::Opened(path.to_owned(), Seen::new(path, text).read_as(options.format))
        };

        let name = name_of(path);
        let reader = options.reader(Limits::EXPLORER);
        let outcome = reader.read(&name, text);
        if may_ask {
            let mut readings = reader.alternatives(&name, text, &outcome);
            for (_, reading) in &mut readings {
                reading.document = options.applied_to(reading.document.clone());
            }
            launch.readings = ReadingChoice::among(readings, &origin);
        }
        if let Some(readings) = &launch.readings {
            // Nothing is shown from a guess: a text that was refused waits for the answer.
            if outcome.is_ok() {
                launch.opened = Some(readings.likelier().clone());
            }
            return Ok(());
        }

        let reading = outcome?;
        launch.remark = reading.note();
        launch.opened = Some(Opened { document: options.applied_to(reading.document), origin });
        Ok(())
    }
}
