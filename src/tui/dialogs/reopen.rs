//! A shell command that opens the moment on show.

use std::path::PathBuf;

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Dialog, READING, Request, centred};
use crate::figure::Role;
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::shell::{file_argument, shell_path_in_parts};
use crate::tui::commands::Group;
use crate::tui::modes::check;
use crate::tui::paint::{Painter, ink};
use crate::tui::session::{Origin, Tab};
use crate::tui::{App, Reply};

/// A longer puzzle is better saved than quoted.
const LONGEST_QUOTED: usize = 400;

/// The words of the command.
struct Reopen(Vec<ShellWord>);

enum ShellWord {
    /// It needs no quotes, and is never broken.
    Plain(String),
    File(PathBuf),
}

fn plain(text: impl ToString) -> ShellWord {
    ShellWord::Plain(text.to_string())
}

pub fn show(app: &mut App) -> Reply {
    let mut command = opening(app.tab())?;
    if app.tab().goal() == Goal::Closed {
        command.push(plain("--closed"));
    }
    let mode = app.mode().row().name;
    if mode != check::ROW.name {
        command.push(plain(format!("--mode {mode}")));
    }
    let standing = app.mode().standing();
    if let Some(algorithm) = standing.algorithm {
        command.push(plain(format!("--algorithm {algorithm}")));
    }
    if let Some(step) = standing.step {
        command.push(plain(format!("--step {step}")));
    }
    app.show(Reopen(command))
}

/// The words that open the case on show.
fn opening(tab: &Tab) -> Result<Vec<ShellWord>, String> {
    let book = tab.book();
    let mut words = match (book.origin(), book.file()) {
        _ if book.is_unsaved() => return piping(tab),
        (Origin::Example(example), _) => {
            vec![plain(format!("chainwalk --example {}", example.name))]
        }
        (_, Some((path, _))) => {
            let puzzle = plain(format!("--puzzle {}", tab.kind()));
            vec![plain("chainwalk"), ShellWord::File(file_argument(path)), puzzle]
        }
        _ => return piping(tab),
    };
    if tab.work().index() > 0 {
        words.push(plain(format!("--case {}", tab.work().index() + 1)));
    }
    Ok(words)
}

/// The words that pipe in a puzzle that no file holds.
fn piping(tab: &Tab) -> Result<Vec<ShellWord>, String> {
    let text = input_text([tab.listing()]);
    if text.len() > LONGEST_QUOTED || tab.puzzle().size() == 0 || !tab.listing().names.is_empty() {
        return Err("Save this puzzle first, so that a command can name it.".to_owned());
    }
    Ok(format!("echo {text} | chainwalk -").split_whitespace().map(plain).collect())
}

impl Reopen {
    /// Lines of at most `columns`, which continue as a shell's do.
    fn lines(&self, columns: usize) -> Vec<String> {
        let room = columns.saturating_sub(" \\".len());
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in &self.0 {
            let parts = match word {
                ShellWord::Plain(text) => vec![text.clone()],
                ShellWord::File(path) => shell_path_in_parts(path, room),
            };
            for (index, part) in parts.iter().enumerate() {
                if index > 0 || line.width() + part.width() > room {
                    lines.push(format!("{line}\\"));
                    line.clear();
                }
                line += part;
            }
            line.push(' ');
        }
        lines.push(line);
        lines
    }
}

impl Dialog for Reopen {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&READING];
        GROUPS
    }

    fn update(self: Box<Self>, app: &mut App, _: Request) -> Reply {
        app.show(*self)
    }

    /// It has no sides and no indent, so that it can be copied whole.
    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let lines = self.lines(usize::from(screen.width) - 1);
        let lines: Vec<_> =
            lines.iter().map(|line| vec![ink(line, Role::Strong).verbatim_if(true)]).collect();
        let panel = centred(screen, screen.width, lines.len());
        painter.dialog(panel, "Reopen this moment");
        painter.legend(
            panel,
            [vec![ink("Most terminals select text while Shift is held", Role::Muted)]],
        );
        let inside = panel.inner(Margin::new(0, 1));
        Clear.render(inside, painter.buffer);
        painter.lines(inside, &lines);
    }
}
