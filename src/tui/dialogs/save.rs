//! Saving. Whatever a save would destroy or leave out is named first.
//!
//! A save may ask three things in turn: where to write, whether to drop what the file's format
//! cannot hold, and whether to replace what is already there.

use std::path::{Path, PathBuf};

use super::QUIT;
use super::line::typed_path;
use super::menu::{Menu, MenuItem};
use super::prompt::Prompt;
use crate::dominoes::{TileKind, TileLabels};
use crate::files::recovery::is_slot_name;
use crate::files::saving::{self, Hazard, Seen};
use crate::files::{Document, FileError, is_document_name};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::background::StopFlag;
use crate::tui::session::{Origin, Tab, Work, Workbook};
use crate::tui::{App, Reply};
use crate::words::{count, list};

/// What to do once a save has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSave {
    Stay,
    Quit,
}

enum SaveOutcome {
    Written(Seen),
    /// Nothing was written, since the user has yet to be told of this hazard.
    NeedsConsent(Hazard),
    Failed(FileError),
}

/// Saves to the document's own file, or asks where if it has none that can be written.
pub fn save(app: &mut App, after: AfterSave) -> Reply {
    match app.tab().book().origin().clone() {
        Origin::Saved(path, _) => save_to(app, path, after),
        Origin::Opened(path, _) if keeps_everything(&path) && !is_slot_name(&path) => {
            write(app, path, None, after)
        }
        _ => ask_where(app, after),
    }
}

/// Whether a file of this name gets a whole document, and not the judge's format.
fn keeps_everything(path: &Path) -> bool {
    is_document_name(&path.to_string_lossy())
}

pub fn ask_where(app: &mut App, after: AfterSave) -> Reply {
    let suggestion = match app.tab().book().file() {
        // A recovery file that was opened by its path is no place to save to.
        Some((path, _)) if !is_slot_name(path) => path.display().to_string(),
        _ => format!("{}.toml", app.session.kind),
    };
    app.show(prompt(app, &suggestion, after))
}

fn prompt(app: &App, suggestion: &str, after: AfterSave) -> Prompt {
    let advice = match app.tab().work().cases() {
        1 => "A .toml keeps everything. Any other name gets the judge's format.".to_owned(),
        cases => format!("All {cases} cases: as a .toml, or else in the judge's format."),
    };
    Prompt::new("Save as", advice, suggestion, move |app, text| {
        if text.is_empty() {
            return Ok(None);
        }
        save_to(app, typed_path(text), after)
    })
}

/// Saves to this path, but asks first if its format would drop anything.
fn save_to(app: &mut App, path: PathBuf, after: AfterSave) -> Reply {
    let lost = if keeps_everything(&path) { Vec::new() } else { losses(app.tab().work(), after) };
    if lost.is_empty() {
        return write(app, path, None, after);
    }

    let text = format!(
        "{} gets the judge's format, which would drop {}, and where things are drawn.",
        path.display(),
        list(lost)
    );
    let toml_path = path.with_extension("toml");
    let keep_label = format!("Keep everything, in {}", toml_path.display());
    let items = vec![
        MenuItem::new('t', keep_label, move |app| write(app, toml_path, None, after)),
        MenuItem::new('y', "Save without them", move |app| write(app, path, None, after)),
        MenuItem::cancel("Do not save"),
    ];
    app.show(Menu::new("Some of this would be lost", text, items))
}

/// What the judge's format would drop. Places alone are no loss, and nor are an example's own
/// words unless the user is quitting.
fn losses(work: &Work, after: AfterSave) -> Vec<&'static str> {
    let document = work.document();
    let is_loss = |text: &str| match after {
        AfterSave::Stay => work.is_users(text),
        AfterSave::Quit => !text.is_empty(),
    };

    let mut losses = Vec::new();
    if document.cases.iter().any(|case| is_loss(&case.title)) {
        losses.push("the title");
    }
    if document.cases.iter().any(|case| is_loss(&case.note)) {
        losses.push("the note");
    }
    if document.cases.iter().any(|case| !case.listing.names.is_empty()) {
        losses.push("the names");
    }
    if document.cases.iter().any(|case| case.listing.tile_kind == TileKind::OneWay) {
        losses.push("the directions");
    }
    if document.cases.iter().any(|case| case.listing.labels != TileLabels::None) {
        losses.push("the labels");
    }
    if document.goal == Goal::Closed {
        losses.push("the closed goal");
    }
    losses
}

