//! Opening, saving, exporting and restoring.

use std::path::PathBuf;

use crate::files::{Document, Expect, FileError, is_document_name};
use crate::tui::action::{Action, EditAction};
use crate::tui::app::App;
use crate::tui::effect::{DiskWork, Effect, IfExists};
use crate::tui::keymap::key_for;
use crate::tui::overlay::{Choice, Menu, Overlay, Prompt, Purpose, Then, Writing};
use crate::tui::picker::{Need, Preview, Source, typed_path};
use crate::tui::tab::Reply;
use crate::tui::workbook::Origin;
use crate::words::count;

impl App {
    pub(super) fn open_document(&mut self, document: Document, origin: Origin) -> Reply {
        self.overlay = None;
        self.show_tab(document.kind().unwrap_or(self.kind))?;
        let hides_work = self.tab().book().is_unsaved();
        self.tab_mut().switch(|book| book.open(document, origin));
        let undo = key_for(Action::Edit(EditAction::Undo));
        Ok(hides_work
            .then(|| format!("Opened. In edit mode, {undo} brings back the unsaved puzzle.")))
    }

    /// Asks for whatever the picker lacks.
    pub(super) fn refresh_picker(&mut self) {
        let kind = self.kind;
        let Some(picker) = self.picker() else { return };
        let work = match picker.need() {
            None => return,
            Some(Need::Listing(folder)) => DiskWork::List(folder),
            Some(Need::Preview(Source::File(path))) => DiskWork::Preview(path, kind),
            Some(Need::Preview(source @ Source::Folder(_))) => {
                return picker.receive_preview(source, None);
            }
            Some(Need::Preview(source @ Source::Example(example))) => {
                return picker.receive_preview(
                    source,
                    Some(example.read(Expect::Either).map_err(|error| error.to_string())),
                );
            }
        };
        self.effects.push(Effect::Disk(work));
    }

    pub(super) fn accept_picked(&mut self) -> Reply {
        let Some(picker) = self.picker() else { return Ok(None) };
        let (origin, document) = match (picker.chosen().cloned(), &picker.preview) {
            (Some(Source::Folder(folder)), _) => {
                picker.browse(folder);
                return Ok(None);
            }
            (Some(Source::Example(example)), Preview::Puzzle(document, _)) => {
                (Origin::Example(example), document.clone())
            }
            (Some(Source::File(path)), Preview::Puzzle(document, _)) => {
                (Origin::Opened(path), document.clone())
            }
            _ => return Ok(None),
        };
        self.open_document(document, origin)
    }

    pub(super) fn restore(&mut self) -> Reply {
        for rescued in std::mem::take(&mut self.offered).into_iter().rev() {
            self.open_document(rescued.document, Origin::Unsaved)?;
            self.restored.push(rescued.file);
        }
        Ok(Some("Restored. This work is still unsaved.".to_owned()))
    }

    pub(super) fn save(&mut self, then: Then) -> Reply {
        let writing = Writing::Document(then);
        match self.tab().book().origin() {
            Origin::Saved(path) => self.request(Effect::Disk(DiskWork::Write(
                writing,
                path.clone(),
                IfExists::Replace,
            ))),
            _ => self.ask_for_path(writing),
        }
    }

    fn path_prompt(&self, writing: Writing, suggestion: String) -> Prompt {
        let advice = match (writing, self.tab().book().cases()) {
            (Writing::Picture, _) => {
                "The screen beneath this box, as a picture for slides.".to_owned()
            }
            (_, 1) => {
                "A .toml keeps everything. Any other name gets the judge's format.".to_owned()
            }
            (_, cases) => format!("All {cases} cases: as a .toml, or else in the judge's format."),
        };
        Prompt::new(
            Purpose::Path(writing),
            if writing == Writing::Picture { "Export as" } else { "Save as" },
            advice,
            suggestion,
        )
    }

    pub(super) fn ask_for_path(&mut self, writing: Writing) -> Reply {
        let suggestion = match (writing, self.tab().book().path()) {
            (Writing::Picture, _) => "chainwalk.svg".to_owned(),
            (_, Some(path)) => path.display().to_string(),
            (_, None) => format!("{}.toml", self.kind),
        };
        self.open(Overlay::Prompt(self.path_prompt(writing, suggestion)))
    }

    pub(super) fn write_to(&mut self, writing: Writing, typed: &str) -> Reply {
        let path = typed_path(typed);
        let is_own_file = writing != Writing::Picture && self.tab().book().path() == Some(&path);
        self.request(Effect::Disk(DiskWork::Write(
            writing,
            path,
            if is_own_file { IfExists::Replace } else { IfExists::Ask },
        )))
    }

    pub(super) fn ask_to_replace(&mut self, writing: Writing, path: PathBuf) -> Reply {
        let text = format!("{} already exists. Replace it?", path.display());
        let items =
            [('n', "Keep it", Choice::Cancel), ('y', "Replace it", Choice::Replace(writing, path))];
        self.open(Overlay::Menu(Menu::new("Replace a file", text, items)))
    }

    pub(super) fn written(
        &mut self,
        writing: Writing,
        path: PathBuf,
        result: Result<(), FileError>,
    ) -> Reply {
        let name = path.display().to_string();
        match (result, writing) {
            (Err(error), _) => {
                let prompt = Prompt {
                    error: Some(format!("Could not save {error}")),
                    ..self.path_prompt(writing, name)
                };
                self.open(Overlay::Prompt(prompt))
            }
            (Ok(()), Writing::Picture) => Ok(Some(format!("Exported {name}."))),
            (Ok(()), Writing::Document(then)) => {
                self.tab_mut().change(|book| book.mark_saved(path));
                if then == Then::Quit {
                    return self.quit();
                }
                let caveat = if is_document_name(&name) {
                    ""
                } else {
                    " The judge's format holds no title, note, goal or positions."
                };
                Ok(Some(format!(
                    "Saved {} to {name}.{caveat}",
                    count(self.tab().book().cases(), "case")
                )))
            }
        }
    }
}
