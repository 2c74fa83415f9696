//! Reading what the user types, pastes or picks from a folder, and putting it on show.

use std::fs;
use std::path::Path;

use super::commands::puzzle::UNDO;
use super::dialogs::readings::ReadingChoice;
use super::session::{Opened, Origin};
use super::{App, Reply};
use crate::files::lessons::{self, Lesson};
use crate::files::saving::Seen;
use crate::files::{Case, Expect, FileError, Limits, Reader, Reading, disk};

/// Something that has been read, and is ready to be opened.
pub enum Openable {
    Puzzle {
        opened: Opened,
        /// A remark on how it was read, if that was in doubt.
        doubt: Option<String>,
    },
    /// A text that could be in two formats. Opening it asks which.
    Choice(ReadingChoice),
    Lesson(Lesson),
}

impl Openable {
    /// This is I/O, so no command may call it directly.
    pub fn read_file(path: &Path, reader: Reader) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let metadata = fs::metadata(path).map_err(|error| FileError::new(&name, error))?;
        // A pipe or a device could keep the explorer waiting for ever.
        if !metadata.is_file() || name == disk::STANDARD_INPUT {
            return Err(FileError::new(&name, "this is not an ordinary file"));
        }

        disk::with_text(path, &Limits::EXPLORER, |text| {
            if lessons::looks_like(text) {
                return Lesson::read(&name, text).map(Self::Lesson);
            }
            let origin = Origin::Opened(path.to_owned(), Seen::new(path, text));
            Self::read_text(&name, text, reader, origin)
        })?
    }

    pub fn read_text(
        name: &str,
        text: &str,
        reader: Reader,
        origin: Origin,
    ) -> Result<Self, FileError> {
        let outcome = reader.read(name, text);
        match ReadingChoice::among(reader.alternatives(name, text, &outcome), &origin) {
            Some(choice) => Ok(Self::Choice(choice)),
            None => Ok(Self::puzzle(outcome?.with_a_case(name)?, origin)),
        }
    }

    pub fn puzzle(reading: Reading, origin: Origin) -> Self {
        let doubt = reading.note();
        Self::Puzzle { opened: Opened { document: reading.document, origin }, doubt }
    }

    pub fn first_case(&self) -> &Case {
        match self {
            Self::Puzzle { opened, .. } => &opened.document.cases[0],
            Self::Choice(choice) => &choice.likelier().document.cases[0],
            Self::Lesson(lesson) => &lesson.cover().case,
        }
    }

    pub fn open(self, app: &mut App) -> Reply {
        match self {
            Self::Puzzle { opened, doubt } => {
                let remark = app.open(opened)?;
                Ok(doubt.or(remark))
            }
            Self::Choice(choice) => choice.ask(app),
            Self::Lesson(lesson) => app.begin_lesson(lesson),
        }
    }
}

impl App {
    /// The tab on show settles which puzzle bare pairs are, and the words for what is wrong.
    pub fn reader(&self) -> Reader {
        let limits = Limits::EXPLORER.in_words(self.tab().vocabulary());
        Reader::new(Expect::Prefer(self.session.kind), limits)
    }

    /// Reads typed or pasted text.
    pub fn read(&self, name: &str, text: &str) -> Result<Reading, String> {
        let outcome = self.reader().read(name, text);
        outcome.and_then(|reading| reading.with_a_case(name)).map_err(|error| error.to_string())
    }

    /// Opens a document on its tab. What was there stays in the undo history.
    pub fn open(&mut self, opened: Opened) -> Reply {
        let kind = opened.document.kind().unwrap_or(self.session.kind);
        self.show_tab(kind)?;
        let hides_work = self.tab().book().is_unsaved();
        self.tab_mut().change(|book| book.open(opened));
        if !hides_work {
            return Ok(None);
        }
        Ok(Some(format!("Opened. In edit mode, {} brings back the unsaved puzzle.", UNDO.key())))
    }
}
