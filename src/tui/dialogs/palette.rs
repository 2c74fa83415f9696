//! The command palette: every command that applies here, and every example, search and lesson.

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;
use ratatui::layout::Rect;

use super::line::TextLine;
use super::{ACCEPTING, Dialog, LIST, Request, centred, offer_more};
use crate::figure::Role;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::puzzle::Algorithm;
use crate::tui::commands::{Group, general};
use crate::tui::modes::step::commands::watch;
use crate::tui::paint::{Painter, Target, ink, row, split_right, split_top};
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};

const NAME_WIDTH: usize = 24;

struct Entry {
    name: String,
    help: String,
    /// Its key, or what kind of thing it is.
    tag: (String, Role),
    run: Box<dyn FnOnce(&mut App) -> Reply>,
}

pub struct CommandPalette {
    query: TextLine,
    entries: Vec<Entry>,
    /// The entries that match, best first.
    matches: Vec<usize>,
    cursor: usize,
}

fn thing(
    kind: &str,
    name: impl ToString,
    help: impl ToString,
    run: impl FnOnce(&mut App) -> Reply + 'static,
) -> Entry {
    Entry {
        name: name.to_string(),
        help: help.to_string(),
        tag: (kind.to_owned(), Role::Muted),
        run: Box::new(run),
    }
}

pub fn show(app: &mut App) -> Reply {
    let commands = app.commands().into_iter().filter(|command| !command.is(&general::PALETTE));
    let commands = commands.map(|command| Entry {
        tag: (command.key(), Role::Accent),
        ..thing("", command.name, command.row.help, command.run)
    });
    let searches = Algorithm::all(app.session.kind).chain(Algorithm::all(app.session.kind.other()));
    let searches = searches.map(|search| {
        thing("search", &search.name, &search.summary, move |app| watch(app, search.clone()))
    });
    let examples = Example::all().map(|example| {
        let document = example.document();
        let title = document.cases[0].title.clone();
        thing("example", example.name, title, move |app| {
            app.open(Opened { document, origin: Origin::Example(example) })
        })
    });
    let lessons = Lesson::all().map(|lesson| {
        thing("lesson", format!("learn {}", lesson.name), lesson.title.clone(), |app| {
            app.begin_lesson(lesson)
        })
    });
    let hidden = app.session.unsaved().filter(|work| work.id != app.tab().work().id);
    let hidden = hidden.map(|work| {
        thing("unsaved", "return to unsaved work", work.summary(), |app| app.return_to(work))
    });
    let entries: Vec<Entry> =
        hidden.chain(commands).chain(searches).chain(examples).chain(lessons).collect();
    app.show(CommandPalette {
        query: TextLine::default(),
        matches: (0..entries.len()).collect(),
        entries,
        cursor: 0,
    })
}

impl CommandPalette {
    fn narrow(&mut self) {
        let (matcher, query) =
            (SkimMatcherV2::default().ignore_case(), self.query.text().trim().to_lowercase());
        // A match in the name beats any in the help, where letters far apart would match anything.
        let score = |entry: &Entry| {
            let words = format!("{} {} {}", entry.name, entry.help, entry.tag.0).to_lowercase();
            let in_name = matcher
                .fuzzy_match(&entry.name, &query)
                .map(|score| (entry.name == query, entry.name.contains(&query), score));
            let in_words =
                query.split(' ').all(|word| words.contains(word)).then_some((false, true, 0));
            in_name.max(in_words)
        };
        let mut scored: Vec<_> = self
            .entries
            .iter()
            .map(score)
            .zip(0..)
            .filter_map(|(score, index)| Some((std::cmp::Reverse(score?), index)))
            .collect();
        scored.sort();
        (self.matches, self.cursor) = (scored.into_iter().map(|(_, index)| index).collect(), 0);
    }
}

impl Dialog for CommandPalette {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &ACCEPTING];
        GROUPS
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        match request {
            Request::Move(direction, rows) => {
                self.cursor =
                    direction.moved(self.cursor, rows).min(self.matches.len().saturating_sub(1))
            }
            Request::Accept | Request::Choose(_) => {
                if let Some(&index) = self.matches.get(if let Request::Choose(place) = request {
                    place
                } else {
                    self.cursor
                }) {
                    return (self.entries.swap_remove(index).run)(app);
                }
            }
            _ if self.query.edit(&request) == Ok(true) => self.narrow(),
            _ => {}
        }
        app.show(*self)
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let panel = centred(screen, 90, 24);
        let [line, list] = split_top(painter.dialog(panel, "Commands"), 1);
        painter.line(line, &self.query.shown(line.width, "a command, example, search or lesson"));
        let rows = usize::from(list.height).max(1);
        let first = self.cursor / rows * rows;
        for (line, place) in (0..list.height).zip(first..self.matches.len()) {
            let (Entry { name, help, tag, .. }, is_current) =
                (&self.entries[self.matches[place]], place == self.cursor);
            let [words, corner] = split_right(row(list, line), 8);
            let name = ink(
                format!("{name:NAME_WIDTH$}"),
                if is_current { Role::Accent } else { Role::Strong },
            )
            .reversed_if(is_current);
            painter.line(
                words,
                &[
                    name,
                    ink(format!(" {help}"), Role::Text)
                        .within(usize::from(words.width).saturating_sub(NAME_WIDTH)),
                ],
            );
            painter.right(corner, &[ink(&tag.0, tag.1)]);
            painter.region(row(list, line), Target::Choose(place));
        }
        if self.matches.is_empty() {
            painter.centred(list, &[vec![ink("Nothing here matches that.", Role::Muted)]]);
        }
        offer_more(painter, panel, first..first + rows, self.matches.len());
    }
}
