//! What the explorer's terminal can show, and running the explorer in it.

use std::io::{self, IsTerminal};
use std::time::SystemTime;

use super::choice;
use super::failure::{Failure, Status, tell};
use crate::figure::Theme;
use crate::tui::{self, App, Ending, Glyphs, Graphics, Launch, Look};

const WITHOUT_ONE: &str =
    "`chainwalk solve` prints answers without one, and `chainwalk trace` searches";

#[derive(clap::Args)]
pub struct Appearance {
    /// The colours to draw in
    #[arg(long, value_name = "NAME", value_parser = choice::theme())]
    theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Whether to draw pictures in pixels
    #[arg(long, value_name = "HOW", default_value = "auto", value_parser = choice::graphics())]
    graphics: Graphics,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Appearance {
    pub fn look(&self) -> Look {
        // A theme that is asked for by name overrides NO_COLOR, which crossterm would obey.
        crossterm::style::force_color_output(true);
        Look {
            theme: self.theme.unwrap_or(if variable("NO_COLOR").is_some() {
                Theme::Mono
            } else {
                Theme::Default
            }),
            glyphs: if self.ascii { Glyphs::Ascii } else { Glyphs::Unicode },
            graphics: self.graphics,
        }
    }
}

/// The Linux console's font lacks most of the lines, and so does a locale that is not UTF-8.
fn lacks_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
        .unwrap_or_default()
        .to_lowercase();
    let is_legacy =
        matches!(locale.as_str(), "c" | "posix") || locale.contains('.') && !locale.contains("utf");
    is_legacy || variable("TERM").is_some_and(|name| name == "linux" || name.starts_with("vt"))
}

/// Makes the launch only once there is a terminal to show it in.
pub fn explore(launch: impl FnOnce() -> Result<Launch, Failure>) -> Result<Status, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::bad(format!("the explorer needs a terminal; {WITHOUT_ONE}")));
    }
    if variable("TERM").is_some_and(|name| name == "dumb") {
        return Err(Failure::bad(format!(
            "the explorer needs a terminal that can draw, and TERM is dumb; {WITHOUT_ONE}"
        )));
    }
    let mut launch = launch()?;
    launch.seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    launch.look.glyphs = if lacks_unicode() { Glyphs::Ascii } else { launch.look.glyphs };
    let app = App::launch(launch).map_err(Failure::bad)?;
    let ending = tui::explore(app, tell);
    match ending.map_err(|error| {
        Failure::bad(format!("the explorer needs a terminal ({error}); {WITHOUT_ONE}"))
    })? {
        Ending::Quit => Ok(Status::Done),
        #[cfg(unix)]
        Ending::Signal(signal) => Ok(Status::Signalled(signal as u8)),
        Ending::TerminalLost => Ok(Status::Signalled(1)),
    }
}
