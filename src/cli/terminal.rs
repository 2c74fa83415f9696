//! What the explorer's terminal can show, and running the explorer in it.

use std::io::{self, IsTerminal};
use std::time::SystemTime;

use super::choice;
use super::failure::{Failure, Status, tell};
use crate::figure::Theme;
use crate::tui::{self, App, ExitReason, Glyphs, Graphics, Launch, Look};

/// A terminal that vanishes without a signal is reported as a hang-up, which has this number.
const HANG_UP: u8 = 1;

/// What to suggest when there is no terminal.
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

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Appearance {
    pub fn look(&self) -> Look {
        // A theme that is asked for by name overrides NO_COLOR, which crossterm would obey.
        crossterm::style::force_color_output(true);
        let usual_theme = if variable("NO_COLOR").is_some() { Theme::Mono } else { Theme::Default };
        let theme = self.theme.unwrap_or(usual_theme);
        let glyphs = if self.ascii { Glyphs::Ascii } else { Glyphs::Unicode };
        Look { theme, glyphs, graphics: self.graphics }
    }
}

/// The Linux console's font lacks most of the lines, and so does a locale that is not UTF-8.
fn lacks_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let locale = locale.unwrap_or_default().to_lowercase();
    let is_plain_locale = locale == "c" || locale == "posix";
    let has_other_encoding = locale.contains('.') && !locale.contains("utf");

    let terminal = variable("TERM").unwrap_or_default();
    let is_console = terminal == "linux" || terminal.starts_with("vt");
    is_plain_locale || has_other_encoding || is_console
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
    if lacks_unicode() {
        launch.look.glyphs = Glyphs::Ascii;
    }
    let app = App::launch(launch).map_err(Failure::bad)?;
    let reason = tui::explore(app, tell).map_err(|error| {
        Failure::bad(format!("the explorer needs a terminal ({error}); {WITHOUT_ONE}"))
    })?;
    match reason {
        ExitReason::Quit => Ok(Status::Done),
        #[cfg(unix)]
        ExitReason::Signal(signal) => Ok(Status::Signalled(signal as u8)),
        ExitReason::TerminalLost => Ok(Status::Signalled(HANG_UP)),
    }
}
