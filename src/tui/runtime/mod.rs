//! The event loop. It gives the explorer its input and the time, carries out its effects and draws
//! it. Every other thread talks to the loop through one queue.

pub(super) mod capabilities;
#[cfg(not(unix))]
mod console;
mod deadline;
#[cfg(unix)]
pub(super) mod decoder;
mod event;
mod file_task;
mod graphics;
mod headless;
mod image_cache;
mod image_encoder;
#[cfg(unix)]
mod keyboard;
pub(super) mod protocol;
mod queries;
mod queue;
mod recovery_thread;
pub(super) mod recovery_writer;
mod render;
mod shutdown;
mod sixel;
mod sources;
mod terminal;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};
use std::{io, mem};

use crossterm::event::{Event, MouseEventKind};

use self::capabilities::CELL_QUERY;
use self::deadline::time_until;
pub use self::event::ExitReason;
use self::event::LoopEvent;
use self::graphics::GraphicsProbe;
#[cfg(test)]
pub use self::headless::Headless;
use self::image_cache::ImageCache;
use self::queries::PendingQueries;
use self::queue::EventQueue;
use self::recovery_thread::RecoveryThread;
pub use self::render::{Undrawn, render};
use self::terminal::TerminalGuard;
use super::effect::{Effect, Task, Urgency};
use super::input::typed;
use super::paint::PaintState;
use super::{App, screen};
use crate::files::OwedIdeas;
use crate::files::lessons::LearnerRecord;
use crate::files::recovery;
use crate::puzzle::Kind;

/// The time between frames while something runs by itself.
const FRAME_INTERVAL: Duration = Duration::from_millis(16);
/// How long a frame waits for a quick task, so that none is drawn without its answer.
const QUICK_TASK_WAIT: Duration = Duration::from_millis(3);

/// Runs the explorer until it ends, for whatever reason. Once the terminal has been restored,
/// `tell` is called with each thing that the user must know, such as where any unsaved work is.
pub fn explore(mut app: App, mut tell: impl FnMut(String)) -> io::Result<ExitReason> {
    let queue = EventQueue::new();
    app.folder = recovery::folder();
    let recovery = RecoveryThread::start(&mut app, queue.sender());
    if let Some(folder) = &app.folder {
        app.owed = OwedIdeas::read(folder);
        app.take_up_record(LearnerRecord::load(folder));
    }

    // A panic is held back until the unsaved work has been written.
    let mut exit_messages = Vec::new();
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let runtime = Runtime::start(&mut app, queue, &recovery, &mut exit_messages)?;
        Ok(runtime.run())
    }));

    for kind in Kind::ALL {
        app.forget_program(kind);
    }
    exit_messages.extend(recovery.finish(&mut app));
    for message in exit_messages {
        tell(message);
    }
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

struct Runtime<'a> {
    app: &'a mut App,
    screen: TerminalGuard,
    paint_state: PaintState,
    graphics: GraphicsProbe,
    images: ImageCache,
    /// The explorer's clock counts from this moment.
    launched: Instant,
    queue: EventQueue,
    queries: PendingQueries,
    recovery: &'a RecoveryThread,
    /// What to tell the user once the terminal has been restored.
    exit_messages: &'a mut Vec<String>,
    /// The tasks that start once the next frame is drawn.
    held_tasks: Vec<Task>,
    /// Whether the state may have changed since the last frame.
    needs_redraw: bool,
    /// The next frame waits until this time.
    frame_due: Instant,
}

impl<'a> Runtime<'a> {
    /// Takes the terminal over, and starts the threads that feed the queue.
    fn start(
        app: &'a mut App,
        queue: EventQueue,
        recovery: &'a RecoveryThread,
        exit_messages: &'a mut Vec<String>,
    ) -> io::Result<Self> {
        sources::spawn_signal_listener(queue.sender())?;
        let screen = TerminalGuard::open()?;
        let launched = Instant::now();
        let queries = PendingQueries::default();
        sources::spawn_input_reader(queue.sender(), queries.is_mid_message.clone());
        let sender = queue.sender();
        let images = ImageCache::new(move |image| sender.send(LoopEvent::ImageReady(image)));
        Ok(Self {
            app,
            screen,
            paint_state: PaintState::default(),
            graphics: GraphicsProbe::default(),
            images,
            launched,
            queue,
            queries,
            recovery,
            exit_messages,
            held_tasks: Vec::new(),
            needs_redraw: true,
            frame_due: launched,
        })
    }

    fn run(mut self) -> ExitReason {
        // The only I/O that can fail here is the terminal's.
        let reason = self.run_until_ended().unwrap_or(ExitReason::TerminalLost);
        self.shut_down(reason);
        reason
    }

    /// The loop itself. It draws only when the queue is empty, so a run of events shares a frame.
    fn run_until_ended(&mut self) -> io::Result<ExitReason> {
        loop {
            if let Some(reason) = self.perform_effects()? {
                return Ok(reason);
            }
            let timeout = self.time_until_due();
            if let Some(event) = self.queue.next(timeout) {
                if let Some(reason) = self.handle(event)? {
                    return Ok(reason);
                }
            } else if self.needs_redraw && Instant::now() >= self.frame_due {
                self.draw()?;
            } else {
                self.app.tick(self.launched.elapsed());
                self.needs_redraw = true;
            }
        }
    }

