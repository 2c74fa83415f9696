//! A card is a lesson's page that no other mode can show: text alone, or the author's own question.
//! Only a lesson leads to it, so it is not among the [`MODES`](super::MODES).

mod ballot;
pub mod commands;
mod draw;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::ballot::Ballot;
use super::{Gesture, Mode, ModeRow};
use crate::files::lessons::{LessonText, SearchStep};
use crate::puzzle::{Puzzle, Scene};
use crate::random::Random;
use crate::tui::Reply;
use crate::tui::course::LESSONS;
use crate::tui::paint::Painter;
use crate::tui::panels::View;
use crate::tui::session::Tab;

/// A question may be about a step this far into a search, at most.
const FURTHEST_STEP: u64 = 1_000_000;

pub static ROW: ModeRow = ModeRow {
    name: "card",
    entrance: &LESSONS,
    groups: &[&commands::POLLING],
    is_offered: |app| app.course().is_some(),
    start: |_, _| Err("only a lesson has such a page".to_owned()),
};

pub struct Card {
    pub topic: Topic,
    /// The question, if there is one.
    pub ballot: Option<Ballot>,
}

/// What a card shows above its question.
pub enum Topic {
    Text(LessonText),
    /// One picture until the question is answered, and then another.
    Picture {
        before: Box<Scene>,
        after: Box<Scene>,
    },
}

impl Topic {
    /// The bare puzzle, or else a step of a search, which the answer takes one step further.
    pub fn picture(puzzle: &Puzzle, moment: Option<SearchStep>) -> Result<Self, String> {
        let Some(SearchStep { algorithm, step }) = moment else {
            let before = Box::new(puzzle.question_scene());
            return Ok(Self::Picture { before, after: Box::new(puzzle.plain_scene()) });
        };

        let mut search = algorithm.start(puzzle)?;
        for _ in 0..step.min(FURTHEST_STEP) {
            search.step();
        }
        let before = Box::new(search.describe().scene);
        search.step();
        Ok(Self::Picture { before, after: Box::new(search.describe().scene) })
    }
}

impl Card {
    /// Takes the choice at this place on the screen.
    fn choose(&mut self, place: Option<usize>) -> Reply {
        match &mut self.ballot {
            Some(ballot) => ballot.choose(place),
            None => Ok(None),
        }
    }
}

impl Mode for Card {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        draw::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, _: &mut Tab, _: &mut Random) -> Result<(), String> {
        Err("the page was about another puzzle".to_owned())
    }

    fn gesture(&mut self, _: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        match gesture {
            Gesture::Choose(place) => self.choose(Some(place)),
            Gesture::Click(_) => self.choose(None),
            _ => Ok(None),
        }
    }

    fn digit(&mut self, _: &mut Tab, digit: u8) -> Reply {
        self.choose(usize::from(digit).checked_sub(1))
    }
}
