//! Play mode: solving by hand.

use crate::dominoes::{Dominoes, Face, Move, Table, TileId};
use crate::goal::Goal;
use crate::hint::Hint;
use crate::puzzle::{Puzzle, Scene};
use crate::rings::{Ring, RingSet, Rings};
use crate::tui::action::PlayAction;
use crate::tui::history::History;
use crate::tui::tab::{Reply, Tab};

/// The player's position. Rings use `opened`, and dominoes the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub opened: RingSet,
    pub table: Table,
    pub declared_impossible: bool,
}

/// What a hint points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Rings(RingSet),
    Faces(Vec<Face>),
}

/// How much of the hint for this position has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    Nothing,
    Idea(String),
    Place(String, Place),
}

pub struct Game {
    history: History<Attempt>,
    pub told: Told,
    /// Whether to say if the remaining tiles can still be laid.
    pub shows_outlook: bool,
}

impl Game {
    /// Starts from nothing, or from where a search stands.
    pub fn new(from: Option<Scene>) -> Self {
        let mut game = Self {
            history: History::new(Attempt::default()),
            told: Told::Nothing,
            shows_outlook: false,
        };
        match from {
            Some(Scene::Rings(scene)) => {
                game.move_to(Attempt { opened: scene.opened, ..Attempt::default() })
            }
            Some(Scene::Dominoes(scene)) => {
                // Of Hierholzer's two lines the finished one is the safe start, once it has begun.
                let line = scene.stack.filter(|_| scene.line.is_empty()).unwrap_or(scene.line);
                game.move_to(Attempt { table: Table::from_line(&line), ..Attempt::default() });
            }
            None => {}
        }
        game
    }

    pub fn attempt(&self) -> &Attempt {
        self.history.now()
    }

    fn move_to(&mut self, attempt: Attempt) {
        if attempt != *self.attempt() {
            self.history.push(attempt);
            self.told = Told::Nothing;
        }
    }

    pub fn update(&mut self, tab: &mut Tab, action: PlayAction) -> Reply {
        if let PlayAction::Use(Some(index)) = action {
            tab.select(index);
        }
        tab.scroll = None;
        match (action, tab.puzzle()) {
            (PlayAction::Undo, _) => self.history.undo().map(|()| self.told = Told::Nothing)?,
            (PlayAction::Redo, _) => self.history.redo().map(|()| self.told = Told::Nothing)?,
            (PlayAction::Reset, _) => self.move_to(Attempt::default()),
            (PlayAction::ToggleOutlook, _) => self.shows_outlook = !self.shows_outlook,
            (_, Puzzle::Rings(rings)) => return self.play_rings(tab, rings, action),
            (_, Puzzle::Dominoes(set)) => {
                return self.play_dominoes(set, tab.goal(), tab.selected_tile(), action);
            }
        }
        Ok(None)
    }

    /// Says more each time, and returns the move once there is no more to say.
    fn reveal<M>(&mut self, hint: Option<(Hint<M>, Place)>) -> Result<Option<(M, String)>, String> {
        let (hint, place) = hint.ok_or("There is nothing left to hint at.")?;
        self.told = match self.told {
            Told::Nothing => Told::Idea(hint.idea),
            Told::Idea(_) => Told::Place(hint.place, place),
            Told::Place(..) => return Ok(Some((hint.action, hint.deed))),
        };
        Ok(None)
    }

    fn play_rings(&mut self, tab: &Tab, rings: &Rings, action: PlayAction) -> Reply {
        let opened = self.attempt().opened;
        let (ring, remark): (Ring, _) = if action == PlayAction::Hint {
            let finding =
                tab.answer.finding().ok_or("The solver has only just started. Try again.")?;
            let is_best = rings.verdict(opened, tab.goal()).works()
                && opened.len() <= finding.progress.best.len();
            let hint = rings.hint(opened, finding.sets(), tab.goal()).filter(|_| !is_best);
            match self.reveal(hint.map(|(hint, place)| (hint, Place::Rings(place))))? {
                Some((ring, deed)) => (ring, Some(deed)),
                None => return Ok(None),
            }
        } else {
            (
                tab.selected_ring().ok_or("Select a ring first, with the arrows or its number.")?,
                None,
            )
        };
        self.move_to(Attempt { opened: opened.toggled(ring), ..Attempt::default() });
        Ok(remark)
    }

    fn play_dominoes(
        &mut self,
        set: &Dominoes,
        goal: Goal,
        selected: Option<TileId>,
        action: PlayAction,
    ) -> Reply {
        let Attempt { table, declared_impossible, .. } = self.attempt().clone();
        let selected = selected.ok_or("Select a tile first, with the arrows or its number.");
        let (chosen, remark) = match action {
            PlayAction::Use(_) if table.holds(selected?) => (Move::TakeBack(selected?), None),
            PlayAction::Use(_) => (Move::Lay(selected?, table.end_for(set, selected?)?), None),
            PlayAction::Lay(tile, end) => (Move::Lay(tile.map_or(selected, Ok)?, end), None),
            PlayAction::TakeBack => {
                (Move::Rewind(table.count().checked_sub(1).ok_or("No tile is laid.")?), None)
            }
            PlayAction::Rewind => {
                let kept = table
                    .before_fatal_move(set, goal)
                    .ok_or("None of your moves has been fatal.")?;
                (
                    Move::Rewind(kept),
                    Some("This is the position just before the first fatal move.".to_owned()),
                )
            }
            PlayAction::Declare => (Move::DeclareImpossible, None),
            _ => {
                let hint = table.hint(set, goal).filter(|_| !declared_impossible);
                match self.reveal(hint.map(|(hint, faces)| (hint, Place::Faces(faces))))? {
                    Some((chosen, deed)) => (chosen, Some(deed)),
                    None => return Ok(None),
                }
            }
        };
        let mut next = Attempt { table, ..Attempt::default() };
        match chosen {
            Move::Lay(tile, end) => next.table.lay(set, tile, end)?,
            Move::TakeBack(tile) => next.table.take_back(tile)?,
            Move::Rewind(kept) => next.table = next.table.rewound(kept),
            Move::DeclareImpossible if set.solve(goal).is_some() => {
                return Err("Not so: these tiles can all be laid.".to_owned());
            }
            Move::DeclareImpossible => next.declared_impossible = true,
        }
        self.move_to(next);
        Ok(remark)
    }
}