    /// Carries out, in order, what commands have asked for. If the loop must stop, returns why.
    fn perform_effects(&mut self) -> io::Result<Option<ExitReason>> {
        while !self.app.effects.is_empty() {
            match self.app.effects.remove(0) {
                Effect::Quit => return Ok(Some(ExitReason::Quit)),
                Effect::FileTask(file_task) => {
                    let reason = self.run_file_task(file_task)?;
                    if reason.is_some() {
                        return Ok(reason);
                    }
                }
                Effect::WriteRecoveryFile(id, work) => self.recovery.update(id, work),
                Effect::Suspend => self.suspend()?,
                Effect::Task(task) => self.schedule(task),
            }
        }
        Ok(None)
    }

    /// A new thread often takes this one's core for some milliseconds, so a task that the next frame
    /// does not wait for lets that frame go first.
    fn schedule(&mut self, task: Task) {
        if task.urgency == Urgency::Quick {
            self.frame_due = Instant::now() + QUICK_TASK_WAIT;
            sources::spawn_task(task, self.queue.sender());
        } else {
            self.held_tasks.push(task);
        }
    }

    fn start_held_tasks(&mut self) {
        for task in self.held_tasks.drain(..) {
            sources::spawn_task(task, self.queue.sender());
        }
    }

    /// How long the loop may sleep before it must draw a frame or let the mode tick.
    fn time_until_due(&self) -> Duration {
        let until_tick = self.app.wake_in(self.launched.elapsed()).unwrap_or(Duration::MAX);
        if self.needs_redraw { until_tick.min(time_until(self.frame_due)) } else { until_tick }
    }

    /// Acts on one event. If the loop must stop, returns why.
    fn handle(&mut self, event: LoopEvent) -> io::Result<Option<ExitReason>> {
        match event {
            LoopEvent::Stop(reason) => return Ok(Some(reason)),
            LoopEvent::Panic(panic) => resume_unwind(panic),
            LoopEvent::ImageReady(image) => {
                // This changes no state, so it calls for no new frame.
                self.images.show(self.screen.output(), image)?;
                return Ok(None);
            }
            LoopEvent::Input(input) => self.handle_input(input)?,
            LoopEvent::Burst(text) => self.handle_burst(text)?,
            LoopEvent::Answer(answer) => self.record_answer(&answer),
            LoopEvent::Resize => self.handle_resize()?,
            LoopEvent::Suspend => self.app.effects.push(Effect::Suspend),
            LoopEvent::Report(report) => self.app.transact(report),
            LoopEvent::TaskEnded => self.frame_due = Instant::now(),
            // `run_file_task` takes the report that it waits for, so this task was cancelled.
            LoopEvent::FileTaskEnded { .. } => {}
            LoopEvent::RecoveryWarning(warning) => self.app.session.warning = warning,
        }
        self.needs_redraw = true;
        Ok(None)
    }

    fn handle_input(&mut self, input: Event) -> io::Result<()> {
        if let Event::Mouse(mouse) = input {
            self.queries.record_mouse_report();
            // A click must be tested against the screen that earlier input has led to.
            let is_drag = matches!(mouse.kind, MouseEventKind::Drag(_));
            if self.needs_redraw && !is_drag {
                self.draw()?;
            }
        }
        self.app.handle(input, self.launched.elapsed());
        self.frame_due = Instant::now();
        Ok(())
    }

    /// Characters that came together are either one paste or a key press each.
    fn handle_burst(&mut self, text: String) -> io::Result<()> {
        if text.len() > 1 && self.app.is_paste(&text) {
            return self.handle_input(Event::Paste(text));
        }
        // The keys go through the queue, so that each one's effects are done before the next.
        for letter in text.replace("\r\n", "\r").chars().rev() {
            self.queue.push_front(LoopEvent::Input(Event::Key(typed(letter))));
        }
        Ok(())
    }

    fn record_answer(&mut self, answer: &str) {
        self.queries.record_answer(answer);
        self.graphics.record_answer(answer);
    }

    fn handle_resize(&mut self) -> io::Result<()> {
        self.frame_due = Instant::now();
        // It may be the font that has changed size, and with it the cells.
        if self.graphics.has_reported_cell() {
            self.queries.ask(self.screen.output(), CELL_QUERY)?;
        }
        Ok(())
    }

    /// Draws the text of a frame, and starts the encoding of its images and the tasks held for it.
    fn draw(&mut self) -> io::Result<()> {
        let settings = self.graphics.image_settings(self.app.look);
        let had_images = self.paint_state.cell.is_some();
        self.paint_state.cell = settings.map(|settings| settings.cell);
        let drawn = self.screen.terminal().draw(|frame| {
            self.app.hits = screen::draw(self.app, frame.buffer_mut(), &mut self.paint_state);
        })?;
        if had_images || settings.is_some() {
            let frame = drawn.buffer.clone();
            let pictures = mem::take(&mut self.paint_state.pictures);
            self.images.refresh(self.screen.output(), &frame, pictures, settings)?;
        }
        self.needs_redraw = false;
        self.frame_due = Instant::now() + FRAME_INTERVAL;
        self.start_held_tasks();
        if let Some(query) = self.graphics.take_query(self.app.look) {
            self.queries.ask(self.screen.output(), query)?;
        }
        Ok(())
    }
}
