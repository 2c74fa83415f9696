//! The loop that feeds the explorer, tells it the time, carries out its effects and draws it.

#[cfg(unix)]
pub(super) mod decoder;
mod gallery;
mod headless;
mod inbox;
mod keeper;
mod keeper_thread;
#[cfg(unix)]
mod keyboard;
pub(super) mod protocol;
mod render;
mod replies;
mod sources;
mod terminal;
mod waiting;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};

use self::gallery::Gallery;
#[cfg(test)]
pub use self::headless::Headless;
use self::inbox::Inbox;
pub use self::keeper::Keeper;
use self::keeper_thread::KeeperThread;
use self::protocol::CELL_QUERY;
pub use self::render::{Undrawn, render};
use self::replies::Replies;
use self::sources::Arrival;
use self::terminal::Screen;
use super::effect::{Effect, Urgency};
use super::input::typed;
use super::paint::Easel;
use super::{App, screen};
use crate::files::{FileError, lessons, recovery};
use crate::shell::shell_path;

/// The time between frames while something runs by itself.
const FRAME: Duration = Duration::from_millis(16);
/// How long a frame waits for a quick task, so that none is drawn without its answer.
const GRACE: Duration = Duration::from_millis(3);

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
    easel: Easel,
    gallery: Gallery,
    start: Instant,
    inbox: Inbox,
    replies: Replies,
    keeper: &'a KeeperThread,
    /// What is told once the terminal has been given back.
    exit_messages: &'a mut Vec<String>,
    /// Whether the screen no longer shows the state.
    is_stale: bool,
    /// The next frame waits until this time.
    frame_due: Instant,
}

/// Runs the explorer to its end, however that comes. `tell` then hears what the user must
/// know, such as where any unsaved work is.
pub fn explore(mut app: App, tell: impl FnMut(String)) -> io::Result<Ending> {
    let inbox = Inbox::new();
    app.folder = recovery::folder();
    let (keeper, offered) = Keeper::new(app.folder.as_deref(), &std::env::temp_dir());
    app.receive_offer(offered);
    app.lessons_done.extend(app.folder.as_deref().map(lessons::done).unwrap_or_default());
    let keeper = KeeperThread::start(keeper, inbox.sender());
    let mut exit_messages = Vec::new();
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        Runtime::start(&mut app, inbox, &keeper, &mut exit_messages).map(Runtime::run)
    }));
    // A panic may have come between an edit and the keeping of it.
    for effect in std::mem::take(&mut app.effects).into_iter().chain(app.session.reconcile()) {
        if let Effect::Keep(id, work) = effect {
            keeper.keep(id, work);
        }
    }
    let unsaved: Vec<_> = app.session.unsaved().map(|work| work.id).collect();
    if let Some(keeper) = keeper.finish() {
        exit_messages.extend(keeper.finish(&unsaved).into_iter().map(whereabouts));
    }
    exit_messages.into_iter().for_each(tell);
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn whereabouts(left: Result<PathBuf, FileError>) -> String {
    match left {
        Ok(file) => {
            format!("Unsaved work is kept in {}. The next launch offers it.", shell_path(&file))
        }
        Err(error) => format!("Unsaved work could not be kept: {error}"),
    }
}

impl<'a> Runtime<'a> {
    fn start(
        app: &'a mut App,
        inbox: Inbox,
        keeper: &'a KeeperThread,
        exit_messages: &'a mut Vec<String>,
    ) -> io::Result<Self> {
        sources::signals(inbox.sender())?;
        let screen = Screen::open()?;
        let start = Instant::now();
        let replies = Replies::default();
        sources::keys(inbox.sender(), replies.is_mid_message.clone());
        let pictures = inbox.sender();
        let gallery = Gallery::new(move |encoded| _ = pictures.send(Arrival::Picture(encoded)));
        Ok(Self {
            app,
            screen,
            easel: Easel::default(),
            gallery,
            start,
            inbox,
            replies,
            keeper,
            exit_messages,
            is_stale: true,
            frame_due: start,
        })
    }

    fn run(mut self) -> Ending {
        let ending = loop {
            match self.turn() {
                Ok(None) => {}
                Ok(Some(ending)) => break ending,
                Err(_) => break Ending::TerminalLost,
            }
        };
        self.wind_down(ending);
        ending
    }

