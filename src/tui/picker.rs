//! The state of the dialog that opens examples and files.

use std::path::{Path, PathBuf};

use tui_input::Input;

use super::layout;
use crate::files::disk::FolderEntry;
use crate::files::examples::{self, Example};
use crate::files::{Document, Point};
use crate::puzzle::Kind;
use crate::search::Direction;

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

pub enum Preview {
    Nothing,
    Puzzle(Document, Vec<Point>),
    Failed(String),
}

/// What the picker must be told before it is up to date.
pub enum Need {
    Listing(PathBuf),
    Preview(Source),
}

pub struct Picker {
    pub query: Input,
    pub rows: Vec<Row>,
    pub cursor: usize,
    pub preview: Preview,
    /// The folder that has been browsed to. It is empty for the working one.
    base: PathBuf,
    examples: Vec<Row>,
    listing: Option<(PathBuf, Vec<FolderEntry>)>,
    previewed: Option<Source>,
}

impl Picker {
    pub fn new(kind: Kind) -> Self {
        let row = |(example, document): (Example, Document)| {
            let case = &document.cases[0];
            Row {
                section: Section::Examples(case.puzzle.kind()),
                words: format!("{} {} {}", example.name, case.title, case.puzzle.kind())
                    .to_lowercase(),
                label: case.title.clone(),
                source: Source::Example(example),
            }
        };
        let examples: Vec<Row> = examples::all().map(row).collect();
        Self {
            query: Input::default(),
            cursor: examples
                .iter()
                .position(|row| row.section == Section::Examples(kind))
                .unwrap_or(0),
            rows: examples.clone(),
            preview: Preview::Nothing,
            base: PathBuf::new(),
            examples,
            listing: None,
            previewed: None,
        }
    }

    /// The folder that the query points into, and the rest of the query.
    pub fn place(&self) -> (PathBuf, &str) {
        let query = self.query.value();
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

    pub fn need(&self) -> Option<Need> {
        let (folder, _) = self.place();
        if self.listing.as_ref().is_none_or(|(listed, _)| *listed != folder) {
            return Some(Need::Listing(folder));
        }
        self.chosen()
            .filter(|&source| Some(source) != self.previewed.as_ref())
            .cloned()
            .map(Need::Preview)
    }

    pub fn receive_listing(&mut self, folder: PathBuf, entries: Vec<FolderEntry>) {
        let cursor = self.listing.replace((folder, entries)).is_none().then_some(self.cursor);
        self.filter();
        self.cursor = cursor.unwrap_or(self.cursor);
    }

    pub fn receive_preview(&mut self, source: Source, document: Option<Result<Document, String>>) {
        self.previewed = Some(source);
        self.preview = match document {
            None => Preview::Nothing,
            Some(Err(error)) => Preview::Failed(error),
            Some(Ok(document)) => {
                let positions = layout::positions(&document.cases[0]);
                Preview::Puzzle(document, positions)
            }
        };
    }

    pub fn browse(&mut self, folder: PathBuf) {
        self.base = folder;
        self.query.reset();
    }

    /// Rebuilds the rows after the query has changed.
    pub fn filter(&mut self) {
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

/// A path as someone types it, where `~/` is their home.
pub fn typed_path(text: &str) -> PathBuf {
    let home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| text.into())
}
