//! An export from the explorer: the moment on show as a picture, or its search as a hand-out.
//! It runs beside the keys, one at a time, until it is done or cancelled.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::background::{ReportThrottle, StopFlag};
use super::effect::{Effect, Report, Task, Urgency};
use super::{App, Reply};
use crate::export::{
    ExportProgress, ExportWatcher, Format, Selection, Slide, Subject, Unfinished, encode,
};
use crate::files::disk::write_atomically;
use crate::puzzle::Algorithm;

/// What the explorer knows of the export that is under way.
pub struct RunningExport {
    path: PathBuf,
    progress: Option<ExportProgress>,
    stop: StopFlag,
}

impl RunningExport {
    pub fn status(&self) -> String {
        match self.progress {
            Some(progress) => format!("Exporting: {progress}."),
            None => "Exporting.".to_owned(),
        }
    }
}

impl App {
    pub fn begin_export(&mut self, path: PathBuf, format: Format) -> Reply {
        let tab = self.tab();
        let view = self.mode().view(tab);
        let standing = self.mode().standing();
        let order = ExportOrder {
            path: path.clone(),
            format,
            subject: tab.subject(),
            slide: Slide { step: standing.step, moment: view.moment, tree: view.tree },
            algorithm: standing.algorithm_for(tab)?,
        };

        let stop = StopFlag::default();
        self.export = Some(RunningExport { path, progress: None, stop: stop.clone() });
        let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| order.run(stop, report);
        self.request(Effect::Task(Task { stop, urgency: Urgency::Quick, job: Box::new(job) }))
    }

    /// Stops any export, and returns a sentence that says so.
    pub fn cancel_export(&mut self) -> Option<String> {
        let export = self.export.take()?;
        export.stop.set();
        Some(format!("The export to {} was cancelled.", export.path.display()))
    }

    /// The export with this flag, unless it has been cancelled since.
    fn export_with(&mut self, stop: &StopFlag) -> Option<&mut RunningExport> {
        self.export.as_mut().filter(|export| export.stop == *stop)
    }
}

/// All that the task needs, as it was when the export was asked for.
struct ExportOrder {
    path: PathBuf,
    format: Format,
    subject: Subject,
    slide: Slide,
    algorithm: Algorithm,
}

impl ExportOrder {
    /// The whole task, which reports its progress and then its outcome.
    fn run(&self, stop: &StopFlag, report: &mut dyn FnMut(Report)) {
        let mut throttle = ReportThrottle::new();
        let mut watcher = |progress| {
            if stop.is_set() {
                return ControlFlow::Break(());
            }
            throttle.report_if_due(|| report(progress_report(stop.clone(), progress)));
            ControlFlow::Continue(())
        };
        let outcome = self.write_file(&mut watcher, stop);
        report(final_report(stop.clone(), outcome));
    }

    /// Says how it went, unless it was stopped.
    fn write_file(&self, watcher: &mut ExportWatcher, stop: &StopFlag) -> Reply {
        let (bytes, remark) = match self.encode(watcher) {
            Ok(encoded) => encoded,
            Err(Unfinished::Refused(cause)) => return Err(failure(cause)),
            Err(Unfinished::Stopped(_)) => return Ok(None),
        };
        if stop.is_set() {
            return Ok(None);
        }
        write_atomically(&self.path, &bytes).map_err(failure)?;
        Ok(Some(format!("Exported {}. {}", self.path.display(), remark.unwrap_or_default())))
    }

    /// The file's bytes, and a remark on anything that was left out of it.
    fn encode(&self, watcher: &mut ExportWatcher) -> Result<(Vec<u8>, Option<String>), Unfinished> {
        let selection = if self.format.is_moving() {
            let search = self.algorithm.start(&self.subject.puzzle)?;
            Selection::whole(search, &self.algorithm, watcher)?
        } else {
            Selection::still(self.slide.clone())
        };
        let bytes = encode(self.format, &self.subject, &selection, watcher)?;
        Ok((bytes, selection.remark))
    }
}

fn failure(cause: impl Display) -> String {
    format!("Could not export: {cause}.")
}

fn progress_report(stop: StopFlag, progress: ExportProgress) -> Report {
    Box::new(move |app| {
        if let Some(export) = app.export_with(&stop) {
            export.progress = Some(progress);
        }
        Ok(None)
    })
}

fn final_report(stop: StopFlag, outcome: Reply) -> Report {
    Box::new(move |app| {
        if app.export_with(&stop).is_some() {
            app.export = None;
        }
        outcome
    })
}
