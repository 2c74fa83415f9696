//! The loop that feeds the explorer, carries out its effects and draws it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{Event, MouseEventKind};
use ratatui::layout::Rect;

use super::answer::Job;
use super::app::App;
use super::effect::{Effect, Report};
use super::terminal::Screen;
use super::{disk_work, screens};
use crate::files::{FileError, recovery};
use crate::random::Random;

/// The time between frames while a search runs or seeks.
const FRAME: Duration = Duration::from_millis(25);

/// Puzzles up to this size are solved within the grace, so no frame shows them without an answer.
const QUICK_RINGS: usize = 40;
const GRACE: Duration = Duration::from_millis(4);

/// Keys, signals and the solver all feed one channel, so waiting on it costs nothing.
enum Arrival {
    Input(Event),
    Report(Report),
    #[cfg(unix)]
    Suspend,
    Stop(Ending),
    Panic(Box<dyn std::any::Any + Send>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    TerminalLost,
}

struct Runtime<'a> {
    app: &'a mut App,
    screen: Screen,
    size: Rect,
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// Cancels the solver's current job.
    stop: Arc<AtomicBool>,
    /// Whether the screen no longer shows the state.
    is_stale: bool,
    /// The next frame waits until this time.
    frame_due: Instant,
}

/// Runs the explorer to its end. Unless the user quit, unsaved work is put aside for the next
/// launch, and `rescued` hears where.
pub fn explore(
    mut app: App,
    mut rescued: impl FnMut(Result<PathBuf, FileError>),
) -> io::Result<Ending> {
    let folder = recovery::folder();
    app.offered = folder.as_deref().map(recovery::newest).unwrap_or_default();
    app.random =
        Random::new(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64);
    let outcome = catch_unwind(AssertUnwindSafe(|| Runtime::start(&mut app).map(Runtime::run)));
    let mut is_safe = true;
    if !matches!(outcome, Ok(Ok(Ending::Quit))) {
        for tab in app.unsaved() {
            let folder = folder.clone().unwrap_or_else(std::env::temp_dir);
            rescued(
                recovery::rescue(&folder, &tab.book().document()).inspect_err(|_| is_safe = false),
            );
        }
    }
    if is_safe {
        recovery::forget(&app.restored);
    }
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

fn listen(sender: &Sender<Arrival>) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
        let mut signals =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let sender = sender.clone();
        let arrival = |signal| {
            if signal == SIGTSTP { Arrival::Suspend } else { Arrival::Stop(Ending::Signal(signal)) }
        };
        thread::spawn(move || signals.forever().all(|signal| sender.send(arrival(signal)).is_ok()));
    }
    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let is_hover =
                matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !is_hover && sender.send(Arrival::Input(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Arrival::Stop(Ending::TerminalLost));
    });
    Ok(())
}

impl<'a> Runtime<'a> {
    fn start(app: &'a mut App) -> io::Result<Self> {
        let (sender, arrivals) = channel();
        listen(&sender)?;
        let screen = Screen::open()?;
        Ok(Self {
            app,
            screen,
            size: Rect::ZERO,
            sender,
            arrivals,
            stop: Arc::default(),
            is_stale: true,
            frame_due: Instant::now(),
        })
    }

    fn run(mut self) -> Ending {
        loop {
            match self.turn() {
                Ok(None) => {}
                Ok(Some(ending)) => return ending,
                Err(_) => return Ending::TerminalLost,
            }
        }
    }

    fn turn(&mut self) -> io::Result<Option<Ending>> {
        if let Some(ending) = self.perform_effects()? {
            return Ok(Some(ending));
        }
        let frame_in =
            self.is_stale.then(|| self.frame_due.saturating_duration_since(Instant::now()));
        let arrival = match [frame_in, self.app.wake_in()].into_iter().flatten().min() {
            Some(wait) => self.arrivals.recv_timeout(wait).ok(),
            None => self.arrivals.recv().ok(),
        };
        match arrival {
            Some(Arrival::Stop(ending)) => return Ok(Some(ending)),
            Some(Arrival::Panic(panic)) => resume_unwind(panic),
            #[cfg(unix)]
            Some(Arrival::Suspend) => self.app.effects.push(Effect::Suspend),
            Some(Arrival::Report(report)) => {
                if matches!(&report, Report::Found(_, finding) if finding.details.is_some()) {
                    self.frame_due = Instant::now();
                }
                self.app.receive(report);
            }
            Some(Arrival::Input(event)) => {
                // A click must be tested against the screen that earlier input has led to.
                if self.is_stale
                    && matches!(event, Event::Mouse(mouse) if !matches!(mouse.kind, MouseEventKind::Drag(_)))
                {
                    self.draw()?;
                }
                self.app.handle(event);
                self.frame_due = Instant::now();
            }
            // The queue is drained before a frame is drawn.
            None if self.is_stale && Instant::now() >= self.frame_due => {
                return self.draw().map(|()| None);
            }
            None => self.app.work(),
        }
        self.is_stale = true;
        Ok(None)
    }

    fn draw(&mut self) -> io::Result<()> {
        self.size = self.screen.draw(|buffer| self.app.hits = screens::draw(self.app, buffer))?;
        (self.is_stale, self.frame_due) = (false, Instant::now() + FRAME);
        Ok(())
    }

    fn perform_effects(&mut self) -> io::Result<Option<Ending>> {
        while !self.app.effects.is_empty() {
            match self.app.effects.remove(0) {
                Effect::Quit => return Ok(Some(Ending::Quit)),
                Effect::Suspend => self.screen.suspend()?,
                Effect::Solve(job) => self.solve(job),
                Effect::Disk(work) => disk_work::perform(work, self.app, self.size)
                    .into_iter()
                    .for_each(|report| self.app.receive(report)),
            }
        }
        Ok(None)
    }

    fn solve(&mut self, job: Job) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        if job.rings.count() <= QUICK_RINGS {
            self.frame_due = Instant::now() + GRACE;
        }
        let (stop, sender) = (Arc::clone(&self.stop), self.sender.clone());
        thread::spawn(move || {
            // A send fails only once the explorer has ended.
            let solve = || {
                job.run(&stop, |finding| {
                    _ = sender.send(Arrival::Report(Report::Found(job.revision, finding)))
                })
            };
            if let Err(panic) = catch_unwind(AssertUnwindSafe(solve)) {
                let _ = sender.send(Arrival::Panic(panic));
            }
        });
    }
}
