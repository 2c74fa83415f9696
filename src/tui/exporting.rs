//! An export from the explorer: the moment on show as a picture, or its search as a hand-out.
//! It runs beside the keys, one at a time, until it is done or cancelled.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::effect::{Effect, Report, StopFlag, Task, Urgency};
use super::{App, Reply};
use crate::export::{Format, Progress, Selection, Slide, Subject, Unfinished, Watcher, encode};
use crate::files::disk::write_atomically;
use crate::puzzle::Algorithm;

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

pub struct RunningExport {
    path: PathBuf,
    progress: Option<Progress>,
    stop: StopFlag,
}

/// All that the task needs, as it was when the export was asked for.
struct ExportOrder {
    path: PathBuf,
    format: Format,
    subject: Subject,
    slide: Slide,
    algorithm: Algorithm,
}

impl RunningExport {
    pub fn status(&self) -> String {
        match self.progress {
            Some(progress) => format!("Exporting: {progress}."),
            None => "Exporting.".to_owned(),
        }
    }
}

impl ExportOrder {
    /// Writes the file, and says so.
    fn carry_out(self, watcher: &mut Watcher, stop: &StopFlag) -> Reply {
        let failure = |cause: String| format!("Could not export: {cause}.");
        let (bytes, remark) = match self.encode(watcher) {
            Ok(encoded) => encoded,
            Err(Unfinished::Refused(cause)) => return Err(failure(cause)),
            Err(Unfinished::Stopped(_)) => return Ok(None),
        };
        if stop.is_set() {
            return Ok(None);
        }
        write_atomically(&self.path, &bytes).map_err(|error| failure(error.to_string()))?;
        Ok(Some(format!("Exported {}. {}", self.path.display(), remark.unwrap_or_default())))
    }

    /// The file's bytes, and what was left out of it.
    fn encode(&self, watcher: &mut Watcher) -> Result<(Vec<u8>, Option<String>), Unfinished> {
        let Selection { slides, remark } = if self.format.is_moving() {
            let walk = self.algorithm.start(&self.subject.puzzle)?;
            Selection::whole(walk, &self.algorithm, watcher)?
        } else {
            Selection { slides: vec![self.slide.clone()], remark: None }
        };
        Ok((encode(self.format, &self.subject, &slides, watcher)?, remark))
    }
}

fn run(order: ExportOrder, stop: &StopFlag, report: &mut dyn FnMut(Report)) {
    let mut due = Instant::now();
    let mut watcher = |progress| {
        if stop.is_set() {
            return ControlFlow::Break(());
        }
        if Instant::now() >= due {
            due = Instant::now() + REPORT_INTERVAL;
            report(progress_report(stop.clone(), progress));
        }
        ControlFlow::Continue(())
    };
    let reply = order.carry_out(&mut watcher, stop);
    let stop = stop.clone();
    report(Box::new(move |app| {
        app.export.take_if(|export| export.stop == stop);
        reply
    }));
}

fn progress_report(stop: StopFlag, progress: Progress) -> Report {
    Box::new(move |app| {
        if let Some(export) = app.export.as_mut().filter(|export| export.stop == stop) {
            export.progress = Some(progress);
        }
        Ok(None)
    })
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
        let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| run(order, stop, report);
        self.request(Effect::Task(Task { stop, urgency: Urgency::Quick, job: Box::new(job) }))
    }

    /// Stops any export, and says so.
    pub fn cancel_export(&mut self) -> Option<String> {
        let export = self.export.take()?;
        export.stop.set();
        Some(format!("The export to {} was cancelled.", export.path.display()))
    }
}
