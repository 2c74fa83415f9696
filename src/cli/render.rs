//! `chainwalk render`.

use std::io::Write;
use std::path::PathBuf;

use super::Out;
use super::explore::Explore;
use super::failure::{Failure, Status};
use super::meter::Meter;
use super::prover::unproved;
use crate::files::disk::{check_output, write_atomically};
use crate::tui::{self, Undrawn, screenshot};

const LARGEST: u16 = 500;

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    moment: Explore,
    /// The size of the screen, in columns and rows
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "100x30", value_parser = size)]
    size: [u16; 2],
    /// Write an SVG picture here, in place of printing text
    #[arg(long, value_name = "PATH.svg")]
    output: Option<PathBuf>,
}

fn size(text: &str) -> Result<[u16; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LARGEST).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(columns, rows)| Some([side(columns)?, side(rows)?]));
    size.ok_or(format!("expected a size such as 100x30, with each side from 1 to {LARGEST}"))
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
            if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
                return Err(Failure::bad("--output writes an SVG, so its name must end in .svg"));
            }
            check_output(path, &self.moment.sources())?;
        }
        let prover = self.moment.limit.start();
        let launch = self.moment.launch(prover)?;
        let meter = Meter::new();
        let screen =
            tui::render(launch, self.size, prover.deadline, |progress| meter.show(progress))?;
        drop(meter);
        match &self.output {
            Some(path) => write_atomically(path, screenshot::svg(&screen).as_bytes())?,
            None => out.write_all(screenshot::text(&screen).as_bytes())?,
        }
        Ok(Status::Done)
    }
}
