//! Clicks, drags and the wheel, tested against where the last frame put things.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::files::Point;
use crate::search::{Direction, Pick};
use crate::tui::App;
use crate::tui::commands::{Command, looking};
use crate::tui::dialogs::{self, Request};
use crate::tui::modes::Gesture;
use crate::tui::paint::{Canvas, Target};

/// A press of the left button that has not yet been released.
#[derive(Clone, Copy)]
pub struct Press {
    /// What was under the pointer when the button went down.
    target: Target,
    /// Where the pointer was last seen.
    last: Position,
    has_moved: bool,
}

impl App {
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent) {
        let cell = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(button) => self.button_down(button, cell),
            MouseEventKind::Drag(MouseButton::Left) => self.drag_to(cell),
            MouseEventKind::Up(MouseButton::Left) => self.release(cell),
            MouseEventKind::ScrollUp => self.turn_wheel(Direction::Back, cell),
            MouseEventKind::ScrollDown => self.turn_wheel(Direction::Forward, cell),
            _ => {}
        }
    }

    fn button_down(&mut self, button: MouseButton, cell: Position) {
        let is_used_up = self.skip_animation();
        if is_used_up {
            return;
        }
        match (button, self.hits.at(cell)) {
            (MouseButton::Left, Some(target)) => self.press(cell, target),
            (MouseButton::Right, Some(Target::Pick(pick))) => {
                self.send_gesture(Gesture::RightClick(pick));
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Position, target: Target) {
        self.press = Some(Press { target, last: cell, has_moved: false });
        match target {
            Target::Run(command) => self.click_command(command),
            Target::Choose(index) if self.dialog.is_some() => {
                self.act(|app| dialogs::send(app, Request::Choose(index)));
            }
            Target::Choose(index) => self.send_gesture(Gesture::Choose(index)),
            Target::NewTile(tile) => self.send_gesture(Gesture::AddTile(tile)),
            Target::Step(step) | Target::Scrub(step) => self.send_gesture(Gesture::Travel(step)),
            // What these mean is known only once the button is dragged or released.
            Target::Pick(_) | Target::Canvas | Target::Inert => {}
        }
    }

    fn click_command(&mut self, command: &Command) {
        // A command that is not the dialog's own was chosen from the help, which has done its job.
        let works_here = self.commands().iter().any(|other| other.is(command));
        if !works_here {
            self.dialog = None;
        }
        self.press = None;
        self.run(command);
    }

    fn drag_to(&mut self, cell: Position) {
        let Some(press) = self.press else { return };
        if press.last == cell {
            return;
        }
        self.press = Some(Press { target: press.target, last: cell, has_moved: true });

        match (press.target, self.hits.canvas) {
            (Target::Scrub(_), _) => {
                if let Some(step) = self.hits.scrubbed(cell.x) {
                    self.send_gesture(Gesture::Travel(step));
                }
            }
            (Target::Pick(Pick::Vertex(vertex)), Some(canvas)) => {
                self.send_gesture(Gesture::Drag(vertex, canvas.point(cell)));
            }
            (Target::Canvas, Some(canvas)) => self.drag_picture(canvas, press.last, cell),
            _ => {}
        }
    }

    /// The camera moves against the pointer, so that the picture follows it.
    fn drag_picture(&mut self, canvas: Canvas, from: Position, to: Position) {
        let across = (f64::from(from.x) - f64::from(to.x)) / f64::from(canvas.area.width.max(1));
        let down = (f64::from(from.y) - f64::from(to.y)) / f64::from(canvas.area.height.max(1));
        let tab = self.tab_mut();
        tab.camera = tab.camera.panned([across, down]);
    }

    fn release(&mut self, cell: Position) {
        let Some(press) = self.press.take() else { return };
        self.mode_mut().interrupt();
        if let Some(gesture) = self.completed_gesture(press, cell) {
            self.send_gesture(gesture);
        }
    }

    /// What a press amounts to when it is released over `cell`.
    fn completed_gesture(&self, press: Press, cell: Position) -> Option<Gesture> {
        let is_in_place = !press.has_moved && press.last == cell;
        match (press.target, self.hits.at(cell)) {
            (Target::Pick(pressed), Some(Target::Pick(released))) if pressed == released => {
                Some(Gesture::Click(pressed))
            }
            (Target::Pick(Pick::Vertex(from)), Some(Target::Pick(Pick::Vertex(to)))) => {
                Some(Gesture::Join(from, to))
            }
            (Target::Pick(Pick::Vertex(vertex)), _) => {
                Some(Gesture::Drop(vertex, self.point_in_picture(cell)?))
            }
            (Target::Canvas, _) if is_in_place => {
                Some(Gesture::ClickAt(self.point_in_picture(cell)?))
            }
            _ => None,
        }
    }

    fn turn_wheel(&mut self, direction: Direction, cell: Position) {
        if self.dialog.is_some() {
            self.act(|app| dialogs::send(app, Request::Move(direction, 1)));
        } else if self.point_in_picture(cell).is_some() {
            self.act(|app| looking::zoom(app, direction.reversed()));
        } else if matches!(self.hits.at(cell), Some(Target::Scrub(_) | Target::Step(_))) {
            self.send_gesture(Gesture::Wheel(direction));
        } else {
            self.act(|app| looking::scroll(app, direction));
        }
    }

    /// The point of the picture that a cell shows, if it lies in the picture.
    fn point_in_picture(&self, cell: Position) -> Option<Point> {
        let canvas = self.hits.canvas?;
        if canvas.area.contains(cell) { Some(canvas.point(cell)) } else { None }
    }

    fn send_gesture(&mut self, gesture: Gesture) {
        let now = self.now;
        self.act(|app| {
            let (mode, tab) = app.mode_and_tab();
            mode.gesture(tab, gesture, now)
        });
    }
}
