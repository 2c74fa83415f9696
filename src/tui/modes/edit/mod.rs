//! Edit mode: the puzzle and its answer, which follows every change.

pub mod changes;
pub mod commands;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::commands::{NEXT_ANSWER, PREVIOUS_ANSWER, REPAIR, SOLVE_AGAIN, WHY};
use super::{Gesture, Mode, ModeRow, View};
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::Kind;
use crate::random::Random;
use crate::tui::commands::{Group, looking, puzzle};
use crate::tui::paint::Painter;
use crate::tui::session::{Pinning, Tab};
use crate::tui::{App, Reply};

/// Links stay whole for this long after one is drawn, so that a drawing in progress does not flicker.
const DRAWING_PAUSE: Duration = Duration::from_secs(2);
const FRAME: Duration = Duration::from_millis(33);

pub static ROW: ModeRow = ModeRow {
    name: "edit",
    entrance: &commands::ENTRANCE,
    groups: &[
        &commands::CARRYING,
        &commands::EDITING,
        &puzzle::PUZZLE,
        &puzzle::RANDOM_PUZZLE,
        &commands::ANSWER,
        &looking::SELECTING,
    ],
    is_offered: |_| true,
    start: |_, _| Ok(super::home()),
};

/// An edit that has begun and is not yet part of the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tool {
    #[default]
    Idle,
    Joining(Vertex),
    Dragging(Vertex, Point),
    Carrying(Vertex, Point),
    HalfTile(Vertex),
    /// The answer, happening.
    Showing {
        began: Duration,
        length: Duration,
        elapsed: Duration,
    },
}

#[derive(Default)]
pub struct Editor {
    tool: Tool,
    drawing_until: Option<Duration>,
}

pub fn is_editing(app: &App) -> bool {
    app.mode_as::<Editor>().is_some()
}

impl Editor {
    fn join(&mut self, tab: &mut Tab, ends: [Vertex; 2], now: Duration) -> Reply {
        self.drawing_until = Some(now + DRAWING_PAUSE);
        changes::join(tab, ends)
    }
}

impl Mode for Editor {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn groups(&self) -> &'static [&'static Group] {
        let (carrying, rest) = ROW.groups.split_at(1);
        if matches!(self.tool, Tool::Carrying(..)) { carrying } else { rest }
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        view::draw(painter, area, tab, view)
    }

    fn puzzle_changed(&mut self, _: &mut Tab, _: &mut Random) -> Result<(), String> {
        self.tool = Tool::Idle;
        Ok(())
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, now: Duration) -> Reply {
        match (gesture, std::mem::take(&mut self.tool)) {
            (Gesture::Click(crate::search::Pick::Vertex(to)), Tool::Joining(from))
            | (Gesture::Join(from, to), _) => {
                return self.join(tab, [from, to], now);
            }
            (Gesture::Click(pick), _) => tab.select(pick),
            (Gesture::RightClick(pick), _) => return changes::remove(tab, pick),
            (Gesture::ClickAt(at), _) if tab.kind() == Kind::Rings => {
                return changes::add_ring(tab, Some(at));
            }
            (Gesture::ClickAt(_), _) => tab.selected = None,
            (Gesture::Drag(from, to), _) => self.tool = Tool::Dragging(from, to),
            (Gesture::Drop(vertex, at), _) => changes::place(tab, vertex, at),
            (Gesture::Choose(index), _) => tab.findings.show(index),
            (Gesture::Travel(_) | Gesture::Wheel(_), _) => {}
        }
        Ok(None)
    }

    fn digit(&mut self, tab: &mut Tab, digit: u8) -> Reply {
        match (tab.kind(), self.tool) {
            (Kind::Rings, _) => tab.select_digit(digit)?,
            (_, Tool::HalfTile(left)) => {
                self.tool = Tool::Idle;
                changes::add_tiles(tab, &[[left, digit.into()]], Pinning::AsBefore)?;
            }
            _ => self.tool = Tool::HalfTile(digit.into()),
        }
        Ok(None)
    }

    fn back(&mut self, tab: &mut Tab) -> bool {
        self.drawing_until = None;
        std::mem::take(&mut self.tool) != Tool::Idle || tab.selected.take().is_some()
    }

    fn interrupt(&mut self) {
        if matches!(self.tool, Tool::Dragging(..)) {
            self.tool = Tool::Idle;
        }
    }

    fn skip(&mut self) -> bool {
        let Tool::Showing { length, elapsed, .. } = self.tool else { return false };
        self.tool = Tool::Idle;
        elapsed < length
    }

    fn wake_at(&self) -> Option<Duration> {
        match self.tool {
            Tool::Showing { began, length, elapsed } => {
                (elapsed < length).then_some(began + elapsed + FRAME)
            }
            _ => self.drawing_until,
        }
    }

    fn tick(&mut self, _: &mut Tab, now: Duration) -> Result<(), String> {
        self.drawing_until = self.drawing_until.filter(|&until| now < until);
        if let Tool::Showing { began, length, elapsed } = &mut self.tool {
            *elapsed = now.saturating_sub(*began).min(*length);
        }
        Ok(())
    }
}
