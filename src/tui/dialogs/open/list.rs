//! The examples and files that match what has been typed.

use std::path::{Path, PathBuf};

use crate::files::disk::FolderEntry;
use crate::files::examples::Example;
use crate::puzzle::Kind;
use crate::search::Direction;
use crate::tui::dialogs::Request;
use crate::tui::dialogs::line::{TextLine, typed_path};
use crate::vocabulary::Vocabulary;

/// What a row of the list leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickerSource {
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
pub struct PickerRow {
    pub section: Section,
    pub label: String,
    pub source: PickerSource,
    /// Typing exactly this puts the cursor on the row.
    name: String,
    /// What the filter is matched against, in lower case.
    words: String,
}

impl PickerRow {
    fn example(example: Example, vocabulary: Vocabulary) -> Self {
        let case = example.document_in(vocabulary).cases.swap_remove(0);
        let kind = case.listing.kind;
        Self {
            section: Section::Examples(kind),
            words: format!("{} {} {kind}", example.name, case.title).to_lowercase(),
            label: case.title,
            name: example.name.to_owned(),
            source: PickerSource::Example(example),
        }
    }

    fn folder_entry(folder: &Path, entry: &FolderEntry) -> Self {
        let name = entry.name.to_string_lossy().into_owned();
        let path = folder.join(&entry.name);
        let (label, source) = if entry.is_folder {
            (format!("{name}/"), PickerSource::Folder(path))
        } else {
            (name.clone(), PickerSource::File(path))
        };
        Self { section: Section::Files, label, source, words: name.to_lowercase(), name }
    }
}

struct FolderListing {
    folder: PathBuf,
    entries: Vec<FolderEntry>,
}

pub struct PickerList {
    pub query: TextLine,
    pub rows: Vec<PickerRow>,
    pub cursor: usize,
    /// The folder that has been browsed to. It is empty for the working one.
    base: PathBuf,
    examples: Vec<PickerRow>,
    /// The last folder that was read.
    listing: Option<FolderListing>,
}

impl PickerList {
    /// Lists the examples, with the cursor on the first of this kind. The files come later.
    pub fn new(kind: Kind, vocabulary: Vocabulary) -> Self {
        let examples: Vec<PickerRow> =
            Example::all().map(|example| PickerRow::example(example, vocabulary)).collect();
        let first_of_kind = examples.iter().position(|row| row.section == Section::Examples(kind));
        Self {
            query: TextLine::default(),
            rows: examples.clone(),
            cursor: first_of_kind.unwrap_or(0),
            base: PathBuf::new(),
            examples,
            listing: None,
        }
    }

    /// The query up to its last slash, and the rest of it.
    fn split_query(&self) -> (&str, &str) {
        let query = self.query.text();
        match query.rfind(std::path::is_separator) {
            Some(slash) => query.split_at(slash + 1),
            None => ("", query),
        }
    }

    /// The folder on show, which is the one that the query points into.
    pub fn folder(&self) -> PathBuf {
        let (typed_folder, _) = self.split_query();
        if typed_folder.is_empty() {
            return self.base.clone();
        }
        self.base.join(typed_path(typed_folder))
    }

    /// The folder's entries, if it is the one that was last read.
    fn entries_of(&self, folder: &Path) -> Option<&[FolderEntry]> {
        let listing = self.listing.as_ref()?;
        if listing.folder == folder { Some(&listing.entries) } else { None }
    }

    /// The folder on show, if its entries are not yet known.
    pub fn unlisted_folder(&self) -> Option<PathBuf> {
        let folder = self.folder();
        if self.entries_of(&folder).is_some() { None } else { Some(folder) }
    }

    pub fn chosen(&self) -> Option<&PickerSource> {
        self.rows.get(self.cursor).map(|row| &row.source)
    }

    pub fn receive_listing(&mut self, folder: PathBuf, entries: Vec<FolderEntry>) {
        let is_first_listing = self.listing.is_none();
        let old_cursor = self.cursor;
        self.listing = Some(FolderListing { folder, entries });
        self.rebuild_rows();
        // The first listing only adds files below the examples, so the cursor need not move.
        if is_first_listing {
            self.cursor = old_cursor;
        }
    }

    pub fn edit(&mut self, request: &Request) {
        let was_edited = self.query.edit(request).unwrap_or(false);
        if was_edited {
            self.rebuild_rows();
        }
    }

    /// Goes into a folder. The rows follow when its listing is received.
    pub fn browse(&mut self, folder: PathBuf) {
        self.base = folder;
        self.query = TextLine::default();
    }

    pub fn move_by(&mut self, direction: Direction, rows: usize) {
        let last = self.rows.len().saturating_sub(1);
        self.cursor = direction.moved(self.cursor, rows).min(last);
    }

    /// Jumps between the examples and the files.
    pub fn switch_section(&mut self) {
        let first_file = self.rows.iter().position(|row| row.section == Section::Files);
        match first_file {
            // One of the sections is missing, so the list starts afresh with both.
            None | Some(0) => {
                self.browse(PathBuf::new());
                self.rebuild_rows();
            }
            Some(first_file) if self.cursor < first_file => self.cursor = first_file,
            Some(_) => self.cursor = 0,
        }
    }

    /// Finds the rows again, after the query or the listing has changed.
    fn rebuild_rows(&mut self) {
        let folder = self.folder();
        let (_, typed_name) = self.split_query();
        let filter = typed_name.to_lowercase();

        let mut rows = self.unfiltered_rows(&folder, &filter);
        rows.retain(|row| filter.split_whitespace().all(|word| row.words.contains(word)));
        // A name that matches nothing is still tried as a file, so that the preview says why not.
        if rows.is_empty() {
            let entry = FolderEntry { name: typed_name.into(), is_folder: false };
            rows.push(PickerRow::folder_entry(&folder, &entry));
        }

        // The search runs backwards, so that a file wins over an example of the same name.
        self.cursor = rows.iter().rposition(|row| row.name == typed_name).unwrap_or(0);
        self.rows = rows;
    }

    /// The examples are listed only in the working folder, and hidden files only if the filter
    /// starts with a dot.
    fn unfiltered_rows(&self, folder: &Path, filter: &str) -> Vec<PickerRow> {
        let mut rows = Vec::new();
        if folder.as_os_str().is_empty() {
            rows.extend_from_slice(&self.examples);
        }
        let parent = FolderEntry { name: "..".into(), is_folder: true };
        rows.push(PickerRow::folder_entry(folder, &parent));

        for entry in self.entries_of(folder).unwrap_or_default() {
            let is_hidden = entry.name.to_string_lossy().starts_with('.');
            if !is_hidden || filter.starts_with('.') {
                rows.push(PickerRow::folder_entry(folder, entry));
            }
        }
        rows
    }
}
