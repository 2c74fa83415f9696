//! Keys, pastes and mouse gestures, turned into actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;

use crate::dominoes::End;
use crate::puzzle::Kind;
use crate::search::Direction;
use crate::tui::action::{Action, EditAction, OverlayAction, PlayAction, StepAction, ViewAction};
use crate::tui::app::{App, Drag};
use crate::tui::hits::Target;
use crate::tui::keymap;
use crate::tui::modes::Mode;
use crate::tui::modes::edit::Tool;
use crate::tui::overlay::{Choice, Overlay};

impl App {
    pub fn handle(&mut self, event: Event) {
        let action = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => {
                self.message = None;
                return self.transact(|app| app.paste(&text));
            }
            _ => None,
        };
        if let Some(action) = action {
            self.update(action);
        }
    }

    fn key(&self, key: KeyEvent) -> Option<Action> {
        keymap::lookup(&self.scopes(), key).or_else(|| match (self.overlay.as_ref()?, key.code) {
            (Overlay::Prompt(_) | Overlay::Picker(_), _) => {
                Some(Action::Overlay(OverlayAction::Type(line_edit(key)?)))
            }
            (Overlay::Menu(menu), KeyCode::Char('q'))
                if menu.position_of(&Choice::Quit).is_some() =>
            {
                Some(Action::Quit)
            }
            (Overlay::Menu(menu), KeyCode::Char(letter)) => Some(Action::Overlay(
                OverlayAction::Choose(menu.items.iter().position(|item| item.key == letter)?),
            )),
            _ => None,
        })
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Action> {
        let cell = Position::new(mouse.column, mouse.row);
        let target = self.hits.at(cell);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press(cell, target?),
            MouseEventKind::Down(MouseButton::Right) => self.right_click(target?),
            MouseEventKind::Drag(MouseButton::Left) => self.drag_to(cell),
            MouseEventKind::Up(MouseButton::Left) => self.release(cell, target),
            MouseEventKind::ScrollUp => Some(self.wheel(Direction::Back, target)),
            MouseEventKind::ScrollDown => Some(self.wheel(Direction::Forward, target)),
            _ => None,
        }
    }

    fn press(&mut self, cell: Position, target: Target) -> Option<Action> {
        self.drag = None;
        let index = match (target, &self.mode) {
            (Target::Do(action), _) => return Some(action),
            (Target::Inert, _) => return None,
            (Target::Canvas, _) => {
                self.drag = Some(Drag::Canvas { last: cell, has_moved: false });
                return None;
            }
            (Target::Scrub(step), _) => {
                self.drag = Some(Drag::Scrubber);
                return Some(Action::Step(StepAction::To(step)));
            }
            (Target::Ring(ring), &Mode::Edit(Tool::Linking(from))) => {
                return Some(Action::Edit(EditAction::ToggleLink(from, ring)));
            }
            (Target::Ring(ring), mode) => {
                self.drag = matches!(mode, Mode::Edit(_)).then_some(Drag::Ring { ring, to: cell });
                ring.index()
            }
            (Target::Tile(tile), _) => tile.index(),
        };
        Some(match self.mode {
            Mode::Play(_) => Action::Play(PlayAction::Use(Some(index))),
            _ => Action::View(ViewAction::Select(index)),
        })
    }

    fn right_click(&mut self, target: Target) -> Option<Action> {
        let index = match (target, &self.mode) {
            (Target::Tile(tile), Mode::Play(_)) => {
                return Some(Action::Play(PlayAction::Lay(Some(tile), End::Left)));
            }
            (Target::Tile(tile), Mode::Edit(_)) => tile.index(),
            (Target::Ring(ring), Mode::Edit(_)) => ring.index(),
            _ => return None,
        };
        self.update(Action::View(ViewAction::Select(index)));
        Some(Action::Edit(EditAction::Delete))
    }

    fn drag_to(&mut self, cell: Position) -> Option<Action> {
        match self.drag.as_mut()? {
            Drag::Ring { to, .. } => {
                *to = cell;
                None
            }
            Drag::Scrubber => Some(Action::Step(StepAction::To(self.hits.scrubbed(cell.x)?))),
            Drag::Canvas { last, has_moved } => {
                let (from, area) = (std::mem::replace(last, cell), self.hits.canvas?.area);
                *has_moved |= from != cell;
                let share = |from: u16, to: u16, size: u16| {
                    (f64::from(from) - f64::from(to)) / f64::from(size.max(1))
                };
                Some(Action::View(ViewAction::PanBy([
                    share(from.x, cell.x, area.width),
                    share(from.y, cell.y, area.height),
                ])))
            }
        }
    }

    fn release(&mut self, cell: Position, target: Option<Target>) -> Option<Action> {
        let (drag, point) = (self.drag.take()?, self.hits.canvas?.point(cell));
        Some(Action::Edit(match (drag, target?) {
            (Drag::Ring { ring, .. }, Target::Ring(other)) if other != ring => {
                EditAction::ToggleLink(ring, other)
            }
            (Drag::Ring { ring, .. }, Target::Canvas) => EditAction::Place(ring, point),
            (Drag::Canvas { has_moved: false, .. }, Target::Canvas) if self.kind == Kind::Rings => {
                EditAction::AddRing(Some(point))
            }
            _ => return None,
        }))
    }

    fn wheel(&self, direction: Direction, target: Option<Target>) -> Action {
        match target {
            _ if self.overlay.is_some() => Action::Overlay(OverlayAction::Move(direction)),
            Some(Target::Canvas | Target::Ring(_)) => {
                Action::View(ViewAction::Zoom(direction.reversed()))
            }
            Some(Target::Scrub(_)) => Action::Step(StepAction::One(direction)),
            _ => Action::View(ViewAction::Scroll(direction)),
        }
    }
}

/// The usual keys of a line of text.
fn line_edit(key: KeyEvent) -> Option<InputRequest> {
    Some(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Char(letter), false) => InputRequest::InsertChar(letter),
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
        (KeyCode::Left, false) => InputRequest::GoToPrevChar,
        (KeyCode::Right, false) => InputRequest::GoToNextChar,
        (KeyCode::Left, true) => InputRequest::GoToPrevWord,
        (KeyCode::Right, true) => InputRequest::GoToNextWord,
        (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
        (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
        (KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
        (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
        (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
