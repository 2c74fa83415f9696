//! Saving. Whatever a save would destroy or leave out is named first.

use std::path::{Path, PathBuf};

use super::line::typed_path;
use super::menu::{Item, Menu};
use super::prompt::Prompt;
use super::unsaved;
use crate::files::recovery::is_slot_name;
use crate::files::saving::{self, Hazard, Seen};
use crate::files::{Case, Document, FileError, is_document_name};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::effect::StopFlag;
use crate::tui::session::{Origin, Workbook};
use crate::tui::{App, Reply};
use crate::words::{count, list};

/// What to do once a save has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    Quit,
}

pub fn save(app: &mut App, then: Then) -> Reply {
    match app.tab().book().origin().clone() {
        Origin::Opened(path, _) if is_slot_name(&path) => ask_where(app, then),
        Origin::Saved(path, _) => check_losses(app, path, then),
        Origin::Opened(path, _) if is_document_name(&path.to_string_lossy()) => {
            write(app, path, None, then)
        }
        _ => ask_where(app, then),
    }
}

pub fn ask_where(app: &mut App, then: Then) -> Reply {
    // A recovery file that was opened by its path is no place to save to.
    let own = app.tab().book().file().filter(|(path, _)| !is_slot_name(path));
    let own = own.map(|(path, _)| path.display().to_string());
    app.show(prompt(app, &own.unwrap_or(format!("{}.toml", app.session.kind)), then))
}

fn prompt(app: &App, suggestion: &str, then: Then) -> Prompt {
    let advice = match app.tab().work().cases() {
        1 => "A .toml keeps everything. Any other name gets the judge's format.".to_owned(),
        cases => format!("All {cases} cases: as a .toml, or else in the judge's format."),
    };
    Prompt::new("Save as", advice, suggestion, move |app, text| match text {
        "" => Ok(None),
        _ => check_losses(app, typed_path(text), then),
    })
}

/// What the judge's format would drop. An example's own words and places are no loss.
fn losses(app: &App, then: Then) -> Vec<&'static str> {
    let (work, document) = (app.tab().work(), app.tab().work().document());
    let any = |has: &dyn Fn(&Case) -> bool| document.cases.iter().any(has);
    let is_lost = |text: &str| work.is_users(text) || then == Then::Quit && !text.is_empty();
    let losses = [
        any(&|case| is_lost(&case.title)).then_some("the title"),
        any(&|case| is_lost(&case.note)).then_some("the note"),
        any(&|case| !case.listing.names.is_empty()).then_some("the names"),
        (document.goal == Goal::Closed).then_some("the closed goal"),
    ];
    losses.into_iter().flatten().collect()
}

fn check_losses(app: &mut App, path: PathBuf, then: Then) -> Reply {
    let lost =
        if is_document_name(&path.to_string_lossy()) { Vec::new() } else { losses(app, then) };
    if lost.is_empty() {
        return write(app, path, None, then);
    }
    let text = format!(
        "{} gets the judge's format, which would drop {}, and where things are drawn.",
        path.display(),
        list(lost)
    );
    let whole = path.with_extension("toml");
    let items = vec![
        Item::new('t', format!("Keep everything, in {}", whole.display()), move |app| {
            write(app, whole, None, then)
        }),
        Item::new('y', "Save without them", move |app| write(app, path, None, then)),
        Item::cancel("Do not save"),
    ];
    app.show(Menu::new("Some of this would be lost", text, items))
}

/// `accepted` is the hazard that the user has already been told of.
fn write(app: &mut App, path: PathBuf, accepted: Option<Hazard>, then: Then) -> Reply {
    let (tab, target) = (app.tab(), path.clone());
    let (mut document, seen): (Document, _) =
        (tab.work().document(), tab.book().file().map(|(_, seen)| seen.clone()));
    if tab.kind() == Kind::Rings {
        // What is on the screen is what comes back, even if a later release lays out differently.
        document.cases[tab.work().index()].positions = Some(tab.work().places().to_vec());
    }
    let work = move |cancelled: &StopFlag| {
        // The slow part comes first, so that the file is looked at just before it is replaced.
        let text = saving::text_for(&target, &document);
        match saving::hazard(&target, seen.as_ref()) {
            Some(hazard) if Some(hazard) != accepted => Err(hazard),
            _ if cancelled.is_set() => {
                Ok(Err(FileError::new(&target.to_string_lossy(), "it was cancelled")))
            }
            _ => Ok(text.and_then(|text| saving::save(&target, &text))),
        }
    };
    app.errand(work, move |app, outcome| match outcome {
        Ok(result) => written(app, path, result, then),
        Err(hazard) => {
            let elsewhere =
                Item::new('s', "Save under another name", move |app| ask_where(app, then));
            let target = path.clone();
            confirm(app, &path, hazard, vec![elsewhere], move |app| {
                write(app, target, Some(hazard), then)
            })
        }
    })
}

/// Asks before a file is replaced.
pub fn confirm(
    app: &mut App,
    path: &Path,
    hazard: Hazard,
    others: Vec<Item>,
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
    let items =
        [Item::cancel("Keep it"), Item::new('y', "Replace it", replace)].into_iter().chain(others);
    app.show(Menu::new(
        "Replace a file",
        format!("{} {danger}. Replace it?", path.display()),
        items.collect(),
    ))
}

fn written(app: &mut App, path: PathBuf, result: Result<Seen, FileError>, then: Then) -> Reply {
    let name = path.display().to_string();
    let seen = match result {
        Ok(seen) => seen,
        Err(error) => {
            let mut again = prompt(app, &name, then);
            again.error = Some(format!("Could not save {error}"));
            return app.show(again);
        }
    };
    let other = &mut app.session.tabs[app.session.kind.other() as usize];
    if other.book().file().is_some_and(|(_, its)| its.file == seen.file) {
        other.change(Workbook::mark_overwritten);
    }
    app.tab_mut().change(|book| book.mark_saved(path, seen));
    match then {
        Then::Quit => unsaved::quit(app),
        Then::Stay => {
            Ok(Some(format!("Saved {} to {name}.", count(app.tab().work().cases(), "case"))))
        }
    }
}
