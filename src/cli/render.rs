//! `chainwalk render`.

use std::io::Write;
use std::path::PathBuf;

use ratatui::buffer::Buffer;

use super::Out;
use super::explore::Explore;
use super::failure::{Failure, Status};
use super::meter::Meter;
use super::program::catching_signals;
use super::prover::unproved;
use crate::files::disk::{check_output, write_atomically};
use crate::judge::run::Signals;
use crate::tui::{self, Undrawn, screenshot};

/// The most columns or rows that a screen can have.
const LONGEST_SIDE: u16 = 500;

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    moment: Explore,
    /// The size of the screen, in columns and rows
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "100x30", value_parser = parse_size)]
    size: [u16; 2],
    /// Write an SVG picture here, in place of printing text
    #[arg(long, value_name = "PATH.svg")]
    output: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<[u16; 2], String> {
    if let Some((columns, rows)) = text.split_once(['x', 'X', '×'])
        && let Some(columns) = parse_side(columns)
        && let Some(rows) = parse_side(rows)
    {
        return Ok([columns, rows]);
    }
    Err(format!("expected a size such as 100x30, with each side from 1 to {LONGEST_SIDE}"))
}

fn parse_side(text: &str) -> Option<u16> {
    text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side))
}

impl From<Undrawn> for Failure {
    fn from(undrawn: Undrawn) -> Self {
        match undrawn {
            Undrawn::Refused(cause) => Self::BadInput(cause),
            Undrawn::Unproved { number, rings, progress } => unproved(number, &rings, &progress),
            Undrawn::Seeking(progress) => {
                Self::OutOfTime(format!("The time limit passed before that step. {progress}"))
            }
        }
    }
}

impl Render {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        if let Some(path) = &self.output {
            let extension = path.extension().unwrap_or_default();
            if !extension.eq_ignore_ascii_case("svg") {
                return Err(Failure::bad("--output writes an SVG, so its name must end in .svg"));
            }
            check_output(path, &self.moment.sources())?;
        }
        let screen = if self.moment.program.is_some() {
            catching_signals(|signals| self.screen(signals))?
        } else {
            self.screen(Signals::default())?
        };
        match &self.output {
            Some(path) => write_atomically(path, screenshot::svg(&screen).as_bytes())?,
            None => out.write_all(screenshot::text(&screen).as_bytes())?,
        }
        Ok(Status::Done)
    }

    fn screen(&self, signals: Signals) -> Result<Buffer, Failure> {
        let prover = self.moment.limit.start();
        let launch = self.moment.launch(prover, signals, false)?;
        let meter = Meter::new();
        Ok(tui::render(launch, self.size, prover.deadline, |progress| meter.show(progress))?)
    }
}
