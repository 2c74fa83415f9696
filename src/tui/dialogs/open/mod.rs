//! The dialog that opens examples and files, with a preview of each.

mod list;
mod view;

use std::path::Path;

use ratatui::layout::Rect;

use self::list::{List, Source};
use super::{ACCEPTING, Dialog, LIST, Request};
use crate::figure::{Figure, layout};
use crate::files::lessons::{self, Lesson};
use crate::files::saving::Seen;
use crate::files::{Case, Expect, FileError, Limits, Reader, disk};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::commands::key::TAB;
use crate::tui::commands::{Group, commands, row};
use crate::tui::paint::Painter;
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};

commands! { SECTIONS "Dialogs":
    row("switch between examples and files").footer("examples or files") => {
        SECTION "examples or files" [TAB] |app| {
            app.dialog_as::<Picker>().into_iter().for_each(|picker| picker.list.switch_section());
            refresh(app)
        };
    }
}

enum Content {
    /// With any doubt about how it was read.
    Puzzle(Opened, Option<String>),
    Lesson(Lesson),
}

enum Preview {
    Folder,
    Reading,
    Ready(Box<(Content, Figure)>),
    Failed(String),
}

struct Picker {
    list: List,
    preview: Preview,
    previewed: Option<Source>,
}

pub fn show(app: &mut App) -> Reply {
    app.show(Picker {
        list: List::new(app.session.kind),
        preview: Preview::Folder,
        previewed: None,
    })?;
    refresh(app)
}

impl Content {
    fn first_case(&self) -> &Case {
        match self {
            Self::Puzzle(opened, _) => &opened.document.cases[0],
            Self::Lesson(lesson) => &lesson.pages[0].case,
        }
    }

    /// Bare pairs are read as `kind`.
    fn read(path: &Path, kind: Kind) -> Result<Self, FileError> {
        let (name, reader) = (
            path.display().to_string(),
            Reader { expect: Expect::Prefer(kind), limits: Limits::EXPLORER },
        );
        // A pipe or a device could keep the explorer waiting for ever.
        if !std::fs::metadata(path).map_err(|error| FileError::new(&name, error))?.is_file()
            || name == disk::STANDARD_INPUT
        {
            return Err(FileError::new(&name, "this is not an ordinary file"));
        }
        disk::with_text(path, &reader.limits, |text| {
            if lessons::looks_like(text) {
                return Lesson::read(&name, text).map(Self::Lesson);
            }
            let reading = reader.read(&name, text)?.with_a_case(&name)?;
            let (note, origin) =
                (reading.note(), Origin::Opened(path.to_owned(), Seen::new(path, text)));
            Ok(Self::Puzzle(Opened { document: reading.document, origin }, note))
        })?
    }

    fn previewed(self) -> Preview {
        let case = self.first_case();
        let figure = Figure::new(
            &case.listing.puzzle(Goal::default()).plain_scene(),
            &layout::places(case),
            None,
        );
        Preview::Ready(Box::new((self, figure)))
    }
}

/// Asks for whatever the picker lacks.
fn refresh(app: &mut App) -> Reply {
    let kind = app.session.kind;
    let Some(picker) = app.dialog_as::<Picker>() else { return Ok(None) };
    if let Some(folder) = picker.list.unlisted() {
        return app.errand(
            move |_| (disk::list(&folder), folder),
            |app, (entries, folder)| {
                app.dialog_as::<Picker>()
                    .into_iter()
                    .for_each(|picker| picker.list.receive(folder.clone(), entries.clone()));
                refresh(app)
            },
        );
    }
    let Some(source) =
        picker.list.chosen().filter(|&source| Some(source) != picker.previewed.as_ref()).cloned()
    else {
        return Ok(None);
    };
    picker.previewed = Some(source.clone());
    picker.preview = Preview::Reading;
    let work = move |_: &_| match source {
        Source::Folder(_) => Preview::Folder,
        Source::Example(example) => Content::Puzzle(
            Opened { document: example.document(), origin: Origin::Example(example) },
            None,
        )
        .previewed(),
        Source::File(path) => Content::read(&path, kind)
            .map_or_else(|error| Preview::Failed(error.to_string()), Content::previewed),
    };
    app.errand(work, |app, preview| {
        if let Some(picker) = app.dialog_as::<Picker>() {
            picker.preview = preview;
        }
        Ok(None)
    })
}

impl Dialog for Picker {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &SECTIONS, &ACCEPTING];
        GROUPS
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        match request {
            Request::Move(direction, rows) => self.list.move_by(direction, rows),
            // One click previews, and a second opens.
            Request::Choose(index) if index != self.list.cursor => self.list.cursor = index,
            Request::Accept | Request::Choose(_) => {
                match (self.list.chosen().cloned(), self.preview) {
                    (_, Preview::Ready(ready)) => {
                        return match ready.0 {
                            Content::Puzzle(opened, note) => {
                                app.open(opened).map(|remark| note.or(remark))
                            }
                            Content::Lesson(lesson) => app.begin_lesson(lesson),
                        };
                    }
                    (chosen, preview) => {
                        self.preview = preview;
                        if let Some(Source::Folder(folder)) = chosen {
                            self.list.browse(folder);
                        }
                    }
                }
            }
            Request::Paste(text) => self.list.edit(&Request::Paste(text.trim().to_owned())),
            Request::Key(_) => self.list.edit(&request),
        }
        app.show(*self).and_then(|_| refresh(app))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, _: &App) {
        view::draw(painter, area, self);
    }
}
