//! What the picker shows of the row under its cursor.

use super::list::PickerSource;
use crate::figure::{Figure, layout};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::opening::Openable;
use crate::tui::session::Opened;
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

/// What settles the words that a source opens in.
#[derive(Clone, Copy)]
pub struct PreviewWords {
    /// An example takes those of the dominoes tab.
    pub on_show: Vocabulary,
    /// A file has its own, unless the user has chosen.
    pub chosen: Option<Vocabulary>,
}

impl Preview {
    /// Reads and lays out the source, which may be slow. Bare pairs are taken as `kind`.
    pub fn load(source: PickerSource, kind: Kind, words: PreviewWords) -> Self {
        match source {
            PickerSource::Folder(_) => Self::Folder,
            PickerSource::Example(example) => {
                let opened = Opened::example(example, words.on_show);
                Self::of(Openable::Puzzle { opened, doubt: None }, words)
            }
            PickerSource::File(path) => match Openable::read_file(&path, kind) {
                Ok(openable) => Self::of(openable, words),
                Err(error) => Self::Failed(error.to_string()),
            },
        }
    }

    fn of(openable: Openable, words: PreviewWords) -> Self {
        let vocabulary = match &openable {
            Openable::Puzzle { opened, .. } => words.chosen.unwrap_or(opened.document.vocabulary),
            Openable::Choice(choice) => {
                words.chosen.unwrap_or(choice.likelier().document.vocabulary)
            }
            Openable::Lesson(_) => Vocabulary::Puzzle,
        };
        let case = openable.first_case();
        let scene = case.listing.puzzle(Goal::default()).in_words(vocabulary).plain_scene();
        let figure = Figure::new(&scene, &layout::places(case), None);
        Self::Ready(Box::new(ReadyPreview { openable, figure, vocabulary }))
    }
}
