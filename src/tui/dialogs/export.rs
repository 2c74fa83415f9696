//! Exporting the moment on show as a picture, or its search as a hand-out.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::line::typed_path;
use super::prompt::Prompt;
use super::save::confirm;
use crate::export::{Format, Selection, Slide, encode};
use crate::files::disk::write_atomically;
use crate::files::saving::hazard;
use crate::tui::effect::{Effect, Report, Task, Urgency};
use crate::tui::{App, Reply};
use crate::words::sentence;

pub fn ask_where(app: &mut App) -> Reply {
    let advice =
        "This picture as .svg, .png or .dot; or the search, step by step, as .gif or .html.";
    app.show(Prompt::new("Export as", advice, "chainwalk.svg", |app, text| {
        let path = typed_path(text);
        let (format, target) = (Format::of(&path).map_err(sentence)?, path.clone());
        app.errand(
            move || hazard(&target, None),
            move |app, hazard| match hazard {
                Some(hazard) => confirm(app, &path.clone(), hazard, Vec::new(), move |app| {
                    export(app, path, format)
                }),
                None => export(app, path, format),
            },
        )
    }))
}

fn export(app: &mut App, path: PathBuf, format: Format) -> Reply {
    let (tab, view, standing) = (app.tab(), app.mode().view(app.tab()), app.mode().standing());
    let (subject, algorithm) = (tab.subject(), standing.algorithm_for(tab)?);
    let slide = Slide { step: standing.step, moment: view.moment, tree: view.tree };
    let job = move |_: &AtomicBool, report: &mut dyn FnMut(Report)| {
        let mut tell = |reply: Reply| report(Box::new(|_| reply));
        let write = || {
            let Selection { slides, remark } = match format.is_moving() {
                true => Selection::whole(
                    algorithm.start(&subject.listing.puzzle(), subject.goal)?,
                    algorithm,
                    |_| {},
                )?,
                false => Selection { slides: vec![slide], remark: None },
            };
            let bytes = encode(format, &subject, &slides, |done| {
                tell(Ok(Some(format!("Exporting frame {} of {}.", done + 1, slides.len()))))
            })?;
            write_atomically(&path, &bytes).map_err(|error| error.to_string())?;
            Ok(Some(format!("Exported {}. {}", path.display(), remark.unwrap_or_default())))
        };
        let result = write();
        tell(result.map_err(|cause: String| format!("Could not export: {cause}.")));
    };
    app.request(Effect::Task(Task {
        stop: Default::default(),
        urgency: Urgency::MustFinish,
        job: Box::new(job),
    }))
}
