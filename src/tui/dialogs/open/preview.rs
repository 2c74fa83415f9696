//! What the picker shows of the row under its cursor.

use super::list::PickerSource;
use crate::figure::{Figure, layout};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::opening::Openable;
use crate::tui::session::Opened;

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
}

impl Preview {
    /// Reads and lays out the source, which may be slow. Bare pairs are taken as `kind`.
    pub fn load(source: PickerSource, kind: Kind) -> Self {
        match source {
            PickerSource::Folder(_) => Self::Folder,
            PickerSource::Example(example) => {
                Self::of(Openable::Puzzle { opened: Opened::example(example), doubt: None })
            }
            PickerSource::File(path) => match Openable::read_file(&path, kind) {
                Ok(openable) => Self::of(openable),
                Err(error) => Self::Failed(error.to_string()),
            },
        }
    }

    fn of(openable: Openable) -> Self {
        let case = openable.first_case();
        let scene = case.listing.puzzle(Goal::default()).plain_scene();
        let figure = Figure::new(&scene, &layout::places(case), None);
        Self::Ready(Box::new(ReadyPreview { openable, figure }))
    }
}
