//! A shell command that opens the moment on show.

use std::path::PathBuf;

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::frame::centred;
use super::{Dialog, READING, Request};
use crate::dominoes::TileKind;
use crate::figure::Role;
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::shell::{file_argument, shell_path_in_parts};
use crate::tui::commands::Group;
use crate::tui::modes::{card, check};
use crate::tui::paint::{Line, Painter, ink};
use crate::tui::session::{Origin, Tab};
use crate::tui::{App, Reply};
use crate::vocabulary::Vocabulary;

/// The most bytes of a puzzle that a command spells out. A longer one is better saved.
const LONGEST_QUOTED: usize = 400;

struct Reopen {
    words: Vec<ShellWord>,
}

enum ShellWord {
    /// Text that needs no quotes, and is never broken across lines.
    Plain(String),
    File(PathBuf),
}

fn plain(text: impl ToString) -> ShellWord {
    ShellWord::Plain(text.to_string())
}

pub fn show(app: &mut App) -> Reply {
    let mut words = opening_words(app.tab())?;
    if app.tab().goal() == Goal::Closed {
        words.push(plain("--closed"));
    }
    words.extend(domino_options(app.tab()));
    // Check mode needs a program's output and a card needs its lesson. The command has neither.
    let mode = app.mode().row();
    if !mode.is(&check::ROW) && !mode.is(&card::ROW) {
        words.push(plain(format!("--mode {}", mode.name)));
    }

    let standing = app.mode().standing();
    if let Some(algorithm) = standing.algorithm {
        match algorithm.recording() {
            Some(recording) => {
                words.push(plain("--program"));
                words.push(ShellWord::File(file_argument(&recording.source.path)));
            }
            None => words.push(plain(format!("--algorithm {algorithm}"))),
        }
    }
    if let Some(step) = standing.step {
        words.push(plain(format!("--step {step}")));
    }
    app.show(Reopen { words })
}

/// The options that bring back one-way tiles and the vocabulary.
fn domino_options(tab: &Tab) -> Vec<ShellWord> {
    let mut options = Vec::new();
    if tab.listing().tile_kind == TileKind::OneWay {
        options.push(plain("--directed"));
    }
    // A file may start in either vocabulary, so one that was chosen is always named.
    let vocabulary = tab.vocabulary();
    if vocabulary == Vocabulary::Graph || tab.book().chosen_vocabulary().is_some() {
        options.push(plain(format!("--words {}", vocabulary.name())));
    }
    options
}

/// The words that open the case on show.
fn opening_words(tab: &Tab) -> Result<Vec<ShellWord>, String> {
    let book = tab.book();
    if book.is_unsaved() {
        return piping_words(tab);
    }

    let mut words = Vec::new();
    if let Origin::Example(example) = book.origin() {
        words.push(plain(format!("chainwalk --example {}", example.name)));
    } else if let Some((path, seen)) = book.file() {
        words.push(plain("chainwalk"));
        words.push(ShellWord::File(file_argument(path)));
        words.push(plain(format!("--puzzle {}", tab.kind())));
        if let Some(format) = seen.format {
            words.push(plain(format!("--format {format}")));
        }
    } else {
        return piping_words(tab);
    }

    let case_number = tab.work().index() + 1;
    if case_number > 1 {
        words.push(plain(format!("--case {case_number}")));
    }
    Ok(words)
}

/// The words that pipe in a puzzle that no file holds.
fn piping_words(tab: &Tab) -> Result<Vec<ShellWord>, String> {
    let text = input_text([tab.listing()]);
    // The judge's format has no way to write an empty puzzle, or names.
    let is_writable = tab.puzzle().size() > 0 && tab.listing().names.is_empty();
    if !is_writable || text.len() > LONGEST_QUOTED {
        return Err("Save this puzzle first, so that a command can name it.".to_owned());
    }
    let command = format!("echo {text} | chainwalk -");
    Ok(command.split_whitespace().map(plain).collect())
}

impl Reopen {
    /// Lines of at most `columns`, each continued with a backslash as in a shell.
    fn lines(&self, columns: usize) -> Vec<String> {
        let room = columns.saturating_sub(" \\".len());
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in &self.words {
            let parts = match word {
                ShellWord::Plain(text) => vec![text.clone()],
                ShellWord::File(path) => shell_path_in_parts(path, room),
            };
            for (index, part) in parts.iter().enumerate() {
                let continues_word = index > 0;
                if continues_word || line.width() + part.width() > room {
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

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let mut lines: Vec<Line> = Vec::new();
        for text in self.lines(usize::from(screen.width) - 1) {
            lines.push(vec![ink(text, Role::Strong).verbatim_if(true)]);
        }

        let panel = centred(screen, screen.width, lines.len());
        painter.dialog(panel, "Reopen this moment");
        let tip = ink("Most terminals select text while Shift is held", Role::Muted);
        painter.legend(panel, [vec![tip]]);

        // The box loses its sides and its indent, so that the command can be copied whole.
        let inside = panel.inner(Margin::new(0, 1));
        Clear.render(inside, painter.buffer);
        painter.lines(inside, &lines);
    }
}
