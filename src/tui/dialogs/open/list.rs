//! The examples and files that match what has been typed.

use std::path::{Path, PathBuf};

use crate::files::disk::FolderEntry;
use crate::files::examples::Example;
use crate::puzzle::Kind;
use crate::search::Direction;
use crate::tui::dialogs::Request;
use crate::tui::dialogs::line::{TextLine, typed_path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Example(Example),
    Folder(PathBuf),
    File(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Examples(Kind),
    Files,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub section: Section,
    pub label: String,
    pub source: Source,
    /// What the filter is matched against, in lower case.
    words: String,
}

pub struct List {
    pub query: TextLine,
    pub rows: Vec<Row>,
    pub cursor: usize,

    /// The folder that has been browsed to. It is empty for the working one.
    base: PathBuf,
    examples: Vec<Row>,
    listing: Option<(PathBuf, Vec<FolderEntry>)>,
}

impl List {
    pub fn new(kind: Kind) -> Self {
        let row = |example: Example| {
            let case = example.document().cases.swap_remove(0);
            Row {
                section: Section::Examples(case.listing.kind),
                words: format!("{} {} {}", example.name, case.title, case.listing.kind)
                    .to_lowercase(),
                label: case.title.clone(),
                source: Source::Example(example),
            }
        };
        let examples: Vec<Row> = Example::all().map(row).collect();
        Self {
            query: TextLine::default(),
            cursor: examples
                .iter()
                .position(|row| row.section == Section::Examples(kind))
                .unwrap_or(0),
            rows: examples.clone(),

            base: PathBuf::new(),
            examples,
            listing: None,
        }
    }

    /// The folder that the query points into, and the rest of the query.
    pub fn place(&self) -> (PathBuf, &str) {
        let query = self.query.text();
        let (folder, filter) =
            query.split_at(query.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        (
            if folder.is_empty() { self.base.clone() } else { self.base.join(typed_path(folder)) },
            filter,
        )
    }

    pub fn chosen(&self) -> Option<&Source> {
        self.rows.get(self.cursor).map(|row| &row.source)
    }

    /// The folder on show, if its entries are not yet known.
    pub fn unlisted(&self) -> Option<PathBuf> {
        Some(self.place().0)
            .filter(|folder| self.listing.as_ref().is_none_or(|(listed, _)| listed != folder))
    }

    pub fn receive(&mut self, folder: PathBuf, entries: Vec<FolderEntry>) {
        let cursor = self.listing.replace((folder, entries)).is_none().then_some(self.cursor);
        self.filter();
        self.cursor = cursor.unwrap_or(self.cursor);
    }

    pub fn edit(&mut self, request: &Request) {
        if self.query.edit(request) == Ok(true) {
            self.filter();
        }
    }

    pub fn browse(&mut self, folder: PathBuf) {
        self.base = folder;
        self.query = TextLine::default();
    }

    /// Rebuilds the rows after the query has changed.
    fn filter(&mut self) {
        let (folder, typed) = self.place();
        let filter = typed.to_lowercase();
        let row = |name: &Path, is_folder: bool| {
            let (label, path) = (name.to_string_lossy(), folder.join(name));
            Row {
                section: Section::Files,
                words: label.to_lowercase(),
                label: format!("{label}{}", if is_folder { "/" } else { "" }),
                source: if is_folder { Source::Folder(path) } else { Source::File(path) },
            }
        };
        let entries = self
            .listing
            .iter()
            .filter(|(listed, _)| *listed == folder)
            .flat_map(|(_, entries)| entries);
        let visible = entries.filter(|entry| {
            filter.starts_with('.') || !entry.name.to_string_lossy().starts_with('.')
        });
        let files = [row(Path::new(".."), true)]
            .into_iter()
            .chain(visible.map(|entry| row(&entry.name, entry.is_folder)));
        let examples = self.examples.iter().filter(|_| folder.as_os_str().is_empty()).cloned();
        let matches = |row: &Row| filter.split_whitespace().all(|word| row.words.contains(word));
        let mut rows: Vec<Row> = examples.chain(files).filter(matches).collect();
        if rows.is_empty() {
            rows.push(row(Path::new(typed), false));
        }
        let is_exact = |row: &Row| match &row.source {
            Source::Example(example) => example.name == typed,
            _ => row.label.trim_end_matches('/') == typed,
        };
        self.cursor = rows.iter().rposition(is_exact).unwrap_or(0);
        self.rows = rows;
    }

    pub fn move_by(&mut self, direction: Direction, rows: usize) {
        self.cursor = direction.moved(self.cursor, rows).min(self.rows.len().saturating_sub(1));
    }

    /// Jumps between the examples and the files.
    pub fn switch_section(&mut self) {
        let first_file =
            self.rows.iter().position(|row| row.section == Section::Files).unwrap_or(0);
        if first_file == 0 {
            self.browse(PathBuf::new());
            self.filter();
        } else {
            self.cursor = if self.cursor < first_file { first_file } else { 0 };
        }
    }
}
