//! Edit mode: the puzzle and its answer, which follows every change.

pub mod changes;
pub mod commands;
mod draw;
mod editor;
mod loose_faces;
mod panels;
mod prompts;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::editor::Editor;
use self::editor::InProgress;
use super::{Gesture, Mode, ModeRow};
use crate::puzzle::Kind;
use crate::random::Random;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::commands::{Group, looking, puzzle};
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;

pub static ROW: ModeRow = ModeRow {
    name: "edit",
    entrance: &commands::ENTRANCE,
    // `Editor::groups` relies on the group for carrying being first.
    groups: &[
        &commands::CARRYING,
        &commands::EDITING,
        &puzzle::PUZZLE,
        &puzzle::RANDOM_PUZZLE,
        &commands::ANSWER,
        &looking::SELECTING,
    ],
    is_offered: |_| true,
    start: |_, _| Ok(Box::new(Editor::default())),
};

impl Mode for Editor {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    /// While a vertex is carried, the arrows move it, and the mode's other commands wait.
    fn groups(&self) -> &'static [&'static Group] {
        let (carrying, others) = ROW.groups.split_at(1);
        match self.in_progress {
            InProgress::Carrying(..) => carrying,
            _ => others,
        }
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        draw::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, _: &mut Random) -> Result<(), String> {
        self.follow_puzzle(tab);
        Ok(())
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, now: Duration) -> Reply {
        let interrupted = self.take_in_progress();
        if let InProgress::Joining(from) = interrupted
            && let Gesture::Click(Pick::Vertex(to)) = gesture
        {
            return self.join(tab, [from, to], now);
        }

        match gesture {
            Gesture::Click(pick) => tab.select(pick),
            Gesture::RightClick(Pick::Vertex(face)) if self.loose_faces.contains(face) => {
                self.loose_faces.remove(face);
            }
            Gesture::RightClick(pick) => return changes::remove(tab, pick),
            Gesture::ClickAt(at) => match tab.kind() {
                Kind::Rings => return changes::add_ring(tab, Some(at)),
                Kind::Dominoes => return self.add_loose_face(tab, at),
            },
            Gesture::Drag(vertex, to) => self.in_progress = InProgress::Dragging(vertex, to),
            Gesture::Drop(face, at) if self.loose_faces.contains(face) => {
                self.loose_faces.move_to(face, at);
            }
            Gesture::Drop(vertex, at) => changes::place(tab, vertex, at),
            Gesture::Join(from, to) => return self.join(tab, [from, to], now),
            Gesture::AddTile(tile) => return self.add_from_tray(tab, tile),
            Gesture::Choose(index) => tab.findings.show(index),
            Gesture::Travel(_) | Gesture::Wheel(_) => {}
        }
        Ok(None)
    }

    fn digit(&mut self, tab: &mut Tab, digit: u8) -> Reply {
        match tab.kind() {
            Kind::Rings => tab.select_digit(digit)?,
            Kind::Dominoes => self.type_face(tab, digit.into())?,
        }
        Ok(None)
    }

    fn back(&mut self, tab: &mut Tab) -> bool {
        self.drawing_until = None;
        if self.in_progress != InProgress::Nothing {
            self.in_progress = InProgress::Nothing;
            return true;
        }
        let deselected = tab.selected.take();
        deselected.is_some()
    }

    fn interrupt(&mut self) {
        if let InProgress::Dragging(..) = self.in_progress {
            self.in_progress = InProgress::Nothing;
        }
    }

    fn skip(&mut self) -> bool {
        let InProgress::Showing(animation) = self.in_progress else { return false };
        self.in_progress = InProgress::Nothing;
        !animation.is_over()
    }

    fn wake_at(&self) -> Option<Duration> {
        match self.in_progress {
            InProgress::Showing(animation) => animation.next_frame_at(),
            _ => self.drawing_until,
        }
    }

    fn tick(&mut self, _: &mut Tab, now: Duration) -> Result<(), String> {
        if self.drawing_until.is_some_and(|until| until <= now) {
            self.drawing_until = None;
        }
        if let InProgress::Showing(animation) = &mut self.in_progress {
            animation.advance_to(now);
        }
        Ok(())
    }
}
