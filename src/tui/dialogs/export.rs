//! Asking where to export to, and checking that place before the work begins.

use std::path::{Path, PathBuf};

use super::line::typed_path;
use super::prompt::Prompt;
use super::save::confirm_replacing;
use crate::export::Format;
use crate::files::FileError;
use crate::files::disk::check_output;
use crate::files::saving::{self, Hazard};
use crate::tui::commands::general::BACK;
use crate::tui::{App, Reply};
use crate::words::sentence;

pub fn ask_where(app: &mut App) -> Reply {
    app.require_unlocked()?;
    if app.export.is_some() {
        return Err(format!("An export is under way. {} cancels it.", BACK.key()));
    }
    app.show(prompt(&suggested_name(app)))
}

/// A picture is named after its puzzle's file, so that the next puzzle's does not replace it.
fn suggested_name(app: &App) -> String {
    let stem = app.tab().book().file().and_then(|(path, _)| path.file_stem());
    format!("{}.svg", stem.map_or("chainwalk".into(), |stem| stem.to_string_lossy()))
}

fn prompt(suggestion: &str) -> Prompt {
    let advice =
        "This picture as .svg, .png or .dot; or the search, step by step, as .gif or .html.";
    Prompt::new("Export as", advice, suggestion, |app, text| export_to(app, typed_path(text)))
}

fn export_to(app: &mut App, path: PathBuf) -> Reply {
    let format = Format::of(&path).map_err(sentence)?;
    let target = path.clone();
    let open_files: Vec<PathBuf> = app.session.files().map(Path::to_owned).collect();
    app.file_task(
        move |_| check_target(&target, &open_files),
        move |app, outcome| match outcome {
            Ok(None) => app.begin_export(path, format),
            Ok(Some(hazard)) => {
                let target = path.clone();
                let replace = move |app: &mut App| app.begin_export(target, format);
                confirm_replacing(app, &path, hazard, Vec::new(), replace)
            }
            Err(error) => {
                let again = prompt(&path.display().to_string());
                app.show(again.with_error(format!("Could not export to {error}")))
            }
        },
    )
}

/// Fails if the target cannot be written or is an open file. Otherwise it returns any reason to
/// ask first.
fn check_target(target: &Path, open_files: &[PathBuf]) -> Result<Option<Hazard>, FileError> {
    let open_files: Vec<&Path> = open_files.iter().map(PathBuf::as_path).collect();
    check_output(target, &open_files)?;
    Ok(saving::hazard(target, None))
}
