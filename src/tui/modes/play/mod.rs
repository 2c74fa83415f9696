//! Play mode: solving by hand, with the answer hidden. The rules of play are those of [`Attempt`].

pub mod commands;
mod commentary;
mod draw;
mod game;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::game::Game;
use super::{Gesture, Mode, ModeRow, Start};
use crate::dominoes::{End, TileId};
use crate::puzzle::Attempt;
use crate::random::Random;
use crate::search::Pick;
use crate::tui::commands::{looking, puzzle};
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

pub static ROW: ModeRow = ModeRow {
    name: "play",
    entrance: &commands::ENTRANCE,
    groups: &[&commands::PLAYING, &puzzle::RANDOM_PUZZLE, &looking::SELECTING],
    is_offered: |_| true,
    start,
};

/// Taking over from a search counts as a move, so that undo leads to the bare puzzle.
fn start(app: &mut App, start: Start) -> Result<Box<dyn Mode>, String> {
    let mut game = Game::new(app.tab_mut())?;
    if let Some(scene) = start.scene {
        game.move_to(Attempt::from_scene(scene));
    }
    Ok(Box::new(game))
}

impl Mode for Game {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        draw::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, _: &mut Random) -> Result<(), String> {
        *self = Self::new(tab)?;
        Ok(())
    }

    fn words_changed(&mut self, tab: &mut Tab) -> Result<(), String> {
        self.reword(tab)
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        match gesture {
            Gesture::Click(pick) => {
                tab.select(pick);
                self.play(pick)
            }
            Gesture::RightClick(Pick::Tile(index)) => self.lay(TileId::at(index), End::Left),
            _ => Ok(None),
        }
    }
}
