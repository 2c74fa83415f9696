//! `chainwalk render`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Out;
use super::explore::Explore;
use super::failure::{Failure, Status};
use crate::files::disk::{STANDARD_INPUT, write_atomically};
use crate::tui::{self, picture};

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

impl Render {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        if self.output.as_ref().is_some_and(|path| {
            !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
        }) {
            return Err(Failure::bad("--output writes an SVG, so its name must end in .svg"));
        }
        let input = &self.moment.input;
        let file = input.file.as_deref().or(input
            .options
            .example
            .is_none()
            .then_some(Path::new(STANDARD_INPUT)));
        let screen = tui::render(self.moment.launch(file)?, self.size).map_err(Failure::bad)?;
        match &self.output {
            Some(path) => write_atomically(path, &picture::svg(&screen))?,
            None => out.write_all(picture::text(&screen).as_bytes())?,
        }
        Ok(Status::Done)
    }
}
