//! Play mode's state: the player's attempts so far, and the help that they have asked for.

use crate::dominoes::{End, TileId};
use crate::names::Vertex;
use crate::puzzle::{Attempt, DominoAttempt, NoChainReason};
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::session::{History, Tab};

pub struct Game {
    history: History<Attempt>,
    hint_given: HintGiven,
    /// Whether the player is told if the rest of the tiles can still be laid.
    pub shows_outlook: bool,
    pub shows_degrees: bool,
    /// Whether a hint has ever made a move, even one that was undone.
    pub has_moved_by_hint: bool,
    /// How often the player has called the puzzle impossible for a reason that is not true.
    pub false_claims: usize,
}

/// How much of the hint for this position has been given.
pub enum HintGiven {
    Nothing,
    Idea(String),
    Place { text: String, marked: Vec<Vertex> },
}

impl Game {
    /// Selects the first ring or tile, so that the keys have something to play.
    pub fn new(tab: &mut Tab) -> Result<Self, String> {
        tab.puzzle().require_posed()?;
        tab.select(tab.numbered(0));
        Ok(Self {
            history: History::new(Attempt::new(tab.puzzle())),
            hint_given: HintGiven::Nothing,
            shows_outlook: false,
            shows_degrees: false,
            has_moved_by_hint: false,
            false_claims: 0,
        })
    }

    pub fn attempt(&self) -> &Attempt {
        self.history.now()
    }

    pub fn hint_given(&self) -> &HintGiven {
        &self.hint_given
    }

    /// Whether a hint or the outlook is on show.
    pub fn is_advised(&self) -> bool {
        self.shows_outlook || !matches!(self.hint_given, HintGiven::Nothing)
    }

    pub fn is_solved(&self, tab: &Tab) -> bool {
        self.attempt().is_solved(tab.findings.progress)
    }

    /// A move that changes nothing is not worth an undo, and keeps its hint.
    pub fn move_to(&mut self, attempt: Attempt) {
        if attempt != *self.attempt() {
            self.history.push(attempt);
            self.hint_given = HintGiven::Nothing;
        }
    }

    /// Puts every attempt, and the hint on show, into the tab's words.
    pub fn reword(&mut self, tab: &Tab) -> Result<(), String> {
        self.history.change_all(|attempt| attempt.reword(tab.puzzle()));
        let hints_given = match self.hint_given {
            HintGiven::Nothing => 0,
            HintGiven::Idea(_) => 1,
            HintGiven::Place { .. } => 2,
        };
        self.hint_given = HintGiven::Nothing;
        for _ in 0..hints_given {
            self.hint(tab)?;
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Reply {
        self.history.undo()?;
        self.hint_given = HintGiven::Nothing;
        Ok(None)
    }

    pub fn redo(&mut self) -> Reply {
        self.history.redo()?;
        self.hint_given = HintGiven::Nothing;
        Ok(None)
    }

    pub fn play(&mut self, pick: Pick) -> Reply {
        let next = self.attempt().after_pick(pick)?;
        self.move_to(next);
        Ok(None)
    }

    /// Makes a move that only dominoes have.
    pub fn move_tiles(
        &mut self,
        make_move: impl FnOnce(&DominoAttempt) -> Result<DominoAttempt, String>,
    ) -> Reply {
        let next = match self.attempt() {
            Attempt::Dominoes(attempt) => make_move(attempt)?,
            Attempt::Rings(_) => return Err("That move is for dominoes.".to_owned()),
        };
        self.move_to(Attempt::Dominoes(next));
        Ok(None)
    }

    pub fn declare(&mut self, reason: NoChainReason) -> Reply {
        let reply = self.move_tiles(|attempt| attempt.after_declaring(reason));
        if reply.is_err() {
            self.false_claims += 1;
        }
        reply
    }

    pub fn lay(&mut self, tile: TileId, end: End) -> Reply {
        self.move_tiles(|attempt| attempt.after_laying(tile, end))
    }

    /// Says more each time, and makes the move once there is no more to say.
    pub fn hint(&mut self, tab: &Tab) -> Reply {
        if self.is_solved(tab) {
            return Err("There is nothing left to hint at.".to_owned());
        }
        let hint = self.attempt().hint(&tab.findings.sets())?;
        match self.hint_given {
            HintGiven::Nothing => self.hint_given = HintGiven::Idea(hint.idea),
            HintGiven::Idea(_) => {
                self.hint_given = HintGiven::Place { text: hint.place, marked: hint.marked };
            }
            HintGiven::Place { .. } => {
                self.move_to(hint.action);
                self.has_moved_by_hint = true;
                return Ok(Some(hint.confirmation));
            }
        }
        Ok(None)
    }
}
