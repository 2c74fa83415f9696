//! The command palette: the commands that apply here, and every example, search and lesson.

use std::cmp::Reverse;

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;
use ratatui::layout::Rect;

use super::frame::{centred, draw_more_marks};
use super::line::TextLine;
use super::{ACCEPTING, Dialog, LIST, Request};
use crate::figure::Role;
use crate::files::examples::Example;
use crate::files::lessons::Lesson;
use crate::puzzle::Algorithm;
use crate::sorting::SharedSort;
use crate::tui::commands::{Command, Group};
use crate::tui::modes::step::commands::watch;
use crate::tui::paint::{Painter, Target, ink, row, split_right, split_top};
use crate::tui::session::{Opened, Work};
use crate::tui::{App, Reply};
use crate::vocabulary::Vocabulary;

const BOX_WIDTH: u16 = 90;
const BOX_LINES: usize = 24;
const NAME_WIDTH: usize = 24;
const TAG_WIDTH: u16 = 10;

struct CommandPalette {
    query: TextLine,
    entries: Vec<PaletteEntry>,
    /// The indices of the entries that match the query, best first.
    matches: Vec<usize>,
    /// An index into `matches`.
    cursor: usize,
}

struct PaletteEntry {
    name: String,
    help: String,
    /// Its name and help in the vocabulary that is not on show, so that either one finds it.
    in_other_words: String,
    /// A command's key, or else what kind of thing it is.
    tag: String,
    tag_role: Role,
    run: Box<dyn FnOnce(&mut App) -> Reply>,
}

/// How well an entry matches the query. Greater is better, and earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MatchQuality {
    is_whole_name: bool,
    /// Whether the query's words appear as they were typed, and not as scattered letters.
    is_unbroken: bool,
    fuzzy_score: i64,
}

pub fn show(app: &mut App) -> Reply {
    let entries = all_entries(app);
    let matches = (0..entries.len()).collect();
    app.show(CommandPalette { query: TextLine::default(), entries, matches, cursor: 0 })
}

/// The entries in the order that an empty query lists them.
fn all_entries(app: &App) -> Vec<PaletteEntry> {
    let domino_vocabulary = app.domino_vocabulary();
    let mut entries = Vec::new();
    for work in app.session.unsaved() {
        if work.id != app.tab().work().id {
            entries.push(PaletteEntry::hidden_work(work, domino_vocabulary));
        }
    }
    for command in app.commands() {
        if command.row.is_in_palette {
            entries.push(PaletteEntry::command(command, app.tab().vocabulary()));
        }
    }
    for kind in [app.session.kind, app.session.kind.other()] {
        for algorithm in Algorithm::all(kind) {
            entries.push(PaletteEntry::search(algorithm, domino_vocabulary));
        }
    }
    for example in Example::all() {
        entries.push(PaletteEntry::example(example, domino_vocabulary));
    }
    entries.extend(Lesson::all().map(PaletteEntry::lesson));
    entries
}

impl PaletteEntry {
    fn command(command: &Command, vocabulary: Vocabulary) -> Self {
        let name_and_help = format!("{} {}", command.name, command.row.help);
        Self {
            name: vocabulary.fill(command.name),
            help: vocabulary.fill(command.row.help),
            in_other_words: vocabulary.other().fill(&name_and_help),
            tag: command.key(),
            tag_role: Role::Accent,
            run: Box::new(command.run),
        }
    }

    fn hidden_work(work: Work, vocabulary: Vocabulary) -> Self {
        Self {
            name: "return to unsaved work".to_owned(),
            help: work.summary(vocabulary),
            in_other_words: work.summary(vocabulary.other()),
            tag: "unsaved".to_owned(),
            tag_role: Role::Muted,
            run: Box::new(|app| app.return_to(work)),
        }
    }

    fn search(algorithm: &'static Algorithm, vocabulary: Vocabulary) -> Self {
        Self {
            name: algorithm.name.to_string(),
            help: vocabulary.fill(&algorithm.summary),
            in_other_words: vocabulary.other().fill(&algorithm.summary),
            tag: "search".to_owned(),
            tag_role: Role::Muted,
            run: Box::new(|app| watch(app, algorithm.clone())),
        }
    }

    fn example(example: Example, vocabulary: Vocabulary) -> Self {
        Self {
            name: example.name.to_owned(),
            help: example.document_in(vocabulary).cases.swap_remove(0).title,
            in_other_words: String::new(),
            tag: "example".to_owned(),
            tag_role: Role::Muted,
            run: Box::new(move |app| app.open(Opened::example(example))),
        }
    }