/// Asks for the file to be written. `accepted` is the hazard that the user has already agreed to.
fn write(app: &mut App, path: PathBuf, accepted: Option<Hazard>, after: AfterSave) -> Reply {
    let order = SaveOrder {
        path: path.clone(),
        document: document_to_save(app.tab()),
        last_seen: app.tab().book().file().map(|(_, seen)| seen.clone()),
        accepted,
    };
    app.file_task(
        move |cancelled| order.carry_out(cancelled),
        move |app, outcome| match outcome {
            SaveOutcome::Written(seen) => finish(app, path, seen, after),
            SaveOutcome::NeedsConsent(hazard) => ask_consent(app, &path, hazard, after),
            SaveOutcome::Failed(error) => {
                let again = prompt(app, &path.display().to_string(), after);
                app.show(again.with_error(format!("Could not save {error}")))
            }
        },
    )
}

fn document_to_save(tab: &Tab) -> Document {
    let work = tab.work();
    let mut document = work.document();
    if tab.kind() == Kind::Rings {
        // What is on the screen is what comes back, even if a later release lays out differently.
        document.cases[work.index()].positions = Some(work.places().to_vec());
    }
    document
}

/// All that writing the file needs, away from the drawing thread.
struct SaveOrder {
    path: PathBuf,
    document: Document,
    /// How the document's own file was when it was last read or written here.
    last_seen: Option<Seen>,
    accepted: Option<Hazard>,
}

impl SaveOrder {
    fn carry_out(&self, cancelled: &StopFlag) -> SaveOutcome {
        // The slow part comes first, so that the file is looked at just before it is replaced.
        let text = saving::text_for(&self.path, &self.document);
        if let Some(hazard) = saving::hazard(&self.path, self.last_seen.as_ref())
            && self.accepted != Some(hazard)
        {
            return SaveOutcome::NeedsConsent(hazard);
        }
        if cancelled.is_set() {
            let error = FileError::new(&self.path.to_string_lossy(), "it was cancelled");
            return SaveOutcome::Failed(error);
        }

        let result = text.and_then(|text| saving::save(&self.path, &text));
        match result {
            Ok(seen) => SaveOutcome::Written(seen),
            Err(error) => SaveOutcome::Failed(error),
        }
    }
}

fn ask_consent(app: &mut App, path: &Path, hazard: Hazard, after: AfterSave) -> Reply {
    let elsewhere = MenuItem::new('s', "Save under another name", move |app| ask_where(app, after));
    let target = path.to_owned();
    let replace = move |app: &mut App| write(app, target, Some(hazard), after);
    confirm_replacing(app, path, hazard, vec![elsewhere], replace)
}

/// Asks before a file is replaced. `other_items` follow the choices to keep and to replace it.
pub fn confirm_replacing(
    app: &mut App,
    path: &Path,
    hazard: Hazard,
    other_items: Vec<MenuItem>,
    replace: impl FnOnce(&mut App) -> Reply + 'static,
) -> Reply {
    let danger = match hazard {
        Hazard::AnotherFile => "already exists",
        Hazard::ChangedOnDisk => {
            "has changed on disk since it was opened here, and those changes would be lost"
        }
        Hazard::Annotations => {
            "has comments, titles or a form of its own, which saving would not keep"
        }
    };
    let text = format!("{} {danger}. Replace it?", path.display());
    let mut items = vec![MenuItem::cancel("Keep it"), MenuItem::new('y', "Replace it", replace)];
    items.extend(other_items);
    app.show(Menu::new("Replace a file", text, items))
}

/// Records that the file has been written, and goes on.
fn finish(app: &mut App, path: PathBuf, seen: Seen, after: AfterSave) -> Reply {
    // If this was the other tab's file, that tab's document is no longer safe in it.
    let other_tab = app.session.tab_mut(app.session.kind.other());
    let was_others_file = other_tab.book().file().is_some_and(|(_, other)| other.file == seen.file);
    if was_others_file {
        other_tab.change(Workbook::mark_overwritten);
    }

    let cases = count(app.tab().work().cases(), "case");
    let remark = format!("Saved {cases} to {}.", path.display());
    app.tab_mut().change(|book| book.mark_saved(path, seen));
    match after {
        AfterSave::Stay => Ok(Some(remark)),
        AfterSave::Quit => (QUIT.run)(app),
    }
}
