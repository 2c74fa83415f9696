//! Asking where to export to.

use std::path::{Path, PathBuf};

use super::line::typed_path;
use super::prompt::Prompt;
use super::save::confirm;
use crate::export::Format;
use crate::files::FileError;
use crate::files::disk::check_output;
use crate::files::saving::{Hazard, hazard};
use crate::tui::commands::general::BACK;
use crate::tui::{App, Reply};
use crate::words::sentence;

pub fn ask_where(app: &mut App) -> Reply {
    if app.export.is_some() {
        return Err(format!("An export is under way. {} cancels it.", BACK.key()));
    }
    app.show(prompt("chainwalk.svg"))
}

fn prompt(suggestion: &str) -> Prompt {
    let advice =
        "This picture as .svg, .png or .dot; or the search, step by step, as .gif or .html.";
    Prompt::new("Export as", advice, suggestion, |app, text| check(app, typed_path(text)))
}

fn check(app: &mut App, path: PathBuf) -> Reply {
    let format = Format::of(&path).map_err(sentence)?;
    let target = path.clone();
    let opened: Vec<PathBuf> = app.session.files().map(Path::to_owned).collect();
    let work = move |_: &_| -> Result<Option<Hazard>, FileError> {
        let opened: Vec<&Path> = opened.iter().map(PathBuf::as_path).collect();
        check_output(&target, &opened)?;
        Ok(hazard(&target, None))
    };
    app.errand(work, move |app, outcome| match outcome {
        Ok(None) => app.begin_export(path, format),
        Ok(Some(hazard)) => confirm(app, &path.clone(), hazard, Vec::new(), move |app| {
            app.begin_export(path, format)
        }),
        Err(error) => {
            let mut again = prompt(&path.display().to_string());
            again.error = Some(format!("Could not export to {error}"));
            app.show(again)
        }
    })
}