    fn turn(&mut self) -> io::Result<Option<Ending>> {
        if let Some(ending) = self.perform_effects()? {
            return Ok(Some(ending));
        }
        let frame_in = self.is_stale.then(|| time_until(self.frame_due));
        let wake_in = self.app.wake_in(self.start.elapsed());
        let patience = frame_in.into_iter().chain(wake_in).min().unwrap_or(Duration::MAX);
        let arrival = self.inbox.next(patience);
        match arrival {
            Some(Arrival::Stop(ending)) => return Ok(Some(ending)),
            Some(Arrival::Panic(panic)) => resume_unwind(panic),
            Some(Arrival::Picture(encoded)) => {
                return self.gallery.show(self.screen.0.backend_mut(), encoded).map(|()| None);
            }
            Some(Arrival::Suspend) => self.app.effects.push(Effect::Suspend),
            Some(Arrival::Report(report)) => self.app.transact(report),
            Some(Arrival::RecoveryWarning(warning)) => self.app.session.warning = warning,
            // Only a cancelled errand ends here.
            Some(Arrival::ErrandDone(..)) => {}
            Some(Arrival::Redraw) => self.frame_due = Instant::now(),
            Some(Arrival::Resize) => self.resize()?,
            Some(Arrival::Answer(answer)) => self.hear(&answer),
            Some(Arrival::Event(event)) => self.handle(event)?,
            Some(Arrival::Burst(text)) if text.len() > 1 && self.app.is_paste(&text) => {
                self.handle(Event::Paste(text))?
            }
            Some(Arrival::Burst(text)) => {
                for letter in text.replace("\r\n", "\r").chars().rev() {
                    self.inbox.put_first(Arrival::Event(Event::Key(typed(letter))));
                }
            }
            // The queue is drained before a frame is drawn.
            None if self.is_stale && Instant::now() >= self.frame_due => {
                return self.draw().map(|()| None);
            }
            None => self.app.tick(self.start.elapsed()),
        }
        self.is_stale = true;
        Ok(None)
    }

    fn hear(&mut self, answer: &str) {
        self.replies.hear(answer);
        if let Some(answers) = &mut self.gallery.answers {
            answers.hear(answer);
        }
    }

    fn resize(&mut self) -> io::Result<()> {
        self.frame_due = Instant::now();
        // The font may be what has changed its size.
        if self.gallery.answers.as_ref().is_some_and(|answers| answers.cell.is_some()) {
            self.replies.ask(self.screen.0.backend_mut(), CELL_QUERY)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        if event.is_mouse() {
            self.replies.hear_mouse();
        }
        // A click must be tested against the screen that earlier input has led to.
        if self.is_stale
            && matches!(event, Event::Mouse(mouse) if !matches!(mouse.kind, MouseEventKind::Drag(_)))
        {
            self.draw()?;
        }
        self.app.handle(event, self.start.elapsed());
        self.frame_due = Instant::now();
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let (medium, terminal) = (self.gallery.medium(self.app.look), &mut *self.screen.0);
        let had_pixels =
            std::mem::replace(&mut self.easel.cell, medium.map(|medium| medium.cell)).is_some();
        let frame = terminal.draw(|frame| {
            self.app.hits = screen::draw(self.app, frame.buffer_mut(), &mut self.easel)
        })?;
        if let Some(frame) = (had_pixels || medium.is_some()).then(|| frame.buffer.clone()) {
            self.gallery.rehang(
                terminal,
                &frame,
                std::mem::take(&mut self.easel.pictures),
                medium,
            )?;
        }
        (self.is_stale, self.frame_due) = (false, Instant::now() + FRAME);
        if let Some(query) = self.gallery.take_query(self.app.look) {
            self.replies.ask(terminal.backend_mut(), query)?;
        }
        Ok(())
    }

    fn perform_effects(&mut self) -> io::Result<Option<Ending>> {
        while !self.app.effects.is_empty() {
            match self.app.effects.remove(0) {
                Effect::Quit => return Ok(Some(Ending::Quit)),
                Effect::Errand(errand) => {
                    let ending = self.wait_for_errand(errand)?;
                    if ending.is_some() {
                        return Ok(ending);
                    }
                }
                Effect::Keep(id, work) => self.keeper.keep(id, work),
                Effect::Suspend => {
                    // A stopped explorer writes nothing, and may never be resumed.
                    self.keeper.flush();
                    self.quieten_terminal(Instant::now())?;
                    self.screen.suspend()?;
                    self.gallery.forget();
                }
                Effect::Task(task) => {
                    if task.urgency == Urgency::Quick {
                        self.frame_due = Instant::now() + GRACE;
                    }
                    sources::spawn(task, self.inbox.sender());
                }
            }
        }
        Ok(None)
    }
}