    fn lesson(lesson: Lesson) -> Self {
        Self {
            name: format!("learn {}", lesson.name),
            help: lesson.title.clone(),
            in_other_words: String::new(),
            tag: "lesson".to_owned(),
            tag_role: Role::Muted,
            run: Box::new(|app| app.begin_lesson(lesson)),
        }
    }

    /// How well it matches a query that is in lower case, if it does at all.
    fn quality(&self, query: &str, matcher: &SkimMatcherV2) -> Option<MatchQuality> {
        let in_name = matcher.fuzzy_match(&self.name, query).map(|fuzzy_score| MatchQuality {
            is_whole_name: self.name == query,
            is_unbroken: self.name.contains(query),
            fuzzy_score,
        });

        // Outside the name only unbroken words count, since letters far apart would match anything.
        let Self { name, help, tag, in_other_words, .. } = self;
        let text = format!("{name} {help} {tag} {in_other_words}").to_lowercase();
        if !query.split(' ').all(|word| text.contains(word)) {
            return in_name;
        }
        let mut in_text = MatchQuality { is_whole_name: false, is_unbroken: true, fuzzy_score: 0 };
        // The start of its name in the other vocabulary is as good as the start of this one.
        if in_other_words.starts_with(query) {
            in_text.fuzzy_score = matcher.fuzzy_match(in_other_words, query).unwrap_or(0);
        }
        in_name.max(Some(in_text))
    }
}

impl CommandPalette {
    /// Finds the matches again, after the query has changed.
    fn rank_matches(&mut self) {
        let matcher = SkimMatcherV2::default().ignore_case();
        let query = self.query.text().trim().to_lowercase();
        let mut ranked = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(quality) = entry.quality(&query, &matcher) {
                ranked.push((quality, index));
            }
        }
        // The sort is stable, so equal matches keep their order.
        ranked.order_by_key(|&(quality, _)| Reverse(quality));
        self.matches = ranked.into_iter().map(|(_, index)| index).collect();
        self.cursor = 0;
    }

    /// Runs the match at this place in the list. If there is none, the palette stays open.
    fn run_match(mut self, app: &mut App, place: usize) -> Reply {
        let Some(&index) = self.matches.get(place) else { return app.show(self) };
        let entry = self.entries.swap_remove(index);
        (entry.run)(app)
    }

    fn draw_match(&self, painter: &mut Painter, area: Rect, place: usize) {
        let entry = &self.entries[self.matches[place]];
        let is_current = place == self.cursor;
        let [words_area, tag_area] = split_right(area, TAG_WIDTH);

        let name_role = if is_current { Role::Accent } else { Role::Strong };
        let name = ink(format!("{:NAME_WIDTH$}", entry.name), name_role).reversed_if(is_current);
        let help_width = usize::from(words_area.width).saturating_sub(NAME_WIDTH);
        let help = ink(format!(" {}", entry.help), Role::Text).within(help_width);

        painter.line(words_area, &[name, help]);
        painter.right(tag_area, &[ink(&entry.tag, entry.tag_role)]);
        painter.region(area, Target::Choose(place));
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
        let cursor = self.cursor;
        match request {
            Request::Accept => return self.run_match(app, cursor),
            Request::Choose(place) => return self.run_match(app, place),
            Request::Move(direction, rows) => {
                let last = self.matches.len().saturating_sub(1);
                self.cursor = direction.moved(cursor, rows).min(last);
            }
            Request::Key(_) | Request::Paste(_) => {
                let was_edited = self.query.edit(&request).unwrap_or(false);
                if was_edited {
                    self.rank_matches();
                }
            }
        }
        app.show(*self)
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let panel = centred(screen, BOX_WIDTH, BOX_LINES);
        let inside = painter.dialog(panel, "Commands");
        let [query_area, list] = split_top(inside, 1);
        let query = self.query.shown(query_area.width, "a command, example, search or lesson");
        painter.line(query_area, &query);

        // The list turns whole pages.
        let rows = usize::from(list.height).max(1);
        let first = self.cursor / rows * rows;
        for (line, place) in (0..list.height).zip(first..self.matches.len()) {
            self.draw_match(painter, row(list, line), place);
        }
        if self.matches.is_empty() {
            painter.centred(list, &[vec![ink("Nothing here matches that.", Role::Muted)]]);
        }
        draw_more_marks(painter, panel, first..first + rows, self.matches.len());
    }
}
