//! The dialog that opens examples and files, with a preview of each.

mod list;
mod preview;
mod view;

use std::path::PathBuf;

use ratatui::layout::Rect;

use self::list::{PickerList, PickerSource};
use self::preview::Preview;
use super::{ACCEPTING, Dialog, LIST, Request};
use crate::files::disk;
use crate::puzzle::Kind;
use crate::tui::commands::key::TAB;
use crate::tui::commands::{Group, commands, row};
use crate::tui::paint::Painter;
use crate::tui::{App, Reply};

commands! { SECTIONS "Dialogs":
    row("switch between examples and files").footer("examples or files") => {
        SECTION "examples or files" [TAB] switch_section;
    }
}

struct Picker {
    list: PickerList,
    preview: Preview,
    /// What the preview is of.
    previewed: Option<PickerSource>,
}

pub fn show(app: &mut App) -> Reply {
    let list = PickerList::new(app.session.kind, app.domino_vocabulary());
    app.show(Picker { list, preview: Preview::Folder, previewed: None })?;
    refresh(app)
}

fn switch_section(app: &mut App) -> Reply {
    if let Some(picker) = app.dialog_as::<Picker>() {
        picker.list.switch_section();
    }
    refresh(app)
}

/// Asks for whatever the picker lacks: first its folder's entries, and then the preview.
fn refresh(app: &mut App) -> Reply {
    let Some(picker) = app.dialog_as::<Picker>() else { return Ok(None) };
    if let Some(folder) = picker.list.unlisted_folder() {
        return request_listing(app, folder);
    }

    let Some(source) = picker.list.chosen().cloned() else { return Ok(None) };
    if picker.previewed.as_ref() == Some(&source) {
        return Ok(None);
    }
    picker.previewed = Some(source.clone());
    picker.preview = Preview::Reading;
    request_preview(app, source)
}

fn request_listing(app: &mut App, folder: PathBuf) -> Reply {
    let listed = folder.clone();
    app.file_task(
        move |_| disk::list(&listed),
        |app, entries| {
            if let Some(picker) = app.dialog_as::<Picker>() {
                picker.list.receive_listing(folder, entries);
            }
            refresh(app)
        },
    )
}

fn request_preview(app: &mut App, source: PickerSource) -> Reply {
    let reader = app.reader();
    let chosen = app.session.tab(Kind::Dominoes).book().chosen_vocabulary();
    app.file_task(
        move |_| Preview::load(source, reader, chosen),
        |app, preview| {
            if let Some(picker) = app.dialog_as::<Picker>() {
                picker.preview = preview;
            }
            Ok(None)
        },
    )
}

impl Picker {
    /// Opens what is previewed, or goes into the chosen folder.
    fn accept(mut self, app: &mut App) -> Reply {
        if let Preview::Ready(ready) = self.preview {
            return ready.openable.open(app);
        }
        if let Some(PickerSource::Folder(folder)) = self.list.chosen() {
            self.list.browse(folder.clone());
        }
        self.stay_open(app)
    }

    fn stay_open(self, app: &mut App) -> Reply {
        app.show(self)?;
        refresh(app)
    }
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
            Request::Accept | Request::Choose(_) => return self.accept(app),
            // A copied path often brings a line break with it.
            Request::Paste(text) => self.list.edit(&Request::Paste(text.trim().to_owned())),
            Request::Key(_) => self.list.edit(&request),
        }
        self.stay_open(app)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, _: &App) {
        view::draw(painter, area, &self.list, &self.preview);
    }
}
