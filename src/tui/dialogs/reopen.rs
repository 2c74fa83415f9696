//! A shell command that opens the moment on show.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthChar;

use super::{Dialog, READING, Request, centred};
use crate::figure::Role;
use crate::files::output::input_text;
use crate::tui::commands::Group;
use crate::tui::modes::check;
use crate::tui::paint::{Painter, ink};
use crate::tui::session::Origin;
use crate::tui::{App, Reply};
use crate::words::shell_path;

/// A longer puzzle is better saved than quoted.
const LONGEST_QUOTED: usize = 400;

/// The words of the command.
struct Reopen(Vec<String>);

pub fn show(app: &mut App) -> Reply {
    let (tab, book, standing) = (app.tab(), app.tab().book(), app.mode().standing());
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let case = Some(tab.work().index())
        .filter(|&index| index > 0)
        .map(|index| format!("--case {}", index + 1));
    let mut command = match (book.is_unsaved(), book.origin(), book.file()) {
        (false, Origin::Example(example), _) => {
            [format!("chainwalk --example {}", example.name)].into_iter().chain(case).collect()
        }
        (false, _, Some((path, _))) => {
            ["chainwalk".to_owned(), shell_path(path), format!("--puzzle {}", tab.kind())]
                .into_iter()
                .chain(case)
                .collect()
        }
        _ => {
            let text = input_text([tab.listing()]);
            if text.len() > LONGEST_QUOTED
                || tab.puzzle().size() == 0
                || !tab.listing().names.is_empty()
            {
                return Err("Save this puzzle first, so that a command can name it.".to_owned());
            }
            words(&format!("echo {text} | chainwalk -"))
        }
    };
    command.extend(words(tab.goal().pick("", "--closed")));
    command.extend(
        Some(app.mode().row())
            .filter(|mode| mode.name != check::ROW.name)
            .map(|mode| format!("--mode {}", mode.name)),
    );
    command.extend(standing.algorithm.map(|algorithm| format!("--algorithm {algorithm}")));
    command.extend(standing.step.map(|step| format!("--step {step}")));
    app.show(Reopen(command))
}

impl Reopen {
    /// Lines that continue as a shell's do. A word too long for one is broken outside its quotes.
    fn lines(&self, most: usize) -> Vec<String> {
        let (mut lines, mut used) = (vec![String::new()], 0);
        let width = |letter: char| letter.width().unwrap_or(0);
        for word in &self.0 {
            let (mut quote, mut is_escaped) = (None, false);
            let mut must_break = used > 0 && used + word.chars().map(width).sum::<usize>() >= most;
            for letter in word.chars().chain([' ']) {
                if std::mem::take(&mut must_break)
                    || used + 3 >= most && letter != ' ' && !is_escaped && word.len() + 3 > most
                {
                    let quote: String = quote.into_iter().collect();
                    lines.last_mut().into_iter().for_each(|line| *line += &format!("{quote}\\"));
                    used = quote.len();
                    lines.push(quote);
                }
                quote = match (quote, letter) {
                    (None, '\'' | '"') => Some(letter),
                    (Some(open), _) if open == letter && !is_escaped => None,
                    _ => quote,
                };
                is_escaped = letter == '\\' && quote != Some('\'') && !is_escaped;
                lines.last_mut().into_iter().for_each(|line| line.push(letter));
                used += width(letter);
            }
        }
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
