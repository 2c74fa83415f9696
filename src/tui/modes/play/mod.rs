//! Play mode: solving by hand, with the answer hidden.

pub mod commands;
mod moves;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Gesture, Mode, ModeRow, View};
use crate::dominoes::{End, Face, Move, Table, TileId};
use crate::puzzle::{Puzzle, Scene};
use crate::random::Random;
use crate::rings::{Ring, RingScene, RingSet};
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::commands::{looking, puzzle};
use crate::tui::paint::Painter;
use crate::tui::session::{History, Tab};

pub static ROW: ModeRow = ModeRow {
    name: "play",
    entrance: &commands::ENTRANCE,
    groups: &[&commands::PLAYING, &puzzle::RANDOM_PUZZLE, &looking::SELECTING],
    is_offered: |_| true,
    start: |app, start| {
        let mut game = Game::new(app.tab_mut())?;
        start.scene.into_iter().for_each(|scene| game.take_over(scene, app.tab()));
        Ok(Box::new(game))
    },
};

/// The player's position. Rings use `opened`, and dominoes the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Attempt {
    opened: RingSet,
    table: Table,
    /// The face that was clicked to begin from.
    start: Option<Face>,
    is_declared_impossible: bool,
}

/// How much of the hint for this position has been given.
enum Told {
    Nothing,
    Idea(String),
    Place(String, Vec<crate::names::Vertex>),
}

/// What the rules say of a position. It is worked out after each move, and drawing only shows it.
enum Outlook {
    Rings(RingScene),
    Tiles { can_finish: bool, is_solved: bool },
}

pub struct Game {
    history: History<Attempt>,
    outlook: Outlook,
    told: Told,
    shows_outlook: bool,
    shows_degrees: bool,
}

impl Attempt {
    fn outlook(&self, tab: &Tab) -> Outlook {
        match tab.puzzle() {
            Puzzle::Rings(puzzle) => {
                Outlook::Rings(RingScene::judged(self.opened, puzzle.verdict(self.opened)))
            }
            Puzzle::Dominoes(puzzle) => Outlook::Tiles {
                can_finish: self.table.completion(puzzle).is_some(),
                is_solved: self.is_declared_impossible || self.table.is_solved(puzzle),
            },
        }
    }
}

impl Game {
    fn new(tab: &mut Tab) -> Result<Self, String> {
        tab.puzzle().require_posed()?;
        tab.select(tab.numbered(0));
        let (outlook, history) =
            (Attempt::default().outlook(tab), History::new(Attempt::default()));
        Ok(Self {
            history,
            outlook,
            told: Told::Nothing,
            shows_outlook: false,
            shows_degrees: false,
        })
    }

    /// Begins from where a search stands. Hierholzer's stack is the walk that it is in the middle of.
    fn take_over(&mut self, scene: Scene, tab: &Tab) {
        self.move_to(
            tab,
            match scene {
                Scene::Rings(_, scene) => Attempt { opened: scene.opened, ..Attempt::default() },
                Scene::Dominoes(_, scene) => {
                    let line = scene.stack.filter(|stack| !stack.is_empty()).unwrap_or(scene.line);
                    Attempt { table: Table::from_line(&line), ..Attempt::default() }
                }
            },
        );
    }

    fn attempt(&self) -> &Attempt {
        self.history.now()
    }

    fn move_to(&mut self, tab: &Tab, attempt: Attempt) {
        if attempt != *self.attempt() {
            self.history.push(attempt);
            self.reassess(tab);
        }
    }

    fn reassess(&mut self, tab: &Tab) {
        (self.outlook, self.told) = (self.attempt().outlook(tab), Told::Nothing);
    }

    fn is_solved(&self, tab: &Tab) -> bool {
        match &self.outlook {
            Outlook::Tiles { is_solved, .. } => *is_solved,
            Outlook::Rings(scene) => {
                let is_least =
                    tab.findings.progress.is_some_and(|known| scene.opened.len() <= known.at_least);
                is_least && scene.verdict.is_some_and(|verdict| verdict.works())
            }
        }
    }

    /// Opens or closes a ring, lays or takes back a tile, or goes on to a face.
    fn play(&mut self, tab: &Tab, pick: Pick) -> Reply {
        match (pick, tab.puzzle()) {
            (Pick::Vertex(ring), Puzzle::Rings(_)) => self.toggle(tab, Ring::of(ring)),
            (Pick::Vertex(face), Puzzle::Dominoes(puzzle)) => self.walk_to(tab, &puzzle.set, face),
            (Pick::Tile(index), Puzzle::Dominoes(puzzle)) => {
                let (table, tile) = (&self.attempt().table, TileId::at(index));
                self.make(
                    tab,
                    if table.holds(tile) {
                        Move::TakeBack(tile)
                    } else {
                        Move::Lay(tile, table.end_for(&puzzle.set, tile)?)
                    },
                )
            }
            _ => Err("Only rings open. Choose one at either end of this link.".to_owned()),
        }
    }
}

impl Mode for Game {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        view::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, _: &mut Random) -> Result<(), String> {
        Self::new(tab).map(|game| *self = game)
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        match gesture {
            Gesture::Click(pick) => {
                tab.select(pick);
                self.play(tab, pick)
            }
            Gesture::RightClick(Pick::Tile(index)) => {
                self.make(tab, Move::Lay(TileId::at(index), End::Left))
            }
            _ => Ok(None),
        }
    }
}
