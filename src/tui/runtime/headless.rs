//! The explorer with no terminal and no threads, for `render` and for tests.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Keeper;
use crate::tui::effect::{Effect, Task};
use crate::tui::paint::Easel;
use crate::tui::{App, Launch, screen};

/// A puzzle that takes longer to prove is drawn as unproved.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Headless {
    pub app: App,
    pub size: Rect,
    pub easel: Easel,
    pub keeper: Option<Keeper>,
    pub has_quit: bool,
}

impl Headless {
    pub fn new(app: App, [columns, rows]: [u16; 2]) -> Self {
        Self {
            app,
            size: Rect::new(0, 0, columns, rows),
            easel: Easel::default(),
            keeper: None,
            has_quit: false,
        }
    }

    pub fn perform_effects(&mut self) {
        while !self.app.effects.is_empty() {
            match self.app.effects.remove(0) {
                Effect::Errand(work) => self.app.transact(work()),
                Effect::Task(Task { stop, job, .. }) => {
                    let start = Instant::now();
                    job(&stop, &mut |report| {
                        stop.fetch_or(start.elapsed() > PATIENCE, Ordering::Relaxed);
                        self.app.transact(report);
                    });
                }
                Effect::Keep(id, work) => {
                    if let Some(keeper) = &mut self.keeper {
                        keeper.keep(id, work);
                        self.app.session.warning = keeper.warning();
                    }
                }
                Effect::Quit => self.has_quit = true,
                Effect::Suspend => {}
            }
        }
    }

    /// Does all the work that is due at the time that `clock` tells.
    pub fn settle(&mut self, mut clock: impl FnMut(&App) -> Duration) {
        self.perform_effects();
        while let Some(now) =
            Some(clock(&self.app)).filter(|&now| self.app.wake_in(now) == Some(Duration::ZERO))
        {
            self.app.tick(now);
        }
    }

    pub fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size);
        self.app.hits = screen::draw(&self.app, &mut buffer, &mut self.easel);
        buffer
    }
}

/// The first screen of a launch, once it has settled. While it has not, `waiting` is called with a
/// way to find out how it is getting on.
pub fn render(
    launch: Launch,
    size: [u16; 2],
    mut waiting: impl FnMut(&dyn Fn() -> String),
) -> Result<Buffer, String> {
    let (mut headless, start) = (Headless::new(App::launch(launch)?, size), Instant::now());
    // A search does not show the answer, which may be far harder to find.
    if headless.app.mode().standing().algorithm.is_some() {
        headless.app.effects.clear();
    }
    headless.settle(|app| {
        waiting(&|| app.mode().view(app.tab()).moment.text.replace(" Esc cancels.", ""));
        start.elapsed()
    });
    Ok(headless.draw())
}
