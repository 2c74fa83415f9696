//! The explorer with no terminal and no threads, for `render` and for tests.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Launch};
use super::effect::{Effect, Report};
use super::modes::Mode;
use super::{disk_work, screens};

/// A puzzle that takes longer to prove is drawn as unproved.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Headless {
    pub app: App,
    pub size: Rect,
    pub has_quit: bool,
}

impl Headless {
    /// Finishes all work that will end by itself, then draws.
    pub fn frame(&mut self) -> Buffer {
        while let Some(effect) = (!self.app.effects.is_empty()).then(|| self.app.effects.remove(0))
        {
            match effect {
                Effect::Solve(job) => {
                    let (stop, start) = (AtomicBool::new(false), Instant::now());
                    job.run(&stop, |finding| {
                        stop.store(
                            !finding.progress.is_proved() && start.elapsed() > PATIENCE,
                            Ordering::Relaxed,
                        );
                        self.app.receive(Report::Found(job.revision, finding));
                    });
                }
                Effect::Disk(work) => disk_work::perform(work, &self.app, self.size)
                    .into_iter()
                    .for_each(|report| self.app.receive(report)),
                Effect::Quit => self.has_quit = true,
                Effect::Suspend => {}
            }
        }
        while matches!(&self.app.mode, Mode::Step(stepper) if !stepper.is_running())
            && self.app.wake_in().is_some()
        {
            self.app.work();
        }
        let mut buffer = Buffer::empty(self.size);
        self.app.hits = screens::draw(&self.app, &mut buffer);
        buffer
    }
}

/// The first screen of a launch, once it has settled.
pub fn render(launch: Launch, [columns, rows]: [u16; 2]) -> Result<Buffer, String> {
    let mut app = App::launch(launch)?;
    if matches!(app.mode, Mode::Step(_)) {
        // A search's screen does not show the answer, which may be far harder to find.
        app.effects.clear();
    }
    Ok(Headless { app, size: Rect::new(0, 0, columns, rows), has_quit: false }.frame())
}
