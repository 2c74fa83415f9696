//! What the picker shows of the row under its cursor.

use super::list::PickerSource;
use crate::figure::{Figure, layout};
use crate::files::Reader;
use crate::goal::Goal;
use crate::tui::opening::Openable;
use crate::tui::session::{Opened, Origin};
use crate::vocabulary::Vocabulary;

pub enum Preview {
    Folder,
    Reading,
    Ready(Box<ReadyPreview>),
    Failed(String),
}

pub struct ReadyPreview {
    /// It is kept, so that Enter opens exactly what is shown without reading it again.
    pub openable: Openable,
    /// A picture of its first case.
    pub figure: Figure,
    /// The words that it would open in.
    pub vocabulary: Vocabulary,
}

impl Preview {
    /// Reads and lays out the source, which may be slow. It is in its own words, unless the user
    /// has `chosen` some.
    pub fn load(source: PickerSource, reader: Reader, chosen: Option<Vocabulary>) -> Self {
        match source {
            PickerSource::Folder(_) => Self::Folder,
            PickerSource::Example(example) => {
                let document = example.document_in(chosen.unwrap_or_else(|| example.vocabulary()));
                let opened = Opened { document, origin: Origin::Example(example) };
                Self::of(Openable::Puzzle { opened, doubt: None }, chosen)
            }
            PickerSource::File(path) => match Openable::read_file(&path, reader) {
                Ok(openable) => Self::of(openable, chosen),
                Err(error) => Self::Failed(error.to_string()),
            },
        }
    }

    fn of(openable: Openable, chosen: Option<Vocabulary>) -> Self {
        let vocabulary = match &openable {
            Openable::Puzzle { opened, .. } => chosen.unwrap_or(opened.document.vocabulary),
            Openable::Choice(choice) => chosen.unwrap_or(choice.likelier().document.vocabulary),
            Openable::Lesson(lesson) => lesson.cover().vocabulary,
        };
        let case = openable.first_case();
        let scene = case.listing.puzzle(Goal::default()).in_words(vocabulary).plain_scene();
        let figure = Figure::new(&scene, &layout::places(case), None);
        Self::Ready(Box::new(ReadyPreview { openable, figure, vocabulary }))
    }
}
